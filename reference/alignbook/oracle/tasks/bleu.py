"""BLEU on tokenised text."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import Any

from alignbook.corpus import Sentence
from alignbook.oracle import laws, shapes
from alignbook.oracle.task import Ask, Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.variation import Case, Cost, Step, same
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
    last: Callable[[Sentence], Sentence] = same,
) -> list[Any]:
    """`bleu.corpus_statistics`, from its own parts."""
    rows = []
    for raw, all_of_them in zip(hypotheses, references, strict=True):
        h, r = words(raw), list(map(words, chosen(all_of_them)))
        lengths = len(h), length(h, r)
        h, r = last(h), list(map(last, r))
        pairs = [(matches(h, r, n), max(len(h) - n + 1, least)) for n in range(1, ORDER + 1)]
        rows.append([*lengths, *[count for pair in pairs for count in pair]])
    return rows


def corpus_score(
    *texts: Any,
    matched: Callable[..., list[Any]] = matched,
    pooled: bool = True,
    precisions: Callable[[bleu.Statistics], list[float]] = bleu.precisions,
    penalty: Callable[[int, int], float] = bleu.brevity_penalty,
    mean: Callable[[Sequence[float]], float] = lambda p: math.exp(fmean(map(log, p))),
    scale: float = 100,
    **changes: Any,
) -> float:
    """`bleu.corpus_bleu`, from its own parts."""
    rows = matched(*texts, **changes)
    parts = [bleu.pooled(rows)] if pooled else rows
    return scale * fmean(penalty(c[0], c[1]) * mean(precisions(c)) for c in parts)


def _unclipped(hypothesis: Sentence, references: References, n: int) -> int:
    known = {ngram for reference in references for ngram in ngrams(reference, n)}
    return sum(count for ngram, count in ngrams(hypothesis, n).items() if ngram in known)


def _clipped_by_sum(hypothesis: Sentence, references: References, n: int) -> int:
    return (ngrams(hypothesis, n) & sum((ngrams(r, n) for r in references), Counter())).total()


def _floored(counts: bleu.Statistics) -> list[float]:
    floor = 0.1 * any(counts[2::2])
    return [(m or floor) / t if t else 0.0 for m, t in zip(counts[2::2], counts[3::2], strict=True)]


def _one_added(counts: bleu.Statistics, first: int) -> list[float]:
    orders = enumerate(zip(counts[2::2], counts[3::2], strict=True), 1)
    return [(m + 1) / (t + 1) if n >= first else m and m / t for n, (m, t) in orders]


def _failing_at_zero(counts: bleu.Statistics) -> list[float]:
    if not all(counts[2::2]):
        raise ValueError("the logarithm of 0")
    return bleu.precisions(counts, smooth=False)


def hard_texts(seed: int) -> Iterator[Case]:
    """Translations with half the words missing, an empty line, a long line, and many lines."""
    random = Random(seed)
    half = [letter * 4 for letter in random.sample("abcdef", 5)]
    yield {"hypotheses": [half], "references": [[[*half, *"ghijk"]]]}
    for lengths in (8, 0, 6), (140, 5), (5,) * 150:
        hypotheses = [random.choices("abc", k=length) for length in lengths]
        references = [[[*h[:-1], *samples.sentence(random, "abd", 3)]] for h in hypotheses]
        yield {"hypotheses": hypotheses, "references": references}


def perfect_translation_scores_most(ask: Ask, case: Case) -> str | None:
    """A copy of the only reference scores 1 or 100, and nothing scores more."""
    top = ask({**case, "references": [[hypothesis] for hypothesis in case["hypotheses"]]})
    if round(top, 3) not in (1, 100):
        return f"If each reference is a copy of its hypothesis, you give {top:.4g}, not 1 or 100."
    if (score := ask(case)) > top * 1.001:
        return f"Your BLEU is {score:.4g}, which exceeds the {top:.4g} of a perfect translation."
    return None


def bleu_cases(seed: int = 0) -> Iterator[Case]:
    """References that are edits of the hypotheses, some short, and then the edge cases."""
    random = Random(seed)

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


SCALE = Step[float]("scale", "the unit", Cost.OUTPUT)
SMOOTHING = Step[Callable[[bleu.Statistics], list[float]]]("precisions", "smoothing", Cost.OUTPUT)
REFERENCE_LENGTH = Step[Callable[[Sentence, References], float]]("length", "the reference length")
WORDS = Step[Callable[[Sentence], Sentence]]("words", "reading the words")
MATCHES = Step[Callable[[Sentence, References, int], int]]("matches", "counting the matches")
CHOSEN = Step[Callable[[References], References]]("chosen", "reading the references")
POOLED = Step[bool]("pooled", "adding up the corpus", Cost.OUTPUT)
LEAST = Step[int]("least", "counting the n-grams")
LAST = Step[Callable[[Sentence], Sentence]]("last", "listing the n-grams")
PENALTY = Step[Callable[[int, int], float]]("penalty", "the brevity penalty", Cost.OUTPUT)
MEAN = Step[Callable[[Sequence[float]], float]]("mean", "the mean of the precisions", Cost.OUTPUT)

BLEU = Task(
    "bleu",
    "Answer corpus BLEU, from 0 to 100. `references[n]` lists the references of hypothesis n. "
    "An order without a match is smoothed as in sacreBLEU.",
    "BLEU (Papineni et al., 2002)",
    corpus_score,
    shapes.number,
    bleu_cases,
    [
        SCALE.convention("from-0-to-1", "The score is a fraction, as in NLTK.", 1),
        SMOOTHING.convention(
            "no-smoothing",
            "An order without a match gives 0, as in multi-bleu.",
            partial(bleu.precisions, smooth=False),
        ),
        SMOOTHING.convention(
            "smoothed-by-floor",
            "An order without a match counts 0.1 of one, as with sacreBLEU's `floor`.",
            _floored,
        ),
        SMOOTHING.convention(
            "smoothed-by-adding-one",
            "One is added to the matches and the total of every order.",
            partial(_one_added, first=1),
        ),
        SMOOTHING.convention(
            "smoothed-by-adding-one-above-unigrams",
            "One is added to the matches and totals of orders 2 to 4, as with sacreBLEU's `add-k`.",
            partial(_one_added, first=2),
        ),
        REFERENCE_LENGTH.convention(
            "first-closest-reference",
            "Of two references that are equally close in length, the first is taken.",
            lambda h, references: min(map(len, references), key=lambda n: abs(n - len(h))),
        ),
        REFERENCE_LENGTH.convention(
            "last-closest-reference",
            "Of two references that are equally close in length, the last is taken.",
            lambda h, references: min(map(len, references[::-1]), key=lambda n: abs(n - len(h))),
        ),
        REFERENCE_LENGTH.convention(
            "shortest-reference",
            "The brevity penalty takes the shortest reference, as NIST's script once did.",
            lambda h, references: min(map(len, references)),
        ),
        WORDS.convention(
            "case-ignored",
            "Words are compared in lower case.",
            lambda sentence: [word.lower() for word in sentence],
        ),
        MATCHES.mistake(
            "no-clipping",
            "An n-gram matches however often it is repeated.",
            "Count it at most as often as one reference has it.",
            _unclipped,
        ),
        MATCHES.mistake(
            "clipped-by-sum",
            "An n-gram may match as often as all the references together have it.",
            "Take the maximum over the references, not the sum.",
            _clipped_by_sum,
        ),
        MATCHES.mistake(
            "repeats-match-once",
            "A repeated n-gram matches only once.",
            "Intersect counts, not sets.",
            lambda h, r, n: sum(any(g in ngrams(s, n) for s in r) for g in ngrams(h, n)),
        ),
        CHOSEN.mistake(
            "first-reference-only",
            "All references but the first are ignored.",
            "Clip against all of them, and take the closest length.",
            lambda references: references[:1],
        ),
        POOLED.mistake(
            "bleu-averaged",
            "The score is the mean of the sentences' scores.",
            "Add up matches, totals and lengths over the corpus first.",
            False,
        ),
        LEAST.mistake(
            "short-sentences-padded",
            "A sentence too short for an n-gram counts one that fails, as in NLTK 3.10.4.",
            "Its total for that order is 0.",
            1,
        ),
        LEAST.mistake(
            "negative-ngram-totals",
            "A sentence too short for an n-gram adds a negative number of them to the total.",
            "It has `max(len(sentence) - n + 1, 0)`.",
            -ORDER,
        ),
        REFERENCE_LENGTH.mistake(
            "mean-reference-length",
            "The brevity penalty takes the mean length of the references.",
            "For each sentence take the closest length, and of two the shorter.",
            lambda h, references: fmean(map(len, references)),
        ),
        PENALTY.mistake(
            "no-brevity-penalty",
            "A short translation is not penalised.",
            "Multiply by exp(1 - r/c) if c < r.",
            lambda c, r: 1.0,
        ),
        PENALTY.mistake(
            "length-rewarded",
            "The brevity penalty rises above 1 for a long translation.",
            "It is 1 if c >= r.",
            lambda c, r: math.exp(1 - r / c) if c else 0.0,
        ),
        PENALTY.mistake(
            "penalty-ratio-truncated",
            "r/c is rounded down, so there is no penalty until half of the words are missing.",
            "Use floats: in Python 2, C and Java, `r / c` of two integers is an integer.",
            lambda c, r: math.exp(min(1 - r // c, 0)) if c else 0.0,
            rare=True,
        ),
        PENALTY.mistake(
            "penalty-ratio-inverted",
            "The brevity penalty has c/r for r/c, so it rewards a short translation.",
            "It is exp(1 - r/c), where c is the length of the translation.",
            lambda c, r: math.exp(1 - c / r) if c < r else 1.0,
        ),
        SMOOTHING.mistake(
            "unmatched-orders-skipped",
            "An order without a match is left out, so it scores as if everything matched.",
            "Its precision is 0: smooth it, or let the score be 0.",
            lambda counts: [p or 1.0 for p in bleu.precisions(counts, smooth=False)],
        ),
        SMOOTHING.mistake(
            "logarithm-of-zero",
            "It fails if some order has no match, by taking the logarithm of 0.",
            "Smooth that precision, or return 0 before taking logarithms.",
            _failing_at_zero,
        ),
        LAST.mistake(
            "last-ngram-missed",
            "The last n-gram of each sentence is left out.",
            "They start at `range(len(sentence) - n + 1)`.",
            lambda sentence: sentence[:-1],
        ),
        MEAN.mistake(
            "root-not-taken",
            "The four precisions are multiplied, without their weights of 1/4.",
            "Take the fourth root of the product.",
            math.prod,
        ),
        MEAN.mistake(
            "arithmetic-mean",
            "The four precisions are averaged.",
            "Take their geometric mean.",
            fmean,
        ),
    ],
    more_cases=bleu_cases,
    hard_cases=hard_texts,
    laws=[perfect_translation_scores_most, laws.order_of_pairs_is_irrelevant],
    costly={"matched": matched},
)
