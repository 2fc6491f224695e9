"""The options of every command that trains an aligner."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from typing import Any

from alignbook.alignment.aligner import Aligner, train_aligner
from alignbook.alignment.settings import MODELS, Settings
from alignbook.cli.link_options import add_heuristic
from alignbook.cli.options import engine, positive, report
from alignbook.cli.stem import StemmerName
from alignbook.corpus import DIRECTIONS, Corpus
from alignbook.formats.stemmers import STEMMERS, load_stemmer
from alignbook.morphology.stemmers import Stemmer


def add_aligner(parser: ArgumentParser, default_model: str = "agreement") -> None:
    """The model and the stemmers. `settings(args)` and `stemmers(args)` read them."""
    parser.set_defaults(default_model=default_model)
    add = parser.add_argument_group("the aligner").add_argument
    add(
        "--model", choices=MODELS, help=f"agreement is the most accurate (default: {default_model})"
    )
    add("--iterations", type=positive, metavar="N", help="of EM (default: 5; agreement: 2)")
    add("--stem-x", type=StemmerName, metavar="STEMMER", help=f"align on stems of x: {STEMMERS}")
    add("--stem-y", type=StemmerName, metavar="STEMMER", help="the same for y")
    add(
        "--no-spelling",
        dest="spelling",
        action="store_const",
        const=False,
        help="keep agreement from looking inside words; the other models never do",
    )


def add_details(parser: ArgumentParser, default_direction: str) -> None:
    """The rest of `Settings`."""
    add = parser.add_argument_group("details of the models").add_argument
    add("--direction", choices=DIRECTIONS, help=f"default: {default_direction}")
    add("--no-null", dest="null", action="store_const", const=False, help="no empty word")
    add(
        "--start-iterations",
        type=positive,
        metavar="N",
        help="of the simpler model that ibm2, hmm and agreement start from (default: 5, 5, 4)",
    )
    add("--pooled", action="store_const", const=True, help="ibm2 with a(i|j,l), as in GIZA++")
    add("--alpha", type=float, help="diagonal by variational Bayes; fast_align uses 0.01")
    add("--tension", type=float, help="diagonal with this tension fixed (default: learnt)")
    add_heuristic(parser)


def chosen(args: Namespace) -> dict[str, Any]:
    """The settings that the user gave."""
    values = {field.name: getattr(args, field.name, None) for field in fields(Settings)}
    return {name: value for name, value in values.items() if value is not None}


def settings(args: Namespace) -> Settings:
    """The user's settings, with defaults for the rest."""
    return Settings(**{"model": args.default_model} | chosen(args))


def stemmers(args: Namespace) -> tuple[Stemmer | None, Stemmer | None]:
    """The stemmers of x and y."""
    x, y = (load_stemmer(spec) if spec else None for spec in (args.stem_x, args.stem_y))
    return x, y


def trained(args: Namespace, corpus: Corpus) -> Aligner:
    """The aligner that these options and `add_training` ask for."""
    x, y = stemmers(args)
    return train_aligner(
        corpus, settings(args), stem_x=x, stem_y=y, engine=engine(args), report=report
    )
