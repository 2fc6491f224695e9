"""Minimum error rate training (Och, 2003): the weights that pick the best candidates by BLEU.

BLEU changes only when some sentence's best candidate does, so it has no gradient. But along any
straight line through weight space, each candidate's score is a straight line too, and the few
points where the winner changes can all be found. `tuning` supplies the candidates.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import add, itemgetter, sub
from random import Random
from typing import NamedTuple, TypeAlias

from alignbook.corpus import Sentence
from alignbook.translation.bleu import Statistics, bleu, match_counts, pooled
from alignbook.translation.log_linear import Features, Weights, score

TUNED = [name for name in Features._fields if name != "unknown"]
"""The weights to tune. That of unknown words stays fixed, so copying remains a last resort."""

NEAR, FAR = 0.1, 1.0
"""How far one move may go. Candidates say little about weights far from those that found them."""

RANDOM_DIRECTIONS = 4
SWEEPS = 3
WORTHWHILE = 0.05
"""The search stops when a sweep through all directions gains less BLEU than this."""
NARROWEST = 1e-6
"""A stretch narrower than this is ignored, since it is probably a rounding error."""


@dataclass(frozen=True)
class Candidate:
    """One translation of a dev sentence."""

    words: Sentence
    features: Features
    references: Sequence[Sentence]

    @cached_property
    def statistics(self) -> Statistics:
        """Its BLEU counts. They are computed on first use, since most candidates never win."""
        return match_counts(self.words, self.references)


Pools: TypeAlias = Sequence[Sequence[Candidate]]
"""The candidates of each dev sentence."""


class Stretch(NamedTuple):
    """A range of moves over which no sentence changes its best candidate."""

    start: float
    end: float
    bleu: float


def pool_bleu(pools: Pools, weights: Weights) -> float:
    """The objective: corpus BLEU when each sentence takes its highest-scoring candidate."""
    winners = [max(pool, key=lambda c: score(c.features, weights)) for pool in pools]
    return bleu(pooled(winner.statistics for winner in winners))


def upper_envelope(
    slopes: Sequence[float], heights: Sequence[float], start: float = -math.inf
) -> list[tuple[float, int]]:
    r"""The highest of some straight lines. Each `(t, n)` says that line `n` is highest from `t`.

    $$t = \frac{a_m - a_n}{b_n - b_m}$$

    That is where line $n$, $a_n + t \, b_n$, overtakes a flatter line $m$. Lines are taken from
    flattest to steepest, and one that is overtaken before its own turn begins is never on top.

    Examples:
        >>> upper_envelope(slopes=[-1, 0, 1], heights=[0, 2, 0])
        [(-inf, 0), (-2.0, 1), (2.0, 2)]
    """
    top: list[tuple[float, int]] = []
    for n in sorted(range(len(slopes)), key=slopes.__getitem__):
        while top:
            since, m = top[-1]
            steeper, lower = slopes[n] - slopes[m], heights[m] - heights[n]
            t = lower / steeper if steeper else math.copysign(math.inf, lower)
            if t > since:
                break
            top.pop()
        else:
            t = start
        if t < math.inf:
            top.append((t, n))
    return top


def stretches(
    pools: Pools, weights: Weights, direction: Weights, reach: float
) -> Iterator[Stretch]:
    r"""BLEU along the line $\lambda + t d$, exactly, for every $t$ within `reach`.

    $$(\lambda + t d) \cdot h = \lambda \cdot h + t \; d \cdot h$$

    Where one candidate overtakes another, only that sentence's counts change.
    """
    first, changes = [], []
    for pool in pools:
        slopes = [score(candidate.features, direction) for candidate in pool]
        heights = [score(candidate.features, weights) for candidate in pool]
        (_, best), *later = upper_envelope(slopes, heights, -reach)
        first.append(pool[best].statistics)
        for t, n in (turn for turn in later if turn[0] < reach):
            changes.append((t, list(map(sub, pool[n].statistics, pool[best].statistics))))
            best = n
    counts, start = pooled(first), -reach
    for t, group in groupby(sorted(changes), key=itemgetter(0)):
        yield Stretch(start, t, bleu(counts))
        for _, change in group:
            counts = list(map(add, counts, change))
        start = t
    yield Stretch(start, reach, bleu(counts))


def line_search(
    pools: Pools, weights: Weights, direction: Weights, reach: float = FAR
) -> tuple[Weights, float]:
    """The weights in the middle of the best stretch (on a tie, the nearest), and its BLEU."""
    wide = (s for s in stretches(pools, weights, direction, reach) if s.end - s.start > NARROWEST)
    best = max(wide, key=lambda s: (s.bleu, -abs(s.start + s.end)))
    t = (best.start + best.end) / 2
    return Weights._make(w + t * d for w, d in zip(weights, direction, strict=True)), best.bleu


def directions(random: Random) -> list[Weights]:
    """Each tuned weight alone and a few random blends, all of length 1, in a random order."""
    chosen = [Weights(**{name: 1}) for name in TUNED]
    for _ in range(RANDOM_DIRECTIONS):
        blend = {name: random.gauss(0, 1) for name in TUNED}
        length = math.hypot(*blend.values())
        chosen.append(Weights(**{name: value / length for name, value in blend.items()}))
    random.shuffle(chosen)
    return chosen


def climb(pools: Pools, weights: Weights, random: Random, reach: float) -> Weights:
    """Search along one direction after another, and move whenever that raises BLEU."""
    best = pool_bleu(pools, weights)
    for _ in range(SWEEPS):
        before = best
        for direction in directions(random):
            moved, reached = line_search(pools, weights, direction, reach)
            if reached > best:
                weights, best = moved, reached
        if best - before < WORTHWHILE:
            break
    return weights


def optimise(pools: Pools, weights: Weights, random: Random) -> Weights:
    """Improve the weights by short moves, or by long ones if no short move raises BLEU."""
    near = climb(pools, weights, random, NEAR)
    return near if near != weights else climb(pools, weights, random, FAR)
