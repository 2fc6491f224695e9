"""Search for an order of scanning in which a symmetrization heuristic gives somebody's links.

The links that only one direction has fall into groups that cannot affect each other. Each group is
searched on its own, so a long sentence costs no more than many short ones.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from alignbook.alignment.symmetrize import Move, Selection
from alignbook.corpus import Link, Links

MAX_WORK = 2_000_000
"""A search gives up when the number of selections tried, times the group's size, reaches this."""


class Rules(NamedTuple):
    """The moves of growing, and the tests that a link must pass while growing and at the end."""

    moves: Sequence[Move]
    growing: Callable[[Selection, Link], bool]
    final: Callable[[Selection, Link], bool]


def nearest_result(result: Links, wanted: Links, both: Links, union: Links, rules: Rules) -> Links:
    """One order's `result`, changed to `wanted` in each group where another order gives that."""
    nearest = set(result)
    for group in _groups(union - both, Selection(both), rules.moves):
        if group & wanted != group & result:
            own = rules._replace(moves=[move for move in rules.moves if move[2] in group])
            if _reachable(_around(group, both, own.moves), group & wanted, group, own):
                nearest = (nearest - group) | (group & wanted)
    return nearest


def _groups(disputed: Links, start: Selection, moves: Sequence[Move]) -> Iterator[Links]:
    """Two links are in one group if they compete for a word, or if one can grow from the other."""
    members: defaultdict[object, list[Link]] = defaultdict(list)
    for j, i in disputed:
        members["x", j] += [(j, i)] * (j not in start.x_aligned)
        members["y", i] += [(j, i)] * (i not in start.y_aligned)
    for neighbour, _, candidate in moves:
        members[candidate, neighbour] += [candidate, neighbour] * (neighbour in disputed)
    group_of = {link: {link} for link in disputed}
    for first, *others in filter(None, members.values()):
        for other in others:
            small, large = sorted([group_of[first], group_of[other]], key=len)
            if small is not large:
                large |= small
                group_of |= dict.fromkeys(small, large)
    return iter({id(group): group for group in group_of.values()}.values())


def _around(group: Links, both: Links, moves: Sequence[Move]) -> Links:
    """The links of the intersection that matter to a group: its neighbours, and its words'."""
    words, neighbours = Selection(group), {neighbour for neighbour, _, _ in moves}
    return {link for link in both if link in neighbours or not words.both_unaligned(link)}


def _reachable(start: Links, wanted: Links, group: Links, rules: Rules) -> bool:
    """Whether the rules, used in some order until none applies, add just `wanted` from `group`."""
    waiting: list[tuple[frozenset[Link], Link | None, bool]] = [(frozenset(), None, True)]
    seen: set[tuple[Links, bool]] = set()
    while waiting and len(seen) * len(group) < MAX_WORK:
        before, link, growing = waiting.pop()
        added = before | {link} if link else before
        if (added, growing) in seen:
            continue
        seen.add((added, growing))
        now, left = Selection(start | added), wanted - added
        touching = {c for near, _, c in rules.moves if growing and near in now.links} - added
        if not (allowed := {c for c in touching if rules.growing(now, c)}):
            allowed, growing = {c for c in group - added if rules.final(now, c)}, False
        if not allowed and not left:
            return True
        if all(rules.growing(now, c) or rules.final(now, c) for c in left):
            waiting += [(added, c, growing) for c in _next(allowed & wanted, left, now)]
    return False


def _next(allowed: Links, left: Links, now: Selection) -> Links:
    """The links worth trying next: just one, if it takes no free word that another one needs."""
    x_needs, y_needs = Counter(j for j, _ in left), Counter(i for _, i in left)
    for j, i in sorted(allowed):
        if (j in now.x_aligned or x_needs[j] == 1) and (i in now.y_aligned or y_needs[i] == 1):
            return {(j, i)}
    return allowed
