"""Language models: scoring a sentence from ARPA-style tables, and estimating by Kneser-Ney."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from alignbook.corpus import Sentence
from alignbook.oracle import shapes
from alignbook.oracle.task import Task
from alignbook.oracle.tasks import samples
from alignbook.oracle.tasks.likelihood import BASES
from alignbook.oracle.variation import Case, Step, same
from alignbook.probability import log
from alignbook.translation import kneser_ney
from alignbook.translation.language_model import END, START, UNKNOWN, LanguageModel, Ngram

MARKERS = {"<s>": START, "</s>": END, "<unk>": UNKNOWN}

Scorer = Callable[[LanguageModel, Sentence], float]


def language_model(ngrams: Mapping[str, float], backoffs: Mapping[str, float]) -> LanguageModel:
    """The model whose n-grams are written as in an ARPA file."""
    seen, weights = (
        {tuple(MARKERS.get(w, w) for w in text.split()): p for text, p in table.items()}
        for table in (ngrams, backoffs)
    )
    starts = (ngram[:n] for ngram in seen for n in range(1, len(ngram)))
    return LanguageModel(seen, dict.fromkeys(starts, 0.0) | weights)


def written(table: Mapping[Ngram, float]) -> dict[str, float]:
    """A model's table with its n-grams written as in an ARPA file, to three decimals."""
    names = {marker: name for name, marker in MARKERS.items()}
    return {" ".join(names.get(w, w) for w in g): round(max(p, -99.0), 3) for g, p in table.items()}


def backed_off(
    y: Sentence,
    ngrams: Mapping[str, float],
    backoffs: Mapping[str, float],
    *,
    weight: Callable[[float], float] = same,
    score: Scorer = LanguageModel.sentence_log_probability,
) -> float:
    """The log-probability of a sentence, from given tables."""
    return score(language_model(ngrams, {h: weight(w) for h, w in backoffs.items()}), y)


def estimated(
    text: Sequence[Sentence],
    order: int,
    discount: float | None,
    *,
    counts: Callable[[Sequence[Sentence], int], list[Counter[Ngram]]] = kneser_ney.adjusted_counts,
    lower: Callable[[float], float] = same,
) -> LanguageModel:
    """`kneser_ney.train`, from its own parts."""
    by_order = counts(text, order)
    by_order[0][UNKNOWN,] = 0
    p: dict[Ngram, float] = {(): 1 / len(by_order[0])}
    logs: dict[Ngram, float] = {(START,): -math.inf}
    backoffs: dict[Ngram, float] = {}
    for some in by_order:
        shorter = {g: lower(q) if g else q for g, q in p.items()}
        ds = [0, *[discount] * 3] if discount else kneser_ney.estimated_discounts(some.values())
        p, weights = kneser_ney.one_order(some, ds, shorter)
        logs |= {g: log(q) for g, q in p.items()}
        backoffs |= {h: log(weight) for h, weight in weights.items() if h}
    return LanguageModel(logs, backoffs)


def smoothed(
    y: Sentence,
    text: Sequence[Sentence],
    order: int,
    discount: float,
    *,
    score: Scorer = LanguageModel.sentence_log_probability,
    base: float = math.e,
    **changes: Any,
) -> float:
    """The log-probability of a sentence under the `estimated` model."""
    return score(estimated(text, order, discount, **changes), y) / math.log(base)


def _raw_counts(text: Sequence[Sentence], order: int) -> list[Counter[Ngram]]:
    return [kneser_ney.adjusted_counts(text, n)[-1] for n in range(1, order + 1)]


def _texts(seed: int) -> Iterator[tuple[Sentence, list[Sentence], int]]:
    """A sentence, in which `Z` is unknown; a text to learn from; and an order."""
    random = Random(seed)
    for n in range(8):
        text = [samples.sentence(random, "PQRS", 4) for _ in range(4)]
        yield samples.sentence(random, "PQRS" if n < 4 else "PQRSZ", 5, 2), text, n % 2 + 2


