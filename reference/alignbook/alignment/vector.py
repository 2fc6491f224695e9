"""Two ways to write an alignment: a vector with an entry for each word of `x`, or a set of links.

A vector counts from 1, keeps 0 for NULL, and cannot give a word of `x` two partners. Links count
from 0, leave NULL out, and treat both sides alike.
"""

from typing import NamedTuple

from alignbook.corpus import Alignment, Links, Pair, Sentence
from alignbook.errors import InputError
from alignbook.inputs import as_links, as_list


def to_links(a: Alignment) -> Links:
    r"""The links of an alignment vector. A word that NULL produced has none.

    $$A = \{(j - 1, \; a_j - 1) : a_j \ne 0\}$$

    Examples:
        >>> sorted(to_links([3, 4, 0, 1, 0, 6]))
        [(0, 2), (1, 3), (3, 0), (5, 5)]
    """
    return {(j, i - 1) for j, i in enumerate(as_list(a, "a", "a list of positions")) if i}


def to_alignment(links: Links, x_length: int) -> Alignment:
    """The vector with these links, if there is one.

    Examples:
        >>> to_alignment({(0, 2), (1, 3), (3, 0), (5, 5)}, 6)
        [3, 4, 0, 1, 0, 6]
    """
    a = [0] * x_length
    for j, i in sorted(as_links(links)):
        if not 0 <= j < x_length or i < 0:
            raise InputError(f"link {j}-{i} is outside a pair whose x has {x_length} words")
        if a[j]:
            raise InputError(f"x position {j} has several links, and a vector holds only one")
        a[j] = i + 1
    return a


def transposed(links: Links) -> Links:
    """The same links with the sides exchanged, as after training on the swapped corpus.

    Examples:
        >>> transposed({(0, 2)})
        {(2, 0)}
    """
    return {(i, j) for j, i in links}


def fits(links: Links, pair: Pair) -> bool:
    """Whether every link joins two words of the pair."""
    x_length, y_length = map(len, pair)
    return all(0 <= j < x_length and 0 <= i < y_length for j, i in links)


class Example(NamedTuple):
    """An aligned pair from Nabhan et al. The Arabic is `x`; its first word is the rightmost."""

    x: Sentence
    y: Sentence
    a: Alignment


def _example(x: str, y: str, a: Alignment) -> Example:
    return Example(x.split(), y.split(), a)


PRIZE = _example(
    "وزير صيني و برازيلي يفوزان بجائزة الأمم المتحدة للبيئة",
    "A Chinese minister and a Brazilian win UN environmental prize",
    [3, 2, 4, 6, 7, 10, 8, 8, 9],
)
"""Their Figure 1. Our copy has eight entries for nine words; we link two words to "UN"."""

VISIT_RAW = _example(
    "الأمين العام للأمم المتحدة يزور القاهرة",
    "united nations secretary general visits Cairo",
    [3, 4, 0, 1, 0, 6],
)
"""Their Figure 2: aligned on raw words, two rare forms fall to NULL."""

VISIT_STEMMED = VISIT_RAW._replace(a=[3, 4, 2, 1, 5, 6])
"""Their Figure 3: aligned on stems. Our copy lacks the figure, so the vector is our reading."""
