import json
import math
import random
import re
from collections import Counter

import pytest

from alignbook.alignment.symmetrize import HEURISTICS, Order, symmetrize
from alignbook.alignment.vector import to_links
from alignbook.corpus import pairs
from alignbook.formats.arpa import arpa_lines
from alignbook.formats.lexicon import lexicon_lines
from alignbook.formats.links import format_links, read_links
from alignbook.formats.text import MAX_LINE, read_corpus
from alignbook.models import hmm, ibm1, ibm2
from alignbook.models.em import final
from alignbook.models.jumps import transitions
from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.files.phrases import check_phrases
from alignbook.oracle.files.submissions import read_start
from alignbook.oracle.files.symmetrization import check_symmetrized
from alignbook.oracle.files.trained import tolerance_for
from alignbook.oracle.shapes import as_json
from alignbook.oracle.tasks.language_model import estimated
from alignbook.phrases.table import phrase_table
from alignbook.translation import kneser_ney
from oracle import styles
from support import GOLDEN

XY = GOLDEN / "corpus.x", GOLDEN / "corpus.y"
DIRECTIONS = GOLDEN / "symmetrize" / "y-given-x.links", GOLDEN / "symmetrize" / "x-given-y.links"
CORPUS = read_corpus(*XY)[:12]
LINKS = read_links(GOLDEN / "moses" / "links")[:12]


@pytest.fixture
def check(cli):
    """Run a check, and return its status with the names of conventions and causes."""

    def run(*argv):
        status, out, err = cli("check", *argv, "--json")
        if status == 2:
            assert err.count("\n") == 1
            return 2, err
        (verdict,) = json.loads(out)["tasks"]
        run.verdict = verdict
        found = [*verdict["conventions"], *(m for cause in verdict["causes"] for m in cause)]
        return status, [variation["name"] for variation in found]

    return run


@pytest.fixture
def lines(write):
    return lambda name, texts: write(name, "".join(f"{text}\n" for text in texts))


@pytest.fixture
def corpus(lines):
    return lambda some=CORPUS: lines("pairs", (f"{' '.join(x)} ||| {' '.join(y)}" for x, y in some))


@pytest.fixture
def as_if_large(monkeypatch):
    """Take the path of real corpora, with all its short cuts."""
    monkeypatch.setattr("alignbook.oracle.files.search.SMALL", 0)


GOLDEN_OUTPUTS = [
    ("lexicon giza/ibm1.1.tsv --iterations 1", []),
    ("lexicon giza/ibm1.5.tsv --iterations 5", []),
    ("lexicon giza/ibm1.5.tsv --iterations 6", ["iterations-5"]),
    ("lexicon giza/ibm1.5.tsv --iterations 4 --allow iterations-5", ["iterations-5"]),
    ("lexicon giza/ibm2.3.tsv --iterations 3 --model ibm2", ["positions-without-m"]),
    (
        "lexicon fast_align/x-given-y.log-table --iterations 4 --model diagonal",
        ["variational-bayes"],
    ),
    ("links giza/ibm1.5.links", []),
    ("links giza/ibm1.5.A3", []),
    (
        "links fast_align/x-given-y.links --iterations 4 --model diagonal",
        ["variational-bayes"],
    ),
    ("phrases moses/links moses/phrase-table --max-length 4", []),
]


@pytest.mark.parametrize(("command", "conventions"), GOLDEN_OUTPUTS)
def test_the_standard_tools_pass(check, as_if_large, command, conventions):
    name, *rest = [GOLDEN / word if "/" in word else word for word in command.split()]
    assert check(name, *XY, *rest) == (0, conventions)


@pytest.mark.parametrize(
    "file", sorted(GOLDEN.glob("symmetrize/*[ls].[giu]*")), ids=lambda f: f.name
)
def test_symal_and_atools_pass(check, file):
    tool, heuristic = file.name.split(".")
    assert heuristic in HEURISTICS
    other = ["atools-order"] if tool == "atools" and "grow" in heuristic else []
    assert check("symmetrize", *DIRECTIONS, file, "--heuristic", heuristic) == (0, other)


