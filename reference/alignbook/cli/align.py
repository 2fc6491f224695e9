"""Link the words of each sentence pair: one line of 0-based `x-y` links for each.

With no options this is our most accurate aligner. `--model` chooses a textbook model instead:
five iterations in each direction, then grow-diag-final-and.

Examples:
  alignbook align corpus.fr corpus.en > links
  alignbook align corpus.ar corpus.en --model hmm --stem-x arabic-light --stem-y porter
  alignbook align corpus.fr corpus.en --save fr-en.model > links
  alignbook align new.fr new.en --load fr-en.model > new.links
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import aligner_options, options, tag_options
from alignbook.corpus import BOTH
from alignbook.errors import InputError
from alignbook.formats.aligner import load_aligner, save_aligner
from alignbook.formats.links import format_links
from alignbook.formats.output import write_lines


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    options.add_out(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--save", type=options.Output, metavar="MODEL", help="keep the trained aligner")
    add("--load", type=options.Input, metavar="MODEL", help="use a saved aligner; do not train")
    options.add_training(parser)
    aligner_options.add_aligner(parser)
    aligner_options.add_details(parser, default_direction=BOTH)
    tag_options.add_tags(parser)


def run(args: Namespace) -> None:
    if args.load and (chosen := aligner_options.chosen(args)):
        raise InputError(f"a saved aligner keeps its own settings; leave out: {', '.join(chosen)}")
    corpus = options.corpus(args)
    if args.load:
        aligner = load_aligner(args.load, args.stem_x, args.stem_y)
        corpus = tag_options.tagged(args, corpus, aligner.settings.model)
    else:
        corpus = tag_options.tagged(args, corpus, aligner_options.settings(args).model)
        aligner = aligner_options.trained(args, corpus)
    if args.save:
        save_aligner(args.save, aligner)
    write_lines(args.out, map(format_links, aligner.align(corpus, options.engine(args))))
