"""The bigram language model: the paper's suggested replacement for the unigram.

Each word depends on the one before it. As with the unigram there is no model of length, and
nothing is smoothed here.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from alignbook.corpus import Given, Sentence, Word, with_null
from alignbook.models.lexicon import LexiconCounts, estimate_lexicon, lexical_probability
from alignbook.probability import Probability

Bigram: TypeAlias = Mapping[Given, Mapping[Word, Probability]]
r"""`bigram[w][v]` is $p(v \mid w)$, shaped like a `Lexicon`. `NULL` precedes the first word."""


def bigrams(y: Sentence) -> Iterable[tuple[Given, Word]]:
    """Each word of `y`, after the word that precedes it."""
    return zip(with_null(y), y, strict=False)


def bigram_probabilities(y: Sentence, bigram: Bigram) -> list[Probability]:
    r"""The factors of Eq. 3, if a word depends only on the word before it.

    $$p(y_i \mid y_1^{i-1}) := p(y_i \mid y_{i-1})$$

    Examples:
        >>> bigram_probabilities(["the", "house"], {None: {"the": 0.5}, "the": {"house": 0.25}})
        [0.5, 0.25]
    """
    return [lexical_probability(v, w, bigram) for w, v in bigrams(y)]


def estimate_bigram(sentences: Iterable[Sentence], z: Sequence[Probability]) -> Bigram:
    r"""Eq. 25 for a bigram: the relative frequency of `v` among the words after `w`.

    $$p(v \mid w, t) = \frac{\sum_n z_{nt} \sum_{i: y_{n,i-1} = w, \, y_{ni} = v} 1}
    {\sum_{v'} \sum_n z_{nt} \sum_{i: y_{n,i-1} = w, \, y_{ni} = v'} 1}$$

    Examples:
        >>> estimate_bigram([["the", "house"], ["the", "book"]], [0.75, 0.25])
        {None: {'the': 1.0}, 'the': {'house': 0.75, 'book': 0.25}}
    """
    return estimate_lexicon(bigram_counts(sentences, z))


def bigram_counts(sentences: Iterable[Sentence], z: Sequence[Probability]) -> LexiconCounts:
    """`counts[w][v]`: how often `v` followed `w`, counting sentence `n` as `z[n]`."""
    counts: dict[Given, dict[Word, float]] = {}
    for y, z_n in zip(sentences, z, strict=True):
        if z_n:
            for w, v in bigrams(y):
                row = counts.setdefault(w, {})
                row[v] = row.get(v, 0) + z_n
    return counts
