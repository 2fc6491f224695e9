"""Arabic spelling, and a light stemmer that removes affixes without a dictionary."""

from alignbook.corpus import Word


def light_stem(word: Word) -> Word:
    """The word without its conjunction and article."""
    return word.removeprefix("و").removeprefix("ال")
