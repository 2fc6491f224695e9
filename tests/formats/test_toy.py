import runpy
from pathlib import Path

import pytest

from alignbook.alignment.aer import evaluate
from alignbook.alignment.vector import fits, to_links
from alignbook.formats import toy
from alignbook.formats.stemmers import load_stemmer
from alignbook.models import ibm1
from alignbook.models.em import final
from alignbook.morphology.porter import porter
from alignbook.morphology.stemmers import stemmed


def alignments(corpus):
    lexicon = final(ibm1.train(corpus))
    return [ibm1.best_alignment(x, y, lexicon) for x, y in corpus]


def test_model_1_learns_the_reordering_and_the_null_of_the_hand_corpus():
    assert alignments(toy.hand()) == [[1, 2], [1, 3, 2], [1, 3, 2]] + [[1, 2, 0, 3]] * 3


def test_the_hotel_corpus_is_what_its_script_makes():
    script = runpy.run_path(Path(__file__).parents[2] / "corpora" / "make_hotel.py")
    pairs, labels = toy.hotel()
    rows = [(" ".join(x), " ".join(y), c) for (x, y), c in zip(pairs, labels, strict=True)]
    assert rows == script["hotel"]()
    assert not any("{" in x + y for x, y, _ in rows)


def test_the_arabic_test_part_is_new_and_its_gold_fits():
    train, test, gold = toy.arabic()
    assert len({x for x, _ in [*train, *test]}) == len(train) + len(test)
    for pair, links in zip(test, gold, strict=True):
        assert links.sure and fits(links.possible, pair)


@pytest.mark.parametrize("spec", ["arabic-light", f"buckwalter:{toy.path('buckwalter')}"])
def test_stemming_lowers_the_error_rate_on_the_arabic_corpus(spec):
    train, test, gold = toy.arabic()

    def aer(corpus):
        return evaluate(list(map(to_links, alignments(corpus)))[: len(gold)], gold).aer

    corpus = [*test, *train]
    assert aer(stemmed(corpus, load_stemmer(spec), porter)) < aer(corpus) / 2
