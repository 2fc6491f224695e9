"""Picking the sentences of a corpus out of the columns of a table or the fields of records.

A table's first row is a header if a column is asked for by name. Otherwise a tab-separated file has
no header, and a CSV file has one unless its columns are picked by number and its first row holds
sentences. A first row that could be either is refused.
"""

import re
import shlex
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from alignbook.errors import InputError
from alignbook.formats.records import Record
from alignbook.formats.rows import Row, cells, csv_rows
from alignbook.formats.sentences import listed, without_ids
from alignbook.inputs import as_two, as_whole_number

Column: TypeAlias = int | str
"""A number from 1, a header or a language code."""

_TITLES = """id source target src tgt trg original translation reference text sentences? words label
    ar cs de en es fa fi fr he hi it ja ko nl pl pt ro ru sv tr uk vi zh eng deu fra spa
    arabic chinese czech dutch english french german hebrew hindi italian japanese korean polish
    portuguese romanian russian spanish swedish turkish vietnamese"""
_WORDS = "|".join(_TITLES.split())
_TITLE = re.compile(rf"\s*(?:(?:{_WORDS})(?:[ _/]|\d?$)){{1,3}}\s*", re.IGNORECASE)
_NAME = re.compile(r"\s*\w+(?:[-.]\w+)*\s*")


def as_columns(columns: Any) -> list[Column]:
    """The two columns that a caller asked for, or none."""
    if columns is None:
        return []
    two = as_two(columns, "columns", "two numbers from 1, headers or language codes")
    return [each if isinstance(each, str) else as_whole_number(each, "columns", 1) for each in two]


def separated_rows(lines: Sequence[str], file: str) -> list[Row]:
    """The rows of `x ||| y` lines, if the first line has `|||`, or else of tab-separated lines."""
    if "|||" in next(filter(str.strip, lines), ""):
        return [(line.number, cells(line.text, "|||")) for line in without_ids(lines, file)]
    return [(number, cells(line)) for number, line in enumerate(lines, 1)]


def spreadsheet_rows(lines: Sequence[str], file: str) -> list[Row]:
    """The rows of a CSV file. The separator is a tab or semicolon if the first line has one."""
    unquoted = re.sub('"[^"]*"', "", next(filter(str.strip, lines), ""))
    separator = next((mark for mark in "\t;" if mark in unquoted), ",")
    rows = csv_rows(lines, separator, file)
    return [(number, row) for number, row in rows if len(row) > 1 or _width(row)]


def from_table(rows: list[Row], file: str, columns: Sequence[Column], is_csv: bool) -> list[Row]:
    """The chosen cells of each row but the header. With no `columns`, there must be just two."""
    filled = [row for row in rows if _width(row[1])]
    if not filled:
        return []
    number, first = filled[0]
    if not columns:
        _check_two_sides(filled, file)
    if _width(first) == 1 < _width(filled[-1][1]) and (is_csv or len(first) == 1 or columns):
        raise InputError(f"{file}:{number}: has only one cell; if it is a title, remove it")
    places = [_place(column, first, f"{file}:{number}") for column in columns] or [0, 1]
    widest = len(first) if columns else 2
    for line, row in filled:
        if not (max(places) < len(row) and _width(row) <= widest):
            raise _uneven(f"{file}:{line}", row, widest, is_csv)
    named = any(isinstance(column, str) for column in columns)
    if named or _has_header(filled, places, file, is_csv, picked=bool(columns)):
        rows = [row for row in rows if row[0] > number]
    last = filled[-1][0]
    return [(n, [row[p] if _width(row) else "" for p in places]) for n, row in rows if n <= last]


def _check_two_sides(rows: list[Row], file: str) -> None:
    """Refuse a table whose columns are not simply x and y."""
    number, first = rows[0]
    if _width(first) > 2:
        raise _too_many(f"{file}:{number}", first[: _width(first)])
    if len(rows) > 1 and all(row[0].strip().isdecimal() for _, row in rows):
        raise InputError(f"{file}:{number}: has ids, not x; give a second file, or --columns 1 2")


def from_records(records: Iterable[Record], file: str, columns: Sequence[Column]) -> list[Row]:
    """The chosen fields of each record. One that is missing or null is an empty sentence."""
    records = list(records)
    if not records:
        return []
    fullest = max((fields for _, fields in records), key=len)  # the first may lack x
    names = list(dict.fromkeys([*fullest, *(name for _, fields in records for name in fields)]))
    where = f"{file}:{records[0][0]}"
    if not columns and len(names) > 2:
        raise _too_many(where, names)
    chosen = [names[_place(column, names, where)] for column in columns or (1, 2)]
    return [
        (n, [_text(fields.get(name), f"{file}:{n}", name) for name in chosen])
        for n, fields in records
    ]


def _text(value: Any, where: str, name: str) -> str:
    if not isinstance(value, str | None):
        raise InputError(f"{where}: {name!r} should be a string, not a {type(value).__name__}")
    if re.search("[\0\ud800-\udfff]", value or ""):
        raise InputError(f"{where}: {name!r} has an escape that stands for no character of text")
    return value or ""


def _width(row: Sequence[str]) -> int:
    """The number of cells, less the empty ones that a spreadsheet leaves at the end."""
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


def _has_header(rows: list[Row], places: list[int], file: str, is_csv: bool, picked: bool) -> bool:
    """Whether the first row is a header, when no column is asked for by name."""
    table = [row for _, row in rows]
    names = [all(_NAME.fullmatch(row[p]) for p in places) for row in table] if is_csv else [False]
    titled = _looks_titled(table, places)
    if is_csv and (titled or (names[0] and not any(names[1:]))):
        return True
    if not (titled or names[0]) and (picked or not is_csv):
        return False
    headers = shlex.join(table[0][p].strip()[:80] for p in places)
    raise InputError(
        f"{file}:{rows[0][0]}: this row may be a header or a pair. If it is a header, give "
        f"--columns {headers}. If it is a pair, "
        + ("put a header above it, and name those" if titled or names[0] else "give --columns 1 2")
    )


def _looks_titled(table: list[list[str]], places: list[int]) -> bool:
    """Whether the first row has the usual titles, or a word on top of a column of numbers."""
    first, others = table[0], table[1:100]
    titles = {first[p].strip() for p in places if _TITLE.fullmatch(first[p])}
    for p, column in enumerate(zip(*others, strict=False)):
        numbers = all(cell.strip().isdecimal() for cell in column)
        if numbers and p not in places and not "".join(first[p : p + 1]).strip().isdecimal():
            return True
    return len(titles) == len(places)


def _too_many(where: str, names: Sequence[str]) -> InputError:
    return InputError(
        f"{where}: has {len(names)} columns: {listed(names)}; pick two with --columns, "
        "by number, header or language code"
    )


def _uneven(where: str, row: Sequence[str], expected: int, is_csv: bool) -> InputError:
    if is_csv or expected != 2:
        hint = "; put quotation marks round a cell that holds the separator" * is_csv
        return InputError(f"{where}: expected {expected} columns, found {len(row)}{hint}")
    hint = "; a second file must follow, or a CSV file's name end in .csv" * (len(row) == 1)
    return InputError(
        f"{where}: expected one tab or `|||` between x and y, found {len(row) - 1}{hint}"
    )
