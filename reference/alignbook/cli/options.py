"""The arguments that several commands have in common, so that they mean the same everywhere."""

import math
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from alignbook.cli._notes import corpus_notes
from alignbook.corpus import Corpus
from alignbook.errors import InputError
from alignbook.figures.terminal import harmless
from alignbook.formats.output import write_lines
from alignbook.formats.text import MAX_TOKENS, read_corpus
from alignbook.models.em import Engine, reference
from alignbook.translation.tokenizers import TOKENIZERS


class Input(str):
    """The `type` of an argument that names a file to read."""

    def files(self) -> list[str]:
        """The files that will be read."""
        return [self]


class Output(str):
    """The `type` of an argument that names a file to write."""


class Folder(str):
    """The `type` of a folder to write in. A subclass says which `names` it will replace there."""

    names: tuple[str, ...] = ()


def check_paths(args: Namespace) -> None:
    """Refuse, before any work is done, an output that cannot be written or is also an input."""
    values = [v for arg in vars(args).values() for v in (arg if isinstance(arg, list) else [arg])]
    inputs = [file for value in values if isinstance(value, Input) for file in value.files()]
    if inputs.count("-") > 1:
        raise InputError("only one file can be read from standard input")
    outputs: list[str] = [value for value in values if isinstance(value, Output)]
    for folder in (value for value in values if isinstance(value, Folder)):
        if os.path.isfile(folder):
            raise InputError(f"{folder}: is a file; name a folder to write in")
        outputs += [str(file) for name in folder.names for file in Path(folder).glob(name)]
    places = list(map(os.path.realpath, outputs))
    for output, place in zip(outputs, places, strict=True):
        if places.count(place) > 1 and output != os.devnull:
            raise InputError(f"{output}: is named for two outputs")
        if output != "-" and (fault := _fault(output, inputs)):
            raise InputError(f"{output}: {fault}")


def _fault(output: str, inputs: list[str]) -> str | None:
    if os.path.isdir(output or "."):
        return "is a folder; name a file to write"
    if not os.path.isdir(folder := os.path.dirname(output) or "."):
        return "its folder does not exist"
    read = [0 if file == "-" else file for file in inputs]  # 0 is what `< FILE` opened
    if os.path.isfile(output) and any(
        os.path.exists(file) and os.path.samefile(file, output) for file in read
    ):
        return "is also an input; write to another file"
    writable = os.access(output if os.path.exists(output) else folder, os.W_OK)
    return None if writable else "is read-only"


def at_least(least: int, most: int = 10**18) -> Callable[[str], int]:
    """The `type` of a whole number with bounds."""

    def integer(text: str) -> int:
        if least <= int(text) <= most:
            return int(text)
        bound = f"at least {least}" if int(text) < least else f"at most {most:,}"
        raise ArgumentTypeError(f"must be {bound}")

    return integer


def number(rule: str, obeys: Callable[[float], bool]) -> Callable[[str], float]:
    """The `type` of a real number that must be as `rule` says."""

    def number(text: str) -> float:
        if not obeys(float(text)):
            raise ArgumentTypeError(f"must be {rule}")
        return float(text)

    return number


positive = at_least(1)
fraction = number("at least 0 and below 1", lambda p: 0 <= p < 1)


def add_number(
    parser: ArgumentParser,
    flag: str,
    default: float,
    meaning: str,
    kind: Callable[[str], Any] = positive,
) -> None:
    """An option that takes one number and has a default."""
    parser.add_argument(
        flag, type=kind, default=default, metavar="N", help=f"{meaning} (default: {default:g})"
    )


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
    add_number(parser, "--max-tokens", MAX_TOKENS, "refuse longer sentences")


def add_max_length(parser: ArgumentParser, most: int | None = None) -> None:
    """`--max-length`."""
    from alignbook.phrases.extraction import MAX_LENGTH  # not at every command's start-up

    about = "most words on either side of a phrase" + (f", up to {most}" if most else "")
    add_number(parser, "--max-length", MAX_LENGTH, about, at_least(1, most) if most else positive)


