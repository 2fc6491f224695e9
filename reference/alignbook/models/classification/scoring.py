"""How well each class's smoothed mixture explains some pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from alignbook.corpus import Corpus
from alignbook.models.classification.smoothing import SmoothedTopic
from alignbook.models.em import Engine, reference
from alignbook.probability import log, log_sum


@dataclass(frozen=True)
class Scorer:
    """Scores one corpus under any topics. An engine may replace it, as it does `Steps`."""

    corpus: Corpus

    def log_probabilities(self, topics: Sequence[SmoothedTopic]) -> list[list[float]]:
        r"""For each topic, the smoothed $\log p(x, y \mid t)$ of each pair."""
        return [
            [sum(map(log, topic.language(y) + topic.translation(x, y))) for x, y in self.corpus]
            for topic in topics
        ]


def log_conditionals(
    corpus: Corpus, classes: Sequence[Sequence[SmoothedTopic]], engine: Engine = reference
) -> list[list[float]]:
    r"""For each class, $\log p(x, y \mid c)$ for each pair: Eq. 17 over its smoothed topics."""
    everything = [topic for topics in classes for topic in topics]
    scorer = engine(Scorer(corpus))  # type: ignore[type-var]
    scores = zip(everything, scorer.log_probabilities(everything), strict=True)
    joint = ([log(topic.topic.prior) + score for score in row] for topic, row in scores)
    return [list(map(log_sum, zip(*islice(joint, len(c)), strict=True))) for c in classes]
