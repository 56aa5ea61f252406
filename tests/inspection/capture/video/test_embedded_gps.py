import io
import shutil
import struct

import pytest

from inspection.capture.file_reader import read_gps_log
from inspection.errors import InputError
from tests.support.camera_files import START, build_video

requires_exiftool = pytest.mark.skipif(
    not shutil.which("exiftool"), reason="Install ExifTool 13.05 or newer."
)


def build_box(box_type, *payloads):
    return struct.pack(">I4s", 8 + sum(map(len, payloads)), box_type) + b"".join(payloads)


def build_video_with_track(track_format, samples, handler=b"meta"):
    """Build a 4 s MP4 with a second track that has one of `samples` each second."""
    video = build_video(4)
    moov_offset, count = video.rindex(b"moov") - 4, len(samples)
    sample_table = build_box(
        b"stbl",
        build_box(
            b"stsd", struct.pack(">4xI", 1), build_box(track_format, struct.pack(">6xH38x", 1))
        ),
        build_box(b"stts", struct.pack(">4x3I", 1, count, 1000)),
        build_box(b"stsc", struct.pack(">4x4I", 1, 1, count, 1)),
        build_box(b"stsz", struct.pack(f">8xI{count}I", count, *map(len, samples))),
        build_box(b"stco", struct.pack(">4x2I", 1, moov_offset + 8)),
    )
    media = build_box(
        b"mdia",
        build_box(b"mdhd", struct.pack(">12x2I4x", 1000, 1000 * count)),
        build_box(b"hdlr", struct.pack(">8x4s13x", handler)),
        build_box(b"minf", sample_table),
    )
    track = build_box(b"trak", build_box(b"tkhd", struct.pack(">I8xI68x", 3, 2)), media)
    moov = build_box(b"moov", video[moov_offset + 8 :], track)
    return video[:moov_offset] + build_box(b"mdat", *samples) + moov


def read_fixes(data):
    return read_gps_log("video.mp4", io.BytesIO(data)).fixes


def build_thinkware_sample(second, status="A"):
    sentence = f"GNRMC,09000{second}.00,{status},6030.0{second},N,02630.0,E,9,0,150626,,"
    text = f"gsensori,4,512,1,2,3;{sentence}"
    return struct.pack(">H", len(text)) + text.encode()


def build_vantrue_sample(second, status=b"A"):
    return (
        struct.pack("<4s76x4s12xH5B17x", b"FMAS", b"SAMM", 2026, 6, 15, 9, 0, second)
        + status
        + struct.pack("<2s3BH2BH28x", b"EN", 26, 30, 0, 0, 60, 30, 60 * second)
    )


def build_wolfbox_sample(second):
    position = 603000000 + 1000 * second, 10**5, 263000000, 10**5
    return struct.pack(
        "<104x3I20x20s4x3I4x4q48x", 15, 6, 2026, b"0" * 16 + b"HYTH", 9, 0, second, *position
    )


def build_camm_sample(second):
    gyroscope_record = struct.pack("<2xH3f", 2, 0, 0, 0)
    return gyroscope_record + b"".join(
        struct.pack("<2xHdidd28x", 6, START.timestamp() + time_s, 3, 60.5 + time_s / 6000, 26.5)
        for time_s in (second, second + 0.5)
    )


@pytest.mark.parametrize(
    ("track_format", "handler", "build_sample", "rate_hz"),
    [
        (b"tx3g", b"sbtl", build_thinkware_sample, 1),
        (b"text", b"text", build_thinkware_sample, 1),
        (b"camm", b"camm", build_camm_sample, 2),
        pytest.param(b"gpmd", b"meta", build_vantrue_sample, 1, marks=requires_exiftool),
        pytest.param(b"gpmd", b"meta", build_wolfbox_sample, 1, marks=requires_exiftool),
    ],
)
def test_read_gps_log_reads_track_with_video_times(track_format, handler, build_sample, rate_hz):
    samples = [bytes(16), *map(build_sample, (1, 2, 3))]
    fixes = read_fixes(build_video_with_track(track_format, samples, handler))
    expected_s = [1 + index / rate_hz for index in range(3 * rate_hz)]
    assert list(fixes.video_s) == expected_s
    assert list(fixes.time_s - START.timestamp()) == expected_s
    assert list(fixes.latitude) == pytest.approx([60.5 + time_s / 6000 for time_s in expected_s])
    assert set(fixes.longitude) == {26.5}


@requires_exiftool
def test_read_gps_log_finds_novatek_blocks_past_first_mebibyte():
    video = build_video(4)
    blocks = [
        struct.pack(">I8s4x", 0x8000, b"freeGPS ")
        + struct.pack(
            "<32x6I4s4f", 9, 0, second, 26, 6, 15, b"ANE", 6030 + second / 100, 2630, 9, 0
        ).ljust(0x8000 - 16, b"\0")
        for second in range(4)
    ]
    fixes = read_fixes(video + build_box(b"free", bytes(5 * 2**20), *blocks))
    assert list(fixes.video_s) == [0, 1, 2, 3]
    assert fixes.latitude[3] == pytest.approx(60.5005, abs=1e-5)


@pytest.mark.parametrize(
    ("track_format", "sample", "expected_message"),
    [
        (b"gpmd", b"DEVC\0\1\0\x08STRM\0\1\0\0", "no GPS stream"),
        (b"gpmd", b"DEVC\0\1\0\x10STRM\0\1\0\x08GPS5l\x14\0\0", "never had a lock"),
        (b"camm", struct.pack("<2xH3f", 2, 0, 0, 0), "no GPS stream"),
        (b"camm", struct.pack("<2xH56x", 6), "never had a lock"),
        (b"text", build_thinkware_sample(0, "V"), "never had a lock"),
        pytest.param(b"gpmd", bytes(64), "no GPS stream", marks=requires_exiftool),
        pytest.param(
            b"gpmd", build_vantrue_sample(0, b"V"), "never had a lock", marks=requires_exiftool
        ),
    ],
)
def test_read_gps_log_distinguishes_no_stream_from_no_lock(track_format, sample, expected_message):
    with pytest.raises(InputError, match=expected_message):
        read_fixes(build_video_with_track(track_format, [sample] * 4))
