"""A user's words as labels: their control characters, their direction and their width."""

from collections.abc import Iterable
from unicodedata import bidirectional, category, east_asian_width

from alignbook.corpus import Given

MAX_LETTERS = 30
_RIGHT_TO_LEFT = {"R", "AL"}
_JOINERS = "\u200c\u200d\u00a0"  # "unprintable", but part of ordinary spelling


def visible(text: str) -> str:
    r"""The text with control and invisible characters spelt out, so that they do nothing.

    Examples:
        >>> print(visible("\x1b[31mred"))
        \x1b[31mred
    """
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in text)


def shortened(word: Given) -> str:
    """A word as a label. A very long one loses its middle, since words often differ at the end.

    Examples:
        >>> shortened(None), shortened("very" * 100 + "long")
        ('∅ NULL', 'veryveryveryveryvery…yverylong')
    """
    if word is None:
        return "∅ NULL"
    return word if len(word) <= MAX_LETTERS else f"{word[: MAX_LETTERS - 10]}…{word[-9:]}"


def right_to_left(words: Iterable[Given]) -> bool:
    """Whether most of the words are in a script such as Arabic or Hebrew.

    Examples:
        >>> right_to_left(["زار", "الوزير", "UN"]), right_to_left(["1", "2"])
        (True, False)
    """
    kinds = [set(map(bidirectional, word)) for word in words if word]
    return sum(bool(k & _RIGHT_TO_LEFT) for k in kinds) > sum("L" in k for k in kinds)


def isolated(text: str) -> str:
    """Visible text that keeps its own direction, even if it mixes Arabic with digits or signs."""
    text = visible(text)
    kinds = set(map(bidirectional, text)) - {"NSM"}
    mixed = kinds & _RIGHT_TO_LEFT and kinds - _RIGHT_TO_LEFT
    return f"\u2068{text}\u2069" if mixed else text


def text_width(text: str, size: float) -> float:
    """A generous guess at the room that text needs. Only the viewer knows the real font."""
    return size * sum(map(_ems, visible(text)))


def _ems(character: str) -> float:
    if category(character) in ("Mn", "Me", "Cf"):
        return 0
    if east_asian_width(character) in "WF":
        return 1.25 if category(character) == "So" else 1
    if character in " fijlrtI.,:;'!|()[]-":
        return 0.34
    if character in "mwMW@%…∅—жмшщюыфЖШЩЮسشصض":
        return 1
    return 0.76 if character.isupper() else 0.6
