"""Choose the example that a verdict shows, so that all it says is true.

The expected answer depends on the implementation's conventions, and its answers may leave some of
those open. The best example is small, is wrong under every convention, and has the same expected
answer under all the conventions that are left open.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from itertools import islice

from alignbook.oracle.asking import Abandoned
from alignbook.oracle.diagnosis import Explanation, compatible, count_mistakes, fair
from alignbook.oracle.dimensions import SCALES, at_the_limit, is_large
from alignbook.oracle.explain import Search
from alignbook.oracle.matching import (
    combined,
    conventions_in,
    distance,
    reproduces,
    with_variation,
    wrong_cells,
)
from alignbook.oracle.shapes import Failure
from alignbook.oracle.shrink import MAX_TRIALS, shrink, smaller
from alignbook.oracle.task import NO_ANSWER, finished
from alignbook.oracle.variation import Case, Variation

MAX_ATTEMPTS = 6
"""How often shrinking starts again because some convention would excuse its result."""

GROSS = 0.4
"""A distance for each answer that suggests missing cells or another unit, not a slight shift."""

MUCH_CLOSER = 2.5
"""Conventions are equally likely if their distances from the answers are within this factor."""


def assumed_conventions(search: Search) -> Explanation:
    """The conventions of an implementation whose fault is unknown.

    More are assumed only if they reproduce many more answers, or come much closer. Shrunken
    inputs are asked too, because most faults vanish on those and most conventions do not.
    """
    answers = list(search.small[:12])
    with suppress(Abandoned):
        for case in [tiny for start, _ in answers[:3] for tiny in _ever_smaller(start)]:
            if not isinstance(outcome := search.subject.outcome(case), Failure):
                answers.append((case, outcome))
    best: Explanation = ()
    best_gaps = [distance(search.task, best, [answer]) for answer in answers]
    order = [*search.task.conventions, *search.own]  # the commoner conventions are listed first
    for some in sorted(search.likeliest_sets[:12], key=lambda s: (len(s), *map(order.index, s))):
        gaps = [distance(search.task, some, [answer]) for answer in answers]
        if any(new and not old for new, old in zip(gaps, best_gaps, strict=True)):
            continue
        closer = sum(gaps) * MUCH_CLOSER ** max(len(some) - len(best), 1) < sum(best_gaps)
        closer = closer and sum(best_gaps) - sum(gaps) > GROSS * len(answers)
        if closer or gaps.count(0) - best_gaps.count(0) > len(answers) / 4:
            best, best_gaps = some, gaps
    return best


def _ever_smaller(case: Case) -> Iterator[Case]:
    for _ in range(6):
        if not (case := next(smaller(case), {})):
            return
        yield case


@dataclass
class Examples:
    """The search for an example of one fault."""

    search: Search
    right: Explanation
    """The conventions under which the expected answer is computed."""
    blamed: Explanation = ()
    """The mistakes that the example must show, and any conventions that are refused."""
    excuses: list[Explanation] = field(default_factory=list)
    """Sets of conventions that have been seen to make some wrong answer look right."""

    def __post_init__(self) -> None:
        self.task, self.subject = self.search.task, self.search.subject
        self.valid = [c for c in self.task.conventions if c not in self.blamed]
        self.undecided = [c for c in self.search.allowed if c in self.valid and self._undecided(c)]

    def is_wrong(self, case: Case) -> bool:
        """Whether the outcome differs from the expected answer, however ties are settled."""
        return not self.search.reproduces(self.with_ties, case)

    @property
    def with_ties(self) -> Explanation:
        """The conventions, and those that leave ties to the answer unless ties are the fault."""
        ties = (c for c in fair(self.task, ()) if c in self.search.allowed and c not in self.right)
        return (*self.right, *ties)

    def best(self, cases: Sequence[Case]) -> Case:
        """The clearest small example that can be made from one of these wrong cases."""
        showing = list(islice(filter(self._shows, cases), 12)) or list(cases[:1])
        starts = sorted(showing, key=lambda c: (self._doubts(c), c.get("iterations", 0)))
        for _ in range(MAX_ATTEMPTS):
            start = next(filter(self._shows, starts), None)
            example = self._shrunk(start or starts[0])
            if not start or (excuse := self.excuse(example, self.valid)) is None:
                break
            self.excuses.append(excuse)
        return example

    def excuse(self, case: Case, among: Sequence[Variation]) -> Explanation | None:
        """Conventions under which the outcome would be right, on this input alone.

        They are sought within two changes of the reference's, or of the implementation's.
        """
        if is_large(case) or isinstance(self.subject.outcome(case), Failure):
            return None
        changes = [some for size in range(3) for some in combined(among, size)]
        near = (
            reduce(self._toggled, some, start) for start in ((), self.right) for some in changes
        )
        sets = dict.fromkeys(near)
        return next((some for some in sets if self.search.reproduces(some, case)), None)

    def open_choices(self, case: Case) -> list[Variation]:
        """The conventions that the answers leave open, and that would change the expected one."""
        outcome = self.subject.outcome(case)
        answer = None if isinstance(outcome, Failure) else outcome
        expected = finished(self.task.solve(case, self.right, answer))

        def changes(convention: Variation) -> bool:
            other = self._toggled(self.right, convention)
            if convention.tie:
                return bool(finished(self.task.solve(case, other, answer)) != expected)
            return not reproduces(self.task, other, case, self.task.read(expected))

        return list(filter(changes, self.undecided))

    def _toggled(self, explanation: Explanation, convention: Variation) -> Explanation:
        if convention in explanation:
            return tuple(other for other in explanation if other is not convention)
        return with_variation(explanation, convention)

    def _undecided(self, convention: Variation) -> bool:
        """Whether the small answers leave it open if the implementation follows a convention."""
        if convention.rare:
            return False
        if count_mistakes(self.blamed) and any(v.on_request for v in self.blamed):
            return True  # two mistakes can mimic the other direction, and other conventions with it
        if self.blamed:
            hidden = not compatible((*self.blamed, convention))
            other = self._toggled((*self.right, *self.blamed), convention)
            return hidden or self.search.explains_small(other)
        other, answers = self._toggled(self.right, convention), self.search.small[:12]
        now, then = ([wrong_cells(self.task, e, *a) for a in answers] for e in (self.right, other))
        spoilt = [old for old, new in zip(now, then, strict=True) if new - old]
        if not all(spoilt) or len(spoilt) > len(answers) / 2:
            return False
        return distance(self.task, other, answers) <= MUCH_CLOSER * distance(
            self.task, self.right, answers
        )

    def _shows(self, case: Case) -> bool:
        """Whether this input is an example of the fault."""
        try:
            finished(self.task.solve(case, self.right))
        except NO_ANSWER:
            return False
        return (
            self.is_wrong(case)
            and not any(self.search.reproduces(excuse, case) for excuse in self.excuses)
            and (not self.blamed or self.search.reproduces((*self.right, *self.blamed), case))
        )

    def _doubts(self, case: Case) -> float:
        """How many other readings an example has: open conventions, and mistakes like the one.

        A score of 0 counts too: programs differ in what they make of a degenerate input.
        """
        if is_large(case):
            return math.inf
        steps = [mistake.step for mistake in self.blamed]
        alike = (m for m in self.task.mistakes if [m.step] == steps and not m.rare)
        rivals = sum(self.search.reproduces((*conventions_in(self.right), m), case) for m in alike)
        trivial = not self.blamed and self.task.solve(case, self.right) == 0
        return rivals + 10 * len(self.open_choices(case)) + 5 * trivial

    def _shrunk(self, case: Case) -> Case:
        """The smallest input found that shows the same fault, and leaves no more doubts."""
        kind, doubts = _kind(self.subject.outcome(case)), self._doubts(case)

        def as_good(less: Case) -> bool:
            nonlocal case
            if _kind(self.subject.outcome(less)) != kind or not self._shows(less):
                return False
            if good := self._doubts(less) <= doubts:
                case = less
            return good

        with suppress(Abandoned):
            for scale in SCALES:
                if is_large(case):
                    at_the_limit(case, scale, as_good)
            shrink(case, as_good, MAX_TRIALS // 10 if kind or is_large(case) else MAX_TRIALS)
        return case


def _kind(outcome: object) -> str:
    """What sort of failure an outcome is, down to the type of its exception. Empty if none."""
    return f"{outcome.kind} {outcome.what.split()[0]}" if isinstance(outcome, Failure) else ""
