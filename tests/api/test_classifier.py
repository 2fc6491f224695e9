"""`alignbook.Classifier`, and the classifier among NumPy, pandas and scikit-learn."""

import math
import pickle
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.metrics import get_scorer, roc_auc_score
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import alignbook
from alignbook.corpus import swapped
from alignbook.errors import InputError
from alignbook.formats import toy
from alignbook.models import estimator
from alignbook.models.classification.smoothing import Smoothing

HOTEL, GUESTS = (part[:60] for part in toy.hotel())
TEXT = [(" ".join(x), " ".join(y)) for x, y in HOTEL]
IS_FAMILY = [guest == "family" for guest in GUESTS]
BOTH = pytest.mark.parametrize("kind", [alignbook.Classifier, estimator.Classifier])


@pytest.mark.parametrize("pairs_as", [list, iter, np.array, pd.DataFrame])
@pytest.mark.parametrize("labels_as", [iter, np.array, pd.Series, pd.DataFrame])
def test_every_container_gives_the_same_result(pairs_as, labels_as):
    expected = alignbook.Classifier().fit(HOTEL[:8], GUESTS[:8]).predict_proba(HOTEL[8:10])
    classifier = alignbook.Classifier().fit(pairs_as(TEXT[:8]), labels_as(GUESTS[:8]))
    assert classifier.predict_proba(pairs_as(TEXT[8:10])) == expected
    assert {type(label) for label in classifier.classes_} == {str}


@pytest.mark.parametrize("wrong", ["la casa", ("la casa", "the house"), [("a", "b", "c")], 7])
def test_what_is_no_corpus_is_refused(wrong):
    with pytest.raises(InputError, match="expected"):
        alignbook.Classifier().fit(TEXT, GUESTS).predict(wrong)


def test_labels_that_differ_in_case_or_spacing_are_one_class():
    classifier = alignbook.Classifier().fit(TEXT[:4], ["us", "US", "US", "U K"])
    assert classifier.classes_ == ["U K", "US"]
    assert classifier.score(TEXT[:4], ["US", "us", " Us", "u  k"]) == 1


@pytest.mark.parametrize("model", ["ngrams", "1gM1m", "1gm", "committee"])
def test_a_saved_classifier_treats_new_text_as_its_training_text(tmp_path, model):
    classifier = alignbook.Classifier(model, seed=np.int64(3)).fit(TEXT, GUESTS)
    classifier.save(tmp_path / "m")
    loaded = alignbook.Classifier.load(tmp_path / "m", jobs=2)
    shouted = [(f"¡{x.upper()}!", y.title()) for x, y in TEXT[:5]]
    assert loaded.predict_proba(shouted) == classifier.predict_proba(TEXT[:5])
    assert repr(loaded) == f"Classifier({model!r}, seed=3, jobs=2)"
    with pytest.raises(InputError, match="exchange the two sides"):
        loaded.predict(swapped(HOTEL))
    with pytest.raises(InputError, match="knows only"):
        loaded.explain([[[word + "q" for word in side] for side in pair] for pair in HOTEL])


def test_capitals_count_if_the_training_text_had_some():
    classifier = alignbook.Classifier().fit([("", "Bill"), ("", "bill")], ["name", "money"])
    assert classifier.predict([("", "Bill"), ("", "bill")]) == ["name", "money"]


def test_a_file_from_the_first_release_lower_cases_too():
    old = alignbook.Classifier.load(Path(__file__).parents[1] / "fixtures/classifier.model")
    assert old.predict_proba([("El Banco", "A BANK")])[0][0] == pytest.approx(0.993092096655)


def test_progress_and_mistakes(tmp_path):
    lines = []
    alignbook.Classifier(verbose=lines.append).fit(TEXT, GUESTS).predict(TEXT)
    assert (lines[0], lines[-1]) == ("counting trigrams", "classified 60 of 60 pairs")
    for call in (
        lambda c: c.predict(TEXT),
        lambda c: c.explain(TEXT),
        lambda c: c.save(tmp_path / "m"),
    ):
        with pytest.raises(InputError, match="call fit first"):
            call(alignbook.Classifier())
    with pytest.raises(InputError, match="leave out: seed"):
        alignbook.Classifier.load(tmp_path / "m", seed=1)
    with pytest.raises(InputError, match="unknown setting 'smoothing__alpha'"):
        alignbook.Classifier().set_params(smoothing__alpha=1)


@BOTH
def test_a_grid_of_numpy_numbers_and_nested_settings(kind):
    grid = {
        "seed": np.arange(1),
        "components": np.array([2]),
        "smoothing__lexicon": np.float32([0, 0.5]),
    }
    search = GridSearchCV(kind("1gM1m"), grid, cv=2, scoring="neg_log_loss", error_score="raise")
    search.fit(pd.DataFrame(TEXT), pd.Series(GUESTS))
    assert len(set(search.cv_results_["mean_test_score"])) == 2
    best = pickle.loads(pickle.dumps(search.best_estimator_))
    assert type(best) is kind
    assert best.smoothing == Smoothing(lexicon=search.best_params_["smoothing__lexicon"])
    assert not hasattr(clone(best), "classes_")


@BOTH
def test_pipelines_and_the_area_under_the_curve(kind):
    pipeline = make_pipeline(FunctionTransformer(swapped), kind())
    pipeline.set_params(classifier__smoothing__pseudocount=0.5).fit(TEXT[:40], IS_FAMILY[:40])
    expected = roc_auc_score(IS_FAMILY[40:], [p for _, p in pipeline.predict_proba(TEXT[40:])])
    assert get_scorer("roc_auc")(pipeline, TEXT[40:], IS_FAMILY[40:]) == pytest.approx(expected)
    for labels, scoring in (IS_FAMILY, "roc_auc"), (IS_FAMILY, "f1"), (GUESTS, "roc_auc_ovr"):
        scores = cross_val_score(pipeline, TEXT, labels, cv=2, scoring=scoring, error_score="raise")
        assert all(map(math.isfinite, scores))
