"""Model 2's E step on a `Grid`. The diagonal model runs on it too."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from alignbook.corpus import Alignment, Pair
from alignbook.fast.grid import Grid
from alignbook.fast.table import Counts
from alignbook.fast.unroll import unrolled
from alignbook.models import ibm2
from alignbook.models.lexicon import Emissions, Posteriors
from alignbook.probability import log

WEIGH = """
def weigh(prior, t, counts):
    (<p#,>), (<t#,>), (<c#,>) = prior, t, counts
    <p# *= t#;>
    if total := <p# +>:
        <p# /= total;>
    return (<p#,>), (<c# + p#,>), total
"""


@dataclass
class Tally:
    """What one shard has counted besides words. Shards have no context in common."""

    positions: dict[ibm2.Context, Sequence[float]] = field(default_factory=dict)
    fit: float = 0.0


def priors(theta: ibm2.Parameters, pair: Pair) -> list[Sequence[float]]:
    """`position_priors` in floats: the row that it falls back on holds exact, slow fractions."""
    rows = ibm2.position_priors(*pair, theta)
    exact = {id(row): row for row in rows if not isinstance(row[-1], float)}
    floats = {key: list(map(float, row)) for key, row in exact.items()}
    return [floats.get(id(row), row) for row in rows]


def posteriors(theta: ibm2.Parameters, tally: Tally, pair: Pair, t: Emissions) -> Posteriors:
    """The link posteriors of one pair, which are also added to the counts of positions."""
    (x, y), rows = pair, []
    weigh, nothing = unrolled(WEIGH, len(y) + 1), (0.0,) * (len(y) + 1)
    for j, (prior, t_j) in enumerate(zip(priors(theta, pair), t, strict=True), 1):
        key = ibm2.context(j, x, y, theta.pooled)
        row, tally.positions[key], total = weigh(prior, t_j, tally.positions.get(key, nothing))
        tally.fit += log(total)
        rows.append(row)
    return rows


def best(theta: ibm2.Parameters, pair: Pair, t: Emissions) -> Alignment:
    """The Viterbi alignment of one pair."""
    return ibm2.best_positions(priors(theta, pair), t)


class Model2:
    """The twin of `models.ibm2.Model2`."""

    def __init__(self, plain: ibm2.Model2, jobs: int = 1) -> None:
        self.corpus, self.pooled, self.grid = plain.corpus, plain.pooled, Grid(plain.corpus, jobs)

    def e_step(self, theta: ibm2.Parameters) -> tuple[tuple[Counts, ibm2.Positions], float]:
        """The expected counts of words and positions, and the log-likelihood."""
        self.grid.compile(WEIGH)
        words, tallies = self.grid.expect(theta.lexicon, Tally, partial(posteriors, theta))
        positions = {key: row for tally in tallies for key, row in tally.positions.items()}
        return (words, positions), sum(tally.fit for tally in tallies)

    def m_step(self, counts: tuple[Counts, ibm2.Positions]) -> ibm2.Parameters:
        """Normalise both tables."""
        words, positions = counts
        return ibm2.Parameters(words.lexicon, ibm2.estimate_positions(positions), self.pooled)

    def best_alignments(self, theta: ibm2.Parameters) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        return self.grid.decode(theta.lexicon, partial(best, theta))
