"""Model 2 with parts of speech, and with induced classes, on Arabic-English news.

    python benchmarks/tags.py DATA

DATA holds arabic-news/ with corpus.{ar,en}; tags.{ar,en}, for its first 994 pairs; and the partial
test.gold and dev.gold, for its first 400 and next 294. Writes results/tags.json.
"""

import sys
import time
from pathlib import Path

from measure import record

import alignbook
from alignbook.alignment.aer import alignment_error_rate, count_matches
from alignbook.formats.links import read_gold
from alignbook.formats.text import read_lines

STEMS = {"stem_x": "arabic-light", "stem_y": "porter"}
RUNS = {  # the model, whether it is given the tags, and its options
    "Model 2": ("ibm2", False, {}),
    "with induced classes": ("ibm2-tags", False, {}),
    "with tags": ("ibm2-tags", True, {}),
    "Model 2 on stems": ("ibm2", False, STEMS),
    "on stems, with tags": ("ibm2-tags", True, STEMS),
    "agreement": ("agreement", False, {}),
}


def run(corpus, model, options, test, dev):
    """The error rates in percent, and the CPU seconds to train both directions and align."""
    start = time.process_time()
    aligner = alignbook.Aligner(model, verbose=False, **options).fit(corpus)
    links = aligner.predict(corpus[: len(test) + len(dev)])
    result = {"cpu": round(time.process_time() - start, 1)}
    for name, found, gold in (("dev", links[len(test) :], dev), ("test", links[: len(test)], test)):
        result[name] = round(
            100 * alignment_error_rate(count_matches(found, gold, partial=True)), 2
        )
    return result


if __name__ == "__main__":
    news = Path(sys.argv[1], "arabic-news")
    plain = alignbook.read_corpus(news / "corpus.ar", news / "corpus.en")
    tags = read_lines(news / "tags.ar"), read_lines(news / "tags.en")
    tagged = alignbook.with_tags(plain, *tags)
    gold = read_gold(news / "test.gold"), read_gold(news / "dev.gold")
    sizes = {
        size: {
            name: run((tagged if with_tags else plain)[:size], model, options, *gold)
            for name, (model, with_tags, options) in RUNS.items()
        }
        for size in (len(tags[0]), len(plain))
    }
    record("tags", "python benchmarks/tags.py DATA", sizes=sizes)
