"""Oracle tasks that only the course needs: each is a single equation."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

from alignbook.corpus import NULL, Alignment, Links, Sentence
from alignbook.models import ibm1
from alignbook.models.alignments import all_alignments
from alignbook.models.diagonal import Parameters, position_prior
from alignbook.models.lexicon import Lexicon
from alignbook.models.mixture import posterior_from_logs
from alignbook.oracle import shapes
from alignbook.oracle.compare import Tolerance
from alignbook.oracle.task import Task, mistake
from alignbook.oracle.tasks import (
    diagonal,
    extraction,
    hmm,
    likelihood,
    mixture,
    phrases,
    samples,
)
from alignbook.oracle.tasks.em_steps import POSTERIORS, posterior_cases
from alignbook.oracle.tasks.language_model import BACKOFF
from alignbook.oracle.tasks.training import NO_NULL, without_null
from alignbook.oracle.variation import Case, Step, Variation, same
from alignbook.phrases.weights import lexical_weight
from alignbook.probability import log, normalise


def mistakes_in(task: Task, *steps: Step[Any]) -> list[Variation]:
    """The task's mistakes that change only these steps."""
    return [m for m in task.mistakes if m.changes.keys() <= set(steps)]


def named(task: Task, name: str, /, **changes: Any) -> Variation:
    """One of a task's mistakes, made in another reference."""
    known = task.variation(name)
    return mistake(name, known.summary, known.fix, known.equation, **changes)


def enumerated(
    x: Sentence,
    y: Sentence,
    lexicon: Lexicon,
    *,
    kept: Callable[[Alignment], bool] = lambda a: True,
    die: Callable[[int, int], float] = lambda m, n: (n + 1) ** -m,
    null_last: bool = False,
) -> dict[str, float]:
    """Model 1's p(x, a | y) for every alignment. `die` gives p(a | y) from the two lengths."""
    scale = die(len(x), len(y)) * (len(y) + 1) ** len(x)
    every = filter(kept, all_alignments(x, y))
    numbers = [len(y), *range(len(y))] if null_last else range(len(y) + 1)
    return {
        _vector(tuple(numbers[i] for i in a)): scale * ibm1.joint_probability(x, a, y, lexicon)
        for a in every
    }


def _vector(a: Any) -> str:
    if not isinstance(a, str | tuple):
        raise shapes.unlike("a tuple of positions as each key", a)
    return a if isinstance(a, str) else str(tuple(int(shapes.number(i)) for i in a))


ALIGNMENTS = Task(
    "alignments",
    "Answer p(x, a | y) for every alignment a.",
    "Civera & Juan, Eqs. 7-9",
    enumerated,
    shapes.table_of(shapes.number, _vector),
    posterior_cases,
    [
        named(likelihood.LIKELIHOOD, "position-factor-missing", die=lambda m, n: 1),
        named(likelihood.LIKELIHOOD, "null-not-a-position", die=lambda m, n: n**-m),
        mistake(
            "die-rolled-once",
            "The factor 1/(|y| + 1) is there once for the whole sentence.",
            "Every x word chooses a position, so each brings that factor.",
            "Civera & Juan, Eq. 8",
            die=lambda m, n: 1 / (n + 1),
        ),
        mistake("null-never-chosen", "No word comes from NULL.", "Positions run from 0.", kept=all),
        mistake(
            "positions-used-once",
            "No two x words share a position.",
            "Each word chooses freely: take a product, not permutations.",
            kept=lambda a: len(set(a)) == len(a),
        ),
        named(POSTERIORS, "null-put-last", null_last=True),
    ],
    cell="p(x, {0} | y)",
    tolerance=Tolerance(absolute=1e-12),
)


def _log_probability(
    x: Sentence,
    y: Sentence,
    lexicon: Lexicon,
    *,
    null: bool = True,
    log_p: Callable[..., float] = ibm1.log_translation_probability,
    base: float = math.e,
) -> float:
    return log_p(x, y, lexicon if null else without_null(lexicon)) / log(base)


LOG_PROBABILITY = Task(
    "log-probability",
    "Answer ln p(x | y) under Model 1.",
    likelihood.EQ_10,
    _log_probability,
    shapes.number,
    lambda: [
        *posterior_cases(1),
        {
            "x": ["a"] * 60,
            "y": ["x"],
            "lexicon": {v: {"a": 1e-6, "b": 1 - 1e-6} for v in (NULL, "x")},
        },
    ],
    [NO_NULL, *likelihood.BASES, *mistakes_in(likelihood.LIKELIHOOD, likelihood.PAIR_SCORE)],
)

