import json

import pytest


def test_the_score_with_and_without_smoothing(cli, write):
    files = write("h", "a b c x d\n"), write("r", "a b c d e\n")
    assert cli("bleu", *files).out.startswith("BLEU 42.73  (precisions 80.0/50.0/33.3/25.0,")
    assert json.loads(cli("bleu", *files, "--json", "--no-smoothing").out)["bleu"] == 0


def test_several_references_saved_in_different_ways(cli, write):
    references = write("r1", "\ufeffa  b c d \r\nx\r\n\r\n"), write("r2", "y\ncafe\u0301 f\xa0g h")
    result = cli("bleu", "-", *references, "--json", stdin="a b c d\ncaf\xe9 f g h\n")
    assert json.loads(result.out)["bleu"] == 100


def test_an_empty_translation_keeps_its_line(cli, write):
    result = cli("bleu", write("h", "\na b c d\n"), write("r", "x\na b c d\n"), "--json")
    assert json.loads(result.out)["reference_length"] == 5


def test_a_comparison(cli, write):
    good, bad = write("good", "a b c d e\n" * 5), write("bad", "a b c d x\n" * 5)
    out = cli("bleu", good, good, "--baseline", bad, "--interval", "--samples", 99).out
    assert "95% interval 100.00 to 100.00" in out
    assert "baseline 66.87, difference +33.13 (95% interval +33.13 to +33.13), p = 0.010" in out


@pytest.mark.parametrize(
    ("hypotheses", "references", "message"),
    [("a\n", "a\nb\n", "has 2 lines but"), ("", "", "no sentences"), (b"\xe9", "a", "h:1: not")],
)
def test_bad_input(cli, write, hypotheses, references, message):
    result = cli("bleu", write("h", hypotheses), write("r", references))
    assert result.status == 2 and message in result.err
