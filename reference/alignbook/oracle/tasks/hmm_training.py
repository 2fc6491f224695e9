"""The HMM, trained from Model 1's table. Its jumps shape the lexicon from iteration 2 on."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields
from random import Random
from typing import Any

from alignbook.corpus import NULL, Corpus, possible_pairs
from alignbook.models import hmm
from alignbook.models.em import em, reference
from alignbook.models.jumps import (
    NULL_PROBABILITY,
    REACH,
    JumpCounts,
    Jumps,
    Transitions,
    bucket,
    estimate_jumps,
    transition_row,
    uniform_jumps,
)
from alignbook.models.lexicon import (
    Emissions,
    Posteriors,
    emissions,
    estimate_lexicon,
    expected_counts,
)
from alignbook.models.trellis import link_posteriors, move_posteriors
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import jump_counts, model1, samples, training
from alignbook.oracle.tasks.hmm import FORWARD_BACKWARD
from alignbook.oracle.tasks.jump_counts import Batch, MovePosteriors, expected_moves, real_jump
from alignbook.oracle.tasks.model2 import MODEL2
from alignbook.oracle.variation import Case, Cost, Step, same
from alignbook.probability import distribution, normalise

TransitionRow = Callable[[int, int, Jumps], list[float]]
"""From the anchor, the length of y and the weights."""


@dataclass(frozen=True)
class VariedHmm:
    """`hmm.Hmm`, taken apart so that any part can be exchanged. The corpus is one batch."""

    corpus: Corpus
    row: TransitionRow = transition_row
    uniform_first: bool = False
    padded: Callable[[Batch], Batch] = same
    posteriors: Callable[[Emissions, Transitions], Posteriors] = link_posteriors
    xi: MovePosteriors = move_posteriors
    jump: Callable[[int, int], int | None] = real_jump
    first_jump: bool = True
    weights: Callable[[JumpCounts, Jumps], Jumps] = estimate_jumps

    def e_step(self, theta: hmm.Parameters) -> tuple[hmm.Counts, float]:
        """The counts. Nobody asks these steps for the likelihood."""
        moves = {n: self.transitions(n, theta.jumps) for n in {len(y) for _, y in self.corpus}}
        batch = self.padded(
            [(emissions(x, y, theta.lexicon), moves[len(y)]) for x, y in self.corpus]
        )
        pairs = zip(self.corpus, batch, strict=True)
        words = expected_counts(self.corpus, (self.posteriors(*t)[: len(x)] for (x, _), t in pairs))
        return (words, self._jump_counts(batch, theta.jumps.reach), theta.jumps), 0.0

    def m_step(self, counts: hmm.Counts) -> hmm.Parameters:
        """The new lexicon and weights."""
        words, jumps, before = counts
        return hmm.Parameters(estimate_lexicon(words), self.weights(jumps, before))

    def transitions(self, y_length: int, jumps: Jumps) -> Transitions:
        """The chance of each position after each anchor."""
        rows = [self.row(k, y_length, jumps) for k in range(y_length + 1)]
        if self.uniform_first and y_length:
            rows[0] = [jumps.null, *[(1 - jumps.null) / y_length] * y_length]
        return rows

    def _jump_counts(self, batch: Batch, reach: int) -> JumpCounts:
        counts = JumpCounts(defaultdict(int), defaultdict(int))
        for t, moves in batch:
            for k, i, p in expected_moves(self.xi(t, moves)):
                if (k or self.first_jump) and (width := self.jump(k, i)) is not None:
                    counts.taken[bucket(width, reach)] += p
                    counts.started[k, len(moves) - 1] += p
        return counts


def hmm_history(
    corpus: Corpus,
    *,
    warm_up: int,
    warmed: Callable[[int], int] = same,
    reach: int = REACH,
    **changes: Any,
) -> Iterator[hmm.Parameters]:
    """Model 1 for `warm_up` iterations, and from there the HMM without end."""
    own = {step.name: changes.pop(step.name) for step in fields(VariedHmm) if step.name in changes}
    lexicon = training.after(warmed(warm_up), training.lexicons, corpus, **changes)
    corpus = possible_pairs(training.as_trained(corpus, **changes), NULL in lexicon)
    engine = changes.get("engine", reference)
    steps = VariedHmm(corpus, **own) if own else engine(hmm.Hmm(corpus))
    start = hmm.Parameters(lexicon, uniform_jumps(reach, NULL_PROBABILITY * (NULL in lexicon)))
    return (each.parameters for each in em(steps, start, sys.maxsize))


def _row_of(weigh: Callable[[list[float]], list[float]]) -> TransitionRow:
    """Each position has the whole weight of its bucket, and `weigh` makes those the chances."""

    def row(k: int, y_length: int, jumps: Jumps) -> list[float]:
        weights = [jumps.weights[bucket(i - k, jumps.reach)] for i in range(1, y_length + 1)]
        return [jumps.null, *[(1 - jumps.null) * p for p in weigh(weights)]]

    return row


def _null_on_top(k: int, y_length: int, jumps: Jumps) -> list[float]:
    return [jumps.null, *transition_row(k, y_length, jumps._replace(null=0))[1:]]


def _relative_frequencies(counts: JumpCounts, jumps: Jumps) -> Jumps:
    return jumps._replace(weights=distribution({b: counts.taken.get(b, 0) for b in jumps.weights}))


def hmm_cases(seed: int = 0) -> Iterator[Case]:
    """Small corpora, one of which has room for jumps longer than the reach."""
    random = Random(seed)
    long_jumps = [(list("abc"), list("PRSTRSTQ")), (list("ba"), list("QP")), (["c"], list("SR"))]
    yield {"corpus": samples.corpus(random, 3, shortest=2), "iterations": 2, "model1_iterations": 2}
    yield {"corpus": long_jumps, "iterations": 2, "model1_iterations": 1}
    for iterations in (1, 3):
        corpus = samples.corpus(random, 4, shortest=2)
        yield {"corpus": corpus, "iterations": iterations, "model1_iterations": 2}


def large_corpora(seed: int) -> Iterator[Case]:
    """More pairs than a batch usually has, and a pair whose probability underflows."""
    random = Random(seed)
    many = samples.corpus(random, 70, longest=3)
    long = [([f"x{j % 40}" for j in range(240)], ["P", "Q"]), (["x0", "x1"], ["Q", "R"])]
    yield from ({"corpus": c, "iterations": 2, "model1_iterations": 1} for c in (many, long))


ROW = Step[TransitionRow]("row", "the transitions", Cost.PLAIN_TRAINING)
UNIFORM_FIRST = Step[bool]("uniform_first", "the transitions", Cost.PLAIN_TRAINING)
BUCKETS = Step[int]("reach", "the buckets of jumps")
WEIGHTS = Step[Callable[[JumpCounts, Jumps], Jumps]](
    "weights", "the M step for jumps", Cost.PLAIN_TRAINING
)

CONVENTIONS = [
    WEIGHTS.convention(
        "relative-frequency-jumps",
        "The weight of a jump is its relative frequency, as in Vogel, Ney and Tillmann's paper.",
        _relative_frequencies,
    ),
    BUCKETS.convention("every-width-learnt", "Every jump has a weight of its own.", 100),
    ROW.convention(
        "long-jumps-not-divided",
        "Each long jump has the whole weight of its bucket, not an equal part of it.",
        _row_of(normalise),
    ),
    UNIFORM_FIRST.convention(
        "first-position-uniform", "The first real position is uniform, and is not a jump.", True
    ).also(jump_counts.FIRST_JUMP, False),
    jump_counts.FIRST_JUMP_NOT_COUNTED,
]

MISTAKES = [
    WEIGHTS.mistake(
        "jumps-not-learnt",
        "The weights of the jumps stay uniform.",
        "Re-estimate them in every M step, and rebuild any transitions that you have cached.",
        lambda counts, jumps: jumps,
    ),
    ROW.mistake(
        "transitions-not-normalised",
        "The weight of a jump is used as its probability, so jumps out of the sentence lose mass.",
        "For each old position, divide by the total weight of the positions that y has.",
        _row_of(same),
    ),
    ROW.mistake(
        "null-added-to-transitions",
        "NULL's probability is added to transitions that already sum to 1.",
        "Multiply the jumps by 1 minus the probability of NULL.",
        _null_on_top,
    ),
    FORWARD_BACKWARD.variation("no-backward-pass"),
    MODEL2.variation("model1-not-used"),
    *jump_counts.MISTAKES,
]

HMM = Task(
    "hmm",
    "Train Model 1 for `model1_iterations`, then the HMM. Answer `table[v][u]` = p(u | v). "
    f"NULL has probability {NULL_PROBABILITY} and keeps the last real position, at first 0. "
    f"Jumps of {REACH} or more in one direction divide one weight. All weights start equal.",
    "the HMM's E and M steps (Vogel, Ney & Tillmann, 1996)",
    model1.trained_by(hmm_history, "warm_up"),
    shapes.lexicon,
    hmm_cases,
    [
        *CONVENTIONS,
        training.NO_NULL,
        training.DIRECTION,
        *model1.LAYOUTS,
        training.COLLINS,
        *MISTAKES,
    ],
    cell="p({1} | {0})",
    more_cases=hmm_cases,
    hard_cases=large_corpora,
    parts=["forward-backward", "jump-counts"],
    costly={"after": training.after},
)
