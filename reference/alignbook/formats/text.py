"""Text files in: lines, tokenised sentences and parallel corpora.

Every reader in the package starts from `raw_lines`, so all accept the same files.
"""

import gzip
import io
import os
import sys
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any, TypeAlias

from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError
from alignbook.formats.columns import Column, Layout, as_layout, from_records, from_table
from alignbook.formats.conllu import conllu_sentences
from alignbook.formats.records import json_records, tmx_records
from alignbook.formats.sentences import (
    BINARY_FORMATS,
    Side,
    check_same_ids,
    plain_text,
    refuse_table,
    side_of_lines,
    side_of_texts,
)
from alignbook.inputs import as_file, as_tagged, tokens
from alignbook.morphology.scripts import refuse_unsegmented

File: TypeAlias = str | os.PathLike[str]
"""A path. One that ends in `.gz` is compressed, and `-` is standard input or output."""

MAX_TOKENS = 1000
MAX_LINE = 5_000_000
"""In characters. A longer line is refused before the rest of it is read."""

TABLES = {".csv": "CSV", ".tmx": "TMX", ".jsonl": "JSON Lines", ".json": "JSON Lines"}

_REMEDY = "convert it, or name its encoding with --encoding"


def compressed(file: File) -> bool:
    """Whether the name is that of a gzip file."""
    return os.fspath(file).lower().endswith(".gz")


def _suffix(file: File) -> str:
    return os.path.splitext(os.fspath(file).lower().removesuffix(".gz"))[1]


def table_kind(file: File) -> str | None:
    """The format that a file's name promises, if it is one of `TABLES`."""
    return TABLES.get(_suffix(file))


def raw_lines(
    file: File,
    encoding: str = "utf-8",
    longest: int = MAX_LINE,
    remedy: str = _REMEDY,
) -> Iterator[str]:
    """The lines of a file, with no line ends or byte-order mark, and otherwise unchanged.

    Only a line feed ends a line, so other tools agree with us on line numbers. `remedy` is the
    advice for a file in another encoding.
    """
    number = 1
    try:
        with _opened(file) as data, io.TextIOWrapper(data, encoding, newline="\n") as stream:
            while line := stream.readline(longest + 2).removeprefix("\ufeff"):
                if "\0" in line:  # as in UTF-16, whose bytes may well be valid UTF-8
                    raise UnicodeError
                if number == 1 and line[-1] != "\n" and "\r" in line.strip():
                    raise InputError(f"{file}:1: lines end in a bare carriage return; use LF")
                if len(line := line.rstrip("\r\n")) > longest:
                    raise InputError(f"{file}:{number}: over {longest:,} characters in one line")
                yield line
                number += 1
    except UnicodeError as error:
        if name := BINARY_FORMATS.get(_suffix(file)):
            raise InputError(f"{file}:1: is {name}; unpack it or save it as text") from None
        if isinstance(error, UnicodeDecodeError):  # the stream decodes a block ahead
            number += error.object.count(b"\n", 0, error.start)
        raise InputError(f"{file}:{number}: not {encoding} text; {remedy}") from None


@contextmanager
def _opened(file: File) -> Iterator[IO[bytes] | gzip.GzipFile]:
    if file == "-":
        yield sys.stdin.buffer
        return
    try:
        with gzip.open(file) if compressed(file) else open(file, "rb") as stream:
            yield stream
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{file}: not a whole gzip file ({error})") from None


def composed(text: str) -> str:
    """Text with its accents composed (NFC), and without stray byte-order marks."""
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def each_line(
    file: File, encoding: str = "utf-8", longest: int = MAX_LINE, remedy: str = _REMEDY
) -> Iterator[str]:
    """The same lines as `raw_lines`, each `composed`."""
    return map(composed, raw_lines(file, encoding, longest, remedy))


def read_lines(file: File, encoding: str = "utf-8") -> list[str]:
    """The lines that `each_line` gives, as a list."""
    return list(each_line(file, encoding))


def read_side(file: File, encoding: str, remedy: str, max_tokens: int = MAX_LINE) -> Side:
    """The raw sentences in a file that has one on each line. `remedy` is the advice for a table."""
    name, lines = str(file), raw_lines(file, encoding)
    if kind := table_kind(file):
        raise InputError(f"{file}:1: is {kind}, not one sentence on each line; {remedy}")
    if _suffix(file) == ".conllu":
        found = list(conllu_sentences(lines, file))
        texts, numbers = [" ".join(s.words) for s in found], [s.line for s in found]
        return Side(name, texts, numbers, {}, [s.words.tags for s in found])
    texts = []
    for line in plain_text(lines, name):
        texts.append(line)
        if len(line) > 10_000 and len(words := tokens(line)) > 2 * max_tokens:
            raise _too_long(words, f"{file}:{len(texts)}", max_tokens)  # before memory fills up
    side = side_of_lines(name, texts)
    refuse_table(side, remedy)
    return side


