"""Means with their 95% intervals, and a paired test, from Student's t distribution."""

import math
from collections.abc import Iterable
from statistics import fmean, variance
from typing import NamedTuple

from alignbook.errors import InputError
from alignbook.inputs import as_column, as_number


class Estimate(NamedTuple):
    """A mean of `size` values, give or take `margin`. One value has no margin."""

    mean: float
    margin: float | None
    size: int


def t_tails(t: float, freedom: int) -> float:
    """The probability that Student's t is further than `t` from 0, on either side.

    For whole degrees of `freedom` this is a finite series in the cosine of one angle.

    Examples:
        >>> round(t_tails(1, 1), 3), round(t_tails(2.045, 29), 3)
        (0.5, 0.05)
    """
    angle, odd = math.atan(abs(t) / math.sqrt(freedom)), freedom % 2
    series, term = 0.0, math.cos(angle) ** odd
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    inside = math.sin(angle) * series
    return max(0.0, 1 - (2 / math.pi * (angle + inside) if odd else inside))


def t_critical(freedom: int) -> float:
    """The `t` that leaves 5% in the two tails, found by bisection.

    Examples:
        >>> round(t_critical(29), 3)
        2.045
    """
    low, high = 0.0, 13.0
    while high - low > 1e-12:
        middle = (low + high) / 2
        low, high = (middle, high) if t_tails(middle, freedom) > 0.05 else (low, middle)
    return low


def estimate(values: Iterable[float]) -> Estimate:
    r"""The mean of some values, with its 95% interval.

    $$\bar e \pm t_{n-1} \sqrt{s^2 / n}$$

    Examples:
        >>> mean, margin, _ = estimate([2.0, 3.0, 4.0])
        >>> mean, round(margin, 2)
        (3.0, 2.48)
    """
    values = _as_numbers(values, "values")
    n = len(values)
    margin = t_critical(n - 1) * math.sqrt(variance(values) / n) if n > 1 else None
    return Estimate(fmean(values), margin, n)


def paired_test(a: Iterable[float], b: Iterable[float], overlap: float = 0) -> float | None:
    r"""The two-sided p-value for "`a` and `b` have the same mean", from their differences $d$.

    $$t = \frac{\bar d}{\sqrt{(1/n + r) \, s_d^2}}$$

    Random splits of one corpus overlap, so they vary less than new corpora would. Nadeau
    and Bengio's correction allows for that: set `overlap`, $r$, to test size over training size.
    With 0 this is the ordinary paired t-test. One pair of values has no p-value.

    Examples:
        >>> round(paired_test([3.0, 4.0, 5.0], [2.0, 2.0, 2.0]), 3)
        0.074
    """
    a, b = _as_numbers(a, "a"), _as_numbers(b, "b")
    if len(a) != len(b):
        raise InputError(f"a paired test needs equally many values, not {len(a)} and {len(b)}")
    d = [first - second for first, second in zip(a, b, strict=True)]
    if len(d) < 2:
        return None
    error = math.sqrt((1 / len(d) + overlap) * variance(d))
    return t_tails(fmean(d) / error, len(d) - 1) if error else float(fmean(d) == 0)


def _as_numbers(values: Iterable[float], name: str) -> list[float]:
    numbers = [as_number(value, name) for value in as_column(values, name, "a list of numbers")]
    if not (numbers and all(map(math.isfinite, numbers))):
        raise InputError(f"{name}: expected at least one number, and none infinite or missing")
    return numbers
