"""Saved aligners: the settings, the stemmers' names, and the parameters of each direction."""

from array import array
from dataclasses import asdict
from itertools import accumulate, chain, islice, pairwise
from typing import Any

from alignbook.alignment.agreement import model as agreement
from alignbook.alignment.agreement.word_jumps import BUCKETS, WordJumps
from alignbook.alignment.aligner import Aligner
from alignbook.alignment.settings import Settings
from alignbook.corpus import BOTH
from alignbook.errors import InputError
from alignbook.formats import archive
from alignbook.formats.lexicon import pack_lexicon, unpack_lexicon
from alignbook.formats.stemmers import NamedStemmer, load_stemmer
from alignbook.formats.text import File
from alignbook.models import diagonal, hmm, ibm2
from alignbook.models.jumps import Jumps
from alignbook.morphology.stemmers import Stemmer
from alignbook.work import chunks

KIND = "aligner"


def save_aligner(file: File, aligner: Aligner) -> None:
    """Write an aligner. Its stemmers are saved by name, so they must come from `load_stemmer`."""
    model = aligner.settings.model
    content = {
        "settings": asdict(aligner.settings),
        "stem_x": _name(aligner.stem_x),
        "stem_y": _name(aligner.stem_y),
        "parameters": {way: _pack(model, theta) for way, theta in aligner.parameters.items()},
    }
    archive.save(file, KIND, content)


def load_aligner(
    file: File, stem_x: Stemmer | None = None, stem_y: Stemmer | None = None
) -> Aligner:
    """Read an aligner. A stemmer given here replaces the saved one, whose folder may have moved."""

    def build(content: Any) -> Aligner:
        settings = Settings(**content["settings"])
        ways = [BOTH] if settings.model == "agreement" else settings.directions
        parameters = {way: _unpack(settings, content["parameters"][way]) for way in ways}
        x, y = (
            given or (content[key] and load_stemmer(content[key]))
            for given, key in ((stem_x, "stem_x"), (stem_y, "stem_y"))
        )
        return Aligner(settings, parameters, x, y)

    return archive.load(file, {KIND: build})


def _name(stemmer: Stemmer | None) -> str | None:
    if stemmer is None:
        return None
    if isinstance(stemmer, NamedStemmer):
        return stemmer.name
    raise InputError("only stemmers from `load_stemmer` can be saved; stem the corpus yourself")


def _pack(model: str, theta: Any) -> dict[str, Any]:
    if model == "agreement":
        return _pack_agreement(theta)
    packed: dict[str, Any] = {"lexicon": pack_lexicon(theta if model == "ibm1" else theta.lexicon)}
    if model == "ibm2":
        packed["contexts"] = list(theta.positions)
        packed["positions"] = array("d", chain.from_iterable(theta.positions.values()))
    elif model == "diagonal":
        packed |= {"tension": theta.tension, "null": theta.null}
    elif model == "hmm":
        packed |= {"jumps": [w for _, w in sorted(theta.jumps.weights.items())]}
        packed |= {"null": theta.jumps.null}
    return packed


def _unpack(settings: Settings, packed: Any) -> Any:
    if settings.model == "agreement":
        return _unpack_agreement(packed, settings.spelling)
    lexicon = unpack_lexicon(packed["lexicon"])
    if settings.model == "ibm2":
        contexts, flat = list(map(tuple, packed["contexts"])), packed["positions"]
        ends = [0, *accumulate(y_length + 1 for _, y_length, *_ in contexts)]
        if ends[-1] != len(flat):
            raise ValueError("the positions do not fit their contexts")
        rows = (flat[start:end] for start, end in pairwise(ends))
        return ibm2.Parameters(lexicon, dict(zip(contexts, rows, strict=True)), settings.pooled)
    if settings.model == "diagonal":
        return diagonal.Parameters(lexicon, float(packed["tension"]), float(packed["null"]))
    if settings.model == "hmm":
        reach = len(packed["jumps"]) // 2
        weights = dict(zip(range(-reach, reach + 1), map(float, packed["jumps"]), strict=True))
        return hmm.Parameters(lexicon, Jumps(weights, float(packed["null"])))
    return lexicon


def _pack_agreement(theta: agreement.Parameters) -> dict[str, Any]:
    return {
        "links": [[v, list(row)] for v, row in theta.counts.items()],
        "counts": array("d", chain.from_iterable(row.values() for row in theta.counts.values())),
        "frequencies": [list(side.items()) for side in (theta.x_frequencies, theta.y_frequencies)],
        "strength": theta.strength,
        "jumps": [
            {"words": list(side.counts), "counts": array("d", chain(*side.counts.values()))}
            for side in theta.jumps or ()
        ],
    }


def _unpack_agreement(packed: Any, spelling: bool) -> agreement.Parameters:
    flat = iter(packed["counts"])
    counts = {v: dict(zip(us, islice(flat, len(us)), strict=True)) for v, us in packed["links"]}
    x_words, y_words = map(dict, packed["frequencies"])
    along_y, along_x = (
        WordJumps(dict(zip(side["words"], chunks(side["counts"], BUCKETS), strict=True)))
        for side in packed["jumps"]
    )
    return agreement.Parameters(
        counts, x_words, y_words, spelling, float(packed["strength"]), (along_y, along_x)
    )
