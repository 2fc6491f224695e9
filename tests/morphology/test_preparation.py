import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.morphology.preparation import prepare


@pytest.mark.parametrize(
    ("raw", "prepared"),
    [
        ("“Don’t—stop,” he said…", "don t stop he said"),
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
def test_prepared(raw, prepared):
    assert prepare(raw) == prepared


@given(st.text() | st.text("اوٱـ\u064e\u0654\ufe70\ufefb İ."))
def test_the_result_is_one_line_that_needs_no_more_preparing(raw):
    assert len(prepare(raw).splitlines()) <= 1
    assert prepare(prepare(raw)) == prepare(raw)
