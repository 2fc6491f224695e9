"""The references of the tasks in `fertility`: each model's joint probability, from plain tables."""

import math
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from alignbook.corpus import Alignment, Sentence, Word, with_null
from alignbook.models import ibm4, ibm5
from alignbook.models.fertility import Cepts, cepts_of, insertion_probability
from alignbook.models.lexicon import Lexicon
from alignbook.probability import log

Insertion: TypeAlias = Callable[[int, int, float], float]
Previous: TypeAlias = Callable[[int, Cepts], tuple[int, int]]
Vacancies: TypeAlias = Callable[[int, Cepts], Sequence[int]]

START = "start"
"""The class of the cept before the first."""


def log_joint(
    distortions: Sequence[float],
    x: Sentence,
    a: Alignment,
    y: Sentence,
    lexicon: Lexicon,
    fertility: Mapping[Word, Sequence[float]],
    p1: float,
    *,
    orderings: Callable[[int], int] = lambda phi: 1,
    insertion: Insertion = insertion_probability,
    null_places: Callable[[int, int], float] = lambda phi0, m: 1,
    infertile: bool = True,
    floor: float = 0,
    base: float = math.e,
) -> float:
    """The logarithm of a model's `distortions` times the factors that all three models have."""
    phi0, *phis = map(len, cepts_of(a, len(y)))
    factors = [
        insertion(phi0, len(x), p1) * null_places(phi0, len(x)),
        *(fertility[v][k] * orderings(k) for v, k in zip(y, phis, strict=True) if k or infertile),
        *(lexicon[with_null(y)[i]][u] for u, i in zip(x, a, strict=True)),
    ]
    return max(sum(map(log, [*factors, *distortions])), log(floor)) / log(base)


def model3(x: Sentence, a: Alignment, y: Sentence, *tables: Any, **steps: Any) -> float:
    """The `tables` are `lexicon`, `fertility`, `p1` and `distortion`."""
    *common, distortion = tables
    distortions = [distortion[i][j] for j, i in enumerate(a, 1) if i]
    steps.setdefault("orderings", math.factorial)
    return log_joint(distortions, x, a, y, *common, **steps)


def model4(
    x: Sentence,
    a: Alignment,
    y: Sentence,
    *tables: Any,
    previous: Previous = ibm4.previous_cept,
    from_head: bool = False,
    **steps: Any,
) -> float:
    """The `tables` are `lexicon`, `fertility`, `p1`, `classes`, `head` and `tail`."""
    *common, classes, head, tail = tables
    x_classes, y_classes = ([START, *map(classes.get, words)] for words in (x, y))
    cepts, distortions = cepts_of(a, len(y)), []
    for i in sorted(set(a) - {0}):
        (before, origin), first = previous(i, cepts), cepts[i][0]
        distortions.append(head[y_classes[before]][x_classes[first]][first - origin])
        for last, j in pairwise(cepts[i]):
            distortions.append(tail[x_classes[j]][j - (first if from_head else last)])
    return log_joint(distortions, x, a, y, *common, **steps)


def model5(
    x: Sentence,
    a: Alignment,
    y: Sentence,
    *tables: Any,
    previous: Previous = ibm4.previous_cept,
    vacancies: Vacancies = ibm5.vacancies,
    leave_room: bool = True,
    **steps: Any,
) -> float:
    """The `tables` are `lexicon`, `fertility`, `p1`, `classes`, `head` and `tail`."""
    *common, classes, head, tail = tables
    cepts, distortions = cepts_of(a, len(y)), []
    for i in sorted(set(a) - {0}):
        vacant, last = vacancies(i, cepts), previous(i, cepts)[1]
        for k, j in enumerate(cepts[i], 1):
            table, passed = (head, 0) if k == 1 else (tail, bisect(vacant, last))
            room = len(vacant) - passed - (len(cepts[i]) - k if leave_room else 0)
            jump, last = bisect(vacant, j) - bisect(vacant, last), j
            distortions.append(table[classes[x[j - 1]]][room][jump])
    return log_joint(distortions, x, a, y, *common, **steps)
