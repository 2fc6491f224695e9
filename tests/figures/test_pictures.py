"""The pictures are read back as XML, and judged by where things are, as a reader would."""

import math
import re
from fractions import Fraction
from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.corpus import NULL, pairs
from alignbook.errors import InputError
from alignbook.figures.axes import linear_axis, x_axis
from alignbook.figures.charts import bar_chart, likelihood_curve, line_chart
from alignbook.figures.diagram import link_diagram
from alignbook.figures.heat import heat_map, lexicon_map
from alignbook.figures.matrix import alignment_matrix
from alignbook.figures.svg import BLUE, RED, side_by_side, stacked
from alignbook.figures.terminal import terminal_matrix
from alignbook.figures.translation import phrase_trace
from alignbook.models import ibm1
from alignbook.phrases.consistency import Box
from alignbook.translation.log_linear import Step

X, Y = ["la", "casa", "verde"], ["the", "green", "house"]
LINKS = {(0, 0), (1, 2), (2, 1)}
ARABIC = ["زار", "الوزير", "المدينة"]
SHAPES = {"svg", "style", "g", "title", "text", "rect", "path", "circle", "polyline"}
awkward = st.text(st.characters(), min_size=1, max_size=40) | st.sampled_from(
    [
        "<script>alert(1)</script>",
        '"><b',
        "&amp;",
        "]]>",
        "\x1b[2J",
        "\u202eabc",
        "\ud800",
        "\uffff",
    ]
)


def placed(figure):
    """Every element as `(tag, element, x, y)`, with the middle of a rectangle as its place."""

    def walk(node, x, y):
        if moved := re.match(r"translate\((\S+) (\S+)\)", node.get("transform", "")):
            x, y = x + float(moved[1]), y + float(moved[2])
        dx, dy = (
            float(node.get(start, 0)) + float(node.get(size, 0)) / 2
            for start, size in (("x", "width"), ("y", "height"))
        )
        yield node.tag.partition("}")[2], node, x + dx, y + dy
        for child in node:
            yield from walk(child, x, y)

    return list(walk(ElementTree.fromstring(figure.svg), 0, 0))


def labels(figure):
    return {node.text: (x, y) for tag, node, x, y in placed(figure) if tag == "text"}


def cells(figure, rows, columns, **wanted):
    """The rectangles with these attributes, by the labels that they line up with."""
    where = labels(figure)
    return {
        (r, c): node
        for tag, node, x, y in placed(figure)
        if tag == "rect" and wanted.items() <= node.attrib.items()
        for r, c in product(rows, columns)
        if abs(where[r][1] - y) < 3 and abs(where[c][0] - x) < 3
    }


def polylines(figure, **wanted):
    return [
        [tuple(map(float, point.split(","))) for point in node.get("points").split()]
        for tag, node, _, _ in placed(figure)
        if tag == "polyline" and wanted.items() <= node.attrib.items()
    ]


@pytest.mark.parametrize(("x", "y"), [(X, Y), (ARABIC, Y), (X, ARABIC)])
def test_each_link_is_in_the_row_and_column_of_its_words(x, y):
    links = {(0, 0), (0, 1), (2, 1)}
    drawn = cells(alignment_matrix(x, y, links), x, y, fill=BLUE)
    assert set(drawn) == {(x[j], y[i]) for j, i in links}


@pytest.mark.parametrize("draw", [alignment_matrix, link_diagram])
def test_arabic_runs_from_the_right_and_english_from_the_left(draw):
    english, arabic = labels(draw(X, Y)), labels(draw(X, ARABIC))
    assert sorted(Y, key=english.get) == Y
    assert sorted(ARABIC, key=arabic.get) == ARABIC[::-1]


def test_arabic_with_digits_or_signs_is_isolated():
    assert "\u20682005م،\u2069" in labels(alignment_matrix(["2005م،"], Y))


def test_a_box_crosses_out_the_links_that_leave_it():
    figure = alignment_matrix(X, Y, LINKS, box=Box(0, 2, 0, 2))
    assert set(cells(figure, X, Y, fill=RED)) == {("casa", "house"), ("verde", "green")}
    assert "breaks the box: casa – house, verde – green" in figure.description
    assert "A box pairs “la casa” with “the green”" in figure.description


def test_a_link_both_sure_and_possible_is_only_sure():
    said = alignment_matrix(X, Y, sure={(0, 0)}, possible={(0, 0), (1, 2)}).description
    assert said.endswith("Sure gold link: la – the. Possible gold link: casa – house.")


