"""The mixture's E step, without the work that cannot change its result.

A topic that lacks one word of `y` gives the pair probability 0, and gives it 0 for ever after. On
real text that leaves most pairs with one or two possible topics, however many there are, so each
topic runs the fast Model 1 on its own few pairs, and stores only their words.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from math import inf
from operator import and_
from typing import Any

from alignbook.corpus import Word
from alignbook.fast.ibm1 import Model1
from alignbook.models import ibm1, mixture_em
from alignbook.models.classification.variants import BIGRAM, MODEL1, NOTHING, Half
from alignbook.models.mixture import Mixture, posterior_from_logs
from alignbook.models.mixture_em import Expectation
from alignbook.probability import log, log_sum


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (lowest := mask & -mask).bit_length() - 1
        mask ^= lowest


class MixtureModel:
    """The twin of `models.mixture_em.MixtureModel`."""

    def __init__(self, plain: mixture_em.MixtureModel, jobs: int = 1) -> None:
        self.plain, self.corpus, self.model, self.jobs = plain, plain.corpus, plain.model, jobs
        self.indexed: dict[int, tuple[Sequence[int], Model1]] = {}

    def e_step(self, mixture: Mixture) -> tuple[Expectation, float]:
        """Share each pair between the topics that could have written it."""
        possible = self._possible_pairs(mixture)
        scores: list[dict[int, float]] = [{} for _ in self.corpus]
        for t, (prior, topic) in enumerate(zip(*mixture, strict=True)):
            language = self._logs(self.model.language, topic.language, possible[t])
            kept = {n: s for n, s in zip(possible[t], language, strict=True) if s > -inf}
            for n, score in self._translations(t, topic.translation, list(kept)):
                scores[n][t] = log(prior) + kept.get(n, -inf) + score
        z = [[0.0] * len(mixture.priors) for _ in self.corpus]
        for z_n, of_pair in zip(z, scores, strict=True):
            for t, share in zip(of_pair, posterior_from_logs([*of_pair.values()]), strict=True):
                z_n[t] = share
        fit = sum(log_sum(of_pair.values()) for of_pair in scores)
        return Expectation(z, mixture), fit

    def m_step(self, expectation: Expectation) -> Mixture:
        """The plain M step, but for the lexicons."""
        if self.model.translation is not MODEL1:
            return self.plain.m_step(expectation)
        language_only = self.model._replace(translation=NOTHING)
        priors, topics = mixture_em.MixtureModel(self.corpus, language_only).m_step(expectation)
        learnt = [
            topic._replace(translation=self._lexicon(t, expectation))
            for t, topic in enumerate(topics)
        ]
        return Mixture(priors, learnt)

    def _possible_pairs(self, mixture: Mixture) -> list[list[int]]:
        """For each topic, the pairs whose y words it has all seen."""
        owners: dict[Word, int] = defaultdict(int)  # one bit for each topic
        for t, (table, _) in enumerate(mixture.components):
            for v in set().union(*table.values()) if self.model.language is BIGRAM else table:
                owners[v] |= 1 << t
        alive = sum(1 << t for t, prior in enumerate(mixture.priors) if prior)
        possible: list[list[int]] = [[] for _ in mixture.priors]
        for n, (_, y) in enumerate(self.corpus):
            for t in _bits(reduce(and_, map(owners.__getitem__, y), alive)):
                possible[t].append(n)
        return possible

    def _logs(self, half: Half, table: Any, numbers: Iterable[int]) -> list[float]:
        return [sum(map(log, half.factors(*self.corpus[n], table))) for n in numbers]

    def _translations(self, t: int, table: Any, wanted: list[int]) -> Iterable[tuple[int, float]]:
        r"""`(n, score)`: $\log p(x_n \mid y_n, t)$ for the pairs wanted, and maybe for others."""
        if self.model.translation is not MODEL1:
            return zip(wanted, self._logs(self.model.translation, table, wanted), strict=True)
        numbers, model1 = self._model1(t, wanted)
        return zip(numbers, model1.log_probabilities(table), strict=True)

    def _lexicon(self, t: int, expectation: Expectation) -> Any:
        z = expectation.z
        numbers, model1 = self._model1(t, [n for n, z_n in enumerate(z) if z_n[t]])
        old = expectation.mixture.components[t].translation
        return model1.m_step(model1.e_step(old, [z[n][t] for n in numbers])[0])

    def _model1(self, t: int, wanted: list[int]) -> tuple[Sequence[int], Model1]:
        """Model 1 on these pairs at least. EM only ever drops pairs, so one index lasts."""
        if t not in self.indexed or not set(self.indexed[t][0]).issuperset(wanted):
            plain = ibm1.Model1([self.corpus[n] for n in wanted])
            jobs = max(1, round(self.jobs * len(wanted) / max(1, len(self.corpus))))  # its share
            self.indexed[t] = wanted, Model1(plain, jobs)
        return self.indexed[t]
