"""Paper A's experiment on the genres corpus and on the toy hotel corpus.

    python benchmarks/classification.py DATA RUNS

DATA holds genres/corpus.{fr,en,label,doc}. Finished runs are kept in the folder RUNS, so the
script can be interrupted. From nothing it takes about ten minutes on one core.
"""

import sys
from pathlib import Path

from measure import record

from alignbook.experiments.classification import PAPER_MODELS, Experiment, plan
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.formats.labels import read_labels
from alignbook.formats.text import read_corpus
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.estimator import Classifier

PLANS = {
    "genres": plan(PAPER_MODELS, [1, 10, 100], [5, 1])
    + plan(["ngrams"], [1], [5])
    + plan(["2gM1m"], [1], [3])
    + plan(["1gC1m"], [1, 100], [1]),
    "documents": plan([*PAPER_MODELS, "ngrams"], [1], [2]),
    "hotel": plan(splits=[3])
    + plan(["ngrams", "2gM1m", "1gM2m"], [1, 20], [3])
    + plan(["1gM1m"], ["bic", "held-out"], [1])
    + plan(["1gC1m"], [1, 10, 100], [3]),
    "few": plan(["1g1gm", "1gM1m", "1gC1m"], [1, 10], [2]),
}
SHARPER = {f"{k} iterations, lexicon {s}": (k, s) for k, s in [(2, 0.99), (10, 0.3), (10, 0.99)]}
PLANS |= dict.fromkeys(SHARPER, plan(["1gM1m"], [1], [1]))


def experiments(data):
    folder, classifier = Path(data, "genres"), Classifier(engine=Fast())
    corpus = read_corpus(folder / "corpus.fr", folder / "corpus.en")
    labels, documents = (read_labels(folder / f"corpus.{end}", corpus) for end in ("label", "doc"))
    sharper = {
        name: Classifier(iterations=k, smoothing=Smoothing(lexicon=share), engine=Fast())
        for name, (k, share) in SHARPER.items()
    }
    return {
        "genres": Experiment(corpus, labels, 0.2, None, classifier),
        "documents": Experiment(corpus, labels, 0.2, documents, classifier),
        "hotel": Experiment(*toy.hotel(), 0.5, None, classifier),
        "few": Experiment(corpus[:3000], labels[:3000], 2 / 3, None, classifier),
    } | {name: Experiment(corpus, labels, 0.2, None, other) for name, other in sharper.items()}


def main(data, runs):
    results = {
        name: experiment.results(PLANS[name], runs, report=print)
        for name, experiment in experiments(data).items()
    }
    record("classification", "python benchmarks/classification.py DATA RUNS", **results)


if __name__ == "__main__":
    main(*sys.argv[1:])
