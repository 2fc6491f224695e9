"""`alignbook.with_tags`."""

from collections.abc import Iterable

from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError
from alignbook.inputs import Pairs, Text, as_corpus, as_sentences, as_tagged


def with_tags(corpus: Pairs, x_tags: Iterable[Text] = (), y_tags: Iterable[Text] = ()) -> Corpus:
    """The corpus with its tags, ready for the model `"ibm2-tags"`.

    A sentence's tags are a list, or a string with spaces between them. They may be left out for
    one side, for any sentence (give `""`), or for all the pairs after the first ones.

    Examples:
        >>> [(x, y)] = with_tags([("casa verde", "green house")], ["NOUN ADJ"], ["ADJ NOUN"])
        >>> y, y.tags
        (('green', 'house'), ('ADJ', 'NOUN'))
    """
    pairs = as_corpus(corpus)
    xs = _with_tags([x for x, _ in pairs], x_tags, "x_tags")
    ys = _with_tags([y for _, y in pairs], y_tags, "y_tags")
    return list(zip(xs, ys, strict=True))


def _with_tags(sentences: list[Sentence], tags: Iterable[Text], name: str) -> list[Sentence]:
    rows = as_sentences(tags, name)
    if len(rows) > len(sentences):
        raise InputError(f"{name}: has {len(rows)} sentences, but the corpus has {len(sentences)}")
    tagged = [as_tagged(sentences[n], row, f"{name}[{n}]") for n, row in enumerate(rows)]
    return tagged + sentences[len(rows) :]
