"""Buckwalter's analyser for Arabic: cut a word in three in every way, and look the parts up.

All the knowledge is in the dictionary, which lists every shape of a stem, broken plurals included,
under its lemma. The analyser returns all readings; `buckwalter_stem` picks one without context.
"""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from alignbook.corpus import Word
from alignbook.morphology.arabic import unvowelled
from alignbook.morphology.transliteration import ARABIC, to_arabic, to_ascii

ALPHABET = frozenset(ARABIC)
MAX_PREFIX, MAX_SUFFIX = 4, 6  # letters; affixes in a row count as one


class Entry(NamedTuple):
    """One reading of a prefix, a stem or a suffix, in transliteration. Only stems have a lemma."""

    form: str
    vowelled: str
    category: str
    gloss: str
    lemma: str = ""


class Analysis(NamedTuple):
    """One reading of a word."""

    prefix: Entry
    stem: Entry
    suffix: Entry

    @property
    def vowelled(self) -> str:
        """The word as this reading pronounces it."""
        return self.prefix.vowelled + self.stem.vowelled + self.suffix.vowelled


Cut: TypeAlias = tuple[str, str, str]
"""The letters of a prefix, a stem and a suffix."""

Entries: TypeAlias = Mapping[str, Sequence[Entry]]
"""The readings of each written form. The empty form stands for having no affix."""

Compatibility: TypeAlias = Mapping[str, Set[str]]
"""For each category, those that may follow it in a word."""


@dataclass(frozen=True, repr=False)
class Dictionary:
    """Three lists of the parts of words, and three tables of which parts go together."""

    prefixes: Entries
    stems: Entries
    suffixes: Entries
    prefix_stem: Compatibility
    prefix_suffix: Compatibility
    stem_suffix: Compatibility


def segmentations(word: str, dictionary: Dictionary) -> list[Cut]:
    """Every cut of a transliterated word into a prefix, a stem and a suffix that are all listed."""
    prefix_ends = range(MAX_PREFIX + 1)
    suffix_starts = range(max(1, len(word) - MAX_SUFFIX), len(word) + 1)
    starts = [n for n in prefix_ends if word[:n] in dictionary.prefixes]
    ends = [n for n in suffix_starts if word[n:] in dictionary.suffixes]
    return [
        (word[:start], word[start:end], word[end:])
        for start in starts
        for end in ends
        if word[start:end] in dictionary.stems
    ]


def compatible(cut: Cut, dictionary: Dictionary) -> Iterator[Analysis]:
    """The readings of one cut in which each two of the three parts may meet."""
    for prefix in dictionary.prefixes[cut[0]]:
        prefix_stem = dictionary.prefix_stem.get(prefix.category, ())
        prefix_suffix = dictionary.prefix_suffix.get(prefix.category, ())
        for stem in dictionary.stems[cut[1]]:
            if stem.category not in prefix_stem:
                continue
            stem_suffix = dictionary.stem_suffix.get(stem.category, ())
            for suffix in dictionary.suffixes[cut[2]]:
                if suffix.category in stem_suffix and suffix.category in prefix_suffix:
                    yield Analysis(prefix, stem, suffix)


def readings(letters: str, dictionary: Dictionary) -> list[Analysis]:
    """Every reading of a transliterated word, spelt exactly so."""
    cuts = segmentations(letters, dictionary)
    return [analysis for cut in cuts for analysis in compatible(cut, dictionary)]


def respellings(letters: str) -> list[str]:
    """What the writer of a transliterated word may have meant, as Buckwalter's program has it.

    Writers leave the dots off `y` (ي) and `p` (ة), which gives `Y` (ى) and `h` (ه), or add dots
    that do not belong. They also put a hamza beside its letter: `w'` for `&`, and `y'` for `}`.

    Examples:
        >>> respellings("Almdrsh"), respellings("AltY"), respellings("msw'wl")
        (['Almdrsp'], ['Alty'], ['ms&wl'])
    """
    dotted = letters.replace("Y", "y")
    joined = dotted.replace("w'", "&", 1)
    others = [dotted, joined]
    if dotted.endswith("y'"):
        others += [dotted[:-2] + "}", joined[:-2] + "}"]
    elif letters.endswith("y"):
        others += [dotted[:-1] + "Y", joined[:-1] + "Y"]
    elif letters.endswith(("h", "p")):
        others.append(joined[:-1] + ("p" if letters.endswith("h") else "h"))
    return [other for other in dict.fromkeys(others) if other != letters]


def analyses(word: Word, dictionary: Dictionary, respell: bool = True) -> list[Analysis]:
    """Every reading of a word in Arabic script. Its own vowel marks, if any, are ignored.

    With `respell`, a word that has no reading gets those of all its `respellings`.
    """
    plain = unvowelled(word)
    if not ALPHABET.issuperset(plain):  # Latin letters must not be taken for transliteration
        return []
    letters = to_ascii(plain)
    if (found := readings(letters, dictionary)) or not respell:
        return found
    return [each for other in respellings(letters) for each in readings(other, dictionary)]


def preference(analysis: Analysis) -> tuple[int, bool, bool]:
    """Our order of readings: the longest stem; among equals a function word, or else a noun.

    In a dictionary, the categories of function words start with `FW` and those of nouns with `N`.
    """
    stem = analysis.stem
    return len(stem.form), stem.category.startswith("FW"), stem.category.startswith("N")


def headword(lemma: str) -> Word:
    """A lemma in plain Arabic letters, so that lemmas which are written alike become one.

    Examples:
        >>> headword(">um~ap_1"), headword("zAr-u_1")
        ('أمة', 'زار')
    """
    return unvowelled(to_arabic(re.sub("[-_].*", "", lemma)))


def buckwalter_stem(word: Word, dictionary: Dictionary, respell: bool = True) -> Word:
    """The headword of the first of the most preferred readings. A word with none stays as it is."""
    found = analyses(word, dictionary, respell)
    return headword(max(found, key=preference).stem.lemma) if found else word
