"""A lexicon on arrays: ten bytes for a word pair, where a dict spends about a hundred."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain, compress, pairwise
from struct import pack
from typing import Any, NamedTuple, TypeAlias

from alignbook.corpus import Given, Word
from alignbook.models.lexicon import Lexicon
from alignbook.probability import Probability

Column: TypeAlias = "tuple[array[int], array[float]]"
"""For one x word: the numbers of the y words that can produce it, and a count for each."""


def extend(numbers: "array[Any]", more: Sequence[float]) -> None:
    """`numbers.extend(more)`, several times faster."""
    numbers.frombytes(pack(f"{len(more)}{numbers.typecode}", *more))


class Block(NamedTuple):
    """The columns of some x words, laid end to end."""

    words: Sequence[Word]
    sizes: "array[int]"
    numbers: "array[int]"
    counts: "array[float]"

    @staticmethod
    def empty(words: Sequence[Word], givens: int) -> "Block":
        """A block still to be filled, for so many y words: two bytes can usually number them."""
        return Block(words, array("I"), array("H" if givens <= 2**16 else "I"), array("d"))


class Columns(Mapping[Word, Column]):
    """The column of each x word, cut from its block when it is asked for, without its zeros."""

    def __init__(self, *blocks: Block) -> None:
        self.blocks = blocks

    @cached_property
    def _places(self) -> dict[Word, tuple[Block, int, int]]:
        return {
            u: (block, *ends)
            for block in self.blocks
            for u, ends in zip(block.words, pairwise([0, *accumulate(block.sizes)]), strict=True)
        }

    def __getitem__(self, u: Word) -> Column:
        block, start, end = self._places[u]
        numbers, counts = block.numbers[start:end], block.counts[start:end]
        if all(counts):
            return numbers, counts
        return array(numbers.typecode, compress(numbers, counts)), array("d", filter(None, counts))

    def __contains__(self, u: object) -> bool:
        return u in self._places

    def __iter__(self) -> Iterator[Word]:
        return chain.from_iterable(block.words for block in self.blocks)

    def __len__(self) -> int:
        return sum(len(block.words) for block in self.blocks)


def blocks_of(columns: Mapping[Word, Column]) -> Sequence[Block]:
    """The columns as one or more blocks, with no zeros."""
    if isinstance(columns, Columns) and all(all(block.counts) for block in columns.blocks):
        return columns.blocks
    whole = Block(list(columns), array("I"), array("I"), array("d"))
    for numbers, counts in columns.values():
        whole.sizes.append(len(numbers))
        extend(whole.numbers, numbers)
        whole.counts.extend(counts)
    return [whole]


@dataclass(frozen=True, eq=False, repr=False)
class Table(Mapping[Given, Mapping[Word, Probability]]):
    r"""A `Lexicon` kept as counts, by x word: $p(u \mid v)$ is a count over `totals[v]`.

    It reads like any other lexicon, `table[v][u]`, but the first such read unpacks all of it
    into dicts. To use a large table on a little text, take `restricted_to` that text first.

    Examples:
        >>> table = Table([None, "house"], {"casa": (array("I", [1]), array("d", [3]))}, [0, 4])
        >>> dict(table)
        {'house': {'casa': 0.75}}
    """

    givens: Sequence[Given]
    """The y words, in the order of their numbers."""
    columns: Mapping[Word, Column]
    totals: Sequence[float]
    """For each y word, what its counts are divided by; 0 if it has no row."""

    @staticmethod
    def of(lexicon: Lexicon) -> "Table":
        """The same probabilities as any `lexicon`, on arrays."""
        if isinstance(lexicon, Table):
            return lexicon
        columns: dict[Word, Column] = {}
        for v, row in enumerate(lexicon.values()):
            for u, p in row.items():
                if u not in columns:
                    columns[u] = array("I"), array("d")
                columns[u][0].append(v)
                columns[u][1].append(p)
        return Table(list(lexicon), columns, [1.0] * len(lexicon))

    def restricted_to(self, x_words: Iterable[Word]) -> Lexicon:
        """The entries for these x words only, as plain dicts. Every row is still there."""
        rows: list[dict[Word, Probability]] = [{} for _ in self.givens]
        totals = self.totals
        for u in dict.fromkeys(x_words):
            for v, count in zip(*self.columns.get(u, ((), ())), strict=True):
                rows[v][u] = count / totals[v]
        return {v: rows[number] for v, number in self._numbers.items()}

    @cached_property
    def _numbers(self) -> dict[Given, int]:
        return {v: number for number, v in enumerate(self.givens) if self.totals[number]}

    @cached_property
    def _rows(self) -> Lexicon:
        return self.restricted_to(self.columns)

    def __getitem__(self, v: Given) -> Mapping[Word, Probability]:
        return self._rows[v]

    def __contains__(self, v: object) -> bool:
        return v in self._numbers

    def __iter__(self) -> Iterator[Given]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} y words by {len(self.columns):,} x words>"


class Counts(Table):
    """Expected counts on arrays: `counts[v][u]` is the count itself, not yet divided."""

    def __init__(
        self, givens: Sequence[Given], columns: Mapping[Word, Column], totals: Sequence[float]
    ) -> None:
        super().__init__(givens, columns, [float(total > 0) for total in totals])
        self.lexicon = Table(givens, columns, totals)
        """Eq. 16 at no cost: the same arrays, read with each row's total as the divisor."""
