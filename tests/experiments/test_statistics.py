import pytest

from alignbook.experiments.statistics import estimate, paired_test, t_critical, t_tails


@pytest.mark.parametrize(
    ("freedom", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (4, 2.776), (9, 2.262), (120, 1.980)]
)
def test_the_printed_table_of_t(freedom, t):
    assert t_critical(freedom) == pytest.approx(t, abs=5e-4)


def test_the_tails_are_scipys():
    stats = pytest.importorskip("scipy.stats")
    for freedom in range(1, 40):
        for t in 0, -0.3, 1, 2.5, 9:
            assert t_tails(t, freedom) == pytest.approx(2 * stats.t.sf(abs(t), freedom), abs=1e-12)


def test_students_own_sleep_data():
    first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0]
    second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4]
    assert paired_test(first, second) == pytest.approx(0.002833, abs=1e-6)
    assert paired_test(first, second, overlap=0.25) > 0.05


def test_too_little_to_go_on():
    assert estimate([2.0]) == (2.0, None, 1)
    assert paired_test([1], [2]) is None
    assert (paired_test([1, 2], [1, 2]), paired_test([1, 2], [2, 3])) == (1, 0)
