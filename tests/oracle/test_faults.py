"""What a check says about faults that are in no catalogue, and about its own arguments."""

import contextlib
import itertools
import math
import random
import threading
import time
from collections import defaultdict
from pathlib import Path

import pytest

from alignbook.errors import InputError
from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.check import assert_correct, check
from oracle.styles import em


def names(variations):
    return [variation.name for variation in variations]


def said(verdict):
    return " ".join(str(verdict).split())


def spoilt(when):
    """Right, except that every probability is too low whenever `when(corpus, iterations)`."""
    return lambda corpus, k: {
        c: p * (0.8 if when(corpus, k) else 1) for c, p in em(corpus, k).items()
    }


@pytest.mark.parametrize(
    ("when", "trigger"),
    [
        (
            lambda corpus, k: any(len(set(x)) < len(x) for x, _ in corpus),
            "x does not repeat a word",
        ),
        (
            lambda corpus, k: any(len(y) > 20 for _, y in corpus),
            "at most 20 words in the longest y",
        ),
        (lambda corpus, k: len(corpus) > 100, "at most 100 sentence pairs"),
        (lambda corpus, k: k > 1, "at most 1 iteration"),
        (lambda corpus, k: not all(x for x, _ in corpus), "without an empty sentence"),
    ],
)
def test_the_trigger_is_found(when, trigger):
    verdict = check("lexicon", spoilt(when), time_limit=None)
    assert not verdict.causes and trigger in verdict.triggers[0]
    assert "sum to 0.8" in verdict.laws[0] and when(*verdict.example.input.values())


def overshooting(corpus, k):
    """Every second table is mixed with the uniform one."""
    table, words = em(corpus, k), {u for x, _ in corpus for u in x}
    cells = [(v, u) for v in {v for v, _ in table} for u in words]
    return table if k % 2 else {c: (table.get(c, 0) + 3 / len(words)) / 4 for c in cells}


def emptied(corpus, k):
    table = em(corpus, k + 3)
    corpus.clear()
    return table


@pytest.mark.parametrize(
    ("task", "function", "law"),
    [
        ("lexicon", lambda corpus, k: em([corpus[0], *corpus], k), "order of the sentences"),
        ("lexicon", lambda c, k: em([([*x, *x[:1]], y) for x, y in c], k), "order of the words"),
        ("lexicon", lambda c, k: em([(x + ["a"] * ("a" in x), y) for x, y in c], k), "are spelt"),
        ("lexicon", overshooting, "log-likelihood falls"),
        ("lexicon", emptied, "changes its input `corpus`"),
        ("bleu", lambda h, r: sum(len(s[0]) for s in r) / sum(map(len, h)), "exceeds the 1 of"),
        ("likelihood", lambda corpus, k: math.nan, "holds nan"),
    ],
)
def test_the_broken_law_is_found(task, function, law):
    verdict = check(task, function, time_limit=None)
    assert not verdict.causes and law in " ".join(verdict.laws)


def test_a_law_that_only_a_convention_breaks_is_not_reported():
    def transposed(corpus, k):
        return {(u, v): p for (v, u), p in em([corpus[0], *corpus], k).items()}

    verdict = check("lexicon", transposed, time_limit=None)
    assert names(verdict.conventions) == ["transposed"] and "sum to" not in said(verdict)


def test_the_part_that_is_right_is_cleared():
    def doubled(emissions, transitions):
        answer = TASKS["forward-backward"].implementation()(emissions, transitions)
        return 2 * answer["log_probability"], answer["posteriors"]

    text = said(check("forward-backward", doubled))
    assert "not in `posteriors`" in text and "2 times the right one" in text


@pytest.mark.parametrize(
    ("task", "stub"), [("likelihood", lambda *_: 0.0), ("links", lambda c, k: [set()] * len(c))]
)
def test_a_constant_is_not_taken_for_the_mistakes_that_happen_to_give_it(task, stub):
    verdict = check(task, stub)
    assert not verdict.causes and "whatever the input" in said(verdict)


def test_state_that_outlives_a_call_is_reported():
    seen = []

    def remembering(links, sure, possible):
        seen.append(links)
        return len(seen) / 7

    verdict = check("aer", remembering)
    assert "different answers" in verdict.laws[0]
    assert verdict.example.actual > 1  # the example shows a later call than the first few


def test_a_name_that_fresh_inputs_contradict_is_not_given():
    task = TASKS["aer"]
    averaged, known = task.implementation("aer-averaged"), []

    def averaged_at_first(*inputs):
        if len(known) < len(task.cases) + len(list(task.more_cases(0))):
            known.append(inputs)
        return averaged(*inputs) * (1 if inputs in known else 0.9)

    verdict = check(task, averaged_at_first)
    assert not verdict and not verdict.causes


