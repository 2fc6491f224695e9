"""Tables as other tools print them: lexicons, and Model 2's table of positions.

All have a line for each cell, which ends in a number. Nothing is judged here. A number that is no
probability is read as it stands, for the oracle to report.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import takewhile
from typing import NamedTuple

from alignbook.corpus import NULL, Given, Word
from alignbook.errors import InputError
from alignbook.formats import rows as table_rows
from alignbook.formats.text import File, each_line
from alignbook.inputs import tokens

SEPARATORS = "\t;, "
"""A file's separator is the first of these at which every one of its lines splits properly."""

MAX_TITLES = 3

NULL_SPELLINGS = ("", "<eps>", "NULL", "<NULL>", "<null>", "None", "null")
"""In order of preference. One that is a word of the corpus stays a word."""

NUMBER = re.compile(
    r"[-+]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]{1,4})?|inf(?:inity)?|nan)", re.I | re.A
)


class Cell(NamedTuple):
    """A line's number, the fields that name its cell, and its number as written."""

    line: int
    keys: tuple[str, ...]
    literal: str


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
    null: str | None = None,
) -> PrintedLexicon:
    """Read `given generated number` lines. If no number is positive, they are logarithms.

    Those are natural unless `log_base` says otherwise. `words` are those of the corpus, and `null`
    is the table's name for NULL. GIZA++'s tables need two `vocabularies`, given side first.
    """
    cells = read_cells(file, encoding, 2, "a given word, a generated word", words)
    if vocabularies:
        cells = [_in_words(cell, vocabularies, file) for cell in cells]
    names = {name for _, keys, _ in cells for name in keys}
    if cells and words and all(map(str.isdecimal, names)) and not names - {"0"} <= words:
        raise InputError(f"{file}: has numbers for words; give GIZA++'s --vocabularies")
    if null is None:
        null = next((name for name in NULL_SPELLINGS if name in names and name not in words), "")
    elif cells and null not in names:
        raise InputError(f"{file}: has no word `{null}`, which is to stand for NULL")
    literals = [literal for _, _, literal in cells]
    values = list(map(float, literals))
    logarithmic = not any(p > 0 for p in values) and any(p < 0 for p in values)
    scale = math.log(log_base or math.e)
    rows: dict[Given, dict[Given, float]] = {}
    for (line, (v, u), _), p in zip(cells, values, strict=True):
        row, key = rows.setdefault(NULL if v == null else v, {}), NULL if u == null else u
        if key in row:
            hint = "; write the empty word as an empty field" if v in NULL_SPELLINGS[1:] else ""
            raise InputError(f"{file}:{line}: a second number for `{v} {u}`{hint * (v in words)}")
        row[key] = math.exp(p * scale) if logarithmic else p
    return PrintedLexicon(rows, literals, logarithmic)


def _in_words(cell: Cell, vocabularies: Sequence[Mapping[str, Word]], file: File) -> Cell:
    (v, u), (given, generated) = cell.keys, vocabularies
    if v not in given or u not in generated:
        raise InputError(
            f"{file}:{cell.line}: id {u if v in given else v} is not in its vocabulary; "
            "name the given side's vocabulary first"
        )
    return cell._replace(keys=(given[v], generated[u]))


def read_cells(
    file: File, encoding: str, width: int, keys: str, words: Set[Word] = frozenset()
) -> list[Cell]:
    """Lines of `width` keys and a number, after a few titles. `keys` describes them in an error."""
    lines = [
        (n, line) for n, line in enumerate(each_line(file, encoding), 1) if line.strip(" \t,;")
    ]

    def cells_of(rows: Sequence[tuple[int, str]], separator: str) -> Iterator[Cell]:
        """The cells, up to the first line that is not one."""
        for n, line in rows:
            fields = _fields(line, separator, words)
            if len(fields) != width + 1 or not NUMBER.fullmatch(p := fields[-1].replace(",", ".")):
                return
            yield Cell(n, tuple(fields[:-1]), p)

    titles = list(
        takewhile(lambda row: not any(any(cells_of([row], s)) for s in SEPARATORS), lines)
    )
    start = len(titles) if len(titles) < min(len(lines), MAX_TITLES + 1) else 0
    furthest = 0
    for separator in SEPARATORS:
        cells = list(cells_of(lines[start:], separator))
        if start + len(cells) == len(lines):
            return cells
        furthest = max(furthest, lines[start + len(cells)][0])
    raise InputError(f"{file}:{furthest}: expected {keys} and a number (0.25)")


def _fields(line: str, separator: str, words: Set[Word]) -> Sequence[str]:
    """The fields of a line. Between tabs, a word of the corpus keeps its quotation marks."""
    if separator == " ":
        fields = tokens(line)
        return ["", *fields] if len(fields) == 2 and line[0] in " \t" else fields
    if separator == "\t":
        written = line.rstrip(" \t").split("\t")
        if " " in line:
            written = [field.strip(" ") for field in written]
        if '"' not in line:
            return written
        kept = () if written[-1].startswith('"') else words or written  # a quoted number: all are
        return [field if field in kept else table_rows.unquote(field) for field in written]
    try:
        return [field.strip(" ") for field in table_rows.cells(line.rstrip(",; "), separator)]
    except InputError:
        return []
