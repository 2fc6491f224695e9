"""Learn p(x | y) from a parallel corpus, and save it.

`alignbook lexicon` prints the saved table, and `alignbook align --load` aligns text with it.

Examples:
  alignbook train corpus.fr corpus.en --model ibm1 --iterations 5 --out fr-en.model
  alignbook train corpus.fr corpus.en --model ibm2 --pooled --out giza-like.model
"""

from argparse import ArgumentParser, Namespace

from alignbook.alignment.aligner import train_aligner
from alignbook.alignment.settings import TEXTBOOK, X_GIVEN_Y
from alignbook.cli import aligner_options, options
from alignbook.formats.aligner import save_aligner


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument(
        "--out", type=options.Output, required=True, metavar="MODEL", help="the file to write"
    )
    options.add_training(parser)
    aligner_options.add_aligner(parser, default_model="ibm1")
    aligner_options.add_details(parser, default_direction=X_GIVEN_Y)


def run(args: Namespace) -> None:
    if aligner_options.settings(args).model in TEXTBOOK:
        args.direction = args.direction or X_GIVEN_Y
    stem_x, stem_y = aligner_options.stemmers(args)
    aligner = train_aligner(
        options.corpus(args),
        aligner_options.settings(args),
        stem_x=stem_x,
        stem_y=stem_y,
        engine=options.engine(args),
        report=options.report,
    )
    save_aligner(args.out, aligner)
