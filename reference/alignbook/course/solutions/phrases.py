"""Symmetrization and phrases."""

from collections.abc import Sequence
from itertools import product
from math import prod
from statistics import fmean

from alignbook.corpus import Link, Sentence
from alignbook.models.lexicon import Lexicon
from alignbook.phrases.consistency import all_boxes, is_consistent
from alignbook.phrases.extraction import partners


def grow_diag_final_and(y_given_x: set[Link], x_given_y: set[Link]) -> set[Link]:
    """One pair's links, from those of the two directions."""
    links = y_given_x & x_given_y

    def unaligned(j: int, i: int) -> list[bool]:
        return [all(j != k for k, _ in links), all(i != k for _, k in links)]

    size = -1
    while size < len(links):
        size = len(links)
        for j, i in sorted(y_given_x | x_given_y):
            around = product([j - 1, j, j + 1], [i - 1, i, i + 1])
            if any(unaligned(j, i)) and not links.isdisjoint(around):
                links.add((j, i))
    for j, i in sorted(y_given_x) + sorted(x_given_y):
        if all(unaligned(j, i)):
            links.add((j, i))
    return links


def error_rate(
    links: Sequence[set[Link]], sure: Sequence[set[Link]], possible: Sequence[set[Link]]
) -> float:
    """The alignment error rate of a corpus, from 0 to 1."""
    credits, chances = [], []
    for n, a in enumerate(links):
        s = sure[n]
        p = possible[n] | s
        credits.append(len(a & s) + len(a & p))
        chances.append(len(a) + len(s))
    if not any(chances):
        return 0.0
    return 1 - sum(credits) / sum(chances)


def phrase_pairs(
    x: Sentence, y: Sentence, links: set[Link], max_length: int
) -> set[tuple[str, str]]:
    """Every consistent (x phrase, y phrase). A phrase is its words, joined by spaces."""
    boxes = (box for box in all_boxes(len(x), len(y), max_length) if is_consistent(box, links))
    return {(" ".join(x[a:b]), " ".join(y[c:d])) for a, b, c, d in boxes}


def lexical_weight(x: Sentence, y: Sentence, links: set[Link], w: Lexicon) -> float:
    """The weight lex(x | y) of a phrase pair with these links inside it."""
    return prod(
        fmean(w[y[i]][u] for i in linked) if linked else w[None][u]
        for u, linked in zip(x, partners(links, len(x)), strict=True)
    )
