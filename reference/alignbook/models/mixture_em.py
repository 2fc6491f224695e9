"""EM for a mixture: the equations of `mixture`, in the order in which they run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from math import prod

from alignbook.corpus import Corpus, Sentence, possible_pairs
from alignbook.inputs import takes_text
from alignbook.models.classification.topics import initial_topics
from alignbook.models.classification.variants import UNIGRAM_IBM1, Variant
from alignbook.models.em import Engine, Iteration, em, reference
from alignbook.models.mixture import (
    Component,
    Mixture,
    estimate_prior,
    posterior_from_logs,
    responsibilities,
    topic_product_rule,
    total_probability,
)
from alignbook.probability import Probability, log, log_sum


@dataclass(frozen=True)
class Expectation:
    """What the E step hands to the M step.

    The alignment posteriors of Eq. 23 are too many to keep. They follow from the old `mixture`,
    so they are worked out one pair at a time, as Eq. 26 adds them up.
    """

    z: Sequence[Sequence[Probability]]
    """`z[n][t]` is the responsibility of topic `t` for pair `n`."""
    mixture: Mixture


@takes_text
def topic_posterior(
    x: Sentence, y: Sentence, mixture: Mixture, model: Variant = UNIGRAM_IBM1
) -> tuple[list[Probability], float]:
    r"""A pair's $z$ for each topic, and the logarithm of its probability (Eq. 19).

    Fractions are multiplied, and stay exact. Floats would underflow, so their logarithms are added.
    """
    language, translation = model
    priors = mixture.priors
    factors = [
        (language.factors(x, y, topic.language), translation.factors(x, y, topic.translation))
        for topic in mixture.components
    ]
    numbers = chain(priors, *(of_y + of_x for of_y, of_x in factors))
    if not any(isinstance(number, float) for number in numbers):
        conditionals = [topic_product_rule(prod(of_y), prod(of_x)) for of_y, of_x in factors]
        p, q = total_probability(priors, conditionals).as_integer_ratio()
        return responsibilities(priors, conditionals), log(p) - log(q)
    scores = [
        log(prior) + sum(map(log, of_y)) + sum(map(log, of_x))
        for prior, (of_y, of_x) in zip(priors, factors, strict=True)
    ]
    return posterior_from_logs(scores), log_sum(scores)


def pairs_of_topic(corpus: Corpus, z: Sequence[Probability]) -> tuple[Corpus, list[Probability]]:
    """The pairs that a topic has any responsibility for, and their `z`. The others add nothing."""
    return [pair for pair, z_n in zip(corpus, z, strict=True) if z_n], [z_n for z_n in z if z_n]


@dataclass(frozen=True)
class MixtureModel:
    """The two steps of EM for a mixture on one corpus."""

    corpus: Corpus
    model: Variant = UNIGRAM_IBM1

    def e_step(self, mixture: Mixture) -> tuple[Expectation, float]:
        """The responsibility of each topic for each pair, and the log-likelihood."""
        posteriors = [topic_posterior(x, y, mixture, self.model) for x, y in self.corpus]
        log_likelihood = sum(log_p for _, log_p in posteriors)
        return Expectation([z for z, _ in posteriors], mixture), log_likelihood

    def m_step(self, expectation: Expectation) -> Mixture:
        """Estimate each topic from its pairs (Eqs. 24-26). A topic with none is left empty."""
        language, translation = self.model
        priors, components = [], []
        for t, old in enumerate(expectation.mixture.components):
            z = [z_n[t] for z_n in expectation.z]
            corpus, z_t = pairs_of_topic(self.corpus, z)
            priors.append(estimate_prior(z))
            of_y = language.update(corpus, z_t, old.language)
            of_x = translation.update(corpus, z_t, old.translation)
            components.append(Component(of_y, of_x))
        return Mixture(priors, components)


@takes_text
def step(
    corpus: Corpus, mixture: Mixture, model: Variant = UNIGRAM_IBM1, engine: Engine = reference
) -> Mixture:
    """One iteration of EM from parameters of your own. If they are fractions, so is the result.

    Examples:
        >>> from fractions import Fraction
        >>> from alignbook.corpus import pairs
        >>> def topic(p, q):
        ...     row = {"a": q, "b": 1 - q}
        ...     return Component({"x": p, "y": 1 - p}, {None: row, "x": row, "y": row})
        >>> topics = [topic(Fraction(3, 4), Fraction(2, 3)), topic(Fraction(1, 4), Fraction(1, 3))]
        >>> corpus = pairs("a b | x", "a | x y", "b b | y")
        >>> step(corpus, Mixture([Fraction(1, 2)] * 2, topics)).priors
        [Fraction(233, 468), Fraction(235, 468)]
    """
    steps = engine(MixtureModel(corpus, model))
    expectation, _ = steps.e_step(mixture)
    return steps.m_step(expectation)


@takes_text
def start(
    corpus: Corpus,
    z: Sequence[Sequence[Probability]],
    model: Variant = UNIGRAM_IBM1,
    null: bool = True,
) -> Mixture:
    """Parameters to start from: Eqs. 24 and 25 on a first guess `z[n][t]`, and uniform lexicons.

    Examples:
        >>> mixture = start([(["orilla"], ["bank"]), (["agua"], ["water"])], [[1, 0], [0, 1]])
        >>> mixture.priors, [topic.language for topic in mixture.components]
        ([0.5, 0.5], [{'bank': 1.0}, {'water': 1.0}])
    """
    language, translation = model
    uniform, by_topic = translation.start(corpus, null), list(zip(*z, strict=True))
    of_y = [language.update(*pairs_of_topic(corpus, z_t), None) for z_t in by_topic]
    priors = [estimate_prior(z_t) for z_t in by_topic]
    return Mixture(priors, [Component(theta, uniform) for theta in of_y])


@takes_text
def train(
    corpus: Corpus,
    components: int = 2,
    iterations: int = 5,
    *,
    model: Variant = UNIGRAM_IBM1,
    seed: int = 0,
    null: bool = True,
    engine: Engine = reference,
) -> Iterator[Iteration[Mixture]]:
    """EM from a seeded start: yields the start, then the result of each iteration.

    Without NULL, a pair with an empty `y` is impossible under any lexicon, and is left out.

    Examples:
        >>> from alignbook.corpus import pairs
        >>> corpus = pairs(*["orilla río | bank river"] * 3, "banco dinero | bank money")
        >>> *_, last = train(corpus, components=2)
        >>> sorted(last.parameters.priors)
        [0.25, 0.75]
    """
    possible = possible_pairs(corpus, null)
    topics = initial_topics([y for _, y in possible], components, seed)
    z = [[float(t == topic) for t in range(components)] for topic in topics]
    return em(engine(MixtureModel(possible, model)), start(possible, z, model, null), iterations)
