"""Parse GPS logs in CSV, as phone apps, loggers and spreadsheets save them."""

import csv
import math
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import BinaryIO

from inspection.capture import file_io
from inspection.capture.gps.csv_columns import CsvHeader, find_header
from inspection.capture.gps.csv_timestamps import is_complete_timestamp, parse_timestamps
from inspection.capture.gps.fixes import Fix, estimate_accuracy_m
from inspection.capture.text import iter_lines
from inspection.errors import InputError, check_limit

MAX_PREAMBLE_LINES = 100
NO_LOCK_VALUES = {"0", "v", "no fix", "nofix", "none", "false", "invalid"}
MISSING_VALUES = {"", "-", "--", "n/a", "na", "#n/a", "nan", "null", "none"}
NON_DATA_ROW_PATTERN = re.compile(r"(?i)#|(grand |sub)?total|sum\b|average|mean")
COORDINATE_PATTERN = re.compile(
    r"([NSEW+-]?) *(\d{1,3}(?:\.\d*)?)(?:[°º d]+(\d\d?(?:\.\d+)?)(?:['′’ m]+(\d\d?(?:\.\d+)?))?)?"
    r"[°º'′’\"″” ]*([NSEW]?)"
)
METERS_PER_UNIT = {"mm": 0.001, "cm": 0.01, "ft": 0.3048, "feet": 0.3048}
CELL_PADDING = " \t\xa0\u202f\0"
"""Columbus loggers pad their fixed-width cells with NULs."""


def read_fixes(stream: BinaryIO) -> Iterator[Fix]:
    lines = iter_lines(stream)
    head = list(islice(lines, MAX_PREAMBLE_LINES))
    header = find_header(head)
    rows = _iter_rows(chain(head[header.line_number :], lines), header)
    first_rows = list(islice(rows, MAX_PREAMBLE_LINES))
    time_columns = header.select_time_columns([row for _, row in first_rows])
    units = {
        name: re.findall("[a-z]+", header.get_heading(name).lower()) for name in header.columns
    }
    accuracy_unit_m = math.prod(METERS_PER_UNIT.get(unit, 1) for unit in units.get("accuracy", []))
    degrees_per_unit = math.degrees(1) if {"rad", "radians"} & {*units["latitude"]} else 1
    vehicle_heading = header.get_heading("vehicle")
    # A driver's name is a likelier vehicle label than a row's ID.
    label_columns = sorted(
        header.columns.get("label", []), key=lambda column: header.cells[column].lower() == "id"
    )
    fixes, timestamp_cells = [], []
    vehicle = ""
    for line_number, row in chain(first_rows, rows):
        cells = {name: row[columns[0]] for name, columns in header.columns.items()}
        parts = [row[column] for column in time_columns]
        timestamp = "" if MISSING_VALUES & set(map(str.lower, parts)) else " ".join(parts)
        # A vehicle can be named "#12" or "Total Highways", so a timestamp overrides the prefix.
        if NON_DATA_ROW_PATTERN.match(row[0]) and (
            0 in time_columns or not is_complete_timestamp(timestamp)
        ):
            continue
        # Grouped reports name a vehicle only in its first row.
        vehicle = cells.get("vehicle") or vehicle
        if MISSING_VALUES & {cells["latitude"].lower(), cells["longitude"].lower()}:
            continue
        if cells.get("lock", "").lower() in NO_LOCK_VALUES:
            continue
        latitude = _parse_degrees(
            cells["latitude"] + cells.get("north", ""), "latitude", line_number
        )
        longitude = _parse_degrees(
            cells["longitude"] + cells.get("east", ""), "longitude", line_number
        )
        accuracy_m = estimate_accuracy_m(
            cells.get("accuracy", ""),
            cells.get("hdop", ""),
            " ".join(row[column] for column in header.columns.get("provider", [])),
        )
        fixes.append(
            Fix(
                latitude * degrees_per_unit,
                longitude * degrees_per_unit,
                accuracy_m=accuracy_m * accuracy_unit_m,
                vehicle=vehicle,
                vehicle_heading=vehicle_heading,
                label=row[label_columns[0]] if label_columns else "",
            )
        )
        timestamp_cells.append((line_number, timestamp))
        check_limit(len(timestamp_cells), file_io.MAX_FIXES, "GPS fixes")
    times = parse_timestamps(
        timestamp_cells,
        utc=any(map(header.is_utc_column, time_columns)),
        year_first=[cell.strip().upper() for cell in header.cells[:2]] == ["INDEX", "TAG"],
    )
    return (fix._replace(time=time) for fix, time in zip(fixes, times, strict=True))


def _iter_rows(lines: Iterator[str], header: CsvHeader) -> Iterator[tuple[int, list[str]]]:
    """Yield (line number, cells) for each data row, padded to the header's column count."""
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True)
    column_count, previous_cell_count = len(header.cells), 0
    pending_short_rows: list[tuple[int, list[str]]] = []
    try:
        for row in reader:
            line_number = header.line_number + reader.line_num
            if len(row) < 2 or row[1:] == header.cells[1:]:
                continue
            cells = [cell.strip(CELL_PADDING) for cell in row] + [""] * (column_count - len(row))
            if row[0].startswith("#") and len(row) != column_count:
                continue
            if any(cells[column_count:]):
                raise InputError(
                    f"Line {line_number} has more values than there are headings. If its "
                    "numbers have decimal commas, save it with semicolons between the columns."
                )
            # A short row is deferred: if it is the last, it may be truncated inside a number.
            yield from pending_short_rows
            pending_short_rows = (
                [(line_number, cells)] if len(row) < min(column_count, previous_cell_count) else []
            )
            previous_cell_count = len(row)
            if not pending_short_rows:
                yield line_number, cells
    except csv.Error as error:
        raise InputError(
            f"Line {header.line_number + reader.line_num} can't be read: {error}."
        ) from error


def _parse_degrees(cell: str, name: str, line_number: int) -> float:
    text = cell.upper().replace(",", ".").replace("−", "-").lstrip("'")
    max_degrees, hemispheres = (90, "NS") if name == "latitude" else (180, "EW")
    try:
        degrees = float(text)
    except ValueError:
        degrees = float("nan")
        parts = COORDINATE_PATTERN.fullmatch(text)
        if parts and parts[5] in hemispheres and parts[1] in f"{hemispheres}+-":
            magnitude = sum(
                float(part or 0) / 60**index for index, part in enumerate(parts.groups()[1:4])
            )
            degrees = -magnitude if {parts[1], parts[5]} & {"-", "S", "W"} else magnitude
    if not abs(degrees) <= max_degrees:
        raise InputError(f"Line {line_number}: '{cell[:40]}' is not a {name} in degrees.")
    return degrees
