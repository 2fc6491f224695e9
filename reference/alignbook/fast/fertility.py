"""The E step of Models 3, 4 and 5 on the corpus's `Cells`, with the ratios of a `Climber`."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import fsum
from typing import TypeAlias

from alignbook.corpus import Alignment, LinkPosteriors, Pair
from alignbook.fast.cells import Cells, in_batches
from alignbook.fast.climbers import Climber, Climber3, Climber4, Climber5, Lookups
from alignbook.fast.hmm import Trellis
from alignbook.fast.table import Counts
from alignbook.fast.twin import Twin
from alignbook.models import fertility_search as search
from alignbook.models import ibm3, ibm4, ibm5
from alignbook.models.fertility import Parameters, fertility_choice
from alignbook.models.fertility_em import FertilityModel, Tally
from alignbook.models.hill_climbing import Climb, climb, link_posteriors
from alignbook.models.lexicon import Emissions, Posteriors, by_link
from alignbook.probability import log

CLIMBERS: dict[type[FertilityModel], type[Climber]] = {
    ibm3.Model3: Climber3,
    ibm4.Model4: Climber4,
    ibm5.Model5: Climber5,
}

AllCounts: TypeAlias = tuple[Counts, Tally, Parameters]


class Search:
    """The work on one pair at a time, under one set of parameters."""

    def __init__(self, plain: FertilityModel, theta: Parameters) -> None:
        self.plain, self.theta, self.hmm = plain, theta, Trellis(theta.jumps)

    @cached_property
    def lookups(self) -> Lookups:
        """Made in the process that uses them."""
        return Lookups(self.theta)

    def search(
        self, pair: Pair, t: Emissions, guess: Alignment | None = None
    ) -> tuple[Climb, Climber | None]:
        """The twin of `FertilityModel.search`. If there was a climb, its climber is at the top."""
        (x, y), theta = pair, self.theta
        t = search.cautious(t, y, theta)
        guess = guess or self.hmm.best(pair, t)
        if search.searchable(x, y, theta):
            start = search.within_limits(guess, t, search.fertility_limits(x, y, theta))
            climber = CLIMBERS[type(self.plain)](pair, t, start, self.lookups)
            if all(climber.factors()):
                return climb(start, climber.ratios), climber
        return Climb([guess], {(): 1}), None

    def best(self, pair: Pair, t: Emissions) -> Alignment:
        """The summit."""
        return self.search(pair, t)[0].summit

    def posteriors(self, pair: Pair, t: Emissions) -> LinkPosteriors:
        """The probability of each link."""
        return by_link(link_posteriors(self.search(pair, t)[0], len(pair[1])))

    def expect(self, tally: Tally, pair: Pair, t: Emissions) -> Posteriors:
        """The link posteriors. The pair's expected choices are added to the tally."""
        key = search.pair_key(*pair)
        top, climber = self.search(pair, t, self.theta.summits.get(key))
        tally.summits[key] = top.summit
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
        whole.summits |= part.summits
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
