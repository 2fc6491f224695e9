import pytest

from alignbook.course.exercise import Work, run_here
from alignbook.course.submission import Stop
from alignbook.course.syllabus import exercises
from alignbook.errors import InputError

ALIGN, CLASSIFY = exercises()["align"], exercises()["classify"]


@pytest.fixture
def data(tmp_path):
    def make(name, **files):
        (tmp_path / name).mkdir()
        for file, text in files.items():
            (tmp_path / name / file.replace("_", ".")).write_bytes(text.encode())
        return tmp_path

    return make


def aligner(links):
    return f"def align(corpus, wanted):\n    return {links}"


def test_a_corpus_of_ones_own_is_scored_and_gets_more_time(data):
    folder = data(
        "align", corpus_x="\ufeffa b\r\nc\r\n", corpus_y="P Q\nR\n\n", corpus_gold="0-1 1-0\n"
    )
    seconds = []

    def run(exercise, work, arguments):
        seconds.append(work.limits.seconds)
        assert arguments == [[(["a", "b"], ["P", "Q"]), (["c"], ["R"])], 1]
        return run_here(exercise, work, arguments)

    mark = ALIGN.grade(Work(aligner("[{(0, 1)}]"), data=folder), run)
    assert mark.feedback.startswith(" 33.33  your alignment error rate (%)\n")  # 1 - 2/3
    assert seconds == [600]


def test_what_was_printed_is_shown():
    mark = ALIGN.grade(Work(aligner("print(wanted) or [set()] * wanted")))
    assert mark.feedback.endswith("\nPrinted     60")


def test_a_draw_with_a_baseline_does_not_beat_it():
    stem = exercises()["stem"]
    text = "def learn_stems(c):\n    return [{w: w[:5] for p in c for w in p[n]} for n in (0, 1)]"
    assert stem.grade(Work(text)).share == 1 / 3


def test_labels_are_compared_without_case(data):
    sides = {f"{part}_{side}": "a\nb\n" for part in ("train", "test") for side in "xy"}
    folder = data("classify", **sides, train_label="law\nnews\n", test_label="Law\nlaw\n")
    mark = CLASSIFY.grade(Work("def classify(a, labels, c): return labels", data=folder))
    assert mark.feedback.startswith(" 50.00")


@pytest.mark.parametrize(
    ("links", "said"),
    [
        ("[]", "60 answers were expected, but 0 came"),
        ("[{(0, 99)}] * wanted", r"corpus\[0\] is outside"),
        ("[{(0, -1)}] * wanted", r"corpus\[0\] is outside"),
        ("[{(0, None)}] * wanted", "NULL has no links"),
        ("None", "expected a list"),
        ("corpus[9999]", r"IndexError.*\(line 2\)"),
        ("__import__('alignbook')", "earns nothing"),
    ],
)
def test_an_unusable_answer_is_explained(links, said):
    with pytest.raises(Stop, match=said):
        ALIGN.grade(Work(aligner(links)))


@pytest.mark.parametrize(
    ("y", "gold", "said"),
    [
        ("P\nQ\n", "0-0\n", "line for line"),
        ("P\n", "1-1\n", "corpus.gold:1"),
        ("P\n", "", "no links"),
    ],
)
def test_a_bad_corpus_is_refused(data, y, gold, said):
    with pytest.raises(InputError, match=said):
        ALIGN.measured(data("align", corpus_x="a\n", corpus_y=y, corpus_gold=gold))
