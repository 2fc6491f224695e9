import gc
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.alignment.vector import transposed
from alignbook.corpus import pairs, swapped
from alignbook.errors import InputError
from alignbook.formats.links import read_links
from alignbook.formats.moses import read_lexical_table, read_phrase_table
from alignbook.formats.text import read_corpus
from alignbook.phrases.extraction import extract_all
from alignbook.phrases.table import count_phrases, phrase_table, score_phrases
from alignbook.phrases.weights import link_lexicons
from support import GOLDEN, X_WORDS, cells, corpora, sentences

CORPUS = read_corpus(GOLDEN / "corpus.x", GOLDEN / "corpus.y")
LINKS = read_links(GOLDEN / "moses/links", corpus=CORPUS)
LEXICAL_FILES = GOLDEN / "moses/lex.e2f", GOLDEN / "moses/lex.f2e"


@st.composite
def aligned_corpora(draw):
    corpus = draw(corpora())
    grid = st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=5)
    return corpus, [{(j, i) for j, i in draw(grid) if j < len(x) and i < len(y)} for x, y in corpus]


def test_equals_moses():
    theirs = sorted(read_phrase_table(GOLDEN / "moses/phrase-table"))
    for our, their in zip(sorted(phrase_table(CORPUS, LINKS, 4)), theirs, strict=True):
        assert our._replace(scores=()) == their._replace(scores=())
        assert our.scores == pytest.approx(their.scores, rel=2e-5)


def test_link_lexicons_equal_those_of_moses():
    for w, file in zip(link_lexicons(CORPUS, LINKS), LEXICAL_FILES, strict=True):
        assert cells(w) == pytest.approx(cells(read_lexical_table(file)), abs=1e-7)


@given(aligned_corpora())
def test_probabilities_sum_to_one_in_both_directions(aligned):
    by_y, by_x = Counter(), Counter()
    for entry in phrase_table(*aligned):
        by_y[entry.y] += entry.scores[0]
        by_x[entry.x] += entry.scores[2]
        assert all(0 < score <= 1 for score in entry.scores)
    assert all(total == pytest.approx(1) for total in [*by_x.values(), *by_y.values()])


@given(aligned_corpora())
def test_exchanging_the_sides_exchanges_the_scores(aligned):
    corpus, links = aligned
    turned = phrase_table(swapped(corpus), list(map(transposed, links)))
    assert {(e.x, e.y): e.scores for e in phrase_table(corpus, links)} == {
        (e.y, e.x): e.scores[2:] + e.scores[:2] for e in turned
    }


@given(aligned_corpora(), st.lists(sentences(X_WORDS), max_size=2), st.integers(1, 4))
def test_a_table_for_one_text_is_part_of_the_full_table(aligned, text, limit):
    full = phrase_table(*aligned, limit)
    needed = [e for e in full if any("".join(e.x) in "".join(x) for x in text)]
    assert phrase_table(*aligned, limit, only=text) == needed


def test_the_steps_can_be_taken_one_by_one():
    counts = count_phrases(extract_all(CORPUS, LINKS, 4))
    assert counts.distinct_pairs() == 779
    table = list(score_phrases(counts, *link_lexicons(CORPUS, LINKS)))
    assert table == phrase_table(CORPUS, LINKS, 4)


def test_on_a_tie_each_direction_chooses_its_own_links():
    corpus = pairs("a b | v w", "a b | v w", "a | v")
    links = [{(0, 0), (0, 1), (1, 1)}, {(0, 0), (1, 0), (1, 1)}, {(0, 0)}]
    (entry,) = [e for e in phrase_table(corpus, links) if len(e.x) == 2]
    assert entry.links == ((0, 0), (1, 0), (1, 1))
    lexical = (3 / 4 + 1 / 3) / 2 * 2 / 3
    assert entry.scores == pytest.approx((1, lexical, 1, lexical))


def test_the_commonest_links_beat_the_tie_rule():
    links = [{(0, 1), (1, 0)}, {(0, 0), (1, 1)}, {(0, 0), (1, 1)}]
    (entry,) = [e for e in phrase_table(pairs("a b | v w") * 3, links) if len(e.x) == 2]
    assert entry.links == ((0, 0), (1, 1))


@pytest.mark.parametrize("links", [[], [{(1, 0)}], [{(0, -1)}]])
def test_links_that_do_not_fit_are_refused(links):
    with pytest.raises(InputError, match=r"pair|from 0"):
        phrase_table(pairs("a | v"), links)
    assert gc.isenabled()


def test_a_link_outside_its_sentences_is_refused_with_the_number_of_its_pair():
    with pytest.raises(InputError, match=r"^pair 2: "):
        phrase_table(pairs("a | x", "a c | x z"), [set(), {(2, 0)}])


def test_a_table_for_one_text_keeps_phrases_longer_than_usual():
    x, links = list("abcdefgh"), [{(j, 0) for j in range(8)}]
    (entry,) = phrase_table([(x, ["y"])], links, 8, only=[x])
    assert entry.x == tuple(x)
