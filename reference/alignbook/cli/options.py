"""The arguments that several commands share, so that they mean the same everywhere."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable

from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.fast import Fast
from alignbook.formats.text import MAX_TOKENS, read_corpus
from alignbook.models.em import Engine, reference


class Input(str):
    """The `type` of an argument that names a file to read."""


class Output(str):
    """The `type` of an argument that names a file to write."""


def check_paths(args: Namespace) -> None:
    """Refuse, before any work is done, an output that cannot be written or is also an input."""
    values = [v for arg in vars(args).values() for v in (arg if isinstance(arg, list) else [arg])]
    inputs = [value for value in values if isinstance(value, Input)]
    if inputs.count(Input("-")) > 1:
        raise InputError("only one file can be read from standard input")
    outputs = [value for value in values if isinstance(value, Output)]
    for output in outputs:
        if sum(os.path.realpath(other) == os.path.realpath(output) for other in outputs) > 1:
            raise InputError(f"{output}: is named for two outputs")
        if output == "-":
            continue
        if os.path.isdir(output):
            raise InputError(f"{output}: is a folder; name a file to write")
        if not os.path.isdir(os.path.dirname(output) or "."):
            raise InputError(f"{output}: its folder does not exist")
        if os.path.isfile(output) and any(
            os.path.exists(file) and os.path.samefile(file, output) for file in inputs
        ):
            raise InputError(f"{output}: is also an input; write to another file")


def at_least(minimum: int) -> Callable[[str], int]:
    """The `type` of a whole number with a lower bound."""

    def integer(text: str) -> int:
        if int(text) < minimum:
            raise ArgumentTypeError(f"must be at least {minimum}")
        return int(text)

    return integer


def _encoding(name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise ArgumentTypeError(f"unknown encoding {name!r}") from None
    return name


def add_encoding(parser: ArgumentParser) -> None:
    """`--encoding`."""
    parser.add_argument(
        "--encoding", type=_encoding, default="utf-8", help="of the input files (default: utf-8)"
    )


def add_max_tokens(parser: ArgumentParser) -> None:
    """`--max-tokens`."""
    parser.add_argument(
        "--max-tokens",
        type=at_least(1),
        default=MAX_TOKENS,
        metavar="N",
        help="refuse longer sentences (default: %(default)s)",
    )


def add_corpus(parser: ArgumentParser) -> None:
    """`X [Y]`, with the options for reading them. `corpus(args)` reads them."""
    parser.add_argument("x", type=Input, metavar="X", help="tokenised sentences, one on each line")
    parser.add_argument(
        "y",
        type=Input,
        metavar="Y",
        nargs="?",
        help="their translations; leave out if X has `x ||| y` or tab-separated lines",
    )
    add_encoding(parser)
    add_max_tokens(parser)


def corpus(args: Namespace) -> Corpus:
    """The corpus that `add_corpus` asked for."""
    pairs = read_corpus(args.x, args.y, args.encoding, args.max_tokens)
    if not pairs:
        raise InputError(f"{args.x}: has no sentences")
    return pairs


def add_out(parser: ArgumentParser) -> None:
    """`--out`, for results that otherwise go to standard output."""
    parser.add_argument(
        "--out", type=Output, default="-", metavar="FILE", help="default: standard output"
    )


def add_jobs(parser: ArgumentParser) -> None:
    """`--jobs`."""
    parser.add_argument(
        "--jobs",
        type=at_least(1),
        default=min(os.cpu_count() or 1, 4),
        metavar="N",
        help="processes to use; the result is the same (default: one for each core, up to 4)",
    )


def add_training(parser: ArgumentParser) -> None:
    """`--engine`, `--jobs` and `--seed`. `engine(args)` builds the engine."""
    parser.add_argument(
        "--engine",
        choices=["fast", "reference"],
        default="fast",
        help="`reference` runs the equations as written (default: fast)",
    )
    add_jobs(parser)
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="for any random choice (default: 0)"
    )


def engine(args: Namespace) -> Engine:
    """The engine that `add_training` asked for."""
    return Fast(args.jobs) if args.engine == "fast" else reference


def report(message: str) -> None:
    """Print progress or a note, away from the results."""
    print(message, file=sys.stderr, flush=True)
