"""Check the labels that another classifier chose, from its own model of each class.

CLASSES is JSON, with "" for NULL and with any smoothing already applied:
{"priors": {"label": p}, "unigrams": {"label": {"y word": p}},
 "lexicons": {"label": {"y word": {"x word": p}}}}

Example:
  alignbook check decision test.fr test.en classes.json predicted.labels
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_allow, add_json, add_null, finish
from alignbook.formats.labels import read_labels
from alignbook.oracle.files.mixtures import check_decisions
from alignbook.oracle.files.submissions import read_classes


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("classes", type=options.Input, metavar="CLASSES", help="the class models")
    parser.add_argument("labels", type=options.Input, metavar="LABELS", help="one for each pair")
    add_null(parser, "")
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus, classes = options.corpus(args), read_classes(args.classes, args.encoding, args.null)
    labels = read_labels(args.labels, corpus, args.encoding)
    return finish(args, check_decisions(corpus[: len(labels)], classes, labels, args.allow))
