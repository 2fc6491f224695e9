r"""What IBM Models 3, 4 and 5 have in common (Brown et al., 1993): which words are produced.

Each word of `y` chooses its *fertility* $\phi$, the number of words that it will produce. NULL
inserts some more, and every word is looked up in the lexicon. The three models differ only in
where they then put the words. Here $l = |y|$ and $m = |x|$, and positions count from 1.
"""

from collections.abc import Callable, Mapping, Sequence
from math import comb
from typing import NamedTuple, TypeAlias

from alignbook.corpus import Alignment, Given, Sentence, Word
from alignbook.models.choices import Choice, ChoiceTable, choice_probability
from alignbook.models.jumps import Jumps, uniform_jumps
from alignbook.models.lexicon import Emissions, Lexicon
from alignbook.probability import Probability

MAX_FERTILITY = 9
NO_CLASS = -1
"""The class of NULL, and of every word that has not been given one."""

Cepts: TypeAlias = Sequence[Sequence[int]]
"""`cepts[i]` lists, from left to right, the positions of `x` that position `i` produced."""

PairKey: TypeAlias = tuple[tuple[Word, ...], tuple[Word, ...]]
"""A pair in a form that can be the key of a dictionary."""


class PairClasses(NamedTuple):
    """The classes of one pair's words. Index 0 has `NO_CLASS`, so `x[j]` is the class of $x_j$."""

    x: Sequence[int]
    y: Sequence[int]


Placement: TypeAlias = Callable[[int, Cepts, PairClasses], list[Choice]]
"""`placement(i, cepts, classes)`: the choices by which a model puts the words of $y_i$ in `x`."""


class Parameters(NamedTuple):
    """What Model 3, 4 or 5 learns, and all that it needs to align new text."""

    lexicon: Lexicon
    fertility: ChoiceTable
    r"""`fertility[v][phi]` is $n(\phi \mid v)$."""
    distortion: ChoiceTable
    """Where the words go. Each model has its own contexts."""
    p1: Probability
    """The chance that NULL inserts a word after any word that a real word produced."""
    x_classes: Mapping[Word, int] = {}
    y_classes: Mapping[Word, int] = {}
    trust: Mapping[Given, float] = {}
    """For the search only: how much of its row of the lexicon each y word has earned."""
    jumps: Jumps = uniform_jumps()
    """For the search only: to align, it starts from the best alignment of the HMM with these."""
    summits: Mapping[PairKey, Alignment] = {}
    """For training only: where each pair's last climb ended, and so where its next one starts."""


def cepts_of(a: Alignment, y_length: int) -> Cepts:
    r"""The alignment read from the other side: for each position, the words that it produced.

    $$\pi_i = (j : a_j = i), \qquad \phi_i = |\pi_i|$$

    Brown et al. call a word of `y` that produces anything a *cept*.

    Examples:
        >>> cepts_of([1, 2, 0, 2], y_length=3)
        [(3,), (1,), (2, 4), ()]
    """
    cepts: list[tuple[int, ...]] = [()] * (y_length + 1)
    for j, i in enumerate(a, 1):
        cepts[i] += (j,)
    return cepts


def fertility_choice(phi: int, v: Word) -> Choice:
    """That `v` produces `phi` words. A rare word falls back on all the words of its length."""
    return Choice(phi, v, len(v), MAX_FERTILITY + 1)


def fertility_probability(phi: int, v: Word, fertility: ChoiceTable) -> Probability:
    r"""The chance that the word `v` produces exactly `phi` words, which is at most 9.

    $$p(\phi_i \mid y) := n(\phi_i \mid y_i)$$

    Examples:
        >>> fertility_probability(2, "not", {"not": {1: 0.25, 2: 0.75}})
        0.75
    """
    return choice_probability(fertility_choice(phi, v), fertility) if phi <= MAX_FERTILITY else 0


def insertion_probability(phi0: int, x_length: int, p1: Probability) -> Probability:
    r"""The chance that NULL inserts `phi0` words: one toss of a coin for each of the other words.

    $$p(\phi_0 \mid m - \phi_0) = \binom{m - \phi_0}{\phi_0} \, p_1^{\phi_0} \,
    (1 - p_1)^{m - 2 \phi_0}$$

    So NULL cannot produce more than half of `x`.

    Examples:
        >>> [insertion_probability(phi0, x_length=3, p1=0.25) for phi0 in range(3)]
        [0.421875, 0.375, 0]
    """
    tosses = x_length - phi0
    return comb(tosses, phi0) * p1**phi0 * (1 - p1) ** (tosses - phi0) if phi0 <= tosses else 0


def word_factors(a: Alignment, y: Sentence, t: Emissions, theta: Parameters) -> list[Probability]:
    r"""The factors of $p(x, a \mid y)$ that say which words are produced, wherever they may go.

    $$W(x, a, y) = p(\phi_0 \mid m - \phi_0) \prod_{i=1}^{l} n(\phi_i \mid y_i)
    \prod_{j=1}^{m} p(x_j \mid y_{a_j})$$

    They come as a list, since on a long pair it is safer to add up their logarithms.

    Examples:
        >>> theta = Parameters({}, {"not": {1: 0.25, 2: 0.75}}, {}, p1=0.5)
        >>> word_factors([1, 1], ["not"], [[0, 0.5], [0, 0.125]], theta)
        [0.25, 0.75, 0.5, 0.125]
    """
    phi = [len(cept) for cept in cepts_of(a, len(y))]
    return [
        insertion_probability(phi[0], len(a), theta.p1),
        *(fertility_probability(phi[i], v, theta.fertility) for i, v in enumerate(y, 1)),
        *(t[j][i] for j, i in enumerate(a)),
    ]


def pair_classes(x: Sentence, y: Sentence, theta: Parameters) -> PairClasses:
    """The class of each word of a pair."""
    return PairClasses(
        [NO_CLASS, *(theta.x_classes.get(u, NO_CLASS) for u in x)],
        [NO_CLASS, *(theta.y_classes.get(v, NO_CLASS) for v in y)],
    )


def placements(a: Alignment, classes: PairClasses, placement: Placement) -> list[Choice]:
    """The choices that place the words of $y_1$, $y_2$ and so on. NULL's words fill the gaps."""
    cepts = cepts_of(a, len(classes.y) - 1)
    return [choice for i in range(1, len(cepts)) for choice in placement(i, cepts, classes)]


def distortion_factors(
    x: Sentence, a: Alignment, y: Sentence, theta: Parameters, placement: Placement
) -> list[Probability]:
    """The probability of each of the `placements`."""
    choices = placements(a, pair_classes(x, y, theta), placement)
    return [choice_probability(choice, theta.distortion) for choice in choices]
