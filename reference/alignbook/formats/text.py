"""Text files in: lines, tokenised sentences and parallel corpora.

Every reader in the package starts from `each_line`, so all accept the same files.
"""

import gzip
import io
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Iterator, Sequence
from typing import IO, TypeAlias

from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError
from alignbook.inputs import tokens

File: TypeAlias = str | os.PathLike[str]
"""A path. One that ends in `.gz` is compressed, and `-` is standard input or output."""

MAX_TOKENS = 1000
MAX_LINE = 5_000_000
"""In characters. A longer line is refused before the rest of it is read."""

_REMEDY = "convert it, or name its encoding with --encoding"
_QUOTED = re.compile(r'"(?! )(?:[^"]|"")*+"')


def compressed(file: File) -> bool:
    """Whether the name is that of a gzip file."""
    return os.fspath(file).lower().endswith(".gz")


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
        with io.TextIOWrapper(_opened(file), encoding, newline="\n") as stream:
            while line := stream.readline(longest + 2).removeprefix("\ufeff"):
                if "\0" in line:  # as in UTF-16, whose bytes may well be valid UTF-8
                    raise UnicodeError
                if number == 1 and line[-1] != "\n" and "\r" in line.strip():
                    raise InputError(f"{file}:1: lines end in a bare carriage return; use LF")
                if len(line := line.rstrip("\r\n")) > longest:
                    raise InputError(f"{file}:{number}: over {longest:,} characters in one line")
                yield line
                number += 1
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{file}: not a whole gzip file ({error})") from None
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):  # the stream decodes a block ahead
            number += error.object.count(b"\n", 0, error.start)
        raise InputError(f"{file}:{number}: not {encoding} text; {remedy}") from None


def _opened(file: File) -> IO[bytes] | gzip.GzipFile:
    if file == "-":
        return sys.stdin.buffer
    return gzip.open(file) if compressed(file) else open(file, "rb")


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


def unquoted(lines: Sequence[str]) -> Sequence[str]:
    r"""Tab-separated lines, without the quotation marks that a spreadsheet puts round some cells.

    If any mark is not a spreadsheet's, as in tokenised text, then all belong to the words.

    Examples:
        >>> unquoted(['"sí , "" no ""."\tyes']), unquoted(['" sí "\t"yes"'])
        (['sí , " no ".\tyes'], ['" sí "\t"yes"'])
    """
    marked = [cell for line in lines if '"' in line for cell in line.split("\t") if '"' in cell]
    if not (marked and all(map(_QUOTED.fullmatch, marked))):
        return lines
    return [_QUOTED.sub(lambda cell: cell[0][1:-1].replace('""', '"'), line) for line in lines]


def sentence(line: str, file: File, number: int, max_tokens: int = MAX_TOKENS) -> Sentence:
    """The tokens of line `number` of `file`, refused if there are too many."""
    words = tokens(line)
    if len(words) > max_tokens:
        raise InputError(
            f"{file}:{number}: {len(words):,} tokens are more than {max_tokens:,}; "
            "split the sentence or raise --max-tokens"
        )
    return words


def read_sentences(
    file: File, encoding: str = "utf-8", max_tokens: int = MAX_TOKENS
) -> list[Sentence]:
    """One tokenised sentence for each line. A blank line is an empty sentence."""
    lines = each_line(file, encoding)
    return [sentence(line, file, n, max_tokens) for n, line in enumerate(lines, 1)]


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


def read_translations(
    systems: Sequence[File], references: Sequence[File], encoding: str = "utf-8"
) -> tuple[list[Sequence[Sentence]], Sequence[Sequence[Sentence]]]:
    """Each system's translations, and each sentence's references, split as sacreBLEU splits."""
    files = [(f, list(map(str.split, each_line(f, encoding)))) for f in [*systems, *references]]
    length = common_length(*files)
    texts: list[Sequence[Sentence]] = [lines[:length] for _, lines in files]
    if not any(map(any, texts[len(systems) :])):
        raise InputError(f"{references[0]}: has no sentences")
    return texts[: len(systems)], list(zip(*texts[len(systems) :], strict=True))


def read_corpus(
    x_file: File, y_file: File | None = None, encoding: str = "utf-8", max_tokens: int = MAX_TOKENS
) -> Corpus:
    """The pairs in two line-parallel files, or in one of `x ||| y` or tab-separated lines."""
    if y_file is None:
        return [
            (
                sentence(composed(x), x_file, n, max_tokens),
                sentence(composed(y), x_file, n, max_tokens),
            )
            for n, (x, y) in enumerate(_read_joined(x_file, encoding), 1)
        ]
    xs, ys = (read_sentences(file, encoding, max_tokens) for file in (x_file, y_file))
    common_length((x_file, xs), (y_file, ys))
    return list(zip(xs, ys, strict=False))


def read_raw_corpus(
    x_file: File, y_file: File | None = None, encoding: str = "utf-8"
) -> list[tuple[str, str]]:
    """The same pairs as `read_corpus`, each as two strings that are exactly as in the file."""
    if y_file is None:
        return _read_joined(x_file, encoding)
    xs, ys = (list(raw_lines(file, encoding)) for file in (x_file, y_file))
    common_length((x_file, [x.strip() for x in xs]), (y_file, [y.strip() for y in ys]))
    return list(zip(xs, ys, strict=False))


def _read_joined(file: File, encoding: str) -> list[tuple[str, str]]:
    lines = list(raw_lines(file, encoding))
    while lines and not tokens(lines[-1]):
        lines.pop()
    separator = "|||" if any("|||" in line for line in lines) else "\t"

    def pair(number: int, line: str) -> tuple[str, str]:
        sides = line.split(separator) if line.strip() else ["", ""]
        if separator == "\t" and not "".join(sides[2:]).strip():  # a spreadsheet's empty columns
            sides = sides[:2]
        if len(sides) != 2:
            wanted = "`|||`" if separator == "|||" else "tab or `|||`"
            raise InputError(
                f"{file}:{number}: expected one {wanted} between x and y, found {len(sides) - 1}"
            )
        return sides[0], sides[1]

    return [pair(*row) for row in enumerate(unquoted(lines) if separator == "\t" else lines, 1)]
