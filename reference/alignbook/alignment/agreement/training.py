"""Training the two directions of `agreement` together, and aligning with the result."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, product
from operator import mul
from typing import NamedTuple

from alignbook.alignment.agreement.backoff import (
    Evidence,
    Frequencies,
    backed_off_probability,
    strength_for,
)
from alignbook.alignment.agreement.model import (
    DIAGONAL,
    Parameters,
    agreed,
    likely_links,
    link_counts,
    strongest,
    transposed_counts,
)
from alignbook.alignment.agreement.word_jumps import WordJumps, count_jumps
from alignbook.alignment.vector import transposed
from alignbook.corpus import Corpus, Link, LinkPosteriors, Links, Pair, Sentence, with_null
from alignbook.models import diagonal, trellis
from alignbook.models.em import Engine, Iteration, em, reference
from alignbook.models.jumps import REACH, Jumps, transition_row
from alignbook.models.lexicon import Emissions, Posteriors
from alignbook.probability import log, normalise

PRUNE_AFTER = 2


class State(NamedTuple):
    """The parameters after `number` iterations, and what each pair contributed to them."""

    theta: Parameters
    beliefs: Sequence[LinkPosteriors]
    number: int = 0


class Direction(NamedTuple):
    """One of the two models, written as if it generated `x` from `y`."""

    evidence: Evidence
    frequencies: Frequencies
    strength: float
    jumps: WordJumps | None

    def emissions(self, pair: Pair, own: LinkPosteriors, allowed: Links) -> Emissions:
        """The lexicon without this pair's `own` links. NULL produces words by their frequency."""
        x, y = pair
        mine = Evidence(link_counts([pair], [own]), self.evidence.spelling)

        def entry(j: int, i: int) -> float:
            known = self.evidence, mine, self.frequencies, self.strength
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


class Both:
    """The E step on one pair: each direction's posteriors, then their product."""

    def __init__(self, theta: Parameters) -> None:
        counts, x_words, y_words, spelling, strength, jumps = theta
        along_y, along_x = jumps or (None, None)
        self.forward = Direction(
            Evidence(counts, spelling), Frequencies(x_words, spelling), strength, along_y
        )
        self.reverse = Direction(
            Evidence(transposed_counts(counts), spelling),
            Frequencies(y_words, spelling),
            strength,
            along_x,
        )

    def beliefs(
        self, pair: Pair, own: LinkPosteriors, allowed: Collection[Link] | None
    ) -> tuple[LinkPosteriors, float]:
        """The agreed links among those `allowed` (`None`: all), and both log-probabilities' sum."""
        x, y = pair
        links = set(product(range(len(x)), range(len(y))) if allowed is None else allowed)
        t = self.forward.emissions((x, y), own, links)
        t_reverse = self.reverse.emissions((y, x), transposed_posteriors(own), transposed(links))
        (a, fit), (b, more) = self.forward.posteriors(t, y), self.reverse.posteriors(t_reverse, x)
        return agreed(a, b), fit + more


def transposed_posteriors(q: LinkPosteriors) -> LinkPosteriors:
    """The same beliefs with the sides exchanged."""
    return {(i, j): chance for (j, i), chance in q.items()}


def allowed_links(state: State, n: int) -> Collection[Link] | None:
    """The links still worth computing in pair `n`. After two iterations, none comes back."""
    if state.theta.jumps:
        return strongest(state.beliefs[n])
    return state.beliefs[n] if state.number >= PRUNE_AFTER else None


@dataclass(frozen=True)
class Agreement:
    """The two steps on one corpus. The HMM takes over after `start_iterations`."""

    corpus: Corpus
    start_iterations: int = 4

    def e_step(self, state: State) -> tuple[State, float]:
        """New beliefs about every pair, from what the other pairs taught."""
        both = Both(state.theta)
        results = [
            both.beliefs(pair, state.beliefs[n], allowed_links(state, n))
            for n, pair in enumerate(self.corpus)
        ]
        return state._replace(beliefs=[q for q, _ in results]), sum(fit for _, fit in results)

    def m_step(self, state: State) -> State:
        """Count the believed links, and the jumps between them once the HMM needs them."""
        theta, beliefs, number = state
        jumps = None
        if number + 1 >= self.start_iterations:
            along_y = count_jumps((y for _, y in self.corpus), beliefs)
            jumps = (
                along_y,
                count_jumps((x for x, _ in self.corpus), map(transposed_posteriors, beliefs)),
            )
        counts = link_counts(self.corpus, beliefs)
        return State(theta._replace(counts=counts, jumps=jumps), beliefs, number + 1)

    def links(self, theta: Parameters) -> list[Links]:
        """Align any text: the diagonal model proposes links, and the HMM decides among them."""
        propose, decide = Both(theta._replace(jumps=None)), Both(theta)
        proposals = (strongest(propose.beliefs(pair, {}, None)[0]) for pair in self.corpus)
        pairs = zip(self.corpus, proposals, strict=True)
        return [likely_links(decide.beliefs(pair, {}, allowed)[0]) for pair, allowed in pairs]


def train(
    corpus: Corpus,
    iterations: int = 2,
    *,
    start_iterations: int = 4,
    spelling: bool = True,
    engine: Engine = reference,
) -> Iterator[Iteration[State]]:
    """From no counts: `start_iterations` of the diagonal model, then `iterations` of the HMM."""
    x_words, y_words = (Counter(chain.from_iterable(p[side] for p in corpus)) for side in (0, 1))
    strength = strength_for(x_words.total() + y_words.total())
    start = State(Parameters({}, x_words, y_words, spelling, strength), [{}] * len(corpus))
    return em(engine(Agreement(corpus, start_iterations)), start, start_iterations + iterations)
