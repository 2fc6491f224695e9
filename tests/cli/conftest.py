"""A folder with a small file of every kind that a command reads."""

import json
import shutil
from pathlib import Path

import pytest

from alignbook.cli.main import main
from alignbook.formats import toy

X = "el niño\nla casa NULL\n\n<s> & a|b <\nel niño <eps>\nla <unk>\n"
Y = "the boy\nthe house\nhello\n<s> & a|b <\nthe boy <eps>\n\n"
LINKS = "0-0 1-1\n0-0 1-1\n\n0-0 1-1 2-2 3-3\n0-0 1-1\n\n"
ROWS = [(n, *link.split("-")) for n, s in enumerate(LINKS.split("\n"), 1) for link in s.split()]
UNIGRAM = dict.fromkeys(Y.split(), 1 / len(set(Y.split())))
LEXICON = dict.fromkeys(["", *UNIGRAM], dict.fromkeys(X.split(), 1 / len(set(X.split()))))
PARTS = {"priors": 0.5, "unigrams": UNIGRAM, "lexicons": LEXICON}
TYPED = {
    "x": X,
    "y": Y,
    "text": X,
    "links": LINKS,
    "gold": LINKS.replace("2-2", "2?2"),
    "naacl": "".join(f"{n} {int(j) + 1} {int(i) + 1} S\n" for n, j, i in ROWS),
    "labels": "año\ndos\n" * 3,
    "tags": "D N\nD N X\n\nX X X X\nD N X\nD X\n",
    "documents": "a\na\nb\nb\nc\nc\n",
    "topics": json.dumps({k: [p, p] for k, p in PARTS.items()}, ensure_ascii=False),
    "classes": json.dumps({k: {"año": p, "dos": p} for k, p in PARTS.items()}, ensure_ascii=False),
}
MADE = [
    "train x y --out aligner",
    "lexicon aligner --out cells",
    "align x y --model ibm1 --direction x-given-y --out best",
    "phrases x y links --out table",
    "classify train x y labels --out classifier",
    "translate train x y --links links --out system --save-lm arpa",
    "course plan 1a --out plan",
]


@pytest.fixture(scope="session")
def _samples(tmp_path_factory):
    folder = tmp_path_factory.mktemp("samples")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name, text in TYPED.items():
            Path(name).write_bytes(text.encode())
        assert not any(main(command.split()) for command in MADE)
    shutil.copytree(toy.path("buckwalter"), folder / "dictionary")
    return folder


@pytest.fixture
def samples(_samples, tmp_path, monkeypatch):
    """Work in a copy of that folder."""
    monkeypatch.chdir(shutil.copytree(_samples, tmp_path / "samples"))
