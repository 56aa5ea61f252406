from dataclasses import replace

import numpy as np
import pytest
from django.db.models import F
from playwright.sync_api import expect

from inspection.detection.ensemble import EnsembleScores, ViewScores
from tests.support.factories import build_sighting, create_potholes, create_survey
from webapp.potholes.models import Pothole, Sighting, Status
from webapp.ranking.selectors import build_default_weights, get_active_ensemble_config
from webapp.reports.alpha_suggestion import ReviewedConfidences, build_alpha_report

ALPHA = 0.3


@pytest.fixture(autouse=True)
def active_weights(db):
    weights = build_default_weights()
    weights.alpha = ALPHA
    weights.save()


def create_reviews(confidences, status):
    sightings = [
        build_sighting(None, confidence=value, file=f"{status}.mp4") for value in confidences
    ]
    potholes = create_potholes(*sightings)
    Pothole.objects.filter(pk__in=[pothole.pk for pothole in potholes]).update(
        status=status, reviewed=True, judged=F("best")
    )


@pytest.mark.parametrize(
    ("confirmed", "rejected", "expected"),
    [
        pytest.param([0.35] + [0.8] * 30, [0.385] * 30, 0.39, id="mostly false near alpha"),
        pytest.param([0.35] * 7 + [0.8] * 30, [0.385] * 30, ALPHA, id="potholes would be lost"),
        pytest.param([0.8] * 50, [0.35] * 2, ALPHA, id="gain within noise"),
        pytest.param([0.35] * 10 + [0.8] * 30, [0.35] * 10, 0.25, id="often true near alpha"),
        pytest.param([0.35] * 40, [0.28] * 20, ALPHA, id="lower alpha was tried"),
        pytest.param([0.205] * 5 + [0.8] * 40, [0.15] * 20, 0.2, id="confirmed below alpha"),
    ],
)
def test_select_alpha_minimizes_cost_of_reviews(confirmed, rejected, expected):
    reviews = ReviewedConfidences(np.array(confirmed), np.array(rejected))
    assert reviews.select_alpha(ALPHA) == expected


def test_build_alpha_report_requires_enough_reviews_of_latest_models():
    create_reviews([0.8] * 49, Status.CONFIRMED)
    assert build_alpha_report(ALPHA).suggested is None
    create_reviews([0.8], Status.REJECTED)
    assert build_alpha_report(ALPHA).suggested.precision == 0.98
    create_survey(replace(build_sighting(), model_names="new models"))
    assert build_alpha_report(ALPHA).review_count == 0


def test_accuracy_page_counts_unreviewed_sightings_that_lower_alpha_adds(make_client):
    create_reviews([0.35] * 50, Status.CONFIRMED)
    create_survey(*(build_sighting(None, confidence=value) for value in (0.2, 0.26, 0.28, 0.5)))
    html = make_client("viewer").get("/accuracy/").text
    assert "Try lowering α to 0.25" in html
    assert "add 2 unreviewed sightings" in html
    assert "?alpha=" not in html


def test_tuning_combines_stored_views(make_api_client, run_jobs):
    views = (
        ViewScores(EnsembleScores(0.9, 0.4, 1, 0, 0), 0.25),
        ViewScores(EnsembleScores(0.6, 0.1, 1, 0, 0), 0.25),
    )
    create_survey(replace(build_sighting(), ensemble_scores=views[0].scores, view_scores=views))
    client, settings = make_api_client("admin"), {"alpha": 0.5, "ensemble": "0.6/0.4"}
    preview = client.post("/api/v1/weights/preview-ensemble/", settings).json()
    assert (preview["now"]["listed"], preview["then"]["listed"]) == (1, 0)
    client.post("/api/v1/weights/", {"name": "Strict", **settings})
    run_jobs()
    assert Sighting.objects.get().confidence == pytest.approx(np.hypot(0.7, 0.4) / 2)
    assert Pothole.objects.get().status == Status.HIDDEN


def test_accuracy_page_links_suggested_alpha_to_tuning_preview(make_page):
    create_reviews([0.35] + [0.8] * 24, Status.CONFIRMED)
    create_reviews([0.385] * 24 + [0.85] * 6, Status.REJECTED)
    page = make_page("admin")
    page.goto("/accuracy/")
    expect(page.locator("#alpha tbody td")).to_have_text(
        ["0.30", "0.39", "45%", "80%", "100%", "96%", "30", "6"]
    )
    page.get_by_role("link", name="Preview α 0.39").click()
    expect(page.get_by_role("slider", name="Least confidence")).to_have_value("0.39")
    expect(page.locator('[data-tally="then precision"]')).to_have_text("80%")
    assert get_active_ensemble_config().alpha == ALPHA
