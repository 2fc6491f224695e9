"""Check another tool's symmetrized links, scores, mixture step or decisions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from alignbook.alignment.aer import Gold
from alignbook.alignment.symmetrize import DEFAULT_HEURISTIC, ORDERS, symmetrize
from alignbook.corpus import NULL, Corpus, Links, Sentence
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.tables import NUMBER
from alignbook.models.classifier import plain_label
from alignbook.oracle import shapes
from alignbook.oracle.compare import differences
from alignbook.oracle.diagnosis import Explanation, Observations, changes_in, count_mistakes
from alignbook.oracle.files.alignment import Resumed, require_pairs
from alignbook.oracle.files.search import (
    SMALL,
    TINY,
    is_large,
    judge,
    needs_plain_training,
    remembered,
    size,
)
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import bleu, model1
from alignbook.oracle.tasks.aer import AER
from alignbook.oracle.tasks.classifier import DECISION
from alignbook.oracle.tasks.mixture import LEXICON_STEP, MIXTURE
from alignbook.oracle.tasks.symmetrize import WANTED, symmetrization
from alignbook.oracle.tasks.training import HAS_NULL
from alignbook.oracle.variation import Case
from alignbook.oracle.verdict import Verdict
from alignbook.work import Report, silent

GROUPED = re.compile(r"[-+]?\d{1,3}(,\d{3})+\.\d+")
"""A number with commas between its thousands. The point shows that they are not decimal commas."""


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
    task = symmetrization(heuristic).with_defaults(order=ORDERS[order])
    return judge(Observations(task, list(zip(cases, links, strict=True)), _one_order))


def _one_order(explanation: Explanation) -> bool:
    """Another order adds nothing to "any order", and would cost one more run over the corpus."""
    conventions = len(explanation) - count_mistakes(explanation)
    return conventions <= 1 or WANTED not in changes_in(explanation)


def check_aer(links: Sequence[Links], gold: Sequence[Gold], score: str) -> Verdict:
    """Check an error rate, written to as many digits as are known."""
    sure, possible = [g.sure for g in gold], [g.possible - g.sure for g in gold]
    return judge(_scored(AER, {"links": links, "sure": sure, "possible": possible}, score))


def check_bleu(
    hypotheses: Sequence[Sentence], references: Sequence[Sequence[Sentence]], score: str
) -> Verdict:
    """Check a BLEU score, written to as many digits as are known."""
    task = bleu.BLEU.with_defaults(matched=remembered(bleu.matched))
    observed = _scored(task, {"hypotheses": hypotheses, "references": references}, score)
    if large := sum(map(len, hypotheses)) > SMALL:
        observed = replace(observed, worth_trying=lambda e: not count_mistakes(e) or _one_run(e))
    verdict = judge(observed, large)
    if verdict or verdict.causes:
        return verdict
    return verdict.noting("Did the scorer tokenise? sacreBLEU does, unless given --tokenize none.")


def check_likelihood(
    corpus: Corpus, score: str, iterations: int, report: Report = silent
) -> Verdict:
    """Check Model 1's log-likelihood after so many iterations, written to its known digits."""
    require_pairs(corpus)
    task = model1.LIKELIHOOD.with_defaults(
        summed=remembered(model1.summed), engine=Fast(), after=Resumed()
    )
    observed = _scored(task, {"corpus": corpus, "iterations": iterations}, score)
    if is_large(corpus):
        return judge(replace(observed, worth_trying=_one_run), True, report)
    return judge(observed)


def _one_run(explanation: Explanation) -> bool:
    """Besides NULL and the score's unit, one step may differ, and not inside EM."""
    steps = changes_in(explanation).keys() - {model1.BASE, model1.SCALE, HAS_NULL}
    return _one_mistake(explanation) and len(steps) <= 1 and not needs_plain_training(explanation)


def _scored(task: Task, case: Case, score: str) -> Observations:
    """The observation of one number, as a program might print it."""
    literal = score.strip().removesuffix("%").rstrip().replace("\N{MINUS SIGN}", "-")
    if GROUPED.fullmatch(literal):
        literal = literal.replace(",", "")
    if not NUMBER.fullmatch(literal):
        raise InputError(f"expected a score such as 0.25, found {score[:40]!r}")
    return Observations(task.printed_as([literal]), [(case, float(literal))], _one_mistake)


def _one_mistake(explanation: Explanation) -> bool:
    """Among many combinations, one would hit a short number by chance."""
    return len(explanation) <= 3 and count_mistakes(explanation) <= 1


_NO_LEXICONS = LEXICON_STEP.convention("no-lexicons", "The costly part is left out.", lambda *_: {})


def check_mixture(
    corpus: Corpus, start: Mapping[str, Any], result: Mapping[str, Any], report: Report = silent
) -> Verdict:
    """Check one EM step. Both sets of parameters are as `submissions.TOPICS` reads them."""
    task = MIXTURE.printed_as(map(repr, shapes.numbers(dict(result))))
    case, tiny, large = {"corpus": corpus, **start}, size(corpus) <= TINY, is_large(corpus)
    null_before, null_after = (any(NULL in t for t in p["lexicons"]) for p in (start, result))

    def worth_trying(explanation: Explanation) -> bool:
        if (HAS_NULL in changes_in(explanation)) != (null_before and not null_after):
            return False
        if not (large and count_mistakes(explanation)):
            return tiny or _one_mistake(explanation)
        return _one_run(explanation) and priors_fit(explanation)

    def priors_fit(explanation: Explanation) -> bool:
        priors = task.solve(case, [*explanation, _NO_LEXICONS])["priors"]
        return not any(differences(priors, result["priors"], task.tolerance))

    return judge(Observations(task, [(case, result)], worth_trying), large, report)


def check_decisions(corpus: Corpus, classes: Mapping[str, Any], labels: Sequence[str]) -> Verdict:
    """Check a label for each pair. `classes` has `priors`, `unigrams` and `lexicons` by label."""
    spellings = {plain_label(c): c for c in classes["priors"]}
    labels = [c if c in classes["priors"] else spellings.get(plain_label(c), c) for c in labels]
    return judge(Observations(DECISION, [({"corpus": corpus, **classes}, labels)], _one_mistake))
