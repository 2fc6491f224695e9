"""`alignbook.Aligner` and `alignbook.align`."""

from typing import Any, Self

from alignbook.alignment.aligner import TrainedAligner, train_aligner
from alignbook.alignment.settings import Settings
from alignbook.api.progress import progress
from alignbook.corpus import Link, Links
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.aligner import load_aligner, save_aligner
from alignbook.formats.stemmers import as_stemmer
from alignbook.formats.text import File
from alignbook.inputs import Pairs, as_corpus
from alignbook.models.em import Engine
from alignbook.models.lexicon import Lexicon
from alignbook.morphology.stemmers import Stemmer
from alignbook.work import Report


class Aligner:
    """Learns from pairs of sentences which words translate which, and links them.

    Args:
        model: `"agreement"`, the most accurate, or a textbook model such as `"ibm1"` or `"hmm"`.
        stem_x: A stemmer for the first side: a name that the commands take, or any function.
        stem_y: The same for the second side.
        jobs: How many processes to use. The result is the same.
        engine: `alignbook.models.em.reference` runs the equations as they are written.
        verbose: Whether long work shows its progress. A function receives every line of it.
        settings: Any other option of `alignbook align`, such as `iterations=3`, `null=False` or
            `direction="x-given-y"`.

    Examples:
        >>> corpus = [("casa verde", "green house"), ("la casa", "the house"), ("la", "the")]
        >>> aligner = Aligner("ibm1", stem_y="porter").fit(corpus)
        >>> sorted(aligner.predict([("la casa", "the houses")])[0])
        [(0, 0), (1, 1)]
        >>> aligner
        Aligner('ibm1', stem_y='porter')
    """

    def __init__(
        self,
        model: str = "agreement",
        *,
        stem_x: Stemmer | str | None = None,
        stem_y: Stemmer | str | None = None,
        jobs: int = 1,
        engine: Engine | None = None,
        verbose: bool | Report = True,
        **settings: Any,
    ) -> None:
        self.settings = Settings.of(model, **settings)
        self.stem_x, self.stem_y = as_stemmer(stem_x, "stem_x"), as_stemmer(stem_y, "stem_y")
        self.engine, self.verbose = engine or Fast(jobs), verbose
        self._trained: TrainedAligner | None = None

    def __repr__(self) -> str:
        stemmers = {"stem_x": self.stem_x, "stem_y": self.stem_y}
        chosen = {
            key: getattr(stemmer, "name", stemmer) for key, stemmer in stemmers.items() if stemmer
        }
        listed = [
            f", {name}={value!r}" for name, value in (chosen | self.settings.chosen()).items()
        ]
        return f"Aligner({self.settings.model!r}{''.join(listed)})"

    def fit(self, corpus: Pairs) -> Self:
        """Learn from the pairs, forgetting anything learnt before."""
        self._trained = train_aligner(
            as_corpus(corpus),
            self.settings,
            stem_x=self.stem_x,
            stem_y=self.stem_y,
            engine=self.engine,
            report=progress(self.verbose),
        )
        return self

    def predict(self, corpus: Pairs) -> list[Links]:
        """For each pair, its set of links `(j, i)`: word `j` of x with word `i` of y, from 0."""
        return self.trained.align(corpus, self.engine)

    def predict_proba(self, corpus: Pairs) -> list[dict[Link, float]]:
        """For each pair, the posterior probability of each link."""
        return [dict(q.items()) for q in self.trained.posteriors(corpus, self.engine)]

    def lexicon(self, direction: str | None = None) -> Lexicon:
        """The model's table: `lexicon[y word][x word]`, or the reverse for `"y-given-x"`."""
        return self.trained.lexicon(direction)

    def save(self, file: File) -> None:
        """Write a file that `load` and `alignbook align --load` read."""
        save_aligner(file, self.trained)

    @classmethod
    def load(
        cls,
        file: File,
        *,
        stem_x: str | None = None,
        stem_y: str | None = None,
        **running: Any,
    ) -> Self:
        """A saved aligner. `jobs`, `engine` and `verbose` may be chosen anew.

        Name a stemmer again only if its dictionary has moved to another folder.
        """
        trained = load_aligner(file, stem_x, stem_y)
        if fixed := running.keys() - {"jobs", "engine", "verbose"}:
            raise InputError(
                f"a saved aligner keeps its own settings; leave out: {', '.join(fixed)}"
            )
        aligner = cls(stem_x=trained.x.stemmer, stem_y=trained.y.stemmer, **running)
        aligner.settings, aligner._trained = trained.settings, trained
        return aligner

    @property
    def trained(self) -> TrainedAligner:
        """What `fit` learnt, or `load` read."""
        if self._trained is None:
            raise InputError("the aligner has learnt nothing yet; call fit first")
        return self._trained


def align(corpus: Pairs, model: str = "agreement", **options: Any) -> list[Links]:
    """Learn from the pairs, and return the set of links of each. The options are `Aligner`'s.

    Examples:
        >>> links = align([("casa verde", "green house"), ("la casa", "the house")])
        >>> sorted(links[0])
        [(0, 1), (1, 0)]
    """
    pairs = as_corpus(corpus)
    return Aligner(model, **options).fit(pairs).predict(pairs)
