"""Scoring a corpus under many topics.

Each distinct word or bigram is looked at once. The topics of a class agree on all that they have
not seen, so that is worked out once for the class, and each topic corrects only its own entries.
"""

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from operator import add
from typing import Any

from alignbook.corpus import NULL, Pair, Word
from alignbook.fast.index import TOTAL, Index, Slot, numbered_givens
from alignbook.fast.table import Table
from alignbook.models.classification import scoring
from alignbook.models.classification.bigram import bigrams
from alignbook.models.classification.smoothing import (
    SmoothedTopic,
    SmoothedUnigram,
    Successors,
    interpolated,
)
from alignbook.models.ibm2 import context
from alignbook.work import parallel_map

WORTH_A_PROCESS = 20_000  # pairs times topics
UNSEEN = ""  # no word is empty


class Bags:
    """Sentences as numbers, which stand for their distinct words or bigrams."""

    def __init__(self, sentences: Iterable[Iterable[Hashable]]) -> None:
        self.numbers: dict[Any, int] = {}
        number = self.numbers.setdefault
        self.bags = [[number(item, len(self.numbers)) for item in items] for items in sentences]
        self.shared: tuple[object, Any] = None, None
        """The last class met, and what its topics have in common."""

    def log_products(self, probabilities: Iterable[float]) -> list[float]:
        """For each sentence, the logarithm of the product of its items' probabilities."""
        logs = list(map(math.log, probabilities)).__getitem__
        return [sum(map(logs, bag)) for bag in self.bags]


def unigram_probabilities(words: Bags, unigram: SmoothedUnigram) -> list[float]:
    """The probability of each distinct word."""
    if unigram.own is unigram.whole or not unigram.own.total:
        return list(map(unigram, words.numbers))
    if words.shared[0] is not unigram.whole:
        words.shared = unigram.whole, [unigram.given(word, 0) for word in words.numbers]
    p: list[float] = words.shared[1].copy()
    for word in unigram.own.counts.keys() & words.numbers.keys():
        p[words.numbers[word]] = unigram(word)
    return p


def bigram_probabilities(pairs: Bags, words: Bags, topic: SmoothedTopic) -> list[float]:
    """The probability of each distinct bigram: a constant, and a multiple of the unigram's."""
    own, whole, share = topic.own_bigrams, topic.class_bigrams, topic.smoothing.topic
    if own is whole:
        return [topic.bigram(w, v) for w, v in pairs.numbers]
    places, known = words.numbers | {NULL: -1}, topic.y_unigram.known

    def slope(w: Any, of_topic: Successors | None = None) -> float:
        backing = of_topic.probability(w, UNSEEN, 1) if of_topic else 1
        return interpolated(backing, whole.probability(w, UNSEEN, 1), share)

    if pairs.shared[0] is not whole:
        terms = [
            (interpolated(0, whole.probability(w, v, 0), share), places[w], places[v])
            if v in known
            else (1.0, -1, -1)
            for w, v in pairs.numbers
        ]
        pairs.shared = whole, (terms, list(map(slope, places)))
    terms, slopes = pairs.shared[1][0], pairs.shared[1][1].copy()
    seen = {w: row for w, row in (topic.topic.bigrams or {}).items() if w in places}
    for w in seen:
        slopes[places[w]] = slope(w, own)
    blunt = [*unigram_probabilities(words, topic.y_unigram), 0.0]
    p = [constant + slopes[w] * blunt[v] for constant, w, v in terms]
    for bigram in pairs.numbers.keys() & [(w, v) for w, row in seen.items() for v in row]:
        p[pairs.numbers[bigram]] = topic.bigram(*bigram)
    return p


def with_positions(
    model1: float, u: Word, pair: Pair, y: Sequence[Slot], topic: SmoothedTopic
) -> Iterator[float]:
    """Wherever `u` stands in `x`: Model 2's probability, smoothed with `model1`, Model 1's."""
    positions = topic.topic.positions or {}
    for j in (j for j, word in enumerate(pair[0], 1) if word == u):
        prior = positions.get(context(j, *pair, pooled=False))
        model2 = sum(a * v.p for a, v in zip(prior, y, strict=True)) if prior else model1
        yield interpolated(model2, model1, topic.smoothing.positions)


class Scorer:
    """The twin of `models.classification.scoring.Scorer`."""

    def __init__(self, plain: scoring.Scorer, jobs: int = 1) -> None:
        self.corpus, self.jobs = plain.corpus, jobs

    def log_probabilities(self, topics: Sequence[SmoothedTopic]) -> list[list[float]]:
        """For each topic, the smoothed log-probability of each pair."""
        self.topics = topics
        jobs = min(self.jobs, 1 + len(self.corpus) * len(topics) // WORTH_A_PROCESS)
        return list(parallel_map(self._topic, range(len(topics)), jobs))

    def _topic(self, t: int) -> list[float]:
        topic, ys = self.topics[t], self._y_words
        if topic.topic.bigrams is None:
            logs = ys.log_products(unigram_probabilities(ys, topic.y_unigram))
        else:
            logs = self._bigrams.log_products(bigram_probabilities(self._bigrams, ys, topic))
        return list(map(add, logs, self._translation(topic))) if topic.x_unigram.known else logs

    def _translation(self, topic: SmoothedTopic) -> list[float]:
        """First every x word gets its unigram's share; then the lexicon raises those it has."""
        xs, share, known = self._x_words, topic.smoothing.lexicon, topic.x_unigram.known
        blunt = unigram_probabilities(xs, topic.x_unigram)
        if topic.topic.lexicon is None:
            return xs.log_products(blunt)
        floor = [
            p * (1 - share) if u in known else 1.0 for u, p in zip(xs.numbers, blunt, strict=True)
        ]
        logs, table, index = xs.log_products(floor), Table.of(topic.topic.lexicon), self._index
        totals, log1p = index.kernels(TOTAL), math.log1p
        for u in index.spread(table, filter(table.columns.__contains__, xs.numbers)):
            gain = share / floor[xs.numbers[u]]
            for n, times, y in index.occurrences[u]:
                p = totals[n](y) / len(y)
                if topic.topic.positions is None:
                    logs[n] += times * log1p(gain * p)
                else:
                    each = with_positions(p, u, self.corpus[n], y, topic)
                    logs[n] += sum(log1p(gain * p_j) for p_j in each)
        return logs

    @cached_property
    def _y_words(self) -> Bags:
        return Bags(y for _, y in self.corpus)

    @cached_property
    def _x_words(self) -> Bags:
        return Bags(x for x, _ in self.corpus)

    @cached_property
    def _bigrams(self) -> Bags:
        return Bags(bigrams(y) for _, y in self.corpus)

    @cached_property
    def _index(self) -> Index:
        return Index(self.corpus, numbered_givens(self.corpus), self._x_words.numbers)
