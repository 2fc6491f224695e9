import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from alignbook.corpus import pairs
from alignbook.errors import InputError
from alignbook.formats.labels import read_classes, read_labels

CORPUS = pairs("a | x", "b | y", "c | z")


@pytest.mark.parametrize(
    "text",
    [
        "law\nthe arts\nlaw",
        "\ufefflaw\r\nthe arts\r\nlaw\r\n\r\n\r\n",
        " law\u00a0\nthe  arts\t\nlaw \n",
        "law\nthe arts\nLAW\n",
        "\nlaw\n\nthe arts\n\nlaw\n",
        '"law",\n"the arts",\n"law",\n,\n',
        "law;;\nthe arts;;\nlaw;;\n",
    ],
)
def test_labels_as_people_save_them(write, text):
    assert read_labels(write("labels", text), CORPUS) == ["law", "the arts", "law"]


@pytest.mark.parametrize(("written", "label"), [("Smith, J", "Smith, J"), ('"a,b",', "a,b")])
def test_a_label_may_hold_a_comma(write, written, label):
    assert read_labels(write("labels", f"{written}\n" * 3), CORPUS) == [label] * 3


def test_the_commonest_spelling_wins_and_is_reported(write):
    notes = []
    assert read_labels(write("l", "LAW\nLaw\nLaw"), CORPUS, report=notes.append) == ["Law"] * 3
    assert [note.partition(": ")[2] for note in notes] == ["reading 'LAW' as 'Law'"]


def test_blank_lines_that_end_the_corpus_need_no_label(write):
    padded = [*CORPUS, ((), ()), ((), ())]
    assert read_classes(write("l", "a\nb\na\n"), padded) == (CORPUS, ["a", "b", "a"])
    assert read_labels(write("l", "a\nb\na\nb\na\n"), padded) == list("ababa")
    with pytest.raises(InputError, match=":2: this pair has no label"):
        read_labels(write("l", "a\n\na\nb\na\n"), padded)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has 0 labels but the corpus has 3 pairs"),
        ("a\nb\n\n\n", "has 2 labels but the corpus has 3 pairs"),
        ("a\nb\na\nb\n", "has 4 labels but the corpus has 3 pairs; they must match"),
        ("genre\na\nb\na\n", "4 labels .* 3 pairs; if 'genre' is a title"),
        ("kind\na\n\nb\n", ":3: is blank, and 'kind' may be a title"),
        ("kind\na\na\n\n", ":4: is blank, and 'kind' may be a title"),
        ("Label\na\nb\n\n", ":1: 'Label' looks like a title"),
        ("a\n\nb\n", ":2: this pair has no label"),
        ("1\ta\n2\tb\n3\ta\n", ":1: has several columns"),
        ('1,a\n2,"b"\n"3",a\n', "has several columns"),
        ("a;news\nb;news\na;law\n", "has several columns"),
        ("a\nb\né\n".encode("latin-1"), ":3: .*--encoding"),
    ],
)
def test_bad_labels_are_named(write, text, message):
    with pytest.raises(InputError, match=message):
        read_labels(write("labels", text), CORPUS)


def test_a_file_of_sentences_is_not_taken_for_classes(write):
    with pytest.raises(InputError, match="300 different labels"):
        read_classes(write("l", "\n".join(map(str, range(300)))), CORPUS * 100)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(st.text('aA \t\r\n\n\n",;', max_size=12), st.integers(0, 2))
def test_any_text_gives_labels_or_a_message(write, text, blank):
    try:
        labels = read_labels(write("labels", text), [*CORPUS, *[((), ())] * blank])
    except InputError as error:
        assert "\n" not in str(error)
    else:
        assert 3 <= len(labels) <= 3 + blank
        assert all(labels)
