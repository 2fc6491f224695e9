import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.translation import kneser_ney
from alignbook.translation.coverage import future_scores
from alignbook.translation.decoder import Decoder
from alignbook.translation.exhaustive import all_translations, derivations
from alignbook.translation.log_linear import DEFAULT_WEIGHTS, NOISY_CHANNEL, Weights, features
from alignbook.translation.noisy_channel import most_probable_translation
from alignbook.translation.search import UNLIMITED, Limits
from support import sentences

ENGLISH = kneser_ney.train([list(text) for text in ["wxy", "xyz", "wxz", "zzw", "yx", "wxyw"]], 3)
TABLE = {
    ("a",): {("w",): [0.5, 0.4, 0.3, 0.2], ("x", "y"): [0.1, 0.2, 0.7, 0.1]},
    ("b",): {("x",): [0.9, 0.8, 0.6, 0.5], ("z",): [0.3, 0.1, 0.4, 0.2]},
    ("a", "b"): {("w", "x"): [0.6, 0.3, 1.0, 0.1]},
}

scores = st.lists(st.sampled_from([0, 0.1, 0.37, 0.5, 1]), min_size=4, max_size=4)
rows = st.dictionaries(sentences("wxyzq", 0, 2).map(tuple), scores, min_size=1, max_size=2)
tables = st.dictionaries(sentences("ab", 1, 3).map(tuple), rows, min_size=3, max_size=8)
weights = st.tuples(*[st.integers(-10, 10).map(lambda n: n / 7)] * 9).map(Weights._make)
distortions = st.sampled_from([0, 1, 2, 3, UNLIMITED])


@given(sentences("aabbc"), tables, weights, distortions)
def test_without_pruning_the_search_is_exhaustive(x, table, weights, distortion):
    expected = {}
    for translation in all_translations(x, table, ENGLISH, weights, distortion):
        expected.setdefault(translation.words, translation.score)
    found = Decoder(table, ENGLISH, weights, Limits.exact(distortion)).n_best(x, 10**6)
    assert {t.words: t.score for t in found} == pytest.approx(expected)
    assert [t.score for t in found] == pytest.approx(list(expected.values()))


@given(sentences("abc", 0, 12), tables, weights, distortions, st.integers(1, 5))
def test_any_beam_gives_whole_translations_with_true_features(x, table, weights, distortion, beam):
    decoder = Decoder(table, ENGLISH, weights, Limits(beam, beam - 1, beam, distortion))
    for words, steps, measured, _ in [decoder.translate(x), *decoder.n_best(x, 3)]:
        assert sorted(j for step in steps for j in range(*step[:2])) == list(range(len(x)))
        assert measured == pytest.approx(features(steps, ENGLISH.sentence_log_probability(words)))
        ends = [0, *(step.end for step in steps)]
        assert all(abs(s.start - end) <= distortion for s, end in zip(steps, ends, strict=False))


def test_a_score_by_hand():
    found = all_translations("a b", TABLE, ENGLISH, Weights(0.2, 0.2, 0.2, 0.2, 0.5, -0.3, 1, 0.2))
    (swapped,) = (t for t in found if t.words == ("z", "x", "y"))
    table = 0.2 * math.log(0.3 * 0.1 * 0.4 * 0.2 * 0.1 * 0.2 * 0.7 * 0.1)
    fluency = 0.5 * ENGLISH.sentence_log_probability("z x y")
    assert swapped.score == pytest.approx(table + fluency - 0.3 * (1 + 2) + 1.0 * 3 + 0.2 * 2)


def test_the_noisy_channel_weights_give_equation_4():
    def channel(x, y):
        ways = [steps for steps in derivations(x, TABLE) if sum((s.y for s in steps), ()) == y]
        return max(math.prod(TABLE[x[s.start : s.end]][s.y][0] for s in steps) for steps in ways)

    def fluency(y):
        return math.exp(ENGLISH.sentence_log_probability(y))

    x = ("b", "a", "b")
    candidates = [t.words for t in all_translations(x, TABLE, ENGLISH, Weights())]
    best = Decoder(TABLE, ENGLISH, NOISY_CHANNEL, Limits.exact()).translate(x)
    assert best.words == most_probable_translation(x, candidates, channel, fluency)
    assert math.exp(best.score) == pytest.approx(channel(x, best.words) * fluency(best.words))


def test_the_orders_that_a_distortion_limit_allows():
    def orders(limit):
        return {"".join(s.y[0] for s in steps) for steps in derivations("1234", {}, limit)}

    assert orders(0) == orders(1) == {"1234"}
    assert orders(2) == {"1234", "2134", "1324", "1243", "2143"}
    assert len(orders(4)) == 24


def test_future_scores_take_the_best_way_to_cut_each_span():
    options = Decoder(TABLE, ENGLISH).options("a b a")
    a, b, ab = (options[span][0].estimate for span in [(0, 1), (1, 2), (0, 2)])
    future = future_scores(options, 3)
    assert (future[1, 3], future[0, 3]) == pytest.approx((b + a, max(ab, a + b) + a))


def test_each_kind_of_pruning_prunes():
    x = "a b a b"

    def largest_stack(**limits):
        search = Decoder(TABLE, ENGLISH, limits=Limits.exact()._replace(**limits)).search(x)
        return max(sum(len(r) for rows in s.values() for r in rows) for s in search.stacks())

    assert largest_stack(beam=3) == 3
    assert largest_stack(threshold=0) < largest_stack(table=1) < largest_stack()


def test_an_unknown_word_is_passed_through_unless_a_phrase_covers_it():
    decoder = Decoder({("a", "b"): TABLE["a", "b"]}, ENGLISH, limits=Limits(distortion=0))
    assert decoder.translate(["a", "b", "<s>", "a"]).words == ("w", "x", "<s>", "a")


def test_a_long_sentence_with_nothing_but_ties():
    decoder = Decoder(TABLE, ENGLISH, Weights(), Limits(beam=5))
    assert sum(step.end - step.start for step in decoder.translate("a b " * 200).steps) == 400


def test_processes_and_earlier_sentences_change_nothing():
    xs = [list("abcab"[n % 4 :]) for n in range(25)]
    decoder = Decoder(TABLE, ENGLISH)
    assert list(decoder.n_best_lists(xs, 2, jobs=2)) == [replace(decoder).n_best(x, 2) for x in xs]


def test_what_cannot_finish_is_refused():
    with pytest.raises(InputError, match="no translation"):
        Decoder(TABLE, ENGLISH, limits=Limits(beam=0))
    with pytest.raises(InputError, match="more than 100 derivations"):
        all_translations("a b " * 4, TABLE, ENGLISH, DEFAULT_WEIGHTS, limit=100)
    with pytest.raises(InputError, match="too many"):
        all_translations("a " * 2000, TABLE, ENGLISH, DEFAULT_WEIGHTS)
