"""Test that capture times are UTC, whatever clock the files use. `ORIGIN` is at UTC+3 in June."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from PIL.ExifTags import GPS, Base

from tests.support.camera_files import (
    START,
    build_csv,
    build_gpx,
    build_photo,
    build_video,
    load_test_footage,
    lon_lat_to_offset,
    to_datetime,
)

LOCAL_OFFSET_S = 3 * 3600
ROLLOVER_S = timedelta(weeks=1024).total_seconds()
SYDNEY_GPS_TAGS = {1: "S", 2: (33, 52, 12), 3: "E", 4: (151, 12, 0)}


def build_naive_csv(clock_lead_s):
    seconds = range(clock_lead_s, clock_lead_s + 9)
    log = build_csv(seconds, lambda second: (0, 10 * (second - clock_lead_s)))
    return log.replace(b"+00:00", b"")


def assert_frame_at_origin_at_start(footage):
    frame_info = footage.get_frame_info(footage.clips[0].name, 2)
    assert frame_info.taken_at == to_datetime(2)
    assert lon_lat_to_offset(frame_info.pose) == pytest.approx((0, 20), abs=0.1)


@pytest.mark.parametrize(
    ("name", "camera_lead_s", "log_lead_s", "tags"),
    [
        ("v.mp4", LOCAL_OFFSET_S, LOCAL_OFFSET_S, {}),
        ("v.mp4", 0, LOCAL_OFFSET_S, {}),
        ("v.mp4", LOCAL_OFFSET_S, 0, {}),
        ("20260615_120000.mp4", 0, 0, {}),
        ("v.mp4", 4, 0, {"com.android.version": "14"}),
        ("v.mp4", 4, LOCAL_OFFSET_S, {"com.android.version": "14"}),
    ],
)
def test_load_footage_converts_naive_log_to_utc(name, camera_lead_s, log_lead_s, tags):
    video = build_video(
        4,
        fps=1,
        created=to_datetime(camera_lead_s),
        tags=tags,
        muxing={"movflags": "use_metadata_tags"},
    )
    assert_frame_at_origin_at_start(
        load_test_footage({name: video, "t": build_naive_csv(log_lead_s)})
    )


@pytest.mark.parametrize(("month", "utc_hour"), [(6, 4), (12, 3)])
def test_load_footage_uses_time_zone_of_position_for_subtitles_and_photos(month, utc_hour):
    subtitles = "".join(
        f"{second + 1}\n00:00:0{second},000 --> 00:00:0{second + 1},000\n"
        f"2025-{month:02}-15 14:30:0{second}.000\n[latitude: -33.87] [longitude: 151.2]\n\n"
        for second in range(4)
    )
    camera_tags = {Base.DateTimeOriginal: f"2025:{month:02}:15 14:30:00"}
    files = {
        "v.mp4": build_video(4, fps=1, created=None),
        "v.srt": subtitles.encode(),
        "p.jpg": build_photo(camera=camera_tags, gps=SYDNEY_GPS_TAGS),
    }
    footage = load_test_footage(files, default_zone=ZoneInfo("America/Chicago"))
    assert {footage.get_frame_info(name, 0).taken_at for name in ("v.mp4", "p.jpg")} == {
        datetime(2025, month, 15, utc_hour, 30, tzinfo=UTC)
    }


@pytest.mark.parametrize(
    "logs", [{}, {"t": build_gpx(range(9))}, {"t": build_naive_csv(LOCAL_OFFSET_S)}]
)
def test_load_footage_converts_local_time_of_photo_without_gps(logs):
    photo = build_photo(camera={Base.DateTimeOriginal: "2026:06:15 12:00:02"})
    zone = UTC if logs else ZoneInfo("Europe/Helsinki")
    [frame_info] = load_test_footage({"p": photo} | logs, default_zone=zone).photos
    assert frame_info.taken_at == to_datetime(2)


@pytest.mark.parametrize(
    ("created", "log_lag_s"),
    [
        (START, ROLLOVER_S),
        (to_datetime(-ROLLOVER_S), ROLLOVER_S),
        (to_datetime(-ROLLOVER_S), 0),
        (None, ROLLOVER_S),
    ],
)
def test_load_footage_corrects_week_rollover(created, log_lag_s):
    log = build_gpx(
        [second - log_lag_s for second in range(5)], lambda second: (0, 10 * (second + log_lag_s))
    )
    files = {"v": build_video(4, fps=1, created=created), "t": log}
    assert_frame_at_origin_at_start(load_test_footage(files))


@pytest.mark.parametrize(("reference", "expected_deg"), [("T", 355), ("M", 7.8)])
def test_load_footage_converts_magnetic_heading_to_true(reference, expected_deg):
    photo = build_photo(
        camera={Base.DateTimeOriginal: "2026:06:15 14:30:00"},
        gps=SYDNEY_GPS_TAGS | {GPS.GPSImgDirection: 355.0, GPS.GPSImgDirectionRef: reference},
    )
    [frame_info] = load_test_footage({"p": photo}).photos
    assert frame_info.pose.heading_deg == pytest.approx(expected_deg, abs=0.3)
