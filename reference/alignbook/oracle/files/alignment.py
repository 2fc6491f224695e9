"""Check a lexicon, or the links, that another tool learnt from your corpus."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import isclose
from typing import Any

from alignbook.alignment import diagonal
from alignbook.corpus import NULL, Corpus, Links
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.tables import PrintedLexicon
from alignbook.models import ibm2
from alignbook.models.em import Engine
from alignbook.oracle.compare import Pruned, Tolerance
from alignbook.oracle.diagnosis import Evidence, Explanation
from alignbook.oracle.files.cleaning import cleanings
from alignbook.oracle.files.judge import SMALL, announced, judge, size, with_settings
from alignbook.oracle.files.pruning import with_gaps, with_limits
from alignbook.oracle.files.screens import links_screen, table_screen, unless_nearly_right
from alignbook.oracle.shapes import Failure
from alignbook.oracle.task import Case, Task, convention, finished
from alignbook.oracle.tasks import links as best
from alignbook.oracle.tasks import model1
from alignbook.oracle.tasks.diagonal import DIAGONAL
from alignbook.oracle.tasks.model2 import MODEL2
from alignbook.oracle.tasks.training import FEWER, MORE
from alignbook.oracle.verdict import Verdict
from alignbook.work import Report, silent

MODELS = {"ibm1": model1.LEXICON, "ibm2": MODEL2, "diagonal": DIAGONAL}

TOLERANCE = Tolerance(relative=1e-4, absolute=3e-6)
"""Wider than for small cases: 32-bit sums and GIZA++'s floor drift over a long corpus."""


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
    tolerance: Tolerance = TOLERANCE,
    engine: Engine = Fast(),  # noqa: B008 (it is immutable)
    report: Report = silent,
) -> Verdict:
    """Check the table that `model` should have learnt in so many iterations."""
    task, case = _question(corpus, iterations, model, model1_iterations, engine)
    if not table.rows:
        return Verdict(task, failure=Failure("garbage", "the table is empty"))
    printed = tolerance.printed_as(table.literals)
    if table.logarithmic:  # an error in a logarithm is a relative error in the probability
        printed = replace(tolerance, relative=tolerance.relative + printed.rounding(10))
    more = [] if model == "diagonal" else cleanings(corpus)
    task = replace(task, tolerance=printed, variations=[*more, *task.variations])
    answer = with_limits(table.rows, printed, table.logarithmic)
    verdict = _judged(task, case, answer, table_screen(corpus, table.rows), report)
    if verdict:
        verdict = with_gaps(verdict, task.solve(case, verdict.conventions, answer), answer)
    return replace(verdict, notes=[*verdict.notes, *_advice(verdict, corpus, table, model)])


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
    verdict = _judged(task, case, links, links_screen(corpus, links), report)
    if not verdict and not verdict.causes:
        return replace(verdict, notes=["A mistake in training shows better in `check lexicon`."])
    return verdict


def _question(
    corpus: Corpus, iterations: int, model: str, warm_up: int, engine: Engine, links: bool = False
) -> tuple[Task, Case]:
    """The model's task, on the fast engine and with other numbers of iterations as conventions."""
    if model not in MODELS or iterations < 1:
        raise InputError(f"give at least one iteration, and a model from {', '.join(MODELS)}")
    if not any(x and y for x, y in corpus):
        raise InputError("the corpus has no pair with words on both sides")
    task = _for_links(MODELS[model]) if links else MODELS[model]
    counts = [
        convention(
            f"iterations-{k}",
            f"The number of updates is {k}, not {iterations}.",
            extra=k - iterations,
        )
        for k in range(1, max(2 * iterations, 10) + 1)
        if k != iterations
    ]
    variations = [*(v for v in task.variations if v not in (FEWER, MORE)), *counts]
    task = with_settings(replace(task, variations=variations), engine=engine, after=Resumed())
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
    task = with_settings(task, view=best.links, posteriors_of=ibm2.link_posteriors)
    variations = [*best.TIES, *best.WRITING_MISTAKES, *training]
    return replace(
        best.LINKS, reference=task.reference, variations=variations, equation=task.equation
    )


def _judged(
    task: Task,
    case: Case,
    answer: Any,
    screen: Callable[[Explanation], bool],
    report: Report,
) -> Verdict:
    """The verdict, with the iteration at which a named mistake first shows."""
    evidence = Evidence(task, [(case, answer)], screen)
    if size(case["corpus"]) > SMALL:
        screen = unless_nearly_right(evidence) if isinstance(answer, Pruned) else screen
        evidence = replace(evidence, worth_trying=announced(screen, report), thorough=False)
    verdict = judge(evidence)
    if verdict or not verdict.mistakes:
        return replace(verdict, iteration=1 if not verdict and case["iterations"] == 1 else None)
    right = tuple(v for v in verdict.conventions if "extra" not in v.changes)
    for k in range(1, case["iterations"]):
        early = {**case, "iterations": k}
        theirs = finished(task.solve(early, [*right, *verdict.mistakes]))
        if not Evidence(task, [(early, theirs)]).fits(right):
            return replace(verdict, iteration=k)
    return replace(verdict, iteration=case["iterations"])


def _advice(verdict: Verdict, corpus: Corpus, table: PrintedLexicon, model: str) -> Iterator[str]:
    if verdict and verdict.task.tolerance.digits < 5:
        yield "The numbers are rounded, and right as far as they go."
    elif verdict.difference and not verdict.causes:
        words = {NULL, *(word for pair in corpus for side in pair for word in side)}
        listed = (word for v, row in table.rows.items() for word in (v, *row))
        if stranger := next((word for word in listed if word not in words), None):
            yield f"`{stranger[:40]}` is not in the corpus. Did the tool change its case or tokens?"
        elif verdict.difference.actual is None:
            yield "A cell is missing that no rule of pruning accounts for. Is the file cut short?"
        elif isclose(verdict.difference.expected or 0, verdict.difference.actual, rel_tol=0.01):
            yield "If the tool adds up a huge corpus in 32 bits, allow for that with --tolerance."
        if table.logarithmic and model == "ibm1":
            yield "If the table is from fast_align -d, say --model diagonal."
