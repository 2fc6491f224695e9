"""Where the hill climb of Models 3, 4 and 5 starts, and which neighbours it looks at.

Nothing here is in Brown et al.'s equations. These are the measures that make the search quick,
and that let it align any pair, whatever its words and its length.
"""

from collections import Counter
from collections.abc import Callable
from math import exp
from operator import mul

from alignbook.corpus import Alignment, Corpus, Given, Sentence, with_null
from alignbook.models.fertility import MAX_FERTILITY, PairKey, Parameters
from alignbook.models.hill_climbing import Change, Ratios, changed
from alignbook.models.lexicon import Emissions
from alignbook.probability import first_best

MAX_LENGTH = 100
"""The longest sentence that is searched."""
FLOOR = 1e-7
"""No emission is less than this, so a new word fits every position equally well."""
PLAUSIBLE = 0.009
"""A neighbour is ignored if its ratio is less than this."""


def estimate_trust(corpus: Corpus, smoothing: float) -> dict[Given, float]:
    r"""How far to believe the lexicon's row for a y word that was seen $N(v)$ times.

    $$\lambda_v = \frac{N(v)}{N(v) + s}$$

    A rare word has few words to share its probability between, and would collect their links.

    Examples:
        >>> estimate_trust([(["la"], ["the", "the", "the", "laundry"])], smoothing=1)
        {None: 0.5, 'the': 0.75, 'laundry': 0.5}
    """
    seen = Counter(v for _, y in corpus for v in with_null(y))
    return {v: n / (n + smoothing) for v, n in seen.items()}


def cautious(t: Emissions, y: Sentence, theta: Parameters) -> Emissions:
    r"""The emissions that the search uses in place of the lexicon's.

    $$t_{ji} = \max\big(10^{-7}, \; \lambda_{y_i} \, p(x_j \mid y_i)\big)$$

    Examples:
        >>> theta = Parameters({}, {}, {}, p1=0.5, trust={"laundry": 0.5})
        >>> cautious([[0, 0.25]], ["laundry"], theta)
        [[1e-07, 0.125]]
    """
    trust = [theta.trust.get(v, 1.0) for v in with_null(y)]
    return [[p if p > FLOOR else FLOOR for p in map(mul, trust, row)] for row in t]


def pair_key(x: Sentence, y: Sentence) -> PairKey:
    """The key under which a pair's summit is kept."""
    return tuple(x), tuple(y)


def fertility_limits(x: Sentence, y: Sentence, theta: Parameters) -> list[int]:
    """The most words of `x` that each position can produce. NULL's comes first."""
    return [len(x) // 2 if theta.p1 else 0, *[MAX_FERTILITY] * len(y)]


def searchable(x: Sentence, y: Sentence, theta: Parameters) -> bool:
    """Whether a pair is short enough to search, and `y` can produce as many words as `x` has."""
    return max(len(x), len(y)) <= MAX_LENGTH and len(x) <= sum(fertility_limits(x, y, theta))


def within_limits(a: Alignment, t: Emissions, limits: list[int]) -> Alignment:
    """An alignment like `a`, in which no position `i` has more than `limits[i]` words.

    The HMM knows no such limits. Each word too many goes to its best position that has room.

    Examples:
        >>> within_limits([0, 0], t=[[0.5, 0.1, 0.2], [0.5, 0.1, 0.2]], limits=[1, 9, 9])
        [2, 0]
    """
    start = list(a)
    room = [limit - start.count(i) for i, limit in enumerate(limits)]
    for j, old in enumerate(a):
        if room[old] < 0:
            start[j] = first_best([p if room[i] > 0 else -1 for i, p in enumerate(t[j])])
            room[old] += 1
            room[start[j]] -= 1
    return start


def plausible_ratios(
    a: Alignment, changes: list[Change], log_score: Callable[[Alignment], float]
) -> Ratios:
    r"""By what factor each change would multiply a score, if that factor is not tiny.

    $$r(a') = \frac{\operatorname{score}(a')}{\operatorname{score}(a)}$$

    Examples:
        >>> plausible_ratios([0], [((0, 1),), ((0, 2),)], lambda a: [-3, -3, -30][a[0]])
        {((0, 1),): 1.0}
    """
    before = log_score(a)
    ratios = {change: exp(log_score(changed(a, change)) - before) for change in changes}
    return {change: ratio for change, ratio in ratios.items() if ratio >= PLAUSIBLE}
