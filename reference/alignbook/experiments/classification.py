"""Paper A's protocol: train and test each classifier on many random splits of a labelled corpus.

Every classifier meets the same splits, so their errors can be compared in pairs. The tables and
the figure are in `classification_report`.
"""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import asdict, dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from alignbook import __version__
from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError
from alignbook.experiments.resume import RESULTS_SINCE, digest, resumable
from alignbook.formats.text import File
from alignbook.inputs import as_column, as_corpus, as_list, as_number, as_plain, as_whole_number
from alignbook.models.classification.ensemble import NGRAMS
from alignbook.models.classification.selection import CANDIDATES
from alignbook.models.classifier import as_labels, one_spelling
from alignbook.models.estimator import Classifier
from alignbook.work import Report, silent

PAPER_MODELS = ("1gm", "1g1gm", "1gM1m")

Results: TypeAlias = dict[str, Any]
"""JSON: `settings`, `corpus` statistics, `classes`, and a list of `points`.

A point has a `model`, its `components`, its `errors` in per cent on splits 0, 1, ..., and its
`confusion` matrix summed over them, with a row for each true class.
"""


class Run(NamedTuple):
    """One classifier on one split."""

    model: str
    components: int | str
    split: int

    def __str__(self) -> str:
        return f"{self.model}, T = {self.components}, split {self.split}"


def plan(
    models: Sequence[str] = PAPER_MODELS,
    components: Sequence[int | str] = CANDIDATES,
    splits: Sequence[int] = (30,),
) -> list[Run]:
    """Every model with every number of `components`, on the matching number of `splits`.

    The last number of splits also serves for any further components. The model `ngrams` has no
    topics, so it runs with one component only, on the most splits.

    Examples:
        >>> [str(run) for run in plan(["1gm"], [1, 100], splits=[2, 1])]
        ['1gm, T = 1, split 0', '1gm, T = 100, split 0', '1gm, T = 1, split 1']
    """
    models = as_list(models, "models", "a list of names")
    components = [as_plain(t) for t in as_list(components, "components")]
    splits = [as_whole_number(count, "splits") for count in as_list(splits, "splits")]
    if not 0 < len(splits) <= len(components):
        raise InputError(f"{len(splits)} numbers of splits for {len(components)} of components")
    counts = {t: splits[min(k, len(splits) - 1)] for k, t in enumerate(components)}
    return [
        Run(model, t, split)
        for split in range(max(splits))
        for model in dict.fromkeys(models)
        for t, count in ({1: max(splits)} if model == NGRAMS else counts).items()
        if split < count
    ]


def side_statistics(sentences: Sequence[Sentence]) -> dict[str, float]:
    """One column of the paper's Table 1.

    Examples:
        >>> list(side_statistics([["la", "casa"], ["la"]]).values())
        [2, 1.5, 2, 1, 3]
    """
    counts = Counter(word for sentence in sentences for word in sentence)
    return {
        "sentence pairs": len(sentences),
        "average length": counts.total() / len(sentences),
        "vocabulary size": len(counts),
        "singletons": list(counts.values()).count(1),
        "running words": counts.total(),
    }


def held_out_documents(sizes: Mapping[str, int], fraction: float, dice: random.Random) -> set[str]:
    """Random documents with about a `fraction` of the pairs: at least one, but never all."""
    chosen: set[str] = set()
    missing = fraction * sum(sizes.values())
    for name in dice.sample(list(sizes), len(sizes))[1:]:
        if not chosen or sizes[name] < 2 * missing:
            chosen.add(name)
            missing -= sizes[name]
    return chosen


