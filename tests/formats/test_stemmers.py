import pickle

import pytest

from alignbook.errors import InputError
from alignbook.formats import toy
from alignbook.formats.stemmers import load_stemmer


@pytest.mark.parametrize(
    ("spec", "word", "stem"),
    [
        ("porter", "visits", "visit"),
        (" Porter", "visits", "visit"),
        ("arabic-light", "للأمم", "امم"),
        ("prefix:3", "visits", "vis"),
        (f"buckwalter:{toy.path('buckwalter')}", "للأمم", "أمة"),
    ],
)
def test_a_stemmer_can_be_sent_to_another_process(spec, word, stem):
    assert pickle.loads(pickle.dumps(load_stemmer(spec)))(word) == stem


@pytest.mark.parametrize(
    "spec",
    ["", "snowball", "porter:2", "prefix", "prefix:0", "prefix:-1", "prefix:²", "buckwalter:"],
)
def test_a_bad_name_is_quoted(spec):
    with pytest.raises(InputError, match=repr(spec)):
        load_stemmer(spec)


def test_a_tilde_is_the_home_folder(monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(toy.path()))
    assert load_stemmer("buckwalter:~/buckwalter")("أمم") == "أمة"


def test_the_name_loads_the_same_stemmer_from_another_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(toy.path())
    stemmers = [load_stemmer("buckwalter:buckwalter"), load_stemmer("Prefix: 04")]
    monkeypatch.chdir(tmp_path)
    assert [load_stemmer(stemmer.name) for stemmer in stemmers] == stemmers
    assert stemmers[1].name == "prefix:4"
