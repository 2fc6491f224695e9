"""The parts that every playground uses: form controls, reading them, and the reply to an event."""

import unicodedata
from collections.abc import Iterable, Mapping
from html import escape
from typing import Any, NamedTuple, TypeAlias

from alignbook.corpus import Corpus, Given, Pair, Sentence
from alignbook.errors import InputError
from alignbook.figures.svg import element
from alignbook.figures.words import shortened, visible
from alignbook.inputs import tokens

MAX_WORDS = 12
MAX_PAIRS = 8

Fields: TypeAlias = Mapping[str, str]
"""The value of each form control, by name. A box that is not ticked is absent."""


class View(NamedTuple):
    """What a widget shows after an event."""

    status: str
    """HTML that says what has happened; screen readers announce it."""
    picture: str
    state: Any
    """JSON data that the page keeps, and sends back with the next event."""
    disabled: tuple[str, ...] = ()
    """The actions that would now do nothing."""


def text_field(name: str, label: str, value: str) -> str:
    """A labelled box for one line of text, or for several if `value` has several."""
    plain = {"name": name, "spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}
    if "\n" in value:
        box = element("textarea", escape(value), rows=value.count("\n") + 2, **plain)
    else:
        box = _input(type="text", value=value, dir="auto", **plain)
    return element("label", element("span", label) + box, class_="play-text")


def menu(name: str, label: str, options: Iterable[str], chosen: str) -> str:
    """A labelled choice of one option."""
    items = (element("option", o, selected="" if o == chosen else None) for o in options)
    return element("label", f"{label} " + element("select", "".join(items), name=name))


def tick_box(name: str, label: str) -> str:
    """A labelled box, not yet ticked."""
    return element("label", _input(type="checkbox", name=name) + f" {label}")


def buttons(**labels: str) -> str:
    """A row of buttons. Each sends its keyword as the action."""
    row = (element("button", text, type="button", value=action) for action, text in labels.items())
    return element("div", "".join(row), class_="play-buttons")


def _input(**attributes: object) -> str:
    return element("input", **attributes).removesuffix("</input>")


def quoted(*words: Given) -> str:
    """A reader's words inside a message, as text that keeps its own direction."""
    return "“" + element("bdi", escape(visible(" ".join(map(shortened, words))))) + "”"


def typed_sentence(text: str, name: str) -> Sentence:
    """The words that a reader typed, refused if there are none or too many to draw."""
    words = tokens(unicodedata.normalize("NFC", text))
    if not words:
        raise InputError(f"{name} has no words")
    if len(words) > MAX_WORDS:
        raise InputError(f"{name} has {len(words)} words; there is room for {MAX_WORDS}")
    return words


def typed_corpus(text: str) -> Corpus:
    """The pairs that a reader typed, one `x | y` on each line."""
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not 1 <= len(lines) <= MAX_PAIRS:
        raise InputError(f"type from 1 to {MAX_PAIRS} sentence pairs; there are {len(lines)}")
    return [_pair(line, number) for number, line in lines]


def _pair(line: str, number: int) -> Pair:
    separator = next((s for s in ("|||", " | ", "|") if s in line), "\t")
    if line.count(separator) != 1:
        raise InputError(f"line {number} needs one | between its two sentences")
    x, y = line.split(separator)
    return (
        typed_sentence(x, f"the x of line {number}"),
        typed_sentence(y, f"the y of line {number}"),
    )


def stepped(step: int | None, action: str, last: int, leap: int) -> int:
    """The step that an action leads to. Editing a field starts again.

    Examples:
        >>> [stepped(3, action, last=9, leap=20) for action in ("next", "back", "leap", "edit")]
        [4, 2, 9, 0]
    """
    moves = {"next": 1, "back": -1, "leap": leap}
    return min(max((step or 0) + moves[action], 0), last) if action in moves else 0


def dead_ends(step: int, last: int) -> tuple[str, ...]:
    """The actions of `stepped` that would stay on this step."""
    return ("restart", "back") * (step == 0) + ("next", "leap") * (step == last)
