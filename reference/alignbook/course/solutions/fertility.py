"""Models 3, 4 and 5."""

import math

from alignbook.corpus import Sentence, Word, with_null
from alignbook.models.fertility import insertion_probability
from alignbook.models.lexicon import Lexicon


def log_words(
    x: Sentence,
    a: list[int],
    y: Sentence,
    lexicon: Lexicon,
    fertility: dict[Word, tuple[float, ...]],
    p1: float,
) -> float:
    """The logarithm of W: the insertions, the fertilities and the translations."""
    total = math.log(insertion_probability(a.count(0), len(x), p1))
    total += sum(math.log(fertility[v][a.count(i)]) for i, v in enumerate(y, 1))
    return total + sum(math.log(lexicon[with_null(y)[i]][u]) for u, i in zip(x, a, strict=True))


def model3_joint(
    x: Sentence,
    a: list[int],
    y: Sentence,
    lexicon: Lexicon,
    fertility: dict[Word, tuple[float, ...]],
    p1: float,
    distortion: dict[int, dict[int, float]],
) -> float:
    """The natural logarithm of p(x, a | y) under Model 3."""
    total = log_words(x, a, y, lexicon, fertility, p1)
    total += sum(math.log(math.factorial(a.count(i))) for i in range(1, len(y) + 1))
    return total + sum(math.log(distortion[i][j]) for j, i in enumerate(a, 1) if i)


def model4_joint(
    x: Sentence,
    a: list[int],
    y: Sentence,
    lexicon: Lexicon,
    fertility: dict[Word, tuple[float, ...]],
    p1: float,
    classes: dict[Word, str],
    head: dict[str, dict[str, dict[int, float]]],
    tail: dict[str, dict[int, float]],
) -> float:
    """The natural logarithm of p(x, a | y) under Model 4."""
    total = log_words(x, a, y, lexicon, fertility, p1)
    centre, previous_class = 0, "start"
    for i, v in enumerate(y, 1):
        cept = [j for j in range(1, len(x) + 1) if a[j - 1] == i]
        for k, j in enumerate(cept):
            if k == 0:
                total += math.log(head[previous_class][classes[x[j - 1]]][j - centre])
            else:
                total += math.log(tail[classes[x[j - 1]]][j - cept[k - 1]])
        if cept:
            centre = math.ceil(sum(cept) / len(cept))
            previous_class = classes[v]
    return total


def model5_joint(
    x: Sentence,
    a: list[int],
    y: Sentence,
    lexicon: Lexicon,
    fertility: dict[Word, tuple[float, ...]],
    p1: float,
    classes: dict[Word, str],
    head: dict[str, dict[int, dict[int, float]]],
    tail: dict[str, dict[int, dict[int, float]]],
) -> float:
    """The natural logarithm of p(x, a | y) under Model 5."""
    total = log_words(x, a, y, lexicon, fertility, p1)
    centre, vacant = 0, list(range(1, len(x) + 1))
    for i in range(1, len(y) + 1):
        cept = [j for j in vacant if a[j - 1] == i]
        for k, j in enumerate(cept):
            passed = sum(place <= (cept[k - 1] if k else centre) for place in vacant)
            room = len(vacant) - (passed if k else 0) - (len(cept) - k - 1)
            table = tail if k else head
            total += math.log(table[classes[x[j - 1]]][room][vacant.index(j) + 1 - passed])
            vacant.remove(j)
        if cept:
            centre = math.ceil(sum(cept) / len(cept))
    return total
