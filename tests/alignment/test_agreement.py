import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.alignment.aer import evaluate
from alignbook.alignment.agreement import model as agreement
from alignbook.alignment.agreement import training
from alignbook.alignment.agreement.backoff import Frequencies, PooledCounts, backed_off_probability
from alignbook.alignment.agreement.word_jumps import count_jumps
from alignbook.alignment.aligner import align, train_aligner
from alignbook.alignment.settings import Settings
from alignbook.alignment.vector import transposed
from alignbook.corpus import pairs, swapped, with_null
from alignbook.fast import Fast
from alignbook.fast.agreement import training as fast_agreement
from alignbook.formats import toy
from alignbook.models.alignments import all_alignments
from alignbook.models.em import em, final
from alignbook.models.jumps import REACH, bucket
from alignbook.models.protocol import Trained
from support import cells, sentences

X_FORMS, Y_FORMS = ["casa", "Casas", "hotel", "la"], ["house", "houses", "hotels", "the"]
NOTHING = PooledCounts({}, spelling=False)


def corpora(max_size=7):
    pair = st.tuples(sentences(X_FORMS, 0, max_size), sentences(Y_FORMS, 0, max_size))
    return st.lists(pair, min_size=1, max_size=3)


def after(corpus, iterations, spelling=True):
    model = training.DiagonalAgreement(corpus, spelling)
    return final(em(model, model.start(), iterations))


@given(corpora(), st.booleans(), st.integers(0, 3))
def test_the_fast_step_equals_the_reference(corpus, spelling, done):
    plain, theta = training.DiagonalAgreement(corpus), after(corpus, done, spelling)
    if done == 3:
        theta = training.HmmAgreement(corpus).start(Trained(plain, theta))
    fast = Fast()(plain)
    (expected, log_p), (actual, fast_log_p) = plain.e_step(theta), fast.e_step(theta)
    assert fast_log_p == pytest.approx(log_p, rel=1e-12, abs=1e-12)
    for ours, theirs in [
        (actual.posteriors, expected.posteriors),
        (fast.posteriors(theta), plain.posteriors(theta)),
    ]:
        assert [dict(q) for q in ours] == [pytest.approx(q, rel=1e-12) for q in theirs]


@given(corpora(4), st.booleans())
def test_leaving_a_pair_out_is_counting_without_it(corpus, spelling):
    posteriors = after(corpus, 2).posteriors
    whole, own, others = (
        PooledCounts(agreement.link_counts(corpus[part], posteriors[part]), spelling)
        for part in (slice(None), slice(1), slice(1, None))
    )
    frequencies = Frequencies(Counter(X_FORMS), spelling)
    for u, v in zip(X_FORMS, Y_FORMS, strict=True):
        expected = backed_off_probability(u, v, others, NOTHING, frequencies, 2)
        assert backed_off_probability(u, v, whole, own, frequencies, 2) == pytest.approx(expected)


@given(corpora(4), st.booleans())
def test_a_row_with_no_lookalike_sums_to_one(corpus, spelling):
    theta = after(corpus, 2, spelling)
    counts = PooledCounts(theta.counts, spelling)
    frequencies = Frequencies(theta.x_frequencies, spelling)
    row = [
        backed_off_probability(u, "house", counts, NOTHING, frequencies, 2)
        for u in frequencies.words
    ]
    assert sum(row) == pytest.approx(1 if row else 0)


def test_jump_counts_equal_enumeration_of_independent_links():
    y, rows = ["a", "b", "a"], [[0.25, 0.5, 0, 0.25], [0.5, 0, 0.25, 0.25], [0, 0.5, 0.5, 0]]
    expected = Counter()
    for a in all_alignments(rows, y):
        real = [0, *filter(None, a)]
        for k, i in zip(real, real[1:], strict=False):  # noqa: RUF007
            chance = math.prod(rows[j][position] for j, position in enumerate(a))
            expected[with_null(y)[k], bucket(i - k, REACH)] += chance
    posteriors = {(j, i): q for j, row in enumerate(rows) for i, q in enumerate(row[1:])}
    assert (
        cells(
            {
                v: dict(enumerate(c, -REACH))
                for v, c in count_jumps([y], [posteriors]).counts.items()
            }
        )
        == +expected
    )


def test_only_the_ten_strongest_links_of_a_word_reach_the_hmm():
    posteriors = {(0, i): i / 100 for i in range(12)} | {(1, 0): 0.001}
    assert set(agreement.strongest(posteriors)) == {(0, i) for i in range(2, 12)} | {(1, 0)}


@pytest.fixture(scope="module")
def arabic():
    train, test, gold = toy.arabic()
    corpus = [*test, *train]
    return corpus, gold, align(corpus, engine=Fast())


def test_it_beats_the_textbook_hmm(arabic):
    corpus, gold, links = arabic
    textbook = align(corpus, "hmm", engine=Fast())
    assert evaluate(links[: len(gold)], gold).aer < evaluate(textbook[: len(gold)], gold).aer


def test_neither_side_is_favoured_and_jobs_change_nothing(arabic, monkeypatch):
    monkeypatch.setattr(fast_agreement, "PAIRS_PER_SHARD", 100)
    corpus, _, links = arabic
    assert list(map(transposed, align(swapped(corpus), engine=Fast(jobs=2)))) == links


def test_without_spelling_renaming_the_words_changes_nothing():
    corpus, names = toy.hotel().pairs[:60], {}
    renamed = [
        [[names.setdefault((side, w), f"word{len(names)}") for w in pair[side]] for side in (0, 1)]
        for pair in corpus
    ]
    blind = Settings.of(spelling=False)
    assert align(corpus, blind, engine=Fast()) == align(renamed, blind, engine=Fast())


def test_two_pairs_are_enough_to_overrule_the_diagonal():
    corpus = pairs("casa verde | green house", "la casa | the house")
    assert align(corpus) == [{(0, 1), (1, 0)}, {(0, 0), (1, 1)}]


def test_new_names_and_new_forms_find_their_partners():
    aligner = train_aligner(toy.hotel().pairs[:200], engine=Fast())
    new = pairs("las habitacioncitas de zuloaga | zuloaga 's rooms")
    assert aligner.align(new, Fast())[0] >= {(1, 2), (3, 0)}
