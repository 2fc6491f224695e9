"""A seeded first guess at the topics, which the paper leaves open.

Components that start equal stay equal, so the start must be random. Randomness is not enough,
though: unsmoothed EM never moves a sentence to a topic that lacks one of its words, and most real
sentences have a rare word. So sentences are first moved about under a smoothed unigram.
"""

import math
import random
from collections.abc import Sequence

from alignbook.corpus import Sentence, vocabulary

SWEEPS = 4
PSEUDOCOUNT = 0.1


class _TopicCounts:
    """Each topic's word counts, with their smoothed logarithms kept ready."""

    def __init__(self, sentences: Sequence[Sentence], components: int) -> None:
        words = vocabulary(sentences)
        self.counts = {v: [0] * components for v in words}
        self.logs = {v: [math.log(PSEUDOCOUNT)] * components for v in words}
        self.totals = [PSEUDOCOUNT * len(words) or 1.0] * components

    def add(self, y: Sentence, t: int, times: int) -> None:
        self.totals[t] += times * len(y)
        for v in y:
            self.counts[v][t] += times
            self.logs[v][t] = math.log(self.counts[v][t] + PSEUDOCOUNT)

    def best_topic(self, y: Sentence) -> int:
        lengths = [-len(y) * math.log(total) for total in self.totals]
        scores = list(map(math.fsum, zip(lengths, *map(self.logs.__getitem__, y), strict=True)))
        return scores.index(max(scores))


def initial_topics(
    sentences: Sequence[Sentence], components: int, seed: int = 0, sweeps: int = SWEEPS
) -> list[int]:
    r"""A topic for each sentence: dealt out at random, then improved `sweeps` times.

    A sweep takes each sentence out of its topic, and puts it into the one whose other sentences
    predict it best. With $c_t$ for their counts:

    $$\hat t = \operatorname*{argmax}_t \prod_{i=1}^{|y|}
    \frac{c_t(y_i) + 0.1}{\sum_v c_t(v) + 0.1 \, |\mathcal{Y}|}$$

    Examples:
        >>> initial_topics([["river", "bank"], ["money", "bank"]] * 3, components=2)
        [1, 0, 1, 0, 1, 0]
    """
    topics = [n % components for n in range(len(sentences))]
    if components == 1:
        return topics
    random.Random(seed).shuffle(topics)
    counts = _TopicCounts(sentences, components)
    for y, t in zip(sentences, topics, strict=True):
        counts.add(y, t, +1)
    for _ in range(sweeps):
        for n, y in enumerate(sentences):
            counts.add(y, topics[n], -1)
            topics[n] = counts.best_topic(y)
            counts.add(y, topics[n], +1)
    return topics
