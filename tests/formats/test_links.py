import re
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from alignbook.alignment.aer import Gold
from alignbook.alignment.vector import fits, transposed
from alignbook.corpus import pairs, swapped
from alignbook.errors import InputError
from alignbook.formats.link_file import Layout
from alignbook.formats.link_syntax import PARSERS
from alignbook.formats.links import format_links, parse_links, read_gold, read_links
from alignbook.formats.text import read_corpus
from support import GOLDEN

CORPUS = pairs("a b c | v w", "a | ", "b | w v")
LINKS = [{(0, 1), (2, 0)}, set(), {(0, 1)}]


def record(number, generated, given):
    return f"# Sentence pair ({number}) source length 1\n{generated} \n{given} \n"


FIRST = record(1, "a b c", "NULL ({ 2 }) v ({ 3 }) w ({ 1 })")
SECOND = record(2, "a", "NULL ({ 1 })")
THIRD = record(3, "b", "NULL ({ }) w ({ }) v ({ 1 })")
SPELLINGS = [
    ("0-1 2-0\n\n0-1\n", Layout()),
    ("2-0\t0?1\t0-1\n\n0P1\n", Layout()),
    ("0-1 2-0 ||| -31.5\n ||| -inf\n0-1 ||| -1e-3\n", Layout()),
    ("a b c\tv w\t0-1 2-0\na\t\t\nb\tw v\t0-1\n", Layout()),
    ('"a , c"\tv w\t"0-1 2-0"\t\na\t\t\t\nb\tw v\t0-1\t\n', Layout()),
    ("a b c\tv w\t0-1 2-0\na\t\t\n0-0\t0-0 1-1\t0-1\n", Layout()),
    ("a b c ||| v w ||| 0-1 2-0\na |||  ||| \nb ||| w v ||| 0-1\n", Layout()),
    ("2-1 1-3\n\n2-1\n", Layout(swap=True, one_based=True)),
    ("0003 1 2 S\n0001 1 2 p 0.5\n1 3 1 0.9\n1 2 0\n", Layout()),
    ("1 1 2\n1 3 1\n3 1 2\n", Layout("naacl")),
    ("1 2 1\n1 1 3\n1 0 2\n3 2 1\n", Layout("collins")),
    ("0-1-P 2-0-S\n\n0-1\n", Layout()),
    ("0-1:0.93 2-0:1e-05\n\n0-1:1\n", Layout()),
    ("0\t0-1 2p0\n1\t\n2\t0-1\n", Layout()),
    ("a7\t0-1 2-0\n8\n9\t0-1\n", Layout()),
    ("x\ty\tAlignment\na b c\tv w\t0-1 2-0\na\t\nb\tw v\t0-1\n", Layout()),
    ("1\ta b c\tv w\t0-1 2-0\tgood\n2\ta\t\t\t\n3\tb\tw v\t0-1\n", Layout()),
    ("SENT: 0\nS 0 1\nP 2 0\n\nSENT: 1\n\nSENT: 2\nS 0 1\n", Layout()),
    ("1 0 1 S\n1 2 0 S\n3 0 1 S\n", Layout(zero_based=True)),
    ("1011 1 2 S\n1001 1 2 S\n1001 3 1 S\n1008 1 0 S\n", Layout(in_order=True)),
    (re.sub("# .*", "# 1", FIRST + SECOND + THIRD), Layout()),
    (FIRST + SECOND + THIRD, Layout()),
    (THIRD + FIRST + SECOND, Layout()),
]
HABITS = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no final newline": lambda text: text[:-1],
    "spaces": lambda text: text.replace(" ", "  ").replace("\n", " \n "),
    "blank lines at the end": lambda text: text + "\n\n",
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize(("text", "layout"), SPELLINGS)
def test_every_spelling_gives_the_same_links(write, text, layout, habit):
    assert read_links(write("links", HABITS[habit](text)), layout=layout, corpus=CORPUS) == LINKS


@given(st.sets(st.tuples(st.integers(0, 999), st.integers(0, 999))))
def test_a_line_survives_the_round_trip(links):
    assert parse_links(format_links(links)) == links


def test_a_giza_file_is_transposed_to_face_the_corpus():
    corpus = read_corpus(GOLDEN / "corpus.x", GOLDEN / "corpus.y")
    file, links = GOLDEN / "giza/ibm1.5.A3", read_links(GOLDEN / "giza/ibm1.5.links")
    stems = [([v[0] for v in y], [u[0] for u in x]) for x, y in corpus]
    assert read_links(file) == read_links(file, corpus=corpus) == links
    assert read_links(file, corpus=stems) == list(map(transposed, links))


def test_when_lengths_are_equal_words_decide_the_sides(write):
    file = write("A3", record(1, "a b", "NULL ({ }) v ({ 1 2 }) w ({ })"))
    assert read_links(file, corpus=swapped(pairs("a b | v w"))) == [{(0, 0), (0, 1)}]


def test_giza_words_may_look_like_its_syntax(write):
    given = "NULL ({ }) NULL ({ 1 }) ({ ({ }) }) ({ 2 }) a\xa0b\u2028c ({ 3 })"
    assert read_links(write("A3", record(1, "# ({ 1", given))) == [{(0, 0), (1, 2), (2, 3)}]


@pytest.mark.parametrize(
    "text",
    [
        "0-0 0?0 1p1\n\n",
        "0-0 0-0-P 1-1-P:0.5",
        "SENT: 0\nP 0 0\nS 0 0\nP 1 1",
        "1 1 1 P\n1 1 1\n1 2 2 P\n",
    ],
)
def test_a_link_that_is_sure_and_possible_is_sure(write, text):
    assert read_gold(write("gold", text)) == [Gold({(0, 0)}, {(0, 0), (1, 1)})]