RESPONSIBILITIES = Task(
    "responsibilities",
    "Answer z from the priors and each topic's ln p(x, y | t).",
    mixture.Z,
    lambda priors, logs, *, prior=log, posterior=posterior_from_logs: posterior(
        [prior(p) + s for p, s in zip(priors, logs, strict=True)]
    ),
    shapes.list_of(shapes.number),
    lambda: [
        {"priors": [0.75, 0.25], "logs": [-2.0, -1.0]},
        {"priors": [0.2, 0.3, 0.5], "logs": [-7.5, -6.0, -8.0]},
        {"priors": [1.0], "logs": [-3.0]},
        {"priors": [0.4, 0.6], "logs": [-1000.0, -1001.0]},
        {"priors": [0.25, 0.25, 0.5], "logs": [-3000.0, -900.0, -902.0]},
    ],
    [
        named(mixture.MIXTURE, "prior-missing-from-z", prior=lambda p: 0),
        mistake(
            "prior-not-logged", "p(t) itself is added to a logarithm.", "Add ln p(t).", prior=same
        ),
        named(mixture.MIXTURE, "z-underflows", posterior=lambda s: normalise([*map(math.exp, s)])),
        mistake(
            "logarithms-normalised",
            "The logarithms are divided by their sum.",
            "Only probabilities can be normalised like that: exponentiate first.",
            posterior=normalise,
        ),
        mistake(
            "z-not-normalised",
            "The best topic has z = 1, and the sum is more.",
            "After subtracting the largest score and exponentiating, divide by the sum.",
            posterior=lambda scores: [math.exp(s - max(scores)) for s in scores],
        ),
    ],
    cell="the z of topic {0}",
)


def _prior_with_null_last(*arguments: Any) -> list[float]:
    null, *others = position_prior(*arguments)
    return [*others, null]


DIAGONAL_PRIOR = Task(
    "diagonal-prior",
    "Answer the diagonal model's a(i | j, l, m) for one pair.",
    diagonal.PRIOR,
    lambda x, y, tension, p0, *, prior=position_prior: [
        prior(j, len(y), len(x), Parameters({}, tension, p0)) for j in range(1, len(x) + 1)
    ],
    shapes.ROWS,
    lambda: [
        {"x": x, "y": y, "tension": tension, "p0": p0}
        for x, y in samples.PROBE
        for tension, p0 in [(4.0, 0.08), (1.5, 0.25)]
    ],
    [
        *mistakes_in(diagonal.DIAGONAL, diagonal.POSITION_PRIOR),
        mistake(
            "j-from-zero",
            "j counts from 0, although i counts from 1.",
            "Python's row 0 is j = 1.",
            prior=lambda j, *rest: position_prior(j - 1, *rest),
        ),
        named(POSTERIORS, "null-put-last", prior=_prior_with_null_last),
    ],
)


def _small_trellises() -> Iterator[Case]:
    random = Random(0)
    for _ in range(20):
        emissions = [tuple(random.randint(10, 99) / 100 for _ in range(3)) for _ in range(3)]
        transitions = tuple(tuple(random.sample([0.1, 0.3, 0.6], 3)) for _ in range(3))
        yield {"emissions": emissions, "transitions": transitions}


SMALL_VITERBI = replace(hmm.VITERBI, make_cases=lambda: [*_small_trellises(), *hmm.VITERBI.cases])
"""The Viterbi task, beginning with inputs that can be worked by hand."""

_FIVE_GRAM = {
    "y": list("wxyz"),
    "ngrams": dict.fromkeys([*"wxyz", "</s>", "<unk>"], -2.0)
    | {"<s>": -99.0, "<s> w": -1.0, "<s> w x": -0.5, "<s> w x y": -0.25, "<s> w x y z": -0.125},
    "backoffs": dict.fromkeys(["<s>", "<s> w", "<s> w x", "<s> w x y"], -0.75),
}

ANY_ORDER = replace(BACKOFF, make_cases=lambda: [*BACKOFF.cases, _FIVE_GRAM])
"""The back-off task with a 5-gram model, which fails code that looks only two words back."""


def _weight_cases() -> Iterator[Case]:
    random = Random(0)
    for x, y in samples.corpus(random, 12):
        links = set(extraction.linked(random, x, y))
        w = samples.lexicon(random, sorted({*x, "a", "b"}), y)
        yield {"x": x, "y": y, "links": links, "w": w}


def _weight_of_model1(x: Sentence, y: Sentence, links: Links, w: Lexicon) -> float:
    return math.prod(fmean(w[v][u] for v in [NULL, *y]) for u in x)


LEXICAL_WEIGHT = Task(
    "lexical-weight",
    "Answer lex(x | y) for a phrase pair and its links.",
    phrases.WEIGHT,
    lambda x, y, links, w, *, weight=lexical_weight: weight(x, y, tuple(sorted(links)), w),
    shapes.number,
    _weight_cases,
    [
        *mistakes_in(phrases.PHRASES, phrases.WEIGHING),
        mistake(
            "links-ignored",
            "Each word takes the mean over all positions, as in Model 1.",
            "Take it over the positions that the word is linked to.",
            weight=_weight_of_model1,
        ),
        mistake(
            "factor-for-each-link",
            "There is a factor for each link, not for each x word.",
            "Gather each x word's links first, and take their mean.",
            weight=lambda x, y, links, w: math.prod(w[y[i]][x[j]] for j, i in links),
        ),
    ],
    tolerance=Tolerance(absolute=1e-12),
)
