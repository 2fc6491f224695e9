import json
import shutil
import sys
from pathlib import Path

import pytest

from alignbook.oracle.program import check_program

ADAPTER = Path(__file__).parents[2] / "docs" / "oracle" / "adapter.js"
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")


def python(code):
    return [sys.executable, "-S", "-c", f"import sys\n{code}"]


def replying(reply):
    return python(f"for line in sys.stdin: print({reply}, flush=True)")


@needs_node
def test_the_adapter_in_javascript_passes(cli):
    status, out, err = cli("check", "program", "--", "node", ADAPTER)
    assert (status, out) == (0, "lexicon: correct\naer: correct\n")
    assert "not supported: likelihood" in err


@needs_node
def test_a_bug_put_into_the_adapter_is_named_and_shrunk(cli, write):
    source = ADAPTER.read_text().replace("const u of x", "const u of new Set(x)")
    status, out, _ = cli("check", "program", "--json", "--", "node", write("bug.js", source))
    lexicon, aer = json.loads(out)["tasks"]
    assert (status, lexicon["verdict"], aer["verdict"]) == (1, "wrong", "correct")
    assert lexicon["causes"][0][0]["name"] == "x-repeats-collapsed"
    assert sum(len(x) + len(y) for x, y in lexicon["example"]["input"]["corpus"]) <= 6
    assert lexicon["difference"]["cell"] == "p(a | NULL)"


@pytest.mark.parametrize(
    ("command", "kind", "words"),
    [
        (python("sys.exit('out of cheese')"), "crash", "status 1 before answering"),
        (python("sys.exit('out of cheese')"), "crash", "out of cheese"),
        (python(""), "crash", "status 0"),
        (python("import os; os.kill(os.getpid(), 9)"), "crash", "status -9"),
        (replying('\'{"error": "no lexicon"}\''), "crash", "no lexicon"),
        (replying('\'{"output": null, "error": "why"}\''), "crash", "why"),
        (replying('\'{"output": null, "error": "", "unsupported": true}\''), "unsupported", "not"),
        (replying("'hello'"), "garbage", "'hello'"),
        (replying("line.strip()"), "garbage", "standard error"),
        (replying("'[' * 10**5"), "garbage", "[[["),
        (python("sys.stdout.buffer.write(b'\\xff\\xfe\\n')"), "garbage", "expected a line"),
        (python("while True: sys.stdout.write('x' * 4096)"), "garbage", "xxx"),
        (replying('\'{"output": "0.5"}\''), "garbage", "expected a table"),
    ],
)
def test_failures_are_reported_as_such(command, kind, words):
    (verdict,) = check_program(command, ["lexicon"])
    assert not verdict and verdict.failure.kind == kind and words in verdict.failure.what


@pytest.mark.parametrize(
    ("code", "advice"),
    [("sys.stdin.read()", "flush"), ("while True: print(file=sys.stderr)", "never ends")],
)
def test_a_hang_ends_the_whole_check(code, advice):
    (verdict,) = check_program(python(code), time_limit=0.5)
    assert verdict.failure.kind == "hang" and advice in verdict.failure.what
    assert ("flush" in verdict.failure.what) == (advice == "flush")


@needs_node
def test_conventions_are_pinned_and_null_is_named(cli, write):
    starred = write("star.js", ADAPTER.read_text().replace('NULL = ""', 'NULL = "*"'))
    options = ["check", "program", "--task", "lexicon", "--allow"]
    assert cli(*options, "--", "node", starred).status == 1
    assert cli(*options, "--null", "*", "--", "node", starred).status == 0
    assert cli(*options, "no-such-name", "--", "node", starred).status == 2


def test_a_program_that_never_answers_is_asked_one_task():
    assert len(check_program(python("sys.exit(3)"))) == 1


def test_supporting_nothing_is_not_a_pass(cli):
    status, out, _ = cli("check", "program", "--", *replying("'{\"unsupported\": true}'"))
    assert status == 1 and "Unsupported" in out


def test_declining_a_hard_case_is_not_a_pass():
    reply = "'{\"output\": {}}' if '\"iterations\": 1' in line else '{\"unsupported\": true}'"
    assert not check_program(replying(reply))[0]


@pytest.mark.parametrize(
    "argv",
    [
        ["--", "no-such-program"],
        ["--time-limit", "nan", "--", "true"],
        ["--task", "x", "--", "true"],
        [],
    ],
)
def test_bad_usage(cli, argv):
    assert cli("check", "program", *argv).status == 2