def add_log_base(parser: ArgumentParser) -> None:
    """`--log-base`."""

    def base(text: str) -> float:
        if text not in ("10", "e", "2"):
            raise ArgumentTypeError("must be 10, e or 2")
        return math.e if text == "e" else float(text)

    about = "if the table's scores are logarithms"
    parser.add_argument("--log-base", type=base, metavar="{10,e,2}", help=about)


def add_tokenize(parser: ArgumentParser) -> None:
    """`--tokenize`, for BLEU."""
    about = "13a sets punctuation apart, as sacreBLEU does by default (default: none)"
    parser.add_argument("--tokenize", choices=list(TOKENIZERS), default="none", help=about)


def add_columns(parser: ArgumentParser) -> None:
    """`--columns`, and `--header` or `--no-header`."""

    def column(text: str) -> int | str:
        return positive(text) if text.isdecimal() else text

    about = "the columns that hold x and y: numbers from 1, headers or language codes"
    parser.add_argument("--columns", type=column, nargs=2, metavar=("A", "B"), help=about)
    about = "whether a table's first row is a header (default: only in CSV, or with named columns)"
    parser.add_argument("--header", action=BooleanOptionalAction, help=about)


def add_corpus(parser: ArgumentParser) -> None:
    """`X [Y]`, with the options for reading them. `corpus(args)` reads them."""
    add = parser.add_argument
    add("x", type=Input, metavar="X", help="tokenised sentences, one on each line")
    about = "their translations; leave out if X has both: `x ||| y`, tabs, .csv, .jsonl or .tmx"
    add("y", type=Input, metavar="Y", nargs="?", help=about)
    add_columns(parser)
    add_encoding(parser)
    add_max_tokens(parser)


def corpus(args: Namespace) -> Corpus:
    """The corpus that `add_corpus` asked for."""
    return second_corpus([args.x, args.y] if args.y else [args.x], args)


def second_corpus(files: Sequence[str], args: Namespace) -> Corpus:
    """A corpus such as `--dev`. `--columns` holds for it if it has as many files as `X [Y]`."""
    x, y = files[0], files[1] if len(files) > 1 else None
    columns = args.columns if bool(y) == bool(args.y) else None
    header = None if y and not args.y else args.header
    pairs = read_corpus(x, y, args.encoding, args.max_tokens, columns, header)
    if not pairs:
        raise InputError(f"{x}: has no sentences")
    for note in corpus_notes(pairs, x, y):
        report(note)
    return pairs


def add_out(parser: ArgumentParser) -> None:
    """`--out`, for results that otherwise go to standard output."""
    parser.add_argument(
        "--out", type=Output, default="-", metavar="FILE", help="default: standard output"
    )


def add_saved(parser: ArgumentParser, kind: str) -> None:
    """`--out`, for a trained model."""
    parser.add_argument("--out", type=Output, required=True, metavar=kind, help="the file to save")


def add_jobs(parser: ArgumentParser) -> None:
    """`--jobs`."""
    about = "processes to use; the result is the same (default: one for each core, up to 4)"
    usual = min(os.cpu_count() or 1, 4)
    parser.add_argument("--jobs", type=positive, default=usual, metavar="N", help=about)


def add_training(parser: ArgumentParser) -> None:
    """`--engine`, `--jobs` and `--seed`. `engine(args)` builds the engine."""
    about = "`reference` runs the equations as written (default: fast)"
    parser.add_argument("--engine", choices=["fast", "reference"], default="fast", help=about)
    add_jobs(parser)
    add_number(parser, "--seed", 0, "for any random choice", int)


def engine(args: Namespace) -> Engine:
    """The engine that `add_training` asked for."""
    from alignbook.fast import Fast  # not at every command's start-up

    return Fast(args.jobs) if args.engine == "fast" else reference


def report(message: str) -> None:
    """Print progress or a note, away from the results. If nobody reads it, the work goes on."""
    if sys.stderr:  # it is None if the program was started without one
        with suppress(OSError):
            print(harmless(message), file=sys.stderr, flush=True)


def verdict(text: str, passed: bool, file: str = "-") -> int:
    """Write `text`, and give the exit status, which holds even if the reader stops early."""
    with suppress(BrokenPipeError):
        write_lines(file, [harmless(text)])
    return 0 if passed else 1
