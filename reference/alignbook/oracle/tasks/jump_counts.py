"""The HMM's E step for jumps, on a batch of pairs whose tables are given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import prod
from random import Random
from typing import Any, TypeAlias

from alignbook.models.jumps import Transitions
from alignbook.models.lexicon import Emissions
from alignbook.models.trellis import Row, backward, forward, move_posteriors, viterbi
from alignbook.oracle import shapes
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.hmm import TABLES
from alignbook.oracle.variation import Case, Cost, Step, same

Batch: TypeAlias = Sequence[tuple[Emissions, Transitions]]

Xi: TypeAlias = Sequence[Row]
"""For one word, `xi[k][i]` is the chance that it chose position `i` from anchor `k`."""

MovePosteriors: TypeAlias = Callable[[Emissions, Transitions], Iterable[Xi]]


def real_jump(k: int, i: int) -> int | None:
    """The jump from anchor `k` to position `i`. Going to NULL is not a jump."""
    return i - k if i else None


def expected_moves(xis: Iterable[Xi]) -> Iterator[tuple[int, int, float]]:
    """Each anchor and position, for each word, with the chance of that move."""
    for xi in xis:
        yield from ((k, i, p) for k, row in enumerate(xi) for i, p in enumerate(row) if p)


def jump_counts(
    pairs: Batch,
    *,
    padded: Callable[[Batch], Batch] = same,
    xi: MovePosteriors = move_posteriors,
    jump: Callable[[int, int], int | None] = real_jump,
    first_jump: bool = True,
) -> dict[int, float]:
    """The expected number of jumps of each width."""
    counts: dict[int, float] = {}
    for t, moves in padded(pairs):
        for k, i, p in expected_moves(xi(t, moves)):
            if (k or first_jump) and (width := jump(k, i)) is not None:
                counts[width] = counts.get(width, 0) + p
    return counts


def _normalised(xi: Xi) -> Xi:
    total = sum(map(sum, xi)) or 1
    return [[p / total for p in row] for row in xi]


def _from_factors(with_beta: bool = True, with_emission: bool = True) -> MovePosteriors:
    """`move_posteriors`, with a factor left out."""

    def posteriors(t: Emissions, moves: Transitions) -> Iterator[Xi]:
        positions, ones = range(len(moves)), [1.0] * len(moves)
        (alphas, _), betas = forward(t, moves), backward(t, moves)
        for alpha, t_j, beta_j in zip(alphas[:-1], t, betas[1:], strict=True):
            beta, p = beta_j if with_beta else ones, t_j if with_emission else ones
            rows = [
                [alpha[k] * moves[k][i] * p[i] * beta[i or k] for i in positions] for k in positions
            ]
            yield _normalised(rows)

    return posteriors


def _product_of_marginals(t: Emissions, moves: Transitions) -> Iterator[Xi]:
    for xi in move_posteriors(t, moves):
        arrivals = [sum(column) for column in zip(*xi, strict=True)]
        yield [[sum(row) * arrival for arrival in arrivals] for row in xi]


def _joint(t: Emissions, moves: Transitions) -> Iterator[Xi]:
    probability = prod(forward(t, moves)[1])
    for xi in move_posteriors(t, moves):
        yield [[p * probability for p in row] for row in xi]


def _best_path_only(t: Emissions, moves: Transitions) -> Iterator[Xi]:
    positions, anchor = range(len(moves)), 0
    for chosen in viterbi(t, moves):
        yield [[float((k, i) == (anchor, chosen)) for i in positions] for k in positions]
        anchor = chosen or anchor


def _padded_with(emission: float) -> Callable[[Batch], Batch]:
    """Every x is made as long as the longest, with words that have this emission everywhere."""

    def padded(pairs: Batch) -> Batch:
        longest = max((len(t) for t, _ in pairs), default=0)
        return [([*t, *[[emission] * len(p)] * (longest - len(t))], p) for t, p in pairs]

    return padded


PADDING = Step[Callable[[Batch], Batch]]("padded", "padding the batch", Cost.PLAIN_TRAINING)
XI = Step[MovePosteriors]("xi", "the posteriors of moves", Cost.PLAIN_TRAINING)
JUMP = Step[Callable[[int, int], int | None]]("jump", "counting the jumps", Cost.PLAIN_TRAINING)
FIRST_JUMP = Step[bool]("first_jump", "counting the jumps", Cost.PLAIN_TRAINING)

FIRST_JUMP_NOT_COUNTED = FIRST_JUMP.convention(
    "first-jump-not-counted", "The move to the first real position is not counted as a jump.", False
)

MISTAKES = [
    XI.mistake(
        "xi-without-beta",
        "The posterior of a move lacks the backward probability, so it ignores the later words.",
        "Multiply alpha, the transition, the emission and beta.",
        _from_factors(with_beta=False),
    ),
    XI.mistake(
        "xi-without-emission",
        "The posterior of a move lacks the emission of the word that makes it.",
        "Neither alpha before the move nor beta after it includes that word: multiply by it.",
        _from_factors(with_emission=False),
    ),
    XI.mistake(
        "xi-from-marginals",
        "The posterior of a move is the product of the posteriors of its two ends.",
        "The two ends are not independent. Multiply alpha, the transition, the emission and beta.",
        _product_of_marginals,
    ),
    XI.mistake(
        "xi-not-normalised",
        "The moves are weighted by p(x, a | y), so long pairs hardly count.",
        "Divide by p(x | y), so that each word's moves sum to 1.",
        _joint,
    ),
    XI.mistake(
        "best-path-counted",
        "Only the moves of the Viterbi alignment are counted.",
        "Count every move by its posterior, from the forward and backward passes.",
        _best_path_only,
    ),
    JUMP.mistake(
        "jumps-reversed",
        "A jump is counted as the old position minus the new.",
        "The jump from k to i is i - k, in the counts as in the transitions.",
        lambda k, i: k - i if i else None,
    ),
    JUMP.mistake(
        "null-counted-as-jump",
        "Going to NULL is counted as a jump to position 0.",
        "Count only the moves to real positions: NULL has a probability of its own.",
        lambda k, i: i - k,
    ),
    PADDING.mistake(
        "jumps-counted-in-padding",
        "The padding after a short x is not masked, so it makes jumps as if it were words.",
        "Multiply the posteriors of moves by the mask before adding them up.",
        _padded_with(1.0),
    ),
    PADDING.mistake(
        "backward-through-padding",
        "The backward pass starts at the end of the padding, whose emissions are 0, so only the "
        "longest pairs of a batch count.",
        "Start each pair's beta with ones at its own last word.",
        _padded_with(0.0),
    ),
]


def batch_cases(seed: int = 0) -> Iterator[Case]:
    """Batches of random tables. In each, the pairs differ in the lengths of both sides."""
    random = Random(seed)
    for size in (2, 2, 3, 4):
        pairs = []
        for x_length in random.sample(range(2, 7), size):
            positions = range(random.randint(3, 5))
            t = [tuple(random.randint(10, 99) / 100 for _ in positions) for _ in range(x_length)]
            moves = tuple(tuple(samples.shares(random, positions).values()) for _ in positions)
            pairs.append((t, moves))
        yield {"pairs": pairs}


def _width(key: Any) -> int:
    """A whole number, which as the key of a JSON object is a string."""
    written = isinstance(key, str) and key.removeprefix("-").isdecimal()
    return int(key) if written else shapes.position(key)


JUMP_COUNTS = Task(
    "jump-counts",
    "Answer `counts[d]`, the expected number of moves from position k to a real position k + d, "
    f"summed over `pairs`. Each pair is (emissions, transitions). {TABLES}",
    "the HMM's E step for jumps (Vogel, Ney & Tillmann, 1996)",
    jump_counts,
    shapes.table_of(shapes.number, _width),
    batch_cases,
    [FIRST_JUMP_NOT_COUNTED, *MISTAKES],
    cell="the count of jump {0}",
    tolerance=Tolerance(relative=1e-4),
    more_cases=batch_cases,
    parts=["forward-backward"],
)
