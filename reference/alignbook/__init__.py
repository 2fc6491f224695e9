"""Word alignment, bilingual classification and phrase-based translation, equation by equation.

The front door is `align`, `Aligner`, `Classifier` and `Translator`:

    >>> import alignbook
    >>> links = alignbook.align([("casa verde", "green house"), ("la casa", "the house")])
    >>> sorted(links[0])
    [(0, 1), (1, 0)]

Behind it, each equation of two papers is a short function, with its formula in its docstring.
`corpus` fixes the notation. Start with `models.ibm1`.

Paper A, Civera & Juan (2008):

    1           models.classifier           the decision rule
    2, 11-13    models.unigram_ibm1         a pair's probability, and the likelihood
    3-5, 15     models.unigram              the language model
    6-7         models.alignments           the hidden alignment
    8, 10, 14   models.ibm1                 Model 1, and its E step
    9, 16       models.lexicon              the lexicon, and its M step
    17-26       models.mixture              the mixture, and its EM

Paper B, Nabhan, Rafea & Shaalan (2005), whose method is in `morphology` and `phrases`:

    1-3         alignment.posterior         the probability of an alignment
    4           translation.noisy_channel   the best translation
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from alignbook.api.aligner import Aligner, align
    from alignbook.api.classes import bilingual_classes, word_classes
    from alignbook.api.classifier import Classifier
    from alignbook.api.tags import with_tags
    from alignbook.api.translator import Translator
    from alignbook.api.uses import dictionary, project_labels, project_spans
    from alignbook.errors import InputError
    from alignbook.formats.text import read_corpus
    from alignbook.oracle.check import check

__version__ = "0.3.0"
__all__ = [
    "Aligner",
    "Classifier",
    "InputError",
    "Translator",
    "align",
    "bilingual_classes",
    "check",
    "dictionary",
    "project_labels",
    "project_spans",
    "read_corpus",
    "with_tags",
    "word_classes",
]

_MODULES = {
    "align": "api.aligner",
    "Aligner": "api.aligner",
    "Classifier": "api.classifier",
    "Translator": "api.translator",
    "dictionary": "api.uses",
    "project_labels": "api.uses",
    "project_spans": "api.uses",
    "word_classes": "api.classes",
    "bilingual_classes": "api.classes",
    "with_tags": "api.tags",
    "read_corpus": "formats.text",
    "check": "oracle.check",
    "InputError": "errors",
}


def __getattr__(name: str) -> Any:
    """Import each name when it is first used, so that `import alignbook` takes no time."""
    if name not in _MODULES:
        raise AttributeError(f"module 'alignbook' has no attribute {name!r}")
    return getattr(import_module(f"alignbook.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
