"""Scoring under many topics: each distinct word or bigram once, and each lexicon by columns."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any

from alignbook.corpus import NULL
from alignbook.fast.columns import Index
from alignbook.fast.table import Table
from alignbook.models import scoring
from alignbook.models.bigram import bigrams
from alignbook.models.smoothing import SmoothedTopic, interpolated
from alignbook.work import parallel_map

WORTH_A_PROCESS = 5_000  # pairs times topics


class Bags:
    """Sentences as numbers, which stand for their distinct words or bigrams."""

    def __init__(self, sentences: Iterable[Iterable[Hashable]]) -> None:
        self.items: dict[Any, int] = {}
        number = self.items.setdefault
        self.bags = [[number(item, len(self.items)) for item in items] for items in sentences]

    def log_products(self, probability: Callable[[Any], float]) -> list[float]:
        """For each sentence, the logarithm of the product of its items' probabilities."""
        logs = list(map(math.log, map(probability, self.items))).__getitem__
        return [sum(map(logs, bag)) for bag in self.bags]


class Scorer:
    """The twin of `models.scoring.Scorer`."""

    def __init__(self, plain: scoring.Scorer, jobs: int = 1) -> None:
        self.plain, self.corpus, self.jobs = plain, plain.corpus, jobs

    def log_probabilities(self, topics: Sequence[SmoothedTopic]) -> list[list[float]]:
        """For each topic, the smoothed log-probability of each pair."""
        self.topics = topics
        jobs = min(self.jobs, 1 + len(self.corpus) * len(topics) // WORTH_A_PROCESS)
        return list(parallel_map(self._topic, range(len(topics)), jobs))

    def _topic(self, t: int) -> list[float]:
        topic = self.topics[t]
        if topic.topic.positions is not None:
            return self.plain.log_probabilities([topic])[0]
        if topic.topic.bigrams is None:
            logs = self._y_words.log_products(lambda v: topic.y_word(NULL, v))
        else:
            logs = self._bigrams.log_products(lambda bigram: topic.y_word(*bigram))
        if not topic.known_x:
            return logs
        return [a + b for a, b in zip(logs, self._translation(topic), strict=True)]

    def _translation(self, topic: SmoothedTopic) -> list[float]:
        if topic.topic.lexicon is None:
            return self._x_words.log_products(topic.x_unigram)
        share, known = topic.smoothing.lexicon, topic.known_x
        floor = {u: interpolated(0, topic.x_unigram(u), share) for u in self._x_words.items}
        logs = self._x_words.log_products(lambda u: floor[u] if u in known else 1.0)
        table, index = Table.of(topic.topic.lexicon), self._index
        spare = len(index.givens)  # the place of every y word that this corpus lacks
        places = [self._places.get(v, spare) for v in table.givens]
        p, totals, log1p = [0.0] * (spare + 1), table.totals, math.log1p
        for u in (u for u in index.occurrences if u in table.columns and u in known):
            numbers, counts = table.columns[u]
            for v, count in zip(numbers, counts, strict=True):
                p[places[v]] = count / totals[v]
            gain = share / floor[u]
            for n, times, y, gather in index.occurrences[u]:
                logs[n] += times * log1p(gain * sum(gather(p)) / len(y))
            for v in numbers:
                p[places[v]] = 0.0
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
        return Index(self.corpus)

    @cached_property
    def _places(self) -> dict[Any, int]:
        return {v: place for place, v in enumerate(self._index.givens)}
