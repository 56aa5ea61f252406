"""State transitions of a survey, shared by the views, the API and the workers."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from inspection.errors import InputError
from webapp.accounts.models import User
from webapp.jobs import queue
from webapp.jobs.models import Job, Queue
from webapp.jobs.registry import JobName
from webapp.surveys import uploads
from webapp.surveys.examination import clear_examination, record_examination
from webapp.surveys.footage import has_files_examined_elsewhere
from webapp.surveys.model_selection import get_selected_models
from webapp.surveys.models import Survey, SurveyFile
from webapp.surveys.results import find_unusable_intervals

UNREADABLE_MESSAGE = "Reading it crashed or hung the decoder each time."

logger = logging.getLogger(__name__)


@contextmanager
def lock_survey(survey: Survey) -> Iterator[None]:
    """Lock and refresh `survey` in a transaction, and save it when the block exits."""
    with transaction.atomic():
        survey.refresh_from_db(from_queryset=select_surveys_for_update())
        yield
        survey.save()


def select_surveys_for_update() -> QuerySet[Survey]:
    """Return a locking queryset. The lock order is survey, jobs, then revision counter."""
    return Survey.objects.select_for_update(no_key=True)


def start_survey(survey: Survey, answers: Mapping[str, datetime] | None = None) -> None:
    """Process `survey` from the beginning, with its current files and settings.

    Existing results stand until the new run is complete.
    """
    with lock_survey(survey):
        _check_files(survey)
        for name, starts_at in (answers or {}).items():
            if not survey.files.filter(name=name).update(starts_at=starts_at):
                raise InputError(f"This survey has no file named {name}.")
        survey.files.filter(unreadable=True).update(unreadable=False)
        queue.cancel_jobs(survey.jobs)
        if survey.planning_id is not None:
            Job.objects.filter(pk=survey.planning_id).delete()
        if replacement := survey.pending_run:
            survey.run_jobs.delete()
            replacement.delete()
        if survey.camera_profile:
            survey.kept_camera, survey.kept_camera_name = {}, ""
        survey.models_used = get_selected_models()
        survey.planning = queue.enqueue_job(
            JobName.PLAN_SURVEY,
            f"Survey {survey.pk}: planning",
            arguments={"survey_id": survey.pk},
            on_failure=JobName.HANDLE_SURVEY_FAILURE,
            leaves_room=True,
        )
        _mark_started(survey, Survey.State.READING)


def select_vehicle(file: SurveyFile, vehicle: str) -> None:
    """Process the survey of the log `file` again, with the track of `vehicle`."""
    if vehicle not in file.vehicles:
        raise InputError("Choose one of the vehicles.")
    with transaction.atomic():
        with lock_survey(file.survey):
            file.survey.vehicle = vehicle
        start_survey(file.survey)


def _check_files(survey: Survey) -> None:
    if not survey.files.exists():
        raise InputError("Add a video or some photos first.")
    if file := survey.files.filter(state=SurveyFile.State.UPLOADING).first():
        raise InputError(f"{file} has not finished uploading. Add it again to go on, or remove it.")
    if survey.files.filter_processed_media().filter(original="").exists():
        raise InputError("The original footage is no longer kept, so it can’t be processed again.")


def _mark_started(survey: Survey, state: Survey.State) -> None:
    survey.state = state
    survey.message = ""
    survey.started_at = timezone.now()
    survey.finished_at = None
    logger.info("Survey %d: started.", survey.pk)


def cancel_survey(survey: Survey) -> None:
    """Cancel the jobs of `survey`. It keeps its earlier results, or else its partial ones."""
    with lock_survey(survey):
        if survey.is_busy:
            queue.cancel_jobs(survey.jobs)
            _mark_finished(survey, Survey.State.CANCELLED)


def retry_survey(survey: Survey) -> None:
    """Resume a failed or cancelled `survey`; restart it if it is unplanned or has new files."""
    with lock_survey(survey):
        if survey.state not in (Survey.State.FAILED, Survey.State.CANCELLED):
            raise InputError("Only a survey that failed or was cancelled can be tried again.")
        _check_files(survey)
        has_new_files = survey.files.filter(state=SurveyFile.State.RECEIVED).exists()
        is_planned = survey.planning is not None and survey.planning.state == Job.State.DONE
        if (
            is_planned
            and survey.run_segments.exists()
            and not has_new_files
            and not has_files_examined_elsewhere(survey)
        ):
            clear_examination(survey)
            queue.retry_jobs(survey.run_jobs)
            _mark_started(survey, Survey.State.RUNNING)
        else:
            start_survey(survey)


def finalize_survey(survey: Survey) -> None:
    """If all jobs of `survey` have ended, set its final state or queue its pending run's last job.

    Call inside `lock_survey`.
    """
    jobs = survey.run_jobs
    if jobs.filter(state__in=Job.UNFINISHED).exists():
        return
    if failed_job := jobs.filter(state=Job.State.FAILED).order_by("queue", "turn").first():
        _mark_finished(survey, Survey.State.FAILED, failed_job.message)
    elif not survey.run_segments.exists():
        _mark_finished(
            survey, Survey.State.FAILED, "No video or photo could be used. Each file says why."
        )
    elif replacement := survey.pending_run:
        replacement.job = queue.enqueue_job(
            JobName.PUBLISH_SURVEY,
            f"Survey {survey.pk}: replacing its results",
            arguments={"survey_id": survey.pk},
            on_failure=JobName.HANDLE_SURVEY_FAILURE,
            queue=Queue.INFERENCE,
        )
        replacement.save(update_fields=["job"])
    else:
        _mark_finished(survey, Survey.State.DONE)


@contextmanager
def handle_job_failure(job: Job, failed_file_name: str) -> Iterator[None]:
    """Mark the file that crashed `job` as unreadable, unless a video's results would be lost.

    A planning job is requeued immediately without the file. A segment job waits for a manual
    retry, since the models may have caused the crash.
    """
    survey = Survey.objects.get(pk=job.arguments["survey_id"])
    with lock_survey(survey):
        yield
        failed_files = survey.files.filter(name=failed_file_name, unreadable=False)
        if job.function != JobName.PLAN_SURVEY:
            failed_files.filter(kind="photo").update(unreadable=True, message=UNREADABLE_MESSAGE)
        elif failed_files.update(
            unreadable=True, message=UNREADABLE_MESSAGE, state=SurveyFile.State.REFUSED
        ):
            queue.retry_jobs(Job.objects.filter(pk=job.pk))
        finalize_survey(survey)


def _mark_finished(survey: Survey, state: Survey.State, message: str = "") -> None:
    survey.state = state
    survey.message = message
    survey.finished_at = timezone.now()
    logger.info("Survey %d: %s. %s", survey.pk, state, message)
    record_examination(survey)
    segments = survey.segments.defer("plan").iterator()
    survey.unusable = find_unusable_intervals(
        result for segment in segments for result in segment.load_frame_results()
    )


def remove_file(file: SurveyFile, user: User) -> None:
    if not file.survey.can_be_deleted_by(user):
        raise PermissionDenied("Surveyors may remove files only from their own surveys.")
    if file.survey.is_busy or not file.is_removable:
        raise InputError(f"{file} is in use by its survey, and can only go with it.")
    uploads.discard_uploads(SurveyFile.objects.filter(pk=file.pk))
