"""Check a phrase table that another tool made from your corpus and links."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from heapq import nlargest
from typing import Any

from alignbook.alignment.aer import as_links_of_pairs
from alignbook.corpus import Corpus, Links
from alignbook.errors import InputError
from alignbook.formats.moses import HIGHEST_SCORE
from alignbook.inputs import as_corpus, as_list
from alignbook.oracle.compare import Difference, differences
from alignbook.oracle.diagnosis import Explanation, Observations, changes_in, count_mistakes
from alignbook.oracle.files import clues
from alignbook.oracle.files.pruning import follows_a_rule
from alignbook.oracle.files.search import TINY, Allow, Prefilter, judge, size
from alignbook.oracle.shapes import Failure
from alignbook.oracle.tasks.phrases import (
    COUNT_NAMES,
    MOSES_ROUNDING,
    PHRASES,
    WORD_TABLES,
    WORDS,
    PhraseTable,
    columns_of,
)
from alignbook.oracle.variation import ANSWER, Step
from alignbook.oracle.verdict import Verdict
from alignbook.phrases.extraction import MAX_LENGTH
from alignbook.phrases.table import SCORE_NAMES, Entry, no_cycle_search
from alignbook.phrases.weights import link_lexicons
from alignbook.work import Report, chunks, silent

PRUNING = Step[PhraseTable | None]("kept", "pruning")
PRUNED = PRUNING.convention(
    "pruned",
    "Pairs below some count or probability, or all but the best of each x phrase, are left out.",
    ANSWER,
)

SAMPLES = 30
"""So many pairs from all over the table must also come out right before all are tried."""

Pair = tuple[str, str]


@no_cycle_search()
def check_phrases(
    corpus: Corpus,
    links: Sequence[Links],
    entries: Sequence[Entry],
    max_length: int = MAX_LENGTH,
    *,
    log_base: float | None = None,
    allow: Allow = None,
    report: Report = silent,
) -> Verdict:
    """Check the pairs and the four scores, and the counts and inner links if the table has them.

    If the scores were printed as logarithms, give their base: it was those that were rounded.
    """
    corpus, links = as_corpus(corpus), as_links_of_pairs(links)
    if not (entries := as_list(entries, "entries")):
        return Verdict(PHRASES, failure=Failure("garbage", "the table is empty"))
    columns = list(SCORE_NAMES)
    if any(len(entry.counts) == len(COUNT_NAMES) for entry in entries):
        columns += COUNT_NAMES
    if any(entry.links for entry in entries):
        columns.append("links")
    printed = {p for entry in entries for p in entry.scores}
    if log_base:
        printed = {round(math.log(p, log_base), 12) for p in printed if p}
    variations = [MOSES_ROUNDING, PRUNED, *PHRASES.variations]
    task = replace(PHRASES, reference=partial(_pruned, columns=columns), variations=variations)
    task = task.printed_as(map(repr, printed), log_base)
    case = {"corpus": corpus, "links": links, "max_length": max_length}
    observed = Observations(task, [(case, _as_table(entries, columns))])
    if size(corpus) <= TINY:
        return judge(observed, _clues, allow=allow)
    return _judged_by_witnesses(observed, report, allow)


def _clues(verdict: Verdict, wrong: clues.Wrong) -> Iterator[str]:
    """The missing pairs, the extra ones and the wrong numbers in each column, counted."""

    def part(cell: Difference) -> str:
        if cell.actual is None or cell.expected is None:
            return (
                "pairs that are missing"
                if cell.actual is None
                else "pairs that should not be there"
            )
        return f"values of {cell.path[2]}"

    for _, ((x, y, column), _, p) in wrong:
        if column in SCORE_NAMES and p is not None and p > HIGHEST_SCORE:
            yield clues.BrokenLaw(f"Your {column} of `{x} ||| {y}` is {p:g}, which is above 1.")
            break
    once = [(n, c) for n, c in wrong if None not in c[1:] or c.path[2] == SCORE_NAMES[0]]
    yield from clues.by_part(once or wrong, part)


def _judged_by_witnesses(observed: Observations, report: Report, allow: Allow) -> Verdict:
    report("trying the reference")
    if not (witnesses := _witnesses(observed)):
        return Verdict(observed.task)
    observed = replace(observed, worth_trying=_prefilter(observed, witnesses))
    verdict = judge(observed, _clues, True, report, allow)
    assumed = [c for c in verdict.conventions if verdict or c is not PRUNED]
    return replace(verdict, conventions=assumed)


def _as_table(entries: Sequence[Entry], columns: Sequence[str]) -> PhraseTable:
    table: PhraseTable = {}
    for entry in entries:
        x, y = " ".join(entry.x), " ".join(entry.y)
        if len(entry.scores) != len(SCORE_NAMES):
            raise InputError(f"a check needs Moses's four scores, not {len(entry.scores)}")
        if y in table.setdefault(x, {}):
            raise InputError(f"the table has `{x} ||| {y}` twice")
        table[x][y] = columns_of(entry, columns)
    return table


def _pruned(*data: Any, columns: Any, kept: PhraseTable | None = None, **changes: Any) -> Any:
    """The table, without the pairs that `kept` lacks if one rule accounts for all of them."""
    if not kept:
        return PHRASES.reference(*data, columns=columns, **changes)
    table = PHRASES.reference(*data, columns=[*dict.fromkeys([*columns, "c(x,y)"])], **changes)
    drop = follows_a_rule(table, kept)
    return {
        x: {
            y: {name: cells[name] for name in columns}
            for y, cells in row.items()
            if not drop or y in kept.get(x, ())
        }
        for x, row in table.items()
    }


def _rarity(pair: Pair) -> int:
    return min(map(len, pair))


def _witnesses(observed: Observations) -> list[Pair]:
    """Pairs that the reference contradicts: of each kind of fault the longest, being the rarest."""
    kinds: dict[Any, list[Pair]] = {}
    for _, ((x, y, column), ours, theirs) in observed.differences(()):
        kinds.setdefault((column, ours is None, theirs is None), []).append((x, y))
    longest = (nlargest(2, some, key=_rarity) for some in kinds.values())
    return list(dict.fromkeys(pair for some in longest for pair in some))


def _prefilter(observed: Observations, witnesses: Sequence[Pair]) -> Prefilter:
    """An explanation must get the witnesses right. That takes only the sentences holding them."""
    task, ((case, answer),) = observed.task, observed.answers
    corpus, links = case["corpus"], case["links"]
    texts = [f" {' '.join(x)} \n {' '.join(y)} " for x, y in corpus]
    lexicons = cache(lambda make: make(corpus, links))
    y_words = {word for _, y in corpus for word in y}
    foreign = any(y not in y_words for row in answer.values() for y in row if " " not in y)
    only_gaps = not any(y in answer.get(x, ()) for x, y in witnesses)
    listed = [(x, y) for x, row in answer.items() for y in row]
    samples = [max(some, key=_rarity) for some in chunks(listed, len(listed) // SAMPLES + 1)]

    def gets_right(explanation: Explanation, x: str, y: str) -> bool:
        steps = changes_in(explanation)
        w = lexicons(steps.get(WORD_TABLES, link_lexicons))
        some = [n for n, text in enumerate(texts) if f" {x} " in text or f" {y} " in text]
        part = {**case, "corpus": [corpus[n] for n in some], "links": [links[n] for n in some]}
        whole = WORD_TABLES.convention("whole", "", lambda *_: w).also(PRUNING, None)
        ours = task.solve(part, [*explanation, whole], answer).get(x, {}).get(y)
        theirs = answer.get(x, {}).get(y)
        pruned = not theirs and PRUNING in steps
        return pruned or not any(differences(ours, theirs, task.tolerance))

    def possible(explanation: Explanation) -> bool:
        rest = [variation for variation in explanation if variation is not MOSES_ROUNDING]
        mistakes = count_mistakes(explanation)
        if mistakes > 1 or (mistakes and PRUNED in rest):
            return False
        if only_gaps and PRUNED in rest:  # all that is there is right as it stands
            return len(explanation) == 1
        if any(WORDS in variation.changes for variation in rest):  # no sentence holds a stem
            return foreign and len(rest) == 1
        if not rest:  # Moses's rounding is worth a try if it helps at all
            return bool(explanation) and any(gets_right(explanation, *pair) for pair in witnesses)
        return all(gets_right(explanation, *pair) for pair in [*witnesses, *samples])

    return possible
