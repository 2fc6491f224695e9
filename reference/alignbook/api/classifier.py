"""`alignbook.Classifier`."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Self

from alignbook.api.progress import progress
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.classifier import load_classifier, save_classifier
from alignbook.formats.text import File
from alignbook.inputs import Pairs, as_corpus, as_file
from alignbook.models import estimator
from alignbook.models.classification.explanation import Explanation, explain
from alignbook.models.em import Engine
from alignbook.morphology.scripts import refuse_unsegmented
from alignbook.work import Report


@dataclass(eq=False, repr=False)
class Classifier(estimator.Classifier):
    """Learns from labelled pairs of sentences, and labels new ones. It works in scikit-learn.

    Its settings and methods are those of `models.estimator.Classifier`, and the ones below.

    Examples:
        >>> corpus = [("la orilla", "the bank"), ("el banco", "the bank"), ("el río", "the river")]
        >>> classifier = Classifier("1gM1m", seed=1).fit(corpus, ["nature", "money", "nature"])
        >>> classifier.predict([("un banco", "a bank"), ("una orilla", "a bank")])
        ['money', 'nature']
        >>> classifier
        Classifier('1gM1m', seed=1)
    """

    engine: Engine | None = None  # type: ignore[assignment]
    """The fast one by default. `alignbook.models.em.reference` runs the equations as written."""
    _: KW_ONLY
    jobs: int = 1
    """How many processes a mixture may use. The result is the same."""
    verbose: bool | Report = True
    """Whether long work shows its progress. A function receives every line of it."""

    def __repr__(self) -> str:
        usual = Classifier().get_params() | {"model": self.model, "smoothing": self.smoothing}
        chosen = [f", {k}={value!r}" for k, value in self.get_params().items() if value != usual[k]]
        return f"Classifier({self.model_name!r}{''.join(chosen)})"

    def fit(self, corpus: Pairs, labels: Iterable[Any], report: Report | None = None) -> Self:
        """Learn from the pairs and their labels, forgetting anything learnt before."""
        pairs = as_corpus(corpus)
        refuse_unsegmented([x for x, _ in pairs], "x")
        refuse_unsegmented([y for _, y in pairs], "y")
        return super().fit(pairs, labels, report or progress(self.verbose))

    def log_conditionals(self, corpus: Pairs, report: Report | None = None) -> list[list[float]]:
        r"""For each pair and class, $\log p(x, y \mid c)$. Every prediction starts from this.

        A corpus that it hardly knows is refused, and so is one whose sides seem exchanged.
        """
        pairs = as_corpus(corpus)
        if hasattr(self, "ensemble_"):
            self.refuse_unknown(pairs)
        return super().log_conditionals(pairs, report or progress(self.verbose))

    def explain(self, corpus: Pairs) -> list[Explanation]:
        """For each pair, its label and what each word contributed to it."""
        pairs = as_corpus(corpus)
        return list(explain(self, pairs, self.log_conditionals(pairs)))

    def save(self, file: File) -> None:
        """Write a file that `load` and `alignbook classify predict` read."""
        save_classifier(as_file(file), self)

    @classmethod
    def load(cls, file: File, **running: Any) -> Self:
        """A saved classifier. `jobs`, `engine` and `verbose` may be chosen anew."""
        if fixed := sorted(running.keys() - {"jobs", "engine", "verbose"}):
            raise InputError(
                f"a saved classifier keeps its settings; leave out: {', '.join(fixed)}"
            )
        saved = load_classifier(as_file(file))
        classifier = cls().set_params(**saved.get_params(deep=False) | {"engine": None} | running)
        classifier.classes_, classifier.ensemble_ = saved.classes_, saved.ensemble_
        classifier.vocabularies_ = saved.vocabularies_
        return classifier

    def _engine(self) -> Engine:
        return self.engine or Fast(self.jobs)
