"""Check the best links, in one direction, that another tool found in your corpus.

LINKS may be in Pharaoh, NAACL, Collins, RWTH or GIZA++ format. `--model hmm` compares with
our own HMM; for one that is trained in another way, use `check viterbi`.

Examples:
  alignbook check links corpus.fr corpus.en my.links --iterations 5
  alignbook check links corpus.fr corpus.en fast_align.links --model diagonal --iterations 4
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import link_options, options
from alignbook.cli.check._shared import add_allow, add_json, add_model, finish, training
from alignbook.oracle.files.alignment import check_links
from alignbook.oracle.files.submissions import read_submitted_links


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    link_options.add_links(parser)
    add_model(parser)
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    links = read_submitted_links(args.links, args.encoding, link_options.layout(args), corpus)
    return finish(args, check_links(corpus, links, model=args.model, **training(args)))
