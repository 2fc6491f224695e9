"""The names that the API pages promise are where the pages say."""

import pkgutil

import pytest
from book import api
from book.promise import FRONT_DOOR, equations, promised

# The pages find these by their citations. This list notices if one of them moves.
EQUATIONS = {
    "alignment.posterior": "alignment_probability marginal_probability total_posterior",
    "models.alignments": "aligned_chain_rule sum_over_alignments",
    "models.classifier": "best_class",
    "models.ibm1": "alignment_posterior enumerated_probability position_probability "
    "translation_probability",
    "models.lexicon": "estimate_lexicon lexical_probability",
    "models.mixture": "Component Mixture component_probability estimate_prior "
    "estimate_topic_lexicon estimate_topic_unigram mixture_probability "
    "topic_alignment_posteriors topic_product_rule total_probability",
    "models.unigram": "chain_rule estimate_unigram sentence_probability word_probability",
    "models.unigram_ibm1": "Parameters log_likelihood pair_probability product_rule",
    "translation.noisy_channel": "most_probable_translation",
}


@pytest.mark.parametrize("name", sorted({*FRONT_DOOR, *promised()}))
def test_a_promised_name_imports_and_is_documented(name):
    assert pkgutil.resolve_name(f"alignbook.{name}").__doc__


def test_the_front_door_has_lost_no_name():
    released = {"align", "Aligner", "Classifier", "Translator", "read_corpus", "check"}
    assert released <= set(FRONT_DOOR)


def test_no_equation_has_moved():
    released = {f"{module}.{name}" for module, names in EQUATIONS.items() for name in names.split()}
    assert released <= set(equations())


def test_a_link_to_the_front_door_leads_to_the_definition():
    assert api("Aligner.fit") == "[`fit`](/lookup/api/index.md#alignbook.api.aligner.Aligner.fit)"
    assert api("read_corpus") == api("formats.text.read_corpus")
