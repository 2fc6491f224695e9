"""Mark a whole class into a CSV file.

DIR has a folder for each student, named after them. Their code is run with your rights, under
limits on time and memory. That is not a security sandbox.

Example:
  alignbook course collect submissions --plan week1.toml --out marks.csv
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from alignbook.cli import options
from alignbook.cli.course._options import add_marking, add_plan, marking_plan
from alignbook.course.gradebook import csv_lines, grade_class
from alignbook.course.grading import summary
from alignbook.figures.terminal import harmless
from alignbook.formats.output import write_lines


class Reports(options.Folder):
    """The folder of --feedback."""

    names = ("*.txt",)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the submissions")
    add_plan(parser)
    parser.add_argument(
        "--as-started",
        action="store_true",
        help="use the variant that each folder was started with, whatever its name",
    )
    parser.add_argument(
        "--feedback", type=Reports, metavar="DIR", help="also write each student's NAME.txt here"
    )
    add_marking(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    plan = marking_plan(args)
    marked = grade_class(
        args.folder, plan, as_started=args.as_started, jobs=args.jobs, report=options.report
    )
    write_lines(args.out, map(harmless, csv_lines(marked)))
    if args.feedback:
        Path(args.feedback).mkdir(parents=True, exist_ok=True)
        for script, results in marked:
            file = Path(args.feedback, f"{script.student}.txt")
            write_lines(file, map(harmless, summary(results)))
