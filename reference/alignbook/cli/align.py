"""Link the words of each sentence pair: one line of 0-based `x-y` links for each.

With no options this is our most accurate aligner. `--model` chooses a textbook model instead,
which is trained in each direction; grow-diag-final-and then combines the two.

Examples:
  alignbook align corpus.fr corpus.en > links
  alignbook align corpus.ar corpus.en --model hmm --stem-x arabic-light --stem-y porter
  alignbook align corpus.fr corpus.en --save fr-en.model > links
  alignbook align new.fr new.en --load fr-en.model --posteriors --scores new.scores > new.links
  alignbook align raw.fr raw.en --raw > links.jsonl
"""

from argparse import ArgumentParser, Namespace
from itertools import repeat

from alignbook.alignment.aligner import TrainedAligner
from alignbook.alignment.offsets import RawPair
from alignbook.alignment.projection import Labelled
from alignbook.api.text import as_raw_pairs, checked
from alignbook.cli import aligner_options, options, tag_options
from alignbook.corpus import BOTH, Corpus
from alignbook.errors import InputError
from alignbook.formats.aligner import load_aligner, save_aligner
from alignbook.formats.links import format_links
from alignbook.formats.output import write_lines
from alignbook.formats.spans import format_offsets, read_spans
from alignbook.formats.text import read_raw_corpus
from alignbook.morphology.preparation import RULES
from alignbook.vocabulary import refuse_unknown_pairs


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    options.add_out(parser)
    add = parser.add_argument
    add("--posteriors", action="store_true", help="give each link its probability, as in 0-0:0.93")
    about = "also write a number for each pair; the lowest are the least like translations"
    add("--scores", type=options.Output, metavar="FILE", help=about)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--save", type=options.Output, metavar="MODEL", help="keep the trained aligner")
    add("--load", type=options.Input, metavar="MODEL", help="use a saved aligner; do not train")
    add = parser.add_argument_group("raw text").add_argument
    about = "the text is not tokenised; print JSON Lines, with links as character offsets"
    add("--raw", action="store_true", help=about)
    add(
        "--rule",
        choices=list(RULES),
        help="for finding its words, as in `prepare` (default: words)",
    )
    about = 'carry these spans of x over to y: a line such as [[0, 6, "PLACE"]] for each pair'
    add("--spans", type=options.Input, metavar="FILE", help=about)
    options.add_training(parser)
    aligner_options.add_aligner(parser)
    aligner_options.add_details(parser, default_direction=BOTH)
    tag_options.add_tags(parser)


def run(args: Namespace) -> None:
    if (args.rule or args.spans) and not args.raw:
        raise InputError("--rule and --spans are for raw text; add --raw")
    saved = _saved(args)
    raw, spans = _raw_text(args, saved) if args.raw else ([], None)
    corpus = _corpus(args, raw, saved)
    aligner, engine = saved or aligner_options.trained(args, corpus), options.engine(args)
    if args.raw and not saved:
        aligner = aligner.for_raw_text(args.rule or "words")
    if args.save:
        save_aligner(args.save, aligner)
    if args.scores:
        write_lines(args.scores, (f"{score:.4f}" for score in aligner.scores(corpus, engine)))
    links = aligner.align(corpus, engine)
    posteriors = aligner.posteriors(corpus, engine) if args.posteriors else repeat(None)
    if args.raw:
        write_lines(args.out, map(format_offsets, raw, links, posteriors, spans or repeat(None)))
    else:
        write_lines(args.out, map(format_links, links, posteriors))


def _saved(args: Namespace) -> TrainedAligner | None:
    if not args.load:
        return None
    if chosen := [*aligner_options.chosen(args), *["rule"] * bool(args.rule)]:
        names = ", ".join(chosen).replace("_", "-")
        raise InputError(f"a saved aligner keeps its own settings; leave out: {names}")
    return load_aligner(args.load, args.stem_x, args.stem_y)


def _raw_text(
    args: Namespace, saved: TrainedAligner | None
) -> tuple[list[RawPair], list[list[Labelled]] | None]:
    """The raw pairs' tokens, and the spans of each x if `--spans` gave any."""
    texts = read_raw_corpus(args.x, args.y, args.encoding, args.columns, args.header)
    if not texts:
        raise InputError(f"{args.x}: has no sentences")
    rules = [saved.x.preparation, saved.y.preparation] if saved else [args.rule or "words"] * 2
    spans = read_spans(args.spans, [x for x, _ in texts], args.encoding) if args.spans else None
    return as_raw_pairs(texts, rules), spans


def _corpus(args: Namespace, raw: list[RawPair], saved: TrainedAligner | None) -> Corpus:
    files = args.x, args.y or args.x
    corpus = (
        checked([p.words for p in raw], args.max_tokens, files) if raw else options.corpus(args)
    )
    if saved:
        refuse_unknown_pairs(saved.x, saved.y, corpus, files)
    settings = saved.settings if saved else aligner_options.settings(args)
    return tag_options.tagged(args, corpus, settings.model)
