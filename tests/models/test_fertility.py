"""Models 3, 4 and 5: against GIZA++, against enumeration, and by hand."""

import random
import re
from fractions import Fraction
from itertools import product
from math import exp, inf

import pytest

from alignbook.alignment.aligner import train_aligner
from alignbook.alignment.posterior import enumerated_link_posteriors
from alignbook.alignment.settings import Settings
from alignbook.corpus import NULL, pairs
from alignbook.errors import InputError
from alignbook.formats.text import read_corpus
from alignbook.models import ibm3, ibm4, ibm5
from alignbook.models.alignments import all_alignments, sum_over_alignments
from alignbook.models.choices import Choice, choice_probability, estimate_choices
from alignbook.models.em import em
from alignbook.models.fertility import Parameters, insertion_probability, pair_classes, placements
from alignbook.models.fertility_search import PLAUSIBLE, cautious, within_limits
from alignbook.models.hill_climbing import Climb, changed, link_posteriors, moves, swaps
from alignbook.models.lexicon import emissions, uniform_lexicon
from alignbook.probability import distribution
from support import GOLDEN, assert_never_falls, golden_lexicon

MODELS = [(ibm3, ibm3.Model3), (ibm4, ibm4.Model4), (ibm5, ibm5.Model5)]
each_model = pytest.mark.parametrize(("module", "model"), MODELS, ids=["ibm3", "ibm4", "ibm5"])
TINY = pairs("a b a | P Q", "b c | Q R P", "c a c b | R P", "a | P P", "b b | Q")
CLASSES = {"x_classes": {"a": 1, "b": 2, "c": 1}, "y_classes": {"P": 1, "Q": 2, "R": 2}}


def neighbours(a, y):
    return [change for j in range(len(a)) for change in moves(a, j, len(y)) + swaps(a, j)]


def giza_parameters():
    """GIZA++'s tables, floored as it floors them. Its rows sum to 1 only to six digits."""

    def rows(name):
        return [line.split("\t") for line in (GOLDEN / name).read_text("utf-8").splitlines()]

    corpus = read_corpus(GOLDEN / "corpus.x", GOLDEN / "corpus.y")
    t = golden_lexicon("giza/ibm3.t.tsv")
    d = {tuple(map(int, key)): float(p) for *key, p in rows("giza/ibm3.d.tsv")}
    uniform, full = uniform_lexicon(corpus), {"no outcome": 1}
    lexicon = {v: {u: max(t.get((v, u), 0), 1e-7) for u in row} for v, row in uniform.items()}
    fertility = {
        v: {phi: max(float(p), 1e-7) for phi, p in enumerate(row)} | full
        for v, *row in rows("giza/ibm3.n.tsv")
    }
    distortion = {
        (i, len(y), len(x)): full
        | {j: max(d.get((j, i, len(y), len(x)), 0), 1e-7) for j in range(1, len(x) + 1)}
        for x, y in corpus
        for i in range(1, len(y) + 1)
    }
    return corpus, Parameters(lexicon, fertility, distortion, p1=0.13)


def giza_alignments():
    lines = (GOLDEN / "giza/ibm3.A3").read_text("utf-8").splitlines()
    for header, cepts in zip(lines[::3], lines[2::3], strict=True):
        found = enumerate(re.findall(r"\(\{(.*?)\}\)", cepts))
        a = {int(j): i for i, cept in found for j in cept.split()}
        yield [a[j] for j in sorted(a)], float(header.split()[-1])


def test_model3_gives_gizas_scores_and_no_neighbour_is_better():
    corpus, theta = giza_parameters()
    assert len(corpus) == 80
    for (x, y), (a, score) in zip(corpus, giza_alignments(), strict=True):
        assert ibm3.joint_probability(x, a, y, theta) == pytest.approx(score, rel=2e-5, abs=0)
        for change in neighbours(a, y):
            assert ibm3.joint_probability(x, changed(a, change), y, theta) <= score * (1 + 2e-5)


