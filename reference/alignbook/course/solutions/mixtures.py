"""Mixtures and classification."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise

from alignbook.corpus import Corpus, Sentence, Word
from alignbook.models.ibm1 import link_posteriors, log_translation_probability
from alignbook.models.lexicon import Lexicon
from alignbook.models.mixture import (
    estimate_prior,
    estimate_topic_lexicon,
    estimate_topic_unigram,
    posterior_from_logs,
)
from alignbook.models.unigram import Unigram, log_sentence_probability
from alignbook.probability import log


def responsibilities(priors: Sequence[float], logs: Sequence[float]) -> list[float]:
    """One pair's z for each topic, from p(t) and ln p(x, y | t)."""
    return posterior_from_logs([log(p) + s for p, s in zip(priors, logs, strict=True)])


def mixture_step(
    corpus: Corpus,
    priors: Sequence[float],
    unigrams: Sequence[Unigram],
    lexicons: Sequence[Lexicon],
) -> tuple[list[float], list[Unigram], list[Lexicon]]:
    """The priors, the unigrams and the lexicons after one iteration of EM."""
    z = []
    for x, y in corpus:
        logs = [
            log_sentence_probability(y, unigram) + log_translation_probability(x, y, lexicon)
            for unigram, lexicon in zip(unigrams, lexicons, strict=True)
        ]
        z.append(responsibilities(priors, logs))
    by_topic = list(zip(*z, strict=True))
    a = [[link_posteriors(x, y, lexicon) for x, y in corpus] for lexicon in lexicons]
    return (
        [estimate_prior(z_t) for z_t in by_topic],
        [estimate_topic_unigram([y for _, y in corpus], z_t) for z_t in by_topic],
        [estimate_topic_lexicon(corpus, z_t, a[t]) for t, z_t in enumerate(by_topic)],
    )


def decide(
    corpus: Corpus,
    priors: Mapping[str, float],
    unigrams: Mapping[str, Unigram],
    lexicons: Mapping[str, Lexicon],
) -> list[str]:
    """The most probable class of each pair."""
    labels = []
    for x, y in corpus:
        scores = {}
        for c in priors:
            factors = [unigrams[c][v] for v in y]
            for u in x:
                factors.append(sum(lexicons[c][v][u] for v in [None, *y]) / (len(y) + 1))
            scores[c] = log(priors[c]) + sum(log(p) for p in factors)
        labels.append(max(scores, key=scores.__getitem__))
    return labels


def clues(x: Sentence, y: Sentence) -> list[tuple[Word, ...]]:
    """The words and bigrams of both sides, and the pairs of y words that are near each other."""
    found = [("x", u) for u in x] + [("y", v) for v in y]
    bigrams = [("xx", *two) for two in pairwise(x)]
    near = [("yy", y[i], y[k]) for i, k in combinations(range(len(y)), 2) if k - i <= 8]
    return list(dict.fromkeys([*found, *bigrams, *near]))


def classify(train: Corpus, labels: Sequence[str], test: Corpus) -> list[str]:
    """A label for each pair of `test`. `labels[n]` is that of `train[n]`."""
    # Naive Bayes. Pairs of words let it see combinations, which single words cannot show.
    counts: dict[str, Counter[tuple[Word, ...]]] = {c: Counter() for c in labels}
    for (x, y), c in zip(train, labels, strict=True):
        counts[c].update(clues(x, y))
    known, sizes = set().union(*counts.values()), Counter(labels)
    totals = {c: row.total() + 0.05 * len(known) for c, row in counts.items()}

    def best(x: Sentence, y: Sentence) -> str:
        found = [clue for clue in clues(x, y) if clue in known]
        scores = {
            c: math.log(sizes[c]) + sum(math.log((row[clue] + 0.05) / totals[c]) for clue in found)
            for c, row in counts.items()
        }
        return max(scores, key=scores.__getitem__)

    return [best(x, y) for x, y in test]
