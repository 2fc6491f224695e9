"""Finding every consistent box without trying every box, and reading off its phrases."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import TypeAlias

from alignbook.corpus import Corpus, Link, Links, Sentence, Word
from alignbook.phrases.consistency import Box

MAX_LENGTH = 7

Phrase: TypeAlias = tuple[Word, ...]

InnerLinks: TypeAlias = tuple[Link, ...]
"""The links inside a box, sorted, and counted from its corner."""

Occurrence: TypeAlias = tuple[Phrase, Phrase, InnerLinks]
"""An x phrase and a y phrase that were found together, and how they were linked that time."""


def partners(links: Iterable[Link], x_length: int) -> list[list[int]]:
    """For each x position, the y positions linked to it, in order.

    Examples:
        >>> partners({(0, 1), (0, 0), (2, 2)}, 3)
        [[0, 1], [], [2]]
    """
    found: list[list[int]] = [[] for _ in range(x_length)]
    for j, i in sorted(links):
        found[j].append(i)
    return found


def consistent_boxes(
    x_length: int, y_length: int, links: Links, max_length: int = MAX_LENGTH
) -> Iterator[Box]:
    """Every consistent box with at most `max_length` words on each side.

    An x span decides the smallest y span that can go with it: the one that covers its links. If
    that y span has no other links, the box is consistent, and stays so when widened.

    Examples:
        >>> [tuple(box) for box in consistent_boxes(2, 3, {(0, 1), (1, 0)}, max_length=2)]
        [(0, 1, 1, 2), (0, 1, 1, 3), (0, 2, 0, 2), (1, 2, 0, 1)]
    """
    linked = partners(links, x_length)
    link_counts = [len(js) for js in partners([(i, j) for j, i in links], y_length)]
    for x_start in range(x_length):
        reached: list[int] = []
        for x_end in range(x_start + 1, min(x_start + max_length, x_length) + 1):
            reached += linked[x_end - 1]
            if not reached:
                continue
            low, high = min(reached), max(reached) + 1
            if high - low > max_length:
                break
            if sum(link_counts[low:high]) == len(reached):
                for y_start, y_end in widened(low, high, link_counts, max_length):
                    yield Box(x_start, x_end, y_start, y_end)


def widened(
    low: int, high: int, link_counts: Sequence[int], max_length: int
) -> list[tuple[int, int]]:
    """The span `low:high`, and each longer one that adds only words without links.

    Examples:
        >>> widened(1, 2, [0, 1, 0, 1], max_length=2)
        [(1, 2), (1, 3), (0, 2)]
    """
    starts, ends = [low], [high]
    while starts[-1] > max(0, high - max_length) and not link_counts[starts[-1] - 1]:
        starts.append(starts[-1] - 1)
    while ends[-1] < min(len(link_counts), low + max_length) and not link_counts[ends[-1]]:
        ends.append(ends[-1] + 1)
    return [(start, end) for start in starts for end in ends if end - start <= max_length]


def occurrences(
    x: Sentence, y: Sentence, links: Links, boxes: Iterable[Box]
) -> Iterator[Occurrence]:
    """The words and the links in each box.

    Examples:
        >>> list(occurrences(["la", "casa"], ["house"], {(1, 0)}, [Box(1, 2, 0, 1)]))
        [(('casa',), ('house',), ((0, 0),))]
    """
    x, y, ordered = tuple(x), tuple(y), sorted(links)
    first = [bisect_left(ordered, (j, 0)) for j in range(len(x) + 1)]
    for x_start, x_end, y_start, y_end in boxes:
        rows = ordered[first[x_start] : first[x_end]]
        inner = [_link(j - x_start, i - y_start) for j, i in rows if y_start <= i < y_end]
        yield x[x_start:x_end], y[y_start:y_end], tuple(inner)


@cache
def _link(j: int, i: int) -> Link:
    """Millions of phrase pairs share a few dozen inner links, so each is stored once."""
    return j, i


def extract(
    x: Sentence, y: Sentence, links: Links, max_length: int = MAX_LENGTH
) -> Iterator[Occurrence]:
    """The phrase pairs of one sentence pair, once for each place where they occur.

    Examples:
        >>> for x, y, _ in extract(["casa", "verde"], ["green", "house"], {(0, 1), (1, 0)}):
        ...     print(*x, "|", *y)
        casa | house
        casa verde | green house
        verde | green
    """
    return occurrences(x, y, links, consistent_boxes(len(x), len(y), links, max_length))


def extract_all(
    corpus: Corpus, links: Sequence[Links], max_length: int = MAX_LENGTH
) -> Iterator[Occurrence]:
    """The phrase pairs of every sentence pair."""
    pairs = zip(corpus, links, strict=True)
    return chain.from_iterable(extract(x, y, a, max_length) for (x, y), a in pairs)
