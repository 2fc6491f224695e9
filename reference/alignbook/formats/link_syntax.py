"""The syntax of four link formats. Each parser turns lines into records, as they are written.

What the positions mean for a given corpus is settled in `link_file` and `links`.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from alignbook.corpus import Link, Links, Pair
from alignbook.errors import InputError
from alignbook.formats.text import File, unquoted
from alignbook.inputs import tokens

MAX_PAIRS = 10_000_000
"""The highest sentence number. Every pair before it takes memory, mentioned or not."""

NO_LINKS: Links = frozenset()

_NUMBER = "([0-9]{1,9})"
_SCORE = r"[-+]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?|inf|nan)"
_LINK = re.compile(f"{_NUMBER}[-?ps]{_NUMBER}(?::{_SCORE})?", re.IGNORECASE)
_ROW = re.compile(f"{_NUMBER} {_NUMBER} {_NUMBER}(?: ([SP]))?( {_SCORE})?", re.IGNORECASE)
_HEADER = re.compile(rf"# Sentence pair \({_NUMBER}\)")
_GIVEN_WORD = re.compile(r"([^ ]+) \(\{((?: [0-9]{1,9})*) \}\)(?: |$)")


class Record(NamedTuple):
    """What one line of a file says about one pair, numbered from 1. Links count from 0."""

    line: int
    number: int
    links: Links
    unsure: Links = NO_LINKS
    sentences: Pair | None = None


@lru_cache(maxsize=1 << 16)
def _link(text: str) -> Link:
    if match := _LINK.fullmatch(text):
        return int(match[1]), int(match[2])
    raise InputError(f"expected a link such as 3-4 or 3?4, found {text[:40]!r}")


def parse_links(text: str) -> Links:
    """The links in one line of Pharaoh format.

    Examples:
        >>> sorted(parse_links("1-2 0-0"))
        [(0, 0), (1, 2)]
    """
    return frozenset(map(_link, text.split()))


def _links_column(lines: Sequence[str]) -> Iterator[str]:
    """Each line without the two sentences that may precede its links, or a score after them."""
    rows = [line.split("|||" if "|||" in line else "\t") for line in unquoted(lines)]
    starts = [f"{row[0]} {row[1]}".split() for row in rows if len(row) > 2]
    votes = [all(map(_LINK.fullmatch, words)) for words in starts if words]
    has_sentences = votes.count(False) > votes.count(True)  # a sentence too can be `2-1`
    for row in rows:
        if has_sentences and len(row) > 2 and not "".join(row[3:]).strip():
            yield row[2]
        elif len(row) == 2 and re.fullmatch(_SCORE, row[1].strip()):
            yield row[0]
        else:
            yield " ".join(row)


def pharaoh(lines: Sequence[str], file: File) -> Iterator[Record]:
    """A line for each pair: `0-0 1-2`, with `1?2` or `1p2` for a link that is only possible."""
    for n, text in enumerate(map(str.lower, _links_column(lines)), 1):
        try:
            links = parse_links(text)
        except InputError as error:
            raise InputError(f"{file}:{n}: {error}") from None
        if "?" in text or "p" in text:
            sure = {_link(word) for word in text.split() if "?" not in word and "p" not in word}
            yield Record(n, n, links, links - sure)
        else:
            yield Record(n, n, links)


def _pair_number(text: str, file: File, line: int) -> int:
    if not 1 <= int(text) <= MAX_PAIRS:
        raise InputError(f"{file}:{line}: sentences are numbered from 1 to {MAX_PAIRS:,}")
    return int(text)


def naacl(lines: Sequence[str], file: File) -> Iterator[Record]:
    """A line for each link: `sentence x y [S|P] [confidence]`, from 1, with 0 for NULL."""
    for n, line in enumerate(lines, 1):
        if not line.strip():
            continue
        if not (row := _ROW.fullmatch(" ".join(line.split()))):
            raise InputError(f"{file}:{n}: expected a sentence number and two positions")
        j, i = int(row[2]), int(row[3])
        links = {(j - 1, i - 1)} if j and i else NO_LINKS
        unsure = links if row[4] in ("P", "p") else NO_LINKS
        yield Record(n, _pair_number(row[1], file, n), links, unsure)


def giza(lines: Sequence[str], file: File) -> Iterator[Record]:
    """Three lines for each pair: a header, `x`, and each word of `y` with what it produced."""
    rows = ((n, " ".join(tokens(line))) for n, line in enumerate(lines, 1))
    for n, header in rows:
        if not header:
            continue
        if not (match := _HEADER.match(header)):
            raise InputError(f"{file}:{n}: expected `# Sentence pair (N) ...`")
        (_, generated), (_, given) = next(rows, (n, "")), next(rows, (n, ""))
        x, groups = tokens(generated), _given_words(given)
        if not groups or groups[0][0] != "NULL":
            raise InputError(f"{file}:{n + 2}: expected `NULL ({{ }}) word ({{ 1 2 }}) ...`")
        if any(not 1 <= j <= len(x) for _, positions in groups for j in positions):
            raise InputError(f"{file}:{n + 2}: a position is outside the {len(x)} words above")
        links = {(j - 1, i) for i, (_, positions) in enumerate(groups[1:]) for j in positions}
        y = tuple(word for word, _ in groups[1:])
        yield Record(n + 2, _pair_number(match[1], file, n), links, sentences=(x, y))


def _given_words(line: str) -> list[tuple[str, list[int]]]:
    """Each word with its positions, or nothing if any part of the line is something else."""
    groups, start = [], 0
    while match := _GIVEN_WORD.match(line, start):
        groups.append((match[1], [int(j) for j in match[2].split()]))
        start = match.end()
    return groups if start == len(line) else []


PARSERS = {"pharaoh": pharaoh, "naacl": naacl, "collins": naacl, "giza": giza}
"""Collins's lines are NAACL's with the two positions in the other order."""


def recognise(lines: Sequence[str]) -> str | None:
    """The format of these lines, or `None` for three bare numbers, which fit two formats.

    Examples:
        >>> recognise(["0-0 1-1"]), recognise(["1 2 3 S"]), recognise(["1 2 3"])
        ('pharaoh', 'naacl', None)
    """
    first = next((line for line in lines if line.strip()), "")
    if _HEADER.match(" ".join(first.split())):
        return "giza"
    if not _ROW.fullmatch(" ".join(first.split())):
        return "pharaoh"
    return "naacl" if any(len(line.split()) > 3 for line in lines) else None
