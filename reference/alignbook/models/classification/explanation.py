"""Why a pair got its class: what each word and link contributed, and which topic wrote it.

Every figure compares the winner with the runner-up, in natural logarithms. A contribution of 2.3
made the winner ten times as likely, and a negative one spoke for the runner-up.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nlargest
from typing import Any, NamedTuple

from alignbook.corpus import Corpus, Link, Pair, Sentence, Word, vocabulary
from alignbook.inputs import Pairs
from alignbook.models.classification.members import Member, MixtureMember
from alignbook.models.classification.scoring import SmoothedMixture
from alignbook.models.classification.smoothing import Learnt
from alignbook.models.classification.training import Ensemble
from alignbook.models.classification.variants import WITH_WORD_CLASSES
from alignbook.models.estimator import Classifier
from alignbook.probability import Probability, first_best, log


class Explanation(NamedTuple):
    """One decision. `prior`, `x` and `y` add up to the log odds of the label and the runner-up."""

    label: Any
    runner_up: Any
    """The second most probable class, or the label itself if there is only one class."""
    posterior: Probability
    prior: float
    x: list[float]
    """The contribution of each word of `x`."""
    y: list[float]
    links: dict[Link, float]
    """The part of a word's contribution that comes from a lexicon, given to its likeliest link."""
    pair: Pair
    """The words to which these belong: the pair, treated as the training text was."""
    topic: int = 0
    """The winner's most responsible component, from 0, in the first member."""
    responsibility: Probability = 1.0
    keywords: Sequence[Word] = ()
    """The words that most set that topic apart from the rest of its class."""


def word_contributions(
    pair: Pair, ensemble: Ensemble, winner: int, runner_up: int
) -> tuple[list[float], list[float]]:
    """For each word of `x` and of `y`: its weighted score in the winner, less the runner-up's."""
    of_x, of_y = [0.0] * len(pair[0]), [0.0] * len(pair[1])
    for member, weight in zip(ensemble.members, ensemble.weights, strict=True):
        [(x, y)] = member.view.of([pair])
        ours, theirs = member.word_scores(x, y, winner), member.word_scores(x, y, runner_up)
        sides = (of_x, of_y) if member.view.swap else (of_y, of_x)
        places = [(side, position) for side in sides for position in range(len(side))]
        for (side, position), our, their in zip(places, ours, theirs, strict=False):
            side[position] += weight * (our - their)
    return of_x, of_y


def lexicon_gains(
    x: Sentence, y: Sentence, member: MixtureMember, c: int
) -> list[tuple[float, int]]:
    """For each word of `x`: by what factor a lexicon beats the unigram, and the word's best link.

    The lexicon is that of the most responsible topic of class `c`. Position 0 is NULL.
    """
    half, smoother = member.model.translation, member.classes[c].x_smoother
    own = member.mixtures[c].components[first_best(member.responsibilities(x, y, c))].translation
    words = zip(x, half.smoothed(x, y, own, smoother), half.best_alignment(x, y, own), strict=False)
    return [(p / smoother.unigram(u, own), i) for u, p, i in words]


def link_contributions(
    pair: Pair, ensemble: Ensemble, winner: int, runner_up: int
) -> dict[Link, float]:
    """How much more each word gains from the winner's lexicons than from the runner-up's.

    The link is the best one of the class that gains more. Words that go to NULL are left out.
    """
    links: dict[Link, float] = {}
    for member, weight in zip(ensemble.members, ensemble.weights, strict=True):
        if isinstance(member, MixtureMember):
            [(x, y)] = member.view.of([pair])
            gains = (lexicon_gains(x, y, member, c) for c in (winner, runner_up))
            for j, ((ours, our_i), (theirs, their_i)) in enumerate(zip(*gains, strict=True)):
                if i := our_i if ours >= theirs else their_i:
                    link = (i - 1, j) if member.view.swap else (j, i - 1)
                    links[link] = links.get(link, 0.0) + weight * log(ours / theirs)
    return dict(sorted(links.items()))


def keywords(of_class: SmoothedMixture, t: int, count: int = 5) -> list[Word]:
    r"""The words with the highest $p(v \mid t) \log \frac{p(v \mid t)}{p(v \mid c)}$."""
    own, whole = of_class.mixture.components[t].language, of_class.y_smoother.whole
    rates = ((v, own.frequency(v), whole.frequency(v)) for v in sorted(own.words))
    scores = {v: p * log(p / q) for v, p, q in rates if p > q > 0}
    return nlargest(count, scores, key=scores.__getitem__)


def explain(
    classifier: Classifier, corpus: Pairs, conditionals: Sequence[Sequence[float]] = ()
) -> Iterator[Explanation]:
    """An account of the classifier's decision on each pair.

    If you already have its `log_conditionals`, pass them to save time.

    Examples:
        >>> corpus = [("la orilla", "the bank"), ("el banco", "the bank")]
        >>> classifier = Classifier("1gM1m").fit(corpus, ["nature", "money"])
        >>> [why] = explain(classifier, [("una orilla", "a bank")])
        >>> why.label, [round(contribution, 1) for contribution in why.x]
        ('nature', [0.0, 2.7])
    """
    ensemble, pairs = classifier.trained, classifier.prepared(corpus)
    ensemble = ensemble._replace(members=[_unpacked(member, pairs) for member in ensemble.members])
    for pair, row in zip(pairs, conditionals or classifier.log_conditionals(pairs), strict=True):
        yield _explanation(pair, row, classifier, ensemble)


def _explanation(
    pair: Pair, row: Sequence[float], classifier: Classifier, ensemble: Ensemble
) -> Explanation:
    classes, joint, first = (
        list(classifier.classes_),
        classifier.log_joint(row),
        ensemble.members[0],
    )
    winner = classes.index(classifier.decision(row))
    others = (c for c in range(len(classes)) if c != winner)
    runner_up = max(others, key=joint.__getitem__, default=winner)
    why = Explanation(
        classes[winner],
        classes[runner_up],
        classifier.posterior(row)[winner],
        log(ensemble.priors[winner] / ensemble.priors[runner_up]),
        *word_contributions(pair, ensemble, winner, runner_up),
        link_contributions(pair, ensemble, winner, runner_up),
        pair,
    )
    if not isinstance(first, MixtureMember):
        return why
    z = first.responsibilities(*first.view.of([pair])[0], winner)
    t = first_best(z)
    return why._replace(topic=t, responsibility=z[t], keywords=keywords(first.classes[winner], t))


def _unpacked(member: Member, corpus: Corpus) -> Member:
    """The same member, with only the entries of its lexicons that this corpus needs.

    The fast engine keeps a lexicon on arrays, and unpacking all of it would take much memory.
    """
    if not isinstance(member, MixtureMember) or member.view.model in WITH_WORD_CLASSES:
        return member
    needed = vocabulary(x for x, _ in member.view.of(corpus))

    def restricted(own: Learnt) -> Learnt:
        restricted_to = getattr(own.lexicon, "restricted_to", None)
        return replace(own, lexicon=restricted_to(needed)) if restricted_to else own

    mixtures = []
    for mixture in member.mixtures:
        topics = [t._replace(translation=restricted(t.translation)) for t in mixture.components]
        mixtures.append(mixture._replace(components=topics))
    return replace(member, mixtures=mixtures)
