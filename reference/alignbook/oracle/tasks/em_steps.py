"""The steps of EM for Model 1, each from a table that is given, so that any start will do."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from alignbook.corpus import Corpus, Sentence, vocabulary
from alignbook.models import ibm1
from alignbook.models.lexicon import (
    Lexicon,
    LexiconCounts,
    Posteriors,
    emissions,
    estimate_lexicon,
)
from alignbook.oracle import laws, shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import repeats, samples, training, training_mistakes
from alignbook.oracle.tasks.model1 import TRANSPOSED
from alignbook.oracle.tasks.training import E_STEP, NO_NULL, without_null
from alignbook.oracle.variation import Case, Cost, Step, same
from alignbook.probability import normalise


def posterior_cases(seed: int = 0) -> list[Case]:
    """Single pairs, each with a lexicon."""
    random = Random(seed)
    return [
        {"x": x, "y": y, "lexicon": samples.lexicon(random, vocabulary([x, "ab"]), vocabulary([y]))}
        for x, y in [*samples.PROBE, *samples.corpus(random, 3)]
    ]


def _null_last(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    return [[*row[1:], row[0]] for row in ibm1.link_posteriors(x, y, lexicon)]


POSTERIORS = Task(
    "posteriors",
    "Answer Model 1's E step for one pair: a row for each x word, with NULL in column 0.",
    training.EQ_14,
    lambda x, y, table, *, posteriors=ibm1.link_posteriors: posteriors(x, y, table),
    shapes.ROWS,
    posterior_cases,
    [
        *training_mistakes.E_STEP_MISTAKES,
        E_STEP.mistake(
            "null-column-missing",
            "NULL has no column, and no share of any vote.",
            "Put NULL in front of y, so that each row has |y| + 1 numbers.",
            lambda x, y, t: [normalise(row[1:]) for row in emissions(x, y, t)],
        ),
        E_STEP.mistake(
            "null-put-last",
            "NULL has the last position, not the first.",
            "NULL is position 0, in front of the words of y.",
            _null_last,
        ),
    ],
    exact={},
    more_cases=posterior_cases,
    laws=[laws.posteriors_sum_to_one],
)


def counted(
    corpus: Corpus,
    lexicon: Lexicon,
    *,
    null: bool = True,
    layout: Callable[[Lexicon], Lexicon] = same,
    **changes: Any,
) -> LexiconCounts:
    """The expected counts under a given lexicon."""
    start = lexicon if null else without_null(lexicon)
    return layout(
        training.after(
            1,
            training.lexicons,
            corpus,
            null=null,
            start=lambda *_: start,
            estimate=same,
            **changes,
        )
    )


def updated(
    corpus: Corpus,
    lexicon: Lexicon,
    *,
    estimate: Callable[[LexiconCounts], Lexicon] = estimate_lexicon,
    layout: Callable[[Lexicon], Lexicon] = same,
    in_place: bool = False,
    **changes: Any,
) -> Lexicon:
    """The lexicon after one iteration from a given one."""
    new = estimate(counted(corpus, lexicon, **changes))
    if in_place:
        new = {v: {**row, **new.get(v, {})} for v, row in lexicon.items()}
    return layout(new)


def iteration_cases(seed: int = 0) -> Iterator[Case]:
    """Corpora, each with a lexicon that has every pair of its words."""
    random = Random(seed)
    for corpus in [samples.PROBE, *(samples.corpus(random) for _ in range(5))]:
        x_words, y_words = map(vocabulary, zip(*corpus, strict=True))
        yield {"corpus": corpus, "lexicon": samples.lexicon(random, x_words, y_words)}


def count_cases(seed: int = 0) -> Iterator[Case]:
    """Tables of counts, from the smallest with two rows and two columns."""
    random = Random(seed)
    for x_words, y_words in ("ab", "P"), ("abc", "PQ"), ("abcd", "PQR"):
        rows = samples.lexicon(random, x_words, y_words)
        yield {"counts": {v: {u: random.randint(1, 20) / 4 for u in rows[v]} for v in rows}}


IN_PLACE = Step[bool]("in_place", "the unseen pairs", Cost.OUTPUT)

COUNTING_MISTAKES = [
    mistake
    for mistake in [
        *training_mistakes.COUNTING_MISTAKES,
        *training_mistakes.E_STEP_MISTAKES,
        *repeats.IN_THE_E_STEP,
    ]
    if mistake.step not in (training.RESET, training.NEXT_CORPUS)  # they take two iterations
]
ORDER_LAWS = [laws.order_of_pairs_is_irrelevant, laws.order_of_words_is_irrelevant]

EXPECTED_COUNTS = Task(
    "e-step",
    "Answer Model 1's expected `counts[v][u]` over the corpus, from `lexicon[v][u]` = p(u | v).",
    training.EQ_14,
    counted,
    shapes.lexicon,
    iteration_cases,
    [NO_NULL, TRANSPOSED, *COUNTING_MISTAKES],
    cell="c({1}, {0})",
    exact={},
    more_cases=iteration_cases,
    laws=ORDER_LAWS,
)

ESTIMATE = Task(
    "m-step",
    "Answer Model 1's `table[v][u]` = p(u | v), from the expected `counts[v][u]`.",
    training.EQ_16,
    lambda counts, *, estimate=estimate_lexicon, layout=same: layout(estimate(counts)),
    shapes.lexicon,
    count_cases,
    [TRANSPOSED, *training_mistakes.M_STEP_MISTAKES],
    cell="p({1} | {0})",
    exact={},
    more_cases=count_cases,
    laws=[laws.rows_sum_to_one, laws.columns_sum_to_one],
)

ITERATION = Task(
    "iteration",
    "Make one iteration of Model 1 from `lexicon[v][u]` = p(u | v). Answer the new table.",
    "Civera & Juan, Eqs. 14 and 16",
    updated,
    shapes.lexicon,
    iteration_cases,
    [
        NO_NULL,
        TRANSPOSED,
        IN_PLACE.convention(
            "updated-in-place", "Words that never meet keep the probability that was given.", True
        ),
        *COUNTING_MISTAKES,
        *training_mistakes.M_STEP_MISTAKES,
    ],
    cell="p({1} | {0})",
    exact={},
    more_cases=iteration_cases,
    laws=[laws.rows_sum_to_one, laws.columns_sum_to_one, *ORDER_LAWS],
    parts=["e-step", "m-step"],
)
