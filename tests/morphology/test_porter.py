import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.morphology import porter as rules
from alignbook.morphology.porter import porter

# Worked through the rules by hand.
STEMS = """
    glasses:glass cities:citi chess:chess doors:door is:i s:
    seed:seed freed:freed disagreed:disagre opened:open red:red ring:ring walking:walk
    related:relat troubling:troubl realized:realiz stopping:stop trekking:trek calling:call
    passing:pass buzzed:buzz hoping:hope snowing:snow boxing:box mailing:mail seeing:see
    city:citi try:try say:sai yelling:yell
    educational:educ rational:ration organization:organ usefulness:us visibility:visibl
    possibly:possibli biology:biologi duplicate:duplic kindness:kind
    alignment:align element:element translation:translat opinion:opinion discussion:discuss
    mate:mate please:pleas installing:instal all:all
"""


@pytest.mark.parametrize(("word", "stem"), [case.split(":") for case in STEMS.split()])
def test_stems(word, stem):
    assert porter(word) == stem


@given(st.text())
def test_any_text_has_a_stem_that_is_no_longer(word):
    assert len(porter(word)) <= len(word)


def test_every_suffix_agrees_with_nltk():
    nltk = pytest.importorskip("nltk.stem.porter")
    peer = nltk.PorterStemmer(nltk.PorterStemmer.ORIGINAL_ALGORITHM)
    suffixes = [*rules.PLURALS, *rules.DOUBLE_SUFFIXES, *rules.DERIVATIONS, *rules.ENDINGS]
    words = [
        start + suffix + end
        for start in ["tr", "hop", "toy", "adopt", "control", "conversat"]
        for suffix in ["", "l", "e", *suffixes]
        for end in ["", "s", "ed", "ing", "y"]
    ]
    assert list(map(porter, words)) == list(map(peer.stem, words))
