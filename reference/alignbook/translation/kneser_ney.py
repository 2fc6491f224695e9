"""Interpolated Kneser-Ney smoothing (Kneser & Ney, 1995; Chen & Goodman, 1998).

Subtract a discount from the count of every n-gram that was seen, and distribute the probability
that this saves according to the model of the next lower order.

Paper B does not say which language model it used, so this one is our choice. Nothing is pruned.
"""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from alignbook.corpus import Sentence
from alignbook.errors import InputError
from alignbook.inputs import Text, as_number, as_whole_number
from alignbook.probability import Probability
from alignbook.translation.arguments import as_texts
from alignbook.translation.language_model import END, START, UNKNOWN, LanguageModel, Ngram

ORDER = 4

Discounts: TypeAlias = Sequence[float]
"""What is taken from an n-gram whose count is 0, 1, 2, and 3 or more."""

SMALL_TEXT_DISCOUNTS: Discounts = (0, 0.5, 1, 1.5)


def adjusted_counts(sentences: Iterable[Sentence], order: int) -> list[Counter[Ngram]]:
    r"""The n-gram counts of each order, unigrams first. The lower orders count contexts.

    $$c(g) = \begin{cases} \text{occurrences of } g
    & |g| = n \text{ or } g_1 = \text{start} \\
    |\{ w : c(wg) > 0 \}| & \text{otherwise} \end{cases}$$

    A lower order matters only in new contexts, so it should know which words turn up in many
    contexts, not which are frequent. No word can precede `START`, so an n-gram that begins with
    it keeps its plain count.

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
    del counts[0][START,]  # the start marker is only ever a context, so it needs no probability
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
    r"""The back-off mass: the fraction of a context's counts that the discounts remove.

    $$\gamma(h) = \frac{\sum_w D_{c(hw)}}{\sum_w c(hw)}$$

    Examples:
        >>> backoff_weight([3, 1], discounts=[0, 0.5, 0.5, 0.5])
        0.25
    """
    return sum([discounts[min(count, 3)] for count in counts]) / sum(counts)


def interpolated_probability(
    count: int, total: int, discounts: Discounts, weight: Probability, shorter: Probability
) -> Probability:
    r"""A word's discounted relative frequency, plus its part of the back-off mass.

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
    sentences: Iterable[Text], order: int = ORDER, discount: float | None = None
) -> LanguageModel:
    """Estimate a model, with three discounts for each order or with one `discount` of your own.

    Examples:
        >>> model = train(["the house", "the book"], order=2, discount=0.5)
        >>> round(math.exp(model.log_probability("house", ["the"])), 2)
        0.34
    """
    ys, order = as_texts(sentences), as_whole_number(order, "order", least=1)
    if not ys:
        raise InputError("sentences: a language model needs text, but there is none")
    if discount is not None and not 0 < as_number(discount, "discount") <= 1:
        raise InputError("the discount must be above 0 and at most 1")
    all_counts = adjusted_counts(ys, order)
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