def test_symmetrization_mistakes_and_a_single_wrong_line(check, lines):
    folder = GOLDEN / "symmetrize"
    assert check("symmetrize", *DIRECTIONS, folder / "symal.union") == (1, ["union-returned"])
    right = (folder / "atools.grow-diag-final-and").read_text().splitlines()
    right[150] = right[150].partition(" ")[2]
    assert check("symmetrize", *DIRECTIONS, lines("one", right)) == (1, [])
    assert check.verdict["difference"]["line"] == 151
    assert check("symmetrize", *DIRECTIONS, lines("cut", right[:-1]))[0] == 2
    assert check("symmetrize", *DIRECTIONS, lines("none", []))[0] == 2
    assert check("symmetrize", *DIRECTIONS, lines("blank", [""] * 200)) == (1, [])


def table(*variations, some=CORPUS, iterations=2):
    lexicon = TASKS["lexicon"].implementation(*variations)(some, iterations)
    return [(v or "", u or "", p) for v, row in lexicon.items() for u, p in row.items()]


@pytest.fixture
def lexicon(check, corpus, lines):
    def run(cells, form="{!r}", some=CORPUS, iterations=2, options=()):
        file = lines("table", (f"{v}\t{u}\t{form.format(p)}" for v, u, p in cells))
        return check(
            "lexicon", corpus(some), file, "--iterations", iterations, "--jobs", 1, *options
        )

    return run


UNSEEN_HERE = ("null-spelt-otherwise", "null-on-both-sides", "corpus-keyed-by", "stops-after-one")
"""They need another NULL, a sentence that occurs twice, or several counts of iterations."""


@pytest.mark.parametrize(
    "variation",
    [v for v in TASKS["lexicon"].variations if not (v.rare or v.name.startswith(UNSEEN_HERE))],
    ids=lambda v: v.name,
)
def test_each_variation_is_named_from_a_rounded_file(lexicon, as_if_large, variation):
    name = {"one-iteration-fewer": "iterations-1", "one-iteration-more": "iterations-3"}
    expected = (
        int(bool(variation.fix) or variation.on_request),
        [name.get(variation.name, variation.name)],
    )
    assert lexicon(table(variation.name), "{:g}") == expected


def best_three(cells):
    rank = Counter()
    ordered = sorted(cells, key=lambda cell: -cell[2])
    return [cell for cell in ordered if rank.update([cell[0]]) or rank[cell[0]] <= 3]


def like_fast_align(cells):
    top = {v: p for v, _, p in sorted(cells, key=lambda cell: cell[2])}
    return [(v or "<eps>", u, math.log(p)) for v, u, p in cells if p >= top[v] ** 4]


@pytest.mark.parametrize(
    ("change", "form"),
    [
        (lambda cells: cells, "{:.2f}"),
        (lambda cells: cells, "{:.3g}"),
        (lambda cells: cells, "{:.4E}"),
        (lambda cells: random.Random(0).sample(cells, len(cells)), "{!r}"),
        (lambda cells: [(v, u, styles.f32(p)) for v, u, p in cells], "{!r}"),
        (lambda cells: [cell for cell in cells if cell[2] > 0.01], "{!r}"),
        (lambda cells: [cell for cell in cells if cell[2] > 0.03], "{!r}"),
        (lambda cells: [cell for cell in cells if cell[2] >= 0.1], "{:.4f}"),
        (lambda cells: [*cells, (cells[-1][0], "unseen", 0.0)], "{!r}"),
        (lambda cells: [(v, u, math.log(p)) for v, u, p in cells], "{:.3f}"),
        (best_three, "{!r}"),
        (like_fast_align, "{:g}"),
    ],
)
def test_no_false_alarm_on_a_table(lexicon, as_if_large, change, form):
    assert lexicon(change(table()), form) == (0, [])


def with_cell(change, n=100):
    return lambda cells: [*cells[:n], (*cells[n][:2], change(cells[n][2])), *cells[n + 1 :]]


def by_size(cells):
    return sorted(cells, key=lambda cell: -cell[2])


