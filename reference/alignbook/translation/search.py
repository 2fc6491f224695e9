"""Stack decoding: build `y` from left to right, keeping only the most promising beginnings.

Stack `k` holds the hypotheses that have translated `k` words of `x`. Nearly all the time goes into
the language model. So a stack is filled best first, in the order of estimates that do not need
the language model, until the beam is full. This is cube pruning (Huang & Chiang, 2007).
"""

import math
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import islice
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from alignbook.errors import InputError
from alignbook.inputs import as_number, as_whole_number, unexpected
from alignbook.translation.coverage import (
    Coverage,
    bits,
    first_gap,
    future_scores,
    gaps,
    jumps_ahead,
    within_limit,
)
from alignbook.translation.language_model import END, START, LanguageModel, Ngram
from alignbook.translation.log_linear import Step, Weights, jump
from alignbook.translation.options import Option, Options, Span

UNLIMITED = sys.maxsize


class Limits(NamedTuple):
    """What the search may leave out. Only `distortion` changes which translations are allowed."""

    beam: int = 300
    """Hypotheses made for each stack."""
    threshold: float = 10.0
    """How far behind the best of its stack a hypothesis may be."""
    table: int = 20
    """Translations kept for each phrase of `x`."""
    distortion: int = 6
    """The longest jump, in words; 0 keeps the order of `x`."""

    @classmethod
    def exact(cls, distortion: int = UNLIMITED) -> "Limits":
        """No pruning: the best translation is certain, and the time is exponential."""
        return cls(UNLIMITED, math.inf, UNLIMITED, distortion)


def as_limits(limits: Limits) -> Limits:
    """The limits of a search, in Python's own numbers. They must allow some translation."""
    if not isinstance(limits, Limits):
        raise unexpected("limits", "Limits, such as Limits(beam=100)", limits)
    beam, table, distortion = (
        as_whole_number(getattr(limits, name), name, least=None)
        for name in ("beam", "table", "distortion")
    )
    threshold = as_number(limits.threshold, "threshold")
    if not (beam >= 1 and table >= 1 and threshold >= 0 and distortion >= 0):
        raise InputError(f"these limits allow no translation: {limits}")
    return Limits(beam, threshold, table, distortion)


class Hypothesis(NamedTuple):
    """The beginning of a translation: its score so far, its last step, and what came before."""

    score: float
    context: Ngram
    step: Step | None
    log_p: float  # what the language model gave this step
    previous: "Group"


Group: TypeAlias = Sequence[Hypothesis]
"""Recombined hypotheses, best first. They can continue alike, so only the first is extended."""

Place: TypeAlias = tuple[Coverage, int]
"""The words of `x` that are covered, and where the last step ended."""

Stack: TypeAlias = dict[Place, list[Group]]
"""For each place, one group for each language-model context; best first."""


class Extensions(NamedTuple):
    """All the ways to extend the hypotheses at one place by translating one span.

    They form a grid, with a row for each group and a column for each option. Both are sorted, so
    the cell (0, 0) has the best estimate.
    """

    rows: Sequence[Group]
    options: Sequence[Option]
    place: Place  # where the new hypotheses will be
    distortion: float  # the weighted jump
    future: float


