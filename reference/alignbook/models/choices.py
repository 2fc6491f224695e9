"""The tables of Models 3 to 5: how likely each fertility is, and each place for a word.

In both, the model chooses a whole number in some context, so both are learnt in the same way.
Most contexts are rare. Each therefore leaves some of its probability to a wider context, and that
one leaves some to be spread evenly. Brown et al.'s tables are the case where nothing is left.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeAlias

from alignbook.probability import Probability

Context: TypeAlias = Hashable
"""What a choice depends on: a word, or a tuple of names and numbers."""

ChoiceTable: TypeAlias = Mapping[Context, Mapping[int, Probability]]
"""`table[context][outcome]` is a probability. A row may sum to less than 1, or be missing."""


class Choice(NamedTuple):
    """One step of a model's story: the number that was chosen, and what it depended on."""

    outcome: int
    context: Context
    wider_context: Context
    """A context that forgets the details, and so has been seen more often."""
    options: int
    """How many outcomes there were to choose from."""


ChoiceCounts: TypeAlias = Mapping[Choice, float]
"""How often each choice is expected to have been made."""


def choice_probability(choice: Choice, table: ChoiceTable) -> Probability:
    r"""The table's entry, and the outcome's part of whatever the row leaves over.

    $$p(o \mid c) = q(o \mid c) + \Big(1 - \sum_{o'} q(o' \mid c)\Big) \,
    p(o \mid c_{\text{wider}})$$

    Beyond the wider context, all the options are equally likely.

    Examples:
        >>> choice = Choice(2, context="not", wider_context="any", options=4)
        >>> choice_probability(choice, {"not": {1: 0.25, 2: 0.75}})
        0.75
        >>> choice_probability(choice, {"not": {1: 0.25, 2: 0.25}})
        0.375
    """
    row, wider = table.get(choice.context, {}), table.get(choice.wider_context, {})
    p = row.get(choice.outcome, 0)
    if rest := left_over(row):
        p += rest * (wider.get(choice.outcome, 0) + left_over(wider) / choice.options)
    return p


def left_over(row: Mapping[int, Probability]) -> Probability:
    """The probability that a row does not give to any outcome."""
    return max(0, 1 - sum(row.values()))


def estimate_choices(counts: ChoiceCounts, smoothing: float = 0) -> ChoiceTable:
    r"""The M step: relative frequencies, as if each context had been seen $s$ more times.

    $$q(o \mid c) = \frac{\operatorname{count}(o, c)}{s + \sum_{o'} \operatorname{count}(o', c)}$$

    Each choice counts in its own context and in the wider one. With $s = 0$ this is plain EM.

    Examples:
        >>> counts = {Choice(2, "not", "any", 4): 3, Choice(1, "house", "any", 4): 4}
        >>> estimate_choices(counts, smoothing=1)
        {'not': {2: 0.75}, 'any': {2: 0.375, 1: 0.5}, 'house': {1: 0.8}}
    """
    rows: dict[Context, dict[int, float]] = defaultdict(lambda: defaultdict(int))
    for choice, count in counts.items():
        if count > 0:
            rows[choice.context][choice.outcome] += count
            rows[choice.wider_context][choice.outcome] += count
    totals = {context: smoothing + sum(row.values()) for context, row in rows.items()}
    return {c: {o: count / totals[c] for o, count in row.items()} for c, row in rows.items()}