@pytest.mark.parametrize(
    "change",
    [
        with_cell(lambda p: p * 1.001),
        with_cell(lambda p: round(p, 2)),
        with_cell(lambda p: -p),
        with_cell(lambda p: 0.0),
        with_cell(lambda p: math.nan),
        with_cell(lambda p: math.inf),
        lambda cells: cells[:-1],
        lambda cells: cells[1:],
        lambda cells: cells[:1],
        lambda cells: cells[: len(cells) // 2],
        lambda cells: by_size(cells)[:-1],
        lambda cells: by_size(cells)[: len(cells) // 2],
        lambda cells: [cell for cell in cells if cell[0] != cells[100][0]],
        lambda cells: [cell for cell in cells if cell[2] > 0.15],
        lambda cells: [*cells, ("ghost", cells[0][1], 0.5)],
        lambda cells: [(v, u, 0.0) for v, u, _ in cells],
        lambda cells: [(v, u, math.nan) for v, u, _ in cells],
        lambda cells: [],
    ],
)
def test_no_false_pass_and_no_false_name_on_a_table(lexicon, check, as_if_large, change):
    assert lexicon(change(table()))[0] == 1
    assert not check.verdict["causes"]


def test_a_few_best_that_cut_only_the_longest_rows(check, lines):
    whole = TASKS["lexicon"].implementation()(read_corpus(*XY), 1)
    top = sorted(map(len, whole.values()))[-11] - 1
    assert sum(len(row) >= top for row in whole.values()) < len(whole) / 4
    file = lines("table", lexicon_lines(whole, top))
    assert check("lexicon", *XY, file, "--iterations", 1) == (0, [])


def test_coarse_logarithms_excuse_only_their_own_rounding(lexicon, as_if_large):
    logs = [(v, u, math.log(p)) for v, u, p in table()]
    assert lexicon(logs, "{:.2g}") == (0, [])
    v, u, best = by_size(logs)[0]
    assert lexicon([(v, u, best - 0.25), *by_size(logs)[1:]], "{:.2g}") == (1, [])


@pytest.mark.parametrize("base", [2, 10])
def test_tables_of_logarithms_to_another_base(check, corpus, lines, as_if_large, base):
    cells = (f"{v}\t{u}\t{math.log(p, base):.3f}" for v, u, p in table())
    argv = "lexicon", corpus(), lines("table", cells), "--iterations", 2
    assert check(*argv, "--log-base", base) == (0, [])
    assert check(*argv)[0] == 1 and "--log-base" in check.verdict["notes"][-1]
    rows = [(x, y, [f"{math.log(p, base):.3f}" for p in scores]) for x, y, scores in phrase_rows()]
    for status in (0, 1):
        file = lines("table", (f"{x} ||| {y} ||| {' '.join(logs)}" for x, y, logs in rows))
        argv = "phrases", corpus(), lines("links", map(format_links, LINKS)), file
        assert check(*argv, "--max-length", 2, "--log-base", base) == (status, [])
        rows[0][2][1] = f"{float(rows[0][2][1]) - 0.003:.3f}"


def test_the_tolerance_admits_a_long_sum_in_32_bits():
    share, total = styles.f32(0.05), 0.0
    for _ in range(200_000):
        total = styles.f32(total + share)
    corpus = [(["a"] * 20, ["P"])] * 10_000
    assert not tolerance_for(corpus[:10]).allows(10_000, total)
    assert tolerance_for(corpus * 5).allows(10_000, total)


def test_no_prefix_of_a_small_table_passes(check, corpus, lines, monkeypatch):
    monkeypatch.setattr("alignbook.oracle.files.prefilters.TINY", 0)
    some = pairs("a a b | x y", "a c | x x z", "b | y z w")
    whole = list(lexicon_lines(TASKS["lexicon"].implementation()(some, 5)))
    for length in range(len(whole) + 1):
        status, _ = check("lexicon", corpus(some), lines("table", whole[:length]))
        assert status == (length < len(whole))


def test_a_table_from_other_tokens_says_so(lexicon, check, as_if_large):
    assert lexicon([(v, u.upper(), p) for v, u, p in table()])[0] == 1
    assert "`DÉNU` is not in the corpus" in check.verdict["notes"][0]


def test_a_tool_may_clean_the_corpus_first(lexicon, as_if_large):
    unequal, empty = pairs("a b c d e f g h i j | x", "a b | ")
    assert lexicon(table(), some=[*CORPUS, empty]) == (0, ["empty-pairs-dropped"])
    cut = table(some=[*CORPUS, (["a"], ["x"])])
    assert lexicon(cut, some=[*CORPUS, unequal, empty]) == (0, ["giza-cuts"])


@pytest.mark.parametrize("small", [0, 10**6])
def test_likelihood_scores(check, corpus, monkeypatch, small):
    monkeypatch.setattr("alignbook.oracle.files.search.SMALL", small)
    koehn = corpus(pairs("the house | das haus", "the book | das buch", "a book | ein buch"))
    for score, expected in [
        (-math.log(148.58), (0, ["no-null"])),  # 1 over the corpus's probability, by hand
        (148.58 ** (1 / 6), (0, ["no-null", "perplexity"])),
        (-math.log(202.27), (1, ["no-null", "likelihood-a-step-late"])),
        (-5.0101, (1, [])),
    ]:
        status, names = check("likelihood", koehn, f"{score:.4f}", "--iterations", 2)
        assert (status, set(names)) == (expected[0], set(expected[1]))


def test_a_likelihood_as_training_prints_it(check, corpus):
    some = CORPUS * 5
    score = f"{TASKS['likelihood'].implementation()(some, 1):,.2f}"
    assert "," in score
    assert check("likelihood", corpus(some), f" {score}", "--iterations", 1) == (0, [])
    assert check("likelihood", corpus(some), "1,832", "--iterations", 1)[0] == 2


def test_both_names_for_model_2s_start(check, corpus, lines):
    file = lines("table", lexicon_lines(TASKS["model2"].implementation()(CORPUS[:3], 2, 1)))
    for name in ("--start-iterations",):
        options = "--model", "ibm2", "--iterations", 2, name, 1
        assert check("lexicon", corpus(CORPUS[:3]), file, *options) == (0, [])


def test_a_repeated_row_is_refused(lexicon):
    status, message = lexicon([*table(), table()[3]])
    assert status == 2 and "a second number" in message


def test_the_first_iteration_of_a_named_mistake(lexicon, check):
    found = lexicon(table("no-null", "counts-not-reset", iterations=3), iterations=3)
    assert found == (1, ["no-null", "counts-not-reset"])
    assert check.verdict["difference"]["iteration"] == 2


def test_a_textbook_corpus_cannot_show_or_separate_some_mistakes(lexicon, check):
    koehn = pairs("the house | das haus", "the book | das buch", "a book | ein buch")
    assert lexicon(table("x-repeats-collapsed", some=koehn), some=koehn) == (0, [])
    assert "x-repeats-collapsed, y-repeats-collapsed" in check.verdict["notes"][0]
    status, found = lexicon(table("e-step-not-normalised", some=koehn), some=koehn)
    assert status == 1 and "e-step-not-normalised" in found
    one = pairs("a a b | x")
    status, found = lexicon(table("x-repeats-collapsed", some=one), some=one)
    assert status == 1 and len(check.verdict["causes"]) > 1


def test_giza_tables_with_their_vocabularies(check, corpus, lines):
    cells = table()
    ids = [
        {w: n for n, w in enumerate(sorted({c[side] for c in cells} - {""}), 2)} for side in (0, 1)
    ]
    files = [
        lines(f"{n}.vcb", (f"{i} {w} 1" for w, i in each.items())) for n, each in enumerate(ids)
    ]
    file = lines("t1.2", (f"{ids[0].get(v, 0)} {ids[1][u]} {p:g}" for v, u, p in cells))
    assert check("lexicon", corpus(), file, "--iterations", 2, "--vocabularies", *files) == (0, [])
    assert "--vocabularies" in check("lexicon", corpus(), file)[1]


def test_the_word_null_and_empty_sentences(lexicon):
    some = pairs("NULL a | NULL <eps>", "a b | NULL x", " | x", "b | ")
    assert lexicon(table(some=some), some=some) == (0, [])


@pytest.mark.parametrize(
    "names",
    [
        ["last-tie-wins"],
        ["other-direction"],
        ["links-from-one"],
        ["links-written-y-x"],
        ["null-offset-left-in"],
    ],
)
def test_link_files(check, corpus, lines, as_if_large, names):
    file = lines("links", map(format_links, TASKS["links"].implementation(*names)(CORPUS, 2)))
    wrong = names != ["last-tie-wins"]
    assert check("links", corpus(), file, "--iterations", 2) == (wrong, names)


@pytest.mark.parametrize(("name", "row"), [("naacl", "{n} {j} {i} S"), ("collins", "{n} {i} {j}")])
def test_links_one_to_a_line_and_cut_short(check, corpus, lines, as_if_large, name, row):
    links = enumerate(TASKS["links"].implementation()(CORPUS, 2), 1)
    rows = [row.format(n=n, j=j + 1, i=i + 1) for n, pair in links for j, i in sorted(pair)]
    for status, some in enumerate([rows, rows[:-1]]):
        argv = corpus(), lines("links", some), "--iterations", 2, "--format", name
        assert check("links", *argv) == (status, [])


def test_links_from_a_tool_that_cleans_the_corpus_first(check, corpus, lines):
    unequal, cut = pairs("a b c d e f g h i j | x", "a | x")
    file = lines("links", map(format_links, TASKS["links"].implementation()([*CORPUS, cut], 2)))
    assert check("links", corpus([*CORPUS, unequal]), file, "--iterations", 2) == (0, ["giza-cuts"])


def phrase_rows(*variations):
    found = TASKS["phrases"].implementation(*variations)(CORPUS, LINKS, 2)
    return [(x, y, list(scores.values())) for x, row in found.items() for y, scores in row.items()]


@pytest.fixture
def phrases(check, corpus, lines):
    def run(rows, form="{:g}"):
        texts = (f"{x} ||| {y} ||| {' '.join(map(form.format, scores))}" for x, y, scores in rows)
        links = lines("links", map(format_links, LINKS))
        return check("phrases", corpus(), links, lines("table", texts), "--max-length", 2)

    return run


@pytest.mark.parametrize(
    "name",
    [
        "y-phrase-first",
        "y-clipped-to-limit",
        "no-widening",
        "only-y-checked",
        "stems-in-output",
        "weights-summed",
        "scores-exchanged",
        "null-outside-word-totals",
    ],
)
def test_phrase_table_variations(phrases, name):
    assert phrases(phrase_rows(name)) == (name != "y-phrase-first", [name])


def test_phrase_tables_rounded_pruned_and_damaged(phrases):
    rows = phrase_rows()
    assert phrases(rows[::-1], "{:.3f}") == (0, [])
    assert phrases([(x, y, [*scores, 2.718]) for x, y, scores in rows]) == (0, [])
    assert phrases([row for row in rows if row[2][2] > 0.4]) == (0, ["pruned"])
    x, y, scores = rows[7]
    for damaged in [
        rows[:-1],
        rows[: len(rows) // 2],
        [],
        [*rows, (x, "ghost", scores)],
        [*rows[:7], (x, y, [*scores[:3], scores[3] * 0.999]), *rows[8:]],
    ]:
        assert phrases(damaged) == (1, [])
    assert phrases([*rows, rows[7]])[0] == phrases([(x, y, [math.nan] * 4)])[0] == 2
    assert phrases([(x, y, scores[:2])])[0] == 2


def test_a_phrase_table_cut_short_is_not_scored_again_for_every_guess():
    tried = []
    entries = phrase_table(CORPUS, LINKS, 2)
    assert not check_phrases(CORPUS, LINKS, entries[:-20], 2, report=tried.append)
    assert tried == ["trying the reference", "trying pruned"]


def test_moses_counts_and_inner_links_are_checked(check, lines):
    rows = (GOLDEN / "moses" / "phrase-table").read_text(encoding="utf-8").splitlines()
    for old, new, cell in [("||| 4 2 2", "||| 4 2 3", "c(x,y)"), ("0-0 1-1", "0-1 1-0", "links")]:
        file = lines("table", [rows[0], rows[1].replace(old, new), *rows[2:]])
        assert check("phrases", *XY, GOLDEN / "moses" / "links", file, "--max-length", 4) == (1, [])
        assert check.verdict["difference"]["cell"] == f"{cell} of `bana bé ||| sefa rety`"


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        ("0.4444", (0, [])),
        ("44.4", (0, ["percent"])),
        ("44.4%", (0, ["percent"])),
        ("0.6667", (1, ["sure-not-possible"])),
        ("0.4446", (1, [])),
        ("0.6429", (1, ["aer-averaged"])),
        ("nan", (1, [])),
    ],
)
def test_aer_scores(check, lines, score, expected):
    files = lines("links", ["0-0 1-1 2-2 3-3", "0-1"]), lines("gold", ["0-0 1-1 2?2 3-4", "0-0"])
    assert check("aer", *files, score) == expected


def test_an_error_rate_of_links_at_huge_positions(check, lines):
    files = lines("links", ["0-999999999 999999999-0"]), lines("gold", ["0-0"])
    assert check("aer", *files, "1") == (0, [])


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        ("42.73", (0, [])),
        ("0.4273", (0, ["from-0-to-1"])),
        ("0.00", (0, ["no-smoothing"])),
        ("42.75", (1, [])),
    ],
)
@pytest.mark.parametrize("small", [0, 10**6])
def test_bleu_scores(check, lines, monkeypatch, score, expected, small):
    monkeypatch.setattr("alignbook.oracle.files.scores.SMALL", small)
    files = lines("hypotheses", ["a b c x d"]), lines("reference", ["a b c d e"])
    assert check("bleu", *files, score) == expected
    assert check("bleu", *files, "high")[0] == 2


