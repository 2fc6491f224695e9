"""Rows and columns labelled with words: the frame of alignment matrices and heat maps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from alignbook.figures import svg
from alignbook.figures.words import shortened, text_width, visible

CELL = 28
_SLANT = 0.7071  # sine and cosine of the 45 degrees by which long column labels are turned


@dataclass(frozen=True)
class Grid:
    """Where the cells and their labels go. The top left corner of the cells is the origin."""

    rows: Sequence[str | None]
    columns: Sequence[str | None]
    cell_width: float = CELL
    mirrored: bool = False
    """Whether column 0 is on the right, as for a sentence in Arabic."""

    @property
    def width(self) -> float:
        """The width of all the cells together."""
        return len(self.columns) * self.cell_width

    @property
    def height(self) -> float:
        """The height of all the cells together."""
        return len(self.rows) * CELL

    def centre(self, row: float, column: float) -> tuple[float, float]:
        """The middle of a cell."""
        x = (column + 0.5) * self.cell_width
        return self.width - x if self.mirrored else x, (row + 0.5) * CELL

    def bounds(self) -> svg.Bounds:
        """The edges of the cells and their labels."""
        left = -8 - max(map(_label_width, self.rows), default=0)
        if not self._slanted():
            return svg.Bounds(left, -svg.LINE, self.width, self.height)
        reach = [_SLANT * _label_width(word) for word in self.columns]
        ends = (self.centre(0, column)[0] + length for column, length in enumerate(reach))
        return svg.Bounds(left, -14 - max(reach), max(self.width, *ends), self.height)

    def frame(self) -> Iterator[str]:
        """The labels, and the rules between the cells."""
        for row, word in enumerate(self.rows):
            yield svg.text(-8, self.centre(row, 0)[1], shortened(word), "end")
        slanted = self._slanted()
        for column, word in enumerate(self.columns):
            label = svg.text(0, 0, shortened(word), "start" if slanted else "middle")
            x, _ = self.centre(0, column)
            yield svg.at(x - 2, -9, label, " rotate(-45)") if slanted else svg.at(x, -12, label)
        across = (f"M0 {row * CELL}H{self.width:g}" for row in range(len(self.rows) + 1))
        down = (f"M{n * self.cell_width:g} 0V{self.height}" for n in range(len(self.columns) + 1))
        yield svg.element("path", d="".join([*across, *down]), stroke=svg.INK, opacity=0.18)

    def shade(self, row: int, column: int, opacity: float, label: str, tip: str) -> str:
        """A blue cell with an `opacity` from 0 to 1, a `label` in it, and a `tip` on hovering."""
        x, y = self.centre(row, column)
        cell = svg.rectangle(x, y, self.cell_width - 1, CELL - 1, fill=svg.BLUE, opacity=opacity)
        ink = "#fff" if opacity > 0.85 else None
        number = svg.text(x, y, label, font_size=svg.SMALL, fill=ink) if label else ""
        return svg.element("g", svg.element("title", escape(visible(tip))) + cell + number)

    def _slanted(self) -> bool:
        return any(_label_width(word) > self.cell_width - 2 for word in self.columns)


def _label_width(word: str | None) -> float:
    return text_width(shortened(word), svg.SIZE)
