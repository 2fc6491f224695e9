"""The mixture's equations and its EM, on both engines."""

import math
from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignbook.corpus import NULL, pairs, with_null
from alignbook.fast import Fast
from alignbook.models import mixture_em, unigram_ibm1
from alignbook.models.alignments import all_alignments
from alignbook.models.classification.topics import initial_topics
from alignbook.models.classification.variants import VARIANTS
from alignbook.models.em import em, reference
from alignbook.models.ibm1 import joint_probability
from alignbook.models.lexicon import estimate_lexicon
from alignbook.models.mixture import Component, Mixture, mixture_probability
from alignbook.models.mixture_em import MixtureModel, step, topic_posterior, train
from alignbook.models.unigram import sentence_probability
from alignbook.probability import distribution
from support import (
    X_WORDS,
    Y_WORDS,
    assert_never_falls,
    assert_same_lexicon,
    cells,
    corpora,
    distributions,
    lexicons,
)

ENGINES = pytest.mark.parametrize("engine", [reference, Fast()], ids=["reference", "fast"])
MODELS = pytest.mark.parametrize("model", VARIANTS.values(), ids=VARIANTS)
CORPUS = pairs("a b | x", "a | x y", "b b | y")
few = settings(max_examples=15)


def topic(p, q):
    row = {"a": q, "b": 1 - q}
    return Component({"x": p, "y": 1 - p}, {NULL: row, "x": row, "y": row})


START = Mixture([F(1, 2)] * 2, [topic(F(3, 4), F(2, 3)), topic(F(1, 4), F(1, 3))])


def mixtures(null=True):
    component = st.builds(Component, distributions(Y_WORDS), lexicons(null))
    priors = distributions(range(2)).map(lambda prior: list(prior.values()))
    return st.builds(Mixture, priors, st.tuples(component, component))


def test_a_step_worked_by_hand():
    expectation, fit = MixtureModel(CORPUS).e_step(START)
    assert [z[0] for z in expectation.z] == [F(3, 4), F(2, 3), F(1, 13)]
    assert fit == pytest.approx(math.log(13 / 6912))
    after = step(CORPUS, START)
    assert after.priors[0] == F(233, 468)
    assert [t.language["x"] for t in after.components] == [F(221, 337), F(13, 41)]
    assert [[t.translation[v]["a"] for v in (NULL, "x", "y")] for t in after.components] == [
        [F(559, 982), F(43, 70), F(26, 35)],
        [F(221, 1202), F(17, 26), F(13, 121)],
    ]
    assert MixtureModel(CORPUS).e_step(after)[1] == pytest.approx(-5.687778, abs=1e-6)


@few
@given(corpora(min_size=1, max_size=2), st.booleans().flatmap(mixtures))
def test_a_step_equals_counting_over_every_topic_and_alignment(corpus, mixture):
    shares, words, links = [0, 0], [{}, {}], [{}, {}]
    for x, y in corpus:
        joint = {
            (t, a): prior * sentence_probability(y, unigram) * joint_probability(x, a, y, lexicon)
            for t, (prior, (unigram, lexicon)) in enumerate(zip(*mixture, strict=True))
            for a in all_alignments(x, y)
        }
        assert sum(joint.values()) == mixture_probability(x, y, mixture)
        for (t, a), p in distribution(joint).items():
            shares[t] += p
            for v in y:
                words[t][v] = words[t].get(v, 0) + p
            for u, i in zip(x, a, strict=True) if p else ():
                row = links[t].setdefault(with_null(y)[i], {})
                row[u] = row.get(u, 0) + p
    components = map(Component, map(distribution, words), map(estimate_lexicon, links))
    assert step(corpus, mixture) == ([s / len(corpus) for s in shares], list(components))


@few
@given(mixtures())
def test_pairs_of_fixed_lengths_sum_to_one(mixture):
    everything = product(product(X_WORDS, repeat=2), product(Y_WORDS, repeat=1))
    assert sum(mixture_probability(x, y, mixture) for x, y in everything) == 1


@ENGINES
@MODELS
@few
@given(corpus=corpora(), components=st.integers(1, 4), null=st.booleans(), seed=st.integers(0, 9))
def test_the_likelihood_never_falls(engine, model, corpus, components, null, seed):
    corpus = [*corpus, (["a"], ["x"])]
    history = list(train(corpus, components, 4, model=model, null=null, seed=seed, engine=engine))
    assert_never_falls(history)
    assert history[-1].log_likelihood > -math.inf
    assert sum(history[-1].parameters.priors) == pytest.approx(1)


