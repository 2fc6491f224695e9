"""The unigram language model: a sentence is a bag of words drawn one by one.

As in the paper there is no model of length, so probabilities sum to 1 over the sentences of one
length. Nothing is smoothed here: a word that was never seen has probability 0.
"""

from collections.abc import Callable, Iterable, Mapping
from math import prod
from typing import TypeAlias

from alignbook.corpus import Sentence, Word
from alignbook.inputs import takes_text
from alignbook.probability import Probability, distribution, log

Unigram: TypeAlias = Mapping[Word, Probability]
"""`unigram[v]` is $p(v)$. It has no entry for NULL."""


@takes_text
def chain_rule(y: Sentence, next_word: Callable[[Word, Sentence], Probability]) -> Probability:
    r"""The probability of a sentence, each word given those before it (Civera & Juan, Eq. 3).

    $$p(y) = \prod_{i=1}^{|y|} p(y_i \mid y_1^{i-1})$$

    This holds for any language model. `next_word(v, history)` says which one.

    Examples:
        >>> chain_rule(["the", "house"], lambda v, history: 0.25 if history else 0.5)
        0.125
    """
    return prod(next_word(y[i], y[:i]) for i in range(len(y)))


def word_probability(v: Word, unigram: Unigram) -> Probability:
    r"""The assumption that a word does not depend on those before it (Civera & Juan, Eq. 4).

    $$p(y_i \mid y_1^{i-1}) := p(y_i)$$

    Examples:
        >>> word_probability("house", {"the": 0.75, "house": 0.25})
        0.25
    """
    return unigram.get(v, 0)


@takes_text
def sentence_probability(y: Sentence, unigram: Unigram) -> Probability:
    r"""The probability of a sentence under the unigram model (Civera & Juan, Eq. 5).

    $$p(y) = \prod_{i=1}^{|y|} p(y_i)$$

    Examples:
        >>> sentence_probability(["the", "house"], {"the": 0.75, "house": 0.25})
        0.1875
    """
    return prod(word_probability(v, unigram) for v in y)


@takes_text
def log_sentence_probability(y: Sentence, unigram: Unigram) -> float:
    r"""The logarithm of Eq. 5, which does not underflow on long sentences.

    $$\log p(y) = \sum_{i=1}^{|y|} \log p(y_i)$$

    Examples:
        >>> round(log_sentence_probability(["the"] * 400, {"the": 0.1}))
        -921
    """
    return sum(log(word_probability(v, unigram)) for v in y)


@takes_text
def estimate_unigram(sentences: Iterable[Sentence], one: float = 1) -> Unigram:
    r"""The most likely unigram: each word's relative frequency (Civera & Juan, Eq. 15).

    $$p(v) = \frac{\sum_n \sum_{i: y_{ni} = v} 1}{\sum_{v'} \sum_n \sum_{i: y_{ni} = v'} 1}$$

    In our copy of the paper the denominator has lost its first two sums. Pass `one=Fraction(1)`
    for exact fractions.

    Examples:
        >>> estimate_unigram([["the", "house"], ["the", "book"]])
        {'the': 0.5, 'house': 0.25, 'book': 0.25}
    """
    counts: dict[Word, float] = {}
    for y in sentences:
        for v in y:
            counts[v] = counts.get(v, 0) + one
    return distribution(counts)
