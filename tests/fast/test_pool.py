import multiprocessing
import os
from functools import partial

import pytest

from alignbook.fast.pool import WorkerPool


def remember(member, item):
    member.append(item)
    return [(os.getpid(), list(member))]


def fail_elsewhere(member, here, how):
    return [] if os.getpid() == here else how()


def test_members_keep_their_state_each_in_its_own_process():
    pool = WorkerPool([partial(list, word) for word in "abc"])
    pool.call(remember, 1)
    pids, members = zip(*pool.call(remember, 2), strict=True)
    assert members == (["a", 1, 2], ["b", 1, 2], ["c", 1, 2])
    assert (pids[0], len(set(pids))) == (os.getpid(), 3)
    del pool
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("how", "error"),
    [(partial(os._exit, 1), ChildProcessError), (partial(bytes, 2**62), MemoryError)],
)
def test_a_failure_is_raised_here_and_ends_the_crew(how, error):
    pool = WorkerPool([list] * 3)
    with pytest.raises(error):
        pool.call(fail_elsewhere, os.getpid(), how)
    assert multiprocessing.active_children() == []
    with pytest.raises(ChildProcessError):
        pool.call(remember, 1)
