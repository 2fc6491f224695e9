"""Cheap reasons why an explanation of a lexicon or of links cannot be right.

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
from alignbook.oracle.files.search import SMALL, TINY, Screen, needs_plain_training, size
from alignbook.oracle.tasks import model1, model2, training
from alignbook.oracle.variation import Cost, Symptom, Variation

UNSTATED = {training.EXTRA_ITERATIONS, training.START, model2.WARM_UP}
"""Settings of the other tool that its output does not show."""

FEW = 20
"""On a large corpus, another way of training changes more cells than this."""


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


def _affordable(explanation: Explanation, work: int) -> bool:
    """Beyond a tiny corpus, a mistake comes alone, and with the stated start and iterations."""
    unstated = [v for v in explanation if not v.fix and v.changes.keys() & UNSTATED]
    return work <= TINY or count_mistakes(explanation) + len(unstated) <= 1


def table_screen(corpus: Corpus, rows: Rows) -> Screen:
    """The test for explanations of this table."""
    xs, ys = ({word for pair in corpus for word in pair[side]} for side in (0, 1))
    firsts, seconds = set(rows), {u for row in rows.values() for u in row}
    as_written, turned = len(firsts & ys) + len(seconds & xs), len(firsts & xs) + len(seconds & ys)
    work, has_null = size(corpus), NULL in firsts | seconds

    @cache
    def shows(symptom: Symptom, other_direction: bool, by_column: bool) -> bool:
        case = {"corpus": swapped(corpus) if other_direction else corpus}
        return symptom(case, training.transposed(rows) if by_column else rows)

    def possible(explanation: Explanation) -> bool:
        steps = changes_in(explanation).keys()
        direction, layout = training.SIDES in steps, model1.LAYOUT in steps
        hidden = len(steps & {training.HAS_NULL, model1.ROWS})
        symptoms = (variation.symptom for variation in explanation if variation.symptom)
        return (
            (turned >= as_written if direction != layout else as_written >= turned)
            and NULL not in (firsts if layout else seconds)
            and hidden == (not has_null)
            and _affordable(explanation, work)
            and (work <= TINY or all(shows(symptom, direction, layout) for symptom in symptoms))
        )

    return possible


def links_screen(corpus: Corpus, links: Sequence[Links]) -> Screen:
    """The test for explanations of these links. On a large corpus, EM itself is not taken apart.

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
            and _affordable(explanation, work)
            and (work <= TINY or not any(map(_retrains, explanation)) or "any-tie-rule" in names)
            and (work <= SMALL or not needs_plain_training(explanation))
        )

    return possible
