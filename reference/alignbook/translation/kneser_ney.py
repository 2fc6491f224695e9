"""Interpolated Kneser-Ney smoothing (Kneser & Ney, 1995; Chen & Goodman, 1998).

Take a little from every n-gram that was seen, and share it out as the next shorter model would.
Paper B does not say which language model it used, so this one is our choice. Nothing is pruned.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from alignbook.corpus import Sentence
from alignbook.errors import InputError
from alignbook.probability import Probability
from alignbook.translation.language_model import END, START, UNKNOWN, LanguageModel, Ngram

ORDER = 4

Discounts: TypeAlias = Sequence[float]
"""What is taken from an n-gram whose count is 0, 1, 2, and 3 or more."""

SMALL_TEXT_DISCOUNTS: Discounts = (0, 0.5, 1, 1.5)


def adjusted_counts(sentences: Iterable[Sentence], order: int) -> list[Counter[Ngram]]:
    r"""The counts for each order, from unigrams up: occurrences at the top, and variety below.

    $$c(g) = \begin{cases} \text{occurrences of } g
    & |g| = n \text{ or } g_1 = \text{start} \\
    |\{ w : c(wg) > 0 \}| & \text{otherwise} \end{cases}$$

    A shorter model is asked only about new contexts, so it should know which words turn up in
    many contexts, not which are frequent. Nothing can precede `START`, hence the exception.

    Examples:
        >>> unigrams, bigrams = adjusted_counts([["new", "york"]] * 3, order=2)
        >>> bigrams["new", "york"], unigrams["york",]
        (3, 1)
    """
    padded = [(START, *y, END) for y in sentences]
    counts = [Counter(y[i : i + order] for y in padded for i in range(len(y) - order + 1))]
    for n in range(order - 1, 0, -1):
        shorter = Counter(ngram[1:] for ngram in counts[0])
        shorter.update(y[:n] for y in padded if len(y) >= n)
        counts.insert(0, shorter)
    del counts[0][START,]  # it is given, never predicted
    return counts


def estimated_discounts(counts: Iterable[int]) -> Discounts:
    r"""Chen and Goodman's discounts, from the number $n_k$ of n-grams whose count is $k$.

    $$D_k = k - (k + 1) \, \frac{n_1}{n_1 + 2 n_2} \, \frac{n_{k+1}}{n_k}, \qquad k = 1, 2, 3$$

    On a text too small for the formula to make sense, they are 0.5, 1 and 1.5.

    Examples:
        >>> estimated_discounts([1] * 8 + [2] * 4 + [3] * 2 + [4])
        [0, 0.5, 1.25, 2.0]
    """
    n = Counter(counts)
    if not all(n[k] for k in (1, 2, 3, 4)):
        return SMALL_TEXT_DISCOUNTS
    discounts = [k - (k + 1) * n[1] / (n[1] + 2 * n[2]) * n[k + 1] / n[k] for k in (1, 2, 3)]
    return [0, *discounts] if min(discounts) > 0 else SMALL_TEXT_DISCOUNTS


def backoff_weight(counts: Sequence[int], discounts: Discounts) -> Probability:
    r"""The share of a context's counts that discounting sets free.

    $$\gamma(h) = \frac{\sum_w D_{c(hw)}}{\sum_w c(hw)}$$

    Examples:
        >>> backoff_weight([3, 1], discounts=[0, 0.5, 0.5, 0.5])
        0.25
    """
    return sum([discounts[min(count, 3)] for count in counts]) / sum(counts)


def interpolated_probability(
    count: int, total: int, discounts: Discounts, weight: Probability, shorter: Probability
) -> Probability:
    r"""A word's discounted share of its context, plus its share of what was set free.

    $$p(w \mid h) = \frac{c(hw) - D_{c(hw)}}{\sum_{w'} c(hw')} + \gamma(h) \, p(w \mid h')$$

    $h'$ is $h$ without its first word. Below the unigrams, all words are equally likely.

    Examples:
        >>> interpolated_probability(3, 4, [0, 0.5, 0.5, 0.5], weight=0.25, shorter=0.5)
        0.75
    """
    return (count - discounts[min(count, 3)]) / total + weight * shorter


def one_order(
    counts: Mapping[Ngram, int], discounts: Discounts, shorter: Mapping[Ngram, Probability]
) -> tuple[dict[Ngram, Probability], dict[Ngram, Probability]]:
    """The probabilities of the n-grams of one length, and the weights of their contexts."""
    by_context: dict[Ngram, list[Ngram]] = {}
    for ngram in counts:
        by_context.setdefault(ngram[:-1], []).append(ngram)
    probabilities, weights = {}, {}
    for context, ngrams in by_context.items():
        followers = [counts[ngram] for ngram in ngrams]
        total = sum(followers)
        weights[context] = weight = backoff_weight(followers, discounts)
        for ngram in ngrams:
            probabilities[ngram] = interpolated_probability(
                counts[ngram], total, discounts, weight, shorter[ngram[1:]]
            )
    return probabilities, weights


def train(
    sentences: Sequence[Sentence], order: int = ORDER, discount: float | None = None
) -> LanguageModel:
    """Estimate a model, with three discounts for each order or with one `discount` of your own.

    Examples:
        >>> model = train([["the", "house"], ["the", "book"]], order=2, discount=0.5)
        >>> round(math.exp(model.log_probability("house", ["the"])), 2)
        0.34
    """
    if not sentences or order < 1 or not (discount is None or 0 < discount <= 1):
        raise InputError("a language model needs text, an order from 1 and a discount in (0, 1]")
    all_counts = adjusted_counts(sentences, order)
    all_counts[0][UNKNOWN,] = 0
    probabilities: dict[Ngram, Probability] = {(): 1 / len(all_counts[0])}
    log_probabilities: dict[Ngram, float] = {(START,): -math.inf}
    backoffs: dict[Ngram, float] = {}
    for counts in all_counts:
        discounts = [0, *[discount] * 3] if discount else estimated_discounts(counts.values())
        probabilities, weights = one_order(counts, discounts, probabilities)
        log_probabilities.update((ngram, math.log(p)) for ngram, p in probabilities.items())
        backoffs.update((h, math.log(weight)) for h, weight in weights.items() if h)
    return LanguageModel(log_probabilities, backoffs)