@pytest.mark.parametrize("small", [0, 10**6])
@pytest.mark.parametrize("names", [[], ["no-null"], ["relabelled"], ["z-missing-from-lexicon"]])
def test_mixture_files(check, corpus, write, monkeypatch, names, small):
    monkeypatch.setattr("alignbook.oracle.files.search.SMALL", small)
    case = TASKS["mixture"].cases[3]
    start = write("start", json.dumps(as_json({k: v for k, v in case.items() if k != "corpus"})))
    result = as_json(TASKS["mixture"].implementation(*names)(*case.values()))
    run = lambda text: check("mixture", corpus(case["corpus"]), start, write("result", text))  # noqa: E731
    assert run(json.dumps(result)) == (names == ["z-missing-from-lexicon"], names)
    assert run(json.dumps({key: value[:-1] for key, value in result.items()}))[0] == 1
    assert run(json.dumps(result)[:-9])[0] == run("[]")[0] == run("")[0] == 2


def test_parameters_on_one_very_long_line(write):
    text = '{"priors": [1], "unigrams": [{}],' + " " * MAX_LINE + '"lexicons": [{}]}'
    assert read_start(write("start", text))["priors"] == [1]


@pytest.mark.parametrize("names", [[], ["class-prior-dropped"]])
def test_decision_files(check, corpus, write, lines, names):
    case = TASKS["decision"].cases[1]
    classes = write(
        "classes", json.dumps(as_json({k: v for k, v in case.items() if k != "corpus"}))
    )
    labels = TASKS["decision"].implementation(*names)(*case.values())
    files = corpus(case["corpus"]), classes
    assert check("decision", *files, lines("labels", labels)) == (len(names), names)
    typed = lines("typed", (f'"{label.upper()}",' for label in labels))
    assert check("decision", *files, typed) == (len(names), names)
    assert check("decision", *files, lines("labels", labels[:-1]))[0] == 2


