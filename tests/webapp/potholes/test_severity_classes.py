"""Inspect first, flatness, water and a reviewer's severity, in the web app and the command line."""

from dataclasses import replace
from datetime import timedelta

import pytest

from inspection.detection.ensemble import EnsembleConfig
from inspection.exports.sightings import rank_sightings
from inspection.measurement.types import DepthEstimate
from tests.support.factories import START, build_sighting, create_potholes, get_versions
from webapp.crews.models import WorkSettings
from webapp.potholes.models import Pothole
from webapp.ranking.models import Policy

FLAT_DEPTH = DepthEstimate(1, 3, 8, "parallax")
SIGHTINGS = {
    "deep": build_sighting(0, area_m2=0.6, depth_mm=80),
    "shallow": build_sighting(100, area_m2=0.1, depth_mm=20),
    "unknown": build_sighting(200, area_m2=1.1, depth_mm=None),
    "water": replace(
        build_sighting(300, area_m2=1.1, depth_mm=None), holds_water=True, paper_depth_mm=None
    ),
    "flat": replace(build_sighting(400, area_m2=4), depth=FLAT_DEPTH, is_flat=True),
}


@pytest.fixture
def api(make_api_client):
    return make_api_client("reviewer")


@pytest.fixture
def potholes(db):
    return dict(zip(SIGHTINGS, create_potholes(*SIGHTINGS.values()), strict=True))


def get_values(api, pothole, *keys):
    row = api.get(f"/api/v1/potholes/{pothole.pk}/").json()
    return tuple(row[key] for key in keys)


def format_due_date(day_count):
    return str(START.date() + timedelta(day_count))


def patch_pothole(api, pothole, **body):
    response = api.patch(f"/api/v1/potholes/{pothole.pk}/", get_versions(pothole)[0] | body)
    assert response.status_code == 200, response.data
    return response.data


def test_web_app_and_command_line_give_same_classes_and_scores(api, potholes):
    keys = ("severity", "score_size", "score_depth", "flat")
    expected = [
        ("Inspect first", 0.35, 0.35, False),  # Water: its depth scores as its size.
        ("High", 0.175, 0.35, False),
        ("Inspect first", 0.35, 0.175, False),  # Its depth scores as the median.
        ("Low", 0, 0, False),
        ("Below threshold", 0, 0, True),  # The largest, but it sets no bound and is listed last.
    ]
    web_rows = api.get("/api/v1/potholes/").json()["results"]
    command_rows = rank_sightings(list(SIGHTINGS.values()), EnsembleConfig()).iter_rows()
    for rows in (web_rows, command_rows):
        assert [tuple(row[key] for key in keys) for row in rows] == expected
    assert [row["urgent"] for row in web_rows] == [False, True, False, False, False]
    assert api.get("/api/v1/potholes/?severity=inspect").json()["count"] == 2
    assert api.get("/api/v1/potholes/?severity=H").json()["count"] == 1


def test_inspect_first_has_own_deadline_until_confirmed(api, db):
    new, upgraded = create_potholes(
        *(build_sighting(north_m, area_m2=0.1, depth_mm=None) for north_m in (0, 100))
    )
    Pothole.objects.filter(pk=upgraded.pk).update(keeps_class_deadline=True)
    assert get_values(api, new, "severity", "due") == ("Inspect first", format_due_date(7))
    assert get_values(api, upgraded, "severity", "due") == ("Inspect first", format_due_date(28))
    api.post("/api/v1/review/decide/", {"potholes": get_versions(new), "status": "confirmed"})
    assert get_values(api, new, "severity", "severity_provisional", "due") == (
        "Medium",
        True,
        format_due_date(28),
    )


def test_reviewer_severity_overrides_table_with_history_and_undo(api, make_client, potholes):
    pothole = potholes["unknown"]
    result = patch_pothole(api, pothole, severity="L")
    assert get_values(api, pothole, "severity", "severity_provisional", "due") == (
        "Low",
        False,
        format_due_date(90),
    )
    page_text = make_client("viewer").get(pothole.get_absolute_url()).text
    assert "Severity set by staff: none → Low" in page_text
    api.post("/api/v1/review/undo/", {"batch": result["batch"]})
    assert get_values(api, pothole, "severity") == ("Inspect first",)
    patch_pothole(api, pothole, severity="H")
    create_potholes(build_sighting(200, day=3, area_m2=1.1, depth_mm=15))
    assert get_values(api, pothole, "severity", "urgent", "passes") == ("High", True, 2)
    patch_pothole(api, pothole, severity=None)
    assert get_values(api, pothole, "severity") == ("Medium",)


def test_flat_candidate_is_shown_to_reviewer_and_yields_to_tape(api, make_client, potholes):
    reload_url = f"/review/cards/?again={potholes['flat'].pk}"
    assert "Looks flat" in make_client("reviewer").get(reload_url).json()["cards"][0]
    patch_pothole(api, potholes["flat"], tape_depth_mm=90)
    assert get_values(api, potholes["flat"], "severity", "rank", "flat") == ("High", 1, False)


def test_paper_depth_policy_scores_flat_candidate_by_published_formula(api, potholes):
    Policy.objects.create(paper_depth=True)
    keys = ("score_size", "depth_mm", "severity", "flat")
    assert get_values(api, potholes["flat"], *keys) == (0.35, 89.3, "Below threshold", True)


def test_pothole_page_shows_quantities_as_ranges_until_depth_is_measured(api, make_client, db):
    WorkSettings.objects.create(currency="£")
    [pothole] = create_potholes(build_sighting(area_m2=0.16, depth_mm=None))
    client = make_client("viewer")
    # A 1 m² patch takes 2.554 kg per mm at £110 a tonne, and 22 minutes at £120 an hour.
    page_text = client.get(pothole.get_absolute_url()).text
    assert ("128–255 kg" in page_text, "£58–72" in page_text) == (True, True)
    patch_pothole(api, pothole, tape_depth_mm=60)
    page_text = client.get(pothole.get_absolute_url()).text
    assert ("; 153 kg" in page_text, "£61 " in page_text) == (True, True)
