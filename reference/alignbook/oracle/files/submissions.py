"""Read what is to be checked. Lines must be complete, but what is on them may well be wrong.

The parameters of a mixture or a classifier are JSON, in the shape that programs see.
"""

import json
import math
from collections.abc import Sequence
from typing import Any

from alignbook.corpus import NULL, Corpus, Links, Sentence
from alignbook.errors import InputError
from alignbook.formats.link_file import Layout, open_links
from alignbook.formats.links import read_links
from alignbook.formats.text import File, common_length, read_lines
from alignbook.oracle import shapes
from alignbook.work import silent

_UNIGRAM = shapes.table_of(shapes.number, key=lambda word: word or NULL)
_LEXICON = shapes.table_of(_UNIGRAM, key=lambda word: word or NULL)
_PARTS = {"priors": shapes.number, "unigrams": _UNIGRAM, "lexicons": _LEXICON}

TOPICS = shapes.record(**{name: shapes.list_of(read) for name, read in _PARTS.items()})
CLASSES = shapes.record(**{name: shapes.table_of(read, str) for name, read in _PARTS.items()})
"""Only the empty string is NULL here: in a real corpus, `null` may be a word."""


def read_submitted_links(
    file: File, encoding: str, layout: Layout, pairs: Sequence[Any]
) -> list[Links]:
    """A set of links for each of the pairs. Unlike `read_links`, it lets a link miss its words."""
    source = open_links(file, encoding, layout)
    if source.format == "giza" and any(isinstance(x, Sequence) for x, _ in pairs[:1]):
        return read_links(file, encoding, layout=layout, corpus=pairs)
    links = source.padded(len(pairs), silent)
    if not links:
        raise InputError(f"{file}: is empty")
    common_length((file, links), ("the input", list(map(any, pairs))))
    return [*links, *[frozenset()] * len(pairs)][: len(pairs)]


def read_decisions(file: File, encoding: str, corpus: Corpus) -> list[str]:
    """A label for each pair."""
    labels = [line.strip() for line in read_lines(file, encoding)]
    return labels[: common_length((file, labels), ("the corpus", list(map(any, corpus))))]


def read_translations(
    hypotheses: File, references: Sequence[File], encoding: str = "utf-8"
) -> tuple[Sequence[Sentence], Sequence[Sequence[Sentence]]]:
    """The translations and the references of each, split as `alignbook bleu` splits them."""
    texts = [(f, list(map(str.split, read_lines(f, encoding)))) for f in [hypotheses, *references]]
    first, *others = (lines[: common_length(*texts)] for _, lines in texts)
    if not any(map(any, others)):
        raise InputError(f"{references[0]}: has no sentences")
    return first, list(zip(*others, strict=True))


def read_mixture(file: File, encoding: str = "utf-8") -> dict[str, Any]:
    """Lists of `priors`, `unigrams` and `lexicons`, whatever the numbers in them."""
    return _read(file, encoding, TOPICS)


def read_start(file: File, encoding: str = "utf-8") -> dict[str, Any]:
    """A mixture from which a step can be made."""
    return _usable(read_mixture(file, encoding), file)


def read_classes(file: File, encoding: str = "utf-8") -> dict[str, Any]:
    """Tables of `priors`, `unigrams` and `lexicons`, each by label."""
    return _usable(_read(file, encoding, CLASSES), file)


def _read(file: File, encoding: str, read: shapes.Reader) -> dict[str, Any]:
    try:
        return dict(read(json.loads("\n".join(read_lines(file, encoding)))))
    except json.JSONDecodeError as error:
        raise InputError(f"{file}:{error.lineno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise InputError(f"{file}: is nested too deeply") from None
    except shapes.Failure as failure:
        raise InputError(f"{file}: {failure.what}") from None


def _usable(parameters: dict[str, Any], file: File) -> dict[str, Any]:
    first, *others = (
        set(part) if isinstance(part, dict) else len(part) for part in parameters.values()
    )
    if not first or any(other != first for other in others):
        raise InputError(f"{file}: each prior needs one unigram and one lexicon")
    if not all(0 <= p <= 1 or math.isclose(p, 1) for p in shapes.numbers(parameters)):
        raise InputError(f"{file}: has a number that is no probability")
    return parameters
