from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from alignbook.corpus import NULL
from alignbook.errors import InputError
from alignbook.formats.moses import (
    read_lexical_table,
    read_phrase_table,
    write_lexical_table,
    write_phrase_table,
)
from alignbook.phrases.table import Entry
from support import GOLDEN

AWKWARD = (
    "NULL",
    "<eps>",
    "<s>",
    "a|b",
    "<",
    "&",
    "&apos;",
    "a|||b",
    "||||",
    "%g",
    "a\xa0b",
    "\x85",
)


def test_a_table_from_moses_is_rewritten_byte_for_byte(tmp_path):
    original = GOLDEN / "moses/phrase-table"
    write_phrase_table(tmp_path / "table", reversed(read_phrase_table(original)))
    assert (tmp_path / "table").read_bytes() == original.read_bytes()


@pytest.mark.parametrize("rest", [(), (((0, 0),), (12345678, 2, 1))])
def test_awkward_words_are_ordinary(tmp_path, rest):
    entries = [Entry((word,), (word, word), (0.5, 1e-30), *rest) for word in AWKWARD]
    write_phrase_table(tmp_path / "table.gz", entries)
    assert sorted(read_phrase_table(tmp_path / "table.gz")) == sorted(entries)


def test_reserved_words_are_refused_and_no_file_is_left(tmp_path):
    with pytest.raises(InputError, match=r"\|\|\|"):
        write_phrase_table(tmp_path / "table", [Entry(("a",), ("|||",), (1,))])
    with pytest.raises(InputError, match="NULL"):
        write_lexical_table(tmp_path / "table", {"NULL": {"a": 1}})
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("line", "base", "scores"),
    [
        ("la casa ||| house ||| 0.25", None, (0.25,)),
        ("\ufeff la  casa\t|||\thouse ||| 0.25 \r\n\r\n", None, (0.25,)),
        ("la casa|||house|||0.25", None, (0.25,)),
        ("la casa ||| house ||| -2.0", 10, (0.01,)),
        ("la casa ||| house ||| 1 0.5 1 0.5 2.718 ||| |||", None, (1, 0.5, 1, 0.5)),
    ],
)
def test_tables_with_other_columns(write, line, base, scores):
    table = read_phrase_table(write("table", line), log_base=base)
    assert table == [Entry(("la", "casa"), ("house",), scores)]


def test_only_wanted_phrases_are_kept(write):
    file = write("table", "a ||| v ||| 1\na b ||| w ||| 1\n")
    assert [entry.y for entry in read_phrase_table(file, wanted={("a", "b")})] == [("w",)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a ||| v", "expected `x"),
        ("||| v ||| 1", "expected `x"),
        ("a ||| v ||| 0,5", "expected numbers"),
        ("a ||| v ||| nan", "expected numbers"),
        ("a ||| v ||| -0.3", "logarithms"),
        ("a ||| v ||| 1 1", "2 scores"),
        ("a ||| v ||| 1 ||| 0-1", "outside"),
    ],
)
def test_a_bad_line_is_named(write, line, message):
    with pytest.raises(InputError, match=f"table:2: .*{message}"):
        read_phrase_table(write("table", f"a ||| v ||| 1\n{line}\n"))


@pytest.mark.parametrize("wanted", [None, {("a",)}])
def test_counts_are_refused_even_on_a_line_that_is_not_wanted(write, wanted):
    with pytest.raises(InputError, match=r"table:2: 10 is no probability.*counts"):
        read_phrase_table(write("table", "a ||| v ||| 1 1\nb ||| w ||| 10 9\n"), wanted=wanted)


def test_hierarchical_rules_are_refused(write):
    rule = "a [X] ||| v [X] ||| 1\n"
    with pytest.raises(InputError, match="hierarchical"):
        read_phrase_table(write("table", rule))
    assert len(read_phrase_table(write("table", rule + "a ||| v ||| 1\n"))) == 2


def test_probabilities_are_not_taken_for_logarithms(write):
    with pytest.raises(InputError, match="not the logarithm"):
        read_phrase_table(write("table", "a ||| v ||| 0.5"), log_base=10)


def test_a_lexical_table_survives_the_round_trip(tmp_path):
    w = {NULL: {"a|b": 1.0}, "|||": {NULL: 1 / 3, "<eps>": 2 / 3}}
    write_lexical_table(tmp_path / "lex", w)
    assert read_lexical_table(tmp_path / "lex") == w


@pytest.mark.parametrize("line", ["a v", "a v 2", "a v w", "a v 0.5 0.5"])
def test_a_bad_lexical_line_is_named(write, line):
    with pytest.raises(InputError, match="lex:2: expected"):
        read_lexical_table(write("lex", f"a v 1\n{line}"))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(["a", " ", " ||| ", "|", "1", "-", "e999", "0-0", "\n", "a ||| v"]))
)
def test_any_text_gives_a_table_or_an_input_error(write, pieces):
    file = write("table", "".join(pieces))
    with suppress(InputError):
        assert all(entry.x and entry.y and entry.scores for entry in read_phrase_table(file))
    with suppress(InputError):
        assert all(read_lexical_table(file).values())
