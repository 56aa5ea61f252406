"""Applying a new α or model weighting to the stored sightings."""

from dataclasses import replace
from itertools import count

import pytest
from django.db import transaction
from django.db.models.signals import post_init

from inspection.detection.ensemble import EnsembleScores
from tests.support.factories import build_sighting, create_survey
from webapp.jobs.leases import LeaseLostError
from webapp.potholes.ingest import rescoring
from webapp.potholes.models import Pothole, Sighting
from webapp.potholes.review import decisions
from webapp.ranking.versioning import activate_version, build_proposed_version

pytestmark = pytest.mark.django_db


@pytest.fixture
def activate(make_user):
    def activate_config(**changes):
        activate_version(build_proposed_version(name="Trial", **changes), make_user("admin"))

    return activate_config


def create_weekly_passes(weeks):
    """Survey four potholes: strong, weak in odd weeks, always weak, and favored by YOLOv9."""
    for week in weeks:
        sightings = [
            build_sighting(100 * index, day=7 * week, confidence=confidence)
            for index, confidence in enumerate((0.9, 0.2 if week % 2 else 0.6, 0.2, 0.9))
        ]
        scores = EnsembleScores(0.9, 0.1, 0.8, 0.3, 0.3)
        create_survey(*sightings[:3], replace(sightings[3], ensemble_scores=scores))


def apply_config(on_progress=lambda *_: None):
    rescoring.apply_ensemble_config(on_progress)


def read_potholes():
    rows = Pothole.objects.order_by("latitude").values_list("status", "passes", "confidence")
    return [(status, passes, round(confidence, 2)) for status, passes, confidence in rows]


def test_rescoring_resumes_after_each_batch_without_repeating_it(activate, monkeypatch):
    monkeypatch.setattr(rescoring, "SCORING_BATCH_SIZE", 5)
    monkeypatch.setattr(rescoring, "REFRESH_BATCH_SIZE", 1)
    create_weekly_passes(range(3))
    activate(alpha=0.15, ensemble="0.6/0.4")

    def interrupt(*_):
        raise LeaseLostError

    # There are 3 batches of scores, 3 surveys and 4 potholes.
    for _ in range(10):
        with pytest.raises(LeaseLostError):
            apply_config(interrupt)
    apply_config(interrupt)
    assert read_potholes() == [("candidate", 3, value) for value in (0.9, 0.6, 0.2, 0.58)]


def test_rescoring_restores_confidences_if_weighting_is_reverted_midway(activate, monkeypatch):
    monkeypatch.setattr(rescoring, "SCORING_BATCH_SIZE", 5)
    create_weekly_passes(range(3))
    apply_config()
    expected = list(Sighting.objects.values_list("confidence", flat=True))
    activate(ensemble="0.6/0.4")
    apply_config(lambda *_: activate(ensemble="0.4/0.6"))
    assert list(Sighting.objects.values_list("confidence", flat=True)) != expected
    apply_config()
    assert list(Sighting.objects.values_list("confidence", flat=True)) == expected


def test_rescoring_loads_sightings_in_proportion_to_pass_count(activate):
    def count_loaded_sightings():
        counter = count()

        def count_sighting(**_):
            next(counter)

        with transaction.atomic():
            activate(alpha=0.15)
            post_init.connect(count_sighting, Sighting)
            apply_config()
            post_init.disconnect(count_sighting, Sighting)
            transaction.set_rollback(True)
        return next(counter)

    create_weekly_passes(range(4))
    short_count = count_loaded_sightings()
    create_weekly_passes(range(4, 12))
    assert 0 < count_loaded_sightings() < 3.2 * short_count


def test_rescoring_keeps_decision_made_while_batch_is_computed(activate, make_user, monkeypatch):
    create_weekly_passes(range(1))
    pothole = Pothole.objects.order_by("latitude")[1]
    compute_refresh = rescoring.compute_refresh

    def compute_then_confirm(*arguments):
        changed_fields = compute_refresh(*arguments)
        decisions.apply_decision(make_user("reviewer"), {pothole.pk: pothole.version}, "confirmed")
        return changed_fields

    monkeypatch.setattr(rescoring, "compute_refresh", compute_then_confirm)
    activate(alpha=0.7)
    apply_config()
    assert [status for status, *_ in read_potholes()] == ["candidate", "confirmed", "hidden"]


def test_rescoring_creates_no_duplicate_of_pothole_stored_during_matching(activate, monkeypatch):
    create_survey(build_sighting(confidence=0.2))
    match_sightings = rescoring.match_sightings

    def match_then_store_survey(sightings):
        matches = match_sightings(sightings)
        create_survey(build_sighting(day=7))
        return matches

    monkeypatch.setattr(rescoring, "match_sightings", match_then_store_survey)
    activate(alpha=0.15)
    apply_config()
    assert read_potholes() == [("candidate", 2, 0.8)]
