"""Write the checks' cases and their answers as JSON, for a test suite of your own.

Each vector has an id, its equation, the input, the output as floats and as exact fractions, a
tolerance, the mistakes that it catches, and the answers under other valid conventions.

Examples:
  alignbook vectors --out vectors.json
  alignbook vectors --task lexicon --task aer
  alignbook vectors --schema
"""

import json
from argparse import ArgumentParser, Namespace

from alignbook.cli import options
from alignbook.cli.check._shared import add_tasks
from alignbook.formats.output import write_lines
from alignbook.oracle.vectors import as_text, schema, vectors


def add_arguments(parser: ArgumentParser) -> None:
    add_tasks(parser, "all")
    parser.add_argument("--schema", action="store_true", help="write their JSON Schema instead")
    options.add_out(parser)


def run(args: Namespace) -> None:
    text = json.dumps(schema(), indent=2) if args.schema else as_text(vectors(args.task))
    write_lines(args.out, [text])
