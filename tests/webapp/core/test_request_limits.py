import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http.multipartparser import MultiPartParser
from django.test import Client

from tests.support.factories import build_sighting, create_potholes, create_survey, get_versions
from webapp.jobs import queue


@pytest.mark.parametrize(
    ("role", "path", "expected_status"),
    [
        (None, "/sign-in/", 413),
        (None, "/api/v1/surveys/1/files/", 401),
        ("viewer", "/api/v1/surveys/1/files/", 413),
        ("viewer", "/account/", 413),
        ("crew", "/api/v1/tasks/1/outcome/", 413),
        ("admin", "/roads/", 413),
    ],
)
def test_oversized_multipart_body_is_rejected_before_parsing(
    make_client, monkeypatch, role, path, expected_status
):
    monkeypatch.setattr(MultiPartParser, "parse", lambda self: pytest.fail("The body was parsed."))
    client = make_client(role) if role else Client()
    client.handler.enforce_csrf_checks = True
    client.cookies["csrftoken"] = "a" * 32
    response = client.post(path, {"name": "a"}, CONTENT_LENGTH=str(600 * 10**6))
    assert response.status_code == expected_status


def test_upload_views_accept_body_over_default_limit(make_client):
    client, survey = make_client("admin"), create_survey()
    for path, expected_status in (
        (f"/api/v1/surveys/{survey.pk}/files/", 201),
        ("/api/v1/imports/", 202),
        ("/roads/", 302),
        ("/api/v1/tasks/987654/outcome/", 404),
    ):
        form_data = {"kind": "roads", "file": SimpleUploadedFile("a.gpkg", bytes(3 * 10**6))}
        assert client.post(path, form_data).status_code == expected_status


@pytest.mark.parametrize("depth", [33, 60_000])
def test_json_parser_rejects_deep_nesting(make_api_client, depth):
    body = "[" * depth + "]" * depth
    response = make_api_client("admin").post(
        "/api/v1/crews/", body, content_type="application/json"
    )
    assert (response.status_code, "limit of 32 levels" in response.text) == (400, True)


def build_star_polygon(vertex_count, step):
    angles = 2 * np.pi * step * np.arange(vertex_count) / vertex_count
    return np.column_stack([960 + 60 * np.cos(angles), 730 + 30 * np.sin(angles)]).tolist()


@pytest.mark.parametrize(
    ("vertex_count", "step", "expected_status"),
    [(1999, 999, 400), (1999, 1, 200), (5, 2, 200), (3, 0, 400)],
)
def test_outline_correction_limits_self_intersections(
    make_api_client, vertex_count, step, expected_status
):
    [pothole] = create_potholes(build_sighting())
    correction = get_versions(pothole)[0] | {
        "picture": pothole.best.pictures.get().pk,
        "outline": build_star_polygon(vertex_count, step),
    }
    response = make_api_client("reviewer").patch(f"/api/v1/potholes/{pothole.pk}/", correction)
    assert response.status_code == expected_status
    assert ("crosses itself" in response.text) == (step == 999)


def test_unfinished_jobs_are_limited_per_user(make_api_client, make_client, monkeypatch):
    monkeypatch.setattr(queue, "MAX_JOBS_PER_USER", 2)
    client, path = make_api_client("admin"), f"/api/v1/surveys/{create_survey().pk}/screen/"
    assert [client.post(path).status_code for _ in range(3)] == [202, 202, 400]
    assert "unfinished jobs" in make_client("admin").post("/accuracy/dataset/", follow=True).text
    assert make_api_client("surveyor").post(path).status_code == 202
