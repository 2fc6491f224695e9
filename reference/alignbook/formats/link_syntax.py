"""The syntax of the link formats. Each parser turns lines into records, as they are written.

Which side comes first, and where counting starts, is settled in `link_file`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from alignbook.corpus import Link, Links, Pair
from alignbook.errors import InputError
from alignbook.formats import rows
from alignbook.formats.text import File
from alignbook.inputs import tokens

NO_LINKS: Links = frozenset()

_NUMBER = "([0-9]{1,9})"
_SCORE = r"[-+]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?|inf|nan)"
_LINK = re.compile(rf"{_NUMBER}[-?ps]{_NUMBER}(?:-[ps])?(?::{_SCORE})?", re.IGNORECASE)
_NAACL_LINE = re.compile(f"{_NUMBER} {_NUMBER} {_NUMBER}(?: ([SP]))?( {_SCORE})?", re.IGNORECASE)
_RWTH_HEADER = re.compile(f"SENT: ?{_NUMBER}", re.IGNORECASE)
_RWTH_LINE = re.compile(f"([SP]) {_NUMBER} {_NUMBER}( {_SCORE})?", re.IGNORECASE)
_GIZA_HEADER = re.compile(rf"# Sentence pair \({_NUMBER}\)")
_GIVEN_WORD = re.compile(r"([^ ]+) \(\{((?: [0-9]{1,9})*) \}\)(?: |$)")
_COLUMN_TITLE = re.compile(r"[a-z_ -]*(align|link|gold)[a-z_ -]*", re.IGNORECASE)


class Record(NamedTuple):
    """What a line says about the pair with this `number`. `unsure` links are only possible."""

    line: int
    number: int
    links: Links
    unsure: Links = NO_LINKS
    sentences: Pair | None = None
    id: str = ""


@lru_cache(maxsize=1 << 16)
def parse_link(text: str) -> Link:
    """The two positions of one Pharaoh link, whatever its grade or posterior."""
    if match := _LINK.fullmatch(text):
        return int(match[1]), int(match[2])
    raise InputError(f"expected a link such as 3-4 or 3?4, found {text[:40]!r}")


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in rows.cells(line, "|||" if "|||" in line else "\t")]


def _holds_links(cell: str) -> bool:
    return bool(cell) and all(map(_LINK.fullmatch, cell.split()))


def _links_text(cells: Sequence[str], column: int) -> str:
    """The links of one line, without the id or sentences before them, or the score after them."""
    if column == 0:  # tabs may then stand for spaces
        scored = len(cells) == 2 and re.fullmatch(_SCORE, cells[1])
        return cells[0] if scored else " ".join(cells)
    if len(cells) == 1 and cells[0] and not (column == 1 and cells[0].isdecimal()):
        raise InputError(f"expected links in column {column + 1}; is this line a title?")
    text = cells[column] if column < len(cells) else ""
    elsewhere = cells[column + 1 :] if text else cells
    if any(map(_holds_links, elsewhere)):
        raise InputError(f"expected links in column {column + 1} and in no other")
    return text


def _graded(text: str) -> tuple[Links, Links]:
    """All the links in a line of small letters, and those of them that are only possible."""
    words = text.split()
    links = frozenset(map(parse_link, words))
    if "?" not in text and "p" not in text:
        return links, NO_LINKS
    return links, links - {
        parse_link(word) for word in words if "?" not in word and "p" not in word
    }


def pharaoh(lines: Sequence[str], file: File) -> Iterator[Record]:
    """A line for each pair: `0-0 1-2`, with `1?2`, `1p2` or `1-2-P` for a possible link."""
    columns = (k for line in lines for k, cell in enumerate(_cells(line)) if _holds_links(cell))
    column = next(columns, 0)  # that of the file's first links; the others must be there too
    title = "".join(_cells(lines[0])[column : column + 1]) if column else ""
    has_header = bool(_COLUMN_TITLE.fullmatch(title))
    for n, line in islice(enumerate(lines, 1), has_header, None):
        cells = _cells(line)
        try:
            links, unsure = _graded(_links_text(cells, column).lower())
        except InputError as error:
            raise InputError(f"{file}:{n}: {error}") from None
        yield Record(n, n - has_header, links, unsure, id=cells[0] if column == 1 else "")


def _filled(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, with their numbers and with single spaces."""
    return ((n, " ".join(line.split())) for n, line in enumerate(lines, 1) if line.strip())


