"""How good are these links? Precision, recall and the alignment error rate of Och and Ney (2003).

Gold links come in two grades. Missing a *sure* link is an error; a *possible* link may be given
or left out. Counts are pooled over the corpus before any division.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from alignbook.corpus import Links
from alignbook.errors import InputError
from alignbook.inputs import as_column, as_links


class Gold(NamedTuple):
    """The reference links of one pair. Sure links count as possible, listed there or not."""

    sure: Links
    possible: Links = frozenset()


class Matches(NamedTuple):
    r"""The four counts behind every score: $|A|$, $|S|$, $|A \cap S|$ and $|A \cap P|$."""

    predicted: int
    sure: int
    sure_found: int
    possible_found: int


class Scores(NamedTuple):
    """Each between 0 and 1. Only for `aer` is lower better."""

    aer: float
    precision: float
    recall: float
    f1: float


def judged_links(links: Links, gold: Gold) -> Links:
    """The links that a partial gold can judge: those whose two words both have a gold link.

    Some gold files leave words out, such as all function words. A link to such a word is neither
    right nor wrong.

    Examples:
        >>> sorted(judged_links({(0, 0), (1, 1), (2, 0)}, Gold({(0, 0), (2, 2)})))
        [(0, 0), (2, 0)]
    """
    x_covered = {j for j, _ in gold.sure | gold.possible}
    y_covered = {i for _, i in gold.sure | gold.possible}
    return {(j, i) for j, i in links if j in x_covered and i in y_covered}


def count_matches(links: Sequence[Links], gold: Sequence[Gold], partial: bool = False) -> Matches:
    """Compare the links of each pair with its gold links, and add up over the corpus.

    If the gold is `partial`, only the `judged_links` count.

    Examples:
        >>> count_matches([{(0, 0), (1, 1), (2, 0)}], [Gold({(0, 0), (2, 2)}, {(1, 1)})])
        Matches(predicted=3, sure=2, sure_found=1, possible_found=2)
    """
    if len(links) != len(gold):
        raise InputError(f"there are links for {len(links)} pairs but gold links for {len(gold)}")
    both = [(judged_links(a, g) if partial else a, g) for a, g in zip(links, gold, strict=True)]
    return Matches(
        predicted=sum(len(a) for a, _ in both),
        sure=sum(len(g.sure) for g in gold),
        sure_found=sum(len(a & g.sure) for a, g in both),
        possible_found=sum(len(a & (g.sure | g.possible)) for a, g in both),
    )


def precision(m: Matches) -> float:
    r"""The fraction of the predicted links that are at least possible.

    $$\text{precision} = \frac{|A \cap P|}{|A|}$$

    Predicting nothing scores 0, unless there was nothing to find.

    Examples:
        >>> precision(Matches(predicted=4, sure=2, sure_found=1, possible_found=3))
        0.75
    """
    return m.possible_found / m.predicted if m.predicted else float(m.sure == 0)


def recall(m: Matches) -> float:
    r"""The fraction of the sure links that were predicted, or 1 if there are none.

    $$\text{recall} = \frac{|A \cap S|}{|S|}$$

    Examples:
        >>> recall(Matches(predicted=4, sure=2, sure_found=1, possible_found=3))
        0.5
    """
    return m.sure_found / m.sure if m.sure else 1.0


def f1(m: Matches) -> float:
    r"""The harmonic mean of precision and recall, which is low if either is.

    $$F_1 = \frac{2 \cdot \text{precision} \cdot \text{recall}}{\text{precision} + \text{recall}}$$

    Examples:
        >>> f1(Matches(predicted=4, sure=2, sure_found=1, possible_found=3))
        0.6
    """
    p, r = precision(m), recall(m)
    return 2 * p * r / (p + r) if p + r else 0.0


def alignment_error_rate(m: Matches) -> float:
    r"""Wrong links and missed sure links, as a fraction of the predicted and the sure links.

    $$\text{AER} = 1 - \frac{|A \cap S| + |A \cap P|}{|A| + |S|}$$

    With no links on either side there are no errors, so it is 0.

    Examples:
        >>> alignment_error_rate(Matches(predicted=5, sure=3, sure_found=2, possible_found=4))
        0.25
    """
    total = m.predicted + m.sure
    return 1 - (m.sure_found + m.possible_found) / total if total else 0.0


def scores(m: Matches) -> Scores:
    """All four scores, from the four counts."""
    return Scores(alignment_error_rate(m), precision(m), recall(m), f1(m))


def evaluate(
    links: Iterable[Links], gold: Iterable[Gold | Links], *, partial: bool = False
) -> Scores:
    """All four scores of a corpus's links. Gold links that are not in a `Gold` are all sure.

    With `partial`, a link is judged only if both its words have a gold link.

    Examples:
        >>> evaluate([{(0, 0), (1, 0)}], [Gold({(0, 0), (1, 1)})])
        Scores(aer=0.5, precision=0.5, recall=0.5, f1=0.5)
        >>> evaluate([{(0, 0), (1, 1)}], [{(0, 0)}], partial=True).aer
        0.0
    """
    return scores(count_matches(as_links_of_pairs(links), as_gold(gold), partial))


def as_links_of_pairs(links: Iterable[Links], name: str = "links") -> list[Links]:
    """A set of links for each pair, from any collections of positions."""
    pairs = as_column(links, name, "a list with the links of each pair")
    return [as_links(each, f"{name}[{n}]") for n, each in enumerate(pairs)]


def as_gold(gold: Iterable[Gold | Links]) -> list[Gold]:
    """A `Gold` for each pair. Plain links are all sure."""
    pairs = as_column(gold, "gold", "a list with the gold links of each pair")
    graded = (each if isinstance(each, Gold) else Gold(each) for each in pairs)
    return [Gold(*(as_links(a, f"gold[{n}]") for a in each)) for n, each in enumerate(graded)]
