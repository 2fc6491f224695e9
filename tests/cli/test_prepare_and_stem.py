import gzip

import pytest

COMMANDS = [["prepare"], ["stem", "--with", "prefix:9"]]


def test_prepare_then_stem(cli):
    prepared = cli("prepare", "-", stdin="The Minister: visits.\n\n...\nNations!").out
    assert prepared == "the minister visits\n\n\nnations\n"
    assert cli("stem", "-", "--with", "porter", stdin=prepared).out == (
        "the minist visit\n\n\nnation\n"
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_a_messy_file_reads_like_a_clean_one(cli, write, command):
    messy = write("messy.gz", gzip.compress("\ufeff el  cafe\u0301 \r\n\r\nya".encode()))
    assert cli(*command, messy) == (0, "el café\n\nya\n", "")


@pytest.mark.parametrize("command", COMMANDS)
def test_only_a_line_feed_ends_a_line(cli, command):
    assert cli(*command, "-", stdin="a\u2028b\x85c\fd\re\nf\n").out.count("\n") == 2


@pytest.mark.parametrize("command", COMMANDS)
def test_another_encoding_must_be_named(cli, write, tmp_path, command):
    file, out = write("latin", b"ya\ncaf\xe9\n"), tmp_path / "out"
    status, _, message = cli(*command, file, "--out", out)
    assert (status, out.exists()) == (2, False)
    assert "latin:2:" in message and "--encoding" in message
    assert cli(*command, file, "--encoding", "latin-1").out == "ya\ncafé\n"


def test_stem_keeps_odd_tokens(cli):
    line = "NULL <eps> <s> a|b < & 10\u00a0000 |||\n"
    assert cli("stem", "-", "--with", "porter", stdin=line).out == line


def test_an_unknown_stemmer_lists_the_known_ones(cli):
    status, _, message = cli("stem", "-", "--with", "potter")
    assert status == 2 and "porter, arabic-light" in message


@pytest.mark.parametrize(
    ("name", "text", "options", "prepared"),
    [
        ("c", '¡Sí!\tYes.\n?\t"No, no"\n', [], "sí\tyes\n\tno no\n"),
        ("c", "7\t¡Sí!|||Yes.\n", [], "7\tsí ||| yes\n"),
        ("c", "<s snum=1> Sí . </s>\n", [], "sí\n"),
        ("c.csv", 'es,en\n"Sí,\nya",Yes.\n', [], "sí ya\tyes\n"),
        ("c", "Yes.\t¡Sí!\tCC-BY\n", ["--columns", 2, 1], "sí\tyes\n"),
        ("c", "3.5 个人\tx\n", ["--rule", "characters"], "3.5 个 人\tx\n"),
        ("c", "3.5\n", ["--rule", "plain"], "3 5\n"),
    ],
)
def test_columns_survive_preparing(cli, write, name, text, options, prepared):
    assert cli("prepare", write(name, text), *options) == (0, prepared, "")


def test_ids_and_separators_survive_stemming(cli):
    text = "1234\tcasas\thouses\ncasas ||| houses\n"
    assert cli("stem", "-", "--with", "prefix:2", stdin=text).out == "1234\tca\tho\nca ||| ho\n"


def test_plain_text_is_not_written_under_the_name_of_another_format(cli, tmp_path):
    status, _, err = cli("prepare", "-", "--out", tmp_path / "c.csv")
    assert (status, "name it .txt or .tsv" in err) == (2, True)