def test_links_and_shades_allow_for_the_null_column():
    figure = alignment_matrix(
        ["la"], ["the"], sure={(0, 0)}, posteriors=[[Fraction(1, 4), Fraction(3, 4)]]
    )
    shades = cells(figure, ["la"], ["∅ NULL", "the"], fill=BLUE)
    assert {v: node.get("opacity") for (_, v), node in shades.items()} == {
        "∅ NULL": "0.25",
        "the": "0.75",
    }
    assert set(cells(figure, ["la"], ["∅ NULL", "the"], fill="none")) == {("la", "the")}
    assert figure.description.endswith("Highest posteriors: la – the 0.75.")


def test_diagram_lines_join_the_linked_words_and_null_takes_the_rest():
    figure = link_diagram(ARABIC, Y, {(0, 2), (1, 0)}, null=True)
    top, bottom = (
        {round(labels(figure)[word][0]): word for word in side} for side in (ARABIC, ["∅ NULL", *Y])
    )

    def nearest(row, x):
        return row[min(row, key=lambda place: abs(place - x))]

    joined = {(nearest(top, a[0]), nearest(bottom, b[0])) for a, b in polylines(figure)}
    assert joined == {("زار", "house"), ("الوزير", "the"), ("المدينة", "∅ NULL")}


def test_heat_is_in_proportion_and_counts_stay_whole():
    figure = heat_map([[2000, 500], [0, 1000]], ["a", "b"], ["c", "d"])
    shades = {cell: node.get("opacity") for cell, node in cells(figure, "ab", "cd").items()}
    assert shades == {("a", "c"): "1", ("a", "d"): "0.25", ("b", "d"): "0.5"}
    assert {"2,000", "500", "1,000"} <= set(labels(figure))


def test_the_word_null_is_not_the_empty_word():
    said = lexicon_map({NULL: {"a": 1}, "NULL": {"b": 1}}).description
    assert said.endswith("∅ NULL – a 1.00, NULL – b 1.00.")


def test_points_lie_at_their_ticks_on_a_logarithmic_axis():
    figure = line_chart({"curve": [(1, 30), (10, 20), (100, 60)]}, log_x=True)
    [points] = polylines(figure, stroke=BLUE)
    where = labels(figure)
    for point, x, y in zip(points, ["1", "10", "100"], ["30", "20", "60"], strict=True):
        assert point == pytest.approx((where[x][0], where[y][1]), abs=0.1)
    assert points[1][0] == pytest.approx((points[0][0] + points[2][0]) / 2)


def test_error_bars_reach_their_error_on_each_side():
    figure = line_chart({"curve": [(0, 30, 10), (1, 70)]})
    bar = polylines(figure, **{"stroke-width": "1.3"})[0]
    assert [y for _, y in bar] == [labels(figure)["20"][1], labels(figure)["40"][1]]


def test_bars_start_from_zero():
    bars = [node for tag, node, _, _ in placed(bar_chart({"a": 20, "b": 25})) if tag == "rect"]
    assert float(bars[0].get("width")) / float(bars[1].get("width")) == pytest.approx(0.8)


def test_the_likelihood_curve_starts_at_the_uniform_lexicon():
    history = ibm1.train(pairs("a b | x", "c | y"), 30)
    assert f"EM: −{3 * math.log(3):.3f} at 0, " in likelihood_curve(history).description


@given(st.lists(st.floats(-1e15, 1e15), min_size=1, max_size=12))
def test_an_axis_covers_its_values_in_a_few_distinct_steps(values):
    for axis in (linear_axis(values), x_axis(values, log=False)):
        assert all(-1e-6 <= axis.fraction(value) <= 1 + 1e-6 for value in [*values, *axis.ticks])
        assert len(set(axis.ticks)) == len(axis.ticks) <= 8


@given(awkward)
def test_any_word_stays_text_in_every_picture(word):
    everything = stacked(
        [
            alignment_matrix([word], [word], posteriors=[[1]], marks={word: {(0, 0)}}, title=word),
            link_diagram([word], [word], {(0, 0)}, title=word),
            heat_map([[1]], [word], [word], row_label=word, column_label=word),
            line_chart({word: [(1, 1)], "": []}, x_label=word, y_label=word),
            bar_chart({word: 1}, label=word),
            phrase_trace([word], [Step(0, 1, (word,))], title=word),
        ]
    )
    assert {tag for tag, *_ in placed(everything)} <= SHAPES
    assert not re.search(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e]", side_by_side(everything))


