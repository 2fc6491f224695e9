"""Check a Python function: ask it a task's cases, diagnose its answers, and shrink the input."""

import math
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from alignbook.oracle.catalogue import find_task
from alignbook.oracle.diagnosis import Evidence, diagnose, fair
from alignbook.oracle.shapes import Failure, numbers
from alignbook.oracle.shrink import shrink
from alignbook.oracle.task import Case, Task
from alignbook.oracle.verdict import Example, Verdict

Implementation = Callable[..., Any]
"""Takes a task's inputs by position, and returns its answer."""


def assert_correct(task: str | Task, function: Implementation, *, strict: bool = False) -> None:
    """Fail a test, with the diagnosis, unless `function` is right. `strict` bars conventions."""
    __tracebackhide__ = True  # pytest shows the caller's line
    verdict = check(task, function)
    if not verdict or (strict and verdict.conventions):
        raise AssertionError(str(verdict))


def check(task: str | Task, function: Implementation) -> Verdict:
    """The verdict on a function. Whatever it raises or returns is reported, not raised.

    Examples:
        >>> check("lexicon", find_task("lexicon").implementation("no-null")).outcome
        'convention'
    """
    task = find_task(task) if isinstance(task, str) else task
    answers = []
    for case in task.cases:
        try:
            answers.append((case, ask(task, function, case)))
        except Failure as failure:
            return _failed(task, function, case, failure)
    if all(answer in ({}, [], set()) for _, answer in answers):
        return Verdict(task, failure=Failure("garbage", "every answer is empty"))
    literals = [repr(p) for _, answer in answers for p in numbers(answer)]
    verdict = diagnose(Evidence(task.printed_as(literals), answers))
    if not verdict:
        return _with_example(verdict, function, answers)
    if Evidence(task, answers).fits(tuple(verdict.conventions)):
        return verdict
    return replace(verdict, notes=["Your numbers are rounded, and right as far as they go."])


def ask(task: Task, function: Implementation, case: Case) -> Any:
    """The function's answer to one case, as plain data."""
    try:
        return task.read(function(*deepcopy(case).values()))
    except Failure:
        raise
    except NotImplementedError:
        raise Failure("unsupported", "it is not implemented") from None
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        what = traceback.format_exception_only(error)[-1].strip()[:500]
        raise Failure("crash", f"{what} (in {place.name}, line {place.lineno})") from None


def _failed(task: Task, function: Implementation, case: Case, failure: Failure) -> Verdict:
    def fails_alike(smaller: Case) -> bool:
        nonlocal case, failure
        try:
            ask(task, function, smaller)
        except Failure as other:
            if other.kind == "hang":
                raise
            if (other.kind, other.what.split()[0]) == (failure.kind, failure.what.split()[0]):
                case, failure = smaller, other
                return True
        return False

    if failure.kind == "unsupported" and case is task.cases[0]:
        return Verdict(task, failure=failure)
    if failure.kind != "hang":
        with suppress(Failure):  # one hang ends the shrinking: each costs the whole time limit
            shrink(case, fails_alike, max_trials=100)
    expected = task.read(task.solve(case))
    notes = [
        f"On this input a product of probabilities underflows to 0. {mistake.fix}"
        for mistake in task.mistakes
        if "underflow" in mistake.name and not Evidence(task, [(case, expected)]).fits((mistake,))
    ]
    return Verdict(task, failure=failure, example=Example(case, expected, None), notes=notes)


def _with_example(
    verdict: Verdict, function: Implementation, answers: Sequence[tuple[Case, Any]]
) -> Verdict:
    """The verdict, told on the smallest input that we can find with the same fault."""
    task, right = verdict.task, fair(verdict.task, verdict.conventions)
    if Evidence(task, answers).fits(right):
        right = tuple(verdict.conventions)
    wrong = [pair for pair in answers if not Evidence(task, [pair]).fits(right)]
    case, answer = min(
        wrong, key=lambda pair: (pair[0].get("iterations", 0), _rivals(verdict, *pair))
    )
    rivals = _rivals(verdict, case, answer)

    def fails_alike(smaller: Case) -> bool:
        nonlocal case, answer
        try:
            new = ask(task, function, smaller)
        except Failure as failure:
            if failure.kind == "hang":
                raise
            return False
        if Evidence(task, [(smaller, new)]).fits(right) or _rivals(verdict, smaller, new) > rivals:
            return False
        case, answer = smaller, new
        return True

    with suppress(Failure):
        shrink(case, fails_alike)
    _, difference = next(Evidence(task, [(case, answer)]).differences(right))
    example = Example(case, task.read(task.solve(case, right, answer)), answer)
    return replace(
        verdict, difference=difference, line=None, iteration=case.get("iterations"), example=example
    )


def _rivals(verdict: Verdict, case: Case, answer: Any) -> float:
    """How badly one answer shows the named mistake: the mistakes in the same step that give it."""
    if len(verdict.mistakes) != 1:
        return 0
    (named,), evidence = verdict.mistakes, Evidence(verdict.task, [(case, answer)])
    alike = (m for m in verdict.task.mistakes if m.changes.keys() == named.changes.keys())
    fitting = [mistake for mistake in alike if evidence.fits((*verdict.conventions, mistake))]
    return len(fitting) if named in fitting else math.inf
