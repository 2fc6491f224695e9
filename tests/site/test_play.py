"""The interactive figures, driven in Chromium. The `page` fixture fails any outside request."""

import pytest
from book.browser import PHONE, faults
from playwright.sync_api import expect

MARKUP = "<img/src=x/onerror=alert(1)>"


@pytest.fixture
def visit(page, site, site_folder):
    """Go to the chapter that holds a widget, and return the widget."""

    def go(name):
        selector = f'data-play="{name}"'
        chapters = site_folder.glob("chapters/*/index.html")
        found = [path for path in chapters if selector.encode() in path.read_bytes()]
        assert found, f"no chapter has {selector}"
        page.goto(site + found[0].relative_to(site_folder).as_posix())
        return page.locator(f"[{selector}]").first

    return go


def start(widget):
    widget.get_by_role("button").click()
    expect(widget.locator("svg").first).to_be_visible(timeout=120_000)
    return widget.get_by_role("status")


def press(widget, name):
    widget.get_by_role("button", name=name).click()


def cell(widget, name):
    return widget.locator(f'[data-cell="{name}"]')


def middles(widget, *names):
    """Where the cells are before a gesture. The grid must not move during it."""
    expect(widget).to_have_attribute("aria-busy", "false")
    widget.locator("svg").scroll_into_view_if_needed()
    boxes = [cell(widget, name).bounding_box() for name in names]
    return [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes]


def assert_markup_is_text(widget):
    expect(widget.get_by_role("status")).to_contain_text(MARKUP)
    expect(widget.locator("svg text", has_text=MARKUP).first).to_be_visible()
    expect(widget.locator("img")).to_have_count(0)


def test_em(page, visit):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    widget = visit("em")
    assert not any("pyodide" in url for url in requested)
    status = start(widget)
    assert any("pyodide" in url for url in requested)

    pairs = widget.get_by_label("Sentence pairs")
    pairs.fill("the house | das haus\nthe book | das buch\na book | ein buch")
    # Four clicks before Python has answered one: none may be lost.
    widget.get_by_role("button", name="Next").evaluate("b => [1, 2, 3, 4].map(() => b.click())")
    expect(status).to_contain_text("“house” given “haus” is now 0.67 / 1.17 ≈ 0.57")  # Koehn's 4/7
    press(widget, "Back")
    expect(status).to_contain_text("Iteration 2, E step")

    pairs.fill("no separator")
    expect(status).to_have_text("Line 1 needs one | between its two sentences.")
    pairs.fill("word " * 500)
    expect(status).to_contain_text("at most 2,000 characters")
    pairs.fill(f"كتاب {MARKUP} | a book")
    press(widget, "Next")
    assert_markup_is_text(widget)
    page.set_viewport_size(PHONE)
    assert faults(page) == []


def test_growing(visit):
    widget = visit("grow")
    status = start(widget)
    press(widget, "Next")
    expect(status).to_contain_text("Add 2-1, which joins “no” and “did”: it touches 1-0")
    press(widget, "Finish")
    expect(status).to_contain_text("Finished: 0-7 0-8 1-0 2-1 2-2 3-3 4-4 5-6 6-5.")
    expect(widget.get_by_role("button", name="Next")).to_be_disabled()
    widget.get_by_label("Heuristic").select_option("grow-diag-final-and")
    press(widget, "Finish")
    expect(status).to_contain_text("Finished: 0-7 1-0")

    widget.get_by_label("Sentence x").fill("too short")
    expect(status).to_contain_text("is outside a pair of 2 and 9 words")
    widget.get_by_label("Sentence x").fill(f"a b {MARKUP} d e f g")
    press(widget, "Next")
    assert_markup_is_text(widget)


