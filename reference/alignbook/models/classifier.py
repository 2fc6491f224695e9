"""The Bayes classifier: one mixture for each class, and the class that explains a pair best."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from alignbook.errors import InputError
from alignbook.inputs import as_column, as_plain
from alignbook.probability import Probability, distribution, first_best, log

Label = TypeVar("Label")


def plain_label(label: str) -> str:
    """What is left of a label without its case and spacing.

    Examples:
        >>> plain_label(" Front  Desk")
        'front desk'
    """
    return " ".join(label.split()).casefold()


def same_label(a: object, b: object) -> bool:
    """Whether two labels name one class. Case and spacing make no difference.

    Examples:
        >>> same_label("US", " us"), same_label(1, "1")
        (True, False)
    """
    if isinstance(a, str) and isinstance(b, str):
        return plain_label(a) == plain_label(b)
    return bool(a == b)


def one_spelling(labels: Sequence[Label]) -> list[Label]:
    """The labels, with every class in its commonest spelling, or its first if they tie.

    Examples:
        >>> one_spelling(["us", "US", "UK", "US"])
        ['US', 'US', 'UK', 'US']
    """
    commonest: dict[object, Label] = {}
    spelling = {}
    for label, _ in Counter(labels).most_common():
        plain = plain_label(label) if isinstance(label, str) else label
        spelling[label] = commonest.setdefault(plain, label)
    return [spelling[label] for label in labels]


def as_labels(labels: Iterable[Any], pairs: int) -> list[Any]:
    """One label for each of so many `pairs`. In a string such as `"AAB"`, each letter is one."""
    column = as_column(list(labels) if isinstance(labels, str) else labels, "labels")
    column = [as_plain(label) for label in column]
    if not pairs:
        raise InputError("the corpus has no pairs")
    if len(column) != pairs:
        raise InputError(f"there are {len(column)} labels for {pairs} pairs; each pair needs one")
    try:
        classes = sorted(set(column))
    except TypeError:
        kinds = " and ".join(sorted({type(label).__name__ for label in column}))
        raise InputError(
            f"labels: expected a string for every pair, or a number for every pair, found {kinds}"
        ) from None
    if any(label is None or label != label for label in classes):  # only NaN differs from itself
        raise InputError("labels: some are missing; each pair needs one")
    return column


def class_priors(labels: Iterable[Label]) -> dict[Label, Probability]:
    r"""The fraction of the training pairs that are in each class: $p(c) = N_c / N$.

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
