"""A browser test of the workflow from survey to repair."""

import re
from datetime import UTC, datetime, timedelta

import av
import numpy as np
from playwright.sync_api import expect

from webapp.potholes.models import Pothole, Status
from webapp.surveys.models import CameraProfile

JOB_TIMEOUT_MS = 420_000
MAX_VISIBLE_DURATION_S = 3
"""Maximum time between a pothole's best frame and any other frame that shows it."""


def upload_survey(page, *files):
    page.goto("/surveys/new/")
    page.get_by_label("Choose files").set_input_files(files)
    page.get_by_label("Camera", exact=True).select_option(label="Van")
    page.get_by_role("button", name="Upload and find potholes").click()
    expect(page.locator("#state")).to_have_text("Done", timeout=JOB_TIMEOUT_MS)


def write_repeat_drive(drive_directory, output_directory, retained_video_s, time_offset):
    """Write a copy of the drive that shows plain asphalt except around `retained_video_s`."""
    rng = np.random.default_rng(0)

    def shift_timestamp(text):
        return (datetime.fromisoformat(text) + time_offset).strftime("%Y-%m-%dT%H:%M:%SZ")

    with (
        av.open(drive_directory / "survey.mp4") as source,
        av.open(output_directory / "again.mp4", "w") as output,
    ):
        frames = list(source.decode(video=0))
        output.metadata["creation_time"] = shift_timestamp(source.metadata["creation_time"])
        stream = output.add_stream("libx264", 30, {"preset": "ultrafast", "qp": "0"})
        stream.cctx.width = frames[0].width
        stream.cctx.height = frames[0].height
        stream.cctx.time_base = frames[0].time_base
        for frame in frames:
            pixels = frame.to_ndarray()
            if abs(frame.time - retained_video_s) > MAX_VISIBLE_DURATION_S:
                pixels[: frame.height] = rng.normal(110, 12, (frame.height, frame.width))
                pixels[frame.height :] = 128
            output_frame = av.VideoFrame.from_ndarray(pixels, frame.format.name)
            output_frame.pts = frame.pts
            output_frame.time_base = frame.time_base
            output.mux(stream.encode(output_frame))
        output.mux(stream.encode())
    track = (drive_directory / "survey.gpx").read_text()
    (output_directory / "again.gpx").write_text(
        re.sub(r"(?<=<time>)[^<]+", lambda match: shift_timestamp(match[0]), track)
    )
    return output_directory / "again.mp4", output_directory / "again.gpx"


