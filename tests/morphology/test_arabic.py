import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.morphology.arabic import light_stem
from alignbook.morphology.transliteration import ARABIC, to_arabic, to_ascii


@pytest.mark.parametrize(
    "forms",
    [
        "كتاب الكتاب والكتاب بالكتاب للكتاب كتابه كتابها وكتابهم بكتاب كِتَابٌ",
        "معلم معلمة المعلمون للمعلمين معلمات معلمتها",
        "مدرسة المدرسة مدرستنا لمدرستهم",
        "ذهب ذهبت ذهبوا يذهب يذهبون سنذهب وذهبنا",
        "وزير الوزير للوزير وزيرة",
        "أمم الأمم للأمم الامم",
    ],
)
def test_the_forms_of_a_word_meet(forms):
    assert len(set(map(light_stem, forms.split()))) == 1


def test_a_broken_plural_does_not_meet_its_singular():
    assert light_stem("مدارس") != light_stem("مدرسة")


@pytest.mark.parametrize("word", ["في", "من", "ولد", "بيت", "house", "2005", "हिन्दी"])
def test_short_and_foreign_words_stay(word):
    assert light_stem(word) == word


def test_transliteration_of_the_alphabet_and_the_marks():
    assert to_ascii("ابتثجحخدذرزسشصضطظعغفقكلمنهوي") == "AbtvjHxd*rzs$SDTZEgfqklmnhwy"
    assert to_ascii("ءآأؤإئةىٱـ") == "'|>&<}pY{_"
    assert to_ascii("\u064e\u064f\u0650\u064b\u064c\u064d\u0651\u0652\u0670") == "auiFNK~o`"


@given(st.text(ARABIC))
def test_transliteration_loses_nothing(text):
    assert to_ascii(text).isascii()
    assert to_arabic(to_ascii(text)) == text
