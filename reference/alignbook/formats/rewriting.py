"""Changing each sentence of a file, while its lines and columns stay where they are."""

import re
from collections.abc import Callable, Sequence

from alignbook.errors import InputError
from alignbook.formats.columns import Column
from alignbook.formats.output import write_lines
from alignbook.formats.rows import cells, quote
from alignbook.formats.sentences import untagged
from alignbook.formats.text import File, plain_lines, read_raw_corpus, table_kind


def rewrite_text(
    file: File,
    out: File,
    change: Callable[[str], str],
    encoding: str = "utf-8",
    columns: Sequence[Column] | None = None,
) -> None:
    """Write `file` to `out`, with `change` made to each sentence.

    If `columns` are picked, or the file is CSV, JSON Lines or TMX, each line of `out` is `x TAB y`.
    """
    if kind := table_kind(out):
        raise InputError(f"{out}: the result is plain text, not {kind}; name it .txt or .tsv")

    if columns or table_kind(file):
        pairs = read_raw_corpus(file, None, encoding, columns)
        lines = [f"{quote(change(x))}\t{quote(change(y))}" for x, y in pairs]
    else:
        numbered = enumerate(plain_lines(file, encoding), 1)
        lines = [_changed(line, change, str(file), number) for number, line in numbered]
    write_lines(out, lines)


def _changed(line: str, change: Callable[[str], str], file: str, number: int) -> str:
    """One line with each of its sentences changed. An id at its start is not a sentence."""

    def cell(text: str) -> str:
        sides = (change(untagged(side, file, number).text) for side in text.split("|||"))
        return " ||| ".join(sides).strip(" ")

    start = found[0] if (found := re.match(r"\d+\t", line)) else ""
    rest = line.removeprefix(start)
    if "\t" not in rest:
        return start + cell(rest)
    return start + "\t".join(quote(cell(each)) for each in cells(rest))