def _one_link(line: int, number: int, j: str, i: str, grade: str | None) -> Record:
    links = frozenset([(int(j), int(i))])
    return Record(line, number, links, links if grade in ("P", "p") else NO_LINKS)


def naacl(lines: Sequence[str], file: File) -> Iterator[Record]:
    """A line for each link: `sentence x y [S|P] [confidence]`."""
    for n, line in _filled(lines):
        if not (match := _NAACL_LINE.fullmatch(line)):
            raise InputError(f"{file}:{n}: expected a sentence number and two positions")
        yield _one_link(n, int(match[1]), match[2], match[3], match[4])


def rwth(lines: Sequence[str], file: File) -> Iterator[Record]:
    """A line `SENT: number` for each pair, then `S x y` or `P x y` for each of its links."""
    first, number = None, 0
    for n, line in _filled(lines):
        if match := _RWTH_HEADER.fullmatch(line):
            first = int(match[1]) if first is None else first
            number = int(match[1]) - first + 1
            yield Record(n, number, NO_LINKS)
        elif first is not None and (match := _RWTH_LINE.fullmatch(line)):
            yield _one_link(n, number, match[2], match[3], match[1])
        else:
            raise InputError(f"{file}:{n}: expected `SENT: N`, then lines such as `S 3 4`")


def giza(lines: Sequence[str], file: File) -> Iterator[Record]:
    """Three lines for each pair: a comment, `x`, and each word of `y` with what it produced.

    GIZA++ numbers the pairs in its comments, and may write them in any order. Thot does neither.
    """
    records: list[Record] = []
    numbered = ((n, " ".join(tokens(line))) for n, line in enumerate(lines, 1))
    for n, comment in (row for row in numbered if row[1]):
        if not comment.startswith("#"):
            raise InputError(f"{file}:{n}: expected `# Sentence pair (N) ...`")
        number = int(match[1]) if (match := _GIZA_HEADER.match(comment)) else len(records) + 1
        (_, generated), (_, given) = next(numbered, (n, "")), next(numbered, (n, ""))
        records.append(_giza_record(generated, given, number, file, n + 2))
    for expected, record in enumerate(sorted(records, key=lambda record: record.number), 1):
        if (number := record.number) != expected:
            fault = f"pair {expected} is missing before it" if number > expected else "is repeated"
            raise InputError(f"{file}:{record.line - 2}: sentence pair {number}: {fault}")
        yield record


def _giza_record(generated: str, given: str, number: int, file: File, line: int) -> Record:
    x, groups = tokens(generated), _given_words(given)
    if not groups or groups[0][0] != "NULL":
        raise InputError(f"{file}:{line}: expected `NULL ({{ }}) word ({{ 1 2 }}) ...`")
    if any(not 1 <= j <= len(x) for _, positions in groups for j in positions):
        raise InputError(f"{file}:{line}: a position is outside the {len(x)} words above")
    links = {(j - 1, i) for i, (_, positions) in enumerate(groups[1:]) for j in positions}
    return Record(line, number, links, sentences=(x, tuple(word for word, _ in groups[1:])))


def _given_words(line: str) -> list[tuple[str, list[int]]]:
    """Each word with its positions, or nothing if any part of the line is something else."""
    groups, start = [], 0
    while match := _GIVEN_WORD.match(line, start):
        groups.append((match[1], [int(j) for j in match[2].split()]))
        start = match.end()
    return groups if start == len(line) else []


PARSERS = {"pharaoh": pharaoh, "naacl": naacl, "collins": naacl, "rwth": rwth, "giza": giza}
"""Collins's lines are NAACL's with the two positions in the other order."""


def recognise(lines: Sequence[str]) -> str | None:
    """The format that the first lines show, or `None` for bare numbers, which fit two formats.

    Examples:
        >>> recognise(["0-0 1-1"]), recognise(["1 2 3 S"]), recognise(["1 2 3"])
        ('pharaoh', 'naacl', None)
    """
    first, *others = [line for _, line in islice(_filled(lines), 3)] or [""]
    if _GIZA_HEADER.match(first) or any(line.startswith("NULL ({") for line in others):
        return "giza"
    if _RWTH_HEADER.fullmatch(first):
        return "rwth"
    if not _NAACL_LINE.fullmatch(first):
        return "pharaoh"
    return "naacl" if any(len(line.split()) > 3 for line in lines) else None
