"""A task is a question that the reference answers. A variation is one change to how it does.

The reference is a function whose positional parameters are the task's input. Its keyword-only
parameters are the places where implementations are known to differ, and default to the right
thing. A variation is no more than other values for some of them, so variations combine freely.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Final, TypeAlias

from alignbook.oracle.compare import Tolerance

Case: TypeAlias = Mapping[str, Any]
"""One input: the reference's arguments by name, in order."""

ANSWER: Final = object()
"""Stands for the answer being checked, in a variation that lets it break ties as it likes.

Without an answer to look at, it becomes `None`.
"""


@dataclass(frozen=True, eq=False)
class Variation:
    """A valid convention or, if there is something to `fix`, a mistake."""

    name: str
    summary: str
    changes: Mapping[str, Any] = field(repr=False)
    fix: str = ""
    equation: str = ""
    """The equation that it breaks, if that is narrower than the task's."""


def convention(name: str, summary: str, /, **changes: Any) -> Variation:
    """Another way to be right."""
    return Variation(name, summary, changes)


def mistake(name: str, summary: str, fix: str, equation: str = "", /, **changes: Any) -> Variation:
    """A way to be wrong."""
    return Variation(name, summary, changes, fix, equation)


def finished(answer: Any) -> Any:
    """An answer of the reference, with its lazy iterator, if it is one, run to the end."""
    return list(answer) if isinstance(answer, Iterator) else answer


def same(value: Any) -> Any:
    """The step that changes nothing, where a variation has a step of its own."""
    return value


@dataclass(frozen=True, eq=False, repr=False)
class Task:
    """A question, its right answer, and the answers that people give instead."""

    name: str
    question: str
    equation: str
    reference: Callable[..., Any]
    read: Callable[[Any], Any]
    """Turns an answer into plain data, or raises `Failure`: see `shapes`."""
    make_cases: Callable[[], Iterable[Case]]
    variations: Sequence[Variation] = ()
    cell: str = ""
    """What to call one part of an answer, from the keys that lead to it: `"p({1} | {0})"`."""
    tolerance: Tolerance = field(default_factory=Tolerance)
    exact: Mapping[str, Any] | None = None
    """The changes that make the reference answer in fractions, if it can."""

    @cached_property
    def cases(self) -> Sequence[Case]:
        """Inputs that tell every variation from the reference and from each other."""
        return list(self.make_cases())

    @property
    def conventions(self) -> list[Variation]:
        """The variations that are right."""
        return [variation for variation in self.variations if not variation.fix]

    @property
    def mistakes(self) -> list[Variation]:
        """The variations that are wrong."""
        return [variation for variation in self.variations if variation.fix]

    def variation(self, name: str) -> Variation:
        """The convention or mistake with this name."""
        return {variation.name: variation for variation in self.variations}[name]

    def solve(self, case: Case, variations: Sequence[Variation] = (), answer: Any = None) -> Any:
        """The reference's answer under these variations. A list may come as a lazy iterator."""
        return self._varied(variations, answer)(*case.values())

    def implementation(self, *names: str) -> Callable[..., Any]:
        """A function that follows the named conventions and makes the named mistakes."""
        varied = self._varied(list(map(self.variation, names)), None)
        return lambda *arguments: finished(varied(*arguments))

    def printed_as(self, literals: Iterable[str], log_base: float | None = None) -> "Task":
        """This task, with a tolerance for numbers that are written like these."""
        return replace(self, tolerance=self.tolerance.printed_as(literals, log_base))

    def with_defaults(self, **changes: Any) -> "Task":
        """This task, with other defaults for its reference."""
        return replace(self, reference=partial(self.reference, **changes))

    def _varied(self, variations: Sequence[Variation], answer: Any) -> Callable[..., Any]:
        changes = {
            name: answer if value is ANSWER else value
            for variation in variations
            for name, value in variation.changes.items()
        }
        return partial(self.reference, **changes)

    def __repr__(self) -> str:
        return f"<Task {self.name}>"
