"""What links are for: `alignbook.dictionary`, `project_labels` and `project_spans`."""

from collections.abc import Iterable, Set
from numbers import Integral
from typing import Any

from alignbook.alignment import projection
from alignbook.alignment.offsets import Span, SpanLink
from alignbook.alignment.projection import Labelled
from alignbook.corpus import Links
from alignbook.errors import InputError
from alignbook.inputs import (
    Pairs,
    Text,
    as_column,
    as_corpus,
    as_list,
    as_sentences,
    as_two,
    as_whole_number,
)
from alignbook.phrases.dictionary import MIN_COUNT, WordPair, word_pairs
from alignbook.phrases.extraction import as_corpus_links


def dictionary(corpus: Pairs, links: Iterable[Links], min_count: int = MIN_COUNT) -> list[WordPair]:
    """The pairs of words that are linked at least `min_count` times, with their probabilities.

    Examples:
        >>> corpus = [("la casa", "the house"), ("casa", "house")]
        >>> dictionary(corpus, [{(0, 0), (1, 1)}, {(0, 0)}])
        [WordPair(x='casa', y='house', links=2, y_given_x=1.0, x_given_y=1.0)]
    """
    pairs, least = as_corpus(corpus), as_whole_number(min_count, "min_count", least=1)
    return word_pairs(pairs, as_corpus_links(links, pairs), least)


def project_labels(
    corpus: Pairs, links: Iterable[Links], labels: Iterable[Text]
) -> list[list[str]]:
    """A label for each word of each y, from a label for each word of its x.

    A word that no label reaches gets `"O"`. Labels such as `B-PER I-PER` move as whole spans.

    Examples:
        >>> project_labels([("casa verde", "green house")], [{(0, 1), (1, 0)}], ["NOUN ADJ"])
        [['ADJ', 'NOUN']]
    """
    pairs, rows = as_corpus(corpus), as_sentences(labels, "labels")
    if len(rows) != len(pairs):
        raise InputError(f"there are {len(pairs)} pairs but labels for {len(rows)}")
    for n, ((x, _), row) in enumerate(zip(pairs, rows, strict=True)):
        if len(row) != len(x):
            raise InputError(f"labels[{n}]: {len(row)} labels for a sentence of {len(x)} words")
    return list(map(projection.project_labels, pairs, as_corpus_links(links, pairs), rows))


def project_spans(links: Iterable[Any], spans: Iterable[Iterable[Any]]) -> list[list[Labelled]]:
    """For each pair, the `(start, end, label)` spans of y that match those given for its x.

    The spans count characters if the links do, as with `raw=True`, and otherwise words.

    Examples:
        >>> project_spans([{((0, 6), (5, 10)), ((7, 11), (0, 4))}], [[(0, 6, "PLACE")]])
        [[Labelled(start=5, end=10, label='PLACE')]]
    """
    rows = as_list(links, "links", "a list with a set of links for each pair")
    marked = as_column(spans, "spans", "a list with the spans of each pair")
    if len(rows) != len(marked):
        raise InputError(f"there are links for {len(rows)} pairs but spans for {len(marked)}")
    return [
        projection.project_spans(as_labelled(each, f"spans[{n}]"), _span_links(row, f"links[{n}]"))
        for n, (row, each) in enumerate(zip(rows, marked, strict=True))
    ]


def as_labelled(spans: Any, name: str) -> list[Labelled]:
    """The spans of one sentence, each given as `(start, end, label)`."""
    expected = "a list of (start, end, label)"
    rows = [as_list(span, name, expected) for span in as_list(spans, name, expected)]
    if any(len(row) != 3 for row in rows):
        raise InputError(f"{name}: expected {expected}")
    return [Labelled(*_span(row[:2], name), row[2]) for row in rows]


def _span_links(links: Any, name: str) -> list[SpanLink]:
    rows = links if isinstance(links, Set) else as_list(links, name, "a set of links")
    pairs = (as_two(link, name, "a link, (j, i)") for link in rows)
    return [(_span(x, name), _span(y, name)) for x, y in pairs]


def _span(place: Any, name: str) -> Span:
    """A span from its two ends, or from the position of a single word."""
    ends = (
        (place, place + 1) if isinstance(place, Integral) else as_two(place, name, "(start, end)")
    )
    start = as_whole_number(ends[0], name)
    return start, as_whole_number(ends[1], f"{name}, the end of a span", least=start + 1)
