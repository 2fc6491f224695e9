"""A tag for every word, including the words that came without one.

Such a word takes the tag that it had most often in training. If the training text had no tags at
all, word classes are induced from it, and serve in their place.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from statistics import mode
from typing import Final, NamedTuple, TypeAlias

from alignbook.corpus import Sentence, Word
from alignbook.inputs import Tagged
from alignbook.models.word_classes import word_classes

Tag: TypeAlias = str

UNTAGGED: Final = "_"
"""Stands for the tag of a word that has none, as it does in CoNLL-U."""


def own_tags(sentence: Sentence) -> Sequence[Tag]:
    """The tags that came with a sentence, or `UNTAGGED` for each word if none did."""
    return sentence.tags if isinstance(sentence, Tagged) else [UNTAGGED] * len(sentence)


class Tagger(NamedTuple):
    """What training saw of one language: each word's usual tag, and all the tags it was given."""

    usual: Mapping[Word, Tag]
    tagset: Set[Tag]

    def tags(self, sentence: Sentence) -> list[Tag]:
        """Each word's own tag if that is in the tagset, or else its usual one, or else `UNTAGGED`.

        Examples:
            >>> tagger = Tagger({"book": "NOUN"}, {"NOUN", "VERB"})
            >>> tagger.tags(["book", "it"]), tagger.tags(Tagged(["book"], ["VERB"]))
            (['NOUN', '_'], ['VERB'])
        """
        return [
            tag if tag in self.tagset else self.usual.get(word, UNTAGGED)
            for word, tag in zip(sentence, own_tags(sentence), strict=True)
        ]


def train_tagger(sentences: Sequence[Sentence], classes: int) -> Tagger:
    """The tagger for these sentences. If none has tags, it tags with this many word `classes`.

    Examples:
        >>> train_tagger([["a", "dog"], ["the", "dog"]], classes=2).usual
        {'dog': '1', 'a': '2', 'the': '2'}
    """
    seen: dict[Word, list[Tag]] = defaultdict(list)
    for sentence in sentences:
        for word, tag in zip(sentence, own_tags(sentence), strict=True):
            if tag != UNTAGGED:
                seen[word].append(tag)
    if not seen:
        return Tagger({w: str(c) for w, c in word_classes(sentences, classes).items()}, set())
    return Tagger({word: mode(tags) for word, tags in seen.items()}, set().union(*seen.values()))
