import json
import os
import subprocess
import sys

import pytest

from alignbook.formats import toy
from alignbook.models.estimator import Classifier

X, Y = "la orilla\nel banco\nel río\n", "the bank\nthe bank\nthe river\n"
LABELS = "nature\nmoney\nnature\n"


@pytest.fixture
def files(write):
    return write("x", X), write("y", Y), write("labels", LABELS)


@pytest.fixture
def model(cli, files, tmp_path):
    assert cli("classify", "train", *files, "--out", tmp_path / "m").status == 0
    return tmp_path / "m"


def test_one_label_for_each_line(cli, model, write):
    x, y = write("a", "un banco\n\nqq\nuna orilla"), write("b", "a bank\n\nzz\n\n")
    assert cli("classify", "predict", model, x, y).out == "money\nnature\nnature\nnature\n"


def test_the_command_is_the_library(cli, files, tmp_path):
    settings = [
        "--model",
        "1GM2M",
        "--components",
        "2",
        "--iterations",
        "3",
        "--direction",
        "both",
        "--seed",
        "4",
    ]
    cli("classify", "train", *files, "--out", tmp_path / "m", *settings, "--engine", "reference")
    lines = cli("classify", "predict", tmp_path / "m", *files[:2], "--json").out.splitlines()
    corpus = list(zip(X.splitlines(), Y.splitlines(), strict=True))
    classifier = Classifier("1gM2m", 2, 3, "both", 4).fit(corpus, LABELS.split())
    for line, expected in zip(lines, classifier.predict_proba(corpus), strict=True):
        assert list(json.loads(line)["posteriors"].values()) == pytest.approx(expected)


def test_untidy_files_give_the_same_model(cli, model, write, tmp_path):
    joined = "\ufeffla  orilla ||| the bank \r\nel banco ||| the bank\r\nel ri\u0301o ||| the river"
    labels = write("l", "nature \r\nmoney\r\nNature\r\n\r\n")
    outcome = cli("classify", "train", write("xy", joined), labels, "--out", tmp_path / "n")
    assert "reading 'Nature' as 'nature'" in outcome.err
    assert (tmp_path / "n").read_bytes() == model.read_bytes()


def test_posteriors_explanations_and_the_error(cli, files, model, write):
    predict = ["classify", "predict", model, "-"]
    pair = "el banco ||| the bank\n"
    label, money, nature = cli(*predict, "--posteriors", stdin=pair).out.split()
    assert (label, money[:6], nature[:7]) == ("money", "money=", "nature=")
    assert float(money[6:]) + float(nature[7:]) == pytest.approx(1, abs=1e-5)
    text = cli(*predict, "--explain", stdin=pair).out
    assert "against nature" in text
    assert "x      banco +" in text
    cli("classify", "train", *files, "--out", model, "--model", "2gM1m")
    why = json.loads(cli(*predict, "--explain", "--json", stdin="el río ||| the river").out)
    assert (why["rival"], len(why["x"]), why["links"][-1][:2]) == ("money", 2, [1, 1])
    outcome = cli(*predict, "--labels", write("l", "MONEY\nnature"), stdin=pair * 2)
    assert outcome.err == "error 50.00%: 1 of 2 pairs\n"


def test_a_short_label_file_gives_both_counts_and_keeps_the_old_model(cli, files, model, write):
    before = model.read_bytes()
    outcome = cli("classify", "train", *files[:2], write("l", "a\nb\n"), "--out", model)
    assert outcome.status == 2
    assert "has 2 labels but the corpus has 3 pairs" in outcome.err
    assert model.read_bytes() == before


@pytest.mark.parametrize("components", ["0", "-1", "1.5", "many"])
def test_bad_components(cli, files, tmp_path, components):
    outcome = cli("classify", "train", *files, "--out", tmp_path / "m", "--components", components)
    assert (outcome.status, "--components" in outcome.err) == (2, True)


def test_text_is_not_a_model(cli, files):
    outcome = cli("classify", "predict", files[2], *files[:2])
    assert (outcome.status, "not saved by alignbook" in outcome.err) == (2, True)


def test_the_hash_seed_and_the_jobs_change_nothing(write):
    names = "hotel.es", "hotel.en", "hotel.label"
    files = [write(n, b"\n".join(toy.path(n).read_bytes().split(b"\n")[:80])) for n in names]
    command = [sys.executable, "-m", "alignbook", "classify", "train", *files, "--components", "3"]
    path = os.pathsep.join(sys.path)
    one, two = (
        subprocess.run(
            [*command, "--out", "-", "--jobs", n],
            env=os.environ | {"PYTHONHASHSEED": n, "PYTHONPATH": path},
            capture_output=True,
            check=True,
        ).stdout
        for n in "12"
    )
    assert one == two


def test_the_experiment_reports_and_resumes(cli, write, tmp_path):
    files = write("x", X * 4), write("y", Y * 4), write("l", LABELS * 4)
    command = ["experiment", "classification", *files, "--out", tmp_path / "o", "--jobs", 1]
    command += ["--components", 1, 2, "bic", "--splits", 3, 2]
    first = cli(*command)
    assert all(part in first.out for part in ("Table 1", "Figure 1", "Table 2", "Confusion"))
    saved = {file.name for file in (tmp_path / "o").iterdir()}
    assert saved == {"runs", "results.json", "report.txt", "errors.svg", "confusion.svg"}
    next((tmp_path / "o" / "runs").iterdir()).unlink()
    second = cli(*command)
    assert second.out == first.out
    assert second.err.startswith("20 of 21 runs are already in")
    documents = write("d", "".join(f"{n // 3}{n % 3 == 1}\n" for n in range(12)))
    results = json.loads(cli(*command, "--documents", documents, "--json").out)
    assert results["settings"]["split"] == "by document"
    assert [len(point["errors"]) for point in results["points"]] == [3, 2, 2] * 3


def test_new_text_is_lower_cased_and_exchanged_files_are_refused(cli, model, files, write):
    loud = write("a", X.upper()), write("b", Y.upper())
    usual, shouted = (
        cli("classify", "predict", model, *f, "--posteriors") for f in (files[:2], loud)
    )
    assert shouted.out == usual.out
    first = cli("classify", "predict", model, *loud, "--explain", "--json").out.splitlines()[0]
    assert json.loads(first)["pair"] == [["la", "orilla"], ["the", "bank"]]
    outcome = cli("classify", "predict", model, files[1], files[0])
    assert (outcome.status, outcome.out, "exchange" in outcome.err) == (2, "", True)


@pytest.mark.parametrize("options", [["--explain"], ["--posteriors"], ["--explain", "--json"]])
def test_terminal_escapes_are_not_printed(cli, write, tmp_path, options):
    pairs = write("xy", "A\x1b[2J ||| B\x9b\nc ||| d\n")
    cli("classify", "train", pairs, write("l", "one\x1b[0m\ntwo\n"), "--out", tmp_path / "m")
    out = cli("classify", "predict", tmp_path / "m", pairs, *options).out
    assert "one" in out
    assert not {"\x1b", "\x9b"} & set(out)
