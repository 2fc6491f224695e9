"""Score links against gold links: alignment error rate, precision, recall and F1.

In GOLD, `3-4` is a sure link and `3?4` a possible one. If GOLD covers fewer pairs than LINKS,
the first pairs are scored. Both files may be in Pharaoh, NAACL, Collins or GIZA++ format.

Examples:
  alignbook aer corpus.links test.gold
  alignbook aer corpus.links dev.gold --skip 447 --json
"""

import json
from argparse import ArgumentParser, Namespace

from alignbook.alignment.aer import count_matches, evaluate
from alignbook.cli import options
from alignbook.cli.link_options import add_layout, layout
from alignbook.formats.link_pairs import read_scored


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("links", type=options.Input, metavar="LINKS", help="the links to score")
    parser.add_argument("gold", type=options.Input, metavar="GOLD", help="the right links")
    parser.add_argument(
        "--skip",
        type=options.at_least(0),
        default=0,
        metavar="N",
        help="GOLD begins after the first N pairs of LINKS",
    )
    parser.add_argument("--json", action="store_true", help="print all scores and counts as JSON")
    add_layout(parser)
    add_layout(parser, "gold", "GOLD")
    options.add_encoding(parser)


def run(args: Namespace) -> None:
    layouts = layout(args), layout(args, "gold")
    links, gold = read_scored(
        args.links, args.gold, args.encoding, layouts, args.skip, options.report
    )
    scores, matches = evaluate(links, gold), count_matches(links, gold)
    if args.json:
        print(json.dumps({**scores._asdict(), "pairs": len(gold), **matches._asdict()}))
    else:
        print("AER {:.4f}  precision {:.4f}  recall {:.4f}  F1 {:.4f}".format(*scores))
        print(
            f"pairs {args.skip + 1}-{args.skip + len(gold)}: "
            f"{matches.predicted:,} links, {matches.sure:,} sure gold links"
        )
