"""Requests that lose a race. A patched read performs the other request's write."""

import pytest
from django.forms import BaseForm
from django.shortcuts import get_object_or_404
from rest_framework.generics import GenericAPIView
from rest_framework.serializers import BaseSerializer

from tests.support.factories import create_survey
from webapp.crews.models import Crew
from webapp.potholes.ingest.service import delete_survey
from webapp.surveys.models import CameraProfile, Survey
from webapp.surveys.views import surveys as survey_views


@pytest.mark.parametrize(
    ("path", "model", "validator_class"),
    [
        ("/cameras/new/", CameraProfile, BaseForm),
        ("/crews/", Crew, BaseForm),
        ("/api/v1/cameras/", CameraProfile, BaseSerializer),
        ("/api/v1/crews/", Crew, BaseSerializer),
    ],
)
def test_create_returns_409_when_name_is_taken_after_validation(
    transactional_db, make_client, monkeypatch, path, model, validator_class
):
    is_valid = validator_class.is_valid

    def validate_and_create(self, **options):
        result = is_valid(self, **options)
        model.objects.create(name="North")
        return result

    monkeypatch.setattr(validator_class, "is_valid", validate_and_create)
    response = make_client("admin").post(path, {"name": "North", "preset": "dashcam"})
    assert (response.status_code, model.objects.count()) == (409, 1)


@pytest.mark.parametrize(
    ("method", "path"),
    [
        *(("post", f"/surveys/{{}}/{step}/") for step in ("start", "cancel", "edit")),
        *(("post", f"/api/v1/surveys/{{}}/{step}/") for step in ("start", "cancel")),
        ("patch", "/api/v1/surveys/{}/"),
    ],
)
def test_survey_request_returns_404_when_survey_is_deleted_after_lookup(
    transactional_db, make_client, monkeypatch, method, path
):
    survey_id = create_survey().pk

    def get_and_delete(*arguments, **options):
        survey = get_object_or_404(Survey, pk=survey_id)
        delete_survey(Survey.objects.get())
        return survey

    monkeypatch.setattr(survey_views, "get_object_or_404", get_and_delete)
    monkeypatch.setattr(GenericAPIView, "get_object", get_and_delete)
    response = getattr(make_client("admin"), method)(
        path.format(survey_id),
        "name=Renamed&clock_offset_s=0",
        content_type="application/x-www-form-urlencoded",
    )
    assert (response.status_code, Survey.objects.count()) == (404, 0)
