"""Strategies and comparisons that many tests share."""

import os
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import strategies as st

import alignbook
from alignbook.corpus import NULL
from alignbook.probability import distribution

GOLDEN = Path(__file__).parent / "golden"
ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(alignbook.__file__).parents[1])}
X_WORDS, Y_WORDS = "abcd", "wxyz"


def sentences(words, min_size=0, max_size=4):
    return st.lists(st.sampled_from(words), min_size=min_size, max_size=max_size)


def sentence_pairs(min_size=0, max_size=4):
    return st.tuples(sentences(X_WORDS, min_size, max_size), sentences(Y_WORDS, min_size, max_size))


def corpora(min_size=0, max_size=4):
    """Up to five pairs over tiny vocabularies, so that words repeat on both sides."""
    return st.lists(sentence_pairs(min_size, max_size), min_size=1, max_size=5)


def distributions(keys):
    """Exact and strictly positive."""
    weights = st.integers(1, 9).map(Fraction)
    return st.fixed_dictionaries(dict.fromkeys(keys, weights)).map(distribution)


def lexicons(null=True):
    given = [NULL, *Y_WORDS] if null else Y_WORDS
    return st.fixed_dictionaries(dict.fromkeys(given, distributions(X_WORDS)))


def cells(lexicon):
    """The non-zero entries, as `{(v, u): p}`."""
    return {(v, u): float(p) for v, row in lexicon.items() for u, p in row.items() if p}


def assert_same_lexicon(actual, expected, rel=1e-12):
    assert cells(actual) == pytest.approx(cells(expected), rel=rel, abs=1e-300)


def assert_never_falls(history):
    fits = [iteration.log_likelihood for iteration in history]
    assert all(after >= before - 1e-9 for before, after in pairwise(fits)), fits


def golden_lexicon(name):
    """A standard tool's `y TAB x TAB number` table, as `{(v, u): number}`."""
    rows = (line.split("\t") for line in (GOLDEN / name).read_text("utf-8").splitlines())
    return {(NULL if v in ("NULL", "<eps>") else v, u): float(p) for v, u, p in rows}
