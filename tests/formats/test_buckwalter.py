import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from alignbook.errors import InputError
from alignbook.formats import toy
from alignbook.formats.buckwalter import FILES, read_dictionary
from alignbook.morphology.buckwalter import buckwalter_stem

CLEAN = read_dictionary(toy.path("buckwalter"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(toy.path("buckwalter"), tmp_path / "dictionary")


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.replace(b"\t\n", b"\n").rstrip(),
        lambda data: data.replace(b"\n", b" \n\n "),
        lambda data: data.replace(b"\t", b" \t "),
    ],
)
def test_files_as_editors_save_them(folder, resave):
    for file in folder.iterdir():
        file.write_bytes(resave(file.read_bytes()))
    assert read_dictionary(folder) == CLEAN


def test_a_latin_1_gloss_and_a_remark_before_the_lemma(folder):
    (folder / "dictStems").write_bytes(b";; rare: maqohaY_1\n;;\nmqhY\tmaqohaY\tN\tcaf\xe9\n")
    assert read_dictionary(folder).stems == {
        "mqhY": [("mqhY", "maqohaY", "N", "café", "maqohaY_1")]
    }


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("dictStems", ";; bAb_1\nbAb bAb N door", "dictStems:2: expected form"),
        ("dictStems", "bAb\tbAb\tN\tdoor", "dictStems:1: a stem needs"),
        ("dictStems", ";; bAb_1\n\t\tN\t", "dictStems:2: a stem needs"),
        ("dictStems", ";; bAb_1\nباب\tbAb\tN\tdoor", "dictStems:2: write .* transliteration"),
        ("dictPrefixes", "wbAll\twabiAll\tP\t", "dictPrefixes:1: .* more than 4 letters"),
        ("dictSuffixes", "; nothing\n", "dictSuffixes: has no entries"),
        ("tableAC", "A B\nA B C", "tableAC:2: expected two categories"),
    ],
)
def test_a_bad_line_is_named(folder, name, content, message):
    (folder / name).write_bytes(content.encode())
    with pytest.raises(InputError, match=message):
        read_dictionary(folder)


def test_utf_16_gets_advice_that_can_be_followed(folder):
    (folder / "tableAB").write_text("A B\n", "utf-16")
    with pytest.raises(InputError, match=r"tableAB:1: .* save it as Latin-1 or UTF-8$"):
        read_dictionary(folder)


def test_what_is_missing_is_named(folder):
    (folder / "tableBC").unlink()
    with pytest.raises(InputError, match="lacks tableBC"):
        read_dictionary(folder)
    with pytest.raises(InputError, match="no such folder"):
        read_dictionary(folder / "dictStems")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(FILES), st.binary() | st.text("; \t\nbAN_").map(str.encode))
def test_any_bytes_give_a_dictionary_or_an_input_error(folder, name, data):
    (folder / name).write_bytes(data)
    with suppress(InputError):
        assert isinstance(buckwalter_stem("باب", read_dictionary(folder)), str)
    shutil.copy(toy.path("buckwalter") / name, folder)
