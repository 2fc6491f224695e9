"""Pairs that Models 3 to 5 cannot search keep their lines, and get sensible links."""

import pytest

from alignbook.formats import toy

WORDS = [f"w{k}" for k in range(10)]
SHORT = [f"{u} {v} ||| {u.upper()} {v.upper()}" for u in WORDS for v in WORDS]


@pytest.mark.parametrize("model", ["ibm3", "ibm4", "ibm5"])
def test_empty_lopsided_and_long_pairs_in_training(cli, write, model):
    long = " ".join(WORDS * 11)
    odd = ["w1 ||| ", " ||| W1", "w1 " * 30 + "||| W1", f"{long} ||| {long.upper()}"]
    corpus = write("corpus", "\n".join([*odd, *SHORT]) + "\n")
    lines = cli("align", corpus, "--model", model, "--direction", "x-given-y").out.splitlines()
    assert lines[:2] == ["", ""]
    assert lines[2].split() == [f"{j}-0" for j in range(30)]
    assert lines[3].split() == [f"{j}-{j}" for j in range(110)]
    assert lines[4:] == ["0-0 1-1"] * len(SHORT)


def test_a_new_pair_of_a_thousand_words(cli, write, tmp_path):
    saved, long = tmp_path / "model", " ".join(WORDS * 100)
    options = "--model", "ibm4", "--direction", "x-given-y", "--save", saved
    cli("align", write("corpus", "\n".join(SHORT)), *options)
    links = cli("align", write("new", f"{long} ||| {long.upper()}"), "--load", saved).out
    assert links.split() == [f"{j}-{j}" for j in range(1000)]


def test_an_option_of_model4_is_refused_for_model3(cli):
    status, _, err = cli(
        "align", toy.path("hand.es"), toy.path("hand.en"), "--model", "ibm3", "--classes", 5
    )
    assert status == 2
    assert "ibm4 or ibm5, not ibm3" in err
