import math
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.corpus import vocabulary
from alignbook.errors import InputError
from alignbook.translation import kneser_ney
from alignbook.translation.language_model import END, START, UNKNOWN
from support import sentences

texts = st.lists(sentences("abc", max_size=6), min_size=1, max_size=12)


def by_the_book(word, history, text, order, discount):
    """Interpolated Kneser-Ney as a recursion over the raw text, with no tables."""
    padded = [(START, *y, END) for y in text]
    words = [*vocabulary(text), END, UNKNOWN]

    def count(ngram):
        found = [(y, i) for y in padded for i in range(len(y)) if y[i : i + len(ngram)] == ngram]
        if len(ngram) == order or ngram[0] == START:
            return len(found)
        return len({y[i - 1] for y, i in found})

    def p(h):
        shorter = p(h[1:]) if h else 1 / len(words)
        counts = [count((*h, w)) for w in words]
        if not any(counts):
            return shorter
        freed = discount * sum(c > 0 for c in counts)
        return (max(count((*h, word)) - discount, 0) + freed * shorter) / sum(counts)

    return p(tuple(history)[max(len(history) - order + 1, 0) :])


def test_a_bigram_model_by_hand():
    model = kneser_ney.train([["the", "house"], ["the", "book"]], order=2, discount=0.5)
    # Five bigram types end in four words, and UNKNOWN is a fifth word.
    house = (1 - 0.5) / 5 + (4 * 0.5 / 5) / 5
    assert math.exp(model.log_probability("house")) == pytest.approx(house)
    assert math.exp(model.log_probability("house", ["the"])) == pytest.approx(0.25 + 0.5 * house)
    assert math.exp(model.log_probability("cat", ["the"])) == pytest.approx(0.5 * 0.4 / 5)


def test_each_count_has_its_own_discount():
    text = [["a", "b", "c", "d", "d", "e", "e", "f", "f", "f", "g", "g", "g", "g"]]
    # With END, n1..n4 are 4, 2, 1, 1, so the discounts are 0.5, 1.25 and 1.
    model = kneser_ney.train(text, order=1)
    share = (4 * 0.5 + 2 * 1.25 + 2 * 1) / 9
    found = [15 * math.exp(model.log_probability(word)) - share for word in "adfgz"]
    assert found == pytest.approx([0.5, 0.75, 2, 3, 0])


@given(texts, st.integers(1, 4), sentences("abcz", max_size=3), st.booleans())
def test_the_tables_equal_the_recursion(text, order, history, at_start):
    history = [START] * at_start + history
    model = kneser_ney.train(text, order, discount=0.75)
    for word in [*vocabulary(text), END, UNKNOWN]:
        expected = by_the_book(word, history, text, order, 0.75)
        assert math.exp(model.log_probability(word, history)) == pytest.approx(expected)


@given(texts, st.integers(1, 5), st.sampled_from([None, 0.1, 1]))
def test_every_context_sums_to_one(text, order, discount):
    model = kneser_ney.train(text, order, discount)
    words = [*vocabulary(text), END, UNKNOWN]
    for context in [(), *model.backoffs, *product("az", repeat=2)]:
        total = sum(math.exp(model.log_probability(word, context)) for word in words)
        assert total == pytest.approx(1)


def test_words_spelt_like_markers_are_ordinary():
    odd, plain = ["<s>", "</s>", "<unk>", "<s>"], ["a", "b", "c", "a"]
    scores = [kneser_ney.train([y]).sentence_log_probability(y[::-1]) for y in (odd, plain)]
    assert scores[0] == scores[1]


@pytest.mark.parametrize("arguments", [([], 3), ([["a"]], 0), ([["a"]], 2, 0), ([["a"]], 2, 1.5)])
def test_impossible_settings_are_refused(arguments):
    with pytest.raises(InputError):
        kneser_ney.train(*arguments)
