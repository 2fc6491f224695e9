from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.corpus import pairs
from alignbook.errors import InputError
from alignbook.translation import kneser_ney, mert, tuning
from alignbook.translation.decoder import Decoder
from alignbook.translation.log_linear import DEFAULT_WEIGHTS, Features, Weights

small = st.integers(-3, 3)


@given(st.lists(st.tuples(small, small), min_size=1, max_size=7), st.sampled_from([-10, -1, 0]))
def test_the_envelope_is_the_highest_line_everywhere(lines, start):
    slopes, heights = zip(*lines, strict=True)
    envelope = mert.upper_envelope(slopes, heights, start)
    for t in (start + 0.13 * k for k in range(150)):
        n = [n for since, n in envelope if since <= t][-1]
        assert heights[n] + t * slopes[n] == pytest.approx(max(a + t * b for b, a in lines))


def random_pools(random):
    def candidate(reference):
        features = Features(*[random.gauss(0, 1) for _ in range(8)])
        return mert.Candidate(random.choices("ab", k=random.randint(3, 7)), features, [reference])

    references = [random.choices("ab", k=6) for _ in range(6)]
    return [[candidate(reference) for _ in range(8)] for reference in references]


@pytest.mark.parametrize("seed", range(5))
def test_a_line_search_is_at_least_as_good_as_a_fine_grid(seed):
    random = Random(seed)
    pools, direction = random_pools(random), mert.directions(random)[0]

    def bleu_at(t):
        moved = Weights(*[w + t * d for w, d in zip(DEFAULT_WEIGHTS, direction, strict=True)])
        return mert.pool_bleu(pools, moved)

    for start, end, bleu in mert.stretches(pools, DEFAULT_WEIGHTS, direction, mert.FAR):
        assert bleu_at((start + end) / 2) == bleu
    weights, best = mert.line_search(pools, DEFAULT_WEIGHTS, direction)
    assert mert.pool_bleu(pools, weights) == best >= max(bleu_at(k / 50) for k in range(-50, 51))


def misled():
    """The lexical weights favour the wrong words, and the language model knows none of them."""
    table = {
        (u,): {(u.upper(),): [0.6, 0.01, 0.6, 0.01], (u + "?",): [0.4, 0.9, 0.4, 0.9]}
        for u in "abcde"
    }
    return Decoder(table, kneser_ney.train([["other"]]))


DEV = pairs("a b c d | A B C D", "e d c b a | E D C B A", " | ")


def test_tuning_learns_which_scores_to_trust():
    tuned = tuning.tune(misled(), DEV)
    assert misled().translate("b a d").words == ("b?", "a?", "d?")
    assert tuned.translate("b a d").words == ("B", "A", "D")
    assert (tuned.weights.unknown, tuned.limits) == (DEFAULT_WEIGHTS.unknown, misled().limits)


def test_tuning_depends_on_the_seed_and_not_on_the_processes():
    runs = [(0, 1), (0, 2), (1, 1)]
    first, same, other = (tuning.tune(misled(), DEV * 6, 1, *run).weights for run in runs)
    assert first == same != other


def test_weights_that_cannot_be_beaten_are_kept():
    assert tuning.tune(misled(), pairs("a b c d | a? b? c? d?")).weights == DEFAULT_WEIGHTS


def test_an_empty_dev_set_is_refused():
    with pytest.raises(InputError, match="dev set"):
        tuning.tune(misled(), pairs("a | "))
