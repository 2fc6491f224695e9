"""Approximate EM for Models 3, 4 and 5: climb to a summit, and count over its neighbourhood.

Fertility ties the words' choices together, so the sum over alignments has no shortcut. A pair
that is too long to search, or that no alignment explains, keeps the HMM's alignment and teaches
only the lexicon.
"""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from math import fsum, inf
from typing import TypeAlias

from alignbook.corpus import Alignment, Corpus, LinkPosteriors, Pair
from alignbook.errors import InputError
from alignbook.inputs import as_number
from alignbook.models import fertility_search as search
from alignbook.models import hmm
from alignbook.models.choices import Choice, estimate_choices
from alignbook.models.fertility import (
    Cepts,
    PairClasses,
    PairKey,
    Parameters,
    cepts_of,
    distortion_factors,
    fertility_choice,
    pair_classes,
    placements,
    word_factors,
)
from alignbook.models.hill_climbing import (
    Climb,
    Ratios,
    changed,
    climb,
    link_posteriors,
    moves,
    swaps,
)
from alignbook.models.jumps import transitions
from alignbook.models.lexicon import (
    Emissions,
    LexiconCounts,
    by_link,
    emissions,
    estimate_lexicon,
    expected_counts,
)
from alignbook.models.protocol import AlignmentModel, Trained
from alignbook.models.trellis import viterbi
from alignbook.probability import Probability, log


@dataclass
class Tally:
    """What the E step counts besides words."""

    fertility: dict[Choice, float] = field(default_factory=lambda: defaultdict(int))
    distortion: dict[Choice, float] = field(default_factory=lambda: defaultdict(int))
    inserted: float = 0
    """The words that NULL produced."""
    tosses: float = 0
    """The other words, after each of which NULL could have inserted one."""
    log_likelihood: float = 0
    summits: dict[PairKey, Alignment] = field(default_factory=dict)


Counts: TypeAlias = tuple[LexiconCounts, Tally, Parameters]
"""The counts of words and of choices, and the parameters under which they were counted."""


