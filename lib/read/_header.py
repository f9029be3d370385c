"""Where a file's links start, and what its columns are called."""

from string import digits
from typing import NamedTuple

from lib.read._columns import Content, content, contents, named_ends
from lib.read._text import TITLE, Text, split, usual_width


class Header(NamedTuple):
    """Any `names`, the line `top` where the links start, and whether this is beyond doubt."""

    names: list[str]
    top: int
    sure: bool


def find_header(text: Text, header: bool | None, asked: set[str]) -> Header:
    """The header of a file of links. `asked` are the columns that the caller named."""
    if header is not None and not isinstance(header, bool):  # in pandas, 0 means our True
        raise ValueError(f"header={header!r}: must be True, False or None")
    lines = _lines_below_title(text)
    if header is False:
        return Header([], lines[0], sure=True)

    named = [line for line in lines[:TITLE] if _names_columns(text.rows[line], text, asked)]
    line = (named or lines)[0]
    row, below = text.rows[line], text.rows_from(line + 1)
    if not (header or named) and (names := _names_in_comment_above(text, line, asked)):
        return Header(names, line, sure=True)
    if _is_headed_by_r(text, line):
        return Header(["", *row], line + 1, sure=True)
    if header or asked or _is_headed_by_pandas(row, below):
        return _header_in(text, line, sure=True)
    if named or _has_names_over_data(row, below):
        return _header_in(text, line, sure=False)
    return _no_header(text, line)


def _lines_below_title(text: Text) -> list[int]:
    """The first lines that have two fields or more."""
    lines = [line for line, row in text.rows.items() if sum(map(bool, row)) > 1]
    if not lines or list(text.rows).index(lines[0]) > TITLE:
        problem = "must hold two ends, split by a comma, semicolon, tab or space"
        raise text.error(min(text.rows), problem)
    return lines


def _header_in(text: Text, line: int, sure: bool) -> Header:
    """This line's names; or none if it is one short, as nothing shows which column lacks one."""
    row = text.rows[line]
    if usual_width(text.rows_from(line + 1)) == len(row) + 1:
        return Header([], line + 1, sure=True)
    return Header(row, line + 1, sure)


def _no_header(text: Text, line: int) -> Header:
    """The links start at this line. That is sure if the ends are numbers other than 0 and 1."""
    row, below = text.rows[line], text.rows_from(line + 1)
    if _counts_up(row) and text.delimiter == ",":
        raise text.error(line, "could be pandas' header or a link. Pass header=True or False")
    if _counts_up(row) and len(below) > TITLE:
        return Header([], line, sure=False)
    return Header([], line, sure=Content.WORDS not in contents([row, *below], 2))


def _names_in_comment_above(text: Text, line: int, asked: set[str]) -> list[str]:
    """The words of a comment just above this line, if they name its columns."""
    words = split(text.comments.get(line - 1, "#")[1:], text.delimiter)
    fits = len(words) == len(text.rows[line]) and _names_columns(words, text, asked)
    return words if fits else []


def _is_headed_by_r(text: Text, line: int) -> bool:
    """Is this line all words in quotes, above rows that R has numbered?"""
    is_numbered = contents(text.rows_from(line + 1), 1) == [Content.WHOLE]
    return text.is_from_r(line) and _all_words(text.rows[line]) and is_numbered


def _is_headed_by_pandas(row: list[str], below: list[list[str]]) -> bool:
    """Is this row an unnamed index, and then columns that pandas has numbered?"""
    return _has_unnamed_index(row, below) and _counts_up(row[1:])


def _counts_up(row: list[str]) -> bool:
    """Is this row 0, 1, …, as pandas heads columns that have no names?"""
    return row == [str(i) for i in range(len(row))]


def _names_columns(row: list[str], text: Text, asked: set[str]) -> bool:
    """Does this row name the columns asked for, or two ends? Not node1 and node2, above node3."""
    if asked and asked <= set(row):
        return True
    stems = {word.rstrip(digits) for other in text.rows.values() if other != row for word in other}
    starts_series = bool(row) and row[0].endswith("1") and row[0][:-1] in stems
    return bool(named_ends(row)) and not starts_series


def _has_unnamed_index(row: list[str], below: list[list[str]]) -> bool:
    """Is the first cell empty, above cells that all differ?"""
    return row[0] == "" and len({other[0] for other in below} - {""}) == len(below)


def _has_names_over_data(row: list[str], below: list[list[str]]) -> bool:
    """Is this row all words, above an index or a column of numbers?"""
    if _has_unnamed_index(row, below):
        return _all_words(row[1:])
    numbers = {Content.WHOLE, Content.MEASURES} & set(contents(below, len(row)))
    return bool(numbers) and _all_words(row) and len(row) in map(len, below)


def _all_words(row: list[str]) -> bool:
    return all(content([cell]) == Content.WORDS for cell in row)