SHORT = pairs("a b c | P Q", "b d | Q R S", "a d e | P S", "c e f | R T P", "f a | T Q")


def test_only_the_allowed_conventions_pass(lexicon):
    cells, both = table("no-null", "other-direction"), ["no-null", "other-direction"]
    assert lexicon(cells) == (1, both)
    assert lexicon(cells, options=["--allow", *both]) == (0, both)
    assert lexicon(table("no-null"), options=["--allow"]) == (1, ["no-null"])
    assert "unknown convention" in lexicon(cells, options=["--allow", "anything"])[1]


def test_null_may_be_named_and_the_start_given(lexicon, lines):
    cells = [(v or "<none>", u, p) for v, u, p in table(iterations=3)]
    assert lexicon(cells, iterations=3) == (0, ["null-spelt-otherwise"])
    assert lexicon(cells, iterations=3, options=["--null", "<none>"]) == (0, [])
    start = lines("start", (f"{v}\t{u}\t{p}" for v, u, p in table(iterations=2)))
    assert lexicon(table(iterations=3), iterations=1, options=["--start", start]) == (0, [])


@pytest.mark.parametrize(
    ("part", "words"),
    [
        (CORPUS[:8], "the first 8 pairs alone"),
        (CORPUS[8:], "the last 4 pairs alone"),
        ([(x[:4], y[:4]) for x, y in CORPUS], "sentences cut at 4 words"),
    ],
)
def test_a_table_from_part_of_the_corpus_says_which(lexicon, check, as_if_large, part, words):
    assert lexicon(table(some=part)) == (1, [])
    assert words in check.verdict["triggers"][0]


