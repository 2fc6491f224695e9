"""Extract the phrase pairs that agree with the links, score them, and print a Moses phrase table.

Each line is `x ||| y ||| p(x|y) lex(x|y) p(y|x) lex(y|x) ||| links ||| c(y) c(x) c(x,y)`. The
links may come from stems: only their positions are used. They may be in Pharaoh, NAACL, Collins,
RWTH or GIZA++ format.

Examples:
  alignbook phrases corpus.ar corpus.en corpus.links --out phrase-table.gz
  alignbook phrases corpus.ar corpus.en corpus.links --max-length 4 --only test.ar
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import link_options, options
from alignbook.formats import moses
from alignbook.formats.text import read_sentences
from alignbook.phrases.table import no_cycle_search, phrase_entries
from alignbook.phrases.weights import link_lexicons


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    link_options.add_links(parser)
    options.add_max_length(parser)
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
    options.add_out(parser)


def run(args: Namespace) -> None:
    corpus = options.corpus(args)
    lexical_files = args.lex_e2f, args.lex_f2e
    reserved = [moses.SEPARATOR, "NULL"] if any(lexical_files) else [moses.SEPARATOR]
    moses.refuse_words(reserved, corpus, (args.x, args.y or args.x))
    links = link_options.links(args, corpus)
    only = read_sentences(args.only, args.encoding, args.max_tokens) if args.only else None
    with no_cycle_search():
        entries = phrase_entries(corpus, links, args.max_length, only=only, report=options.report)
        moses.write_phrase_table(args.out, entries)
    if any(lexical_files):
        for file, w in zip(lexical_files, link_lexicons(corpus, links), strict=True):
            if file:
                moses.write_lexical_table(file, w)
