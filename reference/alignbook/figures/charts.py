"""Line charts and bar charts, sized to stay legible on a phone."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

from alignbook.errors import InputError
from alignbook.figures import svg
from alignbook.figures.arguments import named, number_rows
from alignbook.figures.axes import Axis, linear_axis, number, x_axis
from alignbook.figures.words import text_width
from alignbook.inputs import unexpected
from alignbook.models.em import Iteration

_WIDTH, _HEIGHT = 290, 190  # of the area inside the axes
_INSET = 12  # keeps the first and last points off its edges
_BAR, _BAR_ROW = 230, 44
_DASHES = (None, "7 3", "2 3", "9 3 2 3", "4 4", "12 4")


class _Point(NamedTuple):
    x: float
    y: float
    error: float = 0


def line_chart(
    series: Mapping[str, Iterable[Sequence[float]]],
    *,
    x_label: str = "",
    y_label: str = "",
    log_x: bool = False,
    title: str = "",
) -> svg.Figure:
    """Draw up to six named curves. A point is `(x, y)`, or `(x, y, error)` for a bar of ± error.

    Examples:
        >>> line_chart({"test": [(1, 4.5), (2, 3, 0.5)]}, x_label="T", y_label="error").description
        'Line chart of error against T. test: 4.5 at 1, 3 ± 0.5 at 2.'
    """
    given = named(series, "series", "a list of (x, y) points")
    curves = {name: _points(rows, f"series[{name!r}]") for name, rows in given}
    points = [point for curve in curves.values() for point in curve]
    _check(points)
    if len(curves) > len(svg.COLOURS):
        raise InputError(f"a chart can show {len(svg.COLOURS)} curves, not {len(curves)}")
    if log_x and min(p.x for p in points) <= 0:
        raise InputError("a logarithmic axis needs every x above 0")
    heights = [p.y + side * p.error for p in points for side in (-1, 1)]
    plot = _Plot(x_axis([p.x for p in points], log_x), linear_axis(heights))
    parts = [*plot.frame(), svg.note(_WIDTH / 2, _HEIGHT + 34, x_label)]
    left = -8 - max(text_width(number(tick), svg.SMALL) for tick in plot.y.ticks)
    parts.append(svg.note(left, -20, y_label, "start"))
    for n, curve in enumerate(curves.values()):
        parts += plot.curve(n, curve)
    legend = [(_stroke(n, [(-13, 0), (13, 0)]) + _dot(n), name) for n, name in enumerate(curves)]
    right = max(
        _WIDTH + text_width(number(plot.x.high), svg.SMALL) / 2,
        left + text_width(y_label, svg.SMALL),
    )
    bounds = svg.Bounds(left, -26 if y_label else -6, right, _HEIGHT + (42 if x_label else 22))
    said = " ".join(f"{name}: {_describe(curve)}." for name, curve in curves.items())
    description = f"Line chart of {y_label or 'y'} against {x_label or 'x'}. {said}"
    return svg.framed(parts, bounds, description, title, legend if len(curves) > 1 else [])


def likelihood_curve(
    history: Iterable[Iteration[Any]] | Mapping[str, Iterable[Iteration[Any]]], *, title: str = ""
) -> svg.Figure:
    """Draw the log-likelihood of each iteration of a run of EM, or of several named runs."""
    runs = history if isinstance(history, Mapping) else {"EM": history}
    series = {name: list(_log_likelihoods(run)) for name, run in runs.items()}
    return line_chart(series, x_label="iteration", y_label="log-likelihood", title=title)


def bar_chart(
    bars: Mapping[str, float | tuple[float, float]],
    *,
    label: str = "",
    digits: int = 1,
    title: str = "",
) -> svg.Figure:
    """Draw a bar from zero for each named value, or `(value, error)`. `label` names the unit.

    Examples:
        >>> bar_chart({"words": 21.0, "stems": (22.5, 0.4)}, label="BLEU").description
        'Bar chart of BLEU. words: 21.0, stems: 22.5 ± 0.4.'
    """
    given = named(bars, "bars", "a value or (value, error)")
    rows = number_rows([[bar] if isinstance(bar, Real) else bar for _, bar in given], "bars")
    if not all(len(row) in (1, 2) for row in rows):
        raise InputError("bars: expected each bar to be a value or (value, error)")
    points = [_Point(n * _BAR_ROW, *map(float, row)) for n, row in enumerate(rows)]
    _check(points)
    if min(p.y for p in points) < 0:
        raise InputError("a bar cannot be negative")
    scale = _BAR / (max(p.y + p.error for p in points) or 1)
    parts, said, right = [], [], text_width(label, svg.SMALL)
    for (name, _), (top, value, error) in zip(given, points, strict=True):
        shown = f"{value:,.{digits}f}" + (f" ± {error:,.{digits}f}" if error else "")
        y, end = top + 27, scale * (value + error)
        parts.append(svg.text(0, top + 8, name, "start"))
        parts.append(svg.rectangle(scale * value / 2, y, scale * value, 16, rx=2, fill=svg.BLUE))
        if error:
            parts.append(_error_bar((scale * max(value - error, 0), y), (end, y), svg.INK))
        parts.append(svg.text(end + 6, y, shown, "start", font_size=svg.SMALL))
        right = max(right, text_width(name, svg.SIZE), end + 6 + text_width(shown, svg.SMALL))
        said.append(f"{name}: {shown}")
    bottom = len(points) * _BAR_ROW
    parts.append(svg.note(0, bottom + 6, label, "start"))
    description = f"Bar chart of {label or 'values'}. {', '.join(said)}."
    return svg.framed(parts, svg.Bounds(0, 0, right, bottom + 12 * bool(label)), description, title)


def _points(points: Iterable[Sequence[float]], name: str) -> list[_Point]:
    rows = number_rows(points, name)
    if not all(len(row) in (2, 3) for row in rows):
        raise InputError(f"{name}: expected each point to be (x, y) or (x, y, error)")
    return [_Point(*map(float, row)) for row in rows]


def _log_likelihoods(run: Iterable[Iteration[Any]]) -> Iterator[tuple[int, float]]:
    for iteration in run if isinstance(run, Iterable) else [run]:
        if not isinstance(iteration, Iteration):
            raise unexpected("history", "the iterations that a `train` yields", iteration)
        yield iteration.number, iteration.log_likelihood


@dataclass(frozen=True)
class _Plot:
    x: Axis
    y: Axis

    def place(self, x: float, y: float) -> tuple[float, float]:
        return _INSET + self.x.fraction(x) * (_WIDTH - 2 * _INSET), (
            1 - self.y.fraction(y)
        ) * _HEIGHT

    def frame(self) -> Iterator[str]:
        for tick in self.y.ticks:
            _, y = self.place(self.x.low, tick)
            yield svg.line([(0, y), (_WIDTH, y)], opacity=0.5 if tick == self.y.low else 0.15)
            yield svg.note(-8, y, number(tick), "end")
        free = -math.inf
        for tick in self.x.ticks:
            x, _ = self.place(tick, self.y.low)
            yield svg.line([(x, _HEIGHT), (x, _HEIGHT + 5)], opacity=0.5)
            half = text_width(number(tick, 6), svg.SMALL) / 2 + 2
            if x - half >= free:  # a label that would run into the one before it is left out
                yield svg.note(x, _HEIGHT + 15, number(tick, 6))
                free = x + half

    def curve(self, n: int, points: Sequence[_Point]) -> Iterator[str]:
        yield _stroke(n, [self.place(x, y) for x, y, _ in points])
        for x, y, error in points:
            if error:
                yield _error_bar(self.place(x, y - error), self.place(x, y + error), svg.COLOURS[n])
        yield from (svg.at(*self.place(x, y), _dot(n)) for x, y, _ in _thinned(points, 21))


def _stroke(n: int, points: Iterable[tuple[float, float]]) -> str:
    return svg.line(points, svg.COLOURS[n], stroke_width=2, stroke_dasharray=_DASHES[n])


def _dot(n: int) -> str:
    return svg.marker(n, svg.COLOURS[n])


def _error_bar(start: tuple[float, float], end: tuple[float, float], colour: str) -> str:
    dx, dy = (3, 0) if start[0] == end[0] else (0, 4)
    caps = [[(x - dx, y - dy), (x + dx, y + dy)] for x, y in (start, end)]
    return "".join(svg.line(part, colour, stroke_width=1.3) for part in [[start, end], *caps])


def _thinned(points: Sequence[_Point], most: int) -> list[_Point]:
    """At most `most` of the points, evenly spread, with the first and the last."""
    step = math.ceil((len(points) - 1) / (most - 1))
    return [*points[: -1 : max(step, 1)], *points[-1:]]


def _describe(curve: Sequence[_Point]) -> str:
    return ", ".join(
        f"{number(y, 4)}{f' ± {number(error, 2)}' if error else ''} at {number(x, 6)}"
        for x, y, error in _thinned(curve, 11)
    )


def _check(points: Sequence[_Point]) -> None:
    if not points:
        raise InputError("a chart needs at least one value")
    if not all(abs(value) < 1e300 for point in points for value in point):
        raise InputError("a chart cannot show an infinite value, or one that is not a number")
    if any(point.error < 0 for point in points):
        raise InputError("an error bar cannot be negative")
