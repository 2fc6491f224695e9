"""Other packages doing our commands' jobs, on the files of the current folder.

    python benchmarks/peers.py FUNCTION [ARGUMENT...]

Each runs as a process of its own, imports only what it needs, and prints the CPU seconds of its
work, once its package is imported.
"""

import subprocess
import sys
import time
from pathlib import Path


def lines(name):
    return Path(name).read_text("utf-8").splitlines()


def sentences(name):
    return list(map(str.split, lines(name)))


def links(name):
    return [[tuple(map(int, link.split("-"))) for link in line] for line in sentences(name)]


def thot_model(xs, ys, *names):
    """Five iterations of each model in turn, each starting from the one before."""
    from thot import alignment

    model = None
    for name in names:
        first = model is None
        model = getattr(alignment, name)(*[] if first else [model])
        for x, y in zip(xs, ys, strict=True) if first else ():
            model.add_sentence_pair(y, x)
        model.start_training()
        for _ in range(5):
            model.train()
        model.end_training()
    return model


def thot_train():
    def work():  # line by line, since it keeps its own copy of the words
        with open("x", encoding="utf-8") as x, open("y", encoding="utf-8") as y:
            thot_model(map(str.split, x), map(str.split, y), "Ibm1AlignmentModel").print("thot")

    return work


def thot_align(*names):
    from thot.alignment import SymmetrizationHeuristic, SymmetrizedAligner

    xs, ys = sentences("x"), sentences("y")

    def work():
        aligner = SymmetrizedAligner(thot_model(xs, ys, *names), thot_model(ys, xs, *names))
        aligner.heuristic = SymmetrizationHeuristic.GROW_DIAG_FINAL_AND
        return list(map(aligner.get_best_alignment, ys, xs))

    return work


def eflomal():
    program = Path(sys.executable).with_name("eflomal-align")
    subprocess.run([program, "-s", "x", "-t", "y", "-f", "forward", "-r", "reverse"], check=True)


def nltk_train():
    from nltk.translate import AlignedSent, IBMModel1

    pairs = list(map(AlignedSent, sentences("x"), sentences("y")))
    return lambda: IBMModel1(pairs, 5)


def nltk_porter():
    from nltk.stem.porter import PorterStemmer

    ys, stem = sentences("y"), PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM).stem
    return lambda: [list(map(stem, y)) for y in ys]


def nltk_symmetrize():
    from nltk.translate.gdfa import grow_diag_final_and

    cases = *(map(len, sentences(side)) for side in "xy"), lines("links"), lines("rough")
    return lambda: list(map(grow_diag_final_and, *cases))


def nltk_aer():
    from nltk.translate import alignment_error_rate

    both = links("links"), links("rough")
    return lambda: alignment_error_rate(
        *({(n, *link) for n, row in enumerate(rows) for link in row} for rows in both)
    )


def nltk_extract():
    from nltk.translate.phrase_based import phrase_extraction

    cases = list(zip(lines("x"), lines("y"), links("links"), strict=True))
    return lambda: [phrase_extraction(*case, max_phrase_length=7) for case in cases]


def sklearn_svm():
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    texts, labels = list(map(" ".join, zip(lines("x"), lines("y"), strict=True))), lines("labels")
    svm = make_pipeline(TfidfVectorizer(token_pattern=r"\S+", ngram_range=(1, 2)), LinearSVC())
    return lambda: svm.fit(texts, labels)


def sacrebleu():
    from sacrebleu import corpus_bleu

    ys = lines("y")
    return lambda: corpus_bleu(ys, [ys], tokenize="none", force=True)


if __name__ == "__main__":
    work = globals()[sys.argv[1]](*sys.argv[2:])
    if work:
        start = time.process_time()
        work()
        print(round(time.process_time() - start, 3))
