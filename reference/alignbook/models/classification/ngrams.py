"""Language models that are only counts: of word trigrams, or of groups of four letters.

They are not in the paper. Nothing in them is hidden, so there is no EM, and a sentence can be taken
out again by subtracting its counts. That lets every training pair serve as a held-out pair.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from alignbook.corpus import NULL, Given, Sentence, Word
from alignbook.models.classification.smoothing import (
    NO_SUCCESSORS,
    Smoothing,
    Successors,
    additive,
    discounted,
    successors,
)
from alignbook.probability import Probability

History: TypeAlias = tuple[Given, ...]
"""The words before a word, with `NULL` for those before the start of the sentence."""

Ngram: TypeAlias = tuple[History, Word]
"""A word after its history. A group of letters is treated as a word with no history."""

NgramModel: TypeAlias = Mapping[History, Successors]
"""What followed each history, of every length. The empty history gives the unigram."""

LETTERS = 4


def trigrams(y: Sentence) -> list[Sequence[Ngram]]:
    """For each word, one n-gram: the word after the two before it.

    Examples:
        >>> trigrams(["the", "bank"])
        [[((None, None), 'the')], [((None, 'the'), 'bank')]]
    """
    padded = [NULL, NULL, *y]
    return [[((padded[i], padded[i + 1]), v)] for i, v in enumerate(y)]


def letter_groups(y: Sentence) -> list[Sequence[Ngram]]:
    """For each word, every four letters running. A space marks each end of the word.

    Examples:
        >>> [[letters for _, letters in word] for word in letter_groups(["a", "bank"])]
        [[' a '], [' ban', 'bank', 'ank ']]
    """
    return [groups_in(v) for v in y]


@lru_cache(maxsize=2**16)
def groups_in(word: Word) -> Sequence[Ngram]:
    """The groups of one word, each with an empty history. A word of one letter is one group."""
    text = f" {word} "
    return [((), text[k : k + LETTERS]) for k in range(max(1, len(text) - LETTERS + 1))]


def ngram_counts(ngrams: Mapping[Ngram, int]) -> dict[History, dict[Word, int]]:
    """Count each n-gram after its history, and again after each shorter end of that history.

    Examples:
        >>> ngram_counts({(("the",), "bank"): 2, (("a",), "bank"): 1})
        {('the',): {'bank': 2}, (): {'bank': 3}, ('a',): {'bank': 1}}
    """
    counts: dict[History, dict[Word, int]] = {}
    for (history, v), count in ngrams.items():
        for start in range(len(history) + 1):
            row = counts.setdefault(history[start:], {})
            row[v] = row.get(v, 0) + count
    return counts


def estimate_ngrams(ngrams: Mapping[Ngram, int], discount: float) -> NgramModel:
    """The model of a class in which each n-gram occurs so many times."""
    return {history: successors(row, discount) for history, row in ngram_counts(ngrams).items()}


def ngram_probabilities(
    ngrams: Iterable[Ngram], model: NgramModel, size: int, smoothing: Smoothing
) -> Iterator[Probability]:
    r"""The probability of each word after its history. Each order backs off to the one below it.

    $$\tilde p(y_i) \;\longrightarrow\; \tilde p(y_i \mid y_{i-1}) \;\longrightarrow\;
    \tilde p(y_i \mid y_{i-2}, y_{i-1})$$

    The unigram has a pseudocount for each of the `size` known words. The others are discounted.

    Examples:
        >>> model = estimate_ngrams({(("the",), "bank"): 1}, discount=0.5)
        >>> list(ngram_probabilities([(("the",), "bank")], model, 3, Smoothing(1, discount=0.5)))
        [0.75]
    """
    counts, total, _ = model.get((), NO_SUCCESSORS)
    for history, v in ngrams:
        p = additive(counts.get(v, 0), total, size, smoothing.pseudocount)
        length = 1
        while length <= len(history) and (after := model.get(history[-length:])):
            p = discounted(v, after, p, smoothing.discount)
            length += 1
        yield p


def leave_out(ngrams: Mapping[Ngram, int], model: NgramModel, discount: float) -> NgramModel:
    r"""The model as it would be without the n-grams of training sentence $n$.

    $$c_{-n}(h, v) = c(h, v) - c_n(h, v)$$

    The result has only the counts that are needed to score that same sentence.

    Examples:
        >>> model = estimate_ngrams({((), "bank"): 3, ((), "river"): 1}, discount=0.5)
        >>> leave_out({((), "river"): 1}, model, discount=0.5)
        {(): Successors(counts={'river': 0}, total=3.0, back_off_mass=0.5)}
    """
    smaller = {}
    for history, own in ngram_counts(ngrams).items():
        counts, total, back_off_mass = model[history]
        left = {}
        for v, count in own.items():
            left[v] = counts[v] - count
            total -= count
            back_off_mass -= min(counts[v], discount) - min(left[v], discount)
        smaller[history] = Successors(left, total, back_off_mass)
    return smaller
