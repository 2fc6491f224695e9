"""How well each class's smoothed mixture explains some pairs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from alignbook.corpus import Corpus, Sentence
from alignbook.models.classification.halves import Factors
from alignbook.models.classification.smoothing import Smoother, Smoothing
from alignbook.models.classification.variants import Variant
from alignbook.models.em import Engine, reference
from alignbook.models.mixture import Component, Mixture
from alignbook.probability import log, log_sum


class SmoothedMixture(NamedTuple):
    """One class's mixture, ready for new text. Both halves of each component are `Learnt`."""

    model: Variant
    mixture: Mixture
    y_smoother: Smoother
    x_smoother: Smoother

    def factors(self, x: Sentence, y: Sentence, topic: Component) -> Factors:
        """The probability, in one of its topics, of each word of `y` and then of `x`."""
        of_y = self.model.language.smoothed(x, y, topic.language, self.y_smoother)
        of_x = self.model.translation.smoothed(x, y, topic.translation, self.x_smoother)
        return of_y + of_x


def smoothed(
    model: Variant, mixtures: Sequence[Mixture], smoothing: Smoothing
) -> list[SmoothedMixture]:
    """The mixture of each class, smoothed over the vocabulary of all the classes together."""
    topics = [topic for mixture in mixtures for topic in mixture.components]
    y_known = {v for topic in topics for v in topic.language.words}
    x_known = {u for topic in topics for u in topic.translation.words}
    classes = []
    for mixture in mixtures:
        languages, translations = zip(*mixture.components, strict=True)
        y_smoother = Smoother(languages, y_known, smoothing)
        x_smoother = Smoother(translations, x_known, smoothing)
        classes.append(SmoothedMixture(model, mixture, y_smoother, x_smoother))
    return classes


@dataclass(frozen=True)
class Scorer:
    """Scores one corpus under topics of one model. An engine may replace it, as it does `Steps`."""

    corpus: Corpus
    model: Variant

    def log_probabilities(
        self, topics: Sequence[tuple[SmoothedMixture, Component]]
    ) -> list[list[float]]:
        r"""For each class and topic given, the smoothed $\log p(x, y \mid t)$ of each pair."""
        return [
            [sum(map(log, of_class.factors(x, y, topic))) for x, y in self.corpus]
            for of_class, topic in topics
        ]


def log_conditionals(
    corpus: Corpus, classes: Sequence[SmoothedMixture], engine: Engine = reference
) -> list[list[float]]:
    r"""For each class, $\log p(x, y \mid c)$ for each pair: Eq. 17 over its smoothed topics."""
    topics = [(of_class, topic) for of_class in classes for topic in of_class.mixture.components]
    scorer = engine(Scorer(corpus, classes[0].model))  # type: ignore[type-var]
    rows = iter(scorer.log_probabilities(topics))
    conditionals = []
    for of_class in classes:
        priors = of_class.mixture.priors
        by_topic = zip(map(log, priors), islice(rows, len(priors)), strict=True)
        joint = [[log_prior + score for score in row] for log_prior, row in by_topic]
        conditionals.append([log_sum(of_pair) for of_pair in zip(*joint, strict=True)])
    return conditionals
