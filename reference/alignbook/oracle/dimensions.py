"""The ways in which an input can be large or awkward: many pairs, long sentences, repeated words.

They are found by the usual names of a task's inputs, such as `corpus` and `iterations`.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from alignbook.corpus import Sentence, vocabulary
from alignbook.oracle.shrink import parallel_inputs, refers_to_positions
from alignbook.oracle.variation import Case

LARGE = 50
"""An input with more pairs than this, or a longer sentence, is too slow for a wide search."""

ONE_SENTENCE = ("x", "emissions"), ("y",)
"""For each side, the inputs that have one item for each word of a sentence."""


class Dimension(NamedTuple):
    """Something that can be counted in an input. An input that lacks it has size 0."""

    counted: str
    """What is counted, with `{s}` where the plural ends."""
    size: Callable[[Case], int]
    reduced: Callable[[Case, int], Case]
    """The same input, cut down to a given size."""

    def amount(self, n: int) -> str:
        """So many of what is counted: "3 words in x"."""
        return f"{n} {self.counted.format(s='s' * (n != 1))}"


class Feature(NamedTuple):
    """Something awkward that an input has or lacks."""

    lacking: str
    """Describes the inputs that lack it, in words that follow "inputs"."""
    present: Callable[[Case], bool]
    removed: Callable[[Case], Case] = lambda case: case


def sentences(case: Case, side: int) -> list[Sentence]:
    """The sentences of x (side 0) or of y (side 1). Hypotheses count as x."""
    single = [case[name] for name in ONE_SENTENCE[side] if isinstance(case.get(name), list)]
    hypotheses = case.get("hypotheses", []) if side == 0 else []
    return [*single, *hypotheses, *(pair[side] for pair in _pairs(case))]


def _pairs(case: Case) -> list[Any]:
    """The corpus, unless a task of somebody's own means something else by that name."""
    corpus = case.get("corpus", [])
    return [pair for pair in corpus if isinstance(pair, tuple) and len(pair) == 2]


def _changed(case: Case, side: int, change: Callable[[Any], Any]) -> Case:
    """The case with each sentence of a side changed, unless positions refer to them."""
    if refers_to_positions(case):
        return case
    new = {n: change(case[n]) for n in ONE_SENTENCE[side] if isinstance(case.get(n), list)}
    if "hypotheses" in case and side == 0:
        new["hypotheses"] = list(map(change, case["hypotheses"]))
    if pairs := _pairs(case):
        new["corpus"] = [(x, change(y)) if side else (change(x), y) for x, y in pairs]
    return {**case, **new}


def _length(side: int, name: str) -> Dimension:
    return Dimension(
        f"word{{s}} in the longest {name}",
        lambda case: max(map(len, sentences(case, side)), default=0),
        lambda case, n: _changed(case, side, lambda words: words[:n]),
    )


def _repeats(side: int, name: str) -> Feature:
    def distinct(words: Sentence) -> Sentence:
        return vocabulary([words]) if all(isinstance(word, str) for word in words) else words

    return Feature(
        f"in which {name} does not repeat a word",
        lambda case: any(len(distinct(words)) < len(words) for words in sentences(case, side)),
        lambda case: _changed(case, side, lambda words: list(distinct(words))),
    )


def _lengths(case: Case) -> set[int]:
    return {len(sentence) for side in (0, 1) for sentence in sentences(case, side)}


def _equally_long(case: Case) -> Case:
    n = min(_lengths(case) - {0}, default=1)
    return _changed(_changed(case, 0, lambda x: x[:n]), 1, lambda y: y[:n])


def _has_sentence_twice(case: Case) -> bool:
    sides = ([repr(words) for words in sentences(case, side)] for side in (0, 1))
    return any(len(set(side)) < len(side) for side in sides)


def _link_sets(case: Case) -> list[set[Any]]:
    items = (item for v in case.values() for item in (v if isinstance(v, list) else [v]))
    return [item for item in items if isinstance(item, set)]


def _has_unlinked_word(case: Case) -> bool:
    if not {"x", "y", "links"} <= case.keys():
        return False
    linked = [{link[side] for link in case["links"]} for side in (0, 1)]
    return len(linked[0]) < len(case["x"]) or len(linked[1]) < len(case["y"])


PAIRS = Dimension(
    "sentence pair{s}",
    lambda case: max((len(case[name]) for name in parallel_inputs(case)), default=0),
    lambda case, n: {**case, **{name: case[name][:n] for name in parallel_inputs(case)}},
)

X_LENGTH = _length(0, "x")

SCALES = [PAIRS, X_LENGTH, _length(1, "y")]
"""The dimensions in which a fault may begin at some limit, such as the size of a batch."""

DIMENSIONS = [
    Dimension(
        "iteration{s}",
        lambda case: case.get("iterations", 0),
        lambda case, n: {**case, "iterations": n},
    ),
    *SCALES,
    Dimension(
        "reference{s} for a sentence",
        lambda case: max(map(len, case.get("references", [])), default=0),
        lambda case, n: {**case, "references": [some[:n] for some in case["references"]]},
    ),
    Dimension(
        "link{s} in a set",
        lambda case: max(map(len, _link_sets(case)), default=0),
        lambda case, n: case,
    ),
]

FEATURES = [
    _repeats(0, "x"),
    _repeats(1, "y"),
    Feature(
        "in which all sentences are equally long", lambda c: len(_lengths(c)) > 1, _equally_long
    ),
    Feature("in which no sentence occurs twice", _has_sentence_twice),
    Feature("without an empty sentence", lambda case: 0 in _lengths(case)),
    Feature("without an empty set of links", lambda case: not all(_link_sets(case))),
    Feature("in which every word has a link", _has_unlinked_word),
    Feature(
        "in which every hypothesis has 4 words or more",
        lambda case: any(len(words) < 4 for words in case.get("hypotheses", [])),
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
