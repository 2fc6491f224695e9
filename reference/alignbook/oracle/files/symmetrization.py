"""Check the links that another tool combined from the two directions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

from alignbook.alignment.aer import as_links_of_pairs
from alignbook.alignment.symmetrize import DEFAULT_HEURISTIC, HEURISTICS, ORDERS, symmetrize
from alignbook.alignment.vector import transposed
from alignbook.corpus import Links
from alignbook.errors import InputError
from alignbook.formats.link_pairs import Directions
from alignbook.inputs import as_links, as_list, as_two
from alignbook.oracle.diagnosis import Explanation, Observations, changes_in
from alignbook.oracle.files.clues import BrokenLaw, Wrong
from alignbook.oracle.files.search import Allow, judge
from alignbook.oracle.tasks.symmetrize import SECOND, WANTED, symmetrization
from alignbook.oracle.verdict import Verdict, shown

SECOND_SWAPPED = SECOND.convention(
    "second-written-y-x", "The second file has its y positions first.", transposed
)


def check_symmetrized(
    directions: Directions,
    links: Sequence[Links],
    heuristic: str = DEFAULT_HEURISTIC,
    order: str = "moses",
    allow: Allow = None,
) -> Verdict:
    """Check each pair's `links` against its `(y_given_x, x_given_y)`."""
    symmetrize(set(), set(), heuristic, order)  # refuses an unknown name
    links = as_links_of_pairs(links)
    directions = [
        (as_links(forward), as_links(reverse))
        for forward, reverse in (
            as_two(two, "directions") for two in as_list(directions, "directions")
        )
    ]
    if len(links) != len(directions) or not links:
        raise InputError(f"{len(links)} sets of links for {len(directions)} pairs")
    task = symmetrization(heuristic).with_defaults(order=ORDERS[order])
    if sum(len(a & transposed(b)) - len(a & b) for a, b in directions) > 0:
        # The directions agree better if one is swapped, so to swap it is no mistake.
        others = [v for v in task.variations if v.step != SECOND]
        task = replace(task, variations=[*others, SECOND_SWAPPED])
    cases = ({"y_given_x": first, "x_given_y": second} for first, second in directions)
    observed = Observations(task, list(zip(cases, links, strict=True)), _one_order)
    return judge(observed, partial(_clues, observed), allow=allow)


def _one_order(explanation: Explanation) -> bool:
    """Another order adds nothing to "any order", and would cost one more run over the corpus."""
    orders = [v for v in explanation if not v.fix and v is not SECOND_SWAPPED]
    return len(orders) <= 1 or WANTED not in changes_in(explanation)


def _clues(observed: Observations, verdict: Verdict, wrong: Wrong) -> Iterator[str]:
    second = changes_in(tuple(verdict.conventions)).get(SECOND, set)
    lines = [(case["y_given_x"], second(case["x_given_y"]), a) for case, a in observed.answers]
    for n, (forward, reverse, found) in enumerate(lines, 1):
        if lost := forward & reverse - found:
            yield BrokenLaw(f"Line {n} lacks {shown(min(lost))}, which both directions have.")
            break
        if new := found - forward - reverse:
            yield BrokenLaw(f"Line {n} has {shown(min(new))}, which neither direction has.")
            break
    for name, order in product(HEURISTICS, ORDERS):
        if all(symmetrize(a, b, name, order) == found for a, b, found in lines):
            yield f"Your links are exactly those of --heuristic {name}."
            break
    extra = sum(cell.expected is None for _, cell in wrong)
    yield (
        f"{len({n for n, _ in wrong}):,} of {len(lines):,} lines differ, with {extra:,} links too "
        f"many and {len(wrong) - extra:,} missing."
    )
