"""Each entry of translation, phrases and figures gives one result for every form of its input."""

import pytest

from alignbook.errors import InputError
from alignbook.experiments.statistics import estimate, paired_test
from alignbook.figures.charts import bar_chart, likelihood_curve, line_chart
from alignbook.figures.diagram import link_diagram
from alignbook.figures.heat import heat_map, lexicon_map
from alignbook.figures.matrix import alignment_matrix
from alignbook.figures.sheets import sheet
from alignbook.figures.svg import side_by_side
from alignbook.figures.translation import phrase_trace
from alignbook.formats.system import save_system
from alignbook.phrases.consistency import Box
from alignbook.phrases.extraction import extract
from alignbook.phrases.table import phrase_table
from alignbook.translation import bleu, kneser_ney, system, tuning
from alignbook.translation.bootstrap import confidence_interval, paired_bootstrap
from alignbook.translation.decoder import Decoder
from alignbook.translation.exhaustive import all_translations
from alignbook.translation.language_model import START
from alignbook.translation.noisy_channel import most_probable_translation

XS = ["la casa verde se abre", "la casa", "la mesa verde"]
YS = ["the green house opens", "the house", "the green table"]
LINKS = [{(0, 0), (1, 2), (2, 1), (4, 3)}, {(0, 0), (1, 1)}, {(0, 0), (1, 2), (2, 1)}]
CORPUS = [(x.split(), y.split()) for x, y in zip(XS, YS, strict=True)]
DECODER = system.train(CORPUS, LINKS)
MODEL = DECODER.language_model
COUNTS = [bleu.match_counts(y, [y[1:]]) for _, y in CORPUS]
STEPS = DECODER.translate(CORPUS[0][0]).steps


def library(name):
    return pytest.importorskip(name)


COLUMNS = {
    "iterator": iter,
    "numpy": lambda items: library("numpy").array(items),
    "pandas": lambda items: library("pandas").Series(items, index=range(len(items), 0, -1)),
    "polars": lambda items: library("polars").Series(items),
}
ROWS = {
    "iterator": lambda rows: map(iter, rows),
    "numpy": lambda rows: library("numpy").array(rows),
    "pandas": lambda rows: library("pandas").DataFrame(rows),
    "polars": lambda rows: library("polars").DataFrame(rows, orient="row"),
}


@pytest.mark.parametrize("form", [" ".join, *COLUMNS.values()], ids=["string", *COLUMNS])
@pytest.mark.parametrize(
    "call",
    [
        DECODER.translate,
        DECODER.options,
        lambda x: DECODER.n_best(x, 3),
        lambda x: all_translations(x, DECODER.table, MODEL, DECODER.weights, 0),
        kneser_ney.train(XS).sentence_log_probability,
        lambda x: kneser_ney.train(XS * 2, 9).log_probability("abre", x),
        lambda x: bleu.statistics(x, "la casa verde"),
        lambda x: list(extract(x, YS[0], LINKS[0])),
        lambda x: alignment_matrix(x, YS[0], LINKS[0]),
        lambda x: link_diagram(x, YS[0], LINKS[0]),
        lambda x: phrase_trace(x, STEPS),
        lambda x: heat_map([[1, 2, 3, 4, 5]], ["row"], x),
        lambda x: lexicon_map({"house": {"casa": 1.0}}, words=x),
    ],
)
def test_a_sentence(call, form):
    assert call(form(XS[0].split())) == call(XS[0].split())


@pytest.mark.parametrize("form", [list, *COLUMNS.values()], ids=["strings", *COLUMNS])
@pytest.mark.parametrize(
    "call",
    [
        kneser_ney.train,
        lambda xs: list(DECODER.n_best_lists(xs)),
        lambda xs: bleu.corpus_bleu(xs, [[x] for x, _ in CORPUS]),
        lambda xs: phrase_table(CORPUS, LINKS, only=xs),
    ],
)
def test_sentences(call, form):
    assert call(form(XS)) == call([x for x, _ in CORPUS])


@pytest.mark.parametrize("form", [list, *ROWS.values()], ids=["strings", *ROWS])
@pytest.mark.parametrize(
    "call",
    [
        lambda corpus: system.train(corpus, iter(map(sorted, LINKS))),
        lambda corpus: phrase_table(corpus, iter(LINKS)),
        lambda corpus: tuning.tune(DECODER, corpus, rounds=1).weights,
        lambda corpus: list(sheet(corpus, iter(LINKS))),
        lambda references: bleu.corpus_bleu(YS, references),
    ],
)
def test_pairs(call, form):
    assert call(form(list(zip(XS, YS, strict=True)))) == call(CORPUS)


@pytest.mark.parametrize("form", ROWS.values(), ids=ROWS)
@pytest.mark.parametrize(
    ("call", "rows"),
    [
        (lambda rows: heat_map(rows, [0, 1], "a b"), [[1, 2], [3, 4]]),
        (lambda rows: line_chart({"curve": rows}), [[1, 2], [3, 4]]),
        (lambda rows: alignment_matrix("a b", "c d", rows, possible={(0, 0)}), [[0, 1], [1, 1]]),
        (lambda rows: alignment_matrix("a b", "c", posteriors=rows), [[0.5, 0.5], [0.25, 0.75]]),
        (lambda rows: link_diagram("a b", "c", posteriors=rows), [[0.5, 0.5], [0.25, 0.75]]),
        (lambda rows: confidence_interval(rows, 40), COUNTS),
        (lambda rows: paired_bootstrap(rows, COUNTS[::-1], 40), COUNTS),
    ],
)
def test_rows_of_numbers(call, rows, form):
    assert call(form(rows)) == call(rows)


