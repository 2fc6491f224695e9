"""The same awkward files through every command that reads a corpus."""

import unicodedata
from pathlib import Path

import pytest

X = "el niño\nla casa NULL\n\n<s> & a|b <\nel niño <eps>\nla <unk>\n"
Y = "the boy\nthe house\nhello\n<s> & a|b <\nthe boy <eps>\n\n"
LINKS = "0-0 1-1\n0-0 1-1\n\n0-0 1-1 2-2 3-3\n0-0 1-1\n\n"
LABELS = "one\ntwo\none\ntwo\none\ntwo\n"

# A command, and what to run next to see what it saved.
COMMANDS = {
    "train": ("train x y --out saved", "lexicon saved"),
    "align": ("align x y --save saved", "align x y --load saved"),
    "align hmm": ("align x y --model hmm",),
    "phrases": ("phrases x y links",),
    "show": ("show x y links",),
    "classify": (
        "classify train x y labels --out saved",
        "classify predict saved x y --posteriors",
    ),
    "translate": ("translate train x y --links links --out saved", "translate run saved clean"),
    "experiment": ("experiment classification x y labels --splits 2 --components 1 --jobs 1",),
    "check": ("check phrases x y links table",),
}
every_command = pytest.mark.parametrize("name", COMMANDS)


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(name, **files):
        clean = {"x": X, "y": Y, "links": LINKS, "labels": LABELS, "clean": X}
        for texts in (clean, files):
            for file, text in texts.items():
                Path(file).write_bytes(text if isinstance(text, bytes) else text.encode())
            if not Path("table").exists():
                cli("phrases", "x", "y", "links", "--out", "table")
        outcomes = [cli(*command.split()) for command in COMMANDS[name]]
        return next((outcome for outcome in outcomes if outcome.status), outcomes[-1])

    return run


def as_windows_saves_it(text):
    spaced = text.replace(" ", "  ").replace("\n", " \r\n")
    return "\ufeff" + unicodedata.normalize("NFD", spaced)


@every_command
def test_awkward_files_give_the_clean_result(run, name):
    status, expected, _ = run(name)
    assert (status, bool(expected), "nan" in expected.split()) == (0, True, False)
    files = {"x": X, "y": Y, "links": LINKS, "labels": LABELS}
    assert run(name, **{f: as_windows_saves_it(text) for f, text in files.items()}).out == expected
    assert run(name, x=X.rstrip("\n"), y=Y + "\n\n").out == expected
    assert (
        run(name, x=X.replace("el niño", "el\rniño").replace("la casa", "la\fcasa")).out == expected
    )


@every_command
@pytest.mark.parametrize(
    ("x", "parts"),
    [
        (X + "más\n", ["x has 7", "6"]),
        (X.encode("latin-1"), ["x:1:", "--encoding"]),
        (X.encode("utf-16"), ["x:1:", "--encoding"]),
        (X.replace("la casa", "la " * 1000), ["x:2:", "--max-tokens"]),
    ],
    ids=["unequal", "latin-1", "utf-16", "too long"],
)
def test_bad_files_get_one_line_and_leave_nothing(run, name, x, parts):
    status, out, err = run(name, x=x)
    assert (status, out, err.count("\n"), Path("saved").exists()) == (2, "", 1, False)
    assert all(part in err for part in parts), err


@pytest.mark.parametrize("name", ["phrases", "show", "translate", "check"])
def test_links_counted_from_one_are_recognised(run, name):
    status, _, err = run(name, links="1-1 2-2\n1-1 2-2\n\n1-1 4-4\n1-1\n\n")
    assert (status, "links:1:" in err, "--one-based" in err) == (2, True, True)
