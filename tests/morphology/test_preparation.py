import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.morphology.preparation import RULES, prepare, prepared_tokens


@pytest.mark.parametrize(
    ("raw", "prepared"),
    [
        ("  Quoi\u00a0?\tE\u0301TE\u0301 ", "quoi été"),
        ("زَارَ ٱلْوَزِيـــرُ، هٰذَا؟", "زار الوزير هذا"),
        ("ا\u0654مة إلى آخر", "أمة إلى آخر"),
        ("\ufefb \ufe91\ufef4\ufe96", "لا بيت"),
        ("\u200fبيت\u200e hy\u00adphen a\u200bb", "بيت hyphen a b"),
        ("हिन्दी भाषा।", "हिन्दी भाषा"),
        ("น้ำ שָׁלוֹם tiếng", "น้ำ שָׁלוֹם tiếng"),
        ("می\u200cروم", "می\u200cروم"),
        ("a\u2028b\x85c\fd\re", "a b c d e"),
        ("Sí. ||| Yes, $5!", "sí ||| yes $5"),
        ("?!", ""),
    ],
)
@pytest.mark.parametrize("rule", ["words", "plain"])
def test_prepared(raw, prepared, rule):
    assert prepare(raw, rule) == prepared


@pytest.mark.parametrize(
    ("raw", "words", "plain"),
    [
        ("“Don’t—stop,” he said…", "don’t stop he said", "don t stop he said"),
        ("İstanbul I\u0307zmir", "istanbul izmir", "i\u0307stanbul i\u0307zmir"),
        ("3.5 1,000 (-5) 50%, .5.", "3.5 1,000 -5 50% .5", "3 5 1 000 5 50 5"),
        ("10:30, 1/2/03 1\u202f000", "10:30 1/2/03 1\u202f000", "10 30 1 2 03 1 000"),
        ("٣٫٥ ٥٠٪", "٣٫٥ ٥٠٪", "٣ ٥ ٥٠"),
        ('צה״ל ג׳ורג׳ "צה"ל"', 'צה״ל ג׳ורג׳ צה"ל', "צה ל ג ורג צה ל"),
        ("'COVID-19' col·legi U.S.A.", "covid-19 col·legi u.s.a", "covid 19 col legi u s a"),
        ("end.Next,one--two...5 - 6", "end next one two 5 6", "end next one two 5 6"),
    ],
)
def test_only_the_plain_rule_cuts_words_and_numbers(raw, words, plain):
    assert (prepare(raw), prepare(raw, "plain")) == (words, plain)


def test_characters_keep_their_marks_and_other_words_stay_whole():
    assert prepare("他有3.5个iPad。コーヒー น้ำ 한국어", "characters") == (
        "他 有 3.5 个 ipad コ ー ヒ ー น้ ำ 한국어"
    )


def test_an_unknown_rule_is_refused():
    with pytest.raises(InputError, match="words or plain or characters"):
        prepare("a", "moses")


def test_places_count_the_characters_of_the_raw_text():
    raw = "«E\u0301TE\u0301»  İz \ufefb"
    assert prepared_tokens(raw) == [("été", 1, 6), ("iz", 9, 11), ("لا", 12, 13)]


@given(st.text() | st.text("اوٱـ\u064e\u0654\ufe70\ufefb İ."), st.sampled_from(sorted(RULES)))
def test_the_result_is_one_line_whose_words_are_in_the_order_of_the_text(raw, rule):
    assert len(prepare(raw, rule).splitlines()) <= 1
    places = [(start, end) for _, start, end in prepared_tokens(raw, rule)]
    assert places == sorted(places)
    assert prepare(prepare(raw, "plain"), "plain") == prepare(raw, "plain")
