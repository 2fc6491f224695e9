"""Which words of `x` have been translated, which may come next, and what the rest will cost.

A set of positions is one integer: bit `j` is 1 once `x[j]` is covered. Python prints bit 0 last,
so `0b0011` means that the first two words are done.
"""

from collections.abc import Iterator
from typing import TypeAlias

from alignbook.translation.log_linear import jump
from alignbook.translation.options import Options, Span

Coverage: TypeAlias = int


def bits(start: int, end: int) -> Coverage:
    """The positions of one span.

    Examples:
        >>> bin(bits(1, 3))
        '0b110'
    """
    return (1 << end) - (1 << start)


def first_gap(covered: Coverage) -> int:
    """The first position that is not covered.

    Examples:
        >>> first_gap(0b1011)
        2
    """
    return (covered ^ (covered + 1)).bit_length() - 1


def gaps(covered: Coverage, length: int) -> Iterator[Span]:
    """The runs of words that are still to be translated.

    Examples:
        >>> list(gaps(0b00101, length=5))
        [(1, 2), (3, 5)]
    """
    while (start := first_gap(covered)) < length:
        later = covered >> start
        end = start + first_gap(~later) if later else length
        yield start, end
        covered |= bits(start, end)


def within_limit(span: Span, previous_end: int, gap: int, limit: int) -> bool:
    """The distortion limit: no jump is too long, and neither is the jump back to the first gap.

    Moses has the second condition too. It ensures that every translation can be finished.

    Examples:
        >>> [within_limit((j, j + 1), previous_end=0, gap=0, limit=2) for j in range(4)]
        [True, True, False, False]
    """
    start, end = span
    return jump(previous_end, start) <= limit and (start == gap or jump(end, gap) <= limit)


def future_scores(options: Options, length: int) -> dict[Span, float]:
    r"""An estimate of the best score for each span, whichever way it is cut into phrases.

    $$F(s, e) = \max_{s < m \le e} \; \operatorname{estimate}(s, m) + F(m, e), \qquad F(e, e) = 0$$

    The estimate is that of the span's best option. Books call $-F$ the future cost.
    """
    future = {(end, end): 0.0 for end in range(length + 1)}
    for (start, middle), (best, *_) in sorted(options.items(), reverse=True):
        for end in range(middle, length + 1):
            total = best.estimate + future[middle, end]
            future[start, end] = max(total, future.get((start, end), total))
    return future


def jumps_ahead(covered: Coverage, end: int, length: int) -> int:
    """The distortion still to come, if we go back to the first gap and then straight on.

    Without this estimate (Moore & Quirk, 2007), a hypothesis that skips a word would pay for the
    jump forwards but not yet for the jump back, and so look better than it is.

    Examples:
        >>> jumps_ahead(0b010, end=2, length=3)
        3
    """
    total = 0
    for gap_start, gap_end in gaps(covered, length):
        total, end = total + jump(end, gap_start), gap_end
    return total
