"""The alignment error rate."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean

from alignbook.alignment import aer
from alignbook.alignment.aer import Gold, Matches, alignment_error_rate, count_matches
from alignbook.alignment.vector import transposed
from alignbook.corpus import Links
from alignbook.formats.text import MAX_TOKENS
from alignbook.oracle import laws, shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.variation import Case, Cost, Step


def error_rate(
    links: Sequence[Links],
    sure: Sequence[Links],
    possible: Sequence[Links],
    *,
    graded: Callable[[Links, Links], Gold] = Gold,
    predicted: Callable[[Links, Gold], Links] = lambda links, gold: links,
    formula: Callable[[Matches], float] = alignment_error_rate,
    pooled: bool = True,
    scale: float = 1,
) -> float:
    """The AER of a corpus's links."""
    gold = list(map(graded, sure, possible))
    links = list(map(predicted, links, gold))
    parts = [(links, gold)] if pooled else [([a], [g]) for a, g in zip(links, gold, strict=True)]
    return scale * fmean(formula(count_matches(*part)) for part in parts)


def _with_null_links(links: Links, gold: Gold) -> Links:
    last = max((j for j, _ in links | gold.sure | gold.possible), default=-1)
    unlinked = set(range(min(last + 1, MAX_TOKENS))) - {j for j, _ in links}
    return links | {(j, -1) for j in unlinked}


def aer_cases(
    seed: int = 0, sizes: Sequence[int] = (2, 2, 3, 3, 4, 5), longest: int = 8
) -> Iterator[Case]:
    """Pairs of unequal lengths. Sure links are not repeated among the possible ones."""
    random = Random(seed)
    for size in sizes:
        lengths = [(random.randint(3, longest), random.randint(3, longest)) for _ in range(size)]
        links, sure, more = ([samples.links(random, *n) for n in lengths] for _ in range(3))
        possible = [p - s for p, s in zip(more, sure, strict=True)]
        yield {"links": links, "sure": [s or {(0, 0)} for s in sure], "possible": possible}


def hard_aer_cases(seed: int) -> Iterator[Case]:
    """A pair for which nothing is predicted, long pairs, and many pairs."""
    for case in aer_cases(seed, [3]):
        yield {**case, "links": [set(), *case["links"][1:]]}
    yield from aer_cases(seed, [4], longest=140)
    yield from aer_cases(seed, [150])


SCALE = Step[float]("scale", "the unit", Cost.OUTPUT)
POOLED = Step[bool]("pooled", "adding up the corpus")
FORMULA = Step[Callable[[Matches], float]]("formula", "the formula")
GRADES = Step[Callable[[Links, Links], Gold]]("graded", "reading the gold links")
PREDICTED = Step[Callable[[Links, Gold], Links]]("predicted", "reading the links")

PERCENT = SCALE.convention("percent", "The rate is a percentage.", 100)

AER = Task(
    "aer",
    "Answer the alignment error rate, from 0 to 1. Sure links are not listed again as possible.",
    "AER = 1 - (|A & S| + |A & P|) / (|A| + |S|) (Och & Ney, 2003)",
    error_rate,
    shapes.number,
    aer_cases,
    [
        PERCENT,
        POOLED.mistake(
            "aer-averaged",
            "The rate is the mean of the sentences' rates.",
            "Add up the four counts over the corpus, and divide once.",
            False,
        ),
        FORMULA.mistake(
            "sure-not-possible",
            "Sure links do not count as possible.",
            "Make P the union of the sure and the possible links.",
            lambda m: alignment_error_rate(
                m._replace(possible_found=m.possible_found - m.sure_found)
            ),
        ),
        GRADES.mistake(
            "possible-ignored",
            "A predicted link that is only possible counts as an error.",
            "Count it in |A & P|.",
            lambda sure, possible: Gold(sure),
        ),
        GRADES.mistake(
            "possible-taken-as-sure",
            "Every gold link is taken as sure, so leaving out a possible one is an error.",
            "Keep the two grades apart: only sure links are in S.",
            lambda sure, possible: Gold(sure | possible),
        ),
        PREDICTED.mistake(
            "null-links-counted",
            "Each x word without a link counts as a wrong link to NULL.",
            "Remove links to NULL before scoring.",
            _with_null_links,
        ),
        PREDICTED.mistake(
            "gold-sides-swapped",
            "The links and the gold links have their sides in different orders.",
            "Write both as (x, y).",
            lambda links, gold: transposed(links),
        ),
        PREDICTED.mistake(
            "gold-from-one",
            "The gold links count from 1 and the others from 0.",
            "Count both from the same base.",
            lambda links, gold: {(j - 1, i - 1) for j, i in links},
        ),
        FORMULA.mistake(
            "f-measure-for-aer",
            "The rate is 1 minus the harmonic mean of precision and recall.",
            "Use the counts directly: the two agree only if every gold link is sure.",
            lambda matches: 1 - aer.f1(matches),
        ),
        FORMULA.mistake(
            "agreement-for-error",
            "The result is the agreement, not the error.",
            "Subtract it from 1.",
            lambda matches: 1 - alignment_error_rate(matches),
        ),
    ],
    more_cases=aer_cases,
    hard_cases=hard_aer_cases,
    laws=[laws.order_of_pairs_is_irrelevant],
)
