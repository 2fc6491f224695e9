"""Saving and loading a trained classifier. The file calls the members of an ensemble `experts`."""

from array import array
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from math import inf, isfinite
from typing import Any

from alignbook.corpus import NULL, Given, Word
from alignbook.errors import InputError
from alignbook.formats import archive
from alignbook.formats.lexicon import pack_lexicon, unpack_lexicon
from alignbook.formats.text import File
from alignbook.inputs import as_plain
from alignbook.models.classification.class_lexicon import ClassModel1Half
from alignbook.models.classification.ensemble import View
from alignbook.models.classification.members import NGRAMS_OF, Member, MixtureMember, NgramMember
from alignbook.models.classification.ngrams import NgramModel, estimate_ngrams
from alignbook.models.classification.smoothing import Learnt, Smoothing
from alignbook.models.classification.training import Ensemble
from alignbook.models.classification.variants import VARIANTS, WITH_WORD_CLASSES, Variant
from alignbook.models.em import Engine, reference
from alignbook.models.estimator import Classifier
from alignbook.models.ibm2 import Positions
from alignbook.models.mixture import Component, Mixture
from alignbook.vocabulary import PREPARATIONS, Vocabulary, preparation_of
from alignbook.work import chunks

KIND = "classifier"
SETTINGS = ("model", "components", "iterations", "direction", "seed", "word_classes")


def save_classifier(file: File, classifier: Classifier) -> None:
    """Write a fitted classifier whose labels are strings or numbers."""
    members, weights, priors = classifier.trained
    settings = classifier.get_params() | {"model": classifier.model_name}
    content = {
        "settings": {name: _plain(settings[name]) for name in SETTINGS},
        "classes": list(map(_plain, classifier.classes_)),
        "priors": priors,
        "experts": list(map(_pack_member, members, weights)),
        "preparation": [known.preparation for known in classifier.vocabularies_],
    }
    archive.save(file, KIND, content)


def load_classifier(file: File, engine: Engine = reference) -> Classifier:
    """The classifier that `save_classifier` wrote, ready to predict on `engine`."""
    return archive.load(file, {KIND: _unpack}).set_params(engine=engine)


def _plain(value: Any) -> Any:
    if not isinstance(plain := as_plain(value), str | int | float | None):
        raise InputError(f"cannot save {value!r}; labels must be strings or numbers")
    return plain


def _pack_member(member: Member, weight: float) -> dict[str, Any]:
    packed = member.view._asdict() | {"weight": weight, "smoothing": asdict(member.smoothing)}
    if isinstance(member, NgramMember):
        return packed | {"ngrams": list(map(_pack_ngrams, member.models))}
    if isinstance(half := member.model.translation, ClassModel1Half):
        packed["x_classes"] = _pack_words(half.x_classes, "classes", "I")
        packed["y_classes"] = _pack_words(half.y_classes, "classes", "I")
        packed["membership"] = _pack_words(half.membership, "probabilities")
    packed["mixtures"] = [
        [_pack_topic(prior, topic, member.model) for prior, topic in zip(*mixture, strict=True)]
        for mixture in member.mixtures
    ]
    return packed


def _pack_ngrams(model: NgramModel) -> dict[str, Any]:
    """Only the longest n-grams, since the counts of the others follow from theirs."""
    longest = max(map(len, model), default=0)
    words: dict[Given, int] = {}
    numbers, counts = array("I"), array("I")
    for history in (history for history in model if len(history) == longest):
        start = [words.setdefault(w, len(words)) for w in history]
        for v, count in model[history].counts.items():
            numbers.extend([*start, words.setdefault(v, len(words))])
            counts.append(int(count))
    return {"order": longest + 1, "words": list(words), "numbers": numbers, "counts": counts}


def _pack_topic(prior: float, topic: Component, model: Variant) -> dict[str, Any]:
    packed: dict[str, Any] = {"prior": prior}
    for key, half, learnt in zip(("y_words", "x_words"), model, topic, strict=True):
        packed[key] = _pack_words(learnt.words, "counts")
        for name in half.tables:
            pack = _pack_positions if name == "positions" else pack_lexicon
            packed[name] = pack(getattr(learnt, name))
    return packed


def _pack_words(values: Mapping[Word, float], key: str, typecode: str = "d") -> dict[str, Any]:
    return {"words": list(values), key: array(typecode, values.values())}


def _pack_positions(positions: Any) -> Any:
    return [[key, list(map(float, row))] for key, row in positions.items()]


