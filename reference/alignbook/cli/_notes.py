"""Notes that say why a correct result may not be the one that the user hoped for."""

import re
from collections.abc import Iterator, Sequence

from alignbook.corpus import Corpus, Sentence

_ATTACHED = re.compile(r"[^\W\d_]{2}[,;:!?\u060c\u061f]$|[^\W\d_]{4}\.$")  # but not `mr.` or `etc.`


def untokenised(sentences: Sequence[Sentence]) -> str | None:
    """A word with punctuation attached, if over a fifth of a sample of the sentences have one.

    Examples:
        >>> untokenised([["Hello,", "friend"]]), untokenised([["Hello", ",", "Mr.", "Li"]])
        ('Hello,', None)
    """
    sample = list(filter(None, sentences[:: len(sentences) // 200 + 1]))
    examples = [next(filter(_ATTACHED.search, sentence), None) for sentence in sample]
    found = list(filter(None, examples))
    return found[0] if len(found) > len(sample) / 5 else None


def corpus_notes(corpus: Corpus, x_file: str, y_file: str | None) -> Iterator[str]:
    """One note on the pairs that have an empty side, and one on text that is not tokenised."""
    if halves := [n for n, (x, y) in enumerate(corpus, 1) if bool(x) != bool(y)]:
        yield (
            f"note: one side is empty in {len(halves):,} of {len(corpus):,} pairs, first in pair "
            f"{halves[0]:,}; a stray blank line would put the later pairs out of step"
        )
    for side, file in enumerate([x_file, y_file or x_file]):
        if word := untokenised([pair[side] for pair in corpus]):
            yield (
                f"note: {file} does not look tokenised, so {word!r} counts as one word; "
                "`alignbook prepare` removes the punctuation"
            )
            return
