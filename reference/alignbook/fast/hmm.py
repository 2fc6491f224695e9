"""The HMM's E step on a `Grid`, with the transitions kept as a `Band`."""

from collections import defaultdict
from dataclasses import dataclass, field

from alignbook.corpus import Alignment, Pair
from alignbook.fast.band import Band, templates
from alignbook.fast.grid import Grid
from alignbook.fast.table import Counts
from alignbook.models import hmm
from alignbook.models.jumps import JumpCounts, Jumps, estimate_jumps
from alignbook.models.lexicon import Emissions, Posteriors, with_unknown_words
from alignbook.models.trellis import Row, trace_back
from alignbook.probability import log


@dataclass
class Tally:
    """What one shard has counted besides words."""

    taken: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    started: dict[int, Row] = field(default_factory=dict)
    """By the length of `y`, which shards do not have in common, and then by anchor."""
    fit: float = 0.0


@dataclass
class Trellis:
    """The work on one pair. Pairs arrive in order of length, so one `Band` serves many."""

    jumps: Jumps
    last: Band | None = None

    def band(self, y_length: int) -> Band:
        """The transitions for this length."""
        if self.last is None or len(self.last.moves) != y_length + 1:
            self.last = Band(y_length, self.jumps)
        return self.last

    def posteriors(self, tally: Tally, pair: Pair, t: Emissions) -> Posteriors:
        """The link posteriors, from a backward pass that counts the jumps as it goes."""
        band = self.band(y_length := len(pair[1]))
        forward = band.forward(t)
        tally.fit += sum(map(log, forward.scales))
        if not all(forward.scales):
            return []
        started = tally.started.get(y_length, [0.0] * (y_length + 1))
        rows, taken, tally.started[y_length] = band.backward(t, forward, started)
        for b, count in enumerate(taken, -band.reach):
            tally.taken[b] += count
        return rows

    def best(self, pair: Pair, t: Emissions) -> Alignment:
        """The Viterbi alignment."""
        band, t = self.band(len(pair[1])), with_unknown_words(t)
        return trace_back(band.forward(t, best=True).alphas, t, band.moves)


class Hmm:
    """The twin of `models.hmm.Hmm`."""

    def __init__(self, plain: hmm.Hmm, jobs: int = 1) -> None:
        self.corpus, self.grid = plain.corpus, Grid(plain.corpus, jobs)

    def e_step(self, theta: hmm.Parameters) -> tuple[tuple[Counts, JumpCounts, Jumps], float]:
        """The expected counts of words and jumps, and the log-likelihood."""
        sums, _, backward = templates(theta.jumps.reach)
        self.grid.compile(sums, backward)
        words, tallies = self.grid.expect(theta.lexicon, Tally, Trellis(theta.jumps).posteriors)
        taken = {b: sum(tally.taken[b] for tally in tallies) for b in theta.jumps.weights}
        started = {
            (k, y_length): count
            for tally in tallies
            for y_length, counts in tally.started.items()
            for k, count in enumerate(counts)
        }
        return (words, JumpCounts(taken, started), theta.jumps), sum(each.fit for each in tallies)

    def m_step(self, counts: tuple[Counts, JumpCounts, Jumps]) -> hmm.Parameters:
        """A new lexicon and new weights for the jumps."""
        words, jumps, before = counts
        return hmm.Parameters(words.lexicon, estimate_jumps(jumps, before))

    def best_alignments(self, theta: hmm.Parameters) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        return self.grid.decode(theta.lexicon, Trellis(theta.jumps).best)
