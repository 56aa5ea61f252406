"""Group video chapters and consecutive dashcam files into continuous recordings."""

import math
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

import numpy as np

from inspection.capture.timestamps import (
    TIMESTAMP_TOLERANCE_S,
    CameraTimestamp,
    TimestampAnchor,
    parse_path,
)
from inspection.capture.video.metadata import VideoMetadata

GOPRO_NAME_PATTERN = re.compile(r"G(?:OPR|[PHXS](\d\d))(\d{4})", re.IGNORECASE)


@dataclass(eq=False)
class Recording:
    videos: list[VideoMetadata]
    offsets_s: list[float]
    """Start time of each video, in real seconds after the start of the first."""
    timestamp: CameraTimestamp | None
    """The first video's timestamp, with its anchors narrowed by the later videos."""

    @property
    def real_duration_s(self) -> float:
        return self.offsets_s[-1] + self.videos[-1].real_duration_s

    @property
    def gps_start_s(self) -> float | None:
        starts_s = [
            video.gps_start_s - offset_s
            for video, offset_s in zip(self.videos, self.offsets_s, strict=True)
            if video.gps_start_s is not None
        ]
        return float(np.median(starts_s)) if starts_s else None


def group_recordings(
    videos: Iterable[VideoMetadata], names_with_log: Collection[str]
) -> list[Recording]:
    """Group `videos` into recordings, in chronological order.

    `names_with_log` holds the names of the videos that have a GPS log with the same stem.
    """
    recordings: list[Recording] = []
    latest_by_camera: dict[str, Recording] = {}
    for video in sorted(videos, key=_get_sort_key):
        previous_recording = latest_by_camera.get(video.camera)
        if previous_recording and _try_append_video(previous_recording, video, names_with_log):
            continue
        timestamp = _get_timestamp(video)
        if timestamp and _parse_chapter_number(video):
            # A later chapter may repeat the first chapter's timestamp, which is not its own start.
            last_video = previous_recording.videos[-1] if previous_recording else None
            is_repeated = (
                last_video is not None
                and _parse_recording_id(last_video) == _parse_recording_id(video)
                and last_video.timestamp == video.timestamp
            )
            timestamp = (
                None if is_repeated else replace(timestamp, anchors=(TimestampAnchor.START,))
            )
        latest_by_camera[video.camera] = Recording([video], [0.0], timestamp)
        recordings.append(latest_by_camera[video.camera])
    return recordings


def _get_timestamp(video: VideoMetadata) -> CameraTimestamp | None:
    if video.timestamp is None and video.gps_start_s is not None:
        return CameraTimestamp(video.gps_start_s, anchors=(TimestampAnchor.START,))
    return video.timestamp


def _parse_chapter_number(video: VideoMetadata) -> int | None:
    """Parse the chapter of a GoPro name: GH020007 follows GH010007, and GP010007 GOPR0007."""
    match = GOPRO_NAME_PATTERN.fullmatch(parse_path(video.name).stem)
    return None if match is None else int(match[1] or 0) + 1


def _parse_recording_id(video: VideoMetadata) -> str:
    return parse_path(video.name).stem[4:] if _parse_chapter_number(video) else ""


def _split_name(video: VideoMetadata) -> list[str]:
    """Split the name of `video` into alternating text and digit parts."""
    return re.split(r"(\d+)", video.name.lower())


def _get_sort_key(video: VideoMetadata) -> tuple[float, str, int, list[str]]:
    timestamp = _get_timestamp(video)
    natural_sort_key = [part.zfill(20) for part in _split_name(video)]
    return (
        timestamp.time_s if timestamp else math.inf,
        _parse_recording_id(video),
        _parse_chapter_number(video) or 0,
        natural_sort_key,
    )


def _try_append_video(
    recording: Recording, video: VideoMetadata, names_with_log: Collection[str]
) -> bool:
    """Append `video` if it continues `recording`, and return whether it was appended."""
    last_video = recording.videos[-1]
    offset_s: float | None
    chapter = _parse_chapter_number(video)
    if chapter and _parse_recording_id(last_video) == _parse_recording_id(video):
        is_next_chapter = _parse_chapter_number(last_video) == chapter - 1
        offset_s = (
            recording.real_duration_s
            if is_next_chapter
            else _compute_timestamp_offset_s(recording, video)
        )
    elif _get_timestamp(last_video) == _get_timestamp(video) and not chapter:
        has_gps = any(
            candidate.fixes or candidate.name in names_with_log for candidate in (last_video, video)
        )
        offset_s = (
            recording.real_duration_s
            if _has_consecutive_names(last_video, video) and not has_gps
            else None
        )
    else:
        offset_s = _compute_timestamp_offset_s(recording, video)
    if offset_s is not None:
        recording.videos.append(video)
        recording.offsets_s.append(offset_s)
    return offset_s is not None


def _has_consecutive_names(last_video: VideoMetadata, video: VideoMetadata) -> bool:
    previous_parts, current_parts = _split_name(last_video), _split_name(video)
    changes = [
        pair for pair in zip(previous_parts, current_parts, strict=False) if pair[0] != pair[1]
    ]
    if len(previous_parts) != len(current_parts) or len(changes) != 1:
        return False
    return all(map(str.isdecimal, changes[0])) and int(changes[0][1]) == int(changes[0][0]) + 1


def _compute_timestamp_offset_s(recording: Recording, video: VideoMetadata) -> float | None:
    first_timestamp, timestamp = recording.timestamp, _get_timestamp(video)
    if first_timestamp is None or timestamp is None:
        return None
    interval_s = timestamp.time_s - first_timestamp.time_s
    offsets_s: dict[TimestampAnchor, float] = {
        TimestampAnchor.START: interval_s,
        TimestampAnchor.END: interval_s
        + recording.videos[0].real_duration_s
        - video.real_duration_s,
    }
    gaps_s = {
        anchor: abs(offsets_s[anchor] - recording.real_duration_s)
        for anchor in first_timestamp.anchors
        if offsets_s[anchor] > recording.offsets_s[-1]
    }
    anchors = tuple(anchor for anchor, gap_s in gaps_s.items() if gap_s <= TIMESTAMP_TOLERANCE_S)
    if not anchors:
        return None
    # Files of unequal duration reveal whether the timestamp marks the start or the end.
    recording.timestamp = replace(first_timestamp, anchors=anchors)
    anchor = min(anchors, key=gaps_s.__getitem__)
    return recording.real_duration_s if gaps_s[anchor] < 0.99 else offsets_s[anchor]