def test_a_known_mistake_is_named_beside_an_unknown_one_at_scale():
    buggy = TASKS["lexicon"].implementation("counts-not-reset")
    verdict = check("lexicon", lambda c, k: buggy(c, k) if len(c) < 99 else 1 / 0)
    assert names(verdict.mistakes) == ["counts-not-reset"]
    assert "does not explain everything" in said(verdict) and "ZeroDivisionError" in said(verdict)


@pytest.mark.parametrize("size", [10, 48, 500])
def test_a_dropped_last_batch_of_any_size_is_named(size):
    verdict = check("lexicon", lambda c, k: em(c[: len(c) // size * size or size], k))
    assert names(verdict.mistakes) == ["last-batch-dropped"]
    assert f"at most {size} sentence pairs" in verdict.triggers[0]


def seeded_start(corpus, k):
    draw = random.Random(0).random
    cells = {(v, u): draw() for x, y in corpus for v in ["NULL", *y] for u in x}
    return em(corpus, k, start=defaultdict(float, cells))


def test_any_start_passes_if_it_is_given_for_no_iterations():
    assert names(check("lexicon", seeded_start).conventions) == ["own-start"]
    assert not check("lexicon", seeded_start, allow=[])


@pytest.mark.parametrize("name", ["other-direction", "one-iteration-more"])
def test_the_wrong_direction_and_an_extra_iteration_pass_only_on_request(name):
    function = TASKS["lexicon"].implementation(name, "no-null")
    verdict = check("lexicon", function)
    assert (names(verdict.mistakes), names(verdict.conventions)) == ([name], ["no-null"])
    assert f"`{name}` in `allow=`" in said(verdict)
    assert_correct("lexicon", function, allow={name, "no-null"})
    assert names(check("lexicon", function, allow=[name]).mistakes) == ["no-null"]


def test_a_wider_convention_that_is_allowed_covers_a_narrower_one():
    assert check("links", TASKS["links"].implementation("last-tie-wins"), allow=["any-tie-rule"])


@pytest.mark.parametrize("null", ["*", 0])
def test_null_can_be_named(null):
    assert_correct("lexicon", lambda corpus, k: em(corpus, k, null=[null]), null=null, strict=True)

    def step(corpus, table):
        start = {(v, u): p for v, row in table.items() for u, p in row.items()}
        return em(corpus, 1, null=[null], start=start)

    assert_correct("iteration", step, null=null, strict=True)


def spinning(*_):
    while True:
        pass


@pytest.mark.parametrize("function", [spinning, lambda *_: time.sleep(2)])
def test_a_function_that_never_ends_is_given_up(function):
    verdict = check("aer", function, time_limit=0.1)
    assert verdict.failure.kind == "hang" and "never ends" in verdict.failure.what


def test_a_slow_import_is_not_a_hang(write, monkeypatch):
    monkeypatch.syspath_prepend(
        Path(write("slow_to_load.py", "import time; time.sleep(1.5)")).parent
    )

    def error_rate(*inputs):
        __import__("slow_to_load")
        return TASKS["aer"].implementation()(*inputs)

    assert check("aer", error_rate, time_limit=1)


def test_a_sum_over_all_alignments_never_gets_a_long_sentence():
    def brute_force(corpus, k):
        for x, y in corpus:
            assert len(x) < 25
            for _ in itertools.product(range(len(y) + 1), repeat=len(x)):
                pass
        return em(corpus, k)

    verdict = check("lexicon", brute_force)
    assert verdict and "were not checked" in said(verdict)


def test_a_loop_that_ignores_one_interruption_is_stopped_too():
    def stubborn(*_):
        with contextlib.suppress(SystemExit):
            spinning()
        spinning()

    before = set(threading.enumerate())
    assert check("aer", stubborn, time_limit=0.1).failure.kind == "hang"
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_a_loop_that_never_ends_is_stopped():
    before = set(threading.enumerate())
    assert "in spinning" in check("aer", spinning, time_limit=0.3).failure.what
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


@pytest.mark.parametrize(
    ("task", "function", "options", "words"),
    [
        (["lexicon"], em, {}, "unknown task"),
        (em, "lexicon", {}, "unknown task"),
        ("lexicon", {"P": {}}, {}, "expected a function"),
        ("lexicon", em, {"allow": "no-null"}, "expected a list"),
        ("lexicon", em, {"allow": ["no_null"]}, "choose from no-null"),
        ("lexicon", em, {"allow": ["hard-em"]}, "unknown convention"),
        ("lexicon", em, {"allow": [], "strict": True}, "not both"),
        ("lexicon", em, {"strict": ["no-null"]}, "True or False"),
        ("lexicon", em, {"null": ["*"]}, "stands for NULL"),
        ("lexicon", em, {"null": True}, "stands for NULL"),
        ("lexicon", em, {"time_limit": 0}, "seconds"),
        ("lexicon", em, {"time_limit": math.nan}, "seconds"),
        ("lexicon", em, {"time_limit": "5"}, "seconds"),
    ],
)
def test_nonsense_arguments_are_refused(task, function, options, words):
    with pytest.raises(InputError, match=words):
        assert_correct(task, function, **options)
