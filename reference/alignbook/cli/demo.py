"""See both papers at work on the small built-in corpora, in a few seconds.

Example:
  alignbook demo
"""

from argparse import ArgumentParser, Namespace
from collections import Counter

from alignbook.alignment.aer import evaluate
from alignbook.alignment.aligner import align
from alignbook.corpus import Corpus, Links
from alignbook.fast import Fast
from alignbook.figures.terminal import LEGEND, terminal_matrix
from alignbook.formats import toy
from alignbook.models import ibm1
from alignbook.models.estimator import Classifier
from alignbook.morphology.arabic import light_stem
from alignbook.morphology.porter import porter
from alignbook.phrases.table import phrase_table


def add_arguments(parser: ArgumentParser) -> None:
    """There are none."""


def run(args: Namespace) -> None:
    learn_a_lexicon()
    show_phrases(*align_on_stems())
    classify_pairs()
    print("\nNow with your own text:  alignbook align corpus.fr corpus.en > links")


def heading(title: str, text: str) -> None:
    print(f"\n{title}\n{'-' * len(title)}\n{text}\n")


def learn_a_lexicon() -> None:
    corpus = toy.hand()
    heading("1. Learning a dictionary (IBM Model 1)", "Nobody says which word translates which:")
    for x, y in corpus:
        print(f"  {' '.join(x):<22}{' '.join(y)}")
    print("\nEM works it out, and the likelihood rises at every step.\n")
    print("  iteration  log-likelihood  p(casa|house)  p(la|house)")
    for each in ibm1.train(corpus, 6):
        casa, la = (each.parameters["house"][u] for u in ("casa", "la"))
        print(f"  {each.number:9}  {each.log_likelihood:14.2f}  {casa:13.2f}  {la:11.2f}")


def align_on_stems() -> tuple[Corpus, list[Links], int]:
    train, test, gold = toy.arabic()
    corpus = [*test, *train]
    raw = align(corpus, "ibm1", engine=Fast())
    stemmed = align(corpus, "ibm1", stem_x=light_stem, stem_y=porter, engine=Fast())

    def error(links: list[Links], start: int, end: int) -> float:
        return evaluate(links[start:end], gold[start:end]).aer

    best = max(range(len(test)), key=lambda n: error(raw, n, n + 1) - error(stemmed, n, n + 1))
    heading(
        "2. Aligning on stems (Nabhan, Rafea & Shaalan)",
        f"An Arabic word has many forms, and in {len(corpus)} pairs most are rare. Stems pool them."
        f"\nThis is the test pair that gains most.\n{LEGEND}",
    )
    for name, links in (("words", raw), ("stems", stemmed)):
        overall = error(links, 0, len(test))
        print(f"On {name}: alignment error rate {overall:.1%} over all {len(test)} test pairs.\n")
        sure, possible = gold[best]
        print(terminal_matrix(*test[best], links[best], sure=sure, possible=possible), end="\n\n")
    return corpus, stemmed, best


def show_phrases(corpus: Corpus, links: list[Links], n: int) -> None:
    heading("3. Extracting phrases", "The stems' links cut the original words into phrase pairs:")
    print(f"  {'English':<32}p(en|ar)  Arabic")
    table = phrase_table(corpus, links, max_length=3, only=[corpus[n][0]])
    own = {(entry.x, entry.y) for entry in phrase_table([corpus[n]], [links[n]], max_length=3)}
    for entry in [entry for entry in table if (entry.x, entry.y) in own][:8]:
        print(f"  {' '.join(entry.y):<32}{entry.scores[2]:8.2f}  {' '.join(entry.x)}")


def classify_pairs() -> None:
    pairs, labels = toy.hotel()
    half = len(pairs) // 2
    classifier = Classifier("1gM1m", engine=Fast()).fit(pairs[:half], labels[:half])
    heading(
        "4. Classifying sentence pairs (Civera & Juan)",
        f"Who is at the hotel desk? {half:,} pairs train one model for each kind of guest.",
    )
    for n, posterior in enumerate(classifier.predict_proba(pairs[half : half + 3]), half):
        p, guess = max(zip(posterior, classifier.classes_, strict=True))
        print(*(f"  {' '.join(side)}" for side in pairs[n]), sep="\n")
        print(f"    -> {guess}, with probability {p:.2f}; the label is {labels[n]}\n")
    unseen = Counter(labels[half:])
    error = 1 - classifier.score(pairs[half:], labels[half:])
    guessing = 1 - max(unseen.values()) / unseen.total()
    print(
        f"Error on {unseen.total():,} unseen pairs: {error:.1%}, where guessing has {guessing:.1%}."
    )
