"""The playground that climbs the hill."""

import html
import re

import pytest
from book.play.browser import respond
from book.play.climb import MODELS, PAIRS

FIELDS = {"pairs": PAIRS, "start": "", "model": "Model 3"}


def said(action, **changes):
    reply = respond("climb", FIELDS | changes, 0, action)
    return html.unescape(re.sub("<.*?>", "", reply.get("error") or reply["status"]))


def test_a_step_is_named_and_its_factors_multiply_out():
    text = said("next").replace(",", "")
    assert "swap the links of “puerta” and “blanca”" in text
    whole, lexicon, fertilities, places = map(float, re.findall(r"\d[\d.e+-]*", text)[1:5])
    assert fertilities == 1
    assert whole == pytest.approx(lexicon * places, rel=0.02)


@pytest.mark.parametrize("model", MODELS)
def test_every_model_reaches_a_summit(model):
    assert "This is a summit" in said("leap", model=model)
    assert "This is a summit" not in said("edit", model=model)


@pytest.mark.parametrize(
    ("start", "message"),
    [("1 2", "6 in all"), ("1 2 3 4 5 7", "from 0 to 6"), ("(0, 0, 0, 0, 1, 2)", "impossible")],
)
def test_a_bad_start_is_explained(start, message):
    assert message in said("edit", start=start)


def test_a_readers_words_stay_text():
    fields = FIELDS | {"pairs": "<i>a b | <u>P Q\n<i>a | <u>P\nb | Q", "start": "2 1"}
    reply = respond("climb", fields, 0, "leap")
    assert "&lt;i&gt;a" in reply["status"]
    assert "<i>" not in reply["status"] + reply["picture"]
