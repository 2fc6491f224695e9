"""Model 2, the diagonal model and the HMM, against enumeration and against the standard tools."""

import math
from collections import Counter
from fractions import Fraction
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.alignment.posterior import enumerated_link_posteriors
from alignbook.alignment.vector import to_links, transposed
from alignbook.corpus import NULL, pairs, swapped, with_null
from alignbook.fast import Fast, index
from alignbook.formats.links import read_links
from alignbook.formats.text import read_corpus
from alignbook.models import diagonal, hmm, ibm1, ibm2, trellis
from alignbook.models.alignments import all_alignments, sum_over_alignments
from alignbook.models.em import final, reference
from alignbook.models.jumps import JumpCounts, Jumps, bucket, estimate_jumps, transitions
from alignbook.models.lexicon import uniform_lexicon
from alignbook.models.variational import digamma
from alignbook.probability import log
from support import (
    GOLDEN,
    assert_never_falls,
    assert_same_lexicon,
    cells,
    corpora,
    distributions,
    golden_lexicon,
    lexicons,
    sentence_pairs,
)

CORPUS = read_corpus(GOLDEN / "corpus.x", GOLDEN / "corpus.y")
ENGINES = pytest.mark.parametrize("engine", [reference, Fast()], ids=["reference", "fast"])


def any_jumps(null=Fraction(1, 5)):
    weights = st.sampled_from([1, 2, 3, 5]).flatmap(
        lambda reach: distributions(range(-reach, reach + 1))
    )
    return st.builds(Jumps, weights, st.just(null))


hmms = st.builds(hmm.Parameters, lexicons(), any_jumps()) | st.builds(
    hmm.Parameters, lexicons(null=False), any_jumps(null=0)
)


def in_floats(theta):
    lexicon = {v: {u: float(p) for u, p in row.items()} for v, row in theta.lexicon.items()}
    weights = {b: float(w) for b, w in theta.jumps.weights.items()}
    return hmm.Parameters(lexicon, Jumps(weights, float(theta.jumps.null)))


def model2_joint(theta, x, a, y):
    rows = ibm2.position_priors(x, y, theta)
    return math.prod(rows[j][i] * theta.lexicon[with_null(y)[i]][x[j]] for j, i in enumerate(a))


@given(sentence_pairs(max_size=3), lexicons(), st.floats(0, 10))
def test_model2_with_diagonal_positions_equals_enumeration(pair, lexicon, tension):
    x, y = pair
    theta = diagonal.as_model2(diagonal.Parameters(lexicon, tension), [pair])
    joint = partial(model2_joint, theta)
    assert all(sum(row) == pytest.approx(1) for row in theta.positions.values())
    expected = log(sum_over_alignments(x, y, joint))
    assert ibm2.log_translation_probability(x, y, theta) == pytest.approx(expected)
    enumerated = enumerated_link_posteriors(x, y, joint)
    assert ibm2.link_posteriors(x, y, theta) == [pytest.approx(row) for row in enumerated]
    [best] = ibm2.Model2([pair]).best_alignments(theta)
    assert joint(x, best, y) == pytest.approx(max(joint(x, a, y) for a in all_alignments(x, y)))


@given(corpora(), lexicons())
def test_model2_starts_as_model1(corpus, lexicon):
    assert final(ibm2.train(corpus, lexicon, 1)).lexicon == ibm1.step(corpus, lexicon)


@given(sentence_pairs(1, 3), hmms)
def test_hmm_equals_enumeration_exactly(pair, theta):
    x, y = pair
    t, moves = hmm.trellis(x, y, theta)

    def joint(x, a, y):
        return trellis.path_probability(a, t, moves)

    assert all(sum(row) == 1 for row in moves)
    assert math.prod(trellis.forward(t, moves)[1]) == sum_over_alignments(x, y, joint)
    assert trellis.link_posteriors(t, moves) == enumerated_link_posteriors(x, y, joint)
    best = max(joint(x, a, y) for a in all_alignments(x, y))
    assert joint(x, trellis.viterbi(t, moves), y) == best


@given(sentence_pairs(1, 3), hmms)
def test_jump_counts_equal_enumeration(pair, theta):
    x, y = pair
    t, moves = hmm.trellis(x, y, theta)
    paths = {a: trellis.path_probability(a, t, moves) for a in all_alignments(x, y)}
    taken, started = Counter(), Counter()
    for a, p in paths.items():
        real = [0, *filter(None, a)]
        for k, i in zip(real, real[1:], strict=False):  # noqa: RUF007
            taken[bucket(i - k, theta.jumps.reach)] += p / sum(paths.values())
            started[k, len(y)] += p / sum(paths.values())
    counts = hmm.jump_counts([pair], theta)
    assert (Counter(counts.taken), Counter(counts.started)) == (taken, started)


