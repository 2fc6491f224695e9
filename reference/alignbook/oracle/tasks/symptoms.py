"""Marks that some variations always leave on a lexicon, whose rows are those of the y words."""

from collections import Counter
from math import isclose

from alignbook.corpus import NULL
from alignbook.models.lexicon import Lexicon
from alignbook.oracle.variation import Case


def row_exceeds_one(case: Case, table: Lexicon) -> bool:
    """Whether some row sums to more than 1."""
    return any(sum(row.values()) > 1.001 for row in table.values())


def table_sums_to_one(case: Case, table: Lexicon) -> bool:
    """Whether all the rows together sum to about as much as one row should."""
    return sum(sum(row.values()) for row in table.values()) < 2


def few_cells(case: Case, table: Lexicon) -> bool:
    """Whether the table has no more cells above 0 than the corpus has x words."""
    cells = sum(p > 0 for row in table.values() for p in row.values())
    return cells <= sum(len(x) for x, _ in case["corpus"])


def rare_word_is_flat(case: Case, table: Lexicon) -> bool:
    """Whether a y word that occurs once gives equal probability to the x words of its pair.

    It does if the E step never weighs it against the other positions. Repeated x words get more,
    so they are left out of the comparison.
    """
    counts = Counter(v for _, y in case["corpus"] for v in y)
    rare = ((x, v) for x, y in case["corpus"] for v in y if counts[v] == 1)
    x, v = max(rare, key=lambda found: len(found[0]), default=((), NULL))
    cells = [table.get(v, {}).get(u, 0) for u, times in Counter(x).items() if times == 1]
    return not cells or isclose(min(cells), max(cells), rel_tol=1e-2, abs_tol=1e-4)
