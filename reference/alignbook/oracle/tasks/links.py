"""The best links of one direction, and the ways of breaking ties and of writing them down."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from alignbook.corpus import Corpus, Link, Links, Sentence, swapped
from alignbook.models import ibm1
from alignbook.models.lexicon import Posteriors
from alignbook.oracle import shapes
from alignbook.oracle.task import ANSWER, Task, convention, mistake
from alignbook.oracle.tasks import training
from alignbook.oracle.tasks.model1 import trained, training_cases
from alignbook.oracle.tasks.training import COLLINS, DIRECTION, FEWER, MORE, NO_NULL
from alignbook.probability import first_best

NEAR_TIE = 1e-4
"""Posteriors this close, relative to the best, can change places in 32-bit arithmetic."""


def links(
    corpus: Corpus,
    iterations: int,
    *,
    posteriors_of: Callable[[Sentence, Sentence, Any], Posteriors] = ibm1.link_posteriors,
    best: Callable[[Sequence[float]], int] = first_best,
    prefer: Sequence[Links] | None = None,
    write: Callable[[int, int], Link] = lambda j, i: (j, i),
    null_link: bool = False,
    **changes: Any,
) -> Iterator[Links]:
    """The best links of each pair. In `prefer` are links to choose where there is a tie."""
    parameters, turned = trained(corpus, iterations, **changes), "sides" in changes

    def link(j: int, position: int) -> Link:
        return write(position - 1, j) if turned else write(j, position - 1)

    def choose(j: int, row: Sequence[float], wanted: Links | None) -> int:
        if wanted is not None:
            tied = [i for i, p in enumerate(row) if p >= max(row) * (1 - NEAR_TIE)]
            return next((i for i in tied if link(j, i) in wanted), tied[0])
        return best(row)

    for n, (x, y) in enumerate(swapped(corpus) if turned else corpus):
        wanted = prefer[n] if prefer and n < len(prefer) else None
        a = [choose(j, row, wanted) for j, row in enumerate(posteriors_of(x, y, parameters))]
        yield {link(j, i) for j, i in enumerate(a) if i or null_link}


TIES = [
    convention(
        "last-tie-wins",
        "Of equally good positions the last wins, so NULL loses, as in NLTK.",
        best=lambda row: len(row) - 1 - first_best(row[::-1]),
        prefer=None,
    ),
    convention("any-tie-rule", "Ties are broken another way, or by rounding.", prefer=ANSWER),
]

WRITING_MISTAKES = [
    mistake(
        "null-offset-left-in",
        "Each y position is one too high: it still counts NULL.",
        "Subtract 1 from the position in the alignment vector.",
        write=lambda j, i: (j, i + 1),
    ),
    mistake(
        "links-from-one",
        "Both positions count from 1.",
        "Count from 0, or read the file with --one-based.",
        write=lambda j, i: (j + 1, i + 1),
    ),
    mistake(
        "links-written-y-x",
        "Each link has its y position first.",
        "Write the x position first, or read the file with --swap.",
        write=lambda j, i: (i, j),
    ),
    mistake(
        "null-links-written",
        "A word that comes from NULL is given a link, to the position before the first.",
        "Write no link for it.",
        null_link=True,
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