def test_jumps_that_already_fit_their_counts_stay():
    jumps = Jumps({-1: 0.125, 0: 0.25, 1: 0.625}, null=0)
    taken, started = Counter(), {(k, n): 1 for n in (1, 2, 4) for k in range(n + 1)}
    for k, n in started:
        for i in range(1, n + 1):
            taken[bucket(i - k, 1)] += transitions(n, jumps)[k][i]
    better = estimate_jumps(hmm.JumpCounts(taken, started), jumps)
    assert better.weights == pytest.approx(jumps.weights)


@ENGINES
@given(corpus=corpora(), pooled=st.booleans())
def test_likelihood_never_falls(engine, corpus, pooled):
    lexicon = final(ibm1.train(corpus, 1))
    assert_never_falls(ibm2.train(corpus, lexicon, 3, pooled=pooled, engine=engine))
    assert_never_falls(diagonal.train(corpus, 3, engine=engine))
    assert_never_falls(hmm.train(corpus, lexicon, 3, engine=engine))


@given(corpora(max_size=8), hmms.map(in_floats))
def test_fast_hmm_equals_the_reference(corpus, theta):
    plain, fast = hmm.Hmm(corpus), Fast()(hmm.Hmm(corpus))
    (counts, fit), (fast_counts, fast_fit) = plain.e_step(theta), fast.e_step(theta)
    expected, actual = plain.m_step(counts), fast.m_step(fast_counts)
    assert fast_fit == pytest.approx(fit, rel=1e-12)
    assert_same_lexicon(actual.lexicon, expected.lexicon)
    assert actual.jumps.weights == pytest.approx(expected.jumps.weights, rel=1e-12)
    assert fast.best_alignments(theta) == plain.best_alignments(theta)


@given(corpora(), st.booleans().flatmap(lexicons), st.booleans())
def test_fast_model2_equals_the_reference(corpus, lexicon, pooled):
    theta = final(ibm2.train(corpus, lexicon, 1, pooled=pooled))
    plain, fast = ibm2.Model2(corpus, pooled), Fast()(ibm2.Model2(corpus, pooled))
    (counts, fit), (fast_counts, fast_fit) = plain.e_step(theta), fast.e_step(theta)
    expected, actual = plain.m_step(counts), fast.m_step(fast_counts)
    assert fast_fit == pytest.approx(float(fit), rel=1e-12)
    assert_same_lexicon(actual.lexicon, expected.lexicon)
    assert actual.positions == {key: pytest.approx(a) for key, a in expected.positions.items()}
    assert fast.best_alignments(theta) == plain.best_alignments(theta)


@pytest.mark.parametrize("train", [ibm2.train, hmm.train])
def test_shards_and_jobs_do_not_change_the_result(train, monkeypatch):
    corpus, lexicon = CORPUS[:30], final(ibm1.train(CORPUS[:30], 1))
    whole = final(train(corpus, lexicon, 2, engine=Fast()))
    monkeypatch.setattr(index, "TOKENS_PER_SHARD", 50)
    one, two = (final(train(corpus, lexicon, 2, engine=Fast(jobs))) for jobs in (1, 2))
    assert (cells(one.lexicon), one[1:]) == (cells(two.lexicon), two[1:])
    assert_same_lexicon(one.lexicon, whole.lexicon)


@ENGINES
def test_model2_matches_giza(engine):
    lexicon = final(ibm1.train(CORPUS, 5, engine=engine))
    ours = cells(final(ibm2.train(CORPUS, lexicon, 3, pooled=True, engine=engine)).lexicon)
    theirs = golden_lexicon("giza/ibm2.3.tsv")
    assert ours == pytest.approx(dict.fromkeys(ours, 0) | theirs, abs=1e-5)


@ENGINES
def test_diagonal_matches_fast_align(engine):
    def run(corpus):
        theta = final(diagonal.train(corpus, 4, alpha=0.01, tension=4, engine=engine))
        best = engine(diagonal.Diagonal(corpus)).best_alignments(theta)
        return theta.lexicon, [to_links(a) for a in best]

    (lexicon, links), (_, reverse) = run(CORPUS), run(swapped(CORPUS))
    logs = golden_lexicon("fast_align/x-given-y.log-table")
    assert cells(lexicon) == pytest.approx({k: math.exp(s) for k, s in logs.items()}, abs=1e-5)
    assert links == read_links(GOLDEN / "fast_align/x-given-y.links")
    theirs = read_links(GOLDEN / "fast_align/y-given-x.links")
    # In one pair, two copies of a word are equally near the diagonal. fast_align's rounding
    # picks the second; our rule for ties picks the first.
    theirs[61] = theirs[61] - {(4, 3)} | {(2, 3)}
    assert list(map(transposed, reverse)) == theirs


