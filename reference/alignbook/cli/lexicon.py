"""Print a saved model's word translation probabilities.

Each line is `y TAB x TAB p(x|y)`, at full precision. NULL is an empty first field. A word seen
once can have a probability near 1; for translations that you can trust, see `alignbook dictionary`.

Examples:
  alignbook lexicon fr-en.model > table.tsv
  alignbook lexicon fr-en.model --top 3
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.corpus import X_GIVEN_Y, Y_GIVEN_X
from alignbook.formats.aligner import load_lexicon
from alignbook.formats.lexicon import lexicon_lines
from alignbook.formats.output import write_lines


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("model", type=options.Input, metavar="MODEL", help="saved by `train` or `align --save`")
    add("--top", type=options.positive, metavar="N", help="only each word's N best translations")
    add("--direction", choices=[X_GIVEN_Y, Y_GIVEN_X], help="if it has both (default: x-given-y)")
    options.add_out(parser)


def run(args: Namespace) -> None:
    lexicon = load_lexicon(args.model, args.direction)
    write_lines(args.out, lexicon_lines(lexicon, args.top))
