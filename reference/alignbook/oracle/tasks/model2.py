"""Model 2, trained from Model 1's table."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from alignbook.corpus import NULL, Corpus, Sentence, possible_pairs
from alignbook.models import ibm2
from alignbook.models.em import em, reference
from alignbook.models.lexicon import Posteriors, expected_counts
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import model1, training, training_mistakes
from alignbook.oracle.tasks.batches import hard_corpora
from alignbook.oracle.tasks.training import COLLINS, DIRECTION, FEWER, MORE, NO_NULL
from alignbook.oracle.variation import Case, Cost, Step, same

E_STEP = "Model 2's E step (Brown et al., 1993)"
POSITIONS = "Model 2's M step for a(i | j, l, m) (Brown et al., 1993)"


@dataclass(frozen=True)
class _VariedModel2(ibm2.Model2):
    pair_posteriors: Callable[[Sentence, Sentence, ibm2.Parameters], Posteriors] = (
        ibm2.link_posteriors
    )
    positions: Callable[[ibm2.Positions], ibm2.Positions] = ibm2.estimate_positions

    def e_step(self, theta: ibm2.Parameters) -> tuple[ibm2.Counts, float]:
        a = [self.pair_posteriors(x, y, theta) for x, y in self.corpus]
        positions = ibm2.position_counts(self.corpus, a, self.pooled)
        return (expected_counts(self.corpus, a), positions), 0.0

    def m_step(self, counts: ibm2.Counts) -> ibm2.Parameters:
        return super().m_step(counts)._replace(positions=self.positions(counts[1]))


def model2_history(
    corpus: Corpus,
    *,
    warm_up: int,
    warmed: Callable[[int], int] = same,
    pooled: bool = False,
    **changes: Any,
) -> Iterator[ibm2.Parameters]:
    """Model 1 for `warm_up` iterations, and from there Model 2 without end."""
    keywords = POSTERIOR_STEP.keyword, POSITION_STEP.keyword
    own = {name: changes.pop(name) for name in keywords if name in changes}
    lexicon = training.after(warmed(warm_up), training.lexicons, corpus, **changes)
    corpus = possible_pairs(training.as_trained(corpus, **changes), NULL in lexicon)
    engine = changes.get("engine", reference)
    steps = _VariedModel2(corpus, pooled, **own) if own else engine(ibm2.Model2(corpus, pooled))
    start = ibm2.Parameters(lexicon, {}, pooled)
    return (each.parameters for each in em(steps, start, sys.maxsize))


def _one_denominator_a_word(x: Sentence, y: Sentence, theta: ibm2.Parameters) -> Posteriors:
    rows = list(zip(x, ibm2.pair_scores(x, y, theta), strict=True))
    totals = {u: sum(sum(row) for other, row in rows if other == u) or 1 for u in x}
    return [[score / totals[u] for score in row] for u, row in rows]


def _last_denominator_of_a_word(x: Sentence, y: Sentence, theta: ibm2.Parameters) -> Posteriors:
    rows = list(zip(x, ibm2.pair_scores(x, y, theta), strict=True))
    totals = {u: sum(row) or 1 for u, row in rows}
    return [[score / totals[u] for score in row] for u, row in rows]


def _normalised_over_j(counts: ibm2.Positions) -> ibm2.Positions:
    totals: Counter[Any] = Counter()
    for context, row in counts.items():
        totals.update({(i, *context[1:]): count for i, count in enumerate(row)})
    return {
        context: [count and count / totals[i, *context[1:]] for i, count in enumerate(row)]
        for context, row in counts.items()
    }


def _cases(seed: int) -> list[Case]:
    return [{**case, "model1_iterations": 2} for case in model1.training_cases(seed, 4, size=8)]


BY_POSITION = "Keep a denominator for each position of x, not for each word."

POOLED = Step[bool]("pooled", "the position table")
WARM_UP = Step[Callable[[int], int]]("warmed", "the start")
POSITION_STEP = Step[Callable[[ibm2.Positions], ibm2.Positions]](
    "positions", "the M step for positions", Cost.PLAIN_TRAINING, POSITIONS
)
POSTERIOR_STEP = Step[Callable[[Sentence, Sentence, ibm2.Parameters], Posteriors]](
    "pair_posteriors", "the E step", Cost.PLAIN_TRAINING, E_STEP
)

MODEL2 = Task(
    "model2",
    "Train Model 1 for `model1_iterations`, then Model 2 with a(i | j, l, m) from uniform "
    "positions. Answer `table[v][u]` = p(u | v).",
    "Model 2's E and M steps (Brown et al., 1993)",
    model1.trained_by(model2_history, "warm_up"),
    shapes.lexicon,
    lambda: _cases(2),
    [
        POOLED.convention("positions-without-m", "Positions are a(i | j, l), as in GIZA++.", True),
        *[NO_NULL, DIRECTION, *model1.LAYOUTS, COLLINS, training.FREQUENCY, FEWER, MORE],
        WARM_UP.convention(
            "model1-twice-as-long",
            "Model 1 runs for twice as many iterations, as in NLTK.",
            lambda iterations: 2 * iterations,
        ),
        POSITION_STEP.mistake(
            "positions-not-learnt",
            "The positions stay uniform, or the E step ignores them: this is still Model 1.",
            "Multiply p(u | y_i) by a(i | j, l, m) in the E step, and re-estimate both tables.",
            lambda counts: {},
            equation=E_STEP,
        ),
        POSITION_STEP.mistake(
            "positions-normalised-over-j",
            "The position table sums to 1 over j, not over i.",
            "For each (j, l, m), divide by the total over i.",
            _normalised_over_j,
        ),
        WARM_UP.mistake(
            "model1-not-used",
            "Model 2 starts from a uniform lexicon.",
            "Start from Model 1's table: Model 2 has local maxima.",
            lambda iterations: 0,
        ),
        POSTERIOR_STEP.mistake(
            "denominator-shared-by-repeats",
            "The occurrences of a word in x share one denominator, as in NLTK 3.10.4.",
            BY_POSITION,
            _one_denominator_a_word,
        ).also(training.TOKENS, training.without_x_repeats),
        POSTERIOR_STEP.mistake(
            "denominator-shared-in-model2",
            "In Model 2, but not in Model 1, the occurrences of an x word add to one denominator.",
            BY_POSITION,
            _one_denominator_a_word,
        ).also(WARM_UP, same),  # without Model 1, this is the mistake above
        POSTERIOR_STEP.mistake(
            "denominator-of-last-repeat",
            "A word that occurs twice in x has, both times, the denominator of its last position.",
            f"{BY_POSITION} In Model 1 they are equal, but in Model 2 they are not.",
            _last_denominator_of_a_word,
        ),
        *[m for m in training_mistakes.COUNTING_MISTAKES if m.name.endswith("-repeats-collapsed")],
    ],
    cell="p({1} | {0})",
    exact={"one": Fraction(1)},
    more_cases=_cases,
    hard_cases=lambda seed: [{**case, "model1_iterations": 1} for case in hard_corpora(seed)],
    laws=model1.TABLE_LAWS,
    parts=["lexicon"],
    costly={"after": training.after},
)