def test_gold_may_be_shorter_than_its_corpus_but_must_fit(write):
    assert len(read_gold(write("gold", "2-1\n"), corpus=CORPUS)) == 1
    with pytest.raises(InputError, match=r"gold:1: .*--gold-swap"):
        read_gold(write("gold", "1-2\n"), corpus=CORPUS)
    with pytest.raises(InputError, match="4 pairs but the corpus has 3"):
        read_gold(write("gold", "\n\n\n0-0\n"), corpus=CORPUS)


def test_a_file_of_numbered_links_may_end_early(write):
    notes = []
    links = read_links(write("links", "1 1 1 S\n"), corpus=CORPUS, report=notes.append)
    assert links == [{(0, 0)}, set(), set()]
    assert "after sentence 1 of 3" in notes[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0-0\n\n0-x\n", "links:3: expected a link"),
        ("0-0\n\n0-999999999999\n", "links:3: expected a link"),
        ("0-0\t1-0\t2-0\n\n0-x\t0-0\t0-1\n", "links:3: expected a link"),
        ("0-0\n\n0--1\n", "links:3: expected a link"),
        ("0-0\n\n0-2\n", "links:3: link 0-2 is outside a pair of 1 and 2 words$"),
        ("3-2\n\n1-2\n", r"links:1: .* were 1-based \(--one-based\)$"),
        ("1-2\n\n1-0\n", r"links:1: .* were swapped \(--swap\)$"),
        ("1-2\n\n\n", r"1-based \(--one-based\) or swapped"),
        ("2-3\n\n2-1\n", "1-based and swapped"),
        ("0-0\n", "3 lines but .* has 1"),
        ("0-0\n\n\n0-0\n", "links:4: .* 4 pairs but the corpus has 3"),
        ("", "3 lines but .* has 0"),
        ("1 1 1\n", "--format naacl or --format collins"),
        ("1 1 1 S\n1 1 3 S\n", "links:2: link 1-3 is outside"),
        ("1 1 1 S\n1 1 1 X\n", "links:2: expected a sentence number"),
        ("0 1 1 S\n", "links:1: sentences are numbered from 1"),
        ("999999999 1 1 S\n", r"links:1: .* by id \(--in-order\)$"),
        ("1 0 0 S\n", r"links:1: links NULL to NULL.* 0-based \(--zero-based\)$"),
        ("1\t0-0\n0-0\n3\t0-0\n", "links:2: expected links in column 2"),
        ("a\tv\t0-0\t1-1\n", "links:1: expected links in column 3 and in no other"),
        ("My gold\n1\t0-0\n", "links:1: .* a title"),
        ("SENT: 0\nS 0\n", "links:2: expected `SENT"),
        (FIRST + THIRD, "links:4: .*pair 2 is missing"),
        (FIRST + FIRST, "links:4: .*repeated"),
        (FIRST + SECOND + THIRD[:-5], "links:9: expected `NULL"),
        (FIRST + "a\n", "links:4: expected `# Sentence"),
        (FIRST + record(2, "a", "NULL ({ 2 })"), "links:6: a position is outside"),
        (FIRST + record(2, "a a", "NULL ({ })") + THIRD, "links:6: the pair has 2 and 0 words"),
    ],
)
def test_faults_are_named(write, text, message):
    with pytest.raises(InputError, match=message):
        read_links(write("links", text), corpus=CORPUS)


def test_gold_that_skips_most_numbers_is_numbered_by_id(write):
    gold = write("gold", "1001 1 1 S\n1008 1 1 S\n")
    for corpus in (None, pairs("a | v") * 2000):
        with pytest.raises(InputError, match=r"gold:2: .*\(--gold-in-order\)"):
            read_gold(gold, corpus=corpus)
    assert len(read_gold(gold, layout=Layout(in_order=True))) == 2
    assert len(read_gold(gold, layout=Layout(force=True))) == 1008


def test_the_corpus_shows_that_naacl_links_count_from_0(write):
    file = write("links", "".join(f"{n} 0 1 S\n{n} 1 0 S\n" for n in range(1, 5)))
    corpus = pairs("a b | v w") * 4
    with pytest.raises(InputError, match=r"links:1: .*\(--zero-based\)"):
        read_links(file, corpus=corpus)
    assert read_links(file, corpus=corpus, layout=Layout(zero_based=True)) == [{(0, 1), (1, 0)}] * 4


def test_the_corpus_may_be_an_iterator_of_strings(write):
    with pytest.raises(InputError, match="outside a pair of 1 and 1 words"):
        read_links(write("links", "1-2\n"), corpus=zip(["casa"], ["house"], strict=True))


def test_a_position_0_is_not_1_based(write):
    with pytest.raises(InputError, match="links:1: has a position 0"):
        read_links(write("links", "1-1 0-1"), layout=Layout(one_based=True))


PIECES = [
    *"012-?p \t\n²",
    "|||",
    "1 1 1",
    " S",
    "NULL ({ ",
    "}) ",
    "SENT: 1\n",
    "S 0 0",
    FIRST,
    SECOND,
    THIRD,
]


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(PIECES), max_size=8),
    st.builds(Layout, st.sampled_from([None, *PARSERS]), *[st.booleans()] * 5),
)
def test_any_text_gives_links_that_fit_or_an_input_error(write, pieces, layout):
    with suppress(InputError):
        links = read_links(write("links", "".join(pieces)), layout=layout, corpus=CORPUS)
        assert len(links) == len(CORPUS)
        assert all(map(fits, links, CORPUS))
