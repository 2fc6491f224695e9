"""The arguments that name link files, and say how they are written and combined."""

from argparse import ArgumentParser, Namespace

from alignbook.alignment.aer import Gold
from alignbook.alignment.symmetrize import HEURISTICS, ORDERS
from alignbook.cli import options
from alignbook.corpus import Corpus, Links
from alignbook.errors import InputError
from alignbook.formats.link_file import Layout
from alignbook.formats.link_syntax import PARSERS
from alignbook.formats.links import read_gold, read_links

LAYOUT_FLAGS = {
    "swap": "exchange the two sides of {}",
    "one-based": "the i-j links of {} count from 1",
    "zero-based": "the NAACL or Collins positions of {} count from 0",
    "in-order": "the sentence numbers of {} are ids: take them in order",
}


def add_layout(
    parser: ArgumentParser, name: str = "", file: str = "LINKS", swap: bool = True
) -> None:
    """`--format`, `--swap` and so on; or `--NAME-format` and so on, for a second file."""
    prefix = f"--{name}-" if name else "--"
    add = parser.add_argument_group(f"reading {file}").add_argument
    add(f"{prefix}format", choices=list(PARSERS), help=f"of {file} (default: recognised)")
    for flag, about in LAYOUT_FLAGS.items():
        if swap or flag != "swap":
            add(prefix + flag, action="store_true", help=about.format(file))
    if parser.get_default("force") is None:  # one flag serves all the files of a command
        add("--force", action="store_true", help="go on even if a link file looks misread")


def layout(args: Namespace, name: str = "") -> Layout:
    """The layout that `add_layout` asked for."""
    prefix = f"{name}_" if name else ""
    given = {field: vars(args).get(prefix + field, False) for field in Layout._fields}
    return Layout(**given)._replace(force=args.force)


def add_links(parser: ArgumentParser, name: str = "links", more: str = "") -> None:
    """`LINKS` and its layout. `links(args, corpus)` reads it."""
    parser.add_argument(name, type=options.Input, metavar="LINKS", help=f"each pair's links{more}")
    add_layout(parser)


def links(args: Namespace, corpus: Corpus) -> list[Links]:
    """The links that `add_links` asked for."""
    return read_links(
        args.links, args.encoding, layout=layout(args), corpus=corpus, report=options.report
    )


def add_gold(parser: ArgumentParser, name: str = "--gold") -> None:
    """`GOLD` and its layout. `gold(args, corpus)` reads it."""
    about = "the right links, of all the pairs or of the first ones"
    parser.add_argument(name, type=options.Input, metavar="GOLD", help=about)
    add_layout(parser, "gold", "GOLD")


def add_heuristic(parser: ArgumentParser) -> None:
    """`--heuristic` and `--order`."""
    add = parser.add_argument_group("combining two directions").add_argument
    about = f"{', '.join(HEURISTICS)} (the default)"
    add("--heuristic", choices=HEURISTICS, metavar="NAME", help=about)
    add("--order", choices=list(ORDERS), help="of the heuristic's scan (default: moses)")


def add_skip(parser: ArgumentParser) -> None:
    """`--skip`."""
    options.add_number(parser, "--skip", 0, "pairs before GOLD begins", options.at_least(0))


def gold(args: Namespace, corpus: Corpus) -> list[Gold]:
    """The gold links that `add_gold` asked for, if any."""
    if not args.gold:
        return []
    if found := read_gold(args.gold, args.encoding, layout=layout(args, "gold"), corpus=corpus):
        return found
    raise InputError(f"{args.gold}: has no links")
