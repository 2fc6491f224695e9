"""Picking the sentences of a corpus out of the columns of a table or the fields of records.

A table's first row is its header if the file is CSV or a column is asked for by name. Otherwise it
is a pair. The caller may say which it is instead. What the row looks like never decides: if it
looks like the other, the file is refused.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, dropwhile, islice
from typing import Any, NamedTuple, TypeAlias, TypeVar

from alignbook.errors import InputError
from alignbook.formats.records import Record
from alignbook.formats.rows import Row, cells, csv_rows
from alignbook.formats.sentences import listed, side_of_lines
from alignbook.inputs import as_two, as_whole_number, unexpected

Column: TypeAlias = int | str
"""A number from 1, a header or a language code."""

Item = TypeVar("Item")

_TITLES = """id source target src tgt trg original translation reference text sentences? words label
    ar cs de en es fa fi fr he hi it ja ko nl pl pt ro ru sv tr uk vi zh eng deu fra spa
    arabic chinese czech dutch english french german hebrew hindi italian japanese korean polish
    portuguese romanian russian spanish swedish turkish vietnamese"""
_WORDS = "|".join(_TITLES.split())
_TITLE = rf"(?i)(?:(?:{_WORDS})(?:[ _/()]+|\d?$)){{1,3}}"
_NAME = r"\w+(?:[-.]\w+)*"


class Layout(NamedTuple):
    """The columns that a caller asked for, and whether there is a header, if the caller said."""

    columns: Sequence[Column]
    header: bool | None


def as_layout(columns: Any, header: Any) -> Layout:
    """A caller's `columns` and `header`, checked."""
    if header not in (None, True, False):
        raise unexpected("header", "True, False or None", header)
    expected = "two numbers from 1, headers or language codes"
    two = [] if columns is None else as_two(columns, "columns", expected)
    return Layout(
        [c if isinstance(c, str) else as_whole_number(c, "columns", 1) for c in two], header
    )


def from_table(lines: Iterable[str], file: str, layout: Layout, is_csv: bool) -> Iterator[Row]:
    """The chosen cells of each row but the header. If none are chosen, there must be just two."""
    start, rows = _peek(_csv_table(lines, file) if is_csv else _plain_table(lines, file))
    if not (filled := [row for row in start if _width(row[1])]):
        if late := next((number for number, row in rows if _width(row)), None):
            raise InputError(f"{file}:{late}: is the first row; remove the blank lines above it")
        return
    where, table = f"{file}:{filled[0][0]}", [row for _, row in filled]
    _refuse_title(filled, where, layout, is_csv)
    if not layout.columns:
        _check_two_columns(table, where)
    places = [_place(column, table[0], where) for column in layout.columns] or [0, 1]
    if _has_header(table, places, where, layout, is_csv):
        rows = islice(dropwhile(lambda row: not _width(row[1]), rows), 1, None)
    least, most = max(places) + 1, len(table[0]) if layout.columns else 2
    blank: list[Row] = []  # they count only if a row that is not blank follows
    for number, row in rows:
        if not (width := _width(row)):
            blank.append((number, [""] * len(places)))
            continue
        if len(row) < least or width > most:
            raise _uneven(f"{file}:{number}", row, most, is_csv)
        yield from blank
        blank.clear()
        yield number, [row[p] for p in places]


def _peek(items: Iterable[Item]) -> tuple[list[Item], Iterator[Item]]:
    """The first thousand items, and an iterator that still gives them all."""
    rest = iter(items)
    first = list(islice(rest, 1000))
    return first, chain(first, rest)


def _plain_table(lines: Iterable[str], file: str) -> Iterator[Row]:
    """The rows of `x ||| y` lines, if the first line has `|||`, or else of tab-separated lines."""
    start, lines = _peek(lines)
    if "|||" in next(filter(str.strip, start), ""):
        texts = side_of_lines(file, list(lines)).texts
        return enumerate((text.replace(" ||| ", "|||").split("|||") for text in texts), 1)
    return enumerate(map(cells, lines), 1)


def _csv_table(lines: Iterable[str], file: str) -> Iterator[Row]:
    """The rows of a CSV file. The separator is a tab or semicolon if the first line has one."""
    start, lines = _peek(lines)
    unquoted = re.sub('"[^"]*"', "", next(filter(str.strip, start), ""))
    separator = next((mark for mark in "\t;" if mark in unquoted), ",")
    return ((n, row) for n, row in csv_rows(lines, separator, file) if len(row) > 1 or _width(row))


def _refuse_title(rows: list[Row], where: str, layout: Layout, is_csv: bool) -> None:
    """Refuse a first row with one cell, unless it can be a pair whose y is empty."""
    (number, first), below = rows[0], [row for _, row in rows[1:]]
    if _width(first) > 1 or not below or _width(below[-1]) == 1:
        return
    problem = f"{where}: has only one cell; if it is a title, remove it"
    if len(first) == 1:
        raise InputError(problem)
    set_apart = rows[1][0] > number + 1 or _looks_like_header(below, [0, 1])
    if layout.header is not False and (is_csv or layout.columns or set_apart):
        raise InputError(f"{problem}, and if it is a pair, give --no-header")


