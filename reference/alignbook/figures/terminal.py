"""Text for a terminal: harmless messages, and the alignment matrix.

In a matrix, every word stands at the end of a line of its own. So no column can slip, however wide
a terminal thinks that a character is, and no Arabic word can swap places with its neighbour.
"""

import re

from alignbook.corpus import Link, Links
from alignbook.figures.pairs import check_links
from alignbook.figures.words import isolated, shortened, visible
from alignbook.inputs import Text, as_links, as_sentence

LEGEND = "■ link   [ ] sure gold link   ( ) possible gold link"


def harmless(text: str) -> str:
    r"""Text that cannot command a terminal. Of the control characters, only LF and tab still act.

    Examples:
        >>> print(harmless("label\n\x1b[2Jspam"))
        label
        \x1b[2Jspam
    """
    return re.sub("[^\n\t]+", lambda part: visible(part[0]), text)


def terminal_matrix(
    x: Text,
    y: Text,
    links: Links,
    *,
    sure: Links = frozenset(),
    possible: Links = frozenset(),
) -> str:
    """A row for each word of `x` and a column for each word of `y`. Gold links are in brackets.

    Examples:
        >>> print(terminal_matrix(["casa", "verde"], ["green", "house"], {(0, 1), (1, 0)}))
        ┌ y0 green
        │ ┌ y1 house
        · ■  x0 casa
        ■ ·  x1 verde
    """
    x, y, links = as_sentence(x, "x"), as_sentence(y, "y"), as_links(links)
    sure, possible = as_links(sure, "sure"), as_links(possible, "possible")
    check_links(x, y, links, sure, possible)
    blank = " " if sure or possible else ""

    def cell(link: Link) -> str:
        before, after = "[]" if link in sure else "()" if link in possible else (blank, " ")
        return before + ("■" if link in links else "·") + after

    # The letters x and y also tell a terminal that the line runs from left to right.
    heads = [f"{blank}│ " * i + f"{blank}┌ y{i} {isolated(shortened(v))}" for i, v in enumerate(y)]
    digits = len(str(len(x) - 1))
    rows = [
        "".join(cell((j, i)) for i in range(len(y))) + f" x{j:<{digits}} {isolated(shortened(u))}"
        for j, u in enumerate(x)
    ]
    return "\n".join(heads + rows)
