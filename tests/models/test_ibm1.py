import math
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.corpus import NULL, pairs, with_null
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.links import read_links
from alignbook.formats.text import read_corpus
from alignbook.models import ibm1, unigram, unigram_ibm1
from alignbook.models.alignments import aligned_chain_rule, all_alignments
from alignbook.models.em import em, final, reference
from alignbook.models.lexicon import uniform_lexicon
from support import (
    GOLDEN,
    X_WORDS,
    Y_WORDS,
    assert_never_falls,
    cells,
    corpora,
    distributions,
    golden_lexicon,
    lexicons,
    sentence_pairs,
    sentences,
)

ENGINES = pytest.mark.parametrize("engine", [reference, Fast()], ids=["reference", "fast"])
KOEHN = pairs("the house | das haus", "the book | das buch", "a book | ein buch")
any_lexicon = st.booleans().flatmap(lexicons)


def tables(corpus, iterations, **options):
    return [each.parameters for each in ibm1.train(corpus, iterations, **options)][1:]


@given(sentence_pairs(max_size=3), any_lexicon)
def test_enumeration_equals_the_closed_form_exactly(pair, lexicon):
    p = ibm1.translation_probability(*pair, lexicon)
    assert ibm1.enumerated_probability(*pair, lexicon) == p
    assert math.exp(ibm1.log_translation_probability(*pair, lexicon)) == pytest.approx(p)


@given(sentence_pairs(1, 3), any_lexicon)
def test_posteriors_and_viterbi_equal_enumeration(pair, lexicon):
    x, y = pair
    joint = {a: ibm1.joint_probability(x, a, y, lexicon) for a in all_alignments(x, y)}
    for j, row in enumerate(ibm1.link_posteriors(x, y, lexicon)):
        sums = [sum(p for a, p in joint.items() if a[j] == i) for i in range(len(y) + 1)]
        assert row == [each / sum(sums) for each in sums]
    assert tuple(ibm1.best_alignment(x, y, lexicon)) == max(joint, key=joint.get)


@given(distributions(Y_WORDS), any_lexicon)
def test_the_pairs_of_given_lengths_have_probability_one(words, lexicon):
    theta = unigram_ibm1.Parameters(words, lexicon)
    every = product(product(X_WORDS, repeat=1), product(Y_WORDS, repeat=2))
    assert sum(unigram_ibm1.pair_probability(x, y, theta) for x, y in every) == 1


@given(sentences(Y_WORDS), distributions(Y_WORDS))
def test_the_unigram_is_the_chain_rule_without_history(y, words):
    assert unigram.chain_rule(y, lambda v, _: words[v]) == unigram.sentence_probability(y, words)


def test_the_chain_rule_passes_each_history():
    seen = []
    unigram.chain_rule("a b c", lambda v, history: seen.append((v, "".join(history))) or 1)
    assert seen == [("a", ""), ("b", "a"), ("c", "ab")]


@ENGINES
@given(corpus=corpora(), null=st.booleans())
def test_likelihood_never_falls_and_rows_sum_to_one(engine, corpus, null):
    assert_never_falls(ibm1.train(corpus, 4, null=null, engine=engine))
    history = list(unigram_ibm1.train(corpus, 4, null=null, engine=engine))
    assert_never_falls(history)
    assert all(sum(r.values()) == pytest.approx(1) for r in history[-1].parameters.lexicon.values())


@ENGINES
@given(corpus=corpora())
def test_each_iteration_reports_equation_13_for_its_own_parameters(engine, corpus):
    for each in unigram_ibm1.train(corpus, 2, engine=engine):
        expected = unigram_ibm1.log_likelihood(corpus, each.parameters)
        assert each.log_likelihood == pytest.approx(expected)


def test_five_iterations_take_five_e_steps():
    calls = []

    class Counting:
        def e_step(self, parameters):
            calls.append(parameters)
            return parameters, 0.0

        def m_step(self, counts):
            return counts + 1

    assert (final(em(Counting(), 0, 5)), calls) == (5, [0, 1, 2, 3, 4])


def test_koehns_table_in_fractions():
    first = ibm1.step(KOEHN, uniform_lexicon(KOEHN, null=False, one=Fraction(1)))
    second = ibm1.step(KOEHN, first)
    assert first["das"] == {"the": 0.5, "house": 0.25, "book": 0.25}
    assert [11 * second["das"][u] for u in ("the", "house", "book")] == [7, 2, 2]
    assert second["haus"]["house"] == Fraction(4, 7)


