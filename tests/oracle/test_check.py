import json
import math
import sys
from collections import defaultdict

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.check import assert_correct, check
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.shapes import Failure
from alignbook.oracle.shrink import shrink
from alignbook.oracle.verdict import report
from oracle.styles import em


def names(variations):
    return [variation.name for variation in variations]


def counts_kept(corpus, iterations):
    """As a student writes it: no NULL, and the counts made once, outside the loop."""
    t, count, total = defaultdict(lambda: 1.0), defaultdict(float), defaultdict(float)
    for _ in range(iterations):
        for x, y in corpus:
            for u in x:
                z = sum(t[v, u] for v in y)
                for v in y:
                    count[v, u] += t[v, u] / z
                    total[v] += t[v, u] / z
        t = {(v, u): c / total[v] for (v, u), c in count.items()}
    return t


def test_a_mistake_is_found_beneath_a_convention_at_its_first_iteration():
    verdict = check("lexicon", counts_kept)
    assert names(verdict.mistakes) == ["counts-not-reset"]
    assert names(verdict.conventions) == ["no-null"]
    assert (verdict.iteration, verdict.equation) == (2, "Civera & Juan, Eq. 16")
    corpus = verdict.example.input["corpus"]
    assert sum(len(x) + len(y) for x, y in corpus) <= 6
    v, u = verdict.difference.path
    assert verdict.cell == f"p({u} | {v})"
    assert verdict.difference.actual == counts_kept(corpus, 2)[v, u]
    assert verdict.difference.expected == pytest.approx(em(corpus, 2, null=())[v, u])


def test_two_mistakes_at_once():
    both = TASKS["lexicon"].implementation("y-repeats-collapsed", "m-step-over-y")
    assert names(check("lexicon", both).mistakes) == ["y-repeats-collapsed", "m-step-over-y"]


@pytest.mark.parametrize(
    "bug",
    [
        lambda corpus, k: em(corpus[:-1] or corpus, k),
        lambda corpus, k: em([(x, y[:2]) for x, y in corpus], k),
        lambda corpus, k: em(corpus, k, null=("NULL", "NULL")),
        lambda corpus, k: em(corpus, 5),
        lambda corpus, k: em(corpus, min(k, 4)),
        lambda corpus, k: {cell: p * 1.0001 for cell, p in em(corpus, k).items()},
        lambda corpus, k: {cell: round(p, 1) for cell, p in em(corpus, k).items()},
        lambda corpus, k: {cell: p for cell, p in em(corpus, k).items() if p > 0.05},
        lambda corpus, k: dict(list(em(corpus, k).items())[:-1]),
        lambda corpus, k: em(corpus, k) | {("P", "ghost"): 0.01},
        lambda corpus, k: dict.fromkeys(em(corpus, k), math.nan),
        lambda corpus, k: dict.fromkeys(em(corpus, k), math.inf),
        lambda corpus, k: em([(list(dict.fromkeys(x)), y) for x, y in corpus], k) | {("P", "a"): 0},
    ],
)
def test_a_bug_outside_the_catalogue_is_wrong_and_gets_no_name(bug):
    verdict = check("lexicon", bug)
    assert not verdict and not verdict.causes
    assert "unknown" in str(verdict)
    assert (
        json.loads(report([verdict], as_json=True), parse_constant=pytest.fail)["verdict"]
        == "wrong"
    )


def test_an_unknown_bug_is_shown_under_the_conventions_that_come_closest():
    verdict = check("lexicon", lambda corpus, k: em([(x[:3], y) for x, y in corpus], k, null=()))
    assert names(verdict.conventions) == ["no-null"]
    assert [len(x) for x, _ in verdict.example.input["corpus"]] == [4]


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("answer", [None, {}, [], 0, "", math.nan])
def test_a_stub_never_passes(task, answer):
    assert check(task, lambda *_: answer).outcome == "wrong"


def test_an_empty_answer_is_not_taken_for_a_mistake():
    assert check("lexicon", lambda *_: {}).failure.what == "every answer is empty"


def fail(error):
    raise error


