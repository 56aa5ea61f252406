"""Match GPS logs to videos, and report the logs that match none."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from inspection.capture.file_classification import ClassifiedFiles
from inspection.capture.file_reports import FileKind, FileReport, FileStatus, StartTimeChoice
from inspection.capture.gps.fixes import Fixes, sort_and_clean_fixes
from inspection.capture.gps.track import Track
from inspection.capture.gps.vehicles import MAX_SEPARATION_M, compute_separation_m
from inspection.capture.sync.clock_sync import format_time_range
from inspection.capture.sync.rollover import correct_week_rollover
from inspection.capture.sync.vehicle_selection import OWN_GPS_MESSAGE, select_vehicle_logs
from inspection.capture.timestamps import parse_path, to_posix_seconds


class LogMatcher:
    """Matcher that assigns a log to the video of the same name, or else by time overlap."""

    def __init__(self, files: ClassifiedFiles, vehicle: str) -> None:
        self.videos = dict(files.videos)
        """Videos by name, including the fixes from their subtitle files."""
        self.logs_by_video: dict[str, list[str]] = defaultdict(list)
        """Names of the timestamped logs that have the same stem as each video."""
        self._files = files
        self._tracks_by_log: dict[str, Track] = {}
        self._used_logs: set[str] = set()
        self._superseded_logs: set[str] = set()
        self._separations_m_by_log: dict[str, float] = {}
        videos_by_log = self._match_file_names()
        for name, log in files.logs.items():
            is_only_pair = len(self.videos) == len(files.logs) == 1
            if log.fixes.has_video_times and (videos_by_log[name] or is_only_pair):
                matched_video = (videos_by_log[name] or list(self.videos))[0]
                self.videos[matched_video] = self.videos[matched_video].replace_fixes(log.fixes)
                self._used_logs.add(name)
        self._selection = select_vehicle_logs(
            files.logs,
            vehicle,
            [name for name, videos in videos_by_log.items() if videos],
            needs_log=not all(video.fixes for video in self.videos.values())
            or not all(photo.fixes for photo in files.photos.values()),
        )
        camera_times_s = [
            video.timestamp.time_s for video in self.videos.values() if video.timestamp
        ] or [to_posix_seconds(photo.taken_at) for photo in files.photos.values() if photo.taken_at]
        for name, log in self._selection.logs.items():
            if name not in self._used_logs and (fixes := log.fixes.timestamped_fixes):
                fixes = correct_week_rollover(fixes, camera_times_s)
                self._tracks_by_log[name] = Track(
                    sort_and_clean_fixes(replace(fixes, video_s=fixes.time_s * np.nan))
                )
                for video_name in videos_by_log[name]:
                    self.logs_by_video[video_name].append(name)
        for name, video in self.videos.items():
            if video.fixes and video.timestamp:
                fixes = correct_week_rollover(video.fixes, [video.timestamp.time_s])
                self.videos[name] = video.replace_fixes(fixes)
        self.combined_track = self.build_track(self._tracks_by_log)
        """All timestamped logs, merged into one track."""

    def _match_file_names(self) -> dict[str, list[str]]:
        """Return the videos that have each log's stem, preferring those in its directory."""
        videos_by_stem = defaultdict(list)
        for name in self.videos:
            videos_by_stem[parse_path(name).stem.lower()].append(name)
        videos_by_log = {}
        for name in self._files.logs:
            path = parse_path(name)
            videos = (
                videos_by_stem[path.stem.lower()]
                or videos_by_stem[parse_path(path.stem).stem.lower()]
            )
            videos_by_log[name] = [
                video for video in videos if parse_path(video).parent == path.parent
            ] or videos
        return videos_by_log

    def filter_agreeing_logs(self, logs: Iterable[str], camera_track: Track) -> list[str]:
        """Return the `logs` whose positions agree with `camera_track`, and record the others."""
        agreeing_logs = []
        for log in logs:
            fixes = self._tracks_by_log[log].fixes
            if fixes.has_timezone != camera_track.fixes.has_timezone:
                continue
            separation_m = compute_separation_m(fixes, camera_track.fixes)
            if separation_m > MAX_SEPARATION_M:
                self._separations_m_by_log[log] = separation_m
            else:
                agreeing_logs.append(log)
        return agreeing_logs

    def find_overlapping_logs(
        self, videos: Iterable[str], start_s: float, end_s: float
    ) -> list[str]:
        """Return the logs that overlap the interval, with those named after `videos` first."""
        named_logs = [log for video in videos for log in self.logs_by_video.get(video, [])]
        # A log named after another video must not fill the gaps in this video's log.
        reserved_logs = (
            {log for logs in self.logs_by_video.values() for log in logs} if named_logs else set()
        )
        logs = dict.fromkeys(
            [*named_logs, *(log for log in self._tracks_by_log if log not in reserved_logs)]
        )
        return [
            log for log in logs if self._tracks_by_log[log].compute_overlap_s(start_s, end_s) > 0
        ]

    def build_track(self, logs: Iterable[str]) -> Track | None:
        tracks = [self._tracks_by_log[log] for log in logs]
        if len(tracks) > 1:
            return Track.from_logs([track.fixes for track in tracks])
        return tracks[0] if tracks else None

    def record_log_usage(self, logs: Iterable[str], *, used: bool) -> None:
        (self._used_logs if used else self._superseded_logs).update(logs)

    def reserve_candidate_logs(self, choices: Iterable[StartTimeChoice]) -> None:
        """Mark the logs near `choices` as used, so they are not rejected before the user
        chooses.
        """
        starts_s = np.array([choice.start.timestamp() for choice in choices])
        for log, track in self._tracks_by_log.items():
            if log not in self._used_logs and track.compute_overlap_s(
                starts_s - 3600, starts_s + 3600
            ):
                self._used_logs.add(log)

    def mark_overlapping_logs_used(self, times_s: np.ndarray) -> None:
        self._used_logs |= {
            log
            for log, track in self._tracks_by_log.items()
            if track.compute_overlap_s(times_s, times_s + 1)
        }

    def build_file_reports(
        self, footage_span_s: tuple[float, float] | None
    ) -> Iterator[FileReport]:
        """Yield a report per log. `footage_span_s` is the footage's time range, if known."""
        yield from self._selection.excluded_reports.values()
        for name, log in self._selection.logs.items():
            status, message = self._determine_log_status(name, log.fixes, footage_span_s)
            if log.untimed_count:
                message += f" {log.untimed_count:,} of its points have no times, and are left out."
            yield FileReport(
                name,
                status,
                message,
                FileKind.TRACK,
                vehicles=self._selection.vehicles_by_log.get(name, ()),
            )

    def _determine_log_status(
        self, name: str, fixes: Fixes, footage_span_s: tuple[float, float] | None
    ) -> tuple[FileStatus, str]:
        if name in self._used_logs:
            return FileStatus.USED, f"{len(fixes):,} GPS fixes."
        if separation_m := self._separations_m_by_log.get(name):
            return FileStatus.SKIPPED, (
                f"Not used: it is {separation_m:,.0f} m from the camera's own GPS, so it may be "
                "another vehicle's."
            )
        if name in self._superseded_logs:
            return FileStatus.SKIPPED, OWN_GPS_MESSAGE
        if not (self.videos or self._files.photos):
            return FileStatus.REJECTED, "There is no video or photo for this track to locate."
        if name not in self._tracks_by_log:
            return (
                FileStatus.REJECTED,
                "These subtitles have no times. Name them after their video.",
            )
        if footage_span_s is None:
            return FileStatus.REJECTED, "The footage bears no time. Name the track after its video."
        track_range = format_time_range(*self._tracks_by_log[name].span_s)
        timezone_suffix = " UTC" if fixes.has_timezone else ""
        return FileStatus.REJECTED, (
            f"This track is from another time: it runs from {track_range}{timezone_suffix}, "
            f"and the footage from {format_time_range(*footage_span_s)}."
        )
