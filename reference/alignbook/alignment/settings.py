"""Every choice that goes into an aligner, in one value that is saved with it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from alignbook.alignment.schedules import SCHEDULES, Schedule, Stage
from alignbook.alignment.symmetrize import DEFAULT_HEURISTIC, HEURISTICS, ORDERS
from alignbook.corpus import BOTH, DIRECTIONS, X_GIVEN_Y, Y_GIVEN_X, Corpus
from alignbook.errors import InputError
from alignbook.inputs import as_number, as_whole_number, unexpected
from alignbook.models.protocol import AlignmentModel


@dataclass(frozen=True)
class Settings:
    """Which aligner to train, and how. A setting that it would ignore is refused.

    Examples:
        >>> Settings.of("hmm", iterations=3, null=False)
        Settings(model='hmm', iterations=3, null=False)
    """

    model: str = "agreement"
    """A name in `SCHEDULES`."""
    direction: str = BOTH
    iterations: int | None = None
    """Of the last stage, if not as many as the schedule says."""
    start_iterations: int | None = None
    """The same for the first stage, if there are several."""
    heuristic: str = DEFAULT_HEURISTIC
    """How the best alignments of two directions are combined."""
    order: str = "moses"
    min_posterior: float | None = None
    """Keep the links whose posterior is above this, instead of the best alignments' links."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """The models' own options, such as `null`. Each goes to every stage that has it."""

    @staticmethod
    def of(model: str = "agreement", **choices: Any) -> "Settings":
        """The settings, from keywords among which the models' options may be mixed."""
        own = {
            each.name: choices.pop(each.name) for each in fields(Settings) if each.name in choices
        }
        return Settings(model, **own, options=choices)

    def __post_init__(self) -> None:
        _check_choice("model", self.model, SCHEDULES)
        _check_choice("direction", self.direction, DIRECTIONS)
        _check_choice("heuristic", self.heuristic, HEURISTICS)
        _check_choice("order", self.order, ORDERS)
        for name in ("iterations", "start_iterations"):
            if getattr(self, name) is not None:
                as_whole_number(getattr(self, name), name, least=1)
        least = self.min_posterior
        if least is not None and not 0 <= as_number(least, "min_posterior") < 1:
            raise InputError("`min-posterior` must be at least 0 and below 1")
        for name in self.chosen().keys() - {"spelling"}:  # a model without it ignores spelling
            _check_used(name, self.model)
        if least is not None and {"heuristic", "order"} & self.chosen().keys():
            raise InputError("`min-posterior` replaces the heuristic and its order; choose one")
        for stage in self.stages:
            _check_switches(stage, self.options)
            self.build(stage, [])  # each model checks the values of its own options

    def __repr__(self) -> str:
        chosen = {"model": self.model} | self.chosen()
        return f"Settings({', '.join(f'{name}={value!r}' for name, value in chosen.items())})"

    def chosen(self) -> dict[str, Any]:
        """The options, and the other settings that differ from their defaults, but for `model`."""
        own = {each.name: each.default for each in fields(self)[1:-1]}
        changed = {name: getattr(self, name) for name in own if getattr(self, name) != own[name]}
        return changed | dict(self.options)

    @property
    def schedule(self) -> Schedule:
        """The schedule that `model` names."""
        return SCHEDULES[self.model]

    @property
    def stages(self) -> list[Stage]:
        """The schedule's stages, with the numbers of iterations that were asked for."""
        stages = list(self.schedule.stages)
        for place, iterations in ((0, self.start_iterations), (-1, self.iterations)):
            if iterations is not None:
                stages[place] = stages[place]._replace(iterations=iterations)
        return stages

    @property
    def directions(self) -> tuple[str, ...]:
        """The directions to train separately. A joint model has one, called `"both"`."""
        separate = self.direction == BOTH and not self.schedule.joint
        return (X_GIVEN_Y, Y_GIVEN_X) if separate else (self.direction,)

    @property
    def threshold(self) -> float | None:
        """The posterior that a link must exceed, or `None` to use the best alignments."""
        return self.schedule.min_posterior if self.min_posterior is None else self.min_posterior

    def build(self, stage: Stage, corpus: Corpus) -> AlignmentModel[Any, Any]:
        """The stage's model on a corpus, with those of the options that it has."""
        options = {name: self.options[name] for name in stage.options if name in self.options}
        model: AlignmentModel[Any, Any] = stage.model(corpus, **options)
        return model


def uses(schedule: Schedule, name: str) -> bool:
    """Whether a setting or an option of this name has any effect on the schedule."""
    if name in ("direction", "heuristic", "order"):
        return not schedule.joint
    if name == "start_iterations":
        return len(schedule.stages) > 1
    return name in ("iterations", "min_posterior", *schedule.options)


def _check_used(name: str, model: str) -> None:
    users = [other for other, schedule in SCHEDULES.items() if uses(schedule, name)]
    if not users:
        schedule = SCHEDULES[model]
        names = [each.name for each in fields(Settings)] + sorted(schedule.options)
        known = ", ".join(each for each in names if uses(schedule, each))
        raise InputError(f"no aligner has a setting called {name!r}; {model} has {known}")
    if model not in users:
        raise InputError(
            f"`{name.replace('_', '-')}` needs the model {' or '.join(users)}, not {model}"
        )


def _check_switches(stage: Stage, options: Mapping[str, Any]) -> None:
    """Python would take `"no"` for true."""
    for name in (each.name for each in fields(stage.model) if each.type is bool):
        if options.get(name, True) not in (True, False):
            raise unexpected(name, "True or False", options[name])


def _check_choice(name: str, value: object, allowed: Iterable[str]) -> None:
    if not (isinstance(value, str) and value in allowed):
        raise unexpected(name, f"one of {', '.join(allowed)}", value)