def test_an_unknown_bug_shows_its_broken_law_and_a_true_expected_value(lexicon, check):
    right = {(v, u): p for v, u, p in table(some=SHORT)}
    assert lexicon([(v, u, p * (1 + (v == "Q"))) for (v, u), p in right.items()], some=SHORT) == (
        1,
        [],
    )
    assert "That of Q sums to 2" in check.verdict["laws"][-1]
    assert "but for Q" in check.verdict["triggers"][0]
    assert (
        check.verdict["difference"]["expected"] == right[tuple(check.verdict["difference"]["path"])]
    )


def test_a_dense_table_is_not_expected_to_keep_its_start(lexicon, check):
    some = pairs("a a b | P", "b c | Q")
    cells = {(v, u): 0.0 for v in ("", "P", "Q") for u in "abc"}
    cells |= {(v, u): p for v, u, p in table("x-repeats-collapsed", some=some)}
    assert lexicon([(*key, p) for key, p in cells.items()], some=some) == (
        1,
        ["x-repeats-collapsed"],
    )
    v, u = check.verdict["difference"]["path"]
    assert (v or "", u, check.verdict["difference"]["expected"]) in table(some=some)


def test_links_that_go_wrong_after_some_pair_say_so(check, corpus, lines, as_if_large):
    some = read_corpus(*XY)[:30]
    links = TASKS["links"].implementation()(some, 2)[:16] + [{(0, 0)}] * 14
    assert check(
        "links", corpus(some), lines("links", map(format_links, links)), "--iterations", 2
    )[0]
    assert check.verdict["triggers"] == ["Your answers are right in the first 16 pairs."]


