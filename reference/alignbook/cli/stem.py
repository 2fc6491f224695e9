"""Replace each word by its stem. One token stays one token, so link positions still hold.

The text should be tokenised and in lower case, as `alignbook prepare` leaves it.

Examples:
  alignbook stem corpus.en --with porter
  alignbook prepare raw.ar | alignbook stem - --with arabic-light
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.formats.output import write_lines
from alignbook.formats.stemmers import STEMMERS, load_stemmer
from alignbook.formats.text import read_lines, tokens
from alignbook.morphology.stemmers import stemmed_sentences


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", type=options.Input, metavar="FILE", help="tokenised sentences, one on each line"
    )
    parser.add_argument("--with", dest="stemmer", required=True, metavar="STEMMER", help=STEMMERS)
    options.add_encoding(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    stemmer = load_stemmer(args.stemmer)
    sentences = map(tokens, read_lines(args.file, args.encoding))
    write_lines(args.out, map(" ".join, stemmed_sentences(sentences, stemmer)))
