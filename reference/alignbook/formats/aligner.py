"""Saved aligners: the settings, the stemmers' names, and the parameters of each direction."""

from typing import Any

from alignbook.alignment.aligner import TrainedAligner
from alignbook.alignment.settings import Settings
from alignbook.errors import InputError
from alignbook.formats import archive
from alignbook.formats.parameters import packing
from alignbook.formats.stemmers import NamedStemmer, load_stemmer
from alignbook.formats.text import File
from alignbook.inputs import as_plain
from alignbook.morphology.stemmers import Stemmer

KIND = "aligner"

LISTED = {"null": True, "spelling": True, "pooled": False, "alpha": None, "tension": None}
"""The options that the format lists for every model, with the values that stand for "not set"."""


def pack_settings(settings: Settings) -> dict[str, Any]:
    """The settings as one JSON object, as saved aligners and experiments' stored runs hold them."""
    always = ("model", "direction", "iterations", "start_iterations", "heuristic", "order")
    packed = {name: getattr(settings, name) for name in always} | LISTED | settings.chosen()
    return {name: as_plain(value) for name, value in packed.items()}


def unpack_settings(packed: dict[str, Any]) -> Settings:
    """The settings that `pack_settings` packed."""
    return Settings.of(**{k: v for k, v in packed.items() if k not in LISTED or v != LISTED[k]})


def save_aligner(file: File, aligner: TrainedAligner) -> None:
    """Write an aligner. Its stemmers are saved by name, so they must come from `load_stemmer`."""
    pack = packing(aligner.settings.stages[-1].model).pack
    content = {
        "settings": pack_settings(aligner.settings),
        "stem_x": _name(aligner.stem_x),
        "stem_y": _name(aligner.stem_y),
        "parameters": {way: pack(theta) for way, theta in aligner.parameters.items()},
    }
    archive.save(file, KIND, content)


def load_aligner(
    file: File, stem_x: Stemmer | None = None, stem_y: Stemmer | None = None
) -> TrainedAligner:
    """Read an aligner. A stemmer given here replaces the saved one, whose folder may have moved."""

    def build(content: Any) -> TrainedAligner:
        settings = unpack_settings(content["settings"])
        model = settings.build(settings.stages[-1], [])
        unpack = packing(type(model)).unpack
        parameters = {way: unpack(content["parameters"][way], model) for way in settings.directions}
        x, y = (
            given or (content[key] and load_stemmer(content[key]))
            for given, key in ((stem_x, "stem_x"), (stem_y, "stem_y"))
        )
        return TrainedAligner(settings, parameters, x, y)

    return archive.load(file, {KIND: build})


def _name(stemmer: Stemmer | None) -> str | None:
    if stemmer is None:
        return None
    if isinstance(stemmer, NamedStemmer):
        return stemmer.name
    raise InputError("only stemmers from `load_stemmer` can be saved; stem the corpus yourself")
