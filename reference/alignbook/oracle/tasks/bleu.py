"""BLEU on tokenised text."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Any

from alignbook.corpus import Sentence
from alignbook.oracle import shapes
from alignbook.oracle.task import Case, Task, convention, mistake, same
from alignbook.oracle.tasks import samples
from alignbook.probability import log
from alignbook.translation import bleu
from alignbook.translation.bleu import ORDER, ngrams

References = Sequence[Sentence]


def matched(
    hypotheses: Sequence[Sentence],
    references: Sequence[References],
    *,
    words: Callable[[Sentence], Sentence] = same,
    chosen: Callable[[References], References] = same,
    matches: Callable[[Sentence, References, int], int] = bleu.clipped_matches,
    length: Callable[[Sentence, References], float] = bleu.reference_length,
    least: int = 0,
) -> list[Any]:
    """`bleu.corpus_statistics`, from its own parts."""
    rows = []
    for raw, all_of_them in zip(hypotheses, references, strict=True):
        h, r = words(raw), list(map(words, chosen(all_of_them)))
        pairs = [(matches(h, r, n), max(len(h) - n + 1, least)) for n in range(1, ORDER + 1)]
        rows.append([len(h), length(h, r), *[count for pair in pairs for count in pair]])
    return rows


def corpus_score(
    *texts: Any,
    matched: Callable[..., list[Any]] = matched,
    pooled: bool = True,
    smooth: bool = True,
    penalty: Callable[[int, int], float] = bleu.brevity_penalty,
    mean: Callable[[Sequence[float]], float] = lambda p: math.exp(fmean(map(log, p))),
    scale: float = 100,
    **changes: Any,
) -> float:
    """`bleu.corpus_bleu`, from its own parts."""
    rows = matched(*texts, **changes)
    parts = [bleu.pooled(rows)] if pooled else rows
    return scale * fmean(penalty(c[0], c[1]) * mean(bleu.precisions(c, smooth)) for c in parts)


def _unclipped(hypothesis: Sentence, references: References, n: int) -> int:
    known = {ngram for reference in references for ngram in ngrams(reference, n)}
    return sum(count for ngram, count in ngrams(hypothesis, n).items() if ngram in known)


def _clipped_by_sum(hypothesis: Sentence, references: References, n: int) -> int:
    return (ngrams(hypothesis, n) & sum((ngrams(r, n) for r in references), Counter())).total()


def bleu_cases() -> Iterator[Case]:
    """References that are edits of the hypotheses, some short, and then the edge cases."""
    random = Random(0)

    def edited(words: Sentence) -> Sentence:
        kept = [word if random.random() < 0.9 else "c" for word in words]
        return [*kept[random.randint(0, 1) :], *samples.sentence(random, "abcA", 4, 0)] or ["a"]

    for n in range(8):
        hypotheses = [samples.sentence(random, "aabbA", 9, shortest) for shortest in (7, 5, 2, 2)]
        references = [[edited(h) for _ in range(n % 3 + 1)] for h in hypotheses]
        yield {"hypotheses": hypotheses, "references": references}
    for line in ("abcxd abcde", "abcdef abcd", "abcdef abcde abcdefg", "abcdef abcd abcdefg"):
        hypothesis, *others = map(list, line.split())
        yield {"hypotheses": [hypothesis], "references": [list(others)]}


BLEU = Task(
    "bleu",
    "Answer corpus BLEU, from 0 to 100. `references[n]` lists the references of hypothesis n. "
    "An order without a match is smoothed as in sacreBLEU.",
    "BLEU (Papineni et al., 2002)",
    corpus_score,
    shapes.number,
    bleu_cases,
    [
        convention("from-0-to-1", "The score is a fraction, as in NLTK.", scale=1),
        convention(
            "no-smoothing", "An order without a match gives 0, as in multi-bleu.", smooth=False
        ),
        convention(
            "shortest-reference",
            "The brevity penalty takes the shortest reference, as NIST's script once did.",
            length=lambda h, references: min(map(len, references)),
        ),
        convention(
            "case-ignored",
            "Words are compared in lower case.",
            words=lambda sentence: [word.lower() for word in sentence],
        ),
        mistake(
            "no-clipping",
            "An n-gram matches however often it is repeated.",
            "Count it at most as often as one reference has it.",
            matches=_unclipped,
        ),
        mistake(
            "clipped-by-sum",
            "An n-gram may match as often as all the references together have it.",
            "Take the maximum over the references, not the sum.",
            matches=_clipped_by_sum,
        ),
        mistake(
            "repeats-match-once",
            "A repeated n-gram matches only once.",
            "Intersect counts, not sets.",
            matches=lambda h, r, n: sum(any(g in ngrams(s, n) for s in r) for g in ngrams(h, n)),
        ),
        mistake(
            "first-reference-only",
            "All references but the first are ignored.",
            "Clip against all of them, and take the closest length.",
            chosen=lambda references: references[:1],
        ),
        mistake(
            "bleu-averaged",
            "The score is the mean of the sentences' scores.",
            "Add up matches, totals and lengths over the corpus first.",
            pooled=False,
        ),
        mistake(
            "short-sentences-padded",
            "A sentence too short for an n-gram counts one that fails, as in NLTK 3.10.4.",
            "Its total for that order is 0.",
            least=1,
        ),
        mistake(
            "mean-reference-length",
            "The brevity penalty takes the mean length of the references.",
            "For each sentence take the closest length, and of two the shorter.",
            length=lambda h, references: fmean(map(len, references)),
        ),
        mistake(
            "no-brevity-penalty",
            "A short translation is not penalised.",
            "Multiply by exp(1 - r/c) if c < r.",
            penalty=lambda c, r: 1.0,
        ),
        mistake(
            "length-rewarded",
            "The brevity penalty rises above 1 for a long translation.",
            "It is 1 if c >= r.",
            penalty=lambda c, r: math.exp(1 - r / c) if c else 0.0,
        ),
        mistake(
            "arithmetic-mean",
            "The four precisions are averaged.",
            "Take their geometric mean.",
            mean=fmean,
        ),
    ],
)