def _too_long(words: Sentence, where: str, max_tokens: int) -> InputError:
    return InputError(
        f"{where}: {len(words):,} tokens are more than {max_tokens:,}; "
        "split the sentence or raise --max-tokens"
    )


def _tokenised(side: Side, max_tokens: int) -> list[Sentence]:
    """The words of each sentence. They take the place of its text, which saves memory."""
    sentences: list[Any] = side.texts
    for n, text in enumerate(sentences):
        sentences[n] = words = tokens(composed(text))
        if len(words) > max_tokens:
            raise _too_long(words, f"{side.file}:{side.numbers[n]}", max_tokens)
    refuse_unsegmented(sentences, side.file, side.numbers)
    return list(map(as_tagged, sentences, side.tags)) if side.tags else sentences


def read_sentences(
    file: File, encoding: str = "utf-8", max_tokens: int = MAX_TOKENS
) -> list[Sentence]:
    """One tokenised sentence for each line. A blank line is an empty sentence."""
    side = read_side(file, encoding, "keep only the sentences, as plain text", max_tokens)
    return _tokenised(side, max_tokens)


def common_length(*files: tuple[File, Sequence[object]]) -> int:
    """The number of lines in files that must be line-parallel, each given as `(name, lines)`.

    Empty lines past the end of the shortest file do not count. Anything else there is an error.
    """
    shortest, length = min(((name, len(lines)) for name, lines in files), key=lambda f: f[1])
    for name, lines in files:
        if any(lines[length:]):
            raise InputError(
                f"{name} has {len(lines)} lines but {shortest} has {length}; "
                "they must match line for line"
            )
    return length


def read_corpus(
    x_file: File,
    y_file: File | None = None,
    encoding: str = "utf-8",
    max_tokens: int = MAX_TOKENS,
    columns: Sequence[Column] | None = None,
    header: bool | None = None,
) -> Corpus:
    """The pairs in two line-parallel files, or in one file that has both sides.

    One file has `x ||| y` or tab-separated lines, or is named `.csv`, `.jsonl` or `.tmx`. `columns`
    picks x and y by number from 1, header or language code. Of two files, it picks one from each.
    `header` says whether a table's first row is a header. By default that of a CSV file is.
    """
    x, y = _read_sides(x_file, y_file, encoding, as_layout(columns, header), max_tokens)
    return list(zip(_tokenised(x, max_tokens), _tokenised(y, max_tokens), strict=False))


def read_raw_corpus(
    x_file: File,
    y_file: File | None = None,
    encoding: str = "utf-8",
    columns: Sequence[Column] | None = None,
    header: bool | None = None,
) -> list[tuple[str, str]]:
    """The same pairs as `read_corpus`, each as two strings that are spelt as in the file."""
    x, y = _read_sides(x_file, y_file, encoding, as_layout(columns, header), MAX_LINE)
    return list(zip(x.texts, y.texts, strict=False))


def _read_sides(
    x_file: File, y_file: File | None, encoding: str, layout: Layout, max_tokens: int
) -> list[Side]:
    """Both sides. They are equally long, except that one may end in more blank lines."""
    x_file = as_file(x_file, "x_file")
    if y_file is None:
        return _read_columns(x_file, encoding, layout)
    y_file = as_file(y_file, "y_file")
    if layout.columns:
        [x] = _read_columns(x_file, encoding, Layout(layout.columns[:1], layout.header))
        [y] = _read_columns(y_file, encoding, Layout(layout.columns[1:], layout.header))
    elif layout.header:
        raise InputError(f"{x_file}:1: --header is for tables; add --columns, or remove this line")
    else:
        remedy = "pick a column of each file with --columns"
        x, y = (read_side(file, encoding, remedy, max_tokens) for file in (x_file, y_file))
    check_same_ids(x, y)
    if len(x.texts) != len(y.texts):
        common_length(*((side.file, list(map(str.strip, side.texts))) for side in (x, y)))
    return [x, y]


def _read_columns(file: File, encoding: str, layout: Layout) -> list[Side]:
    """A side for each of the chosen columns of a file, or else for its only two."""
    kind, name, lines = table_kind(file), str(file), raw_lines(file, encoding)
    if kind == "TMX":
        with _opened(file) as stream:
            rows = from_records(tmx_records(stream, name, MAX_LINE), name, layout.columns)
    elif kind == "JSON Lines":
        rows = from_records(list(json_records(lines, name)), name, layout.columns)
    else:
        rows = from_table(plain_text(lines, name), name, layout, is_csv=kind == "CSV")
    numbers, cells = [], []
    for number, row in rows:
        numbers.append(number)
        cells += row
    width = len(layout.columns) or 2
    return [side_of_texts(name, cells[place::width], numbers) for place in range(width)]
