"""The ``hubs-and-bridges`` command."""

import argparse
from pathlib import Path

from hubs_and_bridges.build import forking

COMMANDS = {
    "build": "write the sources into DIR, keeping your edits, and build DIR/_build/html",
    "preview": "run only the pages that have changed, and write a draft to DIR/_build/preview",
    "lab": "write your own copies of the notebooks to DIR/notebooks, and open JupyterLab",
    "handouts": "write the chapters of DIR without their solutions to DIR/handouts",
    "clean": "delete what builds have written in DIR/_build, and nothing else",
}


def _do(command: str, folder: Path, pdf: bool, others: list[str]) -> None:
    if command != "clean":
        forking.start_loading()  # on another core, while this one imports Sphinx
    from hubs_and_bridges.build import book, copies

    match command:
        case "build":
            print(f"The book is {book.build_pdf(folder) if pdf else book.build(folder)}")
        case "preview":
            print(f"The preview is {book.preview(folder)}")
        case "lab":
            copies.lab(folder, others)
        case "handouts":
            copies.handouts(folder)
        case "clean":
            book.clean(folder)


def main(arguments: list[str] | None = None) -> int:
    """Build Hubs and Bridges, or its notebooks."""
    parser = argparse.ArgumentParser(prog="hubs-and-bridges", description=main.__doc__)
    parser.set_defaults(pdf=False)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=purpose).add_argument("folder", metavar="DIR", type=Path)
    commands.choices["build"].add_argument(
        "--pdf", action="store_true", help="build DIR/_build/latex with XeLaTeX"
    )
    options, others = parser.parse_known_args(arguments)
    if others and options.command != "lab":  # which hands them to JupyterLab
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    unchanged = "No new site was published.\n" if options.command == "build" else ""
    try:
        _do(options.command, options.folder.resolve(), options.pdf, others)
    except KeyboardInterrupt:
        parser.exit(130, f"{parser.prog}: Interrupted.\n{unchanged}")
    except (OSError, ValueError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n{unchanged}")
    return 0
