"""The Bayes classifier: one mixture for each class, and the class that explains a pair best."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from alignbook.errors import InputError
from alignbook.probability import Probability, distribution, first_best, log

Label = TypeVar("Label")


def plain_label(label: str) -> str:
    """What is left of a label without its case and spacing.

    Examples:
        >>> plain_label(" Front  Desk")
        'front desk'
    """
    return " ".join(label.split()).casefold()


def check_labels(labels: Sequence[object], pairs: int) -> None:
    """Refuse labels that are too many or too few, or that spell one class in two ways."""
    if len(labels) != pairs or not pairs:
        raise InputError(f"there are {len(labels)} labels for {pairs} pairs; each pair needs one")
    spellings: dict[str, str] = {}
    for label in dict.fromkeys(labels):
        if isinstance(label, str) and label != (
            first := spellings.setdefault(plain_label(label), label)
        ):
            raise InputError(f"the labels {first!r} and {label!r} differ only in case or spaces")


def class_priors(labels: Iterable[Label]) -> dict[Label, Probability]:
    r"""Each class's share of the training pairs: $p(c) = N_c / N$.

    Examples:
        >>> class_priors(["law", "law", "law", "novel"])
        {'law': 0.75, 'novel': 0.25}
    """
    return distribution(Counter(labels))


def best_class(
    priors: Mapping[Label, Probability], log_conditionals: Mapping[Label, float]
) -> Label:
    r"""The Bayes decision rule: the class that is most probable (Civera & Juan, Eq. 1).

    $$\hat c = \operatorname*{argmax}_c \; p(c \mid x, y)
    = \operatorname*{argmax}_c \; p(c) \, p(x, y \mid c)$$

    It takes $\log p(x, y \mid c)$, as the probability itself underflows. Ties go to the first.

    Examples:
        >>> best_class({"law": 0.75, "novel": 0.25}, {"law": log(0.001), "novel": log(0.002)})
        'law'
    """
    classes = list(priors)
    return classes[first_best([log(priors[c]) + log_conditionals[c] for c in classes])]
