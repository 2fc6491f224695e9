"""The E step of `agreement`, on the few links that are still allowed, both directions at once.

Emissions are divided by NULL's, which cancels in every posterior and makes NULL's own equal to 1.
"""

from array import array
from collections.abc import Callable, Collection, ItemsView, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import chain, compress
from operator import mul
from typing import TypeVar

from alignbook.alignment.agreement.model import FLOOR, Parameters, strongest
from alignbook.alignment.agreement.training import allowed_links
from alignbook.corpus import Link, LinkPosteriors, Pair
from alignbook.fast.agreement.lattice import Weights, diagonal_posteriors, hmm_posteriors
from alignbook.fast.agreement.ratios import Ratios
from alignbook.fast.twin import Twin
from alignbook.work import chunks, parallel_map

PAIRS_PER_SHARD = 250

Result = TypeVar("Result")


class Packed(Mapping[Link, float]):
    """`LinkPosteriors` in three arrays. Going through them is quick, and looking one up is not."""

    __slots__ = ("chances", "js", "positions")

    def __init__(
        self, js: Sequence[int], positions: Sequence[int], chances: Sequence[float]
    ) -> None:
        self.js, self.positions, self.chances = js, positions, chances

    def items(self) -> ItemsView[Link, float]:
        """Each link with its chance."""
        return zip(self, self.chances, strict=True)  # type: ignore[return-value]

    def __iter__(self) -> Iterator[Link]:
        return zip(self.js, self.positions, strict=True)

    def __len__(self) -> int:
        return len(self.chances)

    def __getitem__(self, link: Link) -> float:
        return dict(self.items())[link]


def pair_posteriors(
    ratios: Ratios,
    jumps: Sequence[Weights],
    pair: Pair,
    own: LinkPosteriors,
    allowed: Collection[Link] | None,
) -> tuple[LinkPosteriors, float]:
    """The twin of `training.BothDirections.posteriors`."""
    x, y = pair
    if allowed is None:
        js, positions = [j for j in range(len(x)) for _ in y], list(range(len(y))) * len(x)
    else:
        js, positions = [j for j, _ in allowed], [i for _, i in allowed]
    forward, reverse, log_null = ratios.of_links(pair, own, js, positions)
    if jumps:
        a, log_x = hmm_posteriors(js, positions, forward, len(x), y, jumps[0])
        b, log_y = hmm_posteriors(positions, js, reverse, len(y), x, jumps[1])
    else:
        a, log_x = diagonal_posteriors(js, positions, forward, len(x), len(y))
        b, log_y = diagonal_posteriors(positions, js, reverse, len(y), len(x))
    q, cells = list(map(mul, a, b)), len(x) * len(y)
    kept = [chance * cells >= FLOOR for chance in q]
    code = "B" if max(len(x), len(y)) <= 256 else "I"
    links = array(code, compress(js, kept)), array(code, compress(positions, kept))
    return Packed(*links, array("d", compress(q, kept))), log_null + log_x + log_y


class Agreement(Twin[Parameters, Parameters]):
    """The twin of both stages in `alignment.agreement.training`."""

    def e_step(self, theta: Parameters) -> tuple[Parameters, float]:
        """New posteriors for every pair, from what the other pairs taught."""
        results = self._each(partial(self._expect, *_prepared(theta), theta))
        return theta._replace(posteriors=[q for q, _ in results]), sum(log for _, log in results)

    def posteriors(self, theta: Parameters) -> list[LinkPosteriors]:
        """For any text: the diagonal model proposes links, and the HMM, if any, decides."""
        return self._each(partial(self._decide, *_prepared(theta)))

    @cached_property
    def shards(self) -> list[Sequence[int]]:
        """The pairs' numbers in groups. Pairs of equal lengths go together, to reuse priors."""
        shapes = [(len(x), len(y)) for x, y in self.corpus]
        by_shape = sorted(range(len(shapes)), key=shapes.__getitem__, reverse=True)
        return chunks(by_shape, PAIRS_PER_SHARD)

    def _expect(
        self, ratios: Ratios, jumps: Sequence[Weights], theta: Parameters, n: int
    ) -> tuple[LinkPosteriors, float]:
        own, allowed = theta.posteriors[n], allowed_links(theta, n)
        return pair_posteriors(ratios, jumps, self.corpus[n], own, allowed)

    def _decide(self, ratios: Ratios, jumps: Sequence[Weights], n: int) -> LinkPosteriors:
        proposed, _ = pair_posteriors(ratios, (), self.corpus[n], {}, None)
        return pair_posteriors(ratios, jumps, self.corpus[n], {}, strongest(proposed))[0]

    def _each(self, work: Callable[[int], Result]) -> list[Result]:
        """`work(n)` for every pair, in the order of the corpus."""
        results = chain.from_iterable(parallel_map(partial(_listed, work), self.shards, self.jobs))
        found = dict(zip(chain.from_iterable(self.shards), results, strict=True))
        return [found[n] for n in range(len(self.corpus))]


def _prepared(theta: Parameters) -> tuple[Ratios, Sequence[Weights]]:
    return Ratios(theta), list(map(Weights, theta.jumps or ()))


def _listed(work: Callable[[int], Result], shard: Sequence[int]) -> list[Result]:
    return list(map(work, shard))
