"""Detection of the static region at the bottom of a video: the hood, dashboard and captions.

A glossy hood reflects the moving scene, so its pixels vary. Its boundary does not, and neither
do the strokes of a caption, so both are found as gradients that persist across distant frames.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import cv2
import numpy as np

from inspection.capture.frame_reader import read_frames
from inspection.capture.frame_types import FrameInfo, OpenFile
from inspection.capture.sync.clips import Clip
from inspection.capture.video.frame_index import read_frame_index
from inspection.geometry.camera import Camera, RoadPlane
from inspection.geometry.road_roi import MAX_START_DISTANCE_M

SAMPLE_COUNT = 16
MIN_SAMPLE_COUNT = 5
WORKING_SIZE_PX = (640, 360)
MIN_CHANGED_FRACTION = 0.1
"""If fewer of the road's pixels change between two frames, the vehicle is stationary."""
MIN_CHANGE_LEVEL = 2
MIN_SIGN_AGREEMENT = 0.6
"""Minimum magnitude of a persistent gradient's mean sign: 80% of the frames agree."""
MIN_EDGE_CONTRAST = 2.0
COLUMN_WIDTH_PX = 8
CENTRAL_COLUMNS = slice(16, 64)
"""The middle 60% of the width. A hood curves out of view at the sides."""
MIN_EDGE_SUPPORT = 0.7
MAX_EDGE_RISE_PX = 30
"""A hood's edge is nearly horizontal, whereas the road's edges rise to the vanishing point."""
MAX_ACTIVITY_RATIO = 0.8
"""Maximum temporal variation below a hood's edge, relative to the road just above it."""
MAX_DISTANT_ACTIVITY_RATIO = 0.4
"""The limit near the horizon, where a pitch error can put a tree line above smooth road."""
STRIP_HEIGHT_PX = 24
MIN_HOOD_LINE = 0.3
MIN_CAPTION_LINE = 0.75
MIN_STROKE_CONTRAST = 30
MIN_STROKE_COUNT = 10
"""Strokes per pixel row of a caption. Lane lines give at most about five."""
MARGIN_PX = 3


