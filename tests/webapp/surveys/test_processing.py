"""Survey processing through the real pipeline, with the jobs run in the test process."""

import io
import shutil
from dataclasses import replace
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import numpy as np
import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from PIL.ExifTags import Base

from inspection.geometry.camera import Camera
from inspection.geometry.self_calibration import HAND_HELD_PITCH_DEG
from inspection.modeling.model_spec import BUNDLED_WEIGHTS_DIRECTORY, read_model_spec
from inspection.pipeline import segments
from inspection.serialization import to_dict
from tests.support.camera_files import (
    GEOD,
    START,
    build_gpx,
    build_photo,
    build_video,
    offset_to_lon_lat,
)
from tests.support.factories import build_sighting
from tests.support.synthetic_drives import finish_jobs
from webapp.jobs import leases
from webapp.jobs.models import Job
from webapp.potholes.ingest.manual import add_from_frame
from webapp.potholes.ingest.service import record_sightings
from webapp.potholes.models import LISTED_STATUSES, Pothole, Sighting
from webapp.surveys import lifecycle, progress, uploads
from webapp.surveys.models import CameraProfile, Survey
from workers.surveys import run_segment_job


@pytest.fixture
def request_survey_api(make_api_client):
    client = make_api_client("reviewer")

    def send_request(method, survey, step="", values=None, **options):
        return getattr(client, method)(f"/api/v1/surveys/{survey.pk}/{step}", values, **options)

    return send_request


@pytest.fixture
def simulated_survey(make_survey, simulated_drive):
    profile = CameraProfile.objects.create(name="Van", **to_dict(simulated_drive.camera))
    files = {
        path.name: path.read_bytes() for path in (simulated_drive.video, simulated_drive.track)
    }
    survey = make_survey(files, camera_profile=profile)
    lifecycle.start_survey(survey)
    return survey


def get_file_states(survey):
    return dict(survey.files.values_list("name", "state"))


def get_pothole_lon_lats():
    listed_potholes = Pothole.objects.filter(status__in=LISTED_STATUSES)
    return {
        pk: lon_lat for pk, *lon_lat in listed_potholes.values_list("pk", "longitude", "latitude")
    }


def test_survey_stores_potholes_per_segment_and_retry_skips_finished_segments(
    simulated_survey, simulated_drive, request_survey_api, run_jobs, monkeypatch
):
    monkeypatch.setattr(segments, "MAX_OWNED_FRAMES", 2)
    # Jobs run in this process, with no heartbeat, so a slow machine would report "no worker".
    monkeypatch.setattr(progress, "WORKER_STARTUP_GRACE_S", np.inf)
    run_jobs(["general"])
    while not get_pothole_lon_lats():
        attempt = leases.claim_next_job("inference", "tests")
        run_segment_job(attempt, **attempt.job.arguments)
    survey_data = request_survey_api("get", simulated_survey).json()
    assert survey_data["state"] == "running"
    assert 0 < survey_data["progress"]["done"] < survey_data["progress"]["total"]
    assert survey_data["progress"]["seconds_left"] >= 0

    cancelled_attempt = leases.claim_next_job("inference", "tests")
    assert request_survey_api("post", simulated_survey, "cancel/").json()["state"] == "cancelled"
    with pytest.raises(leases.LeaseLostError):
        run_segment_job(cancelled_attempt, **cancelled_attempt.job.arguments)
    finished_jobs = set(Job.objects.filter(state="done").values_list("pk", "token"))
    assert request_survey_api("post", simulated_survey, "retry/").json()["state"] == "running"
    run_jobs()
    assert request_survey_api("get", simulated_survey).json()["state"] == "done"
    assert finished_jobs < set(Job.objects.filter(state="done").values_list("pk", "token"))
    for ground_truth in simulated_drive.potholes:
        distances_m = [
            GEOD.inv(ground_truth.longitude, ground_truth.latitude, *lon_lat)[2]
            for lon_lat in get_pothole_lon_lats().values()
        ]
        assert sum(distance_m < 1 for distance_m in distances_m) == 1


def test_clock_offset_moves_potholes_and_preserves_reviews(
    simulated_survey, request_survey_api, run_jobs
):
    run_jobs()
    before = get_pothole_lon_lats()
    reviewed_id = min(before)
    Pothole.objects.filter(pk=reviewed_id).update(status="confirmed", reviewed=True)
    request_survey_api("patch", simulated_survey, values={"clock_offset_s": 0.5})
    request_survey_api("post", simulated_survey, "start/")
    run_jobs()
    assert GEOD.inv(*before[reviewed_id], *get_pothole_lon_lats()[reviewed_id])[2] == pytest.approx(
        3.5, abs=0.7
    )
    assert Pothole.objects.get(pk=reviewed_id).status == "confirmed"

    assert request_survey_api("delete", simulated_survey).status_code == 204
    assert list(get_pothole_lon_lats()) == [reviewed_id]
    assert not Job.objects.exists()


