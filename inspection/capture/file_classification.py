"""Classify input files as videos, photos, GPS logs or excluded files."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from inspection.capture.camera_names import find_redundant_files
from inspection.capture.file_io import DuplicateDetector
from inspection.capture.file_reader import GpsLog, detect_file_kind, read_file
from inspection.capture.file_reports import FileKind, FileReport, FileStatus
from inspection.capture.frame_types import OpenFile
from inspection.capture.photos import PhotoMetadata
from inspection.capture.timestamps import parse_path
from inspection.capture.video.metadata import VideoMetadata
from inspection.errors import InputError

MAX_LIVE_PHOTO_S = 6.0
"""A Live Photo lasts about 3 s, and longer if it overlaps the next one."""
SPHERICAL_MESSAGE = (
    "This is a 360° {kind}, in which sizes can't be measured. Export a flat, forward view with "
    "the camera's app, and use that."
)


@dataclass
class ClassifiedFiles:
    videos: dict[str, VideoMetadata] = field(default_factory=dict)
    photos: dict[str, PhotoMetadata] = field(default_factory=dict)
    logs: dict[str, GpsLog] = field(default_factory=dict)
    excluded_reports: list[FileReport] = field(default_factory=list)

    def exclude_video(self, report: FileReport) -> None:
        del self.videos[report.file]
        self.excluded_reports.append(report)

    def find_logged_starts_s(self) -> dict[str, float]:
        """Return the start time of each video that a log names, on that log's clock."""
        starts_s = dict(item for log in self.logs.values() for item in log.video_starts_s.items())
        file_names = {name: parse_path(name).name.lower() for name in self.videos}
        return {name: starts_s[key] for name, key in file_names.items() if key in starts_s}


def classify_files(
    names: Sequence[str], open_file: OpenFile, time_scale: float | None
) -> ClassifiedFiles:
    files = ClassifiedFiles()
    duplicate_detector = DuplicateDetector(open_file)
    skip_reasons = find_redundant_files(names)
    for name in dict.fromkeys(names):
        if name in skip_reasons:
            files.excluded_reports.append(FileReport(name, FileStatus.SKIPPED, skip_reasons[name]))
            continue
        with open_file(name) as stream:
            kind = detect_file_kind(stream)
            try:
                content = read_file(name, stream, time_scale)
            except InputError as error:
                files.excluded_reports.append(
                    FileReport(name, FileStatus.REJECTED, str(error), kind)
                )
                continue
            original_name = duplicate_detector.find_original(name, stream)
        if original_name:
            message = f"The same file as {original_name}, so it counts once."
            files.excluded_reports.append(FileReport(name, FileStatus.DUPLICATE, message, kind))
        elif not isinstance(content, GpsLog) and content.is_spherical:
            message = SPHERICAL_MESSAGE.format(kind=kind)
            files.excluded_reports.append(FileReport(name, FileStatus.REJECTED, message, kind))
        elif isinstance(content, VideoMetadata):
            files.videos[name] = content
        elif isinstance(content, PhotoMetadata):
            files.photos[name] = content
        else:
            files.logs[name] = content
    _exclude_live_photo_videos(files)
    return files


def _exclude_live_photo_videos(files: ClassifiedFiles) -> None:
    photos_by_stem = {_remove_suffix(name): name for name in files.photos}
    for name, video in list(files.videos.items()):
        if video.duration_s > MAX_LIVE_PHOTO_S or video.fixes:
            continue
        # Exports often drop the tag, but keep the photo's stem.
        if photo_name := photos_by_stem.get(_remove_suffix(name)):
            message = f"The motion part of the Live Photo {photo_name}, which counts as one photo."
        elif video.has_live_photo_tag:
            message = "The motion part of a Live Photo. Only its HEIC or JPEG file is examined."
        else:
            continue
        status = FileStatus.SKIPPED if files.photos else FileStatus.REJECTED
        files.exclude_video(FileReport(name, status, message, FileKind.VIDEO))


def _remove_suffix(name: str) -> str:
    return name.lower().removesuffix(parse_path(name).suffix.lower())
