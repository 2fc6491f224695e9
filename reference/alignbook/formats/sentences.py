"""Files with one sentence on each line: the numbers that some put before it, and look-alikes."""

import re
import reprlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from alignbook.errors import InputError

_TAGGED = re.compile(r"""\s*<s\s+snum\s*=\s*["']?(\d+)["']?\s*> ?(.*)</s>\s*""", re.I | re.S)
_NUMBERED = re.compile(r" *(\d+) *(?:\t(.*))?", re.S)

OTHER_FORMATS = {
    "TMX, which is read if the file's name ends in .tmx": r"(<[?!][^>]*>\s*)*<tmx\b",
    "JSON Lines, which is read if the file's name ends in .jsonl": r'\{ *"[^"\n]+" *:.*\} *$',
    "XLIFF": r"(<[?!][^>]*>\s*)*<xliff\b",
    "SGML": r"(<[?!][^>]*>\s*)*<(srcset|refset|tstset|mteval|doc +\w+=)",
    "XML": r"<\?xml\b",
    "JSON": r'(\[\s*\{|\{ *\n)\s*"[^"\n]+" *:',
    "a gettext (PO) catalogue": r'(#.*\n\s*)*msg(id|ctxt) ".*"\n(".*\n)*msg',
    "subtitles (SRT or WebVTT)": r"WEBVTT|\d+\n[\d:,.]+ --> ",
    "CoNLL-U, which is read if the file's name ends in .conllu": (
        r"(#.*\n)*1(-\d)?(\t[^\t\n]+){9}\n(\d|\n)"
    ),
    "a Git LFS pointer, and not the file that it stands for": r"version https://git-lfs",
}
"""How files in formats that are not plain sentences begin."""

BINARY_FORMATS = {
    **dict.fromkeys([".xlsx", ".xls"], "an Excel workbook"),
    **dict.fromkeys([".zip", ".tar", ".tgz", ".bz2", ".xz", ".zst", ".7z"], "a packed archive"),
    ".ods": "an OpenDocument spreadsheet",
    ".docx": "a Word document",
    ".pdf": "a PDF document",
    ".parquet": "a Parquet table",
    ".arrow": "an Arrow table",
    ".mo": "a compiled gettext catalogue",
}
"""What to call a file that turns out not to be text, by the end of its name."""


class Line(NamedTuple):
    """A sentence as it is written, the number of its line, and the id that the file gives it."""

    text: str
    number: int
    id: str | None = None
    tags: Sequence[str] = ()
    """One for each word, if the file is CoNLL-U."""


def refuse_other_formats(lines: Sequence[str], file: str) -> None:
    """Raise an `InputError` that names the format, if the lines are not plain text at all."""
    beginning = "\n".join(line[:5000] for line in lines[:100]).lstrip()
    for name, pattern in OTHER_FORMATS.items():
        if re.match(pattern, beginning, re.MULTILINE | re.IGNORECASE):
            raise InputError(f"{file}:1: is {name}; expected plain text, a sentence on each line")


def untagged(text: str, file: str, number: int) -> Line:
    """A line without the tags of the 2003 word alignment task.

    Examples:
        >>> untagged("<s snum=0008> el gato </s>", "test.es", 1)
        Line(text='el gato ', number=1, id='0008')
    """
    if "<" not in text:
        return Line(text, number)
    if tagged := _TAGGED.fullmatch(text):
        return Line(tagged[2], number, tagged[1])
    if re.match(r"\s*<s\s+snum", text):
        raise InputError(f"{file}:{number}: expected `<s snum=N> sentence </s>` on one line")
    return Line(text, number)


def without_ids(lines: Sequence[str], file: str) -> list[Line]:
    r"""Each line without its tags, or without its id if every line is `number TAB sentence`.

    Examples:
        >>> without_ids(["7\tel gato"], "test.es")
        [Line(text='el gato', number=1, id='7')]
    """
    numbered = all(_NUMBERED.fullmatch(line) for line in lines if line.strip())
    if not (numbered and any("\t" in line.strip() for line in lines)):
        return [untagged(line, file, n) for n, line in enumerate(lines, 1)]
    parts = (line.partition("\t") for line in lines)
    return [Line(text, n, id.strip() or None) for n, (id, _, text) in enumerate(parts, 1)]


def first_row_of_table(lines: Sequence[Line]) -> Line | None:
    """A line with columns, if most lines have as many. In other files a tab is white space."""
    tabs = Counter(text.count("\t") for line in lines if (text := line.text.strip()))
    [(usual, count)] = tabs.most_common(1) or [(0, 0)]
    if not usual or 2 * count <= tabs.total():
        return None
    rows = (line for line in lines if line.text.strip().count("\t") == usual)
    return next((line for line in rows if " " in line.text.strip()), None)


def listed(cells: Sequence[str]) -> str:
    """The first few columns, numbered and shortened, for a message.

    Examples:
        >>> print(listed(["el gato", "the cat"]))
        1 'el gato', 2 'the cat'
    """
    shown = [f"{n} {reprlib.repr(cell.strip())}" for n, cell in enumerate(cells[:30], 1)]
    return ", ".join(shown) + ", ..." * (len(cells) > len(shown))


def check_same_ids(xs: Sequence[Line], ys: Sequence[Line], x_file: str, y_file: str) -> None:
    """Refuse two files whose ids show that their lines do not belong together."""
    for x, y in zip(xs, ys, strict=False):
        if x.id and y.id and x.id.lstrip("0") != y.id.lstrip("0"):
            raise InputError(
                f"{y_file}:{y.number}: has sentence {y.id} where {x_file} has {x.id}; "
                "the two files must have the same sentences in the same order"
            )
