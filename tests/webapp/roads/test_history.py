"""Tests of the statements in the record for a claim."""

from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_types import FrameQuality
from inspection.geometry.geodesy import Coordinates
from inspection.sightings import FrameResult
from tests.support.factories import START, build_sighting, create_potholes, create_survey
from tests.support.road_factories import (
    build_crossroads,
    build_frame_results,
    create_driven_survey,
    import_features,
    offset_to_lon_lat,
)
from tests.support.status_changes import set_status
from webapp.potholes.ingest.service import delete_survey
from webapp.potholes.models import Pothole, Status
from webapp.potholes.review import audit, decisions, regrouping
from webapp.roads import imports
from webapp.roads.coverage import list_streets
from webapp.roads.history import build_location_history
from webapp.roads.models import Drive
from webapp.roads.traces import record_trace
from webapp.surveys.models import CameraProfile, Survey


@pytest.mark.parametrize(
    ("steps", "is_open"),
    [
        ("confirmed repaired", False),
        ("repaired undo", True),
        ("repaired candidate", True),
        ("repaired confirmed", True),
        ("repaired candidate undo", False),
        ("repaired candidate repaired", False),
    ],
)
def test_history_counts_backdated_repair_unless_reverted(db, make_user, steps, is_open):
    [pothole] = create_potholes(build_sighting())
    user = make_user("reviewer")
    last_decision = None
    for step in steps.split():
        pothole.refresh_from_db()
        if step == "undo":
            audit.undo_batch(last_decision.batch, user)
        else:
            day = START.date() + timedelta(2)
            last_decision = decisions.apply_decision(
                user, {pothole.pk: pothole.version}, step, repaired_on=day
            )
    days = [START.date() + timedelta(1), START.date() + timedelta(9)]
    days.append(timezone.localdate() + timedelta(9))
    open_ids = [
        build_location_history(
            Coordinates(latitude=pothole.latitude, longitude=pothole.longitude), day, 20
        ).open_pothole_ids
        for day in days
    ]
    assert open_ids == [[pothole.pk], *[[pothole.pk] * is_open] * 2]


def test_history_counts_repair_after_merge_with_recurring_pothole(db, make_user):
    [old], user = create_potholes(build_sighting()), make_user("reviewer")
    decisions.apply_decision(
        user, {old.pk: old.version}, "repaired", repaired_on=START.date() + timedelta(2)
    )
    [new] = create_potholes(build_sighting(60, day=30))
    regrouping.merge_potholes(user, {old.pk: None, new.pk: None})
    days = [START.date() + timedelta(day_offset) for day_offset in (1, 9, 40)]
    days.append(timezone.localdate() + timedelta(9))
    open_ids = [
        build_location_history(
            Coordinates(latitude=old.latitude, longitude=old.longitude), day, 100
        ).open_pothole_ids
        for day in days
    ]
    assert open_ids == [[old.pk], [], [new.pk], [new.pk]]


@pytest.fixture
def fetch_record(make_api_client):
    """Return a function that fetches the record of a point on 2 April 2025, 30 days after START."""
    api = make_api_client("viewer")

    def fetch(east_m, north_m, **params):
        longitude, latitude = offset_to_lon_lat(east_m, north_m)
        params = {"latitude": latitude, "longitude": longitude, "day": "2025-04-02"} | params
        return api.get("/api/v1/record/", params).json()

    return fetch


def list_passes(record):
    passes = (event for event in record["events"] if event["kind"] == "pass")
    return [(event["what"], event["usable"], event["finding"]) for event in passes]


def test_record_names_driven_street_on_sample_drive(samples_directory, make_api_client, run_jobs):
    data_directory = samples_directory / "data"
    content = (data_directory / "roads/small-town.osm.pbf").read_bytes()
    map_import = imports.create_import(None, "roads", [SimpleUploadedFile("town.osm.pbf", content)])
    run_jobs()
    imports.start_import(map_import, {})
    run_jobs()
    footage = load_footage(*collect_local_files(sorted(data_directory.glob("drive/survey.*"))))
    [clip] = footage.clips
    frame_infos = [
        footage.get_frame_info(clip.name, index / 4)
        for index in range(int(4 * clip.video.duration_s))
    ]
    create_driven_survey([FrameResult(info, FrameQuality.USABLE, (1, 6)) for info in frame_infos])
    params = {"latitude": 60.525728, "longitude": 26.944664, "radius_m": 25, "day": "2100-01-01"}
    record = make_api_client("viewer").get("/api/v1/record/", params).json()
    assert (record["street"], record["last_surveyed"]) == ("Marttilankatu", None)
    assert {(event["street"], event["what"]) for event in record["events"]} == {
        ("Ristikalliontie", "Surveyed nearby, but not at this place")
    }


