import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.geometry.camera import Camera, RoadPlane
from inspection.stereo.road_surface import fit_road_surface

SIZE, FOCAL_PX, BASELINE_M = (200, 120), 400.0, 0.12
POTHOLE_REGION = np.s_[60:100, 60:130]


def render_disparity(height_m, pitch_deg, roll_deg, depth_m=0.05):
    hfov_deg = 2 * math.degrees(math.atan(SIZE[0] / 2 / FOCAL_PX))
    plane = RoadPlane(Camera(height_m, pitch_deg, hfov_deg, roll_deg), *SIZE)
    descent = -plane.compute_rays(np.dstack(np.meshgrid(*map(np.arange, SIZE))) + 0.5)[..., 2]
    depth_map_m = np.zeros(descent.shape)
    depth_map_m[POTHOLE_REGION] = depth_m
    return (BASELINE_M * SIZE[0] / 2 * descent / (height_m + depth_map_m)).astype(np.float32)


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.floats(0.4, 1.2), st.floats(35, 74), st.floats(-15, 15))
def test_fit_road_surface_recovers_extrinsics_and_flattens_road(height_m, pitch_deg, roll_deg):
    disparity = render_disparity(height_m, pitch_deg, roll_deg)
    disparity[:40, :50] += 9  # An obstacle on the road.
    disparity[::7, ::5] = np.nan
    road = fit_road_surface(disparity, FOCAL_PX, BASELINE_M)
    actual = road.camera.height_m, road.camera.pitch_deg, road.camera.roll_deg
    assert actual == pytest.approx((height_m, pitch_deg, roll_deg), abs=0.01)
    assert np.nanmax(abs(road.compute_depth_map_m()[POTHOLE_REGION] - 0.05)) < 1e-4
    assert np.nanmax(abs(road.compute_depth_map_m()[40:60])) < 1e-4


def test_fit_road_surface_removes_camber():
    disparity = render_disparity(1.0, 50, 0, depth_m=0) * (
        1 - 0.01 * np.linspace(-1, 1, SIZE[0]) ** 2
    )
    assert (
        abs(fit_road_surface(disparity, FOCAL_PX, BASELINE_M).compute_depth_map_m()).max() < 0.002
    )


@pytest.mark.parametrize("roll_deg", [0, 70, -140])
def test_fit_road_surface_orients_image_top_ahead_near_nadir(roll_deg):
    camera = fit_road_surface(render_disparity(1.0, 88, roll_deg), FOCAL_PX, BASELINE_M).camera
    bottom, top = RoadPlane(camera, *SIZE).to_road(np.array([(100, 110), (100, 10)]))
    assert top - bottom == pytest.approx((0, 0.25), abs=0.01)


@pytest.mark.parametrize("scale", [1 / 16, 16, np.nan])
def test_fit_road_surface_returns_none_for_wrong_disparity_scale(scale):
    assert fit_road_surface(scale * render_disparity(1.0, 50, 0), FOCAL_PX, BASELINE_M) is None
