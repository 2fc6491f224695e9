"""Smoothing: how a trained topic scores text that it has never seen.

The paper does not say, and without it one new word rules a class out. EM is left exact. Only when
predicting is each estimate mixed with one of lower order, which depends on less and so has seen
more. A word that no class has seen is skipped.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from math import fsum, inf
from typing import NamedTuple

from alignbook.corpus import Given, Word
from alignbook.errors import InputError
from alignbook.inputs import as_number
from alignbook.models import ibm2
from alignbook.models.lexicon import Lexicon, LexiconCounts
from alignbook.probability import Probability


@dataclass(frozen=True)
class Smoothing:
    """How far each estimate is trusted."""

    pseudocount: float = 0.1
    """Added to the count of every word."""
    discount: float = 0.85
    """Taken from the count of every bigram and trigram."""
    topic: float = 0.5
    """The weight of a topic's own words and bigrams. The rest goes to its whole class's."""
    lexicon: float = 0.3
    """The weight of the translation model. The rest goes to the topic's unigram of `x`."""
    positions: float = 0.5
    """The weight of Model 2. The rest goes to Model 1."""

    def __post_init__(self) -> None:
        vars(self).update({name: as_number(value, name) for name, value in vars(self).items()})
        if not (0 < self.pseudocount < inf and 0 < self.discount < inf):
            raise InputError("the pseudocount and the discount must be more than 0")
        if not (0 <= self.lexicon < 1 and 0 <= self.topic <= 1 and 0 <= self.positions <= 1):
            raise InputError("weights must be from 0 to 1, and the lexicon's less than 1")


def additive(count: float, total: float, size: int, pseudocount: float) -> Probability:
    r"""A word's probability, as if all `size` known words had been seen a little more often.

    $$\tilde p(v) = \frac{c(v) + \alpha}{\sum_{v'} c(v') + \alpha \, |\mathcal{Y}|}$$

    Examples:
        >>> additive(0, 7, 10, 0.1)
        0.0125
    """
    return (count + pseudocount) / (total + pseudocount * size)


def interpolated(higher: float, lower: float, weight: float) -> float:
    r"""A weighted mean of a higher-order estimate, which is detailed, and a safer lower-order one.

    $$\tilde p = \lambda \, p_\text{higher} + (1 - \lambda) \, p_\text{lower}$$

    Examples:
        >>> interpolated(0.0, 0.5, 0.25)
        0.375
    """
    return weight * higher + (1 - weight) * lower


class Successors(NamedTuple):
    """The words that followed one history, such as one word, with their counts."""

    counts: Mapping[Word, float]
    total: float
    back_off_mass: float
    """All that discounting takes from the counts."""


NO_SUCCESSORS = Successors({}, 0, 0)


def successors(counts: Mapping[Word, float], discount: float) -> Successors:
    r"""Add up the counts after a history $h$, and what a discount of $d$ takes from them.

    $$b(h) = \sum_v \min(c(h, v), d)$$

    Examples:
        >>> successors({"house": 3, "book": 1}, discount=0.5)
        Successors(counts={'house': 3, 'book': 1}, total=4.0, back_off_mass=1.0)
    """
    taken = [min(count, discount) for count in counts.values()]
    return Successors(counts, fsum(counts.values()), fsum(taken))


def discounted(v: Word, after: Successors, lower: Probability, discount: float) -> Probability:
    r"""Absolute discounting: each count gives up a little, and the lower order divides that up.

    $$\tilde p(v \mid h) = \frac{\max(c(h, v) - d, 0) + b(h) \, p_\text{lower}(v)}
    {\sum_{v'} c(h, v')}$$

    After a history $h$ that nothing has ever followed, the lower order decides alone.

    Examples:
        >>> discounted("house", successors({"house": 3, "book": 1}, 0.5), lower=0.25, discount=0.5)
        0.6875
    """
    counts, total, back_off_mass = after
    if not total:
        return lower
    return (max(counts.get(v, 0) - discount, 0) + back_off_mass * lower) / total


@dataclass(frozen=True, eq=False)
class Learnt:
    """What a classifier keeps of one half of a topic. The tables that the half lacks are empty.

    Words and bigrams are counts, weighted by $z$, since smoothing needs to know how much was seen.
    """

    words: Mapping[Word, float]
    bigrams: LexiconCounts = field(default_factory=dict)
    lexicon: Lexicon = field(default_factory=dict)
    positions: ibm2.Positions = field(default_factory=dict)

    @cached_property
    def total(self) -> float:
        """How many words were seen."""
        return fsum(self.words.values())

    def frequency(self, word: Word) -> Probability:
        """The word's count divided by the total."""
        return self.words.get(word, 0) / self.total if self.total else 0.0


def pooled(topics: Sequence[Learnt]) -> Learnt:
    """The words and bigrams of several topics, added up."""
    words: Counter[Word] = Counter()
    bigrams: dict[Given, Counter[Word]] = defaultdict(Counter)
    for topic in topics:
        words.update(topic.words)
        for w, row in topic.bigrams.items():
            bigrams[w].update(row)
    return Learnt(words, dict(bigrams))


class Smoother:
    """Smooths one half of each of a class's `topics`, with the help of the `whole` class.

    The methods take what one of the topics has learnt as `own`. `known` is the vocabulary of all
    the classes. Any other word gets the probability 1, so that it changes no product.
    """

    def __init__(self, topics: Sequence[Learnt], known: Set[Word], smoothing: Smoothing) -> None:
        self.whole = topics[0] if len(topics) == 1 else pooled(topics)
        self.known, self.smoothing = known, smoothing
        self.after = {
            learnt: {w: successors(row, smoothing.discount) for w, row in learnt.bigrams.items()}
            for learnt in {*topics, self.whole}
        }

    def unigram(self, word: Word, own: Learnt) -> Probability:
        """The probability of a word in a topic. A topic with no words follows its class."""
        return self.unigram_at(word, (own if own.total else self.whole).frequency(word))

    def unigram_at(self, word: Word, frequency: Probability) -> Probability:
        """The probability of a word that has this `frequency` in its topic."""
        if word not in self.known:
            return 1.0
        total, counts = self.whole.total, self.whole.words
        count = interpolated(frequency * total, counts.get(word, 0), self.smoothing.topic)
        return additive(count, total, len(self.known), self.smoothing.pseudocount)

    def bigram(self, w: Given, v: Word, own: Learnt) -> Probability:
        """The probability of `v` after `w` in a topic."""
        if v not in self.known:
            return 1.0
        lower = self.unigram(v, own)
        in_topic = self.discounted(w, v, own, lower)
        if own is self.whole:
            return in_topic
        in_class = self.discounted(w, v, self.whole, lower)
        return interpolated(in_topic, in_class, self.smoothing.topic)

    def discounted(self, w: Given, v: Word, learnt: Learnt, lower: Probability) -> Probability:
        """The discounted probability of `v` after `w`, by a topic's bigrams or by the class's."""
        after = self.after[learnt].get(w, NO_SUCCESSORS)
        return discounted(v, after, lower, self.smoothing.discount)

    def translation(self, u: Word, p: Probability, own: Learnt) -> Probability:
        """The probability of `u` in a topic whose translation model gives it `p`."""
        if u not in self.known:
            return 1.0
        return interpolated(p, self.unigram(u, own), self.smoothing.lexicon)
