"""Link files in and out. Whatever the format, links come out as 0-based `(x, y)` positions.

A file seldom says which side comes first or where counting starts. Each format has a convention,
a `Layout` overrides it, and links that cannot fit their sentences are refused.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from alignbook.alignment.aer import Gold
from alignbook.alignment.vector import fits, flipped
from alignbook.corpus import Corpus, Links, swapped
from alignbook.errors import InputError
from alignbook.formats.link_syntax import NO_LINKS, PARSERS, Record, recognise
from alignbook.formats.link_syntax import parse_links as parse_links
from alignbook.formats.text import File, common_length, read_lines
from alignbook.work import Report, silent


class Layout(NamedTuple):
    """How a file is written: a format (`None` to recognise it), and departures from its rules."""

    format: str | None = None
    swap: bool = False
    one_based: bool = False


USUAL = Layout()


def format_links(links: Links) -> str:
    """One line of Pharaoh format, in order of x position.

    Examples:
        >>> format_links({(1, 2), (0, 0)})
        '0-0 1-2'
    """
    return " ".join([f"{j}-{i}" for j, i in sorted(links)])


@dataclass(frozen=True)
class LinkFile:
    """The lines of a link file, with the layout to read them in."""

    name: File
    lines: Sequence[str]
    format: str
    swap: bool = False
    one_based: bool = False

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
                links, unsure = flipped(links), flipped(unsure)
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

    def turned(self) -> "LinkFile":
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
    found: dict[int, tuple[int, set[tuple[int, int]], set[tuple[int, int]]]] = {}
    for line, number, links, unsure, _ in records:
        _, possible, sure = found.setdefault(number, (line, set(), set()))
        possible |= links
        sure |= links - unsure
    pairs = [Record(0, 0, NO_LINKS)] * max(found, default=0)
    for number, (line, possible, sure) in found.items():
        pairs[number - 1] = Record(line, number, possible, possible - sure)
    return pairs


def open_links(
    file: File, encoding: str = "utf-8", layout: Layout = USUAL, option: str = "--format"
) -> LinkFile:
    """Read a file and settle its format. `option` is how its user can name one."""
    lines = read_lines(file, encoding)
    name = layout.format or recognise(lines)
    if name is None:
        raise InputError(
            f"{file}:1: three numbers can be `sentence x y` or `sentence y x`; "
            f"say {option} naacl or {option} collins"
        )
    if name not in PARSERS:
        raise InputError(f"unknown link format {name!r}; choose from {', '.join(PARSERS)}")
    return LinkFile(file, lines, name, layout.swap, layout.one_based)


def read_links(
    file: File,
    encoding: str = "utf-8",
    *,
    layout: Layout = USUAL,
    corpus: Corpus | None = None,
    report: Report = silent,
) -> list[Links]:
    """The links of each pair. Given the corpus, there is one set for each pair, and all fit."""
    source = open_links(file, encoding, layout)
    if corpus is None:
        return source.links
    links = source.padded(len(corpus), report)
    common_length((file, links), ("the corpus", [x or y for x, y in corpus]))
    if source.format == "giza":
        links = facing(source, corpus).links
    elif not all(map(fits, links, corpus)):
        raise _misfit(source, corpus)
    return (links + [NO_LINKS] * len(corpus))[: len(corpus)]


def read_gold(file: File, encoding: str = "utf-8", *, layout: Layout = USUAL) -> list[Gold]:
    """The sure and possible links of each pair, up to the last pair that has any."""
    source = open_links(file, encoding, layout)
    return source.gold[: last_linked(source.links)]


def last_linked(links: Sequence[Links]) -> int:
    """The number of the last pair that has a link, or 0."""
    return next((n for n in range(len(links), 0, -1) if links[n - 1]), 0)


def _misfit(source: LinkFile, corpus: Corpus) -> InputError:
    """Name the first link past a sentence's end, and any other reading under which all fit."""
    record = next(
        r for r in source.records() if r.links and not fits(r.links, corpus[r.number - 1])
    )
    x, y = pair = corpus[record.number - 1]
    j, i = min(link for link in record.links if not fits({link}, pair))
    link = f"link {j}-{i}" if source.format == "pharaoh" and not source.one_based else "a link"
    readings = {"the sides are swapped (--swap)": map(flipped, source.links)}
    if source.format == "pharaoh" and not source.one_based:
        readings["they are 1-based (--one-based)"] = map(shifted, source.links)
    hints = [hint for hint, links in readings.items() if all(map(fits, links, corpus))]
    if not hints and all(map(fits, map(shifted, source.links), swapped(corpus))):
        hints = ["they are 1-based and swapped (--one-based --swap)"]
    return InputError(
        f"{source.name}:{record.line}: {link} is outside a pair of {len(x)} and {len(y)} words"
        + (f"; all links would fit if {' or if '.join(hints)}" if hints else "")
    )


def facing(source: LinkFile, corpus: Corpus) -> LinkFile:
    """A GIZA++ file of either direction, turned so that its sentences match the corpus.

    Lengths must match, but not words: the file may have been aligned on stems.
    """

    def likeness(file: LinkFile) -> tuple[int, int]:
        sides = [
            (written, actual)
            for pairs in zip(file.sentences, corpus, strict=False)
            for written, actual in zip(*pairs, strict=True)
        ]
        same_words = sum(u == v for a, b in sides for u, v in zip(a, b, strict=False))
        return sum(len(a) == len(b) for a, b in sides), same_words

    best = max(source, source.turned(), key=likeness)
    require_lengths(best, corpus, "the corpus")
    return best


def require_lengths(source: LinkFile, corpus: Corpus, name: File) -> None:
    """Refuse a GIZA++ file whose sentences are not as long as those of the corpus."""
    for record, written, actual in zip(source.pairs, source.sentences, corpus, strict=False):
        (a, b), (c, d) = map(len, written), map(len, actual)
        if (a, b) != (c, d):
            raise InputError(
                f"{source.name}:{record.line}: the pair has {a} and {b} words, but {c} and {d} "
                f"in {name}; GIZA++ cuts long sentences and its tools drop empty ones"
            )
