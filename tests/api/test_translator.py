"""`alignbook.Translator`, and that the commands give the same."""

from dataclasses import replace
from pathlib import Path

import pytest

import alignbook
from alignbook.errors import InputError
from alignbook.formats import toy
from alignbook.formats.links import format_links
from alignbook.formats.system import load_system, load_with_notes
from alignbook.translation.search import Limits

HAND = toy.path("hand.es"), toy.path("hand.en")
CORPUS = [(" ".join(x), " ".join(y)) for x, y in toy.hand()]
DEV = [("la puerta blanca se abre", "the white door opens")] * 3
OLD = Path(__file__).parents[1] / "fixtures" / "system.model"


@pytest.mark.parametrize(
    ("options", "flags"),
    [
        ({}, ""),
        (
            {"model": "hmm", "iterations": 2, "stem_y": "porter", "lm_order": 2, "discount": 0.5},
            "--model hmm --iterations 2 --stem-y porter --lm-order 2 --discount 0.5",
        ),
        (
            {"max_length": 2, "rounds": 2, "seed": 3, "limits": Limits(beam=9, threshold=5)},
            "--max-length 2 --rounds 2 --seed 3 --beam 9 --threshold 5",
        ),
    ],
)
def test_python_and_the_commands_save_and_translate_alike(cli, write, tmp_path, options, flags):
    dev = write("dev", "".join(f"{x} ||| {y}\n" for x, y in DEV))
    cli("translate", "train", *HAND, "--dev", dev, *flags.split(), "--out", tmp_path / "command")
    translator = alignbook.Translator(**options).fit(iter(CORPUS), iter(DEV))
    translator.save(tmp_path / "python")
    assert (tmp_path / "python").read_bytes() == (tmp_path / "command").read_bytes()
    xs = ["una casa blanca", "", "la casa azul"]
    printed = cli("translate", "run", tmp_path / "python", "-", stdin="\n".join(xs)).out
    assert printed.splitlines() == translator.predict(xs)


def test_given_links_replace_the_aligner(cli, write, tmp_path):
    links = alignbook.align(CORPUS, "ibm1")
    file = write("links", "".join(f"{format_links(each)}\n" for each in links))
    cli("translate", "train", *HAND, "--links", file, "--out", tmp_path / "command")
    alignbook.Translator().fit(CORPUS, links=iter(links)).save(tmp_path / "python")
    assert (tmp_path / "python").read_bytes() == (tmp_path / "command").read_bytes()


def test_the_score_is_bleu():
    links = [{(k, k) for k in range(5)}]
    translator = alignbook.Translator().fit([("a b c d e", "p q r s t")], links=links)
    assert translator.score([("a b c d e", "p q r s t")]) == pytest.approx(100)
    by_hand = 100 * (4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** (1 / 4)
    assert translator.score([("a b c d e", ["p", "q", "r", "s", "z"])]) == pytest.approx(by_hand)


def test_an_old_file_opens_and_is_saved_whole(tmp_path):
    translator = alignbook.Translator.load(OLD)
    assert translator.predict([["una", "casa", "blanca"]]) == ["a white house"]
    translator.save(tmp_path / "again")
    assert load_with_notes(tmp_path / "again") == load_with_notes(OLD)


def test_a_translator_can_be_given_other_limits():
    translator = word_for_word("a | p", "b | q", "c c | q p")
    translator.decoder = replace(translator.decoder, limits=Limits(distortion=0))
    assert [t.words for t in translator.n_best(["a b"], 9)[0]] == [("p", "q")]


def test_the_repr_names_only_what_was_chosen():
    assert repr(alignbook.Translator()) == "Translator('agreement')"
    assert repr(alignbook.Translator("hmm", seed=1)) == "Translator('hmm', seed=1)"


def test_quick_work_is_silent_and_a_function_hears_everything(capsys):
    lines = []
    alignbook.Translator("ibm1").fit(CORPUS)
    alignbook.Translator("ibm1", verbose=lines.append).fit(CORPUS).predict(["la"] * 100)
    assert capsys.readouterr() == ("", "")
    assert "iteration" in " ".join(lines) and lines[-1] == "translated 100 of 100 sentences"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda t: t().predict(["la casa"]), "call fit first"),
        (lambda t: t.load(OLD).predict("la casa"), "a list of sentences"),
        (lambda t: t.load(OLD).predict(CORPUS), "expected one sentence"),
        (lambda t: t().fit(["la casa"], ["the house"]), "a pair of two sentences"),
        (lambda t: t().fit(CORPUS, []), "dev set"),
        (lambda t: t("hmm").fit([("a", "b")], links=[{(0, 0)}]), "replaces the aligner"),
        (lambda t: t(stem_x="snowball"), "unknown stemmer"),
        (lambda t: t(max_length=21), "more than 20"),
        (lambda t: t(limits=100), r"Limits\(beam=100\)"),
    ],
)
def test_misuse_is_refused(call, message):
    with pytest.raises(InputError, match=message):
        call(alignbook.Translator)


def word_for_word(*lines):
    corpus = [[side.split() for side in line.split("|")] for line in lines]
    links = [{(k, k) for k in range(len(x))} for x, _ in corpus]
    return alignbook.Translator().fit(corpus, links=links)


@pytest.mark.parametrize(
    ("training", "translated"),
    [
        ("la casa | the house", "the house 3.5"),
        ("la casa . | the house .", "the house , 3.5"),
        ("La casa | The house", "LA house , 3.5"),
    ],
)
def test_new_text_is_prepared_as_the_training_text_was(cli, tmp_path, training, translated):
    translator, text = word_for_word(training), "LA casa , 3.5"
    translator.save(file := tmp_path / "system")
    assert translator.predict([text]) == [translated]
    assert " ".join(load_system(file).translate(text).words) == translated
    assert cli("translate", "run", file, "-", stdin=text).out == translated + "\n"


def test_an_old_system_prepares_its_input_by_the_plain_rule(cli):
    result = cli("translate", "run", OLD, "-", "--trace", stdin="¡ UNA Casa-Blanca !")
    assert result == cli("translate", "run", OLD, "-", "--trace", stdin="una casa blanca")


def test_references_are_prepared_too():
    translator = word_for_word("a b c d | p q r s")
    assert translator.score([("A b c d!", "P q, r s!")]) == pytest.approx(100)
    shouted = [(x.upper(), f"{y.upper()}!") for x, y in DEV]
    plain, loud = (alignbook.Translator("ibm1").fit(CORPUS, dev) for dev in (DEV, shouted))
    assert plain.decoder == loud.decoder


def test_a_file_in_the_wrong_language_is_refused(cli, tmp_path):
    hotel = toy.hotel().pairs
    translator = alignbook.Translator("ibm1").fit(hotel[:100])
    translator.save(tmp_path / "system")
    result = cli("translate", "run", tmp_path / "system", toy.path("hotel.en"))
    assert (result.status, result.out) == (2, "") and "hotel.en: the model knows only" in result.err
    with pytest.raises(InputError, match="knows only"):
        translator.predict([y for _, y in hotel])
    with pytest.raises(InputError, match="exchange"):
        translator.score([(y, x) for x, y in hotel])
    with pytest.raises(InputError, match="dev x and dev y"):
        translator.fit(hotel[:100], dev=[(y, x) for x, y in hotel[100:120]])


def test_text_without_spaces_is_refused():
    with pytest.raises(InputError, match="no spaces"):
        alignbook.Translator().fit([("他明天坐火车去北京", "he goes to beijing tomorrow")])
