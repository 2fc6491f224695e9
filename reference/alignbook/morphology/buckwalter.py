"""Buckwalter's analyser for Arabic: cut a word in three in every way, and look the parts up.

All the knowledge is in the dictionary, which lists every shape of a stem, broken plurals included,
under its lemma. The analyser returns all readings; `buckwalter_stem` picks one without context.
"""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeAlias

from alignbook.corpus import Word
from alignbook.morphology.arabic import unvowelled
from alignbook.morphology.transliteration import ARABIC, to_arabic, to_ascii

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


Entries: TypeAlias = Mapping[str, Sequence[Entry]]
"""The readings of each written form. The empty form stands for having no affix."""

Table: TypeAlias = Set[tuple[str, str]]
"""The pairs of categories that may occur in one word."""


@dataclass(frozen=True, repr=False)
class Dictionary:
    """Three lists of the parts of words, and three tables of which parts go together."""

    prefixes: Entries
    stems: Entries
    suffixes: Entries
    prefix_stem: Table
    prefix_suffix: Table
    stem_suffix: Table


def segmentations(word: str) -> Iterator[tuple[str, str, str]]:
    """Every cut into a prefix, a stem and a suffix. Only the stem must have letters.

    Examples:
        >>> list(segmentations("lh"))
        [('', 'l', 'h'), ('', 'lh', ''), ('l', 'h', '')]
    """
    for start in range(MAX_PREFIX + 1):
        for end in range(max(start + 1, len(word) - MAX_SUFFIX), len(word) + 1):
            yield word[:start], word[start:end], word[end:]


def is_compatible(prefix: Entry, stem: Entry, suffix: Entry, dictionary: Dictionary) -> bool:
    """Whether each two of the three parts may occur together."""
    return (
        (prefix.category, stem.category) in dictionary.prefix_stem
        and (prefix.category, suffix.category) in dictionary.prefix_suffix
        and (stem.category, suffix.category) in dictionary.stem_suffix
    )


def analyses(word: Word, dictionary: Dictionary) -> list[Analysis]:
    """Every reading of a word in Arabic script. Its own vowel marks, if any, are ignored."""
    letters = unvowelled(word)
    if not set(letters).issubset(ARABIC):  # Latin letters must not be taken for transliteration
        return []
    return [
        Analysis(*parts)
        for prefix, stem, suffix in segmentations(to_ascii(letters))
        if stem in dictionary.stems
        for parts in product(
            dictionary.prefixes.get(prefix, []),
            dictionary.stems[stem],
            dictionary.suffixes.get(suffix, []),
        )
        if is_compatible(*parts, dictionary)
    ]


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


def buckwalter_stem(word: Word, dictionary: Dictionary) -> Word:
    """The headword of the first of the most preferred readings. A word with none stays as it is."""
    readings = analyses(word, dictionary)
    return headword(max(readings, key=preference).stem.lemma) if readings else word
