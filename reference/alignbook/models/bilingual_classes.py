"""Bilingual word classes (Och, 1999): classes of `x` that translate the classes of `y`.

Classes that are found in each language apart need not correspond. Here only those of `y` come from
its own text. The words of `x` are then grouped by the classes of the words that they are linked to.
That is the class bigram model again, with a word's translation in place of the word before it.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from alignbook.corpus import Corpus, Links, Word
from alignbook.inputs import takes_text
from alignbook.models.exchange import PASSES, Token, exchange
from alignbook.models.word_classes import Classes, word_classes

UNLINKED: Final = -1
"""The class of NULL, which produces the words of `x` that have no link."""


def link_counts(
    corpus: Corpus, links: Iterable[Links], y_classes: Classes
) -> Counter[tuple[Token, Token]]:
    r"""How often each word of `x` is linked to a word of each class of `y`.

    $$n(c, u) = \sum_n \sum_{(j, i) \in A_n} \delta(C(y_{ni}), c) \, \delta(x_{nj}, u)$$

    Examples:
        >>> corpus = [(["la", "casa"], ["home"])]
        >>> dict(link_counts(corpus, [{(1, 0)}], {"home": 7}))
        {(7, 'casa'): 1, (-1, 'la'): 1}
    """
    counts: Counter[tuple[Token, Token]] = Counter()
    for (x, y), found in zip(corpus, links, strict=True):
        linked = {j for j, _ in found}
        counts.update((y_classes[y[i]], x[j]) for j, i in sorted(found))
        counts.update((UNLINKED, u) for j, u in enumerate(x) if j not in linked)
    return counts


@takes_text
def bilingual_classes(
    corpus: Corpus, links: Iterable[Links], count: int = 50, *, passes: int = PASSES, seed: int = 0
) -> tuple[dict[Word, int], dict[Word, int]]:
    r"""The classes $D$ of the words of `x`, and $C$ of those of `y`, given each pair's links.

    $$\begin{aligned}
    \hat C &= \operatorname*{argmax}_C \prod_{n, i} p(y_{ni} \mid y_{n,i-1}; C) \\
    \hat D &= \operatorname*{argmax}_D \prod_n \prod_{(j, i) \in A_n}
    p(D(x_{nj}) \mid \hat C(y_{ni})) \, p(x_{nj} \mid D(x_{nj})) \end{aligned}$$

    Each side numbers its own classes, so equal numbers need not be translations of each other.

    Examples:
        >>> from alignbook.corpus import pairs
        >>> corpus = pairs("un perro | a dog", "el gato | the cat", "el perro | the dog")
        >>> bilingual_classes(corpus, [{(0, 0), (1, 1)}] * 3, count=2)[0]
        {'el': 1, 'perro': 2, 'gato': 2, 'un': 1}
    """
    y_classes = word_classes((y for _, y in corpus), count, passes=passes, seed=seed)
    return exchange(link_counts(corpus, links, y_classes), count, passes, seed), y_classes
