"""The HMM's E step on a `Grid`, with the transitions kept as a `Band`."""

from collections import defaultdict
from dataclasses import dataclass, field
from operator import add, mul

from alignbook.alignment import hmm
from alignbook.alignment.jumps import JumpCounts, Jumps, estimate_jumps
from alignbook.alignment.trellis import trace_back
from alignbook.corpus import Alignment, Pair
from alignbook.fast.band import Band
from alignbook.fast.grid import Grid
from alignbook.fast.table import Counts
from alignbook.models.lexicon import Emissions, Posteriors, with_unknown_words
from alignbook.probability import log


@dataclass
class Tally:
    """What one shard has counted besides words."""

    taken: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    started: dict[int, list[float]] = field(default_factory=dict)
    """By the length of `y`, which shards do not have in common, and then by anchor."""
    fit: float = 0.0


@dataclass
class Trellis:
    """The work on one pair. Pairs arrive in order of length, so one `Band` serves many."""

    jumps: Jumps
    last: Band | None = None

    def band(self, y_length: int) -> Band:
        """The transitions for this length."""
        if self.last is None or len(self.last.null) != y_length + 1:
            self.last = Band(y_length, self.jumps)
        return self.last

    def posteriors(self, tally: Tally, pair: Pair, t: Emissions) -> Posteriors:
        """The link posteriors, from a backward pass that counts the jumps as it goes."""
        band = self.band(y_length := len(pair[1]))
        alphas, scales, landings = band.forward(t)
        tally.fit += sum(map(log, scales))
        if not all(scales):
            return [[0.0] * (y_length + 1)] * len(t)
        beta, rows = [1.0] * (y_length + 1), []
        started = tally.started.get(y_length, [0.0] * (y_length + 1))
        for j in reversed(range(len(t))):
            alpha, (null, *words) = alphas[j], t[j]
            by_bucket = band.leave(list(map(mul, beta, [0.0, *words])))
            jump = list(map(sum, zip(*by_bucket, strict=True)))
            stay = [b * p * null for b, p in zip(beta, band.null, strict=True)]
            earlier = list(map(add, stay, jump))
            total = sum(map(mul, alpha, earlier))
            for b, flows in enumerate(by_bucket, -band.reach):
                tally.taken[b] += sum(map(mul, alpha, flows)) / total
            started = [s + a * p / total for s, a, p in zip(started, alpha, jump, strict=True)]
            row = [a * b / total for a, b in zip(landings[j], beta, strict=True)]
            row[0] = sum(map(mul, alpha, stay)) / total
            rows.append(row)
            scale = sum(earlier)
            beta = [each / scale for each in earlier]
        tally.started[y_length] = started
        return rows[::-1]

    def best(self, pair: Pair, t: Emissions) -> Alignment:
        """The Viterbi alignment."""
        band, t = self.band(len(pair[1])), with_unknown_words(t)
        return trace_back(band.forward(t, max)[0], t, band.moves)


class Hmm:
    """The twin of `alignment.hmm.Hmm`."""

    def __init__(self, plain: hmm.Hmm, jobs: int = 1) -> None:
        self.corpus, self.grid = plain.corpus, Grid(plain.corpus, jobs)

    def e_step(self, theta: hmm.Parameters) -> tuple[tuple[Counts, JumpCounts, Jumps], float]:
        """The expected counts of words and jumps, and the log-likelihood."""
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
