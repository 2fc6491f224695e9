"""The classifier as you use it: `fit`, `predict` and `predict_proba`, in scikit-learn's manner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from alignbook.corpus import Corpus, Pair
from alignbook.errors import InputError
from alignbook.inputs import Pairs, as_corpus, as_whole_number, unexpected
from alignbook.models.classification.ensemble import NGRAMS
from alignbook.models.classification.scikit_learn import ScikitLearnClassifier
from alignbook.models.classification.selection import CRITERIA
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.classification.training import Ensemble, EnsembleTrainer, by_pair
from alignbook.models.classification.weighting import weighted_scores
from alignbook.models.classifier import (
    as_labels,
    best_class,
    class_priors,
    one_spelling,
    same_label,
)
from alignbook.models.em import Engine, reference
from alignbook.models.mixture import posterior_from_logs
from alignbook.probability import Probability, log
from alignbook.vocabulary import Vocabulary, preparation_of, refuse_unknown_pairs
from alignbook.work import Report, chunks, silent

BATCH = 10_000
"""So many pairs are scored at a time, which limits the memory that predicting needs."""


@dataclass(eq=False)
class Classifier(ScikitLearnClassifier):
    """Eq. 1, with a smoothed model of each class. `model="1gM1m"` is the paper's.

    A side of a pair is a list of words, or a string that is split at spaces.

    Examples:
        >>> corpus = [("la orilla", "the bank"), ("el banco", "the bank"), ("el río", "the river")]
        >>> classifier = Classifier().fit(corpus, ["nature", "money", "nature"])
        >>> classifier.predict([("un banco", "a bank"), ("una orilla", "a bank")])
        ['money', 'nature']
    """

    model: str | None = None
    """A name in `MODELS`. The default is `"ngrams"`, or `"2gM1m"` if `components` is not 1."""
    components: int | str = 1
    """The topics in each class: a number, or `"bic"` or `"held-out"` to choose one."""
    iterations: int = 2
    """Of EM, in a model that has topics or a lexicon."""
    direction: str | None = None
    """`"x-given-y"`, `"y-given-x"` or `"both"`. The paper's models default to the first."""
    seed: int = 0
    smoothing: Smoothing = field(default_factory=Smoothing)
    engine: Engine = reference
    word_classes: int = 50
    """How many each side has, in the models `"1gC1m"` and `"2gC1m"`."""

    @property
    def model_name(self) -> str:
        """The `model`, with the default filled in."""
        if self.model is None:
            return NGRAMS if self.components == 1 else "2gM1m"
        return self.model

    def fit(self, corpus: Pairs, labels: Iterable[Any], report: Report = silent) -> Self:
        """Learn the sorted `classes_`, the `ensemble_`, and the `vocabularies_` of x and y."""
        trainer, pairs = self._trainer(report), as_corpus(corpus)
        labels = one_spelling(as_labels(labels, len(pairs)))
        priors = dict(sorted(class_priors(labels).items()))
        by_class: dict[Any, list[Pair]] = {label: [] for label in priors}
        for pair, label in zip(pairs, labels, strict=True):
            by_class[label].append(pair)
        self.ensemble_: Ensemble = trainer.ensemble(
            self.model_name, self.direction, by_class, list(priors.values())
        )
        self.vocabularies_ = [Vocabulary(w, preparation_of(w)) for w in self.ensemble_.words()]
        self.classes_: list[Any] = self._returned(list(by_class))
        return self

    @property
    def trained(self) -> Ensemble:
        """What `fit` learnt."""
        if not hasattr(self, "ensemble_"):
            raise InputError("the classifier has learnt nothing yet; call fit first")
        return self.ensemble_

    def log_conditionals(self, corpus: Pairs, report: Report = silent) -> list[list[float]]:
        r"""For each pair and class, $\log p(x, y \mid c)$: the weighted sum over the members."""
        members, weights, priors = self.trained
        pairs, engine, rows = self.prepared(corpus), self._engine(), []
        for batch in chunks(pairs, BATCH):
            scores = by_pair(m.log_conditionals(m.view.of(batch), engine) for m in members)
            rows += [weighted_scores(of_pair, weights, [0] * len(priors)) for of_pair in scores]
            report(f"classified {len(rows):,} of {len(pairs):,} pairs")
        return rows

    def prepared(self, corpus: Pairs) -> Corpus:
        """New pairs, treated as the training text was: lower-cased, say, if it had no capitals."""
        pairs, (of_x, of_y) = as_corpus(corpus), self.vocabularies_
        xs, ys = of_x.prepared([x for x, _ in pairs]), of_y.prepared([y for _, y in pairs])
        return list(zip(xs, ys, strict=True))

    def refuse_unknown(self, corpus: Corpus, names: Sequence[str] = ("x", "y")) -> None:
        """Raise an `InputError` if it hardly knows a whole corpus, or the sides seem exchanged."""
        of_x, of_y = self.vocabularies_
        refuse_unknown_pairs(of_x, of_y, corpus, names)

    def predict(self, corpus: Pairs) -> list[Any]:
        """The most probable class of each pair."""
        return self._returned([self.decision(row) for row in self.log_conditionals(corpus)])

    def predict_proba(self, corpus: Pairs) -> list[list[Probability]]:
        r"""For each pair, $p(c \mid x, y)$ for each of `classes_`."""
        return self._returned([self.posterior(row) for row in self.log_conditionals(corpus)])

    def decision_function(self, corpus: Pairs) -> list[Any]:
        r"""For each pair, $\log p(c) \, p(x, y \mid c)$ for each class, for ranking the pairs.

        With two classes it is one number, as scikit-learn expects: the log odds of the second.
        """
        rows = [self.log_joint(row) for row in self.log_conditionals(corpus)]
        return self._returned([row[1] - row[0] if len(row) == 2 else row for row in rows])

    def score(self, corpus: Pairs, labels: Iterable[Any]) -> float:
        """The accuracy: the fraction of the pairs that get the right label."""
        guesses = self.predict(corpus)
        return sum(map(same_label, guesses, as_labels(labels, len(guesses)))) / len(guesses)

    def decision(self, conditionals: Sequence[float]) -> Any:
        """Eq. 1, from one row of `log_conditionals`."""
        priors = dict(zip(self.classes_, self.trained.priors, strict=True))
        return best_class(priors, dict(zip(self.classes_, conditionals, strict=True)))

    def log_joint(self, conditionals: Sequence[float]) -> list[float]:
        r"""$\log p(c) + \log p(x, y \mid c)$ for each class, from one row of `log_conditionals`."""
        return [log(p) + score for p, score in zip(self.trained.priors, conditionals, strict=True)]

    def posterior(self, conditionals: Sequence[float]) -> list[Probability]:
        """The posterior of each class, from one row of `log_conditionals`."""
        return posterior_from_logs(self.log_joint(conditionals))

    def _engine(self) -> Engine:
        return self.engine

    def _trainer(self, report: Report) -> EnsembleTrainer:
        """Check the settings. That waits for `fit`, since they may be changed at any time."""
        components = self.components
        if not isinstance(components, str):
            components = as_whole_number(components, "components", least=1)
        elif components not in CRITERIA:
            raise unexpected("components", f"a whole number, {' or '.join(CRITERIA)}", components)
        if self.model == NGRAMS and components != 1:
            raise InputError(f"the model {NGRAMS} has no topics; for components, choose another")
        if not isinstance(self.smoothing, Smoothing):
            raise unexpected("smoothing", "a Smoothing", self.smoothing)
        iterations = as_whole_number(self.iterations, "iterations", least=1)
        seed = as_whole_number(self.seed, "seed", least=None)
        word_classes = as_whole_number(self.word_classes, "word_classes", least=1)
        return EnsembleTrainer(
            components, iterations, seed, self.smoothing, word_classes, self._engine(), report
        )
