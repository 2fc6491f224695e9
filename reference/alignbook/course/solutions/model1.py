"""Model 1."""

import math
from collections import defaultdict
from itertools import product

from alignbook.corpus import Corpus, Given, Sentence, Word, with_null
from alignbook.models.ibm1 import joint_probability, link_posteriors, log_translation_probability
from alignbook.models.lexicon import (
    Lexicon,
    Posteriors,
    estimate_lexicon,
    expected_counts,
    uniform_lexicon,
)


def alignments(x: Sentence, y: Sentence, lexicon: Lexicon) -> dict[tuple[int, ...], float]:
    """Every alignment a, with its probability p(x, a | y)."""
    every = product(range(len(with_null(y))), repeat=len(x))
    return {a: joint_probability(x, a, y, lexicon) for a in every}


def log_probability(x: Sentence, y: Sentence, lexicon: Lexicon) -> float:
    """The natural logarithm of p(x | y)."""
    return log_translation_probability(x, y, lexicon)


def votes(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    """A row for each word of x, and in it a number for each position of y, NULL first."""
    return link_posteriors(x, y, lexicon)


def train(corpus: Corpus, iterations: int) -> Lexicon:
    """The lexicon after so many iterations of EM, from the uniform one."""
    lexicon = uniform_lexicon(corpus)
    for _ in range(iterations):
        posteriors = [link_posteriors(x, y, lexicon) for x, y in corpus]
        lexicon = estimate_lexicon(expected_counts(corpus, posteriors))
    return lexicon


def log_likelihood(corpus: Corpus, iterations: int) -> float:
    """Train Model 1, and add up ln p(x | y) over the corpus under the last lexicon."""
    size = len({u for x, _ in corpus for u in x})
    p: dict[tuple[Word, Given], float] = defaultdict(lambda: 1 / size)
    count: dict[tuple[Word, Given], float] = defaultdict(float)
    for _ in range(iterations):
        count.clear()
        for x, y in corpus:
            for u in x:
                offers = [(v, p[u, v]) for v in [None, *y]]
                s = sum(offer for _, offer in offers)
                for v, offer in offers:
                    count[u, v] += offer / s
        total: dict[Given, float] = defaultdict(float)
        for (u, v), c in count.items():  # noqa: B007
            total[v] += c
        p = {(u, v): c / total[v] for (u, v), c in count.items()}
    fit = 0.0
    for x, y in corpus:
        for u in x:
            fit += math.log(sum(p[u, v] for v in [None, *y]) / (len(y) + 1))
    return fit
