"""The best links of one direction, and the ways of breaking ties and of writing them down."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from alignbook.corpus import Corpus, Link, Links, Sentence, swapped, with_null
from alignbook.models.lexicon import Emissions, Lexicon
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import training
from alignbook.oracle.tasks.model1 import trained, training_cases
from alignbook.oracle.tasks.training import COLLINS, DIRECTION, FEWER, MORE, NO_NULL
from alignbook.oracle.variation import ANSWER, Cost, Step, same
from alignbook.probability import first_best

NEAR_TIE = 1e-4
"""Posteriors this close, relative to the best, can change places in 32-bit arithmetic."""


def _offers(x: Sentence, y: Sentence, lexicon: Lexicon) -> Emissions:
    """`lexicon.emissions`, finding each row once. Eq. 14 would only rescale them."""
    rows = [lexicon.get(v, {}) for v in with_null(y)]
    return [[row.get(u, 0) for row in rows] for u in x]


def links(
    corpus: Corpus,
    iterations: int,
    *,
    scores: Callable[[Sentence, Sentence, Any], Emissions] = _offers,
    best: Callable[[Sequence[float]], int] = first_best,
    prefer: Sequence[Links] | None = None,
    write: Callable[[int, int], Link] = lambda j, i: (j, i),
    null_link: bool = False,
    **changes: Any,
) -> Iterator[Links]:
    """The best links of each pair. In `prefer` are links to choose where there is a tie."""
    parameters, turned = trained(corpus, iterations, **changes), training.SIDES.keyword in changes

    def link(j: int, position: int) -> Link:
        return write(position - 1, j) if turned else write(j, position - 1)

    def choose(j: int, row: Sequence[float], wanted: Links | None) -> int:
        if wanted is None:
            return best(row)
        good_enough = max(row) * (1 - NEAR_TIE)
        tied = [i for i, p in enumerate(row) if p >= good_enough]
        return next((i for i in tied if link(j, i) in wanted), tied[0])

    kept = changes.get(training.KEPT.keyword, same)
    for n, pair in enumerate(swapped(corpus) if turned else corpus):
        x, y = next(iter(kept([pair])), ((), ()))  # a pair that is left out has no links
        wanted = prefer[n] if prefer and n < len(prefer) else None
        a = [choose(j, row, wanted) for j, row in enumerate(scores(x, y, parameters))]
        yield {link(j, i) for j, i in enumerate(a) if i or null_link}


PREFERRED = Step[Sequence[Links] | None]("prefer", "the rule for ties", Cost.OUTPUT)
BEST = Step[Callable[[Sequence[float]], int]]("best", "choosing a position", Cost.OUTPUT)
WRITING = Step[Callable[[int, int], Link]]("write", "writing the links", Cost.OUTPUT)
NULL_LINKS = Step[bool]("null_link", "writing the links", Cost.OUTPUT)

ANY_TIE = PREFERRED.convention(
    "any-tie-rule", "Ties are broken another way, or by rounding.", ANSWER, tie=True
)
TIES = [
    BEST.convention(
        "last-tie-wins",
        "Of equally good positions the last wins, so NULL loses, as in NLTK.",
        lambda row: len(row) - 1 - first_best(row[::-1]),
    ).also(PREFERRED, None),
    ANY_TIE,
]

WRITING_MISTAKES = [
    WRITING.mistake(
        "null-offset-left-in",
        "Each y position is one too high: it still counts NULL.",
        "Subtract 1 from the position in the alignment vector.",
        lambda j, i: (j, i + 1),
    ),
    WRITING.mistake(
        "links-from-one",
        "Both positions count from 1.",
        "Count from 0, or read the file with --one-based.",
        lambda j, i: (j + 1, i + 1),
    ),
    WRITING.mistake(
        "links-written-y-x",
        "Each link has its y position first.",
        "Write the x position first, or read the file with --swap.",
        lambda j, i: (i, j),
    ),
    NULL_LINKS.mistake(
        "null-links-written",
        "A word that comes from NULL is given a link, to the position before the first.",
        "Write no link for it.",
        True,
    ),
]

LINKS = Task(
    "links",
    "Train as in `lexicon`. Answer each pair's best links, as 0-based (x, y) positions.",
    "Civera & Juan, Eq. 14",
    links,
    shapes.list_of(shapes.links),
    lambda: training_cases(seed=1, count=10, size=7),
    [NO_NULL, DIRECTION, *TIES, COLLINS, FEWER, MORE, *WRITING_MISTAKES, *training.MISTAKES],
    cell="link {1} of pair {0}",
)
