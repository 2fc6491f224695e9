r"""The lexicon of `agreement.backoff` for both directions, arranged to do little for each link.

Divided by NULL's emission $f(u)$, an entry is

$$\frac{p(u \mid v)}{f(u)} = \frac{1}{c(v) + \alpha} \left( \frac{c(u, v)}{f(u)}
+ \frac{\alpha}{c(V) + \alpha} \left( \frac{c(U, V) + s}{f(U)} + \alpha \right) \right)$$

so a link costs two look-ups, which the directions share, and a few multiplications.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from alignbook.alignment.agreement.backoff import (
    ALIKE_LENGTH,
    STEM_LENGTH,
    Frequencies,
    beginning,
    by_stem,
)
from alignbook.alignment.agreement.model import Parameters
from alignbook.corpus import LinkPosteriors, Pair, Sentence, Word

NOTHING: Mapping[Word, float] = {}


class Facts(NamedTuple):
    """What the formula needs to know about one word."""

    stem: Word
    start: object
    """Equal for two words, of different sides, if they earn the free count."""
    rarity: float
    stem_rarity: float
    total: float
    stem_total: float


class Side(dict[Word, Facts]):
    """The `Facts` about the words of one side, worked out when first needed."""

    def __init__(self, frequencies: Frequencies, totals: Mapping[Word, float], name: int) -> None:
        self.frequencies, self.totals, self.name = frequencies, totals, name
        self.stem_totals: dict[Word, float] = defaultdict(float)
        for word, total in totals.items():
            self.stem_totals[beginning(word, STEM_LENGTH, frequencies.spelling)] += total

    def __missing__(self, word: Word) -> Facts:
        frequencies, spelling = self.frequencies, self.frequencies.spelling
        stem, rarity = beginning(word, STEM_LENGTH, spelling), 1 / frequencies.of_all(word)
        start = beginning(word, ALIKE_LENGTH, spelling) if spelling else self.name
        totals = self.totals.get(word, 0.0), self.stem_totals.get(stem, 0.0)
        self[word] = Facts(stem, start, rarity, frequencies.of_stem(word) * rarity, *totals)
        return self[word]

    def terms(
        self, sentence: Sentence, own: Sequence[float], alpha: float
    ) -> list[tuple[Word, Word, object, float, float, float, float]]:
        """For each word: its facts, with the two totals less its `own` turned into factors."""
        facts = list(map(self.__getitem__, sentence))
        words: dict[Word, float] = defaultdict(float)
        stems: dict[Word, float] = defaultdict(float)
        for word, fact, count in zip(sentence, facts, own, strict=True):
            words[word] += count
            stems[fact.stem] += count
        return [
            (
                *(word, stem, start, rarity, stem_rarity),
                1 / (total - words[word] + alpha),
                alpha / (stem_total - stems[stem] + alpha),
            )
            for word, (stem, start, rarity, stem_rarity, total, stem_total) in zip(
                sentence, facts, strict=True
            )
        ]


class Ratios:
    """Emissions over NULL's emission, in both directions."""

    def __init__(self, theta: Parameters) -> None:
        self.words, self.stems = theta.counts, by_stem(theta.counts, theta.spelling)
        self.strength = theta.strength
        x_totals: dict[Word, float] = defaultdict(float)
        for row in self.words.values():
            for u, count in row.items():
                x_totals[u] += count
        y_totals = {v: sum(row.values()) for v, row in self.words.items()}
        self.x = Side(Frequencies(theta.x_frequencies, theta.spelling), x_totals, 0)
        self.y = Side(Frequencies(theta.y_frequencies, theta.spelling), y_totals, 1)

    def of_links(
        self, pair: Pair, own: LinkPosteriors, js: Sequence[int], positions: Sequence[int]
    ) -> tuple[list[float], list[float], float]:
        """The ratios of these links each way, and the logarithm of all that was divided out."""
        (x, y), alpha = pair, self.strength
        own_x, own_y, rows = self._own(pair, own)
        x_terms, y_terms = self.x.terms(x, own_x, alpha), self.y.terms(y, own_y, alpha)
        forward, reverse = [], []
        for j, i in zip(js, positions, strict=True):
            u, u_stem, u_start, u_rarity, u_stem_rarity, u_factor, u_stem_factor = x_terms[j]
            _, _, v_start, v_rarity, v_stem_rarity, v_factor, v_stem_factor = y_terms[i]
            words, own_words, stems, own_stems = rows[i]
            count = words.get(u, 0.0) - own_words[u]
            pooled = stems.get(u_stem, 0.0) - own_stems[u_stem]
            if u_start == v_start:
                pooled += 1.0
            forward.append(
                v_factor * (count * u_rarity + v_stem_factor * (pooled * u_stem_rarity + alpha))
            )
            reverse.append(
                u_factor * (count * v_rarity + u_stem_factor * (pooled * v_stem_rarity + alpha))
            )
        return forward, reverse, -sum(math.log(terms[3]) for terms in x_terms + y_terms)

    def _own(
        self, pair: Pair, own: LinkPosteriors
    ) -> tuple[list[float], list[float], list[tuple[Mapping[Word, float], ...]]]:
        """The pair's own counts at each position, and each `i`'s rows beside its own part."""
        x, y = pair
        x_stems, y_stems = [self.x[u].stem for u in x], [self.y[v].stem for v in y]
        no_words, no_stems = dict.fromkeys(x, 0.0), dict.fromkeys(x_stems, 0.0)
        words, stems = {v: no_words.copy() for v in y}, {v: no_stems.copy() for v in y_stems}
        word_rows, stem_rows = [words[v] for v in y], [stems[v] for v in y_stems]
        own_x, own_y = [0.0] * len(x), [0.0] * len(y)
        for (j, i), chance in own.items():
            own_x[j] += chance
            own_y[i] += chance
            word_rows[i][x[j]] += chance
            stem_rows[i][x_stems[j]] += chance
        rows: list[tuple[Mapping[Word, float], ...]] = [
            (self.words.get(v, NOTHING), words[v], self.stems.get(stem, NOTHING), stems[stem])
            for v, stem in zip(y, y_stems, strict=True)
        ]
        return own_x, own_y, rows
