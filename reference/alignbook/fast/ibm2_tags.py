"""Model 2 with tags, on the twin of Model 2: the tags only change its emissions."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import add
from typing import Any, TypeVar

from alignbook.corpus import Alignment, Given, LinkPosteriors, Pair, with_null
from alignbook.fast import ibm2
from alignbook.fast.cells import in_batches
from alignbook.fast.twin import Twin
from alignbook.models import ibm2_tags
from alignbook.models.ibm2_tags import Parameters, emissions_for_aligning, joint_emissions
from alignbook.models.lexicon import Emissions, Posteriors, by_link, emissions
from alignbook.models.tagger import Tag

Result = TypeVar("Result")


@dataclass
class Tally(ibm2.Tally):
    """What Model 2 counts in one shard, and how often each tag of `y` produced each tag of `x`."""

    tags: dict[tuple[Given, Tag], float] = field(default_factory=partial(defaultdict, float))


def expect(theta: Parameters, tally: Tally, pair: Pair, words: Emissions) -> Posteriors:
    """The link posteriors of one pair, which are also added to the counts of positions and tags."""
    x_tags, y_tags = theta.tags(*pair)
    distinct = list(dict.fromkeys(x_tags))
    by_tag = dict(zip(distinct, emissions(distinct, y_tags, theta.tag_table), strict=True))
    rows = ibm2.expect(
        theta.model2, tally, pair, joint_emissions(words, [by_tag[s] for s in x_tags])
    )
    sums: dict[Tag, Sequence[float]] = {}
    for s, row in zip(x_tags, rows, strict=True):
        sums[s] = list(map(add, sums[s], row)) if s in sums else row
    for s, row in sums.items():
        for t, count in zip(with_null(y_tags), row, strict=True):
            tally.tags[t, s] += count
    return rows


def on_new_text(
    work: Callable[[Any, Pair, Emissions], Result], theta: Parameters, pair: Pair, words: Emissions
) -> Result:
    """Model 2's `work` on one pair of new text, with the tags multiplied into its emissions."""
    return work(theta.model2, pair, emissions_for_aligning(pair, words, theta))


class TaggedModel2(Twin[Parameters, Any]):
    """The twin of `models.ibm2_tags.TaggedModel2`."""

    def __init__(self, plain: ibm2_tags.TaggedModel2, jobs: int = 1) -> None:
        super().__init__(plain, jobs)
        self.model2 = ibm2.Model2(plain.model2, jobs)

    def e_step(self, theta: Parameters) -> tuple[Any, float]:
        """The expected counts of words, positions and tags, and the log-likelihood."""
        words, tallies = self.model2.cells.expect(
            self.lexicon(theta), Tally, partial(expect, theta)
        )
        positions = {key: row for tally in tallies for key, row in tally.positions.items()}
        tags: dict[Given, dict[Tag, float]] = {}
        for tally in tallies:
            for (t, s), count in tally.tags.items():
                if count:
                    row = tags.setdefault(t, {})
                    row[s] = row.get(s, 0) + count
        return ((words, positions), tags), sum(tally.log_likelihood for tally in tallies)

    def m_step(self, counts: Any) -> Parameters:
        """The M step of Model 2's twin, and the plain one for tags."""
        model2, tags = counts
        return self.plain.m_step((({}, {}), tags))._replace(model2=self.model2.m_step(model2))

    def posteriors(self, theta: Parameters) -> Iterator[LinkPosteriors]:
        """The probability of each link of each pair."""
        work = partial(on_new_text, ibm2.posteriors, theta)
        return map(by_link, in_batches(self.corpus, self.jobs, self.lexicon(theta), work))

    def best_alignments(self, theta: Parameters) -> list[Alignment]:
        """The Viterbi alignment of each pair."""
        return self.model2.cells.each_pair(
            self.lexicon(theta), partial(on_new_text, ibm2.best, theta)
        )
