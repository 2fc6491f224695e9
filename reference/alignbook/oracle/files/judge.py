"""The diagnosis of output that was read from files, and the checks that need nothing more."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any

from alignbook.alignment.aer import Gold
from alignbook.alignment.symmetrize import DEFAULT_HEURISTIC, ORDERS, symmetrize
from alignbook.corpus import Corpus, Links, Sentence
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.tables import NUMBER
from alignbook.oracle import shapes
from alignbook.oracle.diagnosis import Evidence, Explanation, blind_spots, diagnose
from alignbook.oracle.task import Case, Task
from alignbook.oracle.tasks import model1
from alignbook.oracle.tasks.aer import AER
from alignbook.oracle.tasks.bleu import BLEU
from alignbook.oracle.tasks.classifier import DECISION
from alignbook.oracle.tasks.mixture import MIXTURE
from alignbook.oracle.tasks.symmetrize import symmetrization
from alignbook.oracle.verdict import Verdict
from alignbook.work import Report, silent

TINY, SMALL = 300, 30_000
"""Sizes of corpus up to which every combination is tried, and every single mistake."""

TAKEN_APART = {"posteriors", "count", "estimate", "reset", "wait", "positions"}
"""The steps that the fast engine cannot vary."""


def size(corpus: Corpus) -> int:
    """The number of possible links, to which all work is proportional."""
    return sum(len(x) * (len(y) + 1) for x, y in corpus)


def with_settings(task: Task, **settings: Any) -> Task:
    """The task with other defaults for its reference."""
    return replace(task, reference=partial(task.reference, **settings))


def announced(
    worth_trying: Callable[[Explanation], bool], report: Report
) -> Callable[[Explanation], bool]:
    """The same test, reporting each explanation that passes it."""

    def test(explanation: Explanation) -> bool:
        if worth := worth_trying(explanation):
            report(f"trying {' with '.join(v.name for v in explanation) or 'the reference'}")
        return worth

    return test


def judge(evidence: Evidence, *notes: str) -> Verdict:
    """The diagnosis. If it is a pass, it says which mistakes would have passed too."""
    verdict = diagnose(evidence)
    unseen = blind_spots(evidence, verdict.conventions) if verdict and evidence.thorough else []
    if unseen:
        names = ", ".join(mistake.name for mistake in unseen)
        notes = (*notes, f"These mistakes would give the same output on these data: {names}.")
    return replace(verdict, notes=notes)


def check_symmetrized(
    directions: Sequence[tuple[Links, Links]],
    links: Sequence[Links],
    heuristic: str = DEFAULT_HEURISTIC,
    order: str = "moses",
) -> Verdict:
    """Check each pair's `links` against its `(y_given_x, x_given_y)`."""
    symmetrize(set(), set(), heuristic, order)  # refuses an unknown name
    if len(links) != len(directions) or not links:
        raise InputError(f"{len(links)} sets of links for {len(directions)} pairs")
    cases = ({"y_given_x": first, "x_given_y": second} for first, second in directions)
    task = with_settings(symmetrization(heuristic), order=ORDERS[order])
    return judge(Evidence(task, list(zip(cases, links, strict=True))))


def check_aer(links: Sequence[Links], gold: Sequence[Gold], score: str) -> Verdict:
    """Check an error rate, written to as many digits as are known."""
    sure, possible = [g.sure for g in gold], [g.possible - g.sure for g in gold]
    return _check_score(AER, {"links": links, "sure": sure, "possible": possible}, score)


def check_bleu(
    hypotheses: Sequence[Sentence], references: Sequence[Sequence[Sentence]], score: str
) -> Verdict:
    """Check a BLEU score, written to as many digits as are known."""
    return _check_score(BLEU, {"hypotheses": hypotheses, "references": references}, score)


def check_likelihood(
    corpus: Corpus, score: str, iterations: int, report: Report = silent
) -> Verdict:
    """Check Model 1's log-likelihood after so many iterations, written to its known digits."""
    if not any(x and y for x, y in corpus):
        raise InputError("the corpus has no pair with words on both sides")

    @cache
    def total(**changes: Any) -> float:
        return model1.summed(corpus, iterations, engine=Fast(), **changes)

    def affordable(explanation: Explanation) -> bool:
        steps = {step for v in explanation for step in v.changes} - {"base", "scale", "null"}
        return len(steps) <= 1 and not steps & TAKEN_APART

    task = with_settings(model1.LIKELIHOOD, summed=lambda *_, **changes: total(**changes))
    case, small = {"corpus": corpus, "iterations": iterations}, size(corpus) <= SMALL
    if not small:
        report("training, once for each way of doing so that might explain the score")
    return _check_score(task, case, score, None if small else affordable)


def _check_score(
    task: Task, case: Case, score: str, affordable: Callable[[Explanation], bool] | None = None
) -> Verdict:
    if not NUMBER.fullmatch(score):
        raise InputError(f"expected a score such as 0.25, found {score[:40]!r}")

    def worth_trying(explanation: Explanation) -> bool:
        return _one_mistake(explanation) and (not affordable or affordable(explanation))

    answers = [(case, float(score))]
    return judge(Evidence(task.printed_as([score]), answers, worth_trying, not affordable))


def _one_mistake(explanation: Explanation) -> bool:
    """Among many combinations, one would hit a short number by chance."""
    return len(explanation) <= 3 and sum(bool(variation.fix) for variation in explanation) <= 1


def check_mixture(corpus: Corpus, start: Mapping[str, Any], result: Mapping[str, Any]) -> Verdict:
    """Check one EM step. Both sets of parameters are as `submissions.TOPICS` reads them."""
    literals = map(repr, shapes.numbers(dict(result)))
    case = {"corpus": corpus, **start}
    simple = _one_mistake if size(corpus) > TINY else lambda explanation: True
    return judge(
        Evidence(MIXTURE.printed_as(literals), [(case, result)], simple, size(corpus) <= SMALL)
    )


def check_decisions(corpus: Corpus, classes: Mapping[str, Any], labels: Sequence[str]) -> Verdict:
    """Check a label for each pair. `classes` has `priors`, `unigrams` and `lexicons` by label."""
    return judge(Evidence(DECISION, [({"corpus": corpus, **classes}, labels)], _one_mistake))
