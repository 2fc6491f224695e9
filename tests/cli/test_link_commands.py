"""The three commands that read links: `aer`, `symmetrize` and `phrases`."""

import json
import re
from itertools import product

import pytest

from alignbook.formats.links import format_links, read_links
from alignbook.formats.moses import read_lexical_table, read_phrase_table
from support import GOLDEN

CORPUS = GOLDEN / "corpus.x", GOLDEN / "corpus.y"
A3, LINKS = GOLDEN / "giza/ibm1.5.A3", GOLDEN / "giza/ibm1.5.links"
GOLD = GOLDEN / "moses/links"
ROWS = {"naacl": "{n:04} {j} {i} S\n", "collins": "{n} {i} {j}\n"}


def numbered(file, name):
    pairs = enumerate(read_links(file), 1)
    return "".join(ROWS[name].format(n=n, j=j + 1, i=i + 1) for n, a in pairs for j, i in a)


@pytest.fixture
def aer(cli, write):
    def run(links, gold, *options):
        outcome = cli("aer", write("links", links), write("gold", gold), "--json", *options)
        return json.loads(outcome.out) if outcome.status == 0 else outcome.err

    return run


def test_aer_prints_scores_and_what_it_scored(cli, write):
    outcome = cli("aer", "-", write("gold", "0-0 1?1 2-2\n"), stdin="0-0 1-1 2-1\n5-5\n")
    assert outcome.out == (
        "AER 0.4000  precision 0.6667  recall 0.5000  F1 0.5714\n"
        "pairs 1-1: 3 links, 2 sure gold links\n"
    )


@pytest.mark.parametrize(
    ("links", "gold", "options", "pairs", "expected"),
    [
        ("0-0\n1-1\n2-2\n", "1-1\n", ["--skip", 1], 1, 0),
        ("0-0\n1-1\n2-2\n3-3\n", "0-0\n\n\n", [], 1, 0),
        ("0-0\n", "0-0\n\n\n", [], 1, 0),
        ("0-0\n1-1 2-2\n", "0-0\n\n", [], 2, 0.5),
        ("0-0\n1-1\n", "\n", [], 1, 1),
        ("\n\n", "0-0\n1-1\n", [], 2, 1),
        ("0-1\n", "2-1\n", ["--gold-one-based", "--gold-swap"], 1, 0),
        ("0-1\n", "1 2 1\n", ["--gold-format", "collins"], 1, 0),
    ],
)
def test_aer_scores_the_pairs_that_the_gold_covers(aer, links, gold, options, pairs, expected):
    result = aer(links, gold, *options)
    assert (result["pairs"], result["aer"]) == (pairs, expected)


def test_aer_refuses_what_it_cannot_score(aer):
    assert "links for 1 pairs, but" in aer("0-0\n", "0-0\n1-1\n")
    assert "links for 0 pairs after 5" in aer("0-0\n", "0-0\n", "--skip", 5)
    assert "links for 0 pairs" in aer("", "0-0\n")
    assert "gold: is empty" in aer("0-0\n", "")
    assert "--gold-format naacl" in aer("0-0\n", "1 1 1\n")
    assert "links:1: not utf-8" in aer("0-0\n".encode("utf-16"), "0-0\n")
    assert "either way round" in aer(A3.read_bytes(), "50-50\n")


@pytest.mark.parametrize(
    ("links", "option"),
    [("2-0 4-1", "--swap"), ("1-3 2-5", "--one-based"), ("3-1 5-2", "--one-based --swap")],
)
def test_aer_points_to_a_better_reading(cli, write, aer, links, option):
    assert cli("aer", write("a", links), write("b", "0-2 1-4")).err.endswith(f"say {option}\n")
    assert aer(links, "0-2 1-4", *option.split())["aer"] == 0


def advised(outcome):
    assert (outcome.status, outcome.out) == (2, "")
    return re.findall(r"--[a-z-]+(?: \d+)?", outcome.err.partition(", or --force")[0])


@pytest.mark.parametrize(
    ("first", "gaps", "base", "swap"),
    [
        case
        for case in product([1, 1001], [0, 2], [1, 0], [False, True])
        if case != (1, 0, 1, False)
    ],
)
def test_misread_gold_is_refused_and_the_advice_gives_the_right_score(
    cli, write, first, gaps, base, swap
):
    gold = read_links(GOLD)[:30]
    rows = (
        (first + n + gaps * (n > 7), *(link[::-1] if swap else link))
        for n, links in enumerate(gold)
        for link in links
    )
    naacl = write("gold.wa", "".join(f"{n} {j + base} {i + base} S\n" for n, j, i in rows))
    plain = write("gold", "\n".join(map(format_links, gold)))
    for links in (LINKS, write("long", LINKS.read_text() * 15)):
        options = advised(cli("aer", links, naacl))
        assert cli("aer", links, naacl, *options) == cli("aer", links, plain)
    options = advised(cli("show", *CORPUS, LINKS, "--gold", naacl))
    shown = cli("show", *CORPUS, LINKS, "--gold", naacl, *options)
    assert shown == cli("show", *CORPUS, LINKS, "--gold", plain)


