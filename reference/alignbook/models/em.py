"""The EM loop, written once for every model.

A model supplies its two `Steps`; an `Engine` may replace them with faster ones that give the
same numbers. The loop knows nothing about words.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from alignbook.errors import InputError
from alignbook.inputs import as_whole_number
from alignbook.work import Report, silent

Parameters = TypeVar("Parameters")
Counts = TypeVar("Counts")
AnySteps = TypeVar("AnySteps", bound="Steps[Any, Any]")


class Steps(Protocol[Parameters, Counts]):
    """What EM needs to know about one model on one corpus."""

    def e_step(self, parameters: Parameters, /) -> tuple[Counts, float]:
        """The expected counts under these parameters, and the corpus's log-likelihood."""

    def m_step(self, counts: Counts, /) -> Parameters:
        """The parameters under which these counts are most likely."""


class Engine(Protocol):
    """Chooses how steps are run: `reference`, or `alignbook.fast.Fast()`."""

    def __call__(self, steps: AnySteps, /) -> AnySteps:
        """Steps that compute the same as `steps`."""


def reference(steps: AnySteps, /) -> AnySteps:
    """The engine that runs the equations as they are written."""
    return steps


@dataclass(frozen=True)
class Iteration(Generic[Parameters]):
    r"""The parameters $\Theta^{(k)}$ after `number` M steps, and their log-likelihood."""

    number: int
    parameters: Parameters
    steps: Steps[Parameters, Any] = field(repr=False, compare=False)
    planned: int = field(default=0, repr=False, compare=False)
    """How many M steps the whole run has."""

    @cached_property
    def expectation(self) -> tuple[Any, float]:
        """The E step from these parameters. It runs once, and only if somebody asks."""
        return self.steps.e_step(self.parameters)

    @property
    def log_likelihood(self) -> float:
        r"""$L(\Theta^{(k)})$: it belongs to these parameters, not to the ones before."""
        return self.expectation[1]


def em(
    steps: Steps[Parameters, Any], start: Parameters, iterations: int
) -> Iterator[Iteration[Parameters]]:
    """Alternate the E step and the M step. Yields the start as iteration 0, then each update."""
    iterations = as_whole_number(iterations, "iterations")
    current = Iteration(0, start, steps, iterations)
    yield current
    for number in range(1, iterations + 1):
        counts, _ = current.expectation
        current = Iteration(number, steps.m_step(counts), steps, iterations)
        yield current


def final(history: Iterable[Iteration[Parameters]], report: Report = silent) -> Parameters:
    """The parameters at the end of a run of `em`, reporting each update on the way."""
    iterations = iter(history)
    if not isinstance(last := next(iterations, None), Iteration):
        raise InputError("expected the iterations of a `train` function, not yet used up")
    for current in iterations:
        before = f"from log-likelihood {last.log_likelihood:,.2f}"
        report(f"iteration {current.number} of {current.planned}, {before}")
        last = current
    return last.parameters
