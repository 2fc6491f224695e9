import json
import zipfile
from pathlib import Path

import pytest

from alignbook import Aligner
from alignbook.errors import InputError
from alignbook.formats import archive, toy
from alignbook.formats.aligner import load_aligner
from alignbook.formats.classifier import load_classifier
from alignbook.formats.system import load_system

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize(
    "bug", [ValueError, TypeError, KeyError, IndexError, AttributeError, ZeroDivisionError]
)
def test_a_bug_in_a_builder_is_not_called_damage(bug):
    def build(content):
        raise bug

    with pytest.raises(bug):
        archive.load(FIXTURES / "classifier.model", {"classifier": build})


def test_a_missing_field_is_named(tmp_path):
    archive.save(tmp_path / "m", "thing", {"a": {}})
    with pytest.raises(InputError, match=r"damaged .'b' is missing"):
        archive.load(tmp_path / "m", {"thing": lambda content: content["a"]["b"]})


def with_one_wrong_value(node):
    """Copies of some JSON, each with one value replaced, or the first of a list left out."""
    yield from (None, "a", [], {})
    if isinstance(node, dict):
        for name, value in node.items():
            yield from ({**node, name: wrong} for wrong in with_one_wrong_value(value))
    elif isinstance(node, list) and node:
        yield from ([wrong, *node[1:]] for wrong in with_one_wrong_value(node[0]))
        yield node[1:]


@pytest.mark.parametrize(
    ("name", "load"),
    [
        *((f"aligner-{model}", load_aligner) for model in ("ibm2", "diagonal", "hmm", "agreement")),
        ("classifier-ibm2", load_classifier),
        ("system", load_system),
    ],
)
def test_a_wrong_type_anywhere_raises_only_an_input_error(tmp_path, name, load):
    assert_changes_are_refused(FIXTURES / f"{name}.model", load, tmp_path)


@pytest.mark.parametrize("model", ["ibm3", "ibm4", "ibm5"])
def test_wrong_types_in_a_fertility_model(tmp_path, model):
    Aligner(model, direction="x-given-y").fit(toy.hand()).save(tmp_path / "whole")
    assert_changes_are_refused(tmp_path / "whole", load_aligner, tmp_path)


def assert_changes_are_refused(file, load, tmp_path):
    with zipfile.ZipFile(file) as saved:
        members = {member: saved.read(member) for member in saved.namelist()}
    refused = total = 0
    for header in with_one_wrong_value(json.loads(members["model.json"])):
        with zipfile.ZipFile(tmp_path / "m", "w") as changed:
            for member, data in (members | {"model.json": json.dumps(header)}).items():
                changed.writestr(member, data)
        total += 1
        try:
            load(tmp_path / "m")
        except InputError:
            refused += 1
    assert refused > total / 2