def backoff_cases(seed: int = 0) -> Iterator[Case]:
    """Bigram and trigram models of tiny texts, and a table that lists no back-off weights."""
    for y, text, order in _texts(seed):
        model = kneser_ney.train(text, order, discount=0.75)
        ngrams, backoffs = written(model.log_probabilities), written(model.backoffs)
        yield {"y": y, "ngrams": ngrams, "backoffs": backoffs}
    ngrams = {"<s>": -99.0, "<unk>": -9.0, "</s>": -2.0, "P": -1.0, "<s> P": -0.5, "<s> P P": -0.25}
    yield {"y": ["P", "P"], "ngrams": ngrams, "backoffs": {}}


def kneser_ney_cases(seed: int = 1) -> list[Case]:
    """Tiny texts to learn from, each with a sentence to score."""
    return [{"y": y, "text": text, "order": n, "discount": 0.75} for y, text, n in _texts(seed)]


def _empty_and_long(cases: Callable[[int], Iterable[Case]], seed: int) -> list[Case]:
    """An empty sentence, and one whose probability is below the smallest float."""
    first, *_ = cases(seed)
    return [{**first, "y": Random(seed).choices("PQRSZ", k=length)} for length in (0, 600)]


SCORING = Step[Scorer]("score", "scoring the sentence")
BACKING_OFF = Step[Callable[[float], float]]("weight", "backing off")
COUNTING = Step[Callable[[Sequence[Sentence], int], list[Counter[Ngram]]]]("counts", "counting")
INTERPOLATION = Step[Callable[[float], float]]("lower", "interpolation")

SCORING_MISTAKES = [
    SCORING.mistake(
        "no-end-marker",
        "The end of the sentence is not scored.",
        "Add the log-probability of </s> after the last word.",
        lambda model, y: model.advance((START,), y)[0],
    ),
    SCORING.mistake(
        "no-start-marker",
        "The first word is not scored as following <s>.",
        "Begin with <s> as the context.",
        lambda model, y: model.advance((), [*y, END])[0],
    ),
    SCORING.mistake(
        "unknown-words-skipped",
        "A word that the model does not know is left out, so it costs nothing.",
        "Score it as <unk>.",
        lambda model, y: model.sentence_log_probability(
            [word for word in y if (word,) in model.log_probabilities]
        ),
    ),
]

BACKOFF = Task(
    "backoff",
    "Answer the log-probability of `y`, with <s> and </s>, from tables of logarithms as in an ARPA "
    "file. A missing back-off weight is 0, and an unknown word is <unk>.",
    "the back-off rule of an n-gram model",
    backed_off,
    shapes.number,
    backoff_cases,
    [
        *SCORING_MISTAKES,
        BACKING_OFF.mistake(
            "backoff-weight-missing",
            "A shorter n-gram stands in for a missing one at no cost.",
            "Add the back-off weight of each context that you shorten.",
            lambda weight: 0.0,
        ),
    ],
    more_cases=backoff_cases,
    hard_cases=lambda seed: _empty_and_long(backoff_cases, seed),
)

KNESER_NEY = Task(
    "kneser-ney",
    "Answer ln P(y), with <s> and </s>, under interpolated Kneser-Ney learnt from `text` with one "
    "`discount` at every order. Sentences have one <s>, and n-grams that begin with it keep their "
    "raw counts. Below the unigrams, the words of `text`, </s> and <unk> are equally likely.",
    "interpolated Kneser-Ney smoothing (Chen & Goodman, 1998)",
    smoothed,
    shapes.number,
    kneser_ney_cases,
    [
        *BASES,
        *SCORING_MISTAKES,
        COUNTING.mistake(
            "raw-counts-below",
            "The shorter n-grams count occurrences: this is absolute discounting.",
            "Below the top order, count the distinct words that precede an n-gram.",
            _raw_counts,
        ),
        INTERPOLATION.mistake(
            "not-interpolated",
            "An n-gram that was seen gets no share of the shorter model.",
            "Add gamma(h) p(w | h') for every word, seen or not.",
            lambda p: 0.0,
        ),
    ],
    more_cases=kneser_ney_cases,
    hard_cases=lambda seed: _empty_and_long(kneser_ney_cases, seed),
)
