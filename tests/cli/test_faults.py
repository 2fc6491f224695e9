"""Ctrl-C, a killed process and a full disk, on real processes; and the `spawn` start method."""

import os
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


def workers(parent):
    """Both workers, once they are set up: each then has a second thread."""
    ready = [pid for pid in living(parent) if len(glob(f"/proc/{pid}/task/*")) == 2]
    return len(ready := set(ready) - {parent}) == 2 and ready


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
def test_an_interrupted_run_keeps_the_earlier_file_and_leaves_nothing(write, harm, status):
    out = write("model", "earlier")
    command = [
        "train",
        *HOTEL,
        "--model",
        "hmm",
        "--iterations",
        "999",
        "--jobs",
        "2",
        "--out",
        out,
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "alignbook", *command],
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if b"ibm1 iteration 5" in line)
        harm(process.pid, until(lambda: workers(process.pid)).pop())
        assert (process.wait(), b"Traceback" in process.stderr.read()) == (status, False)
    until(lambda: not living(process.pid))
    assert (os.listdir(out.parent), out.read_text()) == (["model"], "earlier")


@linux
@pytest.mark.parametrize(
    "command", [["train", *HOTEL], ["prepare", HOTEL[0]]], ids=["model", "text"]
)
def test_a_full_disk_keeps_the_earlier_file(write, command):
    import resource

    out = write("out", "earlier")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "alignbook", *command, "--out", out],
        capture_output=True,
        text=True,
        env=ENVIRONMENT,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
    )
    assert (done.returncode, done.stderr.splitlines()[-1]) == (
        2,
        f"alignbook: {out}: File too large",
    )
    assert (os.listdir(out.parent), out.read_text()) == (["out"], "earlier")


SPAWNED = """
import multiprocessing, sys
from alignbook.cli.main import main
from alignbook.fast import agreement_em, columns
multiprocessing.set_start_method("spawn")
columns.TOKENS_PER_SHARD, agreement_em.PAIRS_PER_SHARD = 15, 3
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
