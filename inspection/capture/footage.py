"""Load a survey's files as ordered, geotagged clips and photos."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, tzinfo
from functools import cached_property, partial

import numpy as np

from inspection.capture.camera_selection import find_secondary_clips
from inspection.capture.file_classification import classify_files
from inspection.capture.file_reports import FileReport
from inspection.capture.frame_types import FrameInfo, OpenFile, StereoCalibration
from inspection.capture.gps.smoothing import find_true_runs
from inspection.capture.stereo.discovery import discover_stereo_files
from inspection.capture.sync.clips import Clip
from inspection.capture.sync.geotagging import Geotagger
from inspection.capture.timestamps import to_posix_seconds
from inspection.errors import InputError

MAX_CLOCK_OFFSET_S = 2 * 86400


@dataclass(frozen=True, eq=False)
class Footage:
    clips: tuple[Clip, ...]
    """Clips in recording order."""
    photos: tuple[FrameInfo, ...]
    """Photos. A stereo pair is represented by its left image."""
    file_reports: tuple[FileReport, ...]
    """One report per file, in input order."""
    clock_offset_s: float = 0.0

    def get_frame_info(self, file: str, video_s: float | None) -> FrameInfo:
        """Return the frame info of the video `file` at `video_s`, or of the photo `file`."""
        source = self._sources_by_name.get(file)
        if isinstance(source, FrameInfo):
            return source
        return self._get_clip(file).build_frame_infos(np.array([video_s or 0.0]))[0]

    def compute_clock_offset_s(
        self, file: str, video_s: float, latitude: float, longitude: float
    ) -> float:
        """Return the clock offset that locates the frame at `latitude` and `longitude`."""
        shift_s = self._get_clip(file).compute_clock_shift_s(video_s, latitude, longitude)
        return round(self.clock_offset_s + shift_s, 2)

    def build_route_lines(self) -> list[list[tuple[float, float]]]:
        """Return the clips' routes as (longitude, latitude) polylines, split at GPS gaps."""
        lines = []
        for clip in self.clips:
            poses = clip.interpolate_poses(
                np.linspace(0, clip.video.duration_s, int(clip.video.real_duration_s) + 2)
            )
            for first, last in find_true_runs(np.isfinite(poses[:, 0])):
                lines.append(
                    [
                        (longitude, latitude)
                        for latitude, longitude in poses[first:last, :2].tolist()
                    ]
                )
        return [line for line in lines if len(line) > 1]

    @cached_property
    def _sources_by_name(self) -> dict[str, Clip | FrameInfo]:
        return {clip.name: clip for clip in self.clips} | {
            frame_info.file: frame_info for frame_info in self.photos
        }

    def _get_clip(self, file: str) -> Clip:
        clip = self._sources_by_name.get(file)
        if not isinstance(clip, Clip):
            raise InputError(f"{file} is not one of this survey's videos.")
        return clip


def load_footage(
    names: Sequence[str],
    open_file: OpenFile,
    *,
    clock_offset_s: float = 0.0,
    start_times: Mapping[str, datetime] | None = None,
    time_scale: float | None = None,
    assume_most_likely: bool = False,
    calibration: StereoCalibration | None = None,
    vehicle: str = "",
    default_zone: tzinfo = UTC,
) -> Footage:
    """Classify, synchronize and geotag the files in `names`.

    An unusable file gets a report with the reason, and does not affect the others.

    `clock_offset_s` is added to the camera's clock. `start_times` holds the user's start time
    overrides, by file name. `time_scale` is real seconds per playback second, for a time-lapse
    without that metadata. `assume_most_likely` resolves an ambiguous start time to its first
    choice. `calibration` overrides any stereo calibration file. `vehicle` selects among the
    vehicles in the logs. `default_zone` applies to local times if no file has a position.
    """
    if not abs(clock_offset_s) <= MAX_CLOCK_OFFSET_S:
        raise InputError(
            f"The clock offset must be within {MAX_CLOCK_OFFSET_S:,} seconds, "
            f"not {clock_offset_s:,g}."
        )
    if time_scale is not None and not (math.isfinite(time_scale) and 1e-3 <= time_scale <= 1e3):
        raise InputError(
            f"The time-lapse factor must be between 0.001 and 1,000, not {time_scale:,g}."
        )
    stereo_files = discover_stereo_files(names, open_file, calibration)
    files = classify_files(
        [name for name in names if name not in stereo_files.file_reports], open_file, time_scale
    )
    start_overrides_s = files.find_logged_starts_s() | {
        name: to_posix_seconds(start) for name, start in (start_times or {}).items()
    }
    build_geotagger = partial(
        Geotagger,
        files,
        start_overrides_s,
        clock_offset_s,
        assume_most_likely,
        vehicle,
        default_zone,
    )
    geotagger = build_geotagger()
    clips = geotagger.geotag_clips()
    if secondary_reports := find_secondary_clips(clips, open_file):
        for report in secondary_reports:
            files.exclude_video(report)
        # The excluded videos affected the grouping into recordings, and the drive times.
        geotagger = build_geotagger()
        clips = geotagger.geotag_clips()
    photos = geotagger.geotag_photos()
    photos = tuple(
        replace(frame_info, depth_source=stereo_files.depth_sources_by_photo.get(frame_info.file))
        for frame_info in photos
    )
    reports = {
        report.file: report for report in files.excluded_reports + geotagger.build_file_reports()
    }
    reports = stereo_files.merge_file_reports(reports)
    return Footage(clips, photos, tuple(reports[name] for name in names), clock_offset_s)
