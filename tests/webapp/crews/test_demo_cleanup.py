"""Cleanup of a production database in which an earlier release's `--demo` stored its survey."""

import pytest
from django.core.files.base import ContentFile

from tests.support.factories import ORIGIN, build_sighting, create_potholes, get_versions
from tests.support.status_changes import set_status
from webapp.crews.models import Plan, Task
from webapp.demo_cleanup import remove_simulated_surveys
from webapp.potholes.models import Pothole, Sighting, Status
from webapp.surveys.models import CameraProfile, Survey


@pytest.fixture
def add_simulated_potholes(make_user):
    def create_simulated_potholes(*distances_m, status=Status.CONFIRMED):
        sightings = [
            build_sighting(north_m, 1, day=1, file="simulated-drive.mp4") for north_m in distances_m
        ]
        camera, _ = CameraProfile.objects.get_or_create(name="Simulated camera")
        potholes = create_potholes(*sightings, simulated=True, camera_profile=camera)
        return [set_status(pothole.pk, status, make_user("reviewer")) for pothole in potholes]

    return create_simulated_potholes


def get_listed_ids(api_client):
    return sorted(row["id"] for row in api_client.get("/api/v1/potholes/").json()["results"])


def test_remove_simulated_surveys_removes_only_simulated_potholes_from_list_plans_and_orders(
    confirmed_ids, add_simulated_potholes, reviewer_api, make_plan, crew_ids, make_client
):
    add_simulated_potholes(800, 900)
    draft_url = make_plan(crews=crew_ids[:1])
    issued_url = make_plan(crews=crew_ids[:1])
    assert reviewer_api.post(f"{issued_url}issue/", {"version": 1}).status_code == 200
    assert Task.objects.count() == 6

    assert remove_simulated_surveys() == 1
    assert get_listed_ids(reviewer_api) == confirmed_ids
    assert (
        sorted(Task.objects.filter(outcome="").values_list("pothole", flat=True)) == confirmed_ids
    )
    assert sorted(Plan.objects.get(issued_at=None).pothole_ids) == confirmed_ids
    assert (Survey.objects.get().simulated, CameraProfile.objects.count()) == (False, 0)
    order = Task.objects.first().order
    for path in (draft_url, issued_url, f"/api/v1/orders/{order.pk}/pdf/"):
        assert reviewer_api.get(path).status_code == 200
    for path in (order.get_absolute_url(), order.plan.get_absolute_url(), "/dashboard/"):
        assert make_client("reviewer").get(path).status_code == 200
    assert remove_simulated_surveys() == 0


def test_location_history_omits_reviewed_and_merged_simulated_potholes(
    add_simulated_potholes, reviewer_api
):
    potholes = add_simulated_potholes(0, 12)
    assert (
        reviewer_api.post(
            "/api/v1/review/merge/", {"potholes": get_versions(*potholes)}
        ).status_code
        == 200
    )
    query = {"latitude": ORIGIN.latitude, "longitude": ORIGIN.longitude, "radius_m": 50}
    query |= {"day": "2025-04-01"}
    assert reviewer_api.get("/api/v1/record/", query).json()["events"] == []
    remove_simulated_surveys()
    response = reviewer_api.get("/api/v1/record/", query)
    assert response.status_code == 200
    assert "Pothole " not in response.text


def test_remove_simulated_surveys_keeps_real_sighting_of_shared_pothole(
    confirmed_ids, add_simulated_potholes, reviewer_api
):
    [shared_pothole] = add_simulated_potholes(400)
    assert (shared_pothole.pk, shared_pothole.passes) == (confirmed_ids[2], 2)
    remove_simulated_surveys()
    shared_pothole.refresh_from_db()
    assert (shared_pothole.status, shared_pothole.passes, shared_pothole.depth_mm) == (
        "confirmed",
        1,
        40,
    )
    assert shared_pothole.best.file == shared_pothole.judged.file == "drive.mp4"
    assert get_listed_ids(reviewer_api) == confirmed_ids


def test_remove_simulated_surveys_keeps_real_footage_in_simulated_survey(
    add_simulated_potholes, reviewer_api
):
    _, real_pothole = add_simulated_potholes(0, 300)
    Sighting.objects.filter(pothole=real_pothole).update(file="own.mp4")
    for name in ("simulated-drive.mp4", "own.mp4"):
        original = ContentFile(name.encode(), name)
        Survey.objects.get().files.create(name=name, size=1, original=original, state="used")

    remove_simulated_surveys()
    survey = Survey.objects.get()
    assert (survey.simulated, survey.state) == (False, "reading")
    assert survey.files.get().original.read() == b"own.mp4"
    assert get_listed_ids(reviewer_api) == [real_pothole.pk]
    assert Pothole.objects.get(status="confirmed").best.survey == survey
