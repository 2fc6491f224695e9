import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from alignbook.errors import InputError
from alignbook.experiments.classification import Experiment, Run, plan, point
from alignbook.experiments.classification_report import (
    best,
    comparison_table,
    confusion_map,
    error_curves,
)
from alignbook.formats import toy
from alignbook.models.estimator import Classifier

CORPUS, LABELS = (part[:60] for part in toy.hotel())


def test_splits_divide_the_corpus_and_differ():
    experiment = Experiment(CORPUS, LABELS)
    train, test = experiment.split(0)
    assert (sorted(train + test), len(test)) == (list(range(60)), 12)
    assert experiment.split(0) == (train, test) != experiment.split(1)
    assert Experiment(CORPUS, LABELS, classifier=Classifier(seed=1)).split(0) != (train, test)


@pytest.mark.parametrize("share", [0.01, 0.3, 0.99])
def test_no_document_is_divided_and_every_class_is_on_both_sides(share):
    documents = [f"{label} {n % 4}" for n, label in enumerate(LABELS)]
    for number in range(10):
        train, test = Experiment(CORPUS, LABELS, share, documents).split(number)
        assert not {documents[n] for n in train} & {documents[n] for n in test}
        assert {LABELS[n] for n in train} == {LABELS[n] for n in test} == set(LABELS)


def test_a_run_is_one_fit_and_one_prediction():
    experiment = Experiment(CORPUS, LABELS, 0.5)
    train, test = (([CORPUS[n] for n in s], [LABELS[n] for n in s]) for s in experiment.split(3))
    matrix = experiment.confusion(Run("1g1gm", 2, 3))
    accuracy = Classifier("1g1gm", 2, seed=3).fit(*train).score(*test)
    assert point("", 2, [matrix])["errors"] == [pytest.approx(100 - 100 * accuracy)]
    assert list(map(sum, matrix)) == [test[1].count(label) for label in sorted(set(LABELS))]


def test_every_executor_gives_the_same_results():
    experiment, runs = Experiment(CORPUS, LABELS), plan(["1gm", "1gM1m"], [1, 2], [2])
    with ThreadPoolExecutor(2) as threads:
        on_threads = experiment.results(runs, executor=threads)
    assert experiment.results(runs) == experiment.results(runs, executor=2) == on_threads


def test_other_data_never_gets_a_stored_result(tmp_path):
    runs = plan(["1gm"], [1], [1])
    Experiment(CORPUS, LABELS).results(runs, tmp_path)
    other = Experiment(CORPUS, ["same"] * 60).results(runs, tmp_path)
    assert other["points"][0]["errors"] == [0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((CORPUS, LABELS, 20), "between 0 and 1"),
        ((CORPUS[:2], LABELS[:2]), "too few pairs"),
        ((CORPUS, LABELS, 0.2, LABELS), "too few documents"),
        ((CORPUS, LABELS, 0.2, ["one"]), "1 document names for 60"),
    ],
)
def test_impossible_experiments(arguments, message):
    with pytest.raises(InputError, match=message):
        Experiment(*arguments)


def test_models_are_compared_on_the_splits_that_they_share():
    points = [
        {"model": "a", "components": 1, "errors": [3.0, 4.0, 5.0, 0.0]},
        {"model": "a", "components": 9, "errors": [3.5]},
        {"model": "b", "components": 1, "errors": [2.0, 2.0, 2.0]},
    ]
    assert best(points[:2]) is points[0]
    _, a, b = comparison_table({"points": points, "settings": {"test_share": 0.5}})
    assert (a[-2:], b[-2:]) == (["+2.00", "0.225"], ["", ""])  # t = 2 / sqrt(1/3 + 1)
    assert "a" in error_curves({"points": points}).description


def test_labels_stay_text_in_a_picture():
    picture = confusion_map({"classes": ["<b>", "&"]}, {"confusion": [[1, 1], [0, 0]]})
    assert "&lt;b&gt;" in picture.svg
    assert "<b>" not in picture.svg


def test_a_run_stored_by_the_first_release_is_used_and_is_still_right(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "fixtures/runs", tmp_path / "runs")
    experiment, runs, said = Experiment(CORPUS, LABELS), [Run("1gm", 1, 0)], []
    assert experiment.results(runs, folder, report=said.append) == experiment.results(runs)
    assert said == [f"1 of 1 runs are already in {folder}"]


def test_arguments_are_converted_or_refused():
    text = ((" ".join(x), " ".join(y)) for x, y in CORPUS)
    assert Experiment(text, iter(LABELS)).settings() == Experiment(CORPUS, LABELS).settings()
    for arguments in ["1gm"], [["1gm"], 5], [["1gm"], [1], 30]:
        with pytest.raises(InputError, match="expected a list"):
            plan(*arguments)


def test_the_model_without_topics_runs_once_on_each_split():
    assert plan(["ngrams"], [2, 5], [1, 2]) == [Run("ngrams", 1, 0), Run("ngrams", 1, 1)]
