"""Tables with one node a row."""

import re

import pandas as pd

from lib import _checks
from lib.read import _columns
from lib.read._doubts import COMMENT
from lib.read._files import FilePath
from lib.read._text import TITLE, Text

# Patterns for the name of the labels' column, best first, and how many columns each may search.
ID_NAMES = {"id": None, "node ?id": None, "node": None, ".* id": 1, "label": None, "name": None}


def node_table(
    path: FilePath,
    *,
    id: int | str | None = None,
    header: bool | None = None,
    delimiter: str | None = None,
    comments: bool | None = None,
    skip: int = 0,
    sheet: str | None = None,
    encoding: str = "utf-8-sig",
) -> pd.DataFrame:
    """Read a file with one node a row.

    `id` is the name or position of the labels' column. By default it is the one named like ``id``
    or ``node``, a first one like ``author_id``, one named ``label`` or ``name``, or else R's row
    names. If there is none, say whether there is a `header`, and the first column is used. The
    other options are those of `edge_list`.

    Returns
    -------
    pandas.DataFrame
        Indexed by label. Columns are text, unless they hold only plain numbers.
    """
    text = Text(path, delimiter, comments, skip, sheet, encoding)
    top = _first_line(text, id)
    widths = set(map(len, text.rows_from(top)))
    is_ragged = len(widths) > (2 if text.has_row_names(top) else 1)
    if is_ragged and text.delimiter == " " and not delimiter:
        text = Text(path, "\t", comments, skip, sheet, encoding)  # one column, with spaces in it
        top = _first_line(text, id)
    if header is False:
        names, top = [], min(text.rows)
    else:
        names, top = _names(text, top, id, sure=bool(header) or isinstance(id, str)), top + 1
    width = len(names) or max(map(len, text.rows.values()))
    column = _id_column(names, None) if id is None else _columns.position("id", id, names, width)

    table = _rows(text, top, names, width)
    _doubt_rows(text, top, table, column or 0)
    index = pd.Index(table[column or 0], dtype=object, name="node")
    require_unique(str(path), index)
    others = table.drop(columns=[column or 0, width])
    table = pd.DataFrame({i: _columns.numbers_or_text(others[i]) for i in others}, table.index)
    return table.set_axis(index).rename(columns=dict(enumerate(names)))


def _rows(text: Text, top: int, names: list[str], width: int) -> pd.DataFrame:
    """The nodes' rows as text. A last column, past the `width`, holds any field too many."""
    codes, words, _ = text.parse(top, list(range(width + 1)), {})
    table = pd.DataFrame(words[codes], dtype=object)
    table = table[(table != "").any(axis=1)]
    if names:
        table = table[(table != [*names, ""]).any(axis=1)]  # joined files repeat their header
    if table.empty:
        raise text.error(top - 1, "is a header with no node below it")
    return table


def _doubt_rows(text: Text, top: int, table: pd.DataFrame, column: int) -> None:
    """Is one of the `_rows` a remark, too long, without a label, or a note or total at the end?"""
    width, labels = table.shape[1] - 1, table[column]
    is_remark = table[0].str.match(r"[#%]( |$)") & text.comments_in_doubt
    has_gap = (table.drop(columns=[column, width]) == "").any(axis=1)
    is_total = labels.str.lower().isin(["total", "sum"]) & has_gap
    last_line = text.body.strip().rpartition("\n")[2]
    is_note = width > 1 and text.delimiter not in last_line
    too_long = f"has more than {width} fields. Name every column, and quote the delimiter"
    at_end = "looks like a note or a row of totals. Remove it, or fill it in"
    for wrong, problem in [
        (is_remark, COMMENT),
        (table[width] != "", too_long),
        (labels == "", "has no label"),
        (is_total.tail(1) | is_note, at_end),
    ]:
        if wrong.any():
            raise text.row_error(top, wrong.idxmax(), problem)


def _first_line(text: Text, id: int | str | None) -> int:
    """The first line below any title."""
    first = min(text.rows)
    if text.is_from_r(first):
        return first
    lines = [line for line, row in text.rows.items() if len(row) > 1][:TITLE] or [first]
    return next((line for line in lines if _id_column(text.rows[line], id) is not None), lines[0])


def _names(text: Text, line: int, id: int | str | None, sure: bool) -> list[str]:
    """The columns' names in this line, with an empty one for any row names."""
    row = text.rows[line]
    column = _id_column(row, id)
    if text.is_from_r(line):
        return ["", *row]
    if not sure and column is None and row[0] != "":
        raise text.error(line, "could be a header or a node. Pass header= to read.node_table")
    return ["", *row] if column != 0 and text.has_row_names(line) else row


def _id_column(row: list[str], id: int | str | None) -> int | None:
    if isinstance(id, str):
        return row.index(id) if id in row else None
    for pattern, reach in ID_NAMES.items():
        for i, name in enumerate(row[:reach]):
            if re.fullmatch(pattern, _columns.words_of(name)):
                return i
    return None


def require_unique(name: str, labels: pd.Index) -> None:
    """Check that no label comes twice."""
    if not labels.is_unique:
        repeated = _checks.some(labels[labels.duplicated()])
        raise ValueError(f"{name} lists {repeated} twice: each node must appear once")
