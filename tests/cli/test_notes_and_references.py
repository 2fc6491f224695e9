import json

import pytest

WALK = "we walk to the old mill today\n"
RAW = "The cat sat on the mat, then it slept.\nWe left early, and came home late.\n"


def bleu(cli, *argv):
    return json.loads(cli("bleu", *argv, "--json").out)


def test_a_blank_reference_is_absent(cli, write):
    full = write("one", "the red boat sails over the lake at dawn\n" + WALK)
    result = bleu(cli, write("h", "the red boat\n" + WALK), full, write("two", "\n" + WALK))
    assert (result["length"], result["reference_length"]) == (10, 16)


@pytest.mark.parametrize("others", ["", WALK * 3])
def test_several_references_on_a_line_are_refused(cli, write, others):
    references = write("r", f"{WALK.strip()}\t{WALK}{others}")
    status, _, err = cli("bleu", write("h", WALK + others), references)
    assert (status, "r:1:" in err, "a file of its own" in err) == (2, True, True)


def test_13a_sets_punctuation_apart(cli, write):
    files = write("h", RAW), write("r", RAW.replace(",", " ,").replace(".", " ."))
    result = bleu(cli, *files, "--tokenize", "13a")
    assert (result["bleu"], "tokenize 13a" in result["signature"]) == (100, True)
    assert "try --tokenize 13a" in cli("bleu", *files).err


def test_chinese_is_scored_once_it_is_split(cli, write, tmp_path):
    raw, split = write("raw", "他明天坐火车去北京。\n"), tmp_path / "split"
    status, _, err = cli("bleu", raw, raw)
    assert (status, "prepare --rule characters" in err) == (2, True)
    cli("prepare", raw, "--rule", "characters", "--out", split)
    assert bleu(cli, split, split)["bleu"] == 100


def test_a_score_of_0_for_want_of_4_grams_is_explained(cli, write):
    status, out, err = cli("bleu", *[write("h", "north gate open\n")] * 2)
    assert (status, out[:9], err.count("\n"), "4-grams" in err) == (0, "BLEU 0.00", 1, True)


@pytest.mark.parametrize(
    ("corpus", "notes"),
    [
        ("el gato ||| the cat\n ||| a dog\nun perro |||\n", ["2 of 3 pairs, first in pair 2"]),
        ("Hello, friend! ||| Hola, amigo!\n", ["'Hello,' counts as one word"]),
        ("mr. li , hello ! ||| hola , sr. li !\n\na ||| b\n", []),
    ],
)
def test_one_note_says_what_is_odd_about_a_corpus(cli, corpus, notes):
    status, _, err = cli("align", "-", "--model", "ibm1", stdin=corpus)
    found = [line for line in err.splitlines() if line.startswith("note:")]
    assert status == 0
    assert all(note in line for note, line in zip(notes, found, strict=True))
