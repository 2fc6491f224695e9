"""Run the oracle on real packages, on independent code and on the standard tools' output.

    python benchmarks/checks.py DATA

DATA holds hansards/corpus.{fr,en}, on whose first lines the file checks are timed. Needs nltk,
sil-thot, sacrebleu and numpy. Writes results/checks.json.
"""

import contextlib
import io
import json
import sys
import tempfile
import time
import warnings
from importlib.metadata import version
from pathlib import Path

from measure import first_lines, record

from alignbook.cli.main import main
from alignbook.formats.links import format_links
from alignbook.formats.output import write_lines
from alignbook.formats.text import read_corpus
from alignbook.oracle.catalogue import TASKS
from alignbook.oracle.check import check
from alignbook.oracle.verdict import shown

TESTS = Path(__file__).parents[1] / "tests"
sys.path.append(str(TESTS))
from oracle import peers, styles  # noqa: E402

PAIRS = 1000
PACKAGES = {"nltk": "NLTK", "thot": "sil-thot", "sacrebleu": "sacreBLEU"}
CORPUS = "corpus.x corpus.y"
GOLDEN = {
    "GIZA++, Model 1 table, 1 iteration": f"lexicon {CORPUS} giza/ibm1.1.tsv --iterations 1",
    "GIZA++, Model 1 table, 5 iterations": f"lexicon {CORPUS} giza/ibm1.5.tsv",
    "GIZA++, Model 1 links": f"links {CORPUS} giza/ibm1.5.links",
    "GIZA++, the same as an A3 file": f"links {CORPUS} giza/ibm1.5.A3",
    "GIZA++, Model 2 table": f"lexicon {CORPUS} giza/ibm2.3.tsv --model ibm2 --iterations 3",
    "fast_align, table": f"lexicon {CORPUS} fast_align/x-given-y.log-table --model diagonal",
    "fast_align, links": f"links {CORPUS} fast_align/x-given-y.links --model diagonal",
    "Moses, phrase table": f"phrases {CORPUS} moses/links moses/phrase-table --max-length 4",
}


def summary(verdict):
    """What the docs show of a verdict, from its JSON."""
    return {
        "task": verdict["task"],
        "verdict": verdict["verdict"],
        "conventions": [each["name"] for each in verdict["conventions"]],
        "mistakes": [each["name"] for cause in verdict["causes"] for each in cause],
    }


def command(folder, line):
    """The verdict of `alignbook check`, and its CPU seconds."""
    out, start = io.TextIOWrapper(io.BytesIO()), time.process_time()
    jobs = ["--jobs", "1"] * line.startswith(("lexicon", "links"))
    with contextlib.chdir(folder), contextlib.redirect_stdout(out):
        main(["check", *line.split(), *jobs, "--json"])
    seconds = round(time.process_time() - start, 2)
    return summary(json.loads(out.buffer.getvalue())["tasks"][0]) | {"seconds": seconds}


def timed(task, function):
    """The verdict on a function, and its CPU seconds."""
    start = time.process_time()
    return check(task, function, time_limit=None), round(time.process_time() - start, 2)


def catalogue():
    for task in TASKS.values():
        _, right = timed(task, task.implementation())
        results = {m: timed(task, task.implementation(m.name)) for m in task.mistakes}
        verdicts = {m: verdict for m, (verdict, _) in results.items()}
        yield {
            "task": task.name,
            "cases": len(task.cases),
            "mistakes": len(verdicts),
            "caught": sum(not verdict for verdict in verdicts.values()),
            "named": sum(verdict.mistakes == [m] for m, verdict in verdicts.items()),
            "listed": sum((m,) in verdict.causes for m, verdict in verdicts.items()),
            "seconds_if_right": right,
            "most_seconds_if_wrong": max(seconds for _, seconds in results.values()),
        }


def style(task, function):
    allowed = [convention.name for convention in TASKS[task].all_conventions]
    return {"style": function.__doc__} | summary(check(task, function, allow=allowed).as_json())


def packages():
    for package, task, function in peers.PEERS:
        verdict = check(task, function)
        name = f"{PACKAGES[package]} {version(PACKAGES[package])}"
        smallest = verdict.example and {k: shown(v) for k, v in verdict.example.input.items()}
        found = {"package": name, "input": smallest, "text": str(verdict)}
        yield found | summary(verdict.as_json())


def standard_tools():
    folder = TESTS / "golden"
    yield from ({"output": name} | command(folder, line) for name, line in GOLDEN.items())
    for file in sorted(folder.glob("symmetrize/*")):
        tool, heuristic = file.name.split(".")
        if heuristic != "links":
            line = f"symmetrize y-given-x.links x-given-y.links {file.name} --heuristic {heuristic}"
            yield {"output": f"{tool}, {heuristic}"} | command(file.parent, line)


def real_corpus(data, folder):
    files = [
        first_lines(data / "hansards" / f"corpus.{s}", PAIRS, folder / s) for s in ("fr", "en")
    ]
    corpus = [(list(x), list(y)) for x, y in read_corpus(*files)]
    start = time.process_time()
    nltk = peers.nltk_lexicon(corpus, 5)
    seconds = round(time.process_time() - start, 2)
    thot = peers.thot_lexicon(corpus, 5)
    tables = {
        "sil-thot's table": thot,
        "The same with one cell changed": thot | {(None, "la"): 0.05},
        "NLTK's table": nltk,
        "A bug outside the catalogue": peers.thot_lexicon([(x[:30], y) for x, y in corpus], 5),
    }
    checks = {}
    for name, table in tables.items():
        write_lines(folder / "table", (f"{v or ''}\t{u}\t{p:g}" for (v, u), p in table.items()))
        checks[name] = command(folder, "lexicon fr en table")
    write_lines(folder / "links", map(format_links, peers.thot_links(corpus, 5)))
    checks["sil-thot's links"] = command(folder, "links fr en links")
    main(["phrases", *map(str, files), str(folder / "links"), "--out", str(folder / "phrases")])
    checks["A phrase table from those links"] = command(folder, "phrases fr en links phrases")
    return {"pairs": PAIRS, "nltk_training_seconds": seconds, "checks": checks}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with tempfile.TemporaryDirectory() as scratch:
        record(
            "checks",
            "python benchmarks/checks.py DATA",
            catalogue=list(catalogue()),
            packages=list(packages()),
            styles=[style(*each) for each in styles.STYLES],
            standard_tools=list(standard_tools()),
            real_corpus=real_corpus(Path(sys.argv[1]), Path(scratch)),
        )
