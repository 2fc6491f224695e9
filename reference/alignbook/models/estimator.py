"""The classifier as you use it: `fit`, `predict` and `predict_proba`, in scikit-learn's manner."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import eq, index
from typing import Any, Self

from alignbook.corpus import Corpus, Pair, Sentence
from alignbook.errors import InputError
from alignbook.models.classification.ensemble import Expert, View, members
from alignbook.models.classification.scoring import log_conditionals
from alignbook.models.classification.selection import CRITERIA, Trainer, hold_out
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.classification.variants import VARIANTS
from alignbook.models.classification.weighting import Evidence, best_weights, weighted_scores
from alignbook.models.classifier import best_class, check_labels, class_priors
from alignbook.models.em import Engine, reference
from alignbook.models.mixture import posterior_from_logs
from alignbook.probability import Probability, log
from alignbook.work import Report, chunks, silent


@dataclass(eq=False)
class Classifier:
    """Eq. 1 over one smoothed mixture for each class. `model="1gM1m"` is the paper's.

    A side of a pair is a list of words, or a string that is split at spaces.

    Examples:
        >>> corpus = [("la orilla", "the bank"), ("el banco", "the bank"), ("el río", "the river")]
        >>> classifier = Classifier().fit(corpus, ["nature", "money", "nature"])
        >>> classifier.predict([("un banco", "a bank"), ("una orilla", "a bank")])
        ['money', 'nature']
    """

    model: str = "2gM1m"
    """A name in `VARIANTS`, or `"committee"`: several, weighted on held-out pairs."""
    components: int | str = 1
    """For each class: a number, or `"bic"` or `"held-out"` to choose one."""
    iterations: int = 2
    direction: str | None = None
    """`"x-given-y"`, `"y-given-x"` or `"both"`. The paper's models default to the first."""
    seed: int = 0
    smoothing: Smoothing = field(default_factory=Smoothing)
    engine: Engine = reference

    def fit(self, corpus: Iterable[Pair], labels: Iterable[Any], report: Report = silent) -> Self:
        """Learn `classes_`, which are sorted, their `priors_` and the `experts_`."""
        corpus, labels = tokenised(corpus), list(labels)
        groups = members(self.model, self.direction)
        self._check_settings()
        check_labels(labels, len(corpus))
        shares = class_priors(labels)
        by_class: dict[Any, list[Pair]] = {c: [] for c in sorted(shares)}
        for pair, label in zip(corpus, labels, strict=True):
            by_class[label].append(pair)
        weights: Sequence[float] = [1 / len(groups[0])]
        priors = [shares[c] for c in by_class]
        if len(groups) > 1:
            weights, priors = self._weigh(groups, by_class, priors, report)
        self.experts_ = [
            replace(self._train(view, by_class, report), weight=weight)
            for views, weight in zip(groups, weights, strict=True)
            for view in views
        ]
        self.classes_, self.priors_ = list(by_class), priors
        return self

    def log_conditionals(self, corpus: Iterable[Pair]) -> list[list[float]]:
        r"""For each pair, $\log p(x, y \mid c)$ for each class: the experts' weighted opinion."""
        if not hasattr(self, "experts_"):
            raise InputError("the classifier has learnt nothing yet; call fit first")
        weights, zeros = [expert.weight for expert in self.experts_], [0] * len(self.classes_)
        evidence = self._evidence(tokenised(corpus), self.experts_)
        return [weighted_scores(of_pair, weights, zeros) for of_pair in evidence]

    def predict(self, corpus: Iterable[Pair]) -> list[Any]:
        """The most probable class of each pair."""
        return [self.decision(row) for row in self.log_conditionals(corpus)]

    def predict_proba(self, corpus: Iterable[Pair]) -> list[list[Probability]]:
        r"""For each pair, $p(c \mid x, y)$ for each of `classes_`."""
        return [self.posterior(row) for row in self.log_conditionals(corpus)]

    def score(self, corpus: Iterable[Pair], labels: Iterable[Any]) -> float:
        """The share of the pairs that get the right label."""
        guesses, labels = self.predict(corpus), list(labels)
        check_labels(labels, len(guesses))
        return int(sum(map(eq, guesses, labels))) / len(labels)

    def decision(self, conditionals: Sequence[float]) -> Any:
        """Eq. 1, from one row of `log_conditionals`."""
        return self.classes_[
            best_class(dict(enumerate(self.priors_)), dict(enumerate(conditionals)))
        ]

    def posterior(self, conditionals: Sequence[float]) -> list[Probability]:
        """The posterior of each class, from one row of `log_conditionals`."""
        scores = zip(self.priors_, conditionals, strict=True)
        return posterior_from_logs([log(prior) + score for prior, score in scores])

    def _check_settings(self) -> None:
        if self.components not in CRITERIA and (
            isinstance(self.components, str) or index(self.components) < 1
        ):
            raise InputError(f"components must be at least 1, or {' or '.join(CRITERIA)}")
        if index(self.iterations) < 1:
            raise InputError("iterations must be at least 1")

    def _train(self, view: View, by_class: dict[Any, list[Pair]], report: Report) -> Expert:
        model = VARIANTS[view.model]
        trainer = Trainer(model, self.iterations, self.seed, self.smoothing, self.engine)
        mixtures = []
        for label, pairs in by_class.items():
            mixtures.append(trainer.topics(view.of(pairs), self.components))
            report(f"{view}, {label}: pairs {len(pairs):,}, components {len(mixtures[-1])}")
        return Expert(view, 1.0, mixtures, self.smoothing)

    def _evidence(self, corpus: Corpus, experts: Iterable[Expert]) -> list[Evidence]:
        """For each pair, class and expert, the log-probability of the pair."""
        scores = [log_conditionals(e.view.of(corpus), e.classes, self.engine) for e in experts]
        by_class = [zip(*rows, strict=True) for rows in zip(*scores, strict=True)]
        return list(zip(*by_class, strict=True))

    def _weigh(
        self,
        groups: Sequence[Sequence[View]],
        by_class: dict[Any, list[Pair]],
        priors: Sequence[Probability],
        report: Report,
    ) -> tuple[Sequence[float], list[Probability]]:
        """Train on four fifths of each class, and fit weights and priors to the other fifth."""
        report("choosing the weights on held-out pairs")
        seen, unseen = zip(
            *(hold_out(pairs, self.seed) for pairs in by_class.values()), strict=True
        )
        training = dict(zip(by_class, seen, strict=True))
        experts = (self._train(view, training, report) for views in groups for view in views)
        evidence = self._evidence([pair for pairs in unseen for pair in pairs], experts)
        size = len(groups[0])
        by_group = [[list(map(sum, chunks(row, size))) for row in rows] for rows in evidence]
        right = [c for c, pairs in enumerate(unseen) for _ in pairs]
        examples = list(zip(by_group, right, strict=True))
        weights, biases = best_weights(examples, len(groups), list(map(log, priors)))
        report("training on all the pairs")
        return weights, posterior_from_logs(biases)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings, for scikit-learn to copy."""
        return {setting.name: getattr(self, setting.name) for setting in fields(self)}

    def set_params(self, **settings: Any) -> Self:
        """Change some settings, for scikit-learn to search."""
        vars(self).update(replace(self, **settings).get_params())
        return self

    def __sklearn_clone__(self) -> "Classifier":
        return _WithArrays(**self.get_params())

    def __sklearn_tags__(self) -> Any:
        tags = sys.modules["sklearn.utils"]  # only scikit-learn calls this, so it is loaded
        return tags.Tags("classifier", tags.TargetTags(True), classifier_tags=tags.ClassifierTags())


class _WithArrays(Classifier):
    """The copies that scikit-learn makes: its scorers want NumPy's arrays, which it has loaded."""

    def fit(self, corpus: Iterable[Pair], labels: Iterable[Any], report: Report = silent) -> Self:
        super().fit(corpus, labels, report)
        self.classes_ = sys.modules["numpy"].array(self.classes_)
        return self

    def predict_proba(self, corpus: Iterable[Pair]) -> Any:
        return sys.modules["numpy"].array(super().predict_proba(corpus))


def tokenised(corpus: Iterable[Pair]) -> Corpus:
    """The pairs, with any side that is one string split into words."""

    def words(side: Sentence) -> Sentence:
        return side.split() if isinstance(side, str) else side

    return [(words(x), words(y)) for x, y in corpus]
