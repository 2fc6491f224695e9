"""The phrase table: every phrase pair of a corpus, with the four scores that a decoder uses."""

import gc
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from alignbook.alignment.vector import transposed
from alignbook.corpus import Links, Sentence
from alignbook.inputs import Pairs, Text, as_corpus, as_sentences, as_whole_number
from alignbook.phrases.consistency import spans
from alignbook.phrases.extraction import (
    MAX_LENGTH,
    InnerLinks,
    Occurrence,
    Phrase,
    as_corpus_links,
    corpus_occurrences,
)
from alignbook.phrases.weights import LinkLexicon, commonest_links, lexical_weight, link_lexicons
from alignbook.probability import Probability
from alignbook.work import Report, silent

SCORE_NAMES = ("p(x|y)", "lex(x|y)", "p(y|x)", "lex(y|x)")


class Entry(NamedTuple):
    """One phrase pair. `scores` follow `SCORE_NAMES`, and `counts` are c(y), c(x) and c(x, y)."""

    x: Phrase
    y: Phrase
    scores: tuple[Probability, ...]
    links: InnerLinks = ()
    counts: tuple[float, ...] = ()


def phrase_probability(pair_count: float, given_count: float) -> Probability:
    r"""The fraction of a phrase's occurrences in which it had this translation.

    $$p(\bar x \mid \bar y) = \frac{c(\bar x, \bar y)}{\sum_{\bar x'} c(\bar x', \bar y)}$$

    Examples:
        >>> phrase_probability(3, 4)
        0.75
    """
    return pair_count / given_count


@dataclass(frozen=True)
class PhraseCounts:
    """The occurrences of phrase pairs, grouped by x phrase, and the count of each y phrase.

    `by_x[x]` is a flat list: a y phrase, its inner links, the next y phrase, and so on. A tuple for
    each occurrence would take nearly twice the memory.
    """

    by_x: Mapping[Phrase, Sequence[Any]]
    y_totals: Mapping[Phrase, int]

    def translations(self, x: Phrase) -> dict[Phrase, list[InnerLinks]]:
        """Each y phrase found with `x`, with the inner links of each of its occurrences."""
        found: dict[Phrase, list[InnerLinks]] = {}
        items = iter(self.by_x[x])
        for y in items:
            found.setdefault(y, []).append(next(items))
        return found

    def distinct_pairs(self) -> int:
        """The size of the table."""
        return sum(len(self.translations(x)) for x in self.by_x)


@contextmanager
def no_cycle_search() -> Iterator[None]:
    """Turn off Python's garbage collector for a while.

    It would search our millions of new tuples for cycles again and again, doubling the time.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@no_cycle_search()
def count_phrases(found: Iterable[Occurrence], wanted: Set[Phrase] | None = None) -> PhraseCounts:
    """Group occurrences by x phrase. Only `wanted` ones are kept, but all count towards c(y).

    Examples:
        >>> count_phrases([(("la",), ("the",), ()), (("el",), ("the",), ())]).y_totals
        {('the',): 2}
    """
    by_x: dict[Phrase, list[Any]] = {}
    y_totals: dict[Phrase, int] = {}
    for x, y, links in found:
        y_totals[y] = y_totals.get(y, 0) + 1
        if wanted is None or x in wanted:
            by_x.setdefault(x, []).extend((y, links))
    return PhraseCounts(by_x, y_totals)


def score_phrases(
    counts: PhraseCounts, w_x_given_y: LinkLexicon, w_y_given_x: LinkLexicon
) -> Iterator[Entry]:
    """Each phrase pair, with its probability and its lexical weight in both directions."""
    for x, found in counts.by_x.items():
        for y, seen in counts.translations(x).items():
            y_count, x_count, count = counts.y_totals[y], len(found) // 2, len(seen)
            x_choice, y_choice = _chosen_links(seen, len(x), len(y))
            scores = (
                phrase_probability(count, y_count),
                lexical_weight(x, y, x_choice, w_x_given_y),
                phrase_probability(count, x_count),
                lexical_weight(y, x, [(i, j) for j, i in y_choice], w_y_given_x),
            )
            yield Entry(x, y, scores, y_choice, (y_count, x_count, count))


def _chosen_links(
    seen: Sequence[InnerLinks], x_length: int, y_length: int
) -> tuple[InnerLinks, InnerLinks]:
    """The commonest inner links for each direction. As in Moses, they may differ on a tie."""
    if seen.count(seen[0]) == len(seen):
        return seen[0], seen[0]
    counts = Counter(seen)
    from_y = {_transposed(links): count for links, count in counts.items()}
    return commonest_links(counts, x_length), _transposed(commonest_links(from_y, y_length))


def _transposed(links: InnerLinks) -> InnerLinks:
    return tuple(sorted(transposed(set(links))))


def phrases_in(text: Iterable[Sentence], max_length: int = MAX_LENGTH) -> set[Phrase]:
    """Every run of up to `max_length` words: all that a decoder can look up for this text.

    Examples:
        >>> sorted(phrases_in([["la", "casa"]]))
        [('casa',), ('la',), ('la', 'casa')]
    """
    return {tuple(x[start:end]) for x in text for start, end in spans(len(x), max_length)}


@no_cycle_search()
def phrase_table(
    corpus: Pairs,
    links: Iterable[Links],
    max_length: int = MAX_LENGTH,
    *,
    only: Iterable[Text] | None = None,
    report: Report = silent,
) -> list[Entry]:
    """Extract, count and score. With `only`, keep just the entries that can translate that text.

    Examples:
        >>> corpus = [("la", "the"), ("el", "the")]
        >>> [(entry.x, entry.scores) for entry in phrase_table(corpus, [{(0, 0)}, {(0, 0)}])]
        [(('la',), (0.5, 0.5, 1.0, 1.0)), (('el',), (0.5, 0.5, 1.0, 1.0))]
    """
    return list(phrase_entries(corpus, links, max_length, only=only, report=report))


def phrase_entries(
    corpus: Pairs,
    links: Iterable[Links],
    max_length: int = MAX_LENGTH,
    *,
    only: Iterable[Text] | None = None,
    report: Report = silent,
) -> Iterator[Entry]:
    """The entries of `phrase_table` one at a time, so that they need not all be in memory."""
    corpus, max_length = as_corpus(corpus), as_whole_number(max_length, "max_length", least=1)
    links = as_corpus_links(links, corpus)
    wanted = None if only is None else phrases_in(as_sentences(only, "only"), max_length)
    lexicons = link_lexicons(corpus, links)
    report(f"extracting phrases from {len(corpus):,} pairs")
    counts = count_phrases(corpus_occurrences(corpus, links, max_length), wanted)
    report(f"scoring the translations of {len(counts.by_x):,} phrases")
    return score_phrases(counts, *lexicons)
