"""Browser tests of the office pages, in Chromium against a live server."""

import csv
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pypdf
import pytest
import shapefile
from playwright.sync_api import expect

from tests.support import camera_files
from tests.support.factories import build_sighting, create_survey_with_footage, get_versions
from webapp.potholes.models import Pothole
from webapp.potholes.review import corrections, decisions

AXE_PATH = Path(sys.prefix, "share/axe-core/axe.min.js")
INJECTION_TEXT = '=<img src=x onerror="alert(1)">'


@pytest.fixture
def potholes(transactional_db):
    """Potholes in rank order. The third has no location, and only the last is deep."""
    area_by_north_m = {0: 0.9, 40: 0.8, None: 0.7, 80: 0.6, 120: 0.5}
    sightings = [
        build_sighting(north, area_m2=area, depth_mm=20) for north, area in area_by_north_m.items()
    ]
    create_survey_with_footage(*sightings, build_sighting(160, 2, area_m2=0.1, depth_mm=90))
    return list(Pothole.objects.order_by("best_id"))


def get_statuses(potholes):
    get_versions(*potholes)
    return [pothole.reason or pothole.status for pothole in potholes]


def get_table_ids(page):
    return page.locator("#ranked tbody tr").evaluate_all("rows => rows.map(r => +r.dataset.id)")


def click_map(page, latitude, longitude):
    position = page.locator("#map").evaluate("(m, at) => m.map.project(at)", [longitude, latitude])
    page.locator("#map canvas").click(position=position)


def draw_square(drawing):
    box = drawing.bounding_box()
    for x_fraction, y_fraction in ((0.4, 0.3), (0.6, 0.3), (0.6, 0.7), (0.4, 0.7)):
        drawing.click(position={"x": x_fraction * box["width"], "y": y_fraction * box["height"]})


def test_review_queue_supports_keyboard_undo_video_and_conflicts(make_page, make_user, potholes):
    page = make_page("reviewer")
    page.goto("/review/")
    card = page.locator("#deck article:visible")

    def press_key(key, pothole):
        expect(card).to_have_attribute("data-id", str(pothole.pk))
        page.keyboard.press(key)

    press_key("c", potholes[0])
    press_key("v", potholes[1])
    expect(card.locator("video")).to_have_js_property("videoWidth", 96)
    press_key("3", potholes[1])
    press_key("u", potholes[2])
    press_key("1", potholes[1])
    expect(page.locator("#last")).to_contain_text("rejected as cover")
    decisions.apply_decision(
        make_user("reviewer", "colleague"), {potholes[2].pk: potholes[2].version}, "confirmed"
    )
    press_key("2", potholes[2])
    expect(page.locator(".toast")).to_contain_text("“Confirmed” by colleague")
    press_key("s", potholes[3])
    press_key("c", potholes[4])
    press_key("4", potholes[5])
    expect(page.locator("#desk > .empty:visible h2")).to_have_text("Skipped, and still waiting: 1")
    assert get_statuses(potholes) == [
        "confirmed",
        "cover",
        "confirmed",
        "candidate",
        "confirmed",
        "puddle",
    ]
    page.get_by_role("button", name="skipped").click()
    expect(card).to_have_attribute("data-id", str(potholes[3].pk))


