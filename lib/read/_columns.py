"""What a column's name and its cells say about it."""

import re
from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum
from itertools import product
from typing import Any

import pandas as pd

from lib import _checks

END_NAMES = [
    pair.split("/")
    for pair in [
        "source/target", "source/destination", "origin/destination", "origin/dest", "src/dst",
        "src/dest", "src/tgt", "pre/post", "sender/receiver", "sender/recipient", "node 1/node 2",
        "node a/node b", "id 1/id 2", "from/to",
    ]
]  # fmt: skip
INDEX = re.compile(r"|unnamed \d+|index|level \d+")
WEIGHT = re.compile(r"(.* )?(weight|count|rating|score|value)")
QUANTITY = re.compile(rf"{WEIGHT.pattern}|(.* )?(time|timestamp|date|year)")
FIGURE = re.compile(r"[-+]?[.,]?\d[-+\d.,/: TZ]*((?<=\d)[eE][-+]?\d+|[AP]M)?")
WHOLE_NUMBER = re.compile(r"(?!1\d{9}(\d{3})?$)\d+(\.0)?")  # but no Unix time
PLAIN_NUMBER = re.compile(r"|NA|(?!0\d)[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", re.ASCII)
MISSING = {"", "na", "n/a", "nan", "<na>", "nat", "null", "none", "inf", "-", "?", "\\n"}
MOST_RIVALS = 10


class Content(IntEnum):
    """What cells hold, from least to most like labels. Decimals and dates are measures."""

    EMPTY = 0
    MEASURES = 1
    WHOLE = 2
    WORDS = 3


def content(cells: Iterable) -> Content:
    """What these cells hold. Lists and dictionaries, which are no labels, do not count."""
    texts = {str(cell) for cell in cells if isinstance(cell, Hashable)}
    given = [text for text in texts if text.lower() not in MISSING]
    if not given:
        return Content.EMPTY
    if not all(map(FIGURE.fullmatch, given)):
        return Content.WORDS
    return Content.WHOLE if all(map(WHOLE_NUMBER.fullmatch, given)) else Content.MEASURES


def contents(rows: Sequence[Sequence], width: int) -> list[Content]:
    """What each column of these rows holds."""
    return [content(row[i] for row in rows if i < len(row)) for i in range(width)]


def words_of(name: Hashable) -> str:
    """The words of a column's name: ``FromNodeId`` gives ``from node id``."""
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+|[^\W_]+", str(name))).lower()


def named_ends(names: Sequence[Hashable]) -> list[list[int]]:
    """The pairs of columns named like ends. One such as ``from_id, to_id`` yields to a bare one."""
    words = [words_of(name) for name in names]
    for first, second in END_NAMES:
        if first in words and second in words:
            return [[words.index(first), words.index(second)]]
    pairs = []
    for (i, word), (first, second) in product(enumerate(words), END_NAMES):
        partner = second + word.removeprefix(first)
        if word.startswith(f"{first} ") and partner in words and not QUANTITY.fullmatch(word):
            pairs.append([i, words.index(partner)])
    return pairs


def position(argument: str, column: Any, names: Sequence[Hashable], width: int) -> int:
    """Where the column with this name, or else this position, stands."""
    if column in names:
        return list(names).index(column)
    if isinstance(column, str) and not names:
        raise ValueError(f"{argument}={column!r}: must be a position, as no header names them all")
    _checks.choice(argument, column, names if isinstance(column, str) else range(width))
    return int(column)


def ends_and_rivals(
    names: Sequence[Hashable], held: list[Content], kept: list[int]
) -> tuple[list[int], list[int]]:
    """The two likeliest ends, or fewer if names conflict; and columns that could be ends too."""
    words = [words_of(name) for name in names] or ["?"] * len(held)
    free = [i for i, word in enumerate(words) if i not in kept and not INDEX.fullmatch(word)]
    likely = [i for i in free if len(free) == 2 or not QUANTITY.fullmatch(words[i])]
    pairs = named_ends(names)
    if not pairs:
        least = min((held[i] for i in likely[:2]), default=Content.EMPTY)
        return likely[:2], [i for i in likely[2:] if held[i] >= least][:MOST_RIVALS]
    ends = pairs[0]
    others = [i for i in likely if i not in ends]
    is_plain = [words[i] for i in ends] in END_NAMES[:-1]  # "from" and "to" may be years
    follows_two_others = sum(i < min(ends) for i in others) > 1
    if len(pairs) > 1 or (follows_two_others and not is_plain):
        return [], []
    rivals = [i for i in others if held[i] >= Content.WHOLE][:MOST_RIVALS]
    return ends, rivals if len(rivals) > 1 else []


def numbers_or_text(column: pd.Series) -> pd.Series:
    """A column of plain numbers as numbers, and any other, such as codes like 007, as text."""
    if column.dtype.kind in "biuf":
        return column
    column = column.map(str).astype(object).str.strip()
    if all(map(PLAIN_NUMBER.fullmatch, column.to_numpy())) and column.ne("NA").any():
        return pd.to_numeric(column, errors="coerce")
    return column
