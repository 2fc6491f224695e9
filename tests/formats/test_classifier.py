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


def load_damaged(good, copy, damage):
    with zipfile.ZipFile(good) as old, zipfile.ZipFile(copy, "w") as new:
        header = json.loads(old.read("model.json"))
        damage(header["content"])
        for name in old.namelist():
            new.writestr(name, json.dumps(header) if name == "model.json" else old.read(name))
    return load_classifier(copy)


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
    with pytest.raises(InputError):
        load_damaged(FIXTURES / "classifier.model", tmp_path / "m", damage)


@pytest.mark.parametrize(
    ("model", "damage"),
    [
        ("ngrams", lambda member: member["ngrams"][0].update(order=0)),
        ("ngrams", lambda member: member["ngrams"][0].update(order=1)),
        ("ngrams", lambda member: member["ngrams"][0]["words"].pop()),
        ("ngrams", lambda member: member["ngrams"][0]["words"].reverse()),
        ("ngrams", lambda member: member["ngrams"].pop()),
        ("ngrams", lambda member: member.update(model="1gm")),
        ("1gC1m", lambda member: member["x_classes"]["words"].pop()),
        ("1gC1m", lambda member: member.pop("membership")),
        ("1gm", lambda member: member.update(model="2gM1m")),
        ("1gm", lambda member: member.update(model="svm")),
    ],
)
def test_a_damaged_member_is_refused(tmp_path, model, damage):
    save_classifier(tmp_path / "good", Classifier(model, word_classes=2).fit(HOTEL[:2], "AB"))
    with pytest.raises(InputError, match="damaged"):
        load_damaged(tmp_path / "good", tmp_path / "m", lambda file: damage(file["experts"][0]))
