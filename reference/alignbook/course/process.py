"""Each exercise's code runs in a new Python process, under limits on its time and memory.

The process is a fresh interpreter, never a fork, so this works alike under every start method of
`multiprocessing`. Time is processor time; the wall clock only catches code that sleeps or waits.
"""

import json
import math
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NoReturn

from alignbook.course.exercise import Exercise, Limits, Work, run_here
from alignbook.course.submission import Stop, TimeUp
from alignbook.course.syllabus import exercises
from alignbook.oracle.program import end

MAX_FILE_BYTES = 100_000_000


def patience(limits: Limits) -> float:
    """The wall-clock seconds after which a process is ended, however little it has computed."""
    return 15 + 6 * limits.seconds


def can_limit() -> bool:
    """Whether this system can limit processor time and memory. Windows cannot."""
    return find_spec("resource") is not None


class Processes:
    """The `Runner` that starts a process for each call. Several threads may share it."""

    def __init__(self, extra: Path | None = None) -> None:
        self.extra = extra
        self._running: set[subprocess.Popen[bytes]] = set()

    def __call__(self, exercise: Exercise, work: Work, arguments: Sequence[Any]) -> Any:
        """The result of `exercise.examine`. The student's code starts in an empty folder."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            job, result, start = (Path(scratch, name) for name in ("job", "result", "start"))
            job.write_bytes(pickle.dumps((self.extra, exercise.name, work, arguments)))
            start.mkdir()
            status = self._run([str(job), str(result)], start, patience(work.limits))
            try:
                outcome = json.loads(result.read_bytes())
            except (OSError, ValueError):
                raise Stop(_cause_of_death(status, work.limits)) from None
        if "stop" in outcome:
            raise Stop(outcome["stop"])
        return outcome["value"]

    def end_all(self) -> None:
        """End the processes that are still running, as after Ctrl-C."""
        for process in list(self._running):
            end(process)

    def _run(self, arguments: list[str], folder: Path, seconds: float) -> int | None:
        paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
        settings = {"PYTHONPATH": os.pathsep.join(filter(None, paths)), "PYTHONHASHSEED": "0"}
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=os.environ | settings | {"OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
        )
        self._running.add(process)
        try:
            return process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        finally:
            end(process)
            self._running.discard(process)


def _cause_of_death(status: int | None, limits: Limits) -> str:
    if status is None:
        return f"Your code had not finished after {patience(limits):g} s, and was stopped."
    if -status == getattr(signal, "SIGXCPU", None):
        return f"Your code was {_overtime(limits)}."
    return f"Your code ended Python without an answer (exit status {status})."


def _overtime(limits: Limits) -> str:
    return f"still running after {limits.seconds:g} s of processor time"


def _restrict(limits: Limits) -> None:
    """A timer interrupts Python code, so that its line can be shown. The system ends the rest."""
    import resource

    def time_up(*_: object) -> NoReturn:
        raise TimeUp(_overtime(limits))

    cpu = math.ceil(time.process_time() + limits.seconds + 0.5)
    memory = int(limits.megabytes * 2**20)
    for kind, values in {
        resource.RLIMIT_CPU: (cpu, cpu + 1),
        resource.RLIMIT_AS: (memory, memory),
        resource.RLIMIT_FSIZE: (MAX_FILE_BYTES, MAX_FILE_BYTES),
        resource.RLIMIT_CORE: (0, 0),
    }.items():
        with suppress(ValueError, OSError):  # already lower, or not on this system
            resource.setrlimit(kind, values)
    signal.signal(signal.SIGPROF, time_up)
    signal.setitimer(signal.ITIMER_PROF, limits.seconds)
    signal.alarm(math.ceil(2 * patience(limits)))  # in case the grader itself has been killed


def _serve(job: Path, result: Path) -> NoReturn:
    """The new process's side of `Processes`."""
    extra, name, work, arguments = pickle.loads(job.read_bytes())
    exercise = exercises(extra)[name]
    sys.dont_write_bytecode, sys.argv = True, [exercise.file]
    sys.path += [str(work.file.parent)] if work.file else []
    try:
        if can_limit():
            _restrict(work.limits)
        outcome = {"value": run_here(exercise, work, arguments)}
    except TimeUp as error:
        outcome = {"stop": f"Your code was {error}."}
    except BaseException as error:
        outcome = {"stop": str(error) if isinstance(error, Stop) else repr(error)[:300]}
    result.write_text(json.dumps(outcome), "ascii")
    os._exit(0)  # without waiting for the student's threads


if __name__ == "__main__":
    _serve(*map(Path, sys.argv[1:]))
