import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alignbook.alignment.vector import VISIT_RAW, VISIT_STEMMED, to_links
from alignbook.formats.links import parse_links
from alignbook.phrases.consistency import Box, all_boxes, inside_links, is_consistent
from alignbook.phrases.extraction import consistent_boxes, extract, occurrences

MICHAEL = parse_links("0-0 1-1 1-2 1-3 2-5 3-6 4-9 5-9 6-7 7-7 8-8")


@st.composite
def grids(draw):
    x_length, y_length = draw(st.integers(0, 6)), draw(st.integers(0, 6))
    cells = [(j, i) for j in range(x_length) for i in range(y_length)]
    return x_length, y_length, draw(st.sets(st.sampled_from(cells), max_size=6)) if cells else set()


@settings(max_examples=200)
@given(grids(), st.integers(1, 7))
def test_extraction_equals_the_check_over_all_boxes(grid, limit):
    x_length, y_length, links = grid
    expected = [box for box in all_boxes(x_length, y_length, limit) if is_consistent(box, links)]
    assert sorted(consistent_boxes(*grid, limit)) == expected


@pytest.mark.parametrize(
    ("limit", "count"), [(1, 4), (2, 8), (3, 11), (4, 13), (5, 16), (7, 22), (10**9, 24)]
)
def test_koehns_example(limit, count):
    assert len(list(consistent_boxes(9, 10, MICHAEL, limit))) == count


def test_the_papers_better_alignment_gives_fewer_phrases():
    counts = [len(list(extract(x, y, to_links(a)))) for x, y, a in (VISIT_RAW, VISIT_STEMMED)]
    assert counts == [31, 13]


@given(grids())
def test_any_box_can_be_read_off(grid):
    x_length, y_length, links = grid
    x, y = "abcdef"[:x_length], "uvwxyz"[:y_length]
    boxes = list(all_boxes(x_length, y_length, 2))
    for box, (us, vs, inner) in zip(boxes, occurrences(x, y, links, boxes), strict=True):
        assert ("".join(us), "".join(vs)) == (x[slice(*box[:2])], y[slice(*box[2:])])
        assert [(us[j], vs[i]) for j, i in inner] == [
            (x[j], y[i]) for j, i in sorted(inside_links(box, links))
        ]


def test_a_box_needs_a_link_and_is_checked_on_both_sides():
    assert not is_consistent(Box(0, 1, 0, 1), {(1, 1)})
    assert not is_consistent(Box(0, 1, 0, 1), {(0, 0), (1, 0)})
    assert not is_consistent(Box(0, 1, 0, 1), {(0, 0), (0, 1)})
