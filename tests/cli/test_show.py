import gzip
from xml.etree import ElementTree

import pytest

FIRST = "Line 1\n┌ y0 green\n│ ┌ y1 house\n· ■  x0 casa\n■ ·  x1 verde\n"
SECOND = "Line 2\n x0 ya\n"
THIRD = "Line 3\n┌ y0 <b>\n■  x0 é\n"
ALL = "\n".join([FIRST, SECOND, THIRD])
NOTE = (
    "note: one side is empty in 1 of 3 pairs, first in pair 2; "
    "a stray blank line would put the later pairs out of step\n"
)


@pytest.fixture
def files(write):
    return [
        write("x", "casa verde\nya\né\n"),
        write("y", "green house\n\n<b>\n"),
        write("links", "0-1 1-0\n\n0-0\n"),
    ]


def test_every_pair_is_drawn_even_with_an_empty_side(cli, files):
    assert cli("show", *files) == (0, ALL, NOTE)


def test_one_untidy_file_and_piped_links_give_the_same(cli, write):
    corpus = write("both", "\ufeffcasa  verde ||| green house \r\nya |||\r\ne\u0301 ||| <b>")
    assert cli("show", corpus, "-", stdin="1-0 0-1\r\n\r\n0-0\r\n\r\n").out == ALL


@pytest.mark.parametrize("chosen", [["--lines", "3, 1-2"], ["--line", "3", "--lines", "1,2"]])
def test_lines_are_drawn_in_the_order_asked(cli, files, chosen):
    assert cli("show", *files, *chosen).out == "\n".join([THIRD, FIRST, SECOND])


def test_gold_may_cover_only_the_first_lines(cli, files, write):
    out = cli("show", *files, "--gold", write("gold", "0-1 1?1\n")).out
    assert "Line 1, AER 33.3%" in out  # 1 - (1 + 1) / (2 + 1)
    assert " · [■] x0 casa\n ■ (·) x1 verde\n" in out
    assert out.endswith(THIRD)


def test_gold_may_begin_later(cli, files, write):
    out = cli("show", *files, "--gold", write("gold", "0-0\n"), "--skip", 2).out
    assert FIRST in out
    assert "Line 3, AER 0.0%" in out


def test_the_name_of_the_output_chooses_its_kind(cli, files, tmp_path):
    for name in ("a.SVG", "a.html.gz", "a.txt"):
        assert cli("show", *files, "--out", tmp_path / name) == (0, "", NOTE)
    words = {node.text for node in ElementTree.parse(tmp_path / "a.SVG").iter()}
    assert {"Line 1", "Line 3", "é", "<b>"} <= words
    page = gzip.decompress((tmp_path / "a.html.gz").read_bytes()).decode()
    assert page == cli("show", *files, "--as", "html").out
    assert page.count("<svg") == 3
    assert "<b>" not in page
    assert (tmp_path / "a.txt").read_text(encoding="utf-8") == ALL


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--lines", "0"], "no line 0"),
        (["--lines", "1-" + "9" * 30], "the corpus has lines 1 to 3"),
        (["--lines", "3-1"], "rising ranges"),
        (["--lines", "one"], "rising ranges"),
        (["--gold", "-"], "has no links"),
        (["--gold", "-", "--skip", "3"], "none of the 3 pairs"),
        (["--out", "a.png"], ".svg or .html"),
        (["--as", "svg", "--lines", ",".join(["1-3"] * 34)], "at most 100 pairs, not 102"),
    ],
)
def test_bad_options_are_refused(cli, files, more, message):
    status, out, err = cli("show", *files, *more)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize("option", [[], ["--gold"]])
@pytest.mark.parametrize(
    ("text", "messages"),
    [("1-2 2-1\n\n1-1\n", ["bad:1:", "1-based"]), ("0-0\n\n0-0\n0-0\n", ["bad", "4", "3"])],
)
def test_links_that_do_not_fit_are_refused_before_any_output(
    cli, files, write, option, text, messages
):
    status, out, err = cli("show", *files[: 2 + len(option)], *option, write("bad", text))
    assert (status, out) == (2, "")
    assert all(message in err for message in messages), err
