"""The order in which symmetrization visits the links."""

from alignbook.alignment import symmetrize


def test_the_scan_order_decides_the_steps():
    crossing = {(0, 1), (1, 0)}
    for heuristic in ("union", "grow-diag-final"):
        steps = symmetrize.steps(crossing, set(), heuristic, symmetrize.ORDERS["moses"])
        assert [step.link for step in steps] == [(1, 0), (0, 1)]
    *_, grown = symmetrize.steps({(0, 0), (0, 1)}, {(0, 0)})
    assert grown == ((0, 1), "grow", (0, 0))
