"""Registration of the road around a pothole between video frames, in top views.

A warp maps points of one frame's top view to road coordinates in another frame. It is quadratic,
which absorbs pitch errors, pitch jitter and rolling shutter over a patch of this size.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product

import cv2
import numpy as np

from inspection.image_ops import rasterize_polygon
from inspection.measurement.types import RoadImage

MIN_CELL_PX = 0.7
LATTICE_STEP_CELLS = 4
HIGH_PASS_CELLS = 2.0
CONTRAST_WINDOW_CELLS = 7
MIN_CONTRAST = 0.012
"""Log-intensity texture below this is mostly noise, and is not amplified."""

MIN_MATCH_CORRELATION = 0.2
MIN_REFINABLE_CORRELATION = 0.55
"""Below this correlation after the translation search, blocks are matched separately."""
BLOCK_COUNT = 5
MIN_BLOCK_CELLS = 10
BLOCK_SEARCH_CELLS = 6
MAX_BLOCK_ERROR_CELLS = 1.2
MIN_BLOCK_INLIER_COUNT = 6
MAX_ITERATION_COUNT = 8
CONVERGED_STEP_CELLS = 0.08
WARP_GENERATORS = np.array(
    [np.isin(range(12), terms) for terms in (0, 6, 1, 2, 7, 8, (3, 11), (4, 9), 11)],
    np.float32,
)
"""Each parameter's terms, of six monomials in x and then six in y.

They are an affine transform, the two perspective terms of a homography, and rolling shutter.
"""
DAMPING = np.diag([1, 1, 20, 20, 20, 20, 60, 60, 60])
"""Levenberg damping, which is strongest for the parameters that a ring constrains least."""


@dataclass(frozen=True, eq=False)
class Grid:
    """A raster on the road. Rows run ahead and columns to the right."""

    center_m: np.ndarray
    cell_m: np.ndarray
    size: tuple[int, int]
    """Columns and rows."""

    @cached_property
    def half_size_m(self) -> np.ndarray:
        return np.asarray(self.cell_m * np.subtract(self.size, 1) / 2)

    @cached_property
    def points_m(self) -> np.ndarray:
        cells = np.indices(self.size[::-1], np.float32)[::-1].transpose(1, 2, 0)
        return np.asarray(cells * self.cell_m + (self.center_m - self.half_size_m))

    def to_cells(self, points_m: np.ndarray) -> np.ndarray:
        return np.asarray((points_m - self.center_m + self.half_size_m) / self.cell_m)

    def compute_basis(self, points_m: np.ndarray) -> np.ndarray:
        """Return a warp's monomials 1, u, v, uv, u², v², with u and v from -1 to 1 on the grid."""
        u, v = np.moveaxis((points_m - self.center_m) / self.half_size_m, -1, 0)
        return np.stack([np.ones_like(u), u, v, u * v, u * u, v * v], -1)

    def build_mask(self, polygon_m: np.ndarray, margin_m: float = 0.0) -> np.ndarray:
        """Return the mask of `polygon_m`, dilated by `margin_m`, or eroded if that is negative."""
        mask = rasterize_polygon(self.to_cells(polygon_m) + 0.5, *self.size)
        kernel_size = (2 * np.round(abs(margin_m) / self.cell_m) + 1).astype(int).tolist()
        kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, kernel_size)
        return (cv2.dilate if margin_m > 0 else cv2.erode)(mask, kernel) > 0


@dataclass(frozen=True, eq=False)
class RoadPatch:
    """A top view of one frame."""

    grid: Grid
    texture: np.ndarray
    """Band-passed log intensity with a local variance of up to 1; 0 where it is not visible."""
    visibility: np.ndarray
    """1 where the frame shows the road, else 0."""


@dataclass(frozen=True, eq=False)
class Alignment:
    """A frame that is registered to a reference patch."""

    image: RoadImage
    warp: np.ndarray
    """(6, 2): multiplies the reference grid's basis to give road coordinates in `image`."""
    patch: RoadPatch
    """`image`, resampled on the reference grid."""

    @property
    def baseline_m(self) -> np.ndarray:
        """The camera's position, right of and ahead of the reference camera."""
        cos, sin = self.warp[1] / np.linalg.norm(self.warp[1])
        return np.asarray(self.patch.grid.center_m - self.warp[0] @ [[cos, -sin], [sin, cos]])


def compute_pixel_size_m(image: RoadImage, point_m: np.ndarray) -> np.ndarray:
    """Return the width and length of road that a pixel at `point_m` covers."""
    step_m = 0.01
    pixels = image.plane.to_pixels(point_m + step_m * np.array([(0, 0), (1, 0), (0, 1)]))
    return np.asarray(step_m / np.linalg.norm(pixels[1:] - pixels[0], axis=1))


