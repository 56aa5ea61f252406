"""Create and measure sightings from polygons that a user draws on a frame."""

import numpy as np

from inspection import sightings as pipeline
from inspection.capture.frame_types import FrameInfo
from inspection.detection.ensemble import EnsembleScores
from inspection.errors import InputError
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.depth import estimate_depth
from inspection.measurement.types import PotholeCrop
from inspection.pipeline.segments import map_files_to_cameras
from inspection.pipeline.sighting_builder import build_sighting
from inspection.serialization import to_dict
from inspection.thumbnails import build_view
from webapp.accounts.models import User
from webapp.core.isolation import read_image
from webapp.potholes.ingest.location_checks import check_no_duplicate
from webapp.potholes.ingest.storage import store_sightings
from webapp.potholes.models import SIZE_FIELDS, ActionCode, EntryKind, Pothole, Status
from webapp.potholes.review.audit import ChangeSet, open_change_set
from webapp.potholes.review.corrections import (
    PolygonPoints,
    check_polygon_on_road,
    check_self_intersections,
    measure_polygon,
)
from webapp.ranking.selectors import get_active_ensemble_config
from webapp.surveys.footage import load_segment_cameras, load_survey_footage
from webapp.surveys.models import Survey
from webapp.surveys.originals import build_file_opener


def _build_manual_sighting(
    frame: np.ndarray, frame_info: FrameInfo, polygon: PolygonPoints, camera: Camera
) -> pipeline.Sighting:
    plane = RoadPlane(camera.apply_exif_hfov(frame_info.hfov_deg), frame.shape[1], frame.shape[0])
    shape = measure_polygon(polygon, plane)
    points = np.array(polygon, float)
    crop = PotholeCrop(frame, (0, 0), points, plane, frame_info)
    return build_sighting(
        crop,
        shape=shape,
        depth=estimate_depth([crop]),
        views=[build_view(frame, points, frame_info)],
        ensemble_scores=EnsembleScores(0, 0, 0, 0, 0),
        model_names="",
    )


def add_from_frame(
    user: User,
    survey: Survey,
    file: str,
    video_s: float | None,
    polygon: PolygonPoints,
    drawn_width: float | None = None,
    note: str = "",
    is_confirmed: bool = False,
    offer_nearby: bool = False,
) -> ChangeSet:
    """Create a confirmed pothole from `polygon`, measured and geolocated like a detection.

    Unless `is_confirmed`, query a doubtful outline and, with `offer_nearby`, a likely duplicate.
    """
    footage = load_survey_footage(survey)
    frame_info = next((photo for photo in footage.photos if photo.file == file), None)
    if frame_info is None and file not in [clip.name for clip in footage.clips]:
        raise InputError(f"{survey} has no video or photo called {file}.")
    frame_info = frame_info or footage.get_frame_info(file, video_s or 0)
    frame = read_image(file, build_file_opener(survey), frame_info.video_s)
    if drawn_width:
        scaled_polygon = np.multiply(polygon, frame.shape[1] / drawn_width)
        polygon = scaled_polygon.clip(0, frame.shape[1::-1]).tolist()
    check_self_intersections(polygon)
    cameras_by_file = map_files_to_cameras(footage, load_segment_cameras(survey.segments.all()))
    sighting = _build_manual_sighting(
        frame, frame_info, polygon, cameras_by_file.get(file, survey.camera)
    )
    assert sighting.camera is not None
    check_polygon_on_road(polygon, RoadPlane(sighting.camera, *frame.shape[1::-1]), is_confirmed)
    if offer_nearby and not is_confirmed:
        check_no_duplicate(sighting.latitude, sighting.longitude)
    size_values = {name: to_dict(sighting.shape)[name] for name in SIZE_FIELDS}
    with open_change_set(ActionCode.ADD_FROM_FRAME, "Added from a frame", user) as change_set:
        pothole = change_set.add_pothole(Pothole(status=Status.CONFIRMED, **size_values))
        pothole.judged = store_sightings(survey, None, [sighting], get_active_ensemble_config())[0]
        pothole.sightings.add(pothole.judged)
        if note:
            change_set.add_entry(pothole, EntryKind.NOTE, {"note": note})
    return change_set