def test_workflow_reopens_failed_repair_after_week_of_survey_and_repair(
    make_page, make_user, worker, samples_directory, tmp_path
):
    CameraProfile.objects.create(
        name="Van", height_m=1.9, pitch_deg=35, hfov_deg=82, calibrated=True
    )
    make_user("crew")
    page = make_page("admin")
    drive_directory = samples_directory / "data/drive"

    # Import the road network and survey one street.
    page.goto("/roads/")
    page.get_by_label("File").set_input_files(samples_directory / "data/roads/small-town.osm.pbf")
    page.get_by_role("button", name="Upload and choose fields").click()
    expect(page.get_by_label("Class")).to_have_value("highway", timeout=JOB_TIMEOUT_MS)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("status")).to_contain_text("road segments", timeout=JOB_TIMEOUT_MS)
    upload_survey(page, drive_directory / "survey.mp4", drive_directory / "survey.gpx")
    [street] = set(Pothole.objects.values_list("street", flat=True))
    assert street
    page.goto("/coverage/")
    expect(page.locator("#streets tbody tr").first).to_contain_text(street)
    expect(page.locator("#map")).to_have_attribute("data-states", re.compile("never potholes"))

    # Confirm the top-ranked pothole, whose repair will fail, and two distant ones.
    page.goto("/potholes/")
    ranked_ids = page.locator("#ranked tr[data-id]").evaluate_all("r => r.map(e => +e.dataset.id)")
    failed_repair, *other_potholes = (Pothole.objects.get(pk=pk) for pk in ranked_ids)
    distant_potholes = [
        pothole
        for pothole in other_potholes
        if abs(pothole.best.video_s - failed_repair.best.video_s) > 2 * MAX_VISIBLE_DURATION_S
    ]
    repaired, made_safe = distant_potholes[:2]
    selected_potholes = [failed_repair, repaired, made_safe]
    for pothole in selected_potholes:
        page.locator(f"#ranked tr[data-id='{pothole.pk}'] input").check()
    page.get_by_role("button", name="Confirm").click()
    expect(page.locator("#ranked tr", has_text="Confirmed")).to_have_count(3)

    # Create a plan, remove a stop and add it again, and issue the plan.
    page.goto("/crews/")
    page.get_by_label("Name").fill("Patching gang")
    page.get_by_label("crew", exact=True).check()
    page.get_by_role("button", name="Save").click()
    page.get_by_role("link", name="Plan a day").click()
    page.get_by_label("Asphalt load").fill("20000")
    page.locator("#map[data-roads]").click()
    page.get_by_role("button", name="Make the plan").click()
    expect(page.locator("#planned")).to_have_text("3", timeout=JOB_TIMEOUT_MS)
    expect(page.locator(".route")).to_contain_text("by road.")
    expect(page.locator("#map .number-disc")).to_have_count(
        page.locator(".route .number-disc").count()
    )
    page.get_by_text("Change stop 1 of").click()
    page.get_by_role("button", name="Leave out", exact=True).click()
    expect(page.locator("#planned")).not_to_have_text("3")
    while (unplanned_items := page.locator("#left-out li")).count():
        planned_count_text = page.locator("#planned").inner_text()
        page.wait_for_selector("#map[data-ready]")
        unplanned_items.first.locator("summary").click()
        page.get_by_role("button", name="Add to Patching gang").click()
        expect(page.locator("#planned")).not_to_have_text(planned_count_text)
        page.wait_for_load_state()
    page.wait_for_selector("#map[data-ready]")
    page.get_by_role("button", name="Issue work orders").click()
    expect(page.locator("#state")).to_have_text("Issued")

    # Record the outcomes in a phone viewport.
    phone_page = make_page("crew", phone=True)
    phone_page.goto("/")
    phone_page.get_by_role("link", name="Patching gang").click()
    phone_page.wait_for_selector("main[data-ready]")
    expect(phone_page.locator(".call").first).to_contain_text(street)
    assert phone_page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for pothole in selected_potholes:
        card = phone_page.locator(f"[data-pothole='{pothole.pk}']")
        card.get_by_label("Made safe" if pothole == made_safe else "Repaired").check()
        card.get_by_role("button", name="Send").click()
    expect(phone_page.locator("#done")).to_have_text("3")
    assert set(Pothole.objects.filter(status=Status.REPAIRED)) == {failed_repair, repaired}
    page.goto("/plans/")
    expect(page.locator("#follow-ups")).to_contain_text(f"No. {made_safe.pk}")

    # Survey the street again.
    time_offset = timedelta(days=(datetime.now(UTC) - failed_repair.best.seen_at).days + 2)
    upload_survey(
        page,
        *write_repeat_drive(drive_directory, tmp_path, failed_repair.best.video_s, time_offset),
    )
    assert set(Pothole.objects.filter(status=Status.REPAIRED)) == {repaired}
    page.goto(failed_repair.get_absolute_url())
    expect(page.locator("main")).to_contain_text("Seen again after its repair")
    page.get_by_role("link", name="Every pass and repair here").click()
    event_headings = page.locator(
        "#record .events b", has_text=re.compile(rf"Pothole {failed_repair.pk}\b")
    )
    expected_events = ["seen", "confirmed", "ordered", "repaired", "seen", "returned to review"]
    expect(event_headings).to_have_text([re.compile(f"{event}$") for event in expected_events])
