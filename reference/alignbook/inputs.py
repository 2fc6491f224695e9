"""What users pass in, turned into the sentences, corpora and links that the equations take.

Every public entry converts its arguments here, and nowhere else. Text may be strings or lists of
words, in lists, iterators, NumPy arrays or DataFrames. Anything else raises an `InputError` that
says what was expected. `name` is how that error refers to the argument.
"""

import reprlib
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Set
from functools import wraps
from inspect import signature
from numbers import Integral, Real
from os import PathLike
from typing import Any, Self, TypeAlias, TypeVar, cast

from alignbook.corpus import Corpus, Links, Sentence
from alignbook.errors import InputError

Text: TypeAlias = str | Iterable[str]
"""A sentence: a string with spaces between its words, or the words themselves."""

Function = TypeVar("Function", bound=Callable[..., Any])

Pairs: TypeAlias = Iterable[Iterable[Text]]
"""A corpus: two sentences for each pair. A DataFrame of two columns will do."""

HOW_TO_PAIR = "pass one pair as [(x, y)], and two lists as zip(xs, ys)"


class Tagged(tuple[str, ...]):
    """A sentence that also has a tag, such as a part of speech, for each of its words.

    It is still a tuple of words, so code that has no use for the `tags` never notices them.

    Examples:
        >>> sentence = Tagged(["book", "it"], ["VERB", "PRON"])
        >>> sentence, sentence.tags
        (('book', 'it'), ('VERB', 'PRON'))
    """

    tags: tuple[str, ...]

    def __new__(cls, words: Iterable[str], tags: Iterable[str] = ()) -> Self:
        """A tuple cannot be changed, so it is filled here and not in `__init__`."""
        sentence = super().__new__(cls, words)
        sentence.tags = tuple(tags)
        return sentence


def tokens(line: str) -> Sentence:
    """The words of a tokenised line. Only ASCII white space separates; a no-break space joins.

    Examples:
        >>> tokens(" la  casa ")
        ('la', 'casa')
    """
    for space in "\t\n\r\f\v":
        line = line.replace(space, " ")
    return tuple(map(sys.intern, filter(None, line.split(" "))))


def unexpected(name: str, expected: str, found: object) -> InputError:
    """The error for an argument of the wrong kind, with a glimpse of what was found."""
    glimpse = " ".join(reprlib.repr(found).split())
    return InputError(f"{name}: expected {expected}, found {type(found).__name__} {glimpse}")


def as_list(items: Any, name: str, expected: str = "a list") -> list[Any]:
    """The items of an ordered collection. Those of a table are its rows, not its column names.

    Python would also loop over a string's letters, a dictionary's keys or an unordered set. None
    of those is ever what was meant, so they are refused.

    Examples:
        >>> as_list(zip([1, 2], [3, 4]), "pairs")
        [(1, 3), (2, 4)]
    """
    if type(items) in (list, tuple):
        return list(items)
    values = items.to_numpy() if hasattr(items, "to_numpy") else items  # pandas and Polars
    values = values.tolist() if hasattr(values, "tolist") else values  # NumPy
    refused = isinstance(values, str | bytes | Mapping | set | frozenset)
    if refused or hasattr(values, "columns") or not isinstance(values, Iterable):
        raise unexpected(name, expected, items)
    return list(values)


def as_column(items: Any, name: str, expected: str = "a list") -> list[Any]:
    """The same, for one value in each row: a DataFrame must have exactly one column."""
    rows = as_list(items, name, expected)
    if not hasattr(items, "columns"):
        return rows
    if len(items.columns) != 1:
        raise InputError(f"{name}: expected one column, found {len(items.columns)}")
    return [value for [value] in rows]


def as_sentence(text: Text, name: str = "sentence") -> Sentence:
    """The words of a sentence. A string is read as a line of a file is; words stay as they are.

    Examples:
        >>> as_sentence("la casa"), as_sentence(iter(["la", "casa"]))
        (('la', 'casa'), ('la', 'casa'))
    """
    if isinstance(text, str):
        return tokens(unicodedata.normalize("NFC", text.replace("\ufeff", "")))
    if isinstance(text, list | tuple) and {*map(type, text)} <= {str} and all(text):
        return text  # the usual case, which is worth not copying
    words = as_list(text, name, "a string or a list of words")
    for word in words:
        if not (isinstance(word, str) and word):
            raise unexpected(name, "each word to be a string that is not empty", word)
    return tuple(map(str, words))


def as_sentences(texts: Iterable[Text], name: str = "sentences") -> list[Sentence]:
    """The words of each sentence in a list of them.

    Examples:
        >>> as_sentences(["la casa", ["el", "libro"]])
        [('la', 'casa'), ['el', 'libro']]
    """
    items = as_column(texts, name, "a list of sentences (put a single one in [brackets])")
    return [as_sentence(text, f"{name}[{n}]") for n, text in enumerate(items)]


