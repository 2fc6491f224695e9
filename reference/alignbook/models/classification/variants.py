r"""The mixture models, each a choice of two halves for Eq. 18.

| Name    | $p(y \mid t)$ | $p(x \mid y, t)$          |
|---------|---------------|---------------------------|
| `1gM1m` | unigram       | Model 1                   |
| `1gm`   | unigram       | none: `x` is ignored      |
| `1g1gm` | unigram       | a unigram: `y` is ignored |
| `1gM2m` | unigram       | Model 2                   |
| `2gM1m` | bigram        | Model 1                   |
| `2gm`   | bigram        | none                      |
| `1gC1m` | unigram       | Model 1 on word classes   |
| `2gC1m` | bigram        | Model 1 on word classes   |

The first three names are the paper's. With one component, `1gm` and `1g1gm` are naive Bayes.
"""

from typing import NamedTuple

from alignbook.models.classification.halves import (
    BigramOfY,
    Half,
    Model1Half,
    Model2Half,
    UnigramOfX,
    UnigramOfY,
)


class Variant(NamedTuple):
    """A model: how a topic writes `y`, and how it then writes `x`."""

    language: Half
    translation: Half


UNIGRAM_IBM1 = Variant(UnigramOfY(), Model1Half())
VARIANTS = {
    "1gM1m": UNIGRAM_IBM1,
    "1gm": Variant(UnigramOfY(), Half()),
    "1g1gm": Variant(UnigramOfY(), UnigramOfX()),
    "1gM2m": Variant(UnigramOfY(), Model2Half()),
    "2gM1m": Variant(BigramOfY(), Model1Half()),
    "2gm": Variant(BigramOfY(), Half()),
}
WITH_WORD_CLASSES = {"1gC1m": UnigramOfY(), "2gC1m": BigramOfY()}
"""These give only the language half. The other half holds the word classes, so it is learnt."""
