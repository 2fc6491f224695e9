"""Heat maps: tables of numbers, in which larger is bluer."""

import math
from collections.abc import Iterable, Mapping, Sequence

from alignbook.corpus import Given, Word, vocabulary
from alignbook.errors import InputError
from alignbook.figures import arguments, svg
from alignbook.figures.grid import CELL, Grid
from alignbook.figures.words import shortened, text_width
from alignbook.inputs import unexpected
from alignbook.models.lexicon import Lexicon, lexical_probability
from alignbook.probability import first_best

MAX_CELLS = 40_000


def heat_map(
    values: Iterable[Iterable[float]],
    rows: Iterable[Given],
    columns: Iterable[Given],
    *,
    title: str = "",
    row_label: str = "",
    column_label: str = "",
    digits: int = 2,
) -> svg.Figure:
    """Draw `values[r][c]`: probabilities, or counts, of which the largest gets the full shade.

    A value of exactly zero leaves its cell empty.

    Examples:
        >>> heat_map([[9, 1], [0, 7]], ["cat", "dog"], ["cat", "dog"]).description
        'Heat map of 2 rows and 2 columns. Largest in each row: cat – cat 9, dog – dog 7.'
    """
    rows, columns = arguments.labels(rows, "rows"), arguments.labels(columns, "columns")
    _check_size(len(rows), len(columns))
    numbers = arguments.number_rows(values, "values")
    _check(numbers, len(rows), len(columns))
    whole = all(isinstance(value, int) for row in numbers for value in row)
    labels = [[f"{float(value):,.{0 if whole else digits}f}" for value in row] for row in numbers]
    widest = max((text_width(label, svg.SMALL) for row in labels for label in row), default=0)
    grid = Grid(rows, columns, max(CELL + 8, math.ceil(widest) + 8))
    top = max([1, *(value for row in numbers for value in row)])
    parts, largest = list(grid.frame()), []
    for r, row in enumerate(numbers):
        names = [f"{shortened(rows[r])} – {shortened(column)}" for column in columns]
        for c, value in enumerate(map(float, row)):
            if value:
                parts.append(grid.shade(r, c, value / top, labels[r][c], f"{names[c]}: {value:g}"))
        if any(row):
            best = first_best(row)
            largest.append(f"{names[best]} {labels[r][best]}")
    description = (
        f"Heat map of {len(rows)} rows{_aside(row_label)} and {len(columns)} columns"
        f"{_aside(column_label)}. Largest in each row: {', '.join(largest) or 'none'}."
    )
    names, bounds = _axis_names(grid, row_label, column_label)
    return svg.framed(parts + names, bounds, description, title)


def lexicon_map(
    lexicon: Lexicon,
    given: Iterable[Given] | None = None,
    words: Iterable[Word] | None = None,
    *,
    title: str = "",
) -> svg.Figure:
    r"""Draw $p(u \mid v)$, with a row for each `v` in `given` and a column for each `u` in `words`.

    By default that is all of them, and each row sums to 1.

    Examples:
        >>> lexicon_map({"house": {"la": 0.25, "casa": 0.75}}).description[-18:]
        'house – casa 0.75.'
    """
    if not (isinstance(lexicon, Mapping) and isinstance(next(iter(lexicon.values()), {}), Mapping)):
        raise unexpected("lexicon", "a dictionary of dictionaries, lexicon[v][u]", lexicon)
    given = list(lexicon) if given is None else arguments.labels(given, "given")
    if words is None:
        words = vocabulary(list(lexicon.get(v, ())) for v in given)
    words = [str(u) for u in arguments.labels(words, "words")]
    _check_size(len(given), len(words))
    values = [[float(lexical_probability(u, v, lexicon)) for u in words] for v in given]
    return heat_map(values, given, words, title=title, row_label="given v", column_label="word u")


def _check_size(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise InputError(
            f"{rows:,} rows by {columns:,} columns are more than {MAX_CELLS:,} cells; choose fewer"
        )


def _check(values: Sequence[Sequence[float]], rows: int, columns: int) -> None:
    if len(values) != rows or any(len(row) != columns for row in values):
        raise InputError(f"the labels call for {rows} rows of {columns} values")
    if not all(0 <= value < math.inf for row in values for value in row):
        raise InputError("a heat map's values must be finite and not negative")


def _aside(label: str) -> str:
    return f" ({label})" if label else ""


def _axis_names(grid: Grid, row_label: str, column_label: str) -> tuple[list[str], svg.Bounds]:
    """The names of the two axes, on the sides that have no words, and the bounds with them."""
    left, top, right, bottom = grid.bounds()
    parts = []
    if column_label:
        half = text_width(column_label, svg.SMALL) / 2
        parts.append(svg.note(grid.width / 2, bottom + 13, column_label))
        left, right = min(left, grid.width / 2 - half), max(right, grid.width / 2 + half)
        bottom += svg.LINE
    if row_label:
        half = text_width(row_label, svg.SMALL) / 2
        parts.append(
            svg.at(grid.width + 13, grid.height / 2, svg.note(0, 0, row_label), " rotate(90)")
        )
        top, bottom = min(top, grid.height / 2 - half), max(bottom, grid.height / 2 + half)
        right = max(right, grid.width + svg.LINE)
    return parts, svg.Bounds(left, top, right, bottom)
