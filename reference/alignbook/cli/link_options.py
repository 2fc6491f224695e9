"""The options that say how a link file is written."""

from argparse import ArgumentParser, Namespace

from alignbook.formats.link_syntax import PARSERS
from alignbook.formats.links import Layout


def add_layout(parser: ArgumentParser, name: str = "", file: str = "LINKS") -> None:
    """`--format`, `--swap` and `--one-based`; or `--NAME-format` and so on, for a second file."""
    prefix = f"--{name}-" if name else "--"
    parser.add_argument(
        f"{prefix}format", choices=list(PARSERS), help=f"of {file} (default: recognised)"
    )
    parser.add_argument(
        f"{prefix}swap", action="store_true", help=f"exchange the two sides of {file}"
    )
    parser.add_argument(
        f"{prefix}one-based", action="store_true", help=f"the i-j links of {file} count from 1"
    )


def layout(args: Namespace, name: str = "") -> Layout:
    """The layout that `add_layout` asked for."""
    prefix = f"{name}_" if name else ""
    return Layout(*(getattr(args, prefix + field) for field in Layout._fields))
