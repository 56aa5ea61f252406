"""Selection and registration of the video frames in which a pothole's parallax is measured."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from inspection.geometry.ego_motion import MAX_SPEED_M_PER_S
from inspection.measurement.road_alignment import (
    Alignment,
    PatchAligner,
    RoadPatch,
    build_grid,
    is_visible,
    rectify_image,
)
from inspection.measurement.types import RoadImage

MARGIN_RANGE_M = (0.05, 0.3)
MARGIN_FRACTION = 0.85
"""The road around a small pothole is narrowed in proportion, so that the pothole is resolved."""
RING_GAP_FRACTION = 0.13
"""The ring of sound road starts this fraction of the margin outside the polygon."""
TRACKING_CELL_COUNT = 32
SWEEP_CELL_COUNT = 64
MAX_TRACKING_STEP_M = 1.25
MAX_STEP_S = 0.15
NEAR_MARGIN_M = 0.1
"""The reference frame shows at least this much road in front of the pothole."""

MAX_STEP_M = 2.5
"""Frames that are further apart differ too much to be registered."""
MAX_REVERSE_STEP_M = 0.3
MAX_LATERAL_STEP_M = 0.3
SEARCH_RADII_M = np.array([0.08, 0.12])
SEARCH_STEP_FRACTION = 0.2
"""The search radii around a predicted position grow by this fraction of the step."""

MIN_BASELINE_STEP_M = 0.3
MAX_BASELINE_M = 2.2
MAX_ALIGNMENT_COUNT = 3
MAX_DURATION_S = 0.75
MAX_WARP_GROWTH = 2.0


@dataclass(frozen=True, eq=False)
class TrackedPolygon:
    """A pothole's polygon, in the road coordinates of one frame."""

    image: RoadImage
    polygon_m: np.ndarray
    velocity_m_per_s: np.ndarray | None = None
    """The road's velocity relative to the camera, once it has been measured."""


@dataclass(frozen=True, eq=False)
class RegisteredFrames:
    """The nearest frame that shows a whole pothole, and earlier ones with their road aligned."""

    reference: RoadPatch
    polygon_m: np.ndarray
    margin_m: float
    ring_mask: np.ndarray
    """The cells of sound road, by which the frames were aligned."""
    alignments: list[Alignment]


def register_frames(images: Sequence[RoadImage], start: TrackedPolygon) -> RegisteredFrames | None:
    """Register `images`, which are in time order; return None if no two can be registered."""
    nearest = _track_to_nearest_frame(images, start)
    margin_m = float(
        np.clip(MARGIN_FRACTION * np.ptp(nearest.polygon_m, axis=0).max(), *MARGIN_RANGE_M)
    )
    grid = build_grid(nearest.image, nearest.polygon_m, margin_m, SWEEP_CELL_COUNT)
    reference = rectify_image(nearest.image, grid)
    ring_mask = ~grid.build_mask(nearest.polygon_m, RING_GAP_FRACTION * margin_m)
    ring_mask &= reference.visibility > 0
    aligner = PatchAligner(reference, ring_mask)
    earlier_images = [image for image in images[::-1] if image.video_s < nearest.image.video_s]
    alignments = _align_earlier_frames(earlier_images, nearest, aligner)
    if not alignments:
        return None
    return RegisteredFrames(reference, nearest.polygon_m, margin_m, ring_mask, alignments)


