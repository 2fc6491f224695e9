"""IBM Model 4 (Brown et al., 1993): words are placed by their distance from the words before.

So a phrase moves as a whole for the price of one jump, and word classes say which kinds of word
change places. A jump may land on another word, or outside the sentence: the model is *deficient*.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, prod

from alignbook.corpus import Alignment, Sentence
from alignbook.inputs import takes_text
from alignbook.models.choices import Choice
from alignbook.models.fertility import (
    Cepts,
    PairClasses,
    Parameters,
    distortion_factors,
    word_factors,
)
from alignbook.models.fertility_em import FertilityModel
from alignbook.models.fertility_search import MAX_LENGTH
from alignbook.models.lexicon import emissions
from alignbook.models.protocol import Trained
from alignbook.models.word_classes import as_class_count, word_classes
from alignbook.probability import Probability

CLASS_PASSES = 3
"""Of the exchange algorithm. On development data, thirty passes aligned no better."""


def centre(cept: Sequence[int]) -> int:
    r"""Where the words of a cept lie: their mean position, rounded up.

    $$\odot_i = \Big\lceil \frac{1}{\phi_i} \sum_{j \in \pi_i} j \Big\rceil$$

    Examples:
        >>> centre([2, 5])
        4
    """
    return ceil(sum(cept) / len(cept))


def previous_cept(i: int, cepts: Cepts) -> tuple[int, int]:
    r"""The last real word before $y_i$ that produced anything, and its centre; or 0 and 0.

    $$\rho_i = \max \{ k : 0 < k < i, \; \phi_k > 0 \}$$

    Examples:
        >>> previous_cept(3, cepts=[(3,), (1, 2), (), (4,)])
        (1, 2)
    """
    k = i - 1
    while k and not cepts[k]:
        k -= 1
    return k, centre(cepts[k]) if k else 0


def head_choice(jump: int, y_class: int, x_class: int) -> Choice:
    r"""A cept's first word, its *head*, jumps from the centre of the cept before.

    $$d_1\big(j - \odot_{\rho_i} \mid A(y_{\rho_i}), B(x_j)\big)$$

    The classes are those of the cept before, $A$, and of the word being placed, $B$.

    Examples:
        >>> head_choice(-1, y_class=7, x_class=3)
        Choice(outcome=-1, context=('head', 7, 3), wider_context='head', options=200)
    """
    return Choice(jump, ("head", y_class, x_class), "head", 2 * MAX_LENGTH)


def tail_choice(jump: int, x_class: int) -> Choice:
    r"""Each further word of a cept jumps to the right from the one before it, at $j'$.

    $$d_{>1}\big(j - j' \mid B(x_j)\big)$$

    Examples:
        >>> tail_choice(2, x_class=3)
        Choice(outcome=2, context=('tail', 3), wider_context='tail', options=100)
    """
    return Choice(jump, ("tail", x_class), "tail", MAX_LENGTH)


def placement(i: int, cepts: Cepts, classes: PairClasses) -> list[Choice]:
    """The jumps of the words of $y_i$: the head's, and then the others'."""
    if not cepts[i]:
        return []
    (before, origin), head = previous_cept(i, cepts), cepts[i][0]
    return [
        head_choice(head - origin, classes.y[before], classes.x[head]),
        *(tail_choice(j - last, classes.x[j]) for last, j in pairwise(cepts[i])),
    ]


@takes_text
def joint_probability(x: Sentence, a: Alignment, y: Sentence, theta: Parameters) -> Probability:
    r"""The probability of `x` with one alignment, under Model 4.

    $$p(x, a \mid y) = W(x, a, y) \prod_{i > 0: \, \phi_i > 0} \Big(
    d_1(\pi_{i1} - \odot_{\rho_i} \mid A, B)
    \prod_{k=2}^{\phi_i} d_{>1}(\pi_{ik} - \pi_{i,k-1} \mid B) \Big)$$

    There is no $\phi_i!$, because the words of a cept are placed from left to right.

    Examples:
        >>> lexicon, fertility = {"not": {"ne": 0.5, "pas": 0.5}}, {"not": {2: 1.0}}
        >>> theta = Parameters(lexicon, fertility, {"head": {1: 1}, "tail": {1: 0.5, 2: 0.5}}, p1=0)
        >>> joint_probability(["ne", "pas"], [1, 1], ["not"], theta)
        0.125
    """
    words = prod(word_factors(a, y, emissions(x, y, theta.lexicon), theta))
    return words * prod(distortion_factors(x, a, y, theta, placement))


@dataclass(frozen=True)
class Model4(FertilityModel):
    """The steps of EM for Model 4 on one corpus."""

    classes: int = 50
    """How many word classes to find on each side."""

    placement = staticmethod(placement)

    def __post_init__(self) -> None:
        super().__post_init__()
        as_class_count(self.classes, "classes")

    def inherited(self, before: Trained) -> Parameters:
        """Also the classes of the stage before, or new ones if it had none."""
        theta = super().inherited(before)
        if theta.x_classes:
            return theta
        xs, ys = [x for x, _ in self.corpus], [y for _, y in self.corpus]
        return theta._replace(
            x_classes=word_classes(xs, self.classes, passes=CLASS_PASSES),
            y_classes=word_classes(ys, self.classes, passes=CLASS_PASSES),
        )
