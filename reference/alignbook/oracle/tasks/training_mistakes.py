"""The mistakes in one iteration of Model 1: in its E step, its counting and its M step."""

from collections.abc import Iterable
from typing import Any

from alignbook.corpus import (
    Corpus,
    Sentence,
    vocabulary,
    with_null,
)
from alignbook.models.lexicon import (
    Lexicon,
    LexiconCounts,
    Posteriors,
    emissions,
    estimate_lexicon,
)
from alignbook.oracle.tasks import symptoms
from alignbook.oracle.tasks.training import (
    COUNTING,
    E_STEP,
    M_STEP,
    NEXT_CORPUS,
    RESET,
    TOKENS,
    WAIT,
    Y_TOKENS,
    Counts,
    transposed,
    without_x_repeats,
)
from alignbook.probability import first_best, normalise


def _normalised_over_x(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    columns = zip(*emissions(x, y, lexicon), strict=True)
    return list(zip(*map(normalise, columns), strict=True))


def _normalised_once(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    scores = emissions(x, y, lexicon)
    total = sum(map(sum, scores)) or 1
    return [[score / total for score in row] for row in scores]


def _normalised_without_null(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    totals = ((row, sum(row[1:]) or 1) for row in emissions(x, y, lexicon))
    return [[score / total for score in row] for row, total in totals]


def _winner_takes_all(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    winners = map(first_best, emissions(x, y, lexicon))
    return [[int(i == winner) for i in range(len(y) + 1)] for winner in winners]


def last_counts(corpus: Corpus, posteriors: Iterable[Posteriors]) -> LexiconCounts:
    """For each pair of words, its last posterior in place of the sum of them all."""
    counts: Counts = {}
    for (x, y), a in zip(corpus, posteriors, strict=True):
        for i, v in enumerate(with_null(y)):
            counts.setdefault(v, {}).update({u: a[j][i] for j, u in enumerate(x) if a[j][i]})
    return {v: row for v, row in counts.items() if row}


def _divided_by_grand_total(counts: LexiconCounts) -> Lexicon:
    total = sum(sum(row.values()) for row in counts.values())
    return {v: {u: count / total for u, count in row.items()} for v, row in counts.items()}


def _with_another_null(corpus: Corpus) -> Any:
    return [(x, with_null(y)) for x, y in corpus]


E_STEP_MISTAKES = [
    E_STEP.mistake(
        "e-step-not-normalised",
        "The E step counts p(u | v) itself, not the posterior.",
        "Divide each p(u | y_i) by its sum over all positions i of y.",
        emissions,
        symptom=symptoms.rare_word_is_flat,
    ),
    E_STEP.mistake(
        "e-step-over-x",
        "The E step normalises over the words of x, not over the positions of y.",
        "Hold one x word still, and let the denominator run over y: each x word has one origin.",
        _normalised_over_x,
        symptom=symptoms.rare_word_is_flat,
    ),
    E_STEP.mistake(
        "one-normaliser-per-pair",
        "The E step has one denominator for the whole sentence pair.",
        "Start the denominator again from 0 for each x position.",
        _normalised_once,
        symptom=symptoms.rare_word_is_flat,
    ),
    E_STEP.mistake(
        "null-outside-normaliser",
        "NULL receives counts, but is left out of the E step's denominator.",
        "Sum the denominator from position 0.",
        _normalised_without_null,
    ),
    E_STEP.mistake(
        "hard-em",
        "Each x word gives its whole count to its best position.",
        "Share the count between all positions, in proportion to their posteriors.",
        _winner_takes_all,
        symptom=symptoms.few_cells,
    ),
]

COUNTING_MISTAKES = [
    TOKENS.mistake(
        "x-repeats-collapsed",
        "A word that occurs twice in x counts once, as in NLTK 3.10.4.",
        "Loop over positions, not over a set. Keep one denominator for each position: a dict "
        "keyed by word adds up those of its occurrences.",
        without_x_repeats,
    ),
    Y_TOKENS.mistake(
        "y-repeats-collapsed",
        "A word that occurs twice in y counts once.",
        "Loop over the positions of y, not over a set or a dict of its words.",
        lambda corpus: [(x, vocabulary([y])) for x, y in corpus],
    ),
    RESET.mistake(
        "counts-not-reset",
        "The counts of earlier iterations are still there.",
        "Set all counts and totals to 0 at the start of each iteration.",
        False,
    ),
    NEXT_CORPUS.mistake(
        "null-inserted-again",
        "NULL is inserted into the sentence itself in every iteration, so the NULLs pile up.",
        "Make a new list, `[NULL] + y`, and leave the corpus as it is.",
        _with_another_null,
    ),
    TOKENS.mistake(
        "last-x-word-skipped",
        "The loop over x stops one word early.",
        "`range(len(x))` visits every word.",
        lambda corpus: [(x[:-1], y) for x, y in corpus],
    ),
    TOKENS.mistake(
        "first-x-word-skipped",
        "The loop over x misses its first word.",
        "The equations count the words of x from 1, but a list counts them from 0.",
        lambda corpus: [(x[1:], y) for x, y in corpus],
    ),
    Y_TOKENS.mistake(
        "last-y-word-skipped",
        "The loop over y stops one word early.",
        "With NULL there are `len(y) + 1` positions.",
        lambda corpus: [(x, y[:-1]) for x, y in corpus],
    ),
    WAIT.mistake(
        "update-after-each-pair",
        "The table is updated inside the loop over sentence pairs.",
        "Finish the E step on the whole corpus before the M step changes anything.",
        False,
    ),
    COUNTING.mistake(
        "counts-overwritten",
        "Each count replaces the one before: `=` for `+=`.",
        "Add every posterior to the count of its word pair.",
        last_counts,
    ),
]

M_STEP_MISTAKES = [
    M_STEP.mistake(
        "m-step-over-y",
        "The M step divides by the total of the x word, not of the y word.",
        "Divide c(u, v) by the sum of c(u', v) over u', so that each y word's row sums to 1.",
        lambda counts: transposed(estimate_lexicon(transposed(counts))),
        symptom=symptoms.row_exceeds_one,
    ),
    M_STEP.mistake(
        "m-step-by-grand-total",
        "The M step divides by the sum of all counts, which gives p(u, v).",
        "Keep a total for each y word.",
        _divided_by_grand_total,
        symptom=symptoms.table_sums_to_one,
    ),
    M_STEP.mistake(
        "m-step-not-normalised",
        "The counts themselves are used as probabilities.",
        "Divide each count by the total of its y word.",
        lambda counts: {v: dict(row) for v, row in counts.items()},
        symptom=symptoms.row_exceeds_one,
    ),
]

MISTAKES = [*COUNTING_MISTAKES, *E_STEP_MISTAKES, *M_STEP_MISTAKES]
