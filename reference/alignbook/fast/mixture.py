"""The mixture's E step, without the work that cannot change its result.

A topic that lacks one word of `y` gives the pair probability 0, and gives it 0 for ever after. On
real text that leaves most pairs with one or two possible topics, however many there are, so each
topic runs the fast Model 1 on its own few pairs, and stores only their words.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import reduce
from math import inf
from operator import and_
from typing import Any

from alignbook.corpus import Corpus, Word
from alignbook.fast.ibm1 import Model1
from alignbook.models import ibm1, mixture_em
from alignbook.models.classification.class_lexicon import ClassModel1Half
from alignbook.models.classification.halves import BigramOfY, Half, Model1Half, UnigramOfY, Z
from alignbook.models.lexicon import Lexicon
from alignbook.models.mixture import Mixture, posterior_from_logs
from alignbook.models.mixture_em import Expectation, pairs_of_topic
from alignbook.probability import log, log_sum


class HalfSteps:
    """The work of any half, for one topic, as the half itself does it."""

    def __init__(self, half: Any, corpus: Corpus, jobs: int = 1) -> None:
        self.half, self.corpus, self.jobs = half, corpus, jobs

    def log_probabilities(self, theta: Any, wanted: list[int]) -> dict[int, float]:
        """The half's log-probability of each pair that is wanted, by the pair's number."""
        return {n: sum(map(log, self.half.factors(*self.corpus[n], theta))) for n in wanted}

    def update(self, z: Z, theta: Any) -> Any:
        """The topic's next parameters."""
        return self.half.update(*pairs_of_topic(self.corpus, z), theta)


class Model1Steps(HalfSteps):
    """The same for Model 1, on the fast engine's index of the topic's pairs."""

    numbers: Sequence[int] = ()
    """The pairs that `model` has indexed."""
    model: Model1 | None = None

    def log_probabilities(self, theta: Lexicon, wanted: list[int]) -> dict[int, float]:
        """The logarithm of Eq. 10 for each pair that is wanted."""
        logs = self._indexed(wanted).log_probabilities(theta)
        by_number = dict(zip(self.numbers, logs, strict=True))
        return {n: by_number[n] for n in wanted}

    def update(self, z: Z, theta: Lexicon) -> Lexicon:
        """Eq. 26."""
        model = self._indexed([n for n, z_n in enumerate(z) if z_n])
        counts, _ = model.e_step(theta, [z[n] for n in self.numbers])
        return model.m_step(counts)

    def _indexed(self, wanted: list[int]) -> Model1:
        """Model 1 on these pairs at least. A topic only ever loses pairs, so one index lasts."""
        if self.model is None or not set(self.numbers).issuperset(wanted):
            jobs = max(1, round(self.jobs * len(wanted) / max(1, len(self.corpus))))
            self.numbers, self.model = wanted, Model1(ibm1.Model1(self._pairs(wanted)), jobs)
        return self.model

    def _pairs(self, numbers: list[int]) -> Corpus:
        return [self.corpus[n] for n in numbers]


class ClassModel1Steps(Model1Steps):
    """The same, with Model 1 on word classes."""

    half: ClassModel1Half

    def log_probabilities(self, theta: Lexicon, wanted: list[int]) -> dict[int, float]:
        """The log-probability of each pair's word classes, and of its words within them."""
        logs = super().log_probabilities(theta, wanted)
        for n in wanted:
            logs[n] += sum(log(self.half.membership.get(u, 0)) for u in self.corpus[n][0])
        return logs

    def _pairs(self, numbers: list[int]) -> Corpus:
        return self.half.in_classes(super()._pairs(numbers))


def bigram_words(bigram: Lexicon) -> set[Word]:
    """The words that a bigram model can write."""
    return set().union(*bigram.values())


TWINS: dict[type[Half], type[HalfSteps]] = {
    Model1Half: Model1Steps,
    ClassModel1Half: ClassModel1Steps,
}
"""The translation halves that have fast steps."""

WORDS: dict[type[Half], Any] = {UnigramOfY: set, BigramOfY: bigram_words}
"""The language halves for which we can list the words that a topic can write."""


class MixtureModel:
    """The twin of `models.mixture_em.MixtureModel`."""

    def __init__(self, plain: mixture_em.MixtureModel, jobs: int = 1) -> None:
        self.corpus, self.model, self.jobs = plain.corpus, plain.model, jobs
        self.language = HalfSteps(self.model.language, self.corpus)
        self.translations: dict[int, HalfSteps] = {}

    def e_step(self, mixture: Mixture) -> tuple[Expectation, float]:
        """Divide each pair between the topics that could have written it."""
        possible = self._possible_pairs(mixture)
        scores: list[dict[int, float]] = [{} for _ in self.corpus]
        for t, (prior, topic) in enumerate(zip(*mixture, strict=True)):
            of_y = self.language.log_probabilities(topic.language, possible[t])
            wanted = [n for n in of_y if of_y[n] > -inf]
            of_x = self._translation(t).log_probabilities(topic.translation, wanted)
            for n in wanted:
                scores[n][t] = log(prior) + of_y[n] + of_x[n]
        z = [[0.0] * len(mixture.priors) for _ in self.corpus]
        for z_n, of_pair in zip(z, scores, strict=True):
            for t, z_nt in zip(of_pair, posterior_from_logs([*of_pair.values()]), strict=True):
                z_n[t] = z_nt
        return Expectation(z, mixture), sum(log_sum(of_pair.values()) for of_pair in scores)

    def m_step(self, expectation: Expectation) -> Mixture:
        """The plain M step for the priors and the language half, and then the translation half."""
        language_only = mixture_em.MixtureModel(
            self.corpus, self.model._replace(translation=Half())
        )
        priors, topics = language_only.m_step(expectation)
        learnt = []
        for t, (old, new) in enumerate(zip(expectation.mixture.components, topics, strict=True)):
            z = [z_n[t] for z_n in expectation.z]
            learnt.append(new._replace(translation=self._translation(t).update(z, old.translation)))
        return Mixture(priors, learnt)

    def _translation(self, t: int) -> HalfSteps:
        if t not in self.translations:
            half = self.model.translation
            self.translations[t] = TWINS.get(type(half), HalfSteps)(half, self.corpus, self.jobs)
        return self.translations[t]

    def _possible_pairs(self, mixture: Mixture) -> list[list[int]]:
        """For each topic, the pairs whose y words it has all seen."""
        words_of = WORDS.get(type(self.model.language))
        if words_of is None:
            return [list(range(len(self.corpus))) for _ in mixture.priors]
        topics_of: dict[Word, int] = defaultdict(int)  # a set of topics, with one bit for each
        for t, topic in enumerate(mixture.components):
            for v in words_of(topic.language):
                topics_of[v] |= 1 << t
        alive = sum(1 << t for t, prior in enumerate(mixture.priors) if prior)
        possible: list[list[int]] = [[] for _ in mixture.priors]
        for n, (_, y) in enumerate(self.corpus):
            for t in _bits(reduce(and_, map(topics_of.__getitem__, y), alive)):
                possible[t].append(n)
        return possible


def _bits(mask: int) -> Iterator[int]:
    """The positions of the bits that are 1."""
    while mask:
        yield (lowest := mask & -mask).bit_length() - 1
        mask ^= lowest
