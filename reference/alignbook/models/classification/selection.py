"""Training one class's mixture, and choosing how many components it should have."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, TypeVar

from alignbook.corpus import Corpus
from alignbook.models import ibm1, ibm2, mixture_em
from alignbook.models.classification.bigram import bigram_counts
from alignbook.models.classification.scoring import log_conditionals
from alignbook.models.classification.smoothing import Smoothing, Topic, smoothed
from alignbook.models.classification.variants import (
    BIGRAM,
    MODEL1,
    MODEL2,
    NOTHING,
    UNIGRAM_IBM1,
    Variant,
)
from alignbook.models.em import Engine, Iteration, final, reference
from alignbook.models.lexicon import uniform_lexicon
from alignbook.models.mixture import Mixture, estimate_prior, word_counts
from alignbook.probability import Probability

CANDIDATES = (1, 2, 5, 10, 20, 50, 100)
CRITERIA = ("bic", "held-out")

Item = TypeVar("Item")


def bic(log_likelihood: float, parameters: int, pairs: int) -> float:
    r"""The Bayesian information criterion: the fit, less a price for each parameter.

    $$\text{BIC} = L(\Theta) - \frac{k}{2} \log N$$

    In this form, higher is better.

    Examples:
        >>> round(bic(-100.0, parameters=4, pairs=20), 2)
        -105.99
    """
    return log_likelihood - parameters / 2 * math.log(pairs)


def free_parameters(table: Any) -> int:
    """The $k$ of BIC for any nest of distributions: each has one less than its non-zero entries.

    Examples:
        >>> free_parameters({"bank": {"orilla": 0.5, "banco": 0.5}, "river": {"río": 1.0}})
        1
    """
    if not table:
        return 0
    entries = list(table.values() if hasattr(table, "values") else table)
    if isinstance(entries[0], float):
        return max(len(entries) - entries.count(0) - 1, 0)
    return sum(map(free_parameters, entries))


def hold_out(items: Sequence[Item], seed: int) -> tuple[list[Item], list[Item]]:
    """Four fifths to train on, and a random fifth, rounded down, to judge by."""
    shuffled = random.Random(seed).sample(items, len(items))
    return shuffled[len(items) // 5 :], shuffled[: len(items) // 5]


def best_candidate(merit: Callable[[int], float], pairs: int) -> int:
    """Try more and more components, until two tries running are no better than the best."""
    merits: dict[int, float] = {}
    best = 1
    for components in (t for t in CANDIDATES if t <= pairs):
        merits[components] = merit(components)
        best = max(merits, key=merits.__getitem__)
        if sum(t > best for t in merits) == 2:
            break
    return best


@dataclass(frozen=True)
class Trainer:
    """Turns the pairs of one class into its topics."""

    model: Variant = UNIGRAM_IBM1
    iterations: int = 2
    seed: int = 0
    smoothing: Smoothing = field(default_factory=Smoothing)
    engine: Engine = reference

    def topics(self, corpus: Corpus, components: int | str) -> list[Topic]:
        """Run EM, and keep the topics that are left with any pairs.

        `components` is a number, or the name of a criterion that chooses it.
        """
        if isinstance(components, str):
            merit = self.bic if components == "bic" else self.held_out_likelihood
            components = best_candidate(lambda t: merit(corpus, t), len(corpus))
        if components == 1:
            return [self._topic(corpus, [1.0] * len(corpus), self._unmixed(corpus))]
        before, last = self._last_two(corpus, components)
        shares = zip(*before.expectation[0].z, strict=True)
        learnt = zip(shares, last.parameters.components, strict=True)
        return [self._topic(corpus, z, new.translation) for z, new in learnt if estimate_prior(z)]

    def bic(self, corpus: Corpus, components: int) -> float:
        """BIC after training on all the pairs."""
        _, last = self._last_two(corpus, components)
        return bic(last.log_likelihood, free_parameters(last.parameters), len(corpus))

    def held_out_likelihood(self, corpus: Corpus, components: int) -> float:
        """The smoothed log-likelihood of a fifth of the pairs, after training on the others."""
        seen, unseen = hold_out(corpus, self.seed)
        mixture = smoothed([self.topics(seen, components)], self.smoothing)
        return sum(log_conditionals(unseen, mixture, self.engine)[0])

    def _unmixed(self, corpus: Corpus) -> Any:
        """With one topic every $z$ is 1, and only the alignments, if any, are left for EM."""
        if self.model.translation is MODEL1:
            return final(ibm1.train(corpus, self.iterations, engine=self.engine))
        if self.model.translation is MODEL2:
            start = uniform_lexicon(corpus)
            return final(ibm2.train(corpus, start, self.iterations, engine=self.engine))
        return None

    def _last_two(
        self, corpus: Corpus, components: int
    ) -> tuple[Iteration[Mixture], Iteration[Mixture]]:
        history = mixture_em.train(
            corpus,
            min(components, len(corpus)),
            self.iterations,
            model=self.model,
            seed=self.seed,
            engine=self.engine,
        )
        return next(two for two in pairwise(history) if two[1].number == self.iterations)

    def _topic(self, corpus: Corpus, z: Sequence[Probability], table: Any) -> Topic:
        xs, ys = [x for x, _ in corpus], [y for _, y in corpus]
        language, translation = self.model
        topic = Topic(
            estimate_prior(z),
            word_counts(ys, z),
            {} if translation is NOTHING else word_counts(xs, z),
            bigram_counts(ys, z) if language is BIGRAM else None,
        )
        if translation is MODEL2:
            return topic._replace(lexicon=table.lexicon, positions=table.positions)
        return topic._replace(lexicon=table) if translation is MODEL1 else topic
