"""From raw text to tokens, as paper B prepares it: lower case, and no punctuation.

Arabic also loses its optional vowel marks, so that each word has one spelling. Other scripts keep
their marks, which are not optional. Words are not segmented, so Chinese and Thai need another tool.
"""

import re
import unicodedata
from functools import cache

from alignbook.morphology.arabic import unvowelled

# Soft hyphens, word joiners and marks of writing direction. The joiners of Persian and Hindi stay.
INVISIBLE = re.compile("[\u00ad\u061c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
ZERO_WIDTH_SPACE = "\u200b"


def prepare(line: str) -> str:
    """One line of raw text as tokens separated by single spaces.

    Examples:
        >>> prepare("¿Dónde está el MUSEO, señor?")
        'dónde está el museo señor'
    """
    letters = unvowelled(INVISIBLE.sub("", line)).lower()
    spaced = "".join(map(_space_for_punctuation, letters))
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


@cache
def _space_for_punctuation(character: str) -> str:
    separates = unicodedata.category(character).startswith(("P", "Cc"))
    return " " if separates or character == ZERO_WIDTH_SPACE else character
