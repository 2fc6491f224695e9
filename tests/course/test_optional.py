from dataclasses import replace

import pytest

from alignbook.course import syllabus
from alignbook.course.plan import default_plan, read_plan

EXTRA = """from dataclasses import replace
from alignbook.course.sets.model1 import EXERCISES as BOOK
EXERCISES = [replace(BOOK[0], number="9a", name="mine")]
"""


@pytest.fixture(autouse=True)
def with_optional_exercises(monkeypatch):
    first = syllabus.SETS["Model 1"][0]
    added = [replace(first, number=n, name=f"new-{n}", optional=True) for n in ("1z", "9a", "9b")]
    monkeypatch.setitem(syllabus.SETS, "More", added)
    syllabus.exercises.cache_clear()
    yield
    syllabus.exercises.cache_clear()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        ("[points]\n1 = 2", []),
        ("[points]\n1 = 2\n1z = 1", ["new-1z"]),
        ("[points]\n9 = 2", ["new-9a", "new-9b"]),
        ('extra = "extra.py"', ["mine"]),
        ('extra = "extra.py"\n[points]\n9 = 2', ["mine"]),
    ],
)
def test_a_plan_sets_an_optional_exercise_only_if_it_asks_for_it(write, text, expected):
    write("extra.py", EXTRA)
    plan = read_plan(write("course.toml", text))
    assert [e.name for e in plan.points if e.name.startswith(("new-", "mine"))] == expected


def test_the_default_plan_has_no_optional_exercise():
    assert not any(exercise.optional for exercise in default_plan().points)
