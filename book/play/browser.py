"""The two functions that a page calls. Both take and return JSON data."""

from collections.abc import Mapping
from html import escape
from importlib import import_module
from typing import Any

from alignbook.errors import InputError
from alignbook.figures.words import visible
from book.play.widget import Fields, View

MAX_CHARACTERS = 2000


def controls(widget: str) -> str:
    """The HTML of a widget's form, filled in with an example."""
    return str(import_module(f"book.play.{widget}").CONTROLS)


def respond(widget: str, fields: Fields, state: Any, action: str) -> Mapping[str, Any]:
    """A `View` of the widget after an action, or an `error` in HTML if the fields are unusable.

    Examples:
        >>> respond("em", {"pairs": "la casa"}, None, "edit")
        {'error': 'Line 1 needs one | between its two sentences.'}
    """
    try:
        if any(len(value) > MAX_CHARACTERS for value in fields.values()):
            raise InputError(f"a box holds at most {MAX_CHARACTERS:,} characters")
        view: View = import_module(f"book.play.{widget}").view(fields, state, action)
        return view._asdict()
    except InputError as error:
        message = visible(str(error))
        return {"error": escape(f"{message[0].upper()}{message[1:]}.")}
