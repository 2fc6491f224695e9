"""How sure is the aligner? The posteriors of two directions as one, and a score for a pair."""

from alignbook.corpus import LinkPosteriors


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
