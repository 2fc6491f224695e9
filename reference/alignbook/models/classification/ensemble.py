"""An expert is the paper's classifier, less its priors, reading the pairs in its own way.

The paper has one expert. Reading in both directions makes two, and the committee has ten.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from alignbook.corpus import BOTH, DIRECTIONS, X_GIVEN_Y, Y_GIVEN_X, Corpus, Sentence, swapped
from alignbook.errors import InputError
from alignbook.models.classification.smoothing import SmoothedTopic, Smoothing, Topic, smoothed
from alignbook.models.classification.variants import VARIANTS

MODELS = (*VARIANTS, "committee")
SWAPS = {X_GIVEN_Y: [False], Y_GIVEN_X: [True], BOTH: [False, True]}
COMMITTEE = (("2gm", 0), ("1gM1m", 0), ("1gm", 0), ("2gm", 4), ("2gm", -2))
"""The `model` and the `letters` of each member."""


class View(NamedTuple):
    """Which model an expert uses, and what it is shown."""

    model: str
    letters: int = 0
    """Whole words if 0; otherwise each word's first so many letters, or its last if negative."""
    swap: bool = False
    """Whether `x` and `y` change places."""

    def __str__(self) -> str:
        part = f" on the {'first' if self.letters > 0 else 'last'} {abs(self.letters)} letters"
        return self.model + (part if self.letters else "") + (f", {Y_GIVEN_X}" if self.swap else "")

    def of(self, corpus: Corpus) -> Corpus:
        """The corpus as the expert sees it.

        Examples:
            >>> View("2gm", letters=-2, swap=True).of([(["hablaron"], ["they", "talked"])])
            [(['ey', 'ed'], ['on'])]
        """
        part = slice(self.letters) if self.letters > 0 else slice(self.letters, None)

        def cut(sentence: Sentence) -> Sentence:
            return [word[part] for word in sentence] if self.letters else sentence

        return [(cut(x), cut(y)) for x, y in (swapped(corpus) if self.swap else corpus)]


def members(model: str, direction: str | None = None) -> list[list[View]]:
    """The views that make up a classifier, in groups that share one weight.

    Unless a `direction` is given, the paper's models read as the paper does and ours both ways.

    Examples:
        >>> members("1gM1m")
        [[View(model='1gM1m', letters=0, swap=False)]]
    """
    if model not in MODELS:
        raise InputError(f"unknown model {model!r}; choose from {', '.join(MODELS)}")
    direction = direction or (X_GIVEN_Y if model.startswith("1g") else BOTH)
    if direction not in DIRECTIONS:
        raise InputError(f"unknown direction {direction!r}; choose from {', '.join(DIRECTIONS)}")
    readers = COMMITTEE if model == "committee" else [(model, 0)]
    return [[View(*reader, swap) for swap in SWAPS[direction]] for reader in readers]


@dataclass(frozen=True)
class Expert:
    """A mixture for each class, trained on one view of the pairs."""

    view: View
    weight: float
    mixtures: Sequence[Sequence[Topic]]
    smoothing: Smoothing

    @cached_property
    def classes(self) -> list[list[SmoothedTopic]]:
        """The mixtures, ready for new text."""
        return smoothed(self.mixtures, self.smoothing)