def test_a_short_number_names_no_mistake_and_is_shown_in_its_unit(check, lines):
    files = lines("links", ["0-0 1-1 2-2 3-3", "0-1"]), lines("gold", ["0-0 1-1 2?2 3-4", "0-0"])
    assert check("aer", *files, "0.67") == (1, [])
    assert "sure-not-possible" in check.verdict["notes"][-1]
    assert check("aer", *files, "45.71") == (1, ["percent"])
    assert check.verdict["difference"]["expected"] == pytest.approx(400 / 9)


def test_the_default_score_of_sacrebleu_passes(check, lines):
    ours = ["The cat sat on the mat, then it slept.", "We left early, and came home late."]
    theirs = ["The cat sat on the mat, and then slept.", "We left early and came home late today."]
    files = lines("hypotheses", ours), lines("reference", theirs)
    assert check("bleu", *files, "57.21") == (0, ["tokenized-13a"])


def test_a_direction_written_y_x_is_not_blamed_on_the_result(check, lines):
    for count, outcome in [(1, (0, ["second-written-y-x"])), (6, (2, "--second-swap"))]:
        first, second = (
            lines("first", ["0-1 1-2 2-0"] * count),
            lines("second", ["1-0 2-1 0-2"] * count),
        )
        status, found = check("symmetrize", first, second, first, "--heuristic", "intersect")
        assert status == outcome[0] and (found == outcome[1] or outcome[1] in found)


def test_any_scan_order_passes_on_a_long_pair():
    draw = random.Random(0)
    noisy = [[(k, min(max(k + draw.randint(-2, 2), 0), 299)) for k in range(300)] for _ in range(2)]
    directions = {(j, i) for i, j in noisy[0]}, set(noisy[1])
    links = symmetrize(*directions, order=Order(lambda _: draw.random(), lambda _: draw.random()))
    assert check_symmetrized([directions], [links]).outcome == "convention"
    verdict = check_symmetrized([directions], [links | {(0, 299)}])
    assert verdict.difference.path == ((0, 299),) and "neither direction" in verdict.laws[0]


