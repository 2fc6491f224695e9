"""`alignbook.Aligner` and `alignbook.align`."""

from collections.abc import Set
from typing import Any, Self

from alignbook.alignment.aligner import TrainedAligner, train_aligner
from alignbook.alignment.offsets import RawPair
from alignbook.alignment.settings import Settings
from alignbook.api.progress import progress
from alignbook.api.text import as_raw_pairs, checked, takes_one_corpus
from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.aligner import load_aligner, save_aligner
from alignbook.formats.stemmers import as_stemmer
from alignbook.formats.text import MAX_TOKENS, File
from alignbook.inputs import (
    Pairs,
    as_corpus,
    as_file,
    as_number,
    as_rows,
    as_whole_number,
    unexpected,
)
from alignbook.models.em import Engine
from alignbook.models.lexicon import Lexicon
from alignbook.morphology.preparation import RULES
from alignbook.morphology.stemmers import Stemmer
from alignbook.vocabulary import refuse_unknown_pairs
from alignbook.work import Report


class Aligner:
    """Learns from pairs of sentences which words translate which, and links them.

    Args:
        model: `"agreement"`, the most accurate, or a textbook model such as `"ibm1"` or `"hmm"`.
        stem_x: A stemmer for the first side: a name that the commands take, or any function.
        stem_y: The same for the second side.
        raw: Whether the sentences are raw strings, with capitals and punctuation. A link is then
            two `(start, end)` spans of characters. `"characters"` or `"plain"` chooses that rule
            of `alignbook prepare` for finding the words.
        max_tokens: A longer sentence is refused, since its time and memory grow as its square.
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
        raw: bool | str = False,
        max_tokens: int = MAX_TOKENS,
        jobs: int = 1,
        engine: Engine | None = None,
        verbose: bool | Report = True,
        **settings: Any,
    ) -> None:
        self.settings = Settings.of(model, **settings)
        self.stem_x, self.stem_y = as_stemmer(stem_x, "stem_x"), as_stemmer(stem_y, "stem_y")
        if raw not in (False, True, *RULES):
            raise unexpected("raw", f"True, False, or the rule {' or '.join(RULES)}", raw)
        self.raw, self.max_tokens = raw, as_whole_number(max_tokens, "max_tokens", least=1)
        if not (engine is None or callable(engine)):
            raise unexpected("engine", "an engine, such as alignbook.models.em.reference", engine)
        self.engine, self.verbose = engine or Fast(jobs), verbose
        self._trained: TrainedAligner | None = None

    def __repr__(self) -> str:
        own = {"stem_x": self.stem_x, "stem_y": self.stem_y, "raw": self.raw}
        chosen = {key: getattr(value, "name", value) for key, value in own.items() if value}
        listed = [f", {key}={value!r}" for key, value in (chosen | self.settings.chosen()).items()]
        return f"Aligner({self.settings.model!r}{''.join(listed)})"

    @takes_one_corpus
    def fit(self, corpus: Pairs) -> Self:
        """Learn from the pairs, forgetting anything learnt before."""
        rule = self.raw if isinstance(self.raw, str) else "words"
        pairs, _ = self._read(corpus, [rule, rule])
        if not pairs:
            raise InputError("corpus: has no pairs to learn from")
        report = progress(self.verbose)
        trained = train_aligner(
            pairs,
            self.settings,
            stem_x=self.stem_x,
            stem_y=self.stem_y,
            engine=self.engine,
            report=report,
        )
        self._trained = trained.for_raw_text(rule) if self.raw else trained
        return self

    @takes_one_corpus
    def predict(self, corpus: Pairs) -> list[Set[Any]]:
        """For each pair, its set of links `(j, i)`: word `j` of x with word `i` of y, from 0."""
        pairs, raw = self._read_new(corpus)
        links = self.trained.align(pairs, self.engine)
        if self.raw:
            return [set(map(pair.offsets, each)) for pair, each in zip(raw, links, strict=True)]
        return list(links)

    def predict_proba(self, corpus: Pairs, minimum: float = 0) -> list[dict[Any, float]]:
        """For each pair, the posterior probability of every link for which it is above `minimum`.

        A textbook model gives some probability to nearly every link. On a large corpus, a
        `minimum` such as 0.01 saves most of the memory.
        """
        (pairs, raw), least = self._read_new(corpus), as_number(minimum, "minimum")
        return [
            {raw[n].offsets(link) if raw else link: float(p) for link, p in q.items() if p > least}
            for n, q in enumerate(self.trained.posteriors(pairs, self.engine))
        ]

    @takes_one_corpus
    def score_samples(self, corpus: Pairs) -> list[float]:
        """For each pair, a score from about -4.6 to 0. The higher, the likelier a translation."""
        return list(self.trained.scores(self._read_new(corpus)[0], self.engine))

    def lexicon(self, direction: str | None = None) -> Lexicon:
        """The model's table: `lexicon[y word][x word]`, or the reverse for `"y-given-x"`."""
        return self.trained.lexicon(direction)

    def save(self, file: File) -> None:
        """Write a file that `load` and `alignbook align --load` read."""
        save_aligner(as_file(file), self.trained)

    @classmethod
    def load(
        cls,
        file: File,
        *,
        stem_x: str | None = None,
        stem_y: str | None = None,
        **running: Any,
    ) -> Self:
        """A saved aligner. `raw`, `max_tokens`, `jobs`, `engine` and `verbose` may be chosen anew.

        Name a stemmer again only if its dictionary has moved to another folder.
        """
        trained = load_aligner(as_file(file), stem_x, stem_y)
        if fixed := running.keys() - {"raw", "max_tokens", "jobs", "engine", "verbose"}:
            raise InputError(
                f"a saved aligner keeps its own settings; leave out: {', '.join(sorted(fixed))}"
            )
        running.setdefault("raw", trained.raw and trained.x.preparation)
        aligner = cls(stem_x=trained.x.stemmer, stem_y=trained.y.stemmer, **running)
        aligner.settings, aligner._trained = trained.settings, trained
        return aligner

    @property
    def trained(self) -> TrainedAligner:
        """What `fit` learnt, or `load` read."""
        if self._trained is None:
            raise InputError("the aligner has learnt nothing yet; call fit first")
        return self._trained

    def _read(self, corpus: Pairs, preparations: list[str]) -> tuple[Corpus, list[RawPair]]:
        """The words of each pair and, for raw text, their places."""
        raw = as_raw_pairs(corpus, preparations) if self.raw else []
        pairs = [pair.words for pair in raw] if self.raw else as_corpus(corpus)
        return checked(pairs, self.max_tokens), raw

    def _read_new(self, corpus: Pairs) -> tuple[Corpus, list[RawPair]]:
        x, y = self.trained.x, self.trained.y
        pairs, raw = self._read(corpus, [x.preparation, y.preparation])
        refuse_unknown_pairs(x, y, pairs)
        return pairs, raw


def align(corpus: Pairs, model: str = "agreement", **options: Any) -> list[Set[Any]]:
    """Learn from the pairs, and return the set of links of each. The options are `Aligner`'s.

    Examples:
        >>> links = align([("casa verde", "green house"), ("la casa", "the house")])
        >>> sorted(links[0])
        [(0, 1), (1, 0)]
    """
    pairs = as_rows(corpus) if options.get("raw") else as_corpus(corpus)  # it may be an iterator
    return Aligner(model, **options).fit(pairs).predict(pairs)
