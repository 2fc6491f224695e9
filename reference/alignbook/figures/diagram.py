"""The link diagram: `x` above `y`, with a line for each link."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from alignbook.corpus import Given, LinkPosteriors, Links, with_null
from alignbook.figures import svg
from alignbook.figures.pairs import check_links, describe, listed, null_columns, posterior_rows
from alignbook.figures.words import right_to_left, shortened, text_width
from alignbook.inputs import Text, as_links, as_sentence
from alignbook.models.lexicon import Posteriors

_DROP = 96  # from the middle of one row of words to the middle of the other
_PADDING, _GAP = 12, 6


def link_diagram(
    x: Text,
    y: Text,
    links: Links = frozenset(),
    *,
    posteriors: Posteriors | LinkPosteriors | None = None,
    null: bool = False,
    title: str = "",
) -> svg.Figure:
    """Draw each sentence as it is read, so that the first word of Arabic is on the right.

    With `posteriors`, a likelier link gets a thicker line. With `null`, NULL is drawn too, and is
    joined to the words of `x` that have no link.

    Examples:
        >>> link_diagram("la casa", "house", {(1, 0)}).description
        'Link diagram of “la casa” and “house”. Link: casa – house.'
    """
    x, y, links = as_sentence(x, "x"), as_sentence(y, "y"), as_links(links)
    check_links(x, y, links)
    posteriors = posterior_rows(x, y, posteriors)
    null = bool(null_columns(y, posteriors)) if posteriors else null
    given = with_null(y) if null else y
    above, below = _centres(x), _centres(given)
    parts = [*_words(x, above, 0), *_words(given, below, _DROP)]
    for j, row in enumerate(posteriors or []):
        weights = ((i, float(p)) for i, p in enumerate(row) if p >= 0.005)
        parts += (
            _link(above[j], below[i], svg.BLUE, 0.5 + 4 * p, opacity=0.2 + 0.8 * p)
            for i, p in weights
        )
    colour = svg.INK if posteriors else svg.BLUE
    parts += (_link(above[j], below[i + null], colour) for j, i in sorted(links))
    if null and not posteriors:
        unlinked = sorted(set(range(len(x))) - {j for j, _ in links})
        parts += (_link(above[j], below[0], svg.GREY, stroke_dasharray="4 4") for j in unlinked)
    half = max(sum(_width(word) + _GAP for word in side) for side in (x, given)) / 2
    facts = [f"Link: {listed(x, y, links)}."] if links else []
    description = describe("Link diagram", x, y, posteriors, facts)
    return svg.framed(parts, svg.Bounds(-half, -16, half, _DROP + 14), description, title)


def _width(word: Given) -> float:
    return text_width(shortened(word), svg.SIZE) + _PADDING


def _centres(words: Sequence[Given]) -> list[float]:
    """The middle of each word, in a row that is centred on 0."""
    widths = [_width(word) + _GAP for word in words]
    direction, half = -1 if right_to_left(words) else 1, sum(widths) / 2
    return [
        direction * (end - width / 2 - half)
        for end, width in zip(accumulate(widths), widths, strict=True)
    ]


def _words(words: Sequence[Given], centres: Sequence[float], y: float) -> Iterator[str]:
    for word, x in zip(words, centres, strict=True):
        yield svg.rectangle(x, y, _width(word), 26, rx=6, opacity=0.09)
        yield svg.text(x, y, shortened(word))


def _link(top: float, bottom: float, colour: str, width: float = 2, **style: object) -> str:
    ends = (top, 16), (bottom, _DROP - 16)
    return svg.line(ends, colour, stroke_width=width, stroke_linecap="round", **style)
