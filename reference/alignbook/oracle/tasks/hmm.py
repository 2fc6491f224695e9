"""The HMM on one pair, from given tables: forward-backward, and Viterbi."""

import math
from collections.abc import Callable, Iterator
from operator import mul
from random import Random
from typing import Any

from alignbook.corpus import Alignment
from alignbook.models import trellis
from alignbook.models.jumps import Transitions
from alignbook.models.lexicon import Emissions, Posteriors
from alignbook.oracle import shapes
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.model1 import BASES
from alignbook.oracle.variation import Case, Step, same
from alignbook.probability import first_best, log, normalise

TABLES = (
    "`emissions[j][i]` is p(x_j | y_i), and `transitions[k][i]` the chance of position i when the "
    "last position other than NULL was k (at first 0). Position 0 is NULL."
)


def _null_as_a_word(t: Emissions, moves: Transitions) -> tuple[Emissions, Transitions]:
    """Tables with one more position, so that NULL is a state like any other, with no memory."""
    return [[0, *row] for row in t], [[0, *row] for row in [moves[0], *moves]]


def _log_p(t: Emissions, moves: Transitions) -> float:
    return sum(map(log, trellis.forward(t, moves)[1]))


def forward_backward(
    t: Emissions,
    moves: Transitions,
    *,
    memory: bool = True,
    layout: Callable[[Transitions], Transitions] = same,
    log_p: Callable[[Emissions, Transitions], float] = _log_p,
    posteriors: Callable[[Emissions, Transitions], Posteriors] = trellis.link_posteriors,
    base: float = math.e,
) -> dict[str, Any]:
    """The log-probability of the pair, and the posterior of each link."""
    t, moves = (t, layout(moves)) if memory else _null_as_a_word(t, layout(moves))
    return {
        "log_probability": log_p(t, moves) / log(base),
        "posteriors": [row if memory else row[1:] for row in posteriors(t, moves)],
    }


def best_path(
    t: Emissions,
    moves: Transitions,
    *,
    memory: bool = True,
    layout: Callable[[Transitions], Transitions] = same,
    search: Callable[[Emissions, Transitions], Alignment] = trellis.viterbi,
) -> Alignment:
    """The Viterbi alignment."""
    t, moves = (t, layout(moves)) if memory else _null_as_a_word(t, layout(moves))
    return [i if memory else i - 1 for i in search(t, moves)]


def _filtered(t: Emissions, moves: Transitions) -> Posteriors:
    alphas, _ = trellis.forward(t, moves)
    rows = []
    for alpha, t_j in zip(alphas[:-1], t, strict=True):
        reached = [sum(a * moves[k][i] for k, a in enumerate(alpha)) for i in range(len(t_j))]
        rows.append(normalise(list(map(mul, t_j, reached))))
    return rows


def _log_p_of_best(t: Emissions, moves: Transitions) -> float:
    best, scales = trellis.forward(t, moves, max)
    return sum(map(log, scales)) + log(max(best[-1]))


def _greedy(t: Emissions, moves: Transitions) -> Alignment:
    alignment, k = [], 0
    for t_j in t:
        alignment.append(first_best([move * p for move, p in zip(moves[k], t_j, strict=True)]))
        k = alignment[-1] or k
    return alignment


def trellis_cases() -> Iterator[Case]:
    """Random tables, and at last a sentence whose probability is below the smallest float."""
    random = Random(0)
    sizes = [(2, 2, 1), *[(random.randint(3, 6), random.randint(2, 4), 1) for _ in range(10)]]
    for x_length, y_length, scale in [*sizes, (90, 2, 10_000)]:
        positions = range(y_length + 1)
        t = [
            tuple(random.randint(10, 99) / (100 * scale) for _ in positions)
            for _ in range(x_length)
        ]
        moves = tuple(tuple(samples.shares(random, positions).values()) for _ in positions)
        yield {"emissions": t, "transitions": moves}


MEMORY = Step[bool]("memory", "the NULL states")
LAYOUT = Step[Callable[[Transitions], Transitions]]("layout", "reading the transitions")
FORWARD = Step[Callable[[Emissions, Transitions], float]]("log_p", "the forward pass")
POSTERIORS = Step[Callable[[Emissions, Transitions], Posteriors]]("posteriors", "the posteriors")
SEARCH = Step[Callable[[Emissions, Transitions], Alignment]]("search", "the search")

SHARED_MISTAKES = [
    MEMORY.mistake(
        "null-forgets-position",
        "After a NULL, the next jump starts from position 0.",
        "Keep a NULL state for each position, so that it remembers where the last real link was.",
        False,
    ),
    LAYOUT.mistake(
        "transitions-transposed",
        "The table of transitions is read from the new position to the old.",
        "Use `transitions[k][i]` for the move from k to i.",
        lambda moves: list(zip(*moves, strict=True)),
    ),
]

FORWARD_BACKWARD = Task(
    "forward-backward",
    f"Answer the HMM's `log_probability` of the pair, and `posteriors[j][i]`. {TABLES}",
    "the HMM's forward and backward recursions (Vogel, Ney & Tillmann, 1996)",
    forward_backward,
    shapes.record(log_probability=shapes.number, posteriors=shapes.ROWS),
    trellis_cases,
    [
        *BASES,
        *SHARED_MISTAKES,
        POSTERIORS.mistake(
            "no-backward-pass",
            "A posterior depends only on the words so far.",
            "Multiply by the backward probability before normalising.",
            _filtered,
        ),
        FORWARD.mistake(
            "best-path-for-all-paths",
            "The probability is that of the best alignment alone.",
            "Add over all alignments: the forward pass takes sums, not maxima.",
            _log_p_of_best,
        ),
        FORWARD.mistake(
            "forward-underflows",
            "The probability of a long sentence reaches 0.",
            "Rescale each row, and add the logarithms of the scales.",
            lambda t, moves: log(math.prod(trellis.forward(t, moves)[1])),
        ),
        FORWARD.mistake(
            "scales-forgotten",
            "The rows are rescaled, but only the last scale is in the probability.",
            "The probability is the product of all the scales.",
            lambda t, moves: log(trellis.forward(t, moves)[1][-1]),
        ),
    ],
    tolerance=Tolerance(relative=1e-4),
)

VITERBI = Task(
    "viterbi",
    f"Answer the HMM's most probable alignment: a position for each x word. {TABLES}",
    "the HMM's Viterbi recursion (Vogel, Ney & Tillmann, 1996)",
    best_path,
    shapes.list_of(shapes.position),
    lambda: list(trellis_cases())[:-1],
    [
        *SHARED_MISTAKES,
        SEARCH.mistake(
            "greedy-path",
            "Each word takes its best next position, whatever follows.",
            "Keep the best path to every state, and decide only at the end.",
            _greedy,
        ),
        SEARCH.mistake(
            "best-posteriors-for-best-path",
            "Each word takes its most probable position, which need not lie on the best path.",
            "Run the forward pass with maxima, and follow the back-pointers.",
            lambda t, moves: list(map(first_best, trellis.link_posteriors(t, moves))),
        ),
        SEARCH.mistake(
            "path-backwards",
            "The alignment is in the order of the back-pointers, last word first.",
            "Reverse it.",
            lambda t, moves: trellis.viterbi(t, moves)[::-1],
        ),
    ],
    cell="the position of x word {0}",
)
