"""An index of a corpus: for each x word, the pairs in which it occurs.

In a model whose words choose their positions independently, the E step for one x word reads and
writes only that word's column of the lexicon. So the work can go word by word, with the column
spread over one `Slot` for each y word, and different words can go to different processes.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, cycle
from typing import TypeAlias

from alignbook.corpus import NULL, Corpus, Given, Word
from alignbook.fast.table import Table
from alignbook.fast.unroll import Kernel, unrolled
from alignbook.models.lexicon import Lexicon

MAX_SHARDS = 16
TOKENS_PER_SHARD = 20_000  # for two shards; each further doubling needs four times the text

TOTAL = "def total(y): <v#,> = y; return <v#.p +>"
ROW = "def row(y): <v#,> = y; return <v#.p,>"


class Slot:
    """What is known about one y word `v`, while the work is on one x word `u`."""

    __slots__ = ("divisor", "p", "shares", "total")

    def __init__(self) -> None:
        self.p = 0.0  # p(u | v)
        self.shares = 0.0  # what the occurrences of u have added so far
        self.total = 0.0  # the new counts of v, over all x words so far
        self.divisor = 1.0  # the same from the iteration before


Occurrence: TypeAlias = tuple[int, float, tuple[Slot, ...]]
"""`(n, times, y)`: a word occurs `times` times in pair `n`, whose `y` has these slots."""

Rows: TypeAlias = Sequence[Mapping[Word, float]]
Readable: TypeAlias = Table | Rows


def readable(lexicon: Lexicon, givens: Sequence[Given]) -> Readable:
    """The lexicon in a form that can be sent to a worker: a `Table`, or a dict for each y word.

    Rows that are one object, as all are in the uniform lexicon, are not copied apart.
    """
    if isinstance(lexicon, Table):
        return lexicon
    rows = [lexicon.get(v, {}) for v in givens]
    distinct = {id(row): row for row in rows}
    dicts = {key: row if type(row) is dict else dict(row) for key, row in distinct.items()}
    return [dicts[id(row)] for row in rows]


def numbered_givens(corpus: Corpus) -> list[Given]:
    """NULL, then the y words, commonest first, so that the busy slots lie close together."""
    return [NULL, *dict(Counter(chain.from_iterable(y for _, y in corpus)).most_common())]


def shard_count(corpus: Corpus) -> int:
    """Into how many parts to cut the work: a power of two, so that it divides evenly."""
    count, tokens = 1, sum(len(y) for _, y in corpus)
    while count < MAX_SHARDS and tokens >= TOKENS_PER_SHARD * count**2:
        count *= 2
    return count


def word_shards(corpus: Corpus) -> list[list[Word]]:
    """The x words, divided into shards of about equal work.

    They are dealt out like cards, commonest first, and every other round is dealt in reverse.
    """
    shards: list[list[Word]] = [[] for _ in range(shard_count(corpus))]
    words = Counter(chain.from_iterable(x for x, _ in corpus)).most_common()
    for (u, _), shard in zip(words, cycle(shards + shards[::-1])):
        shard.append(u)
    return shards


class Index:
    """The `occurrences` of some x `words`, and a slot for each of the corpus's `givens`."""

    def __init__(self, corpus: Corpus, givens: Sequence[Given], words: Iterable[Word]) -> None:
        self.corpus, self.givens, self.slots = corpus, givens, [Slot() for _ in givens]
        self.slot_of = dict(zip(givens, self.slots, strict=True))
        self.occurrences: dict[Word, list[Occurrence]] = {u: [] for u in words}
        occurrences = self.occurrences.get
        for n, (x, y) in enumerate(corpus):
            slots = self.slots[0], *map(self.slot_of.__getitem__, y)
            once = n, 1.0, slots
            oftener: dict[float, Occurrence] = {}
            for u in x:
                if (found := occurrences(u)) and found[-1][0] == n:
                    times = found[-1][1] + 1
                    found[-1] = oftener.setdefault(times, (n, times, slots))
                elif found is not None:
                    found.append(once)

    @cached_property
    def ys(self) -> list[list[int]]:
        """Each `y` as numbers, after NULL's."""
        number = {v: k for k, v in enumerate(self.givens)}.__getitem__
        return [[0, *map(number, y)] for _, y in self.corpus]

    def met(self, u: Word) -> list[int]:
        """The numbers of the y words that share a pair with `u`, and NULL's."""
        ys = self.ys
        return list(set().union(*[ys[n] for n, _, _ in self.occurrences[u]]))

    def kernels(self, template: str) -> list[Kernel]:
        """For each pair, the function in `template` written out for the length of its `y`."""
        return [unrolled(template, len(y) + 1) for _, y in self.corpus]

    def spread(self, lexicon: Readable, words: Iterable[Word] | None = None) -> Iterator[Word]:
        """Each x word `u` in turn, while the `p` of every slot that it meets is $p(u | v)$."""
        words = self.occurrences if words is None else words
        if isinstance(lexicon, Table):
            return self._spread_table(lexicon, words)
        return self._spread_rows(lexicon, words)

    def _spread_rows(self, rows: Rows, words: Iterable[Word]) -> Iterator[Word]:
        for u in words:
            for v in self.met(u):
                self.slots[v].p = float(rows[v].get(u, 0))
            yield u

    def _spread_table(self, table: Table, words: Iterable[Word]) -> Iterator[Word]:
        spare, totals = Slot(), table.totals
        slots = [self.slot_of.get(v, spare) for v in table.givens]
        for slot in self.slots:
            slot.p = 0.0
        for u in words:
            numbers, counts = table.columns.get(u, ((), ()))
            for v, count in zip(numbers, counts, strict=True):
                slots[v].p = count / totals[v]
            yield u
            for v in numbers:
                slots[v].p = 0.0
