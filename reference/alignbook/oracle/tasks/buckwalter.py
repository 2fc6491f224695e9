"""Buckwalter's analyser: the readings of a transliterated word, from a given dictionary."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from alignbook.morphology.buckwalter import (
    MAX_PREFIX,
    MAX_SUFFIX,
    Cut,
    Dictionary,
    Entries,
    Entry,
    compatible,
    respellings,
    segmentations,
)
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.variation import Case, Step, same

LISTS = ("prefixes", "stems", "suffixes")
TABLES = ("prefix_stem", "prefix_suffix", "stem_suffix")

DICTIONARY: Mapping[str, Any] = {
    "prefixes": {
        "": (("", "none"),),
        "w": (("wa", "none"),),
        "Al": (("Al", "the"),),
        "wbAl": (("wabiAl", "the"),),
        "y": (("ya", "he"),),
    },
    "stems": {
        "ktb": (("katab", "past"), ("kotub", "present"), ("kutub", "noun")),
        "wjd": (("wajad", "past"),),
        "jd": (("jad~", "noun"),),
        "mdrs": (("madoras", "feminine"), ("mudar~is", "noun")),
        "b": (("bi", "noun"),),
    },
    "suffixes": {
        "": (("", "bare"), ("a", "did")),
        "p": (("ap", "ending"),),
        "h": (("hu", "owner"),),
        "hm": (("hum", "owner"),),
        "tmwhmA": (("otumuwhumA", "did"),),
    },
    "prefix_stem": {
        "none": ("past", "noun", "feminine"),
        "the": ("noun", "feminine"),
        "he": ("present",),
    },
    "prefix_suffix": {
        "none": ("bare", "did", "ending", "owner"),
        "the": ("bare", "ending"),
        "he": ("bare",),
    },
    "stem_suffix": {
        "past": ("did",),
        "present": ("bare",),
        "noun": ("bare", "owner"),
        "feminine": ("ending",),
    },
}
"""A few words, with categories of our own. Each entry is a vowelled form and its category."""

WORDS = "ktb Alktb Alktbhm yktb wjd wbAlktb ktbtmwhmA bhm Almdrsp Almdrsh mdrsh qlm"


def as_dictionary(tables: Mapping[str, Any], listed: Callable[[Entries], Entries]) -> Dictionary:
    """The dictionary that a case writes as plain data, with the entries that `listed` keeps."""
    parts: dict[str, Any] = {}
    for name in LISTS:
        entries = tables[name].items()
        parts[name] = listed({f: [Entry(f, v, c, "") for v, c in alike] for f, alike in entries})
    for name in TABLES:
        parts[name] = {category: set(after) for category, after in tables[name].items()}
    return Dictionary(**parts)


def analysed(
    word: str,
    tables: Mapping[str, Any],
    *,
    listed: Callable[[Entries], Entries] = same,
    cuts: Callable[[list[Cut]], list[Cut]] = same,
    checked: Callable[[Dictionary], Dictionary] = same,
    retry: Callable[[set[str]], bool] = lambda found: not found,
) -> set[str]:
    """Each reading, as its three vowelled parts with `+` between them."""
    dictionary = checked(as_dictionary(tables, listed))

    def readings(letters: str) -> set[str]:
        tried = cuts(segmentations(letters, dictionary))
        each = (analysis for cut in tried for analysis in compatible(cut, dictionary))
        return {"+".join(part.vowelled for part in analysis) for analysis in each}

    found = readings(word)
    return found.union(*map(readings, respellings(word))) if retry(found) else found


def _without(table: str) -> Callable[[Dictionary], Dictionary]:
    """In this table, any category may follow any other."""

    def allow_all(dictionary: Dictionary) -> Dictionary:
        lists = (getattr(dictionary, name).values() for name in LISTS)
        categories = {entry.category for each in lists for entries in each for entry in entries}
        changes: dict[str, Any] = {table: dict.fromkeys(categories, categories)}
        return replace(dictionary, **changes)

    return allow_all


def _only(test: Callable[[str, str, str], bool]) -> Callable[[list[Cut]], list[Cut]]:
    return lambda cuts: [cut for cut in cuts if test(*cut)]


def word_cases() -> Iterator[Case]:
    """Words with several readings or cuts, with the longest affixes, and with no reading."""
    return ({"word": word, "dictionary": DICTIONARY} for word in WORDS.split())


LISTED = Step[Callable[[Entries], Entries]]("listed", "reading the dictionary")
CUTS = Step[Callable[[list[Cut]], list[Cut]]]("cuts", "cutting the word")
CHECKED = Step[Callable[[Dictionary], Dictionary]]("checked", "the compatibility test")
RETRY = Step[Callable[[set[str]], bool]]("retry", "the other spellings")

NO_RETRY = RETRY.convention("no-respelling", "No other spelling is tried.", lambda found: False)

MISTAKES = [
    RETRY.mistake(
        "always-respelt",
        "Other spellings are tried even for a word that has a reading as it is written.",
        "Try them only if the word has none.",
        lambda found: True,
    ),
    *(
        CHECKED.mistake(
            f"{table.replace('_', '-')}-not-checked",
            f"The categories of the {table.replace('_', ' and the ')} need not go together.",
            "A reading must pass all three tables: no two of them imply the third.",
            _without(table),
        )
        for table in TABLES
    ),
    LISTED.mistake(
        "last-entry-only",
        "Each entry replaces the one before it that is written alike.",
        "Keep a list of entries for each written form, and try them all.",
        lambda entries: {form: alike[-1:] for form, alike in entries.items()},
    ),
    LISTED.mistake(
        "first-entry-only",
        "Of the entries that are written alike, only the first is tried.",
        "Try every entry of the prefix with every entry of the stem and of the suffix.",
        lambda entries: {form: alike[:1] for form, alike in entries.items()},
    ),
    CUTS.mistake(
        "longest-affixes-only",
        "The longest prefix and suffix are removed, as by a stemmer, and no other cut is tried.",
        "Try every cut: a stem can begin or end with the letters of an affix.",
        lambda cuts: sorted(cuts, key=lambda cut: len(cut[1]))[:1],
    ),
    CUTS.mistake(
        "first-cut-only",
        "The search stops at the first cut whose three parts are listed.",
        "Collect the readings of every cut.",
        lambda cuts: cuts[:1],
    ),
    CUTS.mistake(
        "longest-prefix-missed",
        f"A prefix of {MAX_PREFIX} letters is never tried.",
        f"A prefix has 0 to {MAX_PREFIX} letters, both included.",
        _only(lambda prefix, stem, suffix: len(prefix) < MAX_PREFIX),
    ),
    CUTS.mistake(
        "longest-suffix-missed",
        f"A suffix of {MAX_SUFFIX} letters is never tried.",
        f"A suffix has 0 to {MAX_SUFFIX} letters, both included.",
        _only(lambda prefix, stem, suffix: len(suffix) < MAX_SUFFIX),
    ),
    CUTS.mistake(
        "one-letter-stems-missed",
        "A stem of one letter is never tried.",
        "Only the empty stem is impossible.",
        _only(lambda prefix, stem, suffix: len(stem) > 1),
    ),
    CUTS.mistake(
        "empty-suffix-missed",
        "A word without a suffix has no reading.",
        "Let the suffix have 0 letters. In Python, `word[-0:]` is the whole word.",
        _only(lambda prefix, stem, suffix: suffix != ""),
    ),
]

BUCKWALTER = Task(
    "buckwalter",
    "Answer the readings of a transliterated `word`, each as its vowelled `prefix+stem+suffix`. In "
    "`dictionary`, three lists give the (vowelled, category) entries of each written form, and "
    "three tables give the categories that may follow each category. A word without a reading "
    "is tried again with a final `h` as `p`.",
    "Buckwalter's analyser (Buckwalter, 2002)",
    analysed,
    lambda value: set(shapes.list_of(shapes.word)(value)),
    word_cases,
    [NO_RETRY, *MISTAKES],
    cell="the reading `{0}`",
)
