"""The README and the package's docstring lead to the equations, and their commands work."""

import re
import shutil

import pytest
from book import shell
from book.catalogue import implementations
from book.paths import ROOT

import alignbook

README = (ROOT / "README.md").read_text("utf-8")


def listed(rows):
    for paper, numbers, module in rows:
        for first, last in re.findall(r"(\d+)(?:[-–](\d+))?", numbers):
            for number in range(int(first), int(last or first) + 1):
                yield paper, number, module.replace("/", ".")


@pytest.mark.parametrize(
    "rows",
    [
        re.findall(r"\| ([AB]) (.+?) \|.*\(reference/alignbook/(.+)\.py\)", README),
        [
            (part[0], *row)
            for part in alignbook.__doc__.split("\nPaper ")[1:]
            for row in re.findall(r"    (\d.*?)  +(\S+)", part)
        ],
    ],
    ids=["README", "package"],
)
def test_each_equation_is_where_the_table_says(rows):
    assert set(listed(rows)) == {
        (*equation, definition.name.rpartition(".")[0])
        for equation, definitions in implementations().items()
        for definition in definitions
        if definition.pages
    }


def test_the_commands_run_as_typed(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "corpora", tmp_path / "corpora")
    monkeypatch.chdir(tmp_path)
    commands = re.search(r"## Use it.*?```sh\n(.*?)```", README, re.DOTALL)[1]
    assert "lexicon: correct\n" in shell(f"set -e\n{commands}", lines=1000)
