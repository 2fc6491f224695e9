"""A compact phrase table for the decoder, which looks up only a few of its rows.

A plain dict of dicts works just as well. But a million rows of tuples take a long time to build
and a gigabyte to hold, so here a row stays as text and numbers until it is looked up.
"""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from alignbook.corpus import Word
from alignbook.errors import InputError
from alignbook.phrases.extraction import Phrase
from alignbook.phrases.table import Entry
from alignbook.probability import Probability
from alignbook.translation.log_linear import PhraseTable

SCORES = 4


class PackedTable(Mapping[Phrase, Mapping[Phrase, Sequence[Probability]]]):
    """The translations of `xs[n]` are `ys[starts[n]:starts[n + 1]]`, each with four `scores`.

    Phrases are stored with spaces between their words.
    """

    def __init__(
        self, xs: list[str], starts: "array[int]", ys: list[str], scores: "array[float]"
    ) -> None:
        self.xs, self.starts, self.ys, self.scores = xs, starts, ys, scores
        self._row = dict(zip(xs, range(len(xs)), strict=True))

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "PackedTable":
        """Pack entries in which equal x phrases are together. Missing scores are taken as 1.

        Examples:
            >>> PackedTable.of([Entry(("casa",), ("house",), (0.5,))])["casa",]
            {('house',): [0.5, 1.0, 1.0, 1.0]}
        """
        xs, starts, ys, scores = [], array("I", [0]), [], array("d")
        for x, row in groupby(entries, key=attrgetter("x")):
            for entry in row:
                ys.append(" ".join(entry.y))
                scores.extend((*entry.scores, 1, 1, 1, 1)[:SCORES])
            xs.append(" ".join(x))
            starts.append(len(ys))
        if len(table := cls(xs, starts, ys, scores)) < len(xs):
            raise InputError("the entries of one x phrase are not together; sort them")
        return table

    def __getitem__(self, x: Phrase) -> dict[Phrase, Sequence[Probability]]:
        n = self._row[" ".join(x)]
        return {
            _words(self.ys[k]): self.scores[SCORES * k : SCORES * (k + 1)].tolist()
            for k in range(self.starts[n], self.starts[n + 1])
        }

    def __iter__(self) -> Iterator[Phrase]:
        return map(_words, self._row)

    def __len__(self) -> int:
        return len(self._row)


def single_words(table: PhraseTable) -> frozenset[Word]:
    """The x words that the table can translate on their own."""
    if isinstance(table, PackedTable):
        return frozenset(x for x in table.xs if " " not in x)  # without unpacking the others
    return frozenset(x[0] for x in table if len(x) == 1)


def _words(text: str) -> Phrase:
    return tuple(text.split(" ")) if text else ()
