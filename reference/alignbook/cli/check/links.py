"""Check the best links, in one direction, that another tool found in your corpus.

LINKS may be in Pharaoh, NAACL, Collins or GIZA++ format.

Examples:
  alignbook check links corpus.fr corpus.en my.links --iterations 5
  alignbook check links corpus.fr corpus.en fast_align.links --model diagonal --iterations 4
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_json, add_model, finish
from alignbook.cli.link_options import add_layout, layout
from alignbook.fast import Fast
from alignbook.oracle.files.alignment import check_links
from alignbook.oracle.files.submissions import read_submitted_links


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("links", type=options.Input, metavar="LINKS", help="the links to check")
    add_model(parser)
    add_layout(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    verdict = check_links(
        corpus,
        read_submitted_links(args.links, args.encoding, layout(args), corpus),
        args.iterations,
        args.model,
        model1_iterations=args.model1_iterations,
        engine=Fast(args.jobs),
        report=options.report,
    )
    return finish(args, verdict)
