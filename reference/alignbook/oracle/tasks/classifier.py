"""The classifier's decision, from a given unigram-IBM1 model of each class."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

from alignbook.corpus import NULL, Corpus, Pair, Sentence
from alignbook.models.classifier import best_class
from alignbook.models.ibm1 import generation_probability, log_translation_probability
from alignbook.models.lexicon import Lexicon
from alignbook.models.unigram import Unigram, log_sentence_probability
from alignbook.models.unigram_ibm1 import Parameters, log_pair_probability, pair_probability
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.links import ANY_TIE
from alignbook.oracle.tasks.mixture import LONG
from alignbook.oracle.tasks.training import NO_NULL, without_null
from alignbook.oracle.variation import Case, Step, same
from alignbook.probability import Probability, log

CLASSES = ("law", "news", "novel")

NEAR_TIE = 1e-6
"""Log-probabilities this close, relative to the best, can change places by rounding."""


def decisions(
    corpus: Corpus,
    priors: Mapping[str, Probability],
    unigrams: Mapping[str, Unigram],
    lexicons: Mapping[str, Lexicon],
    *,
    null: bool = True,
    prior: Callable[[Probability], float] = same,
    log_p: Callable[[Sentence, Sentence, Parameters], float] = log_pair_probability,
    prefer: Sequence[str] | None = None,
) -> Iterator[str]:
    """The best class of each pair. In `prefer` are labels to choose where there is a tie."""
    weights = {c: prior(p) for c, p in priors.items()}
    tables = {c: lexicons[c] if null else without_null(lexicons[c]) for c in priors}
    for n, (x, y) in enumerate(corpus):
        logs = {c: log_p(x, y, Parameters(unigrams[c], tables[c])) for c in priors}
        best = best_class(weights, logs)
        theirs = prefer[n] if prefer and n < len(prefer) else best
        scores = {c: log(weights[c]) + logs[c] for c in priors}
        tied = theirs in scores and scores[theirs] >= scores[best] - NEAR_TIE * abs(scores[best])
        yield theirs if tied else best


def _known_words_only(x: Sentence, y: Sentence, theta: Parameters) -> float:
    known_x = [u for u in x if generation_probability(u, y, theta.lexicon)]
    known_y = [v for v in y if theta.unigram.get(v)]
    language = log_sentence_probability(known_y, theta.unigram)
    return language + log_translation_probability(known_x, y, theta.lexicon)


def classifier_cases(seed: int = 0) -> Iterator[Case]:
    """Random classes; in the later cases one of them lacks a word; and a long pair."""
    random = Random(seed)
    for n, classes in enumerate([CLASSES[:2], CLASSES, CLASSES[:2], CLASSES]):
        unigrams = {c: samples.shares(random, "PQR") for c in classes}
        if n > 1:
            unigrams["law"] = samples.shares(random, "PQ") | {"R": 0.0}
        yield {
            "corpus": [
                (samples.sentence(random, "abc", 4), samples.sentence(random, "PQR", 2))
                for _ in range(25)
            ],
            "priors": samples.shares(random, classes),
            "unigrams": unigrams,
            "lexicons": {c: samples.lexicon(random, "abc", "PQR") for c in classes},
        }
    yield _two_classes(LONG, law=0.0001, news=0.001)


def _long_pairs(seed: int) -> list[Case]:
    """Two equally long pairs, of which only the first has a probability that underflows."""
    pair = ["a"] * Random(seed).randint(121, 150), ["P"]
    return [_two_classes(pair, law=0.0001, news=0.001), _two_classes(pair, law=0.98, news=0.9898)]


def _two_classes(pair: Pair, **p_a: float) -> Case:
    rows = {c: {"a": p, "b": round(1 - p, 4)} for c, p in p_a.items()}
    return {
        "corpus": [pair],
        "priors": {"law": 0.75, "news": 0.25},
        "unigrams": {c: {"P": 1.0} for c in rows},
        "lexicons": {c: {NULL: dict(row), "P": dict(row)} for c, row in rows.items()},
    }


PRIOR = Step[Callable[[Probability], float]]("prior", "the prior")
CLASS_SCORE = Step[Callable[[Sentence, Sentence, Parameters], float]](
    "log_p", "the score of a class"
)

DECISION = Task(
    "decision",
    "Answer the most probable class of each pair. Nothing is smoothed, and a probability may be 0.",
    "Civera & Juan, Eq. 1",
    decisions,
    shapes.list_of(shapes.word),
    classifier_cases,
    [
        NO_NULL,
        ANY_TIE,
        PRIOR.mistake(
            "class-prior-dropped",
            "The class with the highest p(x, y | c) wins, however rare it is.",
            "Add log p(c).",
            lambda p: 1.0,
        ),
        PRIOR.mistake(
            "prior-added-to-logarithm",
            "p(c) itself is added to log p(x, y | c).",
            "Add its logarithm.",
            math.exp,
        ),
        CLASS_SCORE.mistake(
            "unigram-dropped",
            "Classes are scored by p(x | y, c) alone.",
            "Add log p(y | c): it carries most of the evidence.",
            lambda x, y, theta: log_translation_probability(x, y, theta.lexicon),
            equation="Civera & Juan, Eq. 11",
        ),
        CLASS_SCORE.mistake(
            "translation-dropped",
            "Classes are scored by p(y | c) alone, which is naive Bayes.",
            "Add Model 1's log p(x | y, c).",
            lambda x, y, theta: log_sentence_probability(y, theta.unigram),
            equation="Civera & Juan, Eq. 11",
        ),
        CLASS_SCORE.mistake(
            "vocabulary-for-each-class",
            "Each class skips the words that it does not know, so ignorance is rewarded.",
            "Score the same words in every class: one vocabulary, and smoothing if 0 is too harsh.",
            _known_words_only,
            equation="Civera & Juan, Eq. 11",
        ),
        CLASS_SCORE.mistake(
            "class-scores-underflow",
            "Probabilities are multiplied, so on a long pair all classes tie at 0.",
            "Add logarithms.",
            lambda x, y, theta: log(pair_probability(x, y, theta)),
            erratic=True,
        ),
    ],
    cell="the class of pair {0}",
    more_cases=classifier_cases,
    hard_cases=_long_pairs,
)
