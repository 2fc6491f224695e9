"""Run paper B's experiment on Arabic-English, and its comparison by AER on Hungarian-English.

    python benchmarks/morphology_experiment.py DATA WORK

DATA holds bible/{train,dev,test}.{ar,en}, buckwalter/ and xlwa-hu/. Finished work is kept in WORK,
and reused by a later run. Writes results/morphology-experiment.json.
"""

import json
import subprocess
import sys
from pathlib import Path

from measure import record

BIBLE = (
    "train.ar train.en --dev dev.ar dev.en --test test.ar test.en "
    "--stem-x buckwalter:DATA/buckwalter --stem-y porter --beam 50 --threshold 5 --rounds 3"
)
HUNGARIAN = (
    "DATA/xlwa-hu/corpus.hu DATA/xlwa-hu/corpus.en --gold DATA/xlwa-hu/test.gold --gold-swap "
    "--stem-x prefix:4 --stem-y porter --arms stem-links --beam 10 --rounds 0"
)
RUNS = {
    "bible": f"{BIBLE} --sizes 2500 10000 20000 30033 --out bible",
    "bible-hmm": f"{BIBLE} --sizes 2500 10000 --arms stem-links --model hmm --out bible-hmm",
    "hungarian": f"{HUNGARIAN} --out hungarian",
    "hungarian-hmm": f"{HUNGARIAN} --model hmm --out hungarian-hmm",
}


def main(data, work):
    def alignbook(command):
        words = [word.replace("DATA", str(data)) for word in command.split()]
        program = [sys.executable, "-m", "alignbook", *words]
        subprocess.run(program, cwd=work, check=True, stdout=sys.stderr)

    work.mkdir(exist_ok=True)
    for name in (f"{part}.{side}" for part in ("train", "dev", "test") for side in ("ar", "en")):
        alignbook(f"prepare DATA/bible/{name} --rule plain --out {name}")
    result = {}
    for name, options in RUNS.items():
        command = f"experiment morphology {options}"
        alignbook(f"{command} --jobs 1")
        file = work / options.split()[-1] / "results.json"
        text = file.read_text("utf-8").replace(str(data), "DATA")
        result[name] = {"command": f"alignbook {command}", **json.loads(text)}
    record(
        "morphology-experiment", "python benchmarks/morphology_experiment.py DATA WORK", **result
    )


if __name__ == "__main__":
    main(*(Path(name).resolve() for name in sys.argv[1:]))
