"""Lower-case raw text, turn punctuation into spaces, and remove Arabic vowel marks.

Each line stays one line. Symbols such as $ and ||| stay; tabs become spaces.

Example:
  alignbook prepare raw.ar --out corpus.ar
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.formats.output import write_lines
from alignbook.formats.text import read_lines
from alignbook.morphology.preparation import prepare


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=options.Input, metavar="FILE", help="raw sentences, one on each line")
    options.add_encoding(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    write_lines(args.out, map(prepare, read_lines(args.file, args.encoding)))
