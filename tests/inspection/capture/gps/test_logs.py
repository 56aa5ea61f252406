"""Test logs with poor fixes, several vehicles or time columns, and various encodings."""

import io

import numpy as np
import pytest
from click.testing import CliRunner

from inspection.capture.file_reader import read_file
from inspection.capture.file_reports import FileStatus
from inspection.errors import InputError
from roadmend.__main__ import main
from tests.support.camera_files import (
    START,
    build_csv,
    build_gpx,
    build_video,
    get_file_report,
    load_test_footage,
    lon_lat_to_offset,
    offset_to_lon_lat,
    to_datetime,
)

VIDEO = build_video(4, fps=1)


def read_log(data):
    return read_file("log", io.BytesIO(data))


def read_seconds(data):
    return (read_log(data).fixes.time_s - START.timestamp()).round(3).tolist()


def get_distant_position(second):
    return 3000, 10 * second


def build_fleet_csv(heading):
    van_rows = build_csv(range(9), columns={heading: "#12"}).splitlines(keepends=True)
    gritter = build_csv(range(9), get_distant_position, columns={heading: "Total gritter"})
    return gritter + b"".join(van_rows[1:])


@pytest.mark.parametrize(
    ("heading", "good_value", "poor_value"),
    [
        ("accuracy", "4", "900"),
        ("Horizontal Accuracy (ft)", "70", "200"),
        ("locationHorizontalAccuracy(m)", "5", "-1"),
        ("hAcc", "3", "35"),
        ("provider", "gps", "network"),
        ("HDOP", "0.9", "99.9"),
    ],
)
def test_csv_parser_drops_fixes_with_poor_stated_quality(heading, good_value, poor_value):
    columns = {heading: lambda second: poor_value if second in (2, 3) else good_value}
    assert read_seconds(build_csv(range(6), columns=columns)) == [0, 1, 4, 5]


@pytest.mark.parametrize(
    "element", [b"<src>network</src>", b"<extensions><accuracy>900</accuracy></extensions>"]
)
def test_gpx_parser_drops_fix_with_poor_stated_quality(element):
    assert read_seconds(build_gpx(range(3)).replace(b"</time>", b"</time>" + element, 1)) == [1, 2]


def test_read_file_names_accuracy_when_all_fixes_are_poor():
    with pytest.raises(InputError, match="accuracy is worse than 50 m"):
        read_log(build_csv(range(5), columns={"accuracy": "900"}))


@pytest.mark.parametrize("seed", range(60))
def test_read_file_drops_impossible_run_without_stated_accuracy(seed):
    rng = np.random.default_rng(seed)
    speed_m_s, first_s, length = rng.uniform(4, 25), rng.integers(3, 30), rng.integers(1, 8)
    outlier_seconds = range(first_s, first_s + length)
    east_m = rng.choice([-1, 1]) * rng.choice([60, 120, 190, 900])
    is_stationary = seed % 2

    def get_position(second):
        if second not in outlier_seconds:
            return rng.normal((0, speed_m_s * second), 1)
        return east_m, speed_m_s * (first_s if is_stationary else second)

    expected = [second for second in range(45) if second not in outlier_seconds]
    assert read_seconds(build_gpx(range(45), get_position)) == expected


