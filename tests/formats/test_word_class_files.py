"""Files of word classes."""

import pytest

from alignbook.errors import InputError
from alignbook.formats.output import write_lines
from alignbook.formats.word_classes import read_word_classes, word_class_lines


def read(tmp_path, text):
    (tmp_path / "classes").write_bytes(text.encode())
    return read_word_classes(tmp_path / "classes")


def test_what_is_written_is_read_back(tmp_path):
    classes = {"the": 1, '"': 2, "#": 2, "10": 1, "1\xa0000": 3, "في": 3}
    write_lines(tmp_path / "classes.gz", word_class_lines(classes))
    assert read_word_classes(tmp_path / "classes.gz") == classes


@pytest.mark.parametrize(
    "text",
    ["$1\t48\n,\t2\n", "\ufeff$1\t48\r\n\r\n,\t2\t\t", " $1  48\n, 2\n, 2", '$1\t48\n","\t2'],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text):
    assert read(tmp_path, text) == {"$1": 48, ",": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("word\tclass\na\t1", ":1: expected a word.*title"),
        ("a\t1\nb", ":2: expected a word"),
        ("a\t1\nb\t1\t7", ":2: expected a word"),
        ("a\t1\na\t2", ":2: 'a' is already in class 1"),
        ("\n", "has no word classes"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)