def test_phrases_by_mouse_and_keyboard(page, visit):
    widget = visit("phrase")
    status = start(widget)
    expect(status).to_contain_text("link 5-5 ties “green”, inside, to “verde”, outside")
    cell(widget, "5 5").click()
    expect(cell(widget, "5 5")).not_to_be_checked()
    expect(status).to_contain_text("Consistent. “el libro” and “the green book”")

    first, last = middles(widget, "1 1", "0 0")
    page.mouse.move(**first)
    page.mouse.down()
    page.mouse.move(**last, steps=4)
    page.mouse.up()
    expect(status).to_contain_text("Not consistent. “maría no” and “mary did”")

    cell(widget, "0 0").focus()
    for key in ["ArrowUp", "ArrowDown", "ArrowRight", "Shift+ArrowRight"]:
        page.keyboard.press(key)
    expect(status).to_contain_text("Consistent. “no” and “did not”")
    for key in ["ArrowRight", "Space"]:
        page.keyboard.press(key)
    expect(status).to_contain_text("link 1-3 ties “no”, inside, to “buy”, outside")
    expect(cell(widget, "1 3")).to_be_focused()

    widget.get_by_label("Sentence x").fill(f"a {MARKUP} c")
    assert_markup_is_text(widget)

    widget.get_by_label("Sentence y").fill("زار الوزير المدينة")
    expect(cell(widget, "0 3")).to_have_count(0)
    cell(widget, "0 0").press("ArrowLeft")  # Arabic columns run leftwards
    expect(cell(widget, "0 1")).to_be_focused()


def test_phrases_by_touch(page, visit):
    page.set_viewport_size(PHONE)
    screen = page.context.new_cdp_session(page)
    screen.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    widget = visit("phrase")
    status = start(widget)

    def touch(*names):
        first, *others = middles(widget, *names)
        moves = [("touchStart", [first]), *(("touchMove", [n]) for n in others), ("touchEnd", [])]
        for kind, points in moves:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("0 0", "1 1", "2 2", "2 3")
    expect(status).to_contain_text("Consistent. “maría no compró” and “mary did not buy”")
    touch("3 0")
    expect(status).to_contain_text("link 3-0 ties “mary”, inside, to “el”, outside")
    assert faults(page) == []


def test_a_tick_box_ticks_by_mouse_by_its_label_and_by_keyboard(visit):
    widget = visit("em")
    start(widget)
    box, null = widget.get_by_role("checkbox"), widget.locator("svg text", has_text="NULL")
    box.click()
    expect(box).to_be_checked()
    expect(null.first).to_be_visible()
    widget.get_by_text("Add NULL to each y").click()
    expect(box).not_to_be_checked()
    expect(null).to_have_count(0)
    box.press("Space")
    expect(box).to_be_checked()
    expect(null.first).to_be_visible()


def test_clicks_choose_corners_and_a_label_leads_to_its_field(page, visit):
    widget = visit("phrase")
    status = start(widget)
    widget.get_by_label("Clicks choose the corners").click()
    cell(widget, "0 0").click()
    cell(widget, "1 2").click()
    expect(status).to_contain_text("Consistent. “maría no” and “mary did not”")

    widget.get_by_text("Sentence x (rows)").click()
    page.keyboard.press("End")
    page.keyboard.type(" un")  # outside a field, `n` opens the next chapter
    expect(widget.get_by_label("Sentence x")).to_have_value("maría no compró el libro verde un")


def test_a_failed_download_can_be_tried_again(page, visit):
    widget = visit("em")
    page.context.route("**/pyodide.mjs", lambda route: route.abort(), times=1)
    widget.get_by_role("button").click()
    expect(widget.get_by_role("status")).to_contain_text("Python could not be loaded")
    expect(start(widget)).to_contain_text("The start.")


def test_an_endless_call_is_stopped_and_the_next_one_works(page, site, visit):
    visit("em")
    outcomes = page.evaluate(
        """async (address) => {
          const { Python, TimeLimit } = await import(address);
          const python = new Python();
          return Promise.all([
            python.call("timeit:timeit", ["while 1: 0"], 0.3).catch(e => e instanceof TimeLimit),
            python.call("alignbook.probability:normalise", [[1, 3]]),
            python.call("alignbook.probability:log", ["one"]).catch(e => /TypeError/.test(e)),
          ]);
        }""",
        site + "assets/play-python.js",
    )
    assert outcomes == [True, [0.25, 0.75], True]
