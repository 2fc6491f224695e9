"""Learn to classify sentence pairs, and save the classifier.

Models:
  ngrams     word trigrams and groups of four letters, in both languages (the default)
  1gM1m      the paper's: a unigram writes y, and IBM Model 1 translates it
  1gm        a unigram for y alone; with one component, naive Bayes
  1g1gm      a unigram for each language; with one component, naive Bayes on both
  1gM2m      1gM1m with IBM Model 2
  2gM1m      1gM1m with a bigram (the default with --components)
  2gm        a bigram alone
  1gC1m      1gM1m with a lexicon of word classes
  2gC1m      2gM1m with a lexicon of word classes
  committee  five mixtures, weighted on held-out pairs; slow

Examples:
  alignbook classify train train.es train.en train.label --out desk.model
  alignbook classify train train.es train.en train.label --out desk.model --components held-out
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.classify._options import add_labelled, components, labelled, model
from alignbook.formats.classifier import save_classifier
from alignbook.models.classification.ensemble import MODELS
from alignbook.models.estimator import Classifier


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    options.add_saved(parser, "MODEL")
    add(
        "--model",
        type=model,
        choices=MODELS,
        metavar="NAME",
        help="one of those above",
    )
    add(
        "--components",
        type=components,
        default=Classifier.components,
        metavar="T",
        help="topics in each class, or `bic` or `held-out` to choose (default: %(default)s)",
    )
    add_labelled(parser)


def run(args: Namespace) -> None:
    settings = args.model, args.components, args.iterations, args.direction, args.seed
    classifier = Classifier(*settings, engine=options.engine(args), word_classes=args.word_classes)
    save_classifier(args.out, classifier.fit(*labelled(args), options.report))
