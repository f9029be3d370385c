"""The links of a file or a data frame, with any other columns that are kept."""

import re
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lib import _checks
from lib.read import _columns, _doubts, _formats, _labels
from lib.read._files import FilePath
from lib.read._header import find_header
from lib.read._text import HEAD, Text, usual_width

type Columns = Sequence[int | str]
FILE_OPTIONS = ("header", "delimiter", "comments", "skip", "sheet", "encoding")


class Links(NamedTuple):
    """Row i links ``labels[codes[i, 0]]`` and ``labels[codes[i, 1]]``."""

    codes: np.ndarray
    labels: np.ndarray
    kept: pd.DataFrame


def read_links(
    source: FilePath | pd.DataFrame,
    keep: Columns | bool,
    nodes: pd.Index | None,
    options: dict[str, Any],
    *,
    as_text: bool = False,
) -> Links:
    """Read with the `options` of `edge_list`. The columns to `keep` may be left `as_text`.

    `nodes` are those known to be in the one network, or None if the ends may be in two.
    """
    for name in options:
        _checks.choice("option", name, ("columns", *FILE_OPTIONS))
    keep = [keep] if isinstance(keep, str) else keep
    if _formats.is_named_format(source, options):
        source = _formats.link_frame(source, options.get("encoding", "utf-8-sig"))
    if isinstance(source, pd.DataFrame):
        return _frame_links(source, keep, options.get("columns"))
    return _file_links(source, keep, nodes, as_text, **options)


def _positions(
    names: Sequence[Hashable], head: Sequence, width: int, columns: Columns | None, keep: Any
) -> tuple[list[int], list[int], list[int]]:
    """Where the ends stand, their rivals, and the columns to keep."""
    listed = [] if isinstance(keep, bool) else keep
    kept = [_columns.position("column", column, names, width) for column in listed]
    if columns is None:
        ends, rivals = _columns.ends_and_rivals(names, _columns.contents(head, width), kept)
    else:
        given = list(columns) if np.shape(columns) == (2,) else []
        ends, rivals = [_columns.position("columns", name, names, width) for name in given], []
        if len(set(ends)) != 2:
            raise ValueError(f"columns={columns!r}: must be two different names or positions")
    if keep is True:
        kept = [i for i in range(width) if i not in ends]
    return ends, rivals, kept


def _frame_links(frame: pd.DataFrame, keep: Columns | bool, columns: Columns | None) -> Links:
    def unclear(problem: str) -> ValueError:
        return ValueError(f"the table {problem}:\n{frame.head(3).to_string(max_cols=12)}")

    names = list(frame.columns)
    if len(names) < 2:
        raise ValueError(f"the table has columns {names}: it needs two, for the ends")
    if any(frame.index.names) and columns is None and not _columns.named_ends(names):
        raise unclear(f"{_doubts.ENDS}. If its index holds an end, call reset_index() first")
    head = frame.head(HEAD).to_numpy(object).tolist()
    ends, rivals, kept = _positions(names, head, len(names), columns, keep)
    if len(ends) < 2:
        raise unclear(_doubts.ENDS)
    codes, labels = _labels.number_columns([frame.iloc[:, i] for i in ends + rivals])
    labels = np.where(pd.isna(labels), "", labels)
    if _doubts.ends_in_doubt(names, codes, labels):
        raise unclear(_doubts.ENDS)
    if (missing := (labels == "")[codes[:, :2]].any(axis=1)).any():
        raise ValueError(
            f"the table has a missing value (NaN) in row {frame.index[missing].tolist()[0]!r}: "
            "every link needs two ends. If 'NA' is a label, read the file with read.edge_list"
        )
    a, b = (frame.iloc[:, i] for i in ends)
    for numbers, words in [(a, b), (b, a)]:
        mixed = numbers.dtype.kind in "iuf" and words.dtype.kind == "O"
        if mixed and not set(map(str, numbers.unique())).isdisjoint(words.unique()):
            raise unclear("holds some labels as numbers and as text. Give both ends one type")
    return in_order_of_appearance(codes, labels, frame.iloc[:, kept])


def _file_links(
    path: Any,
    keep: Columns | bool,
    nodes: pd.Index | None,
    as_text: bool,
    header: bool | None = None,
    columns: Columns | None = None,
    **options: Any,
) -> Links:
    text = Text(path, **options)
    if text.konect and columns is None:
        columns = _konect_ends(text, is_one_network=nodes is not None)
    asked = [*([] if columns is None else columns), *([] if isinstance(keep, bool) else keep)]
    found = find_header(text, header, {name for name in asked if isinstance(name, str)})
    names, head = found.names, text.rows_from(found.top)
    if not head:
        raise text.error(found.top - 1, "is a header with no link below it. Else pass header=False")
    width = len(names) or (usual_width(head) if columns is None else max(map(len, head)))
    ends, rivals, kept = _positions(names, head, max(width, 2), columns, keep)
    if len(ends) < 2:
        raise text.error(found.top - 1 if names else found.top, _doubts.ENDS)

    regular = len(names) or max(min(map(len, head)), 2)  # past this, fields are optional
    padded = {i for row in head for i, cell in enumerate(row) if re.fullmatch(r"0\d+", cell)}
    dtypes = {i: object if as_text or i in padded else None for i in kept}
    stated = columns is not None
    past = [] if stated else [regular]
    codes, labels, others = text.parse(found.top, ends + rivals + past, dtypes)
    rows = _rows_with_links(codes, labels, [names[i] for i in ends] if names else [])
    if len(rows) < len(codes):
        codes, others = codes[rows], others.iloc[rows]
    codes, labels = _labels.merge_floats(codes, labels)

    draft = _doubts.Draft(text, found, ends, stated, regular, rows, codes, labels, nodes)
    for doubt in _doubts.ABOUT_FILES:
        doubt(draft)
    if not as_text:
        others = pd.DataFrame({i: _columns.numbers_or_text(others[i]) for i in others})
    return in_order_of_appearance(codes, labels, others.rename(columns=dict(enumerate(names))))


def _konect_ends(text: Text, is_one_network: bool) -> Columns:
    """KONECT puts them first, but numbers the two sides of a bipartite network separately."""
    if text.konect == "bip" and is_one_network:
        raise text.error(
            1,
            "says that the network is bipartite, so its two sides number their nodes separately. "
            "Read it with read.link_table; or pass columns=(0, 1) if equal numbers are one node",
        )
    return (0, 1)


def _rows_with_links(codes: np.ndarray, labels: np.ndarray, names: list[str]) -> np.ndarray:
    """The rows that are not empty, nor the header again, as in files that were joined."""
    filled = labels != ""
    used = np.any([filled[column] for column in codes.T], axis=0)
    if _columns.content(names) == _columns.Content.WORDS:
        used &= ~((labels == names[0])[codes[:, 0]] & (labels == names[1])[codes[:, 1]])
    return np.flatnonzero(used)


def in_order_of_appearance(codes: np.ndarray, labels: np.ndarray, kept: pd.DataFrame) -> Links:
    """The links in the first two columns of `codes`, with only their labels."""
    ends, order = pd.factorize(codes[:, :2].ravel(), size_hint=len(labels))
    return Links(ends.astype(np.int32).reshape(-1, 2), labels[order], kept.reset_index(drop=True))
