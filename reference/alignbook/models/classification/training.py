"""Training an ensemble: each member on all the pairs, and the weights on held-out pairs."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from alignbook.corpus import Corpus, Word
from alignbook.models.classification.class_lexicon import learn_classes
from alignbook.models.classification.ensemble import COMMITTEE, NGRAMS, View, member_views
from alignbook.models.classification.members import NGRAMS_OF, Member, MixtureMember, NgramMember
from alignbook.models.classification.ngrams import estimate_ngrams
from alignbook.models.classification.selection import Trainer, hold_out
from alignbook.models.classification.smoothing import Smoothing
from alignbook.models.classification.variants import VARIANTS, WITH_WORD_CLASSES, Variant
from alignbook.models.classification.weighting import MemberScores, Vector, best_weights
from alignbook.models.em import Engine
from alignbook.models.mixture import posterior_from_logs
from alignbook.probability import Probability, log
from alignbook.work import Report, chunks

FEWEST_PAIRS, FEWEST_PER_CLASS = 100, 10
"""With fewer, `ngrams` learns no weights: leaving a pair out would weaken its class too much."""

MOST_LEFT_OUT = 5000
"""With more pairs, only a sample is left out."""

ByClass: TypeAlias = Mapping[Any, Corpus]
"""The training pairs of each class."""

Examples: TypeAlias = list[tuple[MemberScores, int]]
"""For each held-out pair, the members' scores and the number of the right class."""


class Ensemble(NamedTuple):
    """All that a classifier learns: its members, a weight for each, and a prior for each class."""

    members: Sequence[Member]
    weights: Vector
    priors: Sequence[Probability]

    def words(self) -> tuple[set[Word], set[Word]]:
        """The words of `x` and of `y` that its members know. A side that all ignore has none."""
        sides: tuple[set[Word], set[Word]] = set(), set()
        for member in self.members:
            of_x, of_y = sides[::-1] if member.view.swap else sides
            of_x.update(member.vocabularies[0])
            of_y.update(member.vocabularies[1])
        return sides


def by_pair(scores: Iterable[Sequence[Vector]]) -> list[MemberScores]:
    """Rearrange `scores[k][c][n]`, for member `k`, class `c` and pair `n`, as `[n][c][k]`.

    Examples:
        >>> by_pair([[[-1.0], [-2.0]], [[-3.0], [-4.0]]])
        [((-1.0, -3.0), (-2.0, -4.0))]
    """
    by_class = [zip(*of_class, strict=True) for of_class in zip(*scores, strict=True)]
    return list(zip(*by_class, strict=True))


def with_weights(ensemble: Ensemble, examples: Examples, directions: int) -> Ensemble:
    """Fit the weights and the priors to the examples. A model's `directions` have one weight."""
    summed = [
        ([[sum(group) for group in chunks(row, directions)] for row in scores], right)
        for scores, right in examples
    ]
    models = len(ensemble.members) // directions
    weights, biases = best_weights(summed, models, [log(prior) for prior in ensemble.priors])
    for_members = [weight for weight in weights for _ in range(directions)]
    return Ensemble(ensemble.members, for_members, posterior_from_logs(biases))


@dataclass(frozen=True)
class EnsembleTrainer:
    """Turns labelled pairs into an ensemble. The fields are the settings of a `Classifier`."""

    components: int | str
    iterations: int
    seed: int
    smoothing: Smoothing
    word_classes: int
    engine: Engine
    report: Report

    def ensemble(
        self, model: str, direction: str | None, by_class: ByClass, priors: Vector
    ) -> Ensemble:
        """Train the members. Their scores are averaged, unless the model learns its weights."""
        groups = member_views(model, direction)
        views = list(chain(*groups))
        examples = self.held_out(views, by_class) if model == COMMITTEE else None
        members = [self.member(view, by_class) for view in views]
        pairs = sum(map(len, by_class.values()))
        if model == NGRAMS and pairs >= max(FEWEST_PAIRS, FEWEST_PER_CLASS * len(by_class)):
            examples = self.left_out(members, by_class)
        averaged = Ensemble(members, [1 / len(members)] * len(members), priors)
        return averaged if examples is None else with_weights(averaged, examples, len(groups[0]))

    def member(self, view: View, by_class: ByClass) -> Member:
        """One member, trained on the pairs as its view shows them."""
        shown = {label: view.of(pairs) for label, pairs in by_class.items()}
        train = self.ngram_member if view.model in NGRAMS_OF else self.mixture_member
        return train(view, shown)

    def ngram_member(self, view: View, by_class: ByClass) -> NgramMember:
        """Count the n-grams of each class."""
        self.report(f"counting {view}")
        ngrams_of, models = NGRAMS_OF[view.model], []
        for pairs in by_class.values():
            counts = Counter(chain.from_iterable(chain(*ngrams_of(y)) for _, y in pairs))
            models.append(estimate_ngrams(counts, self.smoothing.discount))
        return NgramMember(view, models, self.smoothing)

    def mixture_member(self, view: View, by_class: ByClass) -> MixtureMember:
        """Run EM on each class. Word classes, if any, are learnt first, from all the pairs."""
        if view.model in WITH_WORD_CLASSES:
            self.report(f"{view}: finding {self.word_classes} word classes on each side")
            corpus = list(chain(*by_class.values()))
            translation = learn_classes(corpus, self.word_classes, self.seed, self.engine)
            model = Variant(WITH_WORD_CLASSES[view.model], translation)
        else:
            model = VARIANTS[view.model]
        trainer = Trainer(model, self.iterations, self.seed, self.smoothing, self.engine)
        mixtures = []
        for label, pairs in by_class.items():
            mixtures.append(mixture := trainer.mixture(pairs, self.components))
            self.report(f"{view}, {label}: pairs {len(pairs):,}, components {len(mixture.priors)}")
        return MixtureMember(view, model, mixtures, self.smoothing)

    def left_out(self, members: Sequence[Any], by_class: ByClass) -> Examples:
        """Score training pairs by leave-one-out, which only an `NgramMember` can do."""
        labelled = [(pair, c) for c, pairs in enumerate(by_class.values()) for pair in pairs]
        sample = random.Random(self.seed).sample(labelled, min(len(labelled), MOST_LEFT_OUT))
        self.report(f"choosing the weights, by leaving out each of {len(sample):,} pairs")
        corpus, right = zip(*sample, strict=True)
        scores = (member.leave_one_out(member.view.of(corpus), right) for member in members)
        return list(zip(by_pair(scores), right, strict=True))

    def held_out(self, views: Sequence[View], by_class: ByClass) -> Examples:
        """Score a fifth of each class, with members that are trained on the other four fifths."""
        self.report("choosing the weights on held-out pairs")
        parts = {label: hold_out(pairs, self.seed) for label, pairs in by_class.items()}
        training = {label: most for label, (most, _) in parts.items()}
        corpus = [pair for _, fifth in parts.values() for pair in fifth]
        right = [c for c, (_, fifth) in enumerate(parts.values()) for _ in fifth]
        members = (self.member(view, training) for view in views)
        scores = [m.log_conditionals(m.view.of(corpus), self.engine) for m in members]
        self.report("training on all the pairs")
        return list(zip(by_pair(scores), right, strict=True))
