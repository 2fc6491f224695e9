"""Where two answers differ, cell by cell, and how close is close enough.

An answer is a number or a label, or a table, list or set of answers. A number that a table leaves
out is 0. Differences come one at a time, so a wrong guess at the cause costs one cell.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import Any, NamedTuple

COARSEST = 2
"""Numbers printed with fewer digits than this, such as 0.5, are taken to be exact."""


@dataclass(frozen=True)
class Tolerance:
    """The error allowed in a number. The defaults admit 32-bit floats and a floor of 1e-7."""

    relative: float = 2e-5
    absolute: float = 1e-6
    decimals: int = 99
    digits: int = 99
    """How many places after the point, and how many significant digits, were printed."""
    log_base: float | None = None
    """The base of the logarithms, if it was logarithms that were printed and rounded."""

    def allows(self, expected: float, actual: float) -> bool:
        """Whether `actual` can be `expected`, computed and printed with rounding.

        Examples:
            >>> Tolerance().allows(7 / 12, 0.58), Tolerance(decimals=2).allows(7 / 12, 0.58)
            (False, True)
        """
        excess = abs(actual - expected) - self.absolute - self.relative * abs(expected)
        if excess <= 0 or actual == expected:
            return True
        return math.isfinite(excess) and excess <= self.rounding(actual)

    def rounding(self, number: float) -> float:
        """How far printing may have moved this number."""
        if not self.log_base:
            return self._half_unit(number)
        error = self._half_unit(math.log(number, self.log_base)) if number > 0 else 0
        return number * (math.pow(self.log_base, error) - 1)

    def _half_unit(self, printed: float) -> float:
        leading = math.floor(math.log10(abs(printed))) if printed else -400
        return 0.5 * 10.0 ** max(-self.decimals, leading + 1 - self.digits)

    def printed_as(self, literals: Iterable[str], log_base: float | None = None) -> "Tolerance":
        """This tolerance, for numbers written like these.

        The most precise number sets it for all of them, since `%g` writes 0.500000 as `0.5`.

        Examples:
            >>> tolerance = Tolerance().printed_as(["0.5", "0.0125", "1.25e-05"])
            >>> tolerance.decimals, tolerance.digits
            (7, 3)
        """
        decimals = digits = COARSEST
        for literal in set(literals):
            mantissa, _, exponent = literal.lower().partition("e")
            whole, _, fraction = mantissa.partition(".")
            decimals = max(decimals, len(fraction) - int(exponent or 0))
            digits = max(digits, len((whole + fraction).lstrip("+-0")))
        return replace(self, decimals=min(decimals, 320), digits=digits, log_base=log_base)


class Pruned(dict[Any, Any]):
    """A table, or a row of one, that may leave out numbers up to `limit` and no others."""

    def __init__(self, cells: Mapping[Any, Any], limit: float) -> None:
        super().__init__(cells)
        self.limit = limit


class Difference(NamedTuple):
    """The keys that lead to one cell, and its two values. `None` is a cell that is not there."""

    path: tuple[Any, ...]
    expected: Any
    actual: Any


def differences(
    expected: Any, actual: Any, tolerance: Tolerance, path: tuple[Any, ...] = ()
) -> Iterator[Difference]:
    """Every cell in which `actual` is not `expected`.

    Examples:
        >>> next(differences({"house": {"la": 0.5}}, {"house": {"la": 0.4}}, Tolerance()))
        Difference(path=('house', 'la'), expected=0.5, actual=0.4)
    """
    if isinstance(expected, Mapping) or isinstance(actual, Mapping):
        yield from _in_tables(expected or {}, {} if actual is None else actual, tolerance, path)
    elif expected is None or actual is None or isinstance(expected, str):
        if expected != actual:
            yield Difference(path, expected, actual)
    elif isinstance(expected, Set):
        for member in sorted(expected ^ actual):
            there = ("present", None) if member in expected else (None, "present")
            yield Difference((*path, member), *there)
    elif isinstance(expected, Iterable):
        for index, (ours, theirs) in enumerate(zip_longest(expected, actual)):
            yield from differences(ours, theirs, tolerance, (*path, index))
    elif not tolerance.allows(expected, actual):
        yield Difference(path, expected, actual)


def agree(expected: Any, actual: Any, tolerance: Tolerance) -> bool:
    """Whether two answers are the same in every cell."""
    return next(differences(expected, actual, tolerance), None) is None


def _in_tables(
    expected: Mapping[Any, Any],
    actual: Mapping[Any, Any],
    tolerance: Tolerance,
    path: tuple[Any, ...],
) -> Iterator[Difference]:
    limit = actual.limit if isinstance(actual, Pruned) else tolerance.absolute
    for key in chain(expected, (key for key in actual if key not in expected)):
        ours, theirs = expected.get(key), actual.get(key)
        if ours == theirs:
            continue
        if isinstance(theirs, float):
            if not tolerance.allows(ours or 0, theirs):
                yield Difference((*path, key), ours, theirs)
        elif theirs is None and isinstance(ours, float | int):
            if abs(ours) > limit:
                yield Difference((*path, key), ours, None)
        else:
            theirs = Pruned({}, limit) if theirs is None and isinstance(ours, Mapping) else theirs
            yield from differences(ours, theirs, tolerance, (*path, key))
