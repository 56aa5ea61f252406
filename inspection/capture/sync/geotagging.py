"""Geotag each recording and photo, and report the result per file."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import timedelta, tzinfo
from itertools import chain

import numpy as np

from inspection.capture.file_classification import ClassifiedFiles
from inspection.capture.file_reports import FileKind, FileReport, FileStatus
from inspection.capture.frame_types import FrameInfo, Pose
from inspection.capture.gps.fixes import Fixes
from inspection.capture.gps.track import Track, row_to_pose
from inspection.capture.photos import PhotoMetadata
from inspection.capture.sync.clips import Clip
from inspection.capture.sync.clock_sync import (
    StartTimeEstimate,
    TimestampedItem,
    estimate_start_from_duration,
    estimate_start_times,
)
from inspection.capture.sync.local_time import (
    CameraClock,
    compute_utc_correction_s,
    find_utc_offset_s,
)
from inspection.capture.sync.log_matching import LogMatcher
from inspection.capture.sync.recordings import Recording, group_recordings
from inspection.capture.sync.rollover import compute_rollover_correction_s
from inspection.capture.timestamps import (
    CameraTimestamp,
    TimestampAnchor,
    parse_file_name_time_s,
    remove_timezone_offset,
    to_posix_seconds,
    to_utc_datetime,
)

MIN_RECORDING_GAP_S = 60.0
"""Minimum drive time between recordings that are not known to be consecutive."""
MAX_STATIC_POSE_DURATION_S = 20.0
"""Maximum duration of a video for which its single location tag is still accurate."""


class Geotagger:
    def __init__(
        self,
        files: ClassifiedFiles,
        start_overrides_s: Mapping[str, float],
        offset_s: float,
        assume_most_likely: bool,
        vehicle: str,
        default_zone: tzinfo,
    ) -> None:
        self._photos = files.photos
        self._log_matcher = LogMatcher(files, vehicle)
        self._default_zone = default_zone
        all_fixes = chain(
            (video.fixes for video in self._log_matcher.videos.values()),
            (log.fixes for log in files.logs.values()),
            (photo.fixes for photo in files.photos.values()),
        )
        self._survey_fixes = next(filter(None, all_fixes), None)
        """Fixes that give the time zone of the files that have no position."""
        self._start_overrides_s = start_overrides_s
        self._offset_s = offset_s
        self._assume_most_likely = assume_most_likely
        self._file_reports: list[FileReport] = []
        self._times_s: list[float] = []

    def geotag_clips(self) -> tuple[Clip, ...]:
        recordings = group_recordings(
            self._log_matcher.videos.values(), self._log_matcher.logs_by_video
        )
        estimates = self._estimate_recording_starts(recordings)
        clips: list[Clip] = []
        for recording in sorted(
            recordings, key=lambda recording: estimates[recording].start_s or np.inf
        ):
            start_s, drive_s = estimates[recording].start_s, 0.0
            if clips:
                previous_clip = clips[-1]
                interval_s = (
                    start_s + self._offset_s - previous_clip.start_s
                    if start_s and previous_clip.has_date
                    else 0
                )
                is_after_previous = interval_s >= previous_clip.video.real_duration_s
                drive_s = previous_clip.drive_s + (
                    interval_s
                    if is_after_previous
                    else previous_clip.video.real_duration_s + MIN_RECORDING_GAP_S
                )
            clips += self._geotag_recording(recording, estimates[recording], drive_s)
        return tuple(clips)

    def geotag_photos(self) -> tuple[FrameInfo, ...]:
        """Return the geotagged photos in capture order."""
        estimates = self._estimate_photo_times()
        names = sorted(self._photos, key=lambda name: estimates[name].start_s or np.inf)
        times_s = np.array([estimates[name].start_s or np.inf for name in names]) + self._offset_s
        combined_track = self._log_matcher.combined_track
        rows = (
            combined_track.interpolate_poses(times_s)
            if combined_track and names
            else np.full((len(names), 4), np.nan)
        )
        self._times_s += times_s[np.isfinite(times_s)].tolist()
        self._log_matcher.mark_overlapping_logs_used(times_s[np.isfinite(times_s)])
        return tuple(
            self._geotag_photo(name, self._photos[name], estimates[name], row_to_pose(row))
            for name, row in zip(names, rows, strict=True)
        )

    def build_file_reports(self) -> list[FileReport]:
        """Return the file reports. Call this after `geotag_clips` and `geotag_photos`."""
        span_s = (min(self._times_s), max(self._times_s)) if self._times_s else None
        return [*self._file_reports, *self._log_matcher.build_file_reports(span_s)]

    def _estimate_recording_starts(
        self, recordings: list[Recording]
    ) -> dict[Recording, StartTimeEstimate]:
        estimates: dict[Recording, StartTimeEstimate] = {}
        start_overrides_s: dict[str, float] = {}
        items_by_camera: dict[tuple[str, bool], dict[Recording, TimestampedItem]] = defaultdict(
            dict
        )
        for recording in recordings:
            first_video, timestamp = recording.videos[0], recording.timestamp
            for video, offset_s in zip(recording.videos, recording.offsets_s, strict=True):
                if video.name in self._start_overrides_s:
                    start_overrides_s[first_video.name] = (
                        self._start_overrides_s[video.name] - offset_s
                    )
            if any(video.fixes for video in recording.videos):
                estimates[recording] = self._estimate_start_from_embedded_gps(recording)
            elif timestamp:
                item = TimestampedItem(
                    first_video.name,
                    timestamp,
                    first_video.real_duration_s,
                    recording.real_duration_s,
                )
                items_by_camera[first_video.camera, timestamp.has_timezone][recording] = item
            elif first_video.name in start_overrides_s:
                estimates[recording] = StartTimeEstimate(start_overrides_s[first_video.name])
            else:
                named_logs = [
                    log_name
                    for video in recording.videos
                    for log_name in self._log_matcher.logs_by_video.get(video.name, [])
                ]
                fallback_track = self._log_matcher.combined_track if len(recordings) == 1 else None
                track = self._log_matcher.build_track(named_logs) or fallback_track
                estimates[recording] = (
                    estimate_start_from_duration(recording.real_duration_s, track)
                    if track
                    else StartTimeEstimate(None)
                )
        for group in items_by_camera.values():
            group_estimates = estimate_start_times(
                [*group.values()],
                self._log_matcher.combined_track,
                start_overrides_s,
                self._offset_s,
            )
            estimates |= zip(group, group_estimates, strict=True)
        return {
            # Without a timestamp, no start time is likelier than another.
            recording: self._resolve_ambiguity(estimate, can_assume=bool(recording.timestamp))
            for recording, estimate in estimates.items()
        }

    def _estimate_start_from_embedded_gps(self, recording: Recording) -> StartTimeEstimate:
        first_video, timestamp = recording.videos[0], recording.timestamp
        if recording.gps_start_s is None and timestamp:
            return StartTimeEstimate(
                timestamp.time_s
                - (
                    first_video.real_duration_s
                    if timestamp.anchors[0] == TimestampAnchor.END
                    else 0
                ),
                is_camera_time=True,
            )
        return StartTimeEstimate(recording.gps_start_s)

    def _estimate_photo_times(self) -> dict[str, StartTimeEstimate]:
        estimates = dict.fromkeys(self._photos, StartTimeEstimate(None))
        items_without_gps: dict[bool, list[TimestampedItem]] = defaultdict(list)
        for name, photo in self._photos.items():
            if photo.taken_at and photo.fixes:
                estimates[name] = StartTimeEstimate(
                    to_posix_seconds(photo.taken_at), is_camera_time=True
                )
            elif photo.taken_at:
                timestamp = CameraTimestamp(
                    to_posix_seconds(photo.taken_at),
                    bool(photo.taken_at.tzinfo),
                    (TimestampAnchor.START,),
                )
                items_without_gps[timestamp.has_timezone].append(TimestampedItem(name, timestamp))
        for items in items_without_gps.values():
            group_estimates = estimate_start_times(
                items, self._log_matcher.combined_track, self._start_overrides_s, self._offset_s
            )
            estimates |= {
                item.name: self._resolve_ambiguity(estimate, can_assume=True)
                for item, estimate in zip(items, group_estimates, strict=True)
            }
        return estimates

    def _resolve_ambiguity(
        self, estimate: StartTimeEstimate, *, can_assume: bool
    ) -> StartTimeEstimate:
        if not estimate.choices:
            return estimate
        if not (self._assume_most_likely and can_assume):
            self._log_matcher.reserve_candidate_logs(estimate.choices)
            return estimate
        choice = estimate.choices[0]
        note = f"{estimate.note} Assumed: {choice.label[0].lower()}{choice.label[1:]}."
        return StartTimeEstimate(choice.start.timestamp(), note)

    def _geotag_recording(
        self, recording: Recording, estimate: StartTimeEstimate, drive_s: float
    ) -> Iterator[Clip]:
        has_date, start_s = estimate.start_s is not None, estimate.start_s or 0.0
        track = self._select_track(recording, start_s, has_date)
        utc_correction_s = self._compute_utc_correction_s(
            estimate,
            _get_camera_clock(recording, start_s),
            track,
            track.fixes if track else recording.videos[0].location_fixes,
        )
        for video, offset_s in zip(recording.videos, recording.offsets_s, strict=True):
            video_start_s = start_s + offset_s
            if video.gps_start_s is not None and abs(video.gps_start_s - video_start_s) >= 1:
                video_start_s = video.gps_start_s
            static_pose = (
                _get_first_pose(video.location_fixes)
                if video.real_duration_s <= MAX_STATIC_POSE_DURATION_S
                else None
            )
            clip = Clip(
                video=video,
                drive_s=drive_s + offset_s,
                start_s=video_start_s + self._offset_s,
                has_date=has_date,
                track=track,
                static_pose=static_pose,
                utc_correction_s=utc_correction_s,
            )
            if has_date:
                self._times_s += [clip.start_s, clip.start_s + video.real_duration_s]
            video_offset = timedelta(seconds=offset_s)
            choices = tuple(
                replace(choice, start=choice.start + video_offset) for choice in estimate.choices
            )
            description = _describe_clip(clip, recording, needs_start_time=bool(choices))
            self._add_file_report(
                video.name, FileKind.VIDEO, description, replace(estimate, choices=choices)
            )
            yield clip

    def _compute_utc_correction_s(
        self, estimate: StartTimeEstimate, camera: CameraClock, track: Track | None, fixes: Fixes
    ) -> float:
        """Return the seconds that convert `estimate` to UTC. `fixes` give the file's position."""
        if estimate.start_s is None:
            return 0.0
        track = track or self._log_matcher.combined_track
        if estimate.is_camera_time:
            has_timezone, rollover_s = camera.has_timezone, 0.0
        else:
            has_timezone = track is None or track.fixes.has_timezone
            # This applies where the camera has no clock, or sets it from the same receiver.
            rollover_s = compute_rollover_correction_s(estimate.start_s) if track else 0.0
        if has_timezone:
            return rollover_s
        zone_fixes = fixes or self._survey_fixes
        lat_lon = (zone_fixes.latitude[0], zone_fixes.longitude[0]) if zone_fixes else None
        utc_offset_s = find_utc_offset_s(estimate.start_s + rollover_s, lat_lon, self._default_zone)
        return rollover_s + compute_utc_correction_s(estimate.start_s, camera, utc_offset_s)

    def _select_track(self, recording: Recording, start_s: float, has_date: bool) -> Track | None:
        """Select an uploaded log over the embedded GPS, if it agrees and covers as much."""
        embedded_track = _build_embedded_track(recording, start_s)
        period_s = start_s + self._offset_s, start_s + self._offset_s + recording.real_duration_s
        names = [video.name for video in recording.videos]
        logs = self._log_matcher.find_overlapping_logs(names, *period_s) if has_date else []
        self._log_matcher.record_log_usage(logs, used=False)
        if embedded_track:
            logs = (
                self._log_matcher.filter_agreeing_logs(logs, embedded_track)
                if recording.gps_start_s
                else []
            )
        log_track = self._log_matcher.build_track(logs)
        if (
            embedded_track
            and log_track
            and log_track.compute_overlap_s(*period_s)
            < 0.9 * embedded_track.compute_overlap_s(*period_s)
        ):
            log_track = None
        self._log_matcher.record_log_usage(logs, used=log_track is not None)
        if embedded_track:
            named_logs = (
                log for name in names for log in self._log_matcher.logs_by_video.get(name, [])
            )
            self._log_matcher.record_log_usage(named_logs, used=False)
        return log_track or embedded_track

    def _geotag_photo(
        self, name: str, photo: PhotoMetadata, estimate: StartTimeEstimate, track_pose: Pose | None
    ) -> FrameInfo:
        pose, offset_s = _get_first_pose(photo.fixes), 0.0
        if pose:
            description = "Placed by its own GPS."
        elif track_pose and estimate.start_s:
            pose, description = track_pose, "Placed by the track."
            offset_s = self._offset_s
        else:
            description = (
                "It has no GPS position, so its potholes are ranked but need placing on the map."
            )
        if pose:
            heading_deg = pose.heading_deg if photo.heading_deg is None else photo.heading_deg
            pose = Pose(pose.latitude, pose.longitude, heading_deg)
        taken_at = photo.taken_at
        if taken_at and (offset_s or not (taken_at.tzinfo and estimate.is_camera_time)):
            camera = CameraClock(to_posix_seconds(taken_at), taken_at.tzinfo is not None)
            start_s = estimate.start_s or to_posix_seconds(taken_at)
            correction_s = self._compute_utc_correction_s(
                StartTimeEstimate(
                    start_s, is_camera_time=estimate.is_camera_time or not estimate.start_s
                ),
                camera,
                None,
                photo.fixes,
            )
            taken_at = to_utc_datetime(start_s + offset_s + correction_s)
        self._add_file_report(name, FileKind.PHOTO, description, estimate)
        return FrameInfo(name, taken_at=taken_at, pose=pose, hfov_deg=photo.hfov_deg)

    def _add_file_report(
        self, name: str, kind: FileKind, description: str, estimate: StartTimeEstimate
    ) -> None:
        status = FileStatus.NEEDS_ANSWER if estimate.choices else FileStatus.USED
        question = "Say when it began, and it will be located." if estimate.choices else ""
        message = " ".join(filter(None, [description, estimate.note, question]))
        self._file_reports.append(FileReport(name, status, message, kind, estimate.choices))


