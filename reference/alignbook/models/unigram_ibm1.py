"""The unigram-IBM1 model of a pair: a unigram writes `y`, then Model 1 translates it into `x`.

The two halves share no parameter, so they are learnt apart: the unigram by counting, the lexicon
by EM.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from alignbook.corpus import Corpus, Sentence, possible_pairs
from alignbook.inputs import Pairs, as_corpus, takes_text
from alignbook.models.em import Engine, Iteration, em, reference
from alignbook.models.ibm1 import Model1, log_translation_probability, translation_probability
from alignbook.models.lexicon import Lexicon, LexiconCounts, uniform_lexicon
from alignbook.models.unigram import (
    Unigram,
    estimate_unigram,
    log_sentence_probability,
    sentence_probability,
)
from alignbook.probability import Probability


def product_rule(language: Probability, translation: Probability) -> Probability:
    r"""A pair is a sentence `y`, and then its translation `x` (Civera & Juan, Eq. 2).

    $$p(x, y) = p(y) \, p(x \mid y)$$

    Examples:
        >>> product_rule(0.5, 0.25)
        0.125
    """
    return language * translation


class Parameters(NamedTuple):
    r"""All that the unigram-IBM1 model learns (Civera & Juan, Eq. 12).

    $$\Theta = \begin{cases} p(v) & v \in \mathcal{Y} \\
    p(u \mid v) & u \in \mathcal{X}, \; v \in \mathcal{Y} \end{cases}$$

    The lexicon also has a row for NULL, which the paper leaves out. The unigram has none.

    Examples:
        >>> Parameters({"house": 1.0}, {"house": {"casa": 1.0}}).lexicon["house"]["casa"]
        1.0
    """

    unigram: Unigram
    lexicon: Lexicon


@takes_text
def pair_probability(x: Sentence, y: Sentence, theta: Parameters) -> Probability:
    r"""The probability of a pair under the unigram-IBM1 model (Civera & Juan, Eq. 11).

    $$p(x, y; \Theta) = \prod_{i=1}^{|y|} p(y_i)
    \prod_{j=1}^{|x|} \sum_{a_j=0}^{|y|} \frac{1}{|y| + 1} \, p(x_j \mid y_{a_j})$$

    Examples:
        >>> theta = Parameters({"house": 0.5}, {None: {"casa": 0.25}, "house": {"casa": 0.75}})
        >>> pair_probability(["casa"], ["house"], theta)
        0.25
    """
    return product_rule(
        sentence_probability(y, theta.unigram), translation_probability(x, y, theta.lexicon)
    )


@takes_text
def log_pair_probability(x: Sentence, y: Sentence, theta: Parameters) -> float:
    r"""The logarithm of Eq. 11, which does not underflow on long sentences.

    $$\log p(x, y; \Theta) = \log p(y) + \log p(x \mid y)$$
    """
    unigram, lexicon = theta
    return log_sentence_probability(y, unigram) + log_translation_probability(x, y, lexicon)


@takes_text
def log_likelihood(corpus: Corpus, theta: Parameters) -> float:
    r"""How well the parameters explain a corpus of independent pairs (Civera & Juan, Eq. 13).

    $$L(\Theta) = \sum_n \log p(x_n, y_n; \Theta)$$

    Examples:
        >>> theta = Parameters({"house": 0.5}, {None: {"casa": 0.25}, "house": {"casa": 0.75}})
        >>> round(log_likelihood([(["casa"], ["house"])] * 2, theta), 4)  # 2 log 1/4
        -2.7726
    """
    return sum(log_pair_probability(x, y, theta) for x, y in corpus)


@dataclass(frozen=True)
class UnigramModel1:
    """The two steps of EM for unigram-IBM1: Model 1's, beside a unigram that never moves."""

    model1: Model1
    unigram: Unigram

    def e_step(self, theta: Parameters) -> tuple[LexiconCounts, float]:
        """Model 1's counts (Eq. 14), and Eq. 13 as the sum of its two halves."""
        counts, translation = self.model1.e_step(theta.lexicon)
        language = sum(log_sentence_probability(y, theta.unigram) for _, y in self.model1.corpus)
        return counts, language + translation

    def m_step(self, counts: LexiconCounts) -> Parameters:
        """The relative frequencies (Eq. 15) and the new lexicon (Eq. 16)."""
        return Parameters(self.unigram, self.model1.m_step(counts))


def train(
    corpus: Pairs, iterations: int = 5, *, null: bool = True, engine: Engine = reference
) -> Iterator[Iteration[Parameters]]:
    """EM from the uniform lexicon: yields the start, then the result of each iteration."""
    possible = possible_pairs(as_corpus(corpus), null)
    unigram = estimate_unigram(y for _, y in possible)
    start = Parameters(unigram, uniform_lexicon(possible, null))
    return em(UnigramModel1(engine(Model1(possible)), unigram), start, iterations)
