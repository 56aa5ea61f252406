"""A video positioned on the drive's timeline and on a GPS track."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from inspection.capture.frame_types import FrameInfo, Pose
from inspection.capture.gps.track import Track, row_to_pose
from inspection.capture.timestamps import to_utc_datetime
from inspection.capture.video.metadata import VideoMetadata
from inspection.errors import InputError
from inspection.wgs84 import compute_offsets_m

SEARCH_RADIUS_S = 300.0
MAX_MATCH_DISTANCE_M = 50.0
MATCH_TOLERANCE_M = 8.0


@dataclass(frozen=True, eq=False)
class Clip:
    video: VideoMetadata
    drive_s: float
    """Start time, in real seconds from the start of the drive."""
    start_s: float
    """Start time on the track's clock, including the clock offset."""
    has_date: bool
    """False if `start_s` is not a calendar time."""
    track: Track | None = None
    static_pose: Pose | None = None
    """The single pose of a short video that has no track."""
    utc_correction_s: float = 0.0
    """Seconds to add to the track's clock to convert it to UTC."""

    @property
    def name(self) -> str:
        return self.video.name

    @property
    def started_at(self) -> datetime | None:
        return to_utc_datetime(self.start_s + self.utc_correction_s) if self.has_date else None

    def interpolate_poses(self, video_s: np.ndarray) -> np.ndarray:
        """Return `Track.interpolate_poses` rows for the ascending playback times `video_s`."""
        if self.track is None:
            return np.full((len(video_s), 4), np.nan)
        return self.track.interpolate_poses(self.start_s + self.video.to_real_time_s(video_s))

    def build_frame_infos(self, video_s: np.ndarray) -> list[FrameInfo]:
        elapsed_s = self.video.to_real_time_s(video_s).tolist()
        utc_start_s = self.start_s + self.utc_correction_s
        return [
            FrameInfo(
                file=self.name,
                video_s=playback_s,
                drive_s=self.drive_s + real_time_s,
                taken_at=to_utc_datetime(utc_start_s + real_time_s) if self.has_date else None,
                pose=row_to_pose(pose) or self.static_pose,
            )
            for playback_s, real_time_s, pose in zip(
                video_s.tolist(), elapsed_s, self.interpolate_poses(video_s), strict=True
            )
        ]

    def compute_clock_shift_s(self, video_s: float, latitude: float, longitude: float) -> float:
        """Return the clock shift that locates the frame at `latitude` and `longitude`.

        If the track passes that position more than once, the pass nearest in time is used.
        """
        if self.track is None:
            raise InputError(f"{self.name} has no track to match a frame to.")
        shifts_s = np.arange(-SEARCH_RADIUS_S, SEARCH_RADIUS_S, 0.01)
        poses = self.track.interpolate_poses(
            self.start_s + self.video.to_real_time_s(np.array(video_s)) + shifts_s
        )
        distances_m = np.hypot(*compute_offsets_m((longitude, latitude), poses[:, [1, 0]]).T)
        distances_m = np.nan_to_num(distances_m, nan=np.inf)
        if distances_m.min() > MAX_MATCH_DISTANCE_M:
            raise InputError(
                f"The track does not pass within {MAX_MATCH_DISTANCE_M:.0f} m of that place in the "
                f"{SEARCH_RADIUS_S / 60:.0f} minutes before or after this frame."
            )
        nearest_indices = np.flatnonzero(distances_m <= distances_m.min() + MATCH_TOLERANCE_M)
        passes = np.split(nearest_indices, np.flatnonzero(np.diff(nearest_indices) > 1) + 1)
        rows = min(passes, key=lambda rows: abs(shifts_s[rows]).min())
        # During a stop many times are equally near, so ties go to the smallest shift.
        return float(shifts_s[rows[np.argmin(distances_m[rows] + 1e-3 * abs(shifts_s[rows]))]])
