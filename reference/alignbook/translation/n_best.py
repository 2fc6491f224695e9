"""The best translation and its runners-up, read back from a finished search.

Following the first of each set of rivals backwards gives the best translation. Any other takes a
detour through a later rival somewhere, and loses exactly the gap between the two rivals' scores.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from alignbook.phrases.extraction import Phrase
from alignbook.translation.log_linear import Step, Translation, Weights, scored
from alignbook.translation.search import Hypothesis, Rivals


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


def translations(finished: Rivals, weights: Weights) -> Iterator[Translation]:
    """Every different `y` that the search found, best first, each with its best steps."""
    arrival = count()  # breaks ties, so that the queue never compares hypotheses
    detours = [(0.0, next(arrival), finished, 0, Ending())]
    visited = set()
    while detours:
        loss, _, rivals, rank, ending = heappop(detours)
        while rivals:
            taken = rivals[rank]
            if rank + 1 < len(rivals):
                greater = loss + taken.score - rivals[rank + 1].score
                heappush(detours, (greater, next(arrival), rivals, rank + 1, ending))
            rivals, rank, ending = taken.previous, 0, ending.after(taken)
            if (id(rivals), ending.words) in visited:
                break  # better steps have already reached this point with the same words
            visited.add((id(rivals), ending.words))
        else:
            yield scored(ending.steps, ending.log_p, weights)
