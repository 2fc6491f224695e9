import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.corpus import pairs
from alignbook.fast import Fast, index
from alignbook.fast.table import Table
from alignbook.formats import archive
from alignbook.formats.lexicon import pack_lexicon, unpack_lexicon
from alignbook.formats.text import read_corpus
from alignbook.models import ibm1
from alignbook.models.em import final, reference
from alignbook.work import chunks
from support import GOLDEN, assert_same_lexicon, cells, corpora, lexicons

any_lexicon = st.booleans().flatmap(lexicons)


@given(corpora(), any_lexicon, st.sampled_from([dict, Table.of]))
def test_one_step_equals_the_reference(corpus, lexicon, form):
    plain, fast = ibm1.Model1(corpus), Fast()(ibm1.Model1(corpus))
    (counts, fit), (table, fast_fit) = plain.e_step(lexicon), fast.e_step(form(lexicon))
    assert_same_lexicon(table, counts)
    assert_same_lexicon(fast.m_step(table), plain.m_step(counts))
    assert fast_fit == pytest.approx(fit, rel=1e-12)


@given(corpora(), corpora())
def test_a_step_from_a_lexicon_learnt_elsewhere(first, second):
    table = final(ibm1.train(first, 1, engine=Fast()))
    assert_same_lexicon(ibm1.step(second, table, Fast()), ibm1.step(second, table))


@given(corpora(), any_lexicon)
def test_each_pair_has_the_reference_probability(corpus, lexicon):
    expected = [ibm1.log_translation_probability(x, y, lexicon) for x, y in corpus]
    assert Fast()(ibm1.Model1(corpus)).log_probabilities(lexicon) == pytest.approx(expected)


def test_a_weight_repeats_or_removes_a_pair():
    a, b, c = pairs("a a b | x y", "a c | x x z", "b d | y z w")
    lexicon = final(ibm1.train([a, b, c], 1))
    table, fit = Fast()(ibm1.Model1([a, b, c])).e_step(lexicon, [2.0, 1.0, 0.0])
    assert_same_lexicon(table.lexicon, ibm1.step([a, a, b], lexicon))
    assert fit == pytest.approx(ibm1.Model1([a, a, b]).e_step(lexicon)[1])


def test_an_impossible_word_gives_no_counts_and_minus_infinity():
    table, fit = Fast()(ibm1.Model1(pairs("a b | x"))).e_step({"x": {"a": 1.0}})
    assert (cells(table), fit) == ({("x", "a"): 1.0}, -math.inf)


def test_jobs_do_not_change_a_bit(monkeypatch):
    monkeypatch.setattr(index, "TOKENS_PER_SHARD", 100)
    corpus = read_corpus(GOLDEN / "corpus.x", GOLDEN / "corpus.y")
    one, two = (final(ibm1.train(corpus, 2, engine=Fast(jobs))) for jobs in (1, 2))
    assert cells(one) == cells(two)
    assert_same_lexicon(one, final(ibm1.train(corpus, 2)))


def test_an_earlier_iteration_can_be_stepped_from_again(monkeypatch):
    monkeypatch.setattr(index, "TOKENS_PER_SHARD", 1)
    corpus = pairs("a a b | x y", "a c | x x z", "b d | y z w")
    history = list(ibm1.train(corpus, 3, engine=Fast(2)))
    steps, first = history[0].steps, history[1].parameters
    expected = [ibm1.log_translation_probability(x, y, first) for x, y in corpus]
    assert steps.log_probabilities(first) == pytest.approx(expected)
    assert history[3].log_likelihood == pytest.approx(
        ibm1.Model1(corpus).e_step(history[3].parameters)[1]
    )
    assert_same_lexicon(steps.m_step(steps.e_step(first)[0]), history[2].parameters)


def test_a_sentence_far_longer_than_the_usual_limit():
    corpus = [(["a", "b"], [f"v{i % 700}" for i in range(5000)]), (["a"], ["v1"])]
    fast, plain = (final(ibm1.train(corpus, 2, engine=e)) for e in (Fast(), reference))
    assert_same_lexicon(fast, plain)


def test_counts_of_zero_are_not_saved(tmp_path):
    table = final(ibm1.train(pairs("a b | x", "b | y"), 1, null=False, engine=Fast()))
    archive.save(tmp_path / "file", "lexicon", pack_lexicon(table))
    saved = archive.load(tmp_path / "file", {"lexicon": dict})
    assert sorted(saved["counts"]) == [1, 1, 1]
    assert cells(unpack_lexicon(saved)) == {("x", "a"): 0.5, ("x", "b"): 0.5, ("y", "b"): 1}


@pytest.mark.parametrize("size", [2**16 - 1, 2**16])
def test_more_y_words_than_two_bytes_can_number(size):
    words = [f"v{k}" for k in range(size)]
    corpus = [(["a"], y) for y in chunks(words, 64)] + [(["b"], words[-1:])]
    table = final(ibm1.train(corpus, 1, engine=Fast()))
    assert table.restricted_to("b")[words[-1]]["b"] == pytest.approx(1 - 2 / (67 - size % 2))