def test_survey_uses_selected_model_and_records_it_in_sightings(
    simulated_survey, make_client, run_jobs, settings, tmp_path
):
    settings.MODEL_DIRECTORY = tmp_path
    replace(
        read_model_spec(shutil.copytree(BUNDLED_WEIGHTS_DIRECTORY / "yolo", tmp_path / "ours")),
        name="Town",
    ).write_spec()
    admin = make_client("admin")
    for invalid_form_data in ({"yolo_model": "../ours"}, {"mask_rcnn_model": "ours"}):
        assert "valid choice" in admin.post("/processing/", invalid_form_data).text
    admin.post("/processing/", {"yolo_model": "ours"})
    lifecycle.start_survey(simulated_survey)
    run_jobs()
    assert {"Town" in names for names in Sighting.objects.values_list("found_by", flat=True)} == {
        True
    }


def test_survey_fails_with_message_when_model_is_missing(
    simulated_survey, request_survey_api, run_jobs
):
    Survey.objects.update(models_used={"yolo": "gone"})
    run_jobs()
    survey_data = request_survey_api("get", simulated_survey).json()
    assert survey_data["state"] == "failed"
    assert "gone is not a model folder" in survey_data["message"]


def test_survey_reports_error_for_each_invalid_video(make_survey, request_survey_api, run_jobs):
    survey = make_survey({})
    for name, content in {
        "cut.mp4": build_video(2)[:900],
        "words.mp4": b"Hello",
        "nil.mp4": b"",
    }.items():
        file = io.BytesIO(content)
        file.name = name
        assert (
            request_survey_api(
                "post", survey, "files/", {"file": file}, format="multipart"
            ).status_code
            == 201
        )
    request_survey_api("post", survey, "start/")
    run_jobs()
    assert "No video or photo could be used" in request_survey_api("get", survey).json()["message"]
    files = {
        file["name"]: file for file in request_survey_api("get", survey, "files/").json()["results"]
    }
    assert all(file["state"] != "used" and file["message"] for file in files.values())
    assert "Incomplete recording" in files["cut.mp4"]["message"]


def test_planning_marks_duplicate_videos_across_surveys_but_not_tracks(make_survey, run_jobs):
    clip, track = build_video(2), build_gpx(range(-5, 10))
    first = make_survey({"a.mp4": clip, "day.gpx": track}, "Monday")
    second = make_survey({"copy.mp4": clip, "b.mp4": build_video(3, first=50), "day.gpx": track})
    for survey in (first, second, first):
        lifecycle.start_survey(survey)
        run_jobs(["general"])
    assert get_file_states(first) == {"a.mp4": "used", "day.gpx": "used"}
    assert get_file_states(second) == {"copy.mp4": "duplicate", "b.mp4": "used", "day.gpx": "used"}
    assert "Monday" in second.files.get(name="copy.mp4").message


def test_reprocessing_updates_manual_sighting_with_new_track_and_camera(
    make_survey, make_user, run_jobs
):
    lifecycle.start_survey(survey := make_survey({"a.mp4": build_video(2)}))
    run_jobs(["general"])
    survey.refresh_from_db()
    square = [[40, 44], [56, 44], [56, 60], [40, 60]]
    add_from_frame(make_user("reviewer"), survey, "a.mp4", 1, square)
    assert Pothole.objects.values_list("latitude", "rough").get() == (None, True)
    track = build_gpx(range(-5, 10))
    lifecycle.cancel_survey(survey)
    uploads.upload_file(survey, "a.gpx", len(track), io.BytesIO(track).read)
    # Straight down from 2 m with a 90° lens, 96 pixels span 4 m.
    nadir_camera = Camera(height_m=2, pitch_deg=90, hfov_deg=90, calibrated=True)
    survey.camera_profile = CameraProfile.objects.create(name="Van", **to_dict(nadir_camera))
    survey.save()
    lifecycle.start_survey(survey)
    finish_jobs()
    pothole = Pothole.objects.get()
    assert (pothole.status, pothole.passes, pothole.rough) == ("confirmed", 1, False)
    assert pothole.area_m2 == pytest.approx((16 / 24) ** 2, rel=0.05)
    assert (pothole.longitude, pothole.latitude) == pytest.approx(offset_to_lon_lat(0, 9), abs=2e-5)


