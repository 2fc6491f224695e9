"""What can be said about wrong output when no catalogued mistake reproduces it.

Every sentence here states something that was observed in the files: a law that is broken, the
inputs on which the output is right, or how much of it is wrong.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from typing import TypeAlias

from alignbook.alignment.vector import fits
from alignbook.corpus import Corpus, Links
from alignbook.oracle.compare import Difference

Wrong: TypeAlias = Sequence[tuple[int, Difference]]
"""Every cell that differs, with the index of the answer that it is in."""

CHANCE = 0.001
"""A pattern is reported only if errors at random would fall into it less often than this."""


class BrokenLaw(str):
    """A sentence about something that holds for all right output, and not for this."""


class Trigger(str):
    """A sentence about the inputs on which the output is right."""


def by_part(wrong: Wrong, part: Callable[[Difference], str]) -> Iterator[str]:
    """How many cells are wrong in each part of the output, such as each column of a table."""
    counts = Counter(part(cell) for _, cell in wrong)
    found = "; ".join(f"{name}: {count:,}" for name, count in counts.items())
    yield f"These differ, and all else is right. {found[0].upper()}{found[1:]}."


def in_pairs(corpus: Corpus, wrong: Set[int]) -> Iterator[str]:
    """How many pairs have a wrong answer, and what the right ones have in common."""
    yield f"The answers for {len(wrong):,} of {len(corpus):,} pairs differ."
    first, last = min(wrong), max(wrong)
    groups = {
        f"in the first {first:,} pairs": first,
        f"from pair {last + 2:,} on": len(corpus) - 1 - last,
    }
    for side, name in enumerate("xy"):
        sentences = [pair[side] for pair in corpus]
        limit = min(len(sentences[n]) for n in wrong) - 1
        groups[f"whenever {name} has up to {limit} words"] = sum(len(s) <= limit for s in sentences)
        repeats = [len(set(sentence)) < len(sentence) for sentence in sentences]
        if all(repeats[n] for n in wrong):
            groups[f"unless {name} repeats a word"] = repeats.count(False)
    where, size = max(groups.items(), key=lambda group: group[1])
    if (1 - size / len(corpus)) ** len(wrong) < CHANCE:
        yield Trigger(f"Your answers are right {where}.")


def in_links(corpus: Corpus, links: Sequence[Links], wrong: Set[int]) -> Iterator[str]:
    """The same for the links of one direction, with the laws that they break."""
    outside = [n for n in sorted(wrong) if not fits(links[n], corpus[n])]
    if outside:
        yield BrokenLaw(f"Pair {outside[0] + 1} has a link that lies outside its sentences.")
    x_twice, y_twice = (
        [n for n, found in enumerate(links) if len({link[side] for link in found}) < len(found)]
        for side in (0, 1)
    )
    if x_twice and y_twice:
        yield BrokenLaw(
            f"An x word has several links in pair {x_twice[0] + 1}, and a y word in pair "
            f"{y_twice[0] + 1}. No single direction allows both. Were the links symmetrized?"
        )
    yield from in_pairs(corpus, wrong)
