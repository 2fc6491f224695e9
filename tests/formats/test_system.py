from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.formats.arpa import write_arpa
from alignbook.formats.system import load_system, read_system, save_system
from alignbook.translation import kneser_ney
from alignbook.translation.decoder import Decoder
from alignbook.translation.log_linear import DEFAULT_WEIGHTS, Weights
from alignbook.translation.search import Limits

FIXTURE = Path(__file__).parents[1] / "fixtures" / "system.model"
ODD = ("NULL", "<eps>", "<s>", "<unk>", "a|b", "|||", "<", "&", "$array", "a\xa0b", "a\u2028b")


def test_a_system_saved_by_the_first_version_still_translates():
    best = load_system(FIXTURE).translate(["una", "casa", "blanca"])
    assert best.words == ("a", "white", "house")
    assert best.score == pytest.approx(0.045828, abs=1e-6)


@pytest.mark.parametrize("limits", [Limits(7, 2.5, 3, 1), Limits.exact()])
def test_nothing_is_lost(tmp_path, limits):
    table = {(u,): {(u, u): [1 / 3, 1e-300, 0, 1], (): [0.1, 0.2, 0.3, 0.4]} for u in ODD}
    weights = Weights(*[n / 7 for n in range(9)])
    decoder = Decoder(table, kneser_ney.train([ODD, ODD[::2]]), weights, limits)
    save_system(tmp_path / "s", decoder)
    loaded = load_system(tmp_path / "s")
    assert loaded == decoder
    assert loaded.n_best(ODD[:3], 5) == decoder.n_best(ODD[:3], 5)


@given(st.integers(0, FIXTURE.stat().st_size), st.binary(max_size=3))
def test_damage_gives_the_same_system_or_an_input_error(tmp_path_factory, at, added):
    file, data = tmp_path_factory.getbasetemp() / "damaged.system", FIXTURE.read_bytes()
    file.write_bytes(data[:at] + added + data[at + 2 :])
    with suppress(InputError):
        assert load_system(file) == load_system(FIXTURE)


def test_tables_with_other_numbers_of_scores(write, tmp_path):
    write_arpa(tmp_path / "lm", kneser_ney.train([["house"]]))

    def read(scores):
        return read_system(write("table", f"casa ||| house ||| {scores}\n"), tmp_path / "lm")

    assert read("0.5 0.25").table["casa",] == {("house",): [0.5, 0.25, 1, 1]}
    assert read("0.5").weights[:4] == (sum(DEFAULT_WEIGHTS[:4]), 0, 0, 0)
    assert read("1 1 1 1 2.718").weights == DEFAULT_WEIGHTS
    with pytest.raises(InputError, match="6 scores"):
        read("1 1 1 1 1 1")


@pytest.mark.parametrize("only", [None, [["mesa"]]])
def test_a_table_may_be_of_no_use_but_not_empty(write, tmp_path, only):
    write_arpa(tmp_path / "lm", kneser_ney.train([["house"]]))
    decoder = read_system(write("table", "casa ||| house ||| 1\n"), tmp_path / "lm", only=only)
    assert decoder.translate(["mesa"]).words == ("mesa",)
    with pytest.raises(InputError, match="no phrase pairs"):
        read_system(write("table", "\n \n"), tmp_path / "lm", only=only)


def test_a_pair_without_scores_does_not_shift_those_of_the_next(tmp_path):
    table = {("a",): {("v",): [], ("w",): [0.5]}}
    save_system(tmp_path / "s", Decoder(table, kneser_ney.train([["v"]])))
    assert load_system(tmp_path / "s").table["a",] == {("v",): [1] * 4, ("w",): [0.5, 1, 1, 1]}
