r"""The models of the paper, each a choice of two halves for Eq. 18.

| Name    | $p(y \mid t)$ | $p(x \mid y, t)$          |
|---------|---------------|---------------------------|
| `1gM1m` | unigram       | Model 1                   |
| `1gm`   | unigram       | none: `x` is ignored      |
| `1g1gm` | unigram       | a unigram: `y` is ignored |
| `1gM2m` | unigram       | Model 2                   |
| `2gM1m` | bigram        | Model 1                   |
| `2gm`   | bigram        | none                      |

The first three names are the paper's. With one component, `1gm` and `1g1gm` are naive Bayes.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from alignbook.corpus import NULL, Corpus
from alignbook.models import ibm2
from alignbook.models.classification.bigram import bigram_probabilities, estimate_bigram
from alignbook.models.ibm1 import generation_probability
from alignbook.models.lexicon import Lexicon, uniform_lexicon
from alignbook.models.mixture import (
    estimate_topic_lexicon,
    estimate_topic_unigram,
    topic_alignment_posteriors,
    weighted,
)
from alignbook.models.unigram import word_probability
from alignbook.probability import Probability


class Half(NamedTuple):
    """One factor of Eq. 18: how its table scores a pair, and how EM improves the table."""

    factors: Callable[..., list[Probability]]
    """`factors(x, y, table)`: the probability of each word that this half writes."""
    update: Callable[..., Any]
    """`update(corpus, z, table)`: the next table of a topic with responsibilities `z`."""
    uniform: Callable[[Corpus, bool], Any] = lambda corpus, null: None
    """`uniform(corpus, null)`: the table that a translation half starts from."""


def _update_model1(corpus: Corpus, z: Sequence[Probability], lexicon: Lexicon) -> Lexicon:
    a = (topic_alignment_posteriors(x, y, lexicon) for x, y in corpus)
    return estimate_topic_lexicon(corpus, z, a)


def _update_model2(
    corpus: Corpus, z: Sequence[Probability], theta: ibm2.Parameters
) -> ibm2.Parameters:
    a = [ibm2.link_posteriors(x, y, theta) for x, y in corpus]
    positions = ibm2.position_counts(corpus, map(weighted, z, a), pooled=False)
    return ibm2.Parameters(estimate_topic_lexicon(corpus, z, a), ibm2.estimate_positions(positions))


UNIGRAM = Half(
    lambda x, y, unigram: [word_probability(v, unigram) for v in y],
    lambda corpus, z, _: estimate_topic_unigram((y for _, y in corpus), z),
)
BIGRAM = Half(
    lambda x, y, bigram: bigram_probabilities(y, bigram),
    lambda corpus, z, _: estimate_bigram((y for _, y in corpus), z),
)
MODEL1 = Half(
    lambda x, y, lexicon: [generation_probability(u, y, lexicon) for u in x],
    _update_model1,
    uniform_lexicon,
)
MODEL2 = Half(
    lambda x, y, theta: [sum(scores) for scores in ibm2.pair_scores(x, y, theta)],
    _update_model2,
    lambda corpus, null: ibm2.Parameters(uniform_lexicon(corpus, null)),
)
X_UNIGRAM = Half(
    lambda x, y, unigram: [word_probability(u, unigram) for u in x],
    lambda corpus, z, _: estimate_topic_unigram((x for x, _ in corpus), z),
    lambda corpus, null: dict(uniform_lexicon(corpus)[NULL]),
)
NOTHING = Half(lambda x, y, _: [], lambda corpus, z, table: table)


class Variant(NamedTuple):
    """A model: how a topic writes `y`, and how it then writes `x`."""

    language: Half
    translation: Half


UNIGRAM_IBM1 = Variant(UNIGRAM, MODEL1)
VARIANTS = {
    "1gM1m": UNIGRAM_IBM1,
    "1gm": Variant(UNIGRAM, NOTHING),
    "1g1gm": Variant(UNIGRAM, X_UNIGRAM),
    "1gM2m": Variant(UNIGRAM, MODEL2),
    "2gM1m": Variant(BIGRAM, MODEL1),
    "2gm": Variant(BIGRAM, NOTHING),
}
