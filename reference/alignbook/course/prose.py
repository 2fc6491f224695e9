"""An exercise's text is Markdown and LaTeX on the site. This is how it reads in a plain file."""

import inspect
import re
import textwrap
from collections.abc import Iterable, Sequence
from itertools import accumulate

from alignbook.corpus import Corpus
from alignbook.course.formula import plain_formula

WIDTH = 86


def _unbroken(formula: str) -> str:
    """With no-break spaces inside brackets, so that a line ends only between terms or cases."""
    depths = accumulate((c in "({") - (c in ")}") for c in formula)
    joined = ("\xa0" if c == " " and depth else c for c, depth in zip(formula, depths, strict=True))
    return "".join(joined).replace(";\xa0", "; ").replace("/ ", "/\xa0").replace("+ ", "+\xa0")


def plain(markdown: str) -> str:
    r"""The text with its formulas spelt out, and its paragraphs filled again.

    Examples:
        >>> plain(r"See [Model 1](model1.md) for $p(u \mid v)$.")
        'See Model 1 for p(u | v).'
    """
    return "\n\n".join(map(_paragraph, markdown.split("\n\n")))


def _paragraph(text: str) -> str:
    if text.startswith("$$"):
        return _filled(_unbroken(plain_formula(text.strip("$\n"))), "    ", "        ")
    text = re.sub(r"\$([^$]+)\$", lambda m: plain_formula(m[1]).replace(" ", "\xa0"), text)
    text = re.sub(r"(?<![\w\]])\[([^\]]+)\]\([^)]+\)", r"\1", text)
    if text.startswith("|"):
        rows = [line[2:-2] for line in re.sub("[*`]", "", text).split("\n") if "--" not in line]
        return _columns([row.split(" | ") for row in rows])
    if text.startswith("    "):
        return text
    items = re.split(r"\n(?=- |\d\. )", text)
    return "\n".join(_filled(item, "", "   " * (len(items) > 1)) for item in items)


def _filled(text: str, first: str, rest: str) -> str:
    one_line = re.sub(r"\s*\n\s*", " ", text)
    wrapper = textwrap.TextWrapper(
        WIDTH, first, rest, break_on_hyphens=False, break_long_words=False
    )
    return wrapper.fill(one_line).replace("\xa0", " ")


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("    " + "   ".join(map(str.ljust, row, widths)) for row in rows)
    return "\n".join(line.rstrip() for line in lines).replace("\xa0", " ")


def comment(text: str) -> str:
    """The text as a Python comment."""
    return "\n".join(f"# {line}".rstrip() for line in text.split("\n"))


def paragraphs(*texts: str) -> str:
    """Indented triple-quoted strings as one text."""
    return "\n\n".join(inspect.cleandoc(text) for text in texts if text)


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table."""
    lines = [header, ["--"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def corpus_table(corpus: Corpus, **columns: Sequence[str]) -> str:
    """A table of numbered pairs, with any further columns."""
    sides = ([f"*{' '.join(side)}*" for side in pair] for pair in corpus)
    rows = enumerate(zip(sides, *columns.values(), strict=True), 1)
    return table(["Pair", "$x$", "$y$", *columns], ([n, *xy, *more] for n, (xy, *more) in rows))
