"""The unigram-IBM1 mixture: each pair has a hidden topic, and each topic has its own model.

These are the equations. `mixture_em` runs them as EM, and `variants` exchanges one half of
Eq. 18 to get the paper's other models. Nothing is smoothed here.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from alignbook.corpus import Corpus, Sentence, Word
from alignbook.inputs import takes_text
from alignbook.models.ibm1 import link_posteriors, translation_probability
from alignbook.models.lexicon import Lexicon, Posteriors, estimate_lexicon, expected_counts
from alignbook.models.unigram import Unigram, sentence_probability
from alignbook.models.unigram_ibm1 import product_rule
from alignbook.probability import Probability, distribution, log_sum, normalise


def total_probability(
    priors: Sequence[Probability], conditionals: Sequence[Probability]
) -> Probability:
    r"""Choose a topic, then let it write the pair (Civera & Juan, Eq. 17).

    $$p(x, y) = \sum_{t=1}^{T} p(t) \, p(x, y \mid t)$$

    Examples:
        >>> total_probability([0.75, 0.25], [0.5, 0.25])
        0.4375
    """
    return sum(prior * p for prior, p in zip(priors, conditionals, strict=True))


def topic_product_rule(language: Probability, translation: Probability) -> Probability:
    r"""Within a topic, a pair is a sentence and then its translation (Civera & Juan, Eq. 18).

    $$p(x, y \mid t) = p(y \mid t) \, p(x \mid y, t)$$

    Examples:
        >>> topic_product_rule(0.5, 0.25)
        0.125
    """
    return product_rule(language, translation)


class Component(NamedTuple):
    r"""The parameters of one topic, a table for each half of Eq. 18 (Civera & Juan, Eq. 22).

    $$\Theta_t = \begin{cases} p(v \mid t) & v \in \mathcal{Y} \\
    p(u \mid v, t) & u \in \mathcal{X}, \; v \in \mathcal{Y} \end{cases}$$

    `language` is a `Unigram`, and `translation` a `Lexicon` with a row for NULL, which the paper
    leaves out. Each `Half` of another model has its own kind of parameters, and a trained
    classifier keeps a `Learnt` for each half.

    Examples:
        >>> Component({"bank": 1.0}, {"bank": {"orilla": 1.0}}).translation["bank"]["orilla"]
        1.0
    """

    language: Any
    translation: Any


class Mixture(NamedTuple):
    r"""All that the mixture learns (Civera & Juan, Eq. 21).

    $$\Theta = (p(1), \dots, p(T); \; \Theta_1, \dots, \Theta_T)$$

    Examples:
        >>> river = Component({"bank": 1.0}, {"bank": {"orilla": 1.0}})
        >>> money = Component({"bank": 1.0}, {"bank": {"banco": 1.0}})
        >>> Mixture([0.25, 0.75], [river, money]).priors[1]
        0.75
    """

    priors: Sequence[Probability]
    components: Sequence[Component]


@takes_text
def component_probability(x: Sentence, y: Sentence, component: Component) -> Probability:
    r"""The probability of a pair in one topic (Civera & Juan, Eq. 20).

    $$p(x, y \mid t; \Theta_t) = \prod_{i=1}^{|y|} p(y_i \mid t)
    \prod_{j=1}^{|x|} \sum_{i=0}^{|y|} \frac{1}{|y| + 1} \, p(x_j \mid y_i, t)$$

    Examples:
        >>> river = Component({"bank": 0.5}, {None: {"orilla": 0.25}, "bank": {"orilla": 0.75}})
        >>> component_probability(["orilla"], ["bank"], river)
        0.25
    """
    unigram, lexicon = component
    return topic_product_rule(
        sentence_probability(y, unigram), translation_probability(x, y, lexicon)
    )


@takes_text
def mixture_probability(x: Sentence, y: Sentence, mixture: Mixture) -> Probability:
    r"""The probability of a pair under the unigram-IBM1 mixture (Civera & Juan, Eq. 19).

    $$p(x, y; \Theta) = \sum_{t=1}^{T} p(t) \, p(x, y \mid t; \Theta_t)$$

    Examples:
        >>> river = Component({"bank": 0.5}, {"bank": {"orilla": 1.0}})
        >>> money = Component({"bank": 1.0}, {"bank": {"banco": 1.0}})
        >>> mixture_probability(["orilla"], ["bank"], Mixture([0.25, 0.75], [river, money]))
        0.125
    """
    conditionals = [component_probability(x, y, component) for component in mixture.components]
    return total_probability(mixture.priors, conditionals)


def responsibilities(
    priors: Sequence[Probability], conditionals: Sequence[Probability]
) -> list[Probability]:
    r"""How likely each topic is to have written a pair: the $z$ that the paper never defines.

    $$z_{nt}^{(k)} = \frac{p(t)^{(k)} \, p(x_n, y_n \mid t)^{(k)}}
    {\sum_{t'} p(t')^{(k)} \, p(x_n, y_n \mid t')^{(k)}}$$

    There is one $z$ for the whole pair, and both halves of Eq. 18 are in it.

    Examples:
        >>> responsibilities([0.5, 0.5], [0.375, 0.125])
        [0.75, 0.25]
    """
    return normalise([prior * p for prior, p in zip(priors, conditionals, strict=True)])


def posterior_from_logs(scores: Sequence[float]) -> list[Probability]:
    r"""The same $z$ from $s_t = \log p(t) + \log p(x, y \mid t)$, which does not underflow.

    $$z_t = \exp\Big(s_t - \log \sum_{t'} e^{s_{t'}}\Big)$$

    Examples:
        >>> [round(z, 2) for z in posterior_from_logs([-1000, -1001])]
        [0.73, 0.27]
    """
    total = log_sum(scores)
    return [math.exp(score - total) if score > -math.inf else 0.0 for score in scores]


@takes_text
def topic_alignment_posteriors(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    r"""Where each word of `x` came from, if the topic is known (Civera & Juan, Eq. 23).

    $$a_{njit}^{(k)} = \frac{p(x_{nj} \mid y_{ni}, t)^{(k)}}
    {\sum_{i'=0}^{|y_n|} p(x_{nj} \mid y_{ni'}, t)^{(k)}}$$

    This is Eq. 14 with the topic's own lexicon. Each row sums to 1, however unlikely the topic.

    Examples:
        >>> river = {None: {"orilla": 0.125}, "bank": {"orilla": 0.375}}
        >>> topic_alignment_posteriors(["orilla"], ["bank"], river)
        [[0.25, 0.75]]
    """
    return link_posteriors(x, y, lexicon)


def estimate_prior(z: Sequence[Probability]) -> Probability:
    r"""A topic's prior is its mean responsibility for the pairs (Civera & Juan, Eq. 24).

    $$p(t)^{(k+1)} = \frac{1}{N} \sum_n z_{nt}^{(k)}$$

    Examples:
        >>> estimate_prior([1.0, 0.5])
        0.75
    """
    return sum(z) / len(z)


@takes_text
def estimate_topic_unigram(sentences: Iterable[Sentence], z: Sequence[Probability]) -> Unigram:
    r"""A topic's word frequencies, counting sentence $n$ as $z_{nt}$ (Civera & Juan, Eq. 25).

    $$p(v \mid t)^{(k+1)} = \frac{\sum_n z_{nt}^{(k)} \sum_{i: y_{ni} = v} 1}
    {\sum_{v'} \sum_n z_{nt}^{(k)} \sum_{i: y_{ni} = v'} 1}$$

    Examples:
        >>> estimate_topic_unigram([["river", "bank"], ["bank"]], [0.25, 0.5])
        {'river': 0.25, 'bank': 0.75}
    """
    return distribution(word_counts(sentences, z))


def word_counts(sentences: Iterable[Sentence], z: Sequence[Probability]) -> dict[Word, float]:
    """The numerator of Eq. 25, for every word. Counts of zero are not stored."""
    counts: dict[Word, float] = {}
    for y, z_n in zip(sentences, z, strict=True):
        if z_n:
            for v in y:
                counts[v] = counts.get(v, 0) + z_n
    return counts


@takes_text
def estimate_topic_lexicon(
    corpus: Corpus, z: Sequence[Probability], a: Iterable[Posteriors]
) -> Lexicon:
    r"""A topic's lexicon, counting each link as $z$ times $a$ (Civera & Juan, Eq. 26).

    $$p(u \mid v, t)^{(k+1)} =
    \frac{\sum_n z_{nt}^{(k)} \sum_{j: x_{nj} = u} \sum_{i: y_{ni} = v} a_{njit}^{(k)}}
    {\sum_{u'} \sum_n z_{nt}^{(k)} \sum_{j: x_{nj} = u'} \sum_{i: y_{ni} = v} a_{njit}^{(k)}}$$

    In our copy of the paper the denominator sums over $n$ twice; its first sum is over $u'$.

    Examples:
        >>> corpus = [(["orilla"], ["bank"]), (["banco"], ["bank"])]
        >>> estimate_topic_lexicon(corpus, [0.75, 0.25], [[[0, 1]], [[0, 1]]])
        {'bank': {'orilla': 0.75, 'banco': 0.25}}
    """
    return estimate_lexicon(expected_counts(corpus, map(weighted, z, a)))


def weighted(z: Probability, a: Posteriors) -> Posteriors:
    r"""The chance of a topic and a link together, $z_{nt} \, a_{njit}$, for one pair."""
    return [[z * a_ji for a_ji in a_j] for a_j in a]
