"""What experiments show about a fault that has no name: broken laws, triggers and patterns."""

import math
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import partial
from typing import Any

from alignbook.oracle.asking import Abandoned, Subject
from alignbook.oracle.compare import Difference, differences
from alignbook.oracle.diagnosis import Explanation
from alignbook.oracle.dimensions import DIMENSIONS, FEATURES, Dimension, Feature, is_large
from alignbook.oracle.laws import numbers_are_finite
from alignbook.oracle.matching import Answers, is_constant
from alignbook.oracle.shapes import Failure
from alignbook.oracle.task import NO_ANSWER, Law, Task
from alignbook.oracle.variation import Case
from alignbook.oracle.verdict import shown

SUPPORT = 4
"""A trigger is reported only if so many inputs without it were right."""


def broken_laws(
    task: Task, subject: Subject, right: Explanation, cases: Sequence[Case]
) -> Iterator[str]:
    """Each law that the implementation breaks on these inputs, and the reference does not."""
    if subject.changed_inputs:
        names = " and ".join(f"`{name}`" for name in sorted(subject.changed_inputs))
        yield f"Your code changes its input {names}. That is harmless only if it is done once."

    def reference(case: Case) -> Any:
        return task.read(task.solve(case, right))

    for law in [numbers_are_finite, *task.laws]:
        if (how := _breach(law, subject.answer, cases)) and not _breach(law, reference, cases):
            yield how


def _breach(law: Law, ask: Callable[[Case], Any], cases: Sequence[Case]) -> str | None:
    for n, case in enumerate(cases):
        with suppress(*NO_ANSWER):
            if how := law(ask, case):
                inputs = ", ".join(f"{name}: {shown(value, 60)}" for name, value in case.items())
                return f"{how} (Seen on {inputs}.)" if n else how
    return None


def triggers(
    subject: Subject, is_wrong: Callable[[Case], bool], samples: Sequence[Case]
) -> list[str]:
    """The widest kinds of input on which the implementation was always right, at most two."""
    wrong = {key: is_wrong(case) for key, (case, _) in subject.history.items()}
    with suppress(Abandoned):
        for case in _counterexamples(samples, lambda: _cases(subject, wrong, True)):
            if repr(case) not in wrong:
                wrong[repr(case)] = is_wrong(case)
    right = _cases(subject, wrong, False)
    groups = {
        kind: {n for n, case in enumerate(right) if is_of_kind(case)}
        for kind, is_of_kind in _safe_kinds(_cases(subject, wrong, True))
    }
    return [
        f"You are right on all {len(groups[kind])} inputs that were tried {kind}."
        for kind in _widest(groups, len(right))
    ]


def _cases(subject: Subject, wrong: Mapping[str, bool], wanted: bool) -> list[Case]:
    return [subject.history[key][0] for key, is_wrong in wrong.items() if is_wrong == wanted]


def _counterexamples(samples: Sequence[Case], wrong: Callable[[], list[Case]]) -> Iterator[Case]:
    """Inputs that put to the test each kind on which nothing has gone wrong so far.

    They are the samples without a feature, or just below the smallest size that went wrong. If one
    of those goes wrong too, that size falls, and the samples are reduced again.
    """
    for feature in FEATURES:
        if all(map(feature.present, wrong())):
            yield from map(feature.removed, samples)
    for dimension in DIMENSIONS:
        tested = None
        while 0 < (n := min(map(dimension.size, wrong())) - 1) != tested:
            yield from (dimension.reduced(case, n) for case in samples if dimension.size(case) > n)
            tested = n


def _safe_kinds(wrong: Sequence[Case]) -> Iterator[tuple[str, Callable[[Case], bool]]]:
    """The kinds of input that none of these is of, each with its test."""
    for dimension in DIMENSIONS:
        sizes = list(map(dimension.size, wrong))
        below, above = range(1, min(sizes)), range(2, sys.maxsize)
        yield f"with at most {dimension.amount(below.stop - 1)}", partial(_sized, dimension, below)
        if max(sizes) == 1:
            yield f"with at least {dimension.amount(2)}", partial(_sized, dimension, above)
    for feature in FEATURES:
        if all(map(feature.present, wrong)):
            yield feature.lacking, partial(_lacks, feature)


def _sized(dimension: Dimension, sizes: range, case: Case) -> bool:
    return dimension.size(case) in sizes


def _lacks(feature: Feature, case: Case) -> bool:
    return not feature.present(case)


def _widest(groups: Mapping[str, Set[int]], total: int) -> Iterator[str]:
    """The largest two groups, if each has a quarter of all the right inputs to itself."""
    covered: set[int] = set()
    for kind in sorted(groups, key=lambda kind: -len(groups[kind]))[:2]:
        if len(groups[kind] - covered) >= max(SUPPORT, total / 4):
            covered |= groups[kind]
            yield kind


def patterns(task: Task, right: Explanation, answers: Answers) -> Iterator[str]:
    """What all the differences from the reference have in common."""
    answers = [(c, a) for c, a in answers if not isinstance(a, Failure) and not is_large(c)]
    if is_constant(answers):
        yield "You give the same result whatever the input."
    cells = [
        cell
        for case, answer in answers
        for cell in differences(task.solve(case, right, answer), answer, task.tolerance)
    ]
    if len(cells) < SUPPORT:
        return
    if all(cell.actual is None for cell in cells):
        yield "All that you give is right, but some of the answer is missing."
    elif all(cell.expected is None for cell in cells):
        yield "Your answers hold all that they should, and more."
    elif all(isinstance(cell.actual, float) and cell.expected for cell in cells):
        yield from _in_numbers(cells)
    if all(
        isinstance(answer, dict) and list(answer) == list(answers[0][1]) for _, answer in answers
    ):
        wrong = {cell.path[0] for cell in cells}
        if fine := [f"`{part}`" for part in answers[0][1] if part not in wrong]:
            yield f"The fault is not in {' or '.join(fine)}, which you always get right."


def _in_numbers(cells: Sequence[Difference]) -> Iterator[str]:
    ratios = [cell.actual / cell.expected for cell in cells]
    gaps = [cell.actual - cell.expected for cell in cells]
    if not any(ratios):
        yield "Every wrong number is 0."
    elif all(math.isclose(ratio, ratios[0], rel_tol=1e-6) for ratio in ratios):
        yield f"Every wrong number is {ratios[0]:.6g} times the right one."
    elif all(math.isclose(gap, gaps[0], rel_tol=1e-4) for gap in gaps):
        yield f"Every wrong number is the right one plus {gaps[0]:.6g}."
    elif all(abs(ratio - 1) < 0.01 for ratio in ratios):
        yield "No number is off by as much as 1%. Look for rounding, a floor or an added constant."
    elif all(gap > 0 for gap in gaps) or all(gap < 0 for gap in gaps):
        yield f"Every wrong number is too {'high' if gaps[0] > 0 else 'low'}."
