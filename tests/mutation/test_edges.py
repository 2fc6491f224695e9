"""Defaults, options and edges of the mathematics that mutation testing found no other test for."""

import math
from fractions import Fraction

import pytest

from alignbook.alignment import symmetrize, vector
from alignbook.alignment.posterior import alignment_probability
from alignbook.corpus import NULL, pairs
from alignbook.errors import InputError
from alignbook.models import (
    diagonal,
    hmm,
    ibm1,
    ibm2,
    jumps,
    mixture,
    mixture_em,
    trellis,
    unigram,
    unigram_ibm1,
)
from alignbook.models.alignments import aligned_chain_rule, all_alignments
from alignbook.models.classification import bigram
from alignbook.models.classification.topics import initial_topics
from alignbook.models.classification.variants import VARIANTS
from alignbook.models.em import final
from alignbook.models.lexicon import expected_counts, uniform_lexicon
from alignbook.models.mixture import Component, Mixture
from alignbook.models.variational import digamma
from alignbook.phrases import extraction, table, weights

CORPUS = pairs("a a b | x y", "a c | x z", "b | y z w")
UNIFORM, WITHOUT_NULL = uniform_lexicon(CORPUS), uniform_lexicon(CORPUS, null=False)
TOPIC = Component({"x": 1.0}, {"x": {"a": 1.0}})


def start_of(history):
    return next(history).parameters


@pytest.mark.parametrize(
    "train",
    [
        ibm1.train,
        unigram_ibm1.train,
        mixture_em.train,
        diagonal.train,
        lambda corpus: ibm2.train(corpus, UNIFORM),
        lambda corpus: hmm.train(corpus, UNIFORM),
    ],
)
def test_five_iterations_unless_told_otherwise(train):
    assert [iteration.number for iteration in train(CORPUS)] == [0, 1, 2, 3, 4, 5]


def test_progress_names_each_update_and_the_likelihood_before_it():
    lines = []
    final(ibm1.train(CORPUS, 1), lines.append)
    assert lines == [f"iteration 1 of 1, from log-likelihood {6 * math.log(1 / 3):.2f}"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: expected_counts(CORPUS, []),
        lambda: ibm2.position_counts(CORPUS, [], False),
        lambda: ibm2.best_positions([], [[0.5, 0.5]]),
        lambda: mixture.total_probability([0.5, 0.5], [0.25]),
        lambda: mixture.responsibilities([0.5, 0.5], [0.25]),
        lambda: mixture.estimate_topic_unigram([["x"], ["y"]], [1.0]),
        lambda: bigram.estimate_bigram([["x"], ["y"]], [1.0]),
        lambda: mixture_em.members(CORPUS, [1.0]),
        lambda: mixture_em.topic_posterior(["a"], ["x"], Mixture([0.5, 0.5], [TOPIC])),
        lambda: mixture_em.start(CORPUS, [[1, 0], [1, 0], [1]]),
        lambda: trellis.trace_back([[1, 0]], [[0.5, 0.5]], [[0.5, 0.5]] * 2),
        lambda: list(extraction.extract_all(CORPUS, [])),
        lambda: weights.link_lexicon(CORPUS, []),
    ],
)
def test_lists_of_unequal_length_are_never_silently_cut(call):
    with pytest.raises(ValueError, match="zip"):
        call()


def test_the_limit_on_enumeration_is_inclusive():
    assert len(list(all_alignments("ab", "xy", limit=9))) == 9
    with pytest.raises(InputError, match=r"^3\^2 .* than 8; use a shorter pair or raise `limit`$"):
        ibm1.enumerated_probability("ab", "xy", UNIFORM, limit=8)


def test_each_factor_of_the_chain_rule_sees_its_whole_history():
    seen = []
    aligned_chain_rule("ab", [2, 0], *[lambda *arguments: seen.append(arguments) or 1] * 2)
    assert seen == [(2, "", []), ("a", "", [2]), (0, "a", [2]), ("b", "a", [2, 0])]


def test_the_posterior_of_an_alignment_passes_on_both_sentences():
    lexicon = {NULL: {"a": 0.125}, "x": {"a": 0.375}}
    joint = lambda x, a, y: ibm1.joint_probability(x, a, y, lexicon)  # noqa: E731
    assert alignment_probability(["a"], [1], ["x"], joint) == 0.75


def test_what_cannot_happen_has_probability_zero():
    assert ibm1.position_probability([], null=False) == 0
    assert unigram.sentence_probability(["unseen"], {"x": 1.0}) == 0


