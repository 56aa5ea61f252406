"""The job handlers that plan a survey, process each of its segments and publish the results."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import count
from typing import Any, BinaryIO

from inspection.capture.frame_types import OpenFile
from inspection.pipeline import segments as planning
from inspection.pipeline.mount_reports import add_mount_reports
from inspection.serialization import to_dict
from inspection.sightings import SegmentResult
from webapp.jobs.leases import JobAttempt, LeaseLostError
from webapp.jobs.models import Job, Queue
from webapp.jobs.queue import enqueue_jobs
from webapp.jobs.registry import JobName
from webapp.potholes.ingest.remeasuring import FrameSource
from webapp.potholes.ingest.replacement import (
    apply_replacement,
    discard_pending_sightings,
    is_plan_current,
    plan_replacement,
    stage_sightings,
)
from webapp.potholes.ingest.service import record_sightings
from webapp.potholes.revisions import lock_revision
from webapp.ranking.selectors import get_active_ensemble_config
from webapp.roads.traces import record_trace
from webapp.surveys import lifecycle
from webapp.surveys.footage import (
    build_footage_loader,
    compute_input_digest,
    find_duplicate_files,
    load_segment_cameras,
)
from webapp.surveys.model_selection import get_selected_models, resolve_model_directories
from webapp.surveys.models import (
    FRAME_RESULTS_ADAPTER,
    SEGMENT_PLAN_ADAPTER,
    PendingSegment,
    Replacement,
    Segment,
    Survey,
)
from webapp.surveys.originals import build_file_opener
from webapp.surveys.results import record_file_reports, set_route

logger = logging.getLogger(__name__)


def preload_models() -> None:
    """Load the models before the first survey needs them."""
    try:
        from inspection.detection.detector import load_detector
        from inspection.pipeline import runner  # noqa: F401

        directories = resolve_model_directories(get_selected_models())
        load_detector(directories.get("yolo"), directories.get("mask_rcnn"))
    except Exception as error:  # The next survey hits the same error and reports it to its user.
        logger.warning("The models could not be loaded: %s", error)


def _build_tracking_opener(
    survey: Survey, attempt: JobAttempt, on_open: Callable[[], None] | None
) -> OpenFile:
    """Return an opener that records the open file in `attempt`.

    A file marked unreadable opens as empty, and is therefore reported as corrupt.
    """
    open_original = build_file_opener(survey)
    unreadable_names = set(survey.files.filter(unreadable=True).values_list("name", flat=True))

    @contextmanager
    def open_file(name: str) -> Iterator[BinaryIO]:
        if on_open:
            on_open()
        with (
            attempt.track_open_file(name),
            BytesIO() if name in unreadable_names else open_original(name) as file,
        ):
            yield file

    return open_file


def plan_survey(attempt: JobAttempt, survey_id: int) -> None:
    """Queue the segments. If the survey has results, the run is pending until it is complete."""
    survey = Survey.objects.get(pk=survey_id)
    open_counter = count(1)
    open_file = _build_tracking_opener(
        survey, attempt, on_open=lambda: attempt.report_progress(next(open_counter), 0)
    )
    duplicates = find_duplicate_files(survey)
    input_digest = compute_input_digest(survey)
    footage = build_footage_loader(survey)(open_file)
    camera = survey.next_camera
    segments = planning.plan_segments(footage, open_file, camera, survey.thorough)
    # The revision lock serializes surveys.
    with lifecycle.lock_survey(survey), attempt.commit_result(), lock_revision():
        if find_duplicate_files(survey) != duplicates:
            raise LeaseLostError  # Another survey just claimed the same footage, so plan again.
        discard_pending_sightings(survey)
        record_file_reports(survey, add_mount_reports(footage, segments), duplicates)
        if survey.sightings.exists() or survey.segments.exclude(examined=[]).exists():
            replacement = Replacement.objects.create(survey=survey, input_digest=input_digest)
            _enqueue_segments(survey, segments, PendingSegment, replacement=replacement)
        else:
            _delete_segments(survey)
            _enqueue_segments(survey, segments, Segment, survey=survey)
            set_route(survey, footage)
            survey.mount = to_dict(segments[0].camera if segments else camera)
        survey.state = Survey.State.RUNNING
        lifecycle.finalize_survey(survey)


def _delete_segments(survey: Survey) -> None:
    Job.objects.filter(segment__survey=survey).delete()
    survey.segments.all().delete()


def _enqueue_segments(
    survey: Survey,
    segments: list[planning.Segment],
    model: type[Segment | PendingSegment],
    /,
    **parent: Any,
) -> None:
    """Enqueue a job per segment, prioritized by index so long surveys cannot starve short ones."""
    jobs = [
        Job(
            title=f"Survey {survey.pk}: segment {index + 1} of {len(segments)}",
            function=JobName.PROCESS_SEGMENT,
            arguments={"survey_id": survey.pk, "index": index},
            on_failure=JobName.HANDLE_SURVEY_FAILURE,
            queue=Queue.INFERENCE,
            turn=index,
            total=len(segment.frame_infos),
        )
        for index, segment in enumerate(segments)
    ]
    manager: Any = model.objects
    manager.bulk_create(
        model(
            **parent,
            index=job.turn,
            job=job,
            plan=SEGMENT_PLAN_ADAPTER.dump_python(segment, mode="json"),
        )
        for job, segment in zip(enqueue_jobs(jobs), segments, strict=True)
    )


def run_segment_job(attempt: JobAttempt, survey_id: int, index: int) -> None:
    from inspection.detection.detector import load_detector
    from inspection.pipeline.runner import process_segment

    survey = Survey.objects.defer("track").get(pk=survey_id)
    stored_segment = survey.run_segments.get(job=attempt.job)
    segment = stored_segment.load_plan()
    frame_counter = count(1)
    directories = resolve_model_directories(survey.models_used)
    result = process_segment(
        segment,
        _build_tracking_opener(survey, attempt, on_open=None),
        load_detector(directories.get("yolo"), directories.get("mask_rcnn")),
        get_active_ensemble_config(),
        on_frame=lambda: attempt.report_progress(next(frame_counter), len(segment.frame_infos)),
        stereo_model=directories.get("stereo"),
    )
    commit_segment(attempt, survey, stored_segment, result)


def commit_segment(
    attempt: JobAttempt, survey: Survey, segment: Segment | PendingSegment, result: SegmentResult
) -> None:
    """Store `result` and finish its job. Only a survey's first results are visible at once."""
    with lifecycle.lock_survey(survey), attempt.commit_result():
        segment.examined = FRAME_RESULTS_ADAPTER.dump_python(result.frame_results, mode="json")
        segment.save(update_fields=["examined"])
        if isinstance(segment, PendingSegment):
            stage_sightings(survey, segment.index, result.sightings)
        else:
            record_sightings(survey, segment.index, result.sightings)
            record_trace(segment, result.frame_results)
        lifecycle.finalize_survey(survey)


