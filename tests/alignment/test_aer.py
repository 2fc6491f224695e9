import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.alignment.aer import Gold, evaluate
from alignbook.errors import InputError

link_sets = st.sets(st.tuples(st.integers(0, 2), st.integers(0, 2)))


def test_counts_are_pooled_before_dividing():
    links = [{(0, 0)}, {(0, 0), (1, 1), (2, 2), (3, 3)}]
    gold = [Gold({(0, 0)}), Gold({(0, 0), (1, 2)}, {(2, 2)})]
    assert evaluate(links, gold) == pytest.approx((3 / 8, 3 / 5, 2 / 3, 12 / 19))


@given(link_sets, link_sets)
def test_without_possible_links_aer_is_one_minus_f1(links, sure):
    scores = evaluate([links], [Gold(sure)])
    assert scores.aer == pytest.approx(1 - scores.f1)


@given(link_sets, link_sets, link_sets)
def test_aer_is_zero_exactly_between_sure_and_possible(links, sure, possible):
    scores = evaluate([links], [Gold(sure, possible)])
    assert (scores.aer == 0) == (sure <= links <= sure | possible)
    assert all(0 <= score <= 1 for score in scores)
    assert scores == evaluate([links], [Gold(sure, possible | sure)])


def test_no_links_at_all():
    assert evaluate([set()], [Gold({(0, 0)})]) == (1, 0, 0, 0)
    assert evaluate([set()], [Gold(set())]) == (0, 1, 1, 1)


def test_unequal_lengths_are_refused():
    with pytest.raises(InputError, match=r"2 pairs .* 1"):
        evaluate([set(), set()], [Gold(set())])


def test_partial_gold_judges_only_links_between_covered_words():
    gold = [Gold({(0, 0)}, {(2, 2)})]
    links = [{(0, 0), (1, 1), (0, 1), (1, 2), (2, 0)}]  # only 0-0 and 2-0 join two covered words
    assert evaluate(links, gold, partial=True)[:3] == (1 - 2 / 3, 0.5, 1)


def test_links_may_come_in_any_collection():
    expected = evaluate([{(0, 0), (1, 0)}], [Gold({(0, 0), (1, 1)})])
    assert evaluate(iter([[[0, 0], [1, 0]]]), (iter([(0, 0), (1, 1)]),)) == expected
    assert evaluate([[(0, 0), (1, 0), (0, 0)]], [Gold([(0, 0), (1, 1)])]) == expected


@pytest.mark.parametrize(
    "links", [["0-0"], "0-0", {(0, 0)}, [(0, 0)], [{(0, 0): 0.1}], [[(0, -1)]]]
)
def test_anything_else_is_refused(links):
    with pytest.raises(InputError, match="expected"):
        evaluate(links, [{(0, 0)}])
