"""The aligners' error rates on test gold beside eflomal's, and the default's ablation on dev gold.

    python benchmarks/alignment.py DATA [PART...]

The parts are small, large, ablation and speed; all by default. DATA holds hansards/, xlwa-es/ and
xlwa-hu/. Needs eflomal. Only `speed` needs an idle machine. Writes results/alignment.json.
"""

import gc
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from measure import alignbook, measure, record

from alignbook.alignment.aer import evaluate
from alignbook.alignment.agreement.model import DIAGONAL
from alignbook.alignment.aligner import train_aligner
from alignbook.alignment.symmetrize import symmetrize
from alignbook.fast import Fast
from alignbook.fast.agreement.ratios import Ratios
from alignbook.formats.links import read_gold, read_links
from alignbook.formats.output import write_lines
from alignbook.formats.text import read_corpus
from alignbook.morphology.stemmers import Prefix, stemmed

SMALL = {
    "Hansards 10k": ("hansards", "fr", "en", 10_484),
    "Spanish": ("xlwa-es", "en", "es", None),
    "Hungarian": ("xlwa-hu", "en", "hu", None),
}
ABLATED = {"Hansards 2k": ("hansards", "fr", "en", 2_484)} | dict(list(SMALL.items())[1:])
LARGE = {"Hansards, all": ("hansards", "fr", "en", None)}
OURS = {"default": [], "no spelling": ["--no-spelling"]}
BASELINES = {model: ["--model", model] for model in ("ibm1", "ibm2", "diagonal", "hmm")}
BASELINES["diagonal, VB"] = ["--model", "diagonal", "--alpha", 0.01]
OWN = Ratios._own
WITHOUT = {
    "nothing": {},
    "falling back on stems": {
        "alignment.agreement.backoff.STEM_LENGTH": 99,
        "fast.agreement.ratios.STEM_LENGTH": 99,
    },
    "the free count, but for identical words": {"fast.agreement.ratios.ALIKE_LENGTH": 99},
    "smoothing": {"alignment.agreement.training.strength_for": lambda tokens: 0.01},
    "leaving the pair out": {
        "fast.agreement.ratios.Ratios._own": lambda self, pair, _: OWN(self, pair, {})
    },
    "jumps by word": {"alignment.agreement.word_jumps.STRENGTH": 1e12},
    "the diagonal start": {"fast.agreement.lattice.DIAGONAL": DIAGONAL._replace(tension=0)},
}


def load(data, folder, x, y, size):
    corpus = read_corpus(data / folder / f"corpus.{x}", data / folder / f"corpus.{y}")[:size]
    return corpus, read_gold(data / folder / "test.gold"), read_gold(data / folder / "dev.gold")


def written(corpus, work):
    for side, name in enumerate("xy"):
        write_lines(work / name, (" ".join(pair[side]) for pair in corpus))
    return work / "x", work / "y"


def error(links, gold):
    return round(100 * evaluate(links[: len(gold)], gold).aer, 2)


def eflomal(x, y, work):
    program = Path(sys.executable).with_name("eflomal-align")
    return [program, "-s", x, "-t", y, "-f", work / "f", "-r", work / "r", "--overwrite"]


def accuracy(corpus, gold, work, systems):
    x, y = written(corpus, work)
    row = {}
    for name, options in systems.items():
        cost = measure(alignbook("align", x, y, "--jobs", 1, *options), work / "links")
        row[name] = {"aer": error(read_links(work / "links"), gold), "cpu": cost["cpu"]}
    cost = measure(eflomal(x, y, work), OMP_NUM_THREADS="1")
    both = list(zip(read_links(work / "f"), read_links(work / "r"), strict=True))[: len(gold)]
    heuristics = "intersect", "grow-diag-final-and"
    best = min(error([symmetrize(f, r, name) for f, r in both], gold) for name in heuristics)
    return row | {"eflomal": {"aer": best, "cpu": cost["cpu"]}}


def small(data, work):
    rows = {}
    for name, source in SMALL.items():
        corpus, gold, _ = load(data, *source)
        rows[name] = accuracy(corpus, gold, work, OURS | BASELINES)
        prefixes = stemmed(corpus, Prefix(4), Prefix(4))
        rows[f"{name}, prefixes"] = accuracy(prefixes, gold, work, {"default": []})
    return rows


def large(data, work):
    [(name, (folder, x, y, _))] = LARGE.items()
    files = (data / folder / f"corpus.{side}" for side in (x, y))
    cost = measure(alignbook("align", *files, "--jobs", 2), work / "links")
    gold = read_gold(data / folder / "test.gold")
    return {name: {"default": {"aer": error(read_links(work / "links"), gold)} | cost}}


def ablation(data, work):
    rows = {piece: {} for piece in WITHOUT}
    for name, source in ABLATED.items():
        corpus, test, dev = load(data, *source)
        for piece, changes in WITHOUT.items():
            with ExitStack() as patches:
                for target, value in changes.items():
                    patches.enter_context(patch(f"alignbook.{target}", value))
                aligner = train_aligner(corpus, engine=Fast())
                links = aligner.align(corpus[len(test) : len(test) + len(dev)], Fast())
            rows[piece][name] = error(links, dev)
    return rows


def speed(data, work):
    x, y = written(load(data, *SMALL["Hansards 10k"])[0], work)
    return {
        "alignbook": measure(alignbook("align", x, y, "--jobs", 2)),
        "eflomal": measure(eflomal(x, y, work), OMP_NUM_THREADS="2"),
    }


if __name__ == "__main__":
    gc.disable()
    parts = {part.__name__: part for part in (large, speed, small, ablation)}
    for name in sys.argv[2:] or parts:
        with tempfile.TemporaryDirectory() as work:
            figures = parts[name](Path(sys.argv[1]), Path(work))
        record("alignment", "python benchmarks/alignment.py DATA", **{name: figures})