@pytest.mark.parametrize("true", [0, 0.5, 4, 13])
@pytest.mark.parametrize("start", [0.0, 4.0, 14.0])
def test_the_tension_that_made_the_counts_is_recovered(true, start):
    made = diagonal.as_model2(diagonal.Parameters({}, true), CORPUS[:5])
    assert diagonal.estimate_tension(made.positions, start) == pytest.approx(true, abs=1e-5)


def test_perfectly_diagonal_links_stop_at_the_highest_tension():
    found = diagonal.estimate_tension({(1, 2, 2): [0, 1, 0]}, 4.0)
    assert found == diagonal.MAX_TENSION


@given(st.floats(0.01, 1000))
def test_digamma_is_the_slope_of_lgamma(z):
    h = z * 1e-5
    slope = (math.lgamma(z + h) - math.lgamma(z - h)) / (2 * h)
    assert digamma(z) == pytest.approx(slope, rel=1e-6, abs=1e-6)


@ENGINES
def test_an_unknown_word_is_placed_by_its_neighbours(engine):
    corpus = pairs("a b c | x y z", "b c a | y z x", "a | x", "b | y", "c | z")
    theta = final(hmm.train(corpus, final(ibm1.train(corpus)), engine=engine))
    assert engine(hmm.Hmm(pairs("a new c | x what z"))).best_alignments(theta) == [[1, 2, 3]]


def test_a_400_word_pair_has_a_finite_likelihood():
    corpus = [([f"u{j}" for j in range(400)], [f"v{i}" for i in range(40)])]
    start = next(hmm.train(corpus, final(ibm1.train(corpus, 0)), engine=Fast()))
    assert start.log_likelihood == pytest.approx(400 * math.log(1 / 400))


def test_halving_takes_over_where_newton_would_swing_between_the_ends(monkeypatch):
    def steep(counts, tension):
        return -math.tanh(tension - 6), -1 / math.cosh(tension - 6) ** 2

    monkeypatch.setattr(diagonal, "tension_derivatives", steep)
    assert diagonal.estimate_tension({}, 0.0) == pytest.approx(6)


def test_each_model_can_do_without_null():
    corpus = pairs("a a b | x y", "a c | x z")
    lexicon = uniform_lexicon(corpus, null=False)
    assert NULL not in next(diagonal.train(corpus, null=0)).parameters.lexicon
    assert next(hmm.train(corpus, lexicon)).parameters.jumps.null == 0
    assert ibm2.position_priors(["a"], ["x", "y"], ibm2.Parameters(lexicon)) == [[0, 0.5, 0.5]]


def test_a_given_tension_and_null_probability_stay_fixed():
    for iteration in diagonal.train(pairs("a a b | x y", "a c | x z"), 1, null=0.25, tension=2.5):
        assert (iteration.parameters.tension, iteration.parameters.null) == (2.5, 0.25)
    counts = JumpCounts(taken={1: 3}, started={(1, 2): 3})
    after = estimate_jumps(counts, Jumps({-1: 0.5, 0: 0.25, 1: 0.25}, null=0.125))
    assert after == ({-1: 0.5, 0: 0, 1: 0.5}, 0.125)


@pytest.mark.parametrize("odds", [1.25, 3, 20, 500])
@pytest.mark.parametrize("start", [0, 4, 14])
def test_the_tension_is_exact_from_any_start(odds, start):
    tension = diagonal.estimate_tension({(1, 2, 2): [0.0, odds, 1.0]}, start)
    assert tension == pytest.approx(2 * math.log(odds), abs=1e-10)


def test_the_tension_stops_at_its_bounds():
    assert diagonal.estimate_tension({(1, 2, 2): [0.0, 1.0, 3.0]}, 4) == 0
    assert diagonal.estimate_tension({(1, 2, 2): [0.0, 1.0, 0.0]}, 4) == diagonal.MAX_TENSION


@pytest.mark.parametrize("n", [1, 10, 25])
def test_digamma_at_whole_numbers_is_a_harmonic_number_less_eulers_constant(n):
    harmonic = sum(Fraction(1, k) for k in range(1, n))
    assert digamma(n) == pytest.approx(harmonic - 0.5772156649015329, abs=5e-14, rel=0)
