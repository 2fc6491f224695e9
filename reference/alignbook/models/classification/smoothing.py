"""Smoothing: how a trained topic scores text that it has never seen.

The paper does not say, and without it one new word rules a class out. EM is left exact. Only when
predicting is each table mixed with a blunter one, and a word that no class has seen is skipped.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from math import fsum, inf
from typing import NamedTuple

from alignbook.corpus import Given, Sentence, Word
from alignbook.errors import InputError
from alignbook.models import ibm2
from alignbook.models.classification.bigram import bigrams
from alignbook.models.ibm1 import generation_probability
from alignbook.models.lexicon import Lexicon, LexiconCounts
from alignbook.probability import Probability


@dataclass(frozen=True)
class Smoothing:
    """How far each table is trusted."""

    pseudocount: float = 0.1
    """Added to the count of every word."""
    discount: float = 0.85
    """Taken from the count of every bigram."""
    topic: float = 0.5
    """The share of a topic's own words and bigrams; the rest are its whole class's."""
    lexicon: float = 0.3
    """The share of the translation model; the rest is the topic's unigram of `x`."""
    positions: float = 0.5
    """The share of Model 2's positions; the rest are Model 1's."""

    def __post_init__(self) -> None:
        if not (0 < self.pseudocount < inf and 0 < self.discount < inf):
            raise InputError("the pseudocount and the discount must be more than 0")
        if not (0 <= self.lexicon < 1 and 0 <= self.topic <= 1 and 0 <= self.positions <= 1):
            raise InputError("shares must be from 0 to 1, and the lexicon's less than 1")


class Topic(NamedTuple):
    """What a classifier keeps of a component. The tables that its model lacks are `None`.

    Words are kept as counts, weighted by $z$, since smoothing needs to know how much was seen.
    """

    prior: Probability
    y_words: Mapping[Word, float]
    x_words: Mapping[Word, float]
    bigrams: LexiconCounts | None = None
    lexicon: Lexicon | None = None
    positions: ibm2.Positions | None = None


def additive(count: float, total: float, size: int, pseudocount: float) -> Probability:
    r"""A word's probability, as if all `size` known words had been seen a little more often.

    $$\tilde p(v) = \frac{c(v) + \alpha}{\sum_{v'} c(v') + \alpha \, |\mathcal{Y}|}$$

    Examples:
        >>> additive(0, 7, 10, 0.1)
        0.0125
    """
    return (count + pseudocount) / (total + pseudocount * size)


def interpolated(sharp: float, blunt: float, share: float) -> float:
    r"""A table that knows a lot about few words, mixed with one that knows a little about all.

    $$\tilde p = \lambda \, p_\text{sharp} + (1 - \lambda) \, p_\text{blunt}$$

    Examples:
        >>> interpolated(0.0, 0.5, 0.25)
        0.375
    """
    return share * sharp + (1 - share) * blunt


def discounted(count: float, total: float, freed: float, blunt: float, discount: float) -> float:
    r"""A bigram's probability: each count gives up a little, and the unigram shares that out.

    $$\tilde p(v \mid w) = \frac{\max(c(w, v) - d, 0) + f(w) \, \tilde p(v)}{\sum_{v'} c(w, v')}$$

    Here $f(w) = \sum_{v'} \min(c(w, v'), d)$ is what was `freed`. After a word that nothing has
    ever followed, the unigram decides alone.

    Examples:
        >>> discounted(count=3, total=4, freed=1, blunt=0.25, discount=0.5)
        0.6875
    """
    return (max(count - discount, 0) + freed * blunt) / total if total else blunt


class Words:
    """Word counts with their total."""

    def __init__(self, tables: Iterable[Mapping[Word, float]]) -> None:
        self.counts: Counter[Word] = Counter()
        for table in tables:
            self.counts.update(table)
        self.total = fsum(self.counts.values())

    def frequency(self, word: Word) -> Probability:
        """The word's share of the total."""
        return self.counts.get(word, 0) / self.total if self.total else 0.0