def test_map_and_table_share_selection_and_filters(make_page, potholes):
    Pothole.objects.filter(pk=potholes[1].pk).update(street=INJECTION_TEXT, note=INJECTION_TEXT)
    page = make_page("reviewer")
    page.goto("/potholes/")
    page.locator("#map[data-ready]").evaluate(
        "({map}) => new Promise(drawn => { map.once('idle', () => drawn()); map.triggerRepaint() })"
    )
    click_map(page, potholes[1].latitude, potholes[1].longitude)
    expect(page.locator("tr.selected")).to_have_attribute("data-id", str(potholes[1].pk))
    expect(page.locator(".popup a")).to_contain_text(INJECTION_TEXT)
    assert f"selected={potholes[1].pk}" in page.url
    page.get_by_role("button", name="Close popup").click()

    page.get_by_role("button", name="Draw an area").click()
    for latitude, longitude in ((51.5002, -0.1002), (51.5002, -0.0998), (51.501, -0.1)):
        click_map(page, latitude, longitude)
    page.get_by_role("button", name="Finish the area").click()
    expected_ids = [potholes[1].pk, potholes[3].pk]
    expect(page.locator("#map")).to_have_attribute(
        "data-pins", json.dumps(expected_ids).replace(" ", "")
    )
    page.reload()
    assert get_table_ids(page) == expected_ids

    page.get_by_label("Tick all").check()
    page.locator("#bulk").get_by_text("Reject").click()
    page.get_by_role("button", name="Patch").click()
    expect(page.get_by_text("No potholes match")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    page.get_by_label("Tick all").check()
    page.get_by_role("button", name="Merge…").click()
    expect(page.locator("#merge tbody tr")).to_have_count(len(expected_ids))


def test_table_supports_selection_without_webgl(make_page, potholes):
    page = make_page("viewer")
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto("/potholes/")
    expect(page.locator("#map")).to_contain_text("needs WebGL2")
    page.locator("#ranked .rank").first.click()
    expect(page.locator("tr.selected")).to_have_count(1)


def test_detail_page_saves_corrections_and_decisions(make_page, potholes):
    page = make_page("reviewer")
    pothole = potholes[2]
    page.goto(pothole.get_absolute_url())
    changes = page.locator("#changes")
    page.wait_for_selector("#map[data-ready]")
    click_map(page, 51.5005, -0.1003)
    page.get_by_role("button", name="Save the place").click()
    expect(changes).to_contain_text("Moved the pin")
    page.get_by_text("Correct the outline").click()
    draw_square(page.locator("svg.drawing"))
    page.get_by_role("button", name="Save the outline").click()
    expect(changes).to_contain_text("Corrected the outline")
    page.get_by_text("Enter a tape measurement").click()
    page.get_by_label("Greatest depth").fill("62")
    page.get_by_role("button", name="Save the depth").click()
    expect(page.locator("figcaption")).to_have_text("Depth 62 mm by tape")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("figcaption")).to_have_text("Depth 15–24 mm estimate")
    page.get_by_text("Reject", exact=True).click()
    page.get_by_role("button", name="Cover").click()
    expect(page.locator("h1")).to_contain_text("Rejected: cover")
    pothole.refresh_from_db()
    assert (pothole.latitude, pothole.longitude) == pytest.approx((51.5005, -0.1003), abs=2e-5)
    # The polygon is 64 by 80 pixels, and 1920 pixels span 4 m.
    assert pothole.area_m2 == pytest.approx(64 * 80 / 480**2, rel=0.03)


def test_add_from_frame_page_creates_geolocated_pothole(make_page, potholes):
    page = make_page("reviewer")
    page.goto("/potholes/add/frame/")
    page.get_by_label("Video time").fill("20")
    expect(page.locator("svg:not([aria-busy]) image[href$='s=20']")).to_be_visible()
    draw_square(page.locator("svg.drawing"))
    page.get_by_role("button", name="Add the pothole").click()
    expect(page.locator("#changes")).to_contain_text("Added from a frame")
    added_pothole = Pothole.objects.latest("pk")
    assert camera_files.lon_lat_to_offset(added_pothole) == pytest.approx([0, 200], abs=0.3)


def test_tuning_page_previews_saves_and_restores_weights(make_page, potholes):
    page = make_page("admin")
    page.goto("/weights/")
    page.get_by_text("Compare them in pairs").click()
    format_pair_selector = '[data-first="{}"][data-second="{}"]'.format
    page.select_option(format_pair_selector("size", "depth"), "-9")
    expect(page.locator("#consistency")).to_contain_text("contradict")
    for criterion in ("centre", "confidence"):
        page.select_option(format_pair_selector("depth", criterion), "9")
    expect(page.locator("#consistency")).to_contain_text("Consistency ratio 0.00")
    expect(page.locator("#top tr").first).to_contain_text("up 5")
    page.get_by_role("slider", name="Least confidence").fill("0.9")
    expect(page.locator('[data-tally="then listed"]')).to_have_text("0 of 6")
    page.get_by_role("slider", name="Least confidence").evaluate("s => s.value = s.defaultValue")
    page.get_by_label("Name this version").fill("Depth first")
    page.get_by_role("button", name="Save and use").click()
    expect(page.locator("#versions tr").first).to_contain_text("depth 0.75")
    expect(page.locator("#top tr").first).to_contain_text(f"Pothole {potholes[5].pk}")
    page.get_by_role("button", name="Restore Defaults").click()
    expect(page.locator("#versions tr")).to_have_count(3)
    expect(page.locator("#top tr").first).to_contain_text(f"Pothole {potholes[0].pk}")


