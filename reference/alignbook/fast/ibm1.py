"""Model 1's steps, shared out by x word. The counting itself is in `shares`."""

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import pairwise

from alignbook.corpus import NULL, Alignment
from alignbook.fast.index import numbered_givens, readable, word_shards
from alignbook.fast.pool import WorkerPool
from alignbook.fast.shares import Source, Totals, Worker
from alignbook.fast.table import Block, Columns, Counts, Table
from alignbook.models import ibm1
from alignbook.models.lexicon import Lexicon
from alignbook.probability import log


class Model1:
    """The twin of `models.ibm1.Model1`."""

    def __init__(self, plain: ibm1.Model1, jobs: int = 1) -> None:
        self.corpus, self.givens = plain.corpus, numbered_givens(plain.corpus)
        shards = word_shards(self.corpus)
        jobs = min(jobs, len(shards))
        cuts = pairwise(len(shards) * k // jobs for k in range(jobs + 1))
        self.pool = WorkerPool(
            [partial(Worker, self.corpus, self.givens, shards[a:b]) for a, b in cuts]
        )
        self.kept: Table | None = None
        """The lexicon whose counts the workers hold."""

    def e_step(
        self, lexicon: Lexicon, weights: Sequence[float] | None = None
    ) -> tuple[Counts, float]:
        """The expected counts and the log-likelihood, with pair `n` counted `weights[n]` times."""
        source, self.kept = self._source(lexicon), None
        counts, totals, fits = zip(*self.pool.call(Worker.count, source, weights), strict=True)
        blocks = (b._replace(counts=c) for b, c in zip(self._layouts, counts, strict=True))
        table = Counts(self.givens, Columns(*blocks), list(map(sum, zip(*totals, strict=True))))
        self.kept = table.lexicon
        positions = self._log_positions(lexicon)
        if weights:
            positions = [w * p for w, p in zip(weights, positions, strict=True) if w]
        return table, sum(positions) + sum(fits)

    def m_step(self, counts: Counts) -> Lexicon:
        """Eq. 16. The division happens when the next E step reads each count."""
        return counts.lexicon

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
        """What the workers need to be told, so as to hold `lexicon`."""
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
