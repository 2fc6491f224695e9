"""A lexicon that falls back from word to stem to plain frequency, and can leave a pair out.

Eq. 16 trusts a row however few its counts. Here a row of few counts borrows from the row of the
word's first letters, which borrows from how common each word is. Without `spelling`, a word is
its own stem and resembles no other.
"""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from alignbook.corpus import Word
from alignbook.probability import Probability

STEM_LENGTH = 4
ALIKE_LENGTH = 3

LinkCounts = Mapping[Word, Mapping[Word, float]]
"""`counts[v][u]` is how often `u` and `v` are expected to be linked. NULL has no row."""


def smoothed(count: float, total: float, fallback: Probability, strength: float) -> Probability:
    r"""A relative frequency that starts at `fallback`, and moves away as counts come in.

    $$p = \frac{c + \alpha \, p_{\text{fallback}}}{c_{\text{total}} + \alpha}$$

    Examples:
        >>> [smoothed(count, count, fallback=0.25, strength=5) for count in (0, 15)]
        [0.25, 0.8125]
    """
    return (count + strength * fallback) / (total + strength)


def strength_for(tokens: int) -> float:
    r"""How many counts the fallback is worth, in a corpus of $M$ tokens on both sides together.

    $$\alpha = \min(5, \sqrt{M} / 35)$$

    A handful of pairs could never outweigh 5, and would be aligned by position alone.

    Examples:
        >>> strength_for(49), strength_for(1_000_000)
        (0.2, 5.0)
    """
    return min(5.0, math.sqrt(max(1, tokens)) / 35)


def beginning(word: Word, length: int, spelling: bool) -> Word:
    """The first letters of a word, whatever their case; without `spelling`, the word itself.

    Examples:
        >>> beginning("Houses", 4, spelling=True), beginning("Houses", 4, spelling=False)
        ('hous', 'Houses')
    """
    return word.casefold()[:length] if spelling else word


def by_stem(counts: LinkCounts, spelling: bool) -> LinkCounts:
    """The counts of all the words with the same stems, added up.

    Examples:
        >>> by_stem({"house": {"casa": 2.0}, "houses": {"casas": 1.0}}, spelling=True)
        {'hous': {'casa': 3.0}}
    """
    if not spelling:
        return counts
    stems = {u: beginning(u, STEM_LENGTH, spelling) for u in set().union(*counts.values())}
    pooled: dict[Word, dict[Word, float]] = {}
    for v, row in counts.items():
        sums = pooled.setdefault(beginning(v, STEM_LENGTH, spelling), {})
        for u, count in row.items():
            sums[stems[u]] = sums.get(stems[u], 0.0) + count
    return pooled


class Frequencies:
    """How often the words of one side occur. A word that never did is taken to occur once."""

    def __init__(self, words: Mapping[Word, int], spelling: bool) -> None:
        self.words, self.spelling, self.tokens = words, spelling, max(1, sum(words.values()))
        self.stems: Counter[Word] = Counter()
        for word, times in words.items():
            self.stems[beginning(word, STEM_LENGTH, spelling)] += times

    def of_all(self, u: Word) -> Probability:
        """$f(u)$: the fraction of all tokens that are this word."""
        return self.words.get(u, 1) / self.tokens

    def of_stem(self, u: Word) -> Probability:
        """$f(u) / f(U)$: the fraction of the tokens with its stem that are this word."""
        return self.words.get(u, 1) / self.stems.get(beginning(u, STEM_LENGTH, self.spelling), 1)


@dataclass(frozen=True)
class PooledCounts:
    """Counts of links between words, and what they add up to between stems."""

    words: LinkCounts
    spelling: bool

    @cached_property
    def stems(self) -> LinkCounts:
        """The same links, by stem."""
        return by_stem(self.words, self.spelling)


def left_out(u: Word, v: Word, counts: LinkCounts, own: LinkCounts) -> tuple[float, float]:
    r"""The count of a link and the total of its row, as the *other* pairs have them.

    $$c^{-n}(u, v) = c(u, v) - c_n(u, v), \qquad c^{-n}(v) = \sum_{u'} c^{-n}(u', v)$$

    Examples:
        >>> left_out("la", "the", {"the": {"la": 3.0, "el": 2.0}}, own={"the": {"la": 1.0}})
        (2.0, 4.0)
    """
    row, own_row = counts.get(v, {}), own.get(v, {})
    return row.get(u, 0) - own_row.get(u, 0), sum(row.values()) - sum(own_row.values())


def backed_off_probability(
    u: Word,
    v: Word,
    counts: PooledCounts,
    own: PooledCounts,
    frequencies: Frequencies,
    strength: float,
) -> Probability:
    r"""The lexicon's entry for `u` given `v`, whose stems are $U$ and $V$.

    $$p(u \mid v) = \frac{c^{-n}(u, v) + \alpha \, b(u \mid v)}{c^{-n}(v) + \alpha}, \qquad
    b(u \mid v) = \frac{(c^{-n}(U, V) + s) \, f(u) / f(U) + \alpha \, f(u)}{c^{-n}(V) + \alpha}$$

    $s$ is one free count for words that begin with the same three letters. It is not added to
    the total, so a row may sum to more than 1.

    Examples:
        >>> nothing, frequencies = PooledCounts({}, True), Frequencies({"hotel": 1, "el": 9}, True)
        >>> backed_off_probability("hotel", "the", nothing, nothing, frequencies, 5)
        0.1
        >>> backed_off_probability("hotel", "hotels", nothing, nothing, frequencies, 5)
        0.3
    """
    spelling = counts.spelling
    alike = spelling and beginning(u, ALIKE_LENGTH, True) == beginning(v, ALIKE_LENGTH, True)
    stem_u, stem_v = (beginning(word, STEM_LENGTH, spelling) for word in (u, v))
    count, total = left_out(stem_u, stem_v, counts.stems, own.stems)
    from_stems = smoothed(
        (count + alike) * frequencies.of_stem(u), total, frequencies.of_all(u), strength
    )
    return smoothed(*left_out(u, v, counts.words, own.words), from_stems, strength)
