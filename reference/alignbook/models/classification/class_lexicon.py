"""Topics whose lexicons translate word classes: the future work of Civera and Juan.

A topic's lexicon has an entry for every two words. With bilingual word classes (Och, 1999) it needs
one only for every two classes. Which word of a class is written does not depend on the topic.
"""

# ruff: noqa: D102 (the methods are described once, in `Half`)

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from alignbook.corpus import Alignment, Corpus, Pair, Sentence, Word
from alignbook.models import ibm1
from alignbook.models.bilingual_classes import bilingual_classes
from alignbook.models.classification.halves import Factors, Model1Half, Z
from alignbook.models.classification.smoothing import Learnt
from alignbook.models.em import Engine, final
from alignbook.models.lexicon import Lexicon
from alignbook.models.word_classes import Classes
from alignbook.probability import Probability

ALIGNING_ITERATIONS = 5


def class_names(sentence: Sentence, classes: Classes) -> Sentence:
    """A sentence with each word replaced by the name of its class. Unknown words are in class 0.

    Examples:
        >>> class_names(["la", "casa", "nueva"], {"la": 2, "casa": 1})
        ['2', '1', '0']
    """
    return [str(classes.get(word, 0)) for word in sentence]


def estimate_membership(counts: Mapping[Word, int], classes: Classes) -> dict[Word, Probability]:
    r"""How likely each word is to be chosen, once its word class $D(u)$ has been.

    $$p(u \mid D(u)) = \frac{c(u)}{\sum_{u': D(u') = D(u)} c(u')}$$

    Examples:
        >>> estimate_membership({"perro": 3, "gato": 1, "el": 4}, {"perro": 1, "gato": 1, "el": 2})
        {'perro': 0.75, 'gato': 0.25, 'el': 1.0}
    """
    totals: Counter[int] = Counter()
    for u, count in counts.items():
        totals[classes[u]] += count
    return {u: count / totals[classes[u]] for u, count in counts.items()}


@dataclass(frozen=True)
class ClassModel1Half(Model1Half):
    """Model 1 chooses the word class of each word of `x`, and then the class chooses the word."""

    x_classes: Classes = field(repr=False)
    y_classes: Classes = field(repr=False)
    membership: Mapping[Word, Probability] = field(repr=False)

    def classes_of(self, x: Sentence, y: Sentence) -> Pair:
        """A pair as Model 1 sees it."""
        return class_names(x, self.x_classes), class_names(y, self.y_classes)

    def in_classes(self, corpus: Corpus) -> Corpus:
        """A corpus as Model 1 sees it."""
        return [self.classes_of(x, y) for x, y in corpus]

    def factors(self, x: Sentence, y: Sentence, theta: Lexicon) -> Factors:
        of_classes = super().factors(*self.classes_of(x, y), theta)
        return [word_probability(u, p, self.membership) for u, p in zip(x, of_classes, strict=True)]

    def start(self, corpus: Corpus, null: bool) -> Lexicon:
        return super().start(self.in_classes(corpus), null)

    def update(self, corpus: Corpus, z: Z, theta: Lexicon) -> Lexicon:
        return super().update(self.in_classes(corpus), z, theta)

    def train_alone(self, corpus: Corpus, iterations: int, engine: Engine) -> Lexicon:
        return super().train_alone(self.in_classes(corpus), iterations, engine)

    def best_alignment(self, x: Sentence, y: Sentence, own: Learnt) -> Alignment:
        return super().best_alignment(*self.classes_of(x, y), own)


def word_probability(
    u: Word, of_class: Probability, membership: Mapping[Word, Probability]
) -> Probability:
    r"""The probability that `y` produces `u`, given the probability that it produces its class.

    $$p(u \mid y, t) = p(u \mid D(u)) \sum_{i=0}^{|y|} \frac{1}{|y| + 1} \, p(D(u) \mid C(y_i), t)$$

    The sum, `of_class`, is one factor of Eq. 10 with classes in place of words.

    Examples:
        >>> word_probability("gato", 0.5, {"perro": 0.75, "gato": 0.25})
        0.125
    """
    return membership.get(u, 0) * of_class


def learn_classes(corpus: Corpus, count: int, seed: int, engine: Engine) -> ClassModel1Half:
    """Align the corpus with Model 1, and find `count` bilingual word classes from its links."""
    lexicon = final(ibm1.train(corpus, ALIGNING_ITERATIONS, engine=engine))
    alignments = engine(ibm1.Model1(corpus)).best_alignments(lexicon)
    links = [{(j, i - 1) for j, i in enumerate(a) if i} for a in alignments]
    x_classes, y_classes = bilingual_classes(corpus, links, count, seed=seed)
    counts = Counter(u for x, _ in corpus for u in x)
    return ClassModel1Half(x_classes, y_classes, estimate_membership(counts, x_classes))
