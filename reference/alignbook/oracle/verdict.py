"""What a check found, for a person and as JSON."""

import json
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from alignbook import __version__
from alignbook.oracle.compare import Difference
from alignbook.oracle.shapes import Failure, as_json
from alignbook.oracle.task import Task
from alignbook.oracle.variation import Case, Variation

ROUNDED = "Your numbers are rounded, and right as far as they go."

MAX_SHOWN = 500
"""Characters of one value in a report. A longer one cannot be worked by hand anyway."""


class Example(NamedTuple):
    """A small input, the right answer and the answer that came."""

    input: Case
    expected: Any
    actual: Any


@dataclass(frozen=True)
class Verdict:
    """The result of checking one task. It is true if the implementation is right."""

    task: Task
    conventions: Sequence[Variation] = ()
    """The conventions under which the answers are right, or by which they are judged wrong."""
    causes: Sequence[Sequence[Variation]] = ()
    """Each is a set of mistakes that reproduces the answers. It is empty if none is known."""
    difference: Difference | None = None
    failure: Failure | None = None
    iteration: int | None = None
    """The first iteration that goes wrong, if it is known."""
    line: int | None = None
    example: Example | None = None
    notes: Sequence[str] = ()
    laws: Sequence[str] = ()
    """How the implementation breaks what holds for every right one."""
    triggers: Sequence[str] = ()
    """The kinds of input on which it is right."""

    def __bool__(self) -> bool:
        return self.difference is None and self.failure is None

    @property
    def outcome(self) -> Literal["correct", "convention", "wrong"]:
        """Which of the three verdicts this is."""
        return "wrong" if not self else "convention" if self.conventions else "correct"

    @property
    def unsupported(self) -> bool:
        """Whether the implementation does not do this task at all."""
        return self.failure is not None and self.failure.kind == "unsupported" and not self.example

    @property
    def mistakes(self) -> list[Variation]:
        """The mistakes that are named. There are none unless exactly one cause was found."""
        return list(self.causes[0]) if len(self.causes) == 1 else []

    @property
    def equation(self) -> str:
        """The equation concerned, as narrowly as is known."""
        equations = (mistake.equation or self.task.equation for mistake in self.mistakes)
        return "; ".join(dict.fromkeys(equations)) or self.task.equation

    @property
    def cell(self) -> str:
        """The name of the first cell that differs."""
        path = self.difference.path if self.difference else ()
        if path and len(path) == self.task.cell.count("{"):
            return self.task.cell.format(*(k + 1 if type(k) is int else shown(k) for k in path))
        name, *keys = path if path and isinstance(path[0], str) else ("the answer", *path)
        return f"{name}" + "".join(f"[{shown(key)}]" for key in keys)

    def noting(self, *notes: str) -> "Verdict":
        """This verdict, with more notes."""
        return replace(self, notes=[*self.notes, *notes])

    def as_json(self) -> dict[str, Any]:
        """The verdict as plain data, with the same keys whatever it is."""
        where = {"cell": self.cell, "line": self.line, "iteration": self.iteration}
        return {
            "task": self.task.name,
            "verdict": self.outcome,
            "conventions": [described(variation) for variation in self.conventions],
            "causes": [[described(mistake) for mistake in cause] for cause in self.causes],
            "equation": self.equation,
            "difference": self.difference and as_json(where | self.difference._asdict()),
            "failure": self.failure and {"kind": self.failure.kind, "what": self.failure.what},
            "example": self.example and as_json(self.example._asdict()),
            "laws": list(self.laws),
            "triggers": list(self.triggers),
            "notes": list(self.notes),
            "version": __version__,
        }

    def __str__(self) -> str:
        title = "correct, under another convention" if self.outcome == "convention" else None
        return f"{self.task.name}: {title or self.outcome}\n{laid_out(self.findings())}".rstrip()

    def findings(self) -> Iterator[tuple[str, str]]:
        """What there is to say, as labelled paragraphs."""
        if self.failure:
            yield self.failure.kind.capitalize(), self.failure.what
        if self.difference:
            yield from self._difference(self.difference)
        if self.difference or self.causes:
            yield from self._causes()
        yield from (("Law", law) for law in self.laws)
        yield from (("Trigger", trigger) for trigger in self.triggers)
        for variation in self.conventions:
            label = "Convention" if self or self.causes else "Assuming"
            yield label, f"{variation.name}: {variation.summary}"
        if self.example:
            inputs = (
                f"{name}: {shown(value, MAX_SHOWN)}" for name, value in self.example.input.items()
            )
            yield "Input", "\n".join(inputs)
            yield "Expected", shown(self.example.expected, MAX_SHOWN)
            if not self.failure:
                yield "Yours", shown(self.example.actual, MAX_SHOWN)
        yield from (("Note", note) for note in self.notes)

    def _difference(self, difference: Difference) -> Iterator[tuple[str, str]]:
        expected, actual = ("absent" if value is None else shown(value) for value in difference[1:])
        line = f"line {self.line}: " if self.line else ""
        yield "Difference", f"{line}{self.cell} is {actual}, and should be {expected}"
        if self.iteration:
            yield "Iteration", f"{self.iteration} is the first to go wrong"
        yield "Equation", self.equation

    def _causes(self) -> Iterator[tuple[str, str]]:
        if not self.causes:
            yield "Cause", "unknown: no catalogued mistake reproduces your answers"
        elif len(self.causes) > 1:
            names = (" with ".join(mistake.name for mistake in cause) for cause in self.causes)
            yield "Cause", f"these data cannot separate {' from '.join(names)}"
        for mistake in dict.fromkeys(mistake for cause in self.causes for mistake in cause):
            yield "Mistake" if self.mistakes else "Perhaps", f"{mistake.name}: {mistake.summary}"
            if self.mistakes and mistake.step.title:
                yield "Step", mistake.step.title
            yield "Fix", mistake.fix