def _get_first_pose(fixes: Fixes) -> Pose | None:
    return Pose(float(fixes.latitude[0]), float(fixes.longitude[0])) if fixes else None


def _get_camera_clock(recording: Recording, start_s: float) -> CameraClock:
    """Return the camera's start time of `recording`, by the anchor that best fits `start_s`."""
    video, timestamp = recording.videos[0], recording.timestamp
    if not (timestamp and video.timestamp):
        return CameraClock()
    camera_start_s = min(
        (
            timestamp.time_s - (video.real_duration_s if anchor == TimestampAnchor.END else 0)
            for anchor in timestamp.anchors
        ),
        key=lambda time_s: abs(remove_timezone_offset(time_s - start_s)),
    )
    return CameraClock(camera_start_s, timestamp.has_timezone, parse_file_name_time_s(video.name))


def _build_embedded_track(recording: Recording, start_s: float) -> Track | None:
    """Build a track timed by the video clock, which has less jitter than the GPS timestamps."""
    logs = []
    for video, offset_s in zip(recording.videos, recording.offsets_s, strict=True):
        if fixes := video.fixes:
            time_s = (video.gps_start_s or start_s + offset_s) + video.to_real_time_s(fixes.video_s)
            logs.append(replace(fixes, time_s=time_s))
    return Track.from_logs(logs) if logs else None


