"""Check a program in any language, by asking it small questions.

It reads lines of {"task": NAME, "input": {...}} and answers each at once, on one line, with
{"output": ...}, {"unsupported": true} or {"error": "why"}. `alignbook vectors` shows every
task's question, inputs and outputs. A wrong answer comes back with the smallest input found.

Examples:
  alignbook check program -- node adapter.js
  alignbook check program --task lexicon --time-limit 60 -- java -jar mine.jar
"""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_json, add_tasks, finish
from alignbook.oracle.program import TIME_LIMIT, check_program


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("command", nargs="+", metavar="COMMAND", help="after --, with arguments")
    add_tasks(parser, "all that it supports")
    parser.add_argument(
        "--time-limit",
        "--timeout",
        type=options.number("above 0, and at most a day", lambda seconds: 0 < seconds <= 86_400),
        default=TIME_LIMIT,
        metavar="SECONDS",
        help="for each answer (default: %(default)g)",
    )
    parser.add_argument(
        "--allow",
        nargs="*",
        action="extend",
        metavar="NAME",
        help="the only conventions that pass (default: all but the wrong direction and an extra "
        "iteration)",
    )
    parser.add_argument("--null", metavar="WORD", help='its key for NULL in a table (default: "")')
    add_json(parser)


def run(args: Namespace) -> int:
    verdicts = check_program(
        args.command, args.task, args.time_limit, options.report, allow=args.allow, null=args.null
    )
    return finish(args, *verdicts)
