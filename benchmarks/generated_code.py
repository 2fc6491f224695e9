"""What do plain loops cost, beside the generated code that release 0.2.0 had for every model?

    python benchmarks/generated_code.py DATA

Both align 3,000 pairs of Hansards in one direction, as whole processes, in turns. The least CPU
time of three runs counts. Their links must be the same.
"""

import sys
import tempfile
from pathlib import Path

from measure import RESULTS, alignbook, first_lines, git, measure, record

GENERATED = "455b8f3"
PAIRS = 3000


def main(data, folder):
    git("clone", "--quiet", "../..", folder / "old")
    git("-C", folder / "old", "checkout", "--quiet", GENERATED)
    roots = {"generated": folder / "old", "plain": RESULTS.parents[1]}
    files = [first_lines(data / f"hansards/corpus.{s}", PAIRS, folder / s) for s in ("fr", "en")]
    rows = {}
    for model in ("ibm2", "diagonal", "hmm"):
        command = alignbook("align", *files, "--model", model, "--direction=x-given-y", "--jobs=1")
        runs = [
            {
                form: measure(command, folder / form, PYTHONPATH=str(root / "reference"))["cpu"]
                for form, root in roots.items()
            }
            for _ in range(3)
        ]
        if (folder / "generated").read_bytes() != (folder / "plain").read_bytes():
            sys.exit(f"{model}: the two forms give different links")
        rows[model] = {form: min(run[form] for run in runs) for form in roots}
    record("generated_code", "python benchmarks/generated_code.py DATA", pairs=PAIRS, rows=rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
