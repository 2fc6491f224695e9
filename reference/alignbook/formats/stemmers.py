"""Stemmers by name, as commands take them and saved models store them."""

import os
import re
from functools import partial

from alignbook.errors import InputError
from alignbook.formats.buckwalter import read_dictionary
from alignbook.morphology.arabic import light_stem
from alignbook.morphology.buckwalter import buckwalter_stem
from alignbook.morphology.porter import porter
from alignbook.morphology.stemmers import Prefix, Stemmer

STEMMERS = "porter, arabic-light, prefix:N or buckwalter:DIR"


def load_stemmer(spec: str) -> Stemmer:
    """The stemmer called `porter`, `arabic-light`, `prefix:N` or `buckwalter:DIR`.

    Examples:
        >>> load_stemmer("prefix:4")("casas")
        'casa'
    """
    name, _, argument = spec.partition(":")
    match name.strip().lower(), argument.strip():
        case "porter", "":
            return porter
        case "arabic-light", "":
            return light_stem
        case "prefix", length if re.fullmatch("0*[1-9][0-9]{0,8}", length):
            return Prefix(int(length))
        case "prefix", _:
            raise InputError(f"stemmer {spec!r}: give a length of 1 or more, as in prefix:4")
        case "buckwalter", "":
            raise InputError(
                f"stemmer {spec!r}: name the dictionary's folder, as in buckwalter:DIR"
            )
        case "buckwalter", folder:  # a shell leaves a ~ after the colon alone
            return partial(buckwalter_stem, dictionary=read_dictionary(os.path.expanduser(folder)))
    raise InputError(f"unknown stemmer {spec!r}; choose {STEMMERS}")
