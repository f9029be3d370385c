"""Audit the book. Each task runs the chapters that are named, or all of them."""

import argparse
import ast
from collections.abc import Iterator

from audit import readers, runner, verdicts
from lib._home import ROOT


def run(book: runner.Book, settings: list[str], control: str) -> Iterator[str]:
    """Show a chapter's output, time and memory, and save its figures in _build/figures."""
    values = {
        name.strip(): ast.literal_eval(value.strip())
        for name, _, value in (setting.partition("=") for setting in settings)
    }
    figures = ROOT / "_build/figures"
    figures.mkdir(parents=True, exist_ok=True)
    jobs = [runner.Job(name, book[name], values, control, figures=figures) for name in book]
    for job, outcome in runner.run(jobs):
        print(*filter(None, outcome.shown), sep="\n")
        print(f"{job.name}: {outcome.seconds:.1f} s, {outcome.megabytes:.0f} MB")
        yield from (f"{job.name}: {fault}" for fault in outcome.faults)


def main() -> None:
    """Do one task, and fail if it finds a fault."""
    parser = argparse.ArgumentParser(prog="python -m audit", description=__doc__)
    tasks = parser.add_subparsers(required=True)
    for task in (
        *(run, verdicts.record, verdicts.seeds, verdicts.controls),
        *(readers.exercises, readers.ranges, readers.released),
    ):
        command = tasks.add_parser(task.__name__, help=task.__doc__)
        command.add_argument("chapters", nargs="*")
        command.set_defaults(task=task)
    tasks.choices["run"].add_argument(
        "--set", dest="settings", action="append", default=[], metavar="NAME=VALUE"
    )
    tasks.choices["run"].add_argument("--control", default="")
    tasks.choices["controls"].add_argument("--write", action="store_true", help="into the ledger")
    tasks.choices["seeds"].add_argument("--chosen", type=int, nargs="+", default=argparse.SUPPRESS)
    options, known = vars(parser.parse_args()), runner.chapters()
    names = options.pop("chapters") or list(known)
    if unknown := set(names) - set(known):
        parser.error(f"no chapter {', '.join(unknown)}: choose from {', '.join(known)}")
    book = {name: runner.steps(known[name].read_text(encoding="utf-8")) for name in names}
    faults = list(options.pop("task")(book, **options))
    print(*(f"\nFAULT {fault}" for fault in faults), f"\n{len(faults)} faults", sep="")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
