"""`train`, `lexicon` and `align`."""

import json
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.alignment.aligner import train_aligner
from alignbook.alignment.schedules import SCHEDULES
from alignbook.corpus import pairs
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.formats.aligner import load_aligner, save_aligner
from alignbook.formats.text import read_corpus
from alignbook.models import ibm1
from alignbook.models.em import final
from support import GOLDEN, cells

MODELS = list(SCHEDULES)
TEXTBOOK = [name for name in MODELS if "null" in SCHEDULES[name].options]
RELEASED = ["agreement", "ibm1", "ibm2", "diagonal", "hmm"]
HAND = toy.path("hand.es"), toy.path("hand.en")
FIXTURES = Path(__file__).parents[1] / "fixtures"
ODD = "NULL <eps> a|b ||| <s> NULL &\n<eps> < ||| <unk> <s>\nNULL $array ||| NULL\n"


@pytest.mark.parametrize("engine", ["fast", "reference"])
@pytest.mark.parametrize("null", [True, False])
def test_the_printed_lexicon_is_the_trained_one(cli, write, tmp_path, engine, null):
    corpus, model = write("corpus", ODD), tmp_path / "model"
    options = ["--engine", engine, "--iterations", 2, *([] if null else ["--no-null"])]
    assert cli("train", corpus, "--out", model, *options).status == 0
    rows = [line.split("\t") for line in cli("lexicon", model).out.splitlines()]
    expected = cells(final(ibm1.train(read_corpus(corpus), 2, null=null)))
    assert {(v or None, u): float(p) for v, u, p in rows} == pytest.approx(expected, rel=1e-13)


def test_one_direction_of_model1_has_the_links_that_a_reader_would_draw(cli):
    lines = cli("align", *HAND, "--model", "ibm1", "--direction", "x-given-y").out.splitlines()
    assert lines[:4] == ["0-0 1-1", "0-0 1-2 2-1", "0-0 1-2 2-1", "0-0 1-1 3-2"]


def test_both_directions_are_the_single_ones_symmetrized(cli, write):
    align = "align", GOLDEN / "corpus.x", GOLDEN / "corpus.y", "--model", "ibm1"
    ways = [write(way, cli(*align, "--direction", way).out) for way in ("y-given-x", "x-given-y")]
    assert cli(*align).out == cli("symmetrize", *ways).out


@pytest.mark.parametrize("model", MODELS)
def test_engines_agree_and_a_saved_aligner_repeats_itself(cli, tmp_path, model):
    saved, options = tmp_path / "model", ["--model", model, "--stem-x", "prefix:3"]
    first = cli("align", *HAND, *options, "--save", saved).out
    assert first.count("-") > 12
    assert first == cli("align", *HAND, "--load", saved).out
    assert first == cli("align", *HAND, "--load", saved, "--engine", "reference").out
    assert first == cli("align", *HAND, *options, "--engine", "reference").out


@pytest.mark.parametrize("model", MODELS)
def test_empty_sides_and_unknown_words_keep_their_lines(cli, write, tmp_path, model):
    corpus = write("corpus", "a b ||| x y\n ||| x\nb ||| \n ||| \na ||| x\nb ||| y\n")
    trained = cli("align", corpus, "--model", model, "--save", tmp_path / "model")
    assert trained.out.splitlines() == ["0-0 1-1", "", "", "", "0-0", "0-0"]
    assert "nan" not in trained.err
    new = cli("align", "-", "--load", tmp_path / "model", stdin="a q ||| x r\nq ||| \n")
    assert [line[:3] for line in new.out.splitlines()] == ["0-0", ""]


@pytest.mark.parametrize("model", TEXTBOOK)
def test_without_null_every_word_has_a_link(cli, write, model):
    corpus = write("corpus", "a b c ||| x y\nb ||| \nc a ||| x\n")
    out = cli("align", corpus, "--model", model, "--no-null", "--direction", "x-given-y").out
    assert [line.count("-") for line in out.splitlines()] == [3, 0, 2]


@pytest.mark.parametrize("model", RELEASED)
def test_saved_aligners_of_format_1_still_work(model):
    aligner = load_aligner(FIXTURES / f"aligner-{model}.model")
    new = pairs("la puerta | the door")
    assert aligner.align(new, Fast()) == [{(0, 0), (1, 1)}]
    row = aligner.lexicon()["white"]
    assert row["blanc"] == max(row.values())


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--model", "ibm1", "--alpha", "1"], "`alpha` needs the model diagonal, not ibm1"),
        (["--model", "diagonal", "--alpha", "nan"], "`alpha` must be above 0"),
        (["--load", HAND[0]], "hand.es: not saved by alignbook"),
        (["--load", FIXTURES / "aligner-hmm.model", "--iterations", "3"], "leave out: iterations"),
        (["--stem-x", "snowball"], "unknown stemmer"),
        (["--out", HAND[1]], "is also an input"),
        (["--out", "same", "--save", "./same"], "two outputs"),
        (["--out", "no/such/folder/links"], "folder does not exist"),
        (["--max-tokens", "2"], "hand.es:2: 3 tokens"),
    ],
)
def test_bad_requests_get_one_line(cli, options, message):
    status, out, err = cli("align", *HAND, *options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_stemmer_without_a_name_is_not_silently_dropped(tmp_path):
    with pytest.raises(InputError, match="by name"):
        save_aligner(tmp_path / "model", train_aligner(toy.hand(), "ibm1", stem_x=str.upper))


def test_a_later_format_is_named(cli, tmp_path):
    with zipfile.ZipFile(tmp_path / "model", "w") as archive:
        archive.writestr("model.json", json.dumps({"format": "alignbook", "version": 99}))
    assert "format 99; upgrade" in cli("lexicon", tmp_path / "model").err


@given(st.sampled_from(RELEASED), st.data())
def test_a_damaged_model_is_refused_or_unharmed(tmp_path_factory, model, data):
    source, path = FIXTURES / f"aligner-{model}.model", tmp_path_factory.getbasetemp() / "damaged"
    content = bytearray(source.read_bytes())
    place = data.draw(st.integers(0, len(content) - 1))
    content[place:] = data.draw(
        st.sampled_from([b"", bytes([content[place] ^ 0x55]) + content[place + 1 :]])
    )
    path.write_bytes(content)
    try:
        loaded = load_aligner(path)
    except InputError as error:
        assert str(error).startswith(f"{path}: ")
    else:
        assert cells(loaded.lexicon()) == cells(load_aligner(source).lexicon())
