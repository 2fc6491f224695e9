"""The best translation and its runners-up, read back from a finished search.

Recombination leaves groups of hypotheses, each sorted by score. Following the first of each group
backwards gives the best translation. Any other translation takes a detour through a later member
of some group, and its score is lower by exactly the difference between the two members' scores.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from alignbook.phrases.extraction import Phrase
from alignbook.translation.log_linear import Step, Translation, Weights, scored
from alignbook.translation.search import Group, Hypothesis


class Ending(NamedTuple):
    """The part of a translation that has been read back so far."""

    steps: tuple[Step, ...] = ()
    words: Phrase = ()
    log_p: float = 0.0

    def after(self, hypothesis: Hypothesis) -> "Ending":
        """This ending with one more step in front."""
        step, log_p = hypothesis.step, self.log_p + hypothesis.log_p
        if step is None:
            return Ending(self.steps, self.words, log_p)
        return Ending((step, *self.steps), step.y + self.words, log_p)


def translations(finished: Group, weights: Weights) -> Iterator[Translation]:
    """Every different `y` that the search found, best first, each with its best steps."""
    arrival = count()  # breaks ties, so that the queue never compares hypotheses
    detours = [(0.0, next(arrival), finished, 0, Ending())]
    visited = set()
    while detours:
        loss, _, group, rank, ending = heappop(detours)
        while group:
            taken = group[rank]
            if rank + 1 < len(group):
                greater = loss + taken.score - group[rank + 1].score
                heappush(detours, (greater, next(arrival), group, rank + 1, ending))
            group, rank, ending = taken.previous, 0, ending.after(taken)
            if (id(group), ending.words) in visited:
                break  # better steps have already reached this point with the same words
            visited.add((id(group), ending.words))
        else:
            yield scored(ending.steps, ending.log_p, weights)
