"""The ratios of moves and swaps in Models 3 to 5, from the few factors that each one changes.

A change takes words from one cept and gives them to another. That alters one or two lexicon
entries and at most two fertilities, which is cheap to check. Only for the changes that are still
plausible do we then place words again, and only those words whose places could have been affected.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cache
from math import ceil, factorial, prod
from operator import mul

from alignbook.corpus import Alignment, Pair
from alignbook.models import ibm3, ibm4, ibm5
from alignbook.models.choices import choice_probability
from alignbook.models.fertility import (
    MAX_FERTILITY,
    Cepts,
    Parameters,
    cepts_of,
    fertility_probability,
    insertion_probability,
    pair_classes,
)
from alignbook.models.fertility_search import PLAUSIBLE
from alignbook.models.hill_climbing import Change, Ratios
from alignbook.models.lexicon import Emissions


class Lookups:
    """The probabilities in one set of parameters, each worked out only once."""

    def __init__(self, theta: Parameters) -> None:
        self.theta = theta
        n, d, phis = theta.fertility, theta.distortion, range(MAX_FERTILITY + 2)
        self.fertilities = cache(lambda v: [fertility_probability(phi, v, n) for phi in phis])
        self.insertions = cache(
            lambda m: [insertion_probability(phi0, m, theta.p1) for phi0 in range(m + 2)]
        )
        self.choice = cache(lambda choice: choice_probability(choice, d))
        self.position = cache(lambda *key: choice_probability(ibm3.position_choice(*key), d))
        self.head = cache(lambda *key: choice_probability(ibm4.head_choice(*key), d))
        self.tail = cache(lambda *key: choice_probability(ibm4.tail_choice(*key), d))


class Climber(ABC):
    """One alignment `a` of one pair, with the factors of its probability kept apart."""

    def __init__(self, pair: Pair, t: Emissions, a: Alignment, lookups: Lookups) -> None:
        x, y = pair
        self.t, self.lookups = t, lookups
        self.classes = pair_classes(x, y, lookups.theta)
        self.n = [lookups.insertions(len(x)), *map(lookups.fertilities, y)]
        """`n[i][phi]`: the chance that position `i`, which may be NULL's, produces `phi` words."""
        self.a, self.cepts = a, cepts_of(a, len(y))
        self.emitted = [t[j][i] for j, i in enumerate(a)]
        self.placed = [1.0, *(self.placement(i, self.cepts) for i in range(1, len(y) + 1))]
        self.gains = list(map(self.gain, range(len(y) + 1)))

    @abstractmethod
    def placement(self, i: int, cepts: Cepts) -> float:
        """The probability that the words of $y_i$ go where `cepts` has them."""

    @abstractmethod
    def affected(self, i: int, k: int, cepts: Cepts) -> Iterable[int]:
        """The real words whose `placement` may alter if words pass between positions `i < k`."""

    def gain(self, i: int) -> float:
        """The ratio of the fertility's probabilities, if position `i` had one word more."""
        n, phi = self.n[i], len(self.cepts[i])
        return n[phi] and n[phi + 1] / n[phi]

    def factors(self) -> list[float]:
        """All the factors of the joint probability."""
        fertilities = [n[len(cept)] for n, cept in zip(self.n, self.cepts, strict=True)]
        return [*fertilities, *self.emitted, *self.placed]

    def ratios(self, a: Alignment, j: int) -> Ratios:
        """The twin of `FertilityModel.ratios`."""
        if a is not self.a:
            self.go_to(a)
        found = {}
        for change, words in self.moves(j) + self.swaps(j):
            if (ratio := words * self.placement_ratio(change)) >= PLAUSIBLE:
                found[change] = ratio
        return found

    def moves(self, j: int) -> list[tuple[Change, float]]:
        """The plausible moves of word `j`, with the ratios of their `word_factors`."""
        i = self.a[j]
        phi = len(self.cepts[i])
        loss = self.n[i][phi - 1] / self.n[i][phi] / self.emitted[j]
        return [
            (((j, k),), ratio)
            for k, gain in enumerate(map(mul, self.t[j], self.gains))
            if (ratio := loss * gain) >= PLAUSIBLE and k != i
        ]

    def swaps(self, j: int) -> list[tuple[Change, float]]:
        """The same for its swaps, in which the fertilities cancel."""
        a, t, emitted = self.a, self.t, self.emitted
        i, t_j, bar = a[j], t[j], PLAUSIBLE * emitted[j]
        return [
            (((j, a[k]), (k, i)), gain / emitted[j])
            for k in range(j + 1, len(a))
            if (gain := t_j[a[k]] * t[k][i] / emitted[k]) >= bar and a[k] != i
        ]

    def after(self, change: Change) -> tuple[Cepts, Iterable[int]]:
        """The cepts after a change, and the positions that it has `affected`."""
        cepts = list(self.cepts)
        for j, k in change:
            i = self.a[j]
            at = cepts[i].index(j + 1)
            cepts[i] = (*cepts[i][:at], *cepts[i][at + 1 :])
            cepts[k] = sorted((*cepts[k], j + 1))
        return cepts, self.affected(i, k, cepts) if i < k else self.affected(k, i, cepts)

    def placement_ratio(self, change: Change) -> float:
        """By what factor a change would multiply the probability of the words' places."""
        (cepts, affected), ratio = self.after(change), 1.0
        for i in affected:
            ratio *= self.placement(i, cepts) / self.placed[i]
        return ratio

    def go_to(self, neighbour: Alignment) -> None:
        """Bring the factors up to date, after one move or swap."""
        change = tuple((j, i) for j, i in enumerate(neighbour) if i != self.a[j])
        self.cepts, affected = self.after(change)
        for j, i in change:
            self.emitted[j] = self.t[j][i]
            self.gains[i], self.gains[self.a[j]] = self.gain(i), self.gain(self.a[j])
        for i in affected:
            self.placed[i] = self.placement(i, self.cepts)
        self.a = neighbour

    def weighted_cepts(self, neighbourhood: Ratios) -> Iterator[tuple[int, Cepts, float]]:
        """`(i, cepts, weight)`: with this probability, $y_i$ makes the choices it has in `cepts`.

        A neighbour appears only for the words that it affects. For the rest, the summit stands in.
        """
        total, kept = sum(neighbourhood.values()), [1.0] * len(self.cepts)
        for change, ratio in neighbourhood.items():
            if change:
                cepts, affected = self.after(change)
                for i in affected:
                    kept[i] -= ratio / total
                    yield i, cepts, ratio / total
        for i in range(1, len(kept)):
            yield i, self.cepts, kept[i]


