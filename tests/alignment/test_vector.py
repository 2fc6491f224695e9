import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.alignment.vector import (
    PRIZE,
    VISIT_RAW,
    VISIT_STEMMED,
    fits,
    to_alignment,
    to_links,
    transposed,
)
from alignbook.errors import InputError


def linked_words(example):
    return {example.x[j]: example.y[i] for j, i in to_links(example.a)}


@given(st.lists(st.integers(0, 5)))
def test_a_vector_survives_the_round_trip(a):
    assert to_alignment(transposed(transposed(to_links(a))), len(a)) == a


@pytest.mark.parametrize("links", [{(0, 0), (0, 1)}, {(2, 0)}, {(-1, 0)}, {(0, -1)}])
def test_links_that_no_vector_can_hold(links):
    with pytest.raises(InputError):
        to_alignment(links, 2)


@pytest.mark.parametrize("example", [PRIZE, VISIT_RAW, VISIT_STEMMED])
def test_the_examples_have_one_entry_for_each_arabic_word(example):
    assert len(example.a) == len(example.x)
    assert fits(to_links(example.a), (example.x, example.y))


def test_the_examples_link_the_words_that_the_paper_names():
    assert linked_words(PRIZE)["وزير"] == "minister"
    repaired = linked_words(VISIT_STEMMED).items() - linked_words(VISIT_RAW).items()
    assert repaired == {("للأمم", "nations"), ("يزور", "visits")}


@pytest.mark.parametrize("link", [(-1, 0), (0, -1), (1, 0), (0, 2)])
def test_a_link_past_either_end_does_not_fit(link):
    assert fits({(0, 1)}, (["a"], ["b", "c"]))
    assert not fits({link}, (["a"], ["b", "c"]))
