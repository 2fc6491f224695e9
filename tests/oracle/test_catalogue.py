import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.alignment.symmetrize import HEURISTICS, ORDERS, symmetrize
from alignbook.errors import InputError
from alignbook.oracle.catalogue import MISTAKES, TASKS, find_task
from alignbook.oracle.check import check
from alignbook.oracle.diagnosis import Observations
from alignbook.oracle.shrink import smaller
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.symmetrize import symmetrization
from alignbook.oracle.variation import ANSWER
from oracle.peers import PEERS
from oracle.styles import STYLES
from oracle.truth import assert_truthful
from support import corpora

SAME_LINKS = {"m-step-over-y", "m-step-by-grand-total", "m-step-not-normalised"}
"""Each divides all the scores of an x word by the same number, so the links cannot differ."""


def names(variations):
    return [variation.name for variation in variations]


@pytest.mark.parametrize(
    ("task", "mistake"),
    [
        pytest.param(task, mistake, id=f"{task.name}/{mistake.name}")
        for task in TASKS.values()
        for mistake in task.mistakes
    ],
)
def test_every_mistake_is_caught_and_named(task, mistake):
    if not (mistake.rare or mistake.erratic):
        task = replace(task, hard_cases=lambda seed: ())
    verdict = check(task, task.implementation(mistake.name), time_limit=None)
    assert verdict.outcome == "wrong"
    inseparable = task.name == "links" and mistake.name in SAME_LINKS
    assert {m.name for (m,) in verdict.causes} == (SAME_LINKS if inseparable else {mistake.name})
    assert [c for c in verdict.conventions if not c.tie] == [mistake.under] * bool(mistake.under)
    assert_truthful(task, [mistake], verdict)
    assert mistake.name in str(verdict)


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_the_reference_passes_and_every_convention_is_named(task):
    assert check(task, task.implementation()).outcome == "correct"
    for convention in task.conventions:
        verdict = check(task, task.implementation(convention.name), allow=names(task.conventions))
        free = any(value is ANSWER for value in convention.changes.values())
        assert verdict
        assert names(verdict.conventions) == [convention.name] or free


@pytest.mark.parametrize(("task", "function"), STYLES, ids=lambda v: getattr(v, "__name__", v))
def test_no_false_alarm_on_independent_code(task, function):
    if "numpy" in function.__name__:
        pytest.importorskip("numpy")
    seconds = 1 if function.__name__ == "enumeration" else None  # it never ends a long sentence
    verdict = check(task, function, allow=names(TASKS[task].all_conventions), time_limit=seconds)
    assert verdict, str(verdict)


def test_every_task_has_an_independent_solution():
    assert {task for task, _ in STYLES} == set(TASKS)


NLTK_FAULTS = {
    "lexicon": ("x-repeats-collapsed", None),
    "grow-diag-final-and": (
        "union-returned",
        {"y_given_x": {(0, 0), (1, 1)}, "x_given_y": {(0, 1)}},
    ),
    "extraction": (
        "y-clipped-to-limit",
        {"x": ["assumes"], "y": ["davon", "aus"], "links": {(0, 0), (0, 1)}, "max_length": 1},
    ),
    "model2": ("denominator-shared-by-repeats", None),
    "bleu": ("short-sentences-padded", None),
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("package", "task", "function"), PEERS, ids=lambda v: getattr(v, "__name__", v)
)
def test_real_packages(package, task, function):
    module = pytest.importorskip(package)
    if package != "nltk":
        assert check(task, function)
        return
    if module.__version__ != "3.10.4":
        pytest.skip("the faults are those of NLTK 3.10.4")
    verdict, (name, smallest) = check(task, function), NLTK_FAULTS[task]
    assert names(verdict.mistakes) == [name]
    assert smallest is None or verdict.example.input == smallest


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        (None, 7 / 12, 0.6529),
        ("no-null", 0.5882, 0.6775),
        ("null-outside-normaliser", 0.5882, 0.6775),
        ("x-repeats-collapsed", 0.5, 0.5793),
        ("y-repeats-collapsed", 0.6, 0.7029),
        ("counts-not-reset", 0.5833, 0.6179),
        ("update-after-each-pair", 0.5977, 0.6752),
        ("e-step-not-normalised", 0.5714, 0.7619),
        ("e-step-over-x", 0.5556, 0.7197),
        ("one-normaliser-per-pair", 0.5667, 0.7365),
        ("m-step-over-y", 0.3889, 0.5051),
        ("m-step-by-grand-total", 0.1944, 0.2525),
        ("counts-overwritten", 0.3, 0.2896),
        ("hard-em", 0, 0),
        ("denominator-not-reset", 0.3902, 0.4368),
        ("denominator-of-last-pair", 0.5714, 0.6587),
        ("y-repeats-outside-denominator", 0.5714, 0.6362),
        ("y-repeats-squared", 0.5556, 0.5852),
    ],
)
def test_variations_give_the_values_of_separately_written_bugs(name, first, second):
    train = TASKS["lexicon"].implementation(*filter(None, [name]))
    found = [train(samples.PROBE, k).get("P", {}).get("a", 0) for k in (1, 2)]
    assert found == pytest.approx([first, second], abs=5e-5)


def test_a_name_means_one_mistake_and_each_has_its_texts():
    assert len(MISTAKES) >= 40
    for task in TASKS.values():
        assert len(set(names(task.variations))) == len(task.variations)
        for mistake in task.mistakes:
            assert MISTAKES[mistake.name] is mistake
            assert re.fullmatch(r"[a-z0-9-]+", mistake.name)
            assert mistake.summary.endswith(".") and mistake.fix.endswith(".")


def test_a_context_without_a_backoff_weight_is_still_a_context():
    task = TASKS["backoff"]
    assert task.solve(task.cases[-1]) == -0.5 - 0.25 - 2


def test_an_unknown_task_is_refused():
    with pytest.raises(InputError, match="choose from lexicon"):
        find_task("lexikon")


LINKS = st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=9)


@given(LINKS, LINKS, st.sampled_from(HEURISTICS))
def test_the_task_is_the_library_and_every_order_is_reachable(first, second, heuristic):
    task, case = symmetrization(heuristic), {"y_given_x": first, "x_given_y": second}
    assert task.solve(case) == symmetrize(first, second, heuristic)
    for any_order in task.conventions[-1:]:
        answers = [symmetrize(first, second, heuristic, order) for order in ORDERS]
        answers += [task.solve(case, [convention]) for convention in task.conventions]
        assert Observations(task, [(case, answer) for answer in answers]).reproduced_by(
            (any_order,)
        )


@given(corpora(), st.sampled_from(["lexicon", "links", "model2", "diagonal"]), st.data())
def test_no_variation_fails_on_empty_sentences(corpus, name, data):
    task = TASKS[name]
    variations = data.draw(st.lists(st.sampled_from(task.variations), max_size=2))
    case = {**task.cases[1], "corpus": [*corpus, (["a"], ["x"])]}
    assert isinstance(task.read(task.solve(case, variations)), dict | list)


@pytest.mark.parametrize("task", TASKS.values(), ids=TASKS)
def test_every_smaller_case_is_still_a_case(task):
    for case in list(smaller(task.cases[1]))[:40]:
        assert list(case) == list(task.cases[1]) and case != task.cases[1]
        task.read(task.solve(case))
