import gzip
import json
from fractions import Fraction
from pathlib import Path

import jsonschema
import pytest

from alignbook.oracle.catalogue import MISTAKES, TASKS
from alignbook.oracle.shapes import as_json
from alignbook.oracle.vectors import as_text, schema, vectors

PINNED = Path(__file__).parents[1] / "fixtures" / "answers.json.gz"
"""`{task: [output, ...]}`: the vectors as published. Other people's tests depend on them."""


@pytest.fixture(scope="module")
def written():
    return json.loads(as_text(vectors()))


def every(written):
    return [vector for group in written["tasks"] for vector in group["vectors"]]


def leaves(value, path=()):
    if isinstance(value, dict | list):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        return {k: v for key, item in items for k, v in leaves(item, (*path, key)).items()}
    return {path: value}


def test_the_vectors_follow_their_schema(written):
    jsonschema.validate(written, schema())
    assert len({vector["id"] for vector in every(written)}) == written["count"]


def test_every_mistake_is_caught_by_some_vector(written):
    assert {name for vector in every(written) for name in vector["catches"]} == set(MISTAKES)


def test_fractions_agree_with_floats_and_with_hand_calculation(written):
    exact = {vector["id"]: vector for vector in every(written) if vector["exact"]}
    for vector in exact.values():
        fractions = {path: float(Fraction(text)) for path, text in leaves(vector["exact"]).items()}
        assert fractions == pytest.approx(leaves(vector["output"]), rel=1e-12)
    assert exact["lexicon-1"]["exact"]["P"]["a"] == "7/12"
    assert exact["lexicon-1"]["acceptable"]["no-null"]["P"]["a"] == pytest.approx(10 / 17)
    mixture = exact["mixture-1"]["exact"]
    assert (mixture["priors"][0], mixture["lexicons"][1][""]["a"]) == ("233/468", "221/1202")


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_the_published_answers_have_not_moved(task):
    pinned = json.loads(gzip.decompress(PINNED.read_bytes())).get(task.name)
    if pinned is None:
        pytest.skip("this task has not been published yet")
    now = [as_json(task.read(task.solve(case))) for case in task.cases]
    near = {k: pytest.approx(v, 1e-9) if type(v) is float else v for k, v in leaves(pinned).items()}
    assert leaves(now) == near


def test_the_command(cli):
    assert [g["task"] for g in json.loads(cli("vectors", "--task", "aer").out)["tasks"]] == ["aer"]
    assert json.loads(cli("vectors", "--schema").out) == schema()
