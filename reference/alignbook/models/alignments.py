"""The hidden alignment: translation probability by its definition, before any assumption.

These sums visit every alignment, so they only finish on tiny pairs. They are what each model's
shortcut is checked against.
"""

from collections.abc import Callable, Iterator
from itertools import product
from math import prod
from typing import TypeAlias

from alignbook.corpus import Alignment, Sentence, Word
from alignbook.errors import InputError
from alignbook.inputs import takes_text
from alignbook.probability import Probability

MAX_ALIGNMENTS = 1_000_000

Joint: TypeAlias = Callable[[Sentence, Alignment, Sentence], Probability]
r"""`joint(x, a, y)` is $p(x, a \mid y)$ under some model."""


@takes_text
def all_alignments(x: Sentence, y: Sentence, limit: int = MAX_ALIGNMENTS) -> Iterator[Alignment]:
    r"""The set $\mathcal{A}(x, y)$: every way to give each word of `x` a position in `y`.

    There are $(|y| + 1)^{|x|}$ of them; more than `limit` are refused.

    Examples:
        >>> list(all_alignments(["la", "casa"], ["house"]))
        [(0, 0), (0, 1), (1, 0), (1, 1)]
    """
    if (len(y) + 1) ** min(len(x), limit.bit_length()) > limit:  # a vast power is slow to compute
        raise InputError(
            f"{len(y) + 1}^{len(x)} alignments are more than {limit:,}; "
            "use a shorter pair or raise `limit`"
        )
    return product(range(len(y) + 1), repeat=len(x))


@takes_text
def sum_over_alignments(
    x: Sentence, y: Sentence, joint: Joint, limit: int = MAX_ALIGNMENTS
) -> Probability:
    r"""The probability of a translation, however it is aligned (Civera & Juan, Eq. 6).

    $$p(x \mid y) = \sum_{a \in \mathcal{A}(x, y)} p(x, a \mid y)$$

    Examples:
        >>> sum_over_alignments(["la", "casa"], ["house"], lambda x, a, y: 0.125)
        0.5
    """
    return sum(joint(x, a, y) for a in all_alignments(x, y, limit))


@takes_text
def aligned_chain_rule(
    x: Sentence,
    a: Alignment,
    next_position: Callable[[int, Sentence, Alignment], Probability],
    next_word: Callable[[Word, Sentence, Alignment], Probability],
) -> Probability:
    r"""Generate `x` by choosing a position, then a word, again and again (Civera & Juan, Eq. 7).

    $$p(x, a \mid y) = \prod_{j=1}^{|x|}
    p(a_j \mid x_1^{j-1}, a_1^{j-1}, y) \; p(x_j \mid x_1^{j-1}, a_1^j, y)$$

    This holds for any model. The two functions say which one: each receives the choice to be
    scored, the words so far and the positions so far, and already knows `y`.

    Examples:
        >>> aligned_chain_rule(["la", "casa"], [1, 2], lambda *_: 0.5, lambda *_: 0.25)
        0.015625
    """
    return prod(
        next_position(a[j], x[:j], a[:j]) * next_word(x[j], x[:j], a[: j + 1])
        for j in range(len(x))
    )
