"""Commands run during the build, and the recorded results of those too long for that."""

import json
import os
import subprocess
import sysconfig
from typing import Any

from book.elements import fenced
from book.paths import ROOT


def shell(*commands: str, status: int = 0, lines: int = 30, stderr: bool = False) -> str:
    """Run commands in the page's scratch folder, and show each with what it printed.

    The last must exit with `status` and the others with 0. Output is cut after `lines` lines.
    """
    statuses = [0] * (len(commands) - 1) + [status]
    runs = [_run(*run, lines, stderr) for run in zip(commands, statuses, strict=True)]
    return fenced("\n".join(runs), "console")


def _run(command: str, status: int, lines: int, stderr: bool) -> str:
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    done = subprocess.run(
        command,
        shell=True,
        env=os.environ | {"PATH": path, "COLUMNS": "88"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT if stderr else subprocess.PIPE,
        encoding="utf-8",
    )
    if done.returncode != status:
        raise RuntimeError(
            f"`{command}` exited with {done.returncode}: {done.stderr or done.stdout}"
        )
    output = done.stdout.splitlines()
    return "\n".join([f"$ {command}", *output[:lines], *["…"] * (len(output) > lines)])


def recorded(name: str) -> Any:
    """The content of `benchmarks/results/NAME.json`."""
    return json.loads((ROOT / "benchmarks" / "results" / f"{name}.json").read_text("utf-8"))


def recorded_note(name: str) -> str:
    """The small print under a recorded result: its `command`, `commit` and `machine`."""
    result = recorded(name)
    machine = f" on {result['machine']}" if "machine" in result else ""
    commit = f" at commit {result['commit']}" if "commit" in result else " by release 0.2.0"
    return f"\nRecorded with `{result['command']}`{commit}{machine}.\n{{ .recorded }}\n"
