"""The two functions that a page calls. Both take and return JSON data."""

from collections.abc import Mapping
from html import escape
from typing import Any

from alignbook.errors import InputError
from alignbook.figures.words import visible
from alignbook.play import em, grow, phrase
from alignbook.play.widget import Fields

MAX_CHARACTERS = 2000

_WIDGETS = {
    "em": (em.CONTROLS, em.view),
    "grow": (grow.CONTROLS, grow.view),
    "phrase": (phrase.CONTROLS, phrase.view),
}


def controls(widget: str) -> str:
    """The HTML of a widget's form, filled in with an example."""
    return _WIDGETS[widget][0]


def respond(widget: str, fields: Fields, state: Any, action: str) -> Mapping[str, Any]:
    """A `View` of the widget after an action, or an `error` in HTML if the fields are unusable.

    Examples:
        >>> respond("em", {"pairs": "la casa"}, None, "edit")
        {'error': 'Line 1 needs one | between its two sentences.'}
    """
    try:
        if any(len(value) > MAX_CHARACTERS for value in fields.values()):
            raise InputError(f"a box holds at most {MAX_CHARACTERS:,} characters")
        return _WIDGETS[widget][1](fields, state, action)._asdict()
    except InputError as error:
        message = visible(str(error))
        return {"error": escape(f"{message[0].upper()}{message[1:]}.")}
