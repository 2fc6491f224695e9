"""The exercises' editors, driven in Chromium. The `page` fixture fails any outside request."""

from pathlib import Path

import pytest
from book.course import BY_PAGE
from playwright.sync_api import expect

from alignbook.course.syllabus import exercises

MARKUP = "<img src=x onerror=alert(1)>"
LONG = 300_000


@pytest.fixture
def editor(page, site):
    page.goto(f"{site}course/model1/")
    return lambda name: page.locator(f'[data-exercise="{name}"]')


def submit(box, text, button="Grade"):
    box.get_by_role("textbox").fill(text)
    box.get_by_role("button", name=button).click()
    result = box.get_by_role("status")
    expect(result).not_to_have_attribute("data-status", "busy", timeout=LONG)
    return result


def test_a_student_works_in_the_page(page, editor):
    step, hand = editor("e-step"), editor("one-pair")
    assert step.get_by_role("textbox").input_value() == exercises()["e-step"].stub()
    wrong = "def votes(x, y, p):\n    return [[p[v][u] for v in [None, *y]] for u in x]"
    expect(submit(step, wrong)).to_contain_text("e-step-not-normalised")
    expect(submit(step, "import alignbook")).to_contain_text("earns nothing")
    expect(submit(step, f"print({MARKUP!r})", "Run")).to_contain_text(MARKUP)
    assert step.locator("img").count() == 0
    expect(submit(hand, exercises()["one-pair"].key())).to_have_text("Right.")
    with page.expect_download() as saved:
        hand.get_by_role("button", name="Download").click()
    assert saved.value.suggested_filename == "ex1a_one_pair.txt"
    assert Path(saved.value.path()).read_text("utf-8") == exercises()["one-pair"].key()
    page.reload()
    expect(hand.get_by_role("textbox")).to_have_value(exercises()["one-pair"].key())


def test_every_short_exercise_has_an_editor_and_its_key_is_right_in_the_browser(page, site):
    short = [e for e in exercises().values() if e.kind != "challenge"]
    shown = []
    for name in BY_PAGE:
        page.goto(f"{site}course/{name}/")
        shown += page.locator("[data-exercise]:has(textarea)").evaluate_all(
            "boxes => boxes.map(box => box.dataset.exercise)"
        )
    assert shown == [e.name for e in short]
    script = """async ([module, keys]) => {
        const python = new (await import(module)).Python();
        const grade = key => python.call("alignbook.course.browser:grade", key, 300);
        return Promise.all(keys.map(grade));
    }"""
    marks = page.evaluate(
        script, [f"{site}assets/play-python.js", [[e.name, e.key()] for e in short]]
    )
    assert marks == [{"status": "right", "feedback": ""}] * len(short)


def test_an_endless_loop_is_stopped_and_the_next_try_works(page, editor):
    page.clock.install()
    step = editor("e-step")
    submit(step, "", "Run")
    step.get_by_role("textbox").fill("while True: pass")
    step.get_by_role("button", name="Grade").click()
    while "Working" in step.get_by_role("status").inner_text():
        page.wait_for_timeout(500)
        page.clock.fast_forward(7_000)
    expect(step.get_by_role("status")).to_contain_text("a loop that never ends")
    expect(submit(step, exercises()["e-step"].key())).to_have_text("Right.")


def test_hints_unfold_one_by_one(page, editor):
    hints = page.locator(".hints").first.locator("summary")
    expect(hints.nth(1)).to_be_hidden()
    hints.first.click()
    expect(hints.nth(1)).to_be_visible()
    expect(hints.nth(2)).to_be_hidden()


def test_the_editor_indents_and_lets_the_keyboard_leave(page, editor):
    box = editor("e-step").get_by_role("textbox")
    box.fill("if x:")
    for key in "Enter", "Tab", "Escape", "Tab":
        page.keyboard.press(key)
    expect(box).to_have_value("if x:\n" + " " * 8)
    expect(editor("e-step").get_by_role("button", name="Grade")).to_be_focused()
