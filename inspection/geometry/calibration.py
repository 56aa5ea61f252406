"""Camera calibration from lines drawn on one frame, and a meter grid to verify it."""

import math
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
import shapely

from inspection.errors import InputError
from inspection.geometry.camera import Camera, RoadPlane, validate_camera
from inspection.serialization import Key, serializable

Line = tuple[tuple[float, float], tuple[float, float]]
"""Two points in the upright frame's pixels."""

MIN_LINE_LENGTH_FRACTION = 0.02
"""Minimum line length, as a fraction of the frame width."""
HORIZON_TOLERANCE_DEG = 5.0
GRID_DISTANCES_M = (*range(1, 11), 15, 20)
GRID_HALF_WIDTH_M = 5


@serializable
@dataclass(frozen=True)
class LaneLayout:
    """The carriageway's lanes, and the lane that the vehicle drives in."""

    width_m: Annotated[float, Key("width_m")] = 3.5
    driving_side: Annotated[str, Key("driving_side")] = "right"
    count: Annotated[int, Key("count")] = 2
    """The number of lanes in both directions."""
    position: Annotated[int, Key("position")] = 1
    """The vehicle's lane, counted from 1 at the curb on the driving side."""

    def __post_init__(self) -> None:
        if not 1 <= self.width_m <= 12:
            raise InputError(f"The lane width must be from 1 to 12 m, not {self.width_m:g} m.")
        if self.driving_side not in ("left", "right"):
            raise InputError(f"The driving side must be left or right, not {self.driving_side!r}.")
        if not 1 <= self.position <= self.count <= 8:
            raise InputError(
                "The road must have 1 to 8 lanes, with the vehicle in one of them, "
                f"not in lane {self.position} of {self.count}."
            )


@serializable
@dataclass(frozen=True)
class CalibrationLines:
    """The lines that a user draws on a frame of straight, level road."""

    width: Annotated[int, Key("width")]
    height: Annotated[int, Key("height")]
    left_edge: Annotated[Line, Key("left_edge")]
    right_edge: Annotated[Line, Key("right_edge")]
    """The edges of the vehicle's own lane."""
    horizon: Annotated[Line | None, Key("horizon")] = None
    """None if the horizon is outside the frame; the roll is then assumed to be 0."""
    hood_y: Annotated[float | None, Key("bonnet_y")] = None


@serializable
@dataclass(frozen=True)
class GridLine:
    is_transverse: Annotated[bool, Key("across")]
    """True for a line across the road, `offset_m` ahead; else along it, `offset_m` to the right."""
    offset_m: Annotated[float, Key("metres")]
    pixels: Annotated[list[list[float]], Key("pixels")]


def apply_lane_layout(camera: Camera, lanes: LaneLayout, lane_center_m: float = 0.0) -> Camera:
    """Set the road center and edges; `lane_center_m` is the lane's offset right of the camera."""
    curb_sign = 1 if lanes.driving_side == "right" else -1
    center = lane_center_m + curb_sign * (lanes.position - (lanes.count + 1) / 2) * lanes.width_m
    half_width_m = lanes.count * lanes.width_m / 2
    return replace(
        camera,
        road_center_m=center,
        left_edge_m=center - half_width_m,
        right_edge_m=center + half_width_m,
    )


def calibrate_camera(lens: Camera, lines: CalibrationLines, lanes: LaneLayout) -> Camera:
    """Estimate the extrinsics from `lines`; `lens` supplies the field of view and distortion."""
    level_camera = validate_camera(Camera(1, 0, lens.hfov_deg, barrel=lens.barrel))
    camera = _estimate_orientation(RoadPlane(level_camera, lines.width, lines.height), lines)
    edges = RoadPlane(camera, lines.width, lines.height).to_road(
        np.array([lines.left_edge, lines.right_edge])
    )
    left, right = sorted(edges[..., 0].mean(1))
    if np.isnan(edges).any():
        raise InputError("The lane edges must not cross: draw each along its own side of the lane.")
    if not left < 0 < right:
        raise InputError("Draw the edges of the lane that the vehicle is in, one on each side.")
    height_m = lanes.width_m / (right - left)
    hood_line = 1.0 if lines.hood_y is None else min(lines.hood_y / lines.height, 1.0)
    camera = replace(camera, height_m=float(height_m), hood_line=hood_line, calibrated=True)
    camera = validate_camera(apply_lane_layout(camera, lanes, float(height_m * (left + right) / 2)))
    if not any(line.is_transverse for line in build_meter_grid(camera, lines.width, lines.height)):
        raise InputError("The bonnet line hides the whole road: move it down to the bonnet's edge.")
    return camera


