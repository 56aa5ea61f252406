import io
import struct

import pytest
from PIL.ExifTags import GPS, Base

from inspection.capture import file_io
from inspection.capture.file_reports import FileStatus
from inspection.errors import InputError
from tests.support.camera_files import (
    START,
    build_gpx,
    build_photo,
    build_video,
    get_file_report,
    load_test_footage,
    lon_lat_to_offset,
    offset_to_lon_lat,
    to_datetime,
)

HOUR_S = 3600
TRACK = build_gpx(range(-5, 35))
LONG_TRACK = build_gpx(range(-4 * HOUR_S, 4 * HOUR_S, 5), lambda second: (0, second))


def get_approx_north_m(footage, name, video_s):
    pose = footage.get_frame_info(name, video_s).pose
    return pose and pytest.approx(lon_lat_to_offset(pose)[1], abs=0.05)


def build_1_fps_video(seconds, **settings):
    return build_video(seconds, fps=1, **settings)


@pytest.mark.parametrize(
    ("timestamp_s", "expected_message"),
    [
        (0, "Located."),
        (30, "marks its end"),
        (3 * HOUR_S, "3 h ahead"),
        (2 * HOUR_S + 30, "2 h ahead"),
        (-5 * HOUR_S, "5 h behind"),
    ],
)
def test_clock_sync_selects_only_hypothesis_that_fits_track(timestamp_s, expected_message):
    footage = load_test_footage(
        {"v.mp4": build_1_fps_video(30, created=to_datetime(timestamp_s)), "t.gpx": TRACK}
    )
    assert get_approx_north_m(footage, "v.mp4", 12) == 120
    assert footage.clips[0].started_at == START
    assert expected_message in get_file_report(footage, "v.mp4").message
    assert {report.status for report in footage.file_reports} == {FileStatus.USED}


def test_clock_sync_requests_start_time_when_ambiguous_and_applies_it_per_camera():
    files = {
        "a.mp4": build_1_fps_video(30, created=to_datetime(3 * HOUR_S + 30)),
        "b.mp4": build_1_fps_video(40, created=to_datetime(3 * HOUR_S + 640)),
        "t.gpx": LONG_TRACK,
    }
    ambiguous_footage = load_test_footage(files)
    assert [report.status for report in ambiguous_footage.file_reports] == [
        *[FileStatus.NEEDS_ANSWER] * 2,
        FileStatus.USED,
    ]
    assert ambiguous_footage.get_frame_info("a.mp4", 5).pose is None
    [correct_choice] = [
        choice
        for choice in get_file_report(ambiguous_footage, "a.mp4").choices
        if choice.start == START
    ]
    assert "end" in correct_choice.label
    resolved_footage = load_test_footage(files, start_times={"a.mp4": correct_choice.start})
    assert (
        get_approx_north_m(resolved_footage, "a.mp4", 5),
        get_approx_north_m(resolved_footage, "b.mp4", 5),
    ) == (5, 605)
    assert {report.status for report in resolved_footage.file_reports} == {FileStatus.USED}


def test_clock_sync_reports_assumed_hypothesis_with_assume_most_likely():
    footage = load_test_footage(
        {"v": build_1_fps_video(30), "t": LONG_TRACK}, assume_most_likely=True
    )
    assert get_approx_north_m(footage, "v", 5) == 5
    assert "Assumed: the file's time marks its start" in get_file_report(footage, "v").message


@pytest.mark.parametrize(
    ("timestamp_s", "tags"),
    [
        (999, {"com.apple.quicktime.creationdate": "2026-06-15T12:00:00+0300"}),
        (30, {"com.android.version": "14"}),
    ],
)
def test_clock_sync_is_unambiguous_with_phone_metadata(timestamp_s, tags):
    data = build_1_fps_video(
        30, created=to_datetime(timestamp_s), tags=tags, muxing={"movflags": "use_metadata_tags"}
    )
    assert get_approx_north_m(load_test_footage({"v": data, "t": LONG_TRACK}), "v", 5) == 5


def test_load_footage_rejects_track_from_another_day_with_both_time_ranges():
    footage = load_test_footage(
        {"drive.mp4": build_1_fps_video(30, created=to_datetime(24 * HOUR_S)), "drive.gpx": TRACK}
    )
    report = get_file_report(footage, "drive.gpx")
    assert report.status == FileStatus.REJECTED
    assert "2026-06-15 08:59:55 to 09:00:34" in report.message
    assert "2026-06-16 09:00:00 to 09:00:30" in report.message
    assert footage.get_frame_info("drive.mp4", 5).pose is None
    assert get_file_report(footage, "drive.mp4").status == FileStatus.USED