@dataclass(frozen=True)
class SmoothedUnigram:
    """One topic's words on one side, leaning on those of its `whole` class."""

    own: Words
    whole: Words
    known: Set[Word]
    smoothing: Smoothing

    def __call__(self, word: Word) -> Probability:
        """The probability of a word, or 1 if it is to be skipped."""
        return self.given(word, (self.own if self.own.total else self.whole).frequency(word))

    def given(self, word: Word, frequency: Probability) -> Probability:
        """The same, for a word that has this `frequency` in the topic."""
        if word not in self.known:
            return 1.0
        total, counts = self.whole.total, self.whole.counts
        count = interpolated(frequency * total, counts.get(word, 0), self.smoothing.topic)
        return additive(count, total, len(self.known), self.smoothing.pseudocount)


class Successors:
    """The sum of some tables of bigram counts, ready for discounting."""

    def __init__(self, tables: Sequence[LexiconCounts], discount: float) -> None:
        self.tables, self.discount = tables, discount
        self.rows: dict[Given, tuple[Mapping[Word, float], float, float]] = {}

    def probability(self, w: Given, v: Word, blunt: Probability) -> Probability:
        """The discounted probability of `v` after `w`."""
        if w not in self.rows:
            rows = [table[w] for table in self.tables if w in table]
            row = rows[0] if len(rows) == 1 else Words(rows).counts
            freed = fsum([min(count, self.discount) for count in row.values()])
            self.rows[w] = row, fsum(row.values()), freed
        row, total, freed = self.rows[w]
        return discounted(row.get(v, 0), total, freed, blunt, self.discount)


@dataclass(frozen=True)
class SmoothedTopic:
    """A topic that gives every known word some probability. A skipped word gets 1."""

    topic: Topic
    x_unigram: SmoothedUnigram
    y_unigram: SmoothedUnigram
    own_bigrams: Successors
    class_bigrams: Successors
    smoothing: Smoothing

    def language(self, y: Sentence) -> list[Probability]:
        """The probability of each word of `y`."""
        if self.topic.bigrams is None:
            return [self.y_unigram(v) for v in y]
        return [self.bigram(w, v) for w, v in bigrams(y)]

    def translation(self, x: Sentence, y: Sentence) -> list[Probability]:
        """The probability of each word of `x`."""
        if self.topic.lexicon is None:
            return [self.x_unigram(u) for u in x]
        share, known = self.smoothing.lexicon, self.x_unigram.known
        return [
            interpolated(p, self.x_unigram(u), share) if u in known else 1.0
            for u, p in zip(x, self._generated(x, y, self.topic.lexicon), strict=True)
        ]

    def bigram(self, w: Given, v: Word) -> Probability:
        """The probability of `v` after `w`."""
        if v not in self.y_unigram.known:
            return 1.0
        blunt = self.y_unigram(v)
        own = self.own_bigrams.probability(w, v, blunt)
        if self.own_bigrams is self.class_bigrams:
            return own
        return interpolated(own, self.class_bigrams.probability(w, v, blunt), self.smoothing.topic)

    def _generated(self, x: Sentence, y: Sentence, lexicon: Lexicon) -> list[Probability]:
        model1 = [generation_probability(u, y, lexicon) for u in x]
        if self.topic.positions is None:
            return model1
        model2 = map(sum, ibm2.pair_scores(x, y, ibm2.Parameters(lexicon, self.topic.positions)))
        share = self.smoothing.positions
        return [interpolated(p2, p1, share) for p2, p1 in zip(model2, model1, strict=True)]


def smoothed(classes: Sequence[Sequence[Topic]], smoothing: Smoothing) -> list[list[SmoothedTopic]]:
    """The topics of each class, smoothed over one vocabulary that all the classes share."""
    known_x = {u for topics in classes for topic in topics for u in topic.x_words}
    known_y = {v for topics in classes for topic in topics for v in topic.y_words}

    def pooled(topics: Sequence[Topic]) -> tuple[Words, Words, Successors]:
        xs, ys = Words(t.x_words for t in topics), Words(t.y_words for t in topics)
        return xs, ys, Successors([t.bigrams or {} for t in topics], smoothing.discount)

    def of_class(topics: Sequence[Topic]) -> Iterator[SmoothedTopic]:
        class_x, class_y, class_bigrams = whole = pooled(topics)
        for topic in topics:
            own_x, own_y, own_bigrams = pooled([topic]) if len(topics) > 1 else whole
            x = SmoothedUnigram(own_x, class_x, known_x, smoothing)
            y = SmoothedUnigram(own_y, class_y, known_y, smoothing)
            yield SmoothedTopic(topic, x, y, own_bigrams, class_bigrams, smoothing)

    return [list(of_class(topics)) for topics in classes]
