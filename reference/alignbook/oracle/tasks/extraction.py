"""Phrase extraction from one pair. Each mistake is a different choice of boxes."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from random import Random
from typing import Any, TypeAlias

from alignbook.alignment.vector import transposed
from alignbook.corpus import Links, Sentence
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.variation import Case, Step
from alignbook.phrases.consistency import Box, spans
from alignbook.phrases.extraction import consistent_boxes, partners, widened

Boxes: TypeAlias = Callable[[int, int, Links, int], Iterable[Box]]
"""From the two lengths, the links and the length limit."""

CONSISTENCY = "the consistency of a phrase pair (Koehn, Och & Marcu, 2003)"


def extracted(
    x: Sentence, y: Sentence, links: Links, max_length: int, *, boxes: Boxes = consistent_boxes
) -> set[tuple[str, str]]:
    """The phrase pairs of one sentence pair."""
    found = boxes(len(x), len(y), links, max_length)
    return {(" ".join(x[a:b]), " ".join(y[c:d])) for a, b, c, d in found}


def _mirrored(boxes: Boxes) -> Boxes:
    return lambda m, n, links, limit: (
        Box(c, d, a, b) for a, b, c, d in boxes(n, m, transposed(links), limit)
    )


def _tight(*sides: int) -> Boxes:
    """Only the boxes that have no unaligned word at either end of these sides (0: x, 1: y)."""

    def boxes(m: int, n: int, links: Links, limit: int) -> Iterator[Box]:
        aligned = [{link[side] for link in links} for side in (0, 1)]
        for box in consistent_boxes(m, n, links, limit):
            if all({box[2 * s], box[2 * s + 1] - 1} <= aligned[s] for s in sides):
                yield box

    return boxes


def _from_x_spans(checked: bool = True, y_limited: bool = True, clipped: bool = False) -> Boxes:
    """The usual algorithm: cover an x span's links with a y span, check it, and widen it."""

    def boxes(m: int, n: int, links: Links, limit: int) -> Iterator[Box]:
        counts = list(map(len, partners(transposed(links), n)))
        for a, b in spans(m, limit):
            reached = [i for j, i in links if a <= j < b]
            low, high = min(reached, default=0), max(reached, default=0) + 1
            if reached and (not checked or sum(counts[low:high]) == len(reached)):
                end = min(high, low + limit) if clipped else high
                wider = widened(low, end, counts, limit if y_limited else n)
                yield from (Box(a, b, *y_span) for y_span in wider)

    return boxes


_x_checked = _from_x_spans(checked=False)
_y_checked = _mirrored(_x_checked)
_x_limited = _from_x_spans(y_limited=False)
_y_clipped = _from_x_spans(y_limited=False, clipped=True)


def _also_unlinked(m: int, n: int, links: Links, limit: int) -> Iterator[Box]:
    xs = [(a, b) for a, b in spans(m, limit) if not any(a <= j < b for j, _ in links)]
    ys = [(c, d) for c, d in spans(n, limit) if not any(c <= i < d for _, i in links)]
    yield from consistent_boxes(m, n, links, limit)
    yield from (Box(*x_span, *y_span) for x_span, y_span in product(xs, ys))


def _short_of(boxes: Iterable[Box], x_end: int, y_end: int) -> Iterator[Box]:
    return (Box(a, b, c, d) for a, b, c, d in boxes if b < x_end and d < y_end)


TO_THE_END = "The end of a half-open span runs up to the length of the sentence, inclusive."
BOTH_WAYS = "Reject a box if any link has one end inside it and the other outside, on either side."
WIDEN = "Also take every way of adding unaligned words at the edges, on both sides."
LIMIT = "After widening, drop a pair if either phrase is longer than the limit. Never cut it."

BOXES = Step[Boxes]("boxes", "extraction", equation=CONSISTENCY)

