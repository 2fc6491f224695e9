"""Where the EM of a mixture starts, and what it gives with one topic."""

import pytest

from alignbook.corpus import NULL, pairs
from alignbook.models import (
    ibm2,
    mixture_em,
)
from alignbook.models.classification.topics import initial_topics
from alignbook.models.classification.variants import VARIANTS
from alignbook.models.em import final
from alignbook.models.lexicon import uniform_lexicon
from alignbook.models.mixture import mixture_probability

CORPUS = pairs("a a b | x y", "a c | x z", "b | y z w")


def first(history):
    return next(history).parameters


def test_null_is_there_unless_it_is_turned_off():
    assert NULL in first(mixture_em.train(CORPUS)).components[0].translation
    assert NULL not in first(mixture_em.train(CORPUS, null=False)).components[0].translation


def test_the_seed_chooses_the_first_topics():
    corpus = pairs(*(f"a | {word}" for word in "stuvwxyz"))
    starts = [first(mixture_em.train(corpus, 3, seed=seed)) for seed in (0, 1)]
    assert starts[0] == first(mixture_em.train(corpus, 3)) != starts[1]
    topics = initial_topics([y for _, y in corpus], 3, seed=1)
    assert starts[1].priors == [topics.count(t) / 8 for t in range(3)]


def test_one_model2_topic_is_model2():
    model = VARIANTS["1gM2m"]
    start = mixture_em.start(CORPUS, [[1.0]] * 3, model)
    theta = mixture_em.step(CORPUS, mixture_em.step(CORPUS, start, model), model)
    positions = theta.components[0].translation.positions
    expected = final(ibm2.train(CORPUS, uniform_lexicon(CORPUS), 2)).positions
    assert positions == {key: pytest.approx(row) for key, row in expected.items()}


def test_sentences_may_be_strings():
    text = [(" ".join(x), " ".join(y)) for x, y in CORPUS]
    mixture = final(mixture_em.train(iter(text), 2, 1))
    assert mixture == final(mixture_em.train(CORPUS, 2, 1))
    assert mixture_probability(*text[0], mixture) == mixture_probability(*CORPUS[0], mixture) > 0
