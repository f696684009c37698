"""Pictures from Python, and the HTML page in a real browser against `--json`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import gridway
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright


@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not path:
        assert not os.environ.get("CI"), "CI must have Chromium"
        pytest.skip("the page is not tested for want of a browser; install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, desk):
    context, faults = browser.new_context(viewport={"width": 1100, "height": 800}, offline=True), []

    def visit(file):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith(("file:", "data:", "blob:")) or faults.append(request)
        )
        page.goto(Path(file).resolve().as_uri())
        page.wait_for_selector("body[data-ready]")
        return page

    yield visit
    context.close()
    assert not faults


def command(*args):
    done = subprocess.run([sys.executable, "-m", "gridway", *args, "--json"], capture_output=True, text=True)
    return json.loads(done.stdout)


def view(page):
    page.evaluate("new Promise(requestAnimationFrame)")
    return json.loads(page.get_attribute("#map", "data-view"))


def at(page, cell):
    left, top, zoom, aspect = view(page)
    return {"x": left + (cell[1] + 0.5) * zoom, "y": top + (cell[0] + 0.5) * zoom * aspect}


def clicked(page, cell):
    page.click("#map", position=at(page, cell))
    return json.loads(page.get_attribute("#way", "data-path"))


def test_an_escape_is_replayed_hovered_and_clicked(visit):
    people = command("escape", "examples/office.txt", "--picture", "page.html")["people"]
    page, office = visit("page.html"), gridway.read("examples/office.txt")
    arrival = gridway.escape(office, [], office.exits).arrival
    for time in (0, 5, 9):
        page.fill("#time", str(time))
        out = [person for person in people if person["found"]]
        expect(page.locator("#clock")).to_have_text(f"{time}, {sum(person['time'] <= time for person in out)} out")
        assert json.loads(page.get_attribute("#clock", "data-people")) == [p["path"][min(time, p["time"])] for p in out]
        assert int(page.get_attribute("#clock", "data-reached")) == (arrival <= time).sum()
    page.click("#play")
    expect(page.locator("#time")).not_to_have_value("9")
    page.get_by_text("Pause").click()

    page.get_by_label("Deadlines").check()
    expect(page.get_by_text("leave before (ticks)")).to_be_visible()
    for person in people:
        page.hover("#map", position=at(page, person["start"]))
        late = "" if person["found"] else ", too late"
        assert page.text_content("#cell").endswith(f"deadline {person['deadline']}{late}")
        assert clicked(page, person["start"]) == person.get("path") or "Too late" in page.text_content("#way")
    other = command("escape", "examples/office.txt", "--from", "3,30")["people"][0]
    way = clicked(page, (3, 30))
    assert (len(way), way[-1]) == (len(other["path"]), other["path"][-1])
    assert clicked(page, (0, 0)) == []


def test_a_route_by_keyboard_on_a_phone_with_a_hostile_name(visit):
    name = "<img src=x onerror=alert(1)>$data$.txt"
    shutil.copy("examples/forest.txt", name)
    command("route", name, "--picture", "page.html")
    page = visit("page.html")
    page.set_viewport_size({"width": 360, "height": 640})
    assert page.text_content("h1") == f"Route: {name}" and page.evaluate("document.documentElement.scrollWidth") <= 360
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        page.press("#map", key)
    way, want = json.loads(page.get_attribute("#way", "data-path")), command("route", name, "--from", "1,3")["path"]
    assert (way[0], way[-1], len(way)) == (want[0], want[-1], len(want))
    before = view(page)
    page.press("#map", "+")
    assert view(page)[2] == pytest.approx(1.5 * before[2])


def test_a_large_field_is_reduced_and_says_so(visit):
    gridway.field(np.ones((1500, 1500)), (0, 0)).picture("page.html")
    page = visit("page.html")
    assert "reduced for display" in page.text_content("#note") and clicked(page, (1400, 900))[-1] == [1, 1]


def test_answers_show_themselves_in_a_notebook(desk):
    cost = np.ones((5, 5))
    ends = (0, 0), (4, 4)
    for answer in (
        gridway.field(cost, ends),
        gridway.route(cost, *ends),
        gridway.escape(cost, *ends),
        gridway.connect(cost, ends),
    ):
        assert answer._repr_png_().startswith(b"\x89PNG")
        answer.picture("answer.html")
        assert f"<h1>{type(answer).__name__}</h1>" in Path("answer.html").read_text()