def position_lines(form, pooled=False, scale=lambda context: 1):
    theta = final(ibm2.train(CORPUS, final(ibm1.train(CORPUS, 5)), 2, pooled=pooled))
    return [
        form.format(i=i, j=c[0], j0=c[0] - 1, l=c[1], m=c[-1], p=p * scale(c))
        for c, row in theta.positions.items()
        for i, p in enumerate(row)
    ]


def test_position_tables(check, corpus, lines, as_if_large):
    def run(rows, *options):
        return check("positions", corpus(), lines("table", rows), "--iterations", 2, *options)

    rows = position_lines("{i} {j} {l} {m} {p:g}")
    assert run(rows) == (0, [])
    assert run(rows[:-20]) == run([rows[0].rpartition(" ")[0] + " 0.9", *rows[1:]]) == (1, [])
    assert "sum over i is not 1" in check.verdict["laws"][0]
    other = position_lines("{j0},{l},{m},{i},{p:g}")
    assert "--fields jlmi --from-zero j" in run(other)[1]
    assert run(other, "--fields", "jlmi", "--from-zero", "j") == (0, [])
    words = Counter((j + 1, len(y)) for x, y in CORPUS for j in range(len(x)))
    status, names = run(position_lines("{i} {j} {l} 100 {p:g}", True, words.get))
    assert (status, set(names)) == (0, {"expected-counts", "positions-without-m"})


@pytest.mark.parametrize("null_states", [False, True])
def test_hmm_links(check, corpus, lines, as_if_large, null_states):
    theta = final(hmm.train(SHORT, final(ibm1.train(SHORT, 5)), 2))
    links = [to_links(a) for a in hmm.Hmm(SHORT).best_alignments(theta)]
    moves = [
        f"{k} {i or (n + k if null_states and k else 0)} {n} {p}"
        for n in (2, 3)
        for k, row in enumerate(transitions(n, theta.jumps))
        for i, p in enumerate(row)
    ]
    tables = lines("lexicon", lexicon_lines(theta.lexicon)), lines("moves", moves)
    for status, some in enumerate([links, [*links[:-1], links[-1] ^ {(0, 0)}]]):
        files = corpus(SHORT), lines("links", map(format_links, some))
        assert check("viterbi", *files, *tables) == (status, [])


def test_another_hmm_is_not_called_wrong(cli, corpus, lines, as_if_large):
    theta = final(hmm.train(SHORT, final(ibm1.train(SHORT, 5)), 2))
    links = [to_links(a) for a in hmm.Hmm(SHORT).best_alignments(theta)]

    def run(command, rows):
        files = corpus(SHORT), lines("theirs", rows)
        return cli("check", command, *files, "--model", "hmm", "--iterations", 2)

    assert run("links", map(format_links, links)).status == 0
    assert "lies outside" in run("links", map(format_links, [*links[:-1], {(9, 9)}])).out
    smoothed = {
        v: {u: 0.9 * p + 0.1 / len(row) for u, p in row.items()} for v, row in theta.lexicon.items()
    }
    for outcome in (
        run("links", map(format_links, [*links[:-1], set()])),
        run("lexicon", lexicon_lines(smoothed)),
    ):
        assert (outcome.status, outcome.out) == (2, "")
        assert "cannot tell" in outcome.err and "check viterbi" in outcome.err


def test_language_models(cli, lines):
    text = [y for _, y in read_corpus(*XY)]
    file = lines("text", map(" ".join, text))

    def run(rows, *options):
        tasks = json.loads(cli("check", "arpa", lines("lm", rows), *options, "--json").out)["tasks"]
        return [[m["name"] for cause in t["causes"] for m in cause] or t["verdict"] for t in tasks]

    right = list(arpa_lines(kneser_ney.train(text, 3)))
    assert run(right, "--text", file) == ["correct", "correct"]
    assert run(right, "--text", file, "--discount", 0.5) == ["correct", "wrong"]
    natural = [
        re.sub(r"-[\d.e-]+(?=\t|$)", lambda m: str(float(m[0]) * math.log(10)), r) for r in right
    ]
    assert run(natural) == [["natural-logarithms"]]
    assert run("\t".join(row.split("\t")[:2]) for row in right) == ["wrong"]
    model = estimated(text, 3, None, lower=lambda p: 0)
    assert run(arpa_lines(model), "--text", file) == [
        ["discount-as-backoff-weight"],
        ["not-interpolated"],
    ]