def test_load_footage_geotags_covered_interval_with_partial_track():
    footage = load_test_footage({"v": build_1_fps_video(100), "t": build_gpx(range(60, 200))})
    assert (get_approx_north_m(footage, "v", 10), get_approx_north_m(footage, "v", 70)) == (
        None,
        700,
    )
    assert "covers 42%" in get_file_report(footage, "v").message


def test_clock_sync_aligns_local_time_log_with_utc_video():
    rows = (
        f"{to_datetime(second + 3 * HOUR_S):%Y-%m-%d %H:%M:%S},"
        f"{offset_to_lon_lat(0, 10 * second)[1]},26.94"
        for second in range(32)
    )
    files = {"v": build_1_fps_video(30), "t": "\n".join(["time,lat,lon", *rows]).encode()}
    assert get_approx_north_m(load_test_footage(files), "v", 12) == 120


@pytest.mark.parametrize(("last_s", "expected_north_m"), [(30, 120), (35, None), (58, None)])
def test_clock_sync_aligns_video_without_timestamp_only_with_track_of_equal_duration(
    last_s, expected_north_m
):
    footage = load_test_footage(
        {"v": build_1_fps_video(30, created=None), "t": build_gpx(range(last_s + 1))},
        assume_most_likely=True,
    )
    assert get_approx_north_m(footage, "v", 12) == expected_north_m
    assert bool(get_file_report(footage, "v").choices) == (expected_north_m is None)


def test_clock_sync_requests_start_time_without_timestamp_on_longer_track():
    files = {"v": build_1_fps_video(30, created=None), "t": build_gpx(range(201))}
    assert [choice.start for choice in get_file_report(load_test_footage(files), "v").choices] == [
        START,
        to_datetime(170),
    ]
    assert (
        get_approx_north_m(load_test_footage(files, start_times={"v": to_datetime(100)}), "v", 1)
        == 1010
    )


def test_compute_clock_offset_aligns_frame_with_position():
    files = {"v": build_1_fps_video(25, created=to_datetime(-3.0)), "t": TRACK}
    longitude, latitude = offset_to_lon_lat(2, 100)
    for initial_offset_s in (0, 1):
        footage = load_test_footage(files, clock_offset_s=initial_offset_s)
        assert footage.compute_clock_offset_s("v", 10, latitude, longitude) == pytest.approx(
            3, abs=0.02
        )
    assert get_approx_north_m(load_test_footage(files, clock_offset_s=3), "v", 10) == 100
    with pytest.raises(InputError, match="does not pass within 50 m"):
        footage.compute_clock_offset_s("v", 10, latitude, longitude + 0.01)


@pytest.mark.parametrize(
    "timestamps_s",
    [
        {"GX010007.MP4": 0, "GX020007.MP4": 0, "GX030007.MP4": 0},
        {"GOPR0007.MP4": 0, "GP010007.MP4": 12, "GP020007.MP4": 24},
        {"c.mp4": 0, "b.mp4": 12, "a.mp4": 24},
        {"c.mp4": 12, "b.mp4": 24, "a.mp4": 30},
        {"part9.mp4": 0, "part10.mp4": 0, "part11.mp4": 0},
        dict.fromkeys(f"2026_0615_1200{second:02}_F.MP4" for second in (0, 12, 24)),
    ],
)
def test_load_footage_joins_chapters_in_recording_order(timestamps_s):
    files = {
        name: build_1_fps_video(
            seconds, first=number, created=None if timestamp_s is None else to_datetime(timestamp_s)
        )
        for number, ((name, timestamp_s), seconds) in enumerate(
            zip(timestamps_s.items(), (12, 12, 6), strict=True)
        )
    }
    footage = load_test_footage(dict(reversed(files.items())) | {"t": TRACK})
    assert [(clip.name, clip.drive_s) for clip in footage.clips] == [
        *zip(files, (0, 12, 24), strict=True)
    ]
    assert [get_approx_north_m(footage, name, 1) for name in files] == [10, 130, 250]


def test_load_footage_does_not_geotag_chapter_after_missing_chapter():
    files = {
        "GX010007.MP4": build_1_fps_video(12),
        "GX030007.MP4": build_1_fps_video(6),
        "t": TRACK,
    }
    footage = load_test_footage(files)
    assert [get_approx_north_m(footage, name, 1) for name in list(files)[:2]] == [10, None]


def test_log_matcher_matches_by_name_for_simultaneous_drives():
    files = {
        "east.mp4": build_1_fps_video(30),
        "north.mp4": build_1_fps_video(30, first=1),
        "North.GPX": TRACK,
        "east.gpx": build_gpx(range(-5, 35), lambda second: (10 * second, 0)),
    }
    footage = load_test_footage(files)
    assert lon_lat_to_offset(footage.get_frame_info("east.mp4", 9).pose) == pytest.approx(
        (90, 0), abs=0.05
    )
    assert lon_lat_to_offset(footage.get_frame_info("north.mp4", 9).pose) == pytest.approx(
        (0, 90), abs=0.05
    )


