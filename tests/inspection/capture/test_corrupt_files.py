"""Fuzz tests: a corrupt file is either used or rejected, and never crashes the survey."""

import io
import random

import pytest

from inspection.capture.file_reader import read_gps_log
from inspection.capture.file_reports import FileKind
from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_sampling import sample_frames
from inspection.errors import InputError
from tests.support.camera_files import (
    build_gpx,
    build_opener,
    build_photo,
    build_video,
    get_file_report,
    load_test_footage,
)

MUTATION_COUNT = 20
MAX_DECODED_FRAMES = 40
GPS_TAGS = {1: "N", 2: (60, 31, 12), 3: "E", 4: (26, 56, 24)}
SYNTHETIC_FILES = {
    **{
        kind: build_video(3, kind=kind, options={"bf": "2"}) for kind in ("mp4", "mkv", "avi", "ts")
    },
    **{kind: build_photo(kind=kind, gps=GPS_TAGS) for kind in ("JPEG", "PNG", "HEIF")},
    "gpx": build_gpx(range(9)),
    "csv": b"Date;Time;Lat;Lon\n" + b"15.06.2026;09:00:01;60,52N;26,94\n" * 3,
}
VALID_FILES = {"valid.mp4": SYNTHETIC_FILES["mp4"], "valid.gpx": build_gpx(range(-1, 5))}

# Minimum accepted mutations per file: half of the measured count, since the encoded bytes
# and the decoders' error tolerance vary between library versions.
SYNTHETIC_MIN_ACCEPTED_COUNTS = {
    "mp4": 5,
    "mkv": 6,
    "avi": 8,
    "ts": 8,
    "JPEG": 4,
    "PNG": 2,
    "HEIF": 3,
    "gpx": 2,
    "csv": 2,
}
SAMPLE_MIN_ACCEPTED_COUNTS = {
    "derived/hero11_gps9.mp4": 5,
    "derived/camm5.mp4": 4,
    "derived/blackvue_wrapped.mp4": 6,
    "nmea/mivue.NMEA": 10,
    "fit/garmin-edge-820-bike.fit": 5,
    "dji_srt/air2s.srt": 10,
    "csv/v900_basic_mode.csv": 3,
    "photo/adobe_coords.jpg": 6,
}


def mutate_bytes(data, seed):
    """Overwrite or delete random byte ranges of `data`, and occasionally truncate it."""
    rng = random.Random(seed)
    data = bytearray(data)
    for _ in range(rng.choice([1, 3, 20])):
        start = rng.randrange(len(data))
        length = rng.choice([1, 1, 4, 60])
        patches = [rng.randbytes(length), bytes(length), b"\xff" * length, b"9" * length, b"", b"-"]
        data[start : start + length] = rng.choices(patches, [6, 3, 3, 3, 1, 1])[0]
    return bytes(data[: rng.randrange(len(data))] if rng.random() < 0.15 else data)


def has_gps_fixes(data):
    try:
        return len(read_gps_log("corrupt", io.BytesIO(data)).fixes) > 0
    except InputError:
        return False


def run_survey(corrupt_data):
    """Process `corrupt_data` with the valid files; return whether it yields a frame or a fix."""
    files = VALID_FILES | {"corrupt": corrupt_data}
    open_file = build_opener(files)
    footage = load_test_footage(files)
    assert all(report.message and "\n" not in report.message for report in footage.file_reports)
    assert "valid.mp4" in [clip.name for clip in footage.clips]

    frame_infos = sample_frames(footage, open_file, spacing_m=9, spacing_s=1)
    decoded_names = set()
    for name in ("valid.mp4", "corrupt"):
        file_frame_infos = [frame_info for frame_info in frame_infos if frame_info.file == name]
        for frame_info, frame in read_frames(file_frame_infos[:MAX_DECODED_FRAMES], open_file):
            assert frame_info.pose is None or abs(frame_info.pose.latitude) <= 90
            if frame is not None:
                assert frame.to_rgb(32).shape[1:] == (32, 3)
                decoded_names.add(name)
    assert "valid.mp4" in decoded_names

    # Parse a log directly, since the survey rejects even a valid log from another date.
    if get_file_report(footage, "corrupt").kind is FileKind.TRACK:
        return has_gps_fixes(corrupt_data)
    return "corrupt" in decoded_names


def count_accepted_mutations(data):
    return sum(run_survey(mutate_bytes(data, seed)) for seed in range(MUTATION_COUNT))


@pytest.mark.parametrize(("kind", "min_accepted_count"), SYNTHETIC_MIN_ACCEPTED_COUNTS.items())
def test_capture_recovers_data_from_corrupt_synthetic_file(kind, min_accepted_count):
    accepted_count = count_accepted_mutations(SYNTHETIC_FILES[kind])
    assert accepted_count >= min_accepted_count


@pytest.mark.parametrize(("name", "min_accepted_count"), SAMPLE_MIN_ACCEPTED_COUNTS.items())
def test_capture_recovers_data_from_corrupt_camera_file(
    samples_directory, name, min_accepted_count
):
    data = (samples_directory / "data/capture" / name).read_bytes()
    # The photo is a 360° one, which would be rejected before it is decoded.
    data = data.replace(b"GPano:ProjectionType", b"GPano:UnknownTagName")
    accepted_count = count_accepted_mutations(data)
    assert accepted_count >= min_accepted_count
