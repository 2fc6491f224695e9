"""What can be said about a wrong lexicon when no catalogued mistake reproduces it."""

import math
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import replace
from functools import cache

from alignbook.corpus import NULL, Corpus, Given
from alignbook.oracle.compare import Difference
from alignbook.oracle.diagnosis import Explanation, Observations, changes_in, count_mistakes
from alignbook.oracle.files.clues import BrokenLaw, Trigger, Wrong
from alignbook.oracle.files.pruning import Rows
from alignbook.oracle.laws import SUM_ERROR
from alignbook.oracle.tasks import model1, training
from alignbook.oracle.verdict import Verdict, shown

Row = Mapping[Given, float]
Cells = Set[tuple[Given, Given]]
"""Pairs of words `(v, u)`."""


def in_lexicon(observed: Observations, verdict: Verdict, wrong: Wrong) -> Iterator[str]:
    """The laws that the table breaks, any part of the corpus that explains it, and its errors."""
    ((case, rows),), changes = observed.answers, changes_in(tuple(verdict.conventions))
    expected, cells = observed.task.solve(case, verdict.conventions, rows), [c for _, c in wrong]
    if model1.LAYOUT in changes:
        rows, expected = training.transposed(rows), training.transposed(expected)
        cells = [cell._replace(path=cell.path[::-1]) for cell in cells]
    corpus = changes.get(training.SIDES, list)(case["corpus"])
    yield from _broken_laws(corpus, rows, expected, cells)
    if part := _learnt_from(observed, tuple(verdict.conventions), corpus, rows, cells):
        yield Trigger(f"Your table is exactly what is learnt from {part}.")
    else:
        yield from _extent(expected, cells)


def unless_from_a_part(observed: Observations) -> Observations:
    """The same answers, spared the search for a mistake if part of the corpus gives the table."""
    ((case, rows),) = observed.answers

    @cache
    def explained() -> bool:
        cells = [cell for _, cell in observed.differences(())]
        return bool(_learnt_from(observed, (), case["corpus"], rows, cells))

    def possible(explanation: Explanation) -> bool:
        return observed.worth_trying(explanation) and not (
            count_mistakes(explanation) and explained()
        )

    return replace(observed, worth_trying=possible)


def _learnt_from(
    observed: Observations,
    conventions: Explanation,
    corpus: Corpus,
    rows: Rows,
    cells: list[Difference],
) -> str | None:
    """The part of the corpus on which training gives just this table, if one is found."""
    listed = {(v, u) for v, row in rows.items() for u, p in row.items() if p and v is not NULL}
    missing = {(cell.path[0], cell.path[1]) for cell in cells if not cell.actual}
    for description, part in _parts(corpus, missing) if listed else ():
        kept = training.KEPT.convention("part", description, part)
        if listed <= _meetings(part(corpus)) and observed.reproduced_by((*conventions, kept)):
            return description
    return None


def _broken_laws(
    corpus: Corpus, rows: Rows, expected: Rows, cells: list[Difference]
) -> Iterator[str]:
    for (v, u), _, p in cells:
        if p is not None and not 0 <= p <= 1:
            yield BrokenLaw(f"Your p({shown(u)} | {shown(v)}) is {p:.4g}, which is no probability.")
            break
    sums = {
        v: sum(row.values()) for v, row in rows.items() if _sums_to_one(expected.get(v, {}), row)
    }
    if off := [v for v, total in sums.items() if not abs(total - 1) <= SUM_ERROR]:
        yield BrokenLaw(
            f"{len(off):,} of your {len(rows):,} rows do not sum to 1. "
            f"That of {shown(off[0])} sums to {sums[off[0]]:.4g}."
        )
    words = {NULL, *(word for pair in corpus for side in pair for word in side)}
    extra = [cell.path for cell in cells if not cell.expected and cell.actual]
    if unknown := next((word for path in extra for word in path if word not in words), None):
        yield f"`{unknown[:40]}` is not in the corpus. Did the tool change its case or its tokens?"
    elif extra:
        v, u = extra[0]
        yield BrokenLaw(f"Your p({shown(u)} | {shown(v)}) is above 0, but the words never meet.")


def _sums_to_one(expected: Row, row: Row) -> bool:
    """Whether the cells that a row lists ought to sum to 1, which pruning can prevent."""
    return math.isclose(sum(expected.get(u, 0) for u in row), 1, abs_tol=SUM_ERROR / 3)


def _meetings(corpus: Corpus) -> Cells:
    return {(v, u) for x, y in corpus for u in x for v in y}


def _parts(corpus: Corpus, missing: Cells) -> Iterator[tuple[str, Callable[[Corpus], Corpus]]]:
    """Ways to leave out just so much of the corpus that the missing pairs of words never meet."""
    places = [
        (n, j, i)
        for n, (x, y) in enumerate(corpus if missing else ())
        for j, u in enumerate(x)
        for i, v in enumerate(y)
        if (v, u) in missing
    ]
    if not places:
        return
    first, last = places[0][0], places[-1][0] + 1
    longest = min(max(map(len, corpus[n])) for n, _, _ in places) - 1
    _, js, is_ = zip(*places, strict=True)
    x_cut, y_cut, cut = min(js), min(is_), min(map(max, js, is_))
    yield f"the first {first:,} pairs alone", lambda pairs: pairs[:first]
    yield f"the last {len(corpus) - last:,} pairs alone", lambda pairs: pairs[last:]
    yield (
        f"the pairs of up to {longest} words a side",
        lambda pairs: [pair for pair in pairs if max(map(len, pair)) <= longest],
    )
    yield f"sentences cut at {cut} words", lambda pairs: [(x[:cut], y[:cut]) for x, y in pairs]
    yield f"x cut at {x_cut} words", lambda pairs: [(x[:x_cut], y) for x, y in pairs]
    yield f"y cut at {y_cut} words", lambda pairs: [(x, y[:y_cut]) for x, y in pairs]


def _extent(expected: Rows, cells: list[Difference]) -> Iterator[str]:
    heads = list(dict.fromkeys(cell.path[0] for cell in cells))
    if len(heads) <= min(3, len(expected) // 2):
        yield Trigger(f"Every row is right but for {', '.join(map(shown, heads))}.")
    gaps = sum(cell.actual is None for cell in cells)
    if gaps:
        yield f"No rule of pruning accounts for {gaps:,} missing cells. Is the file cut short?"
    if errors := [abs(c.actual - (c.expected or 0)) for c in cells if c.actual is not None]:
        yield (
            f"{len(errors):,} of {sum(map(len, expected.values())):,} cells differ, by up to "
            f"{max(errors):.2g}. To find the step at fault, check your table after one iteration. "
            "If that is right, check the next with --start and --iterations 1."
        )
