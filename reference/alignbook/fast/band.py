"""The HMM's forward and backward passes, in time linear in the length of `y` for each word.

A sum over all anchors has three parts. A *near* jump, shorter than the reach, has the chance of
its weight times a factor that depends only on its anchor, so the near part is a small window slid
along the row. All the far jumps to the left of an anchor have one chance, and so have all those to
its right, so the other two parts are running sums.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import add, mul
from typing import NamedTuple

from alignbook.models.jumps import Jumps, transitions
from alignbook.models.lexicon import Emissions
from alignbook.models.trellis import Row
from alignbook.probability import normalise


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
    """The alphas before the word, divided by the total weight of all paths."""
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

    def _near_factor(self, k: int, jumps: Jumps) -> float:
        """The chance of any near jump from anchor `k`, divided by that jump's weight."""
        positions = range(max(1, k + 1 - self.reach), min(len(self.moves), k + self.reach))
        weight = sum(jumps.weights[i - k] for i in positions)
        return weight and sum(self.moves[k][i] for i in positions) / weight

    def windows(self, row: Row) -> Iterator[Row]:
        """For each place in the row, the entries less than the reach away, padded with zeros."""
        padding = [0.0] * (self.reach - 1)
        padded = [*padding, *row, *padding]
        return zip(*[padded[start:] for start in range(len(self.weights))], strict=False)

    def far_before(self, row: Row, best: bool = False) -> list[float]:
        """For each place, the sum (or the `best`) of the entries at least the reach before it."""
        shifted = [*[0.0] * self.reach, *row][: len(row)]
        return list(accumulate(shifted, max if best else None))

    def far_after(self, row: Row, best: bool = False) -> list[float]:
        """The same for the entries at least the reach after it."""
        return self.far_before(row[::-1], best)[::-1]

    def forward(self, t: Emissions, best: bool = False) -> Forward:
        """The twin of `trellis.forward`, following all paths or only the `best`."""
        alpha: Row = [1.0] + [0.0] * (len(self.moves) - 1)
        found, weights = Forward([alpha], [], []), self.weights[::-1]
        for t_j in t:
            windows = self.windows(list(map(mul, alpha, self.near)))
            from_left = self.far_before(list(map(mul, alpha, self.right)), best)
            from_right = self.far_after(list(map(mul, alpha, self.left)), best)
            ways = zip(t_j, windows, from_left, from_right, strict=True)
            if best:
                arrivals = [p * max(a, b, *map(mul, weights, near)) for p, near, a, b in ways]
            else:
                arrivals = [p * sum(map(mul, weights, near), a + b) for p, near, a, b in ways]
            arrivals[0] = 0.0  # no jump lands on NULL
            stays = [each * t_j[0] for each in map(mul, alpha, self.null)]
            row = list(map(max if best else add, stays, arrivals))
            alpha = normalise(row)
            found.alphas.append(alpha)
            found.scales.append(sum(row))
            found.arrivals.append(arrivals)
        return found

    def backward(self, t: Emissions, forward: Forward) -> Iterator[Backward]:
        """The twin of `trellis.backward`: from the last word to the first, with its posteriors."""
        beta: Row = [1.0] * len(self.moves)
        weights = self.weights
        for j in reversed(range(len(t))):
            alpha, empty = forward.alphas[j], t[j][0]
            stays = [each * empty for each in map(mul, beta, self.null)]
            paths = list(map(mul, forward.arrivals[j], beta))
            paths[0] = sum(map(mul, alpha, stays))
            total = sum(paths) or 1.0
            landings = list(map(mul, t[j], beta))
            landings[0] = 0.0
            far_left, far_right = self.far_before(landings), self.far_after(landings)
            far = map(add, map(mul, self.left, far_left), map(mul, self.right, far_right))
            ways = zip(stays, far, self.near, self.windows(landings), strict=True)
            beta = normalise([a + b + f * sum(map(mul, weights, near)) for a, b, f, near in ways])
            posteriors = [each / total for each in paths]
            yield Backward(posteriors, [p / total for p in alpha], landings, far_left, far_right)

    def jump_counts(self, words: Sequence[Backward]) -> Iterator[tuple[int, int, float]]:
        """`(k, b, count)`: one pair's expected jumps from anchor `k` in bucket `b`."""
        _, *rows = zip(*words, strict=True)
        alphas, landings, far_left, far_right = (list(zip(*each, strict=True)) for each in rows)
        for k, alpha in enumerate(alphas):  # these now run over the words, at one position
            yield k, -self.reach, self.left[k] * sum(map(mul, alpha, far_left[k]))
            yield k, self.reach, self.right[k] * sum(map(mul, alpha, far_right[k]))
            for i in range(max(1, k + 1 - self.reach), min(len(alphas), k + self.reach)):
                yield k, i - k, self.moves[k][i] * sum(map(mul, alpha, landings[i]))
