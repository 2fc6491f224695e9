"""What a trained model knows about its training text, so that it treats new text the same way.

A model that never saw a capital cannot use one, so it lower-cases its input. If it never saw
punctuation either, it was trained on prepared text, and it prepares its input. A text that it
hardly knows is most likely the wrong file, and is refused.
"""

from collections.abc import Collection, Iterable, Sequence, Set
from dataclasses import dataclass, field

from alignbook.corpus import Corpus, Sentence, Word, vocabulary
from alignbook.errors import InputError
from alignbook.inputs import tokens
from alignbook.morphology.preparation import RULES, kind_of, lower_case, prepare
from alignbook.morphology.stemmers import Stemmer, one_token, stemmed_sentences

NONE, LOWER_CASE = "none", "lower-case"
PREPARATIONS = (NONE, LOWER_CASE, *RULES)

MIN_SENTENCES, MIN_WORDS = 10, 50
"""A text with fewer sentences, or fewer different words, is too short to be judged unknown."""
MIN_OVERLAP = 1 / 8
"""Texts in one language have a sixth of their words in common or more; in two, a tenth or less."""


def preparation_of(words: Collection[Word], rule: str = "words") -> str:
    """The most thorough preparation that would leave all these words as they are.

    Two rules may both do so. `rule` is the one that `alignbook prepare` used by default when the
    text was prepared: `"plain"`, for a model saved without a record of its preparation.

    Examples:
        >>> [preparation_of(text.split()) for text in ("la casa", "la casa .", "La casa")]
        ['words', 'lower-case', 'none']
    """
    text = " ".join(words)
    unspaced = any(kind_of(character) == "c" for character in set(text))
    for each in ["characters"] * unspaced + [rule]:
        if prepare(text, each) == text:
            return each
    return LOWER_CASE if lower_case(text) == text else NONE


@dataclass(frozen=True)
class Vocabulary:
    """The words that a model knows on one side, and how text must be treated to match them."""

    words: Set[Word] = field(repr=False)
    preparation: str = NONE
    stemmer: Stemmer | None = None
    """If there is one, `words` holds stems."""

    def __post_init__(self) -> None:
        if self.preparation not in PREPARATIONS:
            raise ValueError(f"unknown preparation {self.preparation!r}")

    @staticmethod
    def of(sentences: Iterable[Sentence], stemmer: Stemmer | None = None) -> "Vocabulary":
        """The vocabulary of a training text."""
        words = vocabulary(sentences)
        [stems] = stemmed_sentences([words], stemmer)
        return Vocabulary(frozenset(stems), preparation_of(words), stemmer)

    def pieces(self, word: Word) -> Sentence:
        """The words that preparation makes of one token: none for a comma, two for `a,b`."""
        if self.preparation in RULES:
            return tokens(prepare(word, self.preparation))
        return [lower_case(word) if self.preparation == LOWER_CASE else word]

    def prepared(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        """The sentences, prepared as the training text was.

        Examples:
            >>> Vocabulary.of([["la", "casa"]]).prepared([["¡", "La", "CASA!"]])
            [['la', 'casa']]
        """
        pieces = {word: self.pieces(word) for word in vocabulary(sentences)}
        return [[piece for word in sentence for piece in pieces[word]] for sentence in sentences]

    def stem(self, word: Word) -> Word:
        """One token as the model should see it. It stays one token, so that links still fit.

        Examples:
            >>> list(map(Vocabulary.of([["la", "casa"]]).stem, ["¡", "La", "CASA!"]))
            ['¡', 'la', 'casa']
        """
        pieces = self.pieces(word)
        prepared = pieces[0] if len(pieces) == 1 else lower_case(word)
        return one_token(prepared, self.stemmer) if self.stemmer else prepared

    def known(self, words: Iterable[Word]) -> set[Word]:
        """Those of the words that the model knows, once they are prepared and stemmed."""
        return {word for word in words if self.stem(word) in self.words}


def _real_words(sentences: Iterable[Sentence]) -> set[Word]:
    """The different words that have a letter. Numbers and punctuation are in every language."""
    return {word for word in vocabulary(sentences) if any(map(str.isalpha, word))}


def refuse_unknown(known: Vocabulary, sentences: Sequence[Sentence], name: str) -> None:
    """Raise an `InputError` if the model hardly knows the words of a whole text.

    The words in common are compared with the smaller of the two vocabularies, since a small model
    knows few of the words of any large text.
    """
    if len(sentences) < MIN_SENTENCES or len(words := _real_words(sentences)) < MIN_WORDS:
        return
    common = known.known(words)
    if len(common) < MIN_OVERLAP * min(len(words), len(known.words)):
        raise InputError(
            f"{name}: the model knows only {len(common):,} of its {len(words):,} different words; "
            "give text in the language and spelling that it was trained on"
        )


def refuse_unknown_pairs(
    x: Vocabulary, y: Vocabulary, corpus: Corpus, names: Sequence[str] = ("x", "y")
) -> None:
    """The same for both sides of a corpus, which is also refused if they seem to be exchanged."""
    xs, ys = [pair[0] for pair in corpus], [pair[1] for pair in corpus]
    x_words, y_words = _real_words(xs), _real_words(ys)
    as_given = len(x.known(x_words)) + len(y.known(y_words))
    if 1.5 * as_given < len(x_words) + len(y_words):  # or else no order could be much better
        exchanged = len(x.known(y_words)) + len(y.known(x_words))
        if exchanged >= max(1.5 * as_given, as_given + 4):
            raise InputError(
                f"{' and '.join(dict.fromkeys(names))}: the model knows {as_given:,} words, but "
                f"{exchanged:,} the other way round; exchange the two sides"
            )
    refuse_unknown(x, xs, names[0])
    refuse_unknown(y, ys, names[1])
