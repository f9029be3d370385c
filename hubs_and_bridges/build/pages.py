"""The pages of a book as their authors wrote them: their order, cells and inline expressions."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lib.book._markdown import escape

WORK = "_build/.work"  # the build's own folder, and the only one that it ever empties
CHECK = "practice.check("  # what makes a cell a self-check
_INLINE = re.compile(r"\{eval\}`([^`]+)`|^```\{eval\} +(.+)\n```$", re.M)
_SHOW = '__import__("IPython").display.display({{"text/plain": str({})}}, raw=True)'


class Step(NamedTuple):
    """The code of a cell or of an inline expression, and the label of any exercise it solves."""

    code: str
    tags: tuple[str, ...] = ()
    solves: str = ""


def in_order(folder: Path) -> list[Path]:
    """The pages that the table of contents in `folder` lists."""

    def walk(entry: Any) -> Iterator[Path]:
        for key, value in entry.items() if isinstance(entry, dict) else enumerate(entry):
            if key in ("root", "file", "glob"):
                for suffix in ("", ".md", ".ipynb"):
                    yield from sorted(filter(Path.is_file, folder.glob(value + suffix)))
            elif isinstance(value, dict | list):
                yield from walk(value)

    return list(dict.fromkeys(walk(yaml.safe_load((folder / "_toc.yml").read_bytes()))))


def read(text: str) -> Any:
    """The notebook that a page's text stands for: MyST Markdown, or the JSON of a notebook."""
    import nbformat
    from myst_nb.core.read import read_myst_markdown_notebook

    if text.startswith("{\n"):
        return nbformat.reads(text, 4)
    return read_myst_markdown_notebook(text, add_source_map=True)


def solving(cells: Iterable[Any]) -> Iterator[str]:
    """For each cell, the label of the exercise whose solution it is part of, or ``""``."""
    label = ""
    for cell in cells:
        if gates := re.findall(r"\{solution-(?:start\} +(\S+)|end\})", cell.source):
            label = gates[-1]
        yield label


def _prose(cell: Any) -> tuple[dict[str, Any], str]:
    """Where a cell keeps its prose: a mapping, and the key in it."""
    if cell.cell_type == "markdown":
        return cell, "source"
    return cell.metadata.get("mystnb", {}).get("figure", {}), "caption"


def running(notebook: Any) -> Iterator[tuple[Any, str | None]]:
    """All that runs, in order: (cell, None) for code, and (cell, expression) for inline ones."""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            yield cell, None
        holder, key = _prose(cell)
        for found in _INLINE.finditer(holder.get(key, "")):
            yield cell, (found[1] or found[2]).replace("\n", " ")


def steps(notebook: Any) -> list[Step]:
    """A step for each thing that is `running`."""
    labels = dict(zip(map(id, notebook.cells), solving(notebook.cells), strict=True))
    return [
        Step(_SHOW.format(inline))
        if inline
        else Step(cell.source, tuple(cell.metadata.get("tags", ())), labels[id(cell)])
        for cell, inline in running(notebook)
    ]


def claim_in(code: str) -> str | None:
    """The id of the claim that a cell checks, if any."""
    found = re.search(r'^check\(\s*"([\w-]+)"', code, re.M)
    return found[1] if found else None


def fill(notebook: Any, text: Callable[[], str]) -> None:
    """Put ``text()`` in the place of each inline expression, in order."""
    for holder, key in map(_prose, notebook.cells):
        if key in holder:
            holder[key] = _INLINE.sub(lambda _: escape(text()), holder[key])
