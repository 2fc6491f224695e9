import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.translation.bleu import corpus_bleu, corpus_statistics, reference_length
from alignbook.translation.bootstrap import confidence_interval, paired_bootstrap
from support import sentences

lines = sentences("abc", max_size=8)


def test_a_score_by_hand():
    hypothesis, reference = list("abcdxe"), list("abcdeyzw")
    expected = 100 * math.exp(1 - 8 / 6) * (5 / 6 * 3 / 5 * 2 / 4 * 1 / 3) ** 0.25
    assert corpus_bleu([hypothesis], [[reference]]) == pytest.approx(expected)


def test_the_shorter_of_two_equally_close_references_counts():
    assert reference_length(list("abc"), [list("abcd"), list("ab"), list("abcdef")]) == 2


@pytest.mark.parametrize("hypothesis", ["", "abc", "wxyz"])
def test_no_four_grams_or_no_match_scores_zero(hypothesis):
    assert corpus_bleu([list(hypothesis)], [[list("abc")]]) == 0


@pytest.mark.parametrize("references", [[], [[]], [["a", "b"]]])
def test_references_of_the_wrong_shape_are_refused(references):
    with pytest.raises(InputError):
        corpus_bleu([["a", "b"]], references)


@given(st.lists(st.tuples(lines, lines, lines), min_size=1, max_size=4), st.integers(1, 2))
def test_sacrebleu_agrees(rows, count):
    sacrebleu = pytest.importorskip("sacrebleu")
    hypotheses, *references = ([" ".join(y) for y in column] for column in zip(*rows, strict=True))
    for method in ("exp", "none"):
        peer = sacrebleu.corpus_bleu(hypotheses, references[:count], method, tokenize="none")
        ours = corpus_bleu([r[0] for r in rows], [r[1 : 1 + count] for r in rows], method == "exp")
        assert ours == pytest.approx(peer.score, abs=1e-9)


def noisy(error_rate, seed):
    """The counts of a system that gets each word of 40 sentences wrong with this probability."""
    random, reference = Random(seed), list("abcdefghij")
    text = [["?" if random.random() < error_rate else w for w in reference] for _ in range(40)]
    return corpus_statistics(text, [[reference]] * 40)


def test_a_real_difference_is_found_from_either_side():
    good, bad = noisy(0.1, seed=1), noisy(0.4, seed=2)
    up, down = paired_bootstrap(good, bad, 199), paired_bootstrap(bad, good, 199)
    assert 0 < up.low < up.difference < up.high
    assert down == (-up.difference, -up.high, -up.low, 1 / 200)


def test_a_system_does_not_differ_from_itself():
    assert paired_bootstrap(noisy(0.2, 1), noisy(0.2, 1), 50) == (0, 0, 0, 1)


def test_equally_good_systems_seldom_differ():
    results = [paired_bootstrap(noisy(0.2, n), noisy(0.2, 100 + n), 99, n) for n in range(20)]
    assert sum(result.p_value <= 0.05 for result in results) <= 3


def test_the_interval_is_seeded_and_halves_with_four_times_the_text():
    counts = noisy(0.2, seed=1)
    (low, high), (near_low, near_high) = map(confidence_interval, (counts, counts * 4))
    assert (high - low) / (near_high - near_low) == pytest.approx(2, rel=0.15)
    assert confidence_interval(counts) == (low, high) != confidence_interval(counts, seed=1)
