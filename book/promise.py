"""The names that stay where they are from one release to the next."""

from functools import cache

import alignbook
from book.catalogue import Definition, implementations
from book.elements import table
from book.live import api

FRONT_DOOR = sorted(alignbook.__all__, key=str.lower)
"""What `import alignbook` offers."""

FIRST = ["align", "Aligner", "Classifier", "Translator"]
"""The names that the page shows before the others."""

FIXED = {
    "alignment.aligner": ["align"],
    "corpus": ["pairs"],
    "errors": ["InputError"],
    "experiments.classification": ["Experiment", "plan"],
    "fast": ["Fast"],
    "figures.charts": ["bar_chart", "likelihood_curve", "line_chart"],
    "figures.diagram": ["link_diagram"],
    "figures.heat": ["heat_map", "lexicon_map"],
    "figures.matrix": ["alignment_matrix"],
    "figures.svg": ["side_by_side"],
    "formats.arpa": ["arpa_lines"],
    "formats.stemmers": ["load_stemmer"],
    "formats.system": ["load_system", "save_system"],
    "formats.text": ["read_corpus"],
    "formats.toy": ["arabic", "hand", "hotel", "path"],
    "models.em": ["final"],
    "models.estimator": ["Classifier"],
    "models.ibm1": ["best_alignment", "link_posteriors", "train"],
    "models.lexicon": ["uniform_lexicon"],
    "models.unigram": [],
    "morphology.transliteration": ["to_arabic", "to_ascii"],
    "oracle.check": ["assert_correct", "check"],
    "oracle.shapes": [],
    "oracle.task": ["Task", "mistake"],
    "phrases.consistency": ["Box"],
    "translation.kneser_ney": ["train"],
    "translation.system": ["train"],
}
"""The names that the book's examples import, by module. An empty list means the whole module."""


def equations() -> list[str]:
    """The definitions that cite an equation of the two papers."""
    return sorted({each.name for found in implementations().values() for each in found})


@cache
def promised() -> set[str]:
    """Every promised name, at the path where it is defined, without the leading `alignbook.`."""
    fixed = [f"{module}.{name}" for module, names in FIXED.items() for name in names]
    modules = [module for module, names in FIXED.items() if not names]
    return {*(Definition(name).path for name in FRONT_DOOR), *equations(), *fixed, *modules}


def front_door() -> str:
    """The mkdocstrings directives for the front door's own classes and functions."""
    paths = {name: Definition(name).path for name in dict.fromkeys([*FIRST, *FRONT_DOOR])}
    return "".join(
        f"\n::: alignbook.{path}\n    options:\n      heading: alignbook.{name}\n"
        f"      toc_label: {name}\n      heading_level: 3\n      inherited_members: true\n"
        for name, path in paths.items()
        if path.startswith("api.")
    )


def fixed_names() -> str:
    """A table of `FIXED`, with a link for each name."""
    rows = [
        (f"`{module}`", ", ".join(api(f"{module}.{n}") for n in names) or api(module, "the module"))
        for module, names in FIXED.items()
    ]
    return table(["Module of `alignbook`", "Names"], rows)
