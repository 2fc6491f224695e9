"""Word classes: their perplexity beside mkcls's, their cost, and how well two languages' agree.

    python benchmarks/classes.py DATA

DATA holds hansards/corpus.en, and arabic-news/ with corpus.{ar,en}, test.gold and the 50 classes
of mkcls in mkcls.{ar,en}. Writes results/classes.json.
"""

import sys
import tempfile
from collections import Counter
from math import log2
from pathlib import Path
from statistics import fmean

from measure import alignbook, first_lines, measure, record

from alignbook import align, read_corpus
from alignbook.formats.links import read_gold
from alignbook.formats.text import read_sentences
from alignbook.formats.word_classes import read_word_classes
from alignbook.models.bilingual_classes import link_counts
from alignbook.models.exchange import PASSES, exchange
from alignbook.models.word_classes import bigram_counts, perplexity

COUNT = 50


def monolingual(text, work, mkcls=None):
    """The perplexity and cost with and without annealing, and the classes of the default."""
    bigrams, row = bigram_counts(read_sentences(text)), {}
    for name, passes in (("greedy", 0), ("annealed", PASSES)):
        cost = measure(alignbook("classes", text, "--passes", passes), work / "classes")
        classes = read_word_classes(work / "classes")
        row[name] = {"perplexity": perplexity(bigrams, classes), "cpu": cost["cpu"]}
    if mkcls:
        row["mkcls"] = {"perplexity": perplexity(bigrams, read_word_classes(mkcls))}
    return row | {"vocabulary": len(classes), "bigrams": bigrams.total()}, classes


def shared_bits(corpus, links, gold, x_classes, y_classes):
    """The mean of log2 p(x class | y class) / p(x class) over the gold links.

    The probabilities are counted, adding one, from our own links of the pairs that have no gold.
    """

    def class_pairs(pairs, found):
        each = zip(pairs, found, strict=False)
        return [(x_classes[x[j]], y_classes[y[i]]) for (x, y), a in each for j, i in a]

    n = Counter(class_pairs(corpus[len(gold) :], links[len(gold) :]))
    n.update((d, c) for d in range(1, COUNT + 1) for c in range(1, COUNT + 1))
    n_x, n_y = (Counter(pair[side] for pair in n.elements()) for side in (0, 1))
    judged = class_pairs(corpus, [each.sure for each in gold])
    return fmean(log2(n[d, c] * n.total() / (n_x[d] * n_y[c])) for d, c in judged)


if __name__ == "__main__":
    data = Path(sys.argv[1])
    news, texts, classes = data / "arabic-news", {}, {}
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        for side, name in (("ar", "Arabic news"), ("en", "English news")):
            files = news / f"corpus.{side}", work, news / f"mkcls.{side}"
            texts[name], classes[side] = monolingual(*files)
        hansards = first_lines(data / "hansards" / "corpus.en", 10_484, work / "hansards")
        texts["English Hansards"], _ = monolingual(hansards, work)
    corpus = read_corpus(news / "corpus.ar", news / "corpus.en")
    links, gold = align(corpus, verbose=False), read_gold(news / "test.gold")
    bilingual = exchange(link_counts(corpus, links, classes["en"]), COUNT)
    bigrams = bigram_counts(x for x, _ in corpus)
    arabic = {
        name: {
            "bits": shared_bits(corpus, links, gold, x_classes, classes["en"]),
            "perplexity": perplexity(bigrams, x_classes),
        }
        for name, x_classes in (("monolingual", classes["ar"]), ("bilingual", bilingual))
    }
    record("classes", "python benchmarks/classes.py DATA", texts=texts, arabic=arabic)
