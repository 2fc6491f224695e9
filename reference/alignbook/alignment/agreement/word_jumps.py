"""Jumps that depend on the word jumped from, counted from the links that both directions choose.

After *not* or *of* a translation tends to go on differently than after a noun. Each word of `y`
therefore has its own weights, which start out as those of all words together.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from alignbook.corpus import Given, LinkPosteriors, Sentence, with_null
from alignbook.models.jumps import REACH, bucket
from alignbook.probability import Probability, normalise

STRENGTH = 20.0
NEGLIGIBLE = 0.01
BUCKETS = 2 * REACH + 1


@dataclass(frozen=True)
class WordJumps:
    """`counts[v][b + REACH]`: the jumps from `v` in bucket `b`. NULL stands for the start."""

    counts: Mapping[Given, Sequence[float]]

    @cached_property
    def overall(self) -> list[Probability]:
        """$g_b$: the fraction of all jumps that fall in each bucket. It is never exactly 0."""
        return normalise(list(map(sum, zip([0.001] * BUCKETS, *self.counts.values(), strict=True))))

    def weights(self, v: Given) -> list[float]:
        r"""The weight of each bucket after the word `v`.

        $$w_b(v) = c_b(v) + 20 \, g_b$$

        Examples:
            >>> counts = {"the": [0] * 6 + [30, 0, 0, 0, 0], "not": [0] * 7 + [10, 0, 0, 0]}
            >>> [round(w) for w in WordJumps(counts).weights("not")[6:8]]
            [15, 15]
        """
        counts = self.counts.get(v, [0.0] * BUCKETS)
        return [count + STRENGTH * g for count, g in zip(counts, self.overall, strict=True)]


def count_jumps(sentences: Iterable[Sentence], posteriors: Iterable[LinkPosteriors]) -> WordJumps:
    r"""The expected jumps from each word of `y`, as if links were independent.

    $$c_b(v) = \sum_n \sum_j \sum_{k: y_{nk} = v} \; \sum_{i: \, b(i - k) = b} r_{j-1}(k) \, q_{ji},
    \qquad r_j(k) = q_{jk} + r_{j-1}(k) \Big(1 - \sum_i q_{ji}\Big)$$

    $r_j(k)$ is the chance that the anchor is $k$ after word $j$. Chances up to 1% are skipped.

    Examples:
        >>> jumps = count_jumps([["white", "house"]], [{(0, 1): 1.0, (1, 0): 0.5}])
        >>> jumps.counts["house"][REACH - 1]
        0.5
    """
    counts: dict[Given, list[float]] = {}
    for y, q in zip(sentences, posteriors, strict=True):
        words, anchors = with_null(y), {0: 1.0}
        for row in _rows(q):
            for k, r in anchors.items():
                taken = counts.setdefault(words[k], [0.0] * BUCKETS)
                for i, chance in row.items():
                    taken[bucket(i - k, REACH) + REACH] += r * chance
            unlinked = 1 - sum(row.values())
            anchors = {k: r * unlinked for k, r in anchors.items() if r * unlinked > NEGLIGIBLE}
            anchors |= {i: anchors.get(i, 0.0) + chance for i, chance in row.items()}
    return WordJumps(counts)


def _rows(q: LinkPosteriors) -> list[dict[int, Probability]]:
    """For each word of `x` that has likely links, in order: their chances by position, from 1."""
    rows: dict[int, dict[int, Probability]] = {}
    for (j, i), chance in q.items():
        if chance > NEGLIGIBLE:
            rows.setdefault(j, {})[i + 1] = chance
    return [rows[j] for j in sorted(rows)]
