"""List the exercises.

Example:
  alignbook course list
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli.course._options import add_plan, given_plan
from alignbook.course.plan import default_plan
from alignbook.course.syllabus import SETS


def add_arguments(parser: ArgumentParser) -> None:
    add_plan(parser)


def run(args: Namespace) -> None:
    titles = {str(n): title for n, title in enumerate(SETS, 1)}
    last = ""
    for e, points in (given_plan(args) or default_plan()).points.items():
        if (number := e.number[:-1]) != last:
            print("\n" * bool(last) + f"Set {number}. {titles.get(number, '')}".rstrip())
            last = number
        print(f"  {e.number}  {e.name:<18}{e.kind:<13}{e.minutes:>4} min{points:>4g} pt  {e.title}")
