"""What the benchmarks share: running a process under a stopwatch, and recording results."""

import json
import os
import platform
import subprocess
import sys
import time
from pathlib import Path

RESULTS = Path(__file__).resolve().parent / "results"


def alignbook(*arguments):
    """The command line for one of our commands."""
    return [sys.executable, "-m", "alignbook", *arguments]


def peer(*arguments):
    """The command line for a function of peers.py."""
    return [sys.executable, Path(__file__).resolve().with_name("peers.py"), *arguments]


def measure(command, out=os.devnull, **environment):
    """Wall seconds, CPU seconds with workers, and the largest process's peak megabytes."""
    start = time.perf_counter()
    with open(out, "wb") as stdout:
        process = subprocess.Popen(
            list(map(str, command)),
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            env=os.environ | environment,
        )
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return {
        "wall": round(time.perf_counter() - start, 3),
        "cpu": round(usage.ru_utime + usage.ru_stime, 3),
        "megabytes": usage.ru_maxrss // 1024,
    }


def first_lines(source, count, target):
    """Copy the start of a file without holding it: a child's peak memory counts its parent's."""
    with open(source, "rb") as lines, open(target, "wb") as out:
        out.writelines(line for _, line in zip(range(count), lines, strict=False))
    return target


def machine():
    cores = os.cpu_count()
    return f"{platform.machine()} with {cores} cores, Python {platform.python_version()}"


def git(*arguments):
    return subprocess.check_output(["git", "-C", RESULTS, *arguments], text=True).strip()


def commit():
    """The commit that is being measured, marked if its code has been changed since."""
    changed = git("status", "--porcelain", "--", "../../reference", "../*.py")
    return git("rev-parse", "--short", "HEAD") + " with changes" * bool(changed)


COMMIT = commit()  # before the work starts


def record(name, command, **figures):
    """Write results/NAME.json. Its other parts stay only if they were measured at this commit."""
    path = RESULTS / f"{name}.json"
    earlier = json.loads(path.read_text("utf-8")) if path.exists() else {}
    kept = earlier if earlier.get("commit") == COMMIT else {}
    result = kept | {"command": command, "commit": COMMIT, "machine": machine()} | figures
    path.write_text(json.dumps(result, indent=1, ensure_ascii=False) + "\n", "utf-8")
