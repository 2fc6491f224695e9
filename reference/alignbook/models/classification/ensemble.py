"""A classifier is an ensemble: one or more members, each of which scores a pair for every class.

The paper's classifier has one member, and reading in both directions makes two. `ngrams` has four,
and `committee` ten. The two kinds of member are in `members`.
"""

from typing import NamedTuple

from alignbook.corpus import BOTH, DIRECTIONS, X_GIVEN_Y, Y_GIVEN_X, Corpus, Sentence, swapped
from alignbook.errors import InputError
from alignbook.models.classification.variants import VARIANTS, WITH_WORD_CLASSES

NGRAMS, COMMITTEE = "ngrams", "committee"
MODELS = (NGRAMS, *VARIANTS, *WITH_WORD_CLASSES, COMMITTEE)
SWAPS = {X_GIVEN_Y: [False], Y_GIVEN_X: [True], BOTH: [False, True]}


class View(NamedTuple):
    """Which model a member uses, and what it is shown."""

    model: str
    letters: int = 0
    """Whole words if 0; otherwise each word's first so many letters, or its last if negative."""
    swap: bool = False
    """Whether `x` and `y` change places."""

    def __str__(self) -> str:
        part = f" on the {'first' if self.letters > 0 else 'last'} {abs(self.letters)} letters"
        return self.model + (part if self.letters else "") + (f", {Y_GIVEN_X}" if self.swap else "")

    def of(self, corpus: Corpus) -> Corpus:
        """The corpus as the member sees it.

        Examples:
            >>> View("2gm", letters=-2, swap=True).of([(["hablaron"], ["they", "talked"])])
            [(['ey', 'ed'], ['on'])]
        """
        part = slice(self.letters) if self.letters > 0 else slice(self.letters, None)

        def cut(sentence: Sentence) -> Sentence:
            return [word[part] for word in sentence] if self.letters else sentence

        return [(cut(x), cut(y)) for x, y in (swapped(corpus) if self.swap else corpus)]


ENSEMBLES = {
    NGRAMS: [View("trigrams"), View("letter groups")],
    COMMITTEE: [View("2gm"), View("1gM1m"), View("1gm"), View("2gm", 4), View("2gm", -2)],
}
"""The models that combine several others, with weights that are learnt."""


def member_views(model: str, direction: str | None = None) -> list[list[View]]:
    """The views of a classifier's members. Those in one group differ only in their direction.

    Unless a `direction` is given, the models named `1g...` read one way, as the paper does, and
    the others both ways.

    Examples:
        >>> member_views("1gM1m")
        [[View(model='1gM1m', letters=0, swap=False)]]
    """
    if model not in MODELS:
        raise InputError(f"unknown model {model!r}; choose from {', '.join(MODELS)}")
    direction = direction or (X_GIVEN_Y if model.startswith("1g") else BOTH)
    if direction not in DIRECTIONS:
        raise InputError(f"unknown direction {direction!r}; choose from {', '.join(DIRECTIONS)}")
    views = ENSEMBLES.get(model, [View(model)])
    return [[view._replace(swap=swap) for swap in SWAPS[direction]] for view in views]