@dataclass
class Search:
    """The search for one sentence of `length` words."""

    length: int
    options: Options
    language_model: LanguageModel
    weights: Weights
    limits: Limits

    def __post_init__(self) -> None:
        self.future_scores = future_scores(self.options, self.length)
        self.spans_from: list[list[Span]] = [[] for _ in range(self.length)]
        for span in self.options:
            self.spans_from[span[0]].append(span)
        self.advance = cache(self.language_model.advance)
        self.futures: dict[Place, float] = {}

    def stacks(self) -> Iterator[Stack]:
        """Each stack in turn, from the one that has translated nothing."""
        waiting: list[list[Extensions]] = [[] for _ in range(self.length + 1)]
        stack: Stack = {(0, 0): [[Hypothesis(0.0, (START,), None, 0.0, ())]]}
        for size in range(self.length):
            yield stack
            for place, rows in stack.items():
                for grid in self.grids(place, rows):
                    waiting[grid.place[0].bit_count()].append(grid)
            stack = recombined(self.beam(waiting[size + 1]))
            waiting[size + 1] = []
        yield stack

    def grids(self, place: Place, rows: Sequence[Group]) -> Iterator[Extensions]:
        """One grid for each span that may be translated next."""
        covered, previous_end = place
        gap, limit = first_gap(covered), self.limits.distortion
        for start in range(gap, min(gap + limit + 1, self.length)):
            distortion = self.weights.distortion * jump(previous_end, start)
            for span in self.spans_from[start]:
                new = bits(*span)
                if covered & new or not within_limit(span, previous_end, gap, limit):
                    break  # every longer span from this start would fail too
                after = covered | new, span[1]
                yield Extensions(rows, self.options[span], after, distortion, self.future(after))

    def future(self, place: Place) -> float:
        """An estimate of the score to come, so that a hard start can compete with an easy one."""
        if place not in self.futures:
            phrases = sum([self.future_scores[gap] for gap in gaps(place[0], self.length)])
            jumps = jumps_ahead(*place, self.length)
            self.futures[place] = phrases + self.weights.distortion * jumps
        return self.futures[place]

    def beam(self, grids: Sequence[Extensions]) -> list[tuple[Place, Hypothesis]]:
        """Make the most promising extensions, and drop those that turn out far behind the best."""
        made = []
        for grid, group, option in islice(best_first(grids), self.limits.beam):
            hypothesis = self.extended(group, option, grid.distortion)
            made.append((hypothesis.score + grid.future, grid.place, hypothesis))
        cutoff = max(estimate for estimate, _, _ in made) - self.limits.threshold
        return [(place, hypothesis) for estimate, place, hypothesis in made if estimate >= cutoff]

    def extended(self, group: Group, option: Option, distortion: float) -> Hypothesis:
        """The best of a group after one more step, now with the language model's true score."""
        best = group[0]
        log_p, context = self.advance(best.context, option.step.y)
        score = best.score + option.score + distortion + self.weights.language_model * log_p
        return Hypothesis(score, context, option.step, log_p, group)

    def finished(self) -> Group:
        """Run the search, and score the end of the sentence. All results form one last group."""
        for stack in self.stacks():
            last = stack
        ended = []
        for group in (group for rows in last.values() for group in rows):
            log_p, _ = self.language_model.step(group[0].context, END)
            score = group[0].score + self.weights.language_model * log_p
            ended.append(Hypothesis(score, (), None, log_p, group))
        return sorted(ended, key=attrgetter("score"), reverse=True)


def best_first(grids: Sequence[Extensions]) -> Iterator[tuple[Extensions, Group, Option]]:
    """The cells of all grids, most promising first. Each is queued when its neighbour is taken."""

    def cell(number: int, row: int, column: int) -> tuple[float, int, int, int]:
        rows, options, _, distortion, future = grids[number]
        estimate = rows[row][0].score + distortion + options[column].estimate + future
        return -estimate, number, row, column

    queue = [cell(number, 0, 0) for number in range(len(grids))]
    heapify(queue)
    while queue:
        _, number, row, column = heappop(queue)
        grid = grids[number]
        yield grid, grid.rows[row], grid.options[column]
        if column + 1 < len(grid.options):
            heappush(queue, cell(number, row, column + 1))
        if column == 0 and row + 1 < len(grid.rows):
            heappush(queue, cell(number, row + 1, 0))


def recombined(hypotheses: Sequence[tuple[Place, Hypothesis]]) -> Stack:
    """Group the hypotheses that no later step can tell apart: same place, same context."""
    groups: dict[Place, dict[Ngram, list[Hypothesis]]] = {}
    for place, hypothesis in sorted(hypotheses, key=lambda item: -item[1].score):
        groups.setdefault(place, {}).setdefault(hypothesis.context, []).append(hypothesis)
    return {place: list(by_context.values()) for place, by_context in groups.items()}
