"""How sure is the aligner? The posteriors of two directions as one, and a score for a pair."""

import math

from alignbook.corpus import LinkPosteriors, Pair
from alignbook.models.lexicon import Lexicon

FLOOR = 0.01
"""What a word with no link is worth, so that one unknown word cannot sink a pair."""


def transposed_posteriors(q: LinkPosteriors) -> LinkPosteriors:
    """The same posteriors with the sides exchanged.

    Examples:
        >>> transposed_posteriors({(0, 2): 0.75})
        {(2, 0): 0.75}
    """
    return {(i, j): p for (j, i), p in q.items()}


def mean_posteriors(x_given_y: LinkPosteriors, y_given_x: LinkPosteriors) -> LinkPosteriors:
    r"""The probability of each link, if either direction is as likely to be right as the other.

    $$q_{ji} = \frac{p(a_j = i \mid x, y) + p(a'_i = j \mid y, x)}{2}$$

    Examples:
        >>> mean_posteriors({(0, 0): 1.0}, {(0, 0): 0.5, (0, 1): 0.5})
        {(0, 0): 0.75, (0, 1): 0.25}
    """
    links = {**x_given_y, **y_given_x}
    return {link: (x_given_y.get(link, 0) + y_given_x.get(link, 0)) / 2 for link in links}


def link_strengths(pair: Pair, q: LinkPosteriors, lexicon: Lexicon) -> LinkPosteriors:
    r"""How well each link explains its words: its posterior, times their translation probability.

    $$w_{ji} = q_{ji} \, p(x_j \mid y_i)$$

    A posterior alone can be high merely because no other word would do.

    Examples:
        >>> link_strengths((["casa"], ["house"]), {(0, 0): 0.5}, {"house": {"casa": 0.75}})
        {(0, 0): 0.375}
    """
    x, y = pair
    rows = [lexicon.get(v, {}) for v in y]
    return {(j, i): p * rows[i].get(x[j], 0) for (j, i), p in q.items()}


def side_score(length: int, strengths: LinkPosteriors) -> float:
    r"""How well the `length` words of `x` are explained, on average. An empty side scores least.

    $$s_x = \frac{1}{|x|} \sum_{j=1}^{|x|} \log \Big(0.01 + \sum_{i=1}^{|y|} w_{ji}\Big)$$

    Examples:
        >>> round(side_score(2, {(0, 0): 0.99}), 3)  # the mean of log 1 and log 0.01
        -2.303
    """
    explained = [FLOOR] * max(1, length)
    for (j, _), strength in strengths.items():
        explained[j] += strength
    return sum(map(math.log, explained)) / len(explained)


def pair_score(pair: Pair, of_x: LinkPosteriors, of_y: LinkPosteriors) -> float:
    r"""How much a pair looks like a translation, from about -4.6 to 0: its worse side's score.

    $$s = \min(s_x, s_y)$$

    It takes the strengths of both directions, each with its own side's position first. A short
    sentence may be well explained by a long one that it does not translate, but then the long one
    is not explained by it.

    Examples:
        >>> round(pair_score((["casa"], ["the", "house"]), {(0, 1): 0.99}, {(1, 0): 0.99}), 3)
        -2.303
    """
    x, y = pair
    return min(side_score(len(x), of_x), side_score(len(y), of_y))
