from concurrent.futures import ThreadPoolExecutor

import pytest

from alignbook.experiments.resume import resumable


def test_an_interrupted_experiment_goes_on_where_it_stopped(tmp_path):
    done = []

    def square(n):
        if len(done) == 2 and "stopped" not in done:
            done.append("stopped")
            raise KeyboardInterrupt
        done.append(n)
        return n * n

    with pytest.raises(KeyboardInterrupt):
        resumable(square, [1, 2, 3, 4], folder=tmp_path)
    assert resumable(square, [4, 3, 2, 1], folder=tmp_path) == [16, 9, 4, 1]
    assert done == [1, 2, "stopped", 4, 3]


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b"{}", b"\xff"])
def test_a_damaged_run_is_done_again(tmp_path, damage):
    resumable(abs, [-1], folder=tmp_path)
    next(tmp_path.iterdir()).write_bytes(damage)
    assert resumable(abs, [-1], folder=tmp_path) == [1]


def test_another_context_is_another_run(tmp_path):
    assert resumable(abs, [-1], folder=tmp_path, context="old") == [1]
    assert resumable(str, [-1], folder=tmp_path, context="new") == ["-1"]
    assert resumable(str, [-1], folder=tmp_path, context="old") == [1]


def test_a_failure_on_an_executor_is_raised():
    with ThreadPoolExecutor(1) as threads, pytest.raises(ValueError, match="two"):
        resumable(int, ["1", "two"], executor=threads)
