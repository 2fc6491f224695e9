"""`alignbook classes`."""

from pathlib import Path

import pytest

from alignbook.cli.main import main
from alignbook.formats.word_classes import read_word_classes


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("x").write_text("un perro\ngato el\n\nperro el\nun gato\n")
    Path("y").write_text("a dog\nthe cat\n\nthe dog\na cat\n")
    Path("links").write_text("0-0 1-1\n0-1 1-0\n\n0-1 1-0\n0-0 1-1\n")
    Path("blank").write_text("\n \n")
    Path("joined").write_text("un perro ||| a dog\n")


def test_it_prints_the_classes_and_reports_their_perplexity(capsys):
    assert not main(["classes", "y", "--count", "2"])
    out, err = capsys.readouterr()
    assert out == "a\t1\nthe\t1\ncat\t2\ndog\t2\n"
    assert err == f"class bigram perplexity {4 ** (1 / 3):.2f}\n"


@pytest.mark.parametrize("links", ["--links links", ""])
def test_two_files_give_bilingual_classes(links):
    assert not main(f"classes x y --count 2 --out x.cls --out-y y.cls {links}".split())
    assert read_word_classes("x.cls") == {"el": 1, "un": 1, "gato": 2, "perro": 2}
    assert read_word_classes("y.cls") == {"a": 1, "the": 1, "cat": 2, "dog": 2}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("blank", "has no words"), ("blank blank", "both sides"), ("joined", "--bilingual")],
)
def test_what_cannot_be_meant_is_refused(capsys, arguments, message):
    assert main(["classes", *arguments.split()]) == 2
    assert message in capsys.readouterr().err
