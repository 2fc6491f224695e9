"""One link file of any format, gathered into pairs and turned to 0-based `(x, y)` positions.

A file seldom says which side comes first or where counting starts. Each format has a convention,
and a `Layout` overrides it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from alignbook.alignment.aer import Gold
from alignbook.alignment.vector import transposed
from alignbook.corpus import Corpus, Link, Links
from alignbook.errors import InputError
from alignbook.formats.link_syntax import NO_LINKS, PARSERS, Record, recognise
from alignbook.formats.text import File, read_lines
from alignbook.work import Report


class Layout(NamedTuple):
    """How a file is written: a format (`None` to recognise it), and departures from its rules."""

    format: str | None = None
    swap: bool = False
    one_based: bool = False


USUAL = Layout()


@dataclass(frozen=True)
class LinkFile:
    """The lines of a link file, their layout, and the prefix of the options that set it."""

    name: File
    lines: Sequence[str]
    format: str
    swap: bool = False
    one_based: bool = False
    prefix: str = "--"

    @property
    def lists_every_pair(self) -> bool:
        """False if a line is a link, so that a pair without links leaves no trace."""
        return self.format in ("pharaoh", "giza")

    def records(self) -> Iterator[Record]:
        """The file's records, counted from 0 and with x first."""
        for record in PARSERS[self.format](self.lines, self.name):
            line, number, links, unsure, sentences = record
            if self.one_based and self.format == "pharaoh":
                if any(0 in link for link in links):
                    raise InputError(f"{self.name}:{line}: has a position 0, so is not 1-based")
                links, unsure = shifted(links), shifted(unsure)
            if self.swap != (self.format == "collins"):
                links, unsure = transposed(links), transposed(unsure)
                sentences = sentences and (sentences[1], sentences[0])
            yield Record(line, number, links, unsure, sentences)

    @cached_property
    def pairs(self) -> list[Record]:
        """One record for each pair, in order."""
        if self.format == "pharaoh":
            return list(self.records())
        if self.format == "giza":
            return _in_order(self.records(), self.name)
        return _gathered(self.records())

    @property
    def links(self) -> list[Links]:
        """All the links of each pair, sure or possible."""
        return [record.links for record in self.pairs]

    @property
    def gold(self) -> list[Gold]:
        """The links of each pair, by grade."""
        return [Gold(record.links - record.unsure, record.links) for record in self.pairs]

    @property
    def sentences(self) -> Corpus:
        """The pairs themselves, which only GIZA++'s format holds."""
        return [record.sentences for record in self.pairs if record.sentences]

    def transposed(self) -> "LinkFile":
        """The same file, read with its sides exchanged."""
        return replace(self, swap=not self.swap)

    def padded(self, length: int, report: Report) -> list[Links]:
        """The links, and empty sets up to `length` if the format leaves such pairs out."""
        links = self.links
        if self.lists_every_pair or not 0 < len(links) < length:
            return links
        report(f"note: {self.name} has no links after sentence {len(links)} of {length}")
        return links + [NO_LINKS] * (length - len(links))


def shifted(links: Links, by: int = -1) -> Links:
    """The links with both positions moved: by default, from counting at 1 to counting at 0."""
    return {(j + by, i + by) for j, i in links}


def _in_order(records: Iterable[Record], file: File) -> list[Record]:
    ordered = sorted(records, key=lambda record: record.number)
    for expected, (line, number, *_) in enumerate(ordered, 1):
        if number != expected:
            fault = f"pair {expected} is missing before it" if number > expected else "is repeated"
            raise InputError(f"{file}:{line - 2}: sentence pair {number}: {fault}")
    return ordered


def _gathered(records: Iterable[Record]) -> list[Record]:
    found: dict[int, tuple[int, set[Link], set[Link]]] = {}
    for line, number, links, unsure, _ in records:
        _, possible, sure = found.setdefault(number, (line, set(), set()))
        possible |= links
        sure |= links - unsure
    pairs = [Record(0, 0, NO_LINKS)] * max(found, default=0)
    for number, (line, possible, sure) in found.items():
        pairs[number - 1] = Record(line, number, possible, possible - sure)
    return pairs


def open_links(
    file: File, encoding: str = "utf-8", layout: Layout = USUAL, prefix: str = "--"
) -> LinkFile:
    """Read a file and settle its format."""
    lines = read_lines(file, encoding)
    name = layout.format or recognise(lines)
    if name is None:
        raise InputError(
            f"{file}:1: three numbers can be `sentence x y` or `sentence y x`; "
            f"say {prefix}format naacl or {prefix}format collins"
        )
    if name not in PARSERS:
        raise InputError(f"unknown link format {name!r}; choose from {', '.join(PARSERS)}")
    return LinkFile(file, lines, name, layout.swap, layout.one_based, prefix)
