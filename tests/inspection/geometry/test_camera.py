import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from inspection.capture.frame_types import Pose
from inspection.errors import InputError
from inspection.geometry.camera import (
    CAMERA_PRESETS,
    Camera,
    RoadPlane,
    find_camera_errors,
    validate_camera,
)
from inspection.geometry.geodesy import Coordinates, lat_lon_to_east_north_m, offset_to_coordinates

ROOT_2 = math.sqrt(2)


@pytest.mark.parametrize(
    ("camera", "pixel", "road_m"),
    [
        (Camera(2, 45, 90), (500, 300), (0, 2)),
        (Camera(2, 45, 90), (1000, 300), (2 * ROOT_2, 2)),
        (Camera(1.5, 0, 90), (600, 400), (1.5, 7.5)),
        (Camera(3, 90, 90), (1000, 50), (3, 1.5)),
        (Camera(2, 45, 90, yaw_deg=45), (500, 300), (ROOT_2, ROOT_2)),
        (Camera(1.5, 0, 90, roll_deg=90), (400, 300), (0, 7.5)),
        # The field of view is the frame's, whatever the distortion.
        (Camera(3, 90, 90, barrel=0.3), (1000, 300), (3, 0)),
        (Camera(3, 90, 90, barrel=0.2), (750, 300), (3 * 0.8 * 0.5 / 0.95, 0)),
    ],
)
def test_to_road_matches_analytic_projection(camera, pixel, road_m):
    assert RoadPlane(camera, 1000, 600).to_road(np.array(pixel)) == pytest.approx(road_m, abs=1e-9)


def test_road_plane_returns_nan_above_horizon_and_behind_camera():
    plane = RoadPlane(Camera(1.5, 0, 90), 1000, 600)
    assert np.isnan(plane.to_road(np.array([(500, 300), (20, 100)]))).all()
    assert np.isnan(plane.to_pixels(np.array([0, -3]))).all()


def test_to_pixels_lowers_right_horizon_for_positive_roll():
    plane = RoadPlane(Camera(roll_deg=5), 1000, 600)
    left, right = plane.to_pixels(np.array([(-1e5, 2e5), (1e5, 2e5)]))
    assert right[1] > left[1] + 40


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.builds(
        Camera,
        *(st.floats(*limits) for limits in [(0.5, 4), (0, 90), (40, 150), (-20, 20), (-30, 30)]),
        barrel=st.floats(0, 0.6),
    ),
    st.tuples(st.floats(-3, 3), st.floats(2, 40)),
)
def test_to_road_inverts_to_pixels(camera, point):
    plane = RoadPlane(camera, 1920, 1080)
    assert plane.to_road(plane.to_pixels(np.array(point))) == pytest.approx(point, abs=1e-6)


@pytest.mark.parametrize(
    ("heading", "east_north"), [(0, (2, 10)), (90, (10, -2)), (180, (-2, -10))]
)
def test_offset_to_coordinates_rotates_offset_by_heading(heading, east_north):
    latitude, longitude = offset_to_coordinates(
        Pose(60, 25, heading), right_m=2, ahead_m=10
    ).to_lat_lon()
    # A degree at 60° north is 55,800 m of longitude and 111,412 m of latitude.
    displacement_m = ((longitude - 25) * 55_800, (latitude - 60) * 111_412)
    assert displacement_m == pytest.approx(east_north, abs=0.01)


def test_offset_to_coordinates_returns_camera_position_without_heading():
    assert offset_to_coordinates(Pose(60, 25), 2, 10).to_lat_lon() == (60, 25)


def test_lat_lon_to_east_north_m_preserves_distance_across_antimeridian():
    start = Pose(-16.8, 179.99999, 90)
    offsets_m = lat_lon_to_east_north_m(
        np.array([offset_to_coordinates(start, 0, 20).to_lat_lon()]),
        Coordinates(latitude=-16.8, longitude=179.99999),
    )
    assert offsets_m[0] == pytest.approx((20, 0), abs=0.01)


@pytest.mark.parametrize("preset", CAMERA_PRESETS.values(), ids=CAMERA_PRESETS)
def test_camera_presets_are_valid_and_uncalibrated(preset):
    assert not validate_camera(preset.camera).calibrated


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("height_m", 140),
        ("height_m", math.nan),
        ("hfov_deg", 180),
        ("barrel", 1),
        ("pitch_deg", 95),
    ],
)
def test_find_camera_errors_names_out_of_range_field(field, value):
    camera = Camera(**{field: value})
    assert list(find_camera_errors(camera)) == [field]
    with pytest.raises(InputError, match="must be from"):
        validate_camera(camera)


def test_find_camera_errors_rejects_road_center_outside_edges():
    assert "road_centre_m" in find_camera_errors(Camera(road_center_m=3, right_edge_m=2))