@ENGINES
def test_koehns_table_and_perplexities(engine):
    history = list(ibm1.train(KOEHN, 3, null=False, engine=engine))
    das = {"the": 0.7479, "book": 0.1208, "house": 0.1313}
    assert history[3].parameters["das"] == pytest.approx(das, abs=5e-5)
    assert history[3].parameters["haus"]["house"] == pytest.approx(0.6534, abs=5e-5)
    perplexities = [math.exp(-each.log_likelihood) for each in history]
    assert perplexities == pytest.approx([4096, 202.27, 148.58, 114.98], abs=5e-3)
    with_empty_word = [t["das"]["the"] for t in tables(KOEHN, 3, engine=engine)]
    assert with_empty_word == pytest.approx([0.5, 0.6243, 0.7259], abs=5e-5)


@ENGINES
def test_repeated_words_count_each_time(engine):
    corpus = pairs("a a b | x y", "a c | x x z", "b | y z w")
    found = [t["x"]["a"] for t in tables(corpus, 2, engine=engine)]
    assert found == pytest.approx([7 / 12, 0.6529], abs=5e-5)
    first, _, third = tables(pairs("X . | a .", "Z . | b b ."), 3, engine=engine)
    assert first[NULL] == pytest.approx({"X": 2 / 7, ".": 1 / 2, "Z": 3 / 14})
    assert third[NULL] == pytest.approx({"X": 0.238528, ".": 0.659319, "Z": 0.102154}, abs=1e-6)


@ENGINES
def test_tables_and_links_match_giza(engine):
    corpus = read_corpus(GOLDEN / "corpus.x", GOLDEN / "corpus.y")
    found = tables(corpus, 5, engine=engine)
    for k in (1, 5):
        ours, theirs = cells(found[k - 1]), golden_lexicon(f"giza/ibm1.{k}.tsv")
        assert ours == pytest.approx(dict.fromkeys(ours, 0) | theirs, abs=2e-6)
    best = engine(ibm1.Model1(corpus)).best_alignments(found[4])
    for (x, y), a, links in zip(
        corpus, best, read_links(GOLDEN / "giza/ibm1.5.links"), strict=True
    ):
        giza = {j: i + 1 for j, i in links}
        scores = [[found[4][v][u] for v in with_null(y)] for u in x]
        assert [s[a[j]] for j, s in enumerate(scores)] == pytest.approx(
            [s[giza.get(j, 0)] for j, s in enumerate(scores)], rel=1e-9
        )


@given(corpora(), any_lexicon)
def test_both_engines_choose_the_same_links(corpus, lexicon):
    plain = ibm1.Model1(corpus)
    assert Fast()(plain).best_alignments(lexicon) == plain.best_alignments(lexicon)


def test_a_large_enumeration_is_refused_at_once():
    with pytest.raises(InputError, match=r"21\^20 alignments .* raise `limit`"):
        ibm1.enumerated_probability(["a"] * 20, ["x"] * 20, {})


def test_the_word_null_is_an_ordinary_word():
    [lexicon] = tables(pairs("a | NULL", "b | x"), 1)
    assert (lexicon["NULL"], lexicon[NULL]) == ({"a": 1}, {"a": 0.5, "b": 0.5})


def test_progress_names_each_update_and_the_likelihood_before_it():
    lines = []
    final(ibm1.train(pairs("a a b | x y", "a c | x z", "b | y z w"), 1), lines.append)
    assert lines == [f"iteration 1 of 1, from log-likelihood {6 * math.log(1 / 3):.2f}"]


def test_the_limit_on_enumeration_is_inclusive():
    x, y = KOEHN[0]
    assert len(list(all_alignments(x, y, limit=9))) == 9
    with pytest.raises(InputError, match="raise `limit`"):
        ibm1.enumerated_probability(x, y, uniform_lexicon(KOEHN), limit=8)


def test_what_cannot_happen_has_probability_zero():
    assert ibm1.position_probability([], null=False) == 0
    assert unigram.sentence_probability(["unseen"], {"x": 1.0}) == 0


def test_unigram_ibm1_can_do_without_null():
    assert NULL not in next(unigram_ibm1.train(KOEHN, null=False)).parameters.lexicon


def test_each_factor_of_the_chain_rule_sees_its_whole_history():
    seen = []
    aligned_chain_rule(["a", "b"], [2, 0], *[lambda *arguments: seen.append(arguments) or 1] * 2)
    assert seen == [(2, [], []), ("a", [], [2]), (0, ["a"], [2]), ("b", ["a"], [2, 0])]


@given(sentence_pairs(max_size=3), lexicons())
def test_the_joint_probability_is_eq_7_under_eqs_8_and_9(pair, lexicon):
    x, y = pair
    for a in all_alignments(x, y):
        assert ibm1.joint_probability(x, a, y, lexicon) == aligned_chain_rule(
            x,
            a,
            next_position=lambda *_: Fraction(1, len(y) + 1),
            next_word=lambda u, _, chosen: lexicon[[None, *y][chosen[-1]]][u],
        )
