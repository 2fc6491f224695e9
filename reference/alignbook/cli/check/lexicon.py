"""Check the word translation table that another tool learnt from your corpus.

TABLE has lines of `y x p(x|y)`, with NULL as an empty field, `NULL` or `<eps>`. It may be rounded
or pruned, hold fast_align's logarithms, or hold GIZA++'s word numbers.

Examples:
  alignbook check lexicon corpus.fr corpus.en my-table.tsv --iterations 5
  alignbook check lexicon corpus.fr corpus.en giza.t1.5 --vocabularies en.vcb fr.vcb
  alignbook check lexicon corpus.fr corpus.en fast_align.params --model diagonal --iterations 4
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace

from alignbook.cli import options
from alignbook.cli.check._shared import add_json, add_model, finish
from alignbook.fast import Fast
from alignbook.formats.tables import read_table, read_vocabulary
from alignbook.oracle.files.alignment import TOLERANCE, check_lexicon


def share(text: str) -> float:
    if not 0 <= float(text) < 1:
        raise ArgumentTypeError("must be at least 0 and below 1")
    return float(text)


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("table", type=options.Input, metavar="TABLE", help="the table to check")
    add_model(parser)
    parser.add_argument(
        "--vocabularies",
        type=options.Input,
        nargs=2,
        default=[],
        metavar=("GIVEN", "GENERATED"),
        help="GIZA++'s .vcb files, those of -S and -T",
    )
    parser.add_argument(
        "--tolerance",
        type=share,
        default=TOLERANCE.relative,
        metavar="R",
        help="the relative error allowed, beyond printed precision (default: %(default)g)",
    )
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    words = {word for pair in corpus for side in pair for word in side}
    vocabularies = [read_vocabulary(file, args.encoding) for file in args.vocabularies]
    verdict = check_lexicon(
        corpus,
        read_table(args.table, args.encoding, words, vocabularies),
        args.iterations,
        args.model,
        model1_iterations=args.model1_iterations,
        tolerance=replace(TOLERANCE, relative=args.tolerance),
        engine=Fast(args.jobs),
        report=options.report,
    )
    return finish(args, verdict)
