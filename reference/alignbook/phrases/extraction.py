"""Finding every consistent box without trying every box, and reading off its phrases."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain
from typing import TypeAlias

from alignbook.alignment.vector import fits
from alignbook.corpus import Corpus, Link, Links, Sentence, Word
from alignbook.errors import InputError
from alignbook.inputs import Pairs, Text, as_corpus, as_links, as_list, as_whole_number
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
    linked, link_counts = partners(links, x_length), [0] * y_length
    for _, i in links:
        link_counts[i] += 1
    links_before = [0, *accumulate(link_counts)]
    for x_start in range(x_length):
        low, high, count = y_length, 0, 0  # the x span's `count` links lie in y[low:high]
        for x_end, reached in enumerate(linked[x_start : x_start + max_length], x_start + 1):
            for i in reached:
                low = i if i < low else low
                high = high if i < high else i + 1
                count += 1
            if high - low > max_length:
                break
            if count and links_before[high] - links_before[low] == count:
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
    found, start = [], low
    while start >= 0 and high - start <= max_length and (start == low or not link_counts[start]):
        end = high
        while end - start <= max_length:
            found.append((start, end))
            if end == len(link_counts) or link_counts[end]:
                break
            end += 1
        start -= 1
    return found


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
        yield x[x_start:x_end], y[y_start:y_end], _interned(tuple(inner))


@cache
def _link(j: int, i: int) -> Link:
    """The link `(j, i)`, always as the same object: millions of phrase pairs use the same few."""
    return j, i


@lru_cache(maxsize=1 << 17)
def _interned(links: InnerLinks) -> InnerLinks:
    """An equal tuple that was seen earlier, if there is one, so that it is stored only once."""
    return links


def extract(x: Text, y: Text, links: Links, max_length: int = MAX_LENGTH) -> Iterator[Occurrence]:
    """The phrase pairs of one sentence pair, once for each place where they occur.

    Examples:
        >>> for x, y, _ in extract("casa verde", "green house", {(0, 1), (1, 0)}):
        ...     print(*x, "|", *y)
        casa | house
        casa verde | green house
        verde | green
    """
    return extract_all([(x, y)], [links], max_length)


def extract_all(
    corpus: Pairs, links: Iterable[Links], max_length: int = MAX_LENGTH
) -> Iterator[Occurrence]:
    """The phrase pairs of every sentence pair."""
    corpus, max_length = as_corpus(corpus), as_whole_number(max_length, "max_length", least=1)
    return corpus_occurrences(corpus, as_corpus_links(links, corpus), max_length)


def corpus_occurrences(
    corpus: Corpus, links: Sequence[Links], max_length: int
) -> Iterator[Occurrence]:
    """The same as `extract_all`, for a corpus and links that have already been checked."""
    return chain.from_iterable(
        occurrences(x, y, a, consistent_boxes(len(x), len(y), a, max_length))
        for (x, y), a in zip(corpus, links, strict=True)
    )


def as_corpus_links(links: Iterable[Links], corpus: Corpus) -> list[Links]:
    """A set of links for each pair of a corpus, with every link inside its pair."""
    rows = as_list(links, "links", "a list with a set of (j, i) links for each pair")
    if len(corpus) != len(rows):
        raise InputError(f"there are {len(corpus)} pairs but links for {len(rows)}")
    sets = [as_links(row, f"links[{n}]") for n, row in enumerate(rows)]
    for number, (pair, pair_links) in enumerate(zip(corpus, sets, strict=True), 1):
        if not fits(pair_links, pair):
            raise InputError(f"pair {number}: a link is outside its sentences")
    return sets
