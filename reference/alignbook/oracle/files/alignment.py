"""Check a lexicon, or the links, that another tool learnt from your corpus."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from alignbook.alignment.aer import as_links_of_pairs
from alignbook.corpus import Corpus, Links
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.tables import PrintedLexicon
from alignbook.inputs import Pairs, as_corpus
from alignbook.models import ibm2
from alignbook.models.em import Engine
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.diagnosis import Observations
from alignbook.oracle.files import clues
from alignbook.oracle.files.lexicon_clues import in_lexicon, unless_from_a_part
from alignbook.oracle.files.prefilters import (
    for_hmm,
    lexicon_prefilter,
    links_prefilter,
    unless_nearly_right,
)
from alignbook.oracle.files.pruning import Rows, with_gaps, with_limits
from alignbook.oracle.files.search import TINY, Allow, is_large, judge, size
from alignbook.oracle.files.trained import (
    lexicon_task,
    question,
    tolerance_for,
    with_first_iteration,
)
from alignbook.oracle.files.viterbi import hmm_links
from alignbook.oracle.shapes import Failure
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import links as best
from alignbook.oracle.tasks import model1, training
from alignbook.oracle.variation import Cost
from alignbook.oracle.verdict import ROUNDED, Verdict, shown
from alignbook.work import Report, silent


def check_lexicon(
    corpus: Pairs,
    table: PrintedLexicon,
    iterations: int,
    model: str = "ibm1",
    *,
    model1_iterations: int = 5,
    start: Rows | None = None,
    tolerance: Tolerance | None = None,
    log_base: float | None = None,
    allow: Allow = None,
    engine: Engine = Fast(),  # noqa: B008 (it is immutable)
    report: Report = silent,
) -> Verdict:
    """Check the table that `model` should have learnt in so many iterations.

    Model 1 begins at the table `start`, if there is one. `log_base` is the one given to
    `read_table`: it was the logarithms that were rounded. An HMM's table that differs from ours
    by no known mistake cannot be judged, and raises an `InputError`.
    """
    pairs = as_corpus(corpus)
    task = lexicon_task(model) if start is None else _started_from(start, model)
    task, case = question(task, pairs, iterations, model, model1_iterations, engine)
    if not table.rows:
        return Verdict(task, failure=Failure("garbage", "the table is empty"))
    rows, base = table.rows, (log_base or math.e) if table.logarithmic else None
    printed = (tolerance or tolerance_for(pairs)).printed_as(table.literals, base)
    answer, prefilter = with_limits(rows, printed), lexicon_prefilter(pairs, rows)
    if model == "hmm":
        prefilter = for_hmm(prefilter, pairs)
    observed = Observations(replace(task, tolerance=printed), [(case, answer)], prefilter)
    if large := is_large(pairs):
        observed = unless_from_a_part(unless_nearly_right(observed))
    verdict = judge(observed, partial(in_lexicon, observed), large, report, allow)
    if model == "hmm" and verdict.difference and not verdict.causes:
        raise _another_hmm(verdict, *verdict.laws)
    if verdict:
        verdict = with_gaps(verdict, task.solve(case, verdict.conventions, answer), answer)
    return with_first_iteration(observed, verdict).noting(*_advice(verdict, table, model))


def _started_from(start: Rows, model: str) -> Task:
    if model == "diagonal":
        raise InputError(
            "a table to start from is for Model 1, with which `diagonal` does not begin"
        )
    task = lexicon_task(model).with_defaults(
        start=lambda corpus, null, one: start if null else training.without_null(start)
    )
    return replace(task, variations=[v for v in task.variations if training.START not in v.changes])


def _advice(verdict: Verdict, table: PrintedLexicon, model: str) -> Iterator[str]:
    if verdict and verdict.task.tolerance.digits < 5:
        yield ROUNDED
    elif verdict.difference and not (verdict.causes or verdict.triggers):
        _, expected, actual = verdict.difference
        if actual and math.isclose(expected or 0, actual, rel_tol=0.01):
            yield "If the tool adds up a huge corpus in 32 bits, allow for that with --tolerance."
        if table.logarithmic and model == "ibm1":
            yield "If the table is from fast_align -d, say --model diagonal."
        if verdict.task.tolerance.log_base == math.e:
            yield "If its logarithms are not natural ones, give --log-base."


def check_links(
    corpus: Pairs,
    links: Iterable[Links],
    iterations: int,
    model: str = "ibm1",
    *,
    model1_iterations: int = 5,
    allow: Allow = None,
    engine: Engine = Fast(),  # noqa: B008
    report: Report = silent,
) -> Verdict:
    """Check the best links of one direction under `model`, after so many iterations.

    Links that some other HMM may rightly have found cannot be judged, and raise an `InputError`.
    """
    pairs = as_corpus(corpus)
    found = as_links_of_pairs(links)
    if len(found) != len(pairs):
        raise InputError(f"{len(found)} sets of links for {len(pairs)} pairs")
    task, case = question(_links_task(model), pairs, iterations, model, model1_iterations, engine)
    prefilter = links_prefilter(pairs, found)
    if model == "hmm":
        prefilter = for_hmm(prefilter, pairs)
    observed = Observations(task, [(case, found)], prefilter)

    def links_clues(verdict: Verdict, wrong: clues.Wrong) -> Iterator[str]:
        yield from clues.in_links(pairs, found, {cell.path[0] for _, cell in wrong})
        if model != "hmm":
            yield "A mistake in training shows better in `check lexicon`."

    verdict = judge(observed, links_clues, is_large(pairs), report, allow)
    if model == "hmm" and verdict.difference:
        verdict = _known_of_hmm_links(verdict, pairs)
    return with_first_iteration(observed, verdict)


def _known_of_hmm_links(verdict: Verdict, corpus: Corpus) -> Verdict:
    """Links that are not ours are wrong only if they break a law, or a mistake reproduces them."""
    if verdict.laws:
        return Verdict(verdict.task, failure=Failure("garbage", " ".join(verdict.laws)))
    if not verdict.causes:
        raise _another_hmm(verdict, *verdict.notes)
    if size(corpus) <= TINY and any(m.cost > Cost.OUTPUT for m in verdict.causes[0]):
        names = " with ".join(mistake.name for mistake in verdict.causes[0])
        raise _another_hmm(
            verdict, f"It would follow from {names}, but so few links may be chance."
        )
    return verdict


def _another_hmm(verdict: Verdict, *observations: str) -> InputError:
    """The error in place of a verdict, since there are many right ways to train an HMM."""
    _, ours, yours = verdict.difference or ((), None, None)
    ours, yours = ("absent" if value is None else shown(value) for value in (ours, yours))
    sentences = [
        f"cannot tell whether this is right: {verdict.cell} is {yours}, and {ours} in our HMM.",
        *observations,
        *verdict.triggers,
        "GIZA++, Thot and others train the HMM in other ways, which are no less right.",
        "`check viterbi` checks a tool's links against its own tables.",
    ]
    return InputError(" ".join(sentences))


def _links_task(model: str) -> Task:
    """The task that trains as `model` does, and answers with links."""
    if (task := lexicon_task(model)) is model1.LEXICON:
        return best.LINKS
    in_training = [v for v in task.variations if v.cost > Cost.OUTPUT]
    if model == "hmm":
        task = task.with_defaults(view=hmm_links)
        in_output = [best.ANY_TIE, *(m for m in best.WRITING_MISTAKES if m.step == best.WRITING)]
    else:
        task = task.with_defaults(view=best.links, scores=ibm2.pair_scores)
        in_output = [*best.TIES, *best.WRITING_MISTAKES]
    variations = [*in_output, *in_training]
    return replace(
        best.LINKS, reference=task.reference, variations=variations, equation=task.equation
    )
