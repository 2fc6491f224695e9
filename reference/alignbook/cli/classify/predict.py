"""Print the class of each sentence pair, one on each line.

Examples:
  alignbook classify predict desk.model new.es new.en
  alignbook classify predict desk.model new.es new.en --explain
  alignbook classify predict desk.model test.es test.en --labels test.label > guesses
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from typing import Any

from alignbook.api.progress import progress
from alignbook.cli import options
from alignbook.corpus import Corpus, Pair
from alignbook.fast import Fast
from alignbook.figures.terminal import harmless
from alignbook.formats.classifier import load_classifier
from alignbook.formats.labels import read_labels
from alignbook.formats.output import write_lines
from alignbook.models.classification.explanation import Explanation, explain
from alignbook.models.classifier import same_label
from alignbook.models.estimator import Classifier

SHOWN = 4
JSON_KEYS = {"runner_up": "rival"}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=options.Input, metavar="MODEL", help="saved by `classify train`")
    options.add_corpus(parser)
    add("--posteriors", action="store_true", help="follow each label with CLASS=PROBABILITY fields")
    add("--explain", action="store_true", help="show the words, links and topic behind each label")
    add("--json", action="store_true", help="print a JSON object for each pair, with posteriors")
    add("--labels", type=options.Input, metavar="FILE", help="report the error against these")
    options.add_out(parser)
    options.add_jobs(parser)


def run(args: Namespace) -> None:
    classifier, corpus = load_classifier(args.model, Fast(args.jobs)), options.corpus(args)
    right = read_labels(args.labels, corpus, args.encoding) if args.labels else []
    classifier.refuse_unknown(corpus, [args.x, args.y] if args.y else [f"{args.x}, x", "y"])
    rows = classifier.log_conditionals(corpus, progress())
    write_lines(args.out, _lines(classifier, corpus, rows, args))
    if right:
        both = zip(map(classifier.decision, rows), right, strict=False)
        wrong = sum(not same_label(str(guess), label) for guess, label in both)
        options.report(f"error {wrong / len(right):.2%}: {wrong:,} of {len(right):,} pairs")


def _lines(
    classifier: Classifier, corpus: Corpus, rows: list[list[float]], args: Namespace
) -> Iterator[str]:
    explanations = explain(classifier, corpus, rows) if args.explain else [None] * len(corpus)
    for pair, row, why in zip(corpus, rows, explanations, strict=True):
        label = classifier.decision(row)
        posteriors = dict(zip(classifier.classes_, classifier.posterior(row), strict=True))
        if args.json:
            details = _details(pair, why) if why else {}
            yield json.dumps({"label": label, "posteriors": posteriors} | details)
        else:
            fields = [f"{c}={p:.6g}" for c, p in posteriors.items() if args.posteriors]
            yield harmless("\t".join([str(label), *fields]))
            yield from map(harmless, _text(why) if why else [])


def _details(pair: Pair, why: Explanation) -> dict[str, Any]:
    details = {JSON_KEYS.get(name, name): value for name, value in why._asdict().items()}
    details["links"] = [[*link, contribution] for link, contribution in why.links.items()]
    if list(map(list, why.pair)) == list(map(list, pair)):
        del details["pair"]
    return details


def _text(why: Explanation) -> Iterator[str]:
    x, y = why.pair
    odds = why.prior + sum(why.x) + sum(why.y)
    priors = f"the priors give {why.prior:+.1f}"
    yield f"  total  {odds:+.1f} in log odds against {why.runner_up}; {priors}"
    yield f"  x      {_strongest(zip(x, why.x, strict=True))}"
    yield f"  y      {_strongest(zip(y, why.y, strict=True))}"
    if why.links:
        yield f"  links  {_strongest((f'{x[j]}~{y[i]}', p) for (j, i), p in why.links.items())}"
    if why.keywords:
        yield f"  topic  {why.topic} (z = {why.responsibility:.2f}): {' '.join(why.keywords)}"


def _strongest(contributions: Iterable[tuple[str, float]]) -> str:
    strongest = sorted((item for item in contributions if item[1]), key=lambda item: -abs(item[1]))
    return "  ".join(f"{name} {value:+.1f}" for name, value in strongest[:SHOWN]) or "nothing"
