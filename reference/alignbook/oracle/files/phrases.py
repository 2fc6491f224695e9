"""Check a phrase table that another tool made from your corpus and links."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import Any

from alignbook.corpus import Corpus, Links
from alignbook.errors import InputError
from alignbook.oracle.compare import differences
from alignbook.oracle.diagnosis import Evidence, Explanation
from alignbook.oracle.files.judge import TINY, announced, judge, size, with_settings
from alignbook.oracle.task import ANSWER, Case, Task, convention
from alignbook.oracle.tasks.phrases import (
    COUNT_NAMES,
    MOSES_ROUNDING,
    PHRASES,
    PhraseTable,
    columns_of,
)
from alignbook.oracle.verdict import Verdict
from alignbook.phrases.extraction import MAX_LENGTH
from alignbook.phrases.table import SCORE_NAMES, Entry, no_cycle_search
from alignbook.phrases.weights import link_lexicons
from alignbook.work import Report, silent

PRUNED = convention(
    "pruned",
    "Pairs below some count or probability, or all but the best of each x phrase, are left out.",
    kept=ANSWER,
)

WITNESSES = 4
"""How many of the pairs that differ an explanation must get right before it is tried in full."""


@no_cycle_search()
def check_phrases(
    corpus: Corpus,
    links: Sequence[Links],
    entries: Sequence[Entry],
    max_length: int = MAX_LENGTH,
    *,
    report: Report = silent,
) -> Verdict:
    """Check the pairs and the four scores, and the counts and inner links if the table has them."""
    columns = [
        *SCORE_NAMES,
        *(COUNT_NAMES if any(len(entry.counts) == 3 for entry in entries) else ()),
        *(["links"] if any(entry.links for entry in entries) else []),
    ]
    answer = _as_table(entries, columns)
    task = replace(
        PHRASES, reference=_pruned, variations=[MOSES_ROUNDING, PRUNED, *PHRASES.variations]
    )
    task = with_settings(task, columns=columns)
    task = task.printed_as({repr(p) for entry in entries for p in entry.scores})
    case = {"corpus": corpus, "links": links, "max_length": max_length}
    evidence = Evidence(task, [(case, answer)])
    if not entries:
        return judge(replace(evidence, worth_trying=lambda _: False), "The table is empty.")
    if size(corpus) <= TINY:
        return judge(evidence)
    report("trying the reference")
    wrong = [cell.path[:2] for _, cell in islice(evidence.differences(()), 1000)]
    if not wrong:
        return Verdict(task)
    screen = announced(_screen(task, case, answer, wrong), report)
    return judge(replace(evidence, worth_trying=screen, thorough=False))


def _as_table(entries: Sequence[Entry], columns: Sequence[str]) -> PhraseTable:
    table: PhraseTable = {}
    for entry in entries:
        x, y = " ".join(entry.x), " ".join(entry.y)
        if len(entry.scores) != len(SCORE_NAMES):
            raise InputError(
                f"a check needs Moses's four scores, but `{x} ||| {y}` has {len(entry.scores)}"
            )
        if y in table.setdefault(x, {}):
            raise InputError(f"the table has `{x} ||| {y}` twice")
        table[x][y] = columns_of(entry, columns)
    return table


def _pruned(
    *data: Any, kept: PhraseTable | None = None, columns: Any, **changes: Any
) -> PhraseTable:
    """The table, without the pairs that `kept` lacks if one rule accounts for all of them."""
    if not kept:
        return PHRASES.reference(*data, columns=columns, **changes)  # type: ignore[no-any-return]
    table = PHRASES.reference(*data, columns=[*dict.fromkeys([*columns, "c(x,y)"])], **changes)
    cells = [(y in kept.get(x, ()), each) for x, row in table.items() for y, each in row.items()]
    drop = any(_below(cells, name) for name in ("c(x,y)", "p(x|y)", "p(y|x)")) or _best_few(
        table, kept
    )
    return {
        x: {
            y: {name: each[name] for name in columns}
            for y, each in row.items()
            if not drop or y in kept.get(x, ())
        }
        for x, row in table.items()
    }


def _below(cells: Sequence[tuple[bool, Any]], column: str, ties: bool = False) -> bool:
    """Whether, in this column, every pair that is left out is below every pair that is there."""
    lowest = min((each[column] for there, each in cells if there), default=0)
    return all(each[column] < lowest + 1e-12 * ties for there, each in cells if not there)


def _best_few(table: PhraseTable, kept: PhraseTable) -> bool:
    few = max(map(len, kept.values()))
    return sum(len(row) > few for row in table.values()) > 1 and all(
        len(kept.get(x, ())) == min(few, len(row))
        and _below([(y in kept[x], each) for y, each in row.items()], "p(y|x)", ties=True)
        for x, row in table.items()
    )


def _screen(
    task: Task, case: Case, answer: PhraseTable, wrong: Sequence[Any]
) -> Callable[[Explanation], bool]:
    """A pair's cells follow from the word lexicons and the few sentences that hold its phrases."""
    corpus, links = case["corpus"], case["links"]
    texts = [f" {' '.join(x)} \n {' '.join(y)} " for x, y in corpus]
    lexicons = cache(lambda make: make(corpus, links))
    witnesses = sorted(set(wrong), key=lambda pair: (-len(min(pair, key=len)), pair))[:WITNESSES]
    holders = {
        (x, y): [n for n, text in enumerate(texts) if f" {x} " in text or f" {y} " in text]
        for x, y in witnesses
    }

    def gets_right(explanation: Explanation) -> Iterator[bool]:
        changes = {step: value for v in explanation for step, value in v.changes.items()}
        whole = convention(
            "", "", lexicons=lambda *_: lexicons(changes.get("lexicons", link_lexicons)), kept=None
        )
        for (x, y), some in holders.items():
            part = {**case, "corpus": [corpus[n] for n in some], "links": [links[n] for n in some]}
            ours = task.solve(part, [*explanation, whole], answer).get(x, {}).get(y)
            theirs = answer.get(x, {}).get(y)
            yield (theirs is None and "kept" in changes) or not any(
                differences(ours, theirs, task.tolerance)
            )

    ys = {word for _, y in corpus for word in y}
    foreign = sum(y not in ys for row in answer.values() for y in row if " " not in y)

    def possible(explanation: Explanation) -> bool:
        mistakes = [variation for variation in explanation if variation.fix]
        if not explanation or len(mistakes) > 1 or (mistakes and PRUNED in explanation):
            return False
        if any("words" in variation.changes for variation in explanation):
            return bool(foreign) and set(explanation) <= {*mistakes, MOSES_ROUNDING}
        return (all if mistakes else any)(gets_right(explanation))

    return possible
