"""The arguments that name link files, and say how they are written and combined."""

from argparse import ArgumentParser, Namespace

from alignbook.alignment.aer import Gold
from alignbook.alignment.symmetrize import HEURISTICS, ORDERS
from alignbook.cli import options
from alignbook.corpus import Corpus, Links
from alignbook.errors import InputError
from alignbook.formats.link_syntax import PARSERS
from alignbook.formats.links import Layout, read_gold, read_links


def add_layout(parser: ArgumentParser, name: str = "", file: str = "LINKS") -> None:
    """`--format`, `--swap` and `--one-based`; or `--NAME-format` and so on, for a second file."""
    prefix = f"--{name}-" if name else "--"
    parser.add_argument(
        f"{prefix}format", choices=list(PARSERS), help=f"of {file} (default: recognised)"
    )
    parser.add_argument(
        f"{prefix}swap", action="store_true", help=f"exchange the two sides of {file}"
    )
    parser.add_argument(
        f"{prefix}one-based", action="store_true", help=f"the i-j links of {file} count from 1"
    )


def layout(args: Namespace, name: str = "") -> Layout:
    """The layout that `add_layout` asked for."""
    prefix = f"{name}_" if name else ""
    return Layout(*(getattr(args, prefix + field) for field in Layout._fields))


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
