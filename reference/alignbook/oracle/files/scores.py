"""Check another tool's error rate, BLEU score or log-likelihood: one number, as it was printed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from alignbook.alignment.aer import Gold, as_gold, as_links_of_pairs, count_matches
from alignbook.corpus import Corpus, Links, Sentence
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.tables import NUMBER
from alignbook.inputs import as_corpus
from alignbook.oracle.compare import Difference
from alignbook.oracle.diagnosis import Observations, changes_in, count_mistakes
from alignbook.oracle.files.cleaning import with_cleanings
from alignbook.oracle.files.clues import BrokenLaw, Wrong
from alignbook.oracle.files.prefilters import UNITS, one_run
from alignbook.oracle.files.search import (
    SMALL,
    Allow,
    is_large,
    judge,
    one_mistake,
    remembered,
)
from alignbook.oracle.files.trained import Resumed, require_pairs
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import aer, bleu, likelihood
from alignbook.oracle.variation import Case
from alignbook.oracle.verdict import Verdict
from alignbook.translation.arguments import as_references, as_texts
from alignbook.translation.bleu import pooled
from alignbook.translation.tokenizers import tokenize_13a
from alignbook.work import Report, silent

GROUPED = re.compile(r"[-+]?\d{1,3}(,\d{3})+\.\d+")
"""A number with commas between its thousands. The point shows that they are not decimal commas."""


THIRTEEN_A = bleu.WORDS.convention(
    "tokenized-13a",
    "Punctuation is set apart by the tokeniser 13a, as sacreBLEU does by default.",
    lambda sentence: tokenize_13a(" ".join(sentence)),
)
THIRTEEN_A_LOWER = bleu.WORDS.convention(
    "tokenized-13a-case-ignored",
    "Words are compared in lower case and after the tokeniser 13a, as in sacreBLEU -lc.",
    lambda sentence: tokenize_13a(" ".join(sentence).lower()),
)


def check_aer(
    links: Sequence[Links], gold: Sequence[Gold], score: str, allow: Allow = None
) -> Verdict:
    """Check an error rate, written to as many digits as are known."""
    links, gold = as_links_of_pairs(links), as_gold(gold)
    sure, possible = [g.sure for g in gold], [g.possible - g.sure for g in gold]
    observed = _scored(aer.AER, {"links": links, "sure": sure, "possible": possible}, score)

    def clues(verdict: Verdict, wrong: Wrong) -> Iterator[str]:
        yield from _out_of_range(wrong)
        m = count_matches(links, gold)
        yield (
            f"Compare your counts with these: |A| = {m.predicted}, |S| = {m.sure}, "
            f"|A & S| = {m.sure_found} and |A & P| = {m.possible_found}."
        )

    return _in_its_unit(observed, judge(observed, clues, allow=allow))


def check_bleu(
    hypotheses: Sequence[Sentence],
    references: Sequence[Sequence[Sentence]],
    score: str,
    allow: Allow = None,
) -> Verdict:
    """Check a BLEU score, written to as many digits as are known."""
    matched = remembered(bleu.matched)
    task = replace(bleu.BLEU, variations=[THIRTEEN_A, THIRTEEN_A_LOWER, *bleu.BLEU.variations])
    hypotheses, references = as_texts(hypotheses, "hypotheses"), as_references(references)
    case = {"hypotheses": hypotheses, "references": references}
    observed = _scored(task.with_defaults(matched=matched), case, score)
    if large := sum(map(len, hypotheses)) > SMALL:
        observed = replace(observed, worth_trying=lambda e: not count_mistakes(e) or one_run(e))

    def clues(verdict: Verdict, wrong: Wrong) -> Iterator[str]:
        yield from _out_of_range(wrong)
        c, r, *counts = pooled(matched(hypotheses, references))
        precisions = ", ".join(f"{a}/{b}" for a, b in zip(counts[::2], counts[1::2], strict=True))
        yield f"Compare your counts with these: precisions {precisions}, length {c} against {r}."
        yield (
            "That is for the words as they stand. With sacreBLEU's default tokeniser, 13a, the "
            f"score is {observed.task.solve(case, [THIRTEEN_A]):.2f}. No other tokeniser is tried."
        )

    return _in_its_unit(observed, judge(observed, clues, large, allow=allow))


def check_likelihood(
    corpus: Corpus, score: str, iterations: int, report: Report = silent, allow: Allow = None
) -> Verdict:
    """Check Model 1's log-likelihood after so many iterations, written to its known digits."""
    require_pairs(corpus := as_corpus(corpus))
    task = with_cleanings(likelihood.LIKELIHOOD, corpus).with_defaults(
        summed=remembered(likelihood.summed), engine=Fast(), after=Resumed()
    )
    observed = _scored(task, {"corpus": corpus, "iterations": iterations}, score)
    if large := is_large(corpus):
        observed = replace(observed, worth_trying=one_run)
    note = "Check your table with `check lexicon`. If that is right, the fault is in this sum."
    return _in_its_unit(observed, judge(observed, lambda *_: [note], large, report, allow))


def _out_of_range(wrong: Wrong) -> Iterator[str]:
    if not 0 <= wrong[0][1].actual <= 100:
        yield BrokenLaw("The score must lie between 0 and 1, or between 0 and 100 as a percentage.")


def _in_its_unit(observed: Observations, verdict: Verdict) -> Verdict:
    """A wrong score without a known cause is shown beside the right one in the unit it is near."""
    if verdict or verdict.causes:
        return verdict
    ((case, score),) = observed.answers
    choices = (e for size in (0, 1, 2) for e in observed.explanations(0, size))
    values = {e: observed.task.solve(case, e) for e in choices if changes_in(e).keys() <= UNITS}
    for factor in (1.2, 10):
        for units, value in values.items():
            if value and 1 / factor < score / value < factor:
                return replace(verdict, conventions=units, difference=Difference((), value, score))
    return verdict


def _scored(task: Task, case: Case, score: str) -> Observations:
    """The observation of one number, as a program might print it."""
    literal = str(score).strip().removesuffix("%").rstrip().replace("\N{MINUS SIGN}", "-")
    if GROUPED.fullmatch(literal):
        literal = literal.replace(",", "")
    if not NUMBER.fullmatch(literal):
        raise InputError(f"expected a score such as 0.25, found {score[:40]!r}")
    return Observations(task.printed_as([literal]), [(case, float(literal))], one_mistake)