@dataclass(frozen=True)
class FertilityModel(AlignmentModel[Parameters, Counts]):
    """The steps of EM on one corpus. Models 3, 4 and 5 each add their own `placement`."""

    corpus: Corpus
    p1: Probability | None = 0.01
    """The chance of an insertion by NULL, or `None` to learn it."""
    smoothing: float = 128
    """The $s$ of `estimate_choices` and `estimate_trust`. With 0, the M step is Brown et al.'s."""

    def __post_init__(self) -> None:
        if self.p1 is not None and not 0 < as_number(self.p1, "p1") < 1:
            raise InputError("`p1` must be above 0 and below 1")
        if not 0 <= as_number(self.smoothing, "smoothing") < inf:
            raise InputError("`smoothing` must be a finite number, and at least 0")

    @staticmethod
    @abstractmethod
    def placement(i: int, cepts: Cepts, classes: PairClasses) -> list[Choice]:
        """The choices that put the words of $y_i$ in their places."""

    def orderings(self, phi: int) -> int:
        """In how many orders `phi` words can be placed. By default, only from left to right."""
        return 1

    def log_joint(self, pair: Pair, t: Emissions, theta: Parameters, a: Alignment) -> float:
        r"""$\log p(x, a \mid y)$, with the emissions `t` in place of the lexicon."""
        x, y = pair
        orderings = [self.orderings(len(cept)) for cept in cepts_of(a, len(y))[1:]]
        distortions = distortion_factors(x, a, y, theta, self.placement)
        return fsum(map(log, [*word_factors(a, y, t, theta), *orderings, *distortions]))

    def ratios(self, pair: Pair, t: Emissions, theta: Parameters, a: Alignment, j: int) -> Ratios:
        """The changes of word `j` that are plausible by their words alone, and then as a whole."""
        _, y = pair

        def log_words(b: Alignment) -> float:
            return fsum(map(log, word_factors(b, y, t, theta)))

        changes = list(search.plausible_ratios(a, moves(a, j, len(y)) + swaps(a, j), log_words))
        return search.plausible_ratios(a, changes, partial(self.log_joint, pair, t, theta))

    def search(
        self, pair: Pair, theta: Parameters, guess: Alignment | None = None
    ) -> tuple[Climb, float]:
        """The climb from a `guess`, or else from the HMM's, and its summit's log-probability."""
        x, y = pair
        t = search.cautious(emissions(x, y, theta.lexicon), y, theta)
        guess = guess or viterbi(t, transitions(len(y), theta.jumps))
        if search.searchable(x, y, theta):
            start = search.within_limits(guess, t, search.fertility_limits(x, y, theta))
            if self.log_joint(pair, t, theta, start) > -inf:
                top = climb(start, partial(self.ratios, pair, t, theta))
                return top, self.log_joint(pair, t, theta, top.summit)
        return Climb([guess], {(): 1}), -inf

    def count(
        self, tally: Tally, pair: Pair, theta: Parameters, a: Alignment, weight: float
    ) -> None:
        """Add the choices that make one alignment to the tally, each `weight` times."""
        x, y = pair
        phi = [len(cept) for cept in cepts_of(a, len(y))]
        for i, v in enumerate(y, 1):
            tally.fertility[fertility_choice(phi[i], v)] += weight
        for choice in placements(a, pair_classes(x, y, theta), self.placement):
            tally.distortion[choice] += weight
        tally.inserted += weight * phi[0]
        tally.tosses += weight * (len(x) - phi[0])

    def e_step(self, theta: Parameters) -> tuple[Counts, float]:
        """Count each summit and its neighbours. The log-likelihood is that of these alone."""
        tally, posteriors = Tally(), []
        for x, y in self.corpus:
            key = search.pair_key(x, y)
            top, log_summit = self.search((x, y), theta, theta.summits.get(key))
            tally.summits[key] = top.summit
            posteriors.append(link_posteriors(top, len(y)))
            if log_summit > -inf:
                total = sum(top.neighbourhood.values())
                tally.log_likelihood += log_summit + log(total)
                for change, ratio in top.neighbourhood.items():
                    self.count(tally, (x, y), theta, changed(top.summit, change), ratio / total)
        return (expected_counts(self.corpus, posteriors), tally, theta), tally.log_likelihood

    def m_step(self, counts: Counts) -> Parameters:
        """Normalise every table."""
        words, tally, before = counts
        return self.estimate(tally, before._replace(lexicon=estimate_lexicon(words)))

    def estimate(self, tally: Tally, before: Parameters) -> Parameters:
        """The M step for everything but the lexicon."""
        learn_p1 = self.p1 is None and tally.tosses
        return before._replace(
            fertility=estimate_choices(tally.fertility, self.smoothing),
            distortion=estimate_choices(tally.distortion, self.smoothing),
            p1=tally.inserted / tally.tosses if learn_p1 else before.p1,
            summits=tally.summits,
        )

    def inherited(self, before: Trained) -> Parameters:
        """What is kept from the stage before: its lexicon, and its jumps and classes, if any."""
        jumps = getattr(before.theta, "jumps", hmm.with_uniform_jumps(before.lexicon).jumps)
        return Parameters(
            before.lexicon,
            fertility={},
            distortion={},
            p1=(self.p1 or 0.5) if jumps.null else 0,
            x_classes=getattr(before.theta, "x_classes", {}),
            y_classes=getattr(before.theta, "y_classes", {}),
            trust=search.estimate_trust(self.corpus, self.smoothing),
            jumps=jumps,
        )

    def start(self, before: Trained | None = None) -> Parameters:
        """Count the summits, or the best alignments, of the stage before as if they were true."""
        before = before or Trained(untrained := hmm.Hmm(self.corpus), untrained.start())
        theta, tally = self.inherited(before), Tally()
        keys = [search.pair_key(x, y) for x, y in self.corpus]
        tally.summits = getattr(before.theta, "summits", {})
        if not all(key in tally.summits for key in keys):
            tally.summits = dict(zip(keys, before.best_alignments(), strict=True))
        for x, y in keys:
            a, limits = tally.summits[x, y], search.fertility_limits(x, y, theta)
            possible = all(a.count(i) <= limit for i, limit in enumerate(limits))
            if possible and search.searchable(x, y, theta):
                self.count(tally, (x, y), theta, a, 1)
        return self.estimate(tally, theta)

    def best_alignments(self, theta: Parameters) -> list[Alignment]:
        """The summit of each pair."""
        return [self.search(pair, theta)[0].summit for pair in self.corpus]

    def posteriors(self, theta: Parameters) -> Iterator[LinkPosteriors]:
        """The probability of each link within the neighbourhood of its pair's summit."""
        for x, y in self.corpus:
            yield by_link(link_posteriors(self.search((x, y), theta)[0], len(y)))
