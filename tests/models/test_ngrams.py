"""The default classifier: n-gram members, and weights from leave-one-out."""

import math
from collections import Counter
from itertools import chain, product

import pytest
from hypothesis import given, settings

from alignbook.corpus import pairs, swapped
from alignbook.formats import toy
from alignbook.models.classification.explanation import explain
from alignbook.models.classification.members import NGRAMS_OF
from alignbook.models.classification.ngrams import (
    estimate_ngrams,
    leave_out,
    ngram_probabilities,
    trigrams,
)
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.em import reference
from alignbook.models.estimator import Classifier
from support import corpora

HOTEL, GUESTS = toy.hotel()
few = settings(max_examples=20)


def counted(sentences, ngrams_of=trigrams):
    return Counter(ngram for y in sentences for ngram in chain(*ngrams_of(y)))


def test_a_score_worked_by_hand():
    classifier = Classifier(direction="x-given-y").fit(pairs("| x y", "| x x"), "PP")
    [[score]] = classifier.log_conditionals(pairs("| x y new"))
    x, y = 3.1 / 4.2, 1.1 / 4.2
    first = (1.15 + 0.85 * (1.15 + 0.85 * x) / 2) / 2
    second = (0.15 + 1.7 * (0.15 + 1.7 * y) / 2) / 2
    assert math.exp(score) == pytest.approx(math.sqrt(first * second) * math.sqrt(x * y))


@few
@given(corpora(min_size=1))
def test_the_words_after_any_history_sum_to_one(corpus):
    model = estimate_ngrams(counted(y for _, y in corpus), 0.85)
    words = sorted({v for _, y in corpus for v in y} | {"in another class"})
    for history in product([None, *words], repeat=2):
        p = ngram_probabilities([(history, v) for v in words], model, len(words), Smoothing())
        assert sum(p) == pytest.approx(1)


@pytest.mark.parametrize("discount", [0.85, 1.5])
@pytest.mark.parametrize("ngrams_of", NGRAMS_OF.values(), ids=NGRAMS_OF)
@few
@given(corpus=corpora(min_size=1))
def test_leaving_a_sentence_out_is_training_without_it(corpus, ngrams_of, discount):
    y, *others = [y for _, y in corpus]
    own, smoothing = counted([y], ngrams_of), Smoothing(discount=discount)
    smaller = leave_out(own, estimate_ngrams(counted([y, *others], ngrams_of), discount), discount)
    retrained = estimate_ngrams(counted(others, ngrams_of), discount)
    ours, expected = (list(ngram_probabilities(own, m, 9, smoothing)) for m in (smaller, retrained))
    assert ours == pytest.approx(expected)


def test_a_member_scores_a_training_pair_as_if_it_were_new():
    corpus = pairs("| a b a only", "| a b", "| b b c", "| c a")
    member = Classifier().fit(corpus, "PPQQ").ensemble_.members[0]
    rest = [*corpus[1:], *pairs("| only")]  # a third class keeps the vocabulary the same size
    without = Classifier().fit(rest, "PQQR").ensemble_.members[0]
    expected = without.log_conditionals(pairs("| a b a"), reference)[:2]
    assert member.leave_one_out(corpus[:1], [0]) == [pytest.approx(row) for row in expected]


def test_letters_recognise_a_new_form_of_a_word():
    corpus, labels = pairs("ríos | rivers", "bancos | bankers"), ["nature", "money"]
    new = pairs("fluvial | river", "bancario | banking")
    assert Classifier().fit(corpus, labels).predict(new) == labels
    assert Classifier("1g1gm").fit(corpus, labels).predict_proba(new) == [[0.5, 0.5]] * 2


def test_it_beats_naive_bayes_and_is_as_sure_as_it_is_right():
    training, test = (HOTEL[:1000], GUESTS[:1000]), (HOTEL[-400:], GUESTS[-400:])
    classifier = Classifier().fit(*training)
    accuracy, rows = classifier.score(*test), classifier.predict_proba(test[0])
    assert 1 - accuracy < 0.9 * (1 - Classifier("1g1gm").fit(*training).score(*test))
    assert sum(map(max, rows)) / len(rows) == pytest.approx(accuracy, abs=0.07)
    for why, row in zip(explain(classifier, test[0][:5]), rows, strict=False):
        second, first = sorted(row)[-2:]
        assert why.prior + sum(why.x) + sum(why.y) == pytest.approx(math.log(first / second))


def test_both_languages_count_alike():
    ours = Classifier().fit(HOTEL[:120], GUESTS[:120]).predict_proba(HOTEL[-5:])
    other = Classifier().fit(swapped(HOTEL[:120]), GUESTS[:120]).predict_proba(swapped(HOTEL[-5:]))
    assert ours == [pytest.approx(row) for row in other]


def test_asking_for_topics_chooses_a_mixture():
    ours, named = (Classifier(model, 2).fit(HOTEL[:20], GUESTS[:20]) for model in (None, "2gM1m"))
    assert ours.predict_proba(HOTEL[-3:]) == named.predict_proba(HOTEL[-3:])


def test_many_classes_of_one_pair_each_are_still_told_apart():
    corpus = list(dict.fromkeys(HOTEL[:110]))
    assert Classifier().fit(corpus, range(len(corpus))).score(corpus[:20], range(20)) == 1
