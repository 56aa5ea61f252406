"""Timings of reading GPS logs and photos or, given a drive, of sampling and decoding frames.

python -m benchmarks.capture [VIDEO TRACK]
"""

import sys
import time
from contextlib import contextmanager
from pathlib import Path

import av
import numpy as np
from PIL.ExifTags import Base

from inspection.capture.file_io import collect_local_files
from inspection.capture.footage import load_footage
from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_sampling import find_min_cost_cover, sample_frames
from inspection.capture.gps.fixes import Fix, filter_valid_fixes
from inspection.capture.gps.track import Track
from inspection.capture.image_quality import assess_image_quality
from tests.support.camera_files import (
    START,
    build_gpx,
    build_photo,
    load_test_footage,
    offset_to_lon_lat,
    to_datetime,
)


@contextmanager
def print_duration(label):
    start_s, start_cpu_s = time.perf_counter(), time.process_time()
    yield
    wall_s = time.perf_counter() - start_s
    cpu_s = time.process_time() - start_cpu_s
    print(f"{label:<46}{wall_s:7.2f} s{cpu_s:7.2f} s CPU")


def time_logs():
    for hours in (1, 10):
        seconds = np.arange(hours * 3600)
        log = build_gpx(
            seconds, lambda second: (2000 * np.sin(second / 200), 2000 * np.cos(second / 200))
        )
        with print_duration(f"Read a {hours} h GPX"):
            load_test_footage({"track": log})
        fixes = filter_valid_fixes(
            Fix(*offset_to_lon_lat(0, 9 * second)[::-1], to_datetime(second)) for second in seconds
        )
        frames = np.arange(hours * 3600 * 30)
        with print_duration(f"Geotag and sample {hours} h of frames"):
            odometer_m = Track(fixes).interpolate_poses(START.timestamp() + frames / 30)[:, 3]
            find_min_cost_cover(odometer_m / 4.5, frames % 30 + 1)


def time_photos():
    for photo_count in (200, 2000):
        timestamps = (
            f"{to_datetime(3 * 3600 + second):%Y:%m:%d %H:%M:%S}" for second in range(photo_count)
        )
        files = {
            timestamp: build_photo(camera={Base.DateTimeOriginal: timestamp})
            for timestamp in timestamps
        }
        files["track"] = build_gpx(range(photo_count))
        with print_duration(f"Geotag {photo_count} small photos from a track"):
            load_test_footage(files)


def time_video(video, track):
    with print_duration("Decode every frame"), av.open(video) as container:
        container.streams.video[0].cctx.thread_type = "AUTO"
        frame_count = sum(1 for _ in container.decode(video=0))
    names, open_file = collect_local_files([Path(video), Path(track)])
    with print_duration("Load and sample at 4.5 m"):
        frame_infos = sample_frames(
            load_footage(names, open_file), open_file, spacing_m=4.5, spacing_s=0.4
        )
    with print_duration(f"Decode those {len(frame_infos)} of {frame_count} frames"):
        frames = [frame for _, frame in read_frames(frame_infos, open_file)][:100]
    with print_duration(f"Convert {len(frames)} to RGB at 960 px"):
        images = [frame.to_rgb(960) for frame in frames]
    with print_duration(f"Assess the quality of {len(frames)}"):
        qualities = {
            assess_image_quality(image[len(image) // 2 :: 2, ::2].copy()) for image in images
        }
    print(*qualities)


if __name__ == "__main__":
    if sys.argv[1:]:
        time_video(*sys.argv[1:])
    else:
        time_logs()
        time_photos()
