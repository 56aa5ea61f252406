"""Read the MP4 boxes that FFmpeg does not expose."""

import struct
from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from inspection.capture.file_io import get_stream_size

MAX_BOXES = 100_000
MAX_BOX_BYTES = 64 * 2**20

SAMPLE_TABLE_PATH = "mdia/minf/stbl"

type ByteRange = tuple[int, int]


def find_boxes(
    stream: BinaryIO, path: str, byte_range: ByteRange | None = None
) -> Iterator[ByteRange]:
    """Yield the payload byte range of each box at `path`, such as "moov/trak"."""
    position, end = byte_range or (0, get_stream_size(stream))
    requested_type, _, child_path = path.partition("/")
    for _ in range(MAX_BOXES):
        stream.seek(position)
        header = stream.read(min(16, end - position))
        if len(header) < 8:
            return
        size, box_type = struct.unpack_from(">I4s", header)
        start = position + (16 if size == 1 else 8)
        size = int.from_bytes(header[8:]) if size == 1 else size or end - position
        position += size
        if not start <= position <= end:
            return
        if box_type == requested_type.encode():
            yield from (
                find_boxes(stream, child_path, (start, position))
                if child_path
                else [(start, position)]
            )


def read_box(stream: BinaryIO, path: str, byte_range: ByteRange | None = None) -> bytes:
    """Return the payload of the first box at `path`, or empty bytes if there is none."""
    for start, end in find_boxes(stream, path, byte_range):
        stream.seek(start)
        return stream.read(min(end - start, MAX_BOX_BYTES))
    return b""


def read_track_box(stream: BinaryIO, track_index: int, path: str) -> bytes:
    """Read the box at `path` in track `track_index`, preserving FFmpeg's stream position."""
    position = stream.tell()
    byte_range = next(islice(find_boxes(stream, "moov/trak"), track_index, None), None)
    contents = read_box(stream, path, byte_range) if byte_range else b""
    stream.seek(position)
    return contents


def has_swapped_axes(stream: BinaryIO, track_index: int) -> bool:
    """Return whether the matrix in the track header swaps the x and y axes."""
    matrix = read_track_box(stream, track_index, "tkhd")[-44:]
    matrix_a, matrix_b = struct.unpack_from(">2i", matrix.ljust(8, b"\0"))
    return abs(matrix_b) > abs(matrix_a)
