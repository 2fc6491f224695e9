"""One EM step of the mixture, from given parameters."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from alignbook.corpus import NULL, Corpus, Sentence, pairs
from alignbook.models import mixture as equations
from alignbook.models.lexicon import Lexicon
from alignbook.models.mixture import Component, Mixture
from alignbook.models.mixture_em import topic_posterior
from alignbook.models.unigram import Unigram
from alignbook.oracle import laws, shapes
from alignbook.oracle.compare import Tolerance, differences
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.training import NO_NULL, without_null
from alignbook.oracle.variation import ANSWER, Case, Cost, Step, same
from alignbook.probability import Probability, first_best

Z = "the z of Civera & Juan, Eqs. 24-26"


def _z(x: Sentence, y: Sentence, mixture: Mixture) -> Sequence[Probability]:
    return topic_posterior(x, y, mixture)[0]


def mixture_step(
    corpus: Corpus,
    priors: Sequence[Probability],
    unigrams: Sequence[Unigram],
    lexicons: Sequence[Lexicon],
    *,
    start: Callable[[Mixture], Mixture] = same,
    null: bool = True,
    units: Callable[[Corpus], Corpus] = same,
    z_of: Callable[[Sentence, Sentence, Mixture], Sequence[Probability]] = _z,
    prior: Callable[[Sequence[Probability]], Probability] = equations.estimate_prior,
    unigram: Callable[..., Unigram] = equations.estimate_topic_unigram,
    lexicon: Callable[..., Lexicon] = equations.estimate_topic_lexicon,
    relabel: bool = False,
    like: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """The parameters after one iteration."""
    tables = lexicons if null else map(without_null, lexicons)
    old, corpus = start(Mixture(priors, list(map(Component, unigrams, tables)))), units(corpus)
    z = zip(*(z_of(x, y, old) for x, y in corpus), strict=True)
    new = []
    for z_t, (_, table) in zip(z, old.components, strict=True):
        a = (equations.topic_alignment_posteriors(x, y, table) for x, y in corpus)
        new.append((prior(z_t), unigram([y for _, y in corpus], z_t), lexicon(corpus, z_t, a)))
    return _relabelled(new, like) if relabel else _by_kind(new)


def _by_kind(topics: Sequence[Any]) -> dict[str, Any]:
    kinds = map(list, zip(*topics, strict=True))
    return dict(zip(("priors", "unigrams", "lexicons"), kinds, strict=True))


def _relabelled(topics: list[Any], answer: Mapping[str, Any] | None) -> dict[str, Any]:
    """The topics in the order of the answer: each of its topics takes the one most like it."""
    if not answer:
        return _by_kind(topics[::-1])
    left, ordered = list(topics), []
    for theirs in list(zip(*answer.values(), strict=False))[: len(topics)]:
        wrong = [len(list(differences(ours, theirs, Tolerance(1e-3, 1e-3)))) for ours in left]
        ordered.append(left.pop(wrong.index(min(wrong))))
    return _by_kind(ordered + left)


def _z_from_products(x: Sentence, y: Sentence, mixture: Mixture) -> Sequence[Probability]:
    conditionals = [equations.component_probability(x, y, topic) for topic in mixture.components]
    return equations.responsibilities(mixture.priors, conditionals)


def _z_of_best(x: Sentence, y: Sentence, mixture: Mixture) -> Sequence[Probability]:
    return [float(t == first_best(_z(x, y, mixture))) for t in range(len(mixture.priors))]


def _z_without_unigram(x: Sentence, y: Sentence, mixture: Mixture) -> Sequence[Probability]:
    flat = [Component(dict.fromkeys(y, 1), table) for _, table in mixture.components]
    return _z(x, y, Mixture(mixture.priors, flat))


def _unigram_with_null(ys: Sequence[Sentence], z: Sequence[Probability]) -> Any:
    unigram = equations.estimate_topic_unigram([["NULL", *y] for y in ys], z)
    return {NULL if v == "NULL" else v: p for v, p in unigram.items()}


LONG = (["a"] * 120, ["P"])
"""With p(a | v) near 1/1000, this pair's probability is below the smallest float."""


def _case(corpus: Corpus, priors: Any, p_x: Sequence[float], p_a: Sequence[float]) -> Case:
    """Models of two words on each side, with one row shared by all y words."""
    unigrams = [{"P": p, "Q": 1 - p} for p in p_x]
    lexicons = [{v: {"a": p, "b": 1 - p} for v in (NULL, "P", "Q")} for p in p_a]
    return {"corpus": corpus, "priors": priors, "unigrams": unigrams, "lexicons": lexicons}


def mixture_cases(seed: int = 0) -> Iterator[Case]:
    """A step to follow by hand, random ones with two and three topics, and a long pair."""
    yield _case(pairs("a b | P", "a | P Q", "b b | Q"), [0.5, 0.5], [0.75, 0.25], [2 / 3, 1 / 3])
    random = Random(seed)
    for topics in (2, 2, 3, 3):
        yield {
            "corpus": samples.corpus(random, 3, "abc PQR", longest=3),
            "priors": list(samples.shares(random, range(topics)).values()),
            "unigrams": [samples.shares(random, "PQR") for _ in range(topics)],
            "lexicons": [samples.lexicon(random, "abc", "PQR") for _ in range(topics)],
        }
    yield _case([LONG, (["b"], ["Q"])], [0.25, 0.75], [0.75, 0.25], [0.001, 0.0001])


