"""One link file of any format, as 0-based `(x, y)` positions for pairs that count from 1.

A file seldom says which side comes first, where counting starts or what its sentence numbers mean.
Each format has a convention, and a `Layout` overrides it. Other layouts are tried only to find
the options that an error should advise.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, groupby
from operator import attrgetter
from typing import Any, NamedTuple

from alignbook.alignment.aer import Gold
from alignbook.alignment.vector import transposed
from alignbook.corpus import Links, Pair
from alignbook.errors import InputError
from alignbook.formats.link_syntax import NO_LINKS, PARSERS, Record, recognise
from alignbook.formats.text import File, read_lines
from alignbook.work import Report, silent


class Layout(NamedTuple):
    """How a file is written: a format (`None` to recognise it), and departures from its rules.

    `one_based` is for formats that count from 0, and `zero_based` for those that count from 1.
    `in_order` takes sentence numbers for ids: the lowest is the first pair, the next the second.
    `force` reads the file in this way even if another way looks likelier.
    """

    format: str | None = None
    swap: bool = False
    one_based: bool = False
    zero_based: bool = False
    in_order: bool = False
    force: bool = False


USUAL = Layout()

_MEANINGS = {
    "in_order": "numbered by id",
    "one_based": "1-based",
    "zero_based": "0-based",
    "swap": "swapped",
}
_NO_RECORD = Record(0, 0, NO_LINKS)


@dataclass(frozen=True)
class LinkFile:
    """A file's `records` as written, and the same gathered into one record for each of its `pairs`.

    `prefix` is how the options for this file begin: `--` or `--gold-`.
    """

    name: File
    records: Sequence[Record] = field(repr=False)
    pairs: Sequence[Record] = field(repr=False)
    layout: Layout
    prefix: str = "--"

    @property
    def is_naacl(self) -> bool:
        """Whether positions usually count from 1, and a pair without links leaves no trace."""
        return self.layout.format in ("naacl", "collins")

    @cached_property
    def by_number(self) -> dict[int, Record]:
        """The pairs that the file mentions, in order, by their place in the corpus."""
        if self.layout.in_order:
            return dict(enumerate(self.pairs, 1))
        return {record.number: record for record in self.pairs}

    @property
    def length(self) -> int:
        """The number of the last pair that is mentioned."""
        return next(reversed(self.by_number), 0)

    @cached_property
    def last_linked(self) -> int:
        """The number of the last pair that has a link, or 0."""
        return next((n for n in reversed(self.by_number) if self.links(n)), 0)

    @cached_property
    def first_position(self) -> int:
        """The number that stands for the first word of a sentence."""
        if self.is_naacl:
            return int(not self.layout.zero_based)
        return int(self.layout.one_based and self.layout.format != "giza")

    def converted(self, links: Links) -> Links:
        """The file's links, counted from 0 and with x first. Links to NULL are dropped."""
        if links and self.first_position:
            links = {(j - 1, i - 1) for j, i in links if j and i}
        if links and self.layout.swap != (self.layout.format == "collins"):
            links = transposed(links)
        return links

    def links(self, number: int) -> Links:
        """All the links of one pair, sure or possible."""
        return self.converted(self.by_number.get(number, _NO_RECORD).links)

    def listed(self, at_least: int = 0, report: Report = silent) -> list[Links]:
        """The links of each pair. A NAACL file that stops early is filled up to `at_least`."""
        length = self.length
        if self.is_naacl and 0 < length < at_least:
            report(f"note: {self.name} has no links after sentence {length} of {at_least}")
            length = at_least
        return [self.links(n) for n in range(1, length + 1)]

    def gold(self, number: int) -> Gold:
        """The links of one pair, by grade."""
        links, unsure = self.links(number), self.by_number.get(number, _NO_RECORD).unsure
        return Gold(links - self.converted(unsure) if unsure else links, links)

    @cached_property
    def sentences(self) -> list[Pair]:
        """The pairs themselves, which only GIZA++'s format holds."""
        found = [record.sentences for record in self.pairs if record.sentences]
        return [(y, x) for x, y in found] if self.layout.swap else found

    @cached_property
    def fault(self) -> str:
        """A message about the first line that contradicts the layout, or "" if none does."""
        if (first := next(iter(self.by_number), 1)) < 1:
            return f"{self.name}:{self.by_number[first].line}: sentences are numbered from 1"
        for record in self.records if self.first_position else ():
            if self.is_naacl and (0, 0) in record.links and not self.layout.force:
                return f"{self.name}:{record.line}: links NULL to NULL, as 0 is NULL in this format"
            if not self.is_naacl and any(0 in link for link in record.links):
                return f"{self.name}:{record.line}: has a position 0, so is not 1-based"
        return ""

    def changed(self, *settings: str) -> "LinkFile":
        """The same file, with each of these settings of its layout switched on or off."""
        changes: dict[str, Any] = {name: not getattr(self.layout, name) for name in settings}
        return replace(self, layout=self.layout._replace(**changes)) if changes else self

    def readings(self, swaps: bool = True) -> Iterator["LinkFile"]:
        """The file under each layout that it does not contradict, beginning with its own."""
        settings = ["swap"] if swaps else []
        if self.layout.format != "giza":
            settings.append("zero_based" if self.is_naacl else "one_based")
        if any(record.number != n for n, record in enumerate(self.pairs, 1)):
            settings.append("in_order")
        for count in range(len(settings) + 1):
            changed = (self.changed(*chosen) for chosen in combinations(reversed(settings), count))
            yield from (reading for reading in changed if not reading.fault)

    def options_for(self, other: "LinkFile") -> dict[str, str]:
        """The options that give another reading of this file, each with what it means."""
        options = {}
        for setting, meaning in _MEANINGS.items():
            option, wanted = self.prefix + setting.replace("_", "-"), getattr(other.layout, setting)
            if wanted and not getattr(self.layout, setting):
                options[option] = meaning
            elif getattr(self.layout, setting) and not wanted:
                options[f"leave out {option}"] = f"not {meaning}"
        return options

    def checked(self, fault_of: Callable[["LinkFile"], str]) -> "LinkFile":
        """The file itself, unless it has a fault. The error names the fewest options that work."""
        if not (fault := self.fault or fault_of(self)):
            return self
        if cures := [self.options_for(other) for other in self.readings() if not fault_of(other)]:
            fewest = [cure for cure in cures if len(cure) == min(map(len, cures))]
            advice = " or ".join(f"{' and '.join(c.values())} ({' '.join(c)})" for c in fewest)
            fault += f"; all links would fit if they were {advice}"
        elif not ((forced := self.changed("force")).fault or fault_of(forced)):
            fault += "; if the file is right as it is, say --force"
        raise InputError(fault)


def _gathered(records: Sequence[Record]) -> Iterator[Record]:
    """One record for each pair, from one for each link. A link with both grades is sure."""
    for number, group in groupby(sorted(records, key=attrgetter("number")), attrgetter("number")):
        rows = list(group)
        links = {link for row in rows for link in row.links}
        sure = {link for row in rows if not row.unsure for link in row.links}
        yield Record(rows[0].line, number, links, links - sure)


def open_links(
    file: File, encoding: str = "utf-8", layout: Layout = USUAL, prefix: str = "--"
) -> LinkFile:
    """Read a file in the layout's format or, if that is `None`, in the one that it shows."""
    lines = read_lines(file, encoding)
    name = layout.format or recognise(lines)
    if name is None:
        raise InputError(
            f"{file}:1: three numbers can be `sentence x y` or `sentence y x`; "
            f"say {prefix}format naacl or {prefix}format collins"
        )
    if name not in PARSERS:
        raise InputError(f"unknown link format {name!r}; choose from {', '.join(PARSERS)}")
    records = list(PARSERS[name](lines, file))
    pairs = records if name in ("pharaoh", "giza") else list(_gathered(records))
    return LinkFile(file, records, pairs, layout._replace(format=name), prefix)
