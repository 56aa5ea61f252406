"""Parse the RMC and GGA sentences of NMEA 0183 logs, for any satellite system."""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache, reduce
from itertools import chain, islice
from operator import xor
from typing import BinaryIO

from inspection.capture import file_io
from inspection.capture.gps.fixes import MAX_DOP, Fix
from inspection.capture.text import iter_lines
from inspection.errors import check_limit

SENTENCE_PATTERN = re.compile(r"\$([A-Z]{2}(?:RMC|GGA|ZDA),[^$*]*)(?:\*([0-9A-Fa-f]{2}))?")
SECONDS_PER_DAY = 86400


@dataclass(slots=True)
class _Epoch:
    """The combined data of all sentences with the same time of day."""

    time_of_day_s: float
    date: datetime | None = None
    lat_lon: tuple[float, float] | None = None
    has_lock: bool = True


def read_fixes(stream: BinaryIO) -> Iterator[Fix]:
    return parse_fixes(iter_lines(stream))


def parse_fixes(lines: Iterable[str]) -> Iterator[Fix]:
    epochs: list[_Epoch] = []
    for fields in _iter_valid_sentences(lines):
        with suppress(ValueError, IndexError):
            time_text = fields[1]
            time_of_day_s = (
                int(time_text[:2]) * 3600 + int(time_text[2:4]) * 60 + float(time_text[4:])
            )
            if not 0 <= time_of_day_s <= SECONDS_PER_DAY:
                continue
            if not epochs or epochs[-1].time_of_day_s != time_of_day_s:
                epochs.append(_Epoch(time_of_day_s))
            _update_epoch(epochs[-1], fields)
        check_limit(len(epochs), file_io.MAX_FIXES, "GPS fixes")
    # GGA has no date, so the most recent date is used, adjusted for midnight rollover.
    dated_epoch = next((epoch for epoch in epochs if epoch.date and epoch.has_lock), None)
    for epoch in epochs:
        if not (epoch.lat_lon and epoch.has_lock):
            continue
        dated_epoch = epoch if epoch.date else dated_epoch
        time = None
        if dated_epoch and dated_epoch.date:
            days = round((dated_epoch.time_of_day_s - epoch.time_of_day_s) / SECONDS_PER_DAY)
            time = dated_epoch.date + timedelta(days, epoch.time_of_day_s)
        yield Fix(*epoch.lat_lon, time)


def _iter_valid_sentences(lines: Iterable[str]) -> Iterator[list[str]]:
    """Yield the fields of each sentence. Checksums are enforced only if most are valid."""
    sentences = (
        (body, bool(checksum) and reduce(xor, body.encode()) == int(checksum, 16))
        for line in lines
        for body, checksum in SENTENCE_PATTERN.findall(line)
    )
    first_sentences = list(islice(sentences, 200))
    uses_checksums = 2 * sum(is_valid for _, is_valid in first_sentences) > len(first_sentences)
    return (
        body.split(",")
        for body, is_valid in chain(first_sentences, sentences)
        if is_valid or not uses_checksums
    )


def _update_epoch(epoch: _Epoch, fields: list[str]) -> None:
    sentence_type = fields[0][2:]
    if sentence_type == "ZDA":
        epoch.date = _parse_date(fields[2] + fields[3] + fields[4][-2:])
    elif sentence_type == "RMC":
        # Mode N (no fix) or E (estimated) overrides the status field.
        epoch.has_lock &= fields[2] == "A" and fields[12:13] not in (["N"], ["E"])
        epoch.date = _parse_date(fields[9])
        epoch.lat_lon = _parse_lat_lon(*fields[3:7])
    else:
        epoch.has_lock &= fields[6] not in ("0", "6") and float(fields[8] or 0) <= 5 * MAX_DOP
        epoch.lat_lon = _parse_lat_lon(*fields[2:6])


@lru_cache(16)
def _parse_date(day_month_year: str) -> datetime:
    return datetime.strptime(day_month_year, "%d%m%y").replace(tzinfo=UTC)


def _parse_lat_lon(
    latitude: str, north_south: str, longitude: str, east_west: str
) -> tuple[float, float]:
    return (
        _parse_degrees(latitude) * (1 - 2 * ("N", "S").index(north_south)),
        _parse_degrees(longitude) * (1 - 2 * ("E", "W").index(east_west)),
    )


def _parse_degrees(degrees_and_minutes: str) -> float:
    degrees, minutes = divmod(float(degrees_and_minutes), 100)
    return degrees + minutes / 60 if minutes <= 60 else math.nan
