"""Check one EM step of the unigram-IBM1 mixture on your corpus.

START and RESULT are JSON, with one item for each topic and "" for NULL:
{"priors": [0.5, ...], "unigrams": [{"y word": p}, ...],
 "lexicons": [{"y word": {"x word": p}}, ...]}

Example:
  alignbook check mixture corpus.fr corpus.en before.json after.json
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_allow, add_json, add_null, finish
from alignbook.oracle.files.mixtures import check_mixture
from alignbook.oracle.files.submissions import read_mixture, read_start


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("start", type=options.Input, metavar="START", help="before the step")
    parser.add_argument("result", type=options.Input, metavar="RESULT", help="after it")
    add_null(parser, "")
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    start = read_start(args.start, args.encoding, args.null)
    result = read_mixture(args.result, args.encoding, args.null)
    return finish(
        args, check_mixture(options.corpus(args), start, result, options.report, args.allow)
    )