@ENGINES
@few
@given(corpus=corpora(min_size=1))
def test_every_table_sums_to_one(engine, corpus):
    *_, last = train(corpus, 3, 2, engine=engine)
    for prior, (unigram, lexicon) in zip(*last.parameters, strict=True):
        rows = [unigram, *lexicon.values()]
        assert [sum(row.values()) for row in rows] == pytest.approx([1 if prior else 0] * len(rows))


@ENGINES
@few
@given(corpus=corpora())
def test_one_component_is_unigram_ibm1(engine, corpus):
    both = zip(train(corpus, 1, 3, engine=engine), unigram_ibm1.train(corpus, 3), strict=True)
    for mixed, plain in both:
        assert mixed.log_likelihood == pytest.approx(plain.log_likelihood)
        assert_same_lexicon(mixed.parameters.components[0].translation, plain.parameters.lexicon)


@given(corpora(), st.booleans().flatmap(mixtures))
def test_the_fast_step_is_the_plain_step(corpus, mixture):
    plain, fast = step(corpus, mixture), step(corpus, mixture, engine=Fast())
    assert fast.priors == pytest.approx(plain.priors, rel=1e-12)
    for ours, theirs in zip(fast.components, plain.components, strict=True):
        assert ours.language == pytest.approx(theirs.language, rel=1e-12)
        assert_same_lexicon(ours.translation, theirs.translation)


@MODELS
@few
@given(corpus=corpora())
def test_the_engines_agree_where_topics_have_zeros(model, corpus):
    runs = (train(corpus, 3, 3, model=model, engine=engine) for engine in (reference, Fast()))
    for plain, fast in zip(*runs, strict=True):
        assert fast.log_likelihood == pytest.approx(plain.log_likelihood)
        for ours, theirs in zip(fast.expectation[0].z, plain.expectation[0].z, strict=True):
            assert ours == pytest.approx(theirs, rel=1e-9, abs=0)


def test_fast_steps_can_be_given_other_parameters_later():
    steps = Fast()(MixtureModel(CORPUS))
    steps.e_step(mixture_em.start(CORPUS, [[1, 0], [0, 1], [0, 1]]))
    assert steps.e_step(START)[1] == pytest.approx(math.log(13 / 6912))


def test_a_lexicon_that_ignores_y_is_1g1gm():
    unigrams = [Component(language, lexicon[NULL]) for language, lexicon in START.components]
    for x, y in CORPUS:
        bilingual = topic_posterior(x, y, Mixture(START.priors, unigrams), VARIANTS["1g1gm"])
        assert bilingual == topic_posterior(x, y, START)


def test_identical_components_never_separate():
    same = Mixture([F(1, 3), F(2, 3)], [START.components[0]] * 2)
    priors, (first, second) = step(CORPUS, step(CORPUS, same))
    assert priors == same.priors
    assert first == second


@ENGINES
def test_a_component_with_no_pairs_stays_empty(engine):
    stranger = Component({"z": 1.0}, {NULL: {"c": 1.0}})
    start = Mixture([0.5, 0.5], [START.components[0], stranger])
    *_, last = em(engine(MixtureModel(CORPUS)), start, 2)
    priors, (_, dead) = last.parameters
    assert (priors, dead.language, cells(dead.translation)) == ([1, 0], {}, {})
    assert math.isfinite(last.log_likelihood)


@ENGINES
def test_a_long_pair_does_not_underflow(engine):
    long = [f"u{j % 50}" for j in range(400)], [f"v{i % 50}" for i in range(100)]
    *_, last = train([long], 2, 1, engine=engine)
    assert last.log_likelihood == pytest.approx(-500 * math.log(50))


def test_the_start_depends_on_the_seed_and_finds_plain_topics():
    sentences = [[f"{kind}{n % 3}", f"{kind}{n % 4}"] for n in range(12) for kind in "ab"]
    starts = {tuple(initial_topics(sentences, 2, seed, sweeps=0)) for seed in (0, 0, 1)}
    assert len(starts) == 2
    assert initial_topics(sentences, 2) in ([0, 1] * 12, [1, 0] * 12)


def test_exact_priors_do_not_make_float_tables_underflow():
    mixture = Mixture([F(1, 4), F(3, 4)], [topic(0.1, 0.5)] * 2)
    z, fit = topic_posterior([], ["x"] * 400, mixture)
    assert (*z, fit) == pytest.approx((0.25, 0.75, 400 * math.log(0.1)))