@pytest.mark.parametrize(
    ("function", "kind", "words"),
    [
        (lambda *_: 1 / 0, "crash", "ZeroDivisionError"),
        (lambda *_: sys.exit(0), "crash", "SystemExit"),
        (lambda: 0, "crash", "The task lexicon passes corpus, iterations"),
        (lambda *_: fail(NotImplementedError), "unsupported", "not implemented"),
        (lambda *_: {"x": {"a": "0.5"}}, "garbage", "expected a number"),
        (lambda *_: {"": {}, "NULL": {}}, "garbage", "each key once"),
    ],
)
def test_failures_are_reported_as_such(function, kind, words):
    failure = check("lexicon", function).failure
    assert failure.kind == kind and words in failure.what


def test_the_input_of_a_crash_is_shrunk():
    def crashes_on_repeats(corpus, k):
        assert all(len(set(y)) == len(y) for _, y in corpus)
        return em(corpus, k)

    ((x, y),) = check("lexicon", crashes_on_repeats).example.input["corpus"]
    assert (len(x), y) == (1, ["P", "P"])


def test_a_crash_from_underflow_says_so():
    def likelihood(corpus, k):
        t = em(corpus, k)
        words = ([sum(t[v, u] for v in ["NULL", *y]) / (len(y) + 1) for u in x] for x, y in corpus)
        return sum(math.log(math.prod(each)) for each in words)

    verdict = check("likelihood", likelihood)
    assert verdict.failure.kind == "crash" and names(verdict.mistakes) == ["product-underflows"]


def test_a_function_may_change_its_input():
    def spoils(corpus, k):
        for _, y in corpus:
            y.insert(0, "NULL")
        return em(corpus, k, null=())

    assert check("lexicon", spoils).outcome == check("lexicon", spoils).outcome == "correct"


def test_the_one_line_assertion():
    assert_correct("lexicon", em, strict=True)
    assert_correct("lexicon", lambda corpus, k: em(corpus, k, null=()))
    with pytest.raises(AssertionError, match="no-null"):
        assert_correct("lexicon", lambda corpus, k: em(corpus, k, null=()), strict=True)
    with pytest.raises(AssertionError, match="Set all counts and totals to 0"):
        assert_correct("lexicon", counts_kept)


def test_control_characters_in_an_answer_are_not_printed():
    assert "\x1b" not in str(check("decision", lambda corpus, *_: ["\x1b[2J"] * len(corpus)))


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=3)
    ),
    max_leaves=6,
)


@given(st.sampled_from(list(TASKS.values())), ANYTHING)
def test_any_answer_is_read_or_refused(task, answer):
    try:
        data = task.read(answer)
    except Failure as failure:
        assert failure.kind == "garbage"
    else:
        assert isinstance(data, float | list | dict | set)


def test_shrinking_renumbers_links():
    case = {"x": list("abcd"), "y": list("wxyz"), "links": {(0, 0), (2, 3), (3, 1)}}
    small = shrink(case, lambda c: any(c["x"][j] + c["y"][i] == "cz" for j, i in c["links"]))
    assert small == {"x": ["c"], "y": ["z"], "links": {(0, 0)}}


@pytest.mark.parametrize(
    ("literals", "expected", "actual", "allowed"),
    [
        (["0.5", "0.123457"], 0.54, 0.5, False),
        (["0.50", "0.01"], 0.504, 0.5, True),
        (["0.50", "0.01"], 0.506, 0.5, False),
        (["0.50", "0.00"], 0.004, 0.0, True),
        (["5.0e-01", "1.2e-04"], 0.000124, 0.00012, True),
        (["5.0e-01", "1.2e-04"], 0.000128, 0.00012, False),
        (["1", "0"], 0.6, 1.0, False),
        (["0.5"], -math.inf, -math.inf, True),
        (["0.5"], -math.inf, -1e300, False),
        (["0.5"], 0.5, math.nan, False),
    ],
)
def test_printed_precision(literals, expected, actual, allowed):
    assert Tolerance().printed_as(literals).allows(expected, actual) == allowed
