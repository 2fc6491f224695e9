"""Draw alignment matrices, with a row for each word of X and a column for each word of Y.

Examples:
  alignbook show corpus.fr corpus.en corpus.links --lines 1-3
  alignbook show corpus.fr corpus.en corpus.links --lines 7 --out pair.svg
  alignbook show test.fr test.en test.links --gold test.gold --out pairs.html
"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import PurePath

from alignbook.alignment.aer import Gold
from alignbook.cli import options
from alignbook.cli.link_options import add_layout, layout
from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.figures.sheets import KINDS, sheet
from alignbook.formats.links import read_gold, read_links
from alignbook.formats.output import write_lines

_SUFFIXES = {".svg": "svg", ".html": "html", ".htm": "html"}
_OTHER_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".pdf", ".eps")


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("links", type=options.Input, metavar="LINKS", help="the links of each pair")
    parser.add_argument(
        "--lines",
        "--line",
        type=_ranges,
        action="extend",
        default=[],
        metavar="N,N-M",
        help="the pairs to draw, counted from 1 (default: all)",
    )
    parser.add_argument(
        "--gold", type=options.Input, metavar="FILE", help="gold links, for all pairs or some"
    )
    parser.add_argument(
        "--skip", type=options.at_least(0), default=0, metavar="N", help="pairs before the gold"
    )
    options.add_out(parser)
    parser.add_argument(
        "--as", dest="kind", choices=KINDS, help="default: as the name in --out ends, or else text"
    )
    add_layout(parser)
    add_layout(parser, "gold", "the gold file")


def run(args: Namespace) -> None:
    kind = args.kind or _kind(args.out)
    corpus = options.corpus(args)
    links = read_links(
        args.links, args.encoding, layout=layout(args), corpus=corpus, report=options.report
    )
    gold = _gold(args, corpus) if args.gold else []
    write_lines(args.out, sheet(corpus, links, gold, skip=args.skip, lines=args.lines, kind=kind))


def _gold(args: Namespace, corpus: Corpus) -> list[Gold]:
    if args.skip >= len(corpus):
        raise InputError(f"--skip {args.skip} leaves none of the {len(corpus)} pairs")
    covered = corpus[args.skip :]
    gold = read_gold(args.gold, args.encoding, layout=layout(args, "gold"), corpus=covered)
    if not gold:
        raise InputError(f"{args.gold}: has no links")
    return gold


def _ranges(text: str) -> list[range]:
    found = [re.fullmatch(r"\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?", part) for part in text.split(",")]
    spans = [range(int(m[1]), int(m[2] or m[1]) + 1) if m else range(0) for m in found]
    if not all(spans):
        raise ArgumentTypeError(f"expected numbers or rising ranges, as in 3,10-12, not {text!r}")
    return spans


def _kind(out: str) -> str:
    suffix = PurePath(out.removesuffix(".gz")).suffix.lower()
    if suffix in _OTHER_PICTURES:
        raise InputError(f"{out}: pictures are written as .svg or .html, not {suffix}")
    return _SUFFIXES.get(suffix, "text")
