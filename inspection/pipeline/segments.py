"""Split a survey into segments that can be processed independently, on any worker."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated

import numpy as np

from inspection.capture.footage import Footage
from inspection.capture.frame_sampling import sample_frames
from inspection.capture.frame_types import FrameInfo, OpenFile
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.ego_motion import compute_distance_traveled_m
from inspection.geometry.hood import apply_detected_hood_line
from inspection.geometry.road_roi import DEFAULT_ROI_LENGTH_M, MAX_ROI_LENGTH_M, build_road_roi
from inspection.geometry.self_calibration import (
    CameraOverrides,
    MountSource,
    apply_hand_held_pitch,
    estimate_mount,
)
from inspection.serialization import Key, serializable

SPACING_M = 4.5
UNCALIBRATED_SPACING_M = 2.5
THOROUGH_SPACING_M = 1.0
SPACING_FRACTION_OF_ROI = SPACING_M / DEFAULT_ROI_LENGTH_M
ROI_OVERLAP_M = 1.0
ASSUMED_SPEED_M_PER_S = 20.0
"""Without a GPS track, frames are sampled for this speed."""
HAND_HELD_SPACING_S = 0.25
MAX_OWNED_FRAMES = 200
CONTEXT_FRAME_COUNT = 6
SLOW_CONTEXT_S = 6.0
"""Context for video that may be at walking pace, where a pothole stays in view this long."""


@serializable
@dataclass(frozen=True)
class Segment:
    """A range of sampled frames. Adjacent segments overlap by their context frames.

    A pothole belongs to the segment that owns the last frame in which it was detected.
    """

    camera: Annotated[Camera, Key("camera")]
    roi_length_m: Annotated[float, Key("band_m")] = DEFAULT_ROI_LENGTH_M
    """The length of road in each frame's ROI."""
    thorough: Annotated[bool, Key("thorough")] = False
    """Whether Mask R-CNN sees every view of a candidate, or only the best."""
    hand_held: Annotated[bool, Key("hand_held")] = False
    """If true, detections that are static in the image are kept, not dropped as lens artifacts."""
    frame_infos: Annotated[tuple[FrameInfo, ...], Key("shots")] = ()
    owned_start_index: Annotated[int, Key("owned_from")] = 0
    owned_end_index: Annotated[int, Key("owned_to")] = 0
    """Exclusive end index of the owned range of `frame_infos`."""
    mount_source: Annotated[MountSource, Key("mount_source")] = MountSource.GIVEN
    has_gps_mismatch: Annotated[bool, Key("gps_mismatch")] = False
    """If true, the GPS speed contradicts the image motion, and is not used for tracking."""

    @property
    def searches_full_frame(self) -> bool:
        """Whether the pitch is too uncertain to limit detection to the ROI."""
        return self.mount_source in (MountSource.HAND_HELD, MountSource.UNKNOWN)

    @property
    def tracks_by_gps(self) -> bool:
        """Whether the GPS track, where there is one, predicts the motion in the image."""
        return not (self.hand_held or self.has_gps_mismatch)

    def is_owned_index(self, index: int) -> bool:
        return self.owned_start_index <= index < self.owned_end_index


