"""Five iterations of Model 1 on Hansards, whole process, beside NLTK and sil-thot.

    python benchmarks/em.py DATA [10k] [100k]

DATA holds hansards/corpus.{fr,en}. Run it on an idle machine. Writes results/em.json.
"""

import sys
import tempfile
from contextlib import chdir
from operator import itemgetter
from pathlib import Path

from measure import alignbook, first_lines, measure, peer, record

SIZES = {"10k": (10_484, 5), "100k": (100_484, 2)}  # pairs, and runs of which the best counts


def compare(data, pairs, runs):
    for side, language in (("x", "fr"), ("y", "en")):
        first_lines(data / f"corpus.{language}", pairs, side)
    programs = {}
    for cores in (1, 2):
        programs["alignbook", cores] = alignbook(
            "train", "x", "y", "--out", "ours", "--jobs", cores
        )
        programs["sil-thot", cores] = peer("thot_train")
    results = {key: [] for key in programs}
    for _ in range(runs):  # in turns, so that a slow spell of the machine hits them all
        for (program, cores), command in programs.items():
            results[program, cores].append(measure(command, OMP_NUM_THREADS=str(cores)))
    results["NLTK", 1] = [measure(peer("nltk_train"))]
    return [
        {"program": program, "cores": cores} | min(rows, key=itemgetter("wall"))
        for (program, cores), rows in results.items()
    ]


if __name__ == "__main__":
    hansards = Path(sys.argv[1], "hansards").resolve()
    for size in sys.argv[2:] or SIZES:
        with tempfile.TemporaryDirectory() as work, chdir(work):
            rows = compare(hansards, *SIZES[size])
        record("em", "python benchmarks/em.py DATA", **{size: rows})
