"""Check the table of positions that another tool's Model 2 learnt from your corpus.

TABLE has lines of `i j l m a(i|j,l,m)`, where i is a position in y with 0 for NULL, j a position
in x from 1, and l and m are the lengths of y and x. GIZA++'s counts, with 100 for m, are read too.

Examples:
  alignbook check positions corpus.fr corpus.en my-positions.txt --iterations 3
  alignbook check positions corpus.fr corpus.en my-positions.txt --fields jlmi --from-zero j
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_allow, add_json, add_training, finish, training
from alignbook.formats.positions import read_positions
from alignbook.oracle.files.positions import check_positions


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    add = parser.add_argument
    add("table", type=options.Input, metavar="TABLE", help="the table to check")
    about = "the order of the columns; leave out m if there is none (default: ijlm)"
    add("--fields", default="ijlm", metavar="LETTERS", help=about)
    about = "positions that count from 0; ij is for a model without NULL"
    add("--from-zero", choices=["j", "ij"], default="", help=about)
    add_training(parser)
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    table = read_positions(args.table, args.encoding, args.fields, args.from_zero)
    return finish(args, check_positions(corpus, table, **training(args)))
