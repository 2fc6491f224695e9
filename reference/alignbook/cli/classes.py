"""Group words into classes by the company they keep, and print `word TAB class`.

This is the exchange algorithm, in place of mkcls. It needs only the text X. Given the translations
Y too, it finds Och's bilingual classes: the words of X are grouped by the classes of the words
that they are linked to.

Examples:
  alignbook classes corpus.en --count 50 > en.classes
  alignbook classes corpus.fr corpus.en --out fr.classes --out-y en.classes
  alignbook classes corpus.fr-en --bilingual --links corpus.links > fr.classes
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import link_options, options
from alignbook.corpus import Corpus, Links
from alignbook.errors import InputError
from alignbook.formats.output import write_lines
from alignbook.formats.text import read_sentences
from alignbook.formats.word_classes import word_class_lines
from alignbook.models.bilingual_classes import bilingual_classes
from alignbook.models.exchange import MAX_CLASSES, PASSES
from alignbook.models.word_classes import Classes, bigram_counts, perplexity, word_classes


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    options.add_number(parser, "--count", 50, "of classes", options.at_least(1, MAX_CLASSES))
    about = "of annealing; more take longer, and usually find better classes"
    options.add_number(parser, "--passes", PASSES, about, options.at_least(0))
    options.add_number(parser, "--seed", 0, "for the annealing", int)
    options.add_out(parser)
    add = parser.add_argument_group("bilingual classes").add_argument
    add("--bilingual", action="store_true", help="implied by Y, --columns, --out-y or --links")
    add("--out-y", type=options.Output, metavar="FILE", help="also write the classes of Y")
    about = "the links of each pair (default: align the corpus first)"
    add("--links", type=options.Input, metavar="LINKS", help=about)
    link_options.add_layout(parser)


def run(args: Namespace) -> None:
    bilingual = args.bilingual or args.y or args.columns or args.links or args.out_y
    classes = _bilingual(args) if bilingual else _monolingual(args)
    write_lines(args.out, word_class_lines(classes))


def _monolingual(args: Namespace) -> Classes:
    sentences = read_sentences(args.x, args.encoding, args.max_tokens)
    if not any(sentences):
        raise InputError(f"{args.x}: has no words")
    if all("|||" in words for words in sentences if words):
        raise InputError(f"{args.x}: has `x ||| y` lines; give one language, or add --bilingual")
    classes = word_classes(sentences, args.count, passes=args.passes, seed=args.seed)
    options.report(f"class bigram perplexity {perplexity(bigram_counts(sentences), classes):,.2f}")
    return classes


def _bilingual(args: Namespace) -> Classes:
    corpus = options.corpus(args)
    if not any(x and y for x, y in corpus):
        raise InputError(f"{args.x}: no pair has words on both sides")
    x_classes, y_classes = bilingual_classes(
        corpus, _links(args, corpus), args.count, passes=args.passes, seed=args.seed
    )
    if args.out_y:
        write_lines(args.out_y, word_class_lines(y_classes))
    return x_classes


def _links(args: Namespace, corpus: Corpus) -> list[Links]:
    if args.links:
        return link_options.links(args, corpus)
    from alignbook.alignment.aligner import align  # slow to import, and seldom needed
    from alignbook.fast import Fast

    return align(corpus, engine=Fast(), report=options.report)
