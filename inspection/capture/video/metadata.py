"""Read a video's dimensions, duration, timestamp and GPS fixes, without decoding it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import BinaryIO, Self

import av
import numpy as np
from av.container import InputContainer
from av.video.stream import VideoStream

from inspection.capture import file_io
from inspection.capture.file_io import get_stream_size
from inspection.capture.file_types import FileType, detect_file_type
from inspection.capture.gps.embedded import parse_location_tag
from inspection.capture.gps.fixes import Fixes
from inspection.capture.mp4_boxes import (
    find_boxes,
    has_swapped_axes,
)
from inspection.capture.timestamps import CameraTimestamp, parse_video_timestamp
from inspection.capture.video.container import (
    get_pixel_aspect_ratio,
    iter_packets,
    open_video,
    read_tags,
)
from inspection.capture.video.embedded_gps import read_embedded_fixes
from inspection.capture.video.frame_index import read_frame_index
from inspection.capture.video.projection import is_spherical_video
from inspection.errors import InputError, check_limit

LIVE_PHOTO_TAG_PREFIXES = (
    "com.apple.quicktime.live-photo",
    "com.apple.quicktime.content.identifier",
)


@dataclass(frozen=True, eq=False)
class VideoMetadata:
    name: str
    duration_s: float
    """Playback duration."""
    width: int
    height: int
    """Upright dimensions, in square pixels."""
    camera: str
    """Camera signature, equal for files that may come from the same camera."""
    timestamp: CameraTimestamp | None
    time_scale: float
    """Real seconds per playback second: above 1 for time-lapse, below 1 for slow motion."""
    location_fixes: Fixes
    """The single location that a phone stores, if any."""
    fixes: Fixes | None = None
    """Fixes synchronized with playback time; never empty."""
    gps_error_message: str = ""
    corruption_message: str = ""
    is_spherical: bool = False
    has_live_photo_tag: bool = False

    @property
    def real_duration_s(self) -> float:
        return float(self.to_real_time_s(np.array(self.duration_s)))

    def to_real_time_s(self, video_s: np.ndarray) -> np.ndarray:
        """Convert playback times `video_s` to real seconds since the start of the video."""
        if self._time_lapse_mapping is None:
            return video_s * self.time_scale
        playback_s, real_time_s = self._time_lapse_mapping
        scale = real_time_s[-1] / (playback_s[-1] - playback_s[0])
        extrapolated_s = video_s - video_s.clip(playback_s[0], playback_s[-1])
        return (
            np.interp(video_s, playback_s, real_time_s) + (playback_s[0] + extrapolated_s) * scale
        )

    @cached_property
    def gps_start_s(self) -> float | None:
        """Start time of the video, by the timestamps of its own GPS fixes."""
        if not (self.fixes and (timestamped_fixes := self.fixes.timestamped_fixes)):
            return None
        return float(
            np.median(timestamped_fixes.time_s - self.to_real_time_s(timestamped_fixes.video_s))
        )

    def replace_fixes(self, fixes: Fixes) -> Self:
        return replace(self, fixes=fixes, gps_error_message="")

    @cached_property
    def _time_lapse_mapping(self) -> tuple[np.ndarray, np.ndarray] | None:
        """Playback and real times, if the fixes indicate a time-lapse, whose rate may vary."""
        if not self.fixes or len(timestamped_fixes := self.fixes.timestamped_fixes) < 3:
            return None
        real_time_s = np.maximum.accumulate(timestamped_fixes.time_s) - timestamped_fixes.time_s[0]
        # The median rate over four quarters is robust to a single clock jump.
        quartile_indices = np.unique(np.linspace(0, len(timestamped_fixes) - 1, 5).astype(int))
        scale = np.median(
            np.diff(real_time_s[quartile_indices])
            / np.diff(timestamped_fixes.video_s[quartile_indices])
        )
        if real_time_s[-1] < 5 or scale <= 0 or 0.7 < scale / self.time_scale < 1.4:
            return None
        real_time_s, first_indices = np.unique(real_time_s, return_index=True)
        return timestamped_fixes.video_s[first_indices], real_time_s


def read_video_metadata(
    name: str, stream: BinaryIO, time_scale: float | None = None
) -> VideoMetadata:
    """Read the metadata in `stream`. `time_scale` applies if the file specifies none."""
    size = get_stream_size(stream)
    is_mp4 = detect_file_type(stream) is FileType.MP4
    if is_mp4 and not any(find_boxes(stream, "moov")):
        raise InputError(
            "Incomplete recording: it has no index, as happens when the power is cut or a copy "
            "is interrupted."
        )
    with open_video(stream) as (container, video):
        if not (video.cctx.width and (first_packet := next(iter_packets(container, video), None))):
            raise InputError("Incomplete recording: it holds no frames.")
        is_spherical = is_spherical_video(name, video, first_packet)
        tags = read_tags(container, video)
        duration_s = _get_duration_s(container, video)
        width, height = round(video.cctx.width * get_pixel_aspect_ratio(video)), video.cctx.height
        if is_mp4 and has_swapped_axes(stream, video.index):
            width, height = height, width
        time_scale = _parse_time_scale(tags, video) or time_scale or 1.0
        corruption_message = _describe_truncation(video, size) if is_mp4 else ""
    if not duration_s:
        duration_s = float(read_frame_index(stream).video_s.max(initial=0))
    check_limit(duration_s / 3600, file_io.MAX_VIDEO_S / 3600, "hours")
    timestamp = parse_video_timestamp(name, tags, duration_s * time_scale)
    camera = f"{width}x{height} {tags.get('major_brand')} {tags.get('com.apple.quicktime.model')}"
    location_fixes = parse_location_tag(tags, timestamp)
    metadata = VideoMetadata(
        name=name,
        duration_s=duration_s,
        width=width,
        height=height,
        camera=camera,
        timestamp=timestamp,
        time_scale=time_scale,
        location_fixes=location_fixes,
        corruption_message=corruption_message,
        is_spherical=is_spherical,
        has_live_photo_tag=any(key.startswith(LIVE_PHOTO_TAG_PREFIXES) for key in tags),
    )
    try:
        fixes = read_embedded_fixes(name, stream, duration_s, timestamp)
    except InputError as error:
        return replace(metadata, gps_error_message=str(error))
    if fixes is None:
        return metadata
    if not fixes:
        # Without a GPS lock, the location tag is stale too.
        return replace(
            metadata, location_fixes=fixes, gps_error_message="The camera's GPS never had a lock."
        )
    return metadata.replace_fixes(fixes)


def _get_duration_s(container: InputContainer, video: VideoStream) -> float:
    if video.duration and video.time_base:
        return max(0.0, float(video.duration * video.time_base))
    return max(0.0, (container.duration or 0) / av.time_base)


def _parse_time_scale(tags: dict[str, str], video: VideoStream) -> float | None:
    """Return the time scale from Android's capture frame rate, if it differs from playback."""
    with suppress(KeyError, ValueError, ZeroDivisionError):
        captured_fps = float(tags["com.android.capture.fps"])
        ticks = np.diff([entry.timestamp for entry in video.index_entries[:200]])
        if ticks.size:
            scale = 1 / (float(np.median(ticks)) * float(video.time_base or 0) * captured_fps)
            if 1e-3 < scale < 0.7 or 1.4 < scale < 1e4:
                return scale
    return None


def _describe_truncation(video: VideoStream, size: int) -> str:
    entries = video.index_entries
    if not len(entries) or (last_entry := entries[len(entries) - 1]).pos + last_entry.size <= size:
        return ""
    first_missing_entry = next(entry for entry in entries if entry.pos + entry.size > size)
    truncation_s = float(
        (first_missing_entry.timestamp - entries[0].timestamp) * (video.time_base or 0)
    )
    return f"Incomplete recording: everything after {truncation_s:.0f} s is lost."
