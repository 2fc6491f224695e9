"""The classifier: smoothing, decisions, explanations, selection and the committee."""

import math
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignbook.corpus import NULL, pairs, swapped
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.models.classification.ensemble import MODELS
from alignbook.models.classification.explanation import explain
from alignbook.models.classification.selection import Trainer, free_parameters
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.classification.variants import VARIANTS
from alignbook.models.classification.weighting import best_weights, log_loss, minimum
from alignbook.models.em import reference
from alignbook.models.estimator import Classifier
from support import corpora

BANKS = pairs("la orilla | the bank", "el banco | the bank", "el río | the river")
KINDS = ["nature", "money", "nature"]
HOTEL, GUESTS = toy.hotel()
MIXTURES = [model for model in MODELS if model != "ngrams"]
few = settings(max_examples=8)


def two_classes(first, second):
    return [*first, *second], ["one"] * len(first) + ["two"] * len(second)


def test_a_score_worked_by_hand():
    classifier = Classifier("1gM1m", iterations=1).fit(pairs("a b | x", "b | y"), "PQ")
    [[p, q]] = classifier.log_conditionals(pairs("a new | x new"))
    assert math.exp(p) == pytest.approx(1.1 / 1.2 * (0.3 * (0.5 + 0.5 + 0) / 3 + 0.7 * 1.1 / 2.2))
    assert math.exp(q) == pytest.approx(0.1 / 1.2 * (0.7 * 0.1 / 1.2))


def test_a_bigram_score_worked_by_hand():
    classifier = Classifier("2gm", direction="x-given-y").fit(pairs("| x y", "| x x"), "PP")
    [[score]] = classifier.log_conditionals(pairs("| x y x"))
    x, y = 3.1 / 4.2, 1.1 / 4.2
    assert math.exp(score) == pytest.approx((1.15 + 0.85 * x) / 2 * (0.15 + 1.7 * y) / 2 * x)


def test_the_class_prior_counts():
    classifier = Classifier("1gm").fit(pairs("| x", "| x", "| x"), "PQQ")
    assert classifier.predict_proba(pairs("| x")) == [pytest.approx([1 / 3, 2 / 3])]


@pytest.mark.parametrize("model", ["1gm", "1g1gm", "2gm"])
@few
@given(first=corpora(), second=corpora())
def test_smoothed_sentences_of_one_length_sum_to_one(model, first, second):
    corpus, labels = two_classes([*first, (["a"], ["x"])], second)
    classifier = Classifier(model, 2, direction="x-given-y").fit(corpus, labels)
    xs, ys = ({word for pair in corpus for word in pair[side]} for side in (0, 1))
    xs = [[u] for u in xs] if model == "1g1gm" else [[]]
    scores = classifier.log_conditionals(product(xs, product(ys, repeat=2)))
    assert [sum(map(math.exp, c)) for c in zip(*scores, strict=True)] == pytest.approx([1, 1])


@pytest.mark.parametrize("model", MODELS)
@few
@given(first=corpora(), second=corpora(), new=corpora(), components=st.integers(1, 3))
def test_engines_agree_and_explanations_add_up(model, first, second, new, components):
    new = [*new, (["a", "new"], ["new", "x"])]
    components = components if model in MIXTURES else 1
    plain, fast = (
        Classifier(model, components, engine=engine, word_classes=2).fit(
            *two_classes(first, second)
        )
        for engine in (reference, Fast())
    )
    rows = plain.predict_proba(new)
    for ours, theirs, why in zip(fast.predict_proba(new), rows, explain(fast, new), strict=True):
        assert ours == pytest.approx(theirs, rel=1e-9)
        assert why.posterior == pytest.approx(max(theirs))
        odds = math.log(max(theirs) / min(theirs))
        assert why.prior + sum(why.x) + sum(why.y) == pytest.approx(odds, abs=1e-9)


