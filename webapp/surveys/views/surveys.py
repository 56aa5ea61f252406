"""The survey pages."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Case, Count, Exists, OuterRef, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from inspection.capture.file_io import MAX_FILE_BYTES
from inspection.errors import InputError
from webapp.accounts.authentication import get_authenticated_user
from webapp.core.permissions import ADMINS, OFFICE, SURVEYORS, allow_roles
from webapp.potholes.ingest import service
from webapp.potholes.models import LISTED_STATUSES, Pothole
from webapp.ranking.selectors import get_active_units
from webapp.surveys import lifecycle
from webapp.surveys.forms import ClockQuestionForm, ProcessingForm, SurveyForm
from webapp.surveys.models import Processing, Survey, SurveyFile
from webapp.surveys.progress import compute_progress
from webapp.surveys.search_region import find_search_region

State = SurveyFile.State
FILE_STATE_ORDER = (State.UPLOADING, State.NEEDS_ANSWER, State.REFUSED, State.RECEIVED)
STEPS = {
    "start": lifecycle.start_survey,
    "cancel": lifecycle.cancel_survey,
    "retry": lifecycle.retry_survey,
}
SURVEY_SUMMARIES = Survey.objects.defer("track", "unusable")


def _get_listed_potholes() -> QuerySet[Pothole]:
    return Pothole.objects.filter(status__in=LISTED_STATUSES)


@allow_roles(GET=OFFICE)
def list_surveys(request: HttpRequest) -> HttpResponse:
    questions = SurveyFile.objects.filter(survey=OuterRef("pk"), state=State.NEEDS_ANSWER)
    surveys = SURVEY_SUMMARIES.select_related("created_by").annotate(needs_answer=Exists(questions))
    page = Paginator(surveys, 50).get_page(request.GET.get("page"))
    survey_ids = (
        _get_listed_potholes()
        .filter(sightings__survey__in=list(page))
        .values_list("sightings__survey")
    )
    counts = dict(survey_ids.annotate(Count("pk", distinct=True)).order_by())
    context = {
        "page": page,
        "rows": [(survey, counts.get(survey.pk, 0)) for survey in page],
        "has_busy_survey": any(survey.is_busy for survey in page),
    }
    return render(request, "surveys/list.html", context)


@allow_roles(GET=SURVEYORS)
def create_survey(request: HttpRequest) -> HttpResponse:
    last_survey = SURVEY_SUMMARIES.filter(created_by=get_authenticated_user(request)).first()
    form = SurveyForm(initial={"camera_profile": last_survey and last_survey.camera_profile_id})
    form.fields["name"].required = False
    return render(request, "surveys/new.html", {"form": form, "max_bytes": MAX_FILE_BYTES})


def _count_potholes(survey: Survey) -> int:
    return _get_listed_potholes().filter(sightings__survey=survey).distinct().count()


def _build_progress_context(survey: Survey) -> dict[str, Any]:
    return {
        "survey": survey,
        "progress": compute_progress(survey),
        "pothole_count": _count_potholes(survey),
        "has_pending_run": survey.pending_run is not None
        or (survey.state == Survey.State.READING and survey.sightings.exists()),
    }


def _count_file_outcomes(survey: Survey) -> dict[str, int]:
    counts: Counter[str] = Counter()
    groups = survey.files.values_list("state", "examination").annotate(Count("pk"))
    for state, examination, count in groups.order_by("state", "examination"):
        counts[str(SurveyFile(state=state, examination=examination).outcome.label)] += count
    return dict(counts)


@allow_roles(GET=OFFICE)
def show_survey(request: HttpRequest, pk: int) -> HttpResponse:
    survey = get_object_or_404(Survey, pk=pk)
    ranks = [When(state=state, then=rank) for rank, state in enumerate(FILE_STATE_ORDER)]
    files = survey.files.order_by(Case(*ranks, default=len(ranks)), "-examination", "name")
    unanswered_files = survey.files.filter(state=State.NEEDS_ANSWER)
    context = {
        "files": Paginator(files, 100).get_page(request.GET.get("page")),
        "file_counts": _count_file_outcomes(survey),
        "has_unprocessed_files": survey.files.filter(state=State.RECEIVED).exists(),
        "ambiguous_file": unanswered_files.exclude(kind="track").first(),
        "fleet_log": unanswered_files.filter(kind="track").first(),
        "has_removed_originals": survey.has_unverified_time
        and survey.files.filter_processed_media().filter(original="").exists(),
        "has_video": survey.files.filter_playable_videos().exists(),
        "region": find_search_region(survey),
        "unusable_frame_count": sum(interval["pictures"] for interval in survey.unusable),
        "units": (units := get_active_units()),
        "imperial": units.imperial,
        "can_delete": survey.can_be_deleted_by(get_authenticated_user(request)),
        "max_bytes": MAX_FILE_BYTES,
    }
    return render(request, "surveys/detail.html", _build_progress_context(survey) | context)


@allow_roles(GET=OFFICE)
def show_progress(request: HttpRequest, pk: int) -> HttpResponse:
    """Render the polled progress fragment, or request a page reload if the state changed."""
    survey = SURVEY_SUMMARIES.filter(pk=pk).first()
    if survey is None or survey.state != request.GET.get("state"):
        return HttpResponse(headers={"HX-Refresh": "true"})
    return render(request, "surveys/progress.html", _build_progress_context(survey))


def _run_and_report_error(request: HttpRequest, step: Callable[..., None], *arguments: Any) -> None:
    try:
        step(*arguments)
    except InputError as error:
        messages.error(request, get_active_units().convert_text(str(error)))


@allow_roles(POST=SURVEYORS)
def run_lifecycle_step(request: HttpRequest, pk: int, step: str) -> HttpResponse:
    survey = get_object_or_404(SURVEY_SUMMARIES, pk=pk)
    _run_and_report_error(request, STEPS[step], survey)
    return redirect(survey)


@allow_roles(POST=SURVEYORS)
def delete_survey(request: HttpRequest, pk: int) -> HttpResponse:
    survey = get_object_or_404(SURVEY_SUMMARIES, pk=pk)
    if not survey.can_be_deleted_by(get_authenticated_user(request)):
        raise PermissionDenied
    try:
        service.delete_survey(survey)
    except InputError as error:
        messages.error(request, str(error))
        return redirect(survey)
    messages.success(request, f"“{survey}” is deleted.")
    return redirect("surveys:list")


@allow_roles(POST=SURVEYORS)
def remove_file(request: HttpRequest, pk: str) -> HttpResponse:
    file = get_object_or_404(SurveyFile, pk=pk)
    try:
        lifecycle.remove_file(file, get_authenticated_user(request))
    except InputError as error:
        messages.error(request, str(error))
    else:
        is_used_log = file.kind == "track" and file.state == State.USED
        consequence = " The potholes keep their pins." if is_used_log else ""
        messages.success(request, f"{file} is removed.{consequence}")
    return redirect(file.survey)


@allow_roles(POST=SURVEYORS)
def answer_question(request: HttpRequest, pk: str) -> HttpResponse:
    file = get_object_or_404(SurveyFile, pk=pk)
    if file.vehicles:
        _run_and_report_error(
            request, lifecycle.select_vehicle, file, request.POST.get("vehicle", "")
        )
    elif answers := ClockQuestionForm(request.POST).get_start_time_override(file):
        _run_and_report_error(request, lifecycle.start_survey, file.survey, answers)
    else:
        messages.error(request, "Choose one of the times, or give a full date and time.")
    return redirect(file.survey)


@allow_roles(GET=SURVEYORS, POST=SURVEYORS)
def edit_survey(request: HttpRequest, pk: int) -> HttpResponse:
    survey = get_object_or_404(Survey, pk=pk)
    form = SurveyForm(request.POST or None, instance=survey)
    if not form.is_valid():
        context = {
            "survey": survey,
            "form": form,
            "pothole_count": _count_potholes(survey),
            "videos": build_video_choices(survey.files),
            "ambiguous_file": survey.files.exclude(starts_at=None).first(),
            "fleet_log": next(
                (file for file in survey.files.filter(kind="track") if file.vehicles), None
            ),
            "imperial": get_active_units().imperial,
        }
        return render(request, "surveys/edit.html", context)
    survey.save(update_fields=form.changed_data)
    if set(form.changed_data) - {"name"} and survey.state != Survey.State.UPLOADING:
        _run_and_report_error(request, lifecycle.start_survey, survey)
    return redirect(survey)


def build_video_choices(files: Any) -> list[dict[str, Any]]:
    """Return the frame picker's entry for each playable video in `files`."""
    return [
        {
            "survey": file.survey_id,
            "name": file.name,
            "duration_s": file.duration_s,
            "frames": reverse("surveys:frame", args=[file.survey_id], query={"file": file.name}),
        }
        for file in files.filter_playable_videos().order_by("-survey_id", "name")[:500]
    ]


@allow_roles(GET=ADMINS, POST=ADMINS)
def edit_processing_settings(request: HttpRequest) -> HttpResponse:
    form_data = request.POST if request.method == "POST" else None
    form = ProcessingForm(form_data, instance=Processing.get_current())
    if not form.is_valid():
        context = {"form": form, "model_directory": settings.MODEL_DIRECTORY}
        return render(request, "surveys/processing.html", context)
    form.save()
    messages.success(request, "Saved. Surveys started from now on use these models.")
    return redirect("surveys:processing")
