"""The frames for measuring parallax: those already decoded, and a few that are decoded for it."""

from collections.abc import Iterable, Sequence

import numpy as np

from inspection.capture.frame_reader import read_frames_between
from inspection.capture.frame_types import OpenFile
from inspection.capture.video.color_conversion import DecodedFrame
from inspection.geometry.camera import RoadPlane
from inspection.measurement.parallax import (
    MAX_RANGE_HEIGHTS,
    ParallaxResult,
    measure_parallax,
    needs_more_frames,
)
from inspection.measurement.road_alignment import is_visible
from inspection.measurement.types import PotholeCrop, RoadImage
from inspection.pipeline.segments import Segment

SAMPLED_FRAMES_PER_GAP = 80
"""One gap is decoded for this many sampled frames, which adds at most about 5% to a segment."""
MIN_APPROACH_M = 1.5
"""If a pothole stays in view for this distance, the frames after its best view are decoded."""


def build_road_images(
    frames: Iterable[tuple[float, DecodedFrame]], plane: RoadPlane
) -> tuple[RoadImage, ...]:
    """Copy the near road of each (`video_s`, frame), so that the frames can be released."""
    far_point_m = np.array([0, MAX_RANGE_HEIGHTS * plane.camera.height_m])
    bottom = round(plane.height * plane.camera.hood_line)
    top = int(np.nan_to_num(plane.to_pixels(far_point_m)[1]).clip(0, bottom))
    return tuple(
        RoadImage(frame.to_gray(plane.width)[top:bottom].copy(), (0, top), plane, video_s)
        for video_s, frame in frames
    )


class GapDecoder:
    """Decodes the frames that sampling skipped next to a pothole, within a segment's budget."""

    def __init__(self, segment: Segment, open_file: OpenFile) -> None:
        self._frame_infos = segment.frame_infos
        self._open_file = open_file
        self._remaining_gap_count = 1 + len(segment.frame_infos) // SAMPLED_FRAMES_PER_GAP

    def measure_parallax(
        self, crops: Sequence[PotholeCrop], images: Sequence[RoadImage]
    ) -> ParallaxResult | None:
        """Measure parallax in `images`; if that is inconclusive, decode a gap and try again."""
        result = measure_parallax(crops, images)
        if not needs_more_frames(result) or not images or not self._remaining_gap_count:
            return result
        if (gap_s := self._find_gap_s(crops[0], images)) is None:
            return result
        self._remaining_gap_count -= 1
        frames = read_frames_between(crops[0].frame_info.file, self._open_file, *gap_s)
        all_images = {
            image.video_s: image for image in (*build_road_images(frames, crops[0].plane), *images)
        }
        images = [all_images[video_s] for video_s in sorted(all_images)]
        return measure_parallax(crops[:1], images) or result

    def _find_gap_s(
        self, crop: PotholeCrop, images: Sequence[RoadImage]
    ) -> tuple[float, float] | None:
        """Return the times of `crop` and an adjacent sampled frame, if frames are missing there."""
        approached_m = crop.plane.to_road(crop.polygon) - (0, MIN_APPROACH_M)
        step = 1 if is_visible(images[0], approached_m).all() else -1
        index = self._frame_infos.index(crop.frame_info) + step
        if not 0 <= index < len(self._frame_infos):
            return None
        if (adjacent := self._frame_infos[index]).file != crop.frame_info.file:
            return None
        start_s, end_s = sorted((adjacent.video_s or 0.0, crop.frame_info.video_s or 0.0))
        inner_times_s = [image.video_s for image in images if start_s < image.video_s < end_s]
        has_gap = np.diff([start_s, *inner_times_s, end_s]).max() > (end_s - start_s) / 2
        return (start_s, end_s) if has_gap else None
