"""Area, centroid and circularity (section 3.4, step 9), measured on the road plane."""

import math
from dataclasses import replace

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from inspection.geometry.camera import RoadPlane
from inspection.measurement.types import Shape

MAX_RANGE_M = 60.0
MAX_POTHOLE_LENGTH_M = 5.0
"""A polygon with a longer projection is too close to the horizon to be measured."""
SIMPLIFY_TOLERANCE_PX = 0.8
TILT_STEP_DEG = 5.0


def compute_circularity(area: float, perimeter: float) -> float:
    return 4 * math.pi * area / perimeter**2


def compute_mean_diameter_mm(area_m2: np.ndarray | float) -> np.ndarray:
    """Return the diameter of a circle with the area `area_m2`."""
    return np.asarray(2000 * np.sqrt(np.divide(area_m2, math.pi)))


def extract_largest_polygon(vertices: np.ndarray) -> shapely.Polygon | None:
    """Return the largest simple polygon that `vertices` enclose, even if they self-intersect."""
    if len(vertices) < 3 or not np.isfinite(vertices).all():
        return None
    valid_geometry = shapely.make_valid(
        shapely.Polygon(vertices), method="structure", keep_collapsed=False
    )
    largest = max(shapely.get_parts(valid_geometry), key=lambda part: part.area, default=None)
    return shapely.Polygon(largest.exterior) if largest is not None and largest.area else None


def measure_shape(vertices: np.ndarray, plane: RoadPlane) -> Shape | None:
    """Measure (points, 2) frame pixels; return None if no vertex is on the visible road."""
    ahead_m = plane.to_road(np.reshape(vertices, (-1, 2)))[:, 1]
    return estimate_shape(vertices, plane) if (np.abs(ahead_m) <= MAX_RANGE_M).any() else None


def estimate_shape(vertices: np.ndarray, plane: RoadPlane) -> Shape | None:
    """Measure `vertices` for a camera with uncertain pitch; return None only if the area is zero.

    A polygon that reaches the horizon implies that the pitch is underestimated, so the pitch is
    increased until the polygon fits on the road, and the result is marked as approximate.
    """
    polygon = extract_largest_polygon(np.asarray(vertices, float))
    if polygon is None:
        return None
    original_camera = plane.camera
    for pitch_deg in np.arange(original_camera.pitch_deg, 90 + TILT_STEP_DEG, TILT_STEP_DEG):
        ahead_m = plane.to_road(shapely.get_coordinates(polygon))[:, 1]
        max_length_m = (
            MAX_POTHOLE_LENGTH_M if plane.camera is original_camera else MAX_POTHOLE_LENGTH_M / 3
        )
        if np.ptp(ahead_m) <= max_length_m and ahead_m.max() <= MAX_RANGE_M + MAX_POTHOLE_LENGTH_M:
            break
        tilted_camera = replace(
            original_camera, pitch_deg=min(pitch_deg + TILT_STEP_DEG, 90), calibrated=False
        )
        plane = replace(plane, camera=tilted_camera)
    return _measure_projected_shape(polygon, plane)


def _measure_projected_shape(polygon: shapely.Polygon, plane: RoadPlane) -> Shape | None:
    def project_to_road(pixels: BaseGeometry) -> shapely.Polygon:
        # Lens distortion curves straight edges, so subdivide long edges before projection.
        return shapely.Polygon(plane.to_road(shapely.get_coordinates(pixels.segmentize(16))))

    if np.isnan(plane.to_road(shapely.get_coordinates(polygon))).any():
        return None
    road_polygon = project_to_road(polygon)
    # Pixel quantization would otherwise inflate the perimeter, even of a perfect circle.
    simplified = project_to_road(polygon.simplify(SIMPLIFY_TOLERANCE_PX))
    left, near, right, far = road_polygon.bounds
    return Shape(
        area_m2=road_polygon.area,
        length_m=far - near,
        width_m=right - left,
        circularity=compute_circularity(simplified.area, simplified.length),
        center_offset_m=abs(road_polygon.centroid.x - plane.camera.road_center_m),
        right_m=road_polygon.centroid.x,
        approximate=not plane.camera.calibrated,
    )


def compute_road_centroid(vertices: np.ndarray, plane: RoadPlane) -> tuple[float, float] | None:
    """Return the centroid's (right, ahead) meters; None unless every vertex is on the road."""
    road_polygon = extract_largest_polygon(plane.to_road(np.reshape(vertices, (-1, 2))))
    return None if road_polygon is None else (road_polygon.centroid.x, road_polygon.centroid.y)
