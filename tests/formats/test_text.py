import gzip
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.formats.text import each_line, read_corpus, read_lines

X, Y = "el niño\n\nla casa\n", "the boy\nhello\n\n"
CLEAN = [(("el", "niño"), ("the", "boy")), ((), ("hello",)), (("la", "casa"), ())]


@pytest.mark.parametrize(
    "x",
    [
        X,
        X.replace("\n", "\r\n"),
        "\ufeff" + X,
        X.rstrip("\n"),
        X.replace(" ", "  ").replace("\n", " \n"),
        X.replace(" ", "\t"),
        unicodedata.normalize("NFD", X),
        X + "\n \n",
    ],
)
def test_files_as_people_save_them(write, x):
    assert read_corpus(write("x", x), write("y", Y)) == CLEAN


@pytest.mark.parametrize("separator", [" ||| ", "|||", "\t"])
def test_one_file_with_both_sides(write, separator):
    lines = [f"{x}{separator}{y}\r\n" for x, y in zip(X.splitlines(), Y.splitlines(), strict=True)]
    assert read_corpus(write("both", "".join(lines) + "\n")) == CLEAN


def test_empty_columns_after_the_pair(write):
    assert read_corpus(write("both", "a\tb\t\t\nc\t\t\t\n")) == [(("a",), ("b",)), (("c",), ())]


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ('""" sí , no """\t"yes , no"\n', '" sí , no "', "yes , no"),
        ('" sí "\t" yes "\n', '" sí "', '" yes "'),
        ('"sí"\the said "yes"\n', "sí", 'he said "yes"'),
        ('"sí" ||| "yes"\n', '"sí"', '"yes"'),
    ],
)
def test_only_a_spreadsheets_quotation_marks_are_removed(write, text, x, y):
    assert read_corpus(write("both", text)) == [(tuple(x.split()), tuple(y.split()))]


def test_a_bad_byte_deep_in_a_file_has_its_line(write):
    with pytest.raises(InputError, match="x:20001: not utf-8"):
        read_lines(write("x", "añil\n".encode() * 20_000 + b"ni\xf1o\n" + b"a\n" * 9))


def test_utf_8_is_not_taken_for_utf_16(write):
    with pytest.raises(InputError, match="x:1: not utf-16"):
        read_lines(write("x", "0-0\n"), "utf-16")


def test_the_longest_line(write):
    assert list(each_line(write("x", "abc\r\nd"), longest=3)) == ["abc", "d"]
    with pytest.raises(InputError, match="x:2: over 3 characters"):
        list(each_line(write("x", "abc\nabcd\n"), longest=3))


def test_gzip(write):
    assert read_corpus(write("X.GZ", gzip.compress(X.encode())), write("y", Y)) == CLEAN
    with pytest.raises(InputError, match=r"cut\.gz: not a whole gzip file"):
        read_lines(write("cut.gz", gzip.compress(X.encode())[:-5]))


@pytest.mark.parametrize("odd", ["\u2028", "\x85", "\f", "\r"])
def test_only_a_line_feed_ends_a_line(write, odd):
    assert len(read_lines(write("x", f"a{odd}b\nc\n"))) == 2


def test_a_no_break_space_stays_in_its_token(write):
    assert read_corpus(write("both", "10\xa0000 ||| NULL <s> a|b")) == [
        (("10\xa0000",), ("NULL", "<s>", "a|b"))
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\nniño\n".encode("latin-1"), "x:2: not utf-8 text; .* --encoding"),
        ("a\n".encode("utf-16"), "x:1: not utf-8 text; .* --encoding"),
        ("a\n".encode("utf-16-le"), "x:1: not utf-8 text; .* --encoding"),
        ("a ||| b\rc ||| d\r", "x:1: lines end in a bare carriage return"),
        ("a ||| b\nc d\n", "x:2: expected one .* found 0"),
        ("a ||| b\nc ||| d ||| e\n", "x:2: expected one .* found 2"),
        ("a ||| b\n" + "c " * 1001 + "||| d\n", "x:2: 1,001 tokens .* --max-tokens"),
    ],
)
def test_errors_name_the_file_and_line(write, content, message):
    with pytest.raises(InputError, match=message):
        read_corpus(write("x", content))


@pytest.mark.parametrize("encoding", ["latin-1", "utf-16"])
def test_a_named_encoding(write, encoding):
    files = write("x", X.encode(encoding)), write("y", Y.encode(encoding))
    assert read_corpus(*files, encoding) == CLEAN


def test_unequal_files_give_both_counts(write):
    with pytest.raises(InputError, match=r"x has 4 lines but .*y has 3"):
        read_corpus(write("x", X + "más\n"), write("y", Y))


@given(st.binary() | st.text(" \t\r\n|aé\ufeff").map(str.encode))
def test_any_bytes_give_pairs_or_a_clear_error(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed-corpus"
    path.write_bytes(data)
    try:
        corpus = read_corpus(path)
    except InputError as error:
        assert str(error).startswith(f"{path}:")
    else:
        assert all(word and " " not in word for x, y in corpus for word in (*x, *y))
