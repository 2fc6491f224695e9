"""From raw text to words: in lower case, and without the punctuation between them.

| Rule         | Where a word ends                                                         |
|--------------|---------------------------------------------------------------------------|
| `words`      | At a space or punctuation, except inside a word or number: `don't`, `3.5` |
| `plain`      | At every space and every punctuation mark, as in paper B                  |
| `characters` | As for `words`, and after each character of a script that uses no spaces  |

Arabic also loses its optional vowel marks, so that each word has one spelling. Other scripts keep
their marks, which are not optional.

A rule is a pattern over the kinds of character that `kind_of` tells apart. It finds the words
before any letter is changed, so each word's place in the raw text is known.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from alignbook.corpus import Word
from alignbook.inputs import unexpected
from alignbook.morphology.arabic import unvowelled

# Soft hyphens, word joiners and marks of writing direction. The joiners of Persian and Hindi stay.
INVISIBLE = re.compile("[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
ZERO_WIDTH_SPACE = "\u200b"

UNSPACED = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "THAI", "LAO ", "KHMER", "MYANMAR")
"""How Unicode's names start for the letters of scripts that put no spaces between words."""

INNER_PUNCTUATION = {
    "-": "-\u2010\u2011\u05be",  # hyphens
    "'": "'\u2019\u05f3",  # apostrophes, and the Hebrew geresh
    '"': '"\u05f4',  # the Hebrew gershayim, and what is typed for it
    "_": "_\u00b7\u055b\u055c\u055e",  # the Catalan middle dot; Armenian marks of intonation
    ".": ".",
    ",": ",:/\u066b\u066c",  # with the Arabic separators of decimals and thousands
    "%": "%\u2030\u066a",
    " ": " ",
    "~": "\u00a0\u2009\u202f",  # no-break and thin spaces
}
"""The characters that may be part of a word or number, and the space, by their kind."""

_WORD = r"""
    (?: (?<![-.ah9m]) -? \.? (?=9) )?   # -5 and .5
    [{letters}]
    (?: [{letters}i]+
      | (?<=[ah9m]) [-'_] (?=[ah9])     # well-known, don't
      | (?<=a) (?<![am]a) \. (?=a)      # u.s.a
      | (?<=h) (?: ' | "(?=h) )         # Hebrew abbreviations and foreign sounds
      | (?<=9) (?: [.,](?=9) | ~(?=999) | % )   # 3.5, 10:30, 1 000, 50%
    )*+
"""
RULES = {
    "words": re.compile(_WORD.format(letters="ah9msc"), re.VERBOSE),
    "plain": re.compile("[ah9msci]+"),
    "characters": re.compile("cm* |" + _WORD.format(letters="ah9ms"), re.VERBOSE),
}

_RUNS = {
    name: re.compile(rf"(?: [ah]++ \x20 )* (?: {rule.pattern} )", re.VERBOSE)
    for name, rule in RULES.items()
}
"""The same rules, made faster: a match also takes in any words of bare letters before it."""


class Token(NamedTuple):
    """A prepared word. It was made from `line[start:end]`."""

    word: Word
    start: int
    end: int


def kind_of(character: str) -> str:
    """One character that stands for all those that the rules treat alike.

    Letters are `h` in Hebrew, `c` in a script without spaces, and otherwise `a`. A digit is `9`, a
    combining mark `m`, a symbol `s` and an invisible character `i`. Punctuation that always
    separates words is `!`. The other kinds are those of `INNER_PUNCTUATION`.

    Examples:
        >>> "".join(map(kind_of, "¿Té? 茶 $3.50"))
        '!aa! c s9.99'
    """
    for kind, members in INNER_PUNCTUATION.items():
        if character in members:
            return kind
    category = unicodedata.category(character)
    if category.startswith(("P", "Z", "Cc")) or character == ZERO_WIDTH_SPACE:
        return "!"
    if INVISIBLE.match(character):
        return "i"
    name = unicodedata.name(character, "").removeprefix("HALFWIDTH ")
    if name.startswith("HEBREW"):
        return "h"
    letter = "c" if name.startswith(UNSPACED) else "a"
    return "9" if category == "Nd" else {"M": "m", "S": "s"}.get(category[0], letter)


def lower_case(text: str) -> str:
    """Lower case, with accents composed. `str.lower` alone leaves the dot of a Turkish İ behind.

    Examples:
        >>> lower_case("İstanbul")
        'istanbul'
    """
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


class _Kinds(dict[int, str]):
    """A table for `str.translate`, which looks each character's kind up when it is first met."""

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, kind_of(chr(code)))


_KINDS = _Kinds()


def _spans(line: str, rule: str, patterns: dict[str, re.Pattern[str]]) -> Iterator[tuple[int, int]]:
    """Where each match of a rule's pattern starts and ends in a raw line."""
    if rule not in RULES:
        raise unexpected("rule", " or ".join(RULES), rule)
    return map(re.Match.span, patterns[rule].finditer(line.translate(_KINDS)))


def _spelling(raw: str, rule: str) -> list[Word]:
    """Raw words as they are spelt after preparation.

    Their number can change: a lone vowel mark disappears, and an Arabic ligature may hold two.
    """
    letters = unvowelled(INVISIBLE.sub("", raw))
    plain = rule == "plain"
    lowered = unicodedata.normalize("NFC", letters.lower()) if plain else lower_case(letters)
    return list(filter(None, lowered.split(" ")))


def prepared_tokens(line: str, rule: str = "words") -> list[Token]:
    """Each word of a raw line, prepared, with the place in `line` that it came from.

    Examples:
        >>> prepared_tokens("¡Sí, 3.5!")
        [Token(word='sí', start=1, end=3), Token(word='3.5', start=5, end=8)]
    """
    return [
        Token(word, start, end)
        for start, end in _spans(line, rule, RULES)
        for word in _spelling(line[start:end], rule)
    ]


def prepare(line: str, rule: str = "words") -> str:
    """One line of raw text as words separated by single spaces.

    Examples:
        >>> prepare("¿Dónde está el MUSEO, señor?")
        'dónde está el museo señor'
        >>> prepare("It's 3.5 km."), prepare("It's 3.5 km.", "plain")
        ("it's 3.5 km", 'it s 3 5 km')
        >>> prepare("我有2.5个iPad。", "characters")
        '我 有 2.5 个 ipad'
    """
    runs = [line[start:end] for start, end in _spans(line, rule, _RUNS)]
    return " ".join(_spelling(" ".join(runs), rule))
