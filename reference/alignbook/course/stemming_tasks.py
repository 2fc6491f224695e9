"""Oracle tasks that only the course needs: stemmers, and aligning on stems."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product

from alignbook.corpus import Sentence, Word, pairs
from alignbook.morphology.porter import shape
from alignbook.morphology.stemmers import Stemmer, one_token, stemmed_sentences
from alignbook.oracle import shapes
from alignbook.oracle.task import Task, mistake

Y_RULE = "A y is a vowel if the letter before it is a consonant, and otherwise a consonant."
WORDS = (
    "by tree toy oats ivy yes trouble crying private rhythm loyal syzygy obeying a yyyy beautiful"
)


def _with_vowels(vowels: str) -> Callable[[Word], str]:
    return lambda word: "".join("v" if letter in vowels else "c" for letter in word)


MEASURE = Task(
    "measure",
    "Answer Porter's measure of a word.",
    "the measure of a word (Porter, 1980)",
    lambda word, *, kinds=shape, count=lambda kinds: kinds.count("vc"): count(kinds(word)),
    shapes.number,
    lambda: [{"word": word} for word in WORDS.split()],
    [
        mistake("y-always-vowel", "Every y is a vowel.", Y_RULE, kinds=_with_vowels("aeiouy")),
        mistake("y-never-vowel", "Every y is a consonant.", Y_RULE, kinds=_with_vowels("aeiou")),
        mistake(
            "y-after-y",
            "A y counts as a consonant for the letter after it, even when it is a vowel.",
            "Look at what you decided for the letter before, not at the letter itself.",
            kinds=lambda word: _with_vowels("aeiou")(re.sub("(?<=[^aeiou])y", "a", word)),
        ),
        mistake(
            "syllables-counted",
            "Vowels at the end of the word are counted too.",
            "A run of vowels counts only if a consonant follows it.",
            count=lambda kinds: f"{kinds}c".count("vc"),
        ),
        mistake(
            "consonant-then-vowel",
            "The places where a vowel follows a consonant are counted.",
            "It is the other way round.",
            count=lambda kinds: kinds.count("cv"),
        ),
    ],
)


def without_affixes(
    word: Word,
    prefixes: Sequence[str],
    suffixes: Sequence[str],
    keep: int,
    *,
    removers: Sequence[Callable[[str, str], str]] = (str.removeprefix, str.removesuffix),
    enough: Callable[[int, int], bool] = int.__ge__,
    stop: Callable[[bool], bool] = lambda removed: removed,
    order: int = 1,
) -> Word:
    """A light stem. `stop` says whether a list is done with, after an affix that was there."""
    for affixes, remove in list(zip((prefixes, suffixes), removers, strict=True))[::order]:
        for affix in affixes:
            if (stem := remove(word, affix)) != word:
                word = stem if enough(len(stem), keep) else word
                if stop(word == stem):
                    break
    return word


AFFIXED = "AlktAb wAlktAb qlmhA wld mElmAt AllAEb wAlm AlAn wqlmhm ktbhAt Alwld wzyrAthA bnAt wAsm"
KEEP = "Remove an affix if `keep` letters or more would be left."

LIGHT_STEM = Task(
    "light-stem",
    "Answer the word without at most one prefix, and then at most one suffix.",
    "the light stemmer's rule",
    without_affixes,
    shapes.word,
    lambda: [
        {"word": w, "prefixes": ["wAl", "Al", "w"], "suffixes": ["hm", "hA", "At", "t"], "keep": n}
        for w, n in product([*AFFIXED.split(), "AlbAt", "wldt"], (3, 2))
    ],
    [
        mistake(
            "letters-stripped",
            "`lstrip` and `rstrip` remove any run of an affix's letters, not the affix.",
            "Use `removeprefix` and `removesuffix`, or slices.",
            removers=(str.lstrip, str.rstrip),
        ),
        mistake(
            "keep-ignored", "A stem may be as short as it likes.", KEEP, enough=lambda *_: True
        ),
        mistake(
            "keep-one-too-high",
            "A stem of just `keep` letters is refused.",
            KEEP,
            enough=int.__gt__,
        ),
        mistake(
            "several-affixes",
            "More than one affix of a list is removed.",
            "Leave the loop after the first removal.",
            stop=lambda removed: False,
        ),
        mistake(
            "gives-up-early",
            "If an affix would leave too little, the rest of its list is not tried.",
            "Go on until one can be removed.",
            stop=lambda removed: True,
        ),
        mistake("suffix-first", "The suffix goes before the prefix.", "Prefix first.", order=-1),
    ],
)


def linked(
    x: Sentence,
    y: Sentence,
    stems: Mapping[Word, str],
    dictionary: Mapping[Word, Word],
    *,
    tokens: Callable[[Word, Stemmer], list[Word]] = lambda word, stem: [one_token(word, stem)],
    stem_y: bool = True,
    original: bool = True,
) -> list[dict[str, Word]]:
    """Paper B's method, with a dictionary of stems for an aligner."""

    def stem(word: Word) -> str:
        return stems.get(word, word)

    us, vs = ([token for word in side for token in tokens(word, stem)] for side in (x, y))
    links = product(enumerate(us), enumerate(vs if stem_y else y))
    found = [(j, i) for (j, u), (i, v) in links if dictionary.get(u) == v]
    x, y = (x, y) if original else stemmed_sentences([x, y], stem)
    return [{"x": x[j], "y": y[i]} for j, i in found if j < len(x) and i < len(y)]


METHOD = "aligning on stems (Nabhan et al.)"
ONE_TOKEN = "Each token must stay exactly one token, or the links after it point at other words."
STEMS = {"casas": "casa", "flores": "flor", "del": "de el"}
STEMS |= {"houses": "hous", "house": "hous", "s": ""}
DICTIONARY = {"casa": "hous", "flor": "flower", "de_el": "of", "rey": "king"}

LINKED_WORDS = Task(
    "linked-words",
    "Answer the original words of each link between stems.",
    METHOD,
    linked,
    shapes.list_of(shapes.record(x=shapes.word, y=shapes.word)),
    lambda: [
        {"x": x, "y": y, "stems": STEMS, "dictionary": DICTIONARY}
        for x, y in pairs(
            "las casas del rey | the king s houses",
            "flores de la casa | flower of the house",
            "la flor del rey ya | the flower of the king",
        )
    ],
    [
        mistake(
            "token-vanishes",
            "A word whose stem is empty disappears.",
            ONE_TOKEN,
            tokens=lambda word, stem: [one_token(word, stem)] * bool(stem(word)),
        ),
        mistake(
            "token-splits",
            "A stem with a space in it becomes two tokens.",
            ONE_TOKEN,
            tokens=lambda word, stem: stem(word).split() or [word],
        ),
        mistake(
            "y-not-stemmed", "The aligner sees the words of y.", "Stem both sides.", stem_y=False
        ),
        mistake(
            "stems-in-output",
            "The result is made of stems.",
            "Take the positions from the stems, and the words from the original.",
            original=False,
        ),
    ],
)
