"""What must be true of a verdict on the reference with known variations."""

from itertools import combinations

import pytest

from alignbook.oracle.compare import agree
from alignbook.oracle.diagnosis import compatible
from alignbook.oracle.matching import reproduces
from alignbook.oracle.shapes import Failure
from alignbook.oracle.task import NO_ANSWER

UNUSED_SEED = 77


def outcome(task, function, case):
    try:
        return task.read(function(*case.values()))
    except NO_ANSWER:
        return Failure("crash", "")


def assert_truthful(task, variations, verdict):
    function = task.implementation(*(v.name for v in variations))
    variations = {*variations, *(v.under for v in variations if v.under)}
    followed = [v for v in variations if not v.fix and not v.on_request]
    named = [task.variation(m.name) for m in verdict.mistakes]
    if verdict or not variations.issuperset(named):  # then what it claims must behave the same
        claimed = (*verdict.conventions, *named)
        for case in task.more_cases(UNUSED_SEED):
            assert reproduces(task, claimed, case, outcome(task, function, case))
    if verdict.example:
        assert_example_holds(task, function, followed, verdict)


def assert_example_holds(task, function, followed, verdict):
    case, expected, actual = verdict.example
    notes = " ".join(verdict.notes)
    if verdict.failure:
        with pytest.raises(NO_ANSWER):
            function(*case.values())
    else:
        assert outcome(task, function, case) == actual
        assert not agree(expected, actual, task.tolerance)
    assert reproduces(task, tuple(verdict.conventions), case, expected)
    ties = [c for c in verdict.conventions if c.tie and c not in followed]
    if "do not show whether" not in notes:
        assert reproduces(task, (*followed, *ties), case, expected)
    if "On this input alone" not in notes and not verdict.failure and len(repr(case)) < 500:
        valid = [c for c in task.conventions if not c.on_request]
        for some in filter(compatible, (s for n in (1, 2) for s in combinations(valid, n))):
            assert not reproduces(task, some, case, actual), [c.name for c in some]
