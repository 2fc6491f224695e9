"""Training two directions together: first two diagonal models, and then two HMMs."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain, product
from operator import mul
from typing import NamedTuple

from alignbook.alignment.agreement.backoff import (
    Frequencies,
    PooledCounts,
    backed_off_probability,
    strength_for,
)
from alignbook.alignment.agreement.model import (
    DIAGONAL,
    Parameters,
    agreed,
    link_counts,
    strongest,
)
from alignbook.alignment.agreement.word_jumps import WordJumps, count_jumps
from alignbook.alignment.confidence import transposed_posteriors
from alignbook.alignment.vector import transposed
from alignbook.corpus import Corpus, Link, LinkPosteriors, Links, Pair, Sentence, with_null
from alignbook.errors import InputError
from alignbook.models import diagonal, trellis
from alignbook.models.jumps import REACH, Jumps, transition_row
from alignbook.models.lexicon import Emissions, Lexicon, Posteriors, estimate_lexicon
from alignbook.models.protocol import AlignmentModel, Trained
from alignbook.probability import log, normalise

PRUNE_AFTER = 2


class Direction(NamedTuple):
    """One of the two models, written as if it generated `x` from `y`."""

    counts: PooledCounts
    frequencies: Frequencies
    strength: float
    jumps: WordJumps | None

    @staticmethod
    def of(theta: Parameters) -> "Direction":
        """The model that generates the `x` side of these parameters."""
        frequencies = Frequencies(theta.x_frequencies, theta.spelling)
        jumps = theta.jumps[0] if theta.jumps else None
        return Direction(
            PooledCounts(theta.counts, theta.spelling), frequencies, theta.strength, jumps
        )

    def emissions(self, pair: Pair, own: LinkPosteriors, allowed: Links) -> Emissions:
        """The lexicon without this pair's `own` links. NULL produces words by their frequency."""
        x, y = pair
        mine = PooledCounts(link_counts([pair], [own]), self.counts.spelling)

        def entry(j: int, i: int) -> float:
            known = self.counts, mine, self.frequencies, self.strength
            return backed_off_probability(x[j], y[i], *known) if (j, i) in allowed else 0.0

        return [
            [self.frequencies.of_all(u), *(entry(j, i) for i in range(len(y)))]
            for j, u in enumerate(x)
        ]

    def posteriors(self, t: Emissions, y: Sentence) -> tuple[Posteriors, float]:
        """The link posteriors and the log-probability, by the HMM or the diagonal model."""
        if self.jumps is None:
            priors = (
                diagonal.position_prior(j + 1, len(y), len(t), DIAGONAL) for j in range(len(t))
            )
            scores = [list(map(mul, prior, t_j)) for prior, t_j in zip(priors, t, strict=True)]
            return list(map(normalise, scores)), sum(log(sum(row)) for row in scores)
        weights = (dict(enumerate(self.jumps.weights(v), -REACH)) for v in with_null(y))
        moves = [transition_row(k, len(y), Jumps(w, DIAGONAL.null)) for k, w in enumerate(weights)]
        return trellis.link_posteriors(t, moves), sum(map(log, trellis.forward(t, moves)[1]))


class BothDirections:
    """The E step on one pair: each direction's posteriors, then their product."""

    def __init__(self, theta: Parameters) -> None:
        self.forward, self.reverse = Direction.of(theta), Direction.of(theta.transposed())

    def posteriors(
        self, pair: Pair, own: LinkPosteriors, allowed: Collection[Link] | None
    ) -> tuple[LinkPosteriors, float]:
        """The agreed posteriors of the `allowed` links, or of all links if that is `None`.

        With them comes the sum of the two directions' log-probabilities of the pair.
        """
        x, y = pair
        links = set(product(range(len(x)), range(len(y))) if allowed is None else allowed)
        t = self.forward.emissions((x, y), own, links)
        t_reverse = self.reverse.emissions((y, x), transposed_posteriors(own), transposed(links))
        x_given_y, log_x = self.forward.posteriors(t, y)
        y_given_x, log_y = self.reverse.posteriors(t_reverse, x)
        return agreed(x_given_y, y_given_x), log_x + log_y


def allowed_links(theta: Parameters, n: int) -> Collection[Link] | None:
    """The links still worth computing in training pair `n`, or `None` for all of them.

    After two iterations, a link that has been dropped is not tried again.
    """
    if theta.jumps:
        return strongest(theta.posteriors[n])
    return theta.posteriors[n] if theta.iteration >= PRUNE_AFTER else None


@dataclass(frozen=True)
class DiagonalAgreement(AlignmentModel[Parameters, Parameters]):
    """The first stage: two diagonal models that agree. With `spelling`, they look inside words."""

    corpus: Corpus
    spelling: bool = True

    def start(self, before: Trained | None = None) -> Parameters:
        """No counts of links yet: only how often each word occurs."""
        x_words = Counter(chain.from_iterable(x for x, _ in self.corpus))
        y_words = Counter(chain.from_iterable(y for _, y in self.corpus))
        strength = strength_for(x_words.total() + y_words.total())
        nothing: list[LinkPosteriors] = [{}] * len(self.corpus)
        return Parameters({}, x_words, y_words, self.spelling, strength, posteriors=nothing)

    def e_step(self, theta: Parameters) -> tuple[Parameters, float]:
        """New posteriors for every pair, from what the other pairs taught."""
        both = BothDirections(theta)
        results = [
            both.posteriors(pair, theta.posteriors[n], allowed_links(theta, n))
            for n, pair in enumerate(self.corpus)
        ]
        return theta._replace(posteriors=[q for q, _ in results]), sum(each for _, each in results)

    def m_step(self, theta: Parameters) -> Parameters:
        """Count each link by its posterior."""
        counts = link_counts(self.corpus, theta.posteriors)
        return theta._replace(counts=counts, iteration=theta.iteration + 1)

    def lexicon(self, theta: Parameters) -> Lexicon:
        """Eq. 16 on the agreed counts, without smoothing. It has no row for NULL."""
        return estimate_lexicon(dict(theta.counts.items()))

    def posteriors(self, theta: Parameters) -> Iterator[LinkPosteriors]:
        """For any text: the diagonal model proposes links, and the HMM, if any, decides."""
        propose, decide = BothDirections(theta._replace(jumps=None)), BothDirections(theta)
        for pair in self.corpus:
            proposed, _ = propose.posteriors(pair, {}, None)
            yield decide.posteriors(pair, {}, strongest(proposed))[0]


@dataclass(frozen=True)
class HmmAgreement(DiagonalAgreement):
    """The second stage: two HMMs that agree. It also counts the jumps between links."""

    def start(self, before: Trained | None = None) -> Parameters:
        """What the first stage learnt, and the jumps between the links that it found."""
        if before is None or not isinstance(before.theta, Parameters):
            raise InputError("HmmAgreement must come after DiagonalAgreement")
        return self._with_jumps(before.theta)

    def m_step(self, theta: Parameters) -> Parameters:
        """Count the links, and the jumps between them."""
        return self._with_jumps(super().m_step(theta))

    def _with_jumps(self, theta: Parameters) -> Parameters:
        along_y = count_jumps((y for _, y in self.corpus), theta.posteriors)
        reverse = map(transposed_posteriors, theta.posteriors)
        return theta._replace(jumps=(along_y, count_jumps((x for x, _ in self.corpus), reverse)))
