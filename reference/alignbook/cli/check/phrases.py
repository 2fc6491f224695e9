"""Check the phrase table that another tool made from your corpus and its links.

TABLE is in Moses's format. Its pairs and four scores are checked, and so are its inner links and
counts if it has them.

Example:
  alignbook check phrases corpus.fr corpus.en corpus.links phrase-table.gz --max-length 7
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_json, finish
from alignbook.cli.link_options import add_layout, layout
from alignbook.formats.links import read_links
from alignbook.formats.moses import read_phrase_table
from alignbook.oracle.files.phrases import check_phrases
from alignbook.phrases.extraction import MAX_LENGTH


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("links", type=options.Input, metavar="LINKS", help="each pair's x-y links")
    parser.add_argument("table", type=options.Input, metavar="TABLE", help="the table to check")
    parser.add_argument(
        "--max-length",
        type=options.at_least(1),
        default=MAX_LENGTH,
        metavar="N",
        help="the other tool's limit on the words of a phrase (default: %(default)s)",
    )
    add_layout(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    links = read_links(
        args.links, args.encoding, layout=layout(args), corpus=corpus, report=options.report
    )
    table = read_phrase_table(args.table, args.encoding)
    return finish(args, check_phrases(corpus, links, table, args.max_length, report=options.report))
