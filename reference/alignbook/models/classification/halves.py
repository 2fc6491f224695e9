r"""The halves of Eq. 18: models of $p(y \mid t)$, and models of $p(x \mid y, t)$.

Each is a subclass of `Half`, and the mixture and the classifier use it only through those methods.
So a new half is one class, which works on every engine.
"""

# ruff: noqa: D102 (the methods are described once, in `Half`)

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

from alignbook.corpus import NULL, Alignment, Corpus, Sentence
from alignbook.models import ibm1, ibm2, unigram
from alignbook.models.classification.bigram import (
    Bigram,
    bigram_counts,
    bigram_probabilities,
    bigrams,
    estimate_bigram,
)
from alignbook.models.classification.smoothing import Learnt, Smoother, interpolated
from alignbook.models.em import Engine, final
from alignbook.models.lexicon import Lexicon, uniform_lexicon
from alignbook.models.mixture import (
    estimate_topic_lexicon,
    estimate_topic_unigram,
    topic_alignment_posteriors,
    weighted,
    word_counts,
)
from alignbook.probability import Probability

Z: TypeAlias = Sequence[Probability]
"""One topic's responsibility for each pair of a corpus."""

Factors: TypeAlias = list[Probability]
"""The probability of each word that a half writes."""


@dataclass(frozen=True)
class Half:
    """One factor of Eq. 18. This base class writes no words, so its factor is 1.

    A half holds no topic's parameters. They are passed to its methods, as `theta`.
    """

    tables: ClassVar[tuple[str, ...]] = ()
    """The fields of `Learnt` that it fills, besides `words`."""

    def factors(self, x: Sentence, y: Sentence, theta: Any, /) -> Factors:
        """The exact probability of each word that it writes."""
        return []

    def start(self, corpus: Corpus, null: bool, /) -> Any:
        """The parameters from which EM starts."""

    def update(self, corpus: Corpus, z: Z, theta: Any, /) -> Any:
        """A topic's parameters after one more iteration of EM."""

    def train_alone(self, corpus: Corpus, iterations: int, engine: Engine, /) -> Any:
        """The `theta` to pass to `keep` when there is one topic, and so no mixture to train."""

    def keep(self, corpus: Corpus, z: Z, theta: Any, /) -> Learnt:
        """What a classifier needs of a topic, once EM has ended."""
        return Learnt({})

    def smoothed(self, x: Sentence, y: Sentence, own: Learnt, smoother: Smoother, /) -> Factors:
        """The `factors` for new text, none of which is 0."""
        return []

    def best_alignment(self, x: Sentence, y: Sentence, own: Learnt, /) -> Alignment:
        """The position of `y` that best explains each word of `x`. By default, NULL's."""
        return [0] * len(x)


class UnigramOfY(Half):
    """Each word of `y` is drawn by itself: the paper's language model."""

    def factors(self, x: Sentence, y: Sentence, theta: unigram.Unigram) -> Factors:
        return [unigram.word_probability(v, theta) for v in y]

    def update(self, corpus: Corpus, z: Z, theta: unigram.Unigram) -> unigram.Unigram:
        return estimate_topic_unigram((y for _, y in corpus), z)

    def keep(self, corpus: Corpus, z: Z, theta: Any) -> Learnt:
        return Learnt(word_counts((y for _, y in corpus), z))

    def smoothed(self, x: Sentence, y: Sentence, own: Learnt, smoother: Smoother) -> Factors:
        return [smoother.unigram(v, own) for v in y]


class BigramOfY(Half):
    """Each word of `y` depends on the one before it."""

    tables = ("bigrams",)

    def factors(self, x: Sentence, y: Sentence, theta: Bigram) -> Factors:
        return bigram_probabilities(y, theta)

    def update(self, corpus: Corpus, z: Z, theta: Bigram) -> Bigram:
        return estimate_bigram((y for _, y in corpus), z)

    def keep(self, corpus: Corpus, z: Z, theta: Any) -> Learnt:
        ys = [y for _, y in corpus]
        return Learnt(word_counts(ys, z), bigrams=bigram_counts(ys, z))

    def smoothed(self, x: Sentence, y: Sentence, own: Learnt, smoother: Smoother) -> Factors:
        return [smoother.bigram(w, v, own) for w, v in bigrams(y)]


