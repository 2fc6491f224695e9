"""The ways in which an implementation can differ from the reference.

A `Step` is one place in a reference where implementations differ, such as the E step. A
`Variation` puts something else in that place. It is a convention if the result is still right,
and a mistake if it is not. Variations of different steps can be combined.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import IntEnum
from typing import Any, Final, Generic, TypeAlias, TypedDict, TypeVar, Unpack

Value = TypeVar("Value")

Case: TypeAlias = Mapping[str, Any]
"""One input: the reference's arguments by name, in order."""

Symptom: TypeAlias = Callable[[Case, Any], bool]
"""A quick test of an input and its answer, which passes whenever a variation is at work.

If it fails, the variation is ruled out without running it, which matters on a real corpus.
"""

ANSWER: Final[Any] = object()
"""As the value of a step, this is replaced by the answer being checked, or by `None` without one.

It lets the reference make a free choice, such as breaking a tie, as that answer did.
"""


class Cost(IntEnum):
    """How much work it takes to try a variation on a real corpus."""

    OUTPUT = 1
    """Only the output changes, so a model that is already trained can be used again."""
    TRAINING = 2
    """The whole computation must be repeated."""
    PLAIN_TRAINING = 3
    """It must be repeated without the fast engine, which cannot vary this step."""


class Traits(TypedDict, total=False):
    """What else a variation may declare. The fields of `Variation` say what each means."""

    symptom: Symptom
    tie: bool
    on_request: bool
    rare: bool
    erratic: bool
    under: "Variation"
    may_crash: Callable[[Case], bool]


@dataclass(frozen=True)
class Step(Generic[Value]):
    """A keyword parameter of a reference. The type checker holds its variations to `Value`."""

    keyword: str
    title: str = field(default="", compare=False)
    """What a report calls it: "the E step"."""
    cost: Cost = field(default=Cost.TRAINING, compare=False)
    equation: str = field(default="", compare=False)
    """The equation that it computes, if that is narrower than the task's."""

    def mistake(
        self,
        name: str,
        summary: str,
        fix: str,
        value: Value,
        *,
        equation: str = "",
        **traits: Unpack[Traits],
    ) -> "Variation":
        """A wrong way to do this step."""
        equation = equation or self.equation
        return Variation(name, summary, {self: value}, fix, equation, **traits)

    def convention(
        self, name: str, summary: str, value: Value, **traits: Unpack[Traits]
    ) -> "Variation":
        """Another right way to do this step."""
        return Variation(name, summary, {self: value}, **traits)


LIMIT: Final = Step[int]("limit")
"""The size at which a mistake begins, such as that of a batch. A check finds it by experiment."""


@dataclass(frozen=True, eq=False)
class Variation:
    """A valid convention or, if there is something to `fix`, a mistake."""

    name: str
    summary: str
    changes: Mapping[Step[Any], Any] = field(repr=False)
    fix: str = ""
    equation: str = ""
    """The equation that it breaks, if that is narrower than the task's."""
    _: KW_ONLY
    symptom: Symptom | None = field(default=None, repr=False)
    tie: bool = False
    """Whether this convention only settles, as the answer did, what the task leaves open."""
    on_request: bool = False
    """Whether this convention is so often an accident that it passes only if it is asked for."""
    rare: bool = False
    """Whether it shows only on a task's hard cases, and so is not tried on the others."""
    erratic: bool = False
    """Whether this mistake, on the inputs that it affects, may give any wrong answer or a crash.

    So it is with underflow: what follows depends on how a program happens to handle 0 / 0.
    """
    under: "Variation | None" = None
    """The convention without which this mistake cannot be made, if there is one."""
    may_crash: Callable[[Case], bool] | None = field(default=None, repr=False)
    """The inputs that make no sense under this convention, so that a crash on one is no fault."""

    @property
    def step(self) -> Step[Any]:
        """The step that it changes or, if there are several, the main one."""
        return next(iter(self.changes))

    @property
    def cost(self) -> Cost:
        """That of the costliest step that it changes."""
        return max(step.cost for step in self.changes)

    @property
    def keywords(self) -> dict[str, Any]:
        """The changes, as keyword arguments for the reference."""
        return {step.keyword: value for step, value in self.changes.items()}

    def also(self, step: Step[Value], value: Value) -> "Variation":
        """This variation, with a change to one more step."""
        return replace(self, changes={**self.changes, step: value})

    def refused(self, fix: str) -> "Variation":
        """This convention as a mistake, for a check that does not allow it."""
        return replace(self, fix=fix, tie=False)


def same(value: Any) -> Any:
    """The default of a step at which the reference does nothing."""
    return value
