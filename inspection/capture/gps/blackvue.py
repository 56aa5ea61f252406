"""Parse the NMEA sentences that BlackVue dashcams store in an MP4 `free` box."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from inspection.capture.gps import nmea
from inspection.capture.gps.fixes import Fix
from inspection.capture.mp4_boxes import read_box
from inspection.capture.text import decode_text

CAMERA_CLOCK_PATTERN = re.compile(r"\[(\d{1,15})\]")
VALID_FIX_PATTERN = re.compile(r"\[(\d{1,15})\]\$..RMC,[\d.]*,A")


def read_fixes(stream: BinaryIO) -> Iterator[Fix]:
    """Yield the fixes, timed by each line's camera clock prefix, which precedes GPS lock."""
    text = decode_text(read_box(stream, "free/gps "))
    first_clock_match, first_fix_match = (
        CAMERA_CLOCK_PATTERN.search(text),
        VALID_FIX_PATTERN.search(text),
    )
    if not (first_clock_match and first_fix_match):
        return
    lock_delay_s = (int(first_fix_match[1]) - int(first_clock_match[1])) / 1000
    start_time = None
    # GGA sentences are one second ahead of their line prefix, so only RMC is parsed.
    lines = (line for line in text[first_fix_match.start() :].splitlines() if "RMC," in line)
    for fix in nmea.parse_fixes(lines):
        if fix.time:
            start_time = start_time or fix.time
            yield fix._replace(video_s=lock_delay_s + (fix.time - start_time).total_seconds())
