"""Decode the pixels of sampled video frames and photos."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import batched, groupby
from typing import BinaryIO

import av
import numpy as np
from av.codec.hwaccel import HWAccel, hwdevices_available
from av.video.stream import VideoStream

from inspection.capture.file_io import MAX_VIDEO_S
from inspection.capture.frame_types import Frame, FrameInfo, OpenFile
from inspection.capture.photos import decode_photo
from inspection.capture.video.color_conversion import ColorConverter, DecodedFrame, read_orientation
from inspection.capture.video.container import get_pixel_aspect_ratio, open_video
from inspection.capture.video.decoder import (
    MAX_INTERMEDIATE_FRAMES,
    IntermediateFrames,
    decode_frames,
    find_displayed_pts,
)
from inspection.capture.video.frame_index import pts_to_seconds
from inspection.errors import InputError


def read_frames(
    frame_infos: Iterable[FrameInfo],
    open_file: OpenFile,
    *,
    cuda: bool = False,
    keep_preceding: bool = False,
) -> Iterator[tuple[FrameInfo, Frame | None]]:
    """Yield each frame info with its decoded frame, or with None if the data is corrupt.

    A video's `frame_infos` must have exact frame times in ascending order, as `sample_frames`
    returns them. With `cuda`, the GPU decodes the codecs that it supports. With `keep_preceding`,
    each video frame has its `preceding_frames`, which cost memory but no decoding.
    """
    for name, group in groupby(frame_infos, lambda frame_info: frame_info.file):
        file_frame_infos = list(group)
        times_s = [
            frame_info.video_s for frame_info in file_frame_infos if frame_info.video_s is not None
        ]
        with open_file(name) as stream:
            frames: Iterable[Frame | None] = (
                _iter_video_frames(stream, times_s, cuda, keep_preceding)
                if times_s
                else [decode_photo(stream)] * len(file_frame_infos)
            )
            yield from zip(file_frame_infos, frames, strict=True)


def read_frame(name: str, open_file: OpenFile, video_s: float | None) -> Frame:
    """Decode the video frame that is displayed at `video_s`, or the photo if it is None."""
    if video_s is not None:
        with open_file(name) as stream, open_video(stream) as (container, video):
            requested_s = min(max(0.0, video_s), MAX_VIDEO_S) + 1e-3
            pts = find_displayed_pts(container, video, _seconds_to_pts(video, requested_s))
            video_s = float(pts_to_seconds(video, np.array(pts)))
    [(_, frame)] = read_frames([FrameInfo(name, video_s)], open_file)
    if frame is None:
        raise InputError(f"{name} is damaged there.")
    return frame


def read_frame_pairs(
    name: str, open_file: OpenFile, times_s: Iterable[float], interval_s: float
) -> Generator[tuple[Frame, Frame]]:
    """Yield the valid frame at each of `times_s` with a later one, about `interval_s` after it."""
    with open_file(name) as stream:
        pair_times_s: list[float] = []
        with open_video(stream) as (container, video):
            interval_s = max(interval_s, 1.01 / float(video.average_rate or 1))
            for time_s in times_s:
                first_pts = find_displayed_pts(container, video, _seconds_to_pts(video, time_s))
                second_pts = find_displayed_pts(
                    container, video, first_pts + round(interval_s / float(video.time_base or 1))
                )
                first_s, second_s = pts_to_seconds(video, np.array([first_pts, second_pts]))
                if max(pair_times_s, default=-1) < first_s < second_s:
                    pair_times_s += [first_s, second_s]
        if pair_times_s:
            with closing(_iter_video_frames(stream, pair_times_s, cuda=False)) as frames:
                for first_frame, second_frame in batched(frames, 2, strict=True):
                    if first_frame and second_frame:
                        yield first_frame, second_frame


def read_frames_between(
    name: str, open_file: OpenFile, start_s: float, end_s: float
) -> Iterator[tuple[float, DecodedFrame]]:
    """Yield evenly spaced valid frames after `start_s` and before `end_s`, with their times."""
    with open_file(name) as stream:
        with open_video(stream) as (container, video):
            pts = [
                find_displayed_pts(container, video, _seconds_to_pts(video, time_s))
                for time_s in np.linspace(start_s, end_s, MAX_INTERMEDIATE_FRAMES + 2)[1:-1]
            ]
            times_s = pts_to_seconds(video, np.unique(pts)).tolist()
        for time_s, frame in zip(times_s, _iter_video_frames(stream, times_s, False), strict=True):
            if frame and start_s < time_s < end_s:
                yield time_s, frame


def _iter_video_frames(
    stream: BinaryIO, times_s: list[float], cuda: bool, keep_preceding: bool = False
) -> Generator[DecodedFrame | None]:
    hardware_decoder = _probe_hardware_decoder(stream) if cuda else None
    with open_video(stream, hardware_decoder) as (container, video):
        requested_pts = [_seconds_to_pts(video, time_s) for time_s in times_s]
        converter = None
        intermediate_frames = IntermediateFrames(video, requested_pts if keep_preceding else [])
        frames = decode_frames(container, video, requested_pts, intermediate_frames.add_frame)
        for index, frame in enumerate(frames):
            preceding = intermediate_frames.pop_frames(index)
            if frame is None:
                yield None
                continue
            if converter is None:
                converter = ColorConverter(read_orientation(frame), get_pixel_aspect_ratio(video))
            preceding_frames = {
                float(pts_to_seconds(video, np.array(other.pts))): DecodedFrame(other, converter)
                for other in preceding
            }
            yield DecodedFrame(frame, converter, preceding_frames)


def _seconds_to_pts(video: VideoStream, video_s: float) -> int:
    return round(video_s / float(video.time_base or 1)) + (video.start_time or 0)


def _probe_hardware_decoder(stream: BinaryIO) -> HWAccel | None:
    """Return a CUDA decoder if it can decode the first frame of `stream`, else None."""
    if "cuda" not in hwdevices_available():
        return None
    hardware_decoder = HWAccel("cuda", allow_software_fallback=True)
    try:
        with open_video(stream, hardware_decoder) as (container, video):
            next(container.decode(video))
    except (InputError, av.FFmpegError, RuntimeError, StopIteration):
        return None
    return hardware_decoder
