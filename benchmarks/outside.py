"""Run the oracle on programs that other people wrote.

    python benchmarks/outside.py ADAPTERS OLD

OLD is the `reference` folder of release 0.2.0, whose oracle is run too. ADAPTERS has two folders
of Python files: `working`, from which the catalogue was written, and `aside`, from which it was
not. They hold other people's code, so they are not part of this project. Each file lists its
PROGRAMS as dicts:

    repository, path, commit, language    where the program comes from
    port                                  whether its core was rewritten to run here
    task, function                        what `check` is given
    bug, reading                          whether it is wrong, and why
    names                                 the mistakes of the catalogue that it really makes

Writes results/outside.json.
"""

import json
import os
import runpy
import subprocess
import sys
import time
from pathlib import Path

from measure import record

from alignbook.oracle.check import check

PARTS = ("working", "aside")


def programs(folder):
    """Every program of both parts. Adapters may import from the top of their folder."""
    sys.path.append(str(folder))
    for part in PARTS:
        for file in sorted((folder / part).glob("*.py")):
            yield from ({"part": part} | each for each in runpy.run_path(str(file))["PROGRAMS"])


def outcome(program, wrong, causes):
    """How a verdict compares with the program's label.

    A cause is true if the program makes every mistake in it. A report that offers several causes
    has not named the bug, and is wrong if none of them is true.
    """
    if not program["bug"]:
        return "false alarm" if wrong else "passed"
    if not wrong:
        return "missed"
    if causes and not any(set(cause) <= set(program["names"]) for cause in causes):
        return "wrongly named"
    return "named" if len(causes) == 1 else "detected"


def judged(program):
    """What the oracle that this process imported says of a program."""
    start = time.process_time()
    verdict = check(program["task"], program["function"])
    seconds = round(time.process_time() - start, 2)
    causes = [[mistake.name for mistake in cause] for cause in verdict.causes]
    result = outcome(program, verdict.outcome == "wrong", causes)
    return {"outcome": result, "causes": causes, "cpu": seconds}


def main(folder, old):
    command, environment = [sys.executable, __file__, folder], os.environ | {"PYTHONPATH": old}
    before = json.loads(subprocess.check_output(command, env=environment))
    rows = []
    for program, earlier in zip(programs(Path(folder)), before, strict=True):
        label = {key: value for key, value in program.items() if key != "function"}
        rows.append(label | {"current": judged(program), "0.2.0": earlier})
    record("outside", "python benchmarks/outside.py ADAPTERS OLD", programs=rows)


if __name__ == "__main__":
    if len(sys.argv) == 2:  # as `main` runs it, under the old release
        print(json.dumps(list(map(judged, programs(Path(sys.argv[1]))))))
    else:
        main(*sys.argv[1:])
