"""Tuning: translate a dev set, find better weights for those translations, and repeat.

New weights find new translations, often bad ones that the old lists had no example of. So the
candidates of all rounds are kept, and weights are trusted only once the decoder has run with them.
"""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from random import Random
from typing import NamedTuple

from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.translation.bleu import corpus_bleu
from alignbook.translation.decoder import Decoder
from alignbook.translation.log_linear import Weights
from alignbook.translation.mert import TUNED, Candidate, optimise
from alignbook.work import Report, silent

ROUNDS = 5
N_BEST = 50
BEAM = 100
"""The largest beam used while tuning: the weights hardly depend on it, and the time does."""


class Round(NamedTuple):
    """Weights, and the dev set's BLEU when it is translated with them."""

    number: int
    weights: Weights
    bleu: float


def rescaled(weights: Weights, like: Weights) -> Weights:
    """Tuned weights of the same total size as others, so the threshold keeps its meaning.

    Examples:
        >>> rescaled(Weights(3, -1, unknown=-100), like=Weights(1, 1))[:2]
        (1.5, -0.5)
    """
    size, wanted = (sum(abs(getattr(w, name)) for name in TUNED) for w in (weights, like))
    factor = wanted / size if size and wanted else 1
    return weights._replace(**{name: getattr(weights, name) * factor for name in TUNED})


def history(
    decoder: Decoder, dev: Corpus, rounds: int = ROUNDS, seed: int = 0, jobs: int = 1
) -> Iterator[Round]:
    """Yields the decoder's own weights as round 0, then each update until they stop changing."""
    if not (dev := [(x, y) for x, y in dev if x and y]):
        raise InputError("the dev set has no pair with words on both sides")
    xs, references = [x for x, _ in dev], [(tuple(y),) for _, y in dev]
    limits = decoder.limits._replace(beam=min(decoder.limits.beam, BEAM))
    pools: list[dict[Candidate, None]] = [{} for _ in dev]  # sets that keep their order
    weights, random = decoder.weights, Random(seed)
    for number in range(rounds + 1):
        current = replace(decoder, weights=weights, limits=limits)
        lists = list(current.n_best_lists(xs, N_BEST if number < rounds else 1, jobs))
        yield Round(number, weights, corpus_bleu([best.words for best, *_ in lists], references))
        for pool, translations, reference in zip(pools, lists, references, strict=True):
            pool |= dict.fromkeys(Candidate(t.words, t.features, reference) for t in translations)
        if number == rounds or (new := optimise([*map(list, pools)], weights, random)) == weights:
            return
        weights = rescaled(new, like=decoder.weights)


def tune(
    decoder: Decoder,
    dev: Corpus,
    rounds: int = ROUNDS,
    seed: int = 0,
    jobs: int = 1,
    report: Report = silent,
) -> Decoder:
    """The decoder with the weights of its best round, which may be the ones it had."""
    tried = []
    for result in history(decoder, dev, rounds, seed, jobs):
        report(f"tuning round {result.number} of {rounds}: dev BLEU {result.bleu:.2f}")
        tried.append(result)
    return replace(decoder, weights=max(tried, key=attrgetter("bleu")).weights)
