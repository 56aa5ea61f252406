"""Detect H.264 recovery points: keyframes whose picture is completed only by later frames."""

import re
from collections.abc import Iterator

import av
from av.video.stream import VideoStream

NON_IDR_SLICE, IDR_SLICE = 1, 5
START_CODE_PATTERN = re.compile(rb"\x00\x00\x01")


def is_recovery_point(video: VideoStream, packet: av.Packet) -> bool:
    """Return whether `packet` is flagged as a keyframe, although its first slice is predicted."""
    if not (packet.is_keyframe and video.name == "h264"):
        return False
    for header in _iter_nal_headers(bytes(packet), video.cctx.extradata or b""):
        if len(header) == 2 and (nal_type := header[0] & 0x1F) in (NON_IDR_SLICE, IDR_SLICE):
            # Exp-Golomb codes of first_mb_in_slice 0, then of slice_type 2 or 7 (intra).
            is_intra = header[1] >> 4 == 0b1011 or header[1] == 0b10001000
            return nal_type == NON_IDR_SLICE and not is_intra
    return False


def _iter_nal_headers(data: bytes, extradata: bytes) -> Iterator[bytes]:
    """Yield the first two bytes of each NAL unit in `data`, in Annex B or AVCC format."""
    if len(extradata) < 5 or extradata[0] != 1:
        for match in START_CODE_PATTERN.finditer(data):
            yield data[match.end() : match.end() + 2]
        return
    prefix_size, offset = (extradata[4] & 3) + 1, 0
    while (start := offset + prefix_size) < len(data):
        yield data[start : start + 2]
        offset = start + int.from_bytes(data[offset:start])
