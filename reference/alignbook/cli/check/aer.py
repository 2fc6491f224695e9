"""Check the alignment error rate that another scorer gave your links.

Give SCORE with all the digits that it printed, as a fraction or as a percentage.

Example:
  alignbook check aer my.links test.gold 0.2741
"""

from argparse import ArgumentParser, Namespace

from alignbook.alignment.aer import judged_links
from alignbook.cli import aer
from alignbook.cli.check._shared import add_allow, finish
from alignbook.oracle.files.scores import check_aer


def add_arguments(parser: ArgumentParser) -> None:
    aer.add_arguments(parser)
    parser.add_argument("score", metavar="SCORE", help="the other scorer's AER")
    add_allow(parser)


def run(args: Namespace) -> int:
    links, gold, _ = aer.scored(args)
    if args.partial:
        links = list(map(judged_links, links, gold))
    return finish(args, check_aer(links, gold, args.score, args.allow))
