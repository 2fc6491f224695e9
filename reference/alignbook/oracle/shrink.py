"""Make a failing input smaller, step by step, until it can be worked by hand.

Every step keeps the input valid. Counts fall, but not below 1. Lists lose items, but never all of
them. Sets lose members. Tuples keep their length, and tables of parameters stay as they are.
"""

from collections.abc import Callable, Iterator
from typing import Any

from alignbook.corpus import Links
from alignbook.oracle.variation import Case

PARALLEL = ("corpus", "links", "sure", "possible", "hypotheses", "references")
"""The inputs that, as lists, have one item for each sentence."""

MAX_TRIALS = 1000
LONG = 100
"""A trial counts once more for every so many characters in its input."""


def shrink(case: Case, fails: Callable[[Case], bool], max_trials: int = MAX_TRIALS) -> Case:
    """A case that still `fails` and, unless the trials run out, that no single step makes smaller.

    Examples:
        >>> shrink({"x": list("abcab"), "iterations": 3}, lambda case: case["x"].count("b") > 1)
        {'x': ['b', 'b'], 'iterations': 1}
    """
    candidates = smaller(case)
    while max_trials > 0 and (candidate := next(candidates, None)):
        max_trials -= 1 + len(repr(candidate)) // LONG
        if fails(candidate):
            case, candidates = candidate, smaller(candidate)
    return case


def parallel_inputs(case: Case) -> list[str]:
    """The names of those inputs that have one item for each sentence."""
    return [name for name in PARALLEL if isinstance(case.get(name), list)]


def refers_to_positions(case: Case) -> bool:
    """Whether it has links or an alignment vector, which would be spoilt by removing a word."""
    return "links" in case or "a" in case


def smaller(case: Case) -> Iterator[Case]:
    """Every case one step away: fewer iterations first, then fewer sentences, words and links."""
    for name, value in case.items():
        if type(value) is int:
            yield from ({**case, name: count} for count in range(1, value))
    parallel = parallel_inputs(case)
    for cut in _cuts(len(case[parallel[0]]) if parallel else 0):
        yield {**case, **{name: _without(case[name], cut) for name in parallel}}
    if {"corpus", "links"} <= case.keys():
        yield from _fewer_linked_words(case)
    for name, value in case.items():
        if name in parallel:
            if name != "corpus" or "links" not in case:
                yield from ({**case, name: items} for items in _one_smaller(value))
        elif name not in ("x", "y") or not refers_to_positions(case):
            yield from ({**case, name: item} for item in _smaller_values(value))
    yield from _fewer_positions(case)


def _cuts(length: int) -> Iterator[range]:
    """Stretches to remove from a list: halves, then quarters, and at last single items."""
    size = length // 2
    while size:
        yield from (range(start, start + size) for start in range(0, length, size))
        size //= 2


def _without(items: list[Any], cut: range) -> list[Any]:
    return items[: cut.start] + items[cut.stop :]


def _smaller_values(value: Any) -> Iterator[Any]:
    if isinstance(value, set):
        yield from (value - {member} for member in sorted(value))
    if isinstance(value, list) and all(isinstance(item, str | list | tuple) for item in value):
        yield from (_without(value, cut) for cut in _cuts(len(value)))
    if isinstance(value, list | tuple):
        yield from _one_smaller(value)


def _one_smaller(items: list[Any] | tuple[Any, ...]) -> Iterator[Any]:
    for n, item in enumerate(items):
        for less in _smaller_values(item):
            yield type(items)([*items[:n], less, *items[n + 1 :]])


def _closed_up(links: Links, side: int, gone: int) -> Links:
    """The links once position `gone` has left x (side 0) or y (side 1)."""
    return {
        (j - (side == 0 and j > gone), i - (side == 1 and i > gone))
        for j, i in links
        if (j, i)[side] != gone
    }


def _fewer_positions(case: Case) -> Iterator[Case]:
    """One pair without one of its words, in the sentence (if it is given) and in all its links."""
    sets = {name: value for name, value in case.items() if isinstance(value, set)}
    for side, name in enumerate("xy"):
        last = max((link[side] for links in sets.values() for link in links), default=0)
        length = len(case[name]) if name in case else last + 1
        if not sets or length <= 1:
            continue
        for gone in range(length):
            words = {name: _without(case[name], range(gone, gone + 1))} if name in case else {}
            moved = {key: _closed_up(links, side, gone) for key, links in sets.items()}
            yield {**case, **words, **moved}


def _fewer_linked_words(case: Case) -> Iterator[Case]:
    for n, ((x, y), links) in enumerate(zip(case["corpus"], case["links"], strict=True)):
        for less in _fewer_positions({"x": x, "y": y, "links": links}):
            corpus, all_links = list(case["corpus"]), list(case["links"])
            corpus[n], all_links[n] = (less["x"], less["y"]), less["links"]
            yield {**case, "corpus": corpus, "links": all_links}
