"""What other tools do to a corpus before they train on it. No small case gives them cause to."""

from dataclasses import replace
from itertools import compress

from alignbook.corpus import Corpus, swapped
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import batches
from alignbook.oracle.tasks.training import KEPT

GIZA_LENGTH, GIZA_RATIO = 100, 9


def without_empty_sides(corpus: Corpus) -> Corpus:
    """The pairs that have words on both sides."""
    return [(x, y) for x, y in corpus if x and y]


def cut_as_by_giza(corpus: Corpus) -> Corpus:
    """Both sides cut to 100 words, and an `x` over 9 times as long as its `y` cut to that length.

    Examples:
        >>> cut_as_by_giza([(list("abcdefghij"), ["x"])])
        [(['a'], ['x'])]
    """
    short = ((x[:GIZA_LENGTH], y[:GIZA_LENGTH]) for x, y in without_empty_sides(corpus))
    return [(x[: len(y)] if len(x) > GIZA_RATIO * len(y) else x, y) for x, y in short]


EMPTY_DROPPED = replace(batches.EMPTY_DROPPED, rare=False)  # real corpora do have such pairs
GIZA_CUTS = KEPT.convention(
    "giza-cuts",
    "As in GIZA++, sentences are cut at 100 words, very unequal pairs are cut to one length, and "
    "pairs with an empty side are left out.",
    cut_as_by_giza,
)


def with_cleanings(task: Task, corpus: Corpus) -> Task:
    """The task, with just those of the two conventions that would change this corpus."""
    full = without_empty_sides(corpus)
    cut = any(cut_as_by_giza(pairs) != pairs for pairs in (full, swapped(full)))
    cleanings = compress([EMPTY_DROPPED, GIZA_CUTS], [len(full) < len(corpus), cut])
    others = [variation for variation in task.variations if variation is not batches.EMPTY_DROPPED]
    return replace(task, variations=[*cleanings, *others])