def test_gold_for_later_lines_is_told_to_skip(cli, write):
    gold = write("gold", re.sub(r"(?m)^00[0-5].*\n", "", numbered(GOLD, "naacl")))
    assert advised(cli("aer", LINKS, gold)) == ["--gold-in-order", "--skip 59"]


def test_gaps_are_no_fault_if_both_files_have_them_or_a_pair_has_no_gold(aer):
    assert aer("1001 1 1 S\n1011 2 2 S\n", "1001 1 1 S\n1011 2 1 S\n")["aer"] == 0.5
    assert aer("0-0\n1-1\n2-2\n", "1 1 1 S\n3 3 3 S\n")["aer"] == pytest.approx(0.2)
    assert aer("10000000 1 1 S\n", "10000000 1 1 S\n")["pairs"] == 10_000_000


@pytest.mark.parametrize("missing", [1, 40, 78])
def test_a_pair_without_gold_is_not_taken_for_a_gap_between_ids(aer, missing):
    gold = re.sub(rf"(?m)^{missing:04} .*\n", "", numbered(GOLD, "naacl"))
    blank = [set() if n == missing else links for n, links in enumerate(read_links(GOLD), 1)]
    for links in ("0-0\n" * 80, LINKS.read_text()):
        assert aer(links, gold) == aer(links, "\n".join(map(format_links, blank)))


def test_gold_that_starts_late_or_has_a_late_gap_is_refused(cli, write):
    late = write("late", re.sub(r"(?m)^000.*\n", "", numbered(GOLD, "naacl")))
    assert advised(cli("aer", LINKS, late)) == ["--gold-in-order", "--skip 9"]
    gap = write("gap", re.sub(r"(?m)^0080", "0082", numbered(GOLD, "naacl")))
    assert advised(cli("aer", write("long", GOLD.read_text() * 2), gap)) == ["--gold-in-order"]


def test_gold_for_scattered_lines_is_told_of_force(cli, write):
    gold = write("gold", re.sub(r"(?m)^00.[1-9].*\n", "", numbered(GOLD, "naacl")))
    for command in (["aer", LINKS, gold], ["show", *CORPUS, LINKS, "--gold", gold]):
        assert "--force" in cli(*command).err
        assert cli(*command, "--force").status == 0


def test_links_numbered_by_id_are_told_the_option(cli, write):
    ids = write("ids", re.sub("(?m)^0", "1", numbered(LINKS, "naacl")))
    for command in (["symmetrize", GOLD], ["check", "links", *CORPUS]):
        assert advised(cli(*command, ids)) == ["--in-order"]
        assert cli(*command, ids, "--in-order") == cli(*command, LINKS)


def test_ids_before_the_links_must_agree(aer):
    assert aer("7\t0-0\n9\t1-1\n", "9\t1-1\n", "--skip", 1)["aer"] == 0
    assert "gold:1: has the id 9, but the links 7" in aer("7\t0-0\n9\t1-1\n", "9\t1-1\n")


def test_gold_is_not_scored_as_links(aer):
    gold, links = "0-0 1?1 2?2\n", "0-0 1-1\n"
    assert "links:1: has a possible link" in aer(gold, links)
    assert "name the links first" in aer(gold, links * 3)
    assert aer(gold, links, "--force")["aer"] == pytest.approx(0.2)
    assert aer(links, gold)["aer"] == aer(gold, gold)["aer"] == 0


def test_partial_gold(aer):
    assert aer("0-0 1-1 2-0\n", "0-0 2-2\n", "--partial")["aer"] == 0.5


def test_aer_transposes_a_giza_file_to_fit_the_gold(cli):
    expected = cli("aer", LINKS, GOLD).out
    assert cli("aer", A3, GOLD).out == cli("aer", A3, GOLD, "--gold-swap").out == expected


@pytest.mark.parametrize("name", ROWS)
def test_numbered_formats_work_in_every_command(cli, write, name):
    links, gold = write("links", numbered(LINKS, name)), write("gold", numbered(GOLD, name))
    for plain, converted in [
        (["aer", LINKS, GOLD], ["aer", links, GOLD]),
        (["symmetrize", GOLD, LINKS], ["symmetrize", gold, links]),
        (["phrases", *CORPUS, LINKS], ["phrases", *CORPUS, links]),
    ]:
        assert cli(*converted, "--format", name).out == cli(*plain).out != ""


@pytest.mark.parametrize(("order", "tool"), [([], "symal"), (["--order", "atools"], "atools")])
def test_symmetrize_equals_the_standard_tools(cli, order, tool):
    folder = GOLDEN / "symmetrize"
    files = folder / "y-given-x.links", folder / "x-given-y.links"
    outcome = cli("symmetrize", *files, "--heuristic", "grow-diag-final", *order)
    expected = read_links(folder / f"{tool}.grow-diag-final")
    assert (outcome.out.splitlines(), outcome.err) == (list(map(format_links, expected)), "")


