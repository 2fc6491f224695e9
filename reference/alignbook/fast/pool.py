"""A pool of worker processes that keep their data between calls.

The standard library's pools give a task to whichever process is free. Model 1 needs each process
to get the same words in every iteration, so that their index is built only once.
"""

import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

from alignbook.work import KILLED, become_worker

Worker = TypeVar("Worker")
Result = TypeVar("Result")


class WorkerPool(Generic[Worker]):
    """Each of `makers` builds one worker: the first in this process, the others in new ones.

    The processes end when nothing refers to the pool, or when a call fails.

    Examples:
        >>> WorkerPool([lambda: "la casa"]).call(str.split, " ")
        ['la', 'casa']
    """

    def __init__(self, makers: Sequence[Callable[[], Worker]]) -> None:
        self.others: list[tuple[Any, Any]] = []
        self.stop = weakref.finalize(self, _stop, self.others)
        self.others.extend(map(_start, makers[1:]))
        self.first = makers[0]()

    def call(self, method: Callable[..., Iterable[Result]], *arguments: Any) -> list[Result]:
        """Run `method(worker, *arguments)` on all workers at once, and join the lists returned."""
        try:
            for _, pipe in self.others:
                pipe.send((method, arguments))
            results = list(method(self.first, *arguments))
            for _, pipe in self.others:
                if isinstance(count := pipe.recv(), Exception):
                    raise count
                results += [pipe.recv() for _ in range(count)]
        except BaseException as error:
            self.stop()  # or a later call would get this one's answers
            if isinstance(error, EOFError | ConnectionError):
                raise ChildProcessError(KILLED) from None
            raise
        return results


def _start(make: Callable[[], Any]) -> tuple[Any, Any]:
    from multiprocessing import Pipe, Process  # not at every start-up

    ours, theirs = Pipe()
    with theirs:
        process = Process(target=_serve, args=(make, theirs), daemon=True)
        process.start()
    return process, ours


def _serve(make: Callable[[], Any], pipe: Any) -> None:
    become_worker()
    with suppress(EOFError, ConnectionError):
        try:
            worker = make()
            while True:
                method, arguments = pipe.recv()
                results = list(method(worker, *arguments))
                for message in (len(results), *results):  # one at a time: pickling makes copies
                    pipe.send(message)
        except Exception as error:
            pipe.send(error)


def _stop(others: Iterable[tuple[Any, Any]]) -> None:
    for process, _ in others:
        process.kill()
        process.join()
