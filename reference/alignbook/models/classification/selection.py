"""Training one class's mixture, and choosing how many components it should have."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, TypeVar

from alignbook.corpus import Corpus
from alignbook.models import mixture_em
from alignbook.models.classification.halves import Z
from alignbook.models.classification.scoring import log_conditionals, smoothed
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.classification.variants import UNIGRAM_IBM1, Variant
from alignbook.models.em import Engine, Iteration, reference
from alignbook.models.mixture import Component, Mixture, estimate_prior

CANDIDATES = (1, 2, 5, 10, 20, 50, 100)
CRITERIA = ("bic", "held-out")

Item = TypeVar("Item")


def bic(log_likelihood: float, parameters: int, pairs: int) -> float:
    r"""The Bayesian information criterion: the log-likelihood, less a price for each parameter.

    $$\text{BIC} = L(\Theta) - \frac{k}{2} \log N$$

    In this form, higher is better.

    Examples:
        >>> round(bic(-100.0, parameters=4, pairs=20), 2)
        -105.99
    """
    return log_likelihood - parameters / 2 * math.log(pairs)


def free_parameters(theta: Any) -> int:
    """The $k$ of BIC, for a distribution or for any lists and dictionaries of distributions.

    A distribution sums to 1, so it has one free parameter fewer than its non-zero entries.

    Examples:
        >>> free_parameters({"bank": {"orilla": 0.5, "banco": 0.5}, "river": {"río": 1.0}})
        1
    """
    if not theta:
        return 0
    entries = list(theta.values() if hasattr(theta, "values") else theta)
    if isinstance(entries[0], float):
        return max(len(entries) - entries.count(0) - 1, 0)
    return sum(map(free_parameters, entries))


def hold_out(items: Sequence[Item], seed: int) -> tuple[list[Item], list[Item]]:
    """Four fifths to train on, and a random fifth, rounded down, to judge by."""
    shuffled = random.Random(seed).sample(items, len(items))
    return shuffled[len(items) // 5 :], shuffled[: len(items) // 5]


@dataclass(frozen=True)
class Trainer:
    """Turns the pairs of one class into the mixture that a classifier keeps."""

    model: Variant = UNIGRAM_IBM1
    iterations: int = 2
    seed: int = 0
    smoothing: Smoothing = field(default_factory=Smoothing)
    engine: Engine = reference

    def mixture(self, corpus: Corpus, components: int | str) -> Mixture:
        """Run EM, and keep the topics that are left with any pairs.

        `components` is a number, or the name of a criterion that chooses it.
        """
        if isinstance(components, str):
            components = self.best_number(corpus, components)
        if components == 1:
            alone = [half.train_alone(corpus, self.iterations, self.engine) for half in self.model]
            return Mixture([1.0], [self._keep(corpus, [1.0] * len(corpus), Component(*alone))])
        before, last = self._last_two(corpus, components)
        priors, topics = [], []
        by_topic = zip(*before.expectation[0].z, strict=True)
        for z, topic in zip(by_topic, last.parameters.components, strict=True):
            if prior := estimate_prior(z):
                priors.append(prior)
                topics.append(self._keep(corpus, z, topic))
        return Mixture(priors, topics)

    def best_number(self, corpus: Corpus, criterion: str) -> int:
        """Try more and more components, until two tries running are no better than the best."""
        score = self.bic if criterion == "bic" else self.held_out_likelihood
        scores: dict[int, float] = {}
        best = 1
        for components in (t for t in CANDIDATES if t <= len(corpus)):
            scores[components] = score(corpus, components)
            best = max(scores, key=scores.__getitem__)
            if sum(t > best for t in scores) == 2:
                break
        return best

    def bic(self, corpus: Corpus, components: int) -> float:
        """BIC after training on all the pairs."""
        _, last = self._last_two(corpus, components)
        return bic(last.log_likelihood, free_parameters(last.parameters), len(corpus))

    def held_out_likelihood(self, corpus: Corpus, components: int) -> float:
        """The smoothed log-likelihood of a fifth of the pairs, after training on the others."""
        training, held_out = hold_out(corpus, self.seed)
        mixture = smoothed(self.model, [self.mixture(training, components)], self.smoothing)
        return sum(log_conditionals(held_out, mixture, self.engine)[0])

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

    def _keep(self, corpus: Corpus, z: Z, topic: Component) -> Component:
        return Component(
            self.model.language.keep(corpus, z, topic.language),
            self.model.translation.keep(corpus, z, topic.translation),
        )
