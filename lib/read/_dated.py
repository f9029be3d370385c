"""Links with dates. Dates are numbers, timestamps, ISO 8601, or text in one format."""

import re
import warnings
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import networkx as nx
import numpy as np
import pandas as pd
from pandas.tseries.api import guess_datetime_format

from lib import _checks
from lib.read._columns import INDEX, WEIGHT, words_of
from lib.read._files import is_path
from lib.read._links import read_links

PLAIN_TIME = re.compile(
    r"t|ts|time|time (ms|stamp|step)|unix ?time|when|step|year|day|created( at)?"
    r"|(.* )?(dates?|datetime|timestamps?)( .*)?"
)
ISO_START = r"\d{4}[-/.]\d|\d{8}"
# Dates that pass for numbers and then sort wrongly, and how to spell a number in each format.
DISGUISES = {"%Y.%m": "{}", "%m.%Y": "{:.4f}", "%d%m%Y": "{:08.0f}", "%m%d%Y": "{:08.0f}"}
ASK = "Pass format=, such as '%d/%m/%y %H:%M'"


@dataclass(frozen=True, eq=False)
class DatedLinks:
    """What `dated_links` returns.

    Attributes
    ----------
    links, labels
        Row i joins ``labels[links[i, 0]]`` and ``labels[links[i, 1]]``.
    times
        For each row, a number that sorts as its date does.
    column, first, last
        The column that held the dates, and the earliest and the latest of them.
    """

    links: np.ndarray
    labels: pd.Index
    times: np.ndarray
    column: Hashable
    first: str
    last: str


def dated_links(
    data: Any,
    *,
    time: str | int | None = None,
    format: str | None = None,
    dayfirst: bool | None = None,
    **options: Any,
) -> DatedLinks:
    """Read links and their dates from a file, a data frame or a NetworkX graph.

    Parameters
    ----------
    time
        The name or position of the dates' column. It may be left out if only one column can
        hold them, and it has a plain name such as ``date`` or ``time``.
    format
        How the dates are written, such as ``"%d/%m/%y"``, or ``"number"`` for plain numbers.
        It may be left out for ISO 8601, and for one format with four-digit years that pandas
        recognises. A time with no zone counts as UTC.
    dayfirst
        Whether 01/02/2024 is in February, if the dates themselves do not show it.
    **options
        Those of `edge_list`, from `header` on.

    Examples
    --------
    >>> import pandas as pd
    >>> from lib import read
    >>> mail = pd.DataFrame({"from": [1, 2], "to": [2, 3], "date": ["14/01/2024", "02/01/2024"]})
    >>> read.dated_links(mail).first
    '2024-01-02'
    """
    _checks.choice("dayfirst", dayfirst, (None, True, False))
    if isinstance(data, nx.Graph):
        data = nx.to_pandas_edgelist(data)
    if not (isinstance(data, pd.DataFrame) or is_path(data)):
        raise ValueError(
            f"data is a {type(data).__name__}: must be a data frame, a file or a NetworkX graph "
            "whose links have dates"
        )
    keep = True if time is None else [time]
    as_text = format not in (None, "number")
    links, labels, kept = read_links(data, keep, pd.Index([]), options, as_text=as_text)
    position = _time_position(kept) if time is None else 0
    column = kept.iloc[:, position].rename(kept.columns.tolist()[position])
    dates = _sortable(column, format, dayfirst)
    times = (dates.cat.codes if dates.dtype == "category" else dates).to_numpy()
    first, last = (str(date).removesuffix(" 00:00:00") for date in (dates.min(), dates.max()))
    names = pd.Index(labels, dtype=object, name="node", tupleize_cols=False)
    times = times.view(np.int64) if times.dtype.kind in "mM" else times
    return DatedLinks(links, names, times, column.name, first, last)


def _time_position(table: pd.DataFrame) -> int:
    """The only column that can hold the dates, if its name says that it does."""
    words = [words_of(name) for name in table]
    possible = [
        i
        for i, name in enumerate(words)
        if name == "month" or table.iloc[:50, i].astype(str).str.contains(r"\d").any()
        if not (INDEX.fullmatch(name) or WEIGHT.fullmatch(name))
    ]
    if len(possible) != 1 or not PLAIN_TIME.fullmatch(words[possible[0]]):
        raise ValueError(
            "time=None: must name the column with the dates, or give its position from 0. Besides "
            f"the ends, the columns are {list(table)}. If a date is split over several, join them"
        )
    return possible[0]


