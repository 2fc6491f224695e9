"""Five iterations of Model 1 on Hansards, whole process, beside NLTK and sil-thot.

    python benchmarks/em.py DATA [10k] [100k]

DATA holds hansards/corpus.{fr,en}. Run it on an idle machine. Writes results/em.json.
"""

import sys
import tempfile
from operator import itemgetter
from pathlib import Path

from measure import alignbook, first_lines, measure, record

SIZES = {"10k": (10_484, 3), "100k": (100_484, 1)}  # pairs, and runs of which the best counts
READ = """
import sys
x, y = (map(str.split, open(name, encoding="utf-8")) for name in sys.argv[1:3])
"""
NLTK = f"""{READ}
from nltk.translate import AlignedSent, IBMModel1
IBMModel1(list(map(AlignedSent, x, y)), 5)
"""
THOT = f"""{READ}
from thot.alignment import Ibm1AlignmentModel
model = Ibm1AlignmentModel()
for generated, given in zip(x, y):
    model.add_sentence_pair(given, generated)
model.start_training()
for _ in range(5):
    model.train()
model.end_training()
model.print(sys.argv[3])
"""


def compare(data, work, pairs, runs):
    x, y = (first_lines(data / f"corpus.{side}", pairs, work / side) for side in ("fr", "en"))

    def best(command, cores, runs=runs):
        results = [measure(command, OMP_NUM_THREADS=str(cores)) for _ in range(runs)]
        return min(results, key=itemgetter("wall")) | {"cores": cores}

    rows = []
    for cores in (1, 2):
        ours = alignbook("train", x, y, "--out", work / "ours", "--jobs", cores)
        thot = [sys.executable, "-c", THOT, x, y, work / "thot"]
        rows += [{"program": "alignbook"} | best(ours, cores)]
        rows += [{"program": "sil-thot"} | best(thot, cores)]
    return [*rows, {"program": "NLTK"} | best([sys.executable, "-c", NLTK, x, y], 1, runs=1)]


if __name__ == "__main__":
    for size in sys.argv[2:] or SIZES:
        with tempfile.TemporaryDirectory() as work:
            rows = compare(Path(sys.argv[1], "hansards"), Path(work), *SIZES[size])
        record("em", "python benchmarks/em.py DATA", **{size: rows})