@pytest.mark.parametrize("form", COLUMNS.values(), ids=COLUMNS)
def test_a_column_of_numbers(form):
    assert estimate(form([1, 2, 4])) == estimate([1.0, 2.0, 4.0])
    assert paired_test(form([1, 2, 4]), form([0, 0, 0])) == paired_test([1.0, 2.0, 4.0], [0.0] * 3)


@pytest.mark.parametrize("form", COLUMNS.values(), ids=COLUMNS)
def test_a_column_of_candidates(form):
    assert most_probable_translation(XS[0], form(YS), lambda x, y: 1, len) == YS[0]


def test_a_series_of_bars():
    assert bar_chart(library("pandas").Series({"a": 1, 2: 3})) == bar_chart({"a": 1, "2": 3})


@pytest.mark.parametrize("form", [list, *COLUMNS.values()], ids=["strings", *COLUMNS])
def test_a_text_scores_100_against_itself_as_the_single_reference(form):
    assert bleu.corpus_bleu(form(YS), form(YS)) == pytest.approx(100)


def test_a_blank_reference_is_absent():
    assert bleu.statistics("a", ["a b c", ""]) == bleu.statistics("a", "a b c")


def test_the_start_marker_alone_is_a_history():
    assert MODEL.log_probability("the", START) == MODEL.log_probability("the", [START])


@pytest.mark.parametrize("draw", [alignment_matrix, link_diagram])
def test_posteriors_by_link_are_drawn_as_their_rows_are(draw):
    by_link, rows = {(0, 1): 0.75, (1, 0): 0.5}, [[0, 0.75], [0.5, 0]]
    assert draw("a b", "c d", posteriors=by_link) == draw("a b", "c d", posteriors=rows)


def test_a_box_may_be_a_plain_tuple():
    plain, box = (alignment_matrix("a", "b", box=b) for b in [(0, 1, 0, 1), Box(0, 1, 0, 1)])
    assert plain == box


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: DECODER.translate(XS), "expected one sentence"),
        (lambda: DECODER.translate(float("nan")), "a string or a list of words"),
        (lambda: DECODER.n_best_lists(XS[0]), "a list of sentences"),
        (lambda: DECODER.n_best(XS[0], 0), "a whole number from 1"),
        (lambda: Decoder({"casa": {"house": [1] * 4}}, MODEL), "tuples of words"),
        (lambda: Decoder({}, MODEL, {"words": 1}), "Weights"),
        (lambda: kneser_ney.train(YS[0]), "a list of sentences"),
        (lambda: kneser_ney.train(zip(XS, YS, strict=True)), "expected one sentence"),
        (lambda: kneser_ney.train(iter([])), "needs text"),
        (lambda: MODEL.log_probability("green house"), "one word"),
        (lambda: bleu.corpus_bleu(YS[0], YS[0]), "a list of sentences"),
        (lambda: bleu.corpus_bleu(YS, [YS]), "references of translation n"),
        (lambda: bleu.corpus_bleu(YS, [y for _, y in CORPUS]), r"\[\[y\] for y in references\]"),
        (lambda: bleu.corpus_bleu([], []), "at least one"),
        (lambda: bleu.corpus_bleu(["他明天坐火车去北京"], ["他明天坐火车去北京"]), "no spaces"),
        (lambda: confidence_interval(YS), "ten counts"),
        (lambda: confidence_interval([[1, 2]]), "ten counts"),
        (lambda: system.train(XS, LINKS), "a pair of two sentences"),
        (lambda: system.train(CORPUS, ["0-0"] * 3), r"\(j, i\)"),
        (lambda: system.train(CORPUS, LINKS, max_length=0), "max_length"),
        (lambda: system.train(CORPUS, LINKS, only=XS[0]), "a list of sentences"),
        (lambda: system.train(CORPUS, LINKS, language_model="lm.arpa"), "a LanguageModel"),
        (lambda: save_system(DECODER, "file"), "a Decoder"),
        (lambda: extract("a", "b", {(0, 1)}), "outside"),
        (lambda: alignment_matrix("a b", "c d", [1, 2]), r"\(j, i\)"),
        (lambda: alignment_matrix("a", "c", posteriors={(0, 1): 0.5}), "outside"),
        (lambda: heat_map(["12"], ["a"], ["b", "c"]), "rows of numbers"),
        (lambda: lexicon_map({"casa": 0.5}), "dictionary of dictionaries"),
        (lambda: line_chart([(1, 2)]), "a dictionary"),
        (lambda: line_chart({"a": [1, 2]}), "rows of numbers"),
        (lambda: line_chart({"a": [range(4), range(4)]}), r"\(x, y\)"),
        (lambda: bar_chart({"a": "12"}), "numbers"),
        (lambda: likelihood_curve([-3.0, -2.0]), "iterations"),
        (lambda: side_by_side([link_diagram("a", "b")]), "a Figure"),
        (lambda: phrase_trace("la", STEPS), "a translation of 1 words"),
        (lambda: estimate("123"), "a list of numbers"),
        (lambda: paired_test([1, 2], [1]), "equally many"),
    ],
)
def test_anything_else_is_refused_with_what_was_expected(call, message):
    with pytest.raises(InputError, match=message):
        call()
