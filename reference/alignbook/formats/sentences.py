"""Files with one sentence on each line: sentence ids, and other formats given by mistake."""

import re
import reprlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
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
"""For each format that is not plain sentences, a pattern for how its files begin."""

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


class Side(NamedTuple):
    """The sentences of one language, as a file has them."""

    file: str
    texts: list[str]
    numbers: Sequence[int]
    """The line of each sentence."""
    ids: dict[int, str]
    """By index, the id of each sentence that has one."""
    tags: Sequence[Sequence[str]] = ()
    """The tags of each sentence's words, if the file is CoNLL-U."""


def plain_text(lines: Iterable[str], file: str) -> Iterator[str]:
    """The same lines. If they begin as one of `OTHER_FORMATS` does, they are refused by name."""
    rest, first, length = iter(lines), [], 0
    for line in rest:
        first.append(line)
        if (length := length + len(line) + 1) > 20_000:
            break
    beginning = "\n".join(line[:5000] for line in first[:100]).lstrip()
    for name, pattern in OTHER_FORMATS.items():
        if re.match(pattern, beginning, re.MULTILINE | re.IGNORECASE):
            raise InputError(f"{file}:1: is {name}; expected plain text, a sentence on each line")
    return chain(first, rest)


def split_id(text: str, file: str, number: int) -> tuple[str, str]:
    """The id and the sentence in the tags of the 2003 word alignment task, if a line has them.

    Examples:
        >>> split_id("<s snum=0008> el gato </s>", "x", 1), split_id("el gato", "x", 2)
        (('0008', 'el gato '), ('', 'el gato'))
    """
    if "<" not in text:
        return "", text
    if tagged := _TAGGED.fullmatch(text):
        return tagged[1], tagged[2]
    if re.match(r"\s*<s\s+snum", text):
        raise InputError(f"{file}:{number}: expected `<s snum=N> sentence </s>` on one line")
    return "", text


def side_of_texts(file: str, texts: list[str], numbers: Sequence[int]) -> Side:
    """These sentences, with the tags taken off any that has them."""
    found = {n: split_id(text, file, numbers[n]) for n, text in enumerate(texts) if "<" in text}
    for n, (_, text) in found.items():
        texts[n] = text
    return Side(file, texts, numbers, {n: id for n, (id, _) in found.items() if id})


def side_of_lines(file: str, lines: list[str]) -> Side:
    r"""A sentence for each line. If every line is `number TAB sentence`, the numbers are ids.

    Examples:
        >>> side = side_of_lines("test.es", ["7\tel gato"])
        >>> side.texts, side.ids
        (['el gato'], {0: '7'})
    """
    numbers = range(1, len(lines) + 1)
    numbered = all(_NUMBERED.fullmatch(line) for line in lines if line.strip())
    if not (numbered and any("\t" in line.strip() for line in lines)):
        return side_of_texts(file, lines, numbers)
    ids = {n: line.split()[0] for n, line in enumerate(lines) if line.strip()}
    return Side(file, [line.partition("\t")[2] for line in lines], numbers, ids)


def refuse_table(side: Side, remedy: str) -> None:
    """Refuse lines of which most have the same number of tabs. Elsewhere a tab is white space."""
    tabs = {n: text.strip().count("\t") for n, text in enumerate(side.texts) if "\t" in text}
    [(usual, count)] = Counter(tabs.values()).most_common(1) or [(0, 0)]
    if not usual or 2 * count <= sum(1 for text in side.texts if text.strip()):
        return
    for n, its_tabs in tabs.items():
        if its_tabs == usual and " " in side.texts[n].strip():
            columns = [side.ids[n]] if n in side.ids else []
            columns += side.texts[n].rstrip().split("\t")
            raise InputError(
                f"{side.file}:{n + 1}: has tab-separated columns: {listed(columns)}; {remedy}"
            )


def listed(cells: Sequence[str]) -> str:
    """The first few columns, numbered and shortened, for a message.

    Examples:
        >>> print(listed(["el gato", "the cat"]))
        1 'el gato', 2 'the cat'
    """
    shown = [f"{n} {reprlib.repr(cell.strip())}" for n, cell in enumerate(cells[:30], 1)]
    return ", ".join(shown) + ", ..." * (len(cells) > len(shown))


def check_same_ids(x: Side, y: Side) -> None:
    """Refuse two files whose ids show that their lines do not belong together."""
    for n, id in x.ids.items():
        if y.ids.get(n, id).lstrip("0") != id.lstrip("0"):
            raise InputError(
                f"{y.file}:{y.numbers[n]}: has sentence {y.ids[n]} where {x.file} has {id}; "
                "the two files must have the same sentences in the same order"
            )
