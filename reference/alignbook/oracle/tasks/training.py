"""EM for Model 1, with a place for each thing that can go wrong in it."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from alignbook.corpus import (
    NULL,
    Corpus,
    Given,
    Sentence,
    Word,
    possible_pairs,
    swapped,
    vocabulary,
    with_null,
)
from alignbook.models.em import Engine, em, reference
from alignbook.models.ibm1 import Model1, link_posteriors
from alignbook.models.lexicon import (
    Lexicon,
    LexiconCounts,
    Posteriors,
    estimate_lexicon,
    expected_counts,
    lexical_probability,
    uniform_lexicon,
)
from alignbook.oracle.variation import Case, Cost, Step, same
from alignbook.probability import distribution

EQ_14, EQ_16 = "Civera & Juan, Eq. 14", "Civera & Juan, Eq. 16"

Counts = dict[Given, dict[Word, float]]


def after(
    iterations: int, history: Callable[..., Iterator[Any]], *data: Any, **changes: Any
) -> Any:
    """The parameters after so many iterations of `history(*data, **changes)`."""
    return next(islice(history(*data, **changes), max(iterations, 0), None))


def _whole(corpus: Corpus, limit: int) -> Corpus:
    return corpus


def lexicons(
    corpus: Corpus,
    *,
    engine: Engine = reference,
    null: bool = True,
    tokens: Callable[[Corpus], Corpus] = same,
    y_tokens: Callable[[Corpus], Corpus] = same,
    start: Callable[[Corpus, bool, float], Lexicon] = uniform_lexicon,
    one: float = 1,
    sides: Callable[[Corpus], Corpus] = same,
    kept: Callable[[Corpus], Corpus] = same,
    cut: Callable[[Corpus, int], Corpus] = _whole,
    limit: int = 0,
    padded: Callable[[Corpus], Corpus] = same,
    **changes: Any,
) -> Iterator[Lexicon]:
    """The start, and the table after each iteration, without end."""
    corpus = possible_pairs(padded(y_tokens(tokens(cut(kept(sides(corpus)), limit)))), null)
    plain = changes or engine is reference
    steps = VariedSteps(corpus, limit, **changes) if plain else engine(Model1(corpus))
    return (each.parameters for each in em(steps, start(corpus, null, one), sys.maxsize))


@dataclass
class VariedSteps:
    """`Model1`, taken apart so that any part can be exchanged."""

    corpus: Corpus
    limit: int = 0
    batches: Callable[[Corpus, int], list[Corpus]] = lambda corpus, size: [corpus]
    next_corpus: Callable[[Corpus], Corpus] = same
    """What an iteration leaves of the corpus for the next one."""
    posteriors: Callable[[Sentence, Sentence, Lexicon], Posteriors] = link_posteriors
    all_posteriors: Callable[[Corpus, Lexicon], Iterable[Posteriors]] | None = None
    """In place of `posteriors`, for an E step in which one pair affects another."""
    count: Callable[[Corpus, Iterable[Posteriors]], LexiconCounts] = expected_counts
    estimate: Callable[[LexiconCounts], Lexicon] = estimate_lexicon
    reset: bool = True
    wait: bool = True
    """Whether the table stays as it is until the E step is over."""
    counts: Counts = field(default_factory=dict)

    def e_step(self, lexicon: Lexicon) -> tuple[LexiconCounts, float]:
        """The counts. Nobody asks these steps for the likelihood."""
        if self.reset:
            self.counts = {}
        if self.wait:
            for batch in self.batches(self.corpus, self.limit):
                self._add(batch, lexicon)
        else:
            self._add_impatiently(lexicon)
        self.corpus = self.next_corpus(self.corpus)
        return self.counts, 0.0

    def m_step(self, counts: LexiconCounts) -> Lexicon:
        """The new table."""
        return self.estimate(counts)

    def _add(self, corpus: Corpus, lexicon: Lexicon) -> LexiconCounts:
        each = (self.posteriors(x, y, lexicon) for x, y in corpus)
        together = self.all_posteriors
        new = self.count(corpus, together(corpus, lexicon) if together else each)
        for v, row in new.items():
            old = self.counts.setdefault(v, {})
            old.update({u: old.get(u, 0) + count for u, count in row.items()})
        return new

    def _add_impatiently(self, lexicon: Lexicon) -> None:
        totals: dict[Given, float] = {v: sum(row.values()) for v, row in self.counts.items()}

        def latest(u: Word, v: Given) -> float:
            count = self.counts[v].get(u) if v in self.counts else None
            return count / totals[v] if count else lexical_probability(u, v, lexicon)

        for x, y in self.corpus:
            table = {v: {u: latest(u, v) for u in x} for v in with_null(y)}
            for v, row in self._add([(x, y)], table).items():
                totals[v] = totals.get(v, 0) + sum(row.values())


def transposed(table: Any) -> Any:
    """`table[b][a]` for each `table[a][b]`."""
    columns: dict[Any, dict[Any, Any]] = {}
    for a, row in table.items():
        for b, value in row.items():
            columns.setdefault(b, {})[a] = value
    return columns


def without_null(lexicon: Lexicon) -> Lexicon:
    """The rows of the real words."""
    return {v: row for v, row in lexicon.items() if v is not NULL}


def without_x_repeats(corpus: Corpus) -> Corpus:
    """Each x word once in its sentence."""
    return [(vocabulary([x]), y) for x, y in corpus]


def as_trained(
    corpus: Corpus,
    sides: Callable[[Corpus], Corpus] = same,
    kept: Callable[[Corpus], Corpus] = same,
    cut: Callable[[Corpus, int], Corpus] = _whole,
    limit: int = 0,
    **others: Any,
) -> Corpus:
    """The pairs that a model is trained on, given its direction and what it leaves out."""
    return cut(kept(sides(corpus)), limit)


def _uniform_over_partners(corpus: Corpus, null: bool, one: float) -> Lexicon:
    partners: Counts = {}
    for x, y in corpus:
        for v in with_null(y) if null else y:
            partners.setdefault(v, {}).update(dict.fromkeys(x, one))
    return {v: distribution(row) for v, row in partners.items()}


def _from_cooccurrences(corpus: Corpus, null: bool, one: float) -> Lexicon:
    ones = ([[one * null] + [one] * len(y)] * len(x) for x, y in corpus)
    return estimate_lexicon(expected_counts(corpus, ones))


def _from_frequency(corpus: Corpus, null: bool, one: float) -> Lexicon:
    frequency = Counter(v for _, y in corpus for v in with_null(y))
    partners = _uniform_over_partners(corpus, null, one)
    return {v: dict.fromkeys(row, one / frequency[v]) for v, row in partners.items()}


def _has_empty_side(case: Case) -> bool:
    """Without NULL such a pair means nothing, so a program is free to fail on it."""
    return not all(x and y for x, y in case.get("corpus", ()))


HAS_NULL = Step[bool]("null", "the NULL word")
SIDES = Step[Callable[[Corpus], Corpus]]("sides", "the direction")
KEPT = Step[Callable[[Corpus], Corpus]]("kept", "reading the corpus")
START = Step[Callable[[Corpus, bool, float], Lexicon]]("start", "the start")
EXTRA_ITERATIONS = Step[int]("extra", "the number of iterations")
TOKENS = Step[Callable[[Corpus], Corpus]](
    "tokens", "the loop over x", equation=f"{EQ_14} and Eq. 16"
)
Y_TOKENS = Step[Callable[[Corpus], Corpus]]("y_tokens", "the loop over y", equation=TOKENS.equation)
E_STEP = Step[Callable[[Sentence, Sentence, Lexicon], Posteriors]](
    "posteriors", "the E step", Cost.PLAIN_TRAINING, EQ_14
)
RESET = Step[bool]("reset", "the loop over iterations", Cost.PLAIN_TRAINING, EQ_16)
NEXT_CORPUS = Step[Callable[[Corpus], Corpus]]("next_corpus", "the NULL word", Cost.PLAIN_TRAINING)
WAIT = Step[bool]("wait", "the loop over pairs", Cost.PLAIN_TRAINING, EQ_16)
COUNTING = Step[Callable[[Corpus, Iterable[Posteriors]], LexiconCounts]](
    "count", "counting", Cost.PLAIN_TRAINING, EQ_16
)
M_STEP = Step[Callable[[LexiconCounts], Lexicon]](
    "estimate", "the M step", Cost.PLAIN_TRAINING, EQ_16
)

NO_NULL = HAS_NULL.convention(
    "no-null", "The model has no NULL word.", False, may_crash=_has_empty_side
)
DIRECTION = SIDES.convention(
    "other-direction", "The model is of p(y | x), not p(x | y).", swapped, on_request=True
)
COLLINS = START.convention(
    "start-from-partners",
    "Each y word starts uniform over the x words that it meets, 1/n(y), as in Collins's course.",
    _uniform_over_partners,
)
COOCCURRENCES = START.convention(
    "start-from-cooccurrences",
    "Each y word starts in proportion to how often it meets each x word.",
    _from_cooccurrences,
)
FREQUENCY = START.convention(
    "start-from-frequency",
    "Each y word starts with 1/n(y) for every x word, where n(y) is how often it occurs.",
    _from_frequency,
)
FEWER = EXTRA_ITERATIONS.convention(
    "one-iteration-fewer",
    "The last iteration makes no update, as in fast_align and in the links of GIZA++.",
    -1,
)
ONLY_ONE = Step[int]("at_most", "the loop over iterations", equation=EQ_16).mistake(
    "stops-after-one-iteration",
    "More iterations give the same table as one.",
    "Let each E step read the table of the last M step. To test for convergence, copy the old "
    "table first: `previous = table` only gives it a second name.",
    1,
)
MORE = EXTRA_ITERATIONS.convention(
    "one-iteration-more", "Iterations are counted from 0.", 1, on_request=True
)
