"""The four challenges' files, measures and baselines. The baselines are the package's own."""

from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from functools import partial
from pathlib import Path
from typing import Any

from alignbook.alignment.aer import Gold, evaluate
from alignbook.alignment.aligner import align
from alignbook.alignment.settings import Settings
from alignbook.alignment.vector import fits
from alignbook.corpus import X_GIVEN_Y, Corpus, Links, Sentence, Word, vocabulary
from alignbook.course.challenge import Contest, Trial
from alignbook.course.submission import Stop
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.formats.labels import read_classes, read_labels
from alignbook.formats.links import read_gold
from alignbook.formats.text import read_corpus, read_lines
from alignbook.models.classifier import plain_label
from alignbook.models.estimator import Classifier
from alignbook.oracle import shapes
from alignbook.phrases.table import phrase_table
from alignbook.translation import kneser_ney
from alignbook.translation.bleu import corpus_bleu
from alignbook.translation.decoder import Decoder
from alignbook.translation.log_linear import NOISY_CHANNEL, PhraseTable
from alignbook.translation.search import Limits

PHRASE_LENGTH, OPTIONS = 3, 10


def _corpus(folder: Path, name: str) -> list[tuple[list[Word], list[Word]]]:
    corpus = read_corpus(folder / f"{name}.x", folder / f"{name}.y")
    while corpus and not any(corpus[-1]):
        corpus = corpus[:-1]
    if not corpus:
        raise InputError(f"{folder / name}.x: has no sentences")
    return [(list(x), list(y)) for x, y in corpus]


def _with_gold(folder: Path) -> tuple[Corpus, list[Gold]]:
    corpus = _corpus(folder, "corpus")
    if not (gold := read_gold(folder / "corpus.gold", corpus=corpus)):
        raise InputError(f"{folder / 'corpus.gold'}: has no links")
    return corpus, gold


def _one_each(answer: Sized, wanted: Sized) -> None:
    if len(answer) != len(wanted):
        raise Stop(f"{len(wanted):,} answers were expected, but {len(answer):,} came.")


def _arabic() -> dict[str, list[str]]:
    def both(suffix: str) -> list[str]:
        return [s for part in ("test", "train") for s in _toy(f"arabic-{part}.{suffix}")]

    return {"corpus.x": both("ar"), "corpus.y": both("en"), "corpus.gold": _toy("arabic-test.gold")}


def _hotel(train: int, test: int, **suffixes: str) -> dict[str, list[str]]:
    parts = {"train": slice(train), "test": slice(-test, None)}
    files = {side: _toy(f"hotel.{suffix}") for side, suffix in suffixes.items()}
    return {f"{part}.{side}": files[side][cut] for part, cut in parts.items() for side in files}


def _toy(name: str) -> list[str]:
    return read_lines(toy.path(name))


def _alignment(folder: Path) -> Trial:
    corpus, gold = _with_gold(folder)

    def score(links: Sequence[Links]) -> float:
        _one_each(links := links[: len(gold)], gold)
        for n, (some, pair) in enumerate(zip(links, corpus, strict=False)):
            for link in sorted(some):
                if not fits({link}, pair):
                    raise Stop(f"The link {link} of corpus[{n}] is outside the pair. Count from 0.")
        return 100 * evaluate(links, gold).aer

    models = Settings("ibm1", X_GIVEN_Y), Settings("ibm1"), Settings("ibm2")
    baselines = [partial(align, corpus, model, engine=Fast()) for model in models]
    return Trial([corpus, len(gold)], score, baselines)


ALIGNMENT = Contest(
    "alignment error rate (%)",
    True,
    [
        "Model 1 in one direction",
        "Model 1 in both directions, with grow-diag-final-and",
        "Model 2 in both directions, with grow-diag-final-and",
    ],
    _arabic,
    _alignment,
    shapes.list_of(shapes.links),
)


