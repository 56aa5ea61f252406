"""Find the header of a CSV log, and identify its columns by their headings."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial, reduce

from inspection.capture.gps.csv_timestamps import is_complete_timestamp, parse_timestamps
from inspection.capture.timestamps import remove_timezone_offset, to_posix_seconds
from inspection.errors import InputError

COLUMN_NAME_PATTERNS = {
    "latitude": r"lat|latitude?|latitudine|breite|breitengrad|breedtegraad",
    "longitude": r"lon|lng|long|longitude?|longitudine|l(ä|ae)?nge(ngrad)?|lengtegraad",
    "north": r"ns|lat(itude)?(ref|hemisphere|dir)",
    "east": r"ew|lon(gitude)?(ref|hemisphere|dir)",
    "date": r"date|day|datum|fecha|data|giorno",
    "time": (
        r".*(time|date|datum|epoch|unix|zeit|heure|hora|tijd).*|(datae?)?ora(rio)?|tid|czas|čas|"
        r"(recorded|created|received|fixed)(at)?|when|ts|t|"
    ),
    "lock": r"valid|fix|fixtype",
    "accuracy": (
        r"(h|hor|horiz|horizontal|estimated)?(acc|accuracy|error|uncertainty)(m|meters|metres)?|"
        r"accuracyhorizontal|ep[eh]|genauigkeit|pr[eé]cisi[oó]ne?|accuratezza|nauwkeurigheid"
    ),
    "provider": r"(fix)?(provider|source|src|method)|type",
    "hdop": r"hdop",
    "vehicle": (
        r"(device|vehicle|unit|asset|tracker|van|truck|car|fleet|fahrzeug|v[eé]h[ií]cul[eo]|"
        r"veicolo|voertuig|vozidlo)(id|name|no|number|label|reg|registration)?|imei|callsign|"
        r"(licen[cs]e|number)?plate|reg|registration|kennzeichen|immatriculation|targa|"
        r"matr[ií]cula|kenteken"
    ),
    "label": r"(driver|user|crew|team|object|track|trip)(id|name)?|name|nom|nome|nombre|label|id",
}
COLUMN_QUALIFIER_PATTERN = re.compile(
    r"\(.*|\[.*|^(gps|location)|utc$|(?<=....)(n/s|e/w)|(?<![a-z])(gps|gnss|location|position|"
    r"utc|gmt|local|wgs ?84|decimal|degrees?|deg|dd|ms|rad|radians|ft|feet|mm|cm)(?![a-z])"
)
TIME_SOURCE_RANKS = {
    r"server|receiv|logging|logged|upload|insert|creat|updat|modif|process|export|sync|sent|"
    r"arriv|ingest|heading": 3,
    r"fix|gps|gnss|location|position|satellite": 0,
    r"device|event|record|utc|gmt|local|^\W*(date|time|stamp|\W|_)+(\(.*)?$": 1,
}
"""Rank of a time column by the first pattern in its heading. The lowest is the time of the fix."""
UNKNOWN_TIME_SOURCE_RANK = 2
MAX_TIME_COLUMN_DIFFERENCE_S = 1.0
GPS_LEAP_SECONDS = 18
"""The lead of the GPS time scale over UTC."""
MAX_TIME_COLUMNS = 12


@dataclass(frozen=True)
class CsvHeader:
    line_number: int
    separator: str
    cells: list[str]
    columns: dict[str, list[int]]
    """Column indices, by key of `COLUMN_NAME_PATTERNS`."""

    def is_utc_column(self, column: int) -> bool:
        return bool(re.search("utc|gmt", self.cells[column], re.IGNORECASE))

    def get_heading(self, name: str) -> str:
        """Return the heading of the first column of kind `name`, or "" if there is none."""
        return self.cells[self.columns[name][0]].strip() if name in self.columns else ""

    def select_time_columns(self, rows: Sequence[list[str]]) -> list[int]:
        """Return the indices of the columns that form the timestamp of the fix in `rows`.

        Loggers often add a column of elapsed time, of a second time zone or of a server's time.
        """
        dates, times = self.columns.get("date", []), self.columns.get("time", [])
        named_dates = [time for time in times if re.search("(?i)dat[eu]", self.cells[time])]
        choices: list[list[int]] = []
        for time in sorted([*times, *dates], key=self._get_time_sort_key)[:MAX_TIME_COLUMNS]:
            rank = self._get_time_source_rank(time)
            nearest_dates = sorted(
                (date for date in [*dates, *named_dates] if date != time),
                key=lambda date: (
                    abs(self._get_time_source_rank(date) - rank),
                    self.is_utc_column(date) != self.is_utc_column(time),
                ),
            )
            candidates = [[time], *([date, time] for date in nearest_dates[:3])]
            choices += [
                choice
                for choice in candidates
                if any(is_complete_timestamp(_join_cells(row, choice)) for row in rows)
            ][:1]
        if not choices:
            return [*dates[:1], *times[:1]]
        return reduce(partial(self._select_better_timestamp, rows), choices)

    def _get_time_source_rank(self, column: int) -> int:
        heading = self.cells[column].lower().strip()[:100]
        ranks = (rank for pattern, rank in TIME_SOURCE_RANKS.items() if re.search(pattern, heading))
        return next(ranks, UNKNOWN_TIME_SOURCE_RANK)

    def _get_time_sort_key(self, column: int) -> tuple[int, bool]:
        return self._get_time_source_rank(column), not self.is_utc_column(column)

    def _select_better_timestamp(
        self, rows: Sequence[list[str]], first: list[int], second: list[int]
    ) -> list[int]:
        """Return the columns `first`, unless the columns `second` have the same times in UTC.

        Raise InputError if the two have equal rank and differ by more than a time zone.
        """
        first_times, second_times = (self._parse_times(rows, choice) for choice in (first, second))
        pairs = [(a, b) for a, b in zip(first_times, second_times, strict=False) if a and b]
        if not pairs:
            return first
        leads_s = [
            remove_timezone_offset(to_posix_seconds(a) - to_posix_seconds(b)) for a, b in pairs
        ]
        max_difference_s = max(map(abs, leads_s))
        first_time, second_time = pairs[0]
        is_same_time = max_difference_s < 0.001 and not first_time.tzinfo
        if second_time.tzinfo and (is_same_time or set(map(round, leads_s)) == {GPS_LEAP_SECONDS}):
            return second
        has_equal_rank = self._get_time_source_rank(first[-1]) == self._get_time_source_rank(
            second[-1]
        )
        if has_equal_rank and max_difference_s > MAX_TIME_COLUMN_DIFFERENCE_S:
            raise InputError(
                f"The columns '{self.cells[first[-1]][:40]}' and '{self.cells[second[-1]][:40]}' "
                f"differ by up to {max_difference_s:.0f} s. Rename the one that has the time "
                "of the position to 'Fix time'."
            )
        return first

    def _parse_times(self, rows: Sequence[list[str]], columns: list[int]) -> list[datetime | None]:
        """Parse the timestamps in `columns`; return an empty list if they are ambiguous."""
        texts = [_join_cells(row, columns) for row in rows]
        with suppress(InputError):
            return parse_timestamps(
                [(0, text if is_complete_timestamp(text) else "") for text in texts],
                utc=any(map(self.is_utc_column, columns)),
                year_first=False,
            )
        return []


def _join_cells(row: list[str], columns: list[int]) -> str:
    return " ".join(row[column] for column in columns)


def find_header(lines: Sequence[str]) -> CsvHeader:
    """Return the line with the most recognized columns, since a title can match some too."""
    headers = []
    for line_number, line in enumerate(lines, 1):
        for separator in ",;\t| " if re.search("(?i)lat|bre", line) else "":
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            columns = defaultdict(list)
            for column, heading in enumerate(cells):
                if column_key := _classify_column(heading):
                    columns[column_key].append(column)
            if "latitude" in columns and "longitude" in columns:
                headers.append(CsvHeader(line_number, separator, cells, dict(columns)))
    if not headers:
        raise InputError("No row of headings names a latitude and a longitude column.")
    return max(headers, key=lambda header: (header.separator != " ", len(header.columns)))


def _classify_column(heading: str) -> str | None:
    heading = heading.lower().strip()[:100]
    normalized_heading = re.sub(r"[\W_\d]", "", COLUMN_QUALIFIER_PATTERN.sub("", heading))
    if not normalized_heading and "utc" not in heading:
        return None
    return next(
        (
            name
            for name, pattern in COLUMN_NAME_PATTERNS.items()
            if re.fullmatch(pattern, normalized_heading)
        ),
        None,
    )
