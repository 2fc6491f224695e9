"""Cheap reasons why an explanation of a lexicon or of links cannot be right.

Training once takes seconds on a real corpus, and there are thousands of combinations. Most are
ruled out by the look of the output: which words head its rows, and what they add up to.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from math import isclose

from alignbook.corpus import NULL, Corpus, Links, swapped
from alignbook.oracle.diagnosis import Evidence, Explanation, changes_in, count_mistakes
from alignbook.oracle.files.pruning import Rows
from alignbook.oracle.files.search import SMALL, TAKEN_APART, TINY, Screen, size
from alignbook.oracle.tasks.training import transposed

UNSTATED = {"extra", "start", "warmed"}
RETRAINING = {*TAKEN_APART, *UNSTATED, "tokens", "prior"}
"""The steps that change what is learnt without changing the look of the output."""

FEW = 20
"""On a large corpus, another way of training changes more cells than this."""


def unless_nearly_right(evidence: Evidence) -> Evidence:
    """The same evidence, spared all retraining if few of the listed cells are wrong."""

    @cache
    def nearly_right(explanation: Explanation) -> bool:
        wrong = (cell for _, cell in evidence.differences(explanation) if cell.actual is not None)
        return len(list(islice(wrong, FEW))) < FEW

    def possible(explanation: Explanation) -> bool:
        rest = tuple(v for v in explanation if not v.changes.keys() & (RETRAINING - {"tokens"}))
        return evidence.worth_trying(explanation) and (
            rest == explanation or not nearly_right(rest)
        )

    return replace(evidence, worth_trying=possible)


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
    def symptoms(other_direction: bool, by_column: bool) -> dict[str, bool]:
        table = transposed(rows) if by_column else rows
        return _symptoms(swapped(corpus) if other_direction else corpus, table)

    def possible(explanation: Explanation) -> bool:
        names = {variation.name for variation in explanation}
        direction, layout = "other-direction" in names, "transposed" in names
        hidden = len(names & {"no-null", "null-row-not-shown"})
        return (
            (turned >= as_written if direction != layout else as_written >= turned)
            and NULL not in (firsts if layout else seconds)
            and hidden == (not has_null)
            and _affordable(explanation, work)
            and (work <= TINY or all(symptoms(direction, layout).get(name, True) for name in names))
        )

    return possible


def _symptoms(corpus: Corpus, table: Rows) -> dict[str, bool]:
    """For some variations, whether the table has the mark that they always leave."""
    sums = [sum(row.values()) for row in table.values()]
    cells = sum(p > 0 for row in table.values() for p in row.values())
    overfull, blind = max(sums) > 1.001, _rare_word_is_blind(corpus, table)
    return {
        "strangers-keep-start": overfull,
        "m-step-over-y": overfull,
        "m-step-not-normalised": overfull,
        "m-step-by-grand-total": sum(sums) < 2,
        "hard-em": cells <= sum(len(x) for x, _ in corpus),
        "e-step-not-normalised": blind,
        "e-step-over-x": blind,
        "one-normaliser-per-pair": blind,
    }


def _rare_word_is_blind(corpus: Corpus, table: Rows) -> bool:
    """Whether a y word that occurs once gives the same to all single words of its sentence.

    It does if the E step does not weigh it against the other positions for each x word.
    """
    counts = Counter(v for _, y in corpus for v in y)
    rare = ((x, v) for x, y in corpus for v in y if counts[v] == 1)
    x, v = max(rare, key=lambda found: len(found[0]), default=((), NULL))
    cells = [table.get(v, {}).get(u, 0) for u, times in Counter(x).items() if times == 1]
    return not cells or isclose(min(cells), max(cells), rel_tol=1e-2, abs_tol=1e-4)


def links_screen(corpus: Corpus, links: Sequence[Links]) -> Screen:
    """The test for explanations of these links. On a large corpus, EM itself is not taken apart.

    Whatever needs training anew is tried under one tie rule only: the one that covers all others.
    """
    work, total = size(corpus), sum(map(len, links))
    single = [sum(len({link[side] for link in a}) for a in links) for side in (0, 1)]
    words = [sum(len(pair[side]) for pair in corpus if all(pair)) for side in (0, 1)]

    def possible(explanation: Explanation) -> bool:
        names = {variation.name for variation in explanation}
        steps = changes_in(explanation).keys()
        generated = "other-direction" in names
        written = generated != ("links-written-y-x" in names)
        return (
            single[written] >= single[not written] - 2 * (work > TINY)
            and ("no-null" not in names or abs(total - words[generated]) <= total / 100)
            and _affordable(explanation, work)
            and (work <= TINY or not steps & RETRAINING or "any-tie-rule" in names)
            and (work <= SMALL or not steps & TAKEN_APART)
        )

    return possible
