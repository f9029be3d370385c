"""From text to rows. The layout is worked out from its first lines, and pandas parses it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd

from lib import _checks
from lib.read import _labels
from lib.read._files import WORKBOOKS, FilePath, extension, load

DELIMITERS = ("\t", ";", ",", "|", " ")
COMMENT = re.compile(r'(?m)^[ \t]*(?:[#%]|"[#%] ).*')
PREAMBLE = re.compile(rf"{COMMENT.pattern}\n?|^[ \t,;]*\n")
ATTRIBUTES = re.compile(r"(?m)[ \t,;]\{('.*)?\}[ \t]*$")  # what NetworkX writes after a link
RULES = re.compile(r"(?m)^(```\w*|(?=.*---)[-|+: ]+)$")  # Markdown's fences and ruled lines
PIECE = 500_000  # rows
HEAD, TITLE = 50, 10  # the most lines that show the layout, and that a title may take


def split(line: str, delimiter: str) -> list[str]:
    """The fields of one line, without empty ones at the end."""
    if delimiter == " ":
        line = line.replace("\t", " ").strip()
    start = line[: csv.field_size_limit()]
    fields = next(csv.reader([start], delimiter=delimiter, skipinitialspace=True), [])
    fields = [word.strip() for word in fields]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def usual_width(rows: Iterable[list[str]]) -> int:
    """The commonest number of fields, or the smallest of those that tie."""
    counts = Counter(len(row) for row in rows if len(row) > 1)
    return min(counts, key=lambda width: (-counts[width], width), default=1)


def _preamble(text: str) -> Iterator[str]:
    """The comments and the blank lines at the top."""
    start = 0
    while line := PREAMBLE.match(text, start):
        yield line[0]
        start = line.end()


def _comments_at_top(text: str) -> dict[int, str]:
    """By the number of their line."""
    return {i: line.strip() for i, line in enumerate(_preamble(text), 1) if COMMENT.match(line)}


def _blanked(text: str, comments: bool | None) -> str:
    """Without what is not data. That is comments at the top, or all or none, as `comments` says."""
    if comments is not False:
        top = list(_preamble(text))
        text = "\n" * len(top) + text[sum(map(len, top)) :]
    if comments:
        text = COMMENT.sub("", text)
    if "{" in text:
        text = ATTRIBUTES.sub("", text)
    if "`" in text or "---" in text:
        text = RULES.sub("", text)
    return text


def _first_fields_split_again(rows: list[list[str]], delimiter: str) -> bool:
    """Is every first field itself two, as in ``a,b;c``, or in ``1 2`` before a tab?"""
    two_in_one = {";": r".*,\S.*", "\t": r"\d+ \d+"}
    if delimiter not in two_in_one:
        return False
    return all(re.fullmatch(two_in_one[delimiter], row[0]) for row in rows if row)


class Text:
    """A delimited file. What is skipped is blanked in `body`, so that lines keep their numbers.

    `rows` maps the numbers of the first lines to their fields, and `comments` those of the
    comments at the top to their text. `konect` is the kind of network, in a file from KONECT.
    """

    def __init__(
        self,
        path: FilePath,
        delimiter: str | None = None,
        comments: bool | None = None,
        skip: int = 0,
        sheet: str | None = None,
        encoding: str = "utf-8-sig",
    ):
        self.path = path
        self.comments_in_doubt = comments is None
        *skipped, text = load(path, encoding, sheet).split("\n", _checks.integer("skip", skip))
        text = "\n" * len(skipped) + text
        self.comments = {} if comments is False else _comments_at_top(text)
        self.body = _blanked(text, comments)

        head = dict(islice(((i, line) for i, line in self.lines() if line.strip(' \t,;|"')), HEAD))
        if not head or len(skipped) < skip:
            raise ValueError(f"{path} is empty, apart from any comments= and lines to skip=")
        konect = re.match(r"% (sym|asym|bip)\b", self.comments.get(1, ""))
        self.konect = konect[1] if konect else None
        if extension(path) in WORKBOOKS:
            delimiter = ","
        self.delimiter = delimiter or (" " if konect else self._likeliest_delimiter(head))
        _checks.choice("delimiter", self.delimiter, DELIMITERS)
        fields = ((i, split(line, self.delimiter)) for i, line in self.lines())
        self.rows = dict(islice(((i, row) for i, row in fields if row), HEAD))

    def _likeliest_delimiter(self, head: dict[int, str]) -> str:
        """The mark that splits the most lines. Labels hold spaces, so those count half."""
        rows = {mark: [split(s, mark) for s in head.values() if mark in s] for mark in DELIMITERS}
        counts = {mark: sum(len(row) > 1 for row in rows[mark]) for mark in DELIMITERS}
        best = max(DELIMITERS[:-1], key=lambda mark: (counts[mark], len(rows[mark])))
        if 2 * counts[best] < counts[" "]:
            return " "
        if counts[best] == len(head) and _first_fields_split_again(rows[best], best):
            raise self.error(min(head), "can be split in two ways. Pass delimiter=")
        return best

    def lines(self) -> Iterator[tuple[int, str]]:
        """Every line, with its number."""
        return enumerate((match[0] for match in re.finditer(r"(?m)^.*$", self.body)), 1)

    def line(self, number: int) -> str:
        """One line, or the comment that stood there."""
        return self.comments.get(number) or next(islice(self.lines(), number - 1, None), (0, ""))[1]

    def rows_from(self, top: int) -> list[list[str]]:
        """The first rows, from line `top` on."""
        return [row for line, row in self.rows.items() if line >= top]

    def has_row_names(self, line: int) -> bool:
        """Whether this header is one field short of rows that each start with a new word."""
        rows = self.rows_from(line + 1)
        short = max(map(len, rows), default=0) == usual_width(rows) == len(self.rows[line]) + 1
        return short and len({row[0] for row in rows}) == len(rows)

    def is_from_r(self, line: int) -> bool:
        """Whether this header is in quotes, and so are row names below it, as R writes them."""
        return self.has_row_names(line) and self.line(line)[:1] == self.line(line + 1)[:1] == '"'

    def parse(
        self, top: int, labelled: list[int], others: dict[int, Any]
    ) -> tuple[np.ndarray, np.ndarray, pd.DataFrame]:
        """From line `top` on: codes and labels for the `labelled` columns, and the `others`.

        Those map positions to a type, or to None for pandas' choice. Labels are read as bytes of
        a fixed size, so that only the distinct ones become Python strings: twice as fast.
        """
        cells = [row[i] for row in self.rows_from(top) for i in labelled if i < len(row)]
        size = max(map(len, cells), default=0) // 8 * 8 + 8
        fixed = [f"S{size}", f"S{2 * size}"] if size < 64 and not others.keys() & labelled else []
        for dtype in [*fixed, "O"]:
            dtypes = {i: wanted for i, wanted in others.items() if wanted}
            parts, kept = [], []
            for piece in self._pieces(
                top, [*labelled, *others], dtypes | dict.fromkeys(labelled, dtype)
            ):
                parts.append(np.column_stack([np.asarray(piece[i], dtype) for i in labelled]))
                kept.append(piece[list(others)])
            if not any(map(_labels.may_be_cut_short, parts)):
                break
        codes, labels = _labels.number_cells(np.concatenate(parts).ravel())
        return codes.reshape(-1, len(labelled)), labels, pd.concat(kept)

    def _pieces(self, top: int, columns: list[int], dtypes: dict) -> Iterator[pd.DataFrame]:
        width = max(columns) + 1
        ruler = self.delimiter.join("x" * width)  # a header, as rows may be narrower than this
        try:
            yield from pd.read_csv(
                io.BytesIO("\n".join([ruler, *self.body.split("\n", top - 1)[top - 1 :]]).encode()),
                sep=r"\s+" if self.delimiter == " " else self.delimiter,
                header=0,
                names=range(width),
                usecols=sorted(set(columns)),
                index_col=False,
                dtype=dtypes,
                na_filter=False,
                skipinitialspace=True,
                low_memory=False,
                chunksize=PIECE,
            )
        except pd.errors.ParserError as error:
            odd = (i for i, line in self.lines() if i >= top and line.count('"') % 2)
            raise self.error(next(odd, top), f"has a quotation mark left open: {error}") from None

    def row_lines(self, top: int) -> Iterator[int]:
        """The line of each row that `parse` gives."""
        blank = " " if self.delimiter == "\t" else " \t"
        return (i for i, line in self.lines() if i >= top and line.strip(blank))

    def row_error(self, top: int, row: int, problem: str) -> ValueError:
        """An error that shows the line of such a row."""
        return self.error(next(islice(self.row_lines(top), row, None)), problem)

    def error(self, line: int, problem: str) -> ValueError:
        """An error that shows the line."""
        return ValueError(f"{self.path}, line {line} ({self.line(line)[:60]!r}) {problem}")
