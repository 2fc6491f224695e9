"""Porter's stemmer for English, as first published (1980), without its later amendments.

Five steps each remove or replace at most one suffix, and only if enough of the word would be left.
A stem need not be a word: "happy" and "happiness" meet in "happi". Words must be in lower case.
"""

from typing import TypeAlias

from alignbook.corpus import Word

Rules: TypeAlias = dict[str, list[tuple[str, str]]]
"""For each last letter, the suffixes that end in it and their replacements, the longest first."""


def _rules(*removed: str, **replaced: str) -> Rules:
    rules: Rules = {}
    for suffix in sorted([*removed, *replaced], key=len, reverse=True):
        rules.setdefault(suffix[-1], []).append((suffix, replaced.get(suffix, "")))
    return rules


PLURALS = _rules("s", sses="ss", ies="i", ss="ss")
DOUBLE_SUFFIXES = _rules(
    ational="ate", tional="tion", enci="ence", anci="ance", izer="ize", abli="able", alli="al",
    entli="ent", eli="e", ousli="ous", ization="ize", ation="ate", ator="ate", alism="al",
    iveness="ive", fulness="ful", ousness="ous", aliti="al", iviti="ive", biliti="ble",
)  # fmt: skip
DERIVATIONS = _rules("ative", "ful", "ness", icate="ic", alize="al", iciti="ic", ical="ic")
ENDINGS = _rules(
    "al", "ance", "ence", "er", "ic", "able", "ible", "ant", "ement", "ment", "ent", "ion", "ou",
    "ism", "ate", "iti", "ous", "ive", "ize",
)  # fmt: skip


def porter(word: Word) -> Word:
    """The stem of an English word. That of "s" is empty.

    Examples:
        >>> [porter(word) for word in ["connected", "connecting", "connections"]]
        ['connect', 'connect', 'connect']
    """
    word = _replace(word, PLURALS, least_measure=0)  # 1a: -s
    if word.endswith(("ed", "ing")):  # 1b
        word = _without_ed_or_ing(word)
    if word.endswith("y") and "v" in shape(word[:-1]):  # 1c: happy to happi
        word = word[:-1] + "i"
    word = _replace(word, DOUBLE_SUFFIXES, least_measure=1)  # 2: -ization to -ize
    word = _replace(word, DERIVATIONS, least_measure=1)  # 3: -alize to -al
    if not word.endswith("ion") or word.endswith(("sion", "tion")):
        word = _replace(word, ENDINGS, least_measure=2)  # 4: -al, -ment, -ion
    if word.endswith("e") and not _is_short(word[:-1]) and measure(word[:-1]) > 0:  # 5a
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and measure(word) > 1 else word  # 5b


def shape(word: Word) -> str:
    """`v` for each vowel and `c` for each consonant. After a consonant, y is a vowel.

    Examples:
        >>> shape("toy"), shape("syzygy")
        ('cvc', 'cvcvcv')
    """
    kinds = kind = ""
    for letter in word:
        kind = "v" if letter in "aeiou" or (letter == "y" and kind == "c") else "c"
        kinds += kind
    return kinds


def measure(stem: Word) -> int:
    """Porter's m, roughly a count of syllables: how often a consonant follows a vowel.

    Examples:
        >>> measure("tree"), measure("trouble"), measure("troubles")
        (0, 1, 2)
    """
    return shape(stem).count("vc")


def _replace(word: Word, rules: Rules, least_measure: int) -> Word:
    """A step considers only the longest suffix that fits, even if that one leaves too little."""
    for suffix, replacement in rules.get(word[-1:], ()):
        if (stem := word.removesuffix(suffix)) != word:
            enough = not least_measure or measure(stem) >= least_measure
            return stem + replacement if enough else word
    return word


def _is_short(stem: Word) -> bool:
    """One short syllable, like "hop": such a stem keeps its final e."""
    return shape(stem).lstrip("c") == "vc" and len(stem) > 2 and stem[-1] not in "wxy"


def _without_ed_or_ing(word: Word) -> Word:
    if word.endswith("eed"):
        return word[:-1] if measure(word[:-3]) > 0 else word
    stem = word[:-2] if word.endswith("ed") else word[:-3]
    kinds = shape(stem)
    if "v" not in kinds:
        return word
    if kinds.endswith("cc") and stem[-1] == stem[-2] and stem[-1] not in "lsz":
        return stem[:-1]
    return stem + "e" if stem.endswith(("at", "bl", "iz")) or _is_short(stem) else stem
