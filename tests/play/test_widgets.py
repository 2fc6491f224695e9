import html
import json
import re
from html.parser import HTMLParser

import pytest
from book.play.browser import controls, respond
from hypothesis import given
from hypothesis import strategies as st

KOEHN = "the house | das haus\nthe book | das buch\na book | ein buch"
GROW = {
    "x": "a b c d",
    "y": "p q r s",
    "y|x": "0-0 0-1 3-3",
    "x|y": "0-0 3-1",
    "heuristic": "grow-diag-final",
    "order": "moses",
}
PHRASE = {"x": "maría no compró el libro verde", "y": "mary did not buy the green book"}


def play(widget, fields, *actions):
    """The last reply, with the state passed through JSON as a page would."""
    state = None
    for action in ("edit", *actions):
        reply = json.loads(json.dumps(respond(widget, fields, state, action)))
        state = reply.get("state", state)
    return reply


def said(*arguments):
    reply = play(*arguments)
    return html.unescape(re.sub("<.*?>", "", reply.get("error") or reply["status"]))


def test_em_follows_koehns_table():
    fields = {"pairs": KOEHN}
    assert "is 1/4. The log-likelihood is −8.318" in said("em", fields)
    assert "“house” gives “haus” 0.50 / (0.25 + 0.50) ≈ 0.67" in said("em", fields, *["next"] * 3)
    assert "is now 0.67 / 1.17 ≈ 0.57" in said("em", fields, *["next"] * 4)  # 4/7
    assert "das – the 0.75" in play("em", fields, *["next"] * 6)["picture"]


def test_em_can_have_null():
    reply = play("em", {"pairs": KOEHN, "null": "on"}, *["next"] * 6)
    assert "das – the 0.73" in reply["picture"]


def test_stepping_stops_at_both_ends():
    assert play("em", {"pairs": "a | b"}, "back")["disabled"] == ["restart", "back"]
    last = play("em", {"pairs": "a | b"}, *["leap"] * 11)
    assert (last["state"], last["disabled"]) == (100, ["next", "leap"])


@pytest.mark.parametrize("typed", ["\n é  b|c \r\n\n", "e\u0301 b ||| c", "é b\tc"])
def test_pairs_may_be_typed_loosely(typed):
    assert play("em", {"pairs": typed}) == play("em", {"pairs": "é b | c"})


def test_growing_explains_each_link_and_each_refusal():
    assert "Add 0-1, which joins “a” and “q”: it touches 0-0" in said("grow", GROW, "next")
    ending = said("grow", GROW, "leap")
    assert ending.endswith("Finished: 0-0 0-1 3-3. Left out, as both words have a link: 3-1.")
    ending = said("grow", GROW | {"heuristic": "grow-diag"}, "leap")
    assert ending.endswith(
        "Finished: 0-0 0-1. Left out, as it could not be reached by growing: 3-1 3-3."
    )


def test_a_box_is_judged_and_the_breaking_link_named():
    assert "link 5-5 ties “green”, inside, to “verde”, outside" in said("phrase", PHRASE)
    assert "link 1-2 ties “no”, inside, to “not”, outside" in said("phrase", PHRASE, "drag 1 1 0 0")
    assert said("phrase", PHRASE, "drag 5 6 4 5").startswith("Consistent. “libro verde” and")
    assert "no link lies inside" in said("phrase", PHRASE, "clear")


def test_a_click_toggles_a_link_or_chooses_a_corner():
    assert said("phrase", PHRASE, "click 5 5").startswith("Consistent.")
    assert play("phrase", PHRASE, "click 5 5", "click 5 5") == play("phrase", PHRASE)
    corners = play("phrase", PHRASE | {"corners": "on"}, "click 0 0", "click 1 2")
    assert corners == play("phrase", PHRASE, "drag 0 0 1 2")


def test_links_beyond_a_shortened_sentence_are_not_counted():
    assert said("phrase", {"x": "a", "y": "b"}).endswith("Consistent boxes in this grid: 1.")


@pytest.mark.parametrize(
    ("widget", "fields", "message"),
    [
        ("em", {"pairs": " "}, "there are 0"),
        ("em", {"pairs": "a | b\n" * 9}, "from 1 to 8 sentence pairs"),
        ("em", {"pairs": "a | b\n\na | b | c"}, "Line 3 needs one |"),
        ("em", {"pairs": "a |"}, "The y of line 1 has no words"),
        ("em", {"pairs": "a" * 2001}, "at most 2,000 characters"),
        ("phrase", PHRASE | {"x": "a " * 13}, "Sentence x has 13 words; there is room for 12"),
        ("grow", GROW | {"x|y": "4-0"}, "Links of p(x|y): link 4-0 is outside"),
        ("grow", GROW | {"y|x": "<b>"}, "<b>"),
    ],
)
def test_bad_input_gets_a_message(widget, fields, message):
    assert "error" in play(widget, fields)
    assert message in said(widget, fields)


class Tags(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.found = []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.found.append((tag, dict(attributes)))


@given(st.lists(st.sampled_from(["<img src=x>", "<i>", " ", "|", "\n", "1-1", "ب"]) | st.text()))
def test_whatever_is_typed_gets_a_reply_in_which_it_is_text(pieces):
    typed = "".join(pieces[:5])
    for widget, fields in [
        ("em", {"pairs": f"{typed} | {typed}"}),
        ("grow", GROW | {"x": f"{typed} b c d"}),
        ("grow", GROW | {"x|y": typed}),
        ("phrase", PHRASE | {"y": f"a b c d {typed} e f"}),
    ]:
        reply = play(widget, fields, "next")
        markup = reply.get("error") or reply["status"] + reply["picture"]
        assert not {"img", "i"} & {tag for tag, _ in Tags(markup).found}


def test_the_example_for_growing_tells_final_from_final_and():
    inputs = [attributes for tag, attributes in Tags(controls("grow")).found if tag == "input"]
    fields = GROW | {field["name"]: field["value"] for field in inputs}
    assert "Finished: 0-7 0-8 1-0" in said("grow", fields, "leap")
    assert "Finished: 0-7 1-0" in said(
        "grow", fields | {"heuristic": "grow-diag-final-and"}, "leap"
    )