def test_log_matcher_does_not_fill_gap_from_log_of_another_video():
    files = {
        "a.mp4": build_1_fps_video(30),
        "b.mp4": build_1_fps_video(30, first=1),
        "a.gpx": build_gpx([*range(-5, 5), *range(25, 35)]),
        "b.gpx": TRACK,
    }
    assert [
        get_approx_north_m(load_test_footage(files), name, 15) for name in ("a.mp4", "b.mp4")
    ] == [
        None,
        150,
    ]


def test_clock_offset_does_not_change_timestamp_anchor():
    footage = load_test_footage(
        {"v": build_1_fps_video(30), "t": build_gpx(range(31))}, clock_offset_s=25
    )
    assert get_approx_north_m(footage, "v", 1) == 260


def test_log_matcher_matches_by_time_when_names_differ():
    files = {
        "a": build_1_fps_video(30),
        "b": build_1_fps_video(30, created=to_datetime(900)),
        "1": build_gpx(range(899, 932)),
        "2": TRACK,
    }
    footage = load_test_footage(files)
    assert (get_approx_north_m(footage, "a", 1), get_approx_north_m(footage, "b", 1)) == (10, 9010)
    assert [clip.drive_s for clip in footage.clips] == [0, 900]
    assert len(footage.build_route_lines()) == 2


def build_subtitles(seconds, time_scale=1):
    cues = (
        "{}\n00:00:{:02},000 --> 00:00:59,000\n{:%Y-%m-%d %H:%M:%S}\nGPS({:.7f},{:.7f},9)\n".format(
            second + 1,
            second,
            to_datetime(second * time_scale),
            *offset_to_lon_lat(0, 10 * second * time_scale),
        )
        for second in range(seconds)
    )
    return "\n".join(cues).encode()


@pytest.mark.parametrize("time_scale", [1, 5])
def test_subtitles_override_video_clock_and_set_time_scale(time_scale):
    files = {
        "DJI_1.MP4": build_1_fps_video(10, created=to_datetime(-9999)),
        "DJI_1.SRT": build_subtitles(10, time_scale),
    }
    footage = load_test_footage(files)
    assert get_approx_north_m(footage, "DJI_1.MP4", 4.5) == 45 * time_scale
    assert footage.get_frame_info("DJI_1.MP4", 4.5).drive_s == pytest.approx(4.5 * time_scale)


@pytest.mark.parametrize(
    ("captured_fps", "settings", "scale"),
    [("2", {}, 5), ("80", {}, 1 / 8), ("10", {}, 1), ("", {"time_scale": 4}, 4)],
)
def test_load_footage_uses_real_time_for_time_lapse_and_slow_motion(captured_fps, settings, scale):
    tags = {"com.android.capture.fps": captured_fps}
    data = build_video(6, tags=tags, muxing={"movflags": "use_metadata_tags"})
    assert (
        get_approx_north_m(load_test_footage({"v": data, "t": TRACK}, **settings), "v", 4)
        == 40 * scale
    )


@pytest.mark.parametrize(("seconds", "is_located"), [(5, True), (60, False)])
def test_location_tag_geotags_only_short_video(seconds, is_located):
    pose = (
        load_test_footage(
            {"v": build_1_fps_video(seconds, tags={"location": "+51.5000-000.1250/"})}
        )
        .get_frame_info("v", 1)
        .pose
    )
    assert (pose and (pose.latitude, pose.longitude)) == ((51.5, -0.125) if is_located else None)


def test_load_footage_reports_status_of_every_file():
    clip = build_1_fps_video(30)
    files = {
        "GX010001.MP4": (clip, FileStatus.USED, "Located"),
        "copy.bin": (clip, FileStatus.DUPLICATE, "same file as GX010001.MP4"),
        "GL010001.LRV": (build_1_fps_video(30, first=1), FileStatus.SKIPPED, "low-resolution"),
        "GX010001.THM": (build_photo(), FileStatus.SKIPPED, "thumbnail"),
        "cut.mp4": (clip[: clip.index(b"moov") - 40], FileStatus.REJECTED, "Incomplete recording"),
        "empty.mp4": (b"", FileStatus.REJECTED, "empty"),
        "notes.mp4": (b"Remember the cones.", FileStatus.REJECTED, "not a video"),
        "route.gpx": (
            b'<gpx><trkpt lat="60" lon="26"/></gpx>',
            FileStatus.REJECTED,
            "has no times",
        ),
        "log.txt": (TRACK, FileStatus.USED, "40 GPS fixes"),
        "stripped.jpg": (build_photo(1), FileStatus.USED, "placing on the map"),
    }
    footage = load_test_footage({name: data for name, (data, _, _) in files.items()})
    for report, (name, (_, status, expected_message)) in zip(
        footage.file_reports, files.items(), strict=True
    ):
        assert (report.file, report.status) == (name, status)
        assert expected_message in report.message
    assert [clip.name for clip in footage.clips] == ["GX010001.MP4"]
    assert [(frame_info.file, frame_info.pose) for frame_info in footage.photos] == [
        ("stripped.jpg", None)
    ]