def test_manual_sighting_is_measured_with_camera_of_its_file(make_survey, make_user, run_jobs):
    survey = make_survey(
        {"a.mp4": build_video(2), "a.gpx": build_gpx(range(-5, 10)), "b.jpg": build_photo()}
    )
    square = [[40, 44], [56, 44], [56, 60], [40, 60]]

    def process_survey():
        lifecycle.start_survey(survey)
        run_jobs(["general"])
        finish_jobs()
        survey.refresh_from_db()

    def get_measurements():
        sightings = Sighting.objects.filter(state=Sighting.State.CURRENT)
        return {
            sighting.file: (sighting.camera["pitch_deg"], sighting.area_m2)
            for sighting in sightings
        }

    process_survey()
    for name in ("a.mp4", "b.jpg"):
        add_from_frame(make_user("reviewer"), survey, name, 1, square)
    first = get_measurements()
    assert (first["a.mp4"][0], first["b.jpg"][0]) == (Camera.pitch_deg, HAND_HELD_PITCH_DEG)
    assert first["b.jpg"][1] < first["a.mp4"][1] / 2
    process_survey()
    assert get_measurements() == first


def test_planning_keeps_video_camera_and_date_separate_from_old_photo(make_survey, run_jobs):
    van = CameraProfile.objects.create(name="Van", calibrated=True)
    old_photo = build_photo(camera={Base.DateTimeOriginal: "2008:10:22 12:00:00"})
    files = {"a.mp4": build_video(2), "a.gpx": build_gpx(range(-5, 10)), "b.jpg": old_photo}
    mixed_survey, photo_survey = (
        make_survey(survey_files, camera_profile=van)
        for survey_files in (files, {"c.jpg": build_photo(1)})
    )
    for survey in (mixed_survey, photo_survey):
        lifecycle.start_survey(survey)
        run_jobs(["general"])
        survey.refresh_from_db()
    plans = [
        segment.plan for survey in (mixed_survey, photo_survey) for segment in survey.segments.all()
    ]
    assert [plan["camera"]["calibrated"] for plan in plans] == [True, False, True]
    assert mixed_survey.recorded_at.year == START.year


def test_start_time_override_geotags_video(make_survey, request_survey_api, run_jobs):
    survey = make_survey({"a.mp4": build_video(2, created=None), "a.gpx": build_gpx(range(100))})
    lifecycle.start_survey(survey)
    run_jobs(["general"])
    assert request_survey_api("get", survey, "track/").json()["coordinates"] == []
    _, ended_together = survey.files.get(state="needs an answer").choices
    request_survey_api("post", survey, "start/", {"answers": {"a.mp4": ended_together["start"]}})
    run_jobs(["general"])
    [[first, *_]] = request_survey_api("get", survey, "track/").json()["coordinates"]
    assert first == pytest.approx(offset_to_lon_lat(0, 970), abs=2e-5)
    assert request_survey_api("get", survey).json()["distance_m"] == pytest.approx(20, abs=1)


def test_reprocessing_redates_sighting_that_is_not_detected_again(
    make_survey, request_survey_api, run_jobs
):
    photo = build_photo(
        camera={Base.DateTimeOriginal: "2026:06:15 14:30:00"},
        gps={1: "S", 2: (33, 52, 12), 3: "E", 4: (151, 12, 0)},
    )
    survey = make_survey({"a.jpg": photo})
    record_sightings(survey, 0, [build_sighting(file="a.jpg"), build_sighting(90, file="b.mp4")])
    Pothole.objects.update(status="confirmed", reviewed=True)
    request_survey_api("post", survey, "start/")
    finish_jobs()
    sighting = Sighting.objects.get(file="a.jpg")
    assert sighting.seen_at.isoformat() == "2026-06-15T04:30:00+00:00"
    assert sighting.pothole.first_found.isoformat() == "2026-06-15"
    assert Sighting.objects.get(file="b.mp4").seen_at.year == 2025


