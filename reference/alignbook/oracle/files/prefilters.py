"""Pre-filters: cheap reasons why an explanation of a lexicon or links cannot be right.

Training once takes seconds on a real corpus, and there are thousands of combinations. Most are
ruled out by the look of the output: which words head its rows, and what they add up to.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from alignbook.corpus import NULL, Corpus, Links, swapped
from alignbook.oracle.diagnosis import Explanation, Observations, changes_in, count_mistakes
from alignbook.oracle.files.pruning import Rows
from alignbook.oracle.files.search import (
    SMALL,
    TINY,
    Prefilter,
    needs_plain_training,
    one_mistake,
    size,
)
from alignbook.oracle.tasks import aer, bleu, likelihood, model1, model2, training
from alignbook.oracle.variation import Cost, Symptom, Variation

UNSTATED = {training.EXTRA_ITERATIONS, training.START, model2.WARM_UP}
"""Settings of the other tool that its output does not show."""

UNITS = {likelihood.BASE, likelihood.PER_PAIR, likelihood.SCALE, aer.SCALE, bleu.SCALE}
"""The steps that only change the unit of a score."""

FEW = 20
"""On a large corpus, another way of training changes more cells than this."""


def one_run(explanation: Explanation) -> bool:
    """Besides NULL and the score's unit, one step may differ, and not inside EM."""
    steps = changes_in(explanation).keys() - {*UNITS, training.HAS_NULL}
    return one_mistake(explanation) and len(steps) <= 1 and not needs_plain_training(explanation)


def _retrains(variation: Variation) -> bool:
    """Whether it changes what is learnt without changing the look of the output."""
    return variation.step in UNSTATED or bool(variation.fix and variation.cost > Cost.OUTPUT)


def unless_nearly_right(observed: Observations) -> Observations:
    """The same answers, spared all retraining if few of the listed cells are wrong."""

    @cache
    def nearly_right(explanation: Explanation) -> bool:
        wrong = (cell for _, cell in observed.differences(explanation) if cell.actual is not None)
        return len(list(islice(wrong, FEW))) < FEW

    def possible(explanation: Explanation) -> bool:
        rest = tuple(v for v in explanation if v.step == training.TOKENS or not _retrains(v))
        return observed.worth_trying(explanation) and (
            rest == explanation or not nearly_right(rest)
        )

    return replace(observed, worth_trying=possible)


def affordable(explanation: Explanation, work: int) -> bool:
    """Beyond a tiny corpus, a mistake comes alone, and with the stated start and iterations."""
    unstated = [v for v in explanation if not v.fix and v.changes.keys() & UNSTATED]
    if work <= SMALL:  # NLTK's Model 2 both makes a mistake and starts in its own way
        unstated = [v for v in unstated if v.step != model2.WARM_UP]
    return work <= TINY or count_mistakes(explanation) + len(unstated) <= 1


def for_hmm(prefilter: Prefilter, corpus: Corpus) -> Prefilter:
    """A stricter pre-filter, since the HMM has many conventions and is slow to train.

    Beyond a tiny corpus only one thing may differ in training, apart from what the output shows.
    """
    work, visible = size(corpus), {training.HAS_NULL, training.SIDES, training.KEPT}

    def possible(explanation: Explanation) -> bool:
        hidden = [v for v in explanation if v.cost > Cost.OUTPUT and v.step not in visible]
        too_slow = work > SMALL and needs_plain_training(explanation)
        return (work <= TINY or len(hidden) <= 1) and not too_slow and prefilter(explanation)

    return possible


def lexicon_prefilter(corpus: Corpus, rows: Rows) -> Prefilter:
    """The pre-filter for explanations of this table."""
    xs, ys = ({word for pair in corpus for word in pair[side]} for side in (0, 1))
    firsts, seconds = set(rows), {u for row in rows.values() for u in row}
    as_written, transposed = (
        len(firsts & ys) + len(seconds & xs),
        len(firsts & xs) + len(seconds & ys),
    )
    work, has_null = size(corpus), NULL in firsts | seconds

    @cache
    def shows(symptom: Symptom, other_direction: bool, by_column: bool) -> bool:
        case = {"corpus": swapped(corpus) if other_direction else corpus}
        return symptom(case, training.transposed(rows) if by_column else rows)

    def possible(explanation: Explanation) -> bool:
        steps = changes_in(explanation).keys()
        direction, layout = training.SIDES in steps, model1.LAYOUT in steps
        hidden = len(steps & {training.HAS_NULL, model1.ROWS, model1.NULL_NAME})
        symptoms = (variation.symptom for variation in explanation if variation.symptom)
        return (
            (transposed >= as_written if direction != layout else as_written >= transposed)
            and NULL not in (firsts if layout else seconds)
            and hidden == (not has_null)
            and affordable(explanation, work)
            and (work <= TINY or all(shows(symptom, direction, layout) for symptom in symptoms))
        )

    return possible


def links_prefilter(corpus: Corpus, links: Sequence[Links]) -> Prefilter:
    """The pre-filter for these links. On a large corpus, EM itself is not taken apart.

    Whatever needs training anew is tried under one tie rule only: the one that covers all others.
    """
    work, total = size(corpus), sum(map(len, links))
    single = [sum(len({link[side] for link in a}) for a in links) for side in (0, 1)]
    words = [sum(len(pair[side]) for pair in corpus if all(pair)) for side in (0, 1)]

    def possible(explanation: Explanation) -> bool:
        names = {variation.name for variation in explanation}
        generated = "other-direction" in names
        written = generated != ("links-written-y-x" in names)
        return (
            single[written] >= single[not written] - 2 * (work > TINY)
            and ("no-null" not in names or abs(total - words[generated]) <= total / 100)
            and affordable(explanation, work)
            and (work <= TINY or not any(map(_retrains, explanation)) or "any-tie-rule" in names)
            and (work <= SMALL or not needs_plain_training(explanation))
        )

    return possible
