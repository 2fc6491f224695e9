"""The one shape that every alignment model has, so that any of them fits any schedule or engine.

A model is a frozen dataclass. Its first field is the corpus, and any others are its options. What
it learns is not stored in it: the parameters are passed to each method, as `theta`.
"""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Protocol

from alignbook.corpus import Alignment, Corpus, LinkPosteriors
from alignbook.models.em import Counts, Parameters, Steps
from alignbook.models.lexicon import Lexicon
from alignbook.probability import first_best


class AlignmentModel(Steps[Parameters, Counts], Protocol[Parameters, Counts]):
    """A model of $p(x | y)$ on one corpus: `e_step` and `m_step`, and the methods below."""

    corpus: Corpus
    """The pairs that it learns from, or aligns."""

    @abstractmethod
    def start(self, before: "Trained | None", /) -> Parameters:
        """The parameters from which EM starts, given what the stage before it learnt, if any."""

    @abstractmethod
    def posteriors(self, theta: Parameters, /) -> Iterable[LinkPosteriors]:
        """For each pair, the probability of each of its links. It may have unknown words."""

    def lexicon(self, theta: Parameters, /) -> Lexicon:
        """The word translation probabilities. By default, the field `lexicon` of `theta`."""
        lexicon: Lexicon = getattr(theta, "lexicon")  # noqa: B009 (`theta` may be of any type)
        return lexicon

    def best_alignments(self, theta: Parameters, /) -> Iterable[Alignment]:
        """The best alignment of each pair. By default, each word takes its likeliest position."""
        for (x, y), q in zip(self.corpus, self.posteriors(theta), strict=True):
            rows = ([q.get((j, i), 0) for i in range(len(y))] for j in range(len(x)))
            yield [first_best([1 - sum(row), *row]) for row in rows]


class Trained(NamedTuple):
    """A model, as an engine runs it, and the parameters that it has learnt."""

    model: AlignmentModel[Any, Any]
    theta: Any

    @property
    def lexicon(self) -> Lexicon:
        """Its word translation probabilities."""
        return self.model.lexicon(self.theta)

    def best_alignments(self) -> Iterator[Alignment]:
        """Its best alignment of each pair of its corpus."""
        return iter(self.model.best_alignments(self.theta))
