"""Check a language model that another tool wrote in ARPA format.

Whatever its smoothing, the words after each context must have a total probability of 1. With
--text, every number must also be that of interpolated Kneser-Ney smoothing, as from KenLM's lmplz.

Examples:
  alignbook check arpa my.arpa
  alignbook check arpa my.arpa --text corpus.en --discount 0.75
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_json, finish
from alignbook.errors import InputError
from alignbook.formats.arpa import read_arpa
from alignbook.formats.text import read_sentences
from alignbook.oracle.files.arpa import check_kneser_ney, check_totals


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=options.Input, metavar="MODEL", help="the ARPA file to check")
    add("--text", type=options.Input, metavar="FILE", help="the sentences that it was trained on")
    about = "the one discount for all counts (default: three for each order, estimated)"
    kind = options.number("above 0 and at most 1", lambda discount: 0 < discount <= 1)
    add("--discount", type=kind, metavar="D", help=about)
    options.add_encoding(parser)
    options.add_max_tokens(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    if args.discount and not args.text:
        raise InputError("--discount needs --text, the sentences that the model was trained on")
    model = read_arpa(args.model, args.encoding)
    if not args.text:
        return finish(args, check_totals(model))
    if not (text := read_sentences(args.text, args.encoding, args.max_tokens)):
        raise InputError(f"{args.text}: has no sentences")
    return finish(args, check_totals(model), check_kneser_ney(model, text, args.discount))
