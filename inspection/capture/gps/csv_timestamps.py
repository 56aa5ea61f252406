"""Parse the timestamps of a CSV log. Where one is ambiguous, the whole column decides."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache, partial

from dateutil import parser

from inspection.errors import InputError

TimestampCells = Sequence[tuple[int, str]]
"""(line number, cell text) pairs."""

NUMBER_PATTERN = re.compile(r"\d+([.,]\d+)?")
TIMESTAMP_PATTERN = re.compile(
    r"(?P<date>[^:]*?\d|\d{4}:\d\d:\d\d)(?:[T_]|,? +(?:at )?)(?P<hour>\d\d?)[:.]?(?P<minute>\d\d)"
    r"(?:[:.]?(?P<second>\d\d(?:[.,]\d+)?))? *(?P<half>[AP])?(?:\.?M\.?)? *"
    r"(?P<utc>Z|UTC|GMT)? *(?:(?P<zone_hours>[+-]\d\d?):?(?P<zone_minutes>\d\d)?)?",
    re.IGNORECASE,
)
YEAR_LAST_PATTERN = re.compile(r"(\d\d?)([/. -]) ?(\d\d?)\2 ?(\d\d|\d{4})")
SPREADSHEET_EPOCH = datetime(1899, 12, 30)
TIME_FORMAT_HINT = "Write times like 2026-06-15 09:30:00."


def parse_timestamps(
    timestamp_cells: TimestampCells, *, utc: bool, year_first: bool
) -> list[datetime | None]:
    """Parse `timestamp_cells`, with None for an empty cell.

    With `year_first`, a six-digit date is YYMMDD, as Columbus loggers write it.
    """
    matches = [_match_timestamp(text) for _, text in timestamp_cells]
    dates = {
        match["date"]: line_number
        for match, (line_number, _) in zip(matches, timestamp_cells, strict=True)
        if match
    }
    parse_date = cache(partial(_parse_date, day_first=_is_day_first(dates), year_first=year_first))
    times: list[datetime | None] = []
    time: datetime | None
    for match, (line_number, text) in zip(matches, timestamp_cells, strict=True):
        try:
            if match:
                time = _parse_text_timestamp(match, parse_date)
            else:
                time = _parse_numeric_timestamp(text) if text else None
        except (ValueError, OverflowError, OSError) as error:
            raise InputError(
                f"Line {line_number}: '{text[:40]}' is not a date with a time of day. "
                f"{TIME_FORMAT_HINT}"
            ) from error
        times.append(time.replace(tzinfo=UTC) if time and utc and not time.tzinfo else time)
    valid_times = [time for time in times if time]
    if len(set(valid_times)) < len(valid_times) and not any(
        time.second or time.microsecond for time in valid_times
    ):
        raise InputError(
            f"The log's times have lost their seconds, as spreadsheets do. {TIME_FORMAT_HINT}"
        )
    return times


def is_complete_timestamp(text: str) -> bool:
    """Return whether `text` has the format of a date with a time of day."""
    with suppress(ValueError, OverflowError, OSError):
        return bool(_match_timestamp(text) or _parse_numeric_timestamp(text))
    return False


def _match_timestamp(text: str) -> re.Match[str] | None:
    match = TIMESTAMP_PATTERN.fullmatch(" ".join(text.split())[:80])
    return match if match and len(re.findall(r"\d+", match["date"])) <= 3 else None


def _is_day_first(dates: dict[str, int]) -> bool:
    """Return whether dates like 06/07/2026 are day-first. `dates` maps text to line number."""
    matches = [match for date in dates if (match := YEAR_LAST_PATTERN.fullmatch(date))]
    if any(int(match[1]) > 12 or match[2] == "." for match in matches):
        return True
    if any(int(match[3]) > 12 for match in matches):
        return False
    for match in matches:
        if int(match[1]) != int(match[3]):
            raise InputError(
                f"The date '{match[0]}' on line {dates[match[0]]} is ambiguous: its day could "
                f"come first or its month. {TIME_FORMAT_HINT}"
            )
    return True


def _parse_date(text: str, *, day_first: bool, year_first: bool) -> datetime:
    if len(text) == 6 and text.isdigit():
        if not year_first:
            raise InputError(
                f"The date '{text}' is ambiguous: its year could be either end. {TIME_FORMAT_HINT}"
            )
        return datetime.strptime(text, "%y%m%d")
    day_first = day_first and bool(YEAR_LAST_PATTERN.fullmatch(text))
    # Parsing with two different defaults detects a missing year, month or day.
    first, second = (
        parser.parse(text.replace(":", "-"), default=default, dayfirst=day_first, ignoretz=True)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 2))
    )
    if first != second:
        raise ValueError(text)
    return first


def _parse_text_timestamp(match: re.Match[str], parse_date: Callable[[str], datetime]) -> datetime:
    hour, minute = int(match["hour"]), int(match["minute"])
    second = float((match["second"] or "0").replace(",", "."))
    if hour > 24 or minute > 59 or second >= 61:
        raise ValueError(match[0])
    if match["half"]:
        hour = hour % 12 + 12 * (match["half"].upper() == "P")
    zone: tzinfo | None = UTC if match["utc"] else None
    if hours := match["zone_hours"]:
        minutes = int(hours[0] + (match["zone_minutes"] or "0"))
        zone = timezone(timedelta(hours=int(hours), minutes=minutes))
    time = parse_date(match["date"]) + timedelta(hours=hour, minutes=minute, seconds=second)
    return time.replace(tzinfo=zone)


def _parse_numeric_timestamp(text: str) -> datetime:
    """Parse spreadsheet serial days or Unix time (s to ns), whose ranges are disjoint."""
    if NUMBER_PATTERN.fullmatch(text):
        value = float(text.replace(",", "."))
        if 36_000 < value < 73_000 and not text.isdigit():
            return SPREADSHEET_EPOCH + timedelta(milliseconds=round(value * 86400e3))
        if len(text) == 14 and text.isdigit():
            return datetime.strptime(text, "%Y%m%d%H%M%S")
        for units_per_second in (1, 1e3, 1e6, 1e9):
            if 9e8 < value / units_per_second < 4e9:
                return datetime.fromtimestamp(value / units_per_second, UTC)
    raise ValueError(text)
