"""The two kinds of member of an ensemble. Each holds one model for each class."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeAlias

from alignbook.corpus import Corpus, Sentence, Word
from alignbook.models.classification import scoring
from alignbook.models.classification.ensemble import View
from alignbook.models.classification.ngrams import (
    Ngram,
    NgramModel,
    leave_out,
    letter_groups,
    ngram_probabilities,
    trigrams,
)
from alignbook.models.classification.smoothing import NO_SUCCESSORS, Smoothing
from alignbook.models.classification.variants import Variant
from alignbook.models.em import Engine
from alignbook.models.mixture import Mixture, posterior_from_logs
from alignbook.probability import Probability, log, log_sum

NGRAMS_OF = {"trigrams": trigrams, "letter groups": letter_groups}
"""For each n-gram model, the function that gives the n-grams of each word of a sentence."""


@dataclass(frozen=True, eq=False)
class MixtureMember:
    """The paper's classifier without its priors: a smoothed mixture for each class.

    Its methods, like those of `NgramMember`, take pairs as its `view` shows them.
    """

    view: View
    model: Variant
    mixtures: Sequence[Mixture]
    smoothing: Smoothing

    @cached_property
    def classes(self) -> list[scoring.SmoothedMixture]:
        """The mixtures, ready for new text."""
        return scoring.smoothed(self.model, self.mixtures, self.smoothing)

    @property
    def vocabularies(self) -> tuple[Set[Word], Set[Word]]:
        """The whole words of `x` and of `y` that it has seen."""
        if self.view.letters:
            return set(), set()
        return self.classes[0].x_smoother.known, self.classes[0].y_smoother.known

    def log_conditionals(self, corpus: Corpus, engine: Engine) -> list[list[float]]:
        r"""For each class, $\log p(x, y \mid c)$ for each pair."""
        return scoring.log_conditionals(corpus, self.classes, engine)

    def word_scores(self, x: Sentence, y: Sentence, c: int) -> list[float]:
        r"""Divide $\log p(x, y \mid c)$ between the words of `y` and then `x`, by the chain rule.

        $$\log p(x, y \mid c) = \sum_k (\log P_k - \log P_{k-1})$$

        The logarithm of a sum over topics does not split by itself. But we can read the words one
        by one, keep Eq. 17 up to date as $P_k$, and charge each word with the change.
        """
        priors, topics = self.mixtures[c]
        by_topic = [self.classes[c].factors(x, y, topic) for topic in topics]
        joint, scores = [log(prior) for prior in priors], []
        for of_word in zip(*by_topic, strict=True):
            before = log_sum(joint)
            joint = [score + log(p) for score, p in zip(joint, of_word, strict=True)]
            scores.append(log_sum(joint) - before)
        return scores

    def responsibilities(self, x: Sentence, y: Sentence, c: int) -> list[Probability]:
        """How likely each topic of class `c` is to have written the pair."""
        joint = [
            log(prior) + sum(map(log, self.classes[c].factors(x, y, topic)))
            for prior, topic in zip(*self.mixtures[c], strict=True)
        ]
        return posterior_from_logs(joint)


@dataclass(frozen=True, eq=False)
class NgramMember:
    """An n-gram model of `y` for each class. It ignores `x`, and skips what no class has seen."""

    view: View
    models: Sequence[NgramModel]
    smoothing: Smoothing

    @cached_property
    def seen(self) -> Counter[Word]:
        """How often each word, or each group of letters, occurs in all the classes together."""
        counts: Counter[Word] = Counter()
        for model in self.models:
            counts.update(model.get((), NO_SUCCESSORS).counts)
        return counts

    @property
    def vocabularies(self) -> tuple[Set[Word], Set[Word]]:
        """The whole words of `x` and of `y` that it has seen."""
        return set(), self.seen.keys() if self.view.model == "trigrams" else set()

    def log_conditionals(self, corpus: Corpus, engine: Engine) -> list[list[float]]:
        r"""For each class, $\log p(y \mid c)$ for each pair. It is the same on every engine."""
        return self._log_products((self._known(self._ngrams(y)) for _, y in corpus), self.models)

    def word_scores(self, x: Sentence, y: Sentence, c: int) -> list[float]:
        r"""The part of $\log p(y \mid c)$ that comes from each word of `y`."""
        words = map(self._known, NGRAMS_OF[self.view.model](y))
        return self._log_products(words, [self.models[c]])[0]

    def leave_one_out(self, corpus: Corpus, classes: Sequence[int]) -> list[list[float]]:
        """The `log_conditionals` of training pairs, each as if it had not been trained on.

        `classes[n]` is the class of pair `n`. A word that only this pair has is skipped as unknown.
        """
        sentences, in_own_class = [], []
        for (_, y), c in zip(corpus, classes, strict=True):
            ngrams = self._ngrams(y)
            own = Counter([v for _, v in ngrams])
            known = [ngram for ngram in ngrams if self.seen[ngram[1]] > own[ngram[1]]]
            smaller = leave_out(Counter(ngrams), self.models[c], self.smoothing.discount)
            sentences.append(known)
            in_own_class.append(sum(self._logs(known, smaller)))
        scores = self._log_products(sentences, self.models)
        for n, c in enumerate(classes):
            scores[c][n] = in_own_class[n]
        return scores

    def _ngrams(self, y: Sentence) -> list[Ngram]:
        return list(chain(*NGRAMS_OF[self.view.model](y)))

    def _known(self, ngrams: Iterable[Ngram]) -> list[Ngram]:
        return [ngram for ngram in ngrams if ngram[1] in self.seen]

    def _logs(self, ngrams: Iterable[Ngram], model: NgramModel) -> list[float]:
        probabilities = ngram_probabilities(ngrams, model, len(self.seen), self.smoothing)
        return list(map(math.log, probabilities))

    def _log_products(
        self, lists: Iterable[list[Ngram]], models: Sequence[NgramModel]
    ) -> list[list[float]]:
        """For each model, the log-probability of each list. Equal n-grams are scored once."""
        numbers: dict[Ngram, int] = {}
        numbered = [[numbers.setdefault(ngram, len(numbers)) for ngram in of] for of in lists]
        scores = []
        for model in models:
            logs = self._logs(numbers, model)
            scores.append([sum([logs[k] for k in of], 0.0) for of in numbered])
        return scores


Member: TypeAlias = MixtureMember | NgramMember
