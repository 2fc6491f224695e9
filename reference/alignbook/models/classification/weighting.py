"""The weight of each member of an ensemble, learnt from pairs that none of them has seen.

This is a small logistic regression whose features are the members' log-probabilities. It is
not in the paper.
"""

from collections.abc import Callable, Sequence
from math import exp
from operator import add, mul
from typing import TypeAlias

from alignbook.probability import log_sum

Vector: TypeAlias = Sequence[float]

MemberScores: TypeAlias = Sequence[Vector]
r"""For one pair, `member_scores[c][k]` is member $k$'s $\log p_k(x, y \mid c)$."""

USUAL_WEIGHT, WEIGHT_SPREAD, BIAS_SPREAD = 0.05, 0.1, 0.5
"""With little held-out data, weights and biases stay about this close to their usual values."""


def _dot(a: Vector, b: Vector) -> float:
    return float(sum(map(mul, a, b)))


def weighted_scores(member_scores: MemberScores, weights: Vector, biases: Vector) -> list[float]:
    r"""Eq. 1 with several estimates of $p(x, y \mid c)$, each raised to a power.

    $$s_c = b_c + \sum_k w_k \log p_k(x, y \mid c)$$

    Examples:
        >>> weighted_scores([[-10, -20], [-12, -14]], weights=[0.5, 0.25], biases=[0, -1])
        [-10.0, -10.5]
    """
    return [b + sum(map(mul, weights, row)) for b, row in zip(biases, member_scores, strict=True)]


def log_loss(
    examples: Sequence[tuple[MemberScores, int]], weights: Vector, biases: Vector
) -> tuple[float, list[float]]:
    r"""Minus the log-posterior of each example's right class $c_n$, and the gradient of that sum.

    $$\text{loss} = \sum_n \Big( \log \sum_c e^{s_{nc}} - s_{n c_n} \Big)$$

    The gradient has the slope for each weight, and then for each bias.

    Examples:
        >>> loss, gradient = log_loss([([[-2], [-4]], 0)], weights=[0], biases=[0, 0])
        >>> round(loss, 3), gradient
        (0.693, [-1.0, -0.5, 0.5])
    """
    loss, by_weight, by_bias = 0.0, [0.0] * len(weights), [0.0] * len(biases)
    for member_scores, right in examples:
        scores = weighted_scores(member_scores, weights, biases)
        total = log_sum(scores)
        loss += total - scores[right]
        excess = [exp(score - total) for score in scores]  # the posterior, less 1 if it is right
        excess[right] -= 1
        columns = zip(*member_scores, strict=True)
        by_weight = [g + _dot(excess, k) for g, k in zip(by_weight, columns, strict=True)]
        by_bias = list(map(add, by_bias, excess))
    return loss, by_weight + by_bias


def best_weights(
    examples: Sequence[tuple[MemberScores, int]], members: int, log_priors: Vector
) -> tuple[Vector, Vector]:
    """The weights and biases with the least `log_loss`, under a normal prior on each."""
    usual = [USUAL_WEIGHT] * members + list(log_priors)
    spread = [WEIGHT_SPREAD] * members + [BIAS_SPREAD] * len(log_priors)

    def parameters(deviations: Vector) -> tuple[Vector, Vector]:
        values = [m + s * d for m, s, d in zip(usual, spread, deviations, strict=True)]
        return values[:members], values[members:]

    def objective(deviations: Vector) -> tuple[float, Vector]:
        loss, gradient = log_loss(examples, *parameters(deviations))
        slopes = [s * g + d for s, g, d in zip(spread, gradient, deviations, strict=True)]
        return loss + _dot(deviations, deviations) / 2, slopes

    return parameters(minimum(objective, [0.0] * len(usual)))


def minimum(objective: Callable[[Vector], tuple[float, Vector]], point: Vector) -> Vector:
    """Where a convex function is least, given its value and gradient, by the method of BFGS.

    Examples:
        >>> minimum(lambda p: ((p[0] - 3) ** 2, [2 * (p[0] - 3)]), [0.0])
        [3.0]
    """
    size = range(len(point))
    inverse = [[float(i == j) for j in size] for i in size]  # of the Hessian, as far as it is known
    value, gradient = objective(point)
    while _dot(gradient, gradient) > 1e-6:
        step = [-_dot(row, gradient) for row in inverse]
        while (found := objective([point[i] + step[i] for i in size]))[0] > (
            value + 1e-4 * _dot(step, gradient)
        ):
            step = [s / 2 for s in step]
        change = [found[1][i] - gradient[i] for i in size]
        if found[0] >= value or (curvature := _dot(step, change)) <= 0:
            break  # only rounding is left
        h = [_dot(row, change) / curvature for row in inverse]
        scale = (1 + _dot(change, h)) / curvature
        for i in size:
            for j in size:
                inverse[i][j] += scale * step[i] * step[j] - h[i] * step[j] - step[i] * h[j]
        point, (value, gradient) = [point[i] + step[i] for i in size], found
    return point
