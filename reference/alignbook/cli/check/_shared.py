"""What the checks have in common: some options, and how a verdict ends the command."""

from argparse import ArgumentParser, Namespace
from typing import Any

from alignbook.cli import options
from alignbook.fast import Fast
from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.files.trained import MODELS
from alignbook.oracle.verdict import Verdict, report


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")


def add_allow(parser: ArgumentParser) -> None:
    about = "the only conventions that pass (default: all but the wrong direction, or other "
    about += "numbers of iterations)"
    parser.add_argument("--allow", nargs="*", action="extend", metavar="NAME", help=about)


def add_null(parser: ArgumentParser, default: str | None = None) -> None:
    about = "the name of NULL in your files (default: " + ('""' if default == "" else "recognised")
    parser.add_argument("--null", default=default, metavar="WORD", help=f"{about})")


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
    about = "`diagonal` is fast_align -d (default: ibm1)"
    parser.add_argument("--model", choices=list(MODELS), default="ibm1", help=about)
    add_training(parser)


def add_training(parser: ArgumentParser) -> None:
    add_iterations(parser)
    parser.add_argument(
        "--start-iterations",
        type=options.at_least(0),
        default=5,
        metavar="N",
        help="of Model 1, before Model 2 or the HMM starts (default: 5)",
    )
    options.add_jobs(parser)


def training(args: Namespace) -> dict[str, Any]:
    """The keyword arguments that `add_training` and `add_allow` asked for."""
    return {
        "iterations": args.iterations,
        "allow": args.allow,
        "model1_iterations": args.start_iterations,
        "engine": Fast(args.jobs),
        "report": options.report,
    }


def finish(args: Namespace, *verdicts: Verdict) -> int:
    return options.verdict(report(verdicts, args.json), all(verdicts), getattr(args, "out", "-"))
