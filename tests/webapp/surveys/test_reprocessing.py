"""Processing a survey again, through the real jobs with synthetic detections."""

import io
from dataclasses import replace
from datetime import timedelta

import pytest

from inspection.pipeline import segments
from tests.support.camera_files import START, build_video
from tests.support.status_changes import set_status
from tests.support.synthetic_drives import (
    TRUE_CAMERA,
    TruePothole,
    create_drive,
    finish_jobs,
    get_north_m,
    process_drive,
    run_next_job,
)
from webapp.jobs.models import Job
from webapp.potholes.ingest.manual import add_from_frame
from webapp.potholes.models import LISTED_STATUSES, Pothole, Sighting
from webapp.potholes.review import corrections, decisions
from webapp.roads.models import Trace
from webapp.surveys import lifecycle, uploads
from webapp.surveys.models import CameraProfile, Survey
from workers import surveys as survey_jobs

pytestmark = pytest.mark.django_db
STREET = [TruePothole(30, -0.8, 0.4), TruePothole(50, 0.7, 0.5), TruePothole(70, 0, 0.6)]
WRONG_CAMERA = replace(TRUE_CAMERA, height_m=3)
SQUARE = [[40, 24], [56, 24], [56, 40], [40, 40]]


def list_potholes():
    return list(Pothole.objects.filter(status__in=LISTED_STATUSES).order_by("pk"))


def list_positions_m():
    return [round(get_north_m(pothole), 1) for pothole in list_potholes()]


def read_results(survey):
    return (
        list(Pothole.objects.order_by("pk").values()),
        list(Sighting.objects.exclude(state="pending").values()),
        list(Trace.objects.values()),
        list(survey.segments.values()),
        Survey.objects.values("track", "mount", "recorded_at").get(pk=survey.pk),
    )


@pytest.fixture
def decide(make_user):
    def apply_decision(pothole, *decision):
        pothole.refresh_from_db()
        decisions.apply_decision(make_user("reviewer"), {pothole.pk: pothole.version}, *decision)

    return apply_decision


def test_results_stand_through_every_cancellation_until_run_is_complete(monkeypatch, make_client):
    monkeypatch.setattr(segments, "MAX_OWNED_FRAMES", 70)
    survey = process_drive(create_drive(log_error_s=2), STREET)
    expected = read_results(survey)
    detected = [*STREET, TruePothole(100)]
    Survey.objects.update(clock_offset_s=2)
    lifecycle.start_survey(survey)
    job_count = 0
    while survey.state != "done":
        lifecycle.cancel_survey(survey)
        assert read_results(survey) == expected
        lifecycle.retry_survey(survey)
        assert "earlier results" in make_client("viewer").get(survey.get_absolute_url()).text
        assert run_next_job(detected)
        job_count += 1
        survey.refresh_from_db()
    assert job_count == survey.segments.count() + 2 == Job.objects.count() + 1 > 3
    assert list_positions_m() == [30, 50, 70, 100]