def test_load_footage_skips_dashcam_rear_camera():
    files = {f"20260615_120000_N{side}.mp4": build_1_fps_video(5, first=ord(side)) for side in "FR"}
    assert [report.status for report in load_test_footage(files).file_reports] == [
        FileStatus.USED,
        FileStatus.SKIPPED,
    ]


def test_duplicate_detector_distinguishes_large_files_differing_in_one_byte():
    padded = build_photo() + bytes(2**21)
    other = padded[:100_000] + b"\1" + padded[100_001:]
    assert len(load_test_footage({"a": padded, "b": other, "c": other}).photos) == 2


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "HEIF"])
def test_load_footage_geotags_photo_from_exif_gps(kind):
    gps = {1: "S", 2: (33, 30, 36), 3: "W", 4: (70, 15, 0), GPS.GPSImgDirection: 45.0}
    [frame_info] = load_test_footage(
        {"p": build_photo(kind=kind, gps=gps, camera={Base.FocalLengthIn35mmFilm: 18})}
    ).photos
    assert (frame_info.pose.latitude, frame_info.pose.longitude) == pytest.approx((-33.51, -70.25))
    assert (frame_info.pose.heading_deg, frame_info.hfov_deg) == pytest.approx((45, 90), abs=0.01)


@pytest.mark.parametrize("zone", [{}, {Base.OffsetTimeOriginal: "+03:00"}])
def test_load_footage_geotags_local_time_photos_from_track(zone):
    files = {
        f"{second}.jpg": build_photo(
            camera={Base.DateTimeOriginal: f"2026:06:15 12:00:{second:02}"} | zone
        )
        for second in (20, 5, 50)
    }
    footage = load_test_footage(files | {"t": TRACK})
    assert [
        get_approx_north_m(footage, frame_info.file, None) for frame_info in footage.photos
    ] == [50, 200, None]
    assert get_file_report(footage, "t").status == FileStatus.USED


@pytest.mark.parametrize(
    "playlist",
    [
        "#EXTM3U\n#EXT-X-TARGETDURATION:5\n#EXTINF:5,\n{}\n#EXT-X-ENDLIST\n",
        "ffconcat version 1.0\nfile '{}'\n",
    ],
)
@pytest.mark.parametrize("name", ["v.mp4", "v.m3u8"])
def test_load_footage_rejects_playlist_that_references_another_file(tmp_path, playlist, name):
    (tmp_path / "other.ts").write_bytes(build_video(1, kind="ts"))
    footage = load_test_footage({name: playlist.format(tmp_path / "other.ts").encode()})
    assert (footage.clips, footage.file_reports[0].status) == ((), FileStatus.REJECTED)


@pytest.mark.parametrize(
    ("limit", "value", "data", "expected_message"),
    [
        ("MAX_FILE_BYTES", 100, build_1_fps_video(2), "GiB for a video"),
        ("MAX_VIDEO_S", 1, build_1_fps_video(2), "hours"),
        ("MAX_VIDEO_PIXELS", 1000, build_1_fps_video(2), "1,000 pixels a frame"),
        ("MAX_PHOTO_BYTES", 100, build_photo(), "MiB for a photo"),
        ("MAX_PHOTO_PIXELS", 1000, build_photo(), "1,000 pixels"),
        ("MAX_LOG_BYTES", 100, TRACK, "MiB for a GPS log"),
        ("MAX_FIXES", 39, TRACK, "39 GPS fixes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_load_footage_rejects_input_over_limit(monkeypatch, limit, value, data, expected_message):
    monkeypatch.setattr(file_io, limit, value)
    [report] = load_test_footage({"f": data}).file_reports
    assert report.status == FileStatus.REJECTED
    assert expected_message in report.message


def test_load_footage_rejects_photo_with_excessive_header_dimensions():
    data = io.BytesIO(build_photo())
    data.seek(data.getvalue().index(b"\xff\xc0") + 5)
    data.write(struct.pack(">HH", 65000, 65000))
    assert (
        "limit of 120,000,000 pixels"
        in load_test_footage({"p": data.getvalue()}).file_reports[0].message
    )