def test_the_choices_of_one_alignment_by_hand():
    """NULL has position 3, P has 2, 5 and 6, Q has none, and R has 1 and 4."""
    a, classes = (
        [3, 1, 0, 3, 1, 1],
        pair_classes("abcabc", "PQR", Parameters({}, {}, {}, 0, **CLASSES)),
    )

    def made(module):
        return [choice[:2] for choice in placements(a, classes, module.placement)]

    assert made(ibm3) == [(j, (i, 3, 6)) for j, i in [(2, 1), (5, 1), (6, 1), (1, 3), (4, 3)]]
    assert made(ibm4) == [
        *[(2, ("head", -1, 2)), (3, ("tail", 2)), (1, ("tail", 1))],
        *[(-4, ("head", 1, 1)), (3, ("tail", 1))],  # the centre of P is 13/3, rounded up to 5
    ]
    assert made(ibm5) == [
        *[(2, ("head", 2, 0, 4)), (3, ("tail", 2, 3)), (1, ("tail", 1, 1))],
        *[(1, ("head", 1, 3, 2)), (2, ("tail", 1, 2))],  # 1, 3 and 4 are vacant
    ]


def test_null_inserts_some_number_of_words():
    p1 = Fraction(2, 7)
    assert sum(insertion_probability(phi0, 4 + phi0, p1) for phi0 in range(9)) == 1


@pytest.mark.parametrize("context", ["seen", "unseen"])
def test_a_smoothed_choice_is_a_distribution(context):
    counts = {Choice(1, "seen", "any", 4): Fraction(3), Choice(2, "other", "any", 4): Fraction(1)}
    table = estimate_choices(counts, smoothing=2)
    row = [choice_probability(Choice(k, context, "any", 4), table) for k in range(1, 5)]
    assert sum(row) == 1
    assert row[0] == (Fraction(5, 6) if context == "seen" else Fraction(7, 12))


def exact(model):
    """The same model, with every alignment in its neighbourhood."""

    class Exact(model):
        def search(self, pair, theta, guess=None):
            t = emissions(*pair, theta.lexicon)
            logs = {a: self.log_joint(pair, t, theta, a) for a in all_alignments(*pair)}
            best = max(logs, key=logs.get)
            ratios = {
                tuple((j, i) for j, i in enumerate(a) if i != best[j]): exp(logs[a] - logs[best])
                for a in logs
            }
            return Climb([best], ratios), logs[best]

    return Exact


def random_parameters(seed):
    draw = random.Random(seed).random
    lexicon = {v: distribution({u: draw() for u in "abc"}) for v in [NULL, *"PQR"]}
    fertility = {v: distribution({phi: draw() / 2**phi for phi in range(10)}) for v in "PQR"}
    return Parameters(lexicon, fertility, {}, p1=draw() / 2, **CLASSES)


@each_model
@pytest.mark.parametrize("seed", range(3))
def test_exact_em_never_lowers_the_likelihood(module, model, seed):
    history = list(em(exact(model)(TINY, p1=None, smoothing=0), random_parameters(seed), 8))
    assert_never_falls(history)
    assert history[-1].log_likelihood > history[0].log_likelihood + 5

    def joint(x, a, y):
        return module.joint_probability(x, a, y, history[2].parameters)

    likelihood = 1
    for x, y in TINY:
        likelihood *= sum_over_alignments(x, y, joint)
        top, _ = exact(model)([]).search((x, y), history[2].parameters)
        expected = enumerated_link_posteriors(x, y, joint)
        assert link_posteriors(top, len(y)) == [pytest.approx(row, abs=1e-12) for row in expected]
    assert exp(history[2].log_likelihood) == pytest.approx(likelihood, rel=1e-9, abs=0)