@dataclass(frozen=True)
class Experiment:
    """A labelled corpus, and the way to split it.

    Examples:
        >>> corpus = [(["orilla"], ["bank"]), (["banco"], ["bank"])] * 10
        >>> experiment = Experiment(corpus, ["nature", "money"] * 10, test_share=0.5)
        >>> results = experiment.results(plan(["1gm", "1gM1m"], [1], splits=[2]))
        >>> [point["errors"] for point in results["points"]]
        [[70.0, 50.0], [0.0, 0.0]]
    """

    corpus: Corpus
    labels: Sequence[str]
    test_share: float = 0.2
    documents: Sequence[str] | None = None
    """Where each pair came from. If given, no document is divided between training and test."""
    classifier: Classifier = field(default_factory=Classifier)
    """The settings other than the model and its components. Its seed also draws the splits."""

    def __post_init__(self) -> None:
        corpus = as_corpus(self.corpus)
        vars(self).update(  # a frozen dataclass refuses plain assignment
            corpus=corpus,
            labels=one_spelling(as_labels(self.labels, len(corpus))),
            test_share=as_number(self.test_share, "test_share"),
            documents=None if self.documents is None else as_column(self.documents, "documents"),
        )
        if self.documents is not None and len(self.documents) != len(self.corpus):
            raise InputError(f"{len(self.documents)} document names for {len(self.corpus)} pairs")
        if not 0 < self.test_share < 1:
            raise InputError("the test share must be between 0 and 1, such as 0.2")
        if not all(self.split(0)):
            few = "pairs" if self.documents is None else "documents in each class"
            raise InputError(f"there are too few {few} to have some for training and some for test")

    def split(self, number: int) -> tuple[list[int], list[int]]:
        """The numbers of the training pairs, and of the test pairs."""
        dice, pairs = random.Random(f"{self.classifier.seed} {number}"), range(len(self.corpus))
        if self.documents is None:
            test = set(dice.sample(pairs, round(self.test_share * len(pairs))))
        else:
            home = dict(zip(self.documents, self.labels, strict=True))
            classes = dict.fromkeys(home.values())
            sizes = [Counter(d for d in self.documents if home[d] == c) for c in classes]
            held = [held_out_documents(of, self.test_share, dice) for of in sizes]
            names = set().union(*held)
            test = {n for n in pairs if self.documents[n] in names}
        return [n for n in pairs if n not in test], sorted(test)

    def confusion(self, run: Run) -> list[list[int]]:
        """Do one run. For each true class, in sorted order, count the classes predicted."""
        train, test = self.split(run.split)
        seed = self.classifier.seed + run.split
        classifier = replace(self.classifier, model=run.model, components=run.components, seed=seed)
        classifier.fit([self.corpus[n] for n in train], [self.labels[n] for n in train])
        guesses = classifier.predict([self.corpus[n] for n in test])
        counts = Counter(zip((self.labels[n] for n in test), guesses, strict=True))
        classes = sorted(set(self.labels))
        return [[counts[right, guess] for guess in classes] for right in classes]

    def settings(self) -> dict[str, Any]:
        """All that the results depend on. `word_classes` is there only if it has been changed."""
        settings = {
            "version": __version__,
            "data": digest([self.corpus, self.labels, self.documents]),
            "split": "by pair" if self.documents is None else "by document",
            "test_share": self.test_share,
            "iterations": as_plain(self.classifier.iterations),
            "direction": self.classifier.direction,
            "seed": as_plain(self.classifier.seed),
            "smoothing": asdict(self.classifier.smoothing),
        }
        if self.classifier.word_classes != Classifier.word_classes:
            settings["word_classes"] = as_plain(self.classifier.word_classes)
        return settings

    def results(
        self,
        runs: Sequence[Run],
        folder: File | None = None,
        executor: Executor | int = 1,
        report: Report = silent,
    ) -> Results:
        """Do the `runs` that are not yet in `folder`, on an executor or so many processes."""
        settings = self.settings()
        context = settings | {"version": RESULTS_SINCE}
        matrices = resumable(
            self.confusion, runs, folder=folder, context=context, executor=executor, report=report
        )
        by_point: dict[tuple[str, int | str], list[list[list[int]]]] = {}
        for run, matrix in zip(runs, matrices, strict=True):
            by_point.setdefault(run[:2], []).append(matrix)
        xs, ys = zip(*self.corpus, strict=True)
        return {
            "settings": settings,
            "corpus": {"x": side_statistics(xs), "y": side_statistics(ys)},
            "classes": sorted(set(self.labels)),
            "points": [point(*key, found) for key, found in by_point.items()],
        }


def point(model: str, components: int | str, matrices: Sequence[Any]) -> dict[str, Any]:
    """One classifier's part of the `Results`, from its confusion matrix on each split."""
    right = [sum(row[c] for c, row in enumerate(matrix)) for matrix in matrices]
    sizes = [sum(map(sum, matrix)) for matrix in matrices]
    summed = [list(map(sum, zip(*rows, strict=True))) for rows in zip(*matrices, strict=True)]
    errors = [100 * (n - hits) / n for hits, n in zip(right, sizes, strict=True)]
    return {"model": model, "components": components, "errors": errors, "confusion": summed}