def _describe_clip(clip: Clip, recording: Recording, *, needs_start_time: bool) -> str:
    video = clip.video
    sentences = [f"{timedelta(seconds=round(video.duration_s))} of video."]
    if len(recording.videos) > 1:
        sentences.append(f"Part {recording.videos.index(video) + 1} of {len(recording.videos)}.")
    if video.duration_s and not 0.99 < (scale := video.real_duration_s / video.duration_s) < 1.01:
        sentences.append(f"{'Time-lapse' if scale > 1 else 'Slow motion'}, at {scale:.3g}× speed.")
    located_fraction = np.isfinite(
        clip.interpolate_poses(np.linspace(0, video.duration_s, 200))[:, 0]
    ).mean()
    if located_fraction:
        sentences.append(
            "Located."
            if located_fraction == 1
            else f"The track covers {located_fraction:.0%} of it."
        )
    elif clip.static_pose:
        sentences.append("Placed at the one location that the camera noted.")
    elif not needs_start_time:
        no_track_message = (
            "The camera noted only where it began."
            if video.location_fixes
            else "No GPS track covers it."
        )
        sentences += [
            video.gps_error_message or no_track_message,
            "Its potholes are ranked but not located.",
        ]
    return " ".join([*sentences, video.corruption_message]).strip()
