"""A task is a question that the reference answers, with the known ways to answer it differently.

The reference is a function whose positional parameters are the task's input. Its keyword-only
parameters are the steps at which implementations are known to differ, and default to the right
thing. A `Variation` gives other values to some of them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeAlias

from alignbook.oracle.compare import Tolerance
from alignbook.oracle.shapes import Failure
from alignbook.oracle.variation import ANSWER, Case, Step, Variation

Ask: TypeAlias = Callable[[Case], Any]
"""Gets an implementation's answer to one input."""

Law: TypeAlias = Callable[[Ask, Case], str | None]
"""Tests something that holds for every right implementation, and says how it is broken if it is."""

NO_ANSWER = (ArithmeticError, LookupError, ValueError, Failure)
"""What a reference may raise when it is varied, or when its input has been shrunk too far."""


def mistake(name: str, summary: str, fix: str, equation: str = "", /, **changes: Any) -> Variation:
    """A mistake that gives other values to keywords of the reference.

    This is the short form for a small task. `Step.mistake` adds a type, a cost and a symptom.
    """
    steps: dict[Step[Any], Any] = {Step(keyword): value for keyword, value in changes.items()}
    return Variation(name, summary, steps, fix, equation)


def convention(name: str, summary: str, /, **changes: Any) -> Variation:
    """A valid convention, in the same short form."""
    return mistake(name, summary, "", **changes)


def finished(answer: Any) -> Any:
    """An answer of the reference, with its lazy iterator, if it is one, run to the end."""
    return list(answer) if isinstance(answer, Iterator) else answer


def _remembered(function: Callable[..., Any]) -> Callable[..., Any]:
    """The function with a cache. Lists are known by identity, so each entry keeps its own alive."""
    results: dict[Any, tuple[Any, Any]] = {}

    def recall(*arguments: Any, **changes: Any) -> Any:
        key = *(id(a) if isinstance(a, list) else a for a in arguments), frozenset(changes.items())
        if key not in results:
            results[key] = arguments, function(*arguments, **changes)
        return results[key][1]

    return recall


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
    _: KW_ONLY
    more_cases: Callable[[int], Iterable[Case]] = lambda seed: ()
    """Ordinary inputs, drawn afresh for each seed. A mistake is named only if they confirm it."""
    hard_cases: Callable[[int], Iterable[Case]] = lambda seed: ()
    """Inputs that are large, long or empty, or that underflow, drawn afresh for each seed."""
    laws: Sequence[Law] = ()
    """They are tested on an implementation that is wrong, to help to find out why."""
    parts: Sequence[str] = ()
    """The names of other tasks that check one step of this one."""
    own_conventions: Callable[[Ask], Sequence[Variation]] = lambda ask: ()
    """Conventions that are read off the implementation itself, such as its start."""
    costly: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    """Keywords of the reference, with their defaults, whose results a search should reuse."""

    @cached_property
    def cases(self) -> Sequence[Case]:
        """Inputs that tell every variation from the reference and from each other."""
        return list(self.make_cases())

    @property
    def conventions(self) -> list[Variation]:
        """The variations that are right."""
        return [variation for variation in self.variations if not variation.fix]

    @property
    def all_conventions(self) -> list[Variation]:
        """The same, and those that would be read off an implementation."""
        return [*self.conventions, *self.own_conventions(self.solve)]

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
        named = list(map(self.variation, names))
        varied = self._varied([*(v.under for v in named if v.under), *named], None)
        return lambda *arguments: finished(varied(*arguments))

    def printed_as(self, literals: Iterable[str], log_base: float | None = None) -> "Task":
        """This task, with a tolerance for numbers that are written like these."""
        return replace(self, tolerance=self.tolerance.printed_as(literals, log_base))

    def with_defaults(self, **changes: Any) -> "Task":
        """This task, with other defaults for its reference."""
        return replace(self, reference=partial(self.reference, **changes))

    def remembering(self) -> "Task":
        """This task, with its costly parts run only once for the same input and changes."""
        return self.with_defaults(**{name: _remembered(f) for name, f in self.costly.items()})

    def _varied(self, variations: Sequence[Variation], answer: Any) -> Callable[..., Any]:
        changes = {
            name: answer if value is ANSWER else value
            for variation in variations
            for name, value in variation.keywords.items()
        }
        return partial(self.reference, **changes)

    def __repr__(self) -> str:
        return f"<Task {self.name}>"
