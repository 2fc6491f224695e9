"""Telling when text in Chinese, Japanese, Thai and similar scripts has not been cut into words.

Such a sentence would count as one word, and every result would be meaningless.
"""

import re
from collections.abc import Sequence

from alignbook.corpus import Sentence, Word
from alignbook.errors import InputError

SAMPLE = 1000
"""About how many sentences are looked at."""

_HAN = "\u3041-\u309f\u3400-\u9fff\U00020000-\U0003ffff"  # with hiragana
_KATAKANA = "\u30a0-\u30ff"  # long runs of these alone are ordinary loan words
_SOUTH_EAST_ASIAN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese, Khmer


def is_clause(word: Word, alone: bool = False) -> bool:
    """Whether a token in such a script is too long for one word, or ends like a sentence.

    A token that is `alone` in its sentence is too long with four Chinese characters.

    Examples:
        >>> is_clause("他明天坐火车去北京"), is_clause("我爱你。"), is_clause("北京")
        (True, True, False)
    """
    if alone and len(re.findall("[\u3400-\u9fff]", word)) >= 4:
        return True
    if re.search(f"[{_HAN}]", word):
        letters = len(re.findall(f"[{_HAN}{_KATAKANA}]", word))
        return letters >= 6 or (letters >= 2 and word[-1] in "\u3002\uff01\uff1f.!?")
    return len(re.findall(f"[{_SOUTH_EAST_ASIAN}]", word)) >= 12


def unsegmented(sentences: Sequence[Sentence]) -> int | None:
    """The index of a sentence with such a token, if they hold most of the text's characters."""
    indices = range(0, len(sentences), len(sentences) // SAMPLE + 1)
    words = [(n, word) for n in indices for word in sentences[n]]
    clauses = [
        (n, word)
        for n, word in words
        if max(word) >= "\u0e00" and is_clause(word, alone=len(sentences[n]) == 1)
    ]
    in_clauses, in_all = (sum(len(word) for _, word in some) for some in (clauses, words))
    return clauses[0][0] if in_clauses > 0.6 * in_all else None


def refuse_unsegmented(sentences: Sequence[Sentence], name: str, lines: Sequence[int] = ()) -> None:
    """Raise an `InputError` for such text. If `name` is a file, `lines` has each one's line."""
    if (index := unsegmented(sentences)) is not None:
        raise InputError(
            f"{name}:{lines[index] if lines else index + 1}: has no spaces between its words; "
            "use a word segmenter, or `alignbook prepare --rule characters`"
        )
