"""Scoring a corpus under many topics.

Each distinct word or bigram is looked at once. The topics of a class agree on all that they have
not seen, so that is worked out once for the class, and each topic corrects only its own entries.
"""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from operator import add
from typing import Any

from alignbook.corpus import NULL, Corpus, Pair, Word
from alignbook.fast.index import TOTAL, Index, Slot, numbered_givens
from alignbook.fast.table import Table
from alignbook.models.classification import halves, scoring
from alignbook.models.classification.bigram import bigrams
from alignbook.models.classification.class_lexicon import ClassModel1Half
from alignbook.models.classification.smoothing import Learnt, Smoother, interpolated
from alignbook.models.ibm2 import context
from alignbook.models.mixture import Component
from alignbook.work import parallel_map

WORTH_A_PROCESS = 20_000  # pairs times topics
UNSEEN = ""  # no word is empty, so no topic has seen this one


class Bags:
    """Sentences as lists of numbers, each of which stands for a distinct word or bigram."""

    def __init__(self, sentences: Iterable[Iterable[Hashable]]) -> None:
        self.numbers: dict[Any, int] = {}
        number = self.numbers.setdefault
        self.bags = [[number(item, len(self.numbers)) for item in items] for items in sentences]

    def log_products(self, probabilities: Iterable[float]) -> list[float]:
        """For each sentence, the logarithm of the product of its items' probabilities."""
        logs = list(map(math.log, probabilities)).__getitem__
        return [sum(map(logs, bag)) for bag in self.bags]


class HalfScorer:
    """Scores a corpus under any half of a topic, as the half itself does it."""

    def __init__(self, half: Any, corpus: Corpus) -> None:
        self.half, self.corpus = half, corpus

    def logs(self, own: Learnt, smoother: Smoother) -> list[float]:
        """The half's smoothed log-probability of each pair."""
        return [
            sum(map(math.log, self.half.smoothed(*pair, own, smoother))) for pair in self.corpus
        ]


class UnigramScorer(HalfScorer):
    """The same for a unigram of `y`."""

    side = 1
    last_class: Smoother | None = None

    @cached_property
    def words(self) -> Bags:
        """The sentences of its side."""
        return Bags(pair[self.side] for pair in self.corpus)

    def logs(self, own: Learnt, smoother: Smoother) -> list[float]:
        """The smoothed log-probability of each sentence."""
        return self.words.log_products(self.unigram(own, smoother))

    def unigram(self, own: Learnt, smoother: Smoother) -> list[float]:
        """The probability of each distinct word."""
        numbers = self.words.numbers
        if own is smoother.whole or not own.total:
            return [smoother.unigram(word, own) for word in numbers]
        if smoother is not self.last_class:
            self.last_class, self.if_unseen = smoother, [smoother.unigram_at(w, 0) for w in numbers]
        p = self.if_unseen.copy()
        for word in own.words.keys() & numbers.keys():
            p[numbers[word]] = smoother.unigram(word, own)
        return p


class UnigramOfXScorer(UnigramScorer):
    """The same for a unigram of `x`."""

    side = 0


class BigramScorer(UnigramScorer):
    """The same for a bigram of `y`.

    A bigram `(w, v)` that the topic has not seen gets a constant, which depends only on the class,
    plus the unigram's probability of `v` times a slope, which depends on `w`.
    """

    last_bigram_class: Smoother | None = None

    @cached_property
    def pairs(self) -> Bags:
        """The bigrams of each sentence."""
        return Bags(bigrams(y) for _, y in self.corpus)

    def logs(self, own: Learnt, smoother: Smoother) -> list[float]:
        """The smoothed log-probability of each sentence."""
        numbers = self.pairs.numbers
        if own is smoother.whole:
            return self.pairs.log_products(smoother.bigram(w, v, own) for w, v in numbers)
        if smoother is not self.last_bigram_class:
            self._meet_class(smoother)
        seen = {w: row for w, row in own.bigrams.items() if w in self.places}
        slopes, lower = self.slopes.copy(), [*self.unigram(own, smoother), 0.0]
        for w in seen:
            slopes[self.places[w]] = _slope(w, own, smoother)
        p = [constant + slopes[w] * lower[v] for constant, w, v in self.terms]
        for w, v in numbers.keys() & [(w, v) for w, row in seen.items() for v in row]:
            p[numbers[w, v]] = smoother.bigram(w, v, own)
        return self.pairs.log_products(p)

    def _meet_class(self, smoother: Smoother) -> None:
        """Find each bigram's constant and the places of its words, and each word's slope."""
        self.last_bigram_class, self.places = smoother, self.words.numbers | {NULL: -1}
        self.slopes = [_slope(w, None, smoother) for w in self.places]
        self.terms = []
        for w, v in self.pairs.numbers:
            in_class = smoother.discounted(w, v, smoother.whole, lower=0)
            constant = interpolated(0, in_class, smoother.smoothing.topic)
            known = v in smoother.known
            self.terms.append(
                (constant, self.places[w], self.places[v]) if known else (1.0, -1, -1)
            )