def laid_out(findings: Iterable[tuple[str, str]], indent: str = "  ") -> str:
    """Paragraphs in one column, with their labels in another."""
    lines = []
    for label, text in findings:
        for paragraph in printable(text).split("\n"):
            first, rest = indent + label.ljust(12), indent + " " * 12
            lines += textwrap.TextWrapper(96, first, rest, break_on_hyphens=False).wrap(paragraph)
            label = ""
    return "\n".join(lines)


def printable(text: str) -> str:
    """The text with anything that a terminal would obey spelt out, except line ends."""
    return "".join(c if c.isprintable() or c == "\n" else repr(c)[1:-1] for c in text)


def described(variation: Variation) -> dict[str, str]:
    """A variation's name and texts."""
    fields = ("name", "summary", "fix", "equation")
    return {name: text for name in fields if (text := getattr(variation, name))}


def shown(value: Any, most: int | None = None) -> str:
    """An input or an answer, written as one would by hand, and cut short above `most` characters.

    Examples:
        >>> shown([(["la", "casa"], ["house"])]), shown({None: {"la": 2 / 3}}), shown({(0, 1)})
        ('la casa | house', '{NULL: {la: 0.666667}}', '{0-1}')
    """
    if most and len(text := shown(value)) > most:
        return f"{text[: most // 2].rpartition(' ')[0]} … and so on"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{shown(k)}: {shown(item)}" for k, item in value.items()) + "}"
    if isinstance(value, Set):
        return "{" + ", ".join(map(shown, sorted(value))) + "}"
    if isinstance(value, tuple) and value and isinstance(value[0], int | str | list):
        return ("-" if isinstance(value[0], int) else " | ").join(map(shown, value))
    if isinstance(value, list | tuple):
        if value and isinstance(value[0], str | tuple):
            return (" " if isinstance(value[0], str) else ";  ").join(map(shown, value))
        return "[" + ", ".join(map(shown, value)) + "]"
    return "NULL" if value is None else f"{value:.6g}" if isinstance(value, float) else str(value)


def report(verdicts: Sequence[Verdict], as_json: bool = False) -> str:
    """Several verdicts as one text, or as one JSON object with the worst of them on top."""
    if not as_json:
        return "\n".join(map(str, verdicts))
    worst = max((v.outcome for v in verdicts), key=["correct", "convention", "wrong"].index)
    return json.dumps({"verdict": worst, "tasks": [v.as_json() for v in verdicts]}, indent=2)
