"""Words, sentences and links: the notation that every other module uses.

The two papers use "source" and "target" in opposite senses, so we use neither.

| Side | Role                  | Word | Position | Paper B |
|------|-----------------------|------|----------|---------|
| `x`  | generated             | `u`  | `j`      | f       |
| `y`  | given; it owns `NULL` | `v`  | `i`      | e       |
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import chain
from typing import Final, TypeAlias

from alignbook.errors import InputError

Word: TypeAlias = str
Sentence: TypeAlias = Sequence[Word]

Pair: TypeAlias = tuple[Sentence, Sentence]
"""`(x, y)`: two sentences that translate each other."""

Corpus: TypeAlias = Sequence[Pair]

NULL: Final = None
"""The empty word at position 0 of `y`. No real word equals it, not even `"NULL"`."""

Given: TypeAlias = Word | None
"""A word of `y`, or `NULL`."""

Alignment: TypeAlias = Sequence[int]
"""For each word of `x`, the position in `y` that produced it: from 1, with 0 for `NULL`."""

Link: TypeAlias = tuple[int, int]
"""`(j, i)`: an x position and a y position, both from 0. `NULL` has no links."""

Links: TypeAlias = Set[Link]
"""The links of one pair."""

LinkPosteriors: TypeAlias = Mapping[Link, float]
"""For one pair, the probability of each link. A link that is missing has probability 0."""

X_GIVEN_Y, Y_GIVEN_X, BOTH = DIRECTIONS = "x-given-y", "y-given-x", "both"
"""Which side a model generates. The papers' equations are written for the first."""


def with_null(y: Sentence) -> list[Given]:
    """The words that can produce a word of `x`, so that index `i` holds $y_i$.

    Examples:
        >>> with_null(["the", "house"])
        [None, 'the', 'house']
    """
    return [NULL, *y]


def vocabulary(sentences: Iterable[Sentence]) -> list[Word]:
    """The distinct words, in order of first appearance.

    Examples:
        >>> vocabulary([["la", "casa"], ["la", "mesa"]])
        ['la', 'casa', 'mesa']
    """
    return list(dict.fromkeys(chain.from_iterable(sentences)))


def swapped(corpus: Corpus) -> Corpus:
    """The corpus with its sides exchanged, for training the other direction.

    Examples:
        >>> swapped([(["casa"], ["house"])])
        [(['house'], ['casa'])]
    """
    return [(y, x) for x, y in corpus]


def possible_pairs(corpus: Corpus, null: bool) -> Corpus:
    """The pairs that a model can learn from. Without NULL, an empty `y` can produce nothing.

    Examples:
        >>> possible_pairs([(["ya"], []), (["casa"], ["house"])], null=False)
        [(['casa'], ['house'])]
    """
    return [pair for pair in corpus if null or pair[1]]


def pairs(*lines: str) -> Corpus:
    """A small corpus typed by hand, one `x | y` for each pair.

    Examples:
        >>> pairs("la casa | the house")
        [(['la', 'casa'], ['the', 'house'])]
    """
    if wrong := [line for line in lines if not (isinstance(line, str) and line.count("|") == 1)]:
        raise InputError(f"expected each argument to be one string `x | y`, found {wrong[0]!r:.60}")
    return [(x.split(), y.split()) for x, y in (line.split("|") for line in lines)]
