"""Tell a table that was pruned from one that was cut short.

Pruning follows a rule: a round threshold, the few best of each row, or fast_align's threshold for
each row. The rule is read off the cells that are there. A cell that it would have kept must not
be missing, however small.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from alignbook.oracle.compare import Difference, Pruned, Tolerance
from alignbook.oracle.tasks.phrases import PhraseTable
from alignbook.oracle.verdict import Verdict

HIGHEST_THRESHOLD = 0.1
FULL_ROWS = 10
"""So many rows must end at the same length before that is taken for a rule."""

DRIFT = 30
"""Near GIZA++'s floor, its cells and ours differ by up to this factor."""

Rows = Mapping[Any, Mapping[Any, float]]


def round_threshold(smallest: float) -> float:
    """The highest number of one digit, up to 0.1, that does not exceed `smallest`.

    Examples:
        >>> round_threshold(0.00304), round_threshold(0.26), round_threshold(0.0)
        (0.003, 0.1, 0.0)
    """
    if not smallest > 0:
        return 0.0
    mantissa, exponent = f"{min(smallest, HIGHEST_THRESHOLD):.9e}".split("e")
    return float(f"{mantissa[0]}e{exponent}")


def with_limits(rows: Rows, tolerance: Tolerance) -> Pruned:
    """The table, knowing for each row how large a cell it may have left out."""

    def limit(threshold: float) -> float:
        error = min(tolerance.absolute, DRIFT * threshold) + tolerance.relative * threshold
        return threshold + error + tolerance.rounding(threshold)

    ends = {v: (min(row.values()), max(row.values())) for v, row in rows.items() if row}
    threshold = round_threshold(min((low for low, _ in ends.values()), default=0.0))
    longest = max(map(len, rows.values()), default=0)
    best_few = sum(len(row) == longest for row in rows.values()) >= FULL_ROWS
    beam = tolerance.log_base and all(low >= 0.99 * high**4 for low, high in ends.values())
    table = Pruned(rows, limit(threshold))
    for v, (low, high) in ends.items():
        own = max(low if best_few and len(rows[v]) == longest else 0, high**4 if beam else 0)
        table[v] = Pruned(rows[v], limit(max(threshold, own if math.isfinite(own) else 0)))
    return table


def with_gaps(verdict: Verdict, expected: Rows, rows: Rows) -> Verdict:
    """A pass, with a note of what was pruned. Gaps in the last row alone mean a file cut short."""
    gaps = [(v, u) for v, row in expected.items() for u in row if u not in rows.get(v, ())]
    if not gaps:
        return verdict
    v, u = max(gaps, key=lambda cell: expected[cell[0]][cell[1]])
    if {v for v, _ in gaps} == {list(rows)[-1]}:
        return replace(verdict, difference=Difference((v, u), expected[v][u], None), notes=[])
    note = f"The table is pruned: {len(gaps):,} cells of up to {expected[v][u]:.2g} are left out."
    return verdict.noting(note)


def follows_a_rule(table: PhraseTable, kept: PhraseTable) -> bool:
    """Whether a phrase table was pruned to `kept`: by a count, by a probability, or to a few best.

    One missing pair is never taken for pruning.
    """
    rows = {
        x: [(y in kept.get(x, ()), cells) for y, cells in row.items()] for x, row in table.items()
    }
    pairs, few = [pair for row in rows.values() for pair in row], max(map(len, kept.values()))
    return sum(not there for there, _ in pairs) > 1 and (
        any(_gap(pairs, column) > 0 for column in ("c(x,y)", "p(x|y)", "p(y|x)"))
        or all(
            sum(there for there, _ in row) == min(few, len(row)) and _gap(row, "p(y|x)") >= 0
            for row in rows.values()
        )
    )


def _gap(pairs: Sequence[tuple[bool, Mapping[str, float]]], column: str) -> float:
    """How far the lowest pair that is there lies above the highest that is not."""
    lowest = min((cells[column] for there, cells in pairs if there), default=0.0)
    return lowest - max((cells[column] for there, cells in pairs if not there), default=0.0)
