"""The alignment matrices of many pairs, as one text, picture or web page."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from alignbook.alignment.aer import Gold, evaluate
from alignbook.corpus import Links, Pair
from alignbook.errors import InputError
from alignbook.figures import svg
from alignbook.figures.matrix import alignment_matrix
from alignbook.figures.terminal import LEGEND, terminal_matrix
from alignbook.inputs import Pairs, as_corpus, as_links, as_list

KINDS = ("text", "svg", "html")
MAX_PAIRS = {"svg": 100, "html": 2000}
"""The most pairs in one file of each kind; more would stall a browser. Text has no limit."""


class _Entry(NamedTuple):
    title: str
    pair: Pair
    links: Links
    gold: Gold


def sheet(
    corpus: Pairs,
    links: Iterable[Links],
    gold: Iterable[Gold] = (),
    *,
    skip: int = 0,
    lines: Sequence[range] = (),
    kind: str = "text",
) -> Iterable[str]:
    """The lines of a file that shows every pair, or those whose numbers, from 1, are in `lines`.

    `gold` begins after the first `skip` pairs, and may stop before the corpus does.

    Examples:
        >>> for line in sheet([(["casa"], ["house"])], [{(0, 0)}]):
        ...     print(line)
        Line 1
        ┌ y0 house
        ■  x0 casa
    """
    if kind not in KINDS:
        raise InputError(f"unknown kind {kind!r}; choose from {', '.join(KINDS)}")
    corpus, links = as_corpus(corpus), as_list(links, "links")
    if len(links) != len(corpus):
        raise InputError(f"there are links for {len(links)} pairs, not {len(corpus)}")
    numbers = _numbers(lines, len(corpus))
    if kind in MAX_PAIRS and len(numbers) > MAX_PAIRS[kind]:
        raise InputError(
            f"one {kind} file holds at most {MAX_PAIRS[kind]:,} pairs, not {len(numbers):,}; "
            "choose some with --lines"
        )
    gold_at = dict(enumerate(gold, skip + 1))
    entries = (_entry(n, corpus[n - 1], as_links(links[n - 1]), gold_at.get(n)) for n in numbers)
    if kind == "text":
        return _text(entries, with_legend=any(n in gold_at for n in numbers))
    figures = (
        alignment_matrix(*pair, found, sure=sure, possible=possible, title=title)
        for title, pair, found, (sure, possible) in entries
    )
    return svg.page(figures, "Alignments") if kind == "html" else [svg.stacked([*figures]).svg]


def _numbers(lines: Sequence[range], length: int) -> Sequence[int]:
    for number in (end for span in lines if span for end in (span[0], span[-1])):
        if not 1 <= number <= length:
            raise InputError(f"there is no line {number}: the corpus has lines 1 to {length}")
    return [n for span in lines for n in span] if lines else range(1, length + 1)


def _entry(number: int, pair: Pair, links: Links, gold: Gold | None) -> _Entry:
    if gold is None:
        return _Entry(f"Line {number}", pair, links, Gold(frozenset()))
    aer = evaluate([links], [gold]).aer
    return _Entry(f"Line {number}, AER {aer:.1%}", pair, links, gold)


def _text(entries: Iterable[_Entry], with_legend: bool) -> Iterator[str]:
    yield from [LEGEND, ""] if with_legend else []
    for n, (title, (x, y), links, (sure, possible)) in enumerate(entries):
        yield from ["", title] if n else [title]
        yield terminal_matrix(x, y, links, sure=sure, possible=possible) or "(no words)"
