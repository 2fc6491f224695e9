import math
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.formats.arpa import arpa_lines, read_arpa, write_arpa
from alignbook.formats.text import read_sentences
from alignbook.translation import kneser_ney
from support import GOLDEN

ARPA = """\\data\\
ngram 1=4
ngram 2=2

\\1-grams:
-99\t<s>\t-0.5
-1\t</s>
-0.25\ta\t-0.125
-2\tb\t-1

\\2-grams:
-0.75\t<s> a
-0.5\ta b

\\end\\
"""


def log10(model, text):
    return model.sentence_log_probability(text.split()) / math.log(10)


def test_scores_by_hand(write):
    model = read_arpa(write("lm", ARPA))
    assert log10(model, "a b") == pytest.approx(-0.75 - 0.5 + (-1 - 1))
    assert log10(model, "b a") == pytest.approx((-0.5 - 2) + (-1 - 0.25) + (-0.125 - 1))
    assert log10(model, "z") == pytest.approx((-0.5 - 100) - 1)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + ARPA.replace("\n", " \r\n"),
        ARPA.replace("\t", "  ").replace("=", " = "),
        "made by hand\n\n" + ARPA.replace("\n\n", "\n").strip(),
        ARPA.replace("-99", "-inf").replace("a b", "a b\t-0.3"),
    ],
)
def test_files_as_people_save_them(write, text):
    assert read_arpa(write("other", text)) == read_arpa(write("clean", ARPA))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("-0.25", "0.25", "lm:8: 0.25 is above 0"),
        ("-0.25", "nan", "lm:8: expected a logarithm"),
        ("-0.125", "-0,125", "lm:8: expected a logarithm"),
        ("a b", "a", "lm:13: expected a log-probability, 2 word"),
        ("a b", "<s> a", "lm:13: this n-gram is listed twice"),
        ("a b", "c b", "lm:13: its context, `c`, is not listed"),
        ("\\2-", "\\3-", "lm:11: expected"),
        ("2=2", "2=3", "has 2 2-grams but its header says 3"),
        ("\\end\\", "", "cut short"),
        ("\\data\\", "", "not an ARPA"),
        ("\\data\\", "iARPA\n\n\\data\\", "lm:1: .*compile-lm"),
        ("</s>", "c", "no unigram for </s>"),
    ],
)
def test_faults_are_named(write, old, new, message):
    with pytest.raises(InputError, match=message):
        read_arpa(write("lm", ARPA.replace(old, new)))


@pytest.mark.parametrize("other", ["e\u0301", "\ufeff\xe9", "\ufeff"])
def test_another_spelling_of_a_word_keeps_its_own_numbers(write, other):
    text = re.sub(r"(?<=\s)b(?=\s)", "\xe9", re.sub(r"(?<=\s)a(?=\s)", other, ARPA))
    model, clean = read_arpa(write("lm", text)), read_arpa(write("clean", ARPA))
    assert log10(model, f"\xe9 {other} \xe9") == log10(clean, "b a b")


def test_a_word_with_only_a_decomposed_spelling_is_composed(write):
    model = read_arpa(write("lm", re.sub(r"(?<=\s)a(?=\s)", "e\u0301", ARPA)))
    assert log10(model, "\xe9 b") == log10(read_arpa(write("clean", ARPA)), "a b")


def test_writing_then_reading_keeps_odd_words(tmp_path):
    words = ["<s>", "</s>", "<unk>", "\\<s>", "\\end\\", "-1", "a\xa0b", "NULL", "&", "<UNK>"]
    model = kneser_ney.train([words, words[::2]], order=3)
    write_arpa(tmp_path / "lm.gz", model)
    read = read_arpa(tmp_path / "lm.gz")
    assert read.backoffs == pytest.approx(model.backoffs, rel=1e-14)
    for y in (words, words[::-1], ["new"]):
        assert read.sentence_log_probability(y) == pytest.approx(model.sentence_log_probability(y))


@pytest.mark.parametrize("order", [2, 3, 5])
def test_kenlm_gives_the_same_scores(tmp_path, order):
    kenlm = pytest.importorskip("kenlm")
    text = read_sentences(GOLDEN / "corpus.y")
    model = kneser_ney.train(text[10:], order)
    write_arpa(tmp_path / "lm.arpa", model)
    peer = kenlm.Model(str(tmp_path / "lm.arpa"))
    for y in [*text, ["unheard", *text[0]], []]:
        assert log10(model, " ".join(y)) == pytest.approx(peer.score(" ".join(y)), rel=1e-5)


@given(st.integers(0, len(ARPA)), st.integers(0, 9), st.text("\\-=019e.ab<s> \t\n", max_size=6))
def test_damage_gives_a_model_or_an_input_error(tmp_path_factory, at, cut, added):
    file = tmp_path_factory.getbasetemp() / "damaged.arpa"
    file.write_text(ARPA[:at] + added + ARPA[at + cut :])
    with suppress(InputError):
        assert math.isfinite(log10(read_arpa(file), "a b z"))


def test_text_is_refused_before_any_line_is_asked_for():
    with pytest.raises(InputError, match="expected a LanguageModel"):
        arpa_lines("text")
