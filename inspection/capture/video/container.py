"""Open a video with only the demuxer that its leading bytes identify."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import av
from av.codec.hwaccel import HWAccel
from av.container import InputContainer
from av.video.stream import VideoStream

from inspection.capture import file_io
from inspection.capture.file_types import FileType, detect_file_type
from inspection.errors import InputError, check_limit

DEMUXERS = {
    FileType.MP4: "mov",
    FileType.MKV: "matroska",
    FileType.AVI: "avi",
    FileType.TS: "mpegts",
}
ALLOWED_CODECS = "h264,hevc,mpeg4,mpeg2video,mjpeg,vp8,vp9,av1,libdav1d,prores"


class _PathlessStream:
    """Stream wrapper without a path, so that FFmpeg cannot resolve references to other files.

    A seek to an invalid offset from a corrupt index returns -1, which FFmpeg handles.
    """

    def __init__(self, stream: BinaryIO) -> None:
        self.read, self.tell, self._stream = stream.read, stream.tell, stream

    def seek(self, offset: int, whence: int = 0) -> int:
        if not -(2**40) < offset < 2**40 or (whence == 0 and offset < 0):
            return -1
        self._stream.seek(offset, whence)
        return self._stream.tell()


@contextmanager
def open_video(
    stream: BinaryIO, hwaccel: HWAccel | None = None
) -> Iterator[tuple[InputContainer, VideoStream]]:
    demuxer = DEMUXERS.get(detect_file_type(stream))
    if demuxer is None:
        raise InputError("The file is not a video.")
    try:
        container = av.open(
            _PathlessStream(stream),
            "r",
            format=demuxer,
            container_options={"protocol_whitelist": "none", "codec_whitelist": ALLOWED_CODECS},
            options={"max_pixels": str(file_io.MAX_VIDEO_PIXELS)},
            hwaccel=hwaccel,
        )
    except (av.FFmpegError, EOFError) as error:
        raise InputError("The video is damaged, and can't be opened.") from error
    with container:
        videos = [video for video in container.streams.video if video.cctx]
        videos = [video for video in videos if video.cctx.name in ALLOWED_CODECS.split(",")]
        if not videos:
            raise InputError("The file has no video that Roadmend reads, such as H.264 or HEVC.")
        video = max(videos, key=lambda video: (video.frames != 1, _count_pixels(video)))
        check_limit(_count_pixels(video), file_io.MAX_VIDEO_PIXELS, "pixels a frame")
        video.cctx.options = {"max_pixels": str(file_io.MAX_VIDEO_PIXELS)}
        yield container, video


def _count_pixels(video: VideoStream) -> int:
    return video.cctx.width * video.cctx.height


def read_tags(container: InputContainer, video: VideoStream) -> dict[str, str]:
    """Return the tags of `video` and `container`, with lowercase keys and valid UTF-8 values.

    FFmpeg joins the values of a repeated MP4 tag with ";", of which the last one is kept. PyAV
    decodes invalid bytes to surrogates, which JSON and the database reject.
    """
    return {
        key.lower(): value.rpartition(";")[2].encode(errors="replace").decode()
        for key, value in (video.metadata | container.metadata).items()
    }


def get_pixel_aspect_ratio(video: VideoStream) -> float:
    aspect_ratio = float(video.sample_aspect_ratio or 1)
    return aspect_ratio if 0.25 <= aspect_ratio <= 4 else 1


def is_missing_pts(container: InputContainer, stream: av.stream.Stream) -> bool:
    """Return whether `stream` is H.264 or HEVC in AVI, which stores no presentation times."""
    return container.format.name == "avi" and stream.name in ("h264", "hevc")


def iter_packets(container: InputContainer, stream: av.stream.Stream) -> Iterator[av.Packet]:
    """Yield the packets of `stream` from the current position, skipping demuxing errors."""
    for other_stream in container.streams:
        other_stream.discard = (
            av.stream.Discard.default if other_stream is stream else av.stream.Discard.all
        )
    uses_dts = is_missing_pts(container, stream)
    failure_count = 0
    while failure_count < 100:
        try:
            for packet in container.demux(stream):
                if uses_dts or packet.pts is None:
                    packet.pts = packet.dts
                if packet.size and packet.pts is not None:
                    failure_count = 0
                    yield packet
            return
        # PyAV raises IndexError if corrupt data introduces an unknown stream.
        except (av.FFmpegError, IndexError):
            failure_count += 1
