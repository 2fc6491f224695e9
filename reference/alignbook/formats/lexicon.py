"""Lexicons: as plain text, and as part of a saved model."""

from array import array
from collections.abc import Iterator
from itertools import chain
from math import inf
from typing import Any

from alignbook.corpus import NULL
from alignbook.fast.table import Block, Columns, Table, blocks_of
from alignbook.formats.archive import DamagedError, Pieces
from alignbook.models.lexicon import Lexicon


def lexicon_lines(lexicon: Lexicon, top: int | None = None) -> Iterator[str]:
    r"""`y TAB x TAB p` at full precision, with an empty first field for NULL.

    NULL comes first, then the y words in order, each with its `top` likeliest x words first.

    Examples:
        >>> list(lexicon_lines({"house": {"la": 0.25, "casa": 0.75}, NULL: {"la": 1.0}}))
        ['\tla\t1.0', 'house\tcasa\t0.75', 'house\tla\t0.25']
    """
    for v in sorted(lexicon, key=lambda v: v or ""):
        row = lexicon[v]
        for u in sorted(sorted(row), key=row.__getitem__, reverse=True)[:top]:
            yield f"{'' if v is NULL else v}\t{u}\t{float(row[u])!r}"


def pack_lexicon(lexicon: Lexicon) -> dict[str, Any]:
    """The lexicon as content for `archive.save`, with its columns laid end to end."""
    table = Table.of(lexicon)
    words, sizes, numbers, counts = zip(*blocks_of(table.columns), strict=True)
    return {
        "x_words": list(chain(*words)),
        "y_words": list(table.givens),
        "sizes": Pieces(sizes),
        "numbers": Pieces(numbers),
        "counts": Pieces(counts),
        "totals": array("d", table.totals),
    }


def unpack_lexicon(content: dict[str, Any]) -> Table:
    """The lexicon that `pack_lexicon` packed, from the content that `archive.load` reads."""
    givens, numbers, counts = content["y_words"], content["numbers"], content["counts"]
    words, sizes, totals = content["x_words"], content["sizes"], list(content["totals"])
    if not (
        len(words) == len(sizes)
        and sum(sizes) == len(numbers) == len(counts)
        and max(numbers, default=-1) < len(givens) == len(totals)
        and all(0 <= total < inf for total in totals)
    ):
        raise DamagedError("the parts of a lexicon do not fit together")
    return Table(givens, Columns(Block(words, sizes, numbers, counts)), totals)
