"""The E step a whole pair at a time, for models in which word order matters.

Every pair of words that ever meet gets a number. The lexicon and its counts are then two flat
arrays, and a sentence pair is a grid of numbers that index them.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import partial
from operator import truediv
from typing import TypeVar

from alignbook.corpus import Alignment, Corpus, Pair, Word, vocabulary
from alignbook.fast.index import Index, numbered_givens, readable, shard_count
from alignbook.fast.table import Block, Columns, Counts, Table, extend
from alignbook.fast.unroll import unrolled
from alignbook.models.lexicon import Emissions, Lexicon, Posteriors
from alignbook.work import parallel_map

MAX_SHARDS = 4  # fewer than Model 1's: each of these hands back a count for every pair of words

Tally = TypeVar("Tally")
Expect = Callable[[Tally, Pair, Emissions], Posteriors]

READ = "def read(flat, grid): return [(<flat[c#],>) for <c#,> in grid]"
ADD = """
def add(flat, grid, rows):
    for (<c#,>), (<p#,>) in zip(grid, rows):
        <flat[c#] += p#;>
"""
MERGE = """
def merge(numbers, parts, totals):
    for v, <count#,> in zip(numbers, *parts):
        yield (count := <count# +>)
        totals[v] += count
"""


class Grid:
    """A corpus as grids of word-pair numbers, cut into shards by the length of `y`."""

    def __init__(self, corpus: Corpus, jobs: int) -> None:
        self.corpus, self.jobs = corpus, jobs
        words = vocabulary(x for x, _ in corpus)
        self.index = index = Index(corpus, numbered_givens(corpus), words)
        self.layout = Block.empty(words, len(index.givens))
        self.last: tuple[Table, Sequence[float]] | None = None
        """The lexicon that was counted last, and its counts, which are already in order."""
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

    def compile(self, *templates: str) -> None:
        """Write these out for every length now, or each iteration's new processes would have to."""
        for template in templates:
            self.index.kernels(template)

    def expect(
        self, lexicon: Lexicon, new_tally: Callable[[], Tally], posteriors: Expect[Tally]
    ) -> tuple[Counts, list[Tally]]:
        """Count links by their `posteriors`, which keeps its other counts in one tally a shard."""
        self.compile(READ, ADD)
        work = partial(self._count, self._flat(lexicon), new_tally, posteriors)
        parts, tallies = zip(*parallel_map(work, self.shards, self.jobs), strict=True)
        counts, totals = array("d"), [0.0] * len(self.index.givens)
        counts.extend(unrolled(MERGE, len(parts))(self.layout.numbers, parts, totals))
        table = Counts(self.index.givens, Columns(self.layout._replace(counts=counts)), totals)
        self.last = table.lexicon, counts
        return table, list(tallies)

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
        posteriors: Expect[Tally],
        shard: Sequence[int],
    ) -> tuple[Sequence[float], Tally]:
        counts, tally = array("d", [0]) * len(flat), new_tally()
        for n in shard:
            rows = posteriors(tally, self.corpus[n], self._emissions(flat, n))
            unrolled(ADD, len(self.index.ys[n]))(counts, self.cells[n], rows)
        return counts, tally

    def _decode(
        self,
        flat: Sequence[float],
        best: Callable[[Pair, Emissions], Alignment],
        shard: Sequence[int],
    ) -> dict[int, Alignment]:
        return {n: best(self.corpus[n], self._emissions(flat, n)) for n in shard}

    def _emissions(self, flat: Sequence[float], n: int) -> Emissions:
        t: Emissions = unrolled(READ, len(self.index.ys[n]))(flat, self.cells[n])
        return t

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
