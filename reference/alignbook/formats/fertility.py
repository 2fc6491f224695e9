"""How the parameters of Models 3, 4 and 5 are saved."""

from array import array
from itertools import chain, islice
from typing import Any

from alignbook.formats.archive import paired
from alignbook.formats.lexicon import pack_lexicon, unpack_lexicon
from alignbook.models.choices import ChoiceTable
from alignbook.models.fertility import Parameters
from alignbook.models.fertility_em import FertilityModel
from alignbook.models.jumps import Jumps


def pack_fertility(theta: Parameters) -> dict[str, Any]:
    """The parameters as content for `archive.save`."""
    return {
        "lexicon": pack_lexicon(theta.lexicon),
        "fertility": _pack_table(theta.fertility),
        "distortion": _pack_table(theta.distortion),
        "p1": float(theta.p1),
        "x_classes": list(theta.x_classes.items()),
        "y_classes": list(theta.y_classes.items()),
        "trust": list(theta.trust.items()),
        "jumps": list(theta.jumps.weights.items()),
        "null": theta.jumps.null,
    }


def unpack_fertility(packed: dict[str, Any], model: FertilityModel) -> Parameters:
    """The parameters that `pack_fertility` packed."""
    return Parameters(
        unpack_lexicon(packed["lexicon"]),
        _unpack_table(packed["fertility"]),
        _unpack_table(packed["distortion"]),
        float(packed["p1"]),
        {u: int(number) for u, number in packed["x_classes"]},
        {v: int(number) for v, number in packed["y_classes"]},
        {v: float(trust) for v, trust in packed["trust"]},
        Jumps({int(d): float(weight) for d, weight in packed["jumps"]}, float(packed["null"])),
    )


def _pack_table(table: ChoiceTable) -> dict[str, Any]:
    return {
        "rows": [[context, list(row)] for context, row in table.items()],
        "probabilities": array("d", chain.from_iterable(row.values() for row in table.values())),
    }


def _unpack_table(packed: dict[str, Any]) -> ChoiceTable:
    flat, table = iter(packed["probabilities"]), {}
    for context, outcomes in packed["rows"]:
        row = paired(outcomes, list(islice(flat, len(outcomes))))
        table[tuple(context) if isinstance(context, list) else context] = row
    return table
