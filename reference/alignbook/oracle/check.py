"""Check a Python function: ask it a task's cases, diagnose its answers, and shrink the input."""

import math
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from alignbook.oracle.catalogue import find_task
from alignbook.oracle.diagnosis import Observations, diagnose, fair
from alignbook.oracle.shapes import Failure, numbers
from alignbook.oracle.shrink import MAX_TRIALS, shrink
from alignbook.oracle.task import Task
from alignbook.oracle.variation import Case
from alignbook.oracle.verdict import ROUNDED, Example, Verdict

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
    verdict = diagnose(Observations(task.printed_as(literals), answers))
    if not verdict:
        return _with_example(verdict, function, answers)
    if Observations(task, answers).reproduced_by(tuple(verdict.conventions)):
        return verdict
    return verdict.noting(ROUNDED)


def ask(task: Task, function: Implementation, case: Case) -> Any:
    """The function's answer to one case, as plain data."""
    try:
        return task.read(function(*deepcopy(case).values()))
    except Failure:
        raise
    except NotImplementedError:
        raise Failure("unsupported", "it is not implemented") from None
    except (Exception, SystemExit) as error:
        _, *frames = traceback.extract_tb(error.__traceback__)
        if frames:
            what = f"{last_line(error)} (in {frames[-1].name}, line {frames[-1].lineno})"
        else:  # the call itself failed
            what = f"{last_line(error)}. The task {task.name} passes {', '.join(case)}"
        raise Failure("crash", what) from None


def last_line(error: BaseException) -> str:
    """An error as its traceback would end."""
    return traceback.format_exception_only(error)[-1].strip()[:500]


def _smallest(
    answer_to: Callable[[Case], Any],
    case: Case,
    outcome: Any,
    alike: Callable[[Case, Any], bool],
    max_trials: int = MAX_TRIALS,
) -> tuple[Case, Any]:
    """The smallest input found whose outcome, an answer or a `Failure`, is `alike`; and that."""

    def still_fails(smaller: Case) -> bool:
        nonlocal case, outcome
        try:
            new = answer_to(smaller)
        except Failure as failure:
            if failure.kind == "hang":
                raise
            new = failure
        if fails := alike(smaller, new):
            case, outcome = smaller, new
        return fails

    with suppress(Failure):  # one hang ends the shrinking: each costs the whole time limit
        shrink(case, still_fails, max_trials)
    return case, outcome


def _failed(task: Task, function: Implementation, case: Case, failure: Failure) -> Verdict:
    """The verdict when no answer came, told on the smallest input that fails in the same way."""
    kind, first_word = failure.kind, failure.what.split()[0]

    def alike(smaller: Case, new: Any) -> bool:
        return isinstance(new, Failure) and new.kind == kind and new.what.startswith(first_word)

    if kind == "unsupported" and case is task.cases[0]:
        return Verdict(task, failure=failure)
    if kind != "hang":
        case, failure = _smallest(partial(ask, task, function), case, failure, alike, 100)
    expected = task.read(task.solve(case))
    notes = [
        f"On this input a product of probabilities underflows to 0. {mistake.fix}"
        for mistake in task.mistakes
        if "underflow" in mistake.name
        and not Observations(task, [(case, expected)]).reproduced_by((mistake,))
    ]
    return Verdict(task, failure=failure, example=Example(case, expected, None), notes=notes)


def _with_example(
    verdict: Verdict, function: Implementation, answers: Sequence[tuple[Case, Any]]
) -> Verdict:
    """The verdict, told on the smallest input that we can find with the same fault."""
    task, right = verdict.task, fair(verdict.task, verdict.conventions)
    if Observations(task, answers).reproduced_by(right):
        right = tuple(verdict.conventions)
    wrong = [pair for pair in answers if not Observations(task, [pair]).reproduced_by(right)]
    case, answer = min(
        wrong, key=lambda pair: (pair[0].get("iterations", 0), _rivals(verdict, *pair))
    )
    rivals = _rivals(verdict, case, answer)

    def alike(smaller: Case, new: Any) -> bool:
        if isinstance(new, Failure) or Observations(task, [(smaller, new)]).reproduced_by(right):
            return False
        return _rivals(verdict, smaller, new) <= rivals

    case, answer = _smallest(partial(ask, task, function), case, answer, alike)
    _, difference = next(Observations(task, [(case, answer)]).differences(right))
    example = Example(case, task.read(task.solve(case, right, answer)), answer)
    return replace(
        verdict, difference=difference, line=None, iteration=case.get("iterations"), example=example
    )


def _rivals(verdict: Verdict, case: Case, answer: Any) -> float:
    """How badly one answer shows the named mistake: the mistakes in the same step that give it."""
    if len(verdict.mistakes) != 1:
        return 0
    (named,), observed = verdict.mistakes, Observations(verdict.task, [(case, answer)])
    alike = (m for m in verdict.task.mistakes if m.changes.keys() == named.changes.keys())
    fitting = [
        mistake for mistake in alike if observed.reproduced_by((*verdict.conventions, mistake))
    ]
    return len(fitting) if named in fitting else math.inf
