import math
import xml.etree.ElementTree as ET

import pytest

from alignbook.formats import toy
from alignbook.formats.system import load_system

HAND = toy.path("hand.es"), toy.path("hand.en")
COURSE_TABLE = "casa ||| house ||| -0.25\nverde ||| green ||| 0.0\ncasa ||| home ||| -0.5\n"
COURSE_MODEL = """\\data\\
ngram 1=5
ngram 2=1

\\1-grams:
-99 <s>
-1 </s>
-1 green -0.5
-2 house
-2 home

\\2-grams:
-0.125 green house

\\end\\
"""


@pytest.fixture
def system(cli, tmp_path):
    file = tmp_path / "system"
    assert cli("translate", "train", *HAND, "--model", "ibm1", "--out", file).status == 0
    return file


def test_two_commands_translate_a_new_sentence(cli, system):
    result = cli("translate", "run", system, "-", stdin="\ufeffuna  casa blanca \r\n\r\nla <s>")
    assert result.out == "a white house\n\nthe <s>\n"
    assert "1 of 5 words were unknown" in result.err


def test_a_trace_and_its_picture(cli, system, tmp_path):
    options = "--trace", "--picture", tmp_path / "p.svg"
    result = cli("translate", "run", system, "-", *options, stdin="casa blanca <b><c\n\n")
    assert result.out == "white house |0-1| <b><c |2-2|\n\n"
    texts = [e.text for e in ET.parse(tmp_path / "p.svg").iter() if e.tag.endswith("text")]
    assert texts[:4] == ["casa blanca", "white house", "<b><c", "<b><c"]


def test_course_files_under_equation_4(cli, write):
    files = "--table", write("tm", COURSE_TABLE), "--lm", write("lm", COURSE_MODEL)
    command = "translate", "run", *files, "-", "--log-base", 10, "--weights", "noisy-channel"
    lines = cli(*command, "--n-best", 9, stdin="casa verde\n").out.splitlines()
    rows = [line.split(" ||| ") for line in lines]
    assert {y: float(score) / math.log(10) for _, y, _, score in rows} == pytest.approx(
        {"green house": -2.375, "house green": -4.75, "green home": -5, "home green": -5}
    )
    assert cli(*command, "--distortion-limit", 0, stdin="casa verde\n").out == "house green\n"


def test_the_parts_that_we_write_translate_as_the_system_does(cli, tmp_path):
    links, table, lm, system = (tmp_path / name for name in ("links", "table", "lm", "system"))
    cli("align", *HAND, "--model", "ibm1", "--out", links)
    cli("phrases", *HAND, links, "--out", table)
    options = "--links", links, "--discount", 0, "--save-lm", lm
    cli("translate", "train", *HAND, *options, "--out", system)
    text = "la puerta blanca se cierra\n"
    saved = cli("translate", "run", system, "-", "--trace", stdin=text).out
    parts = cli("translate", "run", "--table", table, "--lm", lm, "-", "--trace", stdin=text).out
    assert saved == parts and saved.startswith("the |0-0|")


def test_stems_align_but_never_reach_the_output(cli, tmp_path):
    stems = "--stem-x", "prefix:3", "--stem-y", "prefix:3"
    cli("translate", "train", *HAND, *stems, "--model", "ibm1", "--out", tmp_path / "s")
    assert cli("translate", "run", tmp_path / "s", "-", stdin="la flor\n").out == "the flower\n"


def test_tuning_is_saved_and_does_not_depend_on_jobs(cli, write, tmp_path):
    dev = write("dev", "la puerta blanca se abre ||| the white door opens\n" * 11)
    for jobs in (1, 2):
        options = "--dev", dev, "--model", "ibm1", "--rounds", 2, "--beam", 30, "--jobs", jobs
        cli("translate", "train", *HAND, *options, "--out", tmp_path / str(jobs))
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()
    decoder = load_system(tmp_path / "1")
    assert decoder.limits.beam == 30
    assert (
        " ".join(decoder.translate(["la", "puerta", "blanca", "se", "abre"]).words)
        == "the white door opens"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run INPUT", "give SYSTEM and INPUT"),
        ("run SYSTEM INPUT --lm INPUT", "give SYSTEM and INPUT"),
        ("run INPUT INPUT", "not saved by alignbook"),
        ("run SYSTEM INPUT --max-tokens 1", "input:1: 2 tokens"),
        ("run SYSTEM INPUT --picture p.png", ".svg or .html"),
        ("run SYSTEM INPUT --weights lm=1", "no weight is called 'lm'"),
        ("run SYSTEM INPUT --weights words=nan", "words needs a number"),
        ("run SYSTEM INPUT --threshold nan", "at least 0"),
        ("run SYSTEM INPUT --out SYSTEM", "also an input"),
        ("train INPUT INPUT --out SYSTEM --links BLANK", "no words are linked"),
        ("train INPUT INPUT --out SYSTEM --links BLANK --model hmm", "replaces the aligner"),
        ("train INPUT INPUT --out SYSTEM --dev BLANK BLANK", "no pair with words"),
        ("train INPUT INPUT --out SYSTEM --dev INPUT INPUT INPUT", "one file too many"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(cli, write, system, arguments, message):
    files = {"SYSTEM": system, "INPUT": write("input", "la casa\n"), "BLANK": write("blank", "\n")}
    before = system.read_bytes()
    result = cli("translate", *(files.get(word, word) for word in arguments.split()))
    assert (result.status, result.out) == (2, "") and message in result.err
    assert system.read_bytes() == before