def test_migration_flags_possible_local_times_until_reprocessing(
    make_survey, request_survey_api, run_jobs
):
    photo = build_photo(
        camera={Base.DateTimeOriginal: "2026:06:15 14:30:00"},
        gps={1: "S", 2: (33, 52, 12), 3: "E", 4: (151, 12, 0)},
    )
    photo_survey = make_survey({"a.jpg": photo})
    gpx_survey = make_survey({"a.mp4": build_video(2), "a.GPX": build_gpx(range(5))})
    for survey in (photo_survey, gpx_survey):
        lifecycle.start_survey(survey)
    run_jobs(["general"])
    Survey.objects.filter(pk=photo_survey.pk).update(recorded_at="2026-06-15T14:30Z")
    migration = import_module("webapp.surveys.migrations.0002_vehicle_and_unverified_time")
    migration.flag_unverified_times(apps, SimpleNamespace(connection=connection))
    assert list(Survey.objects.filter(has_unverified_time=True)) == [photo_survey]

    request_survey_api("post", photo_survey, "start/")
    run_jobs(["general"])
    photo_survey.refresh_from_db()
    assert photo_survey.recorded_at.isoformat() == "2026-06-15T04:30:00+00:00"
    assert not photo_survey.has_unverified_time


def test_survey_reports_dark_frames_as_unusable_interval(make_survey, request_survey_api, run_jobs):
    road = np.random.default_rng(0).integers(70, 170, (180, 320, 3), np.uint8)
    clip = build_video(3, image=lambda n: np.roll(road, 9 * n, 0) // (40 if 10 <= n < 20 else 1))
    lifecycle.start_survey(survey := make_survey({"a.mp4": clip}))
    run_jobs()
    [interval] = request_survey_api("get", survey).json()["unusable"]
    assert interval["condition"] in ("too dark", "lens covered")
    assert (interval["from_s"], interval["to_s"]) == pytest.approx((1, 1.9), abs=0.25)


def test_survey_page_warns_when_no_worker_is_running(make_survey, make_client):
    lifecycle.start_survey(survey := make_survey({"a.mp4": b"x"}))
    Survey.objects.update(started_at=timezone.now() - timedelta(minutes=1))
    assert "No worker is running" in make_client("viewer").get(survey.get_absolute_url()).text


def test_delete_survey_denies_surveyor_who_is_not_owner(
    make_survey, make_user, make_api_client, make_client
):
    survey = make_survey({}, created_by=make_user("surveyor", "owner"))
    assert make_api_client("surveyor").delete(f"/api/v1/surveys/{survey.pk}/").status_code == 403
    assert make_client("surveyor").post(f"/surveys/{survey.pk}/delete/").status_code == 403
    make_client("surveyor", "owner").post(f"/surveys/{survey.pk}/delete/")
    assert not Survey.objects.exists()


def test_remove_file_denies_surveyor_who_is_not_owner(
    make_survey, make_user, make_api_client, make_client
):
    survey = make_survey({"a.gpx": build_gpx(range(3))}, created_by=make_user("surveyor", "owner"))
    file = survey.files.get()
    assert (
        make_api_client("surveyor").delete(reverse("api:upload", args=[file.pk])).status_code == 403
    )
    assert make_client("surveyor").post(f"/surveys/files/{file.pk}/remove/").status_code == 403
    make_client("surveyor", "owner").post(f"/surveys/files/{file.pk}/remove/")
    assert not survey.files.exists()


def simulate_crashes_while_reading(queue, name):
    """Expire every attempt at the next job with file `name` open, as a process crash would."""
    for _ in range(3):
        (
            open_file_context := leases.claim_next_job(queue, "tests").track_open_file(name)
        ).__enter__()
        Job.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
        leases.requeue_expired()
        del open_file_context


def test_planning_skips_file_that_crashed_it_until_restart(make_survey, run_jobs):
    lifecycle.start_survey(
        survey := make_survey({"a.mp4": build_video(1), "b.mp4": build_video(1, first=50)})
    )
    simulate_crashes_while_reading("general", "a.mp4")
    run_jobs(["general"])
    assert get_file_states(survey) == {"a.mp4": "refused", "b.mp4": "used"}
    lifecycle.start_survey(survey)
    run_jobs(["general"])
    assert get_file_states(survey) == {"a.mp4": "used", "b.mp4": "used"}


def test_segment_failure_names_crashing_photo_and_retry_skips_it(
    make_survey, request_survey_api, run_jobs
):
    lifecycle.start_survey(survey := make_survey({"a.jpg": build_photo()}))
    run_jobs(["general"])
    simulate_crashes_while_reading("inference", "a.jpg")
    assert (
        "crashed or hung while reading a.jpg" in request_survey_api("get", survey).json()["message"]
    )
    request_survey_api("post", survey, "retry/")
    run_jobs()
    survey_data = request_survey_api("get", survey).json()
    assert (survey_data["state"], survey_data["unusable"][0]["condition"]) == ("done", "damaged")