def _unpack(content: dict[str, Any]) -> Classifier:
    classes, priors = list(map(_plain, content["classes"])), _positive(content["priors"])
    members = [_unpack_member(packed, len(classes)) for packed in content["experts"]]
    weights = [packed["weight"] for packed in content["experts"]]
    if not (members and all(map(isfinite, weights)) and len(priors) == len(classes) > 0):
        raise archive.DamagedError("its classes, priors and members do not fit together")
    settings = {name: value for name, value in content["settings"].items() if name in SETTINGS}
    classifier = Classifier(**settings, smoothing=members[0].smoothing)
    classifier.classes_, classifier.ensemble_ = classes, Ensemble(members, weights, priors)
    sides = classifier.ensemble_.words()
    preparations = content.get("preparation") or [preparation_of(w, "plain") for w in sides]
    if not set(preparations) <= set(PREPARATIONS):
        raise archive.DamagedError("its preparation is unknown")
    classifier.vocabularies_ = list(map(Vocabulary, sides, preparations))
    return classifier


def _unpack_member(content: dict[str, Any], classes: int) -> Member:
    view = View(str(content["model"]), int(content["letters"]), bool(content["swap"]))
    smoothing = Smoothing(**content["smoothing"])
    by_class = content["ngrams" if view.model in NGRAMS_OF else "mixtures"]
    if len(by_class) != classes or not all(by_class):
        raise archive.DamagedError("a member does not have a model for each class")
    if view.model in NGRAMS_OF:
        return NgramMember(view, [_unpack_ngrams(c, smoothing) for c in by_class], smoothing)
    model = _unpack_variant(content)
    return MixtureMember(view, model, [_unpack_mixture(c, model) for c in by_class], smoothing)


def _unpack_ngrams(content: dict[str, Any], smoothing: Smoothing) -> NgramModel:
    order, words, counts = content["order"], content["words"], _positive(content["counts"])
    if content["numbers"].typecode != "I" or max(content["numbers"], default=-1) >= len(words):
        raise archive.DamagedError("an n-gram has a word that is not listed")
    running = tuple(words[number] for number in content["numbers"])
    if order not in (1, 3) or len(running) % order or NULL in running[order - 1 :: order]:
        raise archive.DamagedError("an n-gram is neither a trigram nor a group of letters")
    ngrams = [(row[:-1], row[-1]) for row in chunks(running, order)]
    return estimate_ngrams(archive.paired(ngrams, counts), smoothing.discount)


def _unpack_variant(content: dict[str, Any]) -> Variant:
    if content["model"] in VARIANTS:
        return VARIANTS[content["model"]]
    if content["model"] not in WITH_WORD_CLASSES:
        raise archive.DamagedError(f"unknown model {content['model']!r}")
    translation = ClassModel1Half(
        _unpack_words(content["x_classes"], "classes"),
        _unpack_words(content["y_classes"], "classes"),
        _unpack_words(content["membership"], "probabilities"),
    )
    return Variant(WITH_WORD_CLASSES[content["model"]], translation)


def _unpack_mixture(topics: list[dict[str, Any]], model: Variant) -> Mixture:
    components = []
    for topic in topics:
        halves = []
        for key, half in zip(("y_words", "x_words"), model, strict=True):
            tables = {name: _unpack_table(name, topic[name]) for name in half.tables}
            halves.append(Learnt(_unpack_words(topic[key], "counts"), **tables))
        components.append(Component(*halves))
    return Mixture(_positive([topic["prior"] for topic in topics]), components)


def _unpack_table(name: str, content: Any) -> Any:
    if name == "positions":
        return _unpack_positions(content)
    return dict(unpack_lexicon(content)) if name == "bigrams" else unpack_lexicon(content)


def _unpack_positions(rows: Any) -> Positions:
    if any(len(row) != key[1] + 1 or min(row) < 0 for key, row in rows):
        raise archive.DamagedError("a row of positions does not fit its sentence length")
    return {tuple(key): row for key, row in rows}


def _unpack_words(content: dict[str, Any], key: str) -> dict[Word, Any]:
    if NULL in content["words"]:
        raise archive.DamagedError("a word is missing from a list of words")
    return archive.paired(content["words"], _positive(content[key]))


def _positive(numbers: Iterable[Any]) -> list[Any]:
    if not all(0 < number < inf for number in numbers):
        raise archive.DamagedError("a count or a prior is not a positive number")
    return list(numbers)
