"""The verdict on an implementation that is wrong, put together from what the experiments found."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import filterfalse

from alignbook.oracle import clues
from alignbook.oracle.asking import Abandoned, Outcome
from alignbook.oracle.compare import agree, differences
from alignbook.oracle.diagnosis import Explanation
from alignbook.oracle.dimensions import is_large
from alignbook.oracle.example import Examples, assumed_conventions
from alignbook.oracle.explain import Finding, Search
from alignbook.oracle.laws import LOOSE
from alignbook.oracle.matching import convention_sets, reproduces
from alignbook.oracle.shapes import Failure
from alignbook.oracle.variation import Case, Variation
from alignbook.oracle.verdict import Example, Verdict, shown

UNSTEADY = (
    "The same input gives different answers. Look for something that outlives a call, such as a "
    "global or a default argument, or for a random start without a seed."
)


def refused(convention: Variation) -> Variation:
    """A convention as a mistake, with the way to allow it."""
    return convention.refused(
        f"If that is meant, allow it: name `{convention.name}` in `allow=`, or with --allow."
    )


def on_failure(search: Search) -> Verdict:
    """The verdict if the last answer never came, or if none could be read."""
    failures = [pair for pair in search.hard if isinstance(pair[1], Failure)]
    case, failure = max(failures, key=lambda pair: pair[1].kind == "hang")
    if failure.kind == "unsupported" and not search.small:
        return Verdict(search.task, failure=failure)
    right = next(filter(search.explains_small, convention_sets(search.allowed)), ())
    examples = Examples(search, right)
    verdict = _shown_on(examples, case if failure.kind == "hang" else examples.best([case]))
    return replace(verdict, triggers=_triggers(examples))


def on_fault(search: Search, finding: Finding) -> Verdict:
    """The verdict if the answers are wrong, or right only under a convention that is refused."""
    blamed = [tuple(v for v in e if v not in search.allowed) for e in finding.explanations]
    if not any(blamed):
        return _unnamed(search, next(iter(finding.explanations), None))
    right = tuple(v for v in finding.explanations[0] if v in search.allowed)
    examples = Examples(search, right, blamed[0])
    wrong = _wrong_cases(examples)
    causes = dict.fromkeys(tuple(v.name for v in cause) for cause in blamed)
    known = {v.name: v for v in [*search.task.variations, *search.own]}
    known = {name: v if v.fix else refused(v) for name, v in known.items()}
    verdict = _shown_on(examples, examples.best(wrong), wrong)
    verdict = replace(verdict, causes=[[known[name] for name in cause] for cause in causes])
    if finding.unexplained:
        return verdict.noting(_second_fault(search, finding.unexplained))
    only_some = any(mistake.rare or mistake.erratic for mistake in blamed[0])
    return replace(verdict, triggers=_triggers(examples) if only_some else [])


def _unnamed(search: Search, conventions: Explanation | None) -> Verdict:
    """The verdict on a fault that has no name, with all that experiments can say about it."""
    examples = Examples(search, assumed_conventions(search) if conventions is None else conventions)
    wrong = _wrong_cases(examples)
    failing = [case for case in wrong if isinstance(search.subject.outcome(case), Failure)]
    verdict = _shown_on(examples, examples.best(failing or wrong), wrong)
    triggers = _triggers(examples)
    cases = [verdict.example.input] if verdict.example else []
    cases += filterfalse(is_large, wrong[:3])
    laws = clues.broken_laws(search.task, search.subject, examples.right, cases)
    verdict = replace(verdict, laws=[*verdict.laws, *laws], triggers=triggers)
    return verdict.noting(*_summary(examples, len(wrong)))


def _wrong_cases(examples: Examples) -> list[Case]:
    return [case for case, _ in examples.search.answers if examples.is_wrong(case)]


def _shown_on(examples: Examples, case: Case, others: Sequence[Case] = ()) -> Verdict:
    """The verdict without a cause. Its example is run again, and is dropped if it is then right."""
    task, subject = examples.task, examples.subject
    first = subject.outcome(case)
    outcome = first if subject.hung else subject.run(case)
    laws = [] if _alike(first, outcome) else [UNSTEADY]
    if reproduces(task, examples.with_ties, case, outcome):
        if others:
            return replace(_shown_on(examples, others[0], others[1:3]), laws=laws)
        return Verdict(
            task, failure=Failure("garbage", "its answers cannot be repeated"), laws=laws
        )
    open_choices = examples.open_choices(case)
    ties = [c for c in open_choices if c.tie and c not in examples.right]
    right = (*examples.right, *ties)
    verdict = Verdict(task, right, laws=laws, notes=list(_caveats(examples, case, open_choices)))
    if isinstance(outcome, Failure):
        example = Example(case, task.read(task.solve(case, right)), None)
        return replace(verdict, failure=outcome, example=example)
    expected = task.read(task.solve(case, right, outcome))
    return replace(
        verdict,
        difference=next(differences(expected, outcome, task.tolerance)),
        iteration=_first_wrong_iteration(examples, case),
        example=Example(case, expected, outcome),
    )


def _alike(first: Outcome, second: Outcome) -> bool:
    if isinstance(first, Failure) or isinstance(second, Failure):
        return isinstance(first, Failure) and isinstance(second, Failure)
    return repr(first) == repr(second) or agree(first, second, LOOSE)


def _caveats(examples: Examples, case: Case, open_choices: Sequence[Variation]) -> Iterator[str]:
    if names := [convention.name for convention in open_choices if not convention.tie]:
        yield (
            f"Your answers do not show whether you follow {' or '.join(names)}, which would change "
            "the expected answer."
        )
    if examples.excuses and (excuse := examples.excuse(case, examples.search.allowed)):
        yield (
            f"On this input alone, {' with '.join(c.name for c in excuse)} would give your answer, "
            "but not on the others."
        )


def _first_wrong_iteration(examples: Examples, case: Case) -> int | None:
    with suppress(Abandoned):
        for k in range(1, case.get("iterations", 0) + 1):
            if examples.is_wrong({**case, "iterations": k}):
                return k
    return None


def _triggers(examples: Examples) -> list[str]:
    samples = [*(case for case, _ in examples.search.small[:6]), *_wrong_cases(examples)[:4]]
    return clues.triggers(examples.subject, examples.is_wrong, samples)


def _summary(examples: Examples, wrong: int) -> Iterator[str]:
    task, answers = examples.task, examples.search.answers
    yield from clues.patterns(task, examples.with_ties, answers)
    yield f"You are wrong on {wrong} of the {len(answers)} test inputs."
    if task.parts:
        parts = ", ".join(f"`{part}`" for part in task.parts)
        yield f"To find the step at fault, offer your code for these tasks: {parts}."


def _second_fault(search: Search, case: Case) -> str:
    outcome = search.subject.outcome(case)
    what = (
        f"fails with {outcome.what}"
        if isinstance(outcome, Failure)
        else "goes wrong in another way"
    )
    inputs = ", ".join(f"{name}: {shown(value, 120)}" for name, value in case.items())
    return f"That does not explain everything: your code {what} on {inputs}."