@pytest.mark.parametrize(
    ("model", "components"), [("ngrams", 1), *product(MIXTURES, [1, 100, "bic", "held-out"])]
)
def test_a_class_of_one_an_empty_side_and_unknown_words(model, components):
    corpus, labels = [*BANKS, *pairs("| the", "río |", "|")], [*KINDS, "no x", "no y", "void"]
    classifier = Classifier(model, components, engine=Fast()).fit(corpus, labels)
    unknown, empty, *others = classifier.predict_proba(pairs("qq | zz", "|", "banco |", "| river"))
    assert unknown == empty == pytest.approx([1 / 6, 2 / 6, 1 / 6, 1 / 6, 1 / 6])
    assert [sum(row) for row in others] == pytest.approx([1, 1])


def test_one_class_is_always_right():
    classifier = Classifier().fit(BANKS, "AAA")
    [why] = explain(classifier, BANKS[:1])
    assert (why.label, why.runner_up, why.posterior) == ("A", "A", 1)


def test_the_other_direction_is_the_swapped_corpus():
    ours = Classifier("1gM1m", direction="y-given-x").fit(BANKS, KINDS)
    theirs = Classifier("1gM1m").fit(swapped(BANKS), KINDS)
    assert ours.log_conditionals(BANKS) == theirs.log_conditionals(swapped(BANKS))


@pytest.mark.parametrize("direction", ["x-given-y", "y-given-x"])
def test_links_decide_what_words_cannot(direction):
    one = pairs("a | x", "b | y", "c | z", "c | z")
    two = pairs("a | y", "b | x", "c | z", "c | z")
    new = pairs("c a | x")
    [blind] = Classifier("1g1gm").fit(*two_classes(one, two)).predict_proba(new)
    assert blind == pytest.approx([0.5, 0.5])
    [why] = explain(Classifier("1gM1m", direction=direction).fit(*two_classes(one, two)), new)
    assert why.label == "one"
    assert max(why.links, key=why.links.get) == (1, 0)


def test_the_topic_of_a_decision():
    corpus = pairs(*["río | the river"] * 3, *["mar | the sea"] * 3, "euro | the euro")
    classifier = Classifier("1gM1m", 2).fit(corpus, "NNNNNNM")
    river, sea = explain(classifier, corpus[2:4])
    assert (river.keywords, sea.keywords) == (["river"], ["sea"])
    assert {river.topic, sea.topic} == {0, 1}


def test_translation_and_components_both_help_at_the_hotel():
    def accuracy(*settings):
        classifier = Classifier(*settings, engine=Fast()).fit(HOTEL[:800], GUESTS[:800])
        return classifier.score(HOTEL[-400:], GUESTS[-400:])

    assert accuracy("1g1gm") < accuracy("2gM1m") < accuracy("1gM1m", 10)


@pytest.mark.parametrize("criterion", ["bic", "held-out"])
def test_the_number_of_components_is_found(criterion):
    two = pairs(*["a b | x y", "c d | w z"] * 20)
    one = [([u], [v, w]) for u, v, w in product("ab", "wxyz", "wxyz")] * 3
    trainer = Trainer(VARIANTS["1g1gm"])
    assert (trainer.best_number(two, criterion), trainer.best_number(one, criterion)) == (2, 1)


def test_the_search_stops_after_two_failures():
    class Invented(Trainer):
        def bic(self, corpus, components):
            return {1: 0, 2: -1, 5: 3, 10: 2, 20: 3, 50: 9}[components]

    assert [Invented().best_number(HOTEL[:size], "bic") for size in (1000, 4)] == [5, 1]


def test_free_parameters_of_a_mixture():
    topic = ({"x": 0.5, "y": 0.5}, {NULL: {"a": 0.25, "b": 0.25, "c": 0.5}, "x": {"a": 1.0}})
    assert free_parameters(([0.5, 0.5, 0.0], [topic, topic, ({}, {})])) == 1 + 2 * (1 + 2)


def test_weights_favour_the_member_that_is_right():
    examples = [([[-9, -5 - n % 3], [-19, -6]], 0) for n in range(30)]
    examples += [([[-19, -5 - n % 3], [-9, -6]], 1) for n in range(30)]
    (useful, useless), _ = best_weights(examples, 2, [0, 0])
    assert useful > 0.3
    assert useless == pytest.approx(0.05, abs=1e-3)


