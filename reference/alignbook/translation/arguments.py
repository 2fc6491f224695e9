"""The conversions of `inputs`, with the further checks that translation needs."""

from collections.abc import Iterable
from typing import TypeAlias

from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError
from alignbook.inputs import Pairs, Text, as_corpus, as_list, as_sentence, as_sentences

References: TypeAlias = Text | Iterable[Text]
"""The references of one translation: one string, or a list of strings or of lists of words."""


def as_words(text: Text, name: str = "sentence") -> Sentence:
    """The words of one sentence. A word with a space in it is refused.

    Tables and language models separate words by spaces, so they could not store such a word.
    It usually means that a list of sentences was given in place of one.
    """
    words = as_sentence(text, name)
    if " " in "".join(words):
        spaced = next(word for word in words if " " in word)
        raise InputError(f"{name}: expected one sentence, but its word {spaced!r} has a space")
    return words


def as_texts(texts: Iterable[Text], name: str = "sentences") -> list[Sentence]:
    """The words of each sentence in a list, none with a space in it."""
    return [as_words(words, f"{name}[{n}]") for n, words in enumerate(as_sentences(texts, name))]


def as_parallel_text(pairs: Pairs, name: str = "corpus") -> Corpus:
    """The words of both sides of every pair, none with a space in it."""
    return [
        (as_words(x, f"{name}[{n}]"), as_words(y, f"{name}[{n}]"))
        for n, (x, y) in enumerate(as_corpus(pairs, name))
    ]


def as_references(references: Iterable[References]) -> list[list[Sentence]]:
    """For each translation, the words of each of its references. A blank one is absent.

    Lists of single words are refused, since each could be one reference or several.

    Examples:
        >>> as_references(["the house", ["a book", "", "one book"]])
        [[('the', 'house')], [('a', 'book'), ('one', 'book')]]
    """
    items = as_list(references, "references", "a list with the references of each translation")
    rows = [[item] if isinstance(item, str) else as_list(item, "references") for item in items]
    texts = [text for row in rows if len(row) > 1 for text in row]
    if texts and all(isinstance(text, str) and len(text.split()) == 1 for text in texts):
        raise InputError(
            "references: expected a list of references for each translation, found lists of "
            "words; if each list is one reference, pass [[y] for y in references]"
        )
    if not all(rows):
        raise InputError(f"references[{rows.index([])}]: expected at least one reference")
    converted = (as_texts(row, f"references[{n}]") for n, row in enumerate(rows))
    return [[y for y in ys if y] or [()] for ys in converted]
