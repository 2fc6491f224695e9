"""The same awkward files through every command that reads text."""

import gzip
import os
import re
import unicodedata
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("samples")

# After a semicolon comes a command that shows what the first one saved.
COMMANDS = [
    "prepare x",
    "stem x --with prefix:3",
    "classes x --count 3",
    "classes x y --count 3 --links links",
    "train x y --out saved; lexicon saved",
    "align x y",
    "align x y --model hmm",
    "align x y --load aligner",
    "dictionary x y links --min-count 1",
    "project x y links tags",
    "symmetrize links gold",
    "aer links gold",
    "aer naacl gold",
    "show x y links --gold gold",
    "phrases x y links --only text",
    "bleu x text --baseline y --samples 40",
    "classify train x y labels --out saved; classify predict saved x y --posteriors",
    "classify predict classifier x y --labels labels --explain",
    "translate train x y --links links --lm arpa --out saved; translate run saved text",
    "translate run text --table table --lm arpa --n-best 2",
    "experiment classification x y labels --documents documents --splits 2 --components 1 --jobs 1",
    "experiment morphology x y --dev x y --test x y --gold gold --stem-x prefix:3 --arms raw"
    " --sizes 6 --rounds 0 --model ibm1 --jobs 1",
    "check lexicon x y cells",
    "check likelihood x y 1 --iterations 1",
    "check links x y best",
    "check symmetrize links gold links",
    "check aer links gold 0",
    "check phrases x y links table",
    "check bleu x text 100",
    "check mixture x y topics topics",
    "check decision x y classes labels",
]
TEXTS = {"x", "y", "text", "links", "gold", "naacl", "best", "labels", "documents"}
TEXTS |= {"topics", "classes", "cells", "table", "arpa", "tags"}
PARALLEL = [command for command in COMMANDS if " x y " in f"{command} "]
OTHERS = [c for c in COMMANDS if re.match("(check )?(symmetrize|aer links|bleu)", c)]


def through(commands):
    return pytest.mark.parametrize("command", commands, ids=lambda command: command[:28])


def inputs(command):
    first = command.partition(";")[0].split()
    return [name for name in dict.fromkeys(first[1 + (first[0] == "check") :]) if name in TEXTS]


@pytest.fixture
def run(cli):
    def run(command, change=str, names=None, stdin=""):
        """The outcome with `change` made to the named files, or else to all that are read."""
        saved = {file: file.read_bytes() for file in map(Path, names or inputs(command))}
        for file, data in saved.items():
            new = change(data.decode())
            file.write_bytes(new if isinstance(new, bytes) else new.encode())
        for part in command.split(";"):
            if (outcome := cli(*part.split(), stdin=stdin)).status == 2:
                break
        for file, data in saved.items():
            file.write_bytes(data)
        return outcome

    return run


def as_windows_saves_it(text):
    spaced = text.replace(" ", "  ").replace("\n", " \r\n")
    return "\ufeff" + unicodedata.normalize("NFD", spaced).removesuffix("\r\n" * (text[-2] != "\n"))


@through(COMMANDS)
def test_awkward_files_give_the_clean_result(run, command):
    status, out, _ = run(command)
    assert (status < 2, bool(out), "nan" in out.split()) == (True, True, False)
    assert run(command, as_windows_saves_it)[:2] == (status, out)
    if ";" not in command:
        in_utf_16 = run(f"{command} --encoding utf-16", lambda text: text.encode("utf-16"))
        assert in_utf_16[:2] == (status, out)


@through(PARALLEL)
def test_every_form_of_a_corpus_gives_the_same_result(run, command):
    expected = run(command)[:2]
    x, y = (Path(name).read_text("utf-8") for name in "xy")
    pairs = list(zip(x.splitlines(), y.splitlines(), strict=True))
    bars = "".join(f"{x} ||| {y}\n" for x, y in pairs).replace("el ", "el\r").replace("la ", "la\f")
    Path("cells.gz").write_bytes(
        gzip.compress("".join(f'"{x}"\t{y}\t\n' for x, y in pairs).encode())
    )
    assert run(command.replace("x y", "-", 1), stdin=bars)[:2] == expected
    assert run(command.replace("x y", "cells.gz"))[:2] == expected
    Path("c.csv").write_text("en,n,es\n" + "".join(f"{y},1,{x}\n" for x, y in pairs), "utf-8")
    in_columns = re.sub(r"(;|$)", r" --columns es en\1", command.replace("x y", "c.csv"))
    if "; translate" in command or "; lexicon" in command:
        in_columns = in_columns.removesuffix(" --columns es en")
    assert run(in_columns)[:2] == expected
    Path("bare.csv").write_text("".join(f"{x},{y}\n" for x, y in pairs), "utf-8")
    assert run(command.replace("x y", "bare.csv --no-header"))[:2] == expected
    assert run(command, lambda text: text + "\n \n", ["y"])[:2] == expected


