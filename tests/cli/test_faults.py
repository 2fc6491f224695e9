"""Real processes: Ctrl-C, a kill, a full disk, too little memory, and the `spawn` start method."""

import gzip
import os
import shlex
import signal
import subprocess
import sys
import time
from glob import glob
from pathlib import Path

import pytest

from alignbook.formats import toy
from support import ENVIRONMENT

HOTEL = toy.path("hotel.es"), toy.path("hotel.en")
linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def living(group):
    """The processes of a group that are still running."""
    found = []
    for path in map(Path, glob("/proc/[0-9]*/stat")):
        try:
            state, _, its_group, *_ = path.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        if int(its_group) == group and state != "Z":
            found.append(int(path.parent.name))
    return found


def until(condition):
    for _ in range(6000):
        if result := condition():
            return result
        time.sleep(0.01)
    pytest.fail("waited a minute in vain")


def workers(parent, count):
    """All the workers, once they are set up: each then has a second thread."""
    ready = [pid for pid in living(parent) if len(glob(f"/proc/{pid}/task/*")) == 2]
    return len(ready := set(ready) - {parent}) == count and ready


@linux
@pytest.mark.parametrize(
    ("harm", "status"),
    [
        (lambda parent, worker: os.killpg(parent, signal.SIGINT), 130),
        (lambda parent, worker: os.kill(parent, signal.SIGKILL), -signal.SIGKILL),
        (lambda parent, worker: os.kill(worker, signal.SIGKILL), 2),
    ],
    ids=["ctrl-c", "killed", "worker killed"],
)
@pytest.mark.parametrize(("model", "count"), [("ibm1", 1), ("hmm", 2)])  # a pool, and a pool
def test_an_interrupted_run_keeps_the_earlier_file_and_leaves_nothing(
    write, harm, status, model, count
):
    out = write("model", "earlier")
    command = "train", *HOTEL, "--model", model, "--iterations=99999", "--jobs=2", "--out", out
    with subprocess.Popen(
        [sys.executable, "-m", "alignbook", *command],
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if b"ibm1 iteration 5" in line)
        harm(process.pid, until(lambda: workers(process.pid, count)).pop())
        assert (process.wait(), b"Traceback" in process.stderr.read()) == (status, False)
    until(lambda: not living(process.pid))
    assert (os.listdir(out.parent), out.read_text()) == (["model"], "earlier")


def shell(command, megabytes=100):
    """Run `alignbook COMMAND` in a shell, with buffered output and little memory."""
    line = f"ulimit -v {megabytes * 1024}; {shlex.quote(sys.executable)} -m alignbook {command}"
    environment = ENVIRONMENT | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(line, shell=True, capture_output=True, text=True, env=environment)
    return done.returncode, done.stderr


@linux
def test_redirections(samples):
    assert shell("aer links gold > /dev/full") == (2, "alignbook: No space left on device\n")
    assert "is also an input" in shell("prepare - --out x < x")[1]
    assert shell("prepare labels --out /dev/stdout >> documents") == (0, "")
    assert Path("documents").read_text("utf-8").split() == [*"aabbcc", *["año", "dos"] * 3]


@linux
@pytest.mark.parametrize(
    ("command", "piece", "message"),
    [
        ("align huge.gz y", "ab ", "huge.gz:1: over 5,000,000 characters"),
        ("aer huge.gz gold", "0-0 ", "huge.gz:1: over 5,000,000 characters"),
        ("align huge.gz y", "a " * 10**6 + "\n", "huge.gz:1: 1,000,000 tokens are more than 1,000"),
        ("prepare huge.gz", "a" * 10**6 + "\n", "out of memory"),
    ],
    ids=["one line", "one line of links", "tokens", "below the limits"],
)
def test_a_gigabyte_gets_one_line_in_little_memory(samples, command, piece, message):
    member = piece * (10**6 // len(piece) or 1)
    Path("huge.gz").write_bytes(gzip.compress(member.encode()) * (10**9 // len(member)))
    status, err = shell(command)
    assert (status, err.count("\n"), message in err) == (2, 1, True), err


@linux
def test_far_positions_and_sentence_numbers_take_little_memory(samples):
    Path("far").write_text("0-999999999 999999999-0\n" * 6)
    assert shell("symmetrize far links")[0] == 0
    assert "0 pairs after" in shell("aer naacl gold --skip 999999999")[1]
    Path("far").write_text("9999999 1 1 S\n")
    assert "but far has 9999999" in shell("aer links far", megabytes=300)[1]


SPAWNED = """
import multiprocessing, sys
from alignbook.cli.main import main
from alignbook.fast import index
from alignbook.fast.agreement import training
multiprocessing.set_start_method("spawn")
index.TOKENS_PER_SHARD, training.PAIRS_PER_SHARD = 15, 3
main(sys.argv[1:])
"""


@pytest.mark.parametrize("model", ["ibm2", "hmm", "agreement"])
def test_spawned_workers_give_the_same_links(cli, model):
    files = toy.path("hand.es"), toy.path("hand.en")
    command = ["align", *files, "--model", model, "--iterations", "1", "--start-iterations", "1"]
    command += ["--direction", "x-given-y"] * (model != "agreement")
    spawned = subprocess.run(
        [sys.executable, "-c", SPAWNED, *command, "--jobs", "2"],
        capture_output=True,
        text=True,
        env=ENVIRONMENT,
    )
    assert spawned.stdout == cli(*command, "--jobs", 1).out != ""