def _slope(w: Any, own: Learnt | None, smoother: Smoother) -> float:
    """The weight of the unigram after `w`. `own` is `None` for a topic that has not seen `w`."""
    in_topic = smoother.discounted(w, UNSEEN, own, lower=1) if own else 1
    in_class = smoother.discounted(w, UNSEEN, smoother.whole, lower=1)
    return interpolated(in_topic, in_class, smoother.smoothing.topic)


class Model1Scorer(UnigramOfXScorer):
    """The same for Model 1. Every word starts from its unigram, and the lexicon adds to that."""

    @cached_property
    def index(self) -> Index:
        """Where each word of `x` occurs."""
        return Index(self.corpus, numbered_givens(self.corpus), self.words.numbers)

    def floors(self, own: Learnt, smoother: Smoother) -> list[float]:
        """The probability that each distinct word would have, if the lexicon gave it 0."""
        rest, known = 1 - smoother.smoothing.lexicon, smoother.known
        unigram = zip(self.words.numbers, self.unigram(own, smoother), strict=True)
        return [p * rest if u in known else 1.0 for u, p in unigram]

    def logs(self, own: Learnt, smoother: Smoother) -> list[float]:
        """The smoothed log-probability of each `x`, given its `y`."""
        floors, table, index = self.floors(own, smoother), Table.of(own.lexicon), self.index
        logs, totals, log1p = self.words.log_products(floors), index.kernels(TOTAL), math.log1p
        for u in index.spread(table, filter(table.columns.__contains__, self.words.numbers)):
            gain = smoother.smoothing.lexicon / floors[self.words.numbers[u]]
            for n, times, y in index.occurrences[u]:
                p = totals[n](y) / len(y)
                if own.positions:
                    each = _with_positions(p, u, self.corpus[n], y, own, smoother)
                    logs[n] += sum(log1p(gain * p_j) for p_j in each)
                else:
                    logs[n] += times * log1p(gain * p)
        return logs


def _with_positions(
    model1: float, u: Word, pair: Pair, y: Sequence[Slot], own: Learnt, smoother: Smoother
) -> Iterator[float]:
    """Wherever `u` stands in `x`: Model 2's probability, interpolated with Model 1's."""
    for j in (j for j, word in enumerate(pair[0], 1) if word == u):
        prior = own.positions.get(context(j, *pair, pooled=False))
        model2 = sum(a * v.p for a, v in zip(prior, y, strict=True)) if prior else model1
        yield interpolated(model2, model1, smoother.smoothing.positions)


class ClassModel1Scorer(Model1Scorer):
    """The same for Model 1 on word classes."""

    half: ClassModel1Half

    @cached_property
    def index(self) -> Index:
        """Where each word class of `x` occurs."""
        corpus = self.half.in_classes(self.corpus)
        return Index(corpus, numbered_givens(corpus), (d for x, _ in corpus for d in x))

    def logs(self, own: Learnt, smoother: Smoother) -> list[float]:
        """The smoothed log-probability of each `x`, given its `y`."""
        index, totals = self.index, self.index.kernels(TOTAL)
        of_class: list[dict[Word, float]] = [{} for _ in self.corpus]
        for d in index.spread(Table.of(own.lexicon)):
            for n, _, y in index.occurrences[d]:
                of_class[n][d] = totals[n](y) / len(y)
        weight, membership = smoother.smoothing.lexicon, self.half.membership
        slopes = [weight * membership.get(u, 0) * (u in smoother.known) for u in self.words.numbers]
        floors, log = self.floors(own, smoother), math.log
        return [
            sum([log(floors[u] + slopes[u] * p[d]) for u, d in zip(x, classes, strict=True)])
            for x, (classes, _), p in zip(self.words.bags, index.corpus, of_class, strict=True)
        ]


TWINS: dict[type[halves.Half], type[HalfScorer]] = {
    halves.UnigramOfY: UnigramScorer,
    halves.BigramOfY: BigramScorer,
    halves.UnigramOfX: UnigramOfXScorer,
    halves.Model1Half: Model1Scorer,
    halves.Model2Half: Model1Scorer,
    ClassModel1Half: ClassModel1Scorer,
}
"""The halves that have a fast scorer."""


class Scorer:
    """The twin of `models.classification.scoring.Scorer`."""

    def __init__(self, plain: scoring.Scorer, jobs: int = 1) -> None:
        self.corpus, self.jobs = plain.corpus, jobs
        self.language, self.translation = (
            TWINS.get(type(half), HalfScorer)(half, plain.corpus) for half in plain.model
        )

    def log_probabilities(
        self, topics: Sequence[tuple[scoring.SmoothedMixture, Component]]
    ) -> list[list[float]]:
        """For each topic, the smoothed log-probability of each pair."""
        self.topics = topics
        jobs = min(self.jobs, 1 + len(self.corpus) * len(topics) // WORTH_A_PROCESS)
        return list(parallel_map(self._topic, range(len(topics)), jobs))

    def _topic(self, t: int) -> list[float]:
        of_class, topic = self.topics[t]
        of_y = self.language.logs(topic.language, of_class.y_smoother)
        of_x = self.translation.logs(topic.translation, of_class.x_smoother)
        return list(map(add, of_y, of_x))
