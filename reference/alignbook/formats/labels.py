"""Label files: one class, or one document name, for each pair of a corpus."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress

from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.formats.text import File, read_lines
from alignbook.models.classifier import plain_label
from alignbook.work import Report, silent

MANY_CLASSES = 100
_COLUMNS = re.compile(r'(?:"[^"]*"|[^",;]+)[,;]+[^,;\s].*')


def _label(line: str, file: File, number: int) -> str:
    """One line, less the empty cells and quotation marks that a spreadsheet adds."""
    cell = line.strip().strip(",;\t ")
    if "\t" in cell:
        raise InputError(f"{file}:{number}: has several columns; keep only the label")
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"')
    return " ".join(cell.split())


def _one_spelling(labels: Sequence[str], file: File, report: Report) -> list[str]:
    """Of labels that differ only in case, the commonest spelling stands for all."""
    usual: dict[str, str] = {}
    for label, _ in Counter(labels).most_common():
        if label != (spelling := usual.setdefault(plain_label(label), label)):
            report(f"{file}: reading {label!r} as {spelling!r}")
    return [usual[plain_label(label)] for label in labels]


def read_labels(
    file: File, corpus: Corpus, encoding: str = "utf-8", report: Report = silent
) -> list[str]:
    """A label for each pair, except that blank lines at the end of the corpus need none.

    Blank lines in `file` are passed over, if exactly enough labels remain.
    """
    rows = read_lines(file, encoding)
    lines = [_label(row, file, n) for n, row in enumerate(rows, 1)]
    if any(lines) and all(map(_COLUMNS.fullmatch, compress(rows, lines))):
        raise InputError(f"{file}: has several columns; keep only the label, or put it in quotes")
    while lines and not lines[-1]:
        lines.pop()
    labels = list(filter(None, lines))
    needed = max((n for n, (x, y) in enumerate(corpus, 1) if x or y), default=1)
    if len(labels) == needed or needed < len(labels) == len(lines) <= len(corpus):
        return _one_spelling(labels, file, report)
    if len(labels) < len(lines) <= len(corpus):
        raise InputError(f"{file}:{lines.index('') + 1}: this pair has no label")
    titled = len(labels) > len(corpus) and labels.count(labels[0]) == 1
    raise InputError(
        f"{file} has {len(labels)} labels but the corpus has {len(corpus)} pairs; "
        + (f"if {labels[0]!r} is a title, remove it" if titled else "they must match line for line")
    )


def read_classes(
    file: File, corpus: Corpus, encoding: str = "utf-8", report: Report = silent
) -> tuple[Corpus, list[str]]:
    """The labelled pairs and their classes. A file in which few labels ever recur is refused."""
    labels = read_labels(file, corpus, encoding, report)
    classes = len(set(labels))
    if classes > max(MANY_CLASSES, len(labels) / 2):
        raise InputError(
            f"{file}: has {classes} different labels on {len(labels)} lines; "
            "each line should hold the name of a class and nothing else"
        )
    return corpus[: len(labels)], labels
