"""Parse a video's location tag, and align embedded GPS fixes with its timeline."""

import re
from dataclasses import replace

from inspection.capture.gps.fixes import Fix, Fixes, filter_valid_fixes
from inspection.capture.timestamps import (
    TIMESTAMP_TOLERANCE_S,
    CameraTimestamp,
    parse_file_name_time_s,
    remove_timezone_offset,
)

ISO_6709_PATTERN = re.compile(r"([+-]\d{1,2}(?:\.\d+)?)([+-]\d{1,3}(?:\.\d+)?)")


def parse_location_tag(metadata: dict[str, str], timestamp: CameraTimestamp | None) -> Fixes:
    """Return the single location that a phone stores for a whole video, if any."""
    text = metadata.get("com.apple.quicktime.location.iso6709") or metadata.get("location", "")
    match = ISO_6709_PATTERN.match(text)
    taken_at = timestamp.recorded_datetime if timestamp else None
    return filter_valid_fixes([Fix(float(match[1]), float(match[2]), taken_at)] if match else [])


def align_fixes_to_video(fixes: Fixes, name: str, duration_s: float) -> Fixes:
    """Convert `fixes.video_s` from time since the first fix to playback time."""
    elapsed_s = fixes.video_s - fixes.video_s[0]
    surplus_s = duration_s - elapsed_s[-1] - 1
    if surplus_s < -max(TIMESTAMP_TOLERANCE_S, 0.4 * duration_s):  # The video is a time-lapse.
        return replace(fixes, video_s=elapsed_s * duration_s / elapsed_s[-1])
    lock_delay_s = surplus_s if surplus_s > 1.5 else 0
    if lock_delay_s and (file_name_time_s := parse_file_name_time_s(name)):
        # GPS lock may have been lost at the end instead; the file name's time disambiguates.
        file_name_delay_s = remove_timezone_offset(fixes.time_s[0] - file_name_time_s)
        lock_delay_s = file_name_delay_s if 0 <= file_name_delay_s <= surplus_s else lock_delay_s
    return replace(fixes, video_s=elapsed_s + lock_delay_s)
