"""The search for a cause, when each guess costs a run over a whole corpus."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from alignbook.corpus import Corpus
from alignbook.oracle.diagnosis import Explanation, Observations, blind_spots, diagnose
from alignbook.oracle.variation import Cost
from alignbook.oracle.verdict import Verdict
from alignbook.work import Report, silent

Screen: TypeAlias = Callable[[Explanation], bool]
"""Whether an explanation is worth the cost of trying it."""

TINY, SMALL = 300, 30_000
"""Sizes of corpus up to which every combination is tried, and every single mistake."""


def size(corpus: Corpus) -> int:
    """The number of possible links, to which all work is proportional."""
    return sum(len(x) * (len(y) + 1) for x, y in corpus)


def is_large(corpus: Corpus) -> bool:
    """Whether the corpus is too large for a thorough search."""
    return size(corpus) > SMALL


def needs_plain_training(explanation: Explanation) -> bool:
    """Whether it changes a step that the fast engine cannot vary."""
    return any(variation.cost is Cost.PLAIN_TRAINING for variation in explanation)


def remembered(function: Callable[..., Any]) -> Callable[..., Any]:
    """A step of a reference that is run once for each set of changes. Its input must not change."""
    results: dict[frozenset[Any], Any] = {}

    def recall(*data: Any, **changes: Any) -> Any:
        if (key := frozenset(changes.items())) not in results:
            results[key] = function(*data, **changes)
        return results[key]

    return recall


def judge(observed: Observations, large: bool = False, report: Report = silent) -> Verdict:
    """The diagnosis. A pass says which mistakes would have passed too.

    On `large` data that is left out, each guess is reported, and the first that fits is taken.
    """

    def announced(explanation: Explanation) -> bool:
        if worth := observed.worth_trying(explanation):
            report(f"trying {' with '.join(v.name for v in explanation) or 'the reference'}")
        return worth

    if large:
        task = observed.task
        order = sorted(task.variations, key=lambda v: v.cost > Cost.OUTPUT)
        task = replace(task, variations=order)
        return diagnose(replace(observed, task=task, worth_trying=announced, thorough=False))
    verdict = diagnose(observed)
    if verdict and (unseen := blind_spots(observed, verdict.conventions)):
        names = ", ".join(mistake.name for mistake in unseen)
        return verdict.noting(f"These mistakes would give the same output on these data: {names}.")
    return verdict
