"""Text files in: lines, tokenised sentences and parallel corpora.

Every reader in the package starts from `read_lines`, so all accept the same files.
"""

import gzip
import os
import sys
import unicodedata
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from alignbook.corpus import Corpus, Pair, Sentence
from alignbook.errors import InputError

File: TypeAlias = str | os.PathLike[str]
"""A path. One that ends in `.gz` is compressed, and `-` is standard input or output."""

MAX_TOKENS = 1000


def read_lines(file: File, encoding: str = "utf-8") -> list[str]:
    """The lines of a file, with accents composed (NFC) and no line ends or byte-order mark.

    Only a line feed ends a line, so other tools agree with us on line numbers.
    """
    text = unicodedata.normalize("NFC", _read_text(file, encoding).replace("\ufeff", ""))
    if "\n" not in text and "\r" in text.strip():
        raise InputError(f"{file}:1: lines end in a bare carriage return; save with LF or CRLF")
    return [line.rstrip("\r") for line in text.removesuffix("\n").split("\n")] if text else []


def _read_text(file: File, encoding: str) -> str:
    data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    try:
        text = (gzip.decompress(data) if os.fspath(file).endswith(".gz") else data).decode(encoding)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{file}: not a whole gzip file ({error})") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
    else:
        if "\0" not in text:
            return text
        line = text.count("\n", 0, text.index("\0")) + 1
    raise InputError(f"{file}:{line}: not {encoding} text; name its encoding with --encoding")


def tokens(line: str) -> Sentence:
    """The words of a tokenised line. Only ASCII white space separates; a no-break space joins.

    Examples:
        >>> tokens(" la  casa ")
        ('la', 'casa')
    """
    for space in "\t\r\f\v":
        line = line.replace(space, " ")
    return tuple(map(sys.intern, filter(None, line.split(" "))))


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
    lines = read_lines(file, encoding)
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


def read_corpus(
    x_file: File, y_file: File | None = None, encoding: str = "utf-8", max_tokens: int = MAX_TOKENS
) -> Corpus:
    """The pairs in two line-parallel files, or in one of `x ||| y` or tab-separated lines."""
    if y_file is None:
        return _read_joined(x_file, encoding, max_tokens)
    xs, ys = (read_sentences(file, encoding, max_tokens) for file in (x_file, y_file))
    common_length((x_file, xs), (y_file, ys))
    return list(zip(xs, ys, strict=False))


def _read_joined(file: File, encoding: str, max_tokens: int) -> Corpus:
    lines = read_lines(file, encoding)
    while lines and not tokens(lines[-1]):
        lines.pop()
    separator = "|||" if any("|||" in line for line in lines) else "\t"

    def pair(number: int, line: str) -> Pair:
        sides = line.split(separator) if line.strip() else ["", ""]
        if separator == "\t" and not "".join(sides[2:]).strip():  # a spreadsheet's empty columns
            sides = sides[:2]
        if len(sides) != 2:
            wanted = "`|||`" if separator == "|||" else "tab or `|||`"
            raise InputError(
                f"{file}:{number}: expected one {wanted} between x and y, found {len(sides) - 1}"
            )
        x, y = (sentence(side, file, number, max_tokens) for side in sides)
        return x, y

    return [pair(number, line) for number, line in enumerate(lines, 1)]
