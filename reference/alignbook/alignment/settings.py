"""Every choice that goes into an aligner, in one value that is saved with it."""

from dataclasses import dataclass, fields

from alignbook.alignment.symmetrize import DEFAULT_HEURISTIC, HEURISTICS, ORDERS
from alignbook.corpus import BOTH, DIRECTIONS, X_GIVEN_Y, Y_GIVEN_X
from alignbook.errors import InputError

TEXTBOOK = ("ibm1", "ibm2", "diagonal", "hmm")
MODELS = ("agreement", *TEXTBOOK)

USED_BY = {
    "direction": TEXTBOOK,
    "start_iterations": ("agreement", "ibm2", "hmm"),
    "null": TEXTBOOK,
    "pooled": ("ibm2",),
    "alpha": ("diagonal",),
    "tension": ("diagonal",),
    "heuristic": TEXTBOOK,
    "order": TEXTBOOK,
}
"""The settings that only some models have. Changing one for another model is an error."""


@dataclass(frozen=True)
class Settings:
    """Which model to train, and how.

    Examples:
        >>> Settings("diagonal", alpha=0.01).directions
        ('x-given-y', 'y-given-x')
    """

    model: str = "agreement"
    direction: str = BOTH
    iterations: int | None = None
    """By default 5, and 2 for `agreement`."""
    start_iterations: int | None = None
    """Of the simpler model that runs first: by default 5 of Model 1, and 4 for `agreement`."""
    null: bool = True
    spelling: bool = True
    """Whether `agreement` may look inside words. The other models never do."""
    pooled: bool = False
    """Whether Model 2 ignores the length of `x`, as GIZA++ does."""
    alpha: float | None = None
    """The diagonal model's Dirichlet prior, for variational Bayes in place of plain EM."""
    tension: float | None = None
    """The diagonal model's tension, if it is not to be learnt."""
    heuristic: str = DEFAULT_HEURISTIC
    order: str = "moses"

    def __post_init__(self) -> None:
        choices = {"model": MODELS, "direction": DIRECTIONS, "heuristic": HEURISTICS}
        for name, allowed in (choices | {"order": tuple(ORDERS)}).items():
            if getattr(self, name) not in allowed:
                raise InputError(f"{name} {getattr(self, name)!r} is not {' or '.join(allowed)}")
        for field in fields(self):
            models = USED_BY.get(field.name, MODELS)
            if self.model not in models and getattr(self, field.name) != field.default:
                name = field.name.replace("_", "-")
                raise InputError(
                    f"`{name}` needs the model {' or '.join(models)}, not {self.model}"
                )
        if not (self.alpha is None or 0 < self.alpha <= 1000):
            raise InputError("`alpha` must be above 0 and at most 1000")
        if not (self.tension is None or 0 <= self.tension <= 100):
            raise InputError("`tension` must be between 0 and 100")

    @property
    def directions(self) -> tuple[str, ...]:
        """The directions to train."""
        return (X_GIVEN_Y, Y_GIVEN_X) if self.direction == BOTH else (self.direction,)
