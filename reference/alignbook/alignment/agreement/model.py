"""Agreement: a link counts only as far as both directions choose it (Liang, Taskar & Klein, 2006).

One table of link counts serves both directions. This is not plain EM, so the likelihood is not
certain to rise.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from alignbook.alignment.agreement.backoff import LinkCounts
from alignbook.alignment.agreement.word_jumps import WordJumps
from alignbook.corpus import Corpus, Link, LinkPosteriors, Links, Word
from alignbook.models import diagonal
from alignbook.models.lexicon import Posteriors

DIAGONAL = diagonal.Parameters({}, tension=2.0, null=0.1)
THRESHOLD = 0.1
FLOOR = 0.02
HMM_CANDIDATES = 10


class Parameters(NamedTuple):
    """What the aligner has learnt. With no `jumps` it is the diagonal model."""

    counts: LinkCounts
    x_frequencies: Mapping[Word, int]
    y_frequencies: Mapping[Word, int]
    spelling: bool
    strength: float
    jumps: tuple[WordJumps, WordJumps] | None = None
    """The jumps along `y`, for generating `x`; and those along `x`, for generating `y`."""
    posteriors: Sequence[LinkPosteriors] = ()
    """What each training pair added to the counts. Only training needs them."""
    iteration: int = 0

    def transposed(self) -> "Parameters":
        """The same aligner with the sides exchanged, without what only training needs."""
        jumps = self.jumps and (self.jumps[1], self.jumps[0])
        frequencies = self.y_frequencies, self.x_frequencies
        counts = transposed_counts(self.counts)
        return Parameters(counts, *frequencies, self.spelling, self.strength, jumps)


def agreed(x_given_y: Posteriors, y_given_x: Posteriors) -> LinkPosteriors:
    r"""The chance that both directions choose a link: the product of their posteriors.

    $$q_{ji} = p(a_j = i \mid x, y) \; p(a'_i = j \mid y, x)$$

    With no knowledge at all, $q$ is about $1 / (|x| \, |y|)$. Links under 2% of that are dropped.

    Examples:
        >>> agreed([[0.25, 0.75], [0.5, 0.5]], [[0.0, 1.0, 0.0]])
        {(0, 0): 0.75}
    """
    links = list(product(range(len(x_given_y)), range(len(y_given_x))))
    products = {(j, i): x_given_y[j][i + 1] * y_given_x[i][j + 1] for j, i in links}
    return {link: q for link, q in products.items() if q * len(links) >= FLOOR}


def link_counts(corpus: Corpus, posteriors: Iterable[LinkPosteriors]) -> LinkCounts:
    r"""The numerator of Eq. 16 for both directions at once, with $q$ in place of the posteriors.

    $$c(u, v) = \sum_n \sum_{j: x_{nj} = u} \sum_{i: y_{ni} = v} q_{nji}$$

    Examples:
        >>> link_counts([(["la", "casa"], ["house"])], [{(1, 0): 0.75}])
        {'house': {'casa': 0.75}}
    """
    counts: dict[Word, dict[Word, float]] = {}
    for (x, y), q in zip(corpus, posteriors, strict=True):
        rows = [counts.setdefault(v, {}) for v in y]
        for (j, i), chance in q.items():
            rows[i][x[j]] = rows[i].get(x[j], 0.0) + chance
    return counts


def likely_links(q: LinkPosteriors, threshold: float = THRESHOLD) -> Links:
    r"""Decoding from posteriors: keep every link that is likely enough, however many a word has.

    $$A = \{(j, i) : q_{ji} > 0.1\}$$

    Examples:
        >>> likely_links({(0, 0): 0.05, (1, 0): 0.75})
        {(1, 0)}
    """
    return {link for link, chance in q.items() if chance > threshold}


def strongest(q: LinkPosteriors) -> list[Link]:
    """The links that the HMM considers: at most ten for each word of `x`."""
    rows: dict[int, list[tuple[float, int]]] = {}
    for (j, i), chance in q.items():
        rows.setdefault(j, []).append((-chance, i))
    return [(j, i) for j, row in rows.items() for _, i in sorted(row)[:HMM_CANDIDATES]]


def transposed_counts(counts: LinkCounts) -> LinkCounts:
    """The same counts with the sides exchanged."""
    columns: dict[Word, dict[Word, float]] = {}
    for v, row in counts.items():
        for u, count in row.items():
            columns.setdefault(u, {})[v] = count
    return columns
