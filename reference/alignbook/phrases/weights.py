"""Lexical weights: a second opinion on a phrase pair, from how well its words translate.

A phrase pair that was seen once can have probability 1, however bad it is. Its words have been
seen more often, so their probabilities are more reliable.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from alignbook.alignment.vector import transposed
from alignbook.corpus import NULL, Corpus, Given, Link, Links, Sentence, swapped
from alignbook.phrases.extraction import InnerLinks, partners
from alignbook.probability import Probability, distribution

LinkLexicon: TypeAlias = Mapping[Given, Mapping[Given, Probability]]
r"""`w[v][u]` is $w(u \mid v)$. Either word may be `NULL`, the partner of an unaligned word."""


def link_lexicon(corpus: Corpus, links: Sequence[Links]) -> LinkLexicon:
    r"""Word translation probabilities, by counting links.

    $$w(u \mid v) = \frac{c(u, v)}{\sum_{u'} c(u', v)}$$

    A word without a link, on either side, counts as linked to NULL.

    Examples:
        >>> link_lexicon([(["la", "casa"], ["house", "house"])], [{(1, 0)}])
        {'house': {'casa': 0.5, None: 0.5}, None: {'la': 1.0}}
    """
    counts: Counter[tuple[Given, Given]] = Counter()
    for (x, y), pair_links in zip(corpus, links, strict=True):
        x_aligned, y_aligned = {j for j, _ in pair_links}, {i for _, i in pair_links}
        counts.update([(x[j], y[i]) for j, i in sorted(pair_links)])
        counts.update([(u, NULL) for j, u in enumerate(x) if j not in x_aligned])
        counts.update([(NULL, v) for i, v in enumerate(y) if i not in y_aligned])
    rows: dict[Given, dict[Given, int]] = defaultdict(dict)
    for (u, v), count in counts.items():
        rows[v][u] = count
    return {v: distribution(row) for v, row in rows.items()}


def link_lexicons(corpus: Corpus, links: Sequence[Links]) -> tuple[LinkLexicon, LinkLexicon]:
    """The lexicon of x words given y words, and that of y words given x words."""
    return link_lexicon(corpus, links), link_lexicon(
        swapped(corpus), [transposed(a) for a in links]
    )


def lexical_weight(x: Sentence, y: Sentence, links: Iterable[Link], w: LinkLexicon) -> Probability:
    r"""How well the words of a y phrase explain those of an x phrase, along the given links.

    $$\operatorname{lex}(\bar x \mid \bar y) =
    \prod_j \frac{1}{|A_j|} \sum_{i \in A_j} w(x_j \mid y_i)$$

    $A_j$ holds the y positions linked to $j$ or, if there are none, that of NULL.

    Examples:
        >>> w = {"to": {"al": 0.25}, "the": {"al": 0.75}, NULL: {"ya": 0.5}}
        >>> lexical_weight(["al", "ya"], ["to", "the"], ((0, 0), (0, 1)), w)
        0.25
    """
    totals: list[Probability] = [0] * len(x)
    sizes = [0] * len(x)
    for j, i in links:
        totals[j] += w[y[i]][x[j]]
        sizes[j] += 1
    weight: Probability = 1
    for j, u in enumerate(x):
        weight *= totals[j] / sizes[j] if sizes[j] else w[NULL][u]
    return weight


def commonest_links(counts: Mapping[InnerLinks, int], x_length: int) -> InnerLinks:
    """The links that a phrase pair had most often. As in Moses, later y positions win a tie.

    Examples:
        >>> commonest_links({((0, 0),): 2, ((0, 1),): 2, ((0, 0), (0, 1)): 1}, x_length=1)
        ((0, 1),)
    """
    return max(counts, key=lambda links: (counts[links], partners(links, x_length)))
