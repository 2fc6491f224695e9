"""Find the simplest variations of the reference that reproduce answers which are already given.

The reference is tried first, then sets of conventions, then those with one mistake and with two.
A variation is named only if it reproduces every cell of every answer.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, combinations, groupby, islice, product
from math import prod
from operator import itemgetter
from typing import Any, TypeAlias

from alignbook.oracle.compare import Difference, differences
from alignbook.oracle.task import NO_ANSWER, Task
from alignbook.oracle.tasks.training import EXTRA_ITERATIONS
from alignbook.oracle.variation import Case, Step, Variation
from alignbook.oracle.verdict import Verdict

Explanation: TypeAlias = tuple[Variation, ...]

MAX_CONVENTIONS = 4
SIZES = ((1, 0), (1, 1), (1, 2), (2, 0), (1, 3), (2, 1))
"""How many mistakes and conventions to combine, the simplest explanations first."""

FAR = 1000
"""Differences are counted no further than this."""


@dataclass(frozen=True)
class Observations:
    """Somebody's answers to one task, each with its input."""

    task: Task
    answers: Sequence[tuple[Case, Any]]
    worth_trying: Callable[[Explanation], bool] = lambda explanation: True
    """A quick test of an explanation, which can save running it on a real corpus."""
    thorough: bool = True
    """Whether to go on after the first explanation, to see if another fits too."""

    def differences(self, explanation: Explanation) -> Iterator[tuple[int, Difference]]:
        """Each cell that this explanation does not reproduce, with the index of its answer."""
        for n, (case, answer) in enumerate(self.answers):
            expected = self.task.solve(case, explanation, answer)
            yield from ((n, cell) for cell in differences(expected, answer, self.task.tolerance))

    def reproduced_by(self, explanation: Explanation) -> bool:
        """Whether this explanation reproduces every answer."""
        try:
            return next(self.differences(explanation), None) is None
        except NO_ANSWER:
            if count_mistakes(explanation):  # this mistake crashes, and the answers' author did not
                return False
            raise

    def explanations(self, mistakes: int, conventions: int) -> Iterator[Explanation]:
        """All explanations with so many mistakes and conventions that are worth trying."""
        for right, wrong in product(
            combinations([c for c in self.task.conventions if not c.rare], conventions),
            combinations([m for m in self.task.mistakes if not m.rare], mistakes),
        ):
            if compatible(right + wrong) and self.worth_trying(right + wrong):
                yield right + wrong


def diagnose(observed: Observations) -> Verdict:
    """Correct, correct under named conventions, or wrong, with the cause if one is known."""
    conventions, right = _nearest_conventions(observed)
    if right:
        return Verdict(observed.task, conventions)
    found = _simplest_explanations(observed)
    if found:
        conventions = tuple(variation for variation in found[0] if not variation.fix)
    causes = dict.fromkeys(tuple(v for v in explanation if v.fix) for explanation in found)
    fairly = observed.differences(fair(observed.task, conventions))
    n, difference = next(chain(fairly, observed.differences(conventions)))
    verdict = Verdict(observed.task, conventions, list(causes), difference)
    return replace(verdict, line=n + 1) if len(observed.answers) > 1 else verdict


def fair(task: Task, conventions: Sequence[Variation]) -> Explanation:
    """The conventions, with ties left to the answer, so that no free choice is shown as a fault."""
    return (*conventions, *(c for c in task.conventions if c.tie))


def count_mistakes(explanation: Explanation) -> int:
    """How many of these variations are mistakes."""
    return sum(bool(variation.fix) for variation in explanation)


def changes_in(explanation: Explanation) -> dict[Step[Any], Any]:
    """The steps that these variations change, each with what takes its place."""
    return {step: new for variation in explanation for step, new in variation.changes.items()}


def blind_spots(observed: Observations, conventions: Sequence[Variation]) -> list[Variation]:
    """The mistakes that would have given these right answers too."""
    tried = ((*conventions, mistake) for mistake in observed.task.mistakes if not mistake.rare)
    return [each[-1] for each in tried if compatible(each) and observed.reproduced_by(each)]


def compatible(explanation: Explanation) -> bool:
    """Whether no two of these variations change the same step."""
    return len(changes_in(explanation)) == sum(len(v.changes) for v in explanation)


def _nearest_conventions(observed: Observations) -> tuple[Explanation, bool]:
    """The fewest conventions that fit, or else those that go wrong latest and in fewest cells."""
    distances: dict[Explanation, tuple[int, float]] = {}
    for size in range(MAX_CONVENTIONS + 1):
        for conventions in observed.explanations(0, size):
            wrong = next(groupby(observed.differences(conventions), itemgetter(0)), None)
            if wrong is None:
                return conventions, True
            n, cells = wrong
            distances[conventions] = -n, len(list(islice(cells, FAR))) * _cost(conventions)
    return min(distances, key=distances.__getitem__, default=()), False


def _cost(conventions: Explanation) -> float:
    """The factor by which conventions must cut the number of wrong cells, to be assumed.

    It is high for another number of iterations, since one of many comes a little closer by chance.
    """
    return prod(10 if EXTRA_ITERATIONS in variation.changes else 1.1 for variation in conventions)


def _simplest_explanations(observed: Observations) -> list[Explanation]:
    for mistakes, conventions in SIZES:
        fitting = filter(observed.reproduced_by, observed.explanations(mistakes, conventions))
        if found := list(islice(fitting, None if observed.thorough else 1)):
            return found
    return []
