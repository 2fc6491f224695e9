"""The small model-written corpora that come with the package. In all of them `y` is English."""

from pathlib import Path
from typing import NamedTuple

from alignbook.alignment.aer import Gold
from alignbook.corpus import Corpus
from alignbook.formats.links import read_gold
from alignbook.formats.text import read_corpus, read_lines


class Labelled(NamedTuple):
    """Pairs, and the class of each."""

    pairs: Corpus
    labels: list[str]


class Split(NamedTuple):
    """Pairs to train on, pairs to test on, and the gold links of the test pairs."""

    train: Corpus
    test: Corpus
    gold: list[Gold]


def path(name: str = "") -> Path:
    """Where a toy file is: inside the installed package, or in `corpora/toy` of a checkout.

    Examples:
        >>> path("hand.es").is_file()
        True
    """
    package = Path(__file__).resolve().parents[1]
    installed = package / "toy"
    return (installed if installed.is_dir() else package.parents[1] / "corpora" / "toy") / name


def hand() -> Corpus:
    """Six Spanish-English pairs, few enough to follow by hand.

    Examples:
        >>> hand()[1]
        (('la', 'casa', 'blanca'), ('the', 'white', 'house'))
    """
    return read_corpus(path("hand.es"), path("hand.en"))


def hotel() -> Labelled:
    """What four kinds of guest say at a hotel desk, in Spanish and English, in random order."""
    pairs = read_corpus(path("hotel.es"), path("hotel.en"))
    return Labelled(pairs, read_lines(path("hotel.label")))


def arabic() -> Split:
    """Arabic-English pairs. To score an aligner, align `[*test, *train]`: the gold comes first."""
    return Split(
        read_corpus(path("arabic-train.ar"), path("arabic-train.en")),
        read_corpus(path("arabic-test.ar"), path("arabic-test.en")),
        read_gold(path("arabic-test.gold")),
    )
