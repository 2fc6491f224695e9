import multiprocessing
import os
from functools import partial
from operator import mul

import pytest

from alignbook.work import parallel_map


@pytest.mark.parametrize("jobs", [1, 3])
def test_results_keep_their_order(jobs):
    assert list(parallel_map(partial(mul, 2), range(7), jobs)) == [0, 2, 4, 6, 8, 10, 12]


def test_a_dead_worker_is_an_error_and_leaves_no_process():
    with pytest.raises(ChildProcessError, match="--jobs 1"):
        list(parallel_map(os._exit, [1, 1, 1], 2))
    assert multiprocessing.active_children() == []
