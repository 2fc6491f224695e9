"""`alignbook.word_classes` and `alignbook.bilingual_classes`."""

from collections.abc import Iterable

from alignbook.api.aligner import align
from alignbook.corpus import Links, Word
from alignbook.inputs import Pairs, Text, as_corpus, as_whole_number
from alignbook.models import bilingual_classes as bilingual
from alignbook.models import word_classes as monolingual
from alignbook.models.exchange import PASSES
from alignbook.phrases.extraction import as_corpus_links
from alignbook.translation.arguments import as_texts


def word_classes(
    sentences: Iterable[Text], count: int = 50, *, passes: int = PASSES, seed: int = 0
) -> dict[Word, int]:
    """A class from 1 to `count` for each word, as `alignbook classes` finds them.

    Examples:
        >>> word_classes(["a dog", "the cat", "the dog"], count=2)
        {'dog': 1, 'the': 2, 'a': 2, 'cat': 1}
    """
    return monolingual.word_classes(as_texts(sentences), **_search(count, passes, seed))


def bilingual_classes(
    corpus: Pairs,
    count: int = 50,
    *,
    links: Iterable[Links] | None = None,
    passes: int = PASSES,
    seed: int = 0,
) -> tuple[dict[Word, int], dict[Word, int]]:
    """Classes for the words of x, and for those of y, that translate each other.

    Without the `links` of each pair, it aligns the corpus first.

    Examples:
        >>> corpus = [("un perro", "a dog"), ("el gato", "the cat"), ("el perro", "the dog")]
        >>> x_classes, y_classes = bilingual_classes(corpus, count=2)
        >>> x_classes
        {'el': 1, 'perro': 2, 'gato': 2, 'un': 1}
    """
    pairs, search = as_corpus(corpus), _search(count, passes, seed)
    found = align(pairs) if links is None else as_corpus_links(links, pairs)
    return bilingual.bilingual_classes(pairs, found, **search)


def _search(count: int, passes: int, seed: int) -> dict[str, int]:
    return {
        "count": monolingual.as_class_count(count, "count"),
        "passes": as_whole_number(passes, "passes"),
        "seed": as_whole_number(seed, "seed", least=None),
    }
