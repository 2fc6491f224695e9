"""Model 1: its table, its likelihood, and the E step on its own."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from operator import truediv
from random import Random
from typing import Any

from alignbook.corpus import NULL, Corpus, Sentence, pairs, possible_pairs, vocabulary
from alignbook.models import ibm1
from alignbook.models.lexicon import Lexicon, emissions
from alignbook.models.unigram import estimate_unigram, log_sentence_probability
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples, symptoms, training
from alignbook.oracle.tasks.training import COLLINS, DIRECTION, FEWER, MORE, NO_NULL, transposed
from alignbook.oracle.variation import ANSWER, Case, Cost, Step, same
from alignbook.probability import log, normalise

EQ_10 = "Civera & Juan, Eq. 10"


def trained(
    corpus: Corpus,
    iterations: int,
    *,
    extra: int = 0,
    after: Callable[..., Any] = training.after,
    history: Callable[..., Iterator[Any]] = training.lexicons,
    **changes: Any,
) -> Any:
    """The parameters after so many iterations: Model 1's, unless `history` is another model's."""
    return after(iterations + extra, history, corpus, **changes)


def training_cases(seed: int = 0, count: int = 6, size: int = 4) -> list[Case]:
    """The probe, a textbook corpus, one whose sides share words, and random ones."""
    random = Random(seed)
    textbook = pairs("the house | das haus", "the book | das buch", "a book | ein buch")
    shared = pairs("no sé no | no idea", "no | not a no", "a sé | a a idea")
    return [
        *({"corpus": samples.PROBE, "iterations": k} for k in (1, 2, 3)),
        {"corpus": textbook, "iterations": 3},
        {"corpus": shared, "iterations": 2},
        *({"corpus": samples.corpus(random, size), "iterations": n % 5 + 1} for n in range(count)),
    ]


def lexicon(
    corpus: Corpus,
    iterations: int,
    *,
    rows: Callable[[Lexicon], Lexicon] = same,
    layout: Callable[[Lexicon], Lexicon] = same,
    unseen: bool = False,
    listed: Lexicon | None = None,
    **changes: Any,
) -> Lexicon:
    """The table, as somebody might print it."""
    parameters = trained(corpus, iterations, **changes)
    table = layout(rows(getattr(parameters, "lexicon", parameters)))
    if not unseen:
        return table
    start = 1 / len(vocabulary(x for x, _ in training.as_trained(corpus, **changes)) or [0])
    columns = {u for row in table.values() for u in row}
    filled = {}
    for v, row in table.items():  # of the unseen pairs, an answer may list any or none
        others = columns & listed.get(v, {}).keys() if listed else columns
        filled[v] = {**dict.fromkeys(sorted(others, key=str), start), **row}
    return filled


def trained_by(history: Callable[..., Iterator[Any]], *names: str) -> Callable[..., Any]:
    """The reference of another model, whose further inputs have these names in its `history`."""

    def reference(corpus: Corpus, k: int, *inputs: Any, view: Any = lexicon, **changes: Any) -> Any:
        return view(corpus, k, history=history, **dict(zip(names, inputs, strict=True)), **changes)

    return reference


LAYOUT = Step[Callable[[Lexicon], Lexicon]]("layout", "the layout of the table", Cost.OUTPUT)
ROWS = Step[Callable[[Lexicon], Lexicon]]("rows", "the rows of the table", Cost.OUTPUT)
UNSEEN_PAIRS = Step[bool]("unseen", "the unseen pairs", Cost.OUTPUT)
LISTED = Step[Lexicon | None]("listed", "the unseen pairs", Cost.OUTPUT)
BASE = Step[float]("base", "the logarithm", Cost.OUTPUT)
WITH_UNIGRAM = Step[bool]("language", "the unigram", Cost.OUTPUT)
SCALE = Step[Callable[[float, int], float]]("scale", "the unit", Cost.OUTPUT)
PAIR_SCORE = Step[Callable[[Sentence, Sentence, Lexicon], float]](
    "log_p", "the probability of a pair", Cost.OUTPUT
)

LAYOUTS = [
    LAYOUT.convention(
        "transposed", "The table is indexed by the generated word first.", transposed
    ),
    ROWS.convention(
        "null-row-not-shown",
        "The model has a NULL word, but its row is not in the table.",
        training.without_null,
    ),
    UNSEEN_PAIRS.convention(
        "strangers-keep-start",
        "Words that never meet keep their first probability in place of 0, as in NLTK.",
        True,
        symptom=symptoms.row_exceeds_one,
    ).also(LISTED, ANSWER),
]

UNTRAINED = training.EXTRA_ITERATIONS.mistake(
    "no-update",
    "The table is still the uniform start.",
    "Store the result of the M step, and return that table.",
    -(10**9),
    equation=training.EQ_16,
)

LEXICON = Task(
    "lexicon",
    "Train Model 1 with NULL from a uniform start. Answer `table[v][u]` = p(u | v).",
    "Civera & Juan, Eqs. 14 and 16",
    lexicon,
    shapes.lexicon,
    training_cases,
    [NO_NULL, DIRECTION, *LAYOUTS, COLLINS, FEWER, MORE, *training.MISTAKES, UNTRAINED],
    cell="p({1} | {0})",
    exact={"one": Fraction(1)},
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
    return scale(total / math.log(base), sum(len(x) for x, _ in corpus))


def _log_p_with_positions(positions: Callable[[Sentence], float]) -> Callable[..., float]:
    def log_p(x: Sentence, y: Sentence, table: Lexicon) -> float:
        ratio = 1 / ibm1.position_probability(y, NULL in table) / positions(y)
        return ibm1.log_translation_probability(x, y, table) + len(x) * log(ratio)

    return log_p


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
        SCALE.convention(
            "perplexity",
            "The number is the perplexity of an x word.",
            lambda total, words: math.exp(-total / words),
        ).also(BASE, math.e),
        COLLINS,
        MORE,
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
            "product-underflows",
            "A sentence's probabilities are multiplied first, and reach 0 on a long one.",
            "Add the logarithms of the words' probabilities.",
            lambda x, y, table: log(ibm1.translation_probability(x, y, table)),
        ),
        *training.MISTAKES,
    ],
)


def posterior_cases(seed: int = 0) -> list[Case]:
    """Single pairs, each with a lexicon."""
    random = Random(seed)
    return [
        {"x": x, "y": y, "lexicon": samples.lexicon(random, vocabulary([x, "ab"]), vocabulary([y]))}
        for x, y in [*samples.PROBE, *samples.corpus(random, 3)]
    ]


POSTERIORS = Task(
    "posteriors",
    "Answer Model 1's E step for one pair: a row for each x word, with NULL in column 0.",
    training.EQ_14,
    lambda x, y, table, *, posteriors=ibm1.link_posteriors: posteriors(x, y, table),
    shapes.ROWS,
    posterior_cases,
    [
        *training.E_STEP_MISTAKES,
        training.E_STEP.mistake(
            "null-column-missing",
            "NULL has no column, and no share of any vote.",
            "Put NULL in front of y, so that each row has |y| + 1 numbers.",
            lambda x, y, t: [normalise(row[1:]) for row in emissions(x, y, t)],
        ),
    ],
    exact={},
)
