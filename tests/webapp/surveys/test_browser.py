"""Survey tests with a real browser, server and worker."""

import csv
import json
import random
import signal
from dataclasses import asdict

import numpy as np
import pytest
from playwright.sync_api import expect

from inspection.geometry.camera import RoadPlane
from tests.support.camera_files import build_csv, build_gpx, build_video, offset_to_lon_lat
from tests.support.processes import wait_until
from webapp.core.storage import open_stored_file
from webapp.jobs.models import Job
from webapp.potholes.ingest import service
from webapp.surveys import lifecycle
from webapp.surveys.models import CameraProfile, Survey, SurveyFile

PROCESSING_TIMEOUT_MS = 420_000
PAGE_SIZE = 50
UPLOAD_BUTTON_LABEL = "Upload and find potholes"


def wait_until_done(page):
    expect(page.locator("#state")).to_have_text("Done", timeout=PROCESSING_TIMEOUT_MS)


def process_survey(survey):
    lifecycle.start_survey(survey)
    wait_until(lambda: Survey.objects.filter(pk=survey.pk, state="done").exists())
    return survey


def drop_files(page, *paths):
    """Drop `paths` through the DevTools protocol, so the page's directory traversal runs."""
    box = page.locator(".drop").bounding_box()
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        event = {"type": step, "x": box["x"] + 20, "y": box["y"] + 20, "data": data}
        session.send("Input.dispatchDragEvent", event)


def test_real_survey_has_consistent_map_list_and_exports(make_page, worker, samples_directory):
    CameraProfile.objects.create(
        name="Van", height_m=1.9, pitch_deg=35, hfov_deg=82, calibrated=True
    )
    page = make_page("surveyor")
    page.goto("/surveys/new/")
    files = [samples_directory / "data/drive" / name for name in ("survey.mp4", "survey.gpx")]
    page.get_by_label("Choose files").set_input_files(files)
    page.get_by_label("Camera", exact=True).select_option(label="Van")
    page.get_by_role("button", name=UPLOAD_BUTTON_LABEL).click()
    wait_until_done(page)
    assert Job.objects.get(queue="inference").worker.startswith("inference-")
    pothole_count = int(page.locator("#found").inner_text())
    assert pothole_count >= 3

    page.get_by_role("link", name="Map and ranked list").click()
    pins = page.locator("#map[data-ready]")
    wait_until(lambda: len(json.loads(pins.get_attribute("data-pins"))) == pothole_count, 30)
    rows = page.locator("#ranked tbody tr[data-id]").evaluate_all("r => r.map(e => +e.dataset.id)")

    def download_export(kind):
        if not (button := page.get_by_role("button", name=kind, exact=True)).is_visible():
            page.locator("summary", has_text="Export").click()
        with page.expect_download() as download:
            button.click()
        return download.value.path().read_text("utf-8-sig")

    exported = [
        feature["properties"] for feature in json.loads(download_export("GeoJSON"))["features"]
    ]
    ids = [pothole["id"] for pothole in exported]
    assert [pothole["rank"] for pothole in exported] == list(range(1, pothole_count + 1))
    assert [int(row["id"]) for row in csv.DictReader(download_export("CSV").splitlines())] == ids
    assert sorted(json.loads(pins.get_attribute("data-pins"))) == sorted(ids)
    assert rows == ids[:PAGE_SIZE]


