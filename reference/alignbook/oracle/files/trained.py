"""The question that a check asks about a model trained on your corpus, and how it is judged."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.inputs import as_whole_number
from alignbook.models import diagonal
from alignbook.models.em import Engine
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.diagnosis import Observations
from alignbook.oracle.files.cleaning import with_cleanings
from alignbook.oracle.task import Task, finished
from alignbook.oracle.tasks.diagonal import DIAGONAL
from alignbook.oracle.tasks.hmm_training import HMM
from alignbook.oracle.tasks.model1 import LEXICON
from alignbook.oracle.tasks.model2 import MODEL2
from alignbook.oracle.tasks.training import EXTRA_ITERATIONS, FEWER, MORE
from alignbook.oracle.variation import Case
from alignbook.oracle.verdict import Verdict

MODELS = {"ibm1": LEXICON, "ibm2": MODEL2, "diagonal": DIAGONAL, "hmm": HMM}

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


def tolerance_for(corpus: Corpus) -> Tolerance:
    """What 32-bit arithmetic needs on this corpus."""
    drift = DRIFT_PER_WORD * sum(len(x) for x, _ in corpus)
    return replace(TOLERANCE, relative=max(TOLERANCE.relative, drift))


def require_pairs(corpus: Corpus) -> None:
    """Refuse a corpus from which nothing can be learnt."""
    if not any(x and y for x, y in corpus):
        raise InputError("the corpus has no pair with words on both sides")


def question(
    task: Task, corpus: Corpus, iterations: int, model: str, warm_up: int, engine: Engine
) -> tuple[Task, Case]:
    """A task about `model`, with other numbers of iterations as conventions, and its one input.

    Only one update fewer passes by default, since GIZA++ and fast_align count in that way.
    """
    require_pairs(corpus)
    counts = [
        EXTRA_ITERATIONS.convention(
            f"iterations-{k}",
            f"The number of updates is {k}, not {iterations}.",
            k - iterations,
            on_request=k != iterations - 1,
        )
        for k in range(1, max(2 * as_whole_number(iterations, "iterations", 1), 10) + 1)
        if k != iterations
    ]
    usual = [v for v in task.variations if v not in (FEWER, MORE)]
    task = with_cleanings(replace(task, variations=[*usual, *counts]), corpus)
    settings: dict[str, Case] = {
        "ibm1": {},
        "diagonal": {"tension": diagonal.TENSION, "null_probability": diagonal.NULL_PROBABILITY},
    }
    more = settings.get(model, {"model1_iterations": warm_up})
    case = {"corpus": corpus, "iterations": iterations, **more}
    return task.with_defaults(engine=engine, after=Resumed()), case


def lexicon_task(model: str) -> Task:
    """The task whose answer is this model's lexicon."""
    if model not in MODELS:
        raise InputError(f"unknown model {model!r}; choose from {', '.join(MODELS)}")
    return MODELS[model]


def with_first_iteration(observed: Observations, verdict: Verdict) -> Verdict:
    """The verdict, with the iteration at which a named mistake first shows."""
    task, ((case, _),) = observed.task, observed.answers
    if verdict or any(m.on_request for m in verdict.mistakes):
        return verdict
    if not verdict.mistakes:
        return replace(verdict, iteration=1 if case["iterations"] == 1 else None)
    right = tuple(v for v in verdict.conventions if EXTRA_ITERATIONS not in v.changes)
    for k in range(1, case["iterations"]):
        early = {**case, "iterations": k}
        theirs = finished(task.solve(early, [*right, *verdict.mistakes]))
        if not Observations(task, [(early, theirs)]).reproduced_by(right):
            return replace(verdict, iteration=k)
    return replace(verdict, iteration=case["iterations"])
