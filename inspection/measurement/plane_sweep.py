"""A plane sweep below the road, over frames whose road surface is already aligned.

From a camera at height h that moves by b, a point at depth d shifts against the road by
b·d / (h + d) in a top view. The shift is the same at every position, so each plane of the sweep
is one translation of each frame.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from inspection.measurement.road_alignment import Alignment, RoadPatch

DEPTH_RANGE_M = (-0.04, 0.22)
PLANE_STEP_CELLS = 0.7
PLANE_COUNT_RANGE = (14, 32)
UPSAMPLING = 3
"""Bilinear shifts blur by their fractional part, which would bias the cost without upsampling."""
WINDOW_CELLS = (7, 5)
MAX_SQUARED_RESIDUAL = 3.0
"""Limits the cost of a point that the near rim hides in some frames."""
MAX_COST_RATIO = 0.5
MIN_COST_DROP = 0.12
"""A match's cost is at most this ratio of the mean over all planes, and this far below it."""


@dataclass(frozen=True, eq=False)
class DepthMap:
    """The sweep's result for each cell of the reference patch."""

    depth_m: np.ndarray
    is_matched: np.ndarray
    """Whether one plane explains the cell's texture clearly better than the others."""


def sweep_planes(
    reference: RoadPatch, alignments: Sequence[Alignment], height_m: float
) -> DepthMap:
    grid = reference.grid
    shifts = np.array([alignment.baseline_m for alignment in alignments]) / grid.cell_m
    min_fraction, max_fraction = (depth_m / (height_m + depth_m) for depth_m in DEPTH_RANGE_M)
    span_cells = (max_fraction - min_fraction) * np.linalg.norm(shifts, axis=1).max()
    plane_count = int(np.clip(span_cells / PLANE_STEP_CELLS, *PLANE_COUNT_RANGE))
    fractions = np.linspace(min_fraction, max_fraction, plane_count)

    costs = np.zeros((plane_count, *reference.texture.shape), np.float32)
    shifted = np.empty_like(costs)
    for alignment, shift in zip(alignments, shifts, strict=True):
        texture = cv2.resize(
            alignment.patch.texture,
            None,
            fx=UPSAMPLING,
            fy=UPSAMPLING,
            interpolation=cv2.INTER_CUBIC,
        )
        for index, (x, y) in enumerate(UPSAMPLING * (fractions[:, None] * shift + 0.5) - 0.5):
            transform = np.array([[UPSAMPLING, 0, x], [0, UPSAMPLING, y]])
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            cv2.warpAffine(texture, transform, grid.size, shifted[index], flags)
        costs += np.minimum((shifted - reference.texture) ** 2, MAX_SQUARED_RESIDUAL)
    for cost in costs:
        cv2.blur(cost, WINDOW_CELLS, cost)
    costs /= len(alignments)

    best_indices = costs.argmin(0)
    inner_indices = best_indices.clip(1, plane_count - 2)
    before, best, after = np.take_along_axis(
        costs, inner_indices + np.arange(-1, 2)[:, None, None], 0
    )
    offsets = ((before - after) / (2 * np.maximum(before - 2 * best + after, 1e-6))).clip(-1, 1)
    fraction = np.interp(inner_indices + offsets, np.arange(plane_count), fractions)
    mean = costs.mean(0)
    is_matched = (best < MAX_COST_RATIO * mean) & (mean - best > MIN_COST_DROP)
    is_matched &= (best_indices == inner_indices) & (reference.visibility > 0)
    return DepthMap(height_m * fraction / (1 - fraction), is_matched)
