"""A bilingual dictionary, from the links of a corpus.

A model's lexicon is sure of itself about a word that it saw once, since nothing contradicts it.
Counting links shows how much evidence an entry has, so that the weak ones can be left out.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from alignbook.corpus import Corpus, Links, Word
from alignbook.phrases.weights import link_lexicons
from alignbook.probability import Probability

MIN_COUNT = 2


class WordPair(NamedTuple):
    """Two words, how many `links` join them, and what fraction of each word's links those are."""

    x: Word
    y: Word
    links: int
    y_given_x: Probability
    x_given_y: Probability


def word_pairs(
    corpus: Corpus, links: Sequence[Links], min_count: int = MIN_COUNT
) -> list[WordPair]:
    """The words that are linked at least `min_count` times: by x word, and then commonest first.

    Examples:
        >>> from alignbook.corpus import pairs
        >>> corpus = pairs("la casa | the house", "casa | house", "casa | home")
        >>> word_pairs(corpus, [{(0, 0), (1, 1)}, {(0, 0)}, {(0, 0)}])
        [WordPair(x='casa', y='house', links=2, y_given_x=0.6666666666666666, x_given_y=1.0)]
    """
    counts = Counter((x[j], y[i]) for (x, y), a in zip(corpus, links, strict=True) for j, i in a)
    x_given_y, y_given_x = link_lexicons(corpus, links)
    entries = [
        WordPair(u, v, count, y_given_x[u][v], x_given_y[v][u])
        for (u, v), count in counts.items()
        if count >= min_count
    ]
    return sorted(entries, key=lambda entry: (entry.x, -entry.links, entry.y))
