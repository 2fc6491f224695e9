"""Tags through the commands."""

import json
from pathlib import Path

import pytest

from alignbook.cli.main import main

FILES = {
    "x": "casa\nrojo\ngato rojo\nverde casa\n",
    "y": "house\nred\nred cat\ngreen house\n",
    "x.tags": "N\nA\nN A\nA N\n",
    "y.tags": "N\nA\nA N\nA N\n",
    "new.x": "perro negro\n",
    "new.y": "black dog\n",
    "x.conllu": "1\tperro\t_\tN\t_\t_\t_\t_\t_\t_\n2\tnegro\t_\tA\t_\t_\t_\t_\t_\t_\n\n",
    "y.conllu": "1\tblack\t_\tA\t_\t_\t_\t_\t_\t_\n2\tdog\t_\tN\t_\t_\t_\t_\t_\t_\n\n",
}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text)


@pytest.mark.parametrize(
    "new", ["new.x new.y --tags-x x.conllu --tags-y y.conllu", "x.conllu y.conllu"]
)
def test_a_saved_model_aligns_new_text_by_its_tags(capsys, new):
    tags = "--tags-x x.tags --tags-y y.tags"
    assert not main(f"train x y --model ibm2-tags {tags} --out m".split())
    assert not main(f"align {new} --load m".split())
    assert capsys.readouterr().out == "0-1 1-0\n"


def test_conllu_tags_raw_text(capsys):
    Path("raw.x").write_text("¡Perro negro!\n", "utf-8")
    tags = "--tags-x x.tags --tags-y y.tags"
    assert not main(f"train x y --model ibm2-tags {tags} --out m".split())
    tags = "--tags-x x.conllu --tags-y y.conllu"
    assert not main(f"align raw.x new.y --raw --load m {tags} --scores scores".split())
    links = json.loads(capsys.readouterr().out)["links"]
    assert [link["words"] for link in links] == [["perro", "dog"], ["negro", "black"]]


def test_induced_classes_are_saved_with_the_model(capsys):
    assert not main(["align", "x", "y", "--model", "ibm2-tags", "--classes", "2", "--save", "m"])
    trained = capsys.readouterr().out
    assert not main(["align", "x", "y", "--load", "m"])
    assert capsys.readouterr().out == trained


def test_tags_are_refused_by_a_model_that_would_ignore_them(capsys):
    assert main(["align", "x", "y", "--model", "ibm2", "--tags-x", "x.tags"]) == 2
    assert "need the model ibm2-tags" in capsys.readouterr().err
