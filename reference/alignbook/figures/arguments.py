"""The numbers and labels that pictures take, converted with the help of `inputs`."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any

from alignbook.corpus import NULL, Given
from alignbook.inputs import as_column, as_list, as_number, as_sentence, unexpected


def number_rows(rows: Iterable[Iterable[float]], name: str) -> list[list[float]]:
    """Rows of numbers, from lists, an array or a DataFrame. Whole numbers stay `int`."""
    expected = "rows of numbers"
    return [
        [int(n) if isinstance(n, Integral) else as_number(n, name) for n in row]
        for row in (as_list(row, name, expected) for row in as_list(rows, name, expected))
    ]


def labels(words: Iterable[Given], name: str) -> list[Given]:
    """The labels of rows or columns, as text. A string is split into words, and NULL stays NULL.

    Examples:
        >>> labels("la casa", "rows"), labels([None, 7], "rows")
        (['la', 'casa'], [None, '7'])
    """
    items = as_sentence(words) if isinstance(words, str) else as_column(words, name)
    return [NULL if item is NULL else str(item) for item in items]


def named(values: Any, name: str, expected: str) -> list[tuple[str, Any]]:
    """The names and values of a dictionary, or of a pandas Series."""
    if not isinstance(values, Mapping) and (
        hasattr(values, "columns") or not hasattr(values, "items")
    ):
        raise unexpected(name, f"a dictionary from a name to {expected}", values)
    return [(str(key), value) for key, value in values.items()]
