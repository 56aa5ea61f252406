"""Find a video's GPS stream, and read it with the parser for its format."""

import time
from collections.abc import Iterator
from typing import BinaryIO

from av.container import InputContainer
from av.stream import Stream

from inspection.capture.file_types import FileType, detect_file_type
from inspection.capture.gps import blackvue, camm, exiftool, gopro, text_track
from inspection.capture.gps.embedded import align_fixes_to_video
from inspection.capture.gps.fixes import Fix, Fixes, filter_valid_fixes
from inspection.capture.mp4_boxes import SAMPLE_TABLE_PATH, read_box, read_track_box
from inspection.capture.timestamps import CameraTimestamp
from inspection.capture.video.container import iter_packets, open_video

MAX_TRACK_COUNT = 16
NON_GPS_FORMATS = (b"tmcd", b"fdsc", b"mebx")
"""Timecode, GoPro's recovery data and Apple's per-frame metadata."""
VANTRUE_SIGNATURE = b"FMAS"


def read_embedded_fixes(
    name: str, stream: BinaryIO, duration_s: float, timestamp: CameraTimestamp | None
) -> Fixes | None:
    """Return the embedded fixes: None if there is no GPS stream, empty if it has no lock."""
    is_mp4 = detect_file_type(stream) is FileType.MP4
    if is_mp4 and read_box(stream, "free/gps "):
        return filter_valid_fixes(blackvue.read_fixes(stream))
    has_gps_stream = has_unread_track = False
    for track_format, samples in _iter_tracks(stream) if is_mp4 else ():
        raw_fixes: list[Fix] | None
        if track_format == b"gpmd" and any(sample[2].startswith(b"DEVC") for sample in samples):
            raw_fixes = gopro.read_fixes(samples)
        elif track_format == b"camm":
            raw_fixes = camm.read_fixes(samples, timestamp.time_s if timestamp else time.time())
        else:
            raw_fixes = text_track.read_fixes(samples)
            has_unread_track |= raw_fixes is None
        if fixes := filter_valid_fixes(raw_fixes or []):
            return fixes
        has_gps_stream |= raw_fixes is not None or samples[0][2].startswith(VANTRUE_SIGNATURE)
    if exiftool.has_novatek_gps(stream):
        has_gps_stream, raw_fixes = True, exiftool.read_novatek_fixes(stream)
    else:
        raw_fixes = exiftool.read_track_fixes(stream) if has_unread_track else []
    if not (has_gps_stream or raw_fixes):
        return None
    if not exiftool.has_sample_times(raw_fixes):
        fixes = filter_valid_fixes(exiftool.assign_elapsed_times(raw_fixes))
        return align_fixes_to_video(fixes, name, duration_s) if fixes else fixes
    return filter_valid_fixes(raw_fixes)


def _iter_tracks(stream: BinaryIO) -> Iterator[tuple[bytes, list[tuple[float, float, bytes]]]]:
    """Yield the format and the samples of each nonempty data or text track."""
    with open_video(stream) as (container, _):
        indices = [track.index for track in (*container.streams.data, *container.streams.subtitles)]
    for index in indices[:MAX_TRACK_COUNT]:
        track_format = read_track_box(stream, index, f"{SAMPLE_TABLE_PATH}/stsd")[12:16]
        if track_format not in NON_GPS_FORMATS:
            with open_video(stream) as (container, _):
                samples = list(_iter_samples(container, container.streams[index]))
            if samples:
                yield track_format, samples


def _iter_samples(container: InputContainer, track: Stream) -> Iterator[tuple[float, float, bytes]]:
    tick_s = float(track.time_base or 0)
    for packet in iter_packets(container, track):
        yield (packet.pts or 0) * tick_s, (packet.duration or 0) * tick_s, bytes(packet)
