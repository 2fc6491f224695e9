"""Write the answer key: one student's folder, with every exercise solved.

Example:
  alignbook course key ana-key --plan week1.toml --student ana
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli.course._options import add_plan, add_student, given_plan
from alignbook.course.folder import write_key


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a new folder")
    add_plan(parser)
    add_student(parser)


def run(args: Namespace) -> None:
    print(f"Files written: {len(write_key(args.folder, given_plan(args), args.student))}.")
