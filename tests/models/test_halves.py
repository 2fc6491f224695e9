"""The halves of a mixture: lexicons of word classes, and a half of one's own."""

import math
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings

from alignbook.corpus import pairs
from alignbook.fast import Fast
from alignbook.models import mixture_em
from alignbook.models.classification.class_lexicon import (
    ClassModel1Half,
    estimate_membership,
    learn_classes,
)
from alignbook.models.classification.halves import Model1Half, UnigramOfY
from alignbook.models.classification.scoring import log_conditionals, smoothed
from alignbook.models.classification.selection import Trainer
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.classification.variants import UNIGRAM_IBM1, Variant
from alignbook.models.em import final, reference
from support import assert_never_falls, corpora

CORPUS = pairs("un perro | a dog", "el gato | the cat", "el perro | the dog", "el río | the river")
few = settings(max_examples=15)


def with_classes(corpus, x_classes, y_classes):
    membership = estimate_membership(Counter(u for x, _ in corpus for u in x), x_classes)
    return Variant(UnigramOfY(), ClassModel1Half(x_classes, y_classes, membership))


def test_a_step_with_word_classes_worked_by_hand():
    corpus = pairs("perro | dog", "perro | dog", "gato | cat", "el | the")
    model = with_classes(corpus, {"perro": 1, "gato": 1, "el": 2}, {"dog": 1, "cat": 1, "the": 2})
    [topic] = final(mixture_em.train(corpus, 1, 1, model=model)).components
    assert topic.translation == {None: {"1": 0.75, "2": 0.25}, "1": {"1": 1}, "2": {"2": 1}}
    never_met = model.translation.factors(["gato"], ["dog"], topic.translation)
    assert never_met == [pytest.approx(1 / 3 * (0.75 + 1) / 2)]


@few
@given(corpora(min_size=1))
def test_a_class_for_every_word_is_the_papers_model(corpus):
    words = sorted({word for pair in corpus for side in pair for word in side})
    numbers = {word: k for k, word in enumerate(words, 1)}
    models = with_classes(corpus, numbers, numbers), UNIGRAM_IBM1
    ours, papers = (mixture_em.train(corpus, 2, 3, model=model) for model in models)
    assert [i.log_likelihood for i in ours] == pytest.approx([i.log_likelihood for i in papers])


@few
@given(corpora(min_size=1))
def test_with_word_classes_the_likelihood_rises_alike_on_both_engines(corpus):
    model = Variant(UnigramOfY(), learn_classes(corpus, 2, 0, reference))
    plain, fast = (
        list(mixture_em.train(corpus, 2, 3, model=model, engine=e)) for e in (reference, Fast())
    )
    assert_never_falls(plain)
    assert [i.log_likelihood for i in fast] == pytest.approx([i.log_likelihood for i in plain])


def test_with_word_classes_the_translations_of_one_length_sum_to_one():
    half = learn_classes(CORPUS, 2, 0, reference)
    mixture = final(mixture_em.train(CORPUS, 1, 2, model=Variant(UnigramOfY(), half)))
    lexicon, xs = mixture.components[0].translation, product(half.x_classes, repeat=2)
    assert sum(math.prod(half.factors(x, ["a", "cat"], lexicon)) for x in xs) == pytest.approx(1)


def test_a_half_of_your_own_is_obeyed_on_every_engine():
    class FirstWordOnly(Model1Half):
        def factors(self, x, y, theta):
            return super().factors(x, y[:1], theta)

    class FlatUnigram(UnigramOfY):
        def factors(self, x, y, theta):
            return [0.5] * len(y)

    def scores(model, engine):
        mixture = Trainer(model, engine=engine).mixture(CORPUS, 2)
        return log_conditionals(CORPUS, smoothed(model, [mixture], Smoothing()), engine)[0]

    mine = Variant(FlatUnigram(), FirstWordOnly())
    assert scores(mine, Fast()) == pytest.approx(scores(mine, reference))
    assert scores(mine, Fast()) != pytest.approx(scores(UNIGRAM_IBM1, Fast()))
