"""Tables of positions as other tools print them: Model 2's a(i | j, l, m), and the HMM's moves.

Each line has some whole numbers and then a probability. Here l is the length of y, and m of x.
"""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from alignbook.errors import InputError
from alignbook.formats.tables import Cell, read_cells
from alignbook.formats.text import File

GIZA_M = 100
"""What GIZA++ writes for m on every line of a table that does not depend on it."""


class PrintedPositions(NamedTuple):
    """`rows[context][i]`, and the numbers as they were written, to tell their precision."""

    rows: dict[tuple[int, ...], dict[int, float]]
    literals: list[str]


def read_positions(
    file: File, encoding: str = "utf-8", fields: str = "ijlm", from_zero: str = ""
) -> PrintedPositions:
    """Model 2's table, by `(j, l, m)` or by `(j, l)`. `fields` names the columns in their order.

    Positions count from 1, and i = 0 is NULL, unless `from_zero` names them.
    """
    if sorted(fields) not in (list("ijlm"), list("ijl")):
        raise InputError(f"the fields must be the letters ijlm or ijl in any order, not {fields!r}")
    cells = _whole_numbers(file, encoding, fields)
    if bad := _impossible(cells, fields, from_zero):
        readings = (("".join(order), zero) for zero in ("", "j") for order in permutations(fields))
        cures = [
            f"--fields {order}" + f" --from-zero {zero}" * bool(zero)
            for order, zero in readings
            if not _impossible(cells, order, zero)
        ]
        advice = f"; every line would be possible with {cures[0]}" if cures else ""
        raise InputError(f"{file}:{bad.line}: needs 0 <= i <= l and 1 <= j <= m{advice}")
    named = [_named(cell, fields, from_zero) for cell in cells]
    context = "jl" if all(values.get("m", GIZA_M) == GIZA_M for values in named) else "jlm"
    return _by_context(cells, named, context, file)


def read_transitions(file: File, encoding: str = "utf-8") -> PrintedPositions:
    """The HMM's table by `(k, l)`, from lines `k i l p`: the chance of state i after state k.

    States 1 to l are the words of y. NULL is state 0, or l + k if it follows word k. At the start
    of a sentence k is 0.
    """
    cells = _whole_numbers(file, encoding, "kil")
    named = [_named(cell, "kil") for cell in cells]
    for cell, values in zip(cells, named, strict=True):
        if max(values["k"], values["i"]) > 2 * values["l"]:
            raise InputError(f"{file}:{cell.line}: expected `k i l p`, with no state above 2l")
    return _by_context(cells, named, "kl", file)


def _whole_numbers(file: File, encoding: str, fields: str) -> list[Cell]:
    cells = read_cells(file, encoding, len(fields), f"`{' '.join(fields)}`")
    for cell in cells:
        if not all(key.isdecimal() and len(key) < 10 for key in cell.keys):
            raise InputError(f"{file}:{cell.line}: expected whole numbers for {', '.join(fields)}")
    if not cells:
        raise InputError(f"{file}: is empty")
    return cells


def _named(cell: Cell, fields: str, from_zero: str = "") -> dict[str, int]:
    return {
        name: int(key) + (name in from_zero) for name, key in zip(fields, cell.keys, strict=True)
    }


def _impossible(cells: Sequence[Cell], fields: str, from_zero: str) -> Cell | None:
    """The first line with a position that lies outside its sentence."""
    for cell in cells:
        at = _named(cell, fields, from_zero)
        if not (at["i"] <= at["l"] and 1 <= at["j"] <= at.get("m", at["j"])):
            return cell
    return None


def _by_context(
    cells: Sequence[Cell], named: Sequence[Mapping[str, int]], context: str, file: File
) -> PrintedPositions:
    rows: dict[tuple[int, ...], dict[int, float]] = {}
    for cell, values in zip(cells, named, strict=True):
        row = rows.setdefault(tuple(values[name] for name in context), {})
        if values["i"] in row:
            raise InputError(f"{file}:{cell.line}: a second number for `{' '.join(cell.keys)}`")
        row[values["i"]] = float(cell.literal)
    return PrintedPositions(rows, [cell.literal for cell in cells])
