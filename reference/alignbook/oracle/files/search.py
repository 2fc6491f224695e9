"""The search for a cause, when each guess costs a run over a whole corpus."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from alignbook.corpus import Corpus
from alignbook.oracle.check import allowed_conventions
from alignbook.oracle.diagnosis import (
    Explanation,
    Observations,
    blind_spots,
    count_mistakes,
    diagnose,
    fair,
)
from alignbook.oracle.files.cleaning import EMPTY_DROPPED, GIZA_CUTS
from alignbook.oracle.files.clues import BrokenLaw, Trigger, Wrong
from alignbook.oracle.variation import Cost, Variation
from alignbook.oracle.verdict import Verdict
from alignbook.work import Report, silent

Prefilter: TypeAlias = Callable[[Explanation], bool]
"""Whether an explanation is worth the cost of trying it."""

Clues: TypeAlias = Callable[[Verdict, Wrong], Iterable[str]]
"""Says what it can about the wrong cells, when no mistake can be named."""

Allow: TypeAlias = Iterable[str] | None
"""The names of the only conventions that pass. With `None`, all do but those on request."""

SURE_DIGITS = 4
"""A single number that is shorter than this matches some mistake too easily."""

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


def one_mistake(explanation: Explanation) -> bool:
    """A pre-filter for output so short that one of many combinations would match it by chance."""
    return len(explanation) <= 3 and count_mistakes(explanation) <= 1


def remembered(function: Callable[..., Any]) -> Callable[..., Any]:
    """A step of a reference that is run once for each set of changes. Its input must not change."""
    results: dict[frozenset[Any], Any] = {}

    def recall(*data: Any, **changes: Any) -> Any:
        if (key := frozenset(changes.items())) not in results:
            results[key] = function(*data, **changes)
        return results[key]

    return recall


def judge(
    observed: Observations,
    clues: Clues,
    large: bool = False,
    report: Report = silent,
    allow: Allow = None,
) -> Verdict:
    """The diagnosis. A pass lists the mistakes that would have passed too.

    On `large` data that list is left out, each guess is reported, and the first that fits is taken.
    """
    allowed = allowed_conventions([*observed.task.conventions, EMPTY_DROPPED, GIZA_CUTS], allow)
    verdict = diagnose(_in_a_hurry(observed, report) if large else observed)
    if verdict and not set(verdict.conventions) <= set(allowed):
        return _refused(observed, verdict, allowed)
    if verdict:
        unseen = [] if large else blind_spots(observed, verdict.conventions)
        note = f"These mistakes would give the same output on these data: {_names(unseen)}."
        return verdict.noting(note) if unseen else verdict
    if verdict.causes and (large or _is_confirmed(observed, verdict)):
        return verdict
    if verdict.causes:
        names = " or ".join(map(_names, verdict.causes))
        only_conventions = replace(observed.task, variations=observed.task.conventions)
        verdict = diagnose(replace(observed, task=only_conventions)).noting(
            f"Your output would also follow from {names}, but so small a match may be chance. "
            "Check more data, or give more digits."
        )
    return _with_clues(observed, verdict, clues, large)


def _names(variations: Iterable[Variation]) -> str:
    return ", ".join(variation.name for variation in variations)


def _refused(observed: Observations, verdict: Verdict, allowed: Sequence[Variation]) -> Verdict:
    """The verdict on output that is right only under conventions that are not allowed."""
    kept = tuple(c for c in verdict.conventions if c in allowed)
    fix = f"If that is meant, say --allow {' '.join(c.name for c in verdict.conventions)}"
    cause = [c.refused(fix) for c in verdict.conventions if c not in allowed]
    if not (first := next(observed.differences(kept), None)):
        return replace(verdict, conventions=kept)
    line = first[0] + 1 if len(observed.answers) > 1 else None
    return Verdict(observed.task, kept, [cause], first[1], line=line)


def _in_a_hurry(observed: Observations, report: Report) -> Observations:
    def announced(explanation: Explanation) -> bool:
        if worth := observed.worth_trying(explanation):
            report(f"trying {' with '.join(v.name for v in explanation) or 'the reference'}")
        return worth

    cheap_first = sorted(observed.task.variations, key=lambda v: v.cost > Cost.OUTPUT)
    task = replace(observed.task, variations=cheap_first)
    return replace(observed, task=task, worth_trying=announced, thorough=False)


def _wrong_cells(observed: Observations, conventions: Sequence[Variation]) -> Wrong:
    """The cells that differ, apart from those where the answer only settled a tie its own way."""
    found = list(observed.differences(fair(observed.task, conventions)))
    return found or list(observed.differences(tuple(conventions)))


def _is_confirmed(observed: Observations, verdict: Verdict) -> bool:
    """One wrong cell suggests a mistake. It takes another, or a long number, to confirm it."""
    (_, first), *others = _wrong_cells(observed, verdict.conventions)
    if others or not isinstance(first.actual, float):
        return bool(others)
    printed = observed.task.tolerance
    return math.isfinite(first.actual) and max(printed.digits, printed.decimals) >= SURE_DIGITS


def _with_clues(observed: Observations, verdict: Verdict, clues: Clues, large: bool) -> Verdict:
    """A verdict that names no mistake, assumes no more than the output shows, and gives clues."""
    conventions, wrong = _evident_conventions(observed, tuple(verdict.conventions))
    n, difference = wrong[0] if large else _beyond_excuse(observed, wrong)[0]
    line = n + 1 if len(observed.answers) > 1 else None
    verdict = replace(verdict, conventions=conventions, difference=difference, line=line)
    found = list(clues(verdict, wrong))
    return replace(
        verdict,
        laws=[clue for clue in found if isinstance(clue, BrokenLaw)],
        triggers=[clue for clue in found if isinstance(clue, Trigger)],
        notes=[*(c for c in found if not isinstance(c, BrokenLaw | Trigger)), *verdict.notes],
    )


def _evident_conventions(
    observed: Observations, conventions: Explanation
) -> tuple[Explanation, Wrong]:
    """The conventions that the look of the output demands, or that put half its wrong cells right.

    Any other may have come closer by chance. With them come the cells that are still wrong.
    """
    wrong = _wrong_cells(observed, conventions)
    for doubted in conventions:
        rest = tuple(c for c in conventions if c is not doubted)
        if observed.worth_trying(rest) and len(without := _wrong_cells(observed, rest)) < 2 * len(
            wrong
        ):
            conventions, wrong = rest, without
    return conventions, wrong


def _beyond_excuse(observed: Observations, wrong: Wrong) -> Wrong:
    """Of the wrong cells, those that no other convention would make right, if there are any."""
    for conventions in (*observed.explanations(0, 1), *observed.explanations(0, 2)):
        if len(wrong) > 1 and not any(c.on_request for c in conventions):
            still = {(n, cell.path) for n, cell in observed.differences(conventions)}
            wrong = [(n, cell) for n, cell in wrong if (n, cell.path) in still] or wrong
    return wrong
