"""Check the table of positions, a(i | j, l, m), that another tool's Model 2 learnt."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from alignbook.corpus import Corpus, swapped
from alignbook.fast import Fast
from alignbook.formats.positions import PrintedPositions
from alignbook.inputs import Pairs, as_corpus
from alignbook.models import ibm2
from alignbook.models.em import Engine
from alignbook.oracle.diagnosis import Explanation, Observations, changes_in
from alignbook.oracle.files.clues import BrokenLaw, Wrong
from alignbook.oracle.files.prefilters import affordable
from alignbook.oracle.files.pruning import with_limits
from alignbook.oracle.files.search import Allow, is_large, judge, size
from alignbook.oracle.files.trained import question, tolerance_for, with_first_iteration
from alignbook.oracle.laws import SUM_ERROR
from alignbook.oracle.tasks import model1, training
from alignbook.oracle.tasks.model2 import MODEL2, POOLED
from alignbook.oracle.variation import Cost, Step
from alignbook.oracle.verdict import Verdict
from alignbook.work import Report, silent

COUNTS = Step[bool]("as_counts", "the output", Cost.OUTPUT).convention(
    "expected-counts", "The numbers are the counts before they are divided, as in GIZA++.", True
)


def check_positions(
    corpus: Pairs,
    table: PrintedPositions,
    iterations: int,
    *,
    model1_iterations: int = 5,
    allow: Allow = None,
    engine: Engine = Fast(),  # noqa: B008 (it is immutable)
    report: Report = silent,
) -> Verdict:
    """Check the table after so many iterations. Lengths that no pair has are ignored."""
    pairs, without_m = as_corpus(corpus), all(len(context) == 2 for context in table.rows)
    task = replace(
        MODEL2.with_defaults(view=partial(_positions, without_m=without_m)),
        name="positions",
        variations=[COUNTS, *(v for v in MODEL2.variations if v.cost > Cost.OUTPUT)],
        cell="a({1} | {0})",
        tolerance=tolerance_for(pairs).printed_as(table.literals),
    )
    task, case = question(task, pairs, iterations, "ibm2", model1_iterations, engine)
    as_written, transposed = (_contexts(each, without_m).keys() for each in (pairs, swapped(pairs)))
    other_direction = len(transposed & table.rows.keys()) - len(as_written & table.rows.keys())
    occurring = transposed if other_direction > 0 else as_written
    rows = _named({c: row for c, row in table.rows.items() if c in occurring})
    counts = any(p > 1 + SUM_ERROR for row in rows.values() for p in row.values())

    def possible(explanation: Explanation) -> bool:
        steps = changes_in(explanation)
        return (
            (other_direction >= 0 if training.SIDES in steps else other_direction <= 0)
            and (POOLED in steps or not without_m)
            and (COUNTS in explanation or not counts)
            and affordable(explanation, work)
        )

    work = size(pairs)
    observed = Observations(task, [(case, with_limits(rows, task.tolerance))], possible)
    verdict = judge(observed, partial(_clues, rows), is_large(pairs), report, allow)
    return with_first_iteration(observed, verdict)


def _contexts(corpus: Corpus, without_m: bool) -> Counter[ibm2.Context]:
    """How many x words there are in each context."""
    return Counter(ibm2.context(j + 1, x, y, without_m) for x, y in corpus for j in range(len(x)))


def _named(rows: Mapping[ibm2.Context, Mapping[int, float]]) -> dict[str, dict[str, float]]:
    """The table with its keys as a report shows them."""
    return {
        ", ".join(map("{}={}".format, "jlm", context)): {str(i): p for i, p in row.items()}
        for context, row in rows.items()
    }


def _positions(
    corpus: Corpus, iterations: int, *, without_m: bool, as_counts: bool = False, **changes: Any
) -> dict[str, dict[str, float]]:
    """A row for each context. Its counts add up to the number of x words in that context."""
    theta = model1.trained(corpus, iterations, **changes)
    pairs = training.as_trained(corpus, **changes)
    words, rows = _contexts(pairs, theta.pooled), {}
    for x, y in {(len(x), len(y)): (x, y) for x, y in pairs}.values():
        for j, prior in enumerate(ibm2.position_priors(x, y, theta), 1):
            total = words[ibm2.context(j, x, y, theta.pooled)] if as_counts else 1
            rows[ibm2.context(j, x, y, without_m)] = {i: total * p for i, p in enumerate(prior)}
    return _named(rows)


def _clues(
    rows: Mapping[str, Mapping[str, float]], verdict: Verdict, wrong: Wrong
) -> Iterator[str]:
    sums = {context: sum(row.values()) for context, row in rows.items()}
    off = [context for context, total in sums.items() if not abs(total - 1) <= SUM_ERROR]
    if off and COUNTS not in verdict.conventions:
        yield BrokenLaw(
            f"For {len(off):,} of {len(rows):,} contexts the sum over i is not 1. "
            f"For {off[0]} it is {sums[off[0]]:.4g}."
        )
    gaps = sum(cell.actual is None for _, cell in wrong)
    yield (
        f"{len(wrong) - gaps:,} cells differ and {gaps:,} are missing. Check the lexicon with "
        "`check lexicon --model ibm2`. If that is right, the table is misprinted: see --fields."
    )
