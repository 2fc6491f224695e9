"""Carrying annotation across the links, from x to y (Yarowsky, Ngai & Wicentowski, 2001).

A span of x, such as a name, goes to the stretch of y that its links point to. A label on a single
word goes to each word that it is linked to.
"""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from alignbook.alignment.offsets import Span, SpanLink
from alignbook.corpus import Links, Pair

OUTSIDE = "O"
_IN_SPAN = re.compile("([BIELSU])-(.+)")


class Labelled(NamedTuple):
    """The label of `text[start:end]`. The positions count either words or characters."""

    start: int
    end: int
    label: Any


def overlap(a: Span | Labelled, b: Span | Labelled) -> bool:
    """Whether two spans have any position in common."""
    return a[0] < b[1] and b[0] < a[1]


def as_spans(links: Links) -> set[SpanLink]:
    """Links between words, as links between spans that are one word long."""
    return {((j, j + 1), (i, i + 1)) for j, i in links}


def image(span: Labelled, links: Collection[SpanLink], taken: Sequence[Labelled]) -> Span | None:
    """The stretch of y that best matches a span of x, and overlaps no span already `taken`.

    A word of y scores 1 if it is linked to the span, and -1 if it is linked only elsewhere. The
    stretch with the highest total wins, so one stray link cannot drag the span across a sentence.

    Examples:
        >>> image(Labelled(0, 2, "PLACE"), as_spans({(0, 1), (1, 0), (2, 2), (3, 3), (1, 4)}), [])
        (0, 2)
    """
    inside = {y for x, y in links if overlap(x, span)}
    best, best_total, start, total = None, 0, 0, -1
    for word in sorted({y for _, y in links}):
        if any(overlap(word, other) for other in taken):
            total = -1
        elif word in inside:
            start, total = (word[0], 1) if total < 0 else (start, total + 1)
            if total > best_total:
                best, best_total = (start, word[1]), total
        else:
            total -= 1
    return best


def project_spans(spans: Iterable[Labelled], links: Collection[SpanLink]) -> list[Labelled]:
    """The image of each span, in the order of y. One that has no free link is lost.

    Spans that do not overlap in x do not overlap in y: the longer one chooses first.

    Examples:
        >>> project_spans([Labelled(1, 3, "PLACE")], as_spans({(0, 0), (1, 2), (2, 1)}))
        [Labelled(start=1, end=3, label='PLACE')]
    """
    placed: list[tuple[Labelled, Labelled]] = []
    for span in sorted(spans, key=lambda span: (span.start - span.end, span.start)):
        taken = [in_y for in_x, in_y in placed if not overlap(in_x, span)]
        if found := image(span, links, taken):
            placed.append((span, Labelled(*found, span.label)))
    return sorted((in_y for _, in_y in placed), key=lambda span: span[:2])


def marked_spans(labels: Sequence[str]) -> list[Labelled]:
    """The spans that labels such as `B-PER I-PER` mark. IOBES and BILOU are read too.

    Examples:
        >>> marked_spans(["B-PER", "I-PER", "O", "I-LOC"])
        [Labelled(start=0, end=2, label='PER'), Labelled(start=3, end=4, label='LOC')]
    """
    spans: list[Labelled] = []
    still_open = None
    for j, label in enumerate(labels):
        place, kind = found.groups() if (found := _IN_SPAN.fullmatch(label)) else ("O", None)
        if place in "IEL" and kind == still_open:
            spans[-1] = spans[-1]._replace(end=j + 1)
        elif kind:
            spans.append(Labelled(j, j + 1, kind))
        still_open = kind if place in "BI" else None
    return spans


def project_labels(pair: Pair, links: Links, labels: Sequence[str]) -> list[str]:
    """A label for each word of y: that of the longest word of x linked to it, or else `O`.

    The longest is taken because a word linked to *the house* is more likely a noun than an article.
    Labels that mark spans move as whole spans, and come out as `B-` and `I-`.

    Examples:
        >>> pair = ["casa", "verde"], ["the", "green", "house"]
        >>> project_labels(pair, {(0, 2), (1, 1)}, ["NOUN", "ADJ"])
        ['O', 'ADJ', 'NOUN']
        >>> project_labels(pair, {(0, 2), (1, 1)}, ["B-LOC", "I-LOC"])
        ['O', 'B-LOC', 'I-LOC']
    """
    x, y = pair
    projected = [OUTSIDE] * len(y)
    for j, i in sorted(links, key=lambda link: (-len(x[link[0]]), link)):
        if projected[i] == OUTSIDE and not _IN_SPAN.fullmatch(labels[j]):
            projected[i] = labels[j]
    for start, end, kind in project_spans(marked_spans(labels), as_spans(links)):
        projected[start:end] = [f"B-{kind}"] + [f"I-{kind}"] * (end - start - 1)
    return projected