def _check_two_columns(table: list[list[str]], where: str) -> None:
    """Refuse a table whose columns are not simply x and y."""
    if (width := _width(table[0])) > 2:
        raise _too_many(where, table[0][:width])
    numbered = [row[0].strip().isdecimal() for row in table]
    if sum(numbered) > 1 and all(numbered[1:]):
        raise InputError(f"{where}: has ids, not x; give a second file, or --columns 1 2")


def _has_header(
    table: list[list[str]], places: list[int], where: str, layout: Layout, is_csv: bool
) -> bool:
    """Whether the first row is a header, by the rule at the top of this module."""
    if any(isinstance(column, str) for column in layout.columns):
        if layout.header is False:
            raise InputError(f"{where}: with --no-header, give --columns as numbers")
        return True
    if layout.header is not None:
        return layout.header
    if _looks_like_pair(table, places) if is_csv else _looks_like_header(table, places):
        raise InputError(
            f"{where}: this row looks like {'a pair' if is_csv else 'a header'}: "
            f"{listed(table[0])}; if it is a pair give --no-header, and if not, --header"
        )
    return is_csv


def _looks_like_header(table: list[list[str]], places: list[int]) -> bool:
    """Whether the first row has the usual titles, or a word on top of a column of numbers."""
    first = [cell.strip() for cell in table[0]]
    for p, (top, *below) in enumerate(zip(*table, strict=False)):
        numbers = below and all(cell.strip().isdecimal() for cell in below)
        if numbers and p not in places and not top.strip().isdecimal():
            return True
    titles = {first[p] for p in places if p < len(first) and re.fullmatch(_TITLE, first[p])}
    return len(titles) == len(places)


def _looks_like_pair(table: list[list[str]], places: list[int]) -> bool:
    """Whether the first row is like the rest: sentences, words above words, or words that recur."""
    if _looks_like_header(table, places):
        return False
    first, *rest = ([row[p].strip().lower() for p in places if p < len(row)] for row in table)
    names = [all(re.fullmatch(_NAME, cell) for cell in row) for row in (first, *rest)]
    below = [set(re.findall(r"\w+", " ".join(column))) for column in zip(*rest, strict=False)]
    recur = bool(below) and all(cell in words for cell, words in zip(first, below, strict=False))
    return not names[0] or any(names[1:]) or recur


def from_records(records: list[Record], file: str, columns: Sequence[Column]) -> Iterator[Row]:
    """The chosen fields of each record. One that is missing or null is an empty sentence."""
    if not records:
        return
    fullest = max((fields for _, fields in records), key=len)  # the first may lack x
    names = list(dict.fromkeys([*fullest, *(name for _, fields in records for name in fields)]))
    where = f"{file}:{records[0][0]}"
    if not columns and len(names) > 2:
        raise _too_many(where, names)
    chosen = [names[_place(column, names, where)] for column in columns or (1, 2)]
    for number, fields in records:
        yield number, [_text(fields.get(name), f"{file}:{number}", name) for name in chosen]


def _text(value: Any, where: str, name: str) -> str:
    if not isinstance(value, str | None):
        raise InputError(f"{where}: {name!r} should be a string, not a {type(value).__name__}")
    if re.search("[\0\ud800-\udfff]", value or ""):
        raise InputError(f"{where}: {name!r} has an escape that stands for no character of text")
    return value or ""


def _width(row: Sequence[str]) -> int:
    """The number of cells, not counting the empty ones that a spreadsheet leaves at the end."""
    width = len(row)
    while width and not row[width - 1].strip():
        width -= 1
    return width


def _place(column: Column, names: Sequence[str], where: str) -> int:
    """The index of a column. Case does not matter, and `en` also finds `en-GB`."""
    if isinstance(column, int):
        found = [column - 1] if column <= len(names) else []
    else:
        wanted, *plain = (unicodedata.normalize("NFC", n).strip().lower() for n in (column, *names))
        found = [p for p, name in enumerate(plain) if name == wanted]
        found = found or [p for p, name in enumerate(plain) if re.split("[-_]", name)[0] == wanted]
    if len(found) != 1:
        problem = "more than one column" if found else "no column"
        raise InputError(f"{where}: has {problem} {column!r}; its columns are {listed(names)}")
    return found[0]


def _too_many(where: str, names: Sequence[str]) -> InputError:
    return InputError(
        f"{where}: has {len(names)} columns: {listed(names)}; pick two with --columns, "
        "by number, header or language code"
    )


def _uneven(where: str, row: Sequence[str], expected: int, is_csv: bool) -> InputError:
    if is_csv or expected != 2:
        hint = "; put quotation marks round a cell that holds the separator"
        hint = hint if is_csv and len(row) > expected else ""
        return InputError(f"{where}: expected {expected} columns, found {len(row)}{hint}")
    hint = "; a second file must follow, or a CSV file's name end in .csv" * (len(row) == 1)
    return InputError(
        f"{where}: expected one tab or `|||` between x and y, found {len(row) - 1}{hint}"
    )
