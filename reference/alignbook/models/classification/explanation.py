"""Why a pair got its class: what each word and link added, and which topic claimed it.

Every figure compares the winner with the runner-up, in natural logarithms. A push of 2.3 made
the winner ten times as likely, and a negative one spoke for the runner-up.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from typing import Any, NamedTuple

from alignbook.corpus import Corpus, Link, Pair, Sentence, Word, vocabulary
from alignbook.models.classification.ensemble import Expert
from alignbook.models.classification.smoothing import SmoothedTopic, Topic
from alignbook.models.estimator import Classifier, tokenised
from alignbook.models.ibm1 import best_alignment
from alignbook.models.mixture import posterior_from_logs
from alignbook.probability import Probability, first_best, log, log_sum


class Explanation(NamedTuple):
    """One decision. `prior` and all of `x` and `y` add up to the log-odds of label and rival."""

    label: Any
    rival: Any
    """The runner-up; the label itself if there is only one class."""
    posterior: Probability
    prior: float
    x: list[float]
    """The push of each word of `x`."""
    y: list[float]
    links: dict[Link, float]
    """How much of a word's push it owes to being a translation, given to its likeliest link."""
    topic: int
    """The winner's most responsible component, from 0, in the first expert."""
    responsibility: Probability
    keywords: list[Word]
    """The words that most set that topic apart from the rest of its class."""


class Reading(NamedTuple):
    """One class's account of a pair."""

    logs: list[float]
    """For each word of `y` and then of `x`, its log-probability given the words before it."""
    z: list[Probability]


def reading(x: Sentence, y: Sentence, topics: Sequence[SmoothedTopic]) -> Reading:
    r"""Divide a mixture's $\log p(x, y)$ between the words, by the chain rule.

    $$\log p(x, y) = \sum_k (\log P_k - \log P_{k-1})$$

    A logarithm of a sum does not split by itself. But we can read the words one by one, keep
    Eq. 17 up to date as $P_k$, and charge each word with the change.
    """
    scores = [log(topic.topic.prior) for topic in topics]
    logs = []
    by_topic = [topic.language(y) + topic.translation(x, y) for topic in topics]
    for word in zip(*by_topic, strict=True):
        before = log_sum(scores)
        scores = [score + log(p) for score, p in zip(scores, word, strict=True)]
        logs.append(log_sum(scores) - before)
    return Reading(logs, posterior_from_logs(scores))


def link_pushes(
    x: Sentence, y: Sentence, ours: SmoothedTopic, theirs: SmoothedTopic
) -> Iterator[tuple[Link, float]]:
    """For each word of `x`: how much more our lexicon adds to its probability than theirs does.

    The link is the best one of the side that gains. Words that it gives to NULL are left out.
    """
    if ours.topic.lexicon is None or theirs.topic.lexicon is None:
        return
    sides = ours, theirs
    gains = [
        [p / t.x_unigram(u) for u, p in zip(x, t.translation(x, y), strict=True)] for t in sides
    ]
    best = [best_alignment(x, y, lexicon) for lexicon in (ours.topic.lexicon, theirs.topic.lexicon)]
    for j, (our_gain, their_gain) in enumerate(zip(*gains, strict=True)):
        if i := best[our_gain < their_gain][j]:
            yield (j, i - 1), log(our_gain / their_gain)


def keywords(topic: SmoothedTopic, count: int = 5) -> list[Word]:
    r"""The words with the highest $p(v \mid t) \log \frac{p(v \mid t)}{p(v \mid c)}$."""
    own, whole = topic.y_unigram.own, topic.y_unigram.whole
    rates = ((v, own.frequency(v), whole.frequency(v)) for v in sorted(own.counts))
    merits = {v: p * log(p / q) for v, p, q in rates if p > q > 0}
    return nlargest(count, merits, key=merits.__getitem__)


def _unpacked(expert: Expert, corpus: Corpus) -> Expert:
    """The same expert, with any lexicon on arrays unpacked only for the words that are needed."""
    needed = vocabulary(x for x, _ in expert.view.of(corpus))

    def unpacked(topic: Topic) -> Topic:
        restricted_to = getattr(topic.lexicon, "restricted_to", None)
        return topic._replace(lexicon=restricted_to(needed)) if restricted_to else topic

    return replace(expert, mixtures=[list(map(unpacked, topics)) for topics in expert.mixtures])


def _pushes(pair: Pair, expert: Expert, winner: int, rival: int) -> Iterator[tuple[Any, float]]:
    """One expert's pushes: of words, as `("x", j)` or `("y", i)`, and of links, as `(j, i)`."""
    [(x, y)], swap = expert.view.of([pair]), expert.view.swap
    ours, theirs = (reading(x, y, expert.classes[c]) for c in (winner, rival))
    places = [("yx"[swap], i) for i in range(len(y))] + [("xy"[swap], j) for j in range(len(x))]
    for place, our_log, their_log in zip(places, ours.logs, theirs.logs, strict=True):
        yield place, our_log - their_log
    topics = expert.classes[winner][first_best(ours.z)], expert.classes[rival][first_best(theirs.z)]
    for link, push in link_pushes(x, y, *topics):
        yield link[::-1] if swap else link, push


def explain(
    classifier: Classifier, corpus: Sequence[Pair], conditionals: Sequence[Sequence[float]] = ()
) -> Iterator[Explanation]:
    """An account of the classifier's decision on each pair.

    If you already have its `log_conditionals`, pass them to save time.

    Examples:
        >>> corpus = [("la orilla", "the bank"), ("el banco", "the bank")]
        >>> classifier = Classifier("1gM1m").fit(corpus, ["nature", "money"])
        >>> [why] = explain(classifier, [("una orilla", "a bank")])
        >>> why.label, [round(push, 1) for push in why.x]
        ('nature', [0.0, 2.7])
    """
    corpus = tokenised(corpus)
    experts = [_unpacked(expert, corpus) for expert in classifier.experts_]
    for pair, row in zip(corpus, conditionals or classifier.log_conditionals(corpus), strict=True):
        yield _explanation(pair, row, classifier, experts)


def _explanation(
    pair: Pair, row: Sequence[float], classifier: Classifier, experts: Sequence[Expert]
) -> Explanation:
    (x, y), priors, first = pair, classifier.priors_, experts[0]
    winner = list(classifier.classes_).index(classifier.decision(row))
    others = (c for c in range(len(priors)) if c != winner)
    rival = max(others, key=lambda c: log(priors[c]) + row[c], default=winner)
    total: dict[Any, float] = defaultdict(float)
    for expert in experts:
        for place, push in _pushes(pair, expert, winner, rival):
            total[place] += expert.weight * push
    z = reading(*first.view.of([pair])[0], first.classes[winner]).z
    return Explanation(
        label=classifier.classes_[winner],
        rival=classifier.classes_[rival],
        posterior=classifier.posterior(row)[winner],
        prior=log(priors[winner] / priors[rival]),
        x=[total.pop(("x", j)) for j in range(len(x))],
        y=[total.pop(("y", i)) for i in range(len(y))],
        links=dict(sorted(total.items())),
        topic=(topic := first_best(z)),
        responsibility=z[topic],
        keywords=keywords(first.classes[winner][topic]),
    )
