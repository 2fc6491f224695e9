"""Replace each word by its stem. One token stays one token, so link positions still hold.

The text should be tokenised and in lower case, as `alignbook prepare` leaves it.

Examples:
  alignbook stem corpus.en --with porter
  alignbook prepare raw.ar | alignbook stem - --with arabic-light
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.formats.output import write_lines
from alignbook.formats.stemmers import STEMMERS, load_stemmer, stemmer_files
from alignbook.formats.text import read_lines
from alignbook.inputs import tokens
from alignbook.morphology.stemmers import stemmed_sentences


class StemmerName(options.Input):
    """The `type` of a stemmer, whose dictionary is an input."""

    def files(self) -> list[str]:
        """Those of its dictionary, if it has one."""
        return stemmer_files(self)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=options.Input, metavar="FILE", help="tokenised sentences, one on each line")
    add("--with", dest="stemmer", type=StemmerName, required=True, help=STEMMERS)
    options.add_encoding(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    stemmer = load_stemmer(args.stemmer)
    sentences = map(tokens, read_lines(args.file, args.encoding))
    write_lines(args.out, map(" ".join, stemmed_sentences(sentences, stemmer)))
