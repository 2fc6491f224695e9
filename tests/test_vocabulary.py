"""A saved aligner treats new text as its training text was treated, or refuses it."""

import shutil
from pathlib import Path

import pytest

from alignbook import Aligner, InputError
from alignbook.formats import toy
from alignbook.vocabulary import Vocabulary, preparation_of

FIXTURES = Path(__file__).parent / "fixtures"
HOTEL = toy.hotel().pairs


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    file = tmp_path_factory.mktemp("saved") / "model"
    Aligner("ibm1", stem_y="porter", direction="y-given-x").fit(HOTEL[:300]).save(file)
    return file


def lines(pairs, change=str):
    return "".join(change(f"{' '.join(x)} ||| {' '.join(y)}\n") for x, y in pairs)


@pytest.mark.parametrize(
    ("text", "preparation"),
    [
        ("it's 3.5 km", "words"),
        ("we are , here", "lower-case"),
        ("We are", "none"),
        ("我 有 ipad", "characters"),
        ("北京 ipad", "words"),
        ("كِتَاب", "lower-case"),
    ],
)
def test_the_preparation_is_the_most_thorough_that_changes_nothing(text, preparation):
    assert preparation_of(text.split()) == preparation


def test_a_model_that_saw_capitals_keeps_them():
    assert Vocabulary.of([["US", "us"]]).stem("US") == "US"


def test_vowel_marks_go_if_training_had_none():
    assert Vocabulary.of([["كتاب"]]).stem("كِتَاب") == "كتاب"


def test_capitals_give_the_links_of_lower_case(cli, saved):
    lower, upper = (
        cli("align", "-", "--load", saved, stdin=lines(HOTEL[300:330], c)) for c in (str, str.upper)
    )
    assert lower.out == upper.out != ""


@pytest.mark.parametrize("model", ["agreement", "ibm1", "ibm2", "diagonal", "hmm"])
def test_so_they_do_for_aligners_of_format_1(model):
    aligner = Aligner.load(FIXTURES / f"aligner-{model}.model")
    loud, quiet = [("PUERTA, La", "The DOOR!")], [("puerta la", "the door")]
    assert aligner.predict_proba(loud) == aligner.predict_proba(quiet)


def test_exchanged_sides_are_refused(cli, saved):
    exchanged = [(y, x) for x, y in HOTEL[300:303]]
    outcome = cli("align", "-", "--load", saved, stdin=lines(exchanged))
    assert (outcome.status, "exchange the two sides" in outcome.err) == (2, True)
    with pytest.raises(InputError, match="exchange"):
        Aligner.load(saved).predict(exchanged)


def test_a_whole_text_in_another_language_is_refused_but_a_few_lines_are_not(saved):
    aligner, arabic = Aligner.load(saved), toy.arabic().train
    with pytest.raises(InputError, match="x: the model knows only 0 of"):
        aligner.score_samples(arabic)
    assert len(aligner.predict(arabic[:3])) == 3


@pytest.mark.parametrize(
    ("option", "message"),
    [(["--stem-y", "prefix:4"], "trained with porter"), (["--stem-x", "porter"], "without a stem")],
)
def test_another_stemmer_is_refused(cli, saved, option, message):
    outcome = cli("align", "-", "--load", saved, *option, stdin="la ||| the")
    assert (outcome.status, message in outcome.err) == (2, True)
    assert cli("align", "-", "--load", saved, "--stem-y", "Porter", stdin="la ||| the").status == 0


def test_a_dictionary_may_move(tmp_path):
    folder, pairs = shutil.copytree(toy.path("buckwalter"), tmp_path / "a"), toy.arabic().test
    aligner = Aligner("ibm1", stem_x=f"buckwalter:{folder}").fit(pairs)
    aligner.save(tmp_path / "model")
    moved = f"buckwalter:{folder.rename(tmp_path / 'b')}"
    assert Aligner.load(tmp_path / "model", stem_x=moved).predict(pairs) == aligner.predict(pairs)
