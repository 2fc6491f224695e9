"""Check the links that another tool combined from the two directions.

The heuristics leave the order of scanning open, so links that some order gives are right.

Example:
  alignbook check symmetrize y-given-x.links x-given-y.links my.links --heuristic grow-diag-final
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options, symmetrize
from alignbook.cli.check._shared import add_allow, add_json, finish
from alignbook.cli.link_options import add_layout, layout
from alignbook.oracle.files.submissions import read_submitted_links
from alignbook.oracle.files.symmetrization import check_symmetrized


def add_arguments(parser: ArgumentParser) -> None:
    symmetrize.add_arguments(parser)
    parser.add_argument("links", type=options.Input, metavar="LINKS", help="the links to check")
    add_layout(parser, "links")
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    both = symmetrize.directions(args)
    links = read_submitted_links(args.links, args.encoding, layout(args, "links"), both)
    return finish(args, check_symmetrized(both, links, args.heuristic, args.order, args.allow))
