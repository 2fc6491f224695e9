"""Draw alignment matrices, with a row for each word of X and a column for each word of Y.

Examples:
  alignbook show corpus.fr corpus.en corpus.links --lines 1-3
  alignbook show corpus.fr corpus.en corpus.links --lines 7 --out pair.svg
  alignbook show test.fr test.en test.links --gold test.gold --out pairs.html
"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import PurePath

from alignbook.cli import link_options, options
from alignbook.errors import InputError
from alignbook.figures.sheets import KINDS, sheet
from alignbook.formats.output import write_lines

_SUFFIXES = {".svg": "svg", ".html": "html", ".htm": "html"}
_OTHER_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".pdf", ".eps")


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    link_options.add_links(parser)
    parser.add_argument(
        "--lines",
        "--line",
        type=_ranges,
        action="extend",
        default=[],
        metavar="N,N-M",
        help="the pairs to draw, counted from 1 (default: all)",
    )
    link_options.add_gold(parser)
    link_options.add_skip(parser)
    options.add_out(parser)
    parser.add_argument(
        "--as", dest="kind", choices=KINDS, help="default: as the name in --out ends, or else text"
    )


def run(args: Namespace) -> None:
    kind = args.kind or _kind(args.out)
    corpus = options.corpus(args)
    if args.gold and args.skip >= len(corpus):
        raise InputError(f"--skip {args.skip} leaves none of the {len(corpus)} pairs")
    links, gold = link_options.links(args, corpus), link_options.gold(args, corpus[args.skip :])
    write_lines(args.out, sheet(corpus, links, gold, skip=args.skip, lines=args.lines, kind=kind))


def _ranges(text: str) -> list[range]:
    found = [re.fullmatch(r"\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?", part) for part in text.split(",")]
    spans = [range(int(m[1]), int(m[2] or m[1]) + 1) if m else range(0) for m in found]
    if not all(spans):
        raise ArgumentTypeError(f"expected numbers or rising ranges, as in 3,10-12, not {text!r}")
    return spans


def _kind(out: str) -> str:
    suffix = PurePath(out.lower().removesuffix(".gz")).suffix
    if suffix in _OTHER_PICTURES:
        raise InputError(f"{out}: pictures are written as .svg or .html, not {suffix}")
    return _SUFFIXES.get(suffix, "text")
