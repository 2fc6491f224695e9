"""Buckwalter's transliteration: one ASCII character for each Arabic letter or mark, and back."""

from alignbook.inputs import unexpected

# In the order of Unicode: hamza to ghain, tatweel to sukun, then dagger alef and alef wasla.
ARABIC = "".join(map(chr, [*range(0x621, 0x63B), *range(0x640, 0x653), 0x670, 0x671]))
ASCII = "'|>&<}AbptvjHxd*rzs$SDTZEg_fqklmnhwYyFNKaui~o`{"

_TO_ASCII = str.maketrans(ARABIC, ASCII)
_TO_ARABIC = str.maketrans(ASCII, ARABIC)


def to_ascii(arabic: str) -> str:
    """Arabic script in Buckwalter's ASCII. Other characters stay.

    Examples:
        >>> to_ascii("للأمم")
        'll>mm'
    """
    return _translated(arabic, _TO_ASCII)


def to_arabic(ascii_: str) -> str:
    """Buckwalter's ASCII in Arabic script.

    Examples:
        >>> to_arabic("ktAb")
        'كتاب'
    """
    return _translated(ascii_, _TO_ARABIC)


def _translated(text: str, letters: dict[int, int]) -> str:
    if not isinstance(text, str):
        raise unexpected("text", "a string", text)
    return text.translate(letters)