def _sortable(column: pd.Series, format: str | None, dayfirst: bool | None) -> pd.Series:
    """The column as numbers, timestamps or ordered categories."""
    _refuse(column, column.isna(), "is missing. Every link needs a date")
    if isinstance(column.dtype, pd.CategoricalDtype):
        if column.cat.ordered:
            return column
        column = column.astype(object)
    column = column.infer_objects()
    if isinstance(column.dtype, pd.PeriodDtype):
        return column.dt.start_time
    if isinstance(column.dtype, pd.DatetimeTZDtype):
        return column.dt.tz_convert(None)
    if column.dtype.kind in "mM":
        return column
    if format not in (None, "number"):
        return _in_format(column, format)
    if format is None and pd.to_numeric(column.head(50), errors="coerce").isna().any():
        return _in_own_format(column, dayfirst)
    numbers = pd.to_numeric(column, errors="coerce")
    _refuse(column, ~np.isfinite(numbers), "is not a finite number, though other dates are")
    if format is None:
        _doubt_numbers(numbers)
    return numbers


def _doubt_numbers(numbers: pd.Series) -> None:
    """Could these be dates written without slashes, or Unix times in two units?"""
    sample = numbers.drop_duplicates().head(1000)
    for format, spelling in DISGUISES.items():
        if _parsed(sample.map(spelling.format), format).dt.year.between(1800, 2200).all():
            problem = f"may be a date. Pass format={format!r}, or else format='number'"
            _refuse(numbers, numbers.notna(), problem)
    large = numbers[numbers >= 1e8]
    if len(large) and not large.between(10 * large.min(), 100 * large.min()).any():
        problem = (
            "seems to be in a finer unit than other times. Convert it, or pass format='number'"
        )
        _refuse(numbers, numbers > 100 * large.min(), problem)


def _in_format(column: pd.Series, format: str) -> pd.Series:
    if "%" not in str(format):
        raise ValueError(f"format={format!r}: must be 'number', or codes such as '%d/%m/%Y'")
    if column.dtype.kind == "f":
        raise ValueError(f"time={column.name!r} holds decimals, which lose zeros: keep it as text")
    dates = _parsed(column.astype(str).str.strip(), format)
    _refuse(column, dates.isna(), f"does not fit format={format!r}")
    if "%y" in format:
        future = dates.dt.year > pd.Timestamp.now().year
        _refuse(column, future, "would lie in the future. Write the years with four digits")
    return dates


def _in_own_format(column: pd.Series, dayfirst: bool | None) -> pd.Series:
    """Dates in ISO 8601, or in the one format that fits them all."""
    texts = column.astype(str).str.strip()
    sample = texts.iloc[:: len(texts) // 20 + 1]
    iso = ["ISO8601"] if sample.str.match(ISO_START).all() else []
    unread = np.ones(len(texts), bool)
    readings: dict[str, pd.Series] = {}
    for format in iso + _possible_formats(sample, dayfirst):
        dates = _parsed(texts, format)
        if dates.notna().all():
            readings[format] = dates
        if "ISO8601" in readings:
            return dates
        unread = min(unread, dates.isna().to_numpy(), key=np.count_nonzero)
    if not readings:
        _refuse(column, unread, f"is no date in a format that surely fits every row. {ASK}")
    dates, *others = readings.values()
    for other in others:
        problem = "is ambiguous. Pass dayfirst=True or dayfirst=False, or format="
        _refuse(column, dates != other, problem)
    return dates


def _possible_formats(sample: pd.Series, dayfirst: bool | None) -> list[str]:
    """The formats that pandas sees in some dates, if they have a full year and no zone's name."""
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # on the order it found
        seen = {guess_datetime_format(text, first) for text in sample for first in (False, True)}
    unwanted = {None: r"%Y.%d", True: r"%Y.%d|(?<!%Y.)%m.+%d", False: r"%d.+%m"}[dayfirst]
    return sorted(f for f in seen if f and "%Y" in f and not re.search(f"%Z.|{unwanted}", f))


def _parsed(texts: pd.Series, format: str) -> pd.Series:
    """Timestamps in UTC, with NaT for a text that does not fit."""
    texts = texts.mask(texts.isin(["now", "today"]))  # which pandas reads in any format
    return pd.to_datetime(texts, format=format, errors="coerce", utc=True).dt.tz_convert(None)


def _refuse(column: pd.Series, wrong: Any, problem: str) -> None:
    if np.any(wrong):
        row = int(np.argmax(wrong))
        value = _checks.some([column.iloc[row]])
        raise ValueError(f"time={column.name!r}: link {row + 1} has {value}, which {problem}")
