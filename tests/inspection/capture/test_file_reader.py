import io
from functools import reduce
from operator import xor

import numpy as np
import pytest

from inspection.capture.file_reader import read_file
from inspection.errors import InputError
from tests.support.camera_files import START, build_gpx

CSV_VARIANTS = {
    "clean": "time,latitude,longitude\n2026-06-15T09:00:00Z,60.52,-26.94\n",
    "semicolons and decimal commas": "Zeit;Breite;Länge\r\n15.06.2026 09:00:00;60,52;-26,94\r\n",
    "tabs, spaces and case": " LAT \t Lng\tTimeStamp\n 60.52\t-26.94 \t2026/06/15 09:00:00\n",
    "quoted decimal commas": 'time,lat,lon\n"June 15, 2026 9:00:00 AM","60,52","−26,94"\n',
    "title and empty rows": (
        "\ufeffLat & long log,,\n,,\ntime,lat,lon\n\n,,\n6/15/26 9:00:00,60.52,-26.94\n,,"
    ),
    "separator hint": "sep=|\ntime|lat|lon\n15-Jun-2026 12:00:00 +03:00|60.52|-26.94",
    "date and time apart": (
        "Date,Time (UTC),Latitude (°),Longitude [deg]\n15/06/2026,09:00:00,60.52,-26.94"
    ),
    "both whole and apart": "date,time,lat,lon\n2026-06-15,2026-06-15T09:00:00Z,60.52,-26.94",
    "a stopwatch beside the clock": (
        "Time (s),gps_lat,gps_lon,UTC time\n0.0,60.52,-26.94,2026-06-15 09:00:00"
    ),
    "hemisphere columns": "utc,lat,N/S,lon,E/W\n20260615T090000,60.52,N,26.94,W",
    "minutes and seconds": "time;lat;lon\n1781514000;N 60° 31.2';26°56′24″W",
    "milliseconds": "timestamp_ms,lat,lon\n1781514000000,60.52,-26.94",
    "nanoseconds": "time,seconds_elapsed,longitude,latitude\n1781514000000000000,0.1,-26.94,60.52",
    "spreadsheet days": "time,lat,lon\n46188.375,60.52,-26.94",
    "no lock": "time,lat,lon,valid\n1781513998,0,0,1\n1781513999,5,5,0\n1781514000,60.52,-26.94,1",
    "totals": "time,lat,lon\n1781514000,60.52,-26.94\nTotal,6052,-2694",
    "a last row cut short": "time,lat,lon,alt\n1781514000,60.52,-26.94,5\n1781514001,60.52,-26",
}


def parse_fixes(text):
    return read_file("log", io.BytesIO(text if isinstance(text, bytes) else text.encode())).fixes


def parse_rows(text):
    fixes = parse_fixes(text)
    rows = np.stack([fixes.time_s - START.timestamp(), fixes.latitude, fixes.longitude], -1)
    return rows.round(6).tolist()


@pytest.mark.parametrize("variant", CSV_VARIANTS)
def test_csv_parser_returns_same_fixes_for_all_format_variants(variant):
    assert parse_rows(CSV_VARIANTS[variant]) == [[0, 60.52, -26.94]]


def test_csv_parser_infers_day_month_order_from_whole_column():
    fixes = parse_fixes("time,lat,lon\n12/06/2026 23:59:59,60,26\n13/06/2026 00:00:00,60,26")
    assert np.diff(fixes.time_s) == [1]