def as_tagged(words: Sentence, tags: Sentence, name: str = "tags") -> Sentence:
    """The words with a tag each, or as they are if there are no tags at all."""
    if tags and len(tags) != len(words):
        raise InputError(f"{name}: {len(tags)} tags for a sentence of {len(words)} words")
    return Tagged(words, tags) if tags else words


def as_two(pair: Any, name: str, expected: str = "a pair of two sentences, (x, y)") -> list[Any]:
    """The two members of a pair, as they are."""
    members = as_list(pair, name, expected)
    if len(members) != 2:
        raise InputError(f"{name}: expected {expected}, found {len(members)} items or columns")
    return members


def as_rows(pairs: Pairs, name: str = "corpus") -> list[list[Any]]:
    """The two members of each pair, as they are. The errors name the remedy for a common slip."""
    expected = "a list of (x, y) pairs of sentences"
    if isinstance(pairs, str | PathLike):
        raise unexpected(name, f"{expected} (`read_corpus` reads them from files)", pairs)
    rows = as_list(pairs, name, expected)
    try:
        return [as_two(row, f"{name}[{n}]") for n, row in enumerate(rows)]
    except InputError as error:
        raise InputError(f"{error}; {HOW_TO_PAIR}") from None


def as_corpus(pairs: Pairs, name: str = "corpus") -> Corpus:
    """The words of both sides of every pair.

    Examples:
        >>> as_corpus(zip(["la casa"], ["the house"]))
        [(('la', 'casa'), ('the', 'house'))]
    """
    return [
        (as_sentence(x, f"{name}[{n}]"), as_sentence(y, f"{name}[{n}]"))
        for n, (x, y) in enumerate(as_rows(pairs, name))
    ]


_CONVERTERS: dict[str, Callable[[Any, str], Any]] = {
    "x": as_sentence,
    "y": as_sentence,
    "sentences": as_sentences,
    "corpus": as_corpus,
}


def takes_text(function: Function) -> Function:
    """Let an equation take its `x`, `y`, `sentences` or `corpus` in any of the forms above.

    The equation itself then sees only lists of words. A list or tuple `x` or `y` is not checked,
    since the equations pass those to each other millions of times.

    Examples:
        >>> takes_text(lambda y: len(y))("the house")
        2
    """
    names = list(signature(function).parameters)
    places = [(n, name) for n, name in enumerate(names) if name in _CONVERTERS]

    @wraps(function)
    def converting(*arguments: Any, **keywords: Any) -> Any:
        for n, name in places:
            if n >= len(arguments):
                if name in keywords:
                    keywords[name] = _CONVERTERS[name](keywords[name], name)
            elif name not in ("x", "y") or not isinstance(arguments[n], (list, tuple)):
                converted = _CONVERTERS[name](arguments[n], name)
                arguments = (*arguments[:n], converted, *arguments[n + 1 :])
        return function(*arguments, **keywords)

    return cast(Function, converting)


def as_whole_number(value: Any, name: str, least: int | None = 0) -> int:
    """An `int` of at least `least`, from Python's integers or NumPy's.

    Examples:
        >>> as_whole_number(5, "iterations", least=1)
        5
    """
    whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not whole or (least is not None and value < least):
        raise unexpected(name, "a whole number" + f" from {least}" * (least is not None), value)
    return int(value)


def as_plain(value: Any) -> Any:
    """Python's own number or string in place of one of NumPy's, so that JSON can hold it."""
    return value.item() if hasattr(value, "item") else value


def as_number(value: Any, name: str) -> float:
    """A `float`, from any of Python's numbers or NumPy's. A string of digits is not one."""
    if not isinstance(value, Real):
        raise unexpected(name, "a number", value)
    return float(value)


def as_file(file: Any, name: str = "file") -> "str | PathLike[str]":
    """The name of a file, as a string or a `Path`. An open file is not one."""
    if not isinstance(file, str | PathLike):
        raise unexpected(name, "the name of a file", file)
    return file


def as_links(links: Iterable[Iterable[int]], name: str = "links") -> Links:
    """The links of one pair, from any collection of `(j, i)` positions.

    Examples:
        >>> as_links([[0, 1]])
        {(0, 1)}
    """
    if isinstance(links, Set) and all(map(_is_link, links)):
        return links  # the usual case, which is worth not copying
    items = links if isinstance(links, Set) else as_list(links, name, "a set of (j, i) positions")
    positions = (as_two(link, name, "a link, (j, i)") for link in items)
    return {(as_whole_number(j, name), as_whole_number(i, name)) for j, i in positions}


def _is_link(link: Any) -> bool:
    if not (isinstance(link, tuple) and len(link) == 2):
        return False
    j, i = link
    return isinstance(j, int) and isinstance(i, int) and j >= 0 and i >= 0
