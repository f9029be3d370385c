"""Run the pages of a book, and keep each with its outputs for Sphinx."""

import json
import re
import shutil
import sys
from collections.abc import Collection
from importlib import metadata
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_markdown_cell

import lib
from hubs_and_bridges.build import kernels, pages
from hubs_and_bridges.build.folder import SAVED
from hubs_and_bridges.build.kernels import Played, Results, Script
from hubs_and_bridges.build.written import checksum
from lib._home import DATA

PACKAGES = Path(lib.__file__).parent.parent  # the folder that holds both
OUTDATED = "If it is from an earlier version, it may need a helper, package or table that is gone."


class BuildError(ValueError):
    """The book did not pass."""


def _surroundings(folder: Path, book: list[Path]) -> str:
    """A checksum of all that a page's code can see: versions, packages, data and files nearby."""
    files = {*DATA.rglob("*"), *folder.glob("*")}
    for package in ("lib", "hubs_and_bridges"):
        files |= set((PACKAGES / package).rglob("*.py"))
    for place in {page.parent for page in book} - {folder}:
        files |= set(place.rglob("*"))
    prose = (".md", ".bib") if folder == PACKAGES else ()  # in a checkout, no chapter reads these
    parts = sorted(f"{package.name} {package.version}" for package in metadata.distributions())
    for file in sorted(files - set(book)):
        is_cache = bool({"__pycache__", ".ipynb_checkpoints"} & set(file.parts))
        if file.is_file() and not is_cache and file.suffix not in prose:
            parts += [str(file), checksum(file.read_bytes())]
    return checksum(json.dumps([sys.version, *parts]).encode())


def _complete(notebook: Any, outputs: list[list[Any]]) -> str:
    """The notebook as JSON, with its outputs and inline values, and an anchor above each card."""
    values = []
    for count, ((cell, inline), output) in enumerate(
        zip(pages.running(notebook), outputs, strict=True), 1
    ):
        if inline:
            values.append(output[-1]["data"]["text/plain"])
        elif pages.CHECK in cell.source:  # it holds the answer, and no reader has given one
            cell.metadata.tags = ["remove-input"]
        else:
            cell.outputs, cell.execution_count = nbformat.from_dict(output), count
    pages.fill(notebook, iter(values).__next__)
    lines = notebook.metadata.get("source_map", [])
    for index, cell in reversed(list(enumerate(notebook.cells))):
        if cell.cell_type == "code" and (claim := pages.claim_in(cell.source)):
            notebook.cells.insert(index, new_markdown_cell(f"(claim-{claim})="))
            lines[index:index] = lines[index : index + 1]
    for index, cell in enumerate(notebook.cells):
        cell.id = f"cell-{index}"
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    notebook.nbformat_minor = 5
    return nbformat.writes(notebook)


def _keep(path: Path, text: str) -> None:
    """Write a file whole, and only if it differs, so that Sphinx can tell what has changed."""
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.with_suffix(".new").write_text(text, encoding="utf-8")
        path.with_suffix(".new").replace(path)


def run(folder: Path, edited: Collection[Path], *, strict: bool) -> Results:
    """Write each page, executed, into the work folder, and return the results of all checks.

    If `strict`, pages must agree with the ledger unless they are `edited`. If not, a page is run
    only if its code or surroundings have changed. One that shows the others' results comes last.
    """
    book = [page for page in pages.in_order(folder) if page.suffix in (".md", ".ipynb")]
    texts = {page: page.read_text(encoding="utf-8-sig") for page in book}
    notebooks = {page: pages.read(texts[page]) for page in book}
    surroundings = _surroundings(folder, book)

    def file(kind: str, page: Path) -> Path:
        return folder / pages.WORK / kind / f"{page.relative_to(folder)}.json"

    def together(group: list[Path], given: Results) -> Results:
        done, keys, due = {}, {}, {}
        for page in group:
            steps, store = pages.steps(notebooks[page]), file("outputs", page)
            keys[page] = checksum(json.dumps([surroundings, given, steps], sort_keys=True).encode())
            stored = json.loads(store.read_bytes()) if store.exists() and not strict else {}
            if steps and keys[page] not in stored:
                due[page] = Script(steps, page.parent, given, strict and page not in edited)
            else:
                done[page] = Played(*stored.get(keys[page], ([], {})))

        def ended(page: Path, played: Played) -> None:
            if played.failure:
                advice = f"\nYou have edited {page}. {OUTDATED} {SAVED}" if page in edited else ""
                raise BuildError(f"{page} failed.\n{played.failure}{advice}")
            print(f"Ran {page.relative_to(folder)} in {played.seconds:.0f} s", flush=True)
            _keep(file("outputs", page), json.dumps({keys[page]: played}))
            done[page] = played

        kernels.run(due, ended)
        for page in group:
            _keep(file("executed", page), _complete(notebooks[page], done[page].outputs))
        return {name: found for played in done.values() for name, found in played.results.items()}

    last = [page for page in book if re.search(r"claims\.(scorecard|results)\(", texts[page])]
    try:
        results = together([page for page in book if page not in last], {})
        return results | together(last, results)
    finally:
        if _surroundings(folder, book) != surroundings:  # edited meanwhile: trust no key
            shutil.rmtree(folder / pages.WORK / "outputs", ignore_errors=True)
