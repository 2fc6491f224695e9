"""IBM Model 1: each word of `x` picks a position of `y` at random and translates the word there.

Word order plays no part, which is what lets the sum over alignments factorise. The lexicon and
its M step are in `lexicon`; the sum that Eq. 10 shortens is in `alignments`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from alignbook.corpus import (
    NULL,
    Alignment,
    Corpus,
    LinkPosteriors,
    Sentence,
    Word,
    possible_pairs,
    with_null,
)
from alignbook.inputs import Pairs, as_corpus, takes_text
from alignbook.models.alignments import MAX_ALIGNMENTS, all_alignments
from alignbook.models.em import Engine, Iteration, em, reference
from alignbook.models.lexicon import (
    Lexicon,
    LexiconCounts,
    Posteriors,
    by_link,
    estimate_lexicon,
    expected_counts,
    lexical_probability,
    uniform_lexicon,
)
from alignbook.models.protocol import AlignmentModel, Trained
from alignbook.probability import Probability, first_best, log, normalise


def position_probability(y: Sentence, null: bool = True) -> Fraction:
    r"""The assumption that every position of `y` is equally likely (Civera & Juan, Eq. 8).

    $$p(a_j \mid x_1^{j-1}, a_1^{j-1}, y) := \frac{1}{|y| + 1}$$

    The extra position is NULL's. A model without NULL has $|y|$ positions.

    Examples:
        >>> position_probability(["the", "house"])
        Fraction(1, 3)
    """
    positions = len(y) + 1 if null else len(y)
    return Fraction(1, positions) if positions else Fraction(0)


@takes_text
def joint_probability(x: Sentence, a: Alignment, y: Sentence, lexicon: Lexicon) -> Probability:
    r"""The probability of `x` with one alignment: Eq. 7 under the assumptions of Eqs. 8 and 9.

    $$p(x, a \mid y) = \prod_{j=1}^{|x|} \frac{1}{|y| + 1} \, p(x_j \mid y_{a_j})$$

    Examples:
        >>> lexicon = {NULL: {"casa": 0.25}, "house": {"casa": 0.75}}
        >>> joint_probability(["casa"], [1], ["house"], lexicon)
        0.375
    """
    probability: Probability = 1
    for j, u in enumerate(x):
        v = with_null(y)[a[j]]
        probability *= position_probability(y, NULL in lexicon) * lexical_probability(u, v, lexicon)
    return probability


@takes_text
def enumerated_probability(
    x: Sentence, y: Sentence, lexicon: Lexicon, limit: int = MAX_ALIGNMENTS
) -> Probability:
    r"""Model 1 the slow way, one alignment at a time (Civera & Juan, Eq. 10, first line).

    $$p(x \mid y) = \sum_a \prod_{j=1}^{|x|} \frac{1}{|y| + 1} \, p(x_j \mid y_{a_j})$$

    Examples:
        >>> lexicon = {NULL: {"la": 0.75, "casa": 0.25}, "house": {"la": 0.5, "casa": 0.5}}
        >>> enumerated_probability(["la", "casa"], ["house"], lexicon)
        0.234375
    """
    return sum(joint_probability(x, a, y, lexicon) for a in all_alignments(x, y, limit))


@takes_text
def generation_probability(u: Word, y: Sentence, lexicon: Lexicon) -> Probability:
    r"""The probability that `y` produces the word `u`, from any position: one factor of Eq. 10.

    $$p(u \mid y) = \sum_{i=0}^{|y|} \frac{1}{|y| + 1} \, p(u \mid y_i)$$

    Examples:
        >>> lexicon = {NULL: {"casa": 0.25}, "house": {"casa": 0.5}}
        >>> generation_probability("casa", ["house"], lexicon)
        0.375
    """
    total = sum(lexical_probability(u, v, lexicon) for v in with_null(y))
    return position_probability(y, NULL in lexicon) * total


@takes_text
def translation_probability(x: Sentence, y: Sentence, lexicon: Lexicon) -> Probability:
    r"""Model 1 the quick way, with sum and product exchanged (Civera & Juan, Eq. 10).

    $$p(x \mid y) = \prod_{j=1}^{|x|} \sum_{a_j=0}^{|y|} \frac{1}{|y| + 1} \, p(x_j \mid y_{a_j})$$

    Examples:
        >>> lexicon = {NULL: {"la": 0.75, "casa": 0.25}, "house": {"la": 0.5, "casa": 0.5}}
        >>> translation_probability(["la", "casa"], ["house"], lexicon)
        0.234375
    """
    return prod(generation_probability(u, y, lexicon) for u in x)


@takes_text
def log_translation_probability(x: Sentence, y: Sentence, lexicon: Lexicon) -> float:
    r"""The logarithm of Eq. 10, which does not underflow on long sentences.

    $$\log p(x \mid y) = \sum_{j=1}^{|x|} \log p(x_j \mid y)$$

    Examples:
        >>> round(log_translation_probability(["la"] * 400, ["the"], {"the": {"la": 0.1}}))
        -921
    """
    return sum(log(generation_probability(u, y, lexicon)) for u in x)


@takes_text
def alignment_posterior(u: Word, y: Sentence, lexicon: Lexicon) -> list[Probability]:
    r"""How likely each position of `y` is to have produced `u` (Civera & Juan, Eq. 14).

    $$a_{nji}^{(k)} = \frac{p(x_{nj} \mid y_{ni})^{(k)}}
    {\sum_{i'=0}^{|y_n|} p(x_{nj} \mid y_{ni'})^{(k)}}$$

    Position 0 is NULL. In our copy of the paper the sum runs to $|y_{ni}|$, a misprint.

    Examples:
        >>> lexicon = {NULL: {"casa": 0.125}, "house": {"casa": 0.375}}
        >>> alignment_posterior("casa", ["house"], lexicon)
        [0.25, 0.75]
    """
    return normalise([lexical_probability(u, v, lexicon) for v in with_null(y)])


@takes_text
def link_posteriors(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    """Eq. 14 for every word of `x`: one row for each `j`, one column for each `i`."""
    return [alignment_posterior(u, y, lexicon) for u in x]


@takes_text
def best_alignment(x: Sentence, y: Sentence, lexicon: Lexicon) -> Alignment:
    r"""The most probable (Viterbi) alignment. The words choose independently.

    $$\hat a_j = \operatorname*{argmax}_{0 \le i \le |y|} \; p(x_j \mid y_i)$$

    The first of equal positions wins, so a word that nothing explains goes to NULL.

    Examples:
        >>> lexicon = {"green": {"verde": 0.9, "casa": 0.1}, "house": {"casa": 1.0}}
        >>> best_alignment(["casa", "verde", "ya"], ["green", "house"], lexicon)
        [2, 1, 0]
    """
    return [first_best(row) for row in link_posteriors(x, y, lexicon)]


@dataclass(frozen=True)
class Model1(AlignmentModel[Lexicon, LexiconCounts]):
    """Model 1 on one corpus: where EM starts, its two steps, and the links that result."""

    corpus: Corpus
    null: bool = True

    def start(self, before: Trained | None = None) -> Lexicon:
        """The uniform lexicon, unless an earlier stage has learnt a better one."""
        return before.lexicon if before else uniform_lexicon(self.corpus, self.null)

    def e_step(self, lexicon: Lexicon) -> tuple[LexiconCounts, float]:
        """Count every possible link by its posterior (Eq. 14)."""
        posteriors = (link_posteriors(x, y, lexicon) for x, y in self.corpus)
        log_likelihood = sum(log_translation_probability(x, y, lexicon) for x, y in self.corpus)
        return expected_counts(self.corpus, posteriors), log_likelihood

    def m_step(self, counts: LexiconCounts) -> Lexicon:
        """Turn the counts into probabilities (Eq. 16)."""
        return estimate_lexicon(counts)

    def lexicon(self, lexicon: Lexicon) -> Lexicon:
        """The lexicon is all that Model 1 learns."""
        return lexicon

    def posteriors(self, lexicon: Lexicon) -> Iterator[LinkPosteriors]:
        """The probability of each link of each pair (Eq. 14)."""
        return (by_link(link_posteriors(x, y, lexicon)) for x, y in self.corpus)

    def best_alignments(self, lexicon: Lexicon) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        return [best_alignment(x, y, lexicon) for x, y in self.corpus]


def step(corpus: Pairs, lexicon: Lexicon, engine: Engine = reference) -> Lexicon:
    """One iteration of EM from a lexicon of your own.

    Examples:
        >>> from alignbook.corpus import pairs
        >>> corpus = pairs("casa verde | green house", "la casa | the house")
        >>> start = uniform_lexicon(corpus, null=False, one=Fraction(1))
        >>> step(corpus, step(corpus, start))["house"]["casa"]
        Fraction(3, 5)
    """
    model = engine(Model1(as_corpus(corpus)))
    counts, _ = model.e_step(lexicon)
    return model.m_step(counts)


def train(
    corpus: Pairs, iterations: int = 5, *, null: bool = True, engine: Engine = reference
) -> Iterator[Iteration[Lexicon]]:
    """EM from the uniform lexicon: yields the start, then the result of each iteration.

    Without NULL, a pair with an empty `y` is impossible under any lexicon, and is left out.

    Examples:
        >>> from alignbook.corpus import pairs
        >>> corpus = pairs("casa verde | green house", "la casa | the house")
        >>> [round(iteration.log_likelihood, 2) for iteration in train(corpus, 3, null=False)]
        [-4.39, -3.35, -3.24, -3.13]
    """
    model = Model1(possible_pairs(as_corpus(corpus), null), null)
    return em(engine(model), model.start(), iterations)
