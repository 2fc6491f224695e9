"""No command destroys an input or an earlier result, or leaves half a file."""

import os
from pathlib import Path

import pytest

pytestmark = [
    pytest.mark.usefixtures("samples"),
    pytest.mark.skipif(os.name != "posix", reason="makes links and limits file sizes"),
]

CLASSIFICATION = "experiment classification x y labels --splits 1 --components 1 --jobs 1"
MORPHOLOGY = "experiment morphology x y --dev x y --test x y --stem-x prefix:3 --arms raw --sizes 6"
MORPHOLOGY += " --rounds 0 --model ibm1 --jobs 1"
# Each ends with the option that names an output.
WRITERS = [
    "prepare x --out",
    "stem x --with porter --out",
    "classes x --out",
    "train x y --out",
    "lexicon aligner --out",
    "align x y --load aligner --out",
    "align x y --model ibm1 --save",
    "symmetrize links gold --out",
    "show x y links --gold gold --out",
    "phrases x y links --only text --out",
    "phrases text y links --lex-e2f",
    "classify train x y labels --out",
    "classify predict classifier x y --labels labels --out",
    "translate train x y --links links --lm arpa --dev text y --rounds 0 --out",
    "translate train x y --links links --out /dev/null --save-lm",
    "translate run system text --out",
    "translate run text --table table --lm arpa --picture",
    "check symmetrize links gold links --out",
    "vectors --task aer --out",
]
OTHERS = [f"{CLASSIFICATION} --out", f"{MORPHOLOGY} --out", "course plan --out"]
OTHERS += ["course start --plan plan", "course key --plan plan"]


def contents():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


def assert_refused(outcome, message):
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert message in outcome.err


@pytest.mark.parametrize("command", [*WRITERS, "course collect . --plan plan --out"])
def test_no_input_can_be_an_output(cli, command):
    for name in filter(os.path.isfile, command.split()[1:]):
        assert_refused(cli(*command.split(), f"./{name}"), "is also an input")
    assert_refused(cli(*command.split(), "absent/out.svg"), "its folder does not exist")
    assert_refused(cli(*command.split(), "dictionary"), "is a folder")


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize(
    ("command", "file", "alias"),
    [
        ("prepare x --out out", "x", "out"),
        ("stem x --with buckwalter:dictionary --out out", "dictionary/dictStems", "out"),
        ("align x y --stem-y buckwalter:dictionary --save out", "dictionary/tableAB", "out"),
        (f"{CLASSIFICATION} --out .", "labels", "report.txt"),
        (f"{MORPHOLOGY} --out .", "y", "raw.6.txt"),
    ],
)
def test_nor_under_another_name(cli, link, command, file, alias):
    link(file, alias)
    assert_refused(cli(*command.split()), "is also an input")


def test_two_outputs_differ_and_a_folder_is_not_a_file(cli):
    assert_refused(cli("align", "x", "y", "--save", "out", "--out", "./out"), "two outputs")
    assert_refused(cli(*MORPHOLOGY.split(), "--out", "gold"), "gold: is a file")


def full_disk(cli, words, monkeypatch):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5, before[1]))
    try:
        status, _, err = cli(*words)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert (status, err.endswith(": File too large\n"), "partial" in err) == (2, True, False)


def ctrl_c(cli, words, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupt)
    assert cli(*words).status == 130


@pytest.mark.parametrize("fault", [full_disk, ctrl_c])
@pytest.mark.parametrize("command", WRITERS + OTHERS)
def test_a_failure_changes_nothing(cli, monkeypatch, command, fault):
    Path("text").write_text(Path("x").read_text("utf-8").replace("NULL", "nulo"), "utf-8")
    words = [*command.split(), "out.svg"]
    if command in WRITERS:
        Path("out.svg").write_text("earlier")
    elif command.startswith("experiment"):
        assert cli(*words).status == 0
    before = contents()
    fault(cli, words, monkeypatch)
    assert contents() == before
