"""Check a program in any language, by writing it one JSON question a line and reading its answers.

    {"task": "aer", "input": {"links": [[[0, 0]]], "sure": [[[0, 0]]], "possible": [[]]}}

is answered by `{"output": 0.0}`, `{"unsupported": true}` or `{"error": "what went wrong"}`.
"""

import json
import os
import signal
import subprocess
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import IO, Any

from alignbook.corpus import NULL
from alignbook.errors import InputError
from alignbook.oracle.catalogue import TASKS, find_task
from alignbook.oracle.check import allowed_conventions, check
from alignbook.oracle.shapes import Failure, as_json
from alignbook.oracle.task import Task
from alignbook.oracle.verdict import Verdict
from alignbook.work import Report, silent

TIME_LIMIT = 10.0
"""Seconds for one answer, start-up included."""

MAX_LINE = 1 << 20


class Program:
    """A running program. After any failure, the next question starts it again."""

    def __init__(self, command: Sequence[str], time_limit: float = TIME_LIMIT) -> None:
        self.command, self.time_limit = command, time_limit
        self.process: subprocess.Popen[bytes] | None = None
        self.last_errors: deque[bytes] = deque(maxlen=3)
        self.has_answered = False

    def answer(self, task: Task, *arguments: Any) -> Any:
        """The program's output for one input."""
        request = {"task": task.name, "input": dict(zip(task.cases[0], arguments, strict=True))}
        try:
            reply = _parsed(self._exchange(json.dumps(as_json(request))))
        except Failure:
            self.stop()
            raise
        self.has_answered = True
        if reply.get("error"):  # a serialiser may write all three fields, the unused ones empty
            raise Failure("crash", f"it reported: {str(reply['error'])[:500]}")
        if reply.get("unsupported"):
            raise NotImplementedError
        return reply.get("output")

    def _exchange(self, line: str) -> bytes:
        process = self.process or self.start()
        replies: list[bytes] = []
        talk = Thread(target=lambda: replies.append(_talk(process, line)), daemon=True)
        talk.start()
        talk.join(self.time_limit)
        if not replies:
            raise Failure("hang", self._why_no_answer(process, talk))
        if not replies[0]:
            raise Failure("crash", self._how_it_ended(process))
        return replies[0]

    def _why_no_answer(self, process: subprocess.Popen[bytes], talk: Thread) -> str:
        """A program that only holds its answer back lets it go when its input is closed."""
        what = f"no answer in {self.time_limit:g} s"
        if not self.has_answered and process.stdin:
            Thread(target=process.stdin.close, daemon=True).start()
            talk.join(min(self.time_limit, 1))
            if not talk.is_alive():
                return (
                    f"{what}, for it was waiting for more input. Answer each line before reading "
                    "the next, and flush the output"
                )
        return (
            f"{what}, and it is still running. Look for a loop that never ends on this input. "
            "If the program is only slow, raise --time-limit"
        )

    def start(self) -> subprocess.Popen[bytes]:
        """Run the command, in a process group of its own."""
        pipe = subprocess.PIPE
        try:
            self.process = subprocess.Popen(
                self.command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise InputError(f"cannot run {self.command[0]}: {error.strerror}") from None
        self.last_errors = deque(maxlen=3)
        self.listener = Thread(
            target=_listen, args=(self.process.stderr, self.last_errors), daemon=True
        )
        self.listener.start()
        return self.process

    def _how_it_ended(self, process: subprocess.Popen[bytes]) -> str:
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)
        self.listener.join(1)
        status = process.returncode
        how = "closed its output" if status is None else f"ended with status {status}"
        said = b"".join(self.last_errors.copy()).decode(errors="replace").strip()
        return f"it {how} before answering" + (
            f". Its last lines of standard error:\n{said}" if said else ""
        )

    def stop(self) -> None:
        """End the program, and any that it started."""
        if process := self.process:
            self.process = None
            end(process)
            for pipe in filter(None, (process.stdin, process.stdout)):
                Thread(target=pipe.close, daemon=True).start()  # it waits for any blocked reader


def end(process: subprocess.Popen[bytes]) -> None:
    """End a process that was started in a new session, and any that it started."""
    with suppress(AttributeError, OSError):  # Windows has no process groups
        os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def _talk(process: subprocess.Popen[bytes], line: str) -> bytes:
    """Send a line, and return the next one that is not blank: nothing, if the output has ended."""
    assert process.stdin and process.stdout
    with suppress(OSError):  # it may have ended already, with something still to read
        os.write(process.stdin.fileno(), f"{line}\n".encode())
    lines = iter(partial(process.stdout.readline, MAX_LINE), b"")
    return next((reply for reply in lines if reply.strip()), b"")


def _listen(stream: IO[bytes], last_lines: deque[bytes]) -> None:
    with stream:
        last_lines.extend(iter(partial(stream.readline, 500), b""))


def _parsed(line: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        reply = json.loads(line)
        if isinstance(reply, dict) and reply.keys() & {"output", "error", "unsupported"}:
            return reply
    text = line.decode(errors="replace").strip()
    raise Failure(
        "garbage",
        f'expected a line such as {{"output": ...}}, got {text[:80]!r}. '
        "Anything else that it prints must go to standard error",
    )


def check_program(
    command: Sequence[str],
    tasks: Sequence[str] = (),
    time_limit: float = TIME_LIMIT,
    report: Report = silent,
    *,
    allow: Sequence[str] | None = None,
    null: str | None = NULL,
) -> list[Verdict]:
    """A verdict for each named task or, if none is named, for each that the program supports.

    `allow` and `null` are as for `check`. Each name in `allow` applies to the tasks that have it.
    """
    chosen = list(map(find_task, tasks) if tasks else TASKS.values())
    allowed_conventions([c for task in chosen for c in task.all_conventions], allow)
    program, verdicts, skipped = Program(command, time_limit), [], []
    program.start()
    try:
        for task in chosen:
            names = allow and [c.name for c in task.all_conventions if c.name in allow]
            answer = partial(program.answer, task)
            verdict = check(task, answer, allow=names, null=null, time_limit=None)
            if verdict.unsupported and not tasks:
                skipped.append(verdict)
                continue
            report(f"checked {task.name}")
            verdicts.append(verdict)
            if verdict.failure and (verdict.failure.kind == "hang" or not program.has_answered):
                report("stopped, as the program is not answering")
                break
    finally:
        program.stop()
    if skipped:
        report(f"not supported: {', '.join(verdict.task.name for verdict in skipped)}")
    return verdicts or skipped
