"""How well an explanation, which is a set of variations, matches an implementation's outcomes."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Any, TypeAlias

from alignbook.oracle.asking import Outcome
from alignbook.oracle.compare import Difference, agree, differences
from alignbook.oracle.diagnosis import FAR, Explanation, compatible, count_mistakes
from alignbook.oracle.shapes import Failure
from alignbook.oracle.task import NO_ANSWER, Task, finished
from alignbook.oracle.variation import Case, Variation

Answers: TypeAlias = Sequence[tuple[Case, Outcome]]

MAX_CONVENTIONS = 5


def reproduces(task: Task, explanation: Explanation, case: Case, outcome: Outcome) -> bool:
    """Whether the reference, so varied, gives this answer, or fails where this failure came.

    An erratic mistake also accounts for any wrong outcome, on an input that it affects.
    """
    failed = isinstance(outcome, Failure)
    crashed = failed and outcome.kind == "crash"
    if crashed and any(v.may_crash and v.may_crash(case) for v in explanation):
        return True
    try:
        expected = task.solve(case, explanation, None if failed else outcome)
        if failed:
            finished(expected)
        elif agree(expected, outcome, task.tolerance):
            return True
    except NO_ANSWER:
        return failed and count_mistakes(explanation) > 0
    steady = tuple(variation for variation in explanation if not variation.erratic)
    return (
        steady != explanation
        and not reproduces(task, steady, case, outcome)
        and not reproduces(task, steady, case, finished(task.solve(case, explanation)))
    )


def _differences(task: Task, explanation: Explanation, case: Case, answer: Any) -> list[Difference]:
    try:
        return list(differences(task.solve(case, explanation, answer), answer, task.tolerance))
    except NO_ANSWER:
        return [Difference((), None, answer)] * FAR


def wrong_cells(task: Task, explanation: Explanation, case: Case, answer: Any) -> set[Any]:
    """The keys of the cells in which the varied reference differs from an answer."""
    return {cell.path for cell in _differences(task, explanation, case, answer)}


def distance(task: Task, explanation: Explanation, answers: Answers) -> float:
    """How far the varied reference is from these answers: up to 1 for each cell that differs."""
    return sum(_gap(cell) for pair in answers for cell in _differences(task, explanation, *pair))


def _gap(cell: Difference) -> float:
    """For two numbers it grows with their ratio, up to about 150. Any other difference is 1."""
    _, expected, actual = cell
    if isinstance(actual, float) and expected and 0 < actual / expected < math.inf:
        return min(abs(math.log(actual / expected)) / 5, 1)
    return 1


def is_constant(answers: Answers) -> bool:
    """Whether several answers, or all the items of answers that are lists, are one and the same.

    Examples:
        >>> is_constant([({}, [set()]), ({}, [set(), set()])] * 2), is_constant([({}, 0.5)])
        (True, False)
    """
    items = (item for _, a in answers for item in (a if isinstance(a, list) else [a]))
    return len(answers) > 3 and len(set(map(repr, items))) == 1


def with_variation(explanation: Explanation, new: Variation) -> Explanation:
    """The explanation with one more variation, in place of any that change the same steps."""
    return (*(old for old in explanation if compatible((old, new))), new)


def conventions_in(explanation: Explanation) -> Explanation:
    """The variations that are valid."""
    return tuple(variation for variation in explanation if not variation.fix)


def combined(variations: Iterable[Variation], size: int) -> Iterator[Explanation]:
    """All sets of so many variations that can be combined, apart from the rare ones."""
    return filter(compatible, combinations([v for v in variations if not v.rare], size))


def convention_sets(conventions: Sequence[Variation]) -> list[Explanation]:
    """All the sets of conventions that are tried, the smallest first."""
    return [some for n in range(MAX_CONVENTIONS + 1) for some in combined(conventions, n)]
