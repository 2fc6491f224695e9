"""From a corpus to its links: stem, train both directions, combine.

This is paper B's pipeline as far as the links. Stemming keeps every position, so links found
between stems hold between the original words.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, cast

from alignbook.alignment.agreement import model as agreement
from alignbook.alignment.agreement import training
from alignbook.alignment.settings import Settings
from alignbook.alignment.symmetrize import symmetrize
from alignbook.alignment.vector import to_links, transposed
from alignbook.corpus import BOTH, X_GIVEN_Y, Y_GIVEN_X, Corpus, Links, possible_pairs, swapped
from alignbook.errors import InputError
from alignbook.models import diagonal, hmm, ibm1, ibm2
from alignbook.models.em import Engine, Iteration, final, reference
from alignbook.models.lexicon import Lexicon
from alignbook.morphology.stemmers import Stemmer, stemmed
from alignbook.work import Report, silent


@dataclass(frozen=True)
class Aligner:
    """A trained aligner: all that is needed to align more text."""

    settings: Settings
    parameters: Mapping[str, Any]
    """The parameters of each direction that was trained; for `agreement`, of `"both"`."""
    stem_x: Stemmer | None = None
    stem_y: Stemmer | None = None

    def lexicon(self, direction: str | None = None) -> Lexicon:
        """The word translation probabilities of one direction; by default, the first."""
        direction = direction or self.settings.directions[0]
        if direction not in self.settings.directions:
            raise InputError(f"this model has only the direction {self.settings.direction}")
        if self.settings.model == "agreement":
            return agreement.Parameters.lexicon(self.parameters[BOTH], direction == Y_GIVEN_X)
        theta = self.parameters[direction]
        return cast(Lexicon, theta if self.settings.model == "ibm1" else theta.lexicon)

    def align(self, corpus: Corpus, engine: Engine = reference) -> list[Links]:
        """The links of each pair, which need not have been seen in training."""
        stems, settings = stemmed(corpus, self.stem_x, self.stem_y), self.settings
        if settings.model == "agreement":
            return engine(training.Agreement(stems)).links(self.parameters[BOTH])
        found = [
            viterbi_links(stems, direction, settings.model, self.parameters[direction], engine)
            for direction in settings.directions
        ]
        if len(found) == 1:
            return list(found[0])
        return [
            symmetrize(y_given_x, x_given_y, settings.heuristic, settings.order)
            for x_given_y, y_given_x in zip(*found, strict=True)
        ]


def viterbi_links(
    corpus: Corpus, direction: str, model: str, theta: Any, engine: Engine
) -> Iterator[Links]:
    """The best links in one direction. They are written `x-y`, whichever side was generated."""
    if direction == Y_GIVEN_X:
        return map(transposed, viterbi_links(swapped(corpus), X_GIVEN_Y, model, theta, engine))
    if model == "diagonal":
        theta = diagonal.as_model2(theta, corpus)
    steps: Any = {"ibm1": ibm1.Model1, "hmm": hmm.Hmm}.get(model, ibm2.Model2)(corpus)
    return map(to_links, engine(steps).best_alignments(theta))


def train_direction(corpus: Corpus, settings: Settings, engine: Engine, report: Report) -> Any:
    """The parameters of $p(x | y)$. Model 2 and the HMM start from Model 1's lexicon."""

    def run(name: str, history: Iterator[Iteration[Any]]) -> Any:
        return final(history, lambda message: report(f"{name} {message}"))

    model, iterations, null = settings.model, settings.iterations or 5, settings.null
    corpus = possible_pairs(corpus, null)
    if model == "diagonal":
        p0, alpha, tension = diagonal.NULL_PROBABILITY * null, settings.alpha, settings.tension
        return run(
            model,
            diagonal.train(
                corpus, iterations, null=p0, alpha=alpha, tension=tension, engine=engine
            ),
        )
    first = iterations if model == "ibm1" else settings.start_iterations or 5
    lexicon = run("ibm1", ibm1.train(corpus, first, null=null, engine=engine))
    if model == "ibm2":
        pooled = settings.pooled
        return run(model, ibm2.train(corpus, lexicon, iterations, pooled=pooled, engine=engine))
    if model == "hmm":
        return run(model, hmm.train(corpus, lexicon, iterations, engine=engine))
    return lexicon


def train_aligner(
    corpus: Corpus,
    model: Settings | str = "agreement",
    *,
    stem_x: Stemmer | None = None,
    stem_y: Stemmer | None = None,
    engine: Engine = reference,
    report: Report = silent,
) -> Aligner:
    """Train on the stems of `corpus`. `model` is a model's name, or `Settings` for more choice."""
    settings = Settings(model) if isinstance(model, str) else model
    stems = stemmed(corpus, stem_x, stem_y)
    if settings.model == "agreement":
        history = training.train(
            stems,
            settings.iterations or 2,
            start_iterations=settings.start_iterations or 4,
            spelling=settings.spelling,
            engine=engine,
        )
        return Aligner(settings, {BOTH: final(history, report).theta}, stem_x, stem_y)

    def train(direction: str) -> Any:
        oriented = stems if direction == X_GIVEN_Y else swapped(stems)
        return train_direction(oriented, settings, engine, lambda m: report(f"{direction}: {m}"))

    parameters = {direction: train(direction) for direction in settings.directions}
    return Aligner(settings, parameters, stem_x, stem_y)


def align(
    corpus: Corpus,
    model: Settings | str = "agreement",
    *,
    stem_x: Stemmer | None = None,
    stem_y: Stemmer | None = None,
    engine: Engine = reference,
    report: Report = silent,
) -> list[Links]:
    """Train on `corpus` and align it.

    Examples:
        >>> from alignbook.corpus import pairs
        >>> corpus = pairs("casa verde | green house", "la casa | the house", "la | the")
        >>> sorted(align(corpus, "ibm1")[0])
        [(0, 1), (1, 0)]
    """
    aligner = train_aligner(
        corpus, model, stem_x=stem_x, stem_y=stem_y, engine=engine, report=report
    )
    return aligner.align(corpus, engine)
