"""The tasks' cases with their answers, as JSON, for a test suite in any language."""

import json
from collections.abc import Sequence
from fractions import Fraction
from importlib.resources import files
from typing import Any

from alignbook import __version__
from alignbook.oracle.catalogue import TASKS, find_task
from alignbook.oracle.dimensions import PAIRS, is_large
from alignbook.oracle.matching import reproduces
from alignbook.oracle.shapes import as_json, mapped
from alignbook.oracle.task import Task
from alignbook.oracle.variation import Case, Variation
from alignbook.oracle.verdict import described

FORMAT = 1
"""It rises only if a reader of the earlier format would misread the new one."""

MAX_PAIRS = 200
"""A larger corpus would make the file too long to keep."""

MAX_EXACT_ITERATIONS, MAX_EXACT_WORDS = 2, 20
"""Beyond these, fractions have thousands of digits."""


def schema() -> dict[str, Any]:
    """The JSON Schema that `vectors` follows."""
    return dict(json.loads(files(__package__).joinpath("vectors.schema.json").read_bytes()))


def vectors(tasks: Sequence[str] = ()) -> dict[str, Any]:
    """The vectors of the named tasks, or of all."""
    groups = list(map(_group, map(find_task, dict.fromkeys(tasks)) if tasks else TASKS.values()))
    return {
        "format": FORMAT,
        "generator": f"alignbook {__version__}",
        "count": sum(len(group["vectors"]) for group in groups),
        "tasks": groups,
    }


def as_text(content: Any, indent: str = "") -> str:
    """JSON that is indented down to the vectors and variations, each of which has one line."""
    inner = indent + "  "
    if isinstance(content, list) and content and isinstance(content[0], dict):
        brackets, lines = "[]", [as_text(item, inner) for item in content]
    elif isinstance(content, dict) and content.keys() & {"tasks", "vectors"}:
        brackets, lines = "{}", [f'"{key}": {as_text(v, inner)}' for key, v in content.items()]
    else:
        return json.dumps(content, allow_nan=False)
    return f"{brackets[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{brackets[1]}"


def published_cases(task: Task) -> list[Case]:
    """The inputs of a task's vectors: its own cases, and after them the hard ones."""
    return [*task.cases, *(case for case in task.hard_cases(0) if PAIRS.size(case) <= MAX_PAIRS)]


def _group(task: Task) -> dict[str, Any]:
    task = task.remembering()
    return {
        "task": task.name,
        "question": task.question,
        "conventions": list(map(described, task.conventions)),
        "mistakes": list(map(described, task.mistakes)),
        "vectors": [_vector(task, n, case) for n, case in enumerate(published_cases(task), 1)],
    }


def _vector(task: Task, number: int, case: Case) -> dict[str, Any]:
    output = task.read(task.solve(case))
    others = {c: task.read(task.solve(case, [c])) for c in task.conventions}

    def is_caught(mistake: Variation) -> bool:
        if mistake.under:
            return not reproduces(task, (mistake.under, mistake), case, others[mistake.under])
        return not reproduces(task, (mistake,), case, output)

    return {
        "id": f"{task.name}-{number}",
        "equation": task.equation,
        "input": as_json(case),
        "output": as_json(output),
        "exact": as_json(exact_answer(task, case), fraction=str),
        "tolerance": {"relative": task.tolerance.relative, "absolute": task.tolerance.absolute},
        "catches": [mistake.name for mistake in filter(is_caught, task.mistakes)],
        "acceptable": {
            c.name: as_json(other)
            for c, other in others.items()
            if other != output and not reproduces(task, (c,), case, output)
        },
    }


def exact_answer(task: Task, case: Case) -> Any:
    """The answer in fractions, or `None` if it has logarithms in it or would be too long.

    Examples:
        >>> exact_answer(TASKS["lexicon"], TASKS["lexicon"].cases[0])["P"]["a"]
        Fraction(7, 12)
    """
    if (
        task.exact is None
        or is_large(case)
        or case.get("iterations", 0) + case.get("model1_iterations", 0) > MAX_EXACT_ITERATIONS
        or any(len(x) > MAX_EXACT_WORDS for x, _ in case.get("corpus", ()))
    ):
        return None
    in_fractions = task.with_defaults(**task.exact).solve(mapped(_fraction, case))
    return mapped(_fraction, in_fractions)


def _fraction(value: Any) -> Any:
    """A float as the fraction with a small denominator that it stands for."""
    return Fraction(value).limit_denominator(10**6) if isinstance(value, float) else value