@each_model
def test_only_model5_gives_all_its_probability_to_sentences(module, model):
    """P produces up to two words and Q up to one, so with NULL's there are at most six."""
    steps = model(TINY, smoothing=1)
    learnt = steps.m_step(steps.e_step(random_parameters(0))[0]).distortion
    lexicon = {NULL: {"c": 1}, "P": {"a": 0.3, "b": 0.7}, "Q": {"a": 1}}
    fertility = {"P": {0: 0.25, 1: 0.25, 2: 0.5}, "Q": {0: 0.5, 1: 0.5}}
    theta = Parameters(lexicon, fertility, learnt, p1=0.2, **CLASSES)
    total = sum(
        module.joint_probability(x, a, ["P", "Q"], theta)
        for length in range(7)
        for a in product(range(3), repeat=length)
        for x in product(*(lexicon[[NULL, "P", "Q"][i]] for i in a))
    )
    assert total == pytest.approx(1, abs=1e-12) if module is ibm5 else 0.2 < total < 0.9


@each_model
@pytest.mark.parametrize("seed", range(3))
def test_a_climb_goes_up_and_ends_with_its_plausible_neighbours(module, model, seed):
    theta = random_parameters(seed)
    for x, y in [*TINY, *pairs("a b c c b a | R Q P P")]:
        top, log_summit = model([]).search((x, y), theta)
        heights = [module.joint_probability(x, a, y, theta) for a in top.path]
        assert heights == sorted(set(heights))
        assert exp(log_summit) == pytest.approx(heights[-1], rel=1e-9, abs=0)
        assert set(top.neighbourhood) <= {(), *neighbours(top.summit, y)}
        for change, ratio in top.neighbourhood.items():
            p = module.joint_probability(x, changed(top.summit, change), y, theta)
            assert ratio == pytest.approx(p / heights[-1])
            assert PLAUSIBLE <= ratio <= 1 + 1e-9


def test_moves_and_swaps_are_each_listed_once():
    a = [1, 0, 1, 2]
    found = [tuple(changed(a, change)) for change in neighbours(a, "PQ")]
    assert len(set(found)) == len(found) == 4 * 2 + 5


def test_a_start_is_brought_within_the_limits():
    start = within_limits([1] * 12, [[0.1, 0.8, 0.05]] * 12, limits=[2, 9, 9])
    assert [start.count(i) for i in range(3)] == [2, 9, 1]


@each_model
@pytest.mark.parametrize("x", ["a " * 19, "a b " * 51], ids=["too fertile", "too long"])
def test_a_pair_that_is_not_searched_teaches_only_the_lexicon(module, model, x):
    corpus = pairs(f"{x} | {'P' if 'b' not in x else 'P Q ' * 9}")
    theta = random_parameters(0)
    assert model(corpus).search(corpus[0], theta)[1] == -inf
    (words, tally, _), log_likelihood = model(corpus).e_step(theta)
    assert sum(sum(row.values()) for row in words.values()) == len(x.split())
    assert (tally.fertility, tally.distortion, log_likelihood) == ({}, {}, 0)


@pytest.mark.parametrize("null", [True, False])
def test_null_stays_possible_even_if_no_word_went_to_it(null):
    corpus = pairs("a | P", "b | Q")  # one word cannot be an insertion
    aligner = train_aligner(corpus, Settings.of("ibm4", direction="x-given-y", null=null))
    assert NULL not in aligner.lexicon()
    assert aligner.parameters["x-given-y"].p1 == (0.01 if null else 0)


def test_a_new_word_fits_everywhere_equally():
    theta = random_parameters(0)._replace(trust={"P": 0.5})
    (row,) = cautious(emissions(["new"], ["P", "unseen"], theta.lexicon), ["P", "unseen"], theta)
    assert row == [1e-7] * 3


@pytest.mark.parametrize(
    "options",
    [{"p1": 0}, {"p1": 1}, {"p1": "0.1"}, {"smoothing": -1}, {"smoothing": inf}, {"classes": 0}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        ibm4.Model4([], **options)
