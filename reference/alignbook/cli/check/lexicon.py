"""Check the word translation table that another tool learnt from your corpus.

TABLE has lines of `y x p(x|y)`, with NULL as an empty field, `NULL` or `<eps>`. It may be rounded
or pruned, hold fast_align's logarithms, or hold GIZA++'s word numbers.

Examples:
  alignbook check lexicon corpus.fr corpus.en my-table.tsv --iterations 5
  alignbook check lexicon corpus.fr corpus.en giza.t1.5 --vocabularies en.vcb fr.vcb
  alignbook check lexicon corpus.fr corpus.en fast_align.params --model diagonal --iterations 4
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from alignbook.cli import options
from alignbook.cli.check._shared import add_allow, add_json, add_model, add_null, finish, training
from alignbook.formats.tables import read_table, read_vocabulary
from alignbook.oracle.files.alignment import check_lexicon
from alignbook.oracle.files.trained import TOLERANCE


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("table", type=options.Input, metavar="TABLE", help="the table to check")
    add_model(parser)
    about = "the table at which Model 1 began, written like TABLE (default: uniform)"
    parser.add_argument("--start", type=options.Input, metavar="FILE", help=about)
    parser.add_argument(
        "--vocabularies",
        type=options.Input,
        nargs=2,
        default=[],
        metavar=("GIVEN", "GENERATED"),
        help="GIZA++'s .vcb files, those of -S and -T",
    )
    options.add_log_base(parser)
    about = "the relative error allowed, beyond printed precision (default: what 32 bits need)"
    parser.add_argument("--tolerance", type=options.fraction, metavar="R", help=about)
    add_null(parser)
    add_allow(parser)
    add_json(parser)


def run(args: Namespace) -> int:
    corpus = options.corpus(args)
    words = {word for pair in corpus for side in pair for word in side}
    vocabularies = [read_vocabulary(file, args.encoding) for file in args.vocabularies]
    how = args.encoding, words, vocabularies, args.log_base, args.null
    table, start = read_table(args.table, *how), args.start and read_table(args.start, *how).rows
    allowed = None if args.tolerance is None else replace(TOLERANCE, relative=args.tolerance)
    verdict = check_lexicon(
        corpus,
        table,
        model=args.model,
        start=start,
        tolerance=allowed,
        log_base=args.log_base,
        **training(args),
    )
    return finish(args, verdict)
