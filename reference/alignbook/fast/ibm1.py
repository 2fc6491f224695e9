r"""Model 1's E step, one x word at a time.

Eq. 14 put into the numerator of Eq. 16 lets $p(u \mid v)$ come out of the sum:

$$c(u, v) = p(u \mid v) \sum_n \sum_{j: x_{nj} = u} \sum_{i: y_{ni} = v}
\frac{1}{\sum_{i'} p(u \mid y_{ni'})}$$

What is left inside does not depend on $i$, so the innermost loop is one addition.
"""

import math
from collections.abc import Sequence
from functools import partial
from operator import add

from alignbook.corpus import NULL, Alignment, Word
from alignbook.fast.columns import Index, Reader, sparse_column
from alignbook.fast.table import Column, Counts
from alignbook.models import ibm1
from alignbook.models.lexicon import Lexicon
from alignbook.probability import first_best, log
from alignbook.work import parallel_map


def shard_counts(
    lexicon: Reader, weights: Sequence[float], words: Sequence[Word]
) -> tuple[dict[Word, Column], list[float], float]:
    """For some x words: their columns of counts, each y word's total, and the sum of logarithms."""
    columns, fit, old_totals = {}, 0.0, lexicon.totals
    p, shares, totals = ([0.0] * len(old_totals) for _ in range(3))
    for u in words:
        numbers, old_counts = lexicon.column(u)
        for v, count in zip(numbers, old_counts, strict=True):  # spread the column
            p[v] = count / old_totals[v]
            shares[v] = 0.0
        same = lexicon.common.get(u)  # at the uniform start there is nothing to look up
        for n, times, y, gather in lexicon.index.occurrences[u]:
            weight = times * weights[n]
            if weight and (denominator := same * len(y) if same else sum(gather(p))):
                share = weight / denominator
                for v in y:
                    shares[v] = shares[v] + share
                fit += weight * math.log(denominator)
            elif weight:
                fit = -math.inf
        counts = []
        for v in numbers:  # collect the new column, and leave `p` clean for the next word
            count = p[v] * shares[v]
            counts.append(count)
            totals[v] = totals[v] + count
            p[v] = 0.0
        columns[u] = sparse_column(numbers, counts)
    return columns, totals, fit


def shard_choices(lexicon: Reader, words: Sequence[Word]) -> dict[Word, list[int]]:
    """For some x words: the best position of `y` in each of their occurrences."""
    occurrences = lexicon.index.occurrences
    return {
        u: [first_best(gather(p)) for _, _, _, gather in occurrences[u]]
        for u, p in lexicon.spread(words)
    }


class Model1:
    """The twin of `models.ibm1.Model1`."""

    def __init__(self, plain: ibm1.Model1, jobs: int = 1) -> None:
        self.corpus, self.jobs = plain.corpus, jobs
        self.index = Index(self.corpus)

    def e_step(
        self, lexicon: Lexicon, weights: Sequence[float] | None = None
    ) -> tuple[Counts, float]:
        """The expected counts and the log-likelihood, with pair `n` counted `weights[n]` times."""
        weights = weights or [1.0] * len(self.corpus)
        columns: dict[Word, Column] = {}
        totals = [0.0] * len(self.index.givens)
        fit = sum(w * p for w, p in zip(weights, self._log_positions(lexicon), strict=True) if w)
        count = partial(shard_counts, Reader(self.index, lexicon), weights)
        for some_columns, some_totals, some_fit in parallel_map(
            count, self.index.shards, self.jobs
        ):
            columns |= some_columns
            totals = list(map(add, totals, some_totals))
            fit += some_fit
        return Counts(self.index.givens, columns, totals), fit

    def m_step(self, counts: Counts) -> Lexicon:
        """Eq. 16. The division happens when the next E step reads each count."""
        return counts.lexicon

    def best_alignments(self, lexicon: Lexicon) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        chosen: list[dict[Word, int]] = [{} for _ in self.corpus]
        choose = partial(shard_choices, Reader(self.index, lexicon))
        for choices in parallel_map(choose, self.index.shards, self.jobs):
            for u, positions in choices.items():
                for (n, *_), i in zip(self.index.occurrences[u], positions, strict=True):
                    chosen[n][u] = i
        return [[chosen[n][u] for u in x] for n, (x, _) in enumerate(self.corpus)]

    def log_probabilities(self, lexicon: Lexicon) -> list[float]:
        """The logarithm of Eq. 10 for each pair."""
        logs = self._log_positions(lexicon)
        for u, p in Reader(self.index, lexicon).spread(self.index.occurrences):
            for n, times, _, gather in self.index.occurrences[u]:
                logs[n] += times * log(sum(gather(p)))
        return logs

    def _log_positions(self, lexicon: Lexicon) -> list[float]:
        """For each pair, the logarithm of its factors from Eq. 8."""
        by_length = {len(y): y for _, y in self.corpus}
        logs = {n: log(ibm1.position_probability(y, NULL in lexicon)) for n, y in by_length.items()}
        return [len(x) * logs[len(y)] if x else 0.0 for x, y in self.corpus]
