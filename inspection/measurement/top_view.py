"""Resampling of a pothole crop into an orthographic top view."""

from dataclasses import dataclass

import cv2
import numpy as np

from inspection.measurement.shape import MAX_POTHOLE_LENGTH_M, extract_largest_polygon
from inspection.measurement.types import PotholeCrop

CHORD_COUNT = 32
SAMPLES_PER_CHORD = 64
CHORD_SPAN_FRACTION = 0.75
"""The central fraction of the polygon's width that the chords cover."""
ROAD_MARGIN_FRACTION = 0.22
"""How far past the far rim a chord starts, as a fraction of the polygon's length."""
INSET_FRACTION = 0.12
"""Polygons are oversized, so this fraction of the length inside the rim may be road."""


@dataclass(frozen=True)
class TopView:
    """Chords through a pothole, each running from the road beyond it towards the camera.

    Positions are in meters from the pothole's centroid: across the line of sight, and along it.
    """

    color_features: np.ndarray
    """(chords, samples, 2): log brightness and log warmth (red/blue), relative to the road.

    In log space, a shadow is the same offset on a light surface as on a dark one.
    """
    road_mask: np.ndarray
    pothole_mask: np.ndarray
    """Masks of the samples that are certainly road and certainly pothole."""
    valid_mask: np.ndarray
    """Mask of the samples that are inside the image and before the near rim."""
    inward_m: np.ndarray
    """(samples,): each sample's distance from the far rim."""
    across_m: np.ndarray
    rim_m: np.ndarray
    """(points, 2): the polygon."""
    range_m: float
    bearing_deg: float
    """From the camera to the centroid, clockwise from the direction of travel."""
    pixel_size_m: float
    """The length of chord that one pixel covers."""
    road_intensity: float
    """The median gray level of the road, from 0 to 255."""

    @property
    def length_m(self) -> float:
        return float(np.ptp(self.rim_m[:, 1]))

    @property
    def near_side_mask(self) -> np.ndarray:
        """The mask of the half of each chord's pothole samples that is nearer the camera."""
        return self.pothole_mask & (
            self.pothole_mask.cumsum(1) >= self.pothole_mask.sum(1, keepdims=True) / 2
        )


def compute_chord_endpoints(
    rim_m: np.ndarray, across_m: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return each chord's near and far rim intersections; inf and -inf if it has none."""
    start, edges = rim_m[:-1], np.diff(rim_m, axis=0)
    fraction = (across_m[:, None] - start[:, 0]) / np.where(edges[:, 0] == 0, 1e-12, edges[:, 0])
    intersects, along = (fraction >= 0) & (fraction <= 1), start[:, 1] + fraction * edges[:, 1]
    return np.where(intersects, along, np.inf).min(1), np.where(intersects, along, -np.inf).max(1)


def build_top_view(crop: PotholeCrop) -> TopView | None:
    """Build the top view; return None if the polygon leaves the road or is mostly not visible."""
    plane = crop.plane
    polygon = extract_largest_polygon(plane.to_road(crop.polygon))
    if polygon is None or not crop.image.size:
        return None
    centroid = np.array(polygon.centroid.coords[0])
    bearing = np.arctan2(*centroid)
    rotation = np.array([[np.cos(bearing), -np.sin(bearing)], [np.sin(bearing), np.cos(bearing)]])
    rim = (np.array(polygon.exterior.coords) - centroid) @ rotation.T
    width, length = np.ptp(rim, axis=0)
    if max(width, length) > MAX_POTHOLE_LENGTH_M:
        return None

    across = rim[:, 0].min() + width * (
        0.5 + CHORD_SPAN_FRACTION * np.linspace(-0.5, 0.5, CHORD_COUNT)
    )
    inward = length * np.linspace(-ROAD_MARGIN_FRACTION, 1 - INSET_FRACTION, SAMPLES_PER_CHORD)
    near, far = compute_chord_endpoints(rim, across)
    points = np.dstack(np.broadcast_arrays(across[:, None], far[:, None] - inward))
    frame_pixels = np.nan_to_num(plane.to_pixels(points @ rotation + centroid), nan=-1)
    pixels = frame_pixels - crop.origin_px
    valid_mask = ((pixels >= 0) & (pixels <= crop.image.shape[1::-1])).all(-1)
    valid_mask &= frame_pixels[..., 1] <= plane.camera.hood_line * plane.height
    valid_mask &= points[..., 1] > near[:, None] + INSET_FRACTION * length
    road_mask, pothole_mask = (
        valid_mask & (inward < -0.03 * length),
        valid_mask & (inward > INSET_FRACTION * length),
    )
    if min(road_mask.sum(), pothole_mask.sum()) < 2 * CHORD_COUNT:
        return None

    sample_px = np.abs(np.diff(pixels[CHORD_COUNT // 2, :, 1])).mean()
    chord_px = np.ptp(crop.polygon[:, 0]) * CHORD_SPAN_FRACTION / CHORD_COUNT
    colors = _sample_mean_colors(crop.image, pixels, (chord_px, sample_px)) + 8
    gray = colors.mean(-1)
    features = np.log(np.dstack([gray, colors[..., 0] / colors[..., 2]]))
    return TopView(
        color_features=features - np.median(features[road_mask], axis=0),
        road_mask=road_mask,
        pothole_mask=pothole_mask,
        valid_mask=valid_mask,
        inward_m=inward,
        across_m=across,
        rim_m=rim,
        range_m=float(np.hypot(*centroid)),
        bearing_deg=float(np.degrees(bearing)),
        pixel_size_m=(inward[1] - inward[0]) / max(sample_px, 1e-6),
        road_intensity=float(np.median(gray[road_mask])) - 8,
    )


def _sample_mean_colors(
    image: np.ndarray, pixels: np.ndarray, cell_px: tuple[float, float]
) -> np.ndarray:
    """Sample each cell's mean color, so that the aggregate in a near view does not alias."""
    smooth = cv2.blur(image, [2 * int(side // 2) + 1 for side in cell_px])
    x, y = (pixels - 0.5).astype(np.float32).transpose(2, 0, 1)
    return cv2.remap(smooth, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE).astype(float)