def test_markup_is_shown_as_typed():
    assert {"<b>&amp;", r"\x1b[31m"} <= set(labels(link_diagram(["<b>&amp;"], ["\x1b[31m"])))


def test_a_very_long_word_does_not_make_a_very_wide_picture():
    figure = alignment_matrix(["a" * 100_000 + "end"], Y)
    assert len(figure.svg) < 3000
    assert any(label.endswith("aend") for label in labels(figure))


@pytest.mark.parametrize(("x", "y"), [([], Y), (X, []), ([], [])])
@pytest.mark.parametrize("draw", [alignment_matrix, link_diagram])
def test_an_empty_sentence_is_drawn(draw, x, y):
    assert {*x, *y} <= set(labels(draw(x, y, posteriors=[[0] * len(y) for _ in x])))
    assert draw(x, y).description.endswith("No links.")


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: alignment_matrix(X, Y, {(3, 0)}), "link 3-0 is outside"),
        (lambda: link_diagram(X, Y, {(0, -1)}), "from 0"),
        (lambda: terminal_matrix(X, Y, set(), sure={(0, 3)}), "link 0-3 is outside"),
        (lambda: alignment_matrix(X, Y, box=Box(0, 4, 0, 1)), "outside the pair"),
        (lambda: alignment_matrix(X, Y, posteriors=[[1]] * 3), "3 rows of 3"),
        (lambda: alignment_matrix(["a"], ["b"], posteriors=[[math.nan]]), "between 0 and 1"),
        (lambda: alignment_matrix(X, Y, marks=dict.fromkeys("abcde", LINKS)), "4 sets"),
        (lambda: heat_map([[1, 2]], ["a"], ["b"]), "1 rows of 1"),
        (lambda: heat_map([[-1]], ["a"], ["b"]), "not negative"),
        (lambda: lexicon_map({str(n): {str(n): 1} for n in range(300)}), "choose fewer"),
        (lambda: line_chart({}), "at least one"),
        (lambda: line_chart({"a": [(0, -math.inf)]}), "infinite"),
        (lambda: line_chart({"a": [(0, 1)]}, log_x=True), "above 0"),
        (lambda: line_chart({name: [(0, 1)] for name in "abcdefg"}), "6 curves"),
        (lambda: bar_chart({"a": -1}), "negative"),
        (lambda: bar_chart({"a": (1, -1)}), "negative"),
    ],
)
def test_what_cannot_be_drawn_truthfully_is_refused(draw, message):
    with pytest.raises(InputError, match=message):
        draw()


def test_a_figure_is_saved_and_displayed(tmp_path):
    figure = alignment_matrix(ARABIC, Y, LINKS)
    for name in ("a.svg", "a.HTML"):
        figure.save(tmp_path / name)
    assert ElementTree.parse(tmp_path / "a.svg").getroot().get("aria-label") == figure.description
    assert figure._repr_html_() in (tmp_path / "a.HTML").read_text(encoding="utf-8")
    assert side_by_side(figure, figure)._repr_html_().count("<svg") == 2
    assert "<style" not in figure._repr_html_() + figure._repr_svg_()  # it would restyle the page
    with pytest.raises(InputError, match=r"\.svg or \.html"):
        figure.save(tmp_path / "a.png")


def test_the_terminal_shows_gold_links_in_brackets():
    drawn = terminal_matrix(
        X[:2], Y[:2], {(0, 0), (0, 1)}, sure={(0, 0)}, possible={(0, 0), (1, 1)}
    )
    assert drawn.split("\n") == [" ┌ y0 the", " │  ┌ y1 green", "[■] ■  x0 la", " · (·) x1 casa"]


@given(awkward | st.sampled_from(["日本語", "e\u0301", "كِتَاب"]))
def test_no_word_can_move_a_terminal_column_or_send_a_command(word):
    lines = terminal_matrix([word, "b"], [word, "d"], {(0, 1)}).split("\n")
    assert [line[:4] for line in lines] == ["┌ y0", "│ ┌ ", "· ■ ", "· · "]
    assert re.sub("[\u2068\u2069\u200c\u200d\u00a0]", "", "".join(lines)).isprintable()
