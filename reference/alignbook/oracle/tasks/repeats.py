"""Mistakes of Model 1 that come of keeping something by word, or by sentence, and not by position.

They are the commonest in published code, and the textbook's corpus hides most of them, because it
repeats no word within a sentence and no sentence within the corpus.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from alignbook.corpus import Corpus, Sentence, Word, with_null
from alignbook.models.ibm1 import link_posteriors
from alignbook.models.lexicon import Lexicon, Posteriors, emissions
from alignbook.oracle.tasks.batches import CUT
from alignbook.oracle.tasks.training import E_STEP, EQ_14
from alignbook.oracle.variation import Cost, Step


def _divided(x: Sentence, scores: Posteriors, totals: dict[Word, float]) -> Posteriors:
    return [[score / (totals[u] or 1) for score in row] for u, row in zip(x, scores, strict=True)]


def _denominators_pile_up(corpus: Corpus, lexicon: Lexicon) -> Iterator[Posteriors]:
    totals: dict[Word, float] = defaultdict(int)
    for x, y in corpus:
        scores = emissions(x, y, lexicon)
        for u, row in zip(x, scores, strict=True):
            totals[u] += sum(row)
        yield _divided(x, scores, totals)


def _denominators_of_last_pair(corpus: Corpus, lexicon: Lexicon) -> Iterator[Posteriors]:
    scored = [(x, emissions(x, y, lexicon)) for x, y in corpus]
    totals = {u: sum(row) for x, scores in scored for u, row in zip(x, scores, strict=True)}
    return (_divided(x, scores, totals) for x, scores in scored)


def _denominator_of_distinct_words(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    scores = emissions(x, y, lexicon)
    by_word = (dict(zip(with_null(y), row, strict=True)) for row in scores)
    return _divided(x, scores, {u: sum(row.values()) for u, row in zip(x, by_word, strict=True)})


def _times_y_count(x: Sentence, y: Sentence, lexicon: Lexicon) -> Posteriors:
    counts = [1, *map(y.count, y)]
    rows = link_posteriors(x, y, lexicon)
    return [[p * count for p, count in zip(row, counts, strict=True)] for row in rows]


def _one_pair_for_each(key: Callable[[Sentence, Sentence], object]) -> Callable[..., Corpus]:
    """Of the pairs with the same key, only the last is kept, as in a dict."""
    return lambda corpus, limit: list({key(tuple(x), tuple(y)): (x, y) for x, y in corpus}.values())


DENOMINATORS = Step[Callable[[Corpus, Lexicon], Iterable[Posteriors]]](
    "all_posteriors", "the E step", Cost.PLAIN_TRAINING, EQ_14
)

ONE_PASS = "Compute each x position's denominator from 0, just before you use it."
A_LIST = "Keep the corpus in a list: every occurrence of a sentence is evidence."

IN_THE_E_STEP = [
    DENOMINATORS.mistake(
        "denominator-not-reset",
        "The denominator of an x word is not set to 0 for each pair, so it grows over the corpus.",
        ONE_PASS,
        _denominators_pile_up,
    ).also(E_STEP, link_posteriors),
    DENOMINATORS.mistake(
        "denominator-of-last-pair",
        "The denominators are computed first and kept by word, so each is that of its last pair.",
        ONE_PASS,
        _denominators_of_last_pair,
    ).also(E_STEP, link_posteriors),
    E_STEP.mistake(
        "y-repeats-outside-denominator",
        "A word that occurs twice in y gets two counts, but is in the denominator only once.",
        "If you loop over distinct words, multiply by the y word's count in the denominator too.",
        _denominator_of_distinct_words,
    ),
    E_STEP.mistake(
        "y-repeats-squared",
        "A word that occurs twice in y is visited twice, and each time its count is doubled.",
        "Loop over positions, or multiply by how often a word occurs, but not both.",
        _times_y_count,
    ),
]

IN_THE_CORPUS = [
    CUT.mistake(
        "duplicate-pairs-dropped",
        "A pair that occurs twice counts once, as in a set.",
        A_LIST,
        _one_pair_for_each(lambda x, y: (x, y)),
        rare=True,
    ),
    CUT.mistake(
        "corpus-keyed-by-x",
        "Of the pairs that have the same x sentence only the last counts, as in a dict.",
        A_LIST,
        _one_pair_for_each(lambda x, y: x),
    ),
    CUT.mistake(
        "corpus-keyed-by-y",
        "Of the pairs that have the same y sentence only the last counts, as in a dict.",
        A_LIST,
        _one_pair_for_each(lambda x, y: y),
    ),
]