def test_results_stand_if_publication_fails(monkeypatch):
    survey = process_drive(create_drive(log_error_s=2), STREET)
    expected = read_results(survey)
    monkeypatch.setattr(survey_jobs, "record_trace", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        process_drive(survey, STREET, clock_offset_s=2)
    assert read_results(survey) == expected


@pytest.mark.parametrize("detected", [STREET, STREET[1:2], []])
def test_clock_offset_relocates_and_redates_every_sighting(decide, detected):
    survey = process_drive(create_drive(log_error_s=2), STREET)
    potholes = list_potholes()
    assert list_positions_m() == [10, 30, 50]
    decide(potholes[0], "confirmed")
    decide(potholes[1], "rejected", "shadow")
    times = [pothole.best.seen_at for pothole in potholes]
    process_drive(survey, detected, clock_offset_s=2)
    actual = list_potholes()
    assert (actual, list_positions_m()) == (potholes, [30, 50, 70])
    assert [pothole.status for pothole in actual] == ["confirmed", "rejected", "candidate"]
    assert [pothole.passes for pothole in actual] == [1, 1, 1]
    assert [pothole.best.seen_at - timedelta(seconds=2) for pothole in actual] == times
    changes = survey.result_changes
    assert (changes["moved"], changes["not_detected_again"]) == (3, 3 - len(detected))
    assert changes["max_move_m"] == pytest.approx(20, abs=0.1)


@pytest.mark.parametrize("wrong_day", [0, 1])
@pytest.mark.parametrize("is_detected_again", [False, True])
def test_clock_offset_rematches_sightings_and_keeps_decisions_on_their_potholes(
    decide, make_user, wrong_day, is_detected_again
):
    # With a clock that is 2 s off, each of these identical potholes lands on its neighbor.
    street = [TruePothole(north_m) for north_m in (30, 50, 70)]
    surveys = [create_drive(day, 2 * (day == wrong_day)) for day in (0, 1)]
    process_drive(surveys[0], street)
    potholes = list_potholes()
    for pothole in potholes:
        decide(pothole, "confirmed")
    corrections.correct_pothole(make_user("reviewer"), potholes[1].pk, None, tape_depth_mm=70)
    process_drive(surveys[1], street)
    assert len(list_potholes()) == 4
    process_drive(surveys[wrong_day], street * is_detected_again, clock_offset_s=2)
    actual = list_potholes()
    assert (actual, list_positions_m()) == (potholes, [30, 50, 70])
    assert [(pothole.status, pothole.passes) for pothole in actual] == [("confirmed", 2)] * 3
    assert [pothole.tape_depth_mm for pothole in actual] == [None, 70, None]
    for sighting in Sighting.objects.all():
        assert get_north_m(sighting) == pytest.approx(get_north_m(sighting.pothole), abs=0.1)


def test_calibration_remeasures_and_keeps_potholes_that_are_not_detected_again(decide):
    survey = process_drive(create_drive(camera=replace(WRONG_CAMERA, calibrated=False)), STREET)
    potholes = list_potholes()
    assert {pothole.rough for pothole in potholes} == {True}
    decide(potholes[0], "confirmed")
    Sighting.objects.filter(pothole=potholes[1]).update(
        depth_method="parallax", depth_low_mm=30, depth_mm=60, depth_high_mm=90
    )
    CameraProfile.objects.update(height_m=2, calibrated=True)
    process_drive(survey, [replace(STREET[2], confidence=0.15)])
    actual = list_potholes()
    assert actual == potholes
    assert [pothole.area_m2 for pothole in actual] == pytest.approx([0.16, 0.25, 0.36], rel=0.03)
    assert {pothole.rough for pothole in actual} == {False}
    assert (actual[0].depth_mm, actual[1].depth_mm) == (None, 40), "the frames show no depth"
    assert (survey.result_changes["no_longer_rough"], Sighting.objects.count()) == (3, 3)


def test_manual_sighting_added_during_run_is_remeasured(make_user):
    survey = process_drive(create_drive(log_error_s=2, camera=WRONG_CAMERA), [])
    CameraProfile.objects.update(height_m=2)
    Survey.objects.update(clock_offset_s=2)
    lifecycle.start_survey(survey)
    run_next_job()
    add_from_frame(make_user("reviewer"), survey, "drive.mp4", 4, SQUARE)
    finish_jobs()
    [pothole] = list_potholes()
    assert (pothole.area_m2, get_north_m(pothole)) == pytest.approx(((16 / 24) ** 2, 40), rel=0.01)


def test_run_restarts_if_clock_offset_changes_before_publication():
    survey = process_drive(create_drive(log_error_s=2), STREET[:1])
    lifecycle.start_survey(survey)
    run_next_job()
    Survey.objects.update(clock_offset_s=2)
    finish_jobs(STREET)
    assert list_positions_m() == [30, 50, 70]


def test_deleted_camera_still_measures_its_surveys(make_api_client):
    survey = process_drive(create_drive(), STREET)
    name = survey.camera_name
    response = make_api_client("surveyor").delete(f"/api/v1/cameras/{survey.camera_profile_id}/")
    assert response.status_code == 204
    process_drive(survey, STREET)
    assert [(pothole.rough, pothole.best.camera_name) for pothole in list_potholes()] == [
        (False, name)
    ] * 3
    assert (survey.result_changes["resized"], survey.camera.height_m) == (0, 2)


def test_potholes_keep_locations_after_gps_log_removal(decide, make_user):
    survey = process_drive(create_drive(), STREET)
    decide(list_potholes()[0], "confirmed")
    lifecycle.remove_file(survey.files.get(kind="track"), make_user("reviewer"))
    process_drive(survey, STREET[:2])
    assert list_positions_m() == [30, 50, 70]
    assert survey.result_changes["without_gps"] == 3


def test_calibration_remeasures_corrected_outline(make_user):
    survey = process_drive(create_drive(camera=WRONG_CAMERA), STREET[:1])
    [pothole] = list_potholes()
    outline = {"picture": pothole.best.pictures.get().pk, "outline": SQUARE}
    corrections.correct_pothole(make_user("reviewer"), pothole.pk, None, **outline)
    assert list_potholes()[0].area_m2 == pytest.approx(1)
    CameraProfile.objects.update(height_m=2)
    process_drive(survey, STREET[:1])
    assert list_potholes()[0].area_m2 == pytest.approx((16 / 24) ** 2)


def test_clock_offset_reverts_reopening_by_mismatched_sighting():
    process_drive(create_drive(), [TruePothole(30)])
    [repaired] = list_potholes()
    set_status(repaired.pk, "repaired", None, at=START + timedelta(hours=5))
    survey = process_drive(create_drive(day=1, log_error_s=3), [TruePothole(60)])
    assert [pothole.status for pothole in list_potholes()] == ["candidate"]
    process_drive(survey, [TruePothole(60)], clock_offset_s=3)
    assert (list_potholes()[0], list_positions_m()) == (repaired, [30, 60])
    assert [pothole.status for pothole in list_potholes()] == ["repaired", "candidate"]


@pytest.mark.parametrize("status", ["candidate", "confirmed"])
def test_reprocessing_joins_undetected_duplicates_but_not_neighbors(decide, status):
    survey = process_drive(create_drive(), [TruePothole(north_m) for north_m in (30, 30.04, 30.7)])
    if status == "confirmed":
        for pothole in list_potholes():
            decide(pothole, status)
    process_drive(survey, [TruePothole(30)])
    assert list_positions_m() == [30, 30.7]
    assert [(pothole.status, pothole.passes) for pothole in list_potholes()] == [(status, 1)] * 2


def test_reprocessing_removes_unreviewed_sightings_of_skipped_file(decide):
    survey = process_drive(create_drive(), STREET)
    decide(list_potholes()[1], "confirmed")
    # Release 0.1.0 examined a rear camera's file.
    rear_name = "2026-06-15_09-00-00-back.mp4"
    video = build_video(2)
    uploads.upload_file(survey, rear_name, len(video), io.BytesIO(video).read)
    survey.sightings.exclude(pothole=list_potholes()[0]).update(file=rear_name)
    process_drive(survey, STREET[:1])
    assert survey.files.get(name=rear_name).state == "skipped"
    assert list_positions_m() == [30, 50]
