import json
import zipfile
from pathlib import Path

import pytest

from alignbook.corpus import pairs
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.formats.classifier import load_classifier, save_classifier
from alignbook.models.classification.ensemble import MODELS
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.em import reference
from alignbook.models.estimator import Classifier

FIXTURES = Path(__file__).parents[1] / "fixtures"
ODD = [(["NULL", "<s>", "a|b", "$array"], ["<eps>", "<unk>", "<", "&", "null"]), ([], [])]
HOTEL, GUESTS = toy.hotel()


@pytest.mark.parametrize("engine", [reference, Fast()], ids=["reference", "fast"])
@pytest.mark.parametrize("model", MODELS)
def test_saving_loses_nothing(tmp_path, model, engine):
    components = 1 if model == "ngrams" else 2
    classifier = Classifier(
        model, components, smoothing=Smoothing(0.5), engine=engine, word_classes=4
    )
    classifier.fit([*HOTEL[:16], *ODD], [*GUESTS[:16], "$array", "void"])
    save_classifier(tmp_path / "m", classifier)
    loaded, new = load_classifier(tmp_path / "m", engine), [*HOTEL[12:20], *ODD]
    assert loaded.predict_proba(new) == classifier.predict_proba(new)
    assert (loaded.classes_, loaded.get_params()) == (classifier.classes_, classifier.get_params())


def test_labels_keep_their_type_or_are_refused(tmp_path):
    save_classifier(tmp_path / "m", Classifier().fit(HOTEL[:2], [7, 3]))
    assert load_classifier(tmp_path / "m").predict(HOTEL[:2]) == [7, 3]
    with pytest.raises(InputError, match="strings or numbers"):
        save_classifier(tmp_path / "m", Classifier().fit(HOTEL[:2], [(1, 2), (3, 4)]))


@pytest.mark.parametrize(
    ("name", "expected"), [("classifier", 0.993092096655), ("classifier-ibm2", 0.988741473984)]
)
def test_files_from_the_first_release_still_work(name, expected):
    classifier = load_classifier(FIXTURES / f"{name}.model")
    assert classifier.classes_ == ["money", "nature"]
    [[money, _]] = classifier.predict_proba(pairs("el banco | a bank"))
    assert money == pytest.approx(expected, rel=1e-9)


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: content["classes"].pop(),
        lambda content: content["experts"].clear(),
        lambda content: content["experts"][0]["mixtures"][0].clear(),
        lambda content: content["experts"][0]["mixtures"][0][0].update(prior=-1),
        lambda content: content["experts"][0]["mixtures"][0][0]["y_words"]["words"].pop(),
        lambda content: content["experts"][0].update(weight="heavy"),
        lambda content: content["experts"][0]["smoothing"].update(pseudocount=0),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage):
    with (
        zipfile.ZipFile(FIXTURES / "classifier.model") as old,
        zipfile.ZipFile(tmp_path / "m", "w") as new,
    ):
        header = json.loads(old.read("model.json"))
        damage(header["content"])
        for name in old.namelist():
            new.writestr(name, json.dumps(header) if name == "model.json" else old.read(name))
    with pytest.raises(InputError):
        load_classifier(tmp_path / "m")
