"""Learn p(x | y) from a parallel corpus, and save it.

`alignbook lexicon` prints the saved table, and `alignbook align --load` aligns text with it.

Examples:
  alignbook train corpus.fr corpus.en --model ibm1 --iterations 5 --out fr-en.model
  alignbook train corpus.fr corpus.en --model ibm2 --pooled --out giza-like.model
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import aligner_options, options, tag_options
from alignbook.corpus import X_GIVEN_Y
from alignbook.formats.aligner import save_aligner


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    options.add_saved(parser, "MODEL")
    options.add_training(parser)
    aligner_options.add_aligner(parser, default_model="ibm1")
    aligner_options.add_details(parser, default_direction=X_GIVEN_Y)
    tag_options.add_tags(parser)


def run(args: Namespace) -> None:
    if not aligner_options.settings(args).schedule.joint:
        args.direction = args.direction or X_GIVEN_Y
    corpus = tag_options.tagged(args, options.corpus(args), aligner_options.settings(args).model)
    save_aligner(args.out, aligner_options.trained(args, corpus))
