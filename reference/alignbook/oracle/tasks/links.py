"""The best links of one direction, and the ways of breaking ties and of writing them down."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from alignbook.corpus import Corpus, Link, Links, Sentence, swapped, with_null
from alignbook.models.lexicon import Emissions, Lexicon
from alignbook.oracle import shapes
from alignbook.oracle.task import Ask, Task
from alignbook.oracle.tasks import repeats, training, training_mistakes
from alignbook.oracle.tasks.batches import hard_corpora
from alignbook.oracle.tasks.model1 import trained, training_cases
from alignbook.oracle.tasks.training import COLLINS, COOCCURRENCES, DIRECTION, FEWER, MORE, NO_NULL
from alignbook.oracle.variation import ANSWER, Case, Cost, Step, same
from alignbook.probability import first_best

NEAR_TIE = 1e-4
"""Posteriors this close, relative to the best, can change places in 32-bit arithmetic."""


Choices: TypeAlias = Callable[[int, int], list[list[tuple[int, int]]]]
"""From the lengths of x and y, lists of cells (j, position). The best of each list is a link."""


def _every_position(m: int, n: int) -> list[list[tuple[int, int]]]:
    return [[(j, i) for i in range(n + 1)] for j in range(m)]


def _emissions(x: Sentence, y: Sentence, lexicon: Lexicon) -> Emissions:
    """`lexicon.emissions`, finding each row once. Eq. 14 would only rescale them."""
    rows = [lexicon.get(v, {}) for v in with_null(y)]
    return [[row.get(u, 0) for row in rows] for u in x]


def links(
    corpus: Corpus,
    iterations: int,
    *,
    scores: Callable[[Sentence, Sentence, Any], Emissions] = _emissions,
    best: Callable[[Sequence[float]], int] = first_best,
    prefer: Sequence[Links] | None = None,
    write: Callable[[int, int], Link] = lambda j, i: (j, i),
    null_link: bool = False,
    choices: Choices = _every_position,
    x_position: Callable[[Sentence, int], int] = lambda x, j: j,
    **changes: Any,
) -> Iterator[Links]:
    """The best links of each pair. In `prefer` are links to choose where there is a tie."""
    parameters, turned = trained(corpus, iterations, **changes), training.SIDES.keyword in changes

    def link(j: int, position: int) -> Link:
        return write(position - 1, j) if turned else write(j, position - 1)

    def choose(options: Sequence[tuple[int, int]], wanted: Links | None) -> tuple[int, int]:
        row = [table[j][i] for j, i in options]
        if wanted is None or not any(row):  # zeros are no tie, or they would explain any links
            return options[best(row)]
        good_enough = max(row) * (1 - NEAR_TIE)
        tied = [option for option, p in zip(options, row, strict=True) if p >= good_enough]
        return next((option for option in tied if link(*option) in wanted), tied[0])

    kept = changes.get(training.KEPT.keyword, same)
    for n, pair in enumerate(swapped(corpus) if turned else corpus):
        x, y = next(iter(kept([pair])), ((), ()))  # a pair that is left out has no links
        wanted = prefer[n] if prefer and n < len(prefer) else None
        table = scores(x, y, parameters)
        chosen = [choose(options, wanted) for options in choices(len(x), len(y)) if options]
        yield {link(x_position(x, j), i) for j, i in chosen if i or null_link}


PREFERRED = Step[Sequence[Links] | None]("prefer", "the rule for ties", Cost.OUTPUT)
BEST = Step[Callable[[Sequence[float]], int]]("best", "choosing a position", Cost.OUTPUT)
WRITING = Step[Callable[[int, int], Link]]("write", "writing the links", Cost.OUTPUT)
CHOICES = Step[Choices]("choices", "choosing a position", Cost.OUTPUT)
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

NULL_NOT_CHOSEN = CHOICES.convention(
    "null-not-chosen",
    "The model is trained with NULL, but every x word is linked to its best real word.",
    lambda m, n: [cells[1:] for cells in _every_position(m, n)],
)
WRONG_AXIS = CHOICES.mistake(
    "best-x-for-each-y",
    "Each y word takes the x word with the highest p(x | y), which is the wrong axis.",
    "The model generates x, so each x word chooses one position of y.",
    lambda m, n: [[(j, i) for j in range(m)] for i in range(1, n + 1)],
)
POSITION_BY_WORD = Step[Callable[[Sentence, int], int]](
    "x_position", "writing the links", Cost.OUTPUT
).mistake(
    "position-found-by-word",
    "A repeated x word is linked only where it first stands.",
    "Take positions from `enumerate`: `x.index(word)` always finds the first.",
    lambda x, j: x.index(x[j]),
)


def links_lie_in_their_pair(ask: Ask, case: Case) -> str | None:
    """Every link joins two words of its own pair."""
    for (x, y), found in zip(case["corpus"], ask(case), strict=False):
        for j, i in sorted(found):
            if not (0 <= j < len(x) and 0 <= i < len(y)):
                return f"Your link {j}-{i} lies outside a pair of {len(x)} and {len(y)} words."
    return None


def one_link_for_each_x_word(ask: Ask, case: Case) -> str | None:
    """An x word comes from one position only."""
    if all(len({j for j, _ in found}) == len(found) for found in ask(case)):
        return None
    return "An x word has several links, although it can come from only one position."


TRAINING_MISTAKES = [mistake for mistake in training_mistakes.MISTAKES if mistake.name != "hard-em"]
"""Hard EM from a uniform start gives every word to NULL, and having no links proves nothing."""

LINKS = Task(
    "links",
    "Train as in `lexicon`. Answer each pair's best links, as 0-based (x, y) positions.",
    "Civera & Juan, Eq. 14",
    links,
    shapes.list_of(shapes.links),
    lambda: training_cases(seed=1, count=10, size=7),
    [
        *[
            NO_NULL,
            DIRECTION,
            *TIES,
            NULL_NOT_CHOSEN,
            COLLINS,
            training.FREQUENCY,
            COOCCURRENCES,
            FEWER,
            MORE,
        ],
        *[*WRITING_MISTAKES, WRONG_AXIS, POSITION_BY_WORD],
        *[*TRAINING_MISTAKES, *repeats.IN_THE_E_STEP, training.ONLY_ONE],
    ],
    cell="link {1} of pair {0}",
    more_cases=lambda seed: training_cases(seed, count=10, size=7),
    hard_cases=hard_corpora,
    laws=[links_lie_in_their_pair, one_link_for_each_x_word],
    parts=["lexicon"],
    costly={"after": training.after},
)
