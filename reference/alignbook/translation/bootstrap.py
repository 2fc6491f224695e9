"""How far a BLEU score can be trusted: bootstrap resampling (Koehn, 2004).

Drawing test sentences with replacement imitates collecting another test set. That measures the
luck of the test set only, and not the luck of training or tuning.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from alignbook.errors import InputError
from alignbook.inputs import as_list, as_whole_number
from alignbook.translation.bleu import ORDER, Statistics, bleu, pooled

SAMPLES = 1000


class Comparison(NamedTuple):
    """A system's BLEU minus a baseline's, with the 95% interval of that difference."""

    difference: float
    low: float
    high: float
    p_value: float


def resampled_scores(
    sentences: Sequence[Statistics], samples: int = SAMPLES, seed: int = 0, smooth: bool = True
) -> list[float]:
    """BLEU on test sets drawn from this one. Which lines are drawn depends only on the seed."""
    random = Random(seed)
    draws = (random.choices(sentences, k=len(sentences)) for _ in range(samples))
    return [bleu(pooled(draw), smooth) for draw in draws]


def middle_95(values: Sequence[float]) -> tuple[float, float]:
    """The range that is left when the lowest and the highest 2.5% are dropped.

    Examples:
        >>> middle_95(range(1, 1001))
        (26, 975)
    """
    ordered, tail = sorted(values), len(values) // 40
    return ordered[tail], ordered[-1 - tail]


def confidence_interval(
    sentences: Iterable[Statistics], samples: int = SAMPLES, seed: int = 0, smooth: bool = True
) -> tuple[float, float]:
    """The 95% interval of one system's BLEU, from the `corpus_statistics` of its output."""
    samples, seed = as_whole_number(samples, "samples", 1), as_whole_number(seed, "seed", None)
    return middle_95(
        resampled_scores(_as_statistics(sentences, "sentences"), samples, seed, smooth)
    )


def p_value(observed: float, resampled: Sequence[float]) -> float:
    r"""How often luck alone would give a difference as large as $\delta$, in either direction.

    $$p = \frac{1 + |\{ b : |\delta_b - \delta| \ge |\delta| \}|}{1 + B}$$

    The $B$ resampled differences $\delta_b$ scatter around $\delta$. Subtracting it shows how they
    would scatter around 0 if the two systems were equally good.

    Examples:
        >>> p_value(1.0, [0.8, 1.3, -0.2]), p_value(0.0, [0.0, 0.0, 0.0])
        (0.5, 1.0)
    """
    as_large = sum(abs(difference - observed) >= abs(observed) for difference in resampled)
    return (1 + as_large) / (1 + len(resampled))


def paired_bootstrap(
    system: Iterable[Statistics],
    baseline: Iterable[Statistics],
    samples: int = SAMPLES,
    seed: int = 0,
    smooth: bool = True,
) -> Comparison:
    """Compare two systems on the same draws, so that easy and hard sentences cancel out."""
    system, baseline = _as_statistics(system, "system"), _as_statistics(baseline, "baseline")
    samples, seed = as_whole_number(samples, "samples", 1), as_whole_number(seed, "seed", None)
    if len(system) != len(baseline):
        raise InputError(f"one system has {len(system)} sentences and the other {len(baseline)}")
    ours, theirs = (resampled_scores(side, samples, seed, smooth) for side in (system, baseline))
    differences = [a - b for a, b in zip(ours, theirs, strict=True)]
    observed = bleu(pooled(system), smooth) - bleu(pooled(baseline), smooth)
    return Comparison(observed, *middle_95(differences), p_value(observed, differences))


def _as_statistics(sentences: Iterable[Statistics], name: str) -> list[Statistics]:
    expected = "the ten counts of each sentence, as `bleu.corpus_statistics` gives them"
    rows = [as_list(row, name, expected) for row in as_list(sentences, name, expected)]
    if {len(row) for row in rows} != {2 + 2 * ORDER}:
        raise InputError(f"{name}: expected {expected}")
    return [[as_whole_number(count, name) for count in row] for row in rows]
