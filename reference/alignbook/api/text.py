"""The pairs that an aligner is given: tokenised or raw, and within its limits."""

from collections.abc import Sequence
from functools import wraps
from typing import Any, cast

from alignbook.alignment.offsets import RawPair, tokenise
from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.inputs import HOW_TO_PAIR, Function, Pairs, as_rows, unexpected
from alignbook.morphology.scripts import refuse_unsegmented


def takes_one_corpus(method: Function) -> Function:
    """Answer `fit(xs, ys)`, a habit from scikit-learn, with what to write instead."""

    @wraps(method)
    def checking(self: object, *arguments: Any, **keywords: Any) -> Any:
        if len(arguments) > 1:
            raise InputError(f"{method.__name__} takes one corpus of (x, y) pairs; {HOW_TO_PAIR}")
        return method(self, *arguments, **keywords)

    return cast(Function, checking)


def as_raw_pairs(corpus: Pairs, preparations: Sequence[str]) -> list[RawPair]:
    """Pairs of raw strings, tokenised as each side's preparation requires."""
    pairs = []
    for n, (x, y) in enumerate(as_rows(corpus)):
        if not (isinstance(x, str) and isinstance(y, str)):
            raise unexpected(f"corpus[{n}]", "two strings of raw text", (x, y))
        pairs.append(RawPair(tokenise(x, preparations[0]), tokenise(y, preparations[1])))
    return pairs


def checked(corpus: Corpus, max_tokens: int, names: Sequence[str] = ("x", "y")) -> Corpus:
    """The corpus, unless a sentence is too long or a side has not been cut into words."""
    for side, name in enumerate(names):
        sentences = [pair[side] for pair in corpus]
        for number, sentence in enumerate(sentences, 1):
            if len(sentence) > max_tokens:
                raise InputError(
                    f"{name}:{number}: {len(sentence):,} tokens are more than {max_tokens:,}; "
                    "split the sentence or raise the limit, max-tokens"
                )
        refuse_unsegmented(sentences, name)
    return corpus
