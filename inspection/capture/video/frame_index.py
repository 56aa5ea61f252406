"""Index a video's presentation times and decoding costs, without decoding it."""

from array import array
from dataclasses import dataclass
from itertools import islice
from typing import BinaryIO

import numpy as np
from av.container import InputContainer
from av.video.stream import VideoStream

from inspection.capture import file_io
from inspection.capture.file_types import FileType, detect_file_type
from inspection.capture.mp4_boxes import SAMPLE_TABLE_PATH, read_track_box
from inspection.capture.video.container import iter_packets, open_video

VALIDATION_PACKET_COUNT = 8


@dataclass(frozen=True, eq=False)
class FrameIndex:
    """Per-frame arrays in presentation order."""

    video_s: np.ndarray
    decode_depth: np.ndarray
    """Number of packets to decode to obtain each frame: 1 for a keyframe."""


def read_frame_index(stream: BinaryIO) -> FrameIndex:
    sample_table = None
    if detect_file_type(stream) is FileType.MP4:
        with open_video(stream) as (container, video):
            sample_table = _read_sample_table(stream, container, video)
    if sample_table is not None:
        return _build_display_order_index(*sample_table)
    with open_video(stream) as (container, video):
        timestamps, keyframe_flags = array("q"), array("b")
        for packet in islice(iter_packets(container, video), file_io.MAX_FRAMES):
            timestamps.append(packet.pts or 0)
            keyframe_flags.append(packet.is_keyframe)
        index = _build_display_order_index(
            pts_to_seconds(video, np.array(timestamps)), np.array(keyframe_flags, bool)
        )
    return _insert_missing_frames(index)


def pts_to_seconds(video: VideoStream, timestamps: np.ndarray) -> np.ndarray:
    return (timestamps - (video.start_time or 0)) * float(video.time_base or 0)


def _read_sample_table(
    stream: BinaryIO, container: InputContainer, video: VideoStream
) -> tuple[np.ndarray, np.ndarray] | None:
    """Return times and keyframe flags in decoding order; None if fragmented or edited."""
    entries = video.index_entries
    if not 0 < len(entries) == video.frames:
        return None
    timestamps = np.fromiter((entry.timestamp for entry in entries), np.int64)
    keyframe_flags = np.fromiter((entry.is_keyframe for entry in entries), bool)
    first_pts = [
        packet.pts or 0
        for packet in islice(iter_packets(container, video), VALIDATION_PACKET_COUNT)
    ]
    # FFmpeg's index holds decoding times. With B-frames, `ctts` has the presentation offsets.
    if table := read_track_box(stream, video.index, f"{SAMPLE_TABLE_PATH}/ctts")[8:]:
        counts, delays = np.frombuffer(table, ">i4", len(table) // 8 * 2).reshape(-1, 2).T
        if counts.sum() != len(timestamps) or (counts < 0).any():
            return None
        timestamps = timestamps + np.repeat(delays, counts)
    if not first_pts or len(set(first_pts - timestamps[: len(first_pts)])) > 1:
        return None
    return pts_to_seconds(video, timestamps + first_pts[0] - timestamps[0]), keyframe_flags


def _build_display_order_index(video_s: np.ndarray, keyframe_flags: np.ndarray) -> FrameIndex:
    video_s, position = np.unique(video_s, return_index=True)
    last_keyframe = np.maximum.accumulate(np.where(keyframe_flags[position], position, -1))
    is_displayed = (last_keyframe >= 0) & (video_s >= 0) & (video_s <= file_io.MAX_VIDEO_S)
    depth = np.where(
        keyframe_flags[position], 1, (np.maximum.accumulate(position) - last_keyframe + 1).clip(2)
    )
    return FrameIndex(video_s[is_displayed], depth[is_displayed])


def _insert_missing_frames(index: FrameIndex) -> FrameIndex:
    """Insert placeholder times for the frames missing from a constant frame rate video.

    Without a sample table, corruption appears only as a gap in the frame times. The gap, up to
    the next keyframe, is filled with times at which no frame exists, so that frames sampled
    there are reported as corrupt.
    """
    intervals = np.diff(index.video_s)
    if len(intervals) < 10:
        return index
    median_interval_s = max(float(np.median(intervals)), 1 / 240)
    gap_indices = np.flatnonzero(intervals > 5.5 * median_interval_s)
    if (
        not gap_indices.size
        or np.mean(abs(intervals - median_interval_s) < median_interval_s / 4) < 0.9
    ):
        return index
    keyframe_indices = np.r_[np.flatnonzero(index.decode_depth == 1), len(intervals) + 1]
    resume_indices, first_indices = np.unique(
        keyframe_indices[np.searchsorted(keyframe_indices, gap_indices, "right")], return_index=True
    )
    is_valid, missing_times_s = np.ones(len(index.video_s), bool), []
    for gap_index, resume_index in zip(gap_indices[first_indices], resume_indices, strict=True):
        is_valid[gap_index + 1 : resume_index] = False
        end_s = index.video_s[min(resume_index, len(intervals))]
        missing_times_s.append(
            np.arange(index.video_s[gap_index] + median_interval_s / 2, end_s, median_interval_s)
        )
    video_s, order = np.unique(
        np.concatenate([index.video_s[is_valid], *missing_times_s]), return_index=True
    )
    depth = np.r_[index.decode_depth[is_valid], np.ones(sum(map(len, missing_times_s)), int)]
    return FrameIndex(video_s, depth[order])
