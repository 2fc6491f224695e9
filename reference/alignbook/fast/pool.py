"""Objects that stay in their own processes between calls, so that their data need not travel."""

import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

from alignbook.work import KILLED, become_worker

Member = TypeVar("Member")
Result = TypeVar("Result")


class WorkerPool(Generic[Member]):
    """One member from each of `makers`: the first in this process, each other in a new one.

    The processes end when nothing refers to the pool, or when a call fails.

    Examples:
        >>> WorkerPool([lambda: "la casa"]).call(str.split, " ")
        ['la', 'casa']
    """

    def __init__(self, makers: Sequence[Callable[[], Member]]) -> None:
        self.others: list[tuple[Any, Any]] = []
        self.stop = weakref.finalize(self, _stop, self.others)
        self.others.extend(map(_start, makers[1:]))
        self.first = makers[0]()

    def call(self, method: Callable[..., Iterable[Result]], *arguments: Any) -> list[Result]:
        """`method(member, *arguments)` for all the members at once: their results, end to end."""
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
            member = make()
            while True:
                method, arguments = pipe.recv()
                results = list(method(member, *arguments))
                for message in (len(results), *results):  # one at a time: pickling makes copies
                    pipe.send(message)
        except Exception as error:
            pipe.send(error)


def _stop(others: Iterable[tuple[Any, Any]]) -> None:
    for process, _ in others:
        process.kill()
        process.join()
