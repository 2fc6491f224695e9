"""CoNLL-U, the format of Universal Dependencies: a word on each line, in ten tab-separated columns.

We read its number, its form and its universal part of speech, which are columns 1, 2 and 4. A blank
line ends a sentence. Comments, and empty nodes such as `8.1`, are not part of the text.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from os import PathLike
from sys import intern
from typing import NamedTuple

from alignbook.errors import InputError
from alignbook.inputs import Tagged, tokens

COLUMNS = 10
_ID = re.compile(r"(\d{1,9})(?:([-.])(\d{1,9}))?")


class Multiword(NamedTuple):
    """A token that is written as one but analysed as `words[start:end]`, as *del* is *de el*."""

    form: str
    start: int
    end: int


class ConlluSentence(NamedTuple):
    """The line on which a sentence starts, its tagged words, and its multiword tokens."""

    line: int
    words: Tagged
    multiwords: list[Multiword]


def looks_like_conllu(lines: Iterable[str]) -> bool:
    """Whether the first line that is neither blank nor a comment starts a sentence of CoNLL-U.

    It has a number and nine more columns. Unlike a line of numbered tags, it has more than digits.
    """
    first = next((line for line in lines if line.strip() and line[0] != "#"), "").split()
    return len(first) >= COLUMNS and bool(_ID.fullmatch(first[0])) and not "".join(first).isdigit()


def conllu_sentences(lines: Iterable[str], file: str | PathLike[str]) -> Iterator[ConlluSentence]:
    r"""The sentences in the lines of a file. A space inside a word becomes `_`.

    Examples:
        >>> rest = "\t_" * 6
        >>> lines = ["# text = del", "1-2\tdel\t_\t_" + rest]
        >>> lines += ["1\tde\tde\tADP" + rest, "2\tel\tel\tDET" + rest]
        >>> [sentence] = conllu_sentences(lines, "es.conllu")
        >>> sentence.words, sentence.words.tags, sentence.multiwords
        (('de', 'el'), ('ADP', 'DET'), [Multiword(form='del', start=0, end=2)])
    """
    for filled, block in groupby(enumerate(lines, 1), key=lambda row: bool(row[1].strip())):
        if filled and (rows := [(n, line) for n, line in block if line[0] != "#"]):
            yield _sentence(rows, file)


def _sentence(rows: list[tuple[int, str]], file: str | PathLike[str]) -> ConlluSentence:
    words: list[str] = []
    tags, multiwords = [], []
    for number, line in rows:
        (first, mark, last), form, tag = _columns(line, f"{file}:{number}")
        if mark == ".":
            continue
        if int(first) != len(words) + 1:
            raise InputError(
                f"{file}:{number}: expected word {len(words) + 1}, found {first}; "
                "words count from 1, and a blank line must end each sentence"
            )
        if mark == "-":
            multiwords.append(Multiword(form, len(words), int(last)))
        else:
            words.append(form)
            tags.append(tag)
    if not all(start < end <= len(words) for _, start, end in multiwords):
        raise InputError(f"{file}:{rows[0][0]}: this sentence lacks the words of a range")
    return ConlluSentence(rows[0][0], Tagged(words, tags), multiwords)


def _columns(line: str, place: str) -> tuple[tuple[str, ...], str, str]:
    """The three parts of a line's number, and its form and tag."""
    columns = [column.strip(" ") for column in line.split("\t")]
    if len(columns) < COLUMNS:
        raise InputError(f"{place}: CoNLL-U has 10 columns with tabs between, not {len(columns)}")
    number, form, _, tag = columns[:4]
    if not ((found := _ID.fullmatch(number)) and tokens(form)):
        raise InputError(f"{place}: expected a word's number and its form, found {line[:40]!r}")
    return found.groups(), intern("_".join(tokens(form))), intern(tag or "_")
