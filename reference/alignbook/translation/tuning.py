"""Tuning: translate a dev set, find better weights for those translations, and repeat.

New weights find new translations, often bad ones that the old lists had no example of. So the
candidates of all rounds are kept, and weights are trusted only once the decoder has run with them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from random import Random
from typing import NamedTuple

from alignbook.corpus import Corpus, Sentence
from alignbook.errors import InputError
from alignbook.inputs import Pairs, as_whole_number, unexpected
from alignbook.phrases.table import no_cycle_search
from alignbook.translation.arguments import as_parallel_text
from alignbook.translation.bleu import corpus_bleu
from alignbook.translation.decoder import Decoder
from alignbook.translation.log_linear import Translation, Weights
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
    """Scale `weights` to the total size of `like`, so that the beam's threshold still fits.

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
    xs, references = [x for x, _ in dev], [(tuple(y),) for _, y in dev]
    pools: list[list[Candidate]] = [[] for _ in dev]
    weights, random = decoder.weights, Random(seed)
    for number in range(rounds + 1):
        lists = list(replace(decoder, weights=weights).n_best_lists(xs, N_BEST, jobs))
        yield Round(number, weights, corpus_bleu([best.words for best, *_ in lists], references))
        if number == rounds:
            break
        pools = list(map(enlarged, pools, lists, references))
        better = optimise(pools, weights, random)
        if better == weights:
            break
        weights = rescaled(better, like=decoder.weights)


def enlarged(
    pool: Sequence[Candidate], found: Sequence[Translation], references: Sequence[Sentence]
) -> list[Candidate]:
    """One sentence's old candidates and then its new ones, without repeats."""
    new = (Candidate(translation.words, translation.features, references) for translation in found)
    return list(dict.fromkeys([*pool, *new]))


def usable_pairs(dev: Pairs) -> Corpus:
    """The pairs of a dev set that have words on both sides. There must be some."""
    if not (usable := [(x, y) for x, y in as_parallel_text(dev, "dev") if x and y]):
        raise InputError("the dev set has no pair with words on both sides")
    return usable


@no_cycle_search()
def tune(
    decoder: Decoder,
    dev: Pairs,
    rounds: int = ROUNDS,
    seed: int = 0,
    jobs: int = 1,
    report: Report = silent,
) -> Decoder:
    """The decoder with the weights of its best round, which may be the ones it had."""
    if not isinstance(decoder, Decoder):
        raise unexpected("decoder", "a Decoder", decoder)
    rounds, seed = as_whole_number(rounds, "rounds"), as_whole_number(seed, "seed", least=None)
    usable = usable_pairs(decoder.prepared_pairs(dev, "dev"))
    quick = replace(decoder, limits=decoder.limits._replace(beam=min(decoder.limits.beam, BEAM)))
    tried = []
    for result in history(quick, usable, rounds, seed, jobs):
        report(f"tuning round {result.number} of {rounds}: dev BLEU {result.bleu:.2f}")
        tried.append(result)
    return replace(decoder, weights=max(tried, key=attrgetter("bleu")).weights)
