"""Ask an implementation for its answers, whatever it raises and however long it takes."""

import ctypes
import sys
import traceback
from collections.abc import Callable
from contextvars import copy_context
from copy import deepcopy
from dataclasses import dataclass, field
from threading import Thread
from typing import Any, TypeAlias

from alignbook.corpus import NULL
from alignbook.oracle.shapes import Failure, with_keys
from alignbook.oracle.task import Task
from alignbook.oracle.variation import Case

Implementation: TypeAlias = Callable[..., Any]
"""Takes a task's inputs by position, and returns its answer."""

Outcome: TypeAlias = Any
"""An answer as plain data, or the `Failure` that came in its place."""

IMPORT_GRACE = 15
"""The time limit starts again, up to so many times, if it runs out during an import."""


class Abandoned(Failure):
    """A question that was not asked, because an earlier one has used up the time limit."""


@dataclass
class Subject:
    """An implementation under test. It remembers every input that it was given, and the outcome."""

    task: Task
    function: Implementation
    null: Any = NULL
    """Its own key for NULL in a table."""
    time_limit: float | None = None
    history: dict[str, tuple[Case, Outcome]] = field(default_factory=dict)
    changed_inputs: set[str] = field(default_factory=set)
    hung: bool = False

    def outcome(self, case: Case) -> Outcome:
        """What comes of this input. The function is called only the first time."""
        if (key := repr(case)) not in self.history:
            self.history[key] = case, self.run(case)
        return self.history[key][1]

    def answer(self, case: Case) -> Any:
        """The same, but a `Failure` is raised."""
        if isinstance(outcome := self.outcome(case), Failure):
            raise outcome
        return outcome

    def run(self, case: Case) -> Outcome:
        """What comes of calling the function now."""
        if self.hung:
            raise Abandoned("hang", "it was not asked again")
        try:
            return within(self.time_limit, lambda: self._call(case))
        except Failure as failure:
            self.hung = failure.kind == "hang"
            return failure

    def _call(self, case: Case) -> Any:
        arguments = deepcopy(self._renamed(dict(case), NULL, self.null))
        before = {name: repr(value) for name, value in arguments.items()}
        try:
            answer = self.function(*arguments.values())
            answer = self.task.read(self._renamed(answer, self.null, NULL))
        except Failure:
            raise
        except NotImplementedError:
            raise Failure("unsupported", "it is not implemented") from None
        except (Exception, SystemExit) as error:
            raise Failure("crash", self._described(error, case)) from None
        self.changed_inputs |= {name for name in case if repr(arguments[name]) != before[name]}
        return answer

    def _renamed(self, value: Any, old: Any, new: Any) -> Any:
        return value if old is new else with_keys(lambda key: new if key == old else key, value)

    def _described(self, error: BaseException, case: Case) -> str:
        _, *frames = traceback.extract_tb(error.__traceback__)
        if frames:
            return f"{last_line(error)} (in {frames[-1].name}, line {frames[-1].lineno})"
        return f"{last_line(error)}. The task {self.task.name} passes {', '.join(case)}"


def last_line(error: BaseException) -> str:
    """An error as its traceback would end."""
    return traceback.format_exception_only(error)[-1].strip()[:500]


def within(seconds: float | None, call: Callable[[], Any]) -> Any:
    """The result of `call`, or a `Failure` if it takes longer than so many seconds.

    It runs in a thread of its own, so that we can stop waiting even if it sleeps or is blocked.
    Python in a browser has no threads, and there the page sets the limit.
    """
    if seconds is None or sys.platform == "emscripten":
        return call()
    results: list[Any] = []
    errors: list[BaseException] = []

    def work() -> None:
        try:
            results.append(call())
        except BaseException as error:
            errors.append(error)

    thread = Thread(target=copy_context().run, args=[work], daemon=True)
    thread.start()
    thread.join(seconds)
    for _ in range(IMPORT_GRACE):
        if _is_importing(thread):
            thread.join(seconds)
    if thread.is_alive():
        place = _place(thread)
        Thread(target=_stop, args=[thread], daemon=True).start()
        raise Failure(
            "hang",
            f"no answer in {seconds:g} s{place}. Look for a loop that never ends on this "
            "input. If your code is only slow, raise `time_limit`",
        )
    if errors:
        raise errors[0]
    return results[0]


def _is_importing(thread: Thread) -> bool:
    frame = sys._current_frames().get(thread.ident or 0)
    stack = traceback.walk_stack(frame) if frame else ()
    return any(each.f_code.co_filename.startswith("<frozen importlib") for each, _ in stack)


def _place(thread: Thread) -> str:
    frame = sys._current_frames().get(thread.ident or 0)
    return f" (in {frame.f_code.co_name}, line {frame.f_lineno})" if frame else ""


def _stop(thread: Thread) -> None:
    """Raise `SystemExit` inside a thread, again and again until it has ended.

    Once is not enough: Python ignores an exception that lands in a garbage collector's callback.
    An import is left to finish, since an exception in the middle of one can leave its locks held.
    """
    while thread.is_alive():
        if not _is_importing(thread):
            identifier = ctypes.c_ulong(thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(identifier, ctypes.py_object(SystemExit))
        thread.join(0.2)
