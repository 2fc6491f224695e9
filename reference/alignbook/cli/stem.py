"""Replace each word by its stem. One token stays one token, so link positions still hold.

The text should be tokenised and in lower case, as `alignbook prepare` leaves it. Columns stay,
and each is stemmed.

Examples:
  alignbook stem corpus.en --with porter
  alignbook prepare raw.ar | alignbook stem - --with arabic-light
"""

from argparse import ArgumentParser, Namespace
from functools import cache, partial

from alignbook.cli import options
from alignbook.formats.rewriting import rewrite_text
from alignbook.formats.stemmers import STEMMERS, load_stemmer, stemmer_files
from alignbook.inputs import as_sentence
from alignbook.morphology.stemmers import one_token


class StemmerName(options.Input):
    """The `type` of a stemmer, whose dictionary is an input."""

    def files(self) -> list[str]:
        """Those of its dictionary, if it has one."""
        return stemmer_files(self)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=options.Input, metavar="FILE", help="tokenised sentences, one on each line")
    add("--with", dest="stemmer", type=StemmerName, required=True, help=STEMMERS)
    options.add_columns(parser)
    options.add_encoding(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    stem = cache(partial(one_token, stemmer=load_stemmer(args.stemmer)))

    def stems(text: str) -> str:
        return " ".join(map(stem, as_sentence(text)))

    rewrite_text(args.file, args.out, stems, args.encoding, args.columns, args.header)
