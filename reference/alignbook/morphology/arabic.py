"""Arabic spelling, and a light stemmer: one that removes affixes without a dictionary.

It cannot tell an affix from the same letters in a stem, and it cannot undo a broken plural, which
changes the inside of a word. Both need the dictionary of `buckwalter`.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence

from alignbook.corpus import Word

# Short vowels and other optional signs, and tatweel (U+0640), which only stretches a word.
MARKS = re.compile(
    "[\u0610-\u061a\u0640\u064b-\u065f\u0670\u06d6-\u06dc\u06df-\u06e8\u06ea-\u06ed]"
)
JOINED_SHAPES = re.compile("[\ufb50-\ufdef\ufe70-\ufefc]+")  # as copied from a PDF
SPELLING_VARIANTS = str.maketrans("أإآى", "اااي")

# In each list the first affix that fits is removed.
CONJUNCTIONS = ("و", "ف")  # and, so
ARTICLES = ("بال", "كال", "لل", "ال")  # with the, like the, for the, the
PRONOUNS = ("هما", "هم", "هن", "كم", "ها", "نا", "ه", "ك", "ي")  # owners and objects
ENDINGS = ("ات", "ون", "ين", "ان", "وا", "ة", "ت", "ا")  # number, gender and case
PREPOSITIONS = ("ب", "ل")  # with, for
SUBJECTS = ("سي", "ست", "سن", "سا", "ي", "ت", "ن", "ا")  # of future and present verbs


def unvowelled(text: str) -> str:
    """Arabic as it is usually written: plain letters, with no vowel marks. Hamza stays.

    Examples:
        >>> unvowelled("ٱلْأُمَمُ")
        'الأمم'
    """
    text = JOINED_SHAPES.sub(lambda shapes: unicodedata.normalize("NFKC", shapes[0]), text)
    return MARKS.sub("", unicodedata.normalize("NFC", text)).replace("ٱ", "ا")


def light_stem(word: Word) -> Word:
    """The word without anything that looks like an affix, so long as three letters are left.

    It often cuts too much. That does no harm if all the forms of a word lose the same letters,
    which is why a conjunction is looked for again behind the article.

    Examples:
        >>> light_stem("والمعلمون")
        'معلم'
    """
    word = unvowelled(word).translate(SPELLING_VARIANTS)
    word = _without(word, CONJUNCTIONS, str.removeprefix)
    word = _without(word, ARTICLES, str.removeprefix, keep=2)  # seldom part of a stem
    for suffixes in (PRONOUNS, ENDINGS):
        word = _without(word, suffixes, str.removesuffix)
    for prefixes in (CONJUNCTIONS, PREPOSITIONS, SUBJECTS):
        word = _without(word, prefixes, str.removeprefix)
    return word


def _without(
    word: Word, affixes: Sequence[str], remove: Callable[[str, str], str], keep: int = 3
) -> Word:
    for affix in affixes:
        if affix in word and keep <= len(stem := remove(word, affix)) < len(word):
            return stem
    return word
