"""Lexicons as other tools print them: plain tables, GIZA++'s numbered ones, fast_align's logs.

All have a line for each cell: the given word, the generated word and a number. Nothing is judged
here. A number that is no probability is read as it stands, for the oracle to report.
"""

import csv
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import partial
from typing import NamedTuple

from alignbook.corpus import NULL, Given, Word
from alignbook.errors import InputError
from alignbook.formats.text import File, each_line, read_lines, unquoted
from alignbook.inputs import tokens

NULL_SPELLINGS = ("", "<eps>", "NULL", "<NULL>", "<null>", "None", "null")
"""In order of preference. One that is a word of the corpus stays a word."""

NUMBER = re.compile(
    r"[-+]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]{1,4})?|inf(?:inity)?|nan)", re.I | re.A
)


class PrintedLexicon(NamedTuple):
    """A table of probabilities, and its numbers as they were written, to tell their precision."""

    rows: dict[Given, dict[Given, float]]
    literals: list[str]
    logarithmic: bool


def read_vocabulary(file: File, encoding: str = "utf-8") -> dict[str, Word]:
    """The word of each number in a GIZA++ `.vcb` file of `id word count` lines. 0 is NULL."""
    words = {"0": ""}
    for number, line in enumerate(each_line(file, encoding), 1):
        if fields := tokens(line):
            if len(fields) not in (2, 3) or not fields[0].isdecimal():
                raise InputError(f"{file}:{number}: expected `id word count`")
            if fields[0] != "0" and words.setdefault(fields[0], fields[1]) != fields[1]:
                raise InputError(f"{file}:{number}: id {fields[0]} already has another word")
    return words


def read_table(
    file: File,
    encoding: str = "utf-8",
    words: Set[Word] = frozenset(),
    vocabularies: Sequence[Mapping[str, Word]] = (),
    log_base: float | None = None,
) -> PrintedLexicon:
    """Read `given generated number` lines. If no number is positive, they are logarithms.

    Those are natural unless `log_base` says otherwise.
    `words` are those of the corpus. GIZA++'s tables need two `vocabularies`, given side first.
    """
    cells = list(_cells(file, encoding))
    if vocabularies:
        cells = [_in_words(cell, vocabularies, file) for cell in cells]
    names = {v for _, v, _, _ in cells} | {u for _, _, u, _ in cells}
    if cells and words and all(map(str.isdecimal, names)) and not names - {"0"} <= words:
        raise InputError(f"{file}: has numbers for words; give GIZA++'s --vocabularies")
    null = next((name for name in NULL_SPELLINGS if name in names and name not in words), "")
    literals = [literal for *_, literal in cells]
    values = list(map(float, literals))
    logarithmic = any(p < 0 for p in values) and not any(p > 0 for p in values)
    scale = math.log(log_base or math.e)
    rows: dict[Given, dict[Given, float]] = {}
    for (line, v, u, _), p in zip(cells, values, strict=True):
        row, key = rows.setdefault(NULL if v == null else v, {}), NULL if u == null else u
        if key in row:
            hint = "; write the empty word as an empty field" if v in NULL_SPELLINGS[1:] else ""
            raise InputError(f"{file}:{line}: a second number for `{v} {u}`{hint * (v in words)}")
        row[key] = math.exp(p * scale) if logarithmic else p
    return PrintedLexicon(rows, literals, logarithmic)


Cell = tuple[int, str, str, str]
"""A line's number and its three fields."""


def _at_tabs(line: str) -> Sequence[str]:
    fields = line.rstrip(" \t").split("\t")
    return [field.strip(" ") for field in fields] if " " in line else fields


def _at_spaces(line: str) -> Sequence[str]:
    return ["", *fields] if len(fields := tokens(line)) == 2 and line[0] in " \t" else fields


def _as_csv(delimiter: str, line: str) -> Sequence[str]:
    try:
        row = next(csv.reader([line.rstrip(",; ")], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [field.strip(" ") for field in row]


_SPLITTERS: list[Callable[[str], Sequence[str]]]
_SPLITTERS = [_at_tabs, partial(_as_csv, ";"), partial(_as_csv, ","), _at_spaces]


def _cell(fields: Sequence[str]) -> tuple[str, str, str] | None:
    if len(fields) == 3 and NUMBER.fullmatch(literal := fields[2].replace(",", ".")):
        return fields[0], fields[1], literal
    return None


def _cells(file: File, encoding: str) -> Iterator[Cell]:
    """The cells, under the separator that fits most lines. A few titles may come before them."""
    lines = unquoted(read_lines(file, encoding))
    sample = [*lines[:100], *lines[-100:]]
    split = max(_SPLITTERS, key=lambda split: sum(bool(_cell(split(line))) for line in sample))
    started, titles = False, []
    for number, line in enumerate(lines, 1):
        if cell := _cell(split(line)):
            started = True
            yield number, *cell
        elif line.strip(" \t,;"):
            titles.append(number)
            if started or len(titles) > 3:
                raise _not_a_cell(file, number if started else titles[0])
    if titles and not started:
        raise _not_a_cell(file, titles[0])


def _not_a_cell(file: File, line: int) -> InputError:
    return InputError(f"{file}:{line}: expected a given word, a generated word and a number (0.25)")


def _in_words(cell: Cell, vocabularies: Sequence[Mapping[str, Word]], file: File) -> Cell:
    line, v, u, literal = cell
    given, generated = vocabularies
    if v not in given or u not in generated:
        raise InputError(
            f"{file}:{line}: id {u if v in given else v} is not in its vocabulary; "
            "name the given side's vocabulary first"
        )
    return line, given[v], generated[u], literal