def test_the_gradient_is_the_slope_of_the_loss():
    examples = [([[-3, -1], [-2, -4]], 0), ([[-1, -2], [-5, -1]], 1)]
    point = [0.3, 0.6, 0.1, -0.2]
    loss, gradient = log_loss(examples, point[:2], point[2:])
    moved = [[p + 1e-7 * (i == k) for i, p in enumerate(point)] for k in range(4)]
    slopes = [(log_loss(examples, p[:2], p[2:])[0] - loss) / 1e-7 for p in moved]
    assert gradient == pytest.approx(slopes, abs=1e-5)


def test_the_minimum_of_a_narrow_valley():
    def valley(point):
        across, along = point[0] - point[1] - 1, point[0] + point[1] - 5
        slopes = [2000 * across + 2 * along, -2000 * across + 2 * along]
        return 1000 * across**2 + along**2, slopes

    assert minimum(valley, [0, 0]) == pytest.approx([3, 2], abs=1e-3)


@pytest.mark.parametrize(
    ("settings", "labels", "message"),
    [
        ({}, KINDS[:2], "2 labels for 3 pairs"),
        ({}, ["nature", None, "nature"], "found NoneType and str"),
        ({}, [1.0, math.nan, 2.0], "missing"),
        ({}, [[1], [2], [1]], "found list"),
        ({"model": "ngrams", "components": 2}, KINDS, "has no topics"),
        ({"seed": 0.5}, KINDS, "seed: expected a whole number"),
        ({"smoothing": 0.5}, KINDS, "expected a Smoothing"),
        ({"model": "svm"}, KINDS, "unknown model"),
        ({"direction": "up"}, KINDS, "unknown direction"),
        ({"components": 0}, KINDS, "from 1"),
        ({"components": "many"}, KINDS, "bic or held-out"),
        ({"iterations": 0}, KINDS, "from 1"),
    ],
)
def test_bad_settings_and_labels_are_refused(settings, labels, message):
    with pytest.raises(InputError, match=message):
        Classifier(**settings).fit(BANKS, labels)


def test_other_mistakes_are_named():
    with pytest.raises(InputError, match="call fit first"):
        Classifier().predict(BANKS)
    for bad in {"pseudocount": 0}, {"lexicon": 1}, {"topic": math.nan}:
        with pytest.raises(InputError, match="must be"):
            Smoothing(**bad)


def test_1g1gm_is_scikit_learns_naive_bayes():
    bayes = pytest.importorskip("sklearn.naive_bayes")
    text = pytest.importorskip("sklearn.feature_extraction.text")
    train, test, joint = HOTEL[:100], HOTEL[100:150], 0
    for side in 0, 1:
        words = text.CountVectorizer(analyzer=lambda pair, side=side: pair[side])
        peer = bayes.MultinomialNB(alpha=0.1).fit(words.fit_transform(train), GUESTS[:100])
        joint += words.transform(test) @ peer.feature_log_prob_.T
    ours = Classifier("1g1gm").fit(train, GUESTS[:100]).log_conditionals(test)
    assert joint == pytest.approx(pytest.importorskip("numpy").array(ours))


@pytest.mark.parametrize("classes", [2, 4])
def test_it_works_inside_scikit_learn(classes):
    selection = pytest.importorskip("sklearn.model_selection")
    kept = [n for n in range(120) if GUESTS[n] in sorted(set(GUESTS))[:classes]]
    corpus, labels = [HOTEL[n] for n in kept], [GUESTS[n] for n in kept]
    classifier, folds = Classifier("1g1gm"), list(selection.StratifiedKFold(2).split(kept, labels))
    expected = [
        classifier.fit([corpus[n] for n in train], [labels[n] for n in train]).score(
            [corpus[n] for n in test], [labels[n] for n in test]
        )
        for train, test in folds
    ]
    assert list(selection.cross_val_score(classifier, corpus, labels, cv=2)) == expected
    for scoring in "accuracy", "f1_macro", "neg_log_loss":
        scores = selection.cross_val_score(
            classifier, corpus, labels, cv=2, scoring=scoring, error_score="raise"
        )
        assert all(map(math.isfinite, scores))
    posteriors = selection.cross_val_predict(classifier, corpus, labels, method="predict_proba")
    assert posteriors.shape == (len(kept), classes)
    search = selection.GridSearchCV(classifier, {"components": [1, 2]}, cv=2).fit(corpus, labels)
    assert search.best_estimator_.components == search.best_params_["components"]
