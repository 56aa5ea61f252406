"""Sample the frames that cover the road at minimum decoding cost."""

from collections import deque

import numpy as np

from inspection.capture.footage import Footage
from inspection.capture.frame_types import FrameInfo, OpenFile
from inspection.capture.sync.clips import Clip
from inspection.capture.video.frame_index import FrameIndex, read_frame_index

FRAME_PROCESSING_COST = 5
"""Cost of converting and processing one frame, in units of one decoded frame."""
MAX_CLIP_GAP_S = 2.0


def sample_frames(
    footage: Footage, open_file: OpenFile, *, spacing_m: float | None, spacing_s: float
) -> list[FrameInfo]:
    """Return the sampled video frames in drive order, followed by the photos.

    Where frames exist, samples are at most `spacing_m` apart, or `spacing_s` apart where there
    is no GPS track. No frames are sampled while the vehicle is stationary. If `spacing_m` is None,
    the GPS track has no effect on sampling.
    """
    frame_infos: list[FrameInfo] = []
    for clips in _group_contiguous_clips(footage.clips):
        frame_indexes = []
        for clip in clips:
            with open_file(clip.name) as stream:
                frame_indexes.append(read_frame_index(stream))
        frame_infos += _sample_contiguous_clips(clips, frame_indexes, spacing_m, spacing_s)
    return frame_infos + list(footage.photos)


def _group_contiguous_clips(clips: tuple[Clip, ...]) -> list[list[Clip]]:
    groups: list[list[Clip]] = []
    for previous_clip, clip in zip((None, *clips), clips, strict=False):
        is_contiguous = (
            previous_clip
            and abs(clip.drive_s - previous_clip.drive_s - previous_clip.video.real_duration_s)
            < MAX_CLIP_GAP_S
        )
        if not (previous_clip and is_contiguous and clip.track is previous_clip.track):
            groups.append([])
        groups[-1].append(clip)
    return groups


def _sample_contiguous_clips(
    clips: list[Clip], frame_indexes: list[FrameIndex], spacing_m: float | None, spacing_s: float
) -> list[FrameInfo]:
    pairs = list(zip(clips, frame_indexes, strict=True))
    drive_s = np.concatenate(
        [clip.drive_s + clip.video.to_real_time_s(index.video_s) for clip, index in pairs]
    )
    if not drive_s.size:
        return []
    odometer_m = np.concatenate(
        [clip.interpolate_poses(index.video_s)[:, 3] for clip, index in pairs]
    )
    depth = np.concatenate([index.decode_depth for index in frame_indexes])
    # Some dashcams repeat the last second of a file at the start of the next.
    unique_indices = np.flatnonzero(np.diff(np.maximum.accumulate(drive_s), prepend=-np.inf) > 0)
    steps = np.diff(odometer_m[unique_indices]).clip(0) / (spacing_m or np.nan)
    steps = np.where(np.isnan(steps), np.diff(drive_s[unique_indices]) / spacing_s, steps)
    sampled_indices = unique_indices[
        find_min_cost_cover(np.r_[0, steps.cumsum()], depth[unique_indices])
    ]
    frame_infos, clip_offset = [], 0
    for clip, index in pairs:
        clip_slice = slice(
            *np.searchsorted(sampled_indices, [clip_offset, clip_offset + len(index.video_s)])
        )
        frame_infos += clip.build_frame_infos(
            index.video_s[sampled_indices[clip_slice] - clip_offset]
        )
        clip_offset += len(index.video_s)
    return frame_infos


def find_min_cost_cover(progress: np.ndarray, depth: np.ndarray) -> list[int]:
    """Return the minimum-cost frame indices, from 0, that are at most 1 apart in `progress`.

    A group of pictures (GOP) costs the `depth` of its last selected frame, since later frames
    are never decoded. Each selected frame also costs `FRAME_PROCESSING_COST`. This is a
    shortest-path problem, solved in one pass.
    """
    window_starts = np.searchsorted(progress, progress - 1 - 1e-9)
    min_predecessors = np.minimum(window_starts, np.arange(len(progress)) - 1).tolist()
    depths = depth.tolist()
    # Minimum cost of a cover that ends at each frame, excluding the decoding of that frame's GOP.
    cost, previous = [0] * len(depths), [-1] * len(depths)
    # Monotonic queue of (total cost, frame index) for the frames of earlier GOPs.
    closed_candidates: deque[tuple[int, int]] = deque()
    group_start = 0

    def close_group(end: int) -> None:
        for frame_index in range(group_start, end):
            total_cost = cost[frame_index] + depths[frame_index]
            while closed_candidates and closed_candidates[-1][0] >= total_cost:
                closed_candidates.pop()
            closed_candidates.append((total_cost, frame_index))

    for frame_index in range(1, len(depths)):
        if depths[frame_index] == 1 or depths[frame_index] < depths[frame_index - 1]:
            close_group(frame_index)
            group_start = frame_index
        while closed_candidates and closed_candidates[0][1] < min_predecessors[frame_index]:
            closed_candidates.popleft()
        # Cost increases within a GOP, so its earliest frame in the window is the cheapest.
        group_predecessor = max(group_start, min_predecessors[frame_index])
        options = (
            [(cost[group_predecessor], group_predecessor)]
            if group_predecessor < frame_index
            else []
        )
        min_cost, previous[frame_index] = min(
            [*options, closed_candidates[0]] if closed_candidates else options
        )
        cost[frame_index] = min_cost + FRAME_PROCESSING_COST
    close_group(len(depths))
    # The last sample may be up to half a spacing before the end.
    frame_index = next(
        frame_index
        for _, frame_index in closed_candidates
        if progress[frame_index] >= progress[-1] - 0.5
    )
    selected_indices = []
    while frame_index >= 0:
        selected_indices.append(frame_index)
        frame_index = previous[frame_index]
    return selected_indices[::-1]