def publish_survey(attempt: JobAttempt, survey_id: int) -> None:
    """Replace the survey's sightings, segments, passes and route with its pending run's."""
    survey = Survey.objects.get(pk=survey_id)
    replacement = Replacement.objects.get(survey=survey, job=attempt.job)
    if compute_input_digest(survey) != replacement.input_digest:
        # Stored sightings and new detections would be located with different clocks or tracks.
        with lifecycle.lock_survey(survey), attempt.commit_result():
            lifecycle.start_survey(survey)
        return
    step_counter = count(1)

    def report_step() -> None:
        attempt.report_progress(next(step_counter), 0)

    open_file = _build_tracking_opener(survey, attempt, on_open=report_step)
    footage = build_footage_loader(survey)(open_file)
    cameras = load_segment_cameras(replacement.segments.all())
    source = FrameSource(
        footage, open_file, planning.map_files_to_cameras(footage, cameras), survey.camera_name
    )
    plan = plan_replacement(survey, source, report_step)
    with lifecycle.lock_survey(survey), attempt.commit_result(), lock_revision():
        if not is_plan_current(survey, plan):
            raise LeaseLostError  # The job is requeued, and then includes the new sighting.
        survey.mount = to_dict(replacement.segments.all()[0].load_plan().camera)
        survey.result_changes = to_dict(apply_replacement(survey, plan))
        set_route(survey, footage)
        _publish_segments(survey, replacement)
        lifecycle.finalize_survey(survey)


def _publish_segments(survey: Survey, replacement: Replacement) -> None:
    _delete_segments(survey)
    for pending in replacement.segments.iterator(20):
        segment = survey.segments.create(
            index=pending.index, job_id=pending.job_id, plan=pending.plan, examined=pending.examined
        )
        record_trace(segment, segment.load_frame_results())
    replacement.delete()
    Job.objects.filter(pk=replacement.job_id or 0).delete()
