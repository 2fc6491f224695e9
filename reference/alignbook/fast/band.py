"""The HMM's forward and backward passes in time linear in the length of `y`, for each word.

Away from a narrow band around its diagonal, a row of the transitions is constant on each side. So
a sum over anchors is a few shifted products for the band, and a running sum for each side.
"""

from collections.abc import Callable, Iterable
from itertools import accumulate
from operator import add, mul

from alignbook.alignment.jumps import Jumps, transitions
from alignbook.alignment.trellis import Combine, Row
from alignbook.models.lexicon import Emissions


class Band:
    """The transitions for one length of `y`, stored by diagonal."""

    def __init__(self, y_length: int, jumps: Jumps) -> None:
        self.moves = moves = transitions(y_length, jumps)
        self.reach, anchors = jumps.reach, range(y_length + 1)
        self.null = [row[0] for row in moves]
        self.far_left = [row[min(1, y_length)] for row in moves]
        self.far_right = [row[-1] for row in moves]
        near = range(1 - self.reach, self.reach)

        def move(k: int, i: int) -> float:
            return moves[k][i] if k in anchors and 0 < i <= y_length else 0.0

        self.out_of = {d: [move(k, k + d) for k in anchors] for d in near}
        self.into = {d: [move(i - d, i) for i in anchors] for d in near}

    def forward(
        self, t: Emissions, combine: Combine = sum
    ) -> tuple[list[Row], list[float], list[list[float]]]:
        """The twin of `trellis.forward`. It also gives the part of each row that came by a jump."""
        reach, both = self.reach, add if combine is sum else max
        alpha: list[float] = [1.0] + [0.0] * (len(self.null) - 1)
        alphas: list[Row] = [alpha]
        scales, landings = [], []
        for null, *words in t:
            padded = [0.0] * reach + alpha + [0.0] * reach
            ways = [map(mul, padded[reach - d :], diagonal) for d, diagonal in self.into.items()]
            from_left = self._behind(list(map(mul, alpha, self.far_right)), both)
            from_right = self._ahead(list(map(mul, alpha, self.far_left)), both)
            arrive = map(combine, zip(from_left, from_right, *ways, strict=True))
            stay = [a * p * null for a, p in zip(alpha, self.null, strict=True)]
            landings.append(landed := list(map(mul, arrive, [0.0, *words])))
            row = list(map(both, stay, landed))
            scales.append(scale := sum(row))
            alphas.append(alpha := [each / scale for each in row] if scale else row)
        return alphas, scales, landings

    def leave(self, arrive: list[float]) -> list[list[float]]:
        """For each bucket and anchor: the sum over its jumps of their chance times `arrive[i]`."""
        reach = self.reach
        padded = [0.0] * reach + arrive + [0.0] * reach
        return [
            list(map(mul, self._behind(arrive, add), self.far_left)),
            *(list(map(mul, padded[reach + d :], diagonal)) for d, diagonal in self.out_of.items()),
            list(map(mul, self._ahead(arrive, add), self.far_right)),
        ]

    def _behind(self, values: Iterable[float], both: Callable[..., float]) -> list[float]:
        """At each index, the running total of the values at least `reach` before it."""
        return [*[0.0] * self.reach, *accumulate(values, both)][: len(self.null)]

    def _ahead(self, values: list[float], both: Callable[..., float]) -> list[float]:
        return self._behind(reversed(values), both)[::-1]