def test_record_keeps_pass_and_its_unreviewed_detection_after_survey_deletion(
    fetch_record, make_user
):
    survey = create_driven_survey(
        build_frame_results(0, 500), build_sighting(200), build_sighting(300)
    )
    unreviewed_id, confirmed_id = Pothole.objects.order_by("pk").values_list("pk", flat=True)
    set_status(confirmed_id, Status.CONFIRMED, make_user("reviewer"))
    Survey.objects.update(name="Renamed")
    delete_survey(survey)

    assert [list_passes(fetch_record(0, north_m)) for north_m in (200, 300, 400)] == [
        [("Surveyed", True, f"Seen from the northbound side: No. {unreviewed_id}.")],
        [("Surveyed", True, f"Seen from the northbound side: No. {confirmed_id}.")],
        [("Surveyed", True, "No pothole was detected on the northbound side.")],
    ]
    record = fetch_record(0, 200)
    assert record["events"][0]["by"] == "Renamed (footage deleted)"
    assert record["known_open"] == [unreviewed_id]
    assert record["potholes"][0]["outcome"].startswith("never reviewed, and deleted with its")
    assert fetch_record(0, 200, day="2100-01-01")["known_open"] == []


def test_record_lists_one_pass_after_reprocessing_and_marks_moved_pass_superseded(fetch_record):
    survey = create_driven_survey(build_frame_results(0, 500))
    survey.segments.all().delete()
    record_trace(survey.segments.create(index=0), [])  # A run without GPS supersedes nothing.
    assert fetch_record(0, 50)["last_surveyed"]
    record_trace(survey.segments.create(index=1), build_frame_results(200, 700))
    assert [
        [row[:2] for row in list_passes(fetch_record(0, north_m))] for north_m in (50, 300)
    ] == [
        [("Pass superseded", False)],
        [("Surveyed", True)],
    ]


def test_withdrawal_needs_reason_and_keeps_first_one_on_record(fetch_record, make_client):
    import_features(build_crossroads())
    create_driven_survey(build_frame_results(0, 500))
    url = f"/coverage/drives/{Drive.objects.get().pk}/withdraw/"
    assert make_client("reviewer").post(url, {"reason": "No"}).status_code == 403
    assert "required" in make_client("admin").post(url, {"reason": " "}).text
    assert list_streets()[0].surveyed_m == pytest.approx(500, abs=1)
    for _ in range(2):
        assert make_client("admin").post(url, {"reason": "Wrong GPS log"}).status_code == 302
    assert "already withdrawn" in make_client("admin", "second").post(url, {"reason": "No"}).text

    record = fetch_record(0, 200)
    finding = f"Withdrawn by admin on {timezone.localdate():%d %B %Y}: Wrong GPS log"
    assert list_passes(record) == [("Pass withdrawn", False, finding)]
    assert (record["last_surveyed"], list_streets()[0].surveyed_m) == (None, 0)


def test_record_date_range_limits_events_but_not_summary(fetch_record):
    for day in (0, 10, 20):
        create_driven_survey(build_frame_results(0, 100, day=day))
    record = fetch_record(0, 50, since="2025-03-13", until="2025-03-13")
    assert [event["at"][:10] for event in record["events"]] == ["2025-03-13"]
    assert record["last_surveyed"][:10] == "2025-03-23"
    assert "after its end" in fetch_record(0, 50, since="2025-03-14", until="2025-03-13")["detail"]


def test_record_says_footage_was_unprocessed_on_the_day(fetch_record):
    create_potholes(build_sighting())
    assert fetch_record(0, 0)["potholes"][0]["known"] == (
        f"filmed, but not detected until processing on {timezone.localdate():%d %B %Y}"
    )


@pytest.mark.parametrize("is_deleted_by_release", [False, True])
def test_record_omits_simulated_potholes_sightings_and_passes(
    fetch_record, make_user, is_deleted_by_release
):
    [real] = create_potholes(build_sighting(0))
    survey = create_survey(
        *(build_sighting(north_m, day=1, file="simulated-drive.mp4") for north_m in (0, 30, 60)),
        simulated=True,
        camera_profile=CameraProfile.objects.create(name="Simulated camera"),
    )
    record_trace(survey.segments.create(index=0), build_frame_results(0, 100, day=1))
    target_id, source_id = (
        Pothole.objects.exclude(pk=real.pk).order_by("pk").values_list("pk", flat=True)
    )
    regrouping.merge_potholes(make_user("reviewer"), {target_id: None, source_id: None})
    assert real.sightings.count() == 2
    if is_deleted_by_release:  # It hid the potholes, but kept their pins and sightings.
        Pothole.objects.filter(pk=target_id).update(status=Status.HIDDEN)
        Drive.objects.all().delete()
        survey.delete()
    record = fetch_record(0, 30, radius_m=100)
    assert [(event["what"], event["at"][:10]) for event in record["events"]] == [
        (f"Pothole {real.pk} seen", "2025-03-03")
    ]
    assert (record["known_open"], record["last_surveyed"]) == ([real.pk], None)


def test_record_gives_corrected_rejection_reason(fetch_record, make_user):
    [pothole] = create_potholes(build_sighting())
    for reason in ("shadow", "patch"):
        pothole.refresh_from_db()
        decisions.apply_decision(
            make_user("reviewer"), {pothole.pk: pothole.version}, "rejected", reason
        )
    assert "rejected as a patch" in fetch_record(0, 0)["potholes"][0]["outcome"]
