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

from alignbook.cli import options
from alignbook.corpus import Pair
from alignbook.fast import Fast
from alignbook.formats.classifier import load_classifier
from alignbook.formats.labels import read_labels
from alignbook.formats.output import write_lines
from alignbook.models.classification.explanation import Explanation, explain
from alignbook.models.classifier import plain_label

SHOWN = 4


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
    rows = classifier.log_conditionals(corpus)
    guesses = [classifier.decision(row) for row in rows]
    explanations = explain(classifier, corpus, rows) if args.explain else [None] * len(corpus)

    def lines() -> Iterator[str]:
        for pair, row, label, why in zip(corpus, rows, guesses, explanations, strict=True):
            posteriors = dict(zip(classifier.classes_, classifier.posterior(row), strict=True))
            if args.json:
                yield _json({"label": label, "posteriors": posteriors}, why)
                continue
            fields = [f"{c}={p:.6g}" for c, p in posteriors.items() if args.posteriors]
            yield "\t".join([str(label), *fields])
            if why:
                yield from _text(pair, why)

    write_lines(args.out, lines())
    if right:
        both = zip(guesses, right, strict=False)
        wrong = sum(plain_label(str(guess)) != plain_label(label) for guess, label in both)
        options.report(f"error {wrong / len(right):.2%}: {wrong:,} of {len(right):,} pairs")


def _json(result: dict[str, Any], why: Explanation | None) -> str:
    if why:
        result |= why._asdict() | {"links": [[*link, push] for link, push in why.links.items()]}
    return json.dumps(result, ensure_ascii=False)


def _text(pair: Pair, why: Explanation) -> Iterator[str]:
    x, y = pair
    odds = why.prior + sum(why.x) + sum(why.y)
    yield f"  total  {odds:+.1f} in log odds against {why.rival}; the priors give {why.prior:+.1f}"
    yield f"  x      {_strongest(zip(x, why.x, strict=True))}"
    yield f"  y      {_strongest(zip(y, why.y, strict=True))}"
    if why.links:
        yield f"  links  {_strongest((f'{x[j]}~{y[i]}', p) for (j, i), p in why.links.items())}"
    if why.keywords:
        yield f"  topic  {why.topic} (z = {why.responsibility:.2f}): {' '.join(why.keywords)}"


def _strongest(pushes: Iterable[tuple[str, float]]) -> str:
    strongest = sorted((item for item in pushes if item[1]), key=lambda item: -abs(item[1]))
    return "  ".join(f"{name} {push:+.1f}" for name, push in strongest[:SHOWN]) or "nothing"
