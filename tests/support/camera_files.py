"""Small videos, photos and GPS logs with known contents."""

import io
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import av
import numpy as np
from PIL import Image
from PIL.ExifTags import IFD
from pyproj import Geod

from inspection.capture.footage import load_footage

START = datetime(2026, 6, 15, 9, tzinfo=UTC)
ORIGIN = (26.94, 60.52)
GEOD = Geod(ellps="WGS84")
MUXERS = {"mp4": "mp4", "mov": "mov", "mkv": "matroska", "avi": "avi", "ts": "mpegts"}


def to_datetime(seconds):
    return START + timedelta(seconds=float(seconds))


def offset_to_lon_lat(east_m, north_m):
    return GEOD.fwd(*ORIGIN, np.degrees(np.arctan2(east_m, north_m)), np.hypot(east_m, north_m))[:2]


def lon_lat_to_offset(pose):
    azimuth, _, distance = GEOD.inv(*ORIGIN, pose.longitude, pose.latitude)
    return distance * np.array([np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))])


def build_gpx(seconds, path=lambda second: (0, 10 * second)):
    """Build a GPX track, by default due north at 10 m/s and at `ORIGIN` at `START`."""
    points = "".join(
        '<trkpt lon="{:.7f}" lat="{:.7f}"><time>{}</time></trkpt>'.format(
            *offset_to_lon_lat(*path(second)), to_datetime(second).isoformat()
        )
        for second in seconds
    )
    return f"<gpx><trk><trkseg>{points}</trkseg></trk></gpx>".encode()


def build_csv(seconds, path=lambda second: (0, 10 * second), columns=None):
    """Build `build_gpx`'s track as CSV. `columns` maps headings to text or functions of time."""
    columns = columns or {}
    rows = [[*columns, "time", "lon", "lat"]]
    for second in seconds:
        cells = [value(second) if callable(value) else value for value in columns.values()]
        rows.append([*cells, to_datetime(second).isoformat(), *offset_to_lon_lat(*path(second))])
    return "".join(",".join(map(str, row)) + "\n" for row in rows).encode()


def build_numbered_image(number):
    """Build an image of 12 vertical stripes that encode `number` in binary."""
    bits = (number >> np.arange(12)) & 1
    return np.tile(np.repeat(40 + 170 * bits, 8).astype(np.uint8)[None, :, None], (64, 1, 3))


def decode_frame_number(frame):
    return int(((frame.to_rgb()[32, 4::8, 1] > 125) << np.arange(12)).sum())


def build_video(
    seconds,
    *,
    created=START,
    kind="mp4",
    fps=10,
    first=0,
    codec="libx264",
    options=None,
    muxing=None,
    tags=None,
    image=build_numbered_image,
    prepare=lambda stream: None,
    frames=None,
):
    """Encode a video whose frames show their index plus `first`. `frames` selects a subset."""
    file = io.BytesIO()
    with av.open(file, "w", format=MUXERS[kind], options=muxing or {}) as container:
        container.metadata.update(tags or {})
        if created:
            container.metadata["creation_time"] = created.isoformat()
        default_options = {"g": str(fps), "bf": "0"}
        if codec != "libvpx-vp9":
            default_options["preset"] = "veryfast"
        if codec not in ("libx265", "libsvtav1", "libvpx-vp9"):
            default_options["sc_threshold"] = "0"
        stream = container.add_stream(codec, rate=fps, options=default_options | (options or {}))
        stream.cctx.height, stream.cctx.width = image(0).shape[:2]
        stream.cctx.thread_count = 1
        prepare(stream)
        for number in frames or range(round(seconds * fps)):
            frame = av.VideoFrame.from_ndarray(image(first + number), format="rgb24")
            frame.pts, frame.time_base = number, Fraction(1, fps)
            frame.color_trc = stream.cctx.color_trc
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return file.getvalue()


def build_photo(number=0, *, kind="JPEG", main=None, camera=None, gps=None, image=None):
    exif = Image.Exif()
    exif.update(main or {})
    exif.get_ifd(IFD.Exif).update(camera or {})
    exif.get_ifd(IFD.GPSInfo).update(gps or {})
    file = io.BytesIO()
    pixels = build_numbered_image(number) if image is None else image
    Image.fromarray(pixels).save(file, kind, exif=exif.tobytes())
    return file.getvalue()


def build_opener(files):
    return lambda name: nullcontext(io.BytesIO(files[name]))


def load_test_footage(files, **settings):
    return load_footage(list(files), build_opener(files), **settings)


def get_file_report(footage, name):
    return next(report for report in footage.file_reports if report.file == name)