def is_visible(image: RoadImage, points_m: np.ndarray) -> np.ndarray:
    pixels = image.plane.to_pixels(points_m) - image.origin_px
    return np.asarray(((pixels >= 0) & (pixels <= image.gray.shape[::-1])).all(-1))


def build_grid(
    image: RoadImage, polygon_m: np.ndarray, margin_m: float, max_cell_count: int
) -> Grid:
    """Build a grid over `polygon_m` and its margin, of at most `max_cell_count` cells a side."""
    center_m = (polygon_m.min(0) + polygon_m.max(0)) / 2
    size_m = np.ptp(polygon_m, axis=0) + 2 * margin_m
    cell_counts = size_m / (MIN_CELL_PX * compute_pixel_size_m(image, center_m))
    columns, rows = cell_counts.clip(CONTRAST_WINDOW_CELLS, max_cell_count).astype(int).tolist()
    return Grid(center_m, size_m / (columns, rows), (columns, rows))


def _project_grid(image: RoadImage, grid: Grid) -> list[np.ndarray]:
    """Return each cell's column and row in `image`, interpolated from a coarser lattice."""
    step, (columns, rows) = LATTICE_STEP_CELLS, grid.size
    lattice = np.dstack(np.meshgrid(np.arange(columns // step + 3), np.arange(rows // step + 3)))
    cells = step * (lattice - 0.5) - 0.5
    pixels = image.plane.to_pixels(cells * grid.cell_m + (grid.center_m - grid.half_size_m))
    pixels = (np.nan_to_num(pixels, nan=-1e4) - image.origin_px - 0.5).astype(np.float32)
    return [
        cv2.resize(axis, None, fx=step, fy=step)[step : step + rows, step : step + columns]
        for axis in cv2.split(pixels)
    ]


def rectify_image(image: RoadImage, grid: Grid) -> RoadPatch:
    x, y = _project_grid(image, grid)
    height, width = image.gray.shape
    is_inside = (x >= 0) & (x <= width - 1) & (y >= 0) & (y <= height - 1)
    visibility = is_inside.astype(np.float32)
    if not is_inside.any():
        return RoadPatch(grid, visibility, visibility)
    left, top = int(x[is_inside].min()), int(y[is_inside].min())
    window = image.gray[top : int(y[is_inside].max()) + 2, left : int(x[is_inside].max()) + 2]
    # Average over each cell, so that the aggregate in a near view does not alias.
    cell_px = np.nan_to_num(grid.cell_m / compute_pixel_size_m(image, grid.center_m)).clip(0, 50)
    smooth = cv2.boxFilter(window, cv2.CV_32F, (2 * (cell_px / 2 + 0.25).astype(int) + 1).tolist())
    gray = cv2.remap(smooth, x - left, y - top, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    log_gray = np.log(gray + 20)
    detail = cv2.GaussianBlur(log_gray, (3, 3), 0.6)
    detail = (detail - cv2.GaussianBlur(log_gray, (0, 0), HIGH_PASS_CELLS)) * visibility
    variance = cv2.blur(detail * detail, (CONTRAST_WINDOW_CELLS,) * 2)
    return RoadPatch(grid, detail / np.sqrt(variance + MIN_CONTRAST**2), visibility)


class PatchAligner:
    """Registers other frames to `reference`, by the texture in `mask`, which must be visible."""

    def __init__(self, reference: RoadPatch, mask: np.ndarray) -> None:
        self._reference = reference
        grid = reference.grid
        self._basis = grid.compute_basis(grid.points_m).astype(np.float32)
        self._mask = mask
        self._expected = reference.texture[self._mask]
        dy, dx = (gradient[self._mask] for gradient in np.gradient(reference.texture))
        monomials = self._basis[self._mask].T
        self._jacobian = WARP_GENERATORS @ np.concatenate([monomials * dx, monomials * dy])
        self.identity_warp = np.vstack([grid.center_m, np.diag(grid.half_size_m), np.zeros((3, 2))])

    def align_image(
        self, image: RoadImage, warp: np.ndarray, step_m: np.ndarray, search_m: np.ndarray
    ) -> Alignment | None:
        """Register `image`, searching within `search_m` of `warp` + `step_m`; None if it fails."""
        warp = np.vstack([warp[0] + step_m, warp[1:]])
        grid = self._reference.grid
        margins = np.ceil(search_m / grid.cell_m).astype(int)
        # The predicted scale is built into the search grid, so that only a translation is left.
        cell_m = grid.cell_m * (warp[1:3].diagonal() / grid.half_size_m).clip(0.5, 2)
        columns, rows = (grid.size + 2 * margins).tolist()
        source = rectify_image(image, Grid(warp[0].copy(), cell_m, (columns, rows)))
        scores = cv2.matchTemplate(source.texture, self._reference.texture, cv2.TM_CCORR)
        warp[0] += (cv2.minMaxLoc(scores)[3] - margins) * cell_m

        patch = self._warp_patch(source, warp, cv2.INTER_LINEAR)
        if self._compute_correlation(patch) < MIN_REFINABLE_CORRELATION:
            warp += self._match_blocks(patch) * grid.cell_m
        warp = self._refine_warp(source, warp)
        patch = self._warp_patch(source, warp, cv2.INTER_CUBIC)
        if self._compute_correlation(patch) < MIN_MATCH_CORRELATION:
            return None
        return Alignment(image, warp, patch)

    def _compute_correlation(self, patch: RoadPatch) -> float:
        actual = patch.texture[self._mask]
        expected = self._expected * patch.visibility[self._mask]
        return float(actual @ expected / (np.linalg.norm(actual) * np.linalg.norm(expected) + 1e-6))

    def _match_blocks(self, patch: RoadPatch) -> np.ndarray:
        """Return an affine correction to the warp in cells, fitted to block matches by RANSAC.

        A wrong pitch scales the road by more than gradient descent can recover.
        """
        grid, radius = self._reference.grid, BLOCK_SEARCH_CELLS
        padded = cv2.copyMakeBorder(
            patch.texture, radius, radius, radius, radius, cv2.BORDER_CONSTANT
        )
        width, height = (max(side // 4, MIN_BLOCK_CELLS) for side in grid.size)
        lefts, tops = (
            np.linspace(0, max(side - block_side, 0), BLOCK_COUNT).astype(int).tolist()
            for side, block_side in zip(grid.size, (width, height), strict=True)
        )
        centers, shifts = [], []
        for left, top in product(lefts, tops):
            block = np.s_[top : top + height, left : left + width]
            if self._mask[block].mean() >= 0.5:
                window = padded[top : top + height + 2 * radius, left : left + width + 2 * radius]
                template = self._reference.texture[block] * self._mask[block]
                scores = cv2.matchTemplate(window, template, cv2.TM_CCORR)
                shifts.append(np.subtract(cv2.minMaxLoc(scores)[3], radius))
                centers.append((left + (width - 1) / 2, top + (height - 1) / 2))
        correction = np.zeros((6, 2))
        if len(centers) >= MIN_BLOCK_INLIER_COUNT:
            half_size = grid.half_size_m / grid.cell_m
            start = np.array(centers) - half_size
            affine, inliers = cv2.estimateAffine2D(
                start, start + shifts, ransacReprojThreshold=MAX_BLOCK_ERROR_CELLS, maxIters=100
            )
            if affine is not None and inliers.sum() >= MIN_BLOCK_INLIER_COUNT:
                correction[:3] = affine[:, 2], *((affine[:, :2] - np.eye(2)) * half_size).T
        return correction

    def _refine_warp(self, source: RoadPatch, warp: np.ndarray) -> np.ndarray:
        """Minimize the texture's residuals by Gauss-Newton steps with Cauchy weights."""
        for _ in range(MAX_ITERATION_COUNT):
            patch = self._warp_patch(source, warp, cv2.INTER_LINEAR)
            residuals = self._expected - patch.texture[self._mask]
            weighted = self._jacobian * (patch.visibility[self._mask] / (1 + residuals**2))
            step = np.linalg.solve(weighted @ self._jacobian.T + DAMPING, weighted @ residuals)
            warp = warp + (step @ WARP_GENERATORS).reshape(2, 6).T * patch.grid.cell_m
            if abs(step).max() < CONVERGED_STEP_CELLS:
                break
        return warp

    def _warp_patch(self, source: RoadPatch, warp: np.ndarray, interpolation: int) -> RoadPatch:
        cell_warp = np.vstack([source.grid.to_cells(warp[0]), warp[1:] / source.grid.cell_m])
        cells = self._basis.reshape(-1, 6) @ cell_warp.astype(np.float32)
        cells = cells.reshape(*self._mask.shape, 2)
        return RoadPatch(
            self._reference.grid,
            cv2.remap(source.texture, cells, None, interpolation),
            cv2.remap(source.visibility, cells, None, cv2.INTER_NEAREST),
        )
