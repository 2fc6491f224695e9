"""Score links against gold links: alignment error rate, precision, recall and F1.

In GOLD, `3-4` is a sure link and `3?4` a possible one. If GOLD covers fewer pairs than LINKS,
the first pairs are scored. Both files may be in Pharaoh, NAACL, Collins, RWTH or GIZA++ format.

Examples:
  alignbook aer corpus.links test.gold
  alignbook aer corpus.links dev.gold --skip 447 --json
  alignbook aer corpus.links content-words.gold --partial
"""

import json
from argparse import ArgumentParser, Namespace

from alignbook.alignment.aer import count_matches, scores
from alignbook.cli import link_options, options
from alignbook.formats.link_pairs import Scored, read_scored


def add_arguments(parser: ArgumentParser) -> None:
    link_options.add_links(parser)
    link_options.add_gold(parser, "gold")
    link_options.add_skip(parser)
    about = "GOLD covers only some words: judge a link only if both its words have a gold link"
    parser.add_argument("--partial", action="store_true", help=about)
    parser.add_argument("--json", action="store_true", help="print JSON, at full precision")
    options.add_encoding(parser)


def scored(args: Namespace) -> Scored:
    layouts = link_options.layout(args), link_options.layout(args, "gold")
    return read_scored(args.links, args.gold, args.encoding, layouts, args.skip, options.report)


def run(args: Namespace) -> None:
    links, gold, pairs = scored(args)
    matches = count_matches(links, gold, args.partial)
    if args.json:
        print(json.dumps({**scores(matches)._asdict(), "pairs": pairs, **matches._asdict()}))
    else:
        print("AER {:.4f}  precision {:.4f}  recall {:.4f}  F1 {:.4f}".format(*scores(matches)))
        print(
            f"pairs {args.skip + 1}-{args.skip + pairs}: "
            f"{matches.predicted:,} links, {matches.sure:,} sure gold links"
        )
