"""A corpus turned inside out: for each x word, the pairs in which it occurs.

In a model whose words choose their positions independently, the E step for one x word reads and
writes only that word's column of the lexicon. So the work can go word by word, with the column
spread over a flat list that needs no hashing, and different words can go to different processes.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress
from operator import itemgetter
from struct import pack
from typing import TypeAlias

from alignbook.corpus import NULL, Corpus, Given, Word
from alignbook.fast.table import Column, Table
from alignbook.models.lexicon import Lexicon

MAX_SHARDS = 16
TOKENS_PER_SHARD = 20_000

Gather: TypeAlias = Callable[[list[float]], Sequence[float]]
Occurrence: TypeAlias = tuple[int, int, tuple[int, ...], Gather]
"""`(n, times, y, gather)`: a word occurs `times` times in pair `n`.

`y` holds the numbers of NULL and of that pair's y words; `gather(p)` is `[p[v] for v in y]`.
"""


class Index:
    """The `occurrences` of each x word, and the x words cut into `shards` of work."""

    def __init__(self, corpus: Corpus) -> None:
        y_counts = Counter(chain.from_iterable(y for _, y in corpus))
        self.givens: list[Given] = [NULL, *dict(y_counts.most_common())]  # hot words share a cache
        number = {v: k for k, v in enumerate(self.givens)}.__getitem__
        self.occurrences: dict[Word, list[Occurrence]] = defaultdict(list)
        for n, (x, y) in enumerate(corpus):
            numbers = (0, *map(number, y))
            gather: Gather = itemgetter(*numbers) if y else itemgetter(slice(1))
            once = (n, 1, numbers, gather)
            for u, times in Counter(x).items():
                self.occurrences[u].append(once if times == 1 else (n, times, numbers, gather))
        words = list(self.occurrences)
        count = min(MAX_SHARDS, 1 + y_counts.total() // TOKENS_PER_SHARD)
        self.shards = [words[k::count] for k in range(count)]

    def met(self, u: Word) -> list[int]:
        """The numbers of the y words that share a pair with `u`, and NULL's."""
        return list(set().union(*map(itemgetter(2), self.occurrences[u])))


class Reader:
    """Reads any lexicon one x word at a time, with the y words numbered as `index` has them."""

    def __init__(self, index: Index, lexicon: Lexicon) -> None:
        self.index = index
        self.totals: Sequence[float] = [1.0] * len(index.givens)
        self.table = lexicon if isinstance(lexicon, Table) else None
        self.common: Mapping[Word, float] = {}
        """The row that NULL and every y word share, as at the uniform start; or nothing."""
        if self.table is None:
            rows = [lexicon.get(v, {}) for v in index.givens]
            distinct = {id(row): row for row in rows}
            dicts = {key: row if type(row) is dict else dict(row) for key, row in distinct.items()}
            self.rows = [dicts[id(row)] for row in rows]
            if len(dicts) == 1:
                self.common = self.rows[0]
        elif self.table.givens == index.givens:
            self.totals = self.table.totals

    def column(self, u: Word) -> tuple[list[int], Sequence[float]]:
        """The y words that may produce `u`, and their counts, to be divided by `totals`."""
        table = self.table
        if table is not None and self.totals is table.totals:
            numbers, counts = table.columns.get(u, ((), ()))
            return list(numbers), counts
        met = self.index.met(u)
        if u in self.common:
            return met, [self.common[u]] * len(met)
        if table is None:
            rows = self.rows
            return met, [rows[v].get(u, 0.0) for v in met]
        entries = zip(*table.columns.get(u, ((), ())), strict=True)
        known = {table.givens[v]: count / table.totals[v] for v, count in entries}
        return met, [known.get(self.index.givens[v], 0.0) for v in met]

    def spread(self, words: Iterable[Word]) -> Iterator[tuple[Word, list[float]]]:
        """For each word `u`, a flat list `p` with `p[v]` = p(u|v).

        It is the same list each time, wiped and refilled.
        """
        p, totals = [0.0] * len(self.index.givens), self.totals
        for u in words:
            numbers, counts = self.column(u)
            for v, count in zip(numbers, counts, strict=True):
                p[v] = count / totals[v]
            yield u, p
            for v in numbers:
                p[v] = 0.0


def sparse_column(numbers: Sequence[int], counts: Sequence[float]) -> Column:
    """A column without its zeros."""
    if not all(counts):
        numbers, counts = list(compress(numbers, counts)), list(filter(None, counts))
    size = len(counts)  # `pack` converts numbers several times faster than `array` does
    return array("I", pack(f"{size}I", *numbers)), array("d", pack(f"{size}d", *counts))
