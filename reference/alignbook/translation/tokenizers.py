"""How a line is cut into words before BLEU is computed. Scores compare only if this is the same.

The names are sacreBLEU's. Letter case is always kept.
"""

import re
from collections.abc import Callable

from alignbook.corpus import Sentence

_MARKUP = {"<skipped>": "", "-\n": "", "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">"}
_SET_APART = str.maketrans({mark: f" {mark} " for mark in '!"#$%&()*+/:;<=>?@[\\]^_`{|}~'})


def tokenize_13a(line: str) -> Sentence:
    """The words as NIST's script mteval-v13a finds them, which is sacreBLEU's default.

    ASCII punctuation becomes separate words. The exceptions are apostrophes, a full stop or comma
    between two digits, and a hyphen that does not follow a digit.

    Examples:
        >>> print(*tokenize_13a("It's a 3.5-hour, well-known trip."))
        It's a 3.5 - hour , well-known trip .
    """
    line = line.rstrip()
    for markup, meaning in _MARKUP.items():
        line = line.replace(markup, meaning)
    line = f" {line} ".translate(_SET_APART)
    line = re.sub("([^0-9])([.,])", r"\1 \2 ", line)
    line = re.sub("([.,])([^0-9])", r" \1 \2", line)
    return re.sub("(?<=[0-9])-", " - ", line).split()


TOKENIZERS: dict[str, Callable[[str], Sentence]] = {"none": str.split, "13a": tokenize_13a}
"""`none` cuts at white space of any kind, even a no-break space."""
