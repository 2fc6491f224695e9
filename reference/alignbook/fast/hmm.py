"""The HMM's E step on the corpus's `Cells`, with the transitions kept as a `Band`."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from alignbook.corpus import Alignment, LinkPosteriors, Pair
from alignbook.fast.band import Band
from alignbook.fast.cells import Cells, in_batches
from alignbook.fast.table import Counts
from alignbook.fast.twin import Twin
from alignbook.models import hmm
from alignbook.models.jumps import JumpCounts, Jumps, estimate_jumps
from alignbook.models.lexicon import Emissions, Posteriors, by_link, with_unknown_words
from alignbook.models.trellis import trace_back
from alignbook.probability import log


@dataclass
class Tally:
    """What one shard has counted besides words: the two parts of `JumpCounts`."""

    taken: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    started: dict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))
    log_likelihood: float = 0.0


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

    def expect(self, tally: Tally, pair: Pair, t: Emissions) -> Posteriors:
        """The link posteriors. The pair's expected jumps are added to the tally."""
        band = self.band(y_length := len(pair[1]))
        forward = band.forward(t)
        tally.log_likelihood += sum(map(log, forward.scales))
        if not (t and all(forward.scales)):
            return []
        words = list(band.backward(t, forward))
        for k, b, count in band.jump_counts(words):
            tally.taken[b] += count
            tally.started[k, y_length] += count
        return [word.posteriors for word in reversed(words)]

    def posteriors(self, pair: Pair, t: Emissions) -> Posteriors:
        """The link posteriors of a pair that may have unknown words."""
        band, t = self.band(len(pair[1])), with_unknown_words(t)
        return [array("d", word.posteriors) for word in band.backward(t, band.forward(t))][::-1]

    def best(self, pair: Pair, t: Emissions) -> Alignment:
        """The Viterbi alignment."""
        band, t = self.band(len(pair[1])), with_unknown_words(t)
        return trace_back(band.best_rows(t), t, band.moves)


class Hmm(Twin[hmm.Parameters, tuple[Counts, JumpCounts, Jumps]]):
    """The twin of `models.hmm.Hmm`."""

    @cached_property
    def cells(self) -> Cells:
        """The corpus, indexed when it is first needed."""
        return Cells(self.corpus, self.jobs)

    def e_step(self, theta: hmm.Parameters) -> tuple[tuple[Counts, JumpCounts, Jumps], float]:
        """The expected counts of words and jumps, and the log-likelihood."""
        words, tallies = self.cells.expect(theta.lexicon, Tally, Trellis(theta.jumps).expect)
        taken = {b: sum(tally.taken[b] for tally in tallies) for b in theta.jumps.weights}
        started = {key: n for tally in tallies for key, n in tally.started.items()}
        log_likelihood = sum(tally.log_likelihood for tally in tallies)
        return (words, JumpCounts(taken, started), theta.jumps), log_likelihood

    def m_step(self, counts: tuple[Counts, JumpCounts, Jumps]) -> hmm.Parameters:
        """A new lexicon and new weights for the jumps."""
        words, jumps, before = counts
        return hmm.Parameters(words.lexicon, estimate_jumps(jumps, before))

    def posteriors(self, theta: hmm.Parameters) -> Iterator[LinkPosteriors]:
        """The probability of each link of each pair."""
        work = Trellis(theta.jumps).posteriors
        return map(by_link, in_batches(self.corpus, self.jobs, theta.lexicon, work))

    def best_alignments(self, theta: hmm.Parameters) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        return self.cells.each_pair(theta.lexicon, Trellis(theta.jumps).best)
