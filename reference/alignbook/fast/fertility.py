"""The E step of Models 3, 4 and 5 on the corpus's `Cells`, with the ratios of a `Climber`."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import compress
from math import fsum
from typing import TypeAlias

from alignbook.corpus import Alignment, LinkPosteriors, Pair
from alignbook.fast.cells import Cells, in_batches
from alignbook.fast.hmm import Trellis
from alignbook.fast.ratios import Climber, Climber3, Climber4, Climber5, Lookups
from alignbook.fast.table import Counts
from alignbook.fast.twin import Twin
from alignbook.models import fertility_search as search
from alignbook.models import ibm3, ibm4, ibm5
from alignbook.models.fertility import Parameters, fertility_choice
from alignbook.models.fertility_em import FertilityModel, Tally
from alignbook.models.hill_climbing import Climb, climb, link_posteriors
from alignbook.models.jumps import Transitions
from alignbook.models.lexicon import Emissions, Posteriors, by_link
from alignbook.models.trellis import trace_back
from alignbook.probability import log

CLIMBERS: dict[type[FertilityModel], type[Climber]] = {
    ibm3.Model3: Climber3,
    ibm4.Model4: Climber4,
    ibm5.Model5: Climber5,
}

AllCounts: TypeAlias = tuple[Counts, Tally, Parameters]


def sparse_viterbi(t: Emissions, moves: Transitions) -> Alignment:
    """The twin of `trellis.viterbi` for emissions that are mostly 0, so that few paths survive."""
    rows = [[1.0] + [0.0] * (len(moves) - 1)]
    alive = {0: 1.0}
    for t_j in t:
        paths = [(p, moves[k]) for k, p in alive.items()]
        alive = {k: p * moves[k][0] * t_j[0] for k, p in alive.items()} if t_j[0] else {}
        for i in compress(range(1, len(t_j)), t_j[1:]):
            jump = max([p * row[i] for p, row in paths], default=0.0) * t_j[i]
            alive[i] = max(alive.get(i, 0.0), jump)
        total = sum(alive.values()) or 1.0
        rows.append([0.0] * len(moves))
        for k in alive:
            rows[-1][k] = alive[k] = alive[k] / total
    return trace_back(rows, t, moves)


class Search:
    """The work on one pair at a time, under one set of parameters."""

    def __init__(self, plain: FertilityModel, theta: Parameters) -> None:
        self.plain, self.theta, self.hmm = plain, theta, Trellis(theta.jumps)

    @cached_property
    def lookups(self) -> Lookups:
        """Made in the process that uses them."""
        return Lookups(self.theta)

    def search(self, pair: Pair, t: Emissions) -> tuple[Climb, Climber | None]:
        """The twin of `FertilityModel.search`. If there was a climb, its climber is at the top."""
        (x, y), theta = pair, self.theta
        t = search.cautious(t, y, theta)
        if search.searchable(x, y, theta):
            guess = sparse_viterbi(search.shortlisted(t), self.hmm.band(len(y)).moves)
            start = search.within_limits(guess, t, search.fertility_limits(x, y, theta))
            climber = CLIMBERS[type(self.plain)](pair, t, start, self.lookups)
            if all(climber.factors()):
                return climb(start, climber.ratios), climber
        return Climb([self.hmm.best(pair, t)], {(): 1}), None

    def best(self, pair: Pair, t: Emissions) -> Alignment:
        """The summit."""
        return self.search(pair, t)[0].summit

    def posteriors(self, pair: Pair, t: Emissions) -> LinkPosteriors:
        """The probability of each link."""
        return by_link(link_posteriors(self.search(pair, t)[0], len(pair[1])))

    def expect(self, tally: Tally, pair: Pair, t: Emissions) -> Posteriors:
        """The link posteriors. The pair's expected choices are added to the tally."""
        top, climber = self.search(pair, t)
        posteriors = link_posteriors(top, len(pair[1]))
        if climber:
            inserted, total = sum(row[0] for row in posteriors), sum(top.neighbourhood.values())
            tally.inserted += inserted
            tally.tosses += len(posteriors) - inserted
            tally.log_likelihood += fsum(map(log, climber.factors())) + log(total)
            for i, cepts, weight in climber.weighted_cepts(top.neighbourhood):
                tally.fertility[fertility_choice(len(cepts[i]), pair[1][i - 1])] += weight
                for choice in self.plain.placement(i, cepts, climber.classes):
                    tally.distortion[choice] += weight
        return posteriors


def merged(tallies: Iterable[Tally]) -> Tally:
    """The sum of the shards' tallies."""
    whole = Tally()
    for part in tallies:
        for choice, count in part.fertility.items():
            whole.fertility[choice] += count
        for choice, count in part.distortion.items():
            whole.distortion[choice] += count
        whole.inserted += part.inserted
        whole.tosses += part.tosses
        whole.log_likelihood += part.log_likelihood
    return whole


class Fertility(Twin[Parameters, AllCounts]):
    """The twin of `Model3`, `Model4` and `Model5`."""

    plain: FertilityModel

    @cached_property
    def cells(self) -> Cells:
        """The corpus, indexed when it is first needed."""
        return Cells(self.corpus, self.jobs)

    def e_step(self, theta: Parameters) -> tuple[AllCounts, float]:
        """The expected counts of words and choices, and the neighbourhoods' log-likelihood."""
        words, tallies = self.cells.expect(theta.lexicon, Tally, Search(self.plain, theta).expect)
        tally = merged(tallies)
        return (words, tally, theta), tally.log_likelihood

    def m_step(self, counts: AllCounts) -> Parameters:
        """Normalise every table."""
        words, tally, before = counts
        return self.plain.estimate(tally, before._replace(lexicon=words.lexicon))

    def posteriors(self, theta: Parameters) -> Iterator[LinkPosteriors]:
        """The probability of each link of each pair."""
        work = Search(self.plain, theta).posteriors
        return in_batches(self.corpus, self.jobs, theta.lexicon, work)

    def best_alignments(self, theta: Parameters) -> list[Alignment]:
        """The summit of each pair."""
        return self.cells.each_pair(theta.lexicon, Search(self.plain, theta).best)
