"""The E step a whole pair at a time, for models in which word order matters.

Every pair of words that ever meet gets a number. The lexicon and its counts are then two flat
arrays, and a sentence pair is a grid of numbers that index them.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import add, itemgetter
from typing import TypeVar

from alignbook.corpus import Alignment, Corpus, Pair, Word
from alignbook.fast.columns import Index, Reader, sparse_column
from alignbook.fast.table import Counts
from alignbook.models.lexicon import Emissions, Lexicon, Posteriors
from alignbook.work import parallel_map

MAX_SHARDS = 4  # fewer than Model 1's: each of these hands back a count for every pair of words

Tally = TypeVar("Tally")


class Grid:
    """A corpus as grids of word-pair numbers, cut into shards by the length of `y`."""

    def __init__(self, corpus: Corpus, jobs: int) -> None:
        self.corpus, self.jobs, self.index = corpus, jobs, Index(corpus)
        self.met = {u: array("I", self.index.met(u)) for u in self.index.occurrences}
        rows: list[dict[Word, array[int]]] = [{} for _ in corpus]
        cell, self.size = [0] * len(self.index.givens), 0
        for u, numbers in self.met.items():
            for number, v in enumerate(numbers, self.size):
                cell[v] = number
            self.size += len(numbers)
            for n, _, _, gather in self.index.occurrences[u]:
                rows[n][u] = array("I", gather(cell))  # type: ignore[arg-type]
        self.cells = [[rows[n][u] for u in x] for n, (x, _) in enumerate(corpus)]
        count = min(MAX_SHARDS, len(self.index.shards))
        by_length = sorted(range(len(corpus)), key=lambda n: len(corpus[n][1]))
        self.shards = [
            [n for n in by_length if len(corpus[n][1]) % count == k] for k in range(count)
        ]

    def expect(
        self,
        lexicon: Lexicon,
        new_tally: Callable[[], Tally],
        posteriors: Callable[[Tally, Pair, Emissions], Posteriors],
    ) -> tuple[Counts, list[Tally]]:
        """Count links by their `posteriors`, which keeps its other counts in one tally a shard."""
        work = partial(self._count, self._flat(lexicon), new_tally, posteriors)
        results = parallel_map(work, self.shards, self.jobs)
        counts, tally = next(results)
        tallies = [tally]
        for more, tally in results:
            counts = array("d", map(add, counts, more))
            tallies.append(tally)
        return self._table(counts), tallies

    def decode(
        self, lexicon: Lexicon, best: Callable[[Pair, Emissions], Alignment]
    ) -> list[Alignment]:
        """The `best` alignment of each pair."""
        found: dict[int, Alignment] = {}
        work = partial(self._decode, self._flat(lexicon), best)
        for some in parallel_map(work, self.shards, self.jobs):
            found |= some
        return [found[n] for n in range(len(self.corpus))]

    def _count(
        self,
        flat: Sequence[float],
        new_tally: Callable[[], Tally],
        posteriors: Callable[[Tally, Pair, Emissions], Posteriors],
        shard: Sequence[int],
    ) -> tuple[Sequence[float], Tally]:
        counts, tally = array("d", [0]) * self.size, new_tally()
        for n, t in self._emissions(flat, shard):
            for cells, row in zip(self.cells[n], posteriors(tally, self.corpus[n], t), strict=True):
                for cell, posterior in zip(cells, row, strict=True):
                    counts[cell] += posterior
        return counts, tally

    def _decode(
        self,
        flat: Sequence[float],
        best: Callable[[Pair, Emissions], Alignment],
        shard: Sequence[int],
    ) -> dict[int, Alignment]:
        return {n: best(self.corpus[n], t) for n, t in self._emissions(flat, shard)}

    def _emissions(
        self, flat: Sequence[float], shard: Sequence[int]
    ) -> Iterator[tuple[int, Emissions]]:
        for n in shard:
            rows = self.cells[n]
            yield n, [itemgetter(*row)(flat) if len(row) > 1 else [flat[row[0]]] for row in rows]

    def _flat(self, lexicon: Lexicon) -> Sequence[float]:
        flat = array("d")
        for u, p in Reader(self.index, lexicon).spread(self.met):
            flat.extend(map(p.__getitem__, self.met[u]))
        return flat

    def _table(self, flat: Sequence[float]) -> Counts:
        columns, totals, start = {}, [0.0] * len(self.index.givens), 0
        for u, numbers in self.met.items():
            counts = flat[start : start + len(numbers)]
            for v, count in zip(numbers, counts, strict=True):
                totals[v] += count
            columns[u] = sparse_column(numbers, counts)
            start += len(numbers)
        return Counts(self.index.givens, columns, totals)
