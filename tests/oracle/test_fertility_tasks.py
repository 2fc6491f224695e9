"""The tasks for Models 3 to 5 ask what the library computes, and find NLTK's faults."""

from math import exp

import pytest

from alignbook.models import ibm3, ibm4, ibm5
from alignbook.models.fertility import Parameters
from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.check import check
from oracle import fertility_styles

NUMBERS = {"start": -1, "N": 1, "V": 2}


def positions(case):
    return {(i, len(case["y"]), len(case["x"])): row for i, row in case["distortion"].items()}


def jumps(case):
    heads = {(A, B): row for A, rows in case["head"].items() for B, row in rows.items()}
    table = {("head", NUMBERS[A], NUMBERS[B]): row for (A, B), row in heads.items()}
    return table | {("tail", NUMBERS[B]): row for B, row in case["tail"].items()}


def vacancies(case):
    table = {("tail", NUMBERS[B], n): row for B in "NV" for n, row in case["tail"][B].items()}
    return table | {
        ("head", NUMBERS[B], origin, n): {origin + jump: p for jump, p in row.items()}
        for B in "NV"
        for n, row in case["head"][B].items()
        for origin in range(len(case["x"]) + 1)
    }


@pytest.mark.parametrize(
    ("number", "module", "rows"), [(3, ibm3, positions), (4, ibm4, jumps), (5, ibm5, vacancies)]
)
def test_the_task_is_the_library(number, module, rows):
    task = TASKS[f"model{number}-joint"]
    for case in [*task.cases, *task.more_cases(1), *task.more_cases(2)]:
        distortion = {context: row | {"nothing left": 1} for context, row in rows(case).items()}
        fertility = {v: dict(enumerate(row)) for v, row in case["fertility"].items()}
        classes = {word: NUMBERS[name] for word, name in case.get("classes", {}).items()}
        theta = Parameters(case["lexicon"], fertility, distortion, case["p1"], classes, classes)
        expected = module.joint_probability(case["x"], case["a"], case["y"], theta)
        assert exp(task.solve(case)) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize(
    ("number", "fault"), [(3, "null-words-distorted"), (4, "orderings-kept"), (5, "orderings-kept")]
)
def test_nltk(number, fault):
    if pytest.importorskip("nltk").__version__ != "3.10.4":
        pytest.skip("the faults are those of NLTK 3.10.4")
    verdict = check(f"model{number}-joint", getattr(fertility_styles, f"nltk_model{number}"))
    assert {mistake.name for mistake in verdict.mistakes} == {fault, "joint-floored"}
