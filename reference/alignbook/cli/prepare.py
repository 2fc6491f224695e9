"""Lower-case raw text, and remove the punctuation between words and Arabic vowel marks.

Each line stays one line, and tabs, ||| and symbols such as $ stay. A corpus in CSV, JSON Lines or
TMX, or one given with --columns, comes out as lines of `x TAB y`.

Rules:
  words       numbers and words stay whole: 3.5, don't, well-known
  plain       every punctuation mark becomes a space, as in paper B
  characters  as words, but each character of Chinese, Japanese or Thai is a word

Examples:
  alignbook prepare raw.ar --out corpus.ar
  alignbook prepare memory.tmx --columns zh en --rule characters --out corpus.tsv
"""

from argparse import ArgumentParser, Namespace
from functools import partial

from alignbook.cli import options
from alignbook.formats.rewriting import rewrite_text
from alignbook.morphology.preparation import RULES, prepare


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=options.Input, metavar="FILE", help="raw sentences, or pairs of them")
    add("--rule", choices=list(RULES), default="words", help="see above (default: words)")
    options.add_columns(parser)
    options.add_encoding(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    change = partial(prepare, rule=args.rule)
    rewrite_text(args.file, args.out, change, args.encoding, args.columns, args.header)
