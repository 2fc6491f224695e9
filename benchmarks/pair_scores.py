"""How well does a pair's score find the pairs that are not translations? Beside eflomal's.

    python benchmarks/pair_scores.py DATA

A random tenth of Hansards 10k get the English of another of those pairs. Each aligner learns from
that noisy corpus and scores it. The score's form was chosen on other lines, 50,001 to 53,000.
"""

import random
import sys
import tempfile
from pathlib import Path

from measure import alignbook, measure, record

PAIRS = 10_484


def shuffled(ys):
    """The sentences, with a tenth of them moved round in a circle, and the numbers of those."""
    wrong = random.Random(0).sample(range(len(ys)), len(ys) // 10)
    partners = dict(zip(wrong, wrong[1:] + wrong[:1], strict=True))
    return [ys[partners.get(n, n)] for n in range(len(ys))], set(wrong)


def quality(scores, wrong):
    """The percentage of wrong pairs among the lowest tenth, and the area under the ROC curve."""
    order = sorted(range(len(scores)), key=scores.__getitem__)
    below = ranked_right = 0
    for n in order:
        below += n in wrong
        ranked_right += below * (n not in wrong)
    found = len(wrong.intersection(order[: len(wrong)]))
    area = ranked_right / len(wrong) / (len(scores) - len(wrong))
    return {"found": round(100 * found / len(wrong), 1), "auc": round(area, 4)}


def numbers(file):
    return list(map(float, file.read_text().split()))


def main(data, folder):
    xs, ys = (
        (data / f"hansards/corpus.{side}").read_text("utf-8").split("\n")[:PAIRS]
        for side in ("fr", "en")
    )
    ys, wrong = shuffled(ys)
    x, y, ours, forward, reverse = (folder / name for name in ("x", "y", "ours", "f", "r"))
    x.write_text("\n".join(xs) + "\n", "utf-8")
    y.write_text("\n".join(ys) + "\n", "utf-8")
    rows = {}
    for model in ("agreement", "ibm1"):
        measure(alignbook("align", x, y, "--model", model, "--scores", ours, "--jobs", 1))
        rows[model] = quality(numbers(ours), wrong)
    program = Path(sys.executable).with_name("eflomal-align")
    links = "-f", folder / "forward", "-r", folder / "reverse"
    measure([program, "-s", x, "-t", y, *links, "-F", forward, "-R", reverse])
    costs = list(zip(numbers(forward), numbers(reverse), strict=True))  # lower is better
    for name, combine in (("eflomal, mean", sum), ("eflomal, worse", max)):
        rows[name] = quality([-combine(both) for both in costs], wrong)
    record("pair_scores", "python benchmarks/pair_scores.py DATA", pairs=PAIRS, rows=rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(scratch))
