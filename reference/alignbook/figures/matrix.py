"""The alignment matrix: a row for each word of `x`, a column for each word of `y`."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import TypeAlias

from alignbook.corpus import Link, LinkPosteriors, Links, Sentence, with_null
from alignbook.errors import InputError
from alignbook.figures import svg
from alignbook.figures.arguments import named
from alignbook.figures.grid import CELL, Grid
from alignbook.figures.pairs import (
    check_links,
    describe,
    listed,
    null_columns,
    posterior_rows,
    quoted,
)
from alignbook.figures.words import right_to_left, shortened, text_width
from alignbook.inputs import Text, as_links, as_list, as_sentence, as_whole_number
from alignbook.models.lexicon import Posteriors
from alignbook.phrases.consistency import Box, breaking_links

_Layer: TypeAlias = tuple[str, str, Links]  # a shape, its meaning, and the cells that have it

_LINK = svg.rectangle(0, 0, 20, 20, rx=4, fill=svg.BLUE)
_DOT = svg.element("circle", r=5, stroke="#fff", fill="#1c1f24", stroke_width=1.5)
_SURE = svg.rectangle(0, 0, 25, 25, rx=6, fill="none", stroke=svg.INK, stroke_width=1.6)
_POSSIBLE = svg.element("g", _SURE, stroke_dasharray="3 3")
_BREAKS = svg.rectangle(0, 0, 21, 21, rx=4, fill=svg.RED) + svg.element(
    "path", d="M-5-5L5 5M5-5L-5 5", stroke="#fff", stroke_width=2.5, stroke_linecap="round"
)
_MARKS = [svg.marker(n, c, stroke="#fff", stroke_width=0.8) for n, c in enumerate(svg.COLOURS[1:5])]


def alignment_matrix(
    x: Text,
    y: Text,
    links: Links = frozenset(),
    *,
    sure: Links = frozenset(),
    possible: Links = frozenset(),
    posteriors: Posteriors | LinkPosteriors | None = None,
    marks: Mapping[str, Links] = MappingProxyType({}),
    box: Box | None = None,
    first: int | None = 0,
    title: str = "",
) -> svg.Figure:
    """Draw the links of one pair as filled cells. If `y` is Arabic, its columns run leftwards.

    `sure` and `possible` are gold links, drawn as frames. `posteriors` are drawn as shades: give a
    dictionary by link, or rows with or without a column for NULL. `marks` names up to four sets of
    cells. `box` outlines a phrase pair, and crosses out the links that break it. Positions are
    numbered from `first`, unless it is `None`.

    Examples:
        >>> alignment_matrix("casa verde", "green house", {(0, 1)}).description
        'Alignment matrix of “casa verde” and “green house”. Link: casa – house.'
    """
    x, y = as_sentence(x, "x"), as_sentence(y, "y")
    links, sure, possible = as_links(links), as_links(sure, "sure"), as_links(possible, "possible")
    marked, box = _mark_layers(marks), None if box is None else _as_box(box)
    check_links(x, y, links, sure, possible, *(cells for _, _, cells in marked))
    posteriors = posterior_rows(x, y, posteriors)
    null = null_columns(y, posteriors)
    grid = matrix_grid(x, y, null, CELL if posteriors is None else 36)
    layers: list[_Layer] = [
        (_LINK if posteriors is None else _DOT, "link", links),
        (_SURE, "sure gold link", sure),
        (_POSSIBLE, "possible gold link", possible - sure),
        (_BREAKS, "link that breaks the box", breaking_links(box, links) if box else set()),
    ]
    parts = [*grid.frame(), *_shades(grid, posteriors or [], numbered=not links)]
    parts += _box(grid, box, null) if box else []
    for shape, _, cells in layers:
        parts += (svg.at(*grid.centre(j, i + null), shape) for j, i in sorted(cells))
    parts += _marks(grid, marked, null)
    parts += _positions(grid, first, null) if first is not None else []
    used = [layer for layer in layers + marked if layer[2]]
    legend = [(shape, meaning) for shape, meaning, _ in used]
    facts = [f"{name[:1].upper()}{name[1:]}: {listed(x, y, cells)}." for _, name, cells in used]
    facts += [_describe_box(x, y, box)] if box else []
    description = describe("Alignment matrix", x, y, posteriors, facts)
    plain = len(used) == 1 and links and posteriors is None
    return svg.framed(parts, _bounds(grid, first), description, title, [] if plain else legend)


def matrix_grid(x: Sentence, y: Sentence, null: int = 0, cell_width: float = CELL) -> Grid:
    """Where `alignment_matrix` puts its cells, for drawing on top of it."""
    return Grid(x, with_null(y) if null else y, cell_width, right_to_left(y))


def _shades(grid: Grid, posteriors: Posteriors, numbered: bool) -> Iterator[str]:
    for j, row in enumerate(posteriors):
        for i, p in enumerate(map(float, row)):
            if p >= 0.005:
                tip = f"{shortened(grid.rows[j])} – {shortened(grid.columns[i])}: {p:.3f}"
                yield grid.shade(j, i, p, f"{p:.2f}" if numbered else "", tip)


def _mark_layers(marks: Mapping[str, Links]) -> list[_Layer]:
    sets = named(marks, "marks", "a set of (j, i) cells")
    if len(sets) > len(_MARKS):
        raise InputError(f"a matrix can show {len(_MARKS)} sets of marks, not {len(sets)}")
    return [
        (svg.at(0, 0, shape, " scale(1.5)"), name, as_links(cells, "marks"))
        for shape, (name, cells) in zip(_MARKS, sets, strict=False)
    ]


def _as_box(box: Box) -> Box:
    expected = "Box(x_start, x_end, y_start, y_end)"
    if len(edges := as_list(box, "box", expected)) != len(Box._fields):
        raise InputError(f"box: expected {expected}, found {len(edges)} numbers")
    return Box._make(as_whole_number(edge, "box", least=None) for edge in edges)


def _marks(grid: Grid, layers: list[_Layer], null: int) -> Iterator[str]:
    """Draw the marks. Where a cell has several, each is drawn smaller, in its own corner."""
    shapes: dict[Link, list[str]] = {}
    for shape, _, cells in layers:
        for cell in sorted(cells):
            shapes.setdefault(cell, []).append(shape)
    for (j, i), here in shapes.items():
        x, y = grid.centre(j, i + null)
        if len(here) == 1:
            yield svg.at(x, y, here[0])
        else:
            for shape, (dx, dy) in zip(here, [(-5, -5), (5, 5), (5, -5), (-5, 5)], strict=False):
                yield svg.at(x + dx, y + dy, shape, " scale(.7)")


def _box(grid: Grid, box: Box, null: int) -> Iterator[str]:
    """The box, and the two bands outside it in which a link would break it."""
    top, bottom, start, end = box
    if not (0 <= top < bottom <= len(grid.rows) and 0 <= start < end <= len(grid.columns) - null):
        raise InputError(f"{box} is empty, or reaches outside the pair")
    x, y = grid.centre((top + bottom - 1) / 2, (start + end - 1) / 2 + null)
    width, height = (end - start) * grid.cell_width, (bottom - top) * CELL
    yield svg.rectangle(grid.width / 2, y, grid.width, height, fill=svg.ORANGE, opacity=0.13)
    yield svg.rectangle(x, grid.height / 2, width, grid.height, fill=svg.ORANGE, opacity=0.13)
    yield svg.rectangle(x, y, width, height, rx=3, fill="none", stroke=svg.ORANGE, stroke_width=3)


def _describe_box(x: Sentence, y: Sentence, box: Box) -> str:
    phrases = x[box.x_start : box.x_end], y[box.y_start : box.y_end]
    return f"A box pairs {' with '.join(map(quoted, phrases))}."


def _positions(grid: Grid, first: int, null: int) -> Iterator[str]:
    for j in range(len(grid.rows)):
        yield svg.note(grid.width + 7, grid.centre(j, 0)[1], str(first + j), "start")
    for i in range(len(grid.columns)):
        if i >= null or first == 1:  # NULL is position 0 only where the words start at 1
            yield svg.note(grid.centre(0, i)[0], grid.height + 12, str(first + i - null))


def _bounds(grid: Grid, first: int | None) -> svg.Bounds:
    left, top, right, bottom = grid.bounds()
    if first is None:
        return svg.Bounds(left, top, right, bottom + 4)
    numbers = 7 + text_width(str(first + len(grid.rows)), svg.SMALL)
    return svg.Bounds(left, top, max(right, grid.width + numbers), bottom + svg.LINE)
