"""Arabic spelling, and a light stemmer: one that removes affixes without a dictionary.

It cannot tell an affix from the same letters in a stem, and it cannot undo a broken plural, which
changes the inside of a word. Both need the dictionary of `buckwalter`.
"""

import re
import unicodedata

from alignbook.corpus import Word

# Short vowels and other optional signs, and tatweel (U+0640), which only stretches a word.
MARKS = re.compile(
    "[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed]"
)
JOINED_SHAPES = re.compile("[\ufb50-\ufdef\ufe70-\ufefc]+")  # as copied from a PDF
SPELLING_VARIANTS = str.maketrans("أإآى", "اااي")

CONJUNCTIONS = (
    "و",  # and
)
ARTICLES = (
    "بال",  # with the
    "كال",  # like the
    "فال",  # so the
    "لل",  # for the
    "ال",  # the
)
PRONOUNS = (
    "هما",  # their (two)
    "هم",  # their
    "هن",  # their (feminine)
    "كم",  # your (plural)
    "ها",  # her
    "نا",  # our
    "ه",  # his
    "ك",  # your
    "ي",  # my
)
ENDINGS = (
    "ات",  # feminine plural
    "ون",  # masculine plural
    "ين",  # masculine plural or dual
    "ان",  # dual
    "وا",  # they did
    "ة",  # feminine
    "ت",  # feminine before a pronoun; she did
    "ا",  # accusative
)


def unvowelled(text: str) -> str:
    """Arabic as it is usually written: plain letters, with no vowel marks. Hamza stays.

    Examples:
        >>> unvowelled("ٱلْأُمَمُ")
        'الأمم'
    """
    text = JOINED_SHAPES.sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), text)
    return MARKS.sub("", unicodedata.normalize("NFC", text)).replace("ٱ", "ا")


def light_stem(word: Word) -> Word:
    """The word without a conjunction, an article, a pronoun and an ending, in that order.

    Examples:
        >>> light_stem("والمعلمون")
        'معلم'
    """
    word = unvowelled(word).translate(SPELLING_VARIANTS)
    word = _without_prefix(word, CONJUNCTIONS, keep=3)
    word = _without_prefix(word, ARTICLES, keep=2)
    word = _without_suffix(word, PRONOUNS, keep=3)
    return _without_suffix(word, ENDINGS, keep=3)


def _without_prefix(word: Word, prefixes: tuple[str, ...], keep: int) -> Word:
    """Remove the first of the prefixes that leaves at least `keep` letters."""
    stems = (word.removeprefix(prefix) for prefix in prefixes if word.startswith(prefix))
    return next((stem for stem in stems if len(stem) >= keep), word)


def _without_suffix(word: Word, suffixes: tuple[str, ...], keep: int) -> Word:
    stems = (word.removesuffix(suffix) for suffix in suffixes if word.endswith(suffix))
    return next((stem for stem in stems if len(stem) >= keep), word)
