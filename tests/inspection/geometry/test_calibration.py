import math
from dataclasses import astuple, replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.errors import InputError
from inspection.geometry.calibration import (
    CalibrationLines,
    LaneLayout,
    apply_lane_layout,
    build_meter_grid,
    calibrate_camera,
)
from inspection.geometry.camera import Camera, RoadPlane

LENS = Camera(hfov_deg=90)
# A level camera 1.5 m high with a focal length of 500 px, centered in a lane 3 m wide.
LINES = CalibrationLines(
    1000, 600, ((250, 550), (450, 350)), ((750, 550), (550, 350)), ((0, 300), (900, 300))
)


def project_calibration_lines(camera, horizon=True):
    def project_line(*points):
        return tuple(map(tuple, RoadPlane(camera, 1920, 1080).to_pixels(np.array(points, float))))

    far = project_line((3e6, 1e7), (-3e6, 1e7)) if horizon else None
    return CalibrationLines(
        1920, 1080, project_line((-1.5, 9), (-1.5, 3)), project_line((2, 3), (2, 9)), far
    )


def test_calibrate_camera_computes_extrinsics_from_lines():
    camera = calibrate_camera(LENS, replace(LINES, hood_y=570), LaneLayout(3))
    assert astuple(camera) == pytest.approx((1.5, 0, 90, 0, 0, 0, 0.95, -1.5, -4.5, 1.5, True))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.builds(
        Camera,
        *(st.floats(*limits) for limits in [(0.8, 3), (-5, 45), (60, 130), (-8, 8), (-10, 10)]),
        barrel=st.floats(0, 0.4),
    )
)
def test_calibrate_camera_recovers_random_extrinsics(expected):
    actual = calibrate_camera(
        replace(expected, height_m=9, pitch_deg=70),
        project_calibration_lines(expected),
        LaneLayout(3.5),
    )
    assert astuple(actual)[:6] == pytest.approx(astuple(expected)[:6], abs=1e-3)
    assert (actual.left_edge_m, actual.right_edge_m) == pytest.approx((-5, 2), abs=1e-3)


def test_calibrate_camera_recovers_steep_camera_without_horizon():
    expected = Camera(1.9, 60, 82, yaw_deg=3)
    actual = calibrate_camera(
        expected, project_calibration_lines(expected, horizon=False), LaneLayout(3.5)
    )
    assert astuple(actual)[:5] == pytest.approx(astuple(expected)[:5], abs=1e-6)


def test_calibrate_camera_accepts_swapped_lane_edges():
    swapped = replace(LINES, left_edge=LINES.right_edge, right_edge=LINES.left_edge)
    assert calibrate_camera(LENS, swapped, LaneLayout(3)).height_m == pytest.approx(1.5)


@pytest.mark.parametrize(
    ("lanes", "expected_offsets_m"),
    [
        (LaneLayout(3, "right"), (-4.5, -1.5, 1.5)),
        (LaneLayout(3, "left"), (-1.5, 1.5, 4.5)),
        (LaneLayout(3, "right", count=4, position=2), (-7.5, -1.5, 4.5)),
        (LaneLayout(4, "left", count=1), (-2, 0, 2)),
    ],
)
def test_apply_lane_layout_sets_road_center_by_driving_side(lanes, expected_offsets_m):
    camera = apply_lane_layout(Camera(), lanes)
    assert (camera.left_edge_m, camera.road_center_m, camera.right_edge_m) == expected_offsets_m


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"horizon": ((0, 400), (900, 400))}, "11° above the horizon"),
        ({"left_edge": ((250, 550), (251, 549))}, "too close together"),
        ({"left_edge": ((math.nan, 550), (450, 350))}, "too close together"),
        ({"left_edge": LINES.right_edge}, "one line"),
        ({"left_edge": ((250, 550), (550, 250))}, "must not cross"),
        ({"left_edge": ((625, 550), (525, 350))}, "one on each side"),
        ({"hood_y": 310}, "hides the whole road"),
    ],
)
def test_calibrate_camera_reports_cause_for_invalid_lines(change, message):
    with pytest.raises(InputError, match=message):
        calibrate_camera(LENS, replace(LINES, **change), LaneLayout(3))


@pytest.mark.parametrize("values", [{"width_m": 350}, {"driving_side": "up"}, {"position": 3}])
def test_lane_layout_rejects_invalid_values(values):
    with pytest.raises(InputError):
        LaneLayout(**values)


def test_build_meter_grid_returns_whole_meter_lines_above_hood():
    grid = build_meter_grid(Camera(1.5, 0, 90, hood_line=0.9), 1000, 600)
    across = {line.offset_m: line.pixels for line in grid if line.is_transverse}
    assert min(across) == 4
    assert across[10] == [[250, 375], [750, 375]]
    assert max(y for line in grid for _, y in line.pixels) == 540
