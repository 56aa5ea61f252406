"""Speed of `roadmend inspect` on input types that it was not optimized on.

python -m benchmarks.input_variants [NAME...]
"""

import shutil
import sys
from collections.abc import Callable
from datetime import datetime, timedelta
from fractions import Fraction
from itertools import cycle, islice
from pathlib import Path

import av
import gpxpy.gpx

from benchmarks.rendered_drives import (
    DRIVES_DIRECTORY,
    build_inspect_command,
    get_samples_directory,
    load_ground_truth,
    render_cached_drive,
    score_drive,
)
from benchmarks.speed import build_job_command, measure_duration

BASE_DRIVE_OPTIONS = "--seed 106 --seconds 20 --spacing 10"
PHOTO_COUNT = 2000


def derive_cached_drive(name: str, write_drive: Callable[[Path, Path], None]) -> Path:
    base_directory, directory = (
        render_cached_drive(BASE_DRIVE_OPTIONS),
        DRIVES_DIRECTORY / name.replace(" ", "-"),
    )
    if not (directory / "truth.json").exists():
        directory.mkdir(exist_ok=True)
        shutil.copy(base_directory / "drive.gpx", directory)
        write_drive(base_directory, directory)
        shutil.copy(base_directory / "truth.json", directory)
    return directory


def build_transcoder(
    codec: str, height: int = 1080, repeats: int = 1
) -> Callable[[Path, Path], None]:
    def write_drive(base_directory: Path, directory: Path) -> None:
        with (
            av.open(base_directory / "drive.mp4") as source,
            av.open(directory / "drive.mp4", "w") as output,
        ):
            output.metadata.update(source.metadata)
            options = {"preset": "superfast", "g": str(30 * repeats), "bf": "2"}
            stream = output.add_stream(codec, 30 * repeats, options=options)
            stream.cctx.width, stream.cctx.height = height * 16 // 9, height
            stream.cctx.bit_rate = 14_000 * height
            for index, frame in enumerate(source.decode(video=0)):
                frame = frame.reformat(stream.cctx.width, stream.cctx.height)
                frame.pict_type, frame.time_base = 0, Fraction(1, 30 * repeats)
                for frame.pts in range(index * repeats, (index + 1) * repeats):
                    output.mux(stream.encode(frame))
            output.mux(stream.encode())

    return write_drive


def write_repeated_drive(base_directory: Path, directory: Path) -> None:
    """Write the base drive ten times in sequence, with a GPS track that continues across them."""
    seconds = load_ground_truth(base_directory)["seconds"]
    with (
        av.open(base_directory / "drive.mp4") as source,
        av.open(directory / "drive.mp4", "w") as output,
    ):
        output.metadata.update(source.metadata)
        start = datetime.fromisoformat(source.metadata["creation_time"])
        stream = output.add_stream_from_template(source.streams.video[0])
        for lap in range(10):
            source.seek(0)
            for packet in (packet for packet in source.demux(video=0) if packet.size):
                timestamp_offset = round(lap * seconds / packet.time_base)
                packet.pts += timestamp_offset
                packet.dts += timestamp_offset
                packet.stream = stream
                output.mux(packet)
    track = gpxpy.parse((base_directory / "drive.gpx").read_text())
    segment = track.tracks[0].segments[0]
    *lap_points, end = [
        point for point in segment.points if 0 <= (point.time - start).total_seconds() <= seconds
    ]
    north, east = end.latitude - lap_points[0].latitude, end.longitude - lap_points[0].longitude
    segment.points = [
        gpxpy.gpx.GPXTrackPoint(
            point.latitude + lap * north,
            point.longitude + lap * east,
            time=point.time + timedelta(seconds=lap * seconds),
        )
        for lap in range(-1, 11)
        for point in lap_points
    ]
    (directory / "drive.gpx").write_text(track.to_xml())


VIDEOS: dict[str, Callable[[], Path]] = {
    "1080p": lambda: render_cached_drive(BASE_DRIVE_OPTIONS),
    "no GPS": lambda: render_cached_drive(BASE_DRIVE_OPTIONS),
    "ten times": lambda: derive_cached_drive("ten times", write_repeated_drive),
    "720p": lambda: derive_cached_drive("720p", build_transcoder("libx264", 720)),
    "4K": lambda: derive_cached_drive("4K", build_transcoder("libx264", 2160)),
    "HEVC": lambda: derive_cached_drive("HEVC", build_transcoder("libx265")),
    "60 fps": lambda: derive_cached_drive("60 fps", build_transcoder("libx264", repeats=2)),
    "every 3 m": lambda: render_cached_drive("--seed 107 --seconds 20 --min-gap 2 --spacing 1"),
}


def time_video(name: str) -> None:
    drive = VIDEOS[name]()
    command = build_inspect_command(drive)
    if name == "no GPS":
        del command[command.index("--track") : command.index("--track") + 2]
    seconds, megabytes = measure_duration(command)
    decoding_s, _ = measure_duration(build_job_command("B", drive))
    pothole_count = (drive / "found.geojson").read_text().count('"rank"')
    summary = f"{pothole_count} listed" if name in ("no GPS", "ten times") else score_drive(drive)
    print(
        f"{name}: {seconds:.1f} s, decoding alone {decoding_s:.1f} s, {megabytes:.0f} MB", summary
    )


def time_photos(count: int) -> None:
    """Time `count` photos. Each copy has unique trailing bytes, which prevents deduplication."""
    directory = DRIVES_DIRECTORY / f"photos-{count}"
    directory.mkdir(parents=True, exist_ok=True)
    originals = sorted((get_samples_directory() / "data/potholes/survey/test/images").iterdir())
    for index, original in enumerate(islice(cycle(originals), count)):
        (directory / f"{index}.jpg").write_bytes(original.read_bytes() + b"%d" % index)
    roadmend = str(Path(sys.executable).with_name("roadmend"))
    seconds, megabytes = measure_duration(
        [roadmend, "inspect", str(directory), "--out", f"{directory}.csv"]
    )
    print(f"{count} photos: {seconds:.1f} s, {megabytes:.0f} MB")


def time_short_commands() -> None:
    roadmend = str(Path(sys.executable).with_name("roadmend"))
    track = get_samples_directory() / "data/drive/survey.gpx"
    for arguments in ("--help", f"track {track} --out {DRIVES_DIRECTORY / 'track.csv'}"):
        print(
            f"{arguments.split()[0]}: {measure_duration([roadmend, *arguments.split()])[0]:.2f} s"
        )


if __name__ == "__main__":
    for variant_name in sys.argv[1:] or [*VIDEOS, "200", str(PHOTO_COUNT), "short"]:
        if variant_name in VIDEOS:
            time_video(variant_name)
        elif variant_name.isdigit():
            time_photos(int(variant_name))
        else:
            time_short_commands()
