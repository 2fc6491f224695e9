"""The HMM's forward and backward passes, in time linear in the length of `y` for each word.

A sum over all anchors has three parts. A *near* jump, shorter than the reach, has the chance of
its weight times a factor that depends only on its anchor, so the near part is a small window slid
along the row. All the far jumps to the left of an anchor have one chance, and so have all those to
its right, so the other two parts are running sums.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from alignbook.models.jumps import Jumps, transitions
from alignbook.models.lexicon import Emissions
from alignbook.models.trellis import Row
from alignbook.probability import normalise


def window_sums(weights: Row, row: Row) -> list[float]:
    """For each place in the row, the weighted sum of the window of entries around it.

    The usual window has nine entries. Sliding nine variables along the row is three times as fast
    as taking a slice at each place.
    """
    padding = [0.0] * (len(weights) // 2)
    padded = [*padding, *row, *padding]
    if len(weights) != 9:
        return [sum(map(mul, weights, padded[i : i + len(weights)])) for i in range(len(row))]
    w1, w2, w3, w4, w5, w6, w7, w8, w9 = weights
    p1, p2, p3, p4, p5, p6, p7, p8 = padded[:8]
    sums = []
    for p9 in padded[8:]:
        sums.append(
            w1 * p1 + w2 * p2 + w3 * p3 + w4 * p4 + w5 * p5 + w6 * p6 + w7 * p7 + w8 * p8 + w9 * p9
        )
        p1, p2, p3 = p2, p3, p4
        p4, p5, p6 = p5, p6, p7
        p7, p8 = p8, p9
    return sums


def far_before(row: Row, reach: int, best: bool = False) -> list[float]:
    """For each place, the sum (or the `best`) of the entries at least `reach` before it."""
    return [*[0.0] * min(reach, len(row)), *accumulate(row[:-reach], max if best else None)]


def far_after(row: Row, reach: int, best: bool = False) -> list[float]:
    """The same for the entries at least `reach` after it."""
    return far_before(row[::-1], reach, best)[::-1]


def larger(first: Iterable[float], second: Iterable[float]) -> list[float]:
    """The larger of each two entries. It is three times as fast as calling `max` on each."""
    return [a if a > b else b for a, b in zip(first, second, strict=True)]


class Forward(NamedTuple):
    """What the forward pass finds. `alphas` has a row for the start, and then one for each word."""

    alphas: list[Row]
    scales: list[float]
    arrivals: list[Row]
    """For each word and position, the part of its unscaled alpha that came by a jump."""


class Backward(NamedTuple):
    """What the backward pass finds at one word. Each row has an entry for each position."""

    posteriors: Row
    alpha: Row
    """The alphas before the word."""
    landings: Row
    """The weight of all that follows a jump to this position."""
    far_left: Row
    """From this anchor, the sum of the landings that are a far jump to the left."""
    far_right: Row


class Band:
    """The transitions for one length of `y`, as four factors for each anchor."""

    def __init__(self, y_length: int, jumps: Jumps) -> None:
        self.moves, self.reach = transitions(y_length, jumps), jumps.reach
        self.weights = [jumps.weights[d] for d in range(1 - self.reach, self.reach)]
        self.near = [self._near_factor(k, jumps) for k in range(y_length + 1)]
        self.left = [row[min(1, y_length)] for row in self.moves]
        self.right = [row[-1] for row in self.moves]
        self.null = [row[0] for row in self.moves]

    def _near_positions(self, k: int) -> range:
        return range(max(1, k + 1 - self.reach), min(len(self.moves), k + self.reach))

    def _near_factor(self, k: int, jumps: Jumps) -> float:
        """The chance of any near jump from anchor `k`, divided by that jump's weight."""
        weight = sum(jumps.weights[i - k] for i in self._near_positions(k))
        return weight and sum(self.moves[k][i] for i in self._near_positions(k)) / weight

    def _far(self, alpha: Row, best: bool = False) -> tuple[Row, Row]:
        """For each position, what reaches it by a far jump from the left, and from the right."""
        from_left = far_before(list(map(mul, alpha, self.right)), self.reach, best)
        return from_left, far_after(list(map(mul, alpha, self.left)), self.reach, best)

    def forward(self, t: Emissions) -> Forward:
        """The twin of `trellis.forward`."""
        alpha: Row = [1.0] + [0.0] * (len(self.moves) - 1)
        found, weights = Forward([alpha], [], []), self.weights[::-1]
        for t_j in t:
            near = window_sums(weights, list(map(mul, alpha, self.near)))
            ways = zip(t_j, near, *self._far(alpha), strict=True)
            arrivals = [p * (a + b + c) for p, a, b, c in ways]
            arrivals[0] = 0.0  # no jump lands on NULL
            stays, empty = list(map(mul, alpha, self.null)), t_j[0]
            scale = empty * sum(stays) + sum(arrivals)
            divisor = scale or 1.0
            alpha = [(a * empty + b) / divisor for a, b in zip(stays, arrivals, strict=True)]
            found.alphas.append(alpha)
            found.scales.append(scale)
            found.arrivals.append(arrivals)
        return found

    def best_rows(self, t: Emissions) -> list[Row]:
        """The twin of `trellis.forward` with `max`. It skips the anchors that cannot win.

        If the best anchor's worst jump beats another anchor's best jump, that other anchor is not
        the best way to reach any position.
        """
        rows: list[Row] = [[1.0] + [0.0] * (len(self.moves) - 1)]
        worst, best = [min(row[1:], default=0) for row in self.moves], list(map(max, self.moves))
        for t_j in t:
            alpha = rows[-1]
            jumps, enough = (
                larger(*self._far(alpha, best=True)),
                max(map(mul, alpha, worst)),
            )
            for k, p in enumerate(alpha):
                if p * best[k] >= enough:
                    for i in self._near_positions(k):
                        if (chance := p * self.moves[k][i]) > jumps[i]:
                            jumps[i] = chance
            jumps[0] = 0.0
            stays = [p * t_j[0] for p in map(mul, alpha, self.null)]
            rows.append(normalise(larger(stays, map(mul, jumps, t_j))))
        return rows

    def backward(self, t: Emissions, forward: Forward) -> Iterator[Backward]:
        """The twin of `trellis.backward`, from the last word to the first.

        The betas are divided by the forward pass's scales, so alpha times beta is a posterior.
        """
        beta: Row = [1.0] * len(self.moves)
        factors = self.null, self.near, self.left, self.right
        for j in reversed(range(len(t))):
            alpha, empty, scale = forward.alphas[j], t[j][0], forward.scales[j] or 1.0
            # An anchor that no path reaches needs no beta, and its own could overflow.
            beta = [
                b / scale if a else 0.0 for a, b in zip(forward.alphas[j + 1], beta, strict=True)
            ]
            posteriors = list(map(mul, forward.arrivals[j], beta))
            posteriors[0] = empty * sum(map(mul, map(mul, alpha, self.null), beta))
            landings = list(map(mul, t[j], beta))
            landings[0] = 0.0
            far = far_before(landings, self.reach), far_after(landings, self.reach)
            yield Backward(posteriors, alpha, landings, *far)
            ways = zip(*factors, beta, window_sums(self.weights, landings), *far, strict=True)
            beta = [
                null * empty * stay + near * a + left * b + right * c
                for null, near, left, right, stay, a, b, c in ways
            ]

    def jump_counts(self, words: list[Backward]) -> Iterator[tuple[int, int, float]]:
        """`(k, b, count)`: the expected jumps of these words, from anchor `k` in bucket `b`."""
        _, *rows = zip(*words, strict=True)
        alphas, landings, far_left, far_right = (list(zip(*each, strict=True)) for each in rows)
        for k, alpha in enumerate(alphas):  # each of these now runs over the words
            yield k, -self.reach, self.left[k] * sum(map(mul, alpha, far_left[k]))
            yield k, self.reach, self.right[k] * sum(map(mul, alpha, far_right[k]))
            for i in self._near_positions(k):
                yield k, i - k, self.moves[k][i] * sum(map(mul, alpha, landings[i]))
