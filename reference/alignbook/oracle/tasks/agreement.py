"""Agreement between the two directions, and decoding from it."""

from collections.abc import Callable, Iterator
from random import Random

from alignbook.alignment.agreement.model import agreed, likely_links
from alignbook.alignment.vector import to_links
from alignbook.corpus import LinkPosteriors, Links
from alignbook.models.lexicon import Posteriors
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.variation import Case, Step, same
from alignbook.probability import first_best, normalise


def agreed_links(
    x_given_y: Posteriors,
    y_given_x: Posteriors,
    *,
    prepare: Callable[[Posteriors], Posteriors] = same,
    combine: Callable[[Posteriors, Posteriors], LinkPosteriors] = agreed,
) -> Links:
    """The links whose two posteriors have a product above the threshold."""
    return likely_links(combine(prepare(x_given_y), prepare(y_given_x)))


def _mean(a: Posteriors, b: Posteriors) -> LinkPosteriors:
    return {(j, i): (a[j][i + 1] + b[i][j + 1]) / 2 for j in range(len(a)) for i in range(len(b))}


def _intersection(a: Posteriors, b: Posteriors) -> LinkPosteriors:
    best = to_links(list(map(first_best, a)))
    return {(j, i): 1.0 for j, i in best if first_best(b[i]) == j + 1}


def _cases(seed: int = 0) -> Iterator[Case]:
    random = Random(seed)

    def posteriors(rows: int, columns: int) -> Posteriors:
        weights = ([random.random() ** 3 for _ in range(columns + 1)] for _ in range(rows))
        return tuple(tuple(round(p, 3) for p in normalise(row)) for row in weights)

    for x_length, y_length in [(1, 1), (2, 2), (2, 3), (3, 2), (4, 3), (3, 5)] * 2:
        forward, backward = posteriors(x_length, y_length), posteriors(y_length, x_length)
        yield {"x_given_y": forward, "y_given_x": backward}


COMBINING = Step[Callable[[Posteriors, Posteriors], LinkPosteriors]](
    "combine", "combining the directions"
)
READING = Step[Callable[[Posteriors], Posteriors]]("prepare", "reading the posteriors")

AGREEMENT = Task(
    "agreement",
    "Answer the 0-based links (j, i) whose two posteriors have a product above 0.1. `x_given_y` "
    "has a row for each x word and `y_given_x` one for each y word. Column 0 is NULL in both.",
    "decoding from posteriors (Liang, Taskar & Klein, 2006)",
    agreed_links,
    shapes.links,
    _cases,
    [
        COMBINING.mistake(
            "posteriors-averaged",
            "The two posteriors are averaged, so one direction alone can carry a link.",
            "Multiply them.",
            _mean,
        ),
        READING.mistake(
            "null-column-as-a-word",
            "Column 0 is read as the first word.",
            "Link (j, i) has the posteriors `x_given_y[j][i + 1]` and `y_given_x[i][j + 1]`.",
            lambda rows: [[0, *row] for row in rows],
        ),
        READING.mistake(
            "null-share-given-away",
            "Each row is normalised again without NULL, so every word must link somewhere.",
            "Use the posteriors as they are. What NULL takes is missing from the real links.",
            lambda rows: [[0, *normalise(row[1:])] for row in rows],
        ),
        COMBINING.mistake(
            "best-links-intersected",
            "Only links that are the best of both their words are kept.",
            "Keep every link above the threshold. A word may have several.",
            _intersection,
        ),
    ],
    cell="link {0}",
    more_cases=_cases,
)
