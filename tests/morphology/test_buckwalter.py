from collections import defaultdict
from dataclasses import replace
from itertools import chain, product

import pytest

from alignbook.alignment.vector import PRIZE, VISIT_RAW
from alignbook.corpus import vocabulary
from alignbook.formats import toy
from alignbook.formats.buckwalter import read_dictionary
from alignbook.morphology.buckwalter import analyses, buckwalter_stem, respellings, segmentations
from alignbook.morphology.transliteration import to_arabic

DICTIONARY = read_dictionary(toy.path("buckwalter"))


def readings(word, dictionary=DICTIONARY):
    return {analysis.vowelled for analysis in analyses(word, dictionary)}


@pytest.mark.parametrize(
    ("lemma", "forms"),
    [
        ("أمة", "أمة أمم الأمم للأمم لأمتنا ٱلْأُمَمُ"),
        ("وزير", "وزير الوزيرة الوزراء وزرائهم"),
        ("زار", "زار يزور زرنا ويزورونه"),
        ("اشترى", "اشترى اشتروا اشترينا سيشتري"),
    ],
)
def test_forms_meet_in_their_lemma(lemma, forms):
    assert {buckwalter_stem(form, DICTIONARY) for form in forms.split()} == {lemma}


def test_an_ambiguous_word_has_every_reading_and_the_noun_is_chosen():
    assert readings("كتب") == {"kutub", "kataba"}
    assert buckwalter_stem("كتب", DICTIONARY) == "كتاب"


def test_a_longer_stem_beats_a_noun():
    (book,), (wrote,) = DICTIONARY.stems["ktAb"], DICTIONARY.stems["zAr"]
    stems = {"ktAb": [book], "wktAb": [wrote._replace(form="wktAb", lemma="Tawiyl_1")]}
    assert buckwalter_stem("وكتاب", replace(DICTIONARY, stems=stems)) == "طويل"


def test_a_function_word_beats_a_noun():
    (on,), (book,) = DICTIONARY.stems["ElY"], DICTIONARY.stems["ktAb"]
    stems = {"ElY": [book._replace(form="ElY"), on]}
    assert buckwalter_stem("على", replace(DICTIONARY, stems=stems)) == "على"


@pytest.mark.parametrize(
    ("word", "table", "pair"),
    [
        ("الفي", "prefix_stem", ("Article", "FW")),
        ("الكتابه", "prefix_suffix", ("Article", "Owner")),
        ("كتابون", "stem_suffix", ("N", "Plural")),
    ],
)
def test_each_table_forbids_a_word_that_the_others_allow(word, table, pair):
    assert not readings(word)
    assert readings(word, replace(DICTIONARY, **{table: {pair[0]: {pair[1]}}}))


@pytest.mark.parametrize("word", ["حاسوب", "ktAb", "الktAb", "كtAب", "2005", "ـ", "ب" * 10_000])
def test_unknown_words_stay_and_latin_letters_are_not_transliteration(word):
    assert buckwalter_stem(word, DICTIONARY) == word


def test_analysis_is_the_inverse_of_generation():
    stems = {form: DICTIONARY.stems[form] for form in ["ktb", "wld", "bn", "bnt", ">m", "Sl"]}
    small = replace(DICTIONARY, stems=stems)
    generated = defaultdict(set)
    lists = (chain(*entries.values()) for entries in (small.prefixes, stems, small.suffixes))
    for parts in product(*lists):
        a, b, c = (part.category for part in parts)
        if b in small.prefix_stem[a] and c in small.prefix_suffix[a] and c in small.stem_suffix[b]:
            generated[to_arabic("".join(part.form for part in parts))].add(parts)
    assert len(generated) > 500
    assert {word: set(analyses(word, small)) for word in generated} == generated


def test_segmentations_are_the_cuts_into_listed_parts():
    assert segmentations("wbnt", DICTIONARY) == [("w", "bn", "t"), ("w", "bnt", "")]
    assert segmentations("wbAlbyt", DICTIONARY) == [("wbAl", "byt", "")]


def test_the_toy_dictionary_knows_the_toy_corpus_and_the_papers_examples():
    train, test, _ = toy.arabic()
    words = vocabulary([PRIZE.x, VISIT_RAW.x, *(x for x, _ in [*train, *test])])
    assert [word for word in words if not readings(word)] == []


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("Almdrsh", ["Almdrsp"]),
        ("ktAbp", ["ktAbh"]),
        ("Ely", ["ElY"]),
        ("fYh", ["fyh", "fyp"]),
        ("$ATY'", ["$ATy'", "$AT}"]),
        ("msw'wlyh", ["ms&wlyh", "ms&wlyp"]),
        ("ktb", []),
    ],
)
def test_respellings(word, others):
    assert respellings(word) == others


def test_only_a_word_without_a_reading_is_respelt():
    assert analyses("الأمه", DICTIONARY) == analyses("الأمة", DICTIONARY) != []
    assert analyses("الأمه", DICTIONARY, respell=False) == []
    assert {reading.suffix.form for reading in analyses("كتبه", DICTIONARY)} == {"h"}
