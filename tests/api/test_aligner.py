"""`alignbook.align` and `Aligner`, as users call them."""

import io
import math
import random
import subprocess
import sys
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest

import alignbook
from alignbook import Aligner, InputError
from alignbook.alignment import aligner as plain
from alignbook.alignment.schedules import SCHEDULES, Schedule, Stage
from alignbook.api import progress
from alignbook.fast import Fast
from alignbook.formats import toy
from alignbook.models import diagonal, ibm1, unigram
from alignbook.models.em import em, final, reference
from alignbook.models.lexicon import uniform_lexicon
from support import ENVIRONMENT

XS, YS = ["casa verde", "la casa", "la"], ["green house", "the house", "the"]
PAIRS = list(zip(XS, YS, strict=True))
LINKS = [{(0, 1), (1, 0)}, {(0, 0), (1, 1)}, {(0, 0)}]
HAND = toy.hand()

FORMS = {
    "strings": lambda: PAIRS,
    "words": lambda: [(x.split(), y.split()) for x, y in PAIRS],
    "zip": lambda: zip(XS, YS, strict=True),
    "iterators": lambda: (iter([iter(x.split()), iter(y.split())]) for x, y in PAIRS),
    "lines": lambda: [(f"\ufeff{x}\r\n", f" {y}\n") for x, y in PAIRS],
    "items": lambda: dict(PAIRS).items(),
    "array": lambda: np.array(PAIRS),
    "arrays of words": lambda: [(np.array(x.split()), np.array(y.split())) for x, y in PAIRS],
    "frame": lambda: pd.DataFrame({"es": XS, "en": YS}, index=[7, 3, 5]),
    "frame of words": lambda: pd.DataFrame({"es": XS, "en": YS}).map(str.split),
    "series": lambda: pd.Series(PAIRS),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("align", [alignbook.align, plain.align])
def test_every_form_of_a_corpus_gives_the_same_links(align, form):
    assert align(FORMS[form](), "ibm1") == LINKS
    assert final(ibm1.train(FORMS[form]())) == final(ibm1.train(PAIRS))


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        ("la casa", r"expected a list of \(x, y\) pairs"),
        (("la casa", "the house"), r"corpus\[0\]: expected a pair"),
        (["ab", "cd"], r"corpus\[0\]: expected a pair"),
        ({"es": XS, "en": YS}, "found dict"),
        ([{"es": "la", "en": "the"}], "found dict"),
        ([XS, YS], "found 3 items"),
        (set(PAIRS), "found set"),
        ([("la", None)], "found NoneType"),
        ([(b"la", b"the")], "found bytes"),
        ([([1, 2], [3])], "each word to be a string"),
        (pd.DataFrame({"es": ["la", None], "en": ["the", "a"]}), r"corpus\[1\]"),
        (pd.DataFrame({"id": [1], "es": ["la"], "en": ["the"]}), "3 items or columns"),
        ([], "no pairs"),
        ([("la " * 1001, "the")], "1,001 tokens"),
        ([("他明天坐火车去北京", "he goes")], "no spaces"),
    ],
)
def test_anything_else_is_refused_by_name(corpus, message):
    with pytest.raises(InputError, match=message):
        alignbook.align(corpus)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"iterations": 0}, "from 1"),
        ({"iterations": 2.5}, "whole number"),
        ({"start_iterations": True}, "whole number"),
        ({"model": "ibm9"}, "expected one of agreement, .* 'ibm9'"),
        ({"model": "ibm1", "start_iterations": 2}, "`start-iterations` needs the model"),
        ({"model": "ibm1", "null": "no"}, "True or False"),
        ({"model": "diagonal", "null": 1.0}, "probability below 1"),
        ({"model": "diagonal", "tension": "4"}, "a number"),
        ({"direction": "x-given-y"}, "not agreement"),
        ({"iteration": 3}, "no aligner has a setting called 'iteration'"),
        ({"model": "hmm", "min_posterior": 0.5, "heuristic": "union"}, "choose one"),
        ({"stem_x": 4}, "a function, or porter"),
        ({"raw": "yes"}, "the rule"),
        ({"jobs": 0}, "from 1"),
    ],
)
def test_a_setting_that_makes_no_sense_is_refused_at_once(settings, message):
    with pytest.raises(InputError, match=message):
        Aligner(**settings)


def test_the_equations_take_strings_too():
    lexicon, words = final(ibm1.train(PAIRS)), (["la", "casa"], ["the", "house"])
    assert ibm1.best_alignment("la casa", "the house", lexicon) == [1, 2]
    assert ibm1.translation_probability("la casa", y=iter(words[1]), lexicon=lexicon) == (
        ibm1.translation_probability(*words, lexicon)
    )
    assert unigram.sentence_probability("the house", unigram.estimate_unigram(YS)) == 0.4 * 0.4
    assert list(uniform_lexicon(zip(XS, YS, strict=True))) == [None, "green", "house", "the"]


