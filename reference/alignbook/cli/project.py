"""Carry a label for each word of x across the links, and print a label for each word of y.

A word that no label reaches gets O. Labels such as `B-PER I-PER` move as whole spans. For spans of
characters in raw text, see `alignbook align --raw --spans`.

Examples:
  alignbook project corpus.en corpus.fr corpus.links names.en > names.fr
  alignbook project corpus.en corpus.fr corpus.links en.conllu > tags.fr
"""

from argparse import ArgumentParser, Namespace

from alignbook.alignment.projection import project_labels
from alignbook.cli import link_options, options
from alignbook.formats.output import write_lines
from alignbook.formats.tags import read_tags
from alignbook.inputs import Tagged


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    link_options.add_links(parser)
    about = "a line of labels for each x, or CoNLL-U; a pair that has none gets a blank line"
    parser.add_argument("labels", type=options.Input, metavar="LABELS", help=about)
    options.add_out(parser)


def run(args: Namespace) -> None:
    corpus = options.corpus(args)
    xs = read_tags(args.labels, [x for x, _ in corpus], args.encoding, options.report)
    rows = (
        project_labels((x, y), links, x.tags) if isinstance(x, Tagged) else []
        for x, (_, y), links in zip(xs, corpus, link_options.links(args, corpus), strict=True)
    )
    write_lines(args.out, map(" ".join, rows))
