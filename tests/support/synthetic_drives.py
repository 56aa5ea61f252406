"""Surveys that run through the real jobs, with exact detections in place of the models.

The vehicle drives north at 10 m/s from `camera_files.ORIGIN`, and its camera points straight down.
"""

import io
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from unittest.mock import patch

import numpy as np

from inspection.capture.frame_types import FrameQuality
from inspection.detection.ensemble import EnsembleScores
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.self_calibration import MountEstimate, MountSource
from inspection.measurement.shape import estimate_shape
from inspection.pipeline import segments
from inspection.pipeline.sighting_builder import compute_coordinates
from inspection.serialization import to_dict
from inspection.sightings import FrameResult, SegmentResult, View
from tests.support import camera_files, factories
from webapp.jobs import leases, runner
from webapp.jobs.models import Queue
from webapp.jobs.registry import JobName
from webapp.surveys import lifecycle, uploads
from webapp.surveys.models import CameraProfile, Survey
from workers.surveys import commit_segment

TRUE_CAMERA = Camera(height_m=2, pitch_deg=90, hfov_deg=90, calibrated=True)
FRAME_SIZE = (96, 64)
SPEED_M_PER_S = 10
DURATION_S = 12
DAY_S = 86400

_video_numbers = count()


@dataclass(frozen=True)
class TruePothole:
    """A square pothole, 0 to 120 m north of the origin, and the confidence of its detection."""

    north_m: float
    east_m: float = 0.0
    side_m: float = 0.5
    confidence: float = 0.8


def build_log(day=0, log_error_s=0):
    """Build a GPX log that is correct for a survey whose `clock_offset_s` is `log_error_s`."""
    start_s = day * DAY_S + log_error_s
    return camera_files.build_gpx(
        range(day * DAY_S - 10, day * DAY_S + DURATION_S + 10),
        lambda second: (0, SPEED_M_PER_S * (second - start_s)),
    )


def create_drive(day=0, log_error_s=0, camera=TRUE_CAMERA):
    """Create an unstarted survey with its own camera profile, `day` days after `START`."""
    number = next(_video_numbers)
    profile = CameraProfile.objects.create(name=f"Van {number}", **to_dict(camera))
    survey = Survey.objects.create(name=f"Drive {number}", camera_profile=profile)
    # The number makes the bytes unique, so that the video is not a duplicate.
    start = camera_files.to_datetime(day * DAY_S)
    video = camera_files.build_video(DURATION_S, created=start, first=number)
    for name, content in {"drive.mp4": video, "drive.gpx": build_log(day, log_error_s)}.items():
        uploads.upload_file(survey, name, len(content), io.BytesIO(content).read)
    survey.files.filter(name="drive.mp4").update(starts_at=start)
    return survey


@cache
def _build_template():
    return factories.build_sighting()


def _detect_pothole(pothole, frame_info, camera):
    ahead_m = pothole.north_m - SPEED_M_PER_S * frame_info.video_s
    corners = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * pothole.side_m / 2
    polygon = RoadPlane(TRUE_CAMERA, *FRAME_SIZE).to_pixels(
        np.add(corners, (pothole.east_m, ahead_m))
    )
    plane, template = RoadPlane(camera, *FRAME_SIZE), _build_template()
    coordinates = frame_info.pose and compute_coordinates(polygon, plane, frame_info.pose)
    return replace(
        template,
        latitude=coordinates and coordinates.latitude,
        longitude=coordinates and coordinates.longitude,
        ensemble_scores=EnsembleScores(pothole.confidence, pothole.confidence, 0.8, 0.3, 0.3),
        shape=estimate_shape(polygon, plane),
        views=(View(frame_info, FRAME_SIZE, polygon, (0, 0, *FRAME_SIZE), template.views[0].jpeg),),
        camera=camera,
    )


def _build_segment_result(segment, potholes):
    frame_infos = segment.frame_infos
    positions_m = SPEED_M_PER_S * np.array([frame_info.video_s or 0 for frame_info in frame_infos])
    sightings = [
        _detect_pothole(pothole, frame_infos[index], segment.camera)
        for pothole in potholes
        if segment.is_owned_index(index := int(np.argmin(abs(positions_m - pothole.north_m))))
    ]
    owned_frame_infos = frame_infos[segment.owned_start_index : segment.owned_end_index]
    frame_results = [FrameResult(info, FrameQuality.USABLE, (0, 2)) for info in owned_frame_infos]
    return SegmentResult(tuple(sightings), tuple(frame_results))


def run_next_job(potholes=()):
    """Run one queued job, in which a segment detects `potholes`; return False if there is none."""
    attempt = leases.claim_next_job(Queue.GENERAL, "tests") or leases.claim_next_job(
        Queue.INFERENCE, "tests"
    )
    if attempt is None:
        return False
    if attempt.job.function == JobName.PROCESS_SEGMENT:
        survey = Survey.objects.get(pk=attempt.job.arguments["survey_id"])
        segment = survey.run_segments.get(job=attempt.job)
        result = _build_segment_result(segment.load_plan(), potholes)
        commit_segment(attempt, survey, segment, result)
    else:
        # The frames show no road, so there is no mount or hood to estimate.
        with patch.multiple(
            segments,
            estimate_mount=lambda _clip, _open, camera, _: MountEstimate(camera, MountSource.GIVEN),
            apply_detected_hood_line=lambda camera, *_: camera,
        ):
            runner._run_attempt(attempt)
    return True


def finish_jobs(potholes=()):
    while run_next_job(potholes):
        pass


def process_drive(survey, potholes, **settings):
    """Apply `settings` to `survey`, then process it to the end, detecting `potholes`."""
    if settings:
        Survey.objects.filter(pk=survey.pk).update(**settings)
    lifecycle.start_survey(survey)
    finish_jobs(potholes)
    survey.refresh_from_db()
    return survey


def get_north_m(located_row):
    return float(camera_files.lon_lat_to_offset(located_row)[1])
