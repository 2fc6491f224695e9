"""Check the log-likelihood that another tool's Model 1 reached on your corpus.

SCORE is the sum of ln p(x|y) under the last table, with all the digits that were printed. Another
base or sign, a mean for each word and a perplexity are recognised.

Example:
  alignbook check likelihood corpus.fr corpus.en -1832.407 --iterations 5
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_allow, add_iterations, add_json, finish
from alignbook.oracle.files.scores import check_likelihood


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("score", metavar="SCORE", help="put `--` before one such as -1.8e+06")
    add_iterations(parser)
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    return finish(
        args, check_likelihood(corpus, args.score, args.iterations, options.report, args.allow)
    )
