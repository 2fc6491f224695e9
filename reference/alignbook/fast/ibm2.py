"""Model 2's E step, on the corpus's `Cells`."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from operator import add, mul

from alignbook.corpus import Alignment, LinkPosteriors, Pair
from alignbook.fast.cells import Cells, in_batches
from alignbook.fast.table import Counts
from alignbook.fast.twin import Twin
from alignbook.models import ibm2
from alignbook.models.lexicon import Emissions, Posteriors, by_link
from alignbook.probability import log, normalise


@dataclass
class Tally:
    """What one shard has counted besides words. No two shards count the same context."""

    positions: dict[ibm2.Context, Sequence[float]] = field(default_factory=dict)
    log_likelihood: float = 0.0


def priors(theta: ibm2.Parameters, pair: Pair) -> list[Sequence[float]]:
    """`position_priors` in floats. For an unseen context it gives fractions, which are slow."""
    rows = ibm2.position_priors(*pair, theta)
    exact = {id(row): row for row in rows if not isinstance(row[-1], float)}
    floats = {key: list(map(float, row)) for key, row in exact.items()}
    return [floats.get(id(row), row) for row in rows]


def expect(theta: ibm2.Parameters, tally: Tally, pair: Pair, t: Emissions) -> Posteriors:
    """The link posteriors of one pair, which are also added to the counts of positions."""
    (x, y), rows, counts = pair, [], tally.positions
    for j, (prior, t_j) in enumerate(zip(priors(theta, pair), t, strict=True), 1):
        scores = list(map(mul, prior, t_j))
        total = sum(scores)
        row = [score / total for score in scores] if total else scores
        key = ibm2.context(j, x, y, theta.pooled)
        counts[key] = list(map(add, counts[key], row)) if key in counts else row
        tally.log_likelihood += log(total)
        rows.append(row)
    return rows


def posteriors(theta: ibm2.Parameters, pair: Pair, t: Emissions) -> Posteriors:
    """The link posteriors of one pair that may have unknown words."""
    rows = ibm2.scores_for_aligning(priors(theta, pair), t)
    return [array("d", normalise(scores)) for scores in rows]


def best(theta: ibm2.Parameters, pair: Pair, t: Emissions) -> Alignment:
    """The Viterbi alignment of one pair."""
    return ibm2.best_positions(priors(theta, pair), t)


class Model2(Twin[ibm2.Parameters, tuple[Counts, ibm2.Positions]]):
    """The twin of `models.ibm2.Model2`."""

    @cached_property
    def cells(self) -> Cells:
        """The corpus, indexed when it is first needed."""
        return Cells(self.corpus, self.jobs)

    def e_step(self, theta: ibm2.Parameters) -> tuple[tuple[Counts, ibm2.Positions], float]:
        """The expected counts of words and positions, and the log-likelihood."""
        words, tallies = self.cells.expect(theta.lexicon, Tally, partial(expect, theta))
        positions = {key: row for tally in tallies for key, row in tally.positions.items()}
        return (words, positions), sum(tally.log_likelihood for tally in tallies)

    def m_step(self, counts: tuple[Counts, ibm2.Positions]) -> ibm2.Parameters:
        """The plain M step for positions. The lexicon is divided when it is next read."""
        words, positions = counts
        return self.plain.m_step(({}, positions))._replace(lexicon=words.lexicon)

    def posteriors(self, theta: ibm2.Parameters) -> Iterator[LinkPosteriors]:
        """The probability of each link of each pair."""
        work = partial(posteriors, theta)
        return map(by_link, in_batches(self.corpus, self.jobs, theta.lexicon, work))

    def best_alignments(self, theta: ibm2.Parameters) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        return self.cells.each_pair(theta.lexicon, partial(best, theta))
