"""The `Figure`, and the few SVG shapes that every picture is made of.

Text and rules are drawn in `currentColor`, and the other colours are mid-tones, so one drawing
suits light and dark pages. No meaning rests on colour alone: each colour has its own shape.
"""

import os
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple, TypeAlias

from alignbook.errors import InputError
from alignbook.figures.words import isolated, text_width, visible
from alignbook.formats.output import write_lines
from alignbook.formats.text import File
from alignbook.inputs import as_list, unexpected

INK = "currentColor"
BLUE, ORANGE, RED, GREY = "#2b76cc", "#d97a00", "#d6452b", "#858b94"
COLOURS = (BLUE, ORANGE, "#11a07a", "#b866b0", RED, GREY)
SIZE, SMALL = 14, 12
LINE = 20
MARGIN = 8

_SHAPES = (
    "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
    "M0-5L5 0L0 5L-5 0z",
    "M0-5L5 4H-5z",
    "M-3.6-3.6h7.2v7.2h-7.2z",
    "M0 5L5-4H-5z",
    "M-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
)
_PAPER = (
    ":root{color:#1c1f24;background:#fff}"
    "@media(prefers-color-scheme:dark){:root{color:#e4e6eb;background:#1e2129}}"
)

Key: TypeAlias = tuple[str, str]
"""One entry of a legend: a shape drawn round the origin, and what it means."""


class Bounds(NamedTuple):
    """The edges of a drawing; y grows downwards."""

    left: float
    top: float
    right: float
    bottom: float