def _stemming(folder: Path) -> Trial:
    corpus, gold = _with_gold(folder)

    def score(stems: Mapping[str, Mapping[Word, Word]]) -> float:
        stem_x, stem_y = lambda u: stems["x"].get(u, u), lambda v: stems["y"].get(v, v)
        links = align(corpus, "ibm1", stem_x=stem_x, stem_y=stem_y, engine=Fast())
        return 100 * evaluate(links[: len(gold)], gold).aer

    def cut(letters: slice) -> dict[str, dict[Word, Word]]:
        stems = {w: w[letters] for w in vocabulary(side for pair in corpus for side in pair)}
        return {"x": stems, "y": stems}

    return Trial([corpus], score, [partial(cut, slice(n)) for n in (None, 5, 4)])


_STEMS = shapes.table_of(shapes.word, shapes.word)

STEMMING = Contest(
    "alignment error rate (%)",
    True,
    ["whole words", "the first five letters", "the first four letters"],
    _arabic,
    _stemming,
    shapes.record(x=_STEMS, y=_STEMS),
)


def _classification(folder: Path) -> Trial:
    train, labels = read_classes(folder / "train.label", _corpus(folder, "train"))
    test = _corpus(folder, "test")
    truth = read_labels(folder / "test.label", test)

    def score(guesses: Sequence[str]) -> float:
        _one_each(guesses, truth)
        wrong = sum(plain_label(a) != plain_label(b) for a, b in zip(guesses, truth, strict=True))
        return 100 * wrong / len(truth)

    def predicted(model: str) -> list[str]:
        return Classifier(model, engine=Fast()).fit(train, labels).predict(test)

    commonest = [Counter(labels).most_common(1)[0][0]] * len(test)
    models = [partial(predicted, model) for model in ("1gm", "1gM1m")]
    return Trial([train, labels, test], score, [lambda: commonest, *models])


CLASSIFICATION = Contest(
    "classification error (%)",
    True,
    [
        "always the commonest class",
        "naive Bayes on the y side",
        "the unigram-IBM1 model with one topic, smoothed",
    ],
    partial(_hotel, 1000, 500, x="es", y="en", label="label"),
    _classification,
    shapes.list_of(shapes.word),
)


def _translation(folder: Path) -> Trial:
    train, test = _corpus(folder, "train"), _corpus(folder, "test")
    xs, text = [x for x, _ in test], [y for _, y in train]
    links = align(train, "diagonal", engine=Fast())
    table: dict[Any, dict[Any, Any]] = {}
    entries = phrase_table(train, links, PHRASE_LENGTH, only=xs)
    for entry in sorted(entries, key=lambda entry: -entry.scores[2]):
        if len(row := table.setdefault(entry.x, {})) < OPTIONS:
            row[entry.y] = tuple(entry.scores)

    def score(ys: Sequence[Sentence]) -> float:
        _one_each(ys, test)
        return corpus_bleu(ys, [[y] for _, y in test])

    def greedy(longest: int) -> list[Sentence]:
        return [_longest_first(x, table, longest) for x in xs]

    def noisy_channel() -> list[Sentence]:
        decoder = Decoder(table, kneser_ney.train(text, 2), NOISY_CHANNEL, Limits(distortion=0))
        return [decoder.translate(x).words for x in xs]

    simple = [partial(greedy, longest) for longest in (1, PHRASE_LENGTH)]
    return Trial([xs, table, text], score, [*simple, noisy_channel])


def _longest_first(x: Sentence, table: PhraseTable, longest: int) -> Sentence:
    """From the left, the longest phrase in the table becomes its first translation."""
    y: list[Word] = []
    while x:
        phrase = next((p for n in range(longest, 0, -1) if (p := tuple(x[:n])) in table), None)
        y += next(iter(table[phrase])) if phrase else x[:1]
        x = x[len(phrase) if phrase else 1 :]
    return y


TRANSLATION = Contest(
    "BLEU",
    False,
    [
        "each word's likeliest translation",
        "the longest phrase first, from left to right",
        "the noisy channel with a bigram model, and no reordering",
    ],
    partial(_hotel, 200, 100, x="es", y="en"),
    _translation,
    shapes.list_of(lambda y: shapes.phrase(y).split()),
)
