"""Progress for work that turns out to be long. Quick work says nothing."""

import sys
import time

from alignbook.work import Report, silent

PATIENCE = 3.0
"""The seconds that pass before anything is shown."""


def progress(verbose: bool | Report = True) -> Report:
    """A report for work that starts now, which writes to standard error once it has taken a while.

    With `verbose=False` it says nothing. A function in its place receives every line.
    """
    if callable(verbose):
        return verbose
    started = time.monotonic()

    def report(message: str) -> None:
        if time.monotonic() - started >= PATIENCE:
            print(message, file=sys.stderr, flush=True)

    return report if verbose else silent
