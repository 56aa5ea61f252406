"""Pages for adding an undetected pothole manually."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from webapp.core.permissions import REVIEWERS, allow_roles
from webapp.potholes.filters import PotholeFilterForm
from webapp.potholes.ranked.map_features import compute_extent
from webapp.potholes.ranked.table import get_ranked_table
from webapp.surveys.models import Survey, SurveyFile


@allow_roles(GET=REVIEWERS)
def show_add_on_map(request: HttpRequest) -> HttpResponse:
    ranked_table = get_ranked_table()
    context = {
        "extent": compute_extent(ranked_table, ranked_table.order),
        "units": ranked_table.policy.units,
    }
    return render(request, "potholes/add.html", context)


@allow_roles(GET=REVIEWERS)
def show_add_from_frame(request: HttpRequest) -> HttpResponse:
    media_files = SurveyFile.objects.filter_processed_media().exclude(original="")
    surveys = Survey.objects.filter(pk__in=media_files.values("survey")).only("name")
    filters = PotholeFilterForm(request.GET)
    survey_id = filters.is_valid() and filters.cleaned_data["survey"]
    survey = (surveys.filter(pk=survey_id) if survey_id else surveys).first()
    context = {"surveys": surveys, "survey": survey, "files": media_files.filter(survey=survey)}
    return render(request, "potholes/add_from_frame.html", context)
