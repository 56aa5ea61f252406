"""Date, locate and measure a stored sighting again, from its frames and polygons.

These functions modify a `Sighting` in memory only, so that they can run outside the write lock.
"""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

import numpy as np

from inspection.capture.footage import Footage
from inspection.capture.frame_types import OpenFile
from inspection.errors import InputError
from inspection.geometry.camera import Camera, RoadPlane
from inspection.measurement.shape import estimate_shape
from inspection.measurement.types import DepthMethod
from inspection.pipeline.remeasurement import remeasure_polygons
from inspection.pipeline.sighting_builder import compute_coordinates
from inspection.serialization import from_dict, to_dict
from webapp.potholes.ingest.storage import build_image_values, build_pose_values, build_shape_values
from webapp.potholes.models import DEPTH_FIELDS, Sighting
from webapp.potholes.review.corrections import build_road_plane

MAX_TIME_CHANGE = timedelta(minutes=10)
MAX_HEADING_CHANGE_DEG = 5.0
"""Within these limits the sun has not moved relative to the camera, so a depth stays valid."""


@dataclass(frozen=True)
class FrameSource:
    """A survey's frames, with the clock, GPS track and cameras of its latest run."""

    footage: Footage
    open_file: OpenFile
    cameras_by_file: Mapping[str, Camera]
    camera_name: str


def _set_values(sighting: Sighting, values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        setattr(sighting, name, value)


def update_geometry(sighting: Sighting, source: FrameSource) -> bool:
    """Update the time, camera, size and location of `sighting`; return whether it has a pose.

    Without a pose, it keeps its location, so that removing a GPS log takes no pothole off the map.
    """
    thumbnails = sighting.pictures.all()
    if not thumbnails or sighting.file not in source.cameras_by_file:
        return False
    thumbnail = thumbnails[0]
    polygon = np.array(thumbnail.outline, float)
    frame_info = source.footage.get_frame_info(sighting.file, sighting.video_s)
    sighting.seen_at = frame_info.taken_at or sighting.seen_at
    sighting.drive_s = frame_info.drive_s
    camera = source.cameras_by_file[sighting.file].apply_exif_hfov(thumbnail.hfov_deg)
    # A stereo detection's camera comes from its own image pair.
    has_new_camera = not sighting.stereo_confidence and to_dict(camera) != sighting.camera
    plane = RoadPlane(camera, *thumbnail.frame_size)
    if has_new_camera and (shape := estimate_shape(polygon, plane)):
        _set_values(sighting, build_shape_values(shape, camera))
        sighting.camera_name = source.camera_name
    if frame_info.pose is None:
        return False
    coordinates = compute_coordinates(
        polygon, build_road_plane(sighting, thumbnail), frame_info.pose
    )
    sighting.latitude, sighting.longitude = coordinates.latitude, coordinates.longitude
    _set_values(sighting, build_pose_values(frame_info.pose))
    return True


def _is_depth_outdated(sighting: Sighting, previous: Sighting) -> bool:
    if sighting.heading_deg is None or previous.heading_deg is None:
        has_turned = sighting.heading_deg != previous.heading_deg
    else:
        heading_change_deg = math.remainder(sighting.heading_deg - previous.heading_deg, 360)
        has_turned = abs(heading_change_deg) > MAX_HEADING_CHANGE_DEG
    return (
        has_turned
        or sighting.camera != previous.camera
        or abs(sighting.seen_at - previous.seen_at) > MAX_TIME_CHANGE
    )


def _scale_parallax_depth(sighting: Sighting, previous: Sighting) -> dict[str, Any]:
    """Return the depth values of `previous` for the camera height of `sighting`.

    Parallax needs adjacent frames, but its depth is proportional to the camera's height.
    """
    height_m, previous_height_m = (
        from_dict(Camera, item.camera).height_m for item in (sighting, previous)
    )
    values = {
        name: getattr(previous, name) * height_m / previous_height_m
        for name in ("depth_low_mm", "depth_mm", "depth_high_mm")
    }
    unchanged_names = ("depth_method", "flat", "holds_water")
    return values | {name: getattr(previous, name) for name in unchanged_names}


def update_depth(sighting: Sighting, previous: Sighting, source: FrameSource) -> None:
    """Update the depth and appearance of `sighting` if its geometry differs from `previous`."""
    if sighting.stereo_confidence or not _is_depth_outdated(sighting, previous):
        return
    thumbnails = sighting.pictures.all()
    plane = build_road_plane(sighting, thumbnails[0])
    with suppress(InputError):  # The depth is kept if a frame can no longer be decoded.
        frame_polygons = [
            (
                source.footage.get_frame_info(thumbnail.file, thumbnail.video_s),
                np.array(thumbnail.outline, float),
            )
            for thumbnail in thumbnails
            if thumbnail.frame_size == thumbnails[0].frame_size
        ]
        if shape := estimate_shape(frame_polygons[0][1], plane):
            measured = remeasure_polygons(frame_polygons, shape, plane, source.open_file)
            _set_values(sighting, build_image_values(measured))
    if previous.depth_method == DepthMethod.PARALLAX:
        _set_values(sighting, _scale_parallax_depth(sighting, previous))
    elif previous.holds_water:  # Parallax detects reflections that a single frame does not show.
        field_names = (*DEPTH_FIELDS, "paper_depth_mm")
        _set_values(sighting, {name: getattr(previous, name) for name in field_names})