def test_directory_upload_shows_state_of_each_file(make_page, worker, samples_directory, tmp_path):
    def read_sample(name):
        return (samples_directory / "data/capture" / name).read_bytes()

    card = {
        "DCIM/100GOPRO/GOPR0001.MP4": (read_sample("gopro/hero5-trimmed.mp4"), "Used", "Located"),
        "DCIM/100GOPRO/GH010002.MP4": (
            read_sample("derived/truncated_no_moov.mp4"),
            "Not used",
            "Incomplete recording",
        ),
        "DCIM/DSCN0010.jpg": (read_sample("photo/DSCN0010.jpg"), "Used", "its own GPS"),
        "DCIM/stripped.jpg": (read_sample("photo/empty_gps.jpg"), "Used", "no GPS position"),
        "GPS/timeless.gpx": (
            read_sample("gpx/cerknicko-without-times.gpx"),
            "Not used",
            "no times",
        ),
        "GPS/another-day.gpx": (
            read_sample("gpx/around-visnjan-with-car.gpx"),
            "Not used",
            "2020-12-18",
        ),
        "<img src=x>.mp4": (b"Not a video at all.", "Not used", ""),
    }
    files = {name: content for name, (content, *_) in card.items()}
    files |= {
        "twin-1.mp4": build_video(1, created=None),
        "twin-2.mp4": build_video(1, created=None),
    }
    for name, content in (files | {".Trashes/old.mp4": b"x"}).items():
        (path := tmp_path / "CARD" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    page = make_page("surveyor")
    page.goto("/surveys/new/")
    drop_files(page, tmp_path / "CARD")
    expect(page.locator(".drop")).to_contain_text("9 files")
    page.get_by_role("button", name=UPLOAD_BUTTON_LABEL).click()
    wait_until_done(page)
    rows = page.locator(".files tbody tr")
    expect(rows).to_have_count(9)
    for name, (_, expected_state, expected_message) in card.items():
        row = rows.filter(has=page.get_by_role("rowheader", name=f"CARD/{name}"))
        expect(row.locator(".badge")).to_have_text(expected_state)
        expect(row).to_contain_text(expected_message)
    expect(rows.filter(has_text="twin-").get_by_text("Duplicate", exact=True)).to_have_count(1)


def test_upload_resumes_after_page_reload_and_server_kill(make_page, server, tmp_path):
    content = random.Random(1).randbytes(70 * 2**20)
    (path := tmp_path / "long.mp4").write_bytes(content)
    page = make_page("surveyor")
    offsets = []
    paused_routes = []

    def pause_at_new_offset(route):
        offset = route.request.headers.get("upload-offset")
        if offset and offset != "0" and offset not in offsets:
            paused_routes.append(route)
        else:
            route.continue_()
        offsets.extend([offset] if offset else [])

    def wait_until_paused(count):
        wait_until(lambda: page.wait_for_timeout(50) or len(paused_routes) == count)

    page.route("**/api/v1/uploads/*/", pause_at_new_offset)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto("/surveys/new/")
    drop_files(page, path)
    page.get_by_role("button", name=UPLOAD_BUTTON_LABEL).click()
    wait_until_paused(1)

    page.reload()
    expect(page.locator(".files")).to_contain_text("32.0 MB arrived")
    drop_files(page, path)
    page.get_by_role("button", name=UPLOAD_BUTTON_LABEL).click()
    wait_until_paused(2)

    server.stop(signal.SIGKILL)
    try:
        paused_routes[1].abort()
        expect(page.get_by_text("will go on by itself")).to_be_visible()
    finally:
        server.start()
    expect(page.locator("#state")).not_to_have_text("Uploading")
    assert offsets.count("0") == 1
    with open_stored_file(SurveyFile.objects.get().original.name) as stored:
        assert stored.read() == content
    service.delete_survey(Survey.objects.get())


def test_clock_pages_set_start_time_and_clock_offset(make_page, worker, make_survey):
    survey = process_survey(
        make_survey({"a.mp4": build_video(4, created=None), "a.gpx": build_gpx(range(100))})
    )
    page = make_page("surveyor")
    page.goto(survey.get_absolute_url())
    page.get_by_label("began together").check()
    page.get_by_role("button", name="Place it on the map").click()
    expect(page.locator("#question")).to_have_count(0)
    wait_until_done(page)

    page.get_by_role("link", name="Name, camera and clock").click()
    expect(page.locator("#map[data-ready]")).to_be_visible()
    wait_until(lambda: page.locator("#map").evaluate("e => e.map.getZoom() > 15"), 30)
    page.get_by_label("Moment").fill("1")
    pixel_position = page.locator("#map").evaluate(
        "(e, at) => e.map.project(at)", list(offset_to_lon_lat(0, 35))
    )
    page.locator("#map").click(position=pixel_position)
    expect(page.locator("#matched")).to_be_visible()
    page.get_by_role("button", name="Save").click()
    wait_until_done(page)
    survey.refresh_from_db()
    assert survey.clock_offset_s == pytest.approx(2.5, abs=0.1)
    assert survey.track[0][0] == pytest.approx(offset_to_lon_lat(0, 25), abs=2e-5)


def test_survey_page_asks_for_vehicle_and_start_time_by_log_clock(make_page, worker, make_survey):
    gritter_log = build_csv(range(60), lambda second: (3000, second), {"Device": "<b>Gritter"})
    log = (gritter_log + build_csv(range(60), columns={"Device": "Van 4"})).replace(b"+00:00", b"")
    survey = process_survey(make_survey({"a.mp4": build_video(2, created=None), "fleet.csv": log}))
    page = make_page("surveyor")
    page.goto(survey.get_absolute_url())
    expect(page.get_by_label("<b>Gritter")).not_to_be_checked()
    page.get_by_label("Van 4").check()
    page.get_by_role("button", name="Use this vehicle").click()
    expect(page.locator("#vehicle-question")).to_have_count(0)
    wait_until_done(page)

    page.get_by_label("by the GPS log’s clock").fill("2026-06-15T09:00:10")
    page.get_by_role("button", name="Place it on the map").click()
    expect(page.locator("#question")).to_have_count(0)
    wait_until_done(page)
    survey.refresh_from_db()
    assert survey.track[0][0] == pytest.approx(offset_to_lon_lat(0, 100), abs=2e-5)
    assert survey.recorded_at.isoformat() == "2026-06-15T06:00:10+00:00"
    page.get_by_role("link", name="Name, camera and clock").click()
    expect(page.get_by_label("Van 4")).to_be_checked()


def test_calibration_page_estimates_camera_from_dragged_lines(
    make_page, worker, make_survey, simulated_drive
):
    uncalibrated_profile = CameraProfile.objects.create(
        name="Van", hfov_deg=simulated_drive.camera.hfov_deg
    )
    files = {
        path.name: path.read_bytes() for path in (simulated_drive.video, simulated_drive.track)
    }
    survey = process_survey(make_survey(files, camera_profile=uncalibrated_profile))
    page = make_page("reviewer")
    page.goto(survey.get_absolute_url())
    page.get_by_role("link", name="Calibrate it on this video").click()
    expect(page.locator("#drawing image[href]")).to_be_visible()

    expect(page.get_by_role("button", name="Save the camera")).to_be_disabled()
    box = page.locator("#drawing").bounding_box()
    plane = RoadPlane(simulated_drive.camera, box["width"], box["height"])
    for handle, road_m in {
        "Left edge, near end": (-1.75, 3.5),
        "Left edge, far end": (-1.75, 12),
        "Right edge, near end": (1.75, 3.5),
        "Right edge, far end": (1.75, 12),
        "Horizon, left end": (-5e4, 1e5),
        "Horizon, right end": (5e4, 1e5),
    }.items():
        page.get_by_label(handle).locator(".hold").hover(force=True)
        page.mouse.down()
        page.mouse.move(*(plane.to_pixels(np.array(road_m)) + np.array([box["x"], box["y"]])))
        page.mouse.up()
    expect(page.locator("#found")).to_contain_text("1.50 m above the road and points 16.0° down")
    assert page.locator("#grid polyline").count() > 15
    page.get_by_role("button", name="Save the camera").click()
    wait_until_done(page)
    expect(page.get_by_text("Sizes are rough")).to_have_count(0)
    assert asdict(Survey.objects.get().camera) == pytest.approx(
        asdict(simulated_drive.camera), abs=0.1
    )


def test_api_reference_loads_without_external_scripts(make_page):
    page = make_page("viewer")
    page.goto("/api/v1/docs/")
    expect(page.locator('[data-path="/api/v1/surveys/{id}/uploads/"]')).to_be_visible()


def test_worker_releases_job_on_stop_and_resumes_after_restart(worker, make_survey):
    road = np.random.default_rng(0).integers(70, 170, (180, 320, 3), np.uint8)
    clip = build_video(5, image=lambda number: np.roll(road, 9 * number, 0))
    lifecycle.start_survey(survey := make_survey({"a.mp4": clip}))
    wait_until(Job.objects.filter(queue="inference", state="running").exists, max_interval_s=0.05)
    worker.stop()
    try:
        assert Job.objects.values_list("state", "attempts").get(queue="inference") == ("queued", 0)
    finally:
        worker.start()
    wait_until(Survey.objects.filter(pk=survey.pk, state="done").exists)