def _long_pairs(seed: int) -> list[Case]:
    """Two equally long pairs, of which only the first has a probability that underflows."""
    corpus = [(["a"] * Random(seed).randint(121, 150), ["P"]), (["b"], ["Q"])]
    return [_case(corpus, [0.25, 0.75], [0.75, 0.25], p) for p in ([1e-3, 1e-4], [0.99, 0.98])]


RELABEL = Step[bool]("relabel", "the order of the topics", Cost.OUTPUT)
LIKE = Step[Mapping[str, Any] | None]("like", "the order of the topics", Cost.OUTPUT)
UNIGRAM_STEP = Step[Callable[..., Unigram]](
    "unigram", "the M step for the unigrams", equation="Civera & Juan, Eq. 25"
)
LEXICON_STEP = Step[Callable[..., Lexicon]](
    "lexicon", "the M step for the lexicons", equation="Civera & Juan, Eq. 26"
)
PRIOR_STEP = Step[Callable[[Sequence[Probability]], Probability]](
    "prior", "the M step for the priors", equation="Civera & Juan, Eq. 24"
)
E_STEP = Step[Callable[[Sentence, Sentence, Mixture], Sequence[Probability]]](
    "z_of", "the E step", equation=Z
)
UNITS = Step[Callable[[Corpus], Corpus]]("units", "the E step", equation=Z)
START = Step[Callable[[Mixture], Mixture]]("start", "the start")

MIXTURE = Task(
    "mixture",
    "Make one EM step of the mixture. Answer the new `priors`, `unigrams` and `lexicons`.",
    "Civera & Juan, Eqs. 23-26",
    mixture_step,
    shapes.record(
        priors=shapes.list_of(shapes.number),
        unigrams=shapes.list_of(shapes.table_of(shapes.number)),
        lexicons=shapes.list_of(shapes.lexicon),
    ),
    mixture_cases,
    [
        NO_NULL,
        RELABEL.convention("relabelled", "The components come in another order.", True).also(
            LIKE, ANSWER
        ),
        UNIGRAM_STEP.mistake(
            "z-missing-from-unigram",
            "Every topic's unigram counts every sentence in full.",
            "Weight each count by the pair's z for that topic.",
            lambda ys, z: equations.estimate_topic_unigram(ys, [1] * len(z)),
        ),
        LEXICON_STEP.mistake(
            "z-missing-from-lexicon",
            "The lexicon counts the alignment posterior a alone.",
            "Count z times a: Eq. 23 is conditional on the topic.",
            lambda corpus, z, a: equations.estimate_topic_lexicon(corpus, [1] * len(z), a),
        ),
        PRIOR_STEP.mistake(
            "prior-not-averaged",
            "A topic's prior is the sum of its z, not their mean.",
            "Divide by the number of pairs.",
            sum,
        ),
        E_STEP.mistake(
            "prior-missing-from-z",
            "z leaves out the prior p(t).",
            "Normalise p(t) p(y | t) p(x | y, t) over the topics.",
            lambda x, y, m: _z(x, y, Mixture([1.0] * len(m.priors), m.components)),
        ),
        E_STEP.mistake(
            "unigram-missing-from-z",
            "z leaves out the unigram's p(y | t).",
            "Normalise p(t) p(y | t) p(x | y, t) over the topics.",
            _z_without_unigram,
        ),
        E_STEP.mistake(
            "translation-missing-from-z",
            "z leaves out Model 1's p(x | y, t).",
            "Normalise p(t) p(y | t) p(x | y, t) over the topics.",
            lambda x, y, mixture: _z([], y, mixture),
        ),
        UNITS.mistake(
            "z-for-each-word",
            "Each x word chooses a topic of its own.",
            "Multiply over all the words first: the whole pair has one topic.",
            lambda corpus: [([u], y) for x, y in corpus for u in x],
        ),
        E_STEP.mistake(
            "hard-z",
            "Each pair goes wholly to its best topic.",
            "Share the pair between all topics, in proportion to their posteriors.",
            _z_of_best,
        ),
        E_STEP.mistake(
            "z-underflows",
            "z is computed from products, which are all 0 for a long pair.",
            "Add logarithms, and subtract the largest before exponentiating.",
            _z_from_products,
            erratic=True,
        ),
        START.mistake(
            "identical-start",
            "All topics start from the same tables, and so stay the same for ever.",
            "Give each topic its own tables: `[table] * T` makes T names for one.",
            lambda m: Mixture(m.priors, [m.components[0]] * len(m.priors)),
            equation="Civera & Juan, Eq. 21",
        ),
        UNIGRAM_STEP.mistake(
            "null-in-unigram",
            "The unigram counts NULL as a word of y.",
            "NULL is a position for alignment only: count y from position 1.",
            _unigram_with_null,
        ),
    ],
    tolerance=Tolerance(relative=1e-4),
    exact={},
    more_cases=mixture_cases,
    hard_cases=_long_pairs,
    laws=[laws.order_of_pairs_is_irrelevant],
)
