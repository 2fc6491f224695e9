import multiprocessing
import os
from functools import partial

import pytest

from alignbook.fast.crew import Crew


def remember(member, item):
    member.append(item)
    return [(os.getpid(), list(member))]


def fail_elsewhere(member, here, how):
    return [] if os.getpid() == here else how()


def test_members_keep_their_state_each_in_its_own_process():
    crew = Crew([partial(list, word) for word in "abc"])
    crew.call(remember, 1)
    pids, members = zip(*crew.call(remember, 2), strict=True)
    assert members == (["a", 1, 2], ["b", 1, 2], ["c", 1, 2])
    assert (pids[0], len(set(pids))) == (os.getpid(), 3)
    del crew
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("how", "error"),
    [(partial(os._exit, 1), ChildProcessError), (partial(bytes, 2**62), MemoryError)],
)
def test_a_failure_is_raised_here_and_ends_the_crew(how, error):
    crew = Crew([list] * 3)
    with pytest.raises(error):
        crew.call(fail_elsewhere, os.getpid(), how)
    assert multiprocessing.active_children() == []
    with pytest.raises(ChildProcessError):
        crew.call(remember, 1)
