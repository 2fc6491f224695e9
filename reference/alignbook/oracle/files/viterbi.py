"""Check the links of another tool's HMM against its own tables, or against our HMM.

No two HMM aligners train quite the same model. But given its lexicon and its transitions, the
best path is not a matter of convention, except where paths tie.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from alignbook.alignment.aer import as_links_of_pairs
from alignbook.alignment.vector import to_links, transposed
from alignbook.corpus import NULL, Corpus, Link, Links, Sentence, with_null
from alignbook.errors import InputError
from alignbook.formats.positions import PrintedPositions
from alignbook.formats.tables import PrintedLexicon
from alignbook.inputs import as_corpus
from alignbook.models import trellis
from alignbook.models.jumps import Transitions
from alignbook.models.lexicon import Emissions, emissions, with_unknown_words
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.diagnosis import Observations
from alignbook.oracle.files import clues
from alignbook.oracle.files.search import Allow, is_large, judge, one_mistake
from alignbook.oracle.tasks import hmm
from alignbook.oracle.tasks.hmm_training import ROW, UNIFORM_FIRST, VariedHmm
from alignbook.oracle.tasks.links import ANY_TIE, NEAR_TIE
from alignbook.oracle.tasks.model1 import trained
from alignbook.oracle.tasks.training import SIDES, as_trained
from alignbook.oracle.variation import Step
from alignbook.oracle.verdict import Verdict
from alignbook.probability import log
from alignbook.work import Report, silent

FLOOR = Step[float]("floor", "the lexicon").convention(
    "lexicon-floor", "No word probability is below 1e-7, as in GIZA++ and Thot.", 1e-7
)


def check_viterbi(
    corpus: Corpus,
    links: Sequence[Links],
    lexicon: PrintedLexicon,
    transitions: PrintedPositions,
    report: Report = silent,
    allow: Allow = None,
) -> Verdict:
    """Check that each pair's links are a most probable path under the given tables."""
    corpus, links = as_corpus(corpus), as_links_of_pairs(links)
    printed = Tolerance().printed_as([*lexicon.literals, *transitions.literals])
    slack = NEAR_TIE + 10 ** (1 - printed.digits)
    moves_for = cache(lambda y_length: _moves(transitions.rows, y_length))

    def best_links(
        x: Sentence, y: Sentence, floor: float = 0, prefer: Links | None = None, **changes: Any
    ) -> Links:
        if not (x and y):
            return set()
        moves = moves_for(len(y))
        producers = with_null(y) + [NULL] * (len(moves) - len(y) - 1)
        t = [[max(lexicon.rows.get(v, {}).get(u, 0), floor) for v in producers] for u in x]
        best = to_links([i * (i <= len(y)) for i in hmm.best_path(t, moves, **changes)])
        return (
            prefer if prefer is not None and _ties(prefer, best, t, moves, len(y), slack) else best
        )

    variations = [ANY_TIE, FLOOR, *hmm.VITERBI.mistakes]
    task = replace(hmm.VITERBI, reference=best_links, variations=variations, cell="link {0}")
    answers = [({"x": x, "y": y}, found) for (x, y), found in zip(corpus, links, strict=True)]
    return judge(
        Observations(task, answers, one_mistake),
        lambda verdict, wrong: clues.in_links(corpus, links, {n for n, _ in wrong}),
        is_large(corpus),
        report,
        allow,
    )


def hmm_links(
    corpus: Corpus,
    iterations: int,
    *,
    prefer: Sequence[Links] | None = None,
    write: Callable[[int, int], Link] = lambda j, i: (j, i),
    **changes: Any,
) -> Iterator[Links]:
    """The best links of each pair under our own HMM, or those in `prefer` where they tie."""
    theta = trained(corpus, iterations, **changes)
    steps = {step.keyword for step in (ROW, UNIFORM_FIRST)} & changes.keys()
    model = VariedHmm([], **{name: changes[name] for name in steps})
    moves_for = cache(lambda y_length: model.transitions(y_length, theta.jumps))
    facing = transposed if SIDES.keyword in changes else set
    for n, pair in enumerate(corpus):
        x, y = next(iter(as_trained([pair], **changes)), ((), ()))  # it may have been left out
        t, moves = with_unknown_words(emissions(x, y, theta.lexicon)), moves_for(len(y))
        best = to_links(trellis.viterbi(t, moves))
        if prefer and _ties(facing(prefer[n]), best, t, moves, len(y), NEAR_TIE):
            best = facing(prefer[n])
        yield {write(j, i) for j, i in facing(best)}


def _moves(rows: Mapping[tuple[int, ...], Mapping[int, float]], y_length: int) -> Transitions:
    """The transitions for one length. A NULL state for each word is a state like any other."""
    if (0, y_length) not in rows:
        raise InputError(f"the transitions have no line with k = 0 and l = {y_length}")
    found = [rows.get((k, y_length), {}) for k in range(2 * y_length + 1)]
    size = (2 if any(i > y_length for row in found for i in row) else 1) * y_length + 1
    found = [row or found[k - y_length] if k > y_length else row for k, row in enumerate(found)]
    return [[row.get(i, 0) for i in range(size)] for row in found[:size]]


def _ties(
    links: Links, best: Links, t: Emissions, moves: Transitions, y_length: int, slack: float
) -> bool:
    """Whether these links are as probable as the best, to within a `slack` for each word."""
    if links == best:
        return True
    theirs, ours = (_log_probability(each, t, moves, y_length) for each in (links, best))
    return ours > log(0) and abs(theirs - ours) <= slack * len(t)


def _log_probability(links: Links, t: Emissions, moves: Transitions, y_length: int) -> float:
    """That of the best path with these links: the forward pass, with all other states closed."""
    chosen = {j: i + 1 for j, i in links}
    if len(chosen) < len(links) or not all(j < len(t) and 0 <= i < y_length for j, i in links):
        return log(0)
    allowed = [
        [p * (i * (i <= y_length) == chosen.get(j, 0)) for i, p in enumerate(row)]
        for j, row in enumerate(t)
    ]
    rows, scales = trellis.forward(allowed, moves, max)
    return sum(map(log, scales)) + log(max(rows[-1]))
