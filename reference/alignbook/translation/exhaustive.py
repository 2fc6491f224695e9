"""Decoding by trying everything: the definition that the search is checked against.

It lists every way to cut `x` into phrases, order them and translate them, and scores each from
scratch. That is feasible only for a sentence of a few words.
"""

from collections.abc import Iterator
from itertools import islice
from operator import attrgetter

from alignbook.corpus import Sentence
from alignbook.errors import InputError
from alignbook.inputs import Text
from alignbook.phrases.consistency import spans
from alignbook.translation.arguments import as_words
from alignbook.translation.coverage import within_limit
from alignbook.translation.language_model import LanguageModel
from alignbook.translation.log_linear import PhraseTable, Step, Translation, Weights, output, scored
from alignbook.translation.options import LONGEST_PHRASE, possible_steps
from alignbook.translation.search import UNLIMITED

MAX_DERIVATIONS = 100_000
MAX_WORDS = 20


def derivations(
    x: Sentence, table: PhraseTable, distortion: int = UNLIMITED
) -> Iterator[list[Step]]:
    """Every list of steps that translates each word of `x` exactly once.

    Examples:
        >>> [output(steps) for steps in derivations(["a", "b"], table={})]
        [('a', 'b'), ('b', 'a')]
    """
    steps = [
        step for span in spans(len(x), LONGEST_PHRASE) for step in possible_steps(x, span, table)
    ]

    def continuations(left: set[int], previous_end: int) -> Iterator[list[Step]]:
        if not left:
            yield []
        for step in steps:
            span, words = step[:2], set(range(step.start, step.end))
            if words <= left and within_limit(span, previous_end, min(left), distortion):
                yield from ([step, *rest] for rest in continuations(left - words, step.end))

    return continuations(set(range(len(x))), 0)


def all_translations(
    x: Text,
    table: PhraseTable,
    language_model: LanguageModel,
    weights: Weights,
    distortion: int = UNLIMITED,
    limit: int = MAX_DERIVATIONS,
) -> list[Translation]:
    """Every derivation with its score, best first. The same words may appear many times."""
    x = as_words(x)
    if len(x) > MAX_WORDS:
        raise InputError(f"{len(x)} words are too many to search exhaustively; use a Decoder")
    every = list(islice(derivations(x, table, distortion), limit + 1))
    if len(every) > limit:
        raise InputError(f"more than {limit:,} derivations; shorten the sentence or raise `limit`")
    log_p = language_model.sentence_log_probability
    translations = [scored(steps, log_p(output(steps)), weights) for steps in every]
    return sorted(translations, key=attrgetter("score"), reverse=True)
