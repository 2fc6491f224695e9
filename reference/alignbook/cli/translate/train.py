"""Train a translator from x into y: links, phrase table, language model and weights.

Words are aligned on stems if you name stemmers, but phrases are always made of the original
words: that is paper B's method. Without --dev, the weights are defaults.

Examples:
  alignbook translate train train.ar train.en --dev dev.ar dev.en --out ar-en.system
  alignbook translate train train.ar train.en --stem-x arabic-light --stem-y porter --out s
  alignbook translate train train.ar train.en --links train.links --lm big.arpa --out s
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from alignbook import __version__
from alignbook.cli import aligner_options, link_options, options
from alignbook.cli.options import Input, Output, report
from alignbook.cli.translate._options import add_limits, add_models, limits, pairs
from alignbook.corpus import Corpus, Links
from alignbook.errors import InputError
from alignbook.formats.aligner import pack_settings
from alignbook.formats.arpa import read_arpa, write_arpa
from alignbook.formats.system import save_system
from alignbook.translation import system, tuning


def add_arguments(parser: ArgumentParser) -> None:
    options.add_corpus(parser)
    add = parser.add_argument
    options.add_saved(parser, "SYSTEM")
    add_models(parser)
    add("--lm", type=Input, metavar="FILE", help="use this ARPA language model; do not learn one")
    add("--save-lm", type=Output, metavar="FILE", help="also write the language model, as ARPA")
    link_options.add_links(parser, "--links", ", such as GIZA++'s; do not align")
    options.add_training(parser)
    aligner_options.add_aligner(parser)
    add_limits(parser)


def run(args: Namespace) -> None:
    corpus, dev = options.corpus(args), pairs(args.dev, args)
    given = read_arpa(args.lm, args.encoding) if args.lm else None
    links = _links(args, corpus)
    decoder = system.train(
        corpus,
        links,
        language_model=given,
        order=args.lm_order,
        max_length=args.max_length,
        discount=args.discount,
        report=report,
    )
    decoder = replace(decoder, limits=limits(args))
    if dev:
        decoder = tuning.tune(decoder, dev, args.rounds, args.seed, args.jobs, report)
    save_system(args.out, decoder, _notes(args, corpus, dev))
    if args.save_lm:
        write_arpa(args.save_lm, decoder.language_model)


def _links(args: Namespace, corpus: Corpus) -> Sequence[Links]:
    if args.links:
        if aligner_options.chosen(args) or args.stem_x or args.stem_y:
            raise InputError("--links replaces the aligner; leave out its options and stemmers")
        return link_options.links(args, corpus)
    return aligner_options.trained(args, corpus).align(corpus, options.engine(args))


def _notes(args: Namespace, corpus: Corpus, dev: Corpus | None) -> dict[str, Any]:
    return {
        "alignbook": __version__,
        "pairs": len(corpus),
        "aligner": None if args.links else pack_settings(aligner_options.settings(args)),
        "stemmers": [args.stem_x, args.stem_y],
        "max_length": args.max_length,
        "discount": args.discount,
        "tuning": dev and {"pairs": len(dev), "rounds": args.rounds, "seed": args.seed},
    }
