"""Mark one submission, and write Gradescope's results.json.

The status is 0 whatever the marks.

Example:
  alignbook course gradescope submission --plan week1.toml --out results.json
"""

import json
from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.course._options import add_marking, add_plan, marking_plan
from alignbook.course.gradebook import gradescope, submitter
from alignbook.formats.output import write_lines


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="the submission")
    add_plan(parser)
    parser.add_argument(
        "--metadata",
        type=options.Input,
        metavar="FILE",
        help="submission_metadata.json, whose e-mail address chooses the variant "
        "(default: the variant that the folder was started with)",
    )
    add_marking(parser)
    options.add_out(parser)


def run(args: Namespace) -> None:
    student = submitter(args.metadata) if args.metadata else ""
    plan = marking_plan(args)
    results = gradescope(args.folder, plan, student, jobs=args.jobs, report=options.report)
    write_lines(args.out, [json.dumps(results, indent=2)])