def test_null_true_is_the_diagonal_models_usual_probability():
    assert final(diagonal.train(PAIRS, null=True)).null == 0.08
    assert final(diagonal.train(PAIRS, null=False)).null == 0


def test_the_front_door_gives_the_commands_links_and_file(cli, tmp_path):
    files, saved = (toy.path("hand.es"), toy.path("hand.en")), tmp_path / "ours"
    options = "--model", "hmm", "--stem-y", "porter", "--iterations", 2
    out = cli("align", *files, *options, "--save", tmp_path / "theirs").out
    aligner = Aligner("hmm", stem_y="porter", iterations=np.int64(2)).fit(HAND)
    aligner.save(saved)
    loaded = Aligner.load(saved)
    assert saved.read_bytes() == (tmp_path / "theirs").read_bytes()
    assert repr(loaded) == "Aligner('hmm', stem_y='porter', iterations=2)"
    assert [" ".join(f"{j}-{i}" for j, i in sorted(a)) for a in loaded.predict(HAND)] == (
        out.splitlines()
    )


def test_one_directions_posteriors_are_eq_14():
    aligner = Aligner("ibm1", direction="y-given-x").fit(HAND)
    for (x, y), q in zip(HAND, aligner.predict_proba(HAND), strict=True):
        rows = ibm1.link_posteriors(y, x, aligner.lexicon())
        expected = {(j, i): rows[i][j + 1] for i in range(len(y)) for j in range(len(x))}
        assert q == pytest.approx(expected)


@pytest.mark.parametrize("model", SCHEDULES)
def test_engines_agree_on_posteriors_and_scores_of_any_text(model):
    new = [*HAND[:2], ("la nueva casa", "the new house"), ("la", ""), ("", "the"), ("", "")]
    fast = Aligner(model).fit(HAND)
    slow = Aligner(model, engine=reference).fit(HAND)
    ours, theirs = (each.predict_proba(new, minimum=1e-9) for each in (fast, slow))
    assert ours == [pytest.approx(q) for q in theirs]
    assert all(0 < p <= 1 + 1e-9 for q in ours for p in q.values())
    scores = fast.score_samples(new)
    assert scores == pytest.approx(slow.score_samples(new))
    assert scores[1] > scores[2] > scores[3] == scores[4] == scores[5] == math.log(0.01)


@pytest.mark.parametrize("direction", ["x-given-y", "y-given-x", "both"])
def test_a_score_by_hand(direction):
    aligner = Aligner("ibm1", direction=direction, null=False).fit(
        [("la", "the"), ("casa", "house")]
    )
    # Whichever side is generated, one link has strength 1, and `house` is left unexplained.
    expected = (math.log(1.01) + math.log(0.01)) / 2
    assert aligner.score_samples([("la", "the house")]) == [pytest.approx(expected)]


def test_a_threshold_keeps_the_links_whose_posterior_is_above_it():
    aligner = Aligner("hmm", min_posterior=0.7).fit(HAND)
    assert aligner.predict(HAND) == list(map(set, aligner.predict_proba(HAND, minimum=0.7)))


@pytest.mark.parametrize("model", ["agreement", "ibm1"])
def test_the_lowest_scores_go_to_the_pairs_that_are_no_translations(model):
    pairs = toy.hotel().pairs[:300]
    wrong = random.Random(0).sample(range(300), 30)
    partners = dict(zip(wrong, wrong[1:] + wrong[:1], strict=True))
    noisy = [(x, pairs[partners.get(n, n)][1]) for n, (x, _) in enumerate(pairs)]
    scores = Aligner(model).fit(noisy).score_samples(noisy)
    assert len({*sorted(range(300), key=scores.__getitem__)[:30]} & {*wrong}) >= 24


def test_raw_links_are_slices_of_the_text_as_it_was_given(tmp_path):
    raw = [
        ("¡Casa  VERDE!", "Green house."),
        ("La casa, an\u0303o", "The house—year"),
        ("La", "The"),
    ]
    aligner = Aligner(raw=True).fit(raw)
    aligner.save(tmp_path / "model")
    links = Aligner.load(tmp_path / "model").predict(raw)
    assert links == alignbook.align(iter(raw), raw=True)
    assert links[0] <= aligner.predict_proba(raw)[0].keys()
    found = [
        {(x[slice(*a)], y[slice(*b)]) for a, b in q} for (x, y), q in zip(raw, links, strict=True)
    ]
    assert found[0] == {("Casa", "house"), ("VERDE", "Green")}
    assert found[1] == {("La", "The"), ("casa", "house"), ("an\u0303o", "year")}


