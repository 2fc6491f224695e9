import math

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.formats.lexicon import lexicon_lines
from alignbook.formats.tables import read_table, read_vocabulary

ROWS = {None: {"la": 1.0}, "house": {"casa": 0.75, ",": 0.25}}


@pytest.mark.parametrize(
    "text",
    [
        "\tla\t1.0\nhouse\tcasa\t0.75\nhouse\t,\t0.25\n",
        "\ufeffNULL\tla\t1\r\nhouse\tcasa\t.75\t\r\n\r\nhouse\t,\t2.5E-1",
        "<eps> la 1\n  house  casa 0.75 \nhouse , +0.25\n",
        " la 1\nhouse casa 0.75\nhouse , 0.25\n",
        'My table\ny,x,p\n,la,1\nhouse,casa,0.75\n,,\nhouse,",",0.25\n',
        '""\t"la"\t"1"\n"house"\t"casa"\t"0.75"\n"house"\t","\t"0.25"\n',
        'None;la;1\n"house";"casa";"0.75"\nhouse;,;0.25\n',
        '\tla\t1\nhouse\tcasa\t0,75\nhouse\t","\t0,25\n',
        ";la;1;;\nhouse;casa;0,75;;\nhouse;,;2,5E-1;;\n",
        'NULL, la, 1,,\nhouse, casa, 0.75,,\nhouse, ",", 0.25,,\n',
        'NULL, la, 1\nhouse, casa, 0.75\nhouse, ",", 0.25\n',
    ],
)
def test_however_a_table_is_saved(write, text):
    assert read_table(write("table", text), words={"la", "house", "casa", ","}).rows == ROWS


def test_logarithms(write):
    table = read_table(write("table", "<eps>\tla\t0\nhouse\tcasa\t-0.5\nhouse\tla\t-inf\n"))
    assert table.rows == {None: {"la": 1}, "house": {"casa": math.exp(-0.5), "la": 0}}
    assert table.logarithmic and table.literals == ["0", "-0.5", "-inf"]
    assert read_table(write("table", "a b -2\n"), log_base=10).rows["a"]["b"] == pytest.approx(0.01)


@pytest.mark.parametrize("mark", ['"', '""""'])
def test_a_quotation_mark_is_a_word(write, mark):
    table = read_table(write("table", f"{mark}\t{mark}\t1\na\t{mark}\t1\n"), words={'"', "a"})
    assert table.rows == {'"': {'"': 1}, "a": {'"': 1}}


@pytest.mark.parametrize("words", [set(), {'"hello"', '"hola"'}])
def test_our_own_table_of_quoted_words_reads_back(write, words):
    lexicon = {'"hello"': {'"hola"': 1.0}}
    assert (
        read_table(write("table", "\n".join(lexicon_lines(lexicon))), words=words).rows == lexicon
    )


def test_one_line_that_suits_another_separator_changes_nothing(write):
    rows = read_table(write("table", ", , 0.5\n, a 0.5\n"), words={",", "a"}).rows
    assert rows == {",": {",": 0.5, "a": 0.5}}


def test_null_may_have_any_name(write):
    file = write("table", "<none> a 1\n")
    assert read_table(file, null="<none>").rows == {None: {"a": 1}}
    with pytest.raises(InputError, match="has no word `NIL`"):
        read_table(file, null="NIL")


def test_a_word_of_the_corpus_is_not_null(write):
    file = write("table", "NULL a 1\n<eps> a 1\n")
    assert list(read_table(file, words={"NULL"}).rows) == ["NULL", None]
    assert list(read_table(file, words={"<eps>"}).rows) == [None, "<eps>"]


def test_giza_numbers(write):
    vocabularies = [read_vocabulary(write("v", f"1 UNK 0\n2 {w} 7\n")) for w in ("house", "casa")]
    table = read_table(write("table", "0 2 1\n2 2 0.5\n"), vocabularies=vocabularies)
    assert table.rows == {None: {"casa": 1}, "house": {"casa": 0.5}}
    with pytest.raises(InputError, match="table:2: id 3 is not in"):
        read_table(write("table", "0 2 1\n2 3 0.5\n"), vocabularies=vocabularies)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a b 0.5\na c\n", ":2: expected"),
        ("a b 0.5\na 0.5\n", ":2: expected"),
        ("a,b,0,5\n", ":1: expected"),
        ("a,b,1\na,c,0,5\n", ":2: expected"),
        ("a b 0.5\n\na b 0.5\n", ":3: a second number"),
        ("NULL b 0.5\nNULL b 0.1\n", "as an empty field"),
        ("0 2 0.5\n", "--vocabularies"),
    ],
)
def test_refusals(write, text, message):
    with pytest.raises(InputError, match=message):
        read_table(write("table", text), words={"a", "b", "NULL"})


@pytest.mark.parametrize("text", ["house 2 1\n", "2\n", "2 a 1\n2 b 1\n"])
def test_bad_vocabularies(write, text):
    with pytest.raises(InputError, match=r"v:\d"):
        read_vocabulary(write("v", text))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*'\t\n ,;"a0-.e', "NULL", "1e999", "nan", "a\tb\t"])).map("".join))
def test_any_text_is_read_or_refused(write, text):
    try:
        table = read_table(write("table", text))
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert sum(map(len, table.rows.values())) == len(table.literals)
