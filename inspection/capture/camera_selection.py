"""Identify the clips of secondary cameras by their times, positions and optical flow."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

from inspection.capture.file_reports import FileKind, FileReport, FileStatus
from inspection.capture.frame_types import OpenFile
from inspection.capture.gps.vehicles import MAX_SEPARATION_M
from inspection.capture.sync.clips import Clip
from inspection.capture.timestamps import parse_path
from inspection.capture.view_direction import ViewDirection, estimate_view_direction
from inspection.wgs84 import WGS84_GEOD

MIN_DRIVING_SPEED_M_S = 2.5
"""Below this speed, a receding road may mean reversing or walking backward."""
TIME_SAMPLE_COUNT = 50
COVERAGE_SAMPLES_PER_S = 4
MIN_REDUNDANT_FRACTION = 0.8
"""Minimum fraction of a clip that better clips must cover for it to be skipped."""
MIN_SECONDARY_FRACTION = 0.3
"""The same fraction, for a clip that does not face forward where the better clips do."""
MAX_CHANNEL_SKEW_S = 2.0
"""Maximum difference in timestamp or duration between the files of one multichannel camera."""
MAX_CHANNEL_COUNT = 8
SERIES_SAMPLE_COUNT = 3
"""Number of clips decoded from a series of similar files, unless one of them faces backward."""
REAR_VIEW_MESSAGE = (
    "From a rear camera: the road flows away from it. Only a forward view is examined."
)


def find_secondary_clips(clips: Sequence[Clip], open_file: OpenFile) -> list[FileReport]:
    """Return a report for each clip that faces backward, or that a better clip makes redundant."""
    selector = _CameraSelector(clips, open_file)
    return [
        FileReport(name, FileStatus.SKIPPED, reason, FileKind.VIDEO)
        for name, reason in selector.find_skip_reasons().items()
    ]


class _CameraSelector:
    def __init__(self, clips: Sequence[Clip], open_file: OpenFile) -> None:
        self._clips = clips
        self._open_file = open_file
        self._get_direction = cache(self._estimate_direction)

    def find_skip_reasons(self) -> dict[str, str]:
        reasons = dict.fromkeys((clip.name for clip in self._find_rear_clips()), REAR_VIEW_MESSAGE)
        concurrent_clips = _find_concurrent_clips(
            [clip for clip in self._clips if clip.name not in reasons]
        )
        intact_clips: set[Clip] = set()
        for clip in sorted(concurrent_clips, key=self._get_preference, reverse=True):
            better_clips = [other for other in concurrent_clips[clip] if other in intact_clips]
            if better_clips and self._is_redundant(clip, better_clips):
                reasons[clip.name] = (
                    f"Recorded at the same time as {better_clips[0].name}, so it is another "
                    "camera's view or a copy. The road counts once."
                )
            elif not clip.video.corruption_message:
                intact_clips.add(clip)
        return reasons

    def _find_rear_clips(self) -> list[Clip]:
        clips_by_series = defaultdict(list)
        for clip in self._clips:
            if _find_driving_times_s(clip).size:
                name_pattern = "".join(
                    char for char in str(parse_path(clip.name)) if char.isalpha()
                )
                clips_by_series[clip.video.camera, name_pattern].append(clip)
        return [
            clip
            for series in clips_by_series.values()
            if ViewDirection.BACKWARD in map(self._get_direction, series[:SERIES_SAMPLE_COUNT])
            for clip in series
            if self._get_direction(clip) is ViewDirection.BACKWARD
        ]

    def _estimate_direction(self, clip: Clip) -> ViewDirection:
        times_s = _find_driving_times_s(clip)
        return estimate_view_direction(
            clip.name, self._open_file, times_s if times_s.size else _sample_times_s(clip)
        )

    def _get_preference(self, clip: Clip) -> tuple[bool, int, bool, int]:
        return (
            self._get_direction(clip) is ViewDirection.FORWARD,
            _count_pixels(clip),
            bool(clip.video.fixes),
            round(clip.video.real_duration_s),
        )

    def _is_redundant(self, clip: Clip, better_clips: list[Clip]) -> bool:
        direction = self._get_direction(clip)
        forward_clips = [
            other for other in better_clips if self._get_direction(other) is ViewDirection.FORWARD
        ]
        is_secondary = bool(forward_clips) and direction is not ViewDirection.FORWARD
        min_fraction = MIN_SECONDARY_FRACTION if is_secondary else MIN_REDUNDANT_FRACTION
        if direction is ViewDirection.FORWARD:
            # An uncovered interval longer than the channel skew shows unique road.
            min_fraction = max(min_fraction, 1 - MAX_CHANNEL_SKEW_S / clip.video.real_duration_s)
        # Without a forward view or more pixels, nothing shows which clip is the main camera's.
        main_clips = forward_clips or [
            other for other in better_clips if _count_pixels(other) > _count_pixels(clip)
        ]
        if _compute_covered_fraction(clip, main_clips) >= min_fraction:
            return True
        # Chapters can repeat a timestamp, and so can two vehicles: more evidence is required.
        return any(
            direction is ViewDirection.BACKWARD
            or (clip.track is None and _count_pixels(clip) < _count_pixels(other))
            or (clip.track is None and is_secondary and not _is_same_recording(clip, other))
            for other in forward_clips
            if _has_same_timestamp(clip, other)
        )


def _find_concurrent_clips(clips: Sequence[Clip]) -> dict[Clip, list[Clip]]:
    """Map each clip to the clips that overlap it on a track, or that have its timestamp."""
    concurrent_clips: dict[Clip, list[Clip]] = defaultdict(list)
    # Undated clips all start at 0, which does not make them simultaneous.
    located_clips = sorted(
        (clip for clip in clips if clip.track and clip.has_date), key=_get_utc_start_s
    )
    pairs = []
    for index, clip in enumerate(located_clips):
        # Consecutive dashcam files overlap by a second or two.
        margin_s = min(MAX_CHANNEL_SKEW_S, clip.video.real_duration_s / 4)
        end_s = _get_utc_start_s(clip) + clip.video.real_duration_s - margin_s
        for other in located_clips[index + 1 :]:
            if _get_utc_start_s(other) >= end_s:
                break
            pairs.append((clip, other))
    timestamped_clips = sorted((clip for clip in clips if clip.video.timestamp), key=_get_camera_s)
    same_timestamp_pairs = (
        (clip, other)
        for index, clip in enumerate(timestamped_clips)
        for other in timestamped_clips[index + 1 : index + MAX_CHANNEL_COUNT]
        if _has_same_timestamp(clip, other)
    )
    for clip, other in chain(pairs, same_timestamp_pairs):
        concurrent_clips[clip].append(other)
        concurrent_clips[other].append(clip)
    return concurrent_clips


def _compute_covered_fraction(clip: Clip, other_clips: list[Clip]) -> float:
    """Return the located fraction of `clip` during which one of `other_clips` is beside it."""
    sample_count = max(
        TIME_SAMPLE_COUNT, round(COVERAGE_SAMPLES_PER_S * clip.video.real_duration_s)
    )
    video_s = _sample_times_s(clip, sample_count)
    poses = clip.interpolate_poses(video_s)
    utc_s = _get_utc_start_s(clip) + clip.video.to_real_time_s(video_s)
    is_covered = np.zeros(len(video_s), bool)
    for other in other_clips:
        if other.track:
            elapsed_s = utc_s - _get_utc_start_s(other)
            other_poses = other.track.interpolate_poses(other.start_s + elapsed_s)
            *_, distances_m = WGS84_GEOD.inv(
                poses[:, 1], poses[:, 0], other_poses[:, 1], other_poses[:, 0]
            )
            is_recording = (elapsed_s >= 0) & (elapsed_s <= other.video.real_duration_s)
            is_covered |= is_recording & (distances_m <= MAX_SEPARATION_M)
    return float(is_covered.sum() / max(1, np.isfinite(poses[:, 0]).sum()))


def _sample_times_s(clip: Clip, sample_count: int = TIME_SAMPLE_COUNT) -> np.ndarray:
    return np.linspace(0, clip.video.duration_s, sample_count + 2)[1:-1]


def _find_driving_times_s(clip: Clip) -> np.ndarray:
    video_s = _sample_times_s(clip)
    distances_m = np.diff(clip.interpolate_poses(video_s)[:, 3])
    elapsed_s = np.diff(clip.video.to_real_time_s(video_s))
    return video_s[:-1][distances_m > MIN_DRIVING_SPEED_M_S * elapsed_s]


def _has_same_timestamp(clip: Clip, other: Clip) -> bool:
    return (
        abs(_get_camera_s(clip) - _get_camera_s(other)) <= MAX_CHANNEL_SKEW_S
        and abs(clip.video.duration_s - other.video.duration_s) <= MAX_CHANNEL_SKEW_S
    )


def _is_same_recording(clip: Clip, other: Clip) -> bool:
    """Return whether the clips are sequential parts of one recording."""
    interval_s = clip.start_s - other.start_s
    return abs(interval_s - (clip.drive_s - other.drive_s)) < 1e-3


def _get_camera_s(clip: Clip) -> float:
    return clip.video.timestamp.time_s if clip.video.timestamp else np.nan


def _get_utc_start_s(clip: Clip) -> float:
    return clip.start_s + clip.utc_correction_s


def _count_pixels(clip: Clip) -> int:
    return clip.video.width * clip.video.height
