"""What experiments show about a fault that has no name: broken laws, triggers and patterns."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from typing import Any

from alignbook.oracle.asking import Abandoned, Subject
from alignbook.oracle.compare import Difference, differences
from alignbook.oracle.diagnosis import Explanation
from alignbook.oracle.dimensions import DIMENSIONS, Dimension, is_large
from alignbook.oracle.explain import Answers
from alignbook.oracle.laws import numbers_are_finite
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
                return f"{how} ({f'Seen on {inputs}' if n else 'Seen on the input below'}.)"
    return None


def triggers(
    subject: Subject, is_wrong: Callable[[Case], bool], samples: Sequence[Case]
) -> list[str]:
    """Kinds of input on which the implementation was always right, the widest first.

    In each dimension, the samples are reduced to just below the smallest input that went wrong.
    If one of them goes wrong too, the bound falls and they are reduced again.
    """
    wrong = {key: is_wrong(case) for key, (case, _) in subject.history.items()}

    def bound(dimension: Dimension) -> int:
        return min(dimension.size(subject.history[key][0]) for key in wrong if wrong[key]) - 1

    for dimension in DIMENSIONS:
        with suppress(Abandoned):
            tested = None
            while dimension.least <= (n := bound(dimension)) != tested:
                for case in (dimension.reduced(c, n) for c in samples if dimension.size(c) > n):
                    wrong[repr(case)] = wrong.get(repr(case)) or is_wrong(case)
                tested = n
    right = [case for key, (case, _) in subject.history.items() if not wrong[key]]
    bounds = {dimension: bound(dimension) for dimension in DIMENSIONS}
    below = {
        dimension.described(n): {k for k, case in enumerate(right) if dimension.size(case) <= n}
        for dimension, n in bounds.items()
        if n >= dimension.least
    }
    return [
        f"You are right on all {len(below[kind])} inputs that were tried {kind}."
        for kind in _widest(below)
    ]


def _widest(groups: Mapping[str, Set[int]]) -> Iterator[str]:
    """The largest group, and the next if it has enough members of its own."""
    covered: set[int] = set()
    for kind in sorted(groups, key=lambda kind: -len(groups[kind]))[:2]:
        if len(groups[kind] - covered) >= max(SUPPORT, len(covered) / 4):
            covered |= groups[kind]
            yield kind


def patterns(task: Task, right: Explanation, answers: Answers) -> Iterator[str]:
    """What all the differences from the reference have in common."""
    answers = [(c, a) for c, a in answers if not isinstance(a, Failure) and not is_large(c)]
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
    if all(math.isclose(ratio, ratios[0], rel_tol=1e-6) for ratio in ratios):
        yield f"Every wrong number is {ratios[0]:.6g} times the right one."
    elif all(math.isclose(gap, gaps[0], rel_tol=1e-4) for gap in gaps):
        yield f"Every wrong number is the right one plus {gaps[0]:.6g}."
    elif all(abs(ratio - 1) < 0.01 for ratio in ratios):
        yield "No number is off by as much as 1%. Look for rounding, a floor or an added constant."
    elif all(gap > 0 for gap in gaps) or all(gap < 0 for gap in gaps):
        yield f"Every wrong number is too {'high' if gaps[0] > 0 else 'low'}."
