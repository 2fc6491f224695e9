"""Saving and loading a trained classifier."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from math import inf, isfinite
from typing import Any

from alignbook.corpus import Word
from alignbook.errors import InputError
from alignbook.formats import archive
from alignbook.formats.lexicon import pack_lexicon, unpack_lexicon
from alignbook.formats.text import File
from alignbook.models.classification.ensemble import Expert, View
from alignbook.models.classification.smoothing import Smoothing, Topic
from alignbook.models.em import Engine, reference
from alignbook.models.estimator import Classifier

KIND = "classifier"
SETTINGS = ("model", "components", "iterations", "direction", "seed")


def save_classifier(file: File, classifier: Classifier) -> None:
    """Write a fitted classifier whose labels are strings or numbers."""
    content = {
        "settings": {name: _plain(getattr(classifier, name)) for name in SETTINGS},
        "classes": list(map(_plain, classifier.classes_)),
        "priors": classifier.priors_,
        "experts": list(map(_pack_expert, classifier.experts_)),
    }
    archive.save(file, KIND, content)


def load_classifier(file: File, engine: Engine = reference) -> Classifier:
    """The classifier that `save_classifier` wrote, ready to predict on `engine`."""
    return archive.load(file, {KIND: _unpack}).set_params(engine=engine)


def _plain(value: Any) -> Any:
    value = value.item() if hasattr(value, "item") else value  # one of NumPy's scalars
    if not isinstance(value, str | int | float | None):
        raise InputError(f"cannot save {value!r}; labels must be strings or numbers")
    return value


def _pack_expert(expert: Expert) -> dict[str, Any]:
    return expert.view._asdict() | {
        "weight": expert.weight,
        "smoothing": asdict(expert.smoothing),
        "mixtures": [list(map(_pack_topic, topics)) for topics in expert.mixtures],
    }


def _pack_topic(topic: Topic) -> dict[str, Any]:
    packed: dict[str, Any] = {"prior": topic.prior}
    for name, words in ("y_words", topic.y_words), ("x_words", topic.x_words):
        packed[name] = {"words": list(words), "counts": array("d", words.values())}
    for name, table in ("bigrams", topic.bigrams), ("lexicon", topic.lexicon):
        if table is not None:
            packed[name] = pack_lexicon(table)
    if topic.positions is not None:
        packed["positions"] = [[key, list(map(float, p))] for key, p in topic.positions.items()]
    return packed


def _unpack(content: dict[str, Any]) -> Classifier:
    experts = list(map(_unpack_expert, content["experts"]))
    settings = {name: content["settings"][name] for name in SETTINGS}
    classifier = Classifier(**settings, smoothing=experts[0].smoothing)
    classifier.classes_, classifier.experts_ = list(map(_plain, content["classes"])), experts
    classifier.priors_ = _positive(content["priors"])
    sizes = {len(classifier.classes_), len(classifier.priors_), *(len(e.mixtures) for e in experts)}
    if len(sizes) != 1 or not classifier.classes_:
        raise ValueError("its parts disagree on the number of classes")
    return classifier


def _unpack_expert(content: dict[str, Any]) -> Expert:
    mixtures = [list(map(_unpack_topic, topics)) for topics in content["mixtures"]]
    if not (all(mixtures) and isfinite(content["weight"])):
        raise ValueError("an expert is incomplete")
    view = View(str(content["model"]), int(content["letters"]), bool(content["swap"]))
    return Expert(view, content["weight"], mixtures, Smoothing(**content["smoothing"]))


def _unpack_topic(content: dict[str, Any]) -> Topic:
    [prior] = _positive([content["prior"]])
    topic = Topic(prior, _unpack_words(content["y_words"]), _unpack_words(content["x_words"]))
    if "bigrams" in content:
        topic = topic._replace(bigrams=dict(unpack_lexicon(content["bigrams"])))
    if "lexicon" in content:
        topic = topic._replace(lexicon=unpack_lexicon(content["lexicon"]))
    if "positions" in content:
        if any(len(row) != key[1] + 1 or min(row) < 0 for key, row in content["positions"]):
            raise ValueError("a row of positions does not fit its sentence length")
        topic = topic._replace(positions={tuple(key): row for key, row in content["positions"]})
    return topic


def _unpack_words(content: dict[str, Any]) -> Mapping[Word, float]:
    return dict(zip(content["words"], _positive(content["counts"]), strict=True))


def _positive(numbers: Iterable[float]) -> list[float]:
    if not all(0 < number < inf for number in numbers):
        raise ValueError("a count or a prior is not a positive number")
    return list(numbers)
