"""Numbers, words, tables and figures, written as Markdown."""

import html
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

LETTER = "[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]"
ARABIC = re.compile(
    rf"<(svg|bdi|textarea|script|option)\b.*?</\1>|<[^>]*>|(?P<run>{LETTER}+(?: {LETTER}+)*)",
    re.DOTALL,
)
NUMERIC = re.compile(r"[-+−*]*[\d.,]+[\d.,%×±* s]*|\$-?(\\[a-z]?frac|\d).*\$|[-–]?")


def isolate_arabic(page: str) -> str:
    """Isolate each run of Arabic in HTML. Otherwise a following "(1, 2)" is shown as "(2 ,1)".

    Examples:
        >>> isolate_arabic('<p title="باب">باب (1, 2)</p>')
        '<p title="باب"><bdi lang="ar">باب</bdi> (1, 2)</p>'
    """
    return ARABIC.sub(lambda m: f'<bdi lang="ar">{m[0]}</bdi>' if m["run"] else m[0], page)


def word(text: str | Sequence[str] | None) -> str:
    """A word, a sentence or NULL, set as an example. No character of it is read as markup.

    Examples:
        >>> word(["a|b", "<s>"])
        '<span class="word">a&#124;b &lt;s&gt;</span>'
    """
    if text is None:
        return '<span class="null">NULL</span>'
    escaped = html.escape(text if isinstance(text, str) else " ".join(text), quote=False)
    plain = re.sub(r"[\\`*_{}\[\]|$~^]", lambda sign: f"&#{ord(sign[0])};", escaped)
    return f'<span class="word">{plain}</span>'


def fraction(value: Fraction | int) -> str:
    r"""An exact number as LaTeX, for use between dollar signs.

    Examples:
        >>> fraction(Fraction(-7, 12)), fraction(2)
        ('-\\frac{7}{12}', '2')
    """
    top, bottom = value.numerator, value.denominator
    return str(top) if bottom == 1 else rf"{'-' * (top < 0)}\frac{{{abs(top)}}}{{{bottom}}}"


def number(value: float | Fraction, digits: int = 3) -> str:
    """A number for prose, with thousands separated and a real minus sign. Integers stay whole.

    Examples:
        >>> number(12345), number(Fraction(-2, 3))
        ('12,345', '−0.667')
    """
    text = f"{value:,}" if isinstance(value, int) else f"{float(value):,.{digits}f}"
    return text.replace("-", "−").replace("inf", "∞")


def percent(proportion: float | Fraction, digits: int = 1) -> str:
    """A proportion, from 0 to 1, as a percentage."""
    return f"{number(100 * float(proportion), digits)}%"


def table(header: Sequence[object], rows: Iterable[Sequence[object]], digits: int = 3) -> str:
    """A table. Floats get `digits` decimals, fractions stay exact, and `None` is NULL.

    Strings are Markdown. Columns of numbers are aligned to the right.
    """
    head, *body = [[_cell(value, digits) for value in row] for row in (header, *rows)]
    numeric = [all(map(NUMERIC.fullmatch, column)) for _, *column in zip(head, *body, strict=True)]
    rule = ["--:" if right else ":--" for right in numeric]
    return "".join(f"\n| {' | '.join(row)} |" for row in (head, rule, *body)) + "\n"


def _cell(value: object, digits: int) -> str:
    if isinstance(value, Fraction):
        return f"${fraction(value)}$"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(value, digits)
    if value is None:
        return word(None)
    # A bar ends a cell unless it is inside code.
    pieces = re.split(r"(`[^`]*`|\$[^$]*\$)", " ".join(str(value).split("\n")))
    bars = {"`": "|", "$": r"\vert{}"}
    return "".join(piece.replace("|", bars.get(piece[:1], "&#124;")) for piece in pieces)


def figure(picture: object, caption: str) -> str:
    """A picture from `alignbook.figures`, over a numbered caption in Markdown."""
    return (
        f'\n<figure markdown="1">\n<div class="picture">{picture}</div>\n'
        f'<figcaption markdown="span">{" ".join(caption.split())}</figcaption>\n</figure>\n'
    )


def fenced(text: str, language: str) -> str:
    """A block of code or output."""
    return f"\n``````{language}\n{text.rstrip()}\n``````\n"
