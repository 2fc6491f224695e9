"""Compare classifiers over random splits of a labelled corpus, as Civera and Juan do.

Prints the corpus's statistics, the error for each number of components, a paired test between the
models and a confusion matrix. Each run is kept in the --out folder as it ends: if the experiment
is interrupted, give the same command again. The pictures are saved there too.

Examples:
  alignbook experiment classification hotel.es hotel.en hotel.label --test-share 0.5 --out hotel
  alignbook experiment classification all.fr all.en all.label --components 1 5 100 --splits 30 5
  alignbook experiment classification all.fr all.en all.label --documents all.doc
"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from alignbook.cli import options
from alignbook.cli.classify._options import add_labelled, components, labelled, model
from alignbook.experiments.classification import PAPER_MODELS, Experiment, plan
from alignbook.experiments.classification_report import report_lines, save_report
from alignbook.fast import Fast
from alignbook.figures.terminal import harmless
from alignbook.formats.labels import read_labels
from alignbook.models.classification.ensemble import MODELS
from alignbook.models.classification.selection import CANDIDATES
from alignbook.models.em import reference
from alignbook.models.estimator import Classifier


class Results(options.Folder):
    """The `type` of `--out`."""

    names = "results.json", "report.txt", "errors.svg", "confusion.svg"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument

    def several(name: str, default: tuple[object, ...], about: str, **more: Any) -> None:
        about += f" (default: {' '.join(map(str, default))})"
        add(name, nargs="+", default=default, help=about, **more)

    names = f"any of {', '.join(MODELS)}"
    several("--models", PAPER_MODELS, names, type=model, choices=MODELS, metavar="NAME")
    several("--components", CANDIDATES, "or `bic` or `held-out`", type=components, metavar="T")
    splits = options.at_least(1, 10_000)
    several("--splits", (30,), "for each T; the last repeats", type=splits, metavar="N")
    add("--test-share", type=float, default=0.2, metavar="SHARE", help="default: %(default)s")
    add(
        "--documents",
        type=options.Input,
        metavar="FILE",
        help="each pair's document, one on each line: test on whole, unseen documents",
    )
    add("--out", type=Results, default="classification", metavar="DIR", help="default: %(default)s")
    add("--json", action="store_true", help="print JSON, with the error on every split")
    add_labelled(parser)


def run(args: Namespace) -> None:
    corpus, labels = labelled(args)
    documents = read_labels(args.documents, corpus, args.encoding) if args.documents else None
    classifier = Classifier(
        iterations=args.iterations,
        direction=args.direction,
        seed=args.seed,
        word_classes=args.word_classes,
        engine=Fast()
        if args.engine == "fast"
        else reference,  # --jobs gives each process whole runs
    )
    experiment = Experiment(corpus, labels, args.test_share, documents, classifier)
    runs = plan(args.models, args.components, args.splits)
    results = experiment.results(runs, Path(args.out, "runs"), args.jobs, options.report)
    save_report(args.out, results)
    print(json.dumps(results) if args.json else harmless("\n".join(report_lines(results))))
