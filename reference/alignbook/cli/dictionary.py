"""Print the pairs of words that are linked often enough to be trusted.

Each line is `x TAB y TAB links TAB p(y|x) TAB p(x|y)`: how many links join the two words, and what
fraction of each word's links that is. The links may come from stems, or from another tool.

Examples:
  alignbook dictionary corpus.fr corpus.en corpus.links > dictionary.tsv
  alignbook dictionary corpus.fr corpus.en corpus.links --min-count 5
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import link_options, options
from alignbook.formats.output import write_lines
from alignbook.formats.rows import quote
from alignbook.phrases.dictionary import MIN_COUNT, WordPair, word_pairs


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    link_options.add_links(parser)
    options.add_number(parser, "--min-count", MIN_COUNT, "the fewest links that an entry may have")
    options.add_out(parser)


def run(args: Namespace) -> None:
    corpus = options.corpus(args)
    entries = word_pairs(corpus, link_options.links(args, corpus), args.min_count)
    write_lines(args.out, map(_line, entries))


def _line(entry: WordPair) -> str:
    x, y, links, y_given_x, x_given_y = entry
    return f"{quote(x)}\t{quote(y)}\t{links}\t{y_given_x:.6g}\t{x_given_y:.6g}"