def _predict_step(elapsed_s: float, velocity: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Return the road's expected displacement in `elapsed_s`, and the search radii around it."""
    if velocity is not None:
        step_m = velocity * elapsed_s
        return step_m, SEARCH_RADII_M + SEARCH_STEP_FRACTION * abs(step_m)
    max_step_m = min(MAX_SPEED_M_PER_S * abs(elapsed_s), MAX_STEP_M)
    step_m = np.array([0, -np.sign(elapsed_s) * (max_step_m - MAX_REVERSE_STEP_M) / 2])
    return step_m, np.array([MAX_LATERAL_STEP_M, (max_step_m + MAX_REVERSE_STEP_M) / 2])


def _select_next_images(images: Sequence[RoadImage], tracked: TrackedPolygon) -> list[RoadImage]:
    """Return the later frames within one tracking step that should show the whole polygon."""
    later_images = [image for image in images if image.video_s > tracked.image.video_s]
    if tracked.velocity_m_per_s is None:
        return later_images[:1]
    selected: list[RoadImage] = []
    for image in later_images:
        elapsed_s = image.video_s - tracked.image.video_s
        step_m = tracked.velocity_m_per_s * elapsed_s
        distance_m = np.linalg.norm(step_m)
        is_long_step = distance_m > MAX_TRACKING_STEP_M or elapsed_s > MAX_STEP_S
        if distance_m > MAX_STEP_M or (selected and is_long_step):
            break
        if not _shows_polygon(image, tracked.polygon_m + step_m):
            break
        selected.append(image)
    return selected


def _shows_polygon(image: RoadImage, polygon_m: np.ndarray) -> bool:
    return bool(is_visible(image, polygon_m - (0, NEAR_MARGIN_M)).all())


def _track_to_nearest_frame(images: Sequence[RoadImage], tracked: TrackedPolygon) -> TrackedPolygon:
    """Follow the polygon forward in time, for as long as it stays wholly in view."""
    while next_images := _select_next_images(images, tracked):
        grid = build_grid(tracked.image, tracked.polygon_m, MARGIN_RANGE_M[1], TRACKING_CELL_COUNT)
        patch = rectify_image(tracked.image, grid)
        # Distant road has little texture, so the pothole itself is matched too.
        aligner = PatchAligner(patch, patch.visibility > 0)
        # The longest step is the cheapest, and the shortest is the most reliable.
        for image in dict.fromkeys((next_images[-1], next_images[0])):
            elapsed_s = image.video_s - tracked.image.video_s
            step_m, search_m = _predict_step(elapsed_s, tracked.velocity_m_per_s)
            if alignment := aligner.align_image(image, aligner.identity_warp, step_m, search_m):
                break
        if alignment is None:
            break
        velocity = (alignment.warp[0] - grid.center_m) / elapsed_s
        polygon_m = grid.compute_basis(tracked.polygon_m) @ alignment.warp
        if not _shows_polygon(image, polygon_m):
            return replace(tracked, velocity_m_per_s=velocity)
        tracked = TrackedPolygon(image, polygon_m, velocity)
    return tracked


def _align_earlier_frames(
    images: Sequence[RoadImage], reference: TrackedPolygon, aligner: PatchAligner
) -> list[Alignment]:
    """Align some of `images`, latest first, starting each from the result of the one before."""
    velocity, warp = reference.velocity_m_per_s, aligner.identity_warp
    previous_s = reference.image.video_s
    alignments: list[Alignment] = []
    for image in images:
        elapsed_s = image.video_s - previous_s
        step_m, search_m = _predict_step(elapsed_s, velocity)
        if velocity is not None:
            distance_m = np.linalg.norm(step_m)
            baseline_m = np.linalg.norm(warp[0] + step_m - aligner.identity_warp[0])
            if baseline_m > (MAX_BASELINE_M if alignments else MAX_STEP_M):
                break
            # A walker's motion is irregular, so it is predicted over short intervals only.
            is_short_step = distance_m < MIN_BASELINE_STEP_M and -elapsed_s < MAX_STEP_S
            if is_short_step and image is not images[-1]:
                continue
        predicted_warp = warp.copy()
        if alignments:
            # The scale that a wrong pitch causes grows in proportion to the baseline.
            growth = elapsed_s / (previous_s - reference.image.video_s)
            predicted_warp[1:3] += (
                min(growth, MAX_WARP_GROWTH) * (warp - aligner.identity_warp)[1:3]
            )
        if (alignment := aligner.align_image(image, predicted_warp, step_m, search_m)) is None:
            break
        velocity = (alignment.warp[0] - warp[0]) / elapsed_s
        previous_s, warp = image.video_s, alignment.warp
        # A frame with a short baseline guides the next alignment, but would dilute the sweep.
        if alignments and np.linalg.norm(alignments[-1].baseline_m) < MIN_BASELINE_STEP_M:
            alignments.pop()
        alignments.append(alignment)
        if (
            len(alignments) == MAX_ALIGNMENT_COUNT
            or reference.image.video_s - previous_s > MAX_DURATION_S
        ):
            break
    return alignments
