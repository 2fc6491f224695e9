"""Files of word classes: one `word TAB class` on each line, as mkcls also writes them."""

from collections.abc import Iterator

from alignbook.corpus import Word
from alignbook.errors import InputError
from alignbook.formats.rows import cells, quote
from alignbook.formats.text import File, read_lines
from alignbook.inputs import tokens
from alignbook.models.word_classes import Classes


def word_class_lines(classes: Classes) -> Iterator[str]:
    r"""A line for each word, with the members of a class together and in their own order.

    Examples:
        >>> list(word_class_lines({"the": 1, "dog": 2, "a": 1}))
        ['the\t1', 'a\t1', 'dog\t2']
    """
    return (f"{quote(word)}\t{classes[word]}" for word in sorted(classes, key=classes.__getitem__))


def read_word_classes(file: File, encoding: str = "utf-8") -> dict[Word, int]:
    """The class of each word. Spaces may stand for the tab. Blank lines do not count."""
    classes: dict[Word, int] = {}
    for number, line in enumerate(read_lines(file, encoding), 1):
        match tokens(" ".join(cells(line))):
            case []:
                pass
            case [word, c] if c.isdecimal() and len(c) < 19:
                if classes.setdefault(word, int(c)) != int(c):
                    raise InputError(
                        f"{file}:{number}: {word!r} is already in class {classes[word]}"
                    )
            case _:
                advice = "" if classes else "; if this line is a title, remove it"
                raise InputError(
                    f"{file}:{number}: expected a word, a tab and the number of its class, "
                    f"found {line[:60]!r}{advice}"
                )
    if not classes:
        raise InputError(f"{file}: has no word classes")
    return classes