def split_into_segments(
    frame_infos: list[FrameInfo], context_frame_count: int, template: Segment
) -> list[Segment]:
    segment_count = -(-len(frame_infos) // MAX_OWNED_FRAMES)
    segments = []
    for segment_index in range(segment_count):
        start, end = (
            len(frame_infos) * boundary // segment_count
            for boundary in (segment_index, segment_index + 1)
        )
        context_start = max(0, start - context_frame_count)
        segment_frames = tuple(frame_infos[context_start : end + context_frame_count])
        segments.append(
            replace(
                template,
                frame_infos=segment_frames,
                owned_start_index=start - context_start,
                owned_end_index=end - context_start,
            )
        )
    return segments


def _compute_spacing_m(plane: RoadPlane, thorough: bool) -> float:
    """Return the frame spacing, reduced for a steep camera whose ROI is short."""
    default_spacing_m = SPACING_M if plane.camera.calibrated else UNCALIBRATED_SPACING_M
    near_m, far_m = build_road_roi(plane).range_m
    return min(
        THOROUGH_SPACING_M if thorough else default_spacing_m,
        SPACING_FRACTION_OF_ROI * (far_m - near_m),
    )


def _compute_roi_length_m(frame_infos: list[FrameInfo]) -> float:
    """Return an ROI length that leaves no gap between consecutive frames at a low frame rate."""
    step_m = np.percentile(
        [0, *(compute_distance_traveled_m(*pair) or 0 for pair in pairwise(frame_infos))], 90
    )
    return float(np.clip(round(step_m + ROI_OVERLAP_M, 1), DEFAULT_ROI_LENGTH_M, MAX_ROI_LENGTH_M))


def _plan_video_segments(
    footage: Footage,
    open_file: OpenFile,
    camera: Camera,
    thorough: bool,
    camera_overrides: CameraOverrides,
) -> list[Segment]:
    """Plan the segments for the videos of one camera."""
    longest_clip = max(footage.clips, key=lambda clip: clip.video.real_duration_s)
    mount = estimate_mount(longest_clip, open_file, camera, camera_overrides)
    is_pitch_known = mount.source in (MountSource.GIVEN, MountSource.ESTIMATED)
    camera = apply_detected_hood_line(mount.camera, footage.clips, open_file, is_pitch_known)
    spacing_m = _compute_spacing_m(
        RoadPlane(camera, longest_clip.video.width, longest_clip.video.height), thorough
    )
    template = Segment(
        camera,
        thorough=thorough,
        hand_held=mount.source is MountSource.HAND_HELD,
        mount_source=mount.source,
        has_gps_mismatch=mount.has_gps_mismatch,
    )
    spacing_s = HAND_HELD_SPACING_S if template.hand_held else spacing_m / ASSUMED_SPEED_M_PER_S
    frame_infos = sample_frames(
        footage,
        open_file,
        spacing_m=spacing_m if template.tracks_by_gps else None,
        spacing_s=spacing_s,
    )
    context_frame_count = round(
        CONTEXT_FRAME_COUNT * SPACING_M / max(spacing_m, THOROUGH_SPACING_M)
    )
    if mount.is_slow and not (template.tracks_by_gps and longest_clip.track):
        context_frame_count = min(round(SLOW_CONTEXT_S / spacing_s), MAX_OWNED_FRAMES // 4)
    template = replace(template, roi_length_m=_compute_roi_length_m(frame_infos))
    return split_into_segments(frame_infos, context_frame_count, template)


def plan_segments(
    footage: Footage,
    open_file: OpenFile,
    camera: Camera,
    thorough: bool = False,
    camera_overrides: CameraOverrides | None = None,
) -> list[Segment]:
    """Plan the segments of `footage`.

    If `camera` is uncalibrated, extrinsics are estimated for each source camera, except for the
    values in `camera_overrides`.
    """
    camera_overrides = camera_overrides or {}
    segments: list[Segment] = []
    for camera_name in dict.fromkeys(clip.video.camera for clip in footage.clips):
        clips = tuple(clip for clip in footage.clips if clip.video.camera == camera_name)
        videos = replace(footage, clips=clips, photos=())
        segments += _plan_video_segments(videos, open_file, camera, thorough, camera_overrides)
    photos = [frame_info for frame_info in footage.photos if not frame_info.depth_source]
    # If video frames outnumber the photos, the calibration applies to the video camera only.
    is_calibration_for_video = camera.calibrated and sum(
        len(segment.frame_infos) for segment in segments
    ) > len(photos)
    photo_camera = (
        apply_hand_held_pitch(Camera(), {})
        if is_calibration_for_video
        else apply_hand_held_pitch(camera, camera_overrides)
    )
    if "hfov_deg" in camera_overrides and not is_calibration_for_video:
        photos = [replace(frame_info, hfov_deg=None) for frame_info in photos]
    segments += split_into_segments(
        photos, CONTEXT_FRAME_COUNT, Segment(photo_camera, thorough=thorough)
    )
    return segments + split_into_segments(
        [photo for photo in footage.photos if photo.depth_source], 0, Segment(camera)
    )


def map_files_to_cameras(
    footage: Footage, cameras_by_first_file: Mapping[str, Camera]
) -> dict[str, Camera]:
    """Map each file to the camera model of its source camera.

    `cameras_by_first_file` maps each segment's first file to that segment's camera.
    """
    sources: dict[str, object] = {clip.name: clip.video.camera for clip in footage.clips}
    sources |= {frame_info.file: bool(frame_info.depth_source) for frame_info in footage.photos}
    cameras_by_source = {
        sources.get(file): camera for file, camera in cameras_by_first_file.items()
    }
    return {
        file: cameras_by_source[source]
        for file, source in sources.items()
        if source in cameras_by_source
    }
