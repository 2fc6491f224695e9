"""Posteriors of a few candidate links, when every other link is ruled out.

Link `k` joins word `js[k]` of the generated sentence to word `positions[k]` of the given one,
both from 0. Its `ratios[k]` is its emission over NULL's.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from alignbook.alignment import diagonal
from alignbook.alignment.agreement import DIAGONAL
from alignbook.alignment.jumps import REACH
from alignbook.alignment.word_jumps import WordJumps
from alignbook.corpus import Sentence, with_null

NULL = DIAGONAL.null


@lru_cache(maxsize=2)
def _priors(x_length: int, y_length: int) -> list[list[float]]:
    return [
        diagonal.position_prior(j + 1, y_length, x_length, DIAGONAL)[1:] for j in range(x_length)
    ]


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


def odds_of_arriving(y: Sentence, jumps: WordJumps) -> list[tuple[float, ...]]:
    """`odds[i][k]`: the chance of a jump from anchor `k` to `y[i]`, over that of NULL."""
    rows = []
    for k, v in enumerate(with_null(y)):
        far_left, *near, far_right = jumps.weights(v)
        left, right = max(0, k - REACH), max(0, len(y) - k - REACH + 1)  # positions in each bucket
        near = near[max(0, REACH - k) : len(y) - k + REACH]
        scale = (1 - NULL) / NULL / (sum(near) + far_left * bool(left) + far_right * bool(right))
        rows.append(
            [scale * far_left / (left or 1)] * left
            + [scale * weight for weight in near]
            + [scale * far_right / (right or 1)] * right
        )
    return list(zip(*rows, strict=True))


def hmm_posteriors(
    js: Sequence[int],
    positions: Sequence[int],
    ratios: Sequence[float],
    m: int,
    y: Sentence,
    jumps: WordJumps,
) -> tuple[list[float], float]:
    """The same under the HMM. Staying for NULL has weight 1, so a step only adds to its row."""
    if not y:
        return [], 0.0
    odds, posteriors = odds_of_arriving(y, jumps), [0.0] * len(js)
    links: list[list[tuple[int, int, float]]] = [[] for _ in range(m)]
    for k, (j, i, ratio) in enumerate(zip(js, positions, ratios, strict=True)):
        links[j].append((k, i, ratio))
    alpha, scales = [1.0] + [0.0] * len(y), []
    for of_word in links:
        landed = [(k, i, ratio * sum(map(mul, alpha, odds[i]))) for k, i, ratio in of_word]
        scales.append(scale := 1 + sum(mass for _, _, mass in landed))
        alpha = [each / scale for each in alpha]
        for k, i, mass in landed:
            posteriors[k] = mass / scale
            alpha[i + 1] += posteriors[k]
    beta = [1.0] * len(alpha)
    for of_word, scale in zip(reversed(links), reversed(scales), strict=True):
        earlier = [each / scale for each in beta]
        for k, i, ratio in of_word:
            posteriors[k] *= beta[i + 1]
            gain = ratio * beta[i + 1] / scale
            earlier = [each + gain * odd for each, odd in zip(earlier, odds[i], strict=True)]
        beta = earlier
    return posteriors, sum(map(math.log, scales)) + m * math.log(NULL)
