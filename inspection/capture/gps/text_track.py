"""Parse the NMEA sentences in a video's text track, as Thinkware dashcams write them."""

import re
from collections.abc import Iterable
from datetime import datetime

from inspection.capture.gps import nmea
from inspection.capture.gps.fixes import Fix

RMC_PATTERN = re.compile(rb"G[A-Z]RMC,[\w.,-]*")
"""Thinkware omits the leading dollar sign."""


def read_fixes(samples: Iterable[tuple[float, float, bytes]]) -> list[Fix] | None:
    """Return the fixes in (start_s, duration_s, payload) `samples`; None without any sentence."""
    fixes_by_time: dict[datetime | None, Fix] = {}
    has_sentences = False
    for video_s, _, payload in samples:
        sentences = [f"${sentence.decode()}" for sentence in RMC_PATTERN.findall(payload)]
        has_sentences |= bool(sentences)
        first_time = None
        for fix in nmea.parse_fixes(sentences):
            # Samples are more frequent than fixes, so a fix repeats until the next one.
            if fix.time and fix.time not in fixes_by_time:
                first_time = first_time or fix.time
                offset_s = (fix.time - first_time).total_seconds()
                fixes_by_time[fix.time] = fix._replace(video_s=video_s + offset_s)
    return list(fixes_by_time.values()) if has_sentences else None
