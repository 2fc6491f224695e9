from fractions import Fraction
from functools import partial

import pytest
from hypothesis import given

from alignbook.alignment import posterior
from alignbook.errors import InputError
from alignbook.models import ibm1
from alignbook.models.alignments import all_alignments
from support import lexicons, sentence_pairs


@given(sentence_pairs(max_size=3), lexicons())
def test_enumeration_equals_the_shortcuts_of_model_1(pair, lexicon):
    joint = partial(ibm1.joint_probability, lexicon=lexicon)
    probability = ibm1.translation_probability(*pair, lexicon)
    assert posterior.marginal_probability(*pair, joint) == probability
    assert posterior.total_posterior(*pair, joint) == 1
    links = ibm1.link_posteriors(*pair, lexicon)
    assert posterior.enumerated_link_posteriors(*pair, joint) == links
    assert posterior.enumerated_best_alignment(*pair, joint) == ibm1.best_alignment(*pair, lexicon)


def test_a_model_whose_links_depend_on_each_other():
    x, y = ["a", "b"], ["v"]
    weights = {(0, 0): 4, (0, 1): 0, (1, 0): 3, (1, 1): 3}

    def joint(x, a, y):
        return Fraction(weights[tuple(a)], 100)

    found = [posterior.alignment_probability(x, a, y, joint) for a in all_alignments(x, y)]
    assert found == [Fraction(n, 10) for n in (4, 0, 3, 3)]
    assert posterior.enumerated_link_posteriors(x, y, joint)[0] == [Fraction(2, 5), Fraction(3, 5)]
    assert posterior.enumerated_best_alignment(x, y, joint) == [0, 0]  # not the likeliest links


def test_an_impossible_pair_has_no_posterior():
    assert posterior.alignment_probability(["a"], [1], ["v"], lambda *_: 0) == 0


@pytest.mark.parametrize(
    "function",
    [
        posterior.total_posterior,
        posterior.marginal_probability,
        posterior.enumerated_link_posteriors,
        posterior.enumerated_best_alignment,
        lambda x, y, joint, limit: posterior.alignment_probability(x, [0, 0], y, joint, limit),
    ],
)
def test_too_many_alignments_are_refused(function):
    with pytest.raises(InputError, match="more than 3"):
        function(["a", "b"], ["v"], lambda *_: 1, 3)
