"""Two link files that must describe the same pairs: two directions, or links and their gold.

There is no corpus to check them against. But if a file is misread, another reading makes the two
agree far better. That reading is never used: an error names the options that give it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from alignbook.alignment.aer import Gold, Matches, alignment_error_rate, count_matches
from alignbook.alignment.vector import fits, transposed
from alignbook.corpus import Link, Links
from alignbook.errors import InputError
from alignbook.formats.link_file import USUAL, Layout, LinkFile, open_links
from alignbook.formats.links import (
    ENOUGH_LINKS,
    mostly_skipped,
    too_long,
    too_sparse,
    unequal_lengths,
)
from alignbook.formats.text import File, common_length
from alignbook.work import Report, silent

SAMPLE = 2000
"""How many pairs are examined for signs that a file is misread."""

FAR_BETTER = 0.15
"""By how much a reading with other positions must lower the error rate."""

LATE_START = 4
"""How many pairs at the start may have no gold, before it looks like gold for later lines."""

Directions: TypeAlias = Sequence[tuple[Links, Links]]

_OR_FORCE = "or --force to go on as it is"


def read_directions(
    y_given_x: File,
    x_given_y: File,
    encoding: str = "utf-8",
    layouts: tuple[Layout, Layout] = (USUAL, USUAL),
    report: Report = silent,
) -> list[tuple[Links, Links]]:
    """For each pair, the two sets of links that `symmetrize` takes."""
    first = open_links(y_given_x, encoding, layouts[0]).checked(too_sparse)
    second = open_links(x_given_y, encoding, layouts[1]).checked(too_sparse)
    if first.sentences:  # this model generated y, and GIZA++ writes that side first
        first = first.changed("swap")
    if first.is_naacl != second.is_naacl:
        numbered, by_line = (first, second) if first.is_naacl else (second, first)
        numbered.checked(lambda reading: too_long(reading, by_line.length, by_line.name))
    length = max(first.length, second.length)
    forward, reverse = first.listed(length, report), second.listed(length, report)
    examined = min(SAMPLE, common_length((y_given_x, forward), (x_given_y, reverse)))
    if fault := unequal_lengths(first, second.sentences, x_given_y):
        raise InputError(fault)
    if not layouts[0].force:
        sample = forward[:examined], reverse[:examined]
        _refuse_misread_directions(*sample, (y_given_x, x_given_y), layouts, report)
    return list(zip(forward, reverse, strict=False))


def _sides_with_several(links: Sequence[Links]) -> set[str]:
    """The sides, of "x" and "y", on which some word has more than one link."""
    sides = enumerate("xy")
    return {s for k, s in sides if any(len({link[k] for link in a}) < len(a) for a in links)}


def _refuse_misread_directions(
    forward: Sequence[Links],
    reverse: Sequence[Links],
    files: tuple[File, File],
    layouts: tuple[Layout, Layout],
    report: Report,
) -> None:
    """Under p(y|x) only an x word can have several links, and under p(x|y) only a y word."""
    first, second = _sides_with_several(forward), _sides_with_several(reverse)
    if (first, second) == ({"y"}, {"x"}):
        raise InputError(
            f"{files[0]}:1: only y words have several links, and in {files[1]} only x words; "
            f"name the two files in the other order, {_OR_FORCE}"
        )
    if (first, second) == ({"x"}, {"y"}):  # both are right, however little they agree
        return
    as_told = count_matches(forward, [Gold(links) for links in reverse])
    swapped = count_matches(forward, [Gold(transposed(links)) for links in reverse])
    margin = 0 if first == second and len(first) == 1 else FAR_BETTER  # one direction, twice?
    if alignment_error_rate(swapped) < alignment_error_rate(as_told) - margin:
        k = 0 if first == {"y"} or second == {"y"} else 1
        advice = f"{'leave out' if layouts[k].swap else 'say'} --{('first', 'second')[k]}-swap"
        message = f"{files[k]}:1: agrees better with the other direction if swapped; {advice}"
        _refuse_or_note(message, as_told, swapped, report)


def _refuse_or_note(message: str, as_told: Matches, other: Matches, report: Report) -> None:
    """Refuse, if the other reading matches so many more links that it cannot be chance."""
    if other.possible_found - as_told.possible_found >= ENOUGH_LINKS:
        raise InputError(f"{message}, {_OR_FORCE}")
    report(f"note: {message}")


class Scored(NamedTuple):
    """Links and gold, and the number of `pairs`. Pairs that neither file mentions are left out."""

    links: list[Links]
    gold: list[Gold]
    pairs: int


class _Reading(NamedTuple):
    """One way to read a file of links and its gold, which starts after `skip` pairs."""

    links: LinkFile
    gold: LinkFile
    skip: int

    def scored(self, limit: int | None = None) -> Scored:
        links, gold, skip = self
        length = gold.last_linked or gold.length
        if links.last_linked - skip <= gold.length:  # the files end together: blank gold counts
            length = max(length, min(links.length - skip, gold.length))
        mentioned = gold.by_number.keys() | {n - skip for n in links.by_number}
        numbers = sorted(n for n in mentioned if 1 <= n <= length)[:limit]
        return Scored([links.links(skip + n) for n in numbers], [*map(gold.gold, numbers)], length)

    def matches(self) -> Matches:
        return count_matches(*self.scored(SAMPLE)[:2])

    def found(self) -> set[tuple[int, Link]]:
        """The gold links that are matched, each with its sentence number as written."""
        links, gold, skip = self
        pairs = gold.by_number.items()
        return {(r.number, a) for n, r in pairs for a in gold.links(n) & links.links(skip + n)}

    def gold_fits(self) -> bool:
        """Whether the gold fits the sentences of the links, if that file has any."""
        pairs = enumerate(self.links.sentences[self.skip :], 1)
        return all(fits(self.gold.links(n), pair) for n, pair in pairs)

    def fault(self) -> str:
        """Why the files cannot be scored in this reading, or "" if they can."""
        links, gold, skip = self
        if fault := links.fault or gold.fault:
            return fault
        found, needed = max(links.length - skip, 0), gold.last_linked or gold.length
        if found < (min(needed, 1) if links.is_naacl else needed):
            after = f" after {skip}" if skip else ""
            return f"{links.name} has links for {found} pairs{after}, but {gold.name} has {needed}"
        if not self.gold_fits():
            return f"{links.name}: the gold links do not fit these sentences, either way round"
        for ours, theirs in zip(links.pairs[skip:], gold.pairs, strict=False):
            if ours.id and theirs.id and ours.id.lstrip("0") != theirs.id.lstrip("0"):
                return f"{gold.name}:{theirs.line}: has the id {theirs.id}, but the links {ours.id}"
        without_gold = {n - skip for n in links.by_number} - gold.by_number.keys()
        many = sum(0 < n <= needed for n in without_gold) > len(gold.pairs)
        return mostly_skipped(gold) if many else ""

    def alternatives(self) -> Iterator["_Reading"]:
        golds = list(self.gold.readings(swaps=False))
        for links in self.links.readings():
            for gold in golds:
                yield _Reading(links, gold, self.skip)
                if gold.layout.in_order and not self.skip and gold.pairs[0].number > 1:
                    yield _Reading(links, gold, gold.pairs[0].number - 1)

    def options_for(self, other: "_Reading") -> list[str]:
        skip = [f"--skip {other.skip}"] * (other.skip != self.skip)
        return [*self.gold.options_for(other.gold), *self.links.options_for(other.links), *skip]


def read_scored(
    links_file: File,
    gold_file: File,
    encoding: str = "utf-8",
    layouts: tuple[Layout, Layout] = (USUAL, USUAL),
    skip: int = 0,
    report: Report = silent,
) -> Scored:
    """Links and gold for the pairs that the gold covers, which start after `skip` pairs."""
    gold = open_links(gold_file, encoding, layouts[1], "--gold-")
    if not gold.pairs:
        raise InputError(f"{gold_file}: is empty")
    told = _Reading(open_links(links_file, encoding, layouts[0]), gold, skip)
    other_direction = told._replace(links=told.links.changed("swap"))
    if not told.gold_fits() and other_direction.gold_fits():  # only an A3 file can show this
        told = other_direction
    if not layouts[0].force:
        _refuse_gold_as_links(told)
    elif not told.fault():
        return told.scored()
    _refuse_misread(told, report)
    scored = told.scored()
    if told.links.is_naacl and (last := told.links.length) < skip + scored.pairs:
        report(f"note: {links_file} has no links after sentence {last} of {skip + scored.pairs}")
    return scored


def _refuse_misread(told: _Reading, report: Report) -> None:
    """Refuse files that cannot be scored as told, or that match far better in another reading."""

    def moves_links(other: _Reading) -> bool:  # and does not merely renumber the pairs
        return any(option.endswith(("swap", "based")) for option in told.options_for(other))

    def cost(other: _Reading) -> tuple[float, int]:
        rate = alignment_error_rate(other.matches()) + FAR_BETTER * moves_links(other)
        return rate, len(told.options_for(other))

    fault = told.fault()
    others = [
        other
        for other in told.alternatives()
        if told.options_for(other) and not other.fault()
        if fault or moves_links(other) or _has_better_numbers(told, other)
    ]
    best = min(others if fault else [told, *others], key=cost, default=told)
    advice = " ".join(told.options_for(best))
    advice = advice if advice.startswith("leave out") else f"say {advice}"
    if fault:
        or_force = f", {_OR_FORCE}" if fault == mostly_skipped(told.gold) else ""
        raise InputError(fault if best is told else f"{fault}; {advice}{or_force}")
    message = f"{told.links.name} matches {told.gold.name} better in another reading; {advice}"
    if moves_links(best):
        _refuse_or_note(message, told.matches(), best.matches(), report)
    elif best is not told:
        raise InputError(f"{message}, {_OR_FORCE}")


def _has_better_numbers(told: _Reading, other: _Reading) -> bool:
    """Whether there is reason to take the sentence numbers as the `other` reading does.

    A gap in them may be a pair without links, so the other reading must match far more gold links
    than it loses. Or it skips a long run of pairs before the gold begins.
    """
    before, after = told.found(), other.found()
    gained, lost = len(after - before), len(before - after)
    skipped = sum(told.skip < n <= other.skip for n in told.links.by_number)
    return gained > 2 * (lost + 1) or (skipped > LATE_START and gained >= lost)


def _refuse_gold_as_links(told: _Reading) -> None:
    """Only gold has possible links. A gold file may still be compared with itself."""
    if not (graded := next((record for record in told.links.records if record.unsure), None)):
        return
    links, gold, _ = told.scored()
    if links != [g.possible for g in gold] or not any(r.unsure for r in told.gold.pairs):
        raise InputError(
            f"{told.links.name}:{graded.line}: has a possible link, as only gold does; "
            f"name the links first and the gold second, {_OR_FORCE}"
        )
