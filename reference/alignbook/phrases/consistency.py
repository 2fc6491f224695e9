"""Consistency: the test of whether a span of `x` and a span of `y` are a phrase pair.

Nabhan et al. do not define this test. It is that of Koehn, Och and Marcu (2003).
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from alignbook.corpus import Links


class Box(NamedTuple):
    """A rectangle of the alignment matrix: `x[x_start:x_end]` by `y[y_start:y_end]`."""

    x_start: int
    x_end: int
    y_start: int
    y_end: int


def inside_links(box: Box, links: Links) -> Links:
    """The links with both ends in the box.

    Examples:
        >>> inside_links(Box(0, 1, 0, 1), {(0, 0), (0, 1), (2, 2)})
        {(0, 0)}
    """
    xs, ys = range(box.x_start, box.x_end), range(box.y_start, box.y_end)
    return {(j, i) for j, i in links if j in xs and i in ys}


def breaking_links(box: Box, links: Links) -> Links:
    """The links with one end in the box and the other outside it.

    Examples:
        >>> breaking_links(Box(0, 1, 0, 1), {(0, 0), (0, 1), (2, 2)})
        {(0, 1)}
    """
    xs, ys = range(box.x_start, box.x_end), range(box.y_start, box.y_end)
    return {(j, i) for j, i in links if (j in xs) != (i in ys)}


def is_consistent(box: Box, links: Links) -> bool:
    r"""Whether the box is a phrase pair: it holds a link, and no link leaves it.

    $$\exists (j, i) \in A : j \in J \wedge i \in I
    \quad \text{and} \quad
    \forall (j, i) \in A : j \in J \Leftrightarrow i \in I$$

    $J$ and $I$ are the box's x positions and y positions.

    Examples:
        >>> links = {(0, 0), (0, 1), (2, 2)}
        >>> is_consistent(Box(0, 1, 0, 1), links), is_consistent(Box(0, 1, 0, 2), links)
        (False, True)
    """
    return bool(inside_links(box, links)) and not breaking_links(box, links)


def spans(length: int, max_length: int) -> list[tuple[int, int]]:
    """The start and end of every run of 1 to `max_length` words in a sentence.

    Examples:
        >>> spans(3, max_length=2)
        [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3)]
    """
    return [(a, b) for a in range(length) for b in range(a + 1, min(a + max_length, length) + 1)]


def all_boxes(x_length: int, y_length: int, max_length: int) -> Iterator[Box]:
    """Every box with at most `max_length` words on each side, consistent or not.

    Examples:
        >>> len(list(all_boxes(3, 2, max_length=2)))
        15
    """
    both = product(spans(x_length, max_length), spans(y_length, max_length))
    return (Box(*xs, *ys) for xs, ys in both)
