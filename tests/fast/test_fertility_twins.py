"""The twins of Models 3, 4 and 5 give the plain models' numbers."""

import random

import pytest

from alignbook.alignment.aligner import train_aligner
from alignbook.alignment.settings import Settings
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.formats.aligner import load_aligner, save_aligner
from alignbook.models import ibm3, ibm4, ibm5
from support import assert_same_lexicon

MODELS = [ibm3.Model3, ibm4.Model4, ibm5.Model5]
OPTIONS = [{}, {"smoothing": 0.5, "p1": None}, {"smoothing": 0, "p1": 0.3}]


def noisy_corpus(seed):
    """Words that repeat, drop out, double and change places, and three pairs that fit no model."""
    draw, corpus = random.Random(seed), [("", "P"), ("a", ""), ("a" * 19, "P")]
    for _ in range(10):
        y = draw.choices("PQRST", k=draw.randint(1, 5))
        x = [v.lower() for v in y for _ in range(draw.choice([0, 1, 1, 1, 2]))] + ["o"]
        corpus.append((sorted(x, key=lambda u: x.index(u) + 2 * draw.random()), y))
    return [(list(x), list(y)) for x, y in corpus]


def entries(table):
    return {(context, k): p for context, row in table.items() for k, p in row.items()}


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(("seed", "options"), list(enumerate(OPTIONS)))
def test_the_twin_counts_and_aligns_as_the_plain_model_does(model, seed, options):
    plain = model(noisy_corpus(seed), **options)
    twin, theta = Fast()(plain), plain.start()
    assert twin is not plain
    for _ in range(3):
        (counts, likelihood), (expected, right) = twin.e_step(theta), plain.e_step(theta)
        assert likelihood == pytest.approx(right, rel=1e-12)
        found, theta = twin.m_step(counts), plain.m_step(expected)
        assert_same_lexicon(found.lexicon, theta.lexicon, rel=1e-9)
        assert entries(found.fertility) == pytest.approx(entries(theta.fertility))
        assert entries(found.distortion) == pytest.approx(entries(theta.distortion))
        assert found.summits == theta.summits
        assert found.p1 == pytest.approx(theta.p1)
    new = model([*noisy_corpus(seed + 10), (["p", "new", "q"], ["P", "NEW", "Q"])], **options)
    assert Fast()(new).best_alignments(theta) == new.best_alignments(theta)
    assert list(Fast()(new).posteriors(theta)) == list(map(pytest.approx, new.posteriors(theta)))


@pytest.mark.parametrize("name", ["ibm3", "ibm4", "ibm5"])
def test_saved_parameters_come_back_whole(name, tmp_path):
    aligner = train_aligner(toy.hand(), Settings.of(name, p1=None), engine=Fast())
    save_aligner(tmp_path / "model", aligner)
    loaded = load_aligner(tmp_path / "model")
    assert loaded.settings == aligner.settings
    for direction, theta in aligner.parameters.items():
        assert loaded.parameters[direction][1:] == theta._replace(summits={})[1:]
        assert_same_lexicon(loaded.parameters[direction].lexicon, theta.lexicon)