MISTAKES = [
    BOXES.mistake(name, summary, fix, boxes)
    for name, summary, fix, boxes in [
        ("only-x-checked", "A y word in the box may be linked outside it.", BOTH_WAYS, _x_checked),
        ("only-y-checked", "An x word in the box may be linked outside it.", BOTH_WAYS, _y_checked),
        ("no-widening", "No phrase begins or ends with an unaligned word.", WIDEN, _tight(0, 1)),
        ("x-not-widened", "No x phrase begins or ends with an unaligned word.", WIDEN, _tight(0)),
        ("y-not-widened", "No y phrase begins or ends with an unaligned word.", WIDEN, _tight(1)),
        ("only-x-limited", "The length limit is not applied to y.", LIMIT, _x_limited),
        ("only-y-limited", "The length limit is not applied to x.", LIMIT, _mirrored(_x_limited)),
        (
            "y-clipped-to-limit",
            "A y span that is too long is cut short, which breaks its links, and widening ignores "
            "the limit, as in NLTK 3.10.4.",
            LIMIT,
            _y_clipped,
        ),
        (
            "x-clipped-to-limit",
            "An x span that is too long is cut short, as in NLTK 3.10.4 when it is given y first.",
            LIMIT,
            _mirrored(_y_clipped),
        ),
        (
            "limit-ignored",
            "Phrases of any length are extracted.",
            LIMIT,
            lambda m, n, links, limit: consistent_boxes(m, n, links, m + n),
        ),
        (
            "limit-one-too-high",
            "Phrases may be one word longer than the limit.",
            "A span from `start` to `end` inclusive has `end - start + 1` words.",
            lambda m, n, links, limit: consistent_boxes(m, n, links, limit + 1),
        ),
        (
            "limit-one-too-low",
            "Phrases as long as the limit are missing.",
            "The limit itself is allowed: use <=.",
            lambda m, n, links, limit: consistent_boxes(m, n, links, limit - 1),
        ),
        (
            "last-x-word-never-used",
            "No x phrase reaches the end of its sentence.",
            TO_THE_END,
            lambda m, n, links, limit: _short_of(consistent_boxes(m, n, links, limit), m, n + 1),
        ),
        (
            "last-y-word-never-used",
            "No y phrase reaches the end of its sentence.",
            TO_THE_END,
            lambda m, n, links, limit: _short_of(consistent_boxes(m, n, links, limit), m + 1, n),
        ),
        (
            "pairs-without-links",
            "Unaligned words are paired with each other.",
            "Require at least one link inside the box.",
            _also_unlinked,
        ),
    ]
]


def linked(random: Random, x: Sentence, y: Sentence) -> Links:
    """Links with gaps, crossings and words that have several partners."""
    more = transposed(samples.links(random, len(y), len(x)))
    some = [link for link in sorted(more) if random.random() < 0.25]
    return samples.links(random, len(x), len(y)) | set(some)


def extraction_cases(seed: int = 0) -> Iterator[Case]:
    """Koehn's example, and random links. No word repeats, so a phrase stands for its span."""
    x = "michael assumes that he will stay in the house".split()  # noqa: SIM905
    y = "michael geht davon aus , dass er im haus bleibt".split()  # noqa: SIM905
    links = shapes.links("0-0 1-1 1-2 1-3 2-5 3-6 4-9 5-9 6-7 7-7 8-8")
    yield from ({"x": x, "y": y, "links": links, "max_length": limit} for limit in (2, 10))
    random = Random(seed)
    for n in range(16):
        x, y = list("abcdefg"[: random.randint(2, 7)]), list("PQRSTUV"[: random.randint(2, 7)])
        yield {"x": x, "y": y, "links": linked(random, x, y), "max_length": n % 4 + 1}


def hard_pairs(seed: int) -> Iterator[Case]:
    """A pair without links, and a long one."""
    yield {"x": list("ab"), "y": list("PQ"), "links": set(), "max_length": 2}
    x, y = ([f"{side}{n}" for n in range(20)] for side in "xy")
    yield {"x": x, "y": y, "links": linked(Random(seed), x, y), "max_length": 9}


def _pairs(value: Any) -> set[tuple[str, str]]:
    read = shapes.list_of(shapes.record(x=shapes.phrase, y=shapes.phrase))
    return {(pair["x"], pair["y"]) for pair in read(value)}


EXTRACTION = Task(
    "extraction",
    "Answer the consistent (x phrase, y phrase) pairs, with at most `max_length` words a side.",
    CONSISTENCY,
    extracted,
    _pairs,
    extraction_cases,
    MISTAKES,
    cell="the pair `{0}`",
    more_cases=extraction_cases,
    hard_cases=hard_pairs,
)
