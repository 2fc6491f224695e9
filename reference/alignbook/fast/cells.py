"""The E step a whole pair at a time, for models in which word order matters.

Every two words that ever meet get a number. The lexicon and its counts are then two flat arrays.
A *cell* is one word of `x` with one position of `y`, and it holds its index into those arrays.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from operator import add, truediv
from typing import TypeVar

from alignbook.corpus import Corpus, Pair, Word, vocabulary
from alignbook.fast.index import Index, numbered_givens, readable, shard_count
from alignbook.fast.table import Block, Columns, Counts, Table, extend
from alignbook.models.lexicon import Emissions, Lexicon, Posteriors
from alignbook.work import chunks, parallel_map

MAX_SHARDS = 4  # fewer than Model 1's: each of these hands back a count for every pair of words
BATCH = 5000  # pairs whose results `in_batches` holds at one time

Tally = TypeVar("Tally")
Result = TypeVar("Result")
Expect = Callable[[Tally, Pair, Emissions], Posteriors]


class Cells:
    """The cells of a corpus. Its pairs are divided into shards by the length of `y`."""

    def __init__(self, corpus: Corpus, jobs: int) -> None:
        self.corpus, self.jobs = corpus, jobs
        words = vocabulary(x for x, _ in corpus)
        self.index = index = Index(corpus, numbered_givens(corpus), words)
        self.layout = Block.empty(words, len(index.givens))
        self.last: tuple[Table, Sequence[float]] | None = None
        """The lexicon of the last E step, with its counts, which are already a flat array."""
        rows: list[dict[Word, array[int]]] = [{} for _ in corpus]
        cell = [0] * len(index.givens)
        for u in words:
            met = index.met(u)
            for number, v in enumerate(met, len(self.layout.numbers)):
                cell[v] = number
            self.layout.sizes.append(len(met))
            extend(self.layout.numbers, met)
            for n, _, _ in index.occurrences[u]:
                rows[n][u] = array("I", [cell[v] for v in index.ys[n]])
        self.cells = [[rows[n][u] for u in x] for n, (x, _) in enumerate(corpus)]
        count = min(MAX_SHARDS, shard_count(corpus))
        by_length = sorted(range(len(corpus)), key=lambda n: len(corpus[n][1]))
        self.shards = [
            [n for n in by_length if len(corpus[n][1]) % count == k] for k in range(count)
        ]

    def expect(
        self, lexicon: Lexicon, new_tally: Callable[[], Tally], posteriors: Expect[Tally]
    ) -> tuple[Counts, list[Tally]]:
        """The lexicon's expected counts, and one tally for each shard.

        `posteriors(tally, pair, emissions)` gives a pair's link posteriors, and adds to the tally
        whatever else the model counts, such as positions or jumps.
        """
        work = partial(self._count, self._flat(lexicon), new_tally, posteriors)
        (first, *others), tallies = zip(*parallel_map(work, self.shards, self.jobs), strict=True)
        sums = iter(first)
        for part in others:
            sums = map(add, sums, part)
        counts, totals = array("d", sums), [0.0] * len(self.index.givens)
        for v, count in zip(self.layout.numbers, counts, strict=True):
            totals[v] += count
        table = Counts(self.index.givens, Columns(self.layout._replace(counts=counts)), totals)
        self.last = table.lexicon, counts
        return table, list(tallies)

    def each_pair(
        self, lexicon: Lexicon, work: Callable[[Pair, Emissions], Result]
    ) -> list[Result]:
        """`work(pair, emissions)` for every pair, in the order of the corpus."""
        found: dict[int, Result] = {}
        for some in parallel_map(
            partial(self._each_pair, self._flat(lexicon), work), self.shards, self.jobs
        ):
            found |= some
        return [found[n] for n in range(len(self.corpus))]

    def _count(
        self,
        flat: Sequence[float],
        new_tally: Callable[[], Tally],
        posteriors: Expect[Tally],
        shard: Sequence[int],
    ) -> tuple[Sequence[float], Tally]:
        counts, tally = array("d", [0]) * len(flat), new_tally()
        for n in shard:
            rows = posteriors(tally, self.corpus[n], self._emissions(flat, n))
            for cells, row in zip(self.cells[n], rows, strict=False):
                for cell, p in zip(cells, row):  # noqa: B905 (a keyword slows the hottest loop)
                    counts[cell] += p
        return counts, tally

    def _each_pair(
        self, flat: Sequence[float], work: Callable[[Pair, Emissions], Result], shard: Sequence[int]
    ) -> dict[int, Result]:
        return {n: work(self.corpus[n], self._emissions(flat, n)) for n in shard}

    def _emissions(self, flat: Sequence[float], n: int) -> Emissions:
        return [[flat[cell] for cell in cells] for cells in self.cells[n]]

    def _flat(self, lexicon: Lexicon) -> Sequence[float]:
        """The probability of each numbered pair of words."""
        if self.last and lexicon is self.last[0]:
            divisors = [total or 1.0 for total in self.last[0].totals]
            each = map(divisors.__getitem__, self.layout.numbers)
            return array("d", map(truediv, self.last[1], each))
        flat, slots, start = array("d"), self.index.slots, 0
        words = self.index.spread(readable(lexicon, self.index.givens))
        for _, size in zip(words, self.layout.sizes, strict=True):
            extend(flat, [slots[v].p for v in self.layout.numbers[start : start + size]])
            start += size
        return flat


def in_batches(
    corpus: Corpus, jobs: int, lexicon: Lexicon, work: Callable[[Pair, Emissions], Result]
) -> Iterator[Result]:
    """`Cells.each_pair` for results too large to hold all at once, such as every posterior."""
    for batch in chunks(corpus, BATCH):
        yield from Cells(batch, jobs).each_pair(lexicon, work)
