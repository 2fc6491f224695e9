"""The two kinds of exercise that the oracle marks: implement a function, or repair one."""

import inspect
import pprint
import textwrap
from collections.abc import Callable, Iterable, Sequence, Set
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from alignbook.course import excerpt
from alignbook.course.exercise import TO_DO, Exercise, Mark, Runner, Work, run_here, unwanted
from alignbook.course.prose import comment, paragraphs
from alignbook.course.submission import Submission
from alignbook.oracle.asking import Subject
from alignbook.oracle.check import check
from alignbook.oracle.shapes import mapped
from alignbook.oracle.task import Task
from alignbook.oracle.verdict import Verdict, laid_out

FORM = "The example at the foot of the file shows what to `return`, and in what form."


@dataclass(frozen=True, eq=False, kw_only=True)
class Implement(Exercise):
    """Write a function that answers an oracle task."""

    task: Task
    solution: Callable[..., Any]
    """Its signature and docstring become the stub."""
    example: Sequence[Any]
    """Arguments for the student to try."""
    formulas: Sequence[Callable[..., Any]] = ()
    """The functions whose docstrings have the formulas to show."""
    allowed: Sequence[str] = ()
    """The task's conventions that are accepted. The others count as mistakes."""

    kind = "implement"
    points = 3

    @cached_property
    def strict_task(self) -> Task:
        """The task, as this exercise sets it: with its own conventions, and no hard cases."""
        usual = [variation for variation in self.task.variations if not variation.rare]
        accepted = [replace(v, on_request=False) for v in usual if v.name in self.allowed]
        mistakes = [v if v.fix else unwanted(v) for v in usual if v.name not in self.allowed]
        return replace(
            self.task,
            variations=[*accepted, *mistakes],
            hard_cases=lambda seed: (),
            own_conventions=lambda ask: (),
            parts=(),
        )

    def statement(self, variant: str = "") -> str:
        """The text, and then the formulas as the reference has them."""
        return paragraphs(self.text, *(f for g in self.formulas for f in excerpt.formulas(g)))

    def stub(self, variant: str = "") -> str:
        """A typed function that raises `NotImplementedError`, and an example to run."""
        return excerpt.unimplemented(self.solution) + self._example()

    def key(self, variant: str = "") -> str:
        """The solution, with the parts of the reference that it calls written out."""
        return excerpt.standalone(self.solution) + self._example()

    def grade(self, work: Work, run: Runner = run_here) -> Mark:
        """Full marks if the oracle finds no fault, and none if it does."""
        return Mark(*run(self, work, [work.variant]))

    def examine(self, submission: Submission, *arguments: Any) -> Mark:
        """The oracle's verdict, with what the function printed on the failing input."""
        function = submission.function(self.solution, self.task.read)
        verdict = check(self.strict_task, function, time_limit=None)
        if verdict:
            return Mark(1)
        if verdict.unsupported:
            return TO_DO
        feedback = self.feedback(verdict, *arguments)
        if verdict.example and not (verdict.failure and verdict.failure.kind == "hang"):
            Subject(self.task, function).run(verdict.example.input)
        return Mark(0, feedback + submission.echo())

    def feedback(self, verdict: Verdict, variant: str) -> str:
        """The verdict without its heading."""
        if verdict.failure and verdict.failure.kind == "garbage":
            verdict = verdict.noting(FORM)
        return laid_out(self.findings(verdict, variant), indent="")

    def findings(self, verdict: Verdict, variant: str) -> Iterable[tuple[str, str]]:
        """What the student is told."""
        return ((label.replace("Garbage", "Form"), text) for label, text in verdict.findings())

    def _example(self) -> str:
        names = list(inspect.signature(self.solution).parameters)
        expected = _typed("", self.solution(*deepcopy(self.example)))
        heading = "Expected, after rounding" if "." in expected else "Expected"
        lines = [
            *(_typed(f"{n} = ", value) for n, value in zip(names, self.example, strict=True)),
            f"print({self.solution.__name__}({', '.join(names)}))",
            comment(f"{heading}:\n{expected}"),
        ]
        return '\n\nif __name__ == "__main__":\n' + textwrap.indent("\n".join(lines), "    ") + "\n"


class Bug(NamedTuple):
    """A mistake of the task's, and the edit of the solution that makes it."""

    mistake: str
    right: str
    wrong: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Debug(Implement):
    """Find the one bug that was planted in the solution. Which one depends on the variant."""

    bugs: Sequence[Bug] = field(repr=False)

    kind = "find the bug"
    points = 2

    def statement(self, variant: str = "") -> str:
        """The text and its formulas, and then how to begin."""
        return paragraphs(
            super().statement(variant),
            "It has one bug, which the example at its foot may not show. Grade this exercise "
            "alone, as it is, to get a small input on which it fails. Then repair it.",
        )

    def bug(self, variant: str) -> Bug:
        """This student's bug."""
        return self.bugs[int(self.random(variant).random() * len(self.bugs))]

    def planted(self, bug: Bug) -> str:
        """The solution with a bug in it."""
        program = super().key()
        if program.count(bug.right) != 1:
            raise ValueError(f"{self.name}: the solution must have {bug.right!r} exactly once")
        return program.replace(bug.right, bug.wrong)

    def stub(self, variant: str = "") -> str:
        """The broken program."""
        return self.planted(self.bug(variant))

    def key(self, variant: str = "") -> str:
        """The repaired program, under a note of what was wrong."""
        _, right, wrong = self.bug(variant)
        before, after = (textwrap.indent(code.strip(), "    ") for code in (wrong, right))
        return comment(f"The bug:\n{before}\nThe repair:\n{after}") + f"\n\n{super().key()}"

    def all_hints(self, variant: str = "") -> Sequence[str]:
        """The usual hints, and a last one that says what the bug does."""
        return [*super().all_hints(), self.task.variation(self.bug(variant).mistake).summary]

    def findings(self, verdict: Verdict, variant: str) -> Iterable[tuple[str, str]]:
        """The failing input, without the name of the planted bug that the student must find."""
        planted = self.task.variation(self.bug(variant).mistake)
        if not any(planted in cause for cause in verdict.causes):
            return super().findings(verdict, variant)
        found = dict(replace(verdict, causes=()).findings())
        found["Cause"] = "the planted bug is still there; work this input by hand"
        found.pop("Equation", None)
        return found.items()


class _SortedSet(set[Any]):
    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, sorted(self))) + "}"


def _typed(start: str, value: Any) -> str:
    """A value as Python, rounded, and the same whatever the hash seed."""
    text = pprint.pformat(
        mapped(_tidied, value), width=84 - len(start), compact=True, sort_dicts=False
    )
    return start + text.replace("\n", "\n" + " " * len(start))


def _tidied(value: Any) -> Any:
    if isinstance(value, Set):
        return _SortedSet(value)
    return round(value, 4) if isinstance(value, float) else value