class Climber3(Climber):
    """In Model 3, no word's place depends on another's."""

    def placement(self, i: int, cepts: Cepts) -> float:
        """The twin of `ibm3.placement`, multiplied out, times the number of orderings."""
        cept, y_length, x_length = cepts[i], len(cepts) - 1, len(self.a)
        p: float = factorial(len(cept))
        for j in cept:
            p *= self.lookups.position(j, i, y_length, x_length)
        return p

    def affected(self, i: int, k: int, cepts: Cepts) -> Iterable[int]:
        """Only the two positions themselves."""
        return (i, k) if i else (k,)

    def placement_ratio(self, change: Change) -> float:
        """Only the distortions of the words that move are new, and in a move, the orderings."""
        position, a, cepts, ratio = self.lookups.position, self.a, self.cepts, 1.0
        y_length, x_length = len(cepts) - 1, len(a)
        for j, k in change:
            if i := a[j]:
                ratio /= position(j + 1, i, y_length, x_length)
            if k:
                ratio *= position(j + 1, k, y_length, x_length)
        if len(change) == 1:
            ratio *= (len(cepts[k]) + 1 if k else 1) / (len(cepts[i]) if i else 1)
        return ratio


class Climber4(Climber):
    """In Model 4, a cept's place depends on the cept before it."""

    def placement(self, i: int, cepts: Cepts) -> float:
        """The twin of `ibm4.placement`, multiplied out."""
        if not (cept := cepts[i]):
            return 1.0
        k, last, (x, y) = i - 1, cept[0], self.classes
        while k and not cepts[k]:
            k -= 1
        origin = ceil(sum(cepts[k]) / len(cepts[k])) if k else 0
        p: float = self.lookups.head(last - origin, y[k], x[last])
        for j in cept[1:]:
            p *= self.lookups.tail(j - last, x[j])
            last = j
        return p

    def affected(self, i: int, k: int, cepts: Cepts) -> Iterable[int]:
        """The two positions, and the next cept after each."""
        found = set()
        for end in (i, k) if i else (k,):
            found.add(end)
            for following in range(end + 1, len(cepts)):
                if cepts[following]:
                    found.add(following)
                    break
        return found


class Climber5(Climber):
    """In Model 5, a cept's place also depends on the vacancies that all earlier cepts have left."""

    def placement(self, i: int, cepts: Cepts) -> float:
        """`ibm5.placement`, multiplied out."""
        return prod(map(self.lookups.choice, ibm5.placement(i, cepts, self.classes)))

    def affected(self, i: int, k: int, cepts: Cepts) -> Iterable[int]:
        """From the first position to the cept after the second; with NULL, to the end."""
        end = len(cepts)
        if not i:
            return range(k, end)
        return range(i, next((h + 1 for h in range(k + 1, end) if cepts[h]), end))
