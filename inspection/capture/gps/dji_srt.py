"""Parse the GPS positions in DJI subtitle (SRT) files."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import BinaryIO

from inspection.capture.gps.fixes import Fix
from inspection.capture.text import iter_lines

NUMBER_PATTERN = r"([-+]?\d{1,3}(?:\.\d+)?)"
CUE_PATTERN = re.compile(r"\s*(\d{1,2}):(\d\d):(\d\d)[,.](\d{1,3}) *-->")
DATETIME_PATTERN = re.compile(
    r"(\d{4})[-./](\d\d?)[-./](\d\d?) (\d\d?):(\d\d):(\d\d)(?:[,.](\d{3}))?"
)
LATITUDE_PATTERN = re.compile(rf"latitude *: *{NUMBER_PATTERN}", re.IGNORECASE)
# Some firmware misspells "longitude".
LONGITUDE_PATTERN = re.compile(rf"longt?itude *: *{NUMBER_PATTERN}", re.IGNORECASE)
COORDINATE_PAIR_PATTERN = re.compile(
    rf"(?:GPS|RTK) ?\( *{NUMBER_PATTERN}, *{NUMBER_PATTERN}(, *[-\d.]+M)?"
)
MAX_CUE_CHARACTERS = 4000


def read_fixes(stream: BinaryIO) -> Iterator[Fix]:
    video_s, text = None, ""
    for line in iter_lines(stream):
        if cue := CUE_PATTERN.match(line):
            yield from _parse_cue(video_s, text)
            hours, minutes, seconds, fraction = cue.groups()
            video_s = int(hours) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction}")
            text = ""
        elif len(text) < MAX_CUE_CHARACTERS:
            text += f" {line}"
    yield from _parse_cue(video_s, text)


def _parse_cue(video_s: float | None, text: str) -> Iterator[Fix]:
    if video_s is None:
        return
    if (latitude_match := LATITUDE_PATTERN.search(text)) and (
        longitude_match := LONGITUDE_PATTERN.search(text)
    ):
        latitude, longitude = float(latitude_match[1]), float(longitude_match[1])
    elif pair := COORDINATE_PAIR_PATTERN.search(text):
        # Longitude is first, except on the Matrice, which is identified by its altitude unit.
        longitude, latitude = float(pair[1]), float(pair[2])
        if pair[3] or abs(latitude) > 90:
            latitude, longitude = longitude, latitude
    else:
        return
    # Some models write radians. As degrees, this range has no land: it is in the Gulf of Guinea.
    if abs(latitude) <= math.pi / 2 and abs(longitude) <= math.pi:
        latitude, longitude = math.degrees(latitude), math.degrees(longitude)
    time = None
    if time_match := DATETIME_PATTERN.search(text):
        year, month, day, hour, minute, second, millisecond = map(int, time_match.groups("0"))
        with suppress(ValueError):
            time = datetime(year, month, day, hour, minute, second, millisecond * 1000)
    yield Fix(latitude, longitude, time, video_s)