class UnigramOfX(Half):
    """Each word of `x` is drawn by itself, without looking at `y`."""

    def factors(self, x: Sentence, y: Sentence, theta: unigram.Unigram) -> Factors:
        return [unigram.word_probability(u, theta) for u in x]

    def start(self, corpus: Corpus, null: bool) -> unigram.Unigram:
        return dict(uniform_lexicon(corpus)[NULL])

    def update(self, corpus: Corpus, z: Z, theta: unigram.Unigram) -> unigram.Unigram:
        return estimate_topic_unigram((x for x, _ in corpus), z)

    def keep(self, corpus: Corpus, z: Z, theta: Any) -> Learnt:
        return Learnt(word_counts((x for x, _ in corpus), z))

    def smoothed(self, x: Sentence, y: Sentence, own: Learnt, smoother: Smoother) -> Factors:
        return [smoother.unigram(u, own) for u in x]


class Model1Half(Half):
    """Each word of `x` translates any word of `y`: the paper's translation model."""

    tables: ClassVar[tuple[str, ...]] = ("lexicon",)

    def factors(self, x: Sentence, y: Sentence, theta: Lexicon) -> Factors:
        return [ibm1.generation_probability(u, y, theta) for u in x]

    def start(self, corpus: Corpus, null: bool) -> Lexicon:
        return uniform_lexicon(corpus, null)

    def update(self, corpus: Corpus, z: Z, theta: Lexicon) -> Lexicon:
        a = (topic_alignment_posteriors(x, y, theta) for x, y in corpus)
        return estimate_topic_lexicon(corpus, z, a)

    def train_alone(self, corpus: Corpus, iterations: int, engine: Engine) -> Lexicon:
        return final(ibm1.train(corpus, iterations, engine=engine))

    def keep(self, corpus: Corpus, z: Z, theta: Lexicon) -> Learnt:
        return Learnt(word_counts((x for x, _ in corpus), z), lexicon=theta)

    def smoothed(self, x: Sentence, y: Sentence, own: Learnt, smoother: Smoother) -> Factors:
        exact = self.factors(x, y, own.lexicon)
        return [smoother.translation(u, p, own) for u, p in zip(x, exact, strict=True)]

    def best_alignment(self, x: Sentence, y: Sentence, own: Learnt) -> Alignment:
        return ibm1.best_alignment(x, y, own.lexicon)


class Model2Half(Half):
    """Like Model 1, but a word of `x` prefers some positions of `y` to others."""

    tables = ("lexicon", "positions")

    def factors(self, x: Sentence, y: Sentence, theta: ibm2.Parameters) -> Factors:
        return [sum(scores) for scores in ibm2.pair_scores(x, y, theta)]

    def start(self, corpus: Corpus, null: bool) -> ibm2.Parameters:
        return ibm2.Parameters(uniform_lexicon(corpus, null))

    def update(self, corpus: Corpus, z: Z, theta: ibm2.Parameters) -> ibm2.Parameters:
        a = [ibm2.link_posteriors(x, y, theta) for x, y in corpus]
        counts = ibm2.position_counts(corpus, map(weighted, z, a), pooled=False)
        lexicon = estimate_topic_lexicon(corpus, z, a)
        return ibm2.Parameters(lexicon, ibm2.estimate_positions(counts))

    def train_alone(self, corpus: Corpus, iterations: int, engine: Engine) -> ibm2.Parameters:
        return final(ibm2.train(corpus, uniform_lexicon(corpus), iterations, engine=engine))

    def keep(self, corpus: Corpus, z: Z, theta: ibm2.Parameters) -> Learnt:
        words = word_counts((x for x, _ in corpus), z)
        return Learnt(words, lexicon=theta.lexicon, positions=theta.positions)

    def smoothed(self, x: Sentence, y: Sentence, own: Learnt, smoother: Smoother) -> Factors:
        model2 = self.factors(x, y, ibm2.Parameters(own.lexicon, own.positions))
        factors = []
        for u, p in zip(x, model2, strict=True):
            model1 = ibm1.generation_probability(u, y, own.lexicon)
            mixed = interpolated(p, model1, smoother.smoothing.positions)
            factors.append(smoother.translation(u, mixed, own))
        return factors

    def best_alignment(self, x: Sentence, y: Sentence, own: Learnt) -> Alignment:
        return ibm1.best_alignment(x, y, own.lexicon)
