"""What the survey and camera pages say before and after a change, in a real browser."""

import numpy as np
from playwright.sync_api import expect

from inspection.geometry.camera import Camera, RoadPlane
from tests.support.synthetic_drives import (
    TruePothole,
    create_drive,
    finish_jobs,
    process_drive,
    run_next_job,
)
from webapp.surveys.models import CameraProfile, Survey

STREET = [TruePothole(30), TruePothole(70, 0.7)]


def drag_lane_edges(page, camera):
    expect(page.locator("#drawing image[href]")).to_be_visible()
    box = page.locator("#drawing").bounding_box()
    plane = RoadPlane(camera, box["width"], box["height"])
    for side, right_m in (("Left", -1.75), ("Right", 1.75)):
        for end, ahead_m in (("near", 3), ("far", 9)):
            page.get_by_label(f"{side} edge, {end} end").locator(".hold").hover(force=True)
            page.mouse.down()
            pixel = plane.to_pixels(np.array([right_m, ahead_m]))
            page.mouse.move(*np.add(pixel, (box["x"], box["y"])))
            page.mouse.up()


def test_pages_announce_and_report_clock_camera_and_log_changes(make_page):
    survey = process_drive(create_drive(log_error_s=2), STREET)
    shared_profile = survey.camera_profile
    Survey.objects.create(name="Earlier", camera_profile=shared_profile)
    page = make_page("reviewer")
    dialog_texts = []
    page.on("dialog", lambda dialog: (dialog_texts.append(dialog.message), dialog.accept()))
    changes = page.locator("#result-changes")

    def finish_run():
        expect(page.locator("#pending-run")).to_contain_text("earlier results stay")
        finish_jobs(STREET[:1])
        expect(page.locator("#state")).to_have_text("Done")

    page.goto(f"/surveys/{survey.pk}/edit/")
    expect(page.get_by_text("Its 2 potholes will be dated, placed and measured")).to_be_visible()
    page.get_by_label("Clock offset").fill("2")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#state")).to_have_text("Reading the files")
    run_next_job()
    expect(page.locator("#state")).to_have_text("Finding potholes")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#pending-run")).to_contain_text("the earlier results stand")
    expect(page.locator("#found")).to_have_text("2")
    page.get_by_role("button", name="Try again").click()
    finish_run()
    expect(changes).to_contain_text("2 pins moved, by up to 20 m")
    expect(changes).to_contain_text("1 was not detected this time")

    page.get_by_role("link", name="Calibrate the camera").click()
    consequence = page.locator("#consequence")
    expect(consequence).to_contain_text(
        f"replaces the figures of “{shared_profile}”. 1 other survey"
    )
    page.get_by_label("Vehicle or camera").fill("Gritter")
    expect(consequence).to_contain_text(f"adds a new camera. “{shared_profile}” stays as it is")
    drag_lane_edges(page, Camera(height_m=1.5, pitch_deg=25, hfov_deg=90))
    expect(page.locator("#found")).to_contain_text("1.50 m above the road")
    page.get_by_label("Measure this survey again").uncheck()
    page.get_by_role("button", name="Save the camera").click()
    expect(page.locator("#new-camera")).to_contain_text("above the road, tilted 25.0° down")
    unchanged_profile = CameraProfile.objects.get(pk=shared_profile.pk)
    assert (unchanged_profile.name, unchanged_profile.height_m) == (shared_profile.name, 2)

    page.goto(f"/cameras/{CameraProfile.objects.get(name='Gritter').pk}/")
    expect(page.locator("#usage")).to_contain_text("1 survey uses this camera")
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("Its surveys keep its figures")).to_be_visible()
    page.goto(survey.get_absolute_url())
    page.get_by_role("button", name="Remove drive.gpx").click()
    expect(page.get_by_text("The potholes keep their pins")).to_be_visible()
    page.get_by_role("button", name="Process again").click()
    finish_run()
    expect(changes).to_contain_text("2 sizes changed")
    expect(changes).to_contain_text("2 potholes had no GPS position this time")
    expect(page.get_by_text("Sizes are rough")).to_have_count(0)
    expected_texts = ("these figures for processing again", "keep their present pins", "measured")
    for text, expected_text in zip(dialog_texts, expected_texts, strict=True):
        assert expected_text in text
