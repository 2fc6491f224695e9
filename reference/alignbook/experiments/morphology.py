"""Paper B's experiment: does aligning on stems give a better translator?

For each size of training set, every arm builds a whole system and translates the same test set.
Arms differ only in where they use stems. `morphology_report` turns the results into tables.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from alignbook.alignment.aer import Gold, evaluate
from alignbook.alignment.aligner import align
from alignbook.alignment.settings import Settings
from alignbook.corpus import Corpus, Links, Sentence, vocabulary
from alignbook.errors import InputError
from alignbook.experiments.resume import resumable
from alignbook.formats.aligner import pack_settings
from alignbook.formats.links import format_links, parse_links
from alignbook.formats.text import File
from alignbook.models.em import Engine, reference
from alignbook.morphology.stemmers import Stemmer, stemmed
from alignbook.phrases.extraction import MAX_LENGTH, extract_all
from alignbook.phrases.table import count_phrases
from alignbook.translation import kneser_ney, system, tuning
from alignbook.translation.decoder import Decoder
from alignbook.translation.log_linear import Translation
from alignbook.translation.search import Limits
from alignbook.work import Report, silent


class Arm(NamedTuple):
    """Where one arm uses stems: for its links, in its x phrases, and in its y phrases."""

    links: bool
    x: bool
    y: bool


BASELINE = "raw"
ARMS = {
    BASELINE: Arm(links=False, x=False, y=False),
    "stem-links": Arm(links=True, x=False, y=False),  # the paper's method
    "stem-input": Arm(links=True, x=True, y=False),
    "all-stems": Arm(links=True, x=True, y=True),  # the one that it dismisses
}


class Protocol(NamedTuple):
    """What all arms share. The aligner may not read spelling, or `raw` would be stemming too."""

    aligner: Settings = Settings.of(spelling=False)
    order: int = kneser_ney.ORDER
    max_length: int = MAX_LENGTH
    discount: float = system.DISCOUNT
    limits: Limits = Limits()
    rounds: int = tuning.ROUNDS
    seed: int = 0


class Trial(NamedTuple):
    """What one arm did with one size of training set."""

    size: int
    arm: str
    links: int
    aer: float | None
    phrase_pairs: int
    unseen: int
    """Test words that are nowhere in the training text."""
    passed_through: int
    """Test words that the decoder could not translate: also those that no usable phrase holds."""
    weights: dict[str, float]
    translations: list[Sentence]
    untuned: list[Sentence]


@dataclass(frozen=True)
class Experiment:
    """The data and the settings. `gold` has links for the first pairs of `train`.

    Finished work is kept in `folder`, if there is one, and is not done again.
    """

    train: Corpus = field(repr=False)
    dev: Corpus = field(repr=False)
    test: Corpus = field(repr=False)
    stem_x: Stemmer | None = None
    stem_y: Stemmer | None = None
    gold: Sequence[Gold] = field(default=(), repr=False)
    protocol: Protocol = field(default_factory=Protocol)
    folder: File | None = None
    engine: Engine = reference
    jobs: int = 1
    report: Report = silent

    def run(self, sizes: Sequence[int], arms: Sequence[str] = tuple(ARMS)) -> list[Trial]:
        """Each arm, and always the baseline, on the first pairs of `train`; smallest first."""
        self._check(sizes, arms)
        chosen = [name for name in ARMS if name in (BASELINE, *arms)]
        return [self.trial(size, name) for size in sorted(set(sizes)) for name in chosen]

    def _check(self, sizes: Sequence[int], arms: Sequence[str]) -> None:
        if not (self.stem_x or self.stem_y):
            raise InputError("name a stemmer for x, for y or for both (--stem-x, --stem-y)")
        if not sizes or min(sizes) < 1 or max(sizes) > len(self.train):
            raise InputError(f"sizes must be from 1 to the {len(self.train):,} training pairs")
        if not any(x and y for x, y in self.test):
            raise InputError("the test set has no pair with words on both sides")
        if unknown := sorted(set(arms) - set(ARMS)):
            raise InputError(f"unknown arm {unknown[0]!r}; choose from {', '.join(ARMS)}")

    def stems(self, corpus: Corpus, x: bool = True, y: bool = True) -> Corpus:
        """The corpus with one side or both stemmed."""
        return stemmed(corpus, self.stem_x if x else None, self.stem_y if y else None)

    def links(self, size: int, on_stems: bool) -> list[Links]:
        """The links of the first `size` pairs. All the arms that align on stems share them."""
        text, settings = self.stems(self.train[:size], on_stems, on_stems), self.protocol.aligner

        def lines() -> list[str]:
            links = align(text, settings, engine=self.engine, report=self.report)
            return list(map(format_links, links))

        name = f"aligning {size:,} pairs of {'stems' if on_stems else 'words'}"
        return list(map(parse_links, self._kept(name, [text, pack_settings(settings)], lines)))

    def trial(self, size: int, name: str) -> Trial:
        """Align, build a system and test it."""
        arm = ARMS[name]
        links = self.links(size, arm.links)
        parts = self.train[:size], self.dev, self.test
        train, dev, test = (self.stems(part, arm.x, arm.y) for part in parts)
        context = [train, dev, test, list(map(format_links, links)), self.protocol[1:]]
        work = partial(self._translated, train, links, dev, [x for x, _ in test])
        outcome = self._kept(f"{name} on {size:,} pairs", context, work)
        aer = evaluate(links[: len(self.gold)], self.gold[:size]).aer if self.gold else None
        known = set(vocabulary(x for x, _ in train))
        unseen = sum(u not in known for x, _ in test for u in x)
        return Trial(size, name, sum(map(len, links)), aer, unseen=unseen, **outcome)

    def _translated(
        self, train: Corpus, links: Sequence[Links], dev: Corpus, xs: Sequence[Sentence]
    ) -> dict[str, Any]:
        _, order, max_length, discount, limits, rounds, seed = self.protocol
        needed = [*xs, *(x for x, _ in dev)]
        plain = system.train(
            train, links, order=order, max_length=max_length, discount=discount, only=needed
        )
        tuned = plain = replace(plain, limits=limits)
        if dev and rounds:
            tuned = tuning.tune(plain, dev, rounds, seed, self.jobs, self.report)
        before = self._best(plain, xs)
        after = before if tuned.weights == plain.weights else self._best(tuned, xs)
        return {
            "phrase_pairs": distinct_phrase_pairs(train, links, max_length),
            "passed_through": sum(translation.features.unknown for translation in after),
            "weights": tuned.weights._asdict(),
            "translations": [translation.words for translation in after],
            "untuned": [translation.words for translation in before],
        }

    def _best(self, decoder: Decoder, xs: Sequence[Sentence]) -> list[Translation]:
        return [best for (best,) in decoder.n_best_lists(xs, 1, self.jobs)]

    def _kept(self, name: str, context: Any, work: Callable[[], Any]) -> Any:
        """The result of `work`, from the folder if it was already done in this `context`."""

        def run(_: str) -> Any:
            self.report(name)
            return work()

        return resumable(run, [name], folder=self.folder, context=context)[0]


def distinct_phrase_pairs(corpus: Corpus, links: Sequence[Links], max_length: int) -> int:
    """The size of the whole phrase table, of which a trial scores only what it needs."""
    return count_phrases(extract_all(corpus, links, max_length)).distinct_pairs()