def test_every_model_can_do_without_null():
    assert NULL not in start_of(unigram_ibm1.train(CORPUS, null=False)).lexicon
    assert NULL not in start_of(mixture_em.train(CORPUS, null=False)).components[0].translation
    assert NULL not in start_of(diagonal.train(CORPUS, null=0)).lexicon
    assert start_of(hmm.train(CORPUS, WITHOUT_NULL)).jumps.null == 0
    assert ibm2.position_priors(["a"], ["x", "y"], ibm2.Parameters(WITHOUT_NULL)) == [[0, 0.5, 0.5]]


def test_the_usual_starts():
    assert NULL in mixture_em.start(CORPUS, [[1]] * 3).components[0].translation
    assert start_of(hmm.train(CORPUS, UNIFORM)).jumps.null == jumps.NULL_PROBABILITY
    assert (1, 2, 3) in final(ibm2.train(CORPUS, UNIFORM, 1)).positions
    assert len(start_of(mixture_em.train(CORPUS)).priors) == 2


def test_the_seed_chooses_the_first_topics():
    corpus = pairs(*(f"a | {word}" for word in "stuvwxyz"))
    starts = [start_of(mixture_em.train(corpus, 3, seed=seed)) for seed in (0, 1)]
    assert starts[0] == start_of(mixture_em.train(corpus, 3)) != starts[1]
    topics = initial_topics([y for _, y in corpus], 3, seed=1)
    assert starts[1].priors == [topics.count(t) / 8 for t in range(3)]


def test_one_model2_topic_is_model2():
    model = VARIANTS["1gM2m"]
    start = mixture_em.start(CORPUS, [[1.0]] * 3, model)
    theta = mixture_em.step(CORPUS, mixture_em.step(CORPUS, start, model), model)
    positions = theta.components[0].translation.positions
    expected = final(ibm2.train(CORPUS, UNIFORM, 2)).positions
    assert positions == {key: pytest.approx(row) for key, row in expected.items()}


def test_a_language_half_of_your_own_is_given_x_and_its_old_table():
    model = VARIANTS["1gm"]
    own = model.language._replace(
        factors=lambda x, y, p: [p] * len(x), update=lambda corpus, z, p: p / 2
    )
    start = Mixture([0.5, 0.5], [Component(0.5, None), Component(0.25, None)])
    theta = mixture_em.step(CORPUS[1:2], start, model._replace(language=own))
    assert theta.priors == pytest.approx([0.8, 0.2]) and theta.components[0].language == 0.25


def test_fixed_settings_stay_fixed():
    for iteration in diagonal.train(CORPUS, 1, null=0.25, tension=2.5):
        assert iteration.parameters[1:] == (2.5, 0.25)
    counts = jumps.JumpCounts(taken={1: 3}, started={(1, 2): 3})
    after = jumps.estimate_jumps(counts, jumps.Jumps({-1: 0.5, 0: 0.25, 1: 0.25}, null=0.125))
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


def test_the_scan_order_decides_the_steps():
    crossing = {(0, 1), (1, 0)}
    for heuristic in ("union", "grow-diag-final"):
        steps = symmetrize.steps(crossing, set(), heuristic, symmetrize.ORDERS["moses"])
        assert [step.link for step in steps] == [(1, 0), (0, 1)]
    *_, grown = symmetrize.steps({(0, 0), (0, 1)}, {(0, 0)})
    assert grown == ((0, 1), "grow", (0, 0))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: symmetrize.symmetrize(set(), set(), "grw"), "from intersect, union, grow"),
        (lambda: symmetrize.symmetrize(set(), set(), order="mose"), "from moses, atools"),
        (lambda: vector.to_alignment({(2, 0)}, 2), "link 2-0 is outside"),
        (lambda: vector.to_alignment({(0, 0), (0, 1)}, 2), "position 0 has several links"),
        (lambda: table.phrase_table(CORPUS, [set(), {(2, 0)}, set()]), "^pair 2: "),
    ],
)
def test_refusals_say_what_is_wrong(call, message):
    with pytest.raises(InputError, match=message):
        call()


def test_an_example_is_split_into_words():
    assert vector._example("a b", "x", [1, 0]) == (["a", "b"], ["x"], [1, 0])


def test_a_table_for_one_text_keeps_phrases_longer_than_usual():
    x, lines = list("abcdefgh"), []
    links = [{(j, 0) for j in range(8)}]
    (entry,) = table.phrase_table([(x, ["y"])], links, 8, only=[x], report=lines.append)
    assert entry.x == tuple(x)
    assert [line.split()[0] for line in lines] == ["extracting", "scoring"]
