"""IBM Model 5 (Brown et al., 1993): Model 4, but each word chooses among the places still vacant.

No word can land on another or outside the sentence, so no probability is lost.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from math import prod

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
from alignbook.models.ibm4 import Model4, previous_cept
from alignbook.models.lexicon import emissions
from alignbook.probability import Probability


def vacancies(i: int, cepts: Cepts) -> Sequence[int]:
    r"""The positions that are free when the turn of $y_i$ comes: its own, later words' and NULL's.

    $$V_i = \pi_0 \cup \pi_i \cup \dots \cup \pi_l, \qquad v(j) = |\{ j' \in V_i : j' \le j \}|$$

    The list is in order, so `bisect(vacant, j)` is $v(j)$.

    Examples:
        >>> vacancies(2, cepts=[(3,), (2,), (1, 4)])
        [1, 3, 4]
    """
    return sorted(chain(cepts[0], *cepts[i:]))


def head_choice(vacancy: int, origin: int, room: int, x_class: int) -> Choice:
    r"""The head takes one of the vacancies that leave room for the rest of its cept.

    $$d_1\big(v(j) \mid B(x_j), \; v(\odot_{\rho_i}), \; v(m) - \phi_i + 1\big)$$

    Examples:
        >>> head_choice(2, origin=1, room=3, x_class=7)
        Choice(outcome=2, context=('head', 7, 1, 3), wider_context=('head', 1, 3), options=3)
    """
    return Choice(vacancy, ("head", x_class, origin, room), ("head", origin, room), room)


def tail_choice(jump: int, room: int, x_class: int) -> Choice:
    r"""Word $k$ of a cept goes so many vacancies to the right of word $k - 1$, which is at $j'$.

    $$d_{>1}\big(v(j) - v(j') \mid B(x_j), \; v(m) - v(j') - \phi_i + k\big)$$

    Examples:
        >>> tail_choice(1, room=2, x_class=7)
        Choice(outcome=1, context=('tail', 7, 2), wider_context=('tail', 2), options=2)
    """
    return Choice(jump, ("tail", x_class, room), ("tail", room), room)


def placement(i: int, cepts: Cepts, classes: PairClasses) -> list[Choice]:
    """The vacancies that the words of $y_i$ take: the head's, and then the others'."""
    if not cepts[i]:
        return []
    vacant, head, (_, origin) = vacancies(i, cepts), cepts[i][0], previous_cept(i, cepts)
    spare = len(vacant) - len(cepts[i])
    choices = [
        head_choice(bisect(vacant, head), bisect(vacant, origin), spare + 1, classes.x[head])
    ]
    for k, (last, j) in enumerate(pairwise(cepts[i]), 2):
        passed = bisect(vacant, last)
        choices.append(tail_choice(bisect(vacant, j) - passed, spare - passed + k, classes.x[j]))
    return choices


@takes_text
def joint_probability(x: Sentence, a: Alignment, y: Sentence, theta: Parameters) -> Probability:
    r"""The probability of `x` with one alignment, under Model 5.

    $$p(x, a \mid y) = W(x, a, y) \prod_{i > 0: \, \phi_i > 0} \Big( d_1(v(\pi_{i1}) \mid \ldots)
    \prod_{k=2}^{\phi_i} d_{>1}(v(\pi_{ik}) - v(\pi_{i,k-1}) \mid \ldots) \Big)$$

    Examples:
        >>> theta = Parameters({"not": {"ne": 0.5, "pas": 0.5}}, {"not": {2: 1.0}}, {}, p1=0)
        >>> joint_probability(["ne", "pas"], [1, 1], ["not"], theta)
        0.25
    """
    words = prod(word_factors(a, y, emissions(x, y, theta.lexicon), theta))
    return words * prod(distortion_factors(x, a, y, theta, placement))


@dataclass(frozen=True)
class Model5(Model4):
    """The steps of EM for Model 5 on one corpus."""

    placement = staticmethod(placement)