def test_symmetrize_reads_the_two_directions_of_giza(cli, write):
    first = write("first", "# Sentence pair (1)\nv w z\nNULL ({ }) a ({ 2 3 }) b ({ 1 })\n")
    second = write("second", "# Sentence pair (1)\na b\nNULL ({ }) v ({ 2 }) w ({ }) z ({ 1 })\n")
    assert cli("symmetrize", first, second, "--heuristic", "intersect").out == "0-2 1-0\n"
    assert "first:3: the pair has 2 and 3 words" in cli("symmetrize", first, first).err


def test_symmetrize_keeps_empty_lines_and_counts_the_rest(cli, write):
    first = write("first", "\n0-0\n\n")
    assert cli("symmetrize", first, write("second", "\n0-0\n\n\n\n")).out == "\n0-0\n\n"
    outcome = cli("symmetrize", first, write("second", "0-0\n"))
    assert outcome.status == 2
    assert "has 3 lines" in outcome.err and "has 1" in outcome.err


def test_symmetrize_notices_a_file_that_was_not_flipped(cli, write):
    files = write("first", "0-1 1-2\n"), write("second", "1-0 2-1\n")
    assert "--second-swap" in cli("symmetrize", *files).err
    assert cli("symmetrize", *files, "--second-swap") == (0, "0-1 1-2\n", "")


@pytest.mark.parametrize("name", ["first", "second"])
def test_symmetrize_names_the_file_to_swap(cli, write, name):
    files = [GOLDEN / "fast_align" / f"{way}.links" for way in ("y-given-x", "x-given-y")]
    expected, k = cli("symmetrize", *files), name == "second"
    files[k] = write("swapped", re.sub(r"(\d+)-(\d+)", r"\2-\1", files[k].read_text()))
    assert advised(cli("symmetrize", *files)) == [f"--{name}-swap"]
    assert cli("symmetrize", *files, f"--{name}-swap") == expected


def test_symmetrize_takes_poor_directions_that_would_agree_if_swapped(cli, write):
    """Model 1 breaks its first ties towards one word, so each direction mirrors the other."""
    files = write("forward", "0-0 0-1 0-2\n" * 9), write("reverse", "0-0 1-0 2-0\n" * 9)
    assert cli("symmetrize", *files, "--heuristic", "intersect") == (0, "0-0\n" * 9, "")


def test_symmetrize_notices_a_swap_in_poor_links_by_their_shape(cli, write):
    forward = write("forward", "0-1 0-2\n" * 8 + "0-0 0-1\n" * 92)
    swapped = write("swapped", "1-0 1-3\n" * 8 + "5-5 5-6\n" * 92)
    assert advised(cli("symmetrize", forward, swapped)) == ["--second-swap"]


def test_symmetrize_refuses_exchanged_files(cli, write):
    forward, reverse = write("forward", "0-0 0-1\n"), write("reverse", "0-0 1-0\n")
    assert "in the other order" in cli("symmetrize", reverse, forward).err
    assert cli("symmetrize", forward, reverse).status == 0
    assert cli("symmetrize", reverse, forward, "--force").status == 0


def test_phrases_writes_the_three_tables_of_moses(cli, tmp_path):
    table, e2f, f2e = (tmp_path / name for name in ("phrase-table", "lex.e2f", "lex.f2e"))
    files = "--out", table, "--lex-e2f", e2f, "--lex-f2e", f2e
    assert cli("phrases", *CORPUS, GOLD, "--max-length", 4, *files).status == 0
    theirs = read_phrase_table(GOLDEN / "moses/phrase-table")
    assert [e[:2] for e in read_phrase_table(table)] == [e[:2] for e in theirs]
    for file in (e2f, f2e):
        assert set(read_lexical_table(file)) == set(
            read_lexical_table(GOLDEN / "moses" / file.name)
        )


def test_phrases_reads_giza_links_of_either_direction(cli):
    assert cli("phrases", *CORPUS, A3).out == cli("phrases", *CORPUS, LINKS).out != ""
    exchanged = CORPUS[::-1]
    assert (
        cli("phrases", *exchanged, A3).out == cli("phrases", *exchanged, LINKS, "--swap").out != ""
    )


def test_phrases_from_one_file_for_one_text(cli, write):
    corpus = write("corpus", "NULL a|b ||| < &\n ||| v\nc ||| <\nc ||| v\n")
    links = write("links", "0-0 1-1\n\n0-0\n\n")
    outcome = cli("phrases", corpus, links, "--only", write("text", "NULL z\n"))
    assert outcome.out == "NULL ||| < ||| 0.5 0.5 1 1 ||| 0-0 ||| 2 1 1 ||| |||\n"


def test_phrases_names_the_line_of_a_reserved_word(cli, write, tmp_path):
    x, links = write("x", "a\nNULL\n"), write("links", "0-0\n0-0\n")
    assert "y:2: " in cli("phrases", x, write("y", "v\n|||\n"), links).err
    assert "x:2: " in cli("phrases", x, x, links, "--lex-e2f", tmp_path / "lex").err


def test_phrases_of_a_long_pair_are_not_cut(cli, write):
    words = write("words", " ".join(f"w{k}" for k in range(400)))
    links = write("links", format_links({(k, k) for k in range(400)}))
    assert cli("phrases", words, words, links).out.count("\n") == sum(range(394, 401))
