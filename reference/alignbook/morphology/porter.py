"""Porter's stemmer for English, as first published (1980), without its later amendments.

Five steps each remove or replace at most one suffix, and only if enough of the word would be left.
A stem need not be a word: "happy" and "happiness" meet in "happi". Words must be in lower case.
"""

from alignbook.corpus import Word

PLURALS = {"sses": "ss", "ies": "i", "ss": "ss", "s": ""}
DOUBLE_SUFFIXES = {
    "ational": "ate", "tional": "tion", "enci": "ence", "anci": "ance", "izer": "ize",
    "abli": "able", "alli": "al", "entli": "ent", "eli": "e", "ousli": "ous",
    "ization": "ize", "ation": "ate", "ator": "ate", "alism": "al", "iveness": "ive",
    "fulness": "ful", "ousness": "ous", "aliti": "al", "iviti": "ive", "biliti": "ble",
}  # fmt: skip
DERIVATIONS = {
    "icate": "ic", "ative": "", "alize": "al", "iciti": "ic", "ical": "ic", "ful": "", "ness": "",
}  # fmt: skip
ENDINGS = (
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
    word = _without_ed_or_ing(word)  # 1b: -ed, -ing
    if word.endswith("y") and "v" in shape(word[:-1]):  # 1c: happy to happi
        word = word[:-1] + "i"
    word = _replace(word, DOUBLE_SUFFIXES, least_measure=1)  # 2: -ization to -ize
    word = _replace(word, DERIVATIONS, least_measure=1)  # 3: -alize to -al
    word = _without_ending(word)  # 4: -al, -ment, -ion
    return _tidied(word)  # 5: a final -e or -ll


def shape(word: Word) -> str:
    """`v` for each vowel and `c` for each consonant. After a consonant, y is a vowel.

    Examples:
        >>> shape("toy"), shape("syzygy")
        ('cvc', 'cvcvcv')
    """
    kinds = ""
    for letter in word:
        kinds += "v" if letter in "aeiou" or (letter == "y" and kinds.endswith("c")) else "c"
    return kinds


def measure(stem: Word) -> int:
    """Porter's m, roughly a count of syllables: how often a consonant follows a vowel.

    Examples:
        >>> measure("tree"), measure("trouble"), measure("troubles")
        (0, 1, 2)
    """
    return shape(stem).count("vc")


def _split(word: Word, suffixes: tuple[str, ...]) -> tuple[Word, str]:
    """The word cut before its longest listed suffix, the only one that a step considers."""
    if not word.endswith(suffixes):
        return word, ""
    suffix = max(filter(word.endswith, suffixes), key=len)
    return word.removesuffix(suffix), suffix


def _replace(word: Word, rules: dict[str, str], least_measure: int) -> Word:
    stem, suffix = _split(word, tuple(rules))
    return stem + rules[suffix] if suffix and measure(stem) >= least_measure else word


def _is_short(stem: Word) -> bool:
    """One short syllable, like "hop": such a stem keeps its final e."""
    return measure(stem) == 1 and shape(stem).endswith("cvc") and stem[-1] not in "wxy"


def _without_ed_or_ing(word: Word) -> Word:
    stem, suffix = _split(word, ("eed", "ed", "ing"))
    if suffix == "eed":
        return stem + "ee" if measure(stem) > 0 else word
    if not suffix or "v" not in shape(stem):
        return word
    if stem.endswith(("at", "bl", "iz")) or _is_short(stem):
        return stem + "e"
    doubled = stem.endswith(2 * stem[-1]) and shape(stem).endswith("cc")
    return stem[:-1] if doubled and stem[-1] not in "lsz" else stem


def _without_ending(word: Word) -> Word:
    stem, suffix = _split(word, ENDINGS)
    if suffix == "ion" and not stem.endswith(("s", "t")):
        return word
    return stem if suffix and measure(stem) > 1 else word


def _tidied(word: Word) -> Word:
    if word.endswith("e") and measure(word[:-1]) > 0 and not _is_short(word[:-1]):
        word = word[:-1]
    return word[:-1] if word.endswith("ll") and measure(word) > 1 else word