def _read_geopackage_ids(path):
    with closing(sqlite3.connect(path)) as package:
        return [pk for (pk,) in package.execute("select id from potholes order by fid")]


def _read_shapefile_ids(path):
    with shapefile.Reader(path) as layer:
        return [record["id"] for record in layer.records()]


def _read_pdf_ids(path):
    lines = pypdf.PdfReader(path).pages[0].extract_text().splitlines()
    return [line.split()[1].rstrip(",") for line in lines if line.endswith(", candidate")]


ID_READERS = {
    "CSV": lambda path: [
        row["id"] for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())
    ],
    "Excel": lambda path: [row[1] for row in openpyxl.load_workbook(path).active.values][1:],
    "PDF": _read_pdf_ids,
    "KML": lambda path: [v.text for v in ElementTree.parse(path).findall(".//*[@name='id']/*")],
    "GeoJSON": lambda path: [
        f["properties"]["id"] for f in json.loads(path.read_text())["features"]
    ],
    "GeoPackage": _read_geopackage_ids,
    "Shapefile": _read_shapefile_ids,
}


def test_exports_match_displayed_table_in_every_format(make_page, potholes, tmp_path):
    Pothole.objects.filter(pk=potholes[1].pk).update(tape_depth_mm=90)
    page = make_page("viewer")
    page.goto("/potholes/")
    page.locator("summary", has_text="Severity").click()
    page.get_by_label("Medium").check()
    expect(page.locator("#ranked tbody tr")).to_have_count(5)
    page.locator("summary", has_text="Export").click()
    page.get_by_label("Coordinate system").fill("EPSG:27700")
    for label, read_ids in ID_READERS.items():
        with page.expect_download() as download:
            page.get_by_role("button", name=label).click()
        download.value.save_as(path := tmp_path / download.value.suggested_filename)
        assert list(map(int, read_ids(path))) == get_table_ids(page), label


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_pages_have_no_accessibility_violations_or_overflow(make_page, make_user, potholes, phone):
    if not AXE_PATH.exists():
        pytest.skip(f"Put axe-core's axe.min.js, from npm, at {AXE_PATH}.")
    user = make_user("admin")
    corrections.correct_pothole(user, potholes[0].pk, None, tape_depth_mm=50)
    decisions.apply_decision(
        user, {potholes[0].pk: get_versions(potholes[0])[0]["version"]}, "confirmed"
    )
    decisions.apply_decision(user, {potholes[1].pk: potholes[1].version}, "rejected", "cover")
    page = make_page("admin", phone=phone)
    selector_by_url = {
        "/dashboard/": "#matrix",
        f"/potholes/?selected={potholes[0].pk}": ".popup",
        potholes[0].get_absolute_url(): "#map[data-ready]",
        "/potholes/add/": "#map[data-ready]",
        "/potholes/add/frame/": "image[href]",
        "/review/": "#deck article",
        "/weights/": "#top tr",
        "/policy/": "table",
        "/accuracy/": "#cameras",
        "/accuracy/depth/": "#errors",
    }
    problems = []
    for url, selector in selector_by_url.items():
        page.goto(url)
        page.wait_for_selector(selector)
        page.evaluate("document.querySelectorAll('.tool').forEach(tool => tool.open = true)")
        page.evaluate(AXE_PATH.read_text())
        for violation in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]:
            if violation["impact"] in ("serious", "critical"):
                problems.append((url, violation["id"], violation["nodes"][0]["html"]))
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            problems.append((url, "wider than the screen"))
    assert problems == []
