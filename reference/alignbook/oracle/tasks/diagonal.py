"""The diagonal model, and the departures that fast_align makes from it."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from operator import mul

from alignbook.corpus import Corpus
from alignbook.models import diagonal, ibm2
from alignbook.models.diagonal import Parameters, closeness, position_prior
from alignbook.models.em import Engine, reference
from alignbook.models.lexicon import uniform_lexicon
from alignbook.models.variational import variational_lexicon
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import model1, training
from alignbook.oracle.tasks.batches import hard_corpora
from alignbook.oracle.tasks.training import DIRECTION, FEWER, MORE
from alignbook.oracle.variation import Case, Step, same
from alignbook.probability import normalise

PRIOR = "the diagonal model's prior (Dyer, Chahuneau & Smith, 2013)"


def diagonal_history(
    corpus: Corpus,
    *,
    tension: float,
    null_probability: float,
    engine: Engine = reference,
    sides: Callable[[Corpus], Corpus] = same,
    kept: Callable[[Corpus], Corpus] = same,
    prior: Callable[..., Sequence[float]] = position_prior,
    alpha: float | None = None,
    retension: Callable[[ibm2.Positions, float, int], float] = lambda counts, old, k: old,
) -> Iterator[ibm2.Parameters]:
    """The start and each iteration, without end, written out as Model 2."""
    corpus = kept(sides(corpus))
    model = engine(ibm2.Model2(corpus))
    theta = Parameters(uniform_lexicon(corpus, null_probability > 0), tension, null_probability)
    contexts = list(diagonal.as_model2(theta, corpus).positions)
    for k in count(1):
        written_out = ibm2.Parameters(theta.lexicon, {c: prior(*c, theta) for c in contexts})
        yield written_out
        (words, positions), _ = model.e_step(written_out)
        lexicon = variational_lexicon(words, alpha) if alpha else model.m_step((words, {})).lexicon
        theta = Parameters(lexicon, retension(positions, theta.tension, k), null_probability)


def fast_align_tension(counts: ibm2.Positions, tension: float, iteration: int) -> float:
    """Eight gradient steps, with `j` one too low in one term and the lengths swapped in another."""
    if iteration == 1:
        return tension
    tokens = sum(map(sum, counts.values()))
    observed = sum(sum(map(mul, c[1:], closeness(j - 1, n, m))) for (j, n, m), c in counts.items())
    for _ in range(8):
        expected = sum(sum(c) * _mean(j, n, m, tension) for (j, n, m), c in counts.items() if n)
        tension = min(max(tension + 20 * (observed - expected) / tokens, 0.1), 14)
    return tension


def _mean(j: int, y_length: int, x_length: int, tension: float) -> float:
    """The expected closeness, over a closed form of Z in which the lengths have changed places."""
    split, ratio = j * x_length // y_length, math.exp(-tension / x_length)
    below, above = (
        math.exp(-tension * abs(i / x_length - j / y_length)) for i in (split, split + 1)
    )
    rest = ratio ** (x_length - split) if split <= x_length else 0
    z = (above * (1 - rest) + below * (1 - ratio**split)) / (1 - ratio)
    return sum(h * math.exp(tension * h) for h in closeness(j, y_length, x_length)) / z


def _not_normalised(j: int, n: int, m: int, theta: Parameters) -> list[float]:
    weights = (math.exp(theta.tension * h) for h in closeness(j, n, m))
    return [theta.null, *[(1 - theta.null) * weight for weight in weights]]


def _from_zero(j: int, n: int, m: int, theta: Parameters) -> list[float]:
    shares = normalise([math.exp(-theta.tension * abs(i / n - (j - 1) / m)) for i in range(n)])
    return [theta.null, *[(1 - theta.null) * share for share in shares]]


def _repelling(j: int, n: int, m: int, theta: Parameters) -> Sequence[float]:
    return position_prior(j, n, m, theta._replace(tension=-theta.tension))


def _null_on_top(j: int, n: int, m: int, theta: Parameters) -> list[float]:
    return [theta.null, *diagonal.preference(closeness(j, n, m), theta.tension)]


def _with_settings(cases: Iterable[Case]) -> list[Case]:
    settings = {"tension": diagonal.TENSION, "null_probability": diagonal.NULL_PROBABILITY}
    return [{**case, **settings} for case in cases]


ALPHA = Step[float | None]("alpha", "the M step")
TENSION_STEP = Step[Callable[[ibm2.Positions, float, int], float]]("retension", "the tension")
POSITION_PRIOR = Step[Callable[[int, int, int, Parameters], Sequence[float]]](
    "prior", "the prior", equation=PRIOR
)

DIAGONAL = Task(
    "diagonal",
    "Train the diagonal model from a uniform lexicon by plain EM, with a fixed `tension` and "
    "`null_probability`. Positions count from 1. Answer `table[v][u]` = p(u | v).",
    "the diagonal model (Dyer, Chahuneau & Smith, 2013)",
    model1.trained_by(diagonal_history, "tension", "null_probability"),
    shapes.lexicon,
    lambda: _with_settings(model1.training_cases(3, count=3)),
    [
        ALPHA.convention(
            "variational-bayes",
            "The M step is variational Bayes with alpha 0.01, as in fast_align -v.",
            0.01,
        ),
        TENSION_STEP.convention(
            "tension-learnt",
            "The tension is learnt, by an exact M step.",
            lambda counts, old, k: diagonal.estimate_tension(counts, old),
        ),
        TENSION_STEP.convention(
            "fast-align-tension",
            "The tension is learnt as by fast_align -o, with the two slips in its gradient.",
            fast_align_tension,
        ),
        *[DIRECTION, *model1.LAYOUTS, FEWER, MORE],
        POSITION_PRIOR.mistake(
            "prior-not-normalised",
            "The exponentials of the prior are not divided by their sum.",
            "Divide by Z, so that the real positions share exactly 1 - p0.",
            _not_normalised,
        ),
        POSITION_PRIOR.mistake(
            "diagonal-from-zero",
            "The prior counts positions from 0, which moves the diagonal.",
            "Use i/l - j/m with i and j from 1.",
            _from_zero,
        ),
        POSITION_PRIOR.mistake(
            "diagonal-repels",
            "The prior favours links far from the diagonal.",
            "The exponent is minus the tension times the distance.",
            _repelling,
        ),
        POSITION_PRIOR.mistake(
            "null-share-not-deducted",
            "The real positions share 1, and NULL has p0 on top.",
            "Multiply their probabilities by 1 - p0.",
            _null_on_top,
        ),
    ],
    cell="p({1} | {0})",
    more_cases=lambda seed: _with_settings(model1.training_cases(seed, count=3)),
    hard_cases=lambda seed: _with_settings(hard_corpora(seed)),
    laws=model1.TABLE_LAWS,
    costly={"after": training.after},
)
