"""Raw text: its words for the aligner, and the aligner's links as places in the text."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from alignbook.corpus import Link, Pair
from alignbook.morphology.preparation import RULES, Token, prepared_tokens
from alignbook.vocabulary import NONE

Span: TypeAlias = tuple[int, int]
"""`(start, end)`, as in the slice `text[start:end]`."""

SpanLink: TypeAlias = tuple[Span, Span]
"""A link between a span of x and a span of y."""


def tokenise(text: str, preparation: str) -> list[Token]:
    """The words of a raw text, for a model whose training text had this preparation.

    Examples:
        >>> tokenise("¡La casa!", "words")
        [Token(word='la', start=1, end=3), Token(word='casa', start=4, end=8)]
    """
    found = prepared_tokens(text, preparation if preparation in RULES else "words")
    if preparation != NONE:
        return found
    return [t._replace(word=unicodedata.normalize("NFC", text[t.start : t.end])) for t in found]


class RawPair(NamedTuple):
    """The tokens of both sides of a pair, each of which knows its place in the raw text."""

    x: Sequence[Token]
    y: Sequence[Token]

    @property
    def words(self) -> Pair:
        """The pair as the aligner sees it."""
        return [token.word for token in self.x], [token.word for token in self.y]

    def offsets(self, link: Link) -> SpanLink:
        """Where the two words of a link are in the raw text, counted in characters.

        Examples:
            >>> RawPair(tokenise("¡La casa!", "words"), tokenise("House.", "words")).offsets((1, 0))
            ((4, 8), (0, 5))
        """
        u, v = self.x[link[0]], self.y[link[1]]
        return (u.start, u.end), (v.start, v.end)
