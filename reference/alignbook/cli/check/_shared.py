"""What the checks have in common: some options, and how a verdict ends the command."""

from argparse import ArgumentParser, Namespace
from typing import Any

from alignbook.cli import options
from alignbook.fast import Fast
from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.files.alignment import MODELS
from alignbook.oracle.verdict import Verdict, report


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")


def add_tasks(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--task",
        choices=list(TASKS),
        action="append",
        default=[],
        metavar="NAME",
        help=f"may be repeated: {', '.join(TASKS)} (default: {default})",
    )


def add_iterations(parser: ArgumentParser) -> None:
    options.add_number(parser, "--iterations", 5, "of EM, in the other tool")


def add_model(parser: ArgumentParser) -> None:
    add_iterations(parser)
    about = "`diagonal` is fast_align -d (default: ibm1)"
    parser.add_argument("--model", choices=list(MODELS), default="ibm1", help=about)
    parser.add_argument(
        "--start-iterations",
        type=options.at_least(0),
        default=5,
        metavar="N",
        help="of Model 1, before Model 2 starts (default: 5)",
    )
    options.add_jobs(parser)


def training(args: Namespace) -> dict[str, Any]:
    """The keyword arguments that `add_model` asked for."""
    return {
        "iterations": args.iterations,
        "model": args.model,
        "model1_iterations": args.start_iterations,
        "engine": Fast(args.jobs),
        "report": options.report,
    }


def finish(args: Namespace, *verdicts: Verdict) -> int:
    return options.verdict(report(verdicts, args.json), all(verdicts), getattr(args, "out", "-"))
