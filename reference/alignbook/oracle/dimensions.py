"""The ways in which an input can be large or awkward: many pairs, long sentences, repeated words.

A dimension measures an input, and most can also reduce it to a given size. An input that lacks
what is measured has size 0.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from alignbook.corpus import Sentence
from alignbook.oracle.shrink import parallel_inputs, refers_to_positions
from alignbook.oracle.variation import Case

LARGE = 50
"""An input with more pairs than this, or a longer sentence, is too slow for a wide search."""

SINGLE = ("x", "emissions"), ("y",)
"""For each side, the inputs that have one item for each word of a sentence."""


class Dimension(NamedTuple):
    """One measure of an input."""

    at_most: str
    """Describes the inputs up to size `n`."""
    smallest: str
    """Describes those of the smallest size."""
    size: Callable[[Case], int]
    reduced: Callable[[Case, int], Case] = lambda case, n: case
    least: int = 1

    def described(self, n: int) -> str:
        """The inputs up to this size, in words that follow "inputs"."""
        return self.at_most.format(n=n) if n > self.least else self.smallest


def sentences(case: Case, side: int) -> list[Sentence]:
    """The sentences of x (side 0) or of y (side 1). Hypotheses count as x."""
    single = [case[name] for name in SINGLE[side] if isinstance(case.get(name), list)]
    hypotheses = case.get("hypotheses", []) if side == 0 else []
    return [*single, *hypotheses, *(pair[side] for pair in case.get("corpus", []))]


def _changed(case: Case, side: int, change: Callable[[Any], Any]) -> Case:
    """The case with each sentence of a side changed, unless positions refer to them."""
    if refers_to_positions(case):
        return case
    new = {name: change(case[name]) for name in SINGLE[side] if isinstance(case.get(name), list)}
    if "hypotheses" in case and side == 0:
        new["hypotheses"] = list(map(change, case["hypotheses"]))
    if "corpus" in case:
        new["corpus"] = [(x, change(y)) if side else (change(x), y) for x, y in case["corpus"]]
    return {**case, **new}


def _length(side: int, name: str) -> Dimension:
    return Dimension(
        f"with at most {{n}} words in {name}",
        f"with one word in {name}",
        lambda case: max(map(len, sentences(case, side)), default=0),
        lambda case, n: _changed(case, side, lambda words: words[:n]),
    )


def _repeats(side: int, name: str) -> Dimension:
    def without_repeats(words: Sequence[Any], n: int) -> list[Any]:
        return [word for k, word in enumerate(words) if words[:k].count(word) < n]

    return Dimension(
        f"in which {name} has no word more than {{n}} times",
        f"in which {name} does not repeat a word",
        lambda case: max((s.count(word) for s in sentences(case, side) for word in s), default=0),
        lambda case, n: _changed(case, side, lambda words: without_repeats(words, n)),
    )


def _lengths(case: Case) -> list[int]:
    return [len(sentence) for side in (0, 1) for sentence in sentences(case, side)] or [1]


def _evened(case: Case, n: int) -> Case:
    longest = max(min(_lengths(case)), 1) + n
    return _changed(_changed(case, 0, lambda x: x[:longest]), 1, lambda y: y[:longest])


def _link_sets(case: Case) -> list[set[Any]]:
    items = (item for v in case.values() for item in (v if isinstance(v, list) else [v]))
    return [item for item in items if isinstance(item, set)]


PAIRS = Dimension(
    "with at most {n} sentence pairs",
    "with one sentence pair",
    lambda case: max((len(case[name]) for name in parallel_inputs(case)), default=0),
    lambda case, n: {**case, **{name: case[name][:n] for name in parallel_inputs(case)}},
)

SCALES = [PAIRS, _length(0, "x"), _length(1, "y")]
"""The dimensions in which a fault may begin at some limit, such as the size of a batch."""

DIMENSIONS = [
    *SCALES,
    _repeats(0, "x"),
    _repeats(1, "y"),
    Dimension(
        "with at most {n} iterations",
        "with one iteration",
        lambda case: case.get("iterations", 0),
        lambda case, n: {**case, "iterations": n},
    ),
    Dimension(
        "with at most {n} references for each sentence",
        "with one reference for each sentence",
        lambda case: max(map(len, case.get("references", [])), default=0),
        lambda case, n: {**case, "references": [some[:n] for some in case["references"]]},
    ),
    Dimension(
        "in which no two sentences differ in length by more than {n}",
        "in which all sentences are equally long",
        lambda case: max(_lengths(case)) - min(_lengths(case)),
        _evened,
        least=0,
    ),
    Dimension("", "without an empty sentence", lambda case: 0 in _lengths(case), least=0),
    Dimension(
        "",
        "in which every hypothesis has 4 words or more",
        lambda case: any(len(words) < 4 for words in case.get("hypotheses", [])),
        least=0,
    ),
    Dimension("", "without an empty set of links", lambda c: not all(_link_sets(c)), least=0),
    Dimension(
        "with at most {n} links in a set",
        "with at most one link in a set",
        lambda case: max(map(len, _link_sets(case)), default=0),
    ),
]


def is_large(case: Case) -> bool:
    """Whether an input has many pairs or a long sentence."""
    return any(scale.size(case) > LARGE for scale in SCALES)


def at_the_limit(case: Case, scale: Dimension, wrong: Callable[[Case], bool]) -> Case:
    """A wrong case, reduced in one dimension to just above the size up to which it is right.

    Sizes are doubled from 1 and then bisected, since a fault in batches of 64 may vanish at 128.

    Examples:
        >>> case = {"x": list("abcdefghij")}
        >>> at_the_limit(case, SCALES[1], lambda case: len(case["x"]) > 3)
        {'x': ['a', 'b', 'c', 'd']}
    """
    low, high = 0, scale.size(case)
    while high - low > 1:
        middle = min(max(2 * low - 1, low + 1), (low + high) // 2)
        if wrong(scale.reduced(case, middle)):
            high = middle
        else:
            low = middle
    return scale.reduced(case, high)
