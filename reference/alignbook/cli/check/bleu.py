"""Check the BLEU score that another scorer gave your translations.

Give SCORE with all the digits that the scorer printed. A score of the words as they stand passes,
and so does one after the tokeniser 13a, which is sacreBLEU's default.

Example:
  alignbook check bleu output.en test.en 31.42
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_allow, add_json, finish
from alignbook.formats.translations import read_translations
from alignbook.oracle.files.scores import check_bleu


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("hypotheses", type=options.Input, metavar="HYPOTHESES", help="the scored translations")
    add("references", type=options.Input, metavar="REFERENCE", nargs="+", help="correct ones")
    add("score", metavar="SCORE", help="the other scorer's BLEU")
    options.add_encoding(parser)
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    (hypotheses,), references = read_translations([args.hypotheses], args.references, args.encoding)
    return finish(args, check_bleu(hypotheses, references, args.score, args.allow))
