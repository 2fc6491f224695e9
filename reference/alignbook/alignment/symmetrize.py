"""One set of links from two directions: keep what they agree on, then add cautiously.

Nabhan et al. describe the idea without fixing the details. These are the heuristics of Koehn, Och
and Marcu (2003), in the scan order of Moses's `symal` or of fast_align's `atools`. Both inputs are
written `(x position, y position)`, whichever model made them.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

from alignbook.corpus import Link, Links
from alignbook.errors import InputError
from alignbook.inputs import as_links

HEURISTICS = (
    "intersect",
    "union",
    "grow",
    "grow-final",
    "grow-final-and",
    "grow-diag",
    "grow-diag-final",
    "grow-diag-final-and",
)
DEFAULT_HEURISTIC = "grow-diag-final-and"

BLOCK = ((0, -1), (-1, 0), (0, 1), (1, 0))
"""From a link to the cells that share a side with it, in the order that Moses tries them."""

DIAGONAL = (*BLOCK, (-1, -1), (1, -1), (-1, 1), (1, 1))
"""The same, then the cells that share a corner."""

Move: TypeAlias = tuple[Link, int, Link]
"""`(neighbour, direction, candidate)`: once the neighbour is chosen, the candidate may follow."""

Rule: TypeAlias = Callable[[Link], bool]
"""Whether a link may be added now."""


class Order(NamedTuple):
    """Sort keys for links and for moves. What comes first can use up a word, so order matters."""

    link_key: Callable[[Link], Any]
    move_key: Callable[[Move], Any]


ORDERS = {
    # Visit the chosen links by (y, x), and look around each.
    "moses": Order(itemgetter(1, 0), lambda move: (move[0][1], move[0][0], move[1])),
    # Visit the candidates by (x, y), and look for a chosen link beside each.
    "atools": Order(itemgetter(0, 1), itemgetter(2, 1)),
}


class Step(NamedTuple):
    """One link added, the stage that added it and, when growing, the link that it grew from."""

    link: Link
    stage: str
    neighbour: Link | None = None

    @property
    def reason(self) -> str:
        """Why the link was added, in words."""
        if self.neighbour:
            j, i = self.neighbour
            return f"it touches {j}-{i}, and one of its words had no link"
        return {
            "intersect": "both directions have it",
            "union": "one direction has it",
            "final": "one direction has it, and one of its words had no link",
            "final-and": "one direction has it, and neither of its words had a link",
        }[self.stage]


class Selection:
    """The links chosen so far, and the positions that they cover."""

    def __init__(self, links: Links) -> None:
        self.links = set(links)
        self.x_aligned = {j for j, _ in links}
        self.y_aligned = {i for _, i in links}

    def add(self, link: Link) -> None:
        """Choose a link. From now on both its words are aligned."""
        self.links.add(link)
        self.x_aligned.add(link[0])
        self.y_aligned.add(link[1])

    def either_unaligned(self, link: Link) -> bool:
        """The rule of `grow` and `final`: the link gives some word its first partner."""
        return link[0] not in self.x_aligned or link[1] not in self.y_aligned

    def both_unaligned(self, link: Link) -> bool:
        """The rule of `final-and`: the link gives both words their first partner."""
        return link[0] not in self.x_aligned and link[1] not in self.y_aligned


def possible_moves(
    candidates: Iterable[Link], union: Links, offsets: Sequence[tuple[int, int]], order: Order
) -> list[Move]:
    """Every way to reach a candidate from a neighbour in the union, in the order of trying.

    Examples:
        >>> possible_moves([(1, 1)], {(0, 0), (1, 1), (5, 5)}, DIAGONAL, ORDERS["moses"])
        [((0, 0), 7, (1, 1))]
    """
    moves = [
        (neighbour, direction, (j, i))
        for j, i in candidates
        for direction, (dj, di) in enumerate(offsets)
        if (neighbour := (j - dj, i - di)) in union
    ]
    return sorted(moves, key=order.move_key)


def grow_once(selection: Selection, moves: Iterable[Move], allowed: Rule) -> Iterator[Step]:
    """One pass: add each allowed candidate that touches a chosen link, with immediate effect."""
    for neighbour, _, candidate in moves:
        if neighbour in selection.links and allowed(candidate):
            selection.add(candidate)
            yield Step(candidate, "grow", neighbour)


def grow(selection: Selection, moves: Sequence[Move], allowed: Rule) -> Iterator[Step]:
    """Repeat the pass until it adds nothing."""
    while added := list(grow_once(selection, moves, allowed)):
        yield from added
        moves = [move for move in moves if move[2] not in selection.links]


def final(
    selection: Selection, candidates: Links, allowed: Rule, order: Order, stage: str = "final"
) -> Iterator[Step]:
    """Add the allowed links of one direction, whether or not they touch a chosen link."""
    for link in sorted(candidates - selection.links, key=order.link_key):
        if allowed(link):
            selection.add(link)
            yield Step(link, stage)


def additions(y_given_x: Links, x_given_y: Links, heuristic: str, order: Order) -> Iterator[Step]:
    """What a heuristic adds to the intersection, link by link."""
    selection, union = Selection(y_given_x & x_given_y), y_given_x | x_given_y
    disputed = union - selection.links
    if heuristic == "union":
        yield from (Step(link, "union") for link in sorted(disputed, key=order.link_key))
    if "grow" in heuristic:
        candidates = filter(selection.either_unaligned, disputed)
        moves = possible_moves(candidates, union, DIAGONAL if "diag" in heuristic else BLOCK, order)
        yield from grow(selection, moves, selection.either_unaligned)
    for links in (y_given_x, x_given_y):
        if heuristic.endswith("final"):
            yield from final(selection, links, selection.either_unaligned, order)
        if heuristic.endswith("final-and"):
            yield from final(selection, links, selection.both_unaligned, order, "final-and")


def combined(y_given_x: Links, x_given_y: Links, heuristic: str, order: Order) -> Links:
    """The intersection, with all that the heuristic adds to it."""
    added = additions(y_given_x, x_given_y, heuristic, order)
    return (y_given_x & x_given_y) | {step.link for step in added}


def symmetrize(
    y_given_x: Links,
    x_given_y: Links,
    heuristic: str = DEFAULT_HEURISTIC,
    order: str | Order = "moses",
) -> Links:
    r"""The links of one pair, from those of the models of $p(y \mid x)$ and $p(x \mid y)$.

    $$A_{y \mid x} \cap A_{x \mid y} \subseteq A \subseteq A_{y \mid x} \cup A_{x \mid y}$$

    Examples:
        >>> sorted(symmetrize({(0, 0), (1, 1)}, {(0, 1), (1, 1)}))
        [(0, 0), (0, 1), (1, 1)]
        >>> sorted(symmetrize({(0, 0), (1, 1)}, {(0, 1), (1, 1)}, order="atools"))
        [(0, 0), (1, 1)]
    """
    y_given_x, x_given_y = as_links(y_given_x, "y_given_x"), as_links(x_given_y, "x_given_y")
    return combined(y_given_x, x_given_y, heuristic, _checked(heuristic, order))


def steps(
    y_given_x: Links,
    x_given_y: Links,
    heuristic: str = DEFAULT_HEURISTIC,
    order: str | Order = "moses",
) -> Iterator[Step]:
    """The links of `symmetrize` in the order of their choosing, each with its reason.

    Examples:
        >>> for step in steps({(0, 0), (0, 1)}, {(0, 0), (3, 3)}):
        ...     print(step.link, step.reason)
        (0, 0) both directions have it
        (0, 1) it touches 0-0, and one of its words had no link
        (3, 3) one direction has it, and neither of its words had a link
    """
    scan = _checked(heuristic, order)
    y_given_x, x_given_y = as_links(y_given_x, "y_given_x"), as_links(x_given_y, "x_given_y")
    yield from (Step(link, "intersect") for link in sorted(y_given_x & x_given_y))
    yield from additions(y_given_x, x_given_y, heuristic, scan)


def _checked(heuristic: str, order: str | Order) -> Order:
    if heuristic not in HEURISTICS:
        raise InputError(f"unknown heuristic {heuristic!r}; choose from {', '.join(HEURISTICS)}")
    if not isinstance(order, Order) and order not in list(ORDERS):
        raise InputError(f"unknown order {order!r}; choose from {', '.join(ORDERS)}")
    return ORDERS[order] if isinstance(order, str) else order
