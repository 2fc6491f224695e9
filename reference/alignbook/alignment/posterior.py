"""Which alignment produced this pair? Bayes's rule, for any model and by brute force.

Nabhan et al. write f for our `x` and e for our `y`. Every function here visits all alignments, so
it suits tiny pairs only: it is the definition that each model's shortcut is tested against.
"""

from alignbook.corpus import Alignment, Sentence
from alignbook.inputs import takes_text
from alignbook.models.alignments import MAX_ALIGNMENTS, Joint, all_alignments, sum_over_alignments
from alignbook.models.lexicon import Posteriors
from alignbook.probability import Probability, first_best, normalise


@takes_text
def alignment_probability(
    x: Sentence, a: Alignment, y: Sentence, joint: Joint, limit: int = MAX_ALIGNMENTS
) -> Probability:
    r"""The probability of one alignment, once both sentences are known (Nabhan et al., Eq. 1).

    $$p(a \mid x, y) = \frac{p(x, a \mid y)}{p(x \mid y)}$$

    If the model cannot produce the pair at all, every alignment gets 0.

    Examples:
        >>> joint = lambda x, a, y: [0.125, 0.375][a[0]]
        >>> alignment_probability(["casa"], [1], ["house"], joint)
        0.75
    """
    marginal = marginal_probability(x, y, joint, limit)
    return joint(x, a, y) / marginal if marginal else 0


@takes_text
def total_posterior(
    x: Sentence, y: Sentence, joint: Joint, limit: int = MAX_ALIGNMENTS
) -> Probability:
    r"""Eq. 1 summed over all alignments, which must give 1 (Nabhan et al., Eq. 2).

    $$\sum_a p(a \mid x, y) = \sum_a \frac{p(x, a \mid y)}{p(x \mid y)}$$

    Examples:
        >>> total_posterior(["casa"], ["house"], lambda x, a, y: [0.125, 0.375][a[0]])
        1.0
    """
    return sum(normalise([joint(x, a, y) for a in all_alignments(x, y, limit)]))


@takes_text
def marginal_probability(
    x: Sentence, y: Sentence, joint: Joint, limit: int = MAX_ALIGNMENTS
) -> Probability:
    r"""The only denominator that makes Eq. 2 equal 1 (Nabhan et al., Eq. 3).

    $$p(x \mid y) = \sum_a p(x, a \mid y)$$

    The two papers meet here: this is Eq. 6 of Civera and Juan.

    Examples:
        >>> marginal_probability(["casa"], ["house"], lambda x, a, y: [0.125, 0.375][a[0]])
        0.5
    """
    return sum_over_alignments(x, y, joint, limit)


@takes_text
def enumerated_link_posteriors(
    x: Sentence, y: Sentence, joint: Joint, limit: int = MAX_ALIGNMENTS
) -> Posteriors:
    r"""The probability of each link: that of all the alignments which contain it.

    $$p(a_j = i \mid x, y) = \sum_{a : a_j = i} p(a \mid x, y)$$

    Examples:
        >>> joint = lambda x, a, y: [0.125, 0.375][a[0]]
        >>> enumerated_link_posteriors(["casa"], ["house"], joint)
        [[0.25, 0.75]]
    """
    mass: list[list[Probability]] = [[0] * (len(y) + 1) for _ in x]
    for a in all_alignments(x, y, limit):
        p = joint(x, a, y)
        for j, i in enumerate(a):
            mass[j][i] += p
    return [normalise(row) for row in mass]


@takes_text
def enumerated_best_alignment(
    x: Sentence, y: Sentence, joint: Joint, limit: int = MAX_ALIGNMENTS
) -> Alignment:
    r"""The Viterbi alignment. Eq. 1's denominator is the same for all, so it can be left out.

    $$\hat a = \operatorname*{argmax}_a \; p(x, a \mid y)$$

    Of equally good vectors, the first in dictionary order wins.

    Examples:
        >>> enumerated_best_alignment(["casa"], ["house"], lambda x, a, y: [0.125, 0.375][a[0]])
        [1]
    """
    alignments = list(all_alignments(x, y, limit))
    return list(alignments[first_best([joint(x, a, y) for a in alignments])])
