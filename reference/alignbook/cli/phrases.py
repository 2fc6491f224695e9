"""Extract the phrase pairs that agree with the links, score them, and print a Moses phrase table.

Each line is `x ||| y ||| p(x|y) lex(x|y) p(y|x) lex(y|x) ||| links ||| c(y) c(x) c(x,y)`. The
links may come from stems: only their positions are used. They may be in Pharaoh, NAACL, Collins
or GIZA++ format.

Examples:
  alignbook phrases corpus.ar corpus.en corpus.links --out phrase-table.gz
  alignbook phrases corpus.ar corpus.en corpus.links --max-length 4 --only test.ar
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.link_options import add_layout, layout
from alignbook.formats import moses
from alignbook.formats.links import read_links
from alignbook.formats.text import read_sentences
from alignbook.phrases.extraction import MAX_LENGTH
from alignbook.phrases.table import no_cycle_search, phrase_entries
from alignbook.phrases.weights import link_lexicons


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    parser.add_argument("links", type=options.Input, metavar="LINKS", help="each pair's x-y links")
    parser.add_argument(
        "--max-length",
        type=options.at_least(1),
        default=MAX_LENGTH,
        metavar="N",
        help="most words on either side of a phrase pair (default: %(default)s)",
    )
    parser.add_argument(
        "--only",
        type=options.Input,
        metavar="TEXT",
        help="keep only the x phrases that occur in this text; their scores do not change",
    )
    for name, what in (("e2f", "w(x|y)"), ("f2e", "w(y|x)")):
        parser.add_argument(
            f"--lex-{name}",
            type=options.Output,
            metavar="FILE",
            help=f"also write {what}, as Moses's lex.{name}",
        )
    add_layout(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    corpus = options.corpus(args)
    lexical_files = args.lex_e2f, args.lex_f2e
    reserved = [moses.SEPARATOR, "NULL"] if any(lexical_files) else [moses.SEPARATOR]
    moses.refuse_words(reserved, corpus, (args.x, args.y or args.x))
    links = read_links(
        args.links, args.encoding, layout=layout(args), corpus=corpus, report=options.report
    )
    only = read_sentences(args.only, args.encoding, args.max_tokens) if args.only else None
    with no_cycle_search():
        entries = phrase_entries(corpus, links, args.max_length, only=only, report=options.report)
        moses.write_phrase_table(args.out, entries)
    if any(lexical_files):
        for file, w in zip(lexical_files, link_lexicons(corpus, links), strict=True):
            if file:
                moses.write_lexical_table(file, w)
