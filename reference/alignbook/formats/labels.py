"""Label files: one class, or one document name, for each pair of a corpus."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import compress

from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.formats.rows import unquote
from alignbook.formats.text import File, read_lines
from alignbook.models.classifier import one_spelling, plain_label
from alignbook.work import Report, silent

MANY_CLASSES = 100
TITLES = {"label", "labels", "class", "category", "genre", "topic", "domain", "target", "document"}
_COLUMNS = re.compile(r'(?:"[^"]*"|[^",;]+)[,;]+[^,;\s].*')


def _label(line: str, file: File, number: int) -> str:
    """One line, without the empty cells and quotation marks that a spreadsheet adds."""
    cell = line.strip().strip(",;\t ")
    if "\t" in cell:
        raise InputError(f"{file}:{number}: has several columns; keep only the label")
    return " ".join(unquote(cell).split())


def _one_spelling(labels: Sequence[str], file: File, report: Report) -> list[str]:
    """Of labels that differ only in case, the commonest spelling stands for all."""
    usual = one_spelling(labels)
    for label, spelling in dict(zip(labels, usual, strict=True)).items():
        if label != spelling:
            report(f"{file}: reading {label!r} as {spelling!r}")
    return usual


def _refuse_title(lines: Sequence[str], file: File, ends_blank: bool) -> None:
    """A title and one missing label give the right count, with each label on the wrong pair."""
    first = next(n for n, label in enumerate(lines) if label)
    title, rest = lines[first], lines[first + 1 :]
    counts = Counter(map(plain_label, rest))
    if not rest or plain_label(title) in counts:
        return
    others_recur = min(counts.values()) > 1
    if "" in rest or (ends_blank and others_recur):
        raise InputError(
            f"{file}:{first + [*rest, ''].index('') + 2}: is blank, and {title!r} may be a title; "
            "give one label for each pair, with no title and no blank lines"
        )
    if plain_label(title) in TITLES:
        raise InputError(
            f"{file}:{first + 1}: {title!r} looks like a title, and then a label is missing; "
            "give one label for each pair, or call this class something else"
        )


def read_labels(
    file: File, corpus: Corpus, encoding: str = "utf-8", report: Report = silent
) -> list[str]:
    """A label for each pair, except that blank lines at the end of the corpus need none.

    Blank lines in `file` are passed over, if exactly enough labels remain and the first recurs,
    which shows that it is no title.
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
        _refuse_title(lines, file, ends_blank=len(rows) > len(lines))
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
