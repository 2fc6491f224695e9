"""Axes: which numbers to print along them, and where a value falls."""

import math
from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Axis:
    """A range of values, from `low` to `high`, with the `ticks` that get a label."""

    low: float
    high: float
    ticks: Sequence[float]
    log: bool = False

    def fraction(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        scale = math.log if self.log else float
        low, high = scale(self.low), scale(self.high)
        return (scale(value) - low) / (high - low) if high > low else 0.5


def linear_axis(values: Sequence[float], whole: bool = False) -> Axis:
    """An axis that covers the values in at most seven round steps; `whole` keeps them integers.

    Examples:
        >>> linear_axis([-4.39, -3.13]).ticks
        [-4.5, -4.0, -3.5, -3.0]
    """
    low, high = min(values), max(values)
    if math.isclose(low, high, abs_tol=1e-300):
        pad = 1 if whole else abs(low) / 10 or 1
        low, high = low - pad, high + pad
    least = max((high - low) / 6, int(whole))
    power = math.floor(math.log10(least))
    step = next(m * 10.0**power for m in (1, 2, 5, 10) if m * 10.0**power >= least)
    steps = range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
    ticks = [round(n * step, -power) for n in steps]
    return Axis(ticks[0], ticks[-1], ticks)


def x_axis(values: Sequence[float], log: bool) -> Axis:
    """An axis from the least value to the greatest. Up to eight values get a tick each.

    Examples:
        >>> x_axis([1, 2, 5, 10], log=True).ticks, x_axis(range(31), log=False).ticks
        ([1, 2, 5, 10], [0.0, 5.0, 10.0, 15.0, 20.0, 25.0, 30.0])
    """
    ticks = sorted(set(values))
    low, high = ticks[0], ticks[-1]
    if len(ticks) > 8 and log:
        powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
        ticks = [m * 10.0**n for n in powers for m in ((1, 2, 5) if len(powers) < 5 else (1,))]
    elif len(ticks) > 8:
        ticks = list(linear_axis(ticks, whole=all(t % 1 == 0 for t in ticks)).ticks)
    return Axis(low, high, [t for t in ticks if low <= t <= high] or [low, high], log)


def number(value: float, digits: int = 12) -> str:
    """A number as a label, with a true minus sign.

    Examples:
        >>> number(-12000.0), number(0.1 + 0.2)
        ('−12,000', '0.3')
    """
    return f"{float(f'{value:.{digits}g}') + 0.0:,.12g}".replace("-", "−")
