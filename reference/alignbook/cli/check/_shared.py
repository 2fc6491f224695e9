"""What the checks have in common: some options, and how a verdict ends the command."""

from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.formats.output import write_lines
from alignbook.oracle.verdict import Verdict, report


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")


def add_tasks(parser: ArgumentParser, default: str) -> None:
    from alignbook.oracle.catalogue import TASKS

    parser.add_argument(
        "--task",
        choices=list(TASKS),
        action="append",
        default=[],
        metavar="NAME",
        help=f"may be repeated: {', '.join(TASKS)} (default: {default})",
    )


def add_iterations(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--iterations",
        type=options.at_least(1),
        default=5,
        metavar="K",
        help="of EM, in the other tool (default: 5)",
    )


def add_model(parser: ArgumentParser) -> None:
    add_iterations(parser)
    parser.add_argument(
        "--model",
        choices=["ibm1", "ibm2", "diagonal"],
        default="ibm1",
        help="`diagonal` is fast_align -d (default: ibm1)",
    )
    parser.add_argument(
        "--model1-iterations",
        type=options.at_least(0),
        default=5,
        metavar="K",
        help="before Model 2 starts (default: 5)",
    )
    options.add_jobs(parser)


def finish(args: Namespace, *verdicts: Verdict) -> int:
    write_lines(getattr(args, "out", "-"), [report(verdicts, args.json)])
    return 0 if all(verdicts) else 1
