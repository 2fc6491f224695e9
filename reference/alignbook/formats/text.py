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
from typing import IO, TypeAlias

from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError
from alignbook.formats.columns import (
    Column,
    as_columns,
    from_records,
    from_table,
    separated_rows,
    spreadsheet_rows,
)
from alignbook.formats.conllu import conllu_sentences
from alignbook.formats.records import json_records, tmx_records
from alignbook.formats.sentences import (
    BINARY_FORMATS,
    Line,
    check_same_ids,
    first_row_of_table,
    listed,
    refuse_other_formats,
    untagged,
    without_ids,
)
from alignbook.inputs import as_tagged, tokens, unexpected
from alignbook.morphology.scripts import refuse_unsegmented

File: TypeAlias = str | os.PathLike[str]
"""A path. One that ends in `.gz` is compressed, and `-` is standard input or output."""

MAX_TOKENS = 1000
MAX_LINE = 5_000_000
"""In characters. A longer line is refused before the rest of it is read."""

TABLES = {".csv": "CSV", ".tmx": "TMX", ".jsonl": "JSON Lines", ".json": "JSON Lines"}

_ONE_COLUMN = "keep only the sentences, as plain text"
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
    """All that `each_line` gives."""
    return list(each_line(file, encoding))


def plain_lines(file: File, encoding: str = "utf-8") -> list[str]:
    """All that `raw_lines` gives, unless the file is in a format such as XML."""
    lines = list(raw_lines(file, encoding))
    refuse_other_formats(lines, str(file))
    return lines


def sentence(line: str, file: File, number: int, max_tokens: int = MAX_TOKENS) -> Sentence:
    """The tokens of line `number` of `file`, refused if there are too many."""
    words = tokens(line)
    if len(words) > max_tokens:
        raise InputError(
            f"{file}:{number}: {len(words):,} tokens are more than {max_tokens:,}; "
            "split the sentence or raise --max-tokens"
        )
    return words


def sentence_lines(file: File, encoding: str = "utf-8", remedy: str = _ONE_COLUMN) -> list[Line]:
    """The raw sentences in a file that has one on each line. `remedy` is the advice for a table."""
    if kind := table_kind(file):
        raise InputError(f"{file}:1: is {kind}, not one sentence on each line; {remedy}")
    if os.fspath(file).lower().endswith((".conllu", ".conllu.gz")):
        found = conllu_sentences(raw_lines(file, encoding), file)
        return [Line(" ".join(words), number, tags=words.tags) for number, words, _ in found]
    written = plain_lines(file, encoding)
    lines = without_ids(written, str(file))
    if row := first_row_of_table(lines):
        columns = listed(written[row.number - 1].rstrip().split("\t"))
        raise InputError(f"{file}:{row.number}: has tab-separated columns: {columns}; {remedy}")
    return lines


def _side(lines: Sequence[Line], file: File, max_tokens: int) -> list[Sentence]:
    """The words of each raw sentence."""
    sentences = [sentence(composed(line.text), file, line.number, max_tokens) for line in lines]
    refuse_unsegmented(sentences, str(file), [line.number for line in lines])
    return [as_tagged(words, line.tags) for words, line in zip(sentences, lines, strict=True)]


def read_sentences(
    file: File, encoding: str = "utf-8", max_tokens: int = MAX_TOKENS
) -> list[Sentence]:
    """One tokenised sentence for each line. A blank line is an empty sentence."""
    return _side(sentence_lines(file, encoding), file, max_tokens)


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
) -> Corpus:
    """The pairs in two line-parallel files, or in one file that has both sides.

    One file has `x ||| y` or tab-separated lines, or is named `.csv`, `.jsonl` or `.tmx`. `columns`
    picks x and y by number from 1, header or language code. Of two files, it picks one from each.
    """
    xs, ys = _raw_sides(x_file, y_file, encoding, columns)
    sides = _side(xs, x_file, max_tokens), _side(ys, y_file or x_file, max_tokens)
    return list(zip(*sides, strict=True))


def read_raw_corpus(
    x_file: File,
    y_file: File | None = None,
    encoding: str = "utf-8",
    columns: Sequence[Column] | None = None,
) -> list[tuple[str, str]]:
    """The same pairs as `read_corpus`, each as two strings that are spelt as in the file."""
    xs, ys = _raw_sides(x_file, y_file, encoding, columns)
    return [(x.text, y.text) for x, y in zip(xs, ys, strict=True)]


def _raw_sides(
    x_file: File, y_file: File | None, encoding: str, columns: Sequence[Column] | None
) -> Sequence[list[Line]]:
    for name, file in (("x_file", x_file), ("y_file", "-" if y_file is None else y_file)):
        if not isinstance(file, str | os.PathLike):
            raise unexpected(name, "the name of a file", file)
    chosen = as_columns(columns)
    if y_file is None:
        return _read_columns(x_file, encoding, chosen)
    if chosen:
        [xs] = _read_columns(x_file, encoding, chosen[:1])
        [ys] = _read_columns(y_file, encoding, chosen[1:])
    else:
        remedy = "pick a column of each file with --columns"
        xs, ys = (sentence_lines(file, encoding, remedy) for file in (x_file, y_file))
    check_same_ids(xs, ys, str(x_file), str(y_file))
    length = common_length(
        (x_file, [x.text.strip() for x in xs]), (y_file, [y.text.strip() for y in ys])
    )
    return xs[:length], ys[:length]


def _read_columns(file: File, encoding: str, columns: Sequence[Column]) -> list[list[Line]]:
    """The raw sentences in each of the chosen columns of a file, or else in its only two."""
    kind, name = table_kind(file), str(file)
    if kind == "TMX":
        with _opened(file) as stream:
            rows = from_records(tmx_records(stream, name, MAX_LINE), name, columns)
    elif kind == "JSON Lines":
        rows = from_records(json_records(raw_lines(file, encoding), name), name, columns)
    else:
        split = spreadsheet_rows if kind == "CSV" else separated_rows
        rows = from_table(split(plain_lines(file, encoding), name), name, columns, kind == "CSV")
    return [[untagged(row[p], name, n) for n, row in rows] for p in range(len(columns) or 2)]