def test_raw_text_gives_the_same_offsets_in_every_form(run):
    expected = run("align x y --raw")[:2]
    assert '{"x": [3, 7], "y": [4, 7], "words": ["niño", "boy"]}' in expected[1]
    x, y = (Path(name).read_text("utf-8").splitlines() for name in "xy")
    for name, separator in [("bars", " ||| "), ("tabs", "\t"), ("c.csv", ",")]:
        rows = "".join(separator.join(pair) + "\r\n" for pair in zip(x, y, strict=True))
        Path(name).write_bytes(rows.encode("utf-8-sig"))
        assert run(f"align {name} --raw --no-header", names=[name])[:2] == expected


def assert_refused(outcome, *parts):
    status, out, err = outcome
    assert (status, out, os.path.exists("saved")) == (2, "", False)
    assert all(part in err.splitlines()[-1] for part in parts), err


@through([*COMMANDS, "align x y --raw"])
def test_each_file_in_another_encoding_is_named(run, command):
    for name in inputs(command):
        for encoding in ("latin-1", "utf-16"):
            outcome = run(command, lambda text, to=encoding: f"ñ{text}".encode(to), [name])
            assert_refused(outcome, f"{name}:1:", "--encoding")


@through([*PARALLEL, "align x y --raw"])
def test_a_bad_corpus_is_refused(run, command):
    assert_refused(run(command, lambda text: text + "más\n", ["x"]), "x has 7", "y has 6")
    too_long = run(command, lambda text: text.replace("casa", "la " * 999), ["x"])
    assert_refused(too_long, "x:2:", "max-tokens")
    Path("bare.csv").write_text("el niño,the boy\nla casa,the house\n", "utf-8")
    assert_refused(run(command.replace("x y", "bare.csv")), "bare.csv:1:", "--no-header")
    for line in ("a b", "a ||| b ||| c"):
        assert_refused(run(command.replace("x y", "-", 1), stdin=f"a ||| b\n{line}\n"), "-:2:")


@through(OTHERS)
def test_a_file_that_stops_short_is_refused(run, command):
    first = inputs(command)[0]
    assert_refused(run(command, lambda text: text.split("\n")[0], [first]), first, " 1")


@through([c for c in PARALLEL if " links" in c and "check links" not in c])
def test_links_counted_from_one_are_recognised(run, command):
    outcome = run(command, lambda _: "1-1 2-2\n1-1 2-2\n\n1-1 4-4\n1-1\n\n", ["links"])
    assert_refused(outcome, "links:1:", "--one-based")


EACH_LINE = [
    "stem x --with porter",
    "align x y",
    "align x y --load aligner",
    "classify predict classifier x y",
    "translate run system x",
]


@through(EACH_LINE)
def test_each_line_has_one_line_of_output_even_with_unknown_words(run, command):
    out = run(command, lambda text: text.replace("niño", "a\u2028b\x85c\xa0d"), ["x"]).out
    assert out.count("\n") == 6
    assert "2-" not in out.split("\n")[0]  # the odd word is one token


@through([c for c in COMMANDS if not re.match("prepare|show|(check )?bleu", c)])
def test_unusual_line_breaks_and_spaces_stay_inside_their_word(run, command):
    odd = "niño\u2028b\x85c\xa0d"
    status, out, _ = run(command, lambda text: text.replace("niño", odd))
    plain = run(command, lambda text: text.replace("niño", "niñoxbxcxd"))
    assert (status, out.count("\n")) == (plain.status, plain.out.count("\n"))
    assert re.findall(r"\d+[-.]\d+", out) == re.findall(r"\d+[-.]\d+", plain.out)


REPORTS = [c for c in COMMANDS if re.match("show|check|experiment|classify .*explain", c)]


@through(
    [
        *REPORTS,
        "classify train x y labels --out saved; classify predict saved x y --explain",
        "translate train x y --links links --out saved; translate run saved x --explain",
    ]
)
def test_words_and_labels_cannot_command_the_terminal(run, command):
    def with_escapes(text):
        escape = "\\u001b[2J\\u009b" if text.startswith("{") else "\x1b[2J\x9b"
        return re.sub("(niño|año|boy)", lambda word: word[0] + escape, text)

    _, out, err = run(command, with_escapes)
    assert out + err
    assert not {"\x1b", "\x9b"} & set(out + err)


def test_a_students_folder_cannot_command_the_terminal(cli):
    Path("class", "ana\x1b[2J").mkdir(parents=True)
    _, out, err = cli("course", "collect", "class", "--plan", "plan", "--jobs", 1)
    assert (r"ana\x1b[2J" in out, "\x1b" in out + err) == (True, False)
