"""Each stage of Models 4 and 5: its error rate on test gold, and its time beside sil-thot's.

    python benchmarks/fertility.py DATA

DATA holds hansards/, xlwa-es/, xlwa-hu/ and arabic-news/. Needs sil-thot, which runs at the same
time as our first run, so that both meet the same load. Writes results/fertility.json.
"""

import gc
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import record

from alignbook.alignment.aer import evaluate
from alignbook.alignment.aligner import oriented
from alignbook.alignment.schedules import SCHEDULES
from alignbook.alignment.symmetrize import symmetrize
from alignbook.alignment.vector import to_links, transposed
from alignbook.corpus import X_GIVEN_Y, Y_GIVEN_X
from alignbook.fast import Fast
from alignbook.formats.links import read_gold
from alignbook.formats.text import read_corpus
from alignbook.models.em import em, final
from alignbook.models.protocol import Trained

TIMED = "Hansards 10k"
CORPORA = {
    TIMED: ("hansards", "fr", "en", 10_484, "ibm4"),
    "Spanish": ("xlwa-es", "en", "es", None, "ibm5"),
    "Hungarian": ("xlwa-hu", "en", "hu", None, "ibm5"),
    "Arabic": ("arabic-news", "ar", "en", None, "ibm4"),
}
PARTIAL_GOLD = {"Arabic"}
HEURISTICS = "intersect", "grow-diag-final-and"


def load(data, name):
    folder, x, y, size, _ = CORPORA[name]
    corpus = read_corpus(data / folder / f"corpus.{x}", data / folder / f"corpus.{y}")[:size]
    return corpus, read_gold(data / folder / "test.gold")


def stages(data, name, direction):
    """For each stage in one direction: its CPU seconds, and its links for the test pairs."""
    corpus, gold = load(data, name)
    corpus, before, results = oriented(corpus, direction), None, {}
    for stage in SCHEDULES[CORPORA[name][-1]].stages:
        start = time.process_time()
        model = Fast()(stage.model(corpus))
        before = Trained(model, final(em(model, model.start(before), stage.iterations)))
        seconds = round(time.process_time() - start, 1)
        found = Fast()(stage.model(corpus[: len(gold)])).best_alignments(before.theta)
        results[stage.name] = seconds, list(map(to_links, found))
        print(name, direction, stage.name, seconds, file=sys.stderr)
    return results


def scored(data, name, x_given_y, y_given_x):
    """The error rates of each stage, and its CPU seconds for generating x."""
    (_, gold), rows = load(data, name), {}
    for stage, (seconds, links) in x_given_y.items():
        both = list(zip(map(transposed, y_given_x[stage][1]), links, strict=True))
        rows[stage] = {"cpu": seconds}
        for heuristic in HEURISTICS:
            combined = [symmetrize(*two, heuristic) for two in both]
            scores = evaluate(combined, gold, partial=name in PARTIAL_GOLD)
            rows[stage][heuristic] = round(100 * scores.aer, 1)
    print(name, rows, file=sys.stderr)
    return rows


def thot(data):
    """The CPU seconds of sil-thot's stages for generating x, with the same iterations."""
    from thot import alignment

    model, seconds = None, {}
    for stage in SCHEDULES["ibm4"].stages:
        kind = getattr(alignment, f"{stage.name.capitalize()}AlignmentModel")
        pairs = [] if model else load(data, TIMED)[0]
        start = time.process_time()
        model = kind(model) if model else kind()
        for x, y in pairs:
            model.add_sentence_pair(list(y), list(x))
        model.start_training()
        for _ in range(stage.iterations):
            model.train()
        model.end_training()
        seconds[stage.name] = round(time.process_time() - start, 1)
        print("sil-thot", stage.name, seconds[stage.name], file=sys.stderr)
    return seconds


if __name__ == "__main__":
    gc.set_threshold(1_000_000)  # as the command does
    data = Path(sys.argv[1])
    with ProcessPoolExecutor(2) as pool:
        peer, ways = pool.submit(thot, data), (X_GIVEN_Y, Y_GIVEN_X)
        runs = {name: [pool.submit(stages, data, name, way) for way in ways] for name in CORPORA}
        corpora = {name: scored(data, name, *(run.result() for run in runs[name])) for name in runs}
    command = "OMP_NUM_THREADS=1 python benchmarks/fertility.py DATA"
    record("fertility", command, corpora=corpora, thot=peer.result())
