"""Check a lexicon, or the links, that another tool learnt from your corpus."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from alignbook.corpus import NULL, Corpus, Links
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.tables import PrintedLexicon
from alignbook.models import diagonal, ibm2
from alignbook.models.em import Engine
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.diagnosis import Observations
from alignbook.oracle.files.cleaning import cleanings
from alignbook.oracle.files.pruning import with_gaps, with_limits
from alignbook.oracle.files.screens import links_screen, table_screen, unless_nearly_right
from alignbook.oracle.files.search import is_large, judge
from alignbook.oracle.shapes import Failure
from alignbook.oracle.task import Task, finished
from alignbook.oracle.tasks import links as best
from alignbook.oracle.tasks import model1
from alignbook.oracle.tasks.diagonal import DIAGONAL
from alignbook.oracle.tasks.model2 import MODEL2
from alignbook.oracle.tasks.training import EXTRA_ITERATIONS, FEWER, MORE
from alignbook.oracle.variation import Case
from alignbook.oracle.verdict import ROUNDED, Verdict
from alignbook.work import Report, silent

MODELS = {"ibm1": model1.LEXICON, "ibm2": MODEL2, "diagonal": DIAGONAL}

TOLERANCE = Tolerance(relative=1e-4, absolute=3e-6)
"""Wider than for small cases: 32-bit sums and GIZA++'s floor drift over a long corpus."""

DRIFT_PER_WORD = 4e-9
"""A 32-bit total loses more the more is added to it, so a large corpus needs more tolerance."""


class Resumed:
    """`training.after`, keeping its last run so that one more iteration costs only one."""

    def __init__(self) -> None:
        self.key: Any = None
        self.run: Iterator[Any] = iter(())
        self.done, self.parameters = -1, None

    def __call__(self, iterations: int, history: Any, corpus: Corpus, **changes: Any) -> Any:
        """The parameters after so many iterations."""
        if self.key != (history, changes) or iterations < self.done:
            self.key, self.run, self.done = (history, changes), history(corpus, **changes), -1
        while self.done < max(iterations, 0):
            self.parameters, self.done = next(self.run), self.done + 1
        return self.parameters


def check_lexicon(
    corpus: Corpus,
    table: PrintedLexicon,
    iterations: int,
    model: str = "ibm1",
    *,
    model1_iterations: int = 5,
    tolerance: Tolerance | None = None,
    log_base: float | None = None,
    engine: Engine = Fast(),  # noqa: B008 (it is immutable)
    report: Report = silent,
) -> Verdict:
    """Check the table that `model` should have learnt in so many iterations.

    `log_base` is the one given to `read_table`: it was the logarithms that were rounded.
    """
    task, case = _question(corpus, iterations, model, model1_iterations, engine)
    if not table.rows:
        return Verdict(task, failure=Failure("garbage", "the table is empty"))
    rows, base = table.rows, (log_base or math.e) if table.logarithmic else None
    printed = (tolerance or tolerance_for(corpus)).printed_as(table.literals, base)
    answer = with_limits(rows, printed)
    observed = Observations(
        replace(task, tolerance=printed), [(case, answer)], table_screen(corpus, rows)
    )
    verdict = _judged(unless_nearly_right(observed) if is_large(corpus) else observed, report)
    if verdict:
        verdict = with_gaps(verdict, task.solve(case, verdict.conventions, answer), answer)
    return verdict.noting(*_advice(verdict, corpus, table, model))


def tolerance_for(corpus: Corpus) -> Tolerance:
    """What 32-bit arithmetic needs on this corpus."""
    drift = DRIFT_PER_WORD * sum(len(x) for x, _ in corpus)
    return replace(TOLERANCE, relative=max(TOLERANCE.relative, drift))


def check_links(
    corpus: Corpus,
    links: Sequence[Links],
    iterations: int,
    model: str = "ibm1",
    *,
    model1_iterations: int = 5,
    engine: Engine = Fast(),  # noqa: B008
    report: Report = silent,
) -> Verdict:
    """Check the best links of one direction under `model`, after so many iterations."""
    task, case = _question(corpus, iterations, model, model1_iterations, engine, links=True)
    verdict = _judged(Observations(task, [(case, links)], links_screen(corpus, links)), report)
    if not verdict and not verdict.causes:
        return verdict.noting("A mistake in training shows better in `check lexicon`.")
    return verdict