def test_raw_chinese_is_split_into_characters_on_request():
    raw = [("他明天坐火车去北京", "He goes."), ("他", "He")]
    assert ((0, 1), (0, 2)) in alignbook.align(raw, raw="characters")[0]
    with pytest.raises(InputError, match="no spaces"):
        alignbook.align(raw, raw=True)


@dataclass(frozen=True)
class Cautious(ibm1.Model1):
    """A student's model: Model 1, with every count raised to a power."""

    power: float = 1.0

    def m_step(self, counts):
        return super().m_step({v: {u: c**self.power for u, c in counts[v].items()} for v in counts})


def test_a_subclass_keeps_its_own_steps_on_the_fast_engine():
    model = Cautious(HAND, power=0)
    assert set(final(em(Fast()(model), model.start(), 2))["white"].values()) == {
        1 / len(final(ibm1.train(HAND, 1))["white"])
    }


def test_a_new_model_needs_one_line_to_be_trained_saved_and_loaded(monkeypatch, tmp_path, cli):
    monkeypatch.setitem(SCHEDULES, "cautious", Schedule([Stage("cautious", Cautious, 5)]))
    Aligner("cautious", power=1.0).fit(HAND).save(tmp_path / "model")
    loaded = Aligner.load(tmp_path / "model")
    assert repr(loaded) == "Aligner('cautious', power=1.0)"
    assert loaded.predict(HAND) == alignbook.align(HAND, "ibm1")


def test_only_long_work_shows_its_progress(capsys, monkeypatch):
    Aligner().fit(PAIRS)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "PATIENCE", 0)
    Aligner(verbose=False).fit(PAIRS)
    assert capsys.readouterr() == ("", "")
    Aligner("ibm1").fit(PAIRS)
    assert "y-given-x: ibm1 iteration 5 of 5" in capsys.readouterr().err


def test_predicting_before_fitting_says_so():
    with pytest.raises(InputError, match="call fit first"):
        Aligner().predict(PAIRS)


def test_importing_the_package_imports_nothing_else():
    code = "import sys, alignbook; print([m for m in sys.modules if m.startswith('alignbook')])"
    out = subprocess.check_output([sys.executable, "-c", code], env=ENVIRONMENT, text=True)
    assert out == "['alignbook']\n"
    assert all(callable(getattr(alignbook, name)) for name in alignbook.__all__)


@pytest.mark.parametrize("raw", [False, True])
@pytest.mark.parametrize("arguments", [(XS, YS), (PAIRS[0],), ((XS, YS),), (XS,)])
@pytest.mark.parametrize("verb", ["fit", "predict", "predict_proba", "score_samples"])
def test_two_lists_or_a_single_pair_are_told_how_to_make_a_corpus(verb, arguments, raw):
    aligner = Aligner("ibm1", raw=raw).fit(PAIRS)
    with pytest.raises(InputError, match=r"\[\(x, y\)\], and two lists as zip\(xs, ys\)"):
        getattr(aligner, verb)(*arguments)


def test_a_file_name_in_place_of_a_corpus_is_sent_to_read_corpus(tmp_path):
    for name in ("train.tsv", tmp_path / "train.tsv"):
        with pytest.raises(InputError, match="read_corpus"):
            alignbook.align(name)


@pytest.mark.parametrize("kind", [Aligner, alignbook.Translator])
def test_saving_and_loading_need_the_name_of_a_file(kind):
    for use in (kind("ibm1").fit(PAIRS).save, kind.load):
        with pytest.raises(InputError, match="expected the name of a file"):
            use(io.BytesIO())


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: Aligner(HAND * 1000), r"^model: expected one of agreement, ibm1, .{,1000}$"),
        (lambda: Aligner("ibm1", symmetrize="union"), "ibm1 has direction, iterations, heuristic"),
        (lambda: Aligner(engine="reference"), "engine: expected an engine"),
        (lambda: Aligner().fit(PAIRS).lexicon("forward"), "expected x-given-y or y-given-x"),
        (lambda: alignbook.Translator(raw=True), "tokenised text"),
        (lambda: alignbook.Translator(beam=5), r"Limits\(beam="),
        (lambda: alignbook.Translator("ibm1").fit(PAIRS).score(XS, YS), r"zip\(xs, ys\)"),
        (lambda: alignbook.word_classes(PAIRS), "expected one sentence"),
    ],
)
def test_a_slip_is_told_what_was_expected(slip, message):
    with pytest.raises(InputError, match=message):
        slip()


def test_a_loaded_aligner_reads_raw_text_by_its_own_rule_unless_told_not_to(tmp_path):
    raw = [("他去", "He goes."), ("他", "He")]
    aligner = Aligner(raw="characters").fit(raw)
    aligner.save(tmp_path / "model")
    assert Aligner.load(tmp_path / "model").fit(raw).predict(raw) == aligner.predict(raw)
    assert Aligner.load(tmp_path / "model", raw=False).predict([("他", "he")]) == [{(0, 0)}]
