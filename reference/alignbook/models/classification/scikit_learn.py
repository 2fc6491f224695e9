"""What scikit-learn asks of a classifier besides `fit` and `predict`. Nothing here imports it."""

import sys
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Self, TypeVar

from alignbook.errors import InputError
from alignbook.models.classification.smoothing import Smoothing

Item = TypeVar("Item")

NESTED = "smoothing__"


@dataclass(eq=False, repr=False)
class ScikitLearnClassifier:
    """The base of a dataclass whose fields are its settings. One of them is `smoothing`."""

    _wants_arrays = False

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings. If `deep`, also each part of the smoothing, as `smoothing__lexicon`."""
        settings = {setting.name: getattr(self, setting.name) for setting in fields(self)}
        if deep and isinstance(settings["smoothing"], Smoothing):
            settings |= {NESTED + k: value for k, value in asdict(settings["smoothing"]).items()}
        return settings

    def set_params(self, **settings: Any) -> Self:
        """Change some of the settings that `get_params` names."""
        known = self.get_params()
        if unknown := sorted(settings.keys() - known.keys()):
            raise InputError(f"unknown setting {unknown[0]!r}; choose from {', '.join(known)}")
        nested = {k.removeprefix(NESTED): settings.pop(k) for k in list(settings) if NESTED in k}
        if nested:
            settings["smoothing"] = replace(settings.get("smoothing", known["smoothing"]), **nested)
        vars(self).update(settings)
        return self

    def _returned(self, values: list[Item]) -> list[Item]:
        """A list as it is, or as a NumPy array in a copy that scikit-learn has made."""
        return sys.modules["numpy"].array(values) if self._wants_arrays else values

    def __sklearn_clone__(self) -> Self:
        """An untrained copy. It gives arrays, since some scorers cannot take lists."""
        copy = replace(self)
        copy._wants_arrays = True
        return copy

    def __sklearn_tags__(self) -> Any:
        tags = sys.modules["sklearn.utils"]  # only scikit-learn calls this, so it is loaded
        return tags.Tags("classifier", tags.TargetTags(True), classifier_tags=tags.ClassifierTags())