def element(name: str, content: str = "", /, **attributes: object) -> str:
    """An SVG or HTML element. Attributes are escaped, or left out if `None`; `content` is markup.

    Examples:
        >>> element("circle", r=1 / 3, stroke_width=2, fill=None)
        '<circle r="0.33" stroke-width="2"></circle>'
    """
    listed = "".join(
        f' {key.strip("_").replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{listed}>{content}</{name}>"


def _attribute(value: object) -> str:
    return f"{round(value, 2):.10g}" if isinstance(value, int | float) else escape(str(value))


def text(x: float, y: float, words: str, anchor: str = "middle", **style: object) -> str:
    """Plain text, with the middle of its height at `y`."""
    return element(
        "text", escape(isolated(words)), x=x, y=y, dy=".35em", text_anchor=anchor, **style
    )


def note(x: float, y: float, words: str, anchor: str = "middle", **style: object) -> str:
    """Smaller, fainter text: numbers on an axis, and the like."""
    return text(x, y, words, anchor, font_size=SMALL, opacity=0.75, **style)


def rectangle(x: float, y: float, width: float, height: float, /, **style: object) -> str:
    """A rectangle with its centre at `(x, y)`."""
    return element("rect", x=x - width / 2, y=y - height / 2, width=width, height=height, **style)


def line(points: Iterable[tuple[float, float]], stroke: str = INK, **style: object) -> str:
    """Straight strokes from each point to the next."""
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return element("polyline", points=listed, fill="none", stroke=stroke, **style)


def marker(shape: int, colour: str, **style: object) -> str:
    """A circle, diamond, triangle or other small shape, round the origin."""
    return element("path", d=_SHAPES[shape], fill=colour, **style)


def at(x: float, y: float, shape: str, then: str = "") -> str:
    """A shape drawn round the origin, moved to `(x, y)`; `then` may scale or rotate it there."""
    return element("g", shape, transform=f"translate({x:.1f} {y:.1f}){then}")


@dataclass(frozen=True)
class Figure:
    """A picture. Print it into a web page, leave it at the end of a notebook cell, or `save` it."""

    description: str
    """What the picture shows, for a reader who cannot see it."""
    body: str = field(repr=False)
    bounds: Bounds = field(repr=False)
    role: str = field(default="img", repr=False)

    @property
    def svg(self) -> str:
        """An SVG file's text. It brings its own background, light or dark as the viewer prefers."""
        return self._svg(element("style", _PAPER), style=None)

    def __str__(self) -> str:
        """One line of HTML, in the page's colours. It shrinks a little to fit, and then scrolls."""
        least = 0.7 * (self.bounds.right - self.bounds.left)
        fitted = self._svg("", f"max-width:100%;min-width:{least:.0f}px;height:auto")
        style = "overflow-x:auto;max-width:100%;margin:1em 0"
        return element("div", fitted, class_="figure", style=style)

    def save(self, file: File) -> None:
        """Write a `.svg` or `.html` file."""
        kind = os.path.splitext(file)[1].lower()
        if kind not in (".svg", ".html"):
            raise InputError(f"{file}: a figure is saved as .svg or .html")
        write_lines(file, [self.svg] if kind == ".svg" else page([self], "Figure"))

    def _repr_html_(self) -> str:
        return str(self)

    def _repr_svg_(self) -> str:
        return self._svg("", style=None)

    def _svg(self, head: str, style: str | None) -> str:
        left, top, right, bottom = map(round, self.bounds)
        return element(
            "svg",
            head + self.body,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"{left} {top} {right - left} {bottom - top}",
            width=right - left,
            height=bottom - top,
            role=self.role,
            aria_label=visible(self.description),
            font_family="Helvetica, Arial, sans-serif",
            font_size=SIZE,
            fill=INK,
            direction="ltr",
            style=style,
        )


def framed(
    parts: Iterable[str], bounds: Bounds, description: str, title: str, legend: Sequence[Key] = ()
) -> Figure:
    """A finished figure: the parts, with a title above and a legend below."""
    left, top, right, bottom = bounds
    room = max(right - left, 260)
    drawn = list(parts)
    for row in reversed(textwrap.wrap(str(title), int(room / 7.5))):
        top -= LINE
        drawn.append(text(left, top + 2, row, "start", font_weight="bold"))
        right = max(right, left + 1.08 * text_width(row, SIZE))
    x = left + room
    for shape, meaning in legend:
        width = 26 + text_width(meaning, SMALL)
        if x + width > left + room:
            x, bottom = left, bottom + LINE + 4
        drawn.append(at(x + 10, bottom - 6, shape, " scale(.8)"))
        drawn.append(text(x + 26, bottom - 6, meaning, "start", font_size=SMALL))
        right, x = max(right, x + width), x + width + 12
    outer = Bounds(left - MARGIN, top - MARGIN - 2, right + MARGIN, bottom + MARGIN)
    return Figure(f"{title}. {description}" if title else description, "".join(drawn), outer)


def stacked(figures: Iterable[Figure]) -> Figure:
    """One figure that holds several, from top to bottom."""
    figures = _as_figures(as_list(figures, "figures"))
    parts, width, height = [], 0.0, 0.0
    for figure in figures:
        left, top, right, bottom = figure.bounds
        parts.append(at(-left, height - top, figure.body))
        width, height = max(width, right - left), height + bottom - top + LINE
    description = " ".join(figure.description for figure in figures)
    return Figure(description, "".join(parts), Bounds(0, 0, width, max(height - LINE, 0)))


def _as_figures(figures: Sequence[Figure]) -> Sequence[Figure]:
    for figure in figures:
        if not isinstance(figure, Figure):
            raise unexpected("figures", "a Figure, as in side_by_side(one, another)", figure)
    return figures


class _Html(str):
    def _repr_html_(self) -> str:
        return self


def side_by_side(*figures: Figure) -> str:
    """HTML for a row of figures, which wraps on a narrow page. Notebooks display it too."""
    style = "display:flex;flex-wrap:wrap;column-gap:1em;justify-content:center"
    return _Html(element("div", "".join(map(str, _as_figures(figures))), style=style))


def page(figures: Iterable[Figure], title: str) -> Iterable[str]:
    """The lines of a web page that shows the figures and needs no other file."""
    yield '<!doctype html><html lang="en"><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield element("title", escape(visible(title))) + element("style", _PAPER) + "<body>"
    yield from map(str, figures)
    yield "</body></html>"
