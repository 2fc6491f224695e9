"""Check the phrase table that another tool made from your corpus and its links.

TABLE is in Moses's format. Its pairs and four scores are checked, and so are its inner links and
counts if it has them.

Example:
  alignbook check phrases corpus.fr corpus.en corpus.links phrase-table.gz --max-length 7
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import link_options, options
from alignbook.cli.check._shared import add_allow, add_json, finish
from alignbook.formats.moses import read_phrase_table
from alignbook.oracle.files.phrases import check_phrases


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    link_options.add_links(parser)
    parser.add_argument("table", type=options.Input, metavar="TABLE", help="the table to check")
    options.add_max_length(parser)
    options.add_log_base(parser)
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    links = link_options.links(args, corpus)
    table = read_phrase_table(args.table, args.encoding, args.log_base, any_scores=True)
    verdict = check_phrases(
        corpus,
        links,
        table,
        args.max_length,
        log_base=args.log_base,
        allow=args.allow,
        report=options.report,
    )
    return finish(args, verdict)
