"""Model 1's steps, with the x words divided between processes. The counting is in `shares`."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise

from alignbook.corpus import NULL, Alignment, Given, LinkPosteriors, Pair
from alignbook.fast.cells import in_batches
from alignbook.fast.index import numbered_givens, readable, word_shards
from alignbook.fast.pool import WorkerPool
from alignbook.fast.shares import Source, Totals, Worker
from alignbook.fast.table import Block, Columns, Counts, Table
from alignbook.fast.twin import Twin
from alignbook.models import ibm1
from alignbook.models.lexicon import Emissions, Lexicon, Posteriors, by_link
from alignbook.probability import log, normalise


class Model1(Twin[Lexicon, Counts]):
    """The twin of `models.ibm1.Model1`."""

    kept: Table | None = None
    """The lexicon whose counts the workers still hold from the last E step."""

    @cached_property
    def givens(self) -> list[Given]:
        """The y words, in the order of their numbers."""
        return numbered_givens(self.corpus)

    @cached_property
    def pool(self) -> WorkerPool[Worker]:
        """One worker for each process, each with an equal part of the x words."""
        shards = word_shards(self.corpus)
        jobs = min(self.jobs, len(shards))
        cuts = pairwise(len(shards) * k // jobs for k in range(jobs + 1))
        return WorkerPool([partial(Worker, self.corpus, self.givens, shards[a:b]) for a, b in cuts])

    def e_step(
        self, lexicon: Lexicon, weights: Sequence[float] | None = None
    ) -> tuple[Counts, float]:
        """The expected counts and the log-likelihood, with pair `n` counted `weights[n]` times."""
        source, self.kept = self._source(lexicon), None
        counts, totals, logs = zip(*self.pool.call(Worker.count, source, weights), strict=True)
        blocks = (b._replace(counts=c) for b, c in zip(self._layouts, counts, strict=True))
        table = Counts(self.givens, Columns(*blocks), list(map(sum, zip(*totals, strict=True))))
        self.kept = table.lexicon
        positions = self._log_positions(lexicon)
        if weights:
            positions = [w * p for w, p in zip(weights, positions, strict=True) if w]
        return table, sum(positions) + sum(logs)

    def m_step(self, counts: Counts) -> Lexicon:
        """Eq. 16. The division happens when the next E step reads each count."""
        return counts.lexicon

    def posteriors(self, lexicon: Lexicon) -> Iterator[LinkPosteriors]:
        """The probability of each link of each pair."""
        return map(by_link, in_batches(self.corpus, self.jobs, lexicon, _posteriors))

    def best_alignments(self, lexicon: Lexicon) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        choices = self.pool.call(Worker.choices, readable(lexicon, self.givens))
        following = {u: iter(positions) for some in choices for u, positions in some.items()}
        alignments: list[Alignment] = []
        for x, _ in self.corpus:
            chosen = {u: next(following[u]) for u in dict.fromkeys(x)}
            alignments.append([chosen[u] for u in x])
        return alignments

    def log_probabilities(self, lexicon: Lexicon) -> list[float]:
        """The logarithm of Eq. 10 for each pair."""
        logs = self.pool.call(Worker.logs, self._source(lexicon))
        return list(map(sum, zip(self._log_positions(lexicon), *logs, strict=True)))

    def _source(self, lexicon: Lexicon) -> Source:
        """What to send the workers: the lexicon, or just its totals if they hold its counts."""
        if self.kept is not None and lexicon is self.kept:
            return Totals(self.kept.totals)
        self.kept = None
        return readable(lexicon, self.givens)

    @cached_property
    def _layouts(self) -> list[Block]:
        return self.pool.call(Worker.layouts)

    def _log_positions(self, lexicon: Lexicon) -> list[float]:
        """For each pair, the logarithm of its factors from Eq. 8."""
        by_length = {len(y): y for _, y in self.corpus}
        logs = {n: log(ibm1.position_probability(y, NULL in lexicon)) for n, y in by_length.items()}
        return [len(x) * logs[len(y)] if x else 0.0 for x, y in self.corpus]


def _posteriors(pair: Pair, t: Emissions) -> Posteriors:
    return [array("d", normalise(t_j)) for t_j in t]
