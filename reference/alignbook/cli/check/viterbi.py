"""Check that the links of another tool's HMM are the best paths under its own tables.

LEXICON has lines of `y x p(x|y)`. TRANSITIONS has lines of `k i l p`: the chance of state i after
state k, if y has l words. At the start k is 0. NULL is state 0, or state l + k after word k.

Example:
  alignbook check viterbi corpus.fr corpus.en my.links my-lexicon.tsv my-transitions.txt
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import link_options, options
from alignbook.cli.check._shared import add_allow, add_json, add_null, finish
from alignbook.formats.positions import read_transitions
from alignbook.formats.tables import read_table
from alignbook.oracle.files.submissions import read_submitted_links
from alignbook.oracle.files.viterbi import check_viterbi


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    link_options.add_links(parser)
    add = parser.add_argument
    add("lexicon", type=options.Input, metavar="LEXICON", help="its word probabilities")
    add("transitions", type=options.Input, metavar="TRANSITIONS", help="its transitions")
    options.add_log_base(parser)
    add_null(parser)
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    words = {word for pair in corpus for side in pair for word in side}
    links = read_submitted_links(args.links, args.encoding, link_options.layout(args), corpus)
    lexicon = read_table(args.lexicon, args.encoding, words, (), args.log_base, args.null)
    moves = read_transitions(args.transitions, args.encoding)
    return finish(args, check_viterbi(corpus, links, lexicon, moves, options.report, args.allow))
