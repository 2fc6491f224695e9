"""Symmetrization. The heuristics leave the order of scanning open, so any order is right."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import itemgetter
from random import Random

from alignbook.alignment.symmetrize import (
    BLOCK,
    DIAGONAL,
    ORDERS,
    Move,
    Order,
    Rule,
    Selection,
    final,
    grow,
    grow_once,
    possible_moves,
)
from alignbook.alignment.symmetrize import Step as StepTaken
from alignbook.alignment.vector import transposed
from alignbook.corpus import Link, Links
from alignbook.oracle import shapes
from alignbook.oracle.task import Ask, Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.scan_orders import Rules, nearest_result
from alignbook.oracle.variation import ANSWER, Case, Step, same


def symmetrized(
    y_given_x: Links,
    x_given_y: Links,
    *,
    heuristic: str,
    done_as: Callable[[str], str] = same,
    second: Callable[[Links], Links] = same,
    order: Order = ORDERS["moses"],
    offsets: Sequence[tuple[int, int]] = DIAGONAL,
    passes: Callable[[Selection, Sequence[Move], Rule], Iterable[StepTaken]] = grow,
    rule: Callable[..., bool] = Selection.either_unaligned,
    finals: Callable[[Links, Links], Sequence[Links]] = lambda first, second: (first, second),
    wanted: Links | None = None,
    start: Callable[[Links, Links], Selection] = lambda first, second: Selection(first & second),
    fails: Callable[[Links, Links], bool] = lambda both, union: False,
) -> Links:
    """`alignment.symmetrize`, from its own parts. Where an order gives `wanted`, that is taken."""
    heuristic, x_given_y = done_as(heuristic), second(x_given_y)
    selection, union = start(y_given_x, x_given_y), y_given_x | x_given_y
    if fails(selection.links, union):
        raise ValueError("no links come of this")
    around = () if "grow" not in heuristic else offsets if "diag" in heuristic else BLOCK
    moves = possible_moves(union - selection.links, union, around, order)
    last = FINAL_RULES.get(heuristic.rpartition("-")[2], lambda selection, link: False)
    list(passes(selection, moves, partial(rule, selection)))
    for links in finals(y_given_x, x_given_y):
        list(final(selection, links, partial(last, selection), order))
    if wanted is None or wanted == selection.links:
        return selection.links
    both = y_given_x & x_given_y
    return nearest_result(selection.links, wanted, both, union, Rules(moves, rule, last))


FINAL_RULES: dict[str, Callable[..., bool]] = {
    "final": Selection.either_unaligned,
    "and": Selection.both_unaligned,
    "union": lambda selection, link: True,
}


def _grow_from_snapshots(
    selection: Selection, moves: Sequence[Move], rule: Rule
) -> Iterator[StepTaken]:
    while added := list(grow_once(selection, [m for m in moves if m[0] in selection.links], rule)):
        yield from added
        moves = [move for move in moves if move[2] not in selection.links]


class _Forgetful(Selection):
    """The words of a new link do not become aligned."""

    def add(self, link: Link) -> None:
        self.links.add(link)


def _aligned_in_own_direction(y_given_x: Links, x_given_y: Links) -> Selection:
    selection = Selection(y_given_x & x_given_y)
    selection.x_aligned = {j for j, _ in x_given_y}
    selection.y_aligned = {i for _, i in y_given_x}
    return selection


def _touch(links: Links, others: Links) -> bool:
    return any((j + dj, i + di) in others for j, i in links for dj, di in DIAGONAL)


ORDER = Step[Order]("order", "the order of scanning")
OFFSETS = Step[Sequence[tuple[int, int]]]("offsets", "the neighbours")
PASSES = Step[Callable[[Selection, Sequence[Move], Rule], Iterable[StepTaken]]]("passes", "growing")
FINALS = Step[Callable[[Links, Links], Sequence[Links]]]("finals", "the final step")
WANTED = Step[Links | None]("wanted", "the order of scanning")
HEURISTIC = Step[Callable[[str], str]]("done_as", "the heuristic")
SECOND = Step[Callable[[Links], Links]]("second", "reading the two directions")
START = Step[Callable[[Links, Links], Selection]]("start", "the aligned words")
FAILING = Step[Callable[[Links, Links], bool]]("fails", "growing")
RULE = Step[Callable[[Selection, Link], bool]]("rule", "the test for growing")

CONVENTIONS = [
    ORDER.convention(
        "atools-order",
        "Candidates are scanned by (x, y), as in fast_align's atools.",
        ORDERS["atools"],
    ),
    ORDER.convention(
        "atools-order-transposed",
        "Candidates are scanned by (y, x).",
        Order(itemgetter(1, 0), lambda move: (move[2][::-1], move[1])),
    ),
    ORDER.convention(
        "x-outermost",
        "The chosen links are scanned by (x, y), as in Koehn's pseudo-code with x as English.",
        Order(itemgetter(0, 1), itemgetter(0, 1)),
    ).also(OFFSETS, [(di, dj) for dj, di in DIAGONAL]),
    PASSES.convention(
        "passes-from-snapshots",
        "A link that is added can only be grown from in the next pass.",
        _grow_from_snapshots,
    ),
    FINALS.convention(
        "x-given-y-finalised-first",
        "The final step takes the links of p(x | y) first.",
        lambda first, second: (second, first),
    ),
    FINALS.convention(
        "one-final-scan",
        "The final step scans the union once, not each direction in turn.",
        lambda first, second: [first | second],
    ),
    WANTED.convention(
        "any-scan-order", "The rules are applied in some other order.", ANSWER, tie=True
    ).also(PASSES, grow),
]

MISTAKES = {  # each with a pattern for the heuristics in which it can be made
    HEURISTIC.mistake(
        "union-returned",
        "Every link of either direction is kept, as in NLTK 3.10.4.",
        "Add a link only if one of its words is still unaligned. Check that this test can fail: "
        "it must look for a position among positions, not among links.",
        lambda heuristic: "union",
    ): "grow|intersect",
    HEURISTIC.mistake(
        "intersection-returned",
        "Nothing is added to the intersection.",
        "Take the candidates from the union, and keep the links that you add.",
        lambda heuristic: "intersect",
    ): "grow|union",
    SECOND.mistake(
        "one-direction-not-flipped",
        "The two directions are combined with their positions in different orders.",
        "Write both as (x, y) before intersecting them.",
        transposed,
    ): "",
    RULE.mistake(
        "grows-if-both-unaligned",
        "Growing needs both words to be unaligned: AND for OR.",
        "One unaligned word is enough. Only the last step of final-and needs both.",
        Selection.both_unaligned,
    ): "grow",
    RULE.mistake(
        "grows-without-test",
        "Growing adds every neighbour in the union, even if both its words are aligned.",
        "Test for an unaligned word, and mark both words as aligned after each addition.",
        lambda selection, link: link not in selection.links,
    ): "grow",
    PASSES.mistake(
        "one-growing-pass",
        "Growing stops after one pass.",
        "Repeat until a whole pass adds nothing.",
        grow_once,
    ): "grow",
    HEURISTIC.mistake(
        "no-diagonals",
        "Only the four neighbours that share a side are tried.",
        "With diag, try the four corners too.",
        lambda heuristic: heuristic.replace("-diag", ""),
    ): "diag",
    HEURISTIC.mistake(
        "final-for-final-and",
        "The last step adds a link if either word is unaligned: OR for AND.",
        "In final-and, both words must be unaligned.",
        lambda heuristic: heuristic.removesuffix("-and"),
    ): "final-and",
    HEURISTIC.mistake(
        "final-and-for-final",
        "The last step needs both words to be unaligned: AND for OR.",
        "In final, one unaligned word is enough.",
        lambda heuristic: f"{heuristic}-and",
    ): "final$",
    HEURISTIC.mistake(
        "no-final-step",
        "The last step is missing.",
        "After growing, add each direction's remaining links that the rule allows.",
        lambda heuristic: heuristic.partition("-final")[0],
    ): "final",
    START.mistake(
        "aligned-words-not-updated",
        "A word counts as aligned only if the intersection links it.",
        "Mark both words as aligned whenever you add a link.",
        lambda first, second: _Forgetful(first & second),
    ).also(WANTED, None): "final-and",  # in the others it gives the links of a mistake above
    START.mistake(
        "aligned-words-from-directions",
        "A word counts as aligned from the start if its own direction links it.",
        "At the start, only the words of the intersection are aligned.",
        _aligned_in_own_direction,
    ).also(WANTED, None): "grow",
    FAILING.mistake(
        "fails-without-links",
        "It fails on a pair that has no links in either direction.",
        "Do not take the lengths from the highest link, or give `max` a default.",
        lambda both, union: not union,
        rare=True,
    ): "",
    FAILING.mistake(
        "fails-with-nothing-to-grow",
        "It fails, or never ends, if no link of the intersection has a neighbour in the union.",
        "Stop as soon as a pass adds nothing, whether or not it had a neighbour to try.",
        lambda both, union: bool(union) and not _touch(both, union),
        rare=True,
    ): "diag",
}


def symmetrization_cases(seed: int = 0, count: int = 60) -> Iterator[Case]:
    """Two small pairs on which order matters, and noisy diagonals in both directions."""
    yield {"y_given_x": {(0, 0), (1, 1)}, "x_given_y": {(0, 1), (1, 1)}}
    yield {"y_given_x": {(0, 0), (1, 1), (3, 2), (3, 3)}, "x_given_y": {(0, 0), (2, 2), (3, 3)}}
    random = Random(seed)
    for n in range(count):
        x_length, y_length, spread = random.randint(3, 9), random.randint(3, 9), n % 2 + 1
        yield {
            "y_given_x": set(transposed(samples.links(random, y_length, x_length, spread))),
            "x_given_y": samples.links(random, x_length, y_length, spread),
        }


def hard_directions(seed: int) -> Iterator[Case]:
    """Directions that are empty, that share no link, and that belong to a long pair."""
    random = Random(seed)
    some = samples.links(random, 4, 4) | {(0, 0)}
    apart = {(j, i + 5) for j, i in some}
    x_given_y, y_given_x = (
        {(j + start, i + start) for start in (0, 60, 125) for j, i in samples.links(random, 7, 7)}
        for _ in range(2)
    )
    empty: Links = set()
    for first, second in [(empty, empty), (some, empty), (empty, some), (transposed(apart), apart)]:
        yield {"y_given_x": set(first), "x_given_y": set(second)}
    yield {"y_given_x": set(transposed(y_given_x)), "x_given_y": x_given_y}


def between_intersection_and_union(ask: Ask, case: Case) -> str | None:
    """The result has every link of both directions, and none that is in neither."""
    first, second = case.values()
    for j, i in sorted((first & second) - ask(case)):
        return f"Your result lacks {j}-{i}, which both directions have."
    for j, i in sorted(ask(case) - (first | second)):
        return f"Your result has {j}-{i}, which neither direction has."
    return None


def symmetrization(heuristic: str) -> Task:
    """The task of one heuristic, with the mistakes that can be made in it."""
    possible = [m for m, pattern in MISTAKES.items() if re.search(pattern, heuristic)]
    conventions = [c for c in CONVENTIONS if "final" in heuristic or FINALS not in c.changes]
    return Task(
        heuristic,
        f"Combine one pair's links by {heuristic}. Both directions are written (x, y).",
        f"the heuristic {heuristic} (Koehn, Och & Marcu, 2003)",
        partial(symmetrized, heuristic=heuristic),
        shapes.links,
        symmetrization_cases,
        [*conventions, *possible] if "grow" in heuristic else possible,
        cell="link {0}",
        more_cases=partial(symmetrization_cases, count=30),
        hard_cases=hard_directions,
        laws=[between_intersection_and_union],
    )
