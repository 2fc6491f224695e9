"""The time and memory of `classify`, trained on the first 14,807 pairs of genres.

    python benchmarks/classification_speed.py DATA

Each figure is one run of the command with --jobs 1, reading and saving included, in CPU seconds.
The error is on the other 3,702 pairs.
"""

import sys
import tempfile
from pathlib import Path

from measure import alignbook, measure, record

from alignbook.formats.output import write_lines
from alignbook.formats.text import read_lines

TRAINING = 14_807
SETTINGS = [("ngrams", 1), ("1g1gm", 1), ("2gM1m", 1), ("1gM1m", 1), ("1gM1m", 100)]


def cost(*arguments):
    used = measure(alignbook("classify", *arguments, "--jobs", 1))
    return {"seconds": round(used["cpu"], 1), "MB": used["megabytes"]}


def main(data):
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        ends = "fr", "en", "label"
        train, test = ([Path(folder, f"{part}.{end}") for end in ends] for part in ("a", "b"))
        for end, first, rest in zip(ends, train, test, strict=True):
            lines = read_lines(Path(data, "genres", f"corpus.{end}"))
            write_lines(first, lines[:TRAINING])
            write_lines(rest, lines[TRAINING:])
        saved, guesses = Path(folder, "model"), Path(folder, "guesses")
        for model, components in SETTINGS:
            row = {"model": model, "components": components}
            row["train"] = cost(
                "train", *train, "--out", saved, "--model", model, "--components", components
            )
            row["predict"] = cost("predict", saved, *test[:2], "--out", guesses)
            wrong = list(map(str.__ne__, read_lines(guesses), read_lines(test[2])))
            row |= {"error": 100 * sum(wrong) / len(wrong), "file MB": saved.stat().st_size / 2**20}
            print(row, flush=True)
            rows.append(row)
    record("classification_speed", "python benchmarks/classification_speed.py DATA", rows=rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
