import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.formats.rows import cells, csv_rows, quote


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('"sí , gracias"\t" no , gracias"', ["sí , gracias", " no , gracias"]),
        ('""" sí """\t" yes "', ['" sí "', '" yes "']),
        ('"sí"\the said "yes"', ["sí", 'he said "yes"']),
        ('"\t"', ['"', '"']),
        ('"open\tshut"', ['"open', 'shut"']),
    ],
)
def test_each_cell_is_judged_alone(line, expected):
    assert cells(line) == expected


@given(st.lists(st.text('" a').map(str.strip), min_size=1))
def test_what_we_write_reads_back(texts):
    assert cells("\t".join(map(quote, texts))) == texts


def test_a_row_of_csv_is_numbered_by_its_first_line():
    rows = csv_rows(['a,"b', 'c"', 'd, "e,f"'], ",", "file")
    assert list(rows) == [(1, ["a", "b\nc"]), (3, ["d", "e,f"])]


def test_an_open_quotation_mark_is_refused_where_it_starts():
    with pytest.raises(InputError, match="file:2: not a row of CSV"):
        list(csv_rows(["a,b", '"c,d', 'e,"f"'], ",", "file"))
