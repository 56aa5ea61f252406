import csv
import io

import pytest
from django.utils import timezone

from tests.support.factories import START, build_sighting, create_potholes, get_versions
from webapp.jobs import leases
from webapp.jobs.registry import HANDLERS
from webapp.reports import exporting
from webapp.surveys.models import CameraProfile


@pytest.fixture
def reviewed_potholes(make_api_client):
    """Five potholes in 2 km: one repaired, one confirmed, two rejected and one candidate."""
    make_api_client("admin").post("/api/v1/weights/", {"name": "Lenient", "alpha": 0.4})
    today = (timezone.now() - START).days
    sightings = [
        build_sighting(50 * index, day=today, confidence=confidence)
        for index, confidence in enumerate([0.95, 0.75, 0.72, 0.55, 0.6])
    ]
    camera = CameraProfile.objects.create(name="Van 2")
    potholes = create_potholes(*sightings, camera_profile=camera, distance_m=2000)
    decisions = [
        ("repaired", None),
        ("confirmed", None),
        ("rejected", "cover"),
        ("rejected", "shadow"),
    ]
    for pothole, (status, reason) in zip(potholes, decisions, strict=False):
        body = {"potholes": get_versions(pothole), "status": status} | (
            {"reason": reason} if reason else {}
        )
        make_api_client("reviewer").post("/api/v1/review/decide/", body)
    return potholes


def test_dashboard_counts_potholes_by_status_and_period(make_client, reviewed_potholes):
    context = make_client("viewer").get("/dashboard/").context
    assert context["counts"] == {"is_open": 2, "waiting": 1, "overdue": 0, "urgent": 2}
    assert context["matrix"][0]["counts"] == {
        "candidate": 1,
        "confirmed": 1,
        "ordered": 0,
        "made_safe": 0,
    }
    assert [sum(period[index] for period in context["chart"]["periods"]) for index in (1, 2)] == [
        3,
        1,
    ]


def test_accuracy_page_reports_precision_by_confidence_and_camera(make_client, reviewed_potholes):
    context = make_client("viewer").get("/accuracy/").context
    assert [(low, counts.precision) for low, _, counts in context["bands"]] == [
        (0.9, 1),
        (0.7, 0.5),
        (0.5, 0),
    ]
    [camera] = context["cameras"]
    assert (
        camera["name"],
        camera["review_counts"].precision,
        camera["false_positives_per_distance"],
        camera["candidate_count"],
    ) == (
        "Van 2",
        0.5,
        1,
        1,
    )
    assert context["reasons"] == [("cover", 1), ("shadow", 1)]


def test_export_runs_as_job_above_sync_row_limit(
    make_api_client, reviewed_potholes, run_jobs, monkeypatch
):
    monkeypatch.setitem(exporting.MAX_SYNC_ROWS, "csv", 1)
    api = make_api_client("viewer")
    url = "/api/v1/export/?format=csv&status=rejected&crs=27700"
    assert "POST" in api.get(url).data["detail"]
    job = api.post(url).data
    run_jobs()
    text = api.get(f"/api/v1/jobs/{job['id']}/file/").getvalue().decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["reason"], row["rank"]) for row in rows] == [("shadow", ""), ("cover", "")]
    assert 531_000 < float(rows[0]["x"]) < 533_000


@pytest.mark.parametrize("extension", ["pdf", "xlsx", "kml", "geojson"])
def test_export_job_reports_progress_per_row_and_stops_on_lost_lease(
    reviewed_potholes, make_user, extension
):
    job = exporting.ExportRequest("", extension).enqueue_export(make_user("viewer"))
    attempt = leases.JobAttempt(job)
    progress_calls = []

    def report_progress(done_count, total):
        progress_calls.append((done_count, total))
        if done_count == total:
            raise leases.LeaseLostError

    attempt.report_progress = report_progress
    with pytest.raises(leases.LeaseLostError):
        exporting.run_export_job(attempt, *HANDLERS[job.function].order_arguments(job.arguments))
    assert progress_calls == [(0, 2), (1, 2), (2, 2)]


@pytest.mark.parametrize("query", ["format=doc", "format=gpkg&crs=mars", "format=csv&severity=X"])
def test_export_rejects_invalid_parameters(make_api_client, query):
    assert make_api_client("viewer").get(f"/api/v1/export/?{query}").status_code == 400


@pytest.mark.parametrize("extension", exporting.MAX_SYNC_ROWS)
def test_export_succeeds_for_empty_list(make_api_client, extension):
    assert make_api_client("viewer").get(f"/api/v1/export/?format={extension}&crs=3857").getvalue()


@pytest.mark.parametrize(("role", "is_visible"), [("viewer", False), ("reviewer", True)])
def test_pages_and_exports_include_rejected_thumbnails_only_for_reviewers(
    make_client, reviewed_potholes, run_jobs, role, is_visible
):
    client = make_client(role)
    page = client.get("/potholes/", {"status": "rejected"}).text
    assert "Rejected: cover" in page
    assert ("/api/v1/pictures/" in page) == is_visible
    popup = client.get(f"/potholes/{reviewed_potholes[2].pk}/popup/").text
    assert ("<img" in popup) == is_visible

    url = "/api/v1/export/?format=pdf&status="
    assert b"DCTDecode" in client.get(f"{url}confirmed").getvalue()
    assert (b"DCTDecode" in client.get(f"{url}rejected").getvalue()) == is_visible
    job = client.post(f"{url}rejected").json()
    run_jobs()
    assert (b"DCTDecode" in client.get(f"/api/v1/jobs/{job['id']}/file/").getvalue()) == is_visible
