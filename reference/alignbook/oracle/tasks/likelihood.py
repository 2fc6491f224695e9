"""Model 1's log-likelihood, and the units in which people give it."""

import math
from collections.abc import Callable, Iterator
from operator import truediv
from random import Random
from typing import Any

from alignbook.corpus import (
    NULL,
    Corpus,
    Sentence,
    possible_pairs,
    vocabulary,
)
from alignbook.models import ibm1
from alignbook.models.lexicon import Lexicon, emissions
from alignbook.models.unigram import estimate_unigram, log_sentence_probability
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import batches, repeats, training, training_mistakes
from alignbook.oracle.tasks.model1 import MODEL1_LAWS, TRAINING_LAWS, trained, training_cases
from alignbook.oracle.tasks.training import (
    COLLINS,
    COOCCURRENCES,
    DIRECTION,
    MORE,
    NO_NULL,
)
from alignbook.oracle.variation import Case, Cost, Step
from alignbook.probability import log

EQ_10 = "Civera & Juan, Eq. 10"

BASE = Step[float]("base", "the logarithm", Cost.OUTPUT)
WITH_UNIGRAM = Step[bool]("language", "the unigram", Cost.OUTPUT)
PER_PAIR = Step[bool]("per_pair", "the unit", Cost.OUTPUT)
SCALE = Step[Callable[[float, int], float]]("scale", "the unit", Cost.OUTPUT)
PAIR_SCORE = Step[Callable[[Sentence, Sentence, Lexicon], float]](
    "log_p", "the probability of a pair", Cost.OUTPUT
)


def summed(
    corpus: Corpus,
    iterations: int,
    *,
    log_p: Callable[[Sentence, Sentence, Lexicon], float] = ibm1.log_translation_probability,
    **changes: Any,
) -> float:
    """The sum of `log_p` over the corpus, under the trained table."""
    table = dict(trained(corpus, iterations, **changes))
    corpus = possible_pairs(training.as_trained(corpus, **changes), NULL in table)
    return sum(log_p(x, y, table) for x, y in corpus)


def likelihood(
    corpus: Corpus,
    iterations: int,
    *,
    summed: Callable[..., float] = summed,
    language: bool = False,
    per_pair: bool = False,
    base: float = math.e,
    scale: Callable[[float, int], float] = lambda total, words: total,
    **changes: Any,
) -> float:
    """The log-likelihood, as somebody might print it."""
    total = summed(corpus, iterations, **changes)
    corpus = training.as_trained(corpus, **changes)
    if language:
        unigram = estimate_unigram(y for _, y in corpus)
        total += sum(log_sentence_probability(y, unigram) for _, y in corpus)
    if per_pair:
        total /= len(corpus)
    return scale(total / math.log(base), sum(len(x) for x, _ in corpus))


def _log_p_with_positions(positions: Callable[[Sentence], float]) -> Callable[..., float]:
    def log_p(x: Sentence, y: Sentence, table: Lexicon) -> float:
        ratio = 1 / ibm1.position_probability(y, NULL in table) / positions(y)
        return ibm1.log_translation_probability(x, y, table) + len(x) * log(ratio)

    return log_p


def _log_p_of_distinct_words(x: Sentence, y: Sentence, table: Lexicon) -> float:
    return _log_sums(vocabulary([x]), y, table) - len(x) * log(len(y) + (NULL in table) or 1)


def _log_p_with_sides_swapped(x: Sentence, y: Sentence, table: Lexicon) -> float:
    return _log_sums(x, y, table) - len(y) * log(len(x) + (NULL in table) or 1)


def _log_p_with_one_factor(x: Sentence, y: Sentence, table: Lexicon) -> float:
    return _log_sums(x, y, table) - log(len(y) + (NULL in table) or 1)


def _log_sums(x: Sentence, y: Sentence, table: Lexicon) -> float:
    """ln p(x | y) without the factor for positions."""
    return sum(log(sum(row)) for row in emissions(x, y, table))


def _hard_likelihoods(seed: int) -> Iterator[Case]:
    """Also two equally long sentences, of which only the first underflows."""
    yield from batches.hard_corpora(seed)
    for words in "abcdefghij", "a" * 20 + "b":
        x = Random(seed).choices(words, k=400)
        yield {"corpus": [(x, ["P", "Q"]), (["a"], ["P"])], "iterations": 1}