@pytest.mark.parametrize(
    "get_position",
    [
        lambda second: (0, 33 * (second // 3 * 3)),
        lambda second: (40 * (second > 12), 10 * second),
        lambda second: (20 * np.cos(second / 2), 20 * np.sin(second / 2)),
        lambda second: (0, 30 * min(second, 10)),
    ],
    ids=["repeated positions", "receiver correction", "roundabout", "abrupt stop"],
)
def test_read_file_keeps_all_fixes_of_irregular_drive(get_position):
    assert read_seconds(build_gpx(range(30), get_position)) == list(range(30))


@pytest.mark.parametrize(
    "text",
    [
        "serverTime,deviceTime,fixTime,lat,lon\n{late},{late},{fix},60,26",
        "Received at,Timestamp,lat,lon\n{late},{fix},60,26",
        "Time (UTC),GPS time,lat,lon\n{late},{fix},60,26",
        "GPS time,UTC time,lat,lon\n2026-06-15 09:00:18,{fix},60,26",
        "Fix time,Time (UTC),lat,lon\n2026-06-15 12:00:00,2026-06-15 09:00:00,60,26",
        "loggingTime(txt),locationTimestamp_since1970(s),locationLatitude(WGS84),"
        "locationLongitude(WGS84)\n{late},1781514000.0,60,26",
        "Server date,Server time,GPS date,GPS time,lat,lon\n"
        "2026-06-16,00:00:00,2026-06-15,09:00:00,60,26",
        "Data;Ora;Latitudine;Longitudine\n15/06/2026;09:00:00;60;26",
    ],
)
def test_csv_parser_selects_time_of_fix(text):
    assert read_seconds(text.format(fix=START, late=to_datetime(3)).encode()) == [0]


def test_csv_parser_raises_for_indistinguishable_time_columns():
    with pytest.raises(InputError, match="'Time A' and 'Time B' differ by up to 3 s"):
        read_log(f"Time A,Time B,lat,lon\n{START},{to_datetime(3)},60,26".encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_read_file_decodes_every_character(encoding):
    street = "Rue d’Œuf" if encoding == "cp1252" else "Náměstí č. 5"
    rows = [f"{to_datetime(second)};{street};60°31'12N;26°56'24W" for second in range(2)]
    fixes = read_log("\r\n".join(["Zeit;Ort;Breite;Länge", *rows]).encode(encoding)).fixes
    assert (*fixes.latitude, *fixes.longitude) == pytest.approx((60.52, 60.52, -26.94, -26.94))
    gpx = build_gpx([0]).decode().replace("<trk>", f"<trk><name>{street}</name>")
    assert read_seconds(f'<?xml version="1.0" encoding="UTF-8"?>{gpx}'.encode(encoding)) == [0]


def test_csv_parser_skips_comments_and_unwritten_tail():
    data = build_csv(range(2)) + b"# paused, 60, 26\n" + bytes(100_000)
    assert read_seconds(data) == [0, 1]


def test_dji_parser_converts_radians():
    cue = b"1\n00:00:00,000 --> 00:00:01,000\n[latitude : -0.591143] [longtitude : 2.638938]"
    fixes = read_log(cue).fixes
    assert (*fixes.latitude, *fixes.longitude) == pytest.approx((-33.87, 151.2), abs=1e-4)


@pytest.mark.parametrize(
    ("logs", "expected_vehicles", "vehicle"),
    [
        ({"t": build_fleet_csv("Device")}, ("#12", "Total gritter"), "#12"),
        ({"t": build_fleet_csv("Driver name")}, ("#12", "Total gritter"), "#12"),
        (
            {"t": build_gpx(range(9), get_distant_position)[:-6] + build_gpx(range(9))[5:]},
            ("Track 1", "Track 2"),
            "Track 2",
        ),
        (
            {"s": build_gpx(range(9), get_distant_position), "t": build_gpx(range(9))},
            ("s", "t"),
            "t",
        ),
    ],
    ids=["vehicle column", "other column", "GPX tracks", "separate files"],
)
def test_load_footage_requests_vehicle_and_follows_selection(logs, expected_vehicles, vehicle):
    footage = load_test_footage({"v": VIDEO} | logs, assume_most_likely=True)
    report = get_file_report(footage, "t")
    assert (report.status, report.vehicles) == (FileStatus.NEEDS_ANSWER, expected_vehicles)
    assert footage.get_frame_info("v", 2).pose is None
    footage = load_test_footage({"v": VIDEO} | logs, vehicle=vehicle)
    assert lon_lat_to_offset(footage.get_frame_info("v", 2).pose) == pytest.approx((0, 20), abs=0.1)
    assert get_file_report(footage, "t").vehicles == expected_vehicles


def test_load_footage_skips_fleet_log_without_selected_vehicle():
    log = build_fleet_csv("Device")
    other_log = log.replace(b"#12", b"#13").replace(b"Total gritter", b"#14")
    footage = load_test_footage({"v": VIDEO, "s": other_log, "t": log}, vehicle="#12")
    statuses = [get_file_report(footage, name).status for name in "st"]
    assert statuses == [FileStatus.SKIPPED, FileStatus.USED]
    assert set(get_file_report(footage, "s").vehicles) == {"#12", "#13", "#14", "Total gritter"}


def test_load_footage_merges_logs_of_one_vehicle():
    phone_log = build_csv(
        range(40), lambda second: (8, 10 * second), {"Name": lambda second: f"Road {second // 9}"}
    )
    footage = load_test_footage({"v": VIDEO, "s": build_gpx(range(0, 40, 10)), "t": phone_log})
    assert {report.status for report in footage.file_reports} == {FileStatus.USED}


def test_read_file_raises_for_unnamed_interleaved_vehicles():
    with pytest.raises(InputError, match="several vehicles"):
        read_log(build_fleet_csv("Notes"))


def test_track_command_requires_vehicle_for_fleet_log(tmp_path):
    (path := tmp_path / "fleet.csv").write_bytes(build_fleet_csv("Device"))
    result = CliRunner().invoke(main, ["track", str(path)])
    assert result.exit_code == 1
    assert "'Device' column: '#12', 'Total gritter'. Select one with --vehicle" in result.stderr
    result = CliRunner().invoke(main, ["track", str(path), "--vehicle", "#12"])
    assert result.stdout.splitlines()[-1].endswith(
        "08.000Z,{1:.7f},{0:.7f},".format(*offset_to_lon_lat(0, 80))
    )