def _select_frame_infos(clips: Sequence[Clip], open_file: OpenFile) -> Iterator[FrameInfo]:
    """Yield frames spread over the distance driven, or over time if there is no GPS track."""
    sampled_clips = clips[:: -(-len(clips) // SAMPLE_COUNT)]
    frame_count = -(-SAMPLE_COUNT // len(sampled_clips))
    for clip in sampled_clips:
        with open_file(clip.name) as stream:
            index = read_frame_index(stream)
        keyframe_times_s = index.video_s[index.decode_depth == 1]  # The cheapest to decode.
        has_enough_keyframes = len(keyframe_times_s) >= 0.75 * frame_count
        times_s = keyframe_times_s if has_enough_keyframes else index.video_s
        if not times_s.size:
            continue
        odometer_m = clip.interpolate_poses(times_s)[:, 3]
        if np.isfinite(odometer_m).any():
            times_s, odometer_m = (row[np.isfinite(odometer_m)] for row in (times_s, odometer_m))
        progress = np.maximum.accumulate(times_s if np.isnan(odometer_m[0]) else odometer_m)
        targets = np.linspace(progress[0], progress[-1], 2 * frame_count + 1)[1::2]
        yield from clip.build_frame_infos(times_s[np.unique(np.searchsorted(progress, targets))])


def _drop_stationary_frames(images: Sequence[np.ndarray], top_row: int) -> list[np.ndarray]:
    """Keep one frame of each stop, during which the road's own edges would persist."""
    kept_images, previous_detail = [], None
    for image in images:
        road = image[top_row:]
        # The band-pass removes sensor noise and changes of exposure.
        detail = cv2.blur(road, (3, 3)) - cv2.blur(road, (31, 31))
        if (
            previous_detail is None
            or (abs(detail - previous_detail) > MIN_CHANGE_LEVEL).mean() > MIN_CHANGED_FRACTION
        ):
            kept_images.append(image)
            previous_detail = detail
    return kept_images


def _compute_persistent_gradient(gradients: np.ndarray) -> np.ndarray:
    """Return the temporal mean of `gradients` where their sign persists, and 0 elsewhere."""
    return gradients.mean(0) * (abs(np.sign(gradients).mean(0)) >= MIN_SIGN_AGREEMENT)


def _trace_best_path(scores: np.ndarray) -> np.ndarray:
    """Return each column's row on the highest-scoring path that moves at most 2 rows a column."""
    totals = scores.astype(np.float32).T.copy()
    for column in range(1, len(totals)):
        totals[column] += cv2.dilate(totals[column - 1], np.ones((5, 1), np.uint8)).ravel()
    rows = [int(totals[-1].argmax())]
    for column_totals in totals[-2::-1]:
        start = max(0, rows[-1] - 2)
        rows.append(start + int(column_totals[start : rows[-1] + 3].argmax()))
    return np.array(rows[::-1])


def _is_static_below(activity: np.ndarray, offsets: np.ndarray, max_ratio: float) -> bool:
    """Return whether every strip below an edge varies less over time than the strip above it.

    `offsets` is each pixel's row offset from the edge. The horizon fails this test.
    """
    strip_indices = np.where(abs(offsets) > MARGIN_PX, offsets // STRIP_HEIGHT_PX, np.nan)
    road_activity = activity[strip_indices == -1].mean()
    return all(
        activity[strip_indices == index].mean() < max_ratio * road_activity
        for index in np.unique(strip_indices[strip_indices >= 0])
    )


def _find_hood_row(images: np.ndarray, top_row: int) -> int | None:
    """Return the top of the highest persistent edge that has moving road above it only."""
    frame_count, height, _ = images.shape
    columns = images.reshape(frame_count, height, -1, COLUMN_WIDTH_PX).mean(3)[..., CENTRAL_COLUMNS]
    gradients = np.pad(columns[:, 4:] - columns[:, :-4], ((0, 0), (2, 2), (0, 0)))
    contrast = abs(_compute_persistent_gradient(gradients))
    activity = np.median(abs(gradients - np.median(gradients, axis=0)), axis=0)
    # Support dominates the score; contrast only centers the path on the edge.
    scores = (contrast > MIN_EDGE_CONTRAST) * (1 + 0.1 * np.log1p(contrast))
    scores[:top_row] = 0
    hood_row = None
    while True:
        path = _trace_best_path(scores)
        is_supported = scores[path, np.arange(len(path))] > 0
        if is_supported.mean() < MIN_EDGE_SUPPORT:
            return hood_row
        offsets = np.arange(height)[:, None] - path
        scores[abs(offsets) <= MARGIN_PX] = 0
        edge_rows = path[is_supported]
        is_distant = edge_rows.min() < top_row + STRIP_HEIGHT_PX
        max_ratio = MAX_DISTANT_ACTIVITY_RATIO if is_distant else MAX_ACTIVITY_RATIO
        if (
            np.ptp(edge_rows) <= MAX_EDGE_RISE_PX
            and np.array_split(is_supported, 3)[1].mean() >= MIN_EDGE_SUPPORT  # Crosses the lane.
            and _is_static_below(activity, offsets, max_ratio)
        ):
            hood_row = min(hood_row or height, int(edge_rows.min()))


def _find_caption_row(images: np.ndarray) -> int | None:
    """Return the first row of text near the bottom of the frame."""
    top_row = round(MIN_CAPTION_LINE * images.shape[1])
    strip = images[:, top_row:]
    is_stroke = _compute_persistent_gradient(strip[..., 2:] - strip[..., :-2]) > MIN_STROKE_CONTRAST
    stroke_counts = (is_stroke[:, 1:] & ~is_stroke[:, :-1]).sum(1)
    rows = np.flatnonzero(stroke_counts >= MIN_STROKE_COUNT)
    return top_row + int(rows[0]) if len(rows) > MARGIN_PX else None


def find_hood_line(gray_images: Sequence[np.ndarray], min_hood_line: float) -> float:
    """Return the fraction of the frame height above the static region; 1 if there is none.

    `gray_images` come from different positions on the road. Edges above `min_hood_line`, such as
    the horizon, are ignored.
    """
    height = WORKING_SIZE_PX[1]
    top_row = round(min_hood_line * height)
    resized_images = [
        cv2.resize(image, WORKING_SIZE_PX, interpolation=cv2.INTER_AREA).astype(np.float32)
        for image in gray_images
    ]
    images = np.array(_drop_stationary_frames(resized_images, top_row))
    if len(images) < MIN_SAMPLE_COUNT:
        return 1.0
    rows = [row for row in (_find_hood_row(images, top_row), _find_caption_row(images)) if row]
    return round((min(rows) - MARGIN_PX) / height, 3) if rows else 1.0


def apply_detected_hood_line(
    camera: Camera, clips: Sequence[Clip], open_file: OpenFile, is_pitch_known: bool
) -> Camera:
    """Return `camera` with the hood line found in `clips`, unless it already has one."""
    if camera.hood_line < 1:
        return camera
    gray_images = [
        cv2.cvtColor(frame.to_rgb(WORKING_SIZE_PX[0]), cv2.COLOR_RGB2GRAY)
        for _, frame in read_frames(_select_frame_infos(clips, open_file), open_file)
        if frame
    ]

    def compute_line(pitch_deg: float, ahead_m: float) -> float:
        video = clips[0].video
        plane = RoadPlane(replace(camera, pitch_deg=pitch_deg), video.width, video.height)
        return float(plane.to_pixels(np.array([0, ahead_m]))[1] / video.height)

    # Nearer the horizon, the two edges of a straight road join into one persistent edge.
    search_line = compute_line(camera.pitch_deg if is_pitch_known else 0, MAX_START_DISTANCE_M)
    hood_line = find_hood_line(gray_images, float(np.clip(search_line, MIN_HOOD_LINE, 0.95)))
    # Leave an ROI even if the hood hides all near road, so that its frames are reported unusable.
    min_roi_line = round(compute_line(camera.pitch_deg, MAX_START_DISTANCE_M - 2), 3)
    return replace(camera, hood_line=min(1.0, max(hood_line, min_roi_line)))
