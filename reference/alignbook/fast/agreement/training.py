"""The E step of `agreement`, on the few links that are still allowed, both directions at once.

Emissions are divided by NULL's, which cancels in every posterior and makes NULL's own equal to 1.
"""

from array import array
from collections.abc import Callable, Collection, ItemsView, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, compress
from operator import mul
from typing import TypeVar

from alignbook.alignment.agreement import training
from alignbook.alignment.agreement.model import FLOOR, Parameters, likely_links, strongest
from alignbook.alignment.agreement.training import State, allowed_links
from alignbook.corpus import Link, LinkPosteriors, Links, Pair
from alignbook.fast.agreement.lattice import Weights, diagonal_posteriors, hmm_posteriors
from alignbook.fast.agreement.ratios import Ratios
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


def beliefs(
    ratios: Ratios,
    jumps: Sequence[Weights],
    pair: Pair,
    own: LinkPosteriors,
    allowed: Collection[Link] | None,
) -> tuple[LinkPosteriors, float]:
    """The twin of `training.Both.beliefs`."""
    x, y = pair
    if allowed is None:
        js, positions = [j for j in range(len(x)) for _ in y], list(range(len(y))) * len(x)
    else:
        js, positions = [j for j, _ in allowed], [i for _, i in allowed]
    forward, reverse, fit = ratios.of_links(pair, own, js, positions)
    if jumps:
        a, fit_x = hmm_posteriors(js, positions, forward, len(x), y, jumps[0])
        b, fit_y = hmm_posteriors(positions, js, reverse, len(y), x, jumps[1])
    else:
        a, fit_x = diagonal_posteriors(js, positions, forward, len(x), len(y))
        b, fit_y = diagonal_posteriors(positions, js, reverse, len(y), len(x))
    q, cells = list(map(mul, a, b)), len(x) * len(y)
    kept = [chance * cells >= FLOOR for chance in q]
    code = "B" if max(len(x), len(y)) <= 256 else "I"
    links = array(code, compress(js, kept)), array(code, compress(positions, kept))
    return Packed(*links, array("d", compress(q, kept))), fit + fit_x + fit_y


class Agreement:
    """The twin of `alignment.agreement.training.Agreement`."""

    def __init__(self, plain: training.Agreement, jobs: int = 1) -> None:
        self.corpus, self.m_step, self.jobs = plain.corpus, plain.m_step, jobs
        shapes = [(len(x), len(y)) for x, y in self.corpus]
        by_shape = sorted(range(len(shapes)), key=shapes.__getitem__, reverse=True)
        self.shards = chunks(by_shape, PAIRS_PER_SHARD)  # pairs of one shape share their priors

    def e_step(self, state: State) -> tuple[State, float]:
        """New beliefs about every pair, from what the other pairs taught."""
        results = self._each(partial(self._expect, *_prepared(state.theta), state))
        return state._replace(beliefs=[q for q, _ in results]), sum(fit for _, fit in results)

    def links(self, theta: Parameters) -> list[Links]:
        """Align any text: the diagonal model proposes links, and the HMM decides among them."""
        return self._each(partial(self._links, *_prepared(theta)))

    def _expect(
        self, ratios: Ratios, jumps: Sequence[Weights], state: State, n: int
    ) -> tuple[LinkPosteriors, float]:
        return beliefs(ratios, jumps, self.corpus[n], state.beliefs[n], allowed_links(state, n))

    def _links(self, ratios: Ratios, jumps: Sequence[Weights], n: int) -> Links:
        proposals = strongest(beliefs(ratios, (), self.corpus[n], {}, None)[0])
        return likely_links(beliefs(ratios, jumps, self.corpus[n], {}, proposals)[0])

    def _each(self, work: Callable[[int], Result]) -> list[Result]:
        """`work(n)` for every pair, in the order of the corpus."""
        results = chain.from_iterable(parallel_map(partial(_listed, work), self.shards, self.jobs))
        found = dict(zip(chain.from_iterable(self.shards), results, strict=True))
        return [found[n] for n in range(len(self.corpus))]


def _prepared(theta: Parameters) -> tuple[Ratios, Sequence[Weights]]:
    return Ratios(theta), list(map(Weights, theta.jumps or ()))


def _listed(work: Callable[[int], Result], shard: Sequence[int]) -> list[Result]:
    return list(map(work, shard))
