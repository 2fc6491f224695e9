import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.inputs import tokens
from alignbook.morphology.stemmers import Prefix, stemmed
from support import corpora

ANY_STEMMER = st.functions(like=lambda word: word, returns=st.text("ab \t\n\u00a0"), pure=True)


def test_a_stem_must_be_a_string():
    with pytest.raises(InputError, match="the stem of 'la': expected a string, found list"):
        stemmed([(["la"], ["the"])], str.split, None)


@given(corpora(), ANY_STEMMER, ANY_STEMMER)
def test_one_token_stays_one_token_even_when_written_out(corpus, stem_x, stem_y):
    for before, after in zip(corpus, stemmed(corpus, stem_x, stem_y), strict=True):
        assert [len(tokens(" ".join(side))) for side in after] == list(map(len, before))
        assert not any("\n" in word for side in after for word in side)


def test_each_side_has_its_own_stemmer_and_the_corpus_is_not_changed():
    corpus = [(["casas"], ["houses"])]
    assert stemmed(corpus, Prefix(2), str.upper) == [(["ca"], ["HOUSES"])]
    assert stemmed(corpus) == corpus == [(["casas"], ["houses"])]


def test_each_distinct_word_is_stemmed_once():
    calls = []
    stemmed([(["a", "b", "a"], []), (["b"], ["c"])], lambda word: calls.append(word) or word)
    assert calls == ["a", "b"]


def test_a_no_break_space_stays_inside_its_token():
    assert stemmed([(["10\u00a0000"], [])], Prefix(4)) == [(["10\u00a00"], [])]
