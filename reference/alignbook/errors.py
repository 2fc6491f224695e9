"""The one exception for input that cannot be used."""


class InputError(ValueError):
    """Bad input, described in one line: `file:line: what is wrong, and what to do`."""
