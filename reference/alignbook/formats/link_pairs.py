"""Two link files that must describe the same pairs: two directions, or links and their gold.

There is no corpus to check them against, but a file that is misread shows: another reading makes
the two agree far better. That reading is never used. It is named in an error.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from alignbook.alignment.aer import Gold, Matches, alignment_error_rate, count_matches
from alignbook.alignment.vector import fits, transposed
from alignbook.corpus import Links
from alignbook.errors import InputError
from alignbook.formats.link_file import USUAL, Layout, LinkFile, open_links
from alignbook.formats.links import (
    ENOUGH_LINKS,
    mostly_skipped,
    too_sparse,
    unequal_lengths,
)
from alignbook.formats.text import File, common_length
from alignbook.work import Report, silent

SAMPLE = 2000
"""How many pairs are examined for signs that a file is misread."""

FAR_BETTER = 0.15
"""By how much another reading must lower the error rate."""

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
    length = max(first.length, second.length)
    forward, reverse = first.listed(length, report), second.listed(length, report)
    common_length((y_given_x, forward), (x_given_y, reverse))
    if fault := unequal_lengths(first, second.sentences, x_given_y):
        raise InputError(fault)
    both = list(zip(forward, reverse, strict=False))
    if not layouts[0].force:
        _refuse_one_side_swapped(both[:SAMPLE], (y_given_x, x_given_y), layouts, report)
        _refuse_exchanged(both, y_given_x, x_given_y)
    return both


def _has_several(links: Links, side: int) -> bool:
    """Whether some word of x (side 0) or of y (side 1) has more than one link."""
    return len({link[side] for link in links}) < len(links)


def _refuse_or_note(message: str, as_told: Matches, other: Matches, report: Report) -> None:
    """Refuse, if the other reading matches so many more links that it cannot be chance."""
    if other.possible_found - as_told.possible_found >= ENOUGH_LINKS:
        raise InputError(f"{message}, {_OR_FORCE}")
    report(f"note: {message}")


def _refuse_one_side_swapped(
    both: Directions, files: tuple[File, File], layouts: tuple[Layout, Layout], report: Report
) -> None:
    forward = [links for links, _ in both]
    as_told = count_matches(forward, [Gold(links) for _, links in both])
    swapped = count_matches(forward, [Gold(transposed(links)) for _, links in both])
    if alignment_error_rate(swapped) < alignment_error_rate(as_told) - FAR_BETTER:
        k = 0 if any(_has_several(links, 1) for links in forward) else 1
        advice = f"{'leave out' if layouts[k].swap else 'say'} --{('first', 'second')[k]}-swap"
        message = f"{files[k]}:1: agrees far better with the other direction if swapped; {advice}"
        _refuse_or_note(message, as_told, swapped, report)


def _refuse_exchanged(both: Directions, y_given_x: File, x_given_y: File) -> None:
    """A model of p(y|x) gives each y word at most one link, and a model of p(x|y) each x word."""
    if any(_has_several(forward, 0) or _has_several(reverse, 1) for forward, reverse in both):
        return
    wrong = [n for n, (forward, _) in enumerate(both, 1) if _has_several(forward, 1)]
    if wrong and any(_has_several(reverse, 0) for _, reverse in both):
        raise InputError(
            f"{y_given_x}: in pair {wrong[0]} a y word has several links, and in {x_given_y} "
            f"only x words have; name the two files in the other order, {_OR_FORCE}"
        )


class Scored(NamedTuple):
    """Links and gold, and the number of `pairs`. Pairs that neither file mentions are left out."""

    links: list[Links]
    gold: list[Gold]
    pairs: int


class _Comparison(NamedTuple):
    """One reading of a file of links and of its gold, which starts after `skip` pairs."""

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

    def gold_fits(self) -> bool:
        pairs = enumerate(self.links.sentences[self.skip :], 1)
        return all(fits(self.gold.links(n), pair) for n, pair in pairs)

    def fault(self) -> str:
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
        linked = sum(0 < n - skip <= needed for n in links.by_number)
        return mostly_skipped(gold) if linked > 2 * len(gold.pairs) else ""

    def readings(self) -> Iterator["_Comparison"]:
        golds = list(self.gold.readings(swaps=False))
        for links in self.links.readings():
            for gold in golds:
                yield _Comparison(links, gold, self.skip)
                if gold.layout.in_order and not self.skip and gold.pairs[0].number > 1:
                    yield _Comparison(links, gold, gold.pairs[0].number - 1)

    def options_for(self, other: "_Comparison") -> list[str]:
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
    told = _Comparison(open_links(links_file, encoding, layouts[0]), gold, skip)
    turned = told._replace(links=told.links.changed("swap"))
    if not told.gold_fits() and turned.gold_fits():  # a GIZA++ file of the other direction
        told = turned
    if layouts[0].force and not told.fault():
        return told.scored()
    _refuse_misread(told, report)
    scored = told.scored()
    _refuse_gold_as_links(told, scored)
    if told.links.is_naacl and (last := told.links.length) < skip + scored.pairs:
        report(f"note: {links_file} has no links after sentence {last} of {skip + scored.pairs}")
    return scored


def _refuse_misread(told: _Comparison, report: Report) -> None:
    """Refuse files that cannot be scored as told, or that match far better in another reading."""

    def cost(other: _Comparison) -> tuple[float, int]:
        options = told.options_for(other)
        # Gold that skips a number is ambiguous, so any gain from taking it in order counts.
        drastic = told.links.is_naacl or any(o.endswith(("swap", "based")) for o in options)
        margin = FAR_BETTER if options and drastic else 0
        return alignment_error_rate(other.matches()) + margin, len(options)

    best = min((other for other in told.readings() if not other.fault()), key=cost, default=told)
    advice = " ".join(told.options_for(best))
    advice = advice if advice.startswith("leave out") else f"say {advice}"
    if fault := told.fault():
        raise InputError(fault if best is told else f"{fault}; {advice}")
    message = f"{told.links.name} matches {told.gold.name} better in another reading; {advice}"
    if "in-order" in advice and not told.links.is_naacl:
        raise InputError(f"{message}, {_OR_FORCE}")
    if told.options_for(best):
        _refuse_or_note(message, told.matches(), best.matches(), report)


def _refuse_gold_as_links(told: _Comparison, scored: Scored) -> None:
    """Only gold has possible links. A gold file may still be compared with itself."""
    graded = next((record for record in told.links.records if record.unsure), None)
    same = scored.links == [gold.possible for gold in scored.gold]
    if graded and not (same and any(record.unsure for record in told.gold.pairs)):
        raise InputError(
            f"{told.links.name}:{graded.line}: has a possible link, as only gold does; "
            f"name the links first and the gold second, {_OR_FORCE}"
        )