@pytest.mark.parametrize(
    ("rows", "expected_message"),
    [
        ("06/07/2026 09:00:00,60,26", "'06/07/2026' on line 2 is ambiguous"),
        ("260615 090000,60,26", "'260615' is ambiguous"),
        ("09:00:00,60,26", "'09:00:00' is not a date with a time of day"),
        ("15 June 09:00:00,60,26", "Line 2"),
        ("2026-06-15 09:00,60,26\n2026-06-15 09:00,60.1,26", "lost their seconds"),
        ("1781514000,60,52,26,94", "decimal commas"),
        ("1781514000,60.520.000,26", "'60.520.000' is not a latitude"),
        ("1781514000,6031.2,2656.4", "'6031.2' is not a latitude"),
        ("1781514000,26E,60N", "'26E' is not a latitude"),
        (",60,26", "has no times"),
    ],
)
def test_csv_parser_raises_with_cause_for_ambiguous_rows(rows, expected_message):
    with pytest.raises(InputError, match=expected_message):
        parse_fixes(f"time,lat,lon\n{rows}\n")


def build_nmea_log(*bodies):
    return "".join(f"${body}*{reduce(xor, body.encode()):02X}\r\n" for body in bodies)


def build_rmc_sentence(time_of_day, status="A", date="150626"):
    return f"GNRMC,{time_of_day},{status},6031.2000,N,02656.4000,W,0,0,{date},,"


def test_nmea_parser_drops_fixes_without_lock_or_valid_checksum():
    corrupt = build_nmea_log(build_rmc_sentence("090002")).replace("6031.2000", "6031.2100")
    estimated = build_nmea_log(
        build_rmc_sentence("090003"), "GPGGA,090003,6031.2,N,02656.4,W,6,00,,,,,,,"
    )
    text = (
        build_nmea_log(build_rmc_sentence("090000", "V"), build_rmc_sentence("090001"))
        + corrupt
        + estimated
    )
    assert parse_rows(text) == [[1, 60.52, -26.94]]


def test_nmea_parser_advances_date_at_midnight():
    gga = "GPGGA,{},6031.2,N,02656.4,W,1,08,1.0,,,,,,"
    text = build_nmea_log(
        gga.format("235958"), build_rmc_sentence("235959", date="140626"), gga.format("000000")
    )
    assert [row[0] + 9 * 3600 for row in parse_rows(text)] == [-2, -1, 0]


@pytest.mark.parametrize(
    "position_text",
    [
        "GPS (-26.94, 60.52, 17)",
        "GPS(60.52,-26.94,0.0M)",
        "[latitude : 60.52] [longtitude : -26.94]",
    ],
)
def test_dji_parser_reads_all_subtitle_formats(position_text):
    fixes = parse_fixes(f"1\n00:01:02,500 --> 00:01:03,000\nHOME(1.0,2.0) {position_text}\n")
    assert (*fixes.video_s, *fixes.latitude, *fixes.longitude) == (62.5, 60.52, -26.94)


@pytest.mark.parametrize("padding", [b"", bytes(500)])
def test_gpx_parser_returns_complete_points_of_truncated_file(padding):
    assert len(parse_fixes(build_gpx(range(5))[:-60] + padding)) == 4


def test_gpx_parser_sorts_and_deduplicates_fixes():
    assert parse_rows(build_gpx([2, 0, 1, 1])) == parse_rows(build_gpx([0, 1, 2]))


@pytest.mark.parametrize("entity", ['SYSTEM "{}"', '"aaaaaaaaaa"'])
def test_gpx_parser_rejects_xml_entities(tmp_path, entity):
    (secret := tmp_path / "secret").write_text("2026-06-15T09:00:00Z")
    with pytest.raises(InputError, match="XML entities"):
        parse_fixes(
            f"<!DOCTYPE gpx [<!ENTITY x {entity.format(secret.as_uri())}>]>"
            '<gpx><trkpt lat="60" lon="26"><time>&x;</time></trkpt></gpx>'
        )


@pytest.mark.parametrize(
    ("text", "expected_message"),
    [("<gpx>" + "<a>" * 1000, "levels of XML"), ("lat,lon\n" + "9" * 100_000, "characters a line")],
    ids=["deep", "long"],
)
def test_read_file_rejects_excessive_nesting_or_line_length(text, expected_message):
    with pytest.raises(InputError, match=expected_message):
        parse_fixes(text)
