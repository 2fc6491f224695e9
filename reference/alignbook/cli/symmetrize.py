"""Combine the links of the two directions into one set for each pair.

Both files give links as x-y, as fast_align writes them with and without -r. They may also be in
NAACL, Collins or RWTH format, or be the A3 files of two GIZA++ runs.

Examples:
  alignbook symmetrize y-given-x.links x-given-y.links --heuristic grow-diag-final-and
  alignbook symmetrize forward.links reverse.links --order atools --out both.links
"""

from argparse import ArgumentParser, Namespace

from alignbook.alignment.symmetrize import DEFAULT_HEURISTIC, ORDERS, combined
from alignbook.cli import options
from alignbook.cli.link_options import add_heuristic, add_layout, layout
from alignbook.corpus import Links
from alignbook.formats.link_pairs import read_directions
from alignbook.formats.links import format_links
from alignbook.formats.output import write_lines


def add_arguments(parser: ArgumentParser) -> None:
    for name, side in (("y_given_x", "y"), ("x_given_y", "x")):
        parser.add_argument(
            name,
            type=options.Input,
            metavar=name.upper(),
            help=f"links from the model that gives each {side} word at most one",
        )
    add_heuristic(parser)
    parser.set_defaults(heuristic=DEFAULT_HEURISTIC, order="moses")
    add_layout(parser, file="both files", swap=False)
    for name in ("first", "second"):
        parser.add_argument(
            f"--{name}-swap", action="store_true", help=f"exchange the sides of the {name} file"
        )
    options.add_encoding(parser)
    options.add_out(parser)


def directions(args: Namespace) -> list[tuple[Links, Links]]:
    first, second = (
        layout(args)._replace(swap=swap) for swap in (args.first_swap, args.second_swap)
    )
    files = args.y_given_x, args.x_given_y
    return read_directions(*files, args.encoding, (first, second), options.report)


def run(args: Namespace) -> None:
    links = (combined(*both, args.heuristic, ORDERS[args.order]) for both in directions(args))
    write_lines(args.out, map(format_links, links))
