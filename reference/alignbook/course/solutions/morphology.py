"""Morphology."""

from collections import Counter
from collections.abc import Mapping, Sequence

from alignbook.corpus import Corpus, Sentence, Word, vocabulary
from alignbook.morphology.porter import shape


def measure(word: Word) -> int:
    """Porter's measure: how many times a vowel is directly followed by a consonant."""
    return shape(word).count("vc")


def light_stem(word: Word, prefixes: Sequence[str], suffixes: Sequence[str], keep: int) -> Word:
    """The word without at most one prefix and then at most one suffix."""
    for affixes, remove in (prefixes, str.removeprefix), (suffixes, str.removesuffix):
        stems = (remove(word, affix) for affix in affixes)
        word = next((stem for stem in stems if keep <= len(stem) < len(word)), word)
    return word


def linked_words(
    x: Sentence, y: Sentence, stems: Mapping[Word, str], dictionary: Mapping[Word, Word]
) -> list[tuple[Word, Word]]:
    """Link the stems that the dictionary pairs, and list the original words of each link."""

    def stemmed(sentence: Sentence) -> list[Word]:
        pieces = [stems.get(word, word).split() or [word] for word in sentence]
        return " ".join("_".join(piece) for piece in pieces).split()

    x_stems, y_stems = stemmed(x), stemmed(y)
    links = [
        (j, i)
        for j, u in enumerate(x_stems)
        for i, v in enumerate(y_stems)
        if dictionary.get(u) == v
    ]
    return [(x[j], y[i]) for j, i in links if j < len(x) and i < len(y)]


def learn_stems(corpus: Corpus) -> tuple[dict[Word, Word], dict[Word, Word]]:
    """The stem of each x word, and the stem of each y word. A word left out is its own stem."""
    x_words, y_words = vocabulary(x for x, _ in corpus), vocabulary(y for _, y in corpus)
    return guessed_stems(x_words), guessed_stems(y_words)


def guessed_stems(words: Sequence[Word]) -> dict[Word, Word]:
    """Remove a likely prefix and a likely suffix, and keep four letters."""
    prefixes = likely_prefixes(words)
    suffixes = [backwards[::-1] for backwards in likely_prefixes([word[::-1] for word in words])]
    return {word: light_stem(word, prefixes, suffixes, keep=3)[:4] for word in words}


def likely_prefixes(words: Sequence[Word]) -> list[str]:
    """The beginnings that often leave another word behind, the longest first."""
    known = set(words)
    votes = Counter(w[:n] for w in words for n in (1, 2, 3) if len(w) >= n + 3 and w[n:] in known)
    common = [prefix for prefix, count in votes.items() if count > len(words) / 200]
    return sorted(common, key=len, reverse=True)
