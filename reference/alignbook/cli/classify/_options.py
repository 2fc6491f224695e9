"""The arguments that `classify train` shares with `experiment classification`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from alignbook.cli import options
from alignbook.corpus import DIRECTIONS, Corpus
from alignbook.formats.labels import read_classes
from alignbook.models.classification.ensemble import MODELS
from alignbook.models.classification.selection import CRITERIA
from alignbook.models.estimator import Classifier


def model(name: str) -> str:
    """The `type` of a model's name, in any letter case."""
    return next((known for known in MODELS if known.lower() == name.lower()), name)


def components(text: str) -> int | str:
    """The `type` of a number of components, or of a way to choose it."""
    if text.lower() in CRITERIA:
        return text.lower()
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"must be a whole number from 1, or {' or '.join(CRITERIA)}")
    return int(text)


def add_labelled(parser: ArgumentParser) -> None:
    """`X [Y] LABELS`, and the options for training on them. `labelled(args)` reads them."""
    options.add_corpus(parser)
    add = parser.add_argument
    add("labels", type=options.Input, metavar="LABELS", help="each pair's class, one on each line")
    options.add_number(parser, "--iterations", Classifier.iterations, "of EM")
    options.add_number(parser, "--word-classes", Classifier.word_classes, "in 1gC1m and 2gC1m")
    add(
        "--direction",
        choices=DIRECTIONS,
        help="default: x-given-y for the models named 1g..., and both for the others",
    )
    options.add_training(parser)


def labelled(args: Namespace) -> tuple[Corpus, list[str]]:
    """The pairs and the labels that `add_labelled` asked for."""
    return read_classes(args.labels, options.corpus(args), args.encoding, options.report)
