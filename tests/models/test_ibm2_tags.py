"""Model 2 with tags, against enumeration, against Model 2, and against its twin."""

import pickle
from itertools import product
from math import exp, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import alignbook
from alignbook.corpus import with_null
from alignbook.fast import Fast
from alignbook.inputs import Tagged
from alignbook.models import ibm2, ibm2_tags
from alignbook.models.em import em, final, reference
from alignbook.models.ibm2_tags import TaggedModel2
from alignbook.models.tagger import train_tagger
from support import assert_never_falls, assert_same_lexicon, corpora

few = settings(max_examples=30)


@st.composite
def tagged_corpora(draw, tags="NVA"):
    def tagged(words):
        return Tagged(words, [draw(st.sampled_from(tags)) for _ in words])

    return [(tagged(x), tagged(y)) for x, y in draw(corpora(max_size=3))]


def history(model, iterations=3):
    return list(em(model, model.start(None), iterations))


@few
@given(tagged_corpora())
def test_probability_and_posteriors_are_sums_over_all_alignments(corpus):
    theta = final(history(TaggedModel2(corpus), 2))
    for x, y in corpus:
        v, t, positions = with_null(y), with_null(y.tags), theta.model2.positions
        joint = {
            a: prod(
                positions[j + 1, len(y), len(x)][i]
                * theta.model2.lexicon[v[i]][x[j]]
                * theta.tag_table[t[i]][x.tags[j]]
                for j, i in enumerate(a)
            )
            for a in product(range(len(v)), repeat=len(x))
        }
        total = sum(joint.values())
        assert exp(ibm2_tags.log_translation_probability(x, y, theta)) == pytest.approx(total)
        for j, row in enumerate(ibm2_tags.link_posteriors(x, y, theta)):
            sums = [sum(p for a, p in joint.items() if a[j] == i) for i in range(len(v))]
            assert row == pytest.approx([each / total for each in sums])


@few
@given(tagged_corpora("NV_") | corpora(), st.booleans())
def test_the_likelihood_never_falls(corpus, pooled):
    assert_never_falls(history(TaggedModel2(corpus, pooled, classes=2)))


@few
@given(tagged_corpora("N"))
def test_with_one_tag_it_is_model_2(corpus):
    ours, plain = final(history(TaggedModel2(corpus))), final(history(ibm2.Model2(corpus)))
    assert_same_lexicon(ours.model2.lexicon, plain.lexicon, rel=1e-9)


@few
@given(tagged_corpora("NV_"), tagged_corpora("NA_"), st.booleans())
def test_the_twin_agrees_in_training_and_on_new_text(corpus, new, pooled):
    runs = [history(engine(TaggedModel2(corpus, pooled, 2))) for engine in (reference, Fast())]
    for plain, twin in zip(*runs, strict=True):
        assert twin.log_likelihood == pytest.approx(plain.log_likelihood, abs=1e-9)
        assert_same_lexicon(twin.parameters.tag_table, plain.parameters.tag_table, rel=1e-9)
    theta, model = final(runs[0]), TaggedModel2(new, pooled)
    assert list(Fast()(model).best_alignments(theta)) == model.best_alignments(theta)
    assert list(Fast()(model).posteriors(theta)) == list(
        map(pytest.approx, model.posteriors(theta))
    )


def test_a_word_without_a_known_tag_takes_its_usual_one():
    tagger = train_tagger([Tagged("aaab", "NVVN"), "ac"], classes=2)
    assert tagger.tags(Tagged("aaacc", "N_XN_")) == ["N", "V", "V", "N", "_"]


def test_a_tagged_sentence_survives_the_trip_to_another_process():
    assert pickle.loads(pickle.dumps(Tagged("ab", "NV"))).tags == ("N", "V")


PAIRS = [("casas", "houses"), ("rojo", "red"), ("gato", "cat"), ("verde", "green")]
TAGS = ["N", "A", "N", "A"]


@pytest.mark.parametrize("options", [{}, {"stem_x": "prefix:3"}, {"null": False, "pooled": True}])
def test_tags_place_words_that_training_never_saw(tmp_path, options):
    corpus = [*PAIRS, ("gato rojo", "red cat"), ("verde casas", "green houses")]
    corpus = alignbook.with_tags(corpus, [*TAGS, "N A", "A N"], [*TAGS, "A N", "A N"])
    alignbook.Aligner("ibm2-tags", **options).fit(corpus).save(tmp_path / "model")
    aligner = alignbook.Aligner.load(tmp_path / "model")
    new = alignbook.with_tags([("perro negro", "black dog")] * 2, ["N A", "A N"], ["A N"] * 2)
    assert aligner.predict(new) == [{(0, 1), (1, 0)}, {(0, 0), (1, 1)}]


@pytest.mark.parametrize(
    ("tags", "message"),
    [(["N", "A N"], r"x_tags\[1\]: 2 tags"), (TAGS * 2, "8 sentences"), ("N A", "list of")],
)
def test_tags_that_do_not_fit_are_refused(tags, message):
    with pytest.raises(alignbook.InputError, match=message):
        alignbook.with_tags(PAIRS, tags)
