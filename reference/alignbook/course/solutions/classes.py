"""Word classes."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from alignbook.corpus import Sentence, Word


def class_perplexity(sentences: Sequence[Sentence], classes: Mapping[Word, int]) -> float:
    """The perplexity of the sentences under the class bigram model that is counted from them."""
    words = Counter(word for sentence in sentences for word in sentence)
    rows = [[0, *(classes[word] for word in sentence), 0] for sentence in sentences]
    bigrams = Counter(bigram for row in rows for bigram in pairwise(row))
    sizes = Counter(c for row in rows for c in row[1:])
    choosing_classes = sum(n * math.log(n / sizes[c]) for (c, _), n in bigrams.items())
    choosing_words = sum(n * math.log(n / sizes[classes[word]]) for word, n in words.items())
    return math.exp(-(choosing_classes + choosing_words) / bigrams.total())
