"""Builds the site. The names below are ready to use in every page; `pages` says how."""

from fractions import Fraction

from book.elements import figure, fraction, number, percent, table, word
from book.live import api, eq, equation, formula, source
from book.runs import recorded, recorded_note, shell

__all__ = [
    "Fraction",
    "api",
    "eq",
    "equation",
    "figure",
    "formula",
    "fraction",
    "number",
    "percent",
    "recorded",
    "recorded_note",
    "shell",
    "source",
    "table",
    "word",
]
