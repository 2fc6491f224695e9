"""What holds for every command, and for the program as a process."""

import os
import re
import subprocess
import sys
from importlib import import_module

import pytest

from alignbook.cli.main import COMMANDS, subcommands
from alignbook.formats import toy
from support import ENVIRONMENT


def every_command():
    for name in COMMANDS:
        module = import_module(f"alignbook.cli.{name}")
        names = subcommands(module) if hasattr(module, "__path__") else [""]
        yield from (f"{name} {sub}".strip() for sub in names)


def process(*argv, **environment):
    command = [sys.executable, "-m", "alignbook", *map(str, argv)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, env=ENVIRONMENT | environment)


@pytest.mark.parametrize("command", list(every_command()))
def test_help_has_an_example(cli, command):
    status, out, _ = cli(*command.split(), "--help")
    assert status == 0
    assert f"alignbook {command}" in out.partition("\nExample")[2]


def test_an_unknown_command_and_a_missing_file_exit_with_2(cli):
    assert cli("aling").status == 2
    assert cli("lexicon", "absent") == (2, "", "alignbook: absent: No such file or directory\n")


@pytest.mark.parametrize(
    "command",
    [
        f"translate run system x --beam {10**30}",
        "translate run system x --threshold nan",
        "translate train x y --out saved --max-length 21",
        "translate train x y --out saved --lm-order 10",
        "translate train x y --out saved --discount 1",
        "bleu x y --samples 1000001",
        "experiment classification x y labels --splits 10001",
        "align x y --iterations 0",
    ],
)
def test_a_number_out_of_range_is_refused(cli, command):
    status, _, err = cli(*command.split())
    assert (status, f"{command.split()[-2]}: must be at" in err) == (2, True)


def test_the_demo_tells_its_story(cli):
    out = cli("demo").out
    fits = [float(fit) for fit in re.findall(r"^ +\d +(-[\d.]+)", out, re.MULTILINE)]
    assert len(fits) > 3 and fits == sorted(fits)
    on_words, on_stems = map(float, re.findall(r"error rate ([\d.]+)%", out))
    error, guessing = map(float, re.search(r"pairs: ([\d.]+)%.* ([\d.]+)%", out).groups())
    assert (on_stems < on_words, 0 < error < guessing / 2) == (True, True)


def test_an_ascii_locale_and_a_reader_that_stops_early():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    with process("prepare", toy.path("hotel.es"), **ascii_only) as running:
        assert not running.stdout.read(5000).isascii()
        running.stdout.close()
        assert (running.stderr.read(), running.wait()) == (b"", 0)


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_failed_check_fails_even_if_nobody_reads_it(unbuffered):
    check = (
        "check",
        "likelihood",
        toy.path("hand.es"),
        toy.path("hand.en"),
        "1",
        "--iterations",
        "1",
    )
    with process(*check, PYTHONUNBUFFERED=unbuffered) as running:
        running.stdout.close()
        assert (b"Error" in running.stderr.read(), running.wait()) == (False, 1)


@pytest.mark.parametrize(
    "command",
    [
        "align x y --out made --save other",
        "classify train x y labels --out made",
        "translate train x y --out made",
    ],
)
def test_work_goes_on_when_nobody_reads_the_progress(samples, command):
    with process(*command.split(), "--jobs", 1) as running:
        running.stdout.close()
        running.stderr.close()
        assert (running.wait(), os.path.exists("made")) == (0, True)


def test_an_error_is_still_2_when_nobody_reads_it():
    with process("lexicon", "absent") as running:
        running.stderr.close()
        assert running.wait() == 2


def test_without_standard_error_the_progress_stays_out_of_the_results(cli, samples, monkeypatch):
    expected = cli("align", "x", "y").out
    monkeypatch.setattr("sys.stderr", None)
    assert cli("align", "x", "y").out == expected


@pytest.mark.parametrize("command", ["lexicon", "lexicon absent"])
def test_a_files_name_cannot_command_the_terminal(cli, command):
    err = cli(*command.split(), "a\x1b[2J\x9b").err
    assert r"a\x1b[2J\x9b" in err


def test_the_hash_seed_changes_nothing():
    files = toy.path("arabic-test.ar"), toy.path("arabic-test.en")
    one, two = (process("align", *files, PYTHONHASHSEED=seed).communicate() for seed in "12")
    assert one == two
    assert one[0].count(b"\n") == len(toy.arabic().test)