BASES = [
    BASE.convention("log-base-2", "Logarithms are to base 2.", 2),
    BASE.convention("log-base-10", "Logarithms are to base 10.", 10),
]

LIKELIHOOD = Task(
    "likelihood",
    "Train as in `lexicon`. Answer the sum of ln p(x | y) over the corpus, under the last table.",
    EQ_10,
    likelihood,
    shapes.number,
    lambda: [
        *training_cases(),
        {"corpus": [(list("abcdefghij" * 40), ["P", "Q"]), (["a"], ["P"])], "iterations": 1},
    ],
    [
        NO_NULL,
        DIRECTION,
        *BASES,
        WITH_UNIGRAM.convention(
            "with-unigram", "The unigram's p(y) is included, as in Eq. 13.", True
        ),
        SCALE.convention("negated", "The sign is changed, as for a loss.", lambda total, n: -total),
        SCALE.convention("per-word", "The sum is divided by the number of x words.", truediv),
        PER_PAIR.convention("per-pair", "The sum is divided by the number of pairs.", True),
        SCALE.convention(
            "cross-entropy",
            "The sum is negated, and divided by the number of x words.",
            lambda total, words: -total / words,
        ),
        SCALE.convention(
            "perplexity",
            "The number is the perplexity of an x word.",
            lambda total, words: math.exp(-total / words),
        ).also(BASE, math.e),
        *[COLLINS, COOCCURRENCES, MORE],
        training.EXTRA_ITERATIONS.mistake(
            "likelihood-a-step-late",
            "The likelihood is that of the table before the last M step.",
            "The sum gathered during an E step belongs to the old table: compute it once more.",
            -1,
            equation="Civera & Juan, Eq. 13",
        ),
        PAIR_SCORE.mistake(
            "position-factor-missing",
            "The factor 1/(|y| + 1) is missing.",
            "Divide by the number of positions once for each x word. EM does not need it, but a "
            "probability does.",
            _log_p_with_positions(lambda y: 1),
            equation="Civera & Juan, Eq. 8",
        ),
        PAIR_SCORE.mistake(
            "null-not-a-position",
            "The factor is 1/|y|, although NULL is a position too.",
            "Divide by |y| + 1.",
            _log_p_with_positions(lambda y: len(y) or 1),
            equation="Civera & Juan, Eq. 8",
        ),
        PAIR_SCORE.mistake(
            "position-for-absent-null",
            "The factor is 1/(|y| + 1), although the model has no NULL.",
            "Divide by |y|, or give the model a NULL word.",
            _log_p_with_positions(lambda y: len(y) + 1),
            equation="Civera & Juan, Eq. 8",
            under=NO_NULL,
        ),
        PAIR_SCORE.mistake(
            "position-factor-sides-swapped",
            "The factor for positions has the two lengths the wrong way round.",
            "It is 1/(|y| + 1) to the power |x|: each x word chooses among the positions of y.",
            _log_p_with_sides_swapped,
            equation="Civera & Juan, Eq. 8",
        ),
        PAIR_SCORE.mistake(
            "position-factor-once",
            "The factor 1/(|y| + 1) is applied once for the whole pair.",
            "Apply it once for each x word.",
            _log_p_with_one_factor,
            equation="Civera & Juan, Eq. 8",
        ),
        PAIR_SCORE.mistake(
            "repeats-scored-once",
            "A word that occurs twice in x adds its log-probability once.",
            "Sum over the positions of x, not over a dict keyed by word.",
            _log_p_of_distinct_words,
        ),
        PAIR_SCORE.mistake(
            "product-underflows",
            "A sentence's probabilities are multiplied first, and reach 0 on a long one.",
            "Add the logarithms of the words' probabilities.",
            lambda x, y, table: log(ibm1.translation_probability(x, y, table)),
            erratic=True,
        ),
        *training_mistakes.MISTAKES,
        *repeats.IN_THE_E_STEP,
        *batches.CUTS,
    ],
    more_cases=training_cases,
    hard_cases=_hard_likelihoods,
    laws=[*TRAINING_LAWS, *MODEL1_LAWS],
    parts=["lexicon"],
    costly={"summed": summed},
)
