"""Loading of a survey's stored files as the pipeline's `Footage`."""

import hashlib
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from inspection.capture.footage import Footage, load_footage
from inspection.capture.frame_types import OpenFile
from inspection.capture.stereo.calibration import build_rectified_calibration
from inspection.geometry.camera import Camera
from inspection.serialization import from_dict
from webapp.core.isolation import run_in_subprocess
from webapp.surveys.models import Survey, SurveyFile
from webapp.surveys.originals import build_file_opener


def find_duplicate_files(survey: Survey) -> dict[str, str]:
    """Map each video or photo that another survey has processed to that survey's name.

    GPS tracks are excluded, because several surveys may share one.
    """
    identical_files = SurveyFile.objects.filter_processed_media().filter(digest=OuterRef("digest"))
    identical_files = identical_files.exclude(examination=SurveyFile.Examination.UNEXAMINED)
    other_survey_name = Subquery(identical_files.exclude(survey=survey).values("survey__name")[:1])
    files = (
        survey.files.exclude(digest="")
        .annotate(other=other_survey_name)
        .filter(other__isnull=False)
    )
    return dict(files.values_list("name", "other"))


def has_files_examined_elsewhere(survey: Survey) -> bool:
    """Return whether another survey has since taken a file that `survey` left unexamined."""
    unexamined_files = survey.files.filter(examination=SurveyFile.Examination.UNEXAMINED)
    return (
        not find_duplicate_files(survey)
        .keys()
        .isdisjoint(unexamined_files.values_list("name", flat=True))
    )


def load_survey_footage(survey: Survey) -> Footage:
    """Load the footage of `survey` in a subprocess, for use in a web request."""
    return run_in_subprocess(build_footage_loader(survey), build_file_opener(survey))


def build_footage_loader(survey: Survey) -> Callable[[OpenFile], Footage]:
    duplicates = find_duplicate_files(survey)
    files = survey.files.exclude(original="").filter(unreadable=False).order_by("touched_at")
    start_times = dict(files.values_list("name", "starts_at"))
    return partial(
        load_footage,
        [name for name in start_times if name not in duplicates],
        clock_offset_s=survey.clock_offset_s,
        start_times={name: start for name, start in start_times.items() if start},
        time_scale=survey.time_scale,
        vehicle=survey.vehicle,
        default_zone=timezone.get_default_timezone(),
        calibration=build_rectified_calibration(survey.stereo_focal_px, survey.stereo_baseline_mm),
    )


def compute_input_digest(survey: Survey) -> str:
    """Return a digest of the files and settings that determine each frame's time and pose."""
    files = survey.files.exclude(original="").order_by("name")
    inputs = [
        list(files.values_list("name", "digest", "starts_at")),
        *(survey.clock_offset_s, survey.time_scale, survey.vehicle),
        *(survey.stereo_focal_px, survey.stereo_baseline_mm),
    ]
    return hashlib.sha256(json.dumps(inputs, default=str).encode()).hexdigest()


def load_segment_cameras(segments: QuerySet[Any]) -> dict[str, Camera]:
    """Map the first file of each of `segments` to that segment's camera."""
    return {
        first_frame["file"]: from_dict(Camera, camera_values)
        for first_frame, camera_values in segments.values_list("plan__shots__0", "plan__camera")
    }