def _estimate_orientation(level_plane: RoadPlane, lines: CalibrationLines) -> Camera:
    """Estimate pitch and yaw from the lane edges' vanishing point, which is valid on a slope.

    The horizon determines the roll, and validates the vanishing point.
    """
    left, right = (
        _compute_line_rays(level_plane, line, "lane edge")
        for line in (lines.left_edge, lines.right_edge)
    )
    forward = np.cross(_normalize_vectors(np.cross(*left)), _normalize_vectors(np.cross(*right)))
    if np.linalg.norm(forward) < 0.02:
        raise InputError("The two lane edges lie on one line: draw one on each side of the lane.")
    forward = _normalize_vectors(forward) * math.copysign(1, forward[1] + forward[2])
    if lines.horizon is None:
        up = _normalize_vectors(np.cross((1, 0, 0), forward))
    else:
        horizon = _compute_line_rays(
            level_plane, (min(lines.horizon), max(lines.horizon)), "horizon"
        )
        horizon_error_deg = math.degrees(
            math.asin(np.clip(_normalize_vectors(np.cross(*horizon[::-1])) @ forward, -1, 1))
        )
        if abs(horizon_error_deg) > HORIZON_TOLERANCE_DEG:
            direction = "above" if horizon_error_deg > 0 else "below"
            raise InputError(
                f"The lane edges meet {abs(horizon_error_deg):.0f}° {direction}"
                " the horizon. Move the lines until they meet on it, on a straight, level road."
            )
        up = _normalize_vectors(np.cross(horizon[1] - horizon[0], forward))
    return replace(
        level_plane.camera,
        pitch_deg=math.degrees(math.asin(-up[1])),
        roll_deg=math.degrees(math.atan2(up[0], up[2])),
        yaw_deg=math.degrees(math.atan2(np.cross(forward, up)[1], forward[1])),
    )


def _compute_line_rays(level_plane: RoadPlane, line: Line, name: str) -> np.ndarray:
    if not MIN_LINE_LENGTH_FRACTION * level_plane.width <= math.dist(*line) < math.inf:
        raise InputError(f"The two ends of the {name} are too close together: drag them apart.")
    return _normalize_vectors(level_plane.compute_rays(np.array(line)))


def _normalize_vectors(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def build_meter_grid(
    camera: Camera, width: int, height: int, spacing_m: float = 1
) -> list[GridLine]:
    """Build road-plane grid lines `spacing_m` apart, clipped to the frame above the hood."""
    plane = RoadPlane(camera, width, height)
    lateral_m = np.linspace(-GRID_HALF_WIDTH_M, GRID_HALF_WIDTH_M, 41)
    longitudinal_m = np.geomspace(0.1, GRID_DISTANCES_M[-1], 40)
    line_specs = [(True, ahead_m) for ahead_m in GRID_DISTANCES_M]
    line_specs += [(False, right_m) for right_m in range(-GRID_HALF_WIDTH_M, GRID_HALF_WIDTH_M + 1)]
    lines = []
    for is_transverse, offset_m in line_specs:
        coordinates = np.broadcast_arrays(
            lateral_m if is_transverse else offset_m, offset_m if is_transverse else longitudinal_m
        )
        pixels = plane.to_pixels(spacing_m * np.column_stack(coordinates))
        pixels = pixels[np.isfinite(pixels).all(1)]
        if len(pixels) > 1:
            visible = shapely.clip_by_rect(
                shapely.LineString(pixels), 0, 0, width, camera.hood_line * height
            )
            for part in shapely.get_parts(visible):
                points = shapely.get_coordinates(part.simplify(0.3)).round(1).tolist()
                lines.append(GridLine(is_transverse, spacing_m * offset_m, points))
    return lines
