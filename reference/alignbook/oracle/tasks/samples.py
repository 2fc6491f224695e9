"""Small random inputs. Words repeat on both sides and lengths differ, or bugs would hide."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

from alignbook.corpus import NULL, Corpus, Link, Sentence, pairs
from alignbook.models.lexicon import Lexicon
from alignbook.probability import Probability, distribution

Key = TypeVar("Key")

PROBE = pairs("a a b | P Q", "a c | P P R", "b | Q R S")
"""The first corpus to try: two iterations on it expose every known mistake in Model 1."""


def sentence(random: Random, words: str, longest: int, shortest: int = 1) -> Sentence:
    """Words drawn with repetition."""
    return [random.choice(words) for _ in range(random.randint(shortest, longest))]


def corpus(
    random: Random, size: int = 4, words: str = "abcde PQRST", longest: int = 4, shortest: int = 1
) -> Corpus:
    """Pairs with no empty side. `words` has the letters of x, and then those of y."""
    sentences = [sentence(random, side, longest, shortest) for side in words.split() * size]
    return list(zip(sentences[::2], sentences[1::2], strict=True))


def shares(random: Random, keys: Iterable[Key]) -> dict[Key, Probability]:
    """A distribution with small denominators and no zeros."""
    return distribution({key: random.randint(1, 9) for key in keys})


def lexicon(random: Random, x_words: Sentence, y_words: Sentence) -> Lexicon:
    """A full table, with a row for NULL."""
    return {v: shares(random, x_words) for v in [NULL, *y_words]}


def links(random: Random, x_length: int, y_length: int, spread: int = 1) -> set[Link]:
    """At most one link for each x word, near the diagonal."""
    near = (
        (j, j * y_length // x_length + random.randint(-spread, spread)) for j in range(x_length)
    )
    return {(j, i) for j, i in near if 0 <= i < y_length and random.random() < 0.85}
