"""Long work: reporting its progress, and sharing it between processes."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

Report: TypeAlias = Callable[[str], None]
"""Receives one line of progress at a time; `print` is one."""

KILLED = "a worker was killed; if memory ran out, try --jobs 1"


def silent(message: str) -> None:
    """The `Report` that says nothing."""


def prefixed(prefix: str, report: Report) -> Report:
    """A report that puts `prefix` before each line, and passes it on."""
    return lambda message: report(prefix + message)


def chunks(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    """Consecutive slices of at most `size` items.

    Examples:
        >>> chunks("abcde", 2)
        ['ab', 'cd', 'e']
    """
    return [items[start : start + size] for start in range(0, len(items), size)]


def parallel_map(
    function: Callable[[Item], Result], items: Sequence[Item], jobs: int
) -> Iterator[Result]:
    """`map(function, items)`, in order, on up to `jobs` processes.

    Each worker receives `function` once, so large shared data belong in it (as a `partial` or a
    bound method) and not in the items. Cut work into items without looking at `jobs`, and the
    result cannot depend on it.
    """
    if min(jobs, len(items)) <= 1:
        yield from map(function, items)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor  # not at every start-up

    pool = ProcessPoolExecutor(min(jobs, len(items)), initializer=_start, initargs=(function,))
    try:
        yield from pool.map(_call, items)
    except BrokenExecutor:
        raise ChildProcessError(KILLED) from None
    finally:
        pool.shutdown(cancel_futures=True)


_function: Callable[[Any], Any]


def _call(item: Any) -> Any:
    return _function(item)


def _start(function: Callable[[Any], Any]) -> None:
    global _function
    _function = function
    become_worker()


def become_worker() -> None:
    """Make this process die quietly on Ctrl-C, and never outlive its parent."""
    import multiprocessing
    import threading

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=follow_parent, daemon=True).start()
