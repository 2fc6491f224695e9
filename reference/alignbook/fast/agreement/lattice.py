"""Posteriors of a few candidate links, when every other link is ruled out.

Link `k` joins word `js[k]` of the generated sentence to word `positions[k]` of the given one,
both from 0. Its `ratios[k]` is its emission over NULL's.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from alignbook.alignment.agreement.model import DIAGONAL
from alignbook.alignment.agreement.word_jumps import WordJumps
from alignbook.corpus import Given, Sentence, with_null
from alignbook.models.jumps import REACH

NULL = DIAGONAL.null


class Weights(dict[Given, list[float]]):
    """`WordJumps.weights` for each word, worked out when first needed."""

    def __init__(self, jumps: WordJumps) -> None:
        self.jumps = jumps

    def __missing__(self, v: Given) -> list[float]:
        return self.setdefault(v, self.jumps.weights(v))


@lru_cache(maxsize=2)
def _priors(x_length: int, y_length: int) -> list[list[float]]:
    """`diagonal.position_prior` without NULL. Either side of the diagonal, a row is geometric."""
    rising = [math.exp(DIAGONAL.tension * i / y_length) for i in range(1, y_length + 1)]
    falling, rows = [1 / each for each in rising], []
    for j in range(1, x_length + 1):
        cut, peak = j * y_length // x_length, math.exp(DIAGONAL.tension * j / x_length)
        left, right = rising[:cut], falling[cut:]
        scale = (1 - NULL) / (sum(left) / peak + sum(right) * peak or 1)
        up, down = scale / peak, scale * peak
        rows.append([each * up for each in left] + [each * down for each in right])
    return rows


def diagonal_posteriors(
    js: Sequence[int], positions: Sequence[int], ratios: Sequence[float], m: int, y_length: int
) -> tuple[list[float], float]:
    """Each link's posterior under the diagonal model, and the logarithm of the total."""
    priors, totals, scores = _priors(m, y_length), [NULL if y_length else 1.0] * m, []
    for j, i, ratio in zip(js, positions, ratios, strict=True):
        scores.append(score := priors[j][i] * ratio)
        totals[j] += score
    posteriors = [score / totals[j] for j, score in zip(js, scores, strict=True)]
    return posteriors, sum(map(math.log, totals))


def odds_of_leaving(y: Sentence, weights: Weights) -> list[list[float]]:
    """`odds[k][i]`: the chance of a jump from anchor `k` to `y[i]`, over that of NULL."""
    rows = []
    for k, v in enumerate(with_null(y)):
        far_left, *near, far_right = weights[v]
        left, right = max(0, k - REACH), max(0, len(y) - k - REACH + 1)  # positions in each bucket
        near = near[max(0, REACH - k) : len(y) - k + REACH]
        scale = (1 - NULL) / NULL / (sum(near) + far_left * bool(left) + far_right * bool(right))
        rows.append(
            [scale * far_left / (left or 1)] * left
            + [scale * weight for weight in near]
            + [scale * far_right / (right or 1)] * right
        )
    return rows


def hmm_posteriors(
    js: Sequence[int],
    positions: Sequence[int],
    ratios: Sequence[float],
    m: int,
    y: Sentence,
    weights: Weights,
) -> tuple[list[float], float]:
    """The same under the HMM. Staying for NULL has weight 1, so a step only adds to its row."""
    if not y:
        return [], 0.0
    leaving, posteriors = odds_of_leaving(y, weights), [0.0] * len(js)
    arriving = list(zip(*leaving, strict=True))
    links: list[list[tuple[int, int, float]]] = [[] for _ in range(m)]
    for k, (j, i, ratio) in enumerate(zip(js, positions, ratios, strict=True)):
        links[j].append((k, i, ratio))
    alpha, scales = [1.0] + [0.0] * len(y), []
    for of_word in links:
        masses = [ratio * sum(map(mul, alpha, arriving[i])) for _, i, ratio in of_word]
        scales.append(scale := 1 + sum(masses))
        alpha = [each / scale for each in alpha]
        for (k, i, _), mass in zip(of_word, masses, strict=True):
            posteriors[k] = mass / scale
            alpha[i + 1] += posteriors[k]
    # An anchor's beta is the weight of `never` jumping again, plus that of each `next_jump`.
    never, next_jump = 1.0, [0.0] * len(y)
    for of_word, scale in zip(reversed(links), reversed(scales), strict=True):
        betas = [never + sum(map(mul, next_jump, leaving[i + 1])) for _, i, _ in of_word]
        never, next_jump = never / scale, [each / scale for each in next_jump]
        for (k, i, ratio), beta in zip(of_word, betas, strict=True):
            posteriors[k] *= beta
            next_jump[i] += ratio * beta / scale
    return posteriors, sum(map(math.log, scales)) + m * math.log(NULL)
