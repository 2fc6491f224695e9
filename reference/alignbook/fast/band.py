"""The HMM's forward and backward passes in time linear in the length of `y`, for each word.

Within a narrow band, a jump's chance is its weight `w` times a factor of its anchor. Beyond the
band it is the same for all the positions on one side. So a sum over anchors is a few products
with neighbours, and a running sum from each side.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from alignbook.fast.unroll import unrolled
from alignbook.models.jumps import Jumps, transitions
from alignbook.models.lexicon import Emissions, Posteriors
from alignbook.models.trellis import Row

FORWARD = """
def forward(t, weights, band):
    {weights} = weights
    <g# = alpha# = 0.0;> alpha0 = 1.0
    (<near#,>), (<left#,>), (<right#,>), (<null#,>) = band
    yield (<alpha#,>), 1.0, ()
    for <t#,> in t:
        empty, t0 = t0, 0.0
        <g# = alpha# * near#;>
        <behind# = {behind};>
        <ahead# = {ahead}; backwards>
        <t# *= {arrive};>
        <alpha# = {stay_or_land};>
        scale = <alpha# +>
        if scale:
            <alpha# /= scale;>
        yield (<alpha#,>), scale, (<t#,>)
"""

BACKWARD = """
def backward(words, weights, band, started):
    {weights} = weights
    <g# = e# = beta# = 1.0;>
    (<near#,>), (<left#,>), (<right#,>), (<null#,>) = band
    <started#,> = started
    rows, taken = [], []
    for (<e#,>), (<alpha#,>), (<landed#,>) in words:
        empty, e0 = e0, 0.0
        <e# *= beta#; landed# *= beta#;>
        <behind# = behind#-1 + e#-{reach};>
        <ahead# = ahead#+1 + e#+{reach}; backwards>
        <behind# *= left#; ahead# *= right#;>
        <jump# = behind# + ahead# + near# * ({leave});>
        <beta# *= null# * empty;>
        landed0 = <alpha# * beta# +>
        total = <landed# +>
        rows.append((<landed# / total,>))
        <alpha# /= total; g# = alpha# * near#; started# += alpha# * jump#; beta# += jump#;>
        taken.append((<alpha# * behind# +>, {taken} <alpha# * ahead# +>))
        scale = <beta# +>
        <beta# /= scale;>
    return rows, taken, (<started#,>)
"""


@cache
def templates(reach: int) -> tuple[str, str, str]:
    """The forward pass with sums, the same with maxima, and the backward pass, for this reach."""
    near = {d: f"w{d + reach}" for d in range(1 - reach, reach)}
    weights = "".join(f"{w}, " for w in near.values())
    ways = {
        "behind": ["behind#-1", f"alpha#-{reach} * right#-{reach}"],
        "ahead": ["ahead#+1", f"alpha#+{reach} * left#+{reach}"],
        "arrive": ["behind#", "ahead#", *(f"{w} * g#{-d:+}" for d, w in near.items())],
        "stay_or_land": ["alpha# * null# * empty", "t#"],
    }
    sums = {name: " + ".join(terms) for name, terms in ways.items()}
    maxima = {name: f"max({', '.join(terms)})" for name, terms in ways.items()}
    leave = " + ".join(f"{w} * e#{d:+}" for d, w in near.items())
    taken = "".join(f"{w} * (<g# * e#{d:+} +>), " for d, w in near.items())
    return (
        FORWARD.format(weights=weights, **sums),
        FORWARD.format(weights=weights, **maxima),
        BACKWARD.format(weights=weights, reach=reach, leave=leave, taken=taken),
    )


class Forward(NamedTuple):
    """For the start and for each word: the row of alphas, its scale, and what came by a jump."""

    alphas: Sequence[Row]
    scales: Row
    landings: Sequence[Row]


class Band:
    """The transitions for one length of `y`, as a few factors for each anchor."""

    def __init__(self, y_length: int, jumps: Jumps) -> None:
        self.moves, self.reach = transitions(y_length, jumps), jumps.reach
        self.weights = [jumps.weights[d] for d in range(1 - self.reach, self.reach)]
        self.factors = list(
            zip(*(self._factors(k, jumps) for k in range(y_length + 1)), strict=True)
        )
        self.sums, self.maxima, self.back = templates(self.reach)

    def _factors(self, k: int, jumps: Jumps) -> tuple[float, float, float, float]:
        """From anchor `k`: a near jump's chance over its weight, a far one's each way, NULL's."""
        row = self.moves[k]
        near = range(max(1, k + 1 - self.reach), min(len(row), k + self.reach))
        weight = sum(jumps.weights[i - k] for i in near)
        return weight and sum(row[i] for i in near) / weight, row[:2][-1], row[-1], row[0]

    def forward(self, t: Emissions, best: bool = False) -> Forward:
        """The twin of `trellis.forward`, following all paths or only the `best`."""
        forward = unrolled(self.maxima if best else self.sums, len(self.moves))
        return Forward(*zip(*forward(t, self.weights, self.factors), strict=True))

    def backward(self, t: Emissions, forward: Forward, started: Row) -> tuple[Posteriors, Row, Row]:
        """The link posteriors, the jumps `taken` in each bucket, and more jumps `started`."""
        backward = unrolled(self.back, len(self.moves))
        words = reversed(list(zip(t, forward.alphas, forward.landings[1:], strict=False)))
        rows, taken, started = backward(words, self.weights, self.factors, started)
        return rows[::-1], list(map(sum, zip(*taken, strict=True))), started
