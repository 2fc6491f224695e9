"""The six files of a dictionary for Buckwalter's analyser, as in its version 1.0."""

from pathlib import Path

from alignbook.errors import InputError
from alignbook.formats.text import File, each_line
from alignbook.morphology.buckwalter import (
    MAX_PREFIX,
    MAX_SUFFIX,
    Compatibility,
    Dictionary,
    Entries,
    Entry,
)

FILES = ("dictPrefixes", "dictStems", "dictSuffixes", "tableAB", "tableAC", "tableBC")
ENCODING = "latin-1"  # for a few glosses; everything that the analyser uses is ASCII
BYTE_ORDER_MARK = "\ufeff".encode().decode(ENCODING)


def read_dictionary(folder: File) -> Dictionary:
    """The dictionary in a folder.

    Examples:
        >>> from alignbook.formats import toy
        >>> read_dictionary(toy.path("buckwalter")).stems["ktAb"]
        [Entry(form='ktAb', vowelled='kitAb', category='N', gloss='book', lemma='kitAb_1')]
    """
    if not Path(folder).is_dir():
        raise InputError(f"{folder}: no such folder; name the one that holds dictStems")
    paths = [Path(folder, name) for name in FILES]
    if missing := [path.name for path in paths if not path.is_file()]:
        raise InputError(f"{folder}: not a Buckwalter dictionary; it lacks {', '.join(missing)}")
    prefixes, stems, suffixes, *tables = paths
    return Dictionary(
        _affixes(prefixes, MAX_PREFIX),
        _stems(stems),
        _affixes(suffixes, MAX_SUFFIX),
        *map(_table, tables),
    )


def _lines(file: Path) -> list[tuple[int, str]]:
    """The numbered lines that are not blank. Leading tabs stay: they end empty fields."""
    text = each_line(file, ENCODING, remedy="save it as Latin-1 or UTF-8")
    lines = [line.removeprefix(BYTE_ORDER_MARK) for line in text]
    kept = [(n, line.rstrip().lstrip(" ")) for n, line in enumerate(lines, 1) if line.strip()]
    if all(line.startswith(";") for _, line in kept):
        raise InputError(f"{file}: has no entries")
    return kept


def _entry(line: str, file: Path, number: int, lemma: str = "") -> Entry:
    fields = line.split("\t")
    if len(fields) not in (3, 4):  # the gloss may be empty
        raise InputError(
            f"{file}:{number}: expected form, vowelled form, category and gloss, with tabs between"
        )
    form, vowelled, category, gloss, *_ = *map(str.strip, fields), ""
    if not (form + vowelled + lemma).isascii():
        raise InputError(f"{file}:{number}: write forms and lemmas in Buckwalter's transliteration")
    return Entry(form, vowelled, category, gloss, lemma)


def _affixes(file: Path, longest: int) -> Entries:
    entries: dict[str, list[Entry]] = {}
    for number, line in _lines(file):
        if not line.startswith(";"):
            entry = _entry(line, file, number)
            if len(entry.form) > longest:
                raise InputError(f"{file}:{number}: this affix has more than {longest} letters")
            entries.setdefault(entry.form, []).append(entry)
    return entries


def _stems(file: Path) -> Entries:
    entries: dict[str, list[Entry]] = {}
    lemma = ""
    for number, line in _lines(file):
        if not line.startswith(";"):
            entry = _entry(line, file, number, lemma)
            if not (entry.form and lemma):
                raise InputError(
                    f"{file}:{number}: a stem needs letters, and a `;; lemma` above it"
                )
            entries.setdefault(entry.form, []).append(entry)
        elif line.startswith(";;") and (words := line.lstrip(";").split()):
            lemma = words[-1]  # one line of version 1.0 has a remark before its lemma
    return entries


def _table(file: Path) -> Compatibility:
    table: dict[str, set[str]] = {}
    for number, line in _lines(file):
        if not line.startswith(";"):
            categories = line.split()
            if len(categories) != 2:
                raise InputError(f"{file}:{number}: expected two categories")
            table.setdefault(categories[0], set()).add(categories[1])
    return table
