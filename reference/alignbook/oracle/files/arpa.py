"""Check a language model that another tool wrote in ARPA format.

Whatever the smoothing, the words after each context must have a total probability of 1. Given the
training text, the numbers themselves can be compared with those of Kneser-Ney smoothing.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from alignbook.corpus import Sentence
from alignbook.formats.arpa import LN_10, SPELLINGS
from alignbook.oracle.compare import Difference, Tolerance
from alignbook.oracle.diagnosis import Observations
from alignbook.oracle.files import clues
from alignbook.oracle.files.search import judge, one_mistake
from alignbook.oracle.tasks.language_model import BACKOFF, KNESER_NEY, SCORING, estimated
from alignbook.oracle.variation import Step
from alignbook.oracle.verdict import Verdict
from alignbook.probability import log
from alignbook.translation.language_model import END, START, LanguageModel, Ngram

SUM_ERROR = 0.005
"""Logarithms with three decimals can move a total this far from 1."""

TOTALS = replace(BACKOFF, name="arpa", variations=(), cell="the total probability of the words {0}")


def totals(model: LanguageModel) -> dict[Ngram, float]:
    r"""The probability of all words together after each context, the shortest contexts first.

    With $W$ the words that are listed after $h$, and $h'$ the context without its first word:

    $$T(h) = \sum_{w \in W} p(w \mid h)
    + \gamma(h) \Big( T(h') - \sum_{w \in W} p(w \mid h') \Big)$$

    Examples:
        >>> half = math.log(0.5)
        >>> totals(LanguageModel({("a",): half, ("b",): half, ("a", "b"): 0}, {("a",): half}))
        {(): 1.0, ('a',): 1.25}
    """
    found: dict[Ngram, float] = {}
    for h, (listed, shorter) in _listed_mass(model).items():
        below = next((found[h[k:]] for k in range(1, len(h) + 1) if h[k:] in found), 0)
        found[h] = listed + math.exp(model.backoffs.get(h, 0)) * (below - shorter)
    return found


def _listed_mass(model: LanguageModel) -> dict[Ngram, tuple[float, float]]:
    """For each context h, the sums of p(w | h) and of p(w | h') over the words listed after it."""
    mass = dict.fromkeys([(), *sorted(model.backoffs, key=len)], (0.0, 0.0))
    for ngram, log_p in model.log_probabilities.items():
        h, word = ngram[:-1], ngram[-1]
        listed, shorter = mass[h]
        mass[h] = (
            listed + math.exp(log_p),
            shorter + (math.exp(model.step(h[1:], word)[0]) if h else 0),
        )
    return mass


def _wrong_totals(model: LanguageModel) -> dict[Ngram, float]:
    """The totals that are not 1. Nothing follows the end of a sentence, so it needs none."""
    if model.log_probabilities[START,] == 0:  # how KenLM writes that it is never predicted
        model = replace(model, log_probabilities={**model.log_probabilities, (START,): -math.inf})
    found = totals(model).items()
    return {h: total for h, total in found if END not in h and not abs(total - 1) <= SUM_ERROR}


def _in_base(base: float) -> Callable[[LanguageModel], LanguageModel]:
    def repaired(model: LanguageModel) -> LanguageModel:
        tables = model.log_probabilities, model.backoffs
        scale = math.log(base) / LN_10
        return LanguageModel(*({ngram: p * scale for ngram, p in t.items()} for t in tables))

    return repaired


def _interpolated(model: LanguageModel) -> LanguageModel:
    """The model with gamma(h) p(w | h') added to each listed probability, the shortest first."""
    log_probabilities = dict(model.log_probabilities)
    repaired = replace(model, log_probabilities=log_probabilities)
    for ngram in sorted((ngram for ngram in log_probabilities if len(ngram) > 1), key=len):
        added = model.backoffs[ngram[:-1]] + repaired.step(ngram[1:-1], ngram[-1])[0]
        log_probabilities[ngram] = log(math.exp(log_probabilities[ngram]) + math.exp(added))
    return repaired


REPAIR = Step[Callable[[LanguageModel], LanguageModel]]("repair")
"""The mistakes below hold what undoes them. One is named if that makes every total 1."""

MISTAKES = [
    REPAIR.mistake(
        "natural-logarithms",
        "The logarithms are natural ones.",
        "Divide each by ln 10: the format has base 10.",
        _in_base(math.e),
    ),
    REPAIR.mistake(
        "logarithms-to-base-2",
        "The logarithms are to base 2.",
        "Multiply each by log10 2: the format has base 10.",
        _in_base(2),
    ),
    REPAIR.mistake(
        "discount-as-backoff-weight",
        "The weight is the discounted mass itself, and the listed words get none of it back.",
        "Either add gamma(h) p(w | h') to each listed probability, or divide the weight by the "
        "probability that the shorter model gives to the words that are not listed.",
        _interpolated,
    ),
]


def check_totals(model: LanguageModel) -> Verdict:
    """Check that the model is a probability distribution after every context."""
    if not (wrong := _wrong_totals(model)):
        return Verdict(TOTALS)
    h, total = next(iter(wrong.items()))
    where = f"after `{_written(h)}`" if h else "among the unigrams"
    causes = [[m] for m in MISTAKES if not _wrong_totals(m.changes[REPAIR](model))]
    verdict = Verdict(TOTALS, causes=causes, difference=Difference((where,), 1.0, total))
    return verdict if causes else replace(verdict, laws=list(_broken_laws(model, wrong)))


def _broken_laws(model: LanguageModel, wrong: Mapping[Ngram, float]) -> Iterator[str]:
    h = next(iter(wrong))
    yield (
        f"The totals of {len(wrong):,} of {len(model.backoffs) + 1:,} contexts are not 1. "
        f"The shortest is a context of the {len(h) + 1}-grams, so look at those first."
    )
    listed, shorter = _listed_mass(model)[h]
    if h and not any(model.backoffs.values()):
        yield "No n-gram has a back-off weight, so each weight is 1."
    if h and listed > 1 + SUM_ERROR:
        yield f"The words listed after `{_written(h)}` alone have a probability of {listed:.4g}."
    elif h and listed < 1 and shorter < 1:
        needed, found = math.log10((1 - listed) / (1 - shorter)), model.backoffs[h] / LN_10
        yield f"Those listed leave room for a log weight of {needed:.4f}, but it is {found:.4f}."


def _written(ngram: Ngram) -> str:
    return " ".join(SPELLINGS.get(word, word) for word in ngram)


def _probabilities(model: LanguageModel) -> dict[str, dict[str, float]]:
    """The model's numbers, by kind and by n-gram. `START` has none, as it is never predicted."""
    found = {"probability": model.log_probabilities, "back-off weight": model.backoffs}
    return {
        kind: {_written(g): math.exp(p) for g, p in table.items() if (g, kind) != _UNUSED}
        for kind, table in found.items()
    }


_UNUSED = (START,), "probability"


def check_kneser_ney(
    model: LanguageModel, text: Sequence[Sentence], discount: float | None = None
) -> Verdict:
    """Check every number against interpolated Kneser-Ney smoothing of the training text.

    There are three estimated discounts for each order, as in KenLM, or else the given one.
    """

    def reference(**changes: Any) -> Any:
        return _probabilities(estimated(text, model.order, discount, **changes))

    task = replace(
        KNESER_NEY,
        reference=reference,
        variations=[m for m in KNESER_NEY.mistakes if m.step != SCORING],
        cell="the {0} of `{1}`",
        tolerance=Tolerance(relative=SUM_ERROR / 2, absolute=1e-12),
    )
    observed = Observations(task, [({}, _probabilities(model))], one_mistake)
    return judge(observed, lambda _, wrong: clues.by_part(wrong, _order_and_kind), large=True)


def _order_and_kind(cell: Difference) -> str:
    kind, ngram = cell.path
    return f"{kind} of a {ngram.count(' ') + 1}-gram"