def require_pairs(corpus: Corpus) -> None:
    """Refuse a corpus from which nothing can be learnt."""
    if not any(x and y for x, y in corpus):
        raise InputError("the corpus has no pair with words on both sides")


def _question(
    corpus: Corpus, iterations: int, model: str, warm_up: int, engine: Engine, links: bool = False
) -> tuple[Task, Case]:
    """The model's task, on the fast engine and with other numbers of iterations as conventions."""
    if model not in MODELS or iterations < 1:
        raise InputError(f"give at least one iteration, and a model from {', '.join(MODELS)}")
    require_pairs(corpus)
    task = _for_links(MODELS[model]) if links else MODELS[model]
    counts = [
        EXTRA_ITERATIONS.convention(
            f"iterations-{k}",
            f"The number of updates is {k}, not {iterations}.",
            k - iterations,
        )
        for k in range(1, max(2 * iterations, 10) + 1)
        if k != iterations
    ]
    usual = [v for v in task.variations if v not in (FEWER, MORE)]
    task = replace(task, variations=[*cleanings(corpus), *usual, *counts])
    task = task.with_defaults(engine=engine, after=Resumed())
    settings: dict[str, Case] = {
        "ibm2": {"model1_iterations": warm_up},
        "diagonal": {"tension": diagonal.TENSION, "null_probability": diagonal.NULL_PROBABILITY},
    }
    return task, {"corpus": corpus, "iterations": iterations, **settings.get(model, {})}


def _for_links(task: Task) -> Task:
    """The task that trains as `task` does, and answers with links."""
    if task is model1.LEXICON:
        return best.LINKS
    training = [v for v in task.variations if v not in model1.LAYOUTS]
    task = task.with_defaults(view=best.links, scores=ibm2.pair_scores)
    variations = [*best.TIES, *best.WRITING_MISTAKES, *training]
    return replace(
        best.LINKS, reference=task.reference, variations=variations, equation=task.equation
    )


def _judged(observed: Observations, report: Report) -> Verdict:
    """The verdict, with the iteration at which a named mistake first shows."""
    task, ((case, _),) = observed.task, observed.answers
    verdict = judge(observed, is_large(case["corpus"]), report)
    if verdict or not verdict.mistakes:
        return replace(verdict, iteration=1 if not verdict and case["iterations"] == 1 else None)
    right = tuple(v for v in verdict.conventions if EXTRA_ITERATIONS not in v.changes)
    for k in range(1, case["iterations"]):
        early = {**case, "iterations": k}
        theirs = finished(task.solve(early, [*right, *verdict.mistakes]))
        if not Observations(task, [(early, theirs)]).reproduced_by(right):
            return replace(verdict, iteration=k)
    return replace(verdict, iteration=case["iterations"])


def _advice(verdict: Verdict, corpus: Corpus, table: PrintedLexicon, model: str) -> Iterator[str]:
    if verdict and verdict.task.tolerance.digits < 5:
        yield ROUNDED
    elif verdict.difference and not verdict.causes:
        words = {NULL, *(word for pair in corpus for side in pair for word in side)}
        listed = (word for v, row in table.rows.items() for word in (v, *row))
        if stranger := next((word for word in listed if word not in words), None):
            yield f"`{stranger[:40]}` is not in the corpus. Did the tool change its case or tokens?"
        elif verdict.difference.actual is None:
            yield "A cell is missing that no rule of pruning accounts for. Is the file cut short?"
        elif math.isclose(
            verdict.difference.expected or 0, verdict.difference.actual, rel_tol=0.01
        ):
            yield "If the tool adds up a huge corpus in 32 bits, allow for that with --tolerance."
        if table.logarithmic and model == "ibm1":
            yield "If the table is from fast_align -d, say --model diagonal."
        if verdict.task.tolerance.log_base == math.e:
            yield "If its logarithms are not natural ones, give --log-base."
